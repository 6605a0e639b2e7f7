"""Whether words that spell a card are meant as one: the more ordinary they are, the more their place must show it.

Both sides are counted in points. The place of a match gives 3 for capitals that only a name would have, 2 for a verb
of play before it, and 1 for a weaker sign. One more is given where the question names some other card.
"""

from __future__ import annotations

from judge.questions.card_names import english
from judge.questions.card_names.english import Rarity, Word
from judge.questions.card_names.index import Card, Form
from judge.questions.card_names.matching import Change, Match

NEVER = 99
PLAYED_HERE = 2

# The points needed, by the sum of the words' rarities (0, 1, 2, 3 or more), for a played card and for any other.
_WHOLE_WORD = ((2, 1, 0, 0), (3, 3, 2, 0))
_WHOLE_WORDS = ((2, 0, 0, 0), (3, 1, 0, 0))
_PART_WORD = ((NEVER, 3, 2, 0), (NEVER, NEVER, 4, 0))
_PART_WORDS = ((NEVER, 2, 0, 0), (NEVER, 4, 2, 0))


def rarity(match: Match, words: list[Word]) -> int:
    """That of all the words together."""
    return sum(
        max(english.rarity(text), english.rarity(words[at].text)) if change <= Change.VERB else english.rarity(text)
        for at, text, change in zip(match.places, match.read, match.changes, strict=True)
    )


def needed(match: Match, card: Card, words: list[Word]) -> int:
    typed, one = words[match.first], len(match.read) == 1
    rare = min(rarity(match, words), Rarity.NOT_ENGLISH)
    if match.form is Form.INITIALS:
        return NEVER if rare < Rarity.NOT_ENGLISH else 0 if typed.typed[:3].isupper() or len(match.read[0]) > 3 else 2
    if match.form is Form.PART:
        points = (_PART_WORD if one else _PART_WORDS)[not card.played][rare]
        if one and len(match.read[0]) < 4:
            points = max(points, 2 if card.played and len(match.read[0]) == 3 else NEVER)
    else:
        points = (_WHOLE_WORD if one else _WHOLE_WORDS)[not card.played][rare]
        points = 1 if points == 2 and card.rank == 0 and not one else points
    if not one and _is_one_word_in_pieces(match, card):
        points = max(points, 0 if rare >= Rarity.RARE and card.played else 2 if rare else NEVER)
    if one and rare is Rarity.RULES_TALK and (match.change is Change.VERB or typed.text.isdigit()):
        points = max(points, 3 if card.played else NEVER)
    if match.change is Change.OTHER_WORD:
        sure = sum(english.rarity(text) for text, how in zip(match.read, match.changes, strict=True) if not how)
        points = max(points, 0 if sure and card.played else 3)
    elif one and match.change >= Change.CLIPPED:
        long = len(typed.text) > (5 if card.played else 7)
        points = max(points, 0 if long else 1 if card.played else 4)
    return points


def _is_one_word_in_pieces(match: Match, card: Card) -> bool:
    """Spaces are not compared, so two ordinary words may by chance spell a third."""
    own = english.name_words(card.name)
    return match.form is not Form.NICKNAME and not any(text in own for text in match.read)


def shown(match: Match, words: list[Word], *, capitals_count: bool) -> int:
    """The points that the place of *match* gives."""
    if capitals_count and _has_capitals(match, words):
        return 3
    first, following = words[match.first], words[match.last + 1 : match.last + 2]
    before = "" if first.opens_sentence or "," in first.gap else words[match.first - 1].text
    after = following[0].text if following and not following[0].opens_sentence else ""
    if before in english.word_list("verbs-of-play"):
        return PLAYED_HERE
    if first.gap.endswith(tuple('"“[')) and (not following or following[0].gap.startswith(tuple('"”]'))):
        return PLAYED_HERE
    noun = before in english.word_list("before-a-card")
    if not rarity(match, words):
        return int(noun) + int(after in english.word_list("verbs-of-cards"))
    verb = match.change is Change.VERB or before in english.word_list("before-a-verb")
    if after in english.word_list("verbs-of-cards"):
        return PLAYED_HERE if noun or not before else 1
    return int(noun or verb or not before or after in english.word_list("after-a-card"))


def _has_capitals(match: Match, words: list[Word]) -> bool:
    chief = [words[at] for at in match.places if words[at].text not in english.word_list("small")]
    telling = [word for word in chief if not word.opens_sentence]
    shouted = len(chief) == 1 and chief[0].typed.isupper() and match.form is not Form.NICKNAME
    return bool(telling) and not shouted and all(word.typed[0].isupper() or word.text.isdigit() for word in chief)


def capitals_count(words: list[Word]) -> bool:
    """They do not where even the words of grammar have them."""
    grammar = [word for word in words if word.text in english.word_list("grammar") and len(word.text) > 1]
    inside = [word.typed[0].isupper() for word in grammar if not word.opens_sentence]
    return sum(inside) < 2 or sum(inside) * 2 < len(inside)
