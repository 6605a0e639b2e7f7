"""The words of a question, and how ordinary each is in English and in talk about rules."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, lru_cache
from importlib.resources import files

import yaml

_APOSTROPHES = "'’‘`´ʼ"
_HIDDEN = "\u0300-\u036f\u00ad\u200b-\u200f\u2060\ufeff"
_WORD = re.compile(
    r"(?P<skipped>https?://\S+|<[@#:][^>\s]*>|(?<!\w)@[\w.#]+|(?<!\w):\w+:)"  # addresses, chat names and emoji codes
    rf"|[^\W_]+(?:[{_APOSTROPHES}{_HIDDEN}]+[^\W_]+)*|&"
)
_DROPPED = re.compile(f"[{_APOSTROPHES}{_HIDDEN}]")
_SHORT_PAST = re.compile(f"(?<=..)[{_APOSTROPHES}][dD]$")
_PLAIN_WORD = re.compile("[a-z0-9]+")
_SENTENCE_END = re.compile(r"[.?!:;\n]")
_ENDINGS = (
    *(("s", ""), ("es", ""), ("ies", "y")),
    *(("ed", ""), ("ed", "e"), ("ied", "y"), ("ing", ""), ("ing", "e")),
)


class Rarity(IntEnum):
    """The rarer a word, the likelier that it means the card which has it in its name."""

    RULES_TALK = 0
    COMMON = 1
    RARE = 2
    NOT_ENGLISH = 3


@dataclass(frozen=True)
class Word:
    """*text* is folded. *gap* is what stands between it and the word before."""

    text: str
    typed: str
    start: int
    end: int
    gap: str

    @property
    def opens_sentence(self) -> bool:
        return bool(_SENTENCE_END.search(self.gap))


def split(text: str) -> list[Word]:
    words: list[Word] = []
    for found in _WORD.finditer(text):
        if not found["skipped"]:
            gap = text[words[-1].end : found.start()] if words else "\n" + text[: found.start()]
            words.append(Word(_folded(found[0]), found[0], found.start(), found.end(), gap))
    return words


def name_words(name: str) -> list[str]:
    """The texts of `split(name)`, found faster."""
    if name.isascii():
        return _PLAIN_WORD.findall(name.lower().replace("'", "").replace("&", " and "))
    return [word.text for word in split(name)]


@lru_cache(maxsize=16384)
def _folded(typed: str) -> str:
    plain = unicodedata.normalize("NFKD", _SHORT_PAST.sub("ed", typed).replace("´", "")).casefold()
    return "and" if typed == "&" else _DROPPED.sub("", plain)


def stems(word: str) -> Iterator[str]:
    """What *word* may be a plural, a possessive or a verb form of."""
    for ending, put_back in _ENDINGS:
        if word.endswith(ending) and len(stem := word[: -len(ending)]) > 1:
            yield stem + put_back
            if ending in ("ed", "ing") and stem[-1] == stem[-2]:
                yield stem[:-1]


@cache
def _lists() -> dict[str, str]:
    text = files(__package__).joinpath("rules_talk.yaml").read_text("utf-8")
    lists: dict[str, str] = yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    return lists


@cache
def word_list(name: str) -> frozenset[str]:
    """One of the lists in `rules_talk.yaml`."""
    return frozenset(_lists()[name].split())


@cache
def phrases(name: str) -> frozenset[str]:
    """One of the lists in `rules_talk.yaml` that are parted by commas."""
    return frozenset(" ".join(phrase.split()) for phrase in _lists()[name].split(","))


@cache
def rules_talk() -> frozenset[str]:
    return word_list("small") | word_list("grammar") | word_list("terms") | word_list("chat")


@cache
def _dictionary() -> tuple[frozenset[str], frozenset[str]]:
    _, common, rare = files(__package__).joinpath("english.txt").read_text("utf-8").split("\n\n")
    return frozenset(common.split()), frozenset(rare.split())


@lru_cache(maxsize=8192)
def rarity(word: str) -> Rarity:
    forms = (word, *stems(word))
    if len(word) == 1 or word.isdigit() or word in word_list("formats") or not rules_talk().isdisjoint(forms):
        return Rarity.RULES_TALK
    common, rare = _dictionary()
    if not common.isdisjoint(forms):
        return Rarity.COMMON
    return Rarity.NOT_ENGLISH if rare.isdisjoint(forms) else Rarity.RARE


def is_common(word: str) -> bool:
    """Whether *word*, just as it stands, is one that a slip is likelier to be of than of a card's name."""
    return word in rules_talk() or word in _dictionary()[0]


def one_slip_from(word: str) -> set[str]:
    """*word* with a letter left out, added or changed, or with two letters swapped."""
    found = set()
    for at in range(len(word) + 1):
        head, tail = word[:at], word[at:]
        found |= {head + tail[1:], head + tail[1:2] + tail[:1] + tail[2:]}
        found |= {head + letter + rest for letter in "abcdefghijklmnopqrstuvwxyz" for rest in (tail, tail[1:])}
    return found - {word}
