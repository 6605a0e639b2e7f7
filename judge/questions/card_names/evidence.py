"""Whether words that spell a card are meant as one: the more ordinary they are, the more their place must show it.

Both sides are counted in points. The place of a match gives 3 for capitals that only a name would have, 2 for a verb
of play before it, and 1 for a weaker sign. One more is given where the question names another card of the game.
"""

from __future__ import annotations

from judge.questions.card_names import english
from judge.questions.card_names.english import Rarity, Word, word_list
from judge.questions.card_names.index import Card, Form
from judge.questions.card_names.matching import Change, Match

NEVER = 99

# The points needed, by the sum of the words' rarities (0, 1, 2, 3 or more), for a played card and for any other.
_WHOLE_WORD = ((2, 1, 0, 0), (3, 2, 1, 0))
_WHOLE_WORDS = ((1, 0, 0, 0), (2, 1, 0, 0))
_PLAIN_PHRASE = ((2, 2, 2, 2), (3, 3, 3, 3))
_PART_WORD = ((NEVER, 4, 2, 0), (NEVER, 6, 4, 0))
_PART_WORDS = ((NEVER, 2, 0, 0), (NEVER, 4, 2, 0))


def rarity(match: Match, words: list[Word]) -> int:
    """That of all the words together. A word with an ending is no rarer than its stem, nor than itself."""
    return sum(
        min(english.rarity(text), english.rarity(words[at].text) if change else Rarity.NOT_ENGLISH)
        if change <= Change.VERB
        else english.rarity(text)
        for at, text, change in zip(match.places, match.read, match.changes, strict=True)
    )


def needed(match: Match, card: Card, words: list[Word]) -> int:
    typed, one = words[match.first], len(match.read) == 1
    rare = min(rarity(match, words), Rarity.NOT_ENGLISH)
    if match.form is Form.INITIALS:
        if rare < Rarity.NOT_ENGLISH:
            return NEVER
        return 0 if len(match.read[0]) > 3 else 2
    if match.form is Form.PART:
        points = (_PART_WORD if one else _PART_WORDS)[not card.played][rare]
        if one and rare and card.played and len(match.read[0]) > 8:  # a long word is seldom there by chance
            points = min(points, 2)
        if one and len(match.read[0]) < 4:
            points = max(points, 2 if card.played and len(match.read[0]) == 3 else NEVER)
    else:
        plain = _is_plain_phrase(match, words)
        points = (_WHOLE_WORD if one else _PLAIN_PHRASE if plain else _WHOLE_WORDS)[not card.played][rare]
    if not one and _is_one_word_in_pieces(match, card):
        points = max(points, 0 if rare >= Rarity.RARE and card.played else 3 if rare else NEVER)
    if one and not rare and (match.change or typed.text.isdigit()):
        points = max(points, 4 if card.played else NEVER)
    return max(points, _needed_for_changes(match, card, typed))


def _is_plain_phrase(match: Match, words: list[Word]) -> bool:
    """It is none if it has the hyphen of the name, as "trade-in" does."""
    has_hyphen = words[match.last].gap == "-" and any("-" in card.name for card in match.cards)
    return " ".join(match.read) in english.phrases("plain-phrases") and not has_hyphen


def _needed_for_changes(match: Match, card: Card, typed: Word) -> int:
    if match.change is Change.OTHER_WORD:
        sure = sum(english.rarity(text) for text, how in zip(match.read, match.changes, strict=True) if not how)
        long = any(len(text) > 6 and english.rarity(text) for text in match.read)
        return 0 if (sure or long) and card.played else 3
    if len(match.read) == 1 and match.change >= Change.CLIPPED and len(typed.text) <= (5 if card.played else 7):
        return 1 if card.played else 4
    return 0


def _is_one_word_in_pieces(match: Match, card: Card) -> bool:
    """Spaces are not compared, so two ordinary words may by chance spell a third."""
    own = english.name_words(card.name)
    return match.form is not Form.NICKNAME and not any(text in own for text in match.read)


def shown(match: Match, words: list[Word], *, capitals_count: bool) -> int:
    """The points that the place of *match* gives."""
    first, following = words[match.first], words[match.last + 1 : match.last + 2]
    gap_after = following[0].gap if following else ""
    is_heading = gap_after.startswith(":") or (gap_after.startswith(" -") and _is_a_format(first))
    if len(match.read) == 1 and is_heading and (first.opens_sentence or "]" in first.gap):
        return -1  # who is speaking, or a heading
    beside = _shown_by_neighbours(match, words)
    if first.gap.endswith(tuple('"“[')) and (not following or gap_after.startswith(tuple('"”]'))):
        beside = 2
    return 3 + min(beside, 1) if capitals_count and _has_capitals(match, words) else beside


def _is_a_format(word: Word) -> bool:
    return not word_list("formats").isdisjoint((word.text, *english.stems(word.text)))


def _shown_by_neighbours(match: Match, words: list[Word]) -> int:
    first, following = words[match.first], words[match.last + 1 : match.last + 2]
    before = "" if first.opens_sentence or "," in first.gap else words[match.first - 1].text
    after = following[0].text if following and not following[0].opens_sentence else ""
    if before in word_list("verbs-of-play"):
        return 2
    if before in word_list("before-a-cause") and len(match.read) > 1 and match.form is Form.NAME:
        return 2 + _is_plain_phrase(match, words)
    noun, acts = before in word_list("before-a-card"), after in word_list("verbs-of-cards")
    if len(match.read) > 1 and before in word_list("counts"):
        return 1 + (match.change is Change.PLURAL)
    is_phrase = len(match.read) > 1 and not _is_plain_phrase(match, words)
    if not is_phrase and not rarity(match, words):
        if not before and (acts or (len(match.read) > 1 and after in ("is", "under"))):
            return 2
        return int(noun) + int(acts or (not before and after in ("on", "under")))
    if acts:
        return 2 if noun or not before else 1
    verb = match.change is Change.VERB or before in word_list("before-a-name-or-verb")
    return int(noun or verb or not before or after in word_list("after-a-card"))


def _has_capitals(match: Match, words: list[Word]) -> bool:
    chief = [words[at] for at in match.places if words[at].text not in word_list("small")]
    if len(chief) == 1:
        shouted = chief[0].typed.isupper() and match.form not in (Form.NICKNAME, Form.INITIALS)
        if shouted or chief[0].text in word_list("formats"):
            return False
    if all(word.opens_sentence for word in chief):
        return len(chief) == 1 and match.form is Form.INITIALS and chief[0].typed.isupper()
    return all(word.typed[0].isupper() or word.text.isdigit() for word in chief)


def capitals_count(words: list[Word]) -> bool:
    """They do not where even the words of grammar have them."""
    grammar = word_list("grammar") | word_list("small")
    inside = [word for word in words if word.text in grammar and len(word.text) > 1 and not word.opens_sentence]
    capitals = sum(word.typed[0].isupper() for word in inside)
    return capitals < 3 or capitals * 3 < len(inside) * 2
