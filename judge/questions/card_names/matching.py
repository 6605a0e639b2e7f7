"""Every run of a question's words that spells a card, through endings, clipped words and slips."""

from __future__ import annotations

import difflib
import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache

from judge.questions.card_names import english
from judge.questions.card_names.english import Rarity, Word
from judge.questions.card_names.index import Card, Form, Index

_LONGEST_WORD = 30
_INSIDE_A_NAME = re.compile(r"[\s\-–—.,'’\"“”#*_/!:=・]*")


class Change(IntEnum):
    """What was done to a typed word to read it as a word of a name."""

    NONE = 0
    PLURAL = 1
    VERB = 2
    CLIPPED = 3
    SLIP = 4
    OTHER_WORD = 5


@dataclass(eq=False)
class Match:
    """The words from *first* up to *last*, *read* as the *form* of one of *cards*."""

    first: int
    last: int
    read: tuple[str, ...]
    changes: tuple[Change, ...]
    form: Form
    cards: tuple[Card, ...]

    @property
    def change(self) -> Change:
        return max(self.changes)

    @property
    def places(self) -> range:
        return range(self.first, self.last + 1)


def matches(words: list[Word], index: Index) -> Iterator[Match]:
    readings = {text: _readings(text, index) for text in {word.text for word in words}}

    def go_on(first: int, read: tuple[str, ...], changes: tuple[Change, ...]) -> Iterator[Match]:
        at = first + len(read)
        if at == len(words) or (read and not _INSIDE_A_NAME.fullmatch(words[at].gap)):
            return
        for text, change in readings[words[at].text].items():
            if not index.begins_a_spelling(key := "".join(read) + text):
                continue
            longer, changed = (*read, text), (*changes, change)
            if len(changed) > 2 and sum(each >= Change.CLIPPED for each in changed) > 2:
                continue
            for form, cards in index.look_up(key):
                match = Match(first, at, longer, changed, form, cards)
                if _is_possible(match, words):
                    yield match
            if change is not Change.VERB:
                yield from go_on(first, longer, changed)

    for first in range(len(words)):
        yield from go_on(first, (), ())


def _is_possible(match: Match, words: list[Word]) -> bool:
    if match.form is Form.IDIOM and match.change is not Change.NONE:
        return False
    if match.form is Form.INITIALS and (len(match.read) > 1 or match.change > Change.VERB):
        return False
    if match.form is Form.SENSE and match.change > Change.VERB:
        return False
    last = match.read[-1]
    if last in english.word_list("letters") and match.form is Form.NICKNAME:
        return any(last in english.name_words(card.name) for card in match.cards)  # not "deck dev i" for "deck devi"
    if Change.OTHER_WORD in match.changes and (match.form is not Form.NAME or Change.NONE not in match.changes):
        return False
    if match.first == match.last:
        return True
    # A comma or the like is inside a name only if the name has one. A full stop may follow any initial.
    gaps = (words[at].gap.removeprefix("." if len(words[at - 1].text) == 1 else "") for at in match.places[1:])
    marks = set("".join(gaps)) & set(",./!:=")
    return not marks or any(marks <= set(card.name) for card in match.cards)


@lru_cache(maxsize=16384)
def _readings(text: str, index: Index) -> dict[str, Change]:
    found = {text: Change.NONE}
    if text in index.abbreviations:
        found[index.abbreviations[text]] = Change.NONE
    rarity = english.rarity(text)
    plural = text.endswith("s")
    for stem in english.stems(text):
        found.setdefault(stem, Change.PLURAL if plural else Change.VERB)
    if text + "s" in index.words and len(text) > 3:  # the name's own plural or possessive was left off
        found.setdefault(text + "s", Change.CLIPPED if rarity is Rarity.NOT_ENGLISH else Change.OTHER_WORD)
    if not 3 <= len(text) <= _LONGEST_WORD or not text.isalpha() or rarity is Rarity.RULES_TALK:
        return found
    if rarity is not Rarity.NOT_ENGLISH:
        near = [*english.one_slip_from(text) & index.words, *index.words_from(text)] if len(text) > 3 else []
        near += [text[:-2]] if text[:-2] in index.words and len(text) > 6 else []
        return dict.fromkeys(sorted(near), Change.OTHER_WORD) | found
    for form in list(found):
        for word in index.words_from(form) if len(form) > 3 else ():
            found.setdefault(word, Change.CLIPPED)
    for word, change in _meant(text, index):
        found.setdefault(word, change)
    return found


def _meant(text: str, index: Index) -> Iterator[tuple[str, Change]]:
    """The words of names that *text* may be a slip for. One that is as near to plain English needs a whole name."""
    forms = [form for form in (text, *english.stems(text)) if len(form) > 3 or form == text]
    near = {each for form in forms for each in english.one_slip_from(form)}
    found = near & index.words
    plain = {each for each in near if english.is_common(each)}
    doubtful = bool(plain & english.rules_talk() or plain - found) or not index.words.isdisjoint(forms)
    if not found and not doubtful and len(text) > 6:
        talk = [word for word in english.rules_talk() if word[0] == text[0]]
        found = set(difflib.get_close_matches(text, [*index.words_from(text[0]), *talk], 1, 0.78)) & index.words
    for word in sorted(found):
        sure = not doubtful or (len(text) > 6 and plain.isdisjoint(english.rules_talk()))
        yield word, Change.SLIP if sure and english.rarity(word) else Change.OTHER_WORD
