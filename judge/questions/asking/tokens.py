"""A question as stretches of the terminals of `question.lark`."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from judge.engine.state.game import Game
from judge.questions.card_names import Mentioned
from judge.rulebook import yamlfile
from judge.rulebook.names import fold
from judge.rulebook.yamlfile import listed

UNKNOWN, ERA = "UNKNOWN", "ERA"
_LONGEST = 12
_PIECES = re.compile(r"\0(\d+)\0|([.,;:!?()]+(?!\d)|\s-+\s)|(\w+(?:['’]\w+)?|\+)")
_ENDINGS = (("s", ""), ("es", ""), ("ing", ""), ("ing", "e"), ("ed", ""), ("ed", "e"), ("d", ""))


class Word(NamedTuple):
    terminal: str
    meaning: str
    typed: str


class Stretch(NamedTuple):
    """What stands between two punctuation marks. It `asks` if the second is a question mark."""

    words: list[Word]
    asks: bool


@cache
def _table() -> dict[str, dict[str, str] | str]:
    path = Path(__file__).with_name("words.yaml")
    return dict(yamlfile.parse(path.read_text("utf-8"), str(path)))


@cache
def _irregular() -> dict[str, str]:
    return dict(each.split() for each in str(_table()["IRREGULAR"]).split(","))


def _of_ruleset(game: Game) -> Iterator[tuple[str, str, str]]:
    book = game.book
    yield from ((ERA, name, each) for name in game.ruleset.lineage for each in (name, f"in {name}", f"{name} format"))
    yield from (("KIND", name, f"{name}{s}") for name in book.types for s in ("", "s"))
    yield from (("STAT", name, name) for name in book.stats)
    yield from (("TIME", name, f"{name} phase") for name in book.phases)
    yield from (("TIME", name, name) for name in game.point_names if "-" in name)
    for card in game.ruleset.cards.values():
        yield from (("KIND", f"{key}={each}", each) for key in book.properties for each in listed(card.get(key)))


@cache
def _lexicon(game: Game) -> dict[str, tuple[str, str]]:
    found = {fold(phrase): (terminal, meaning) for terminal, meaning, phrase in _of_ruleset(game)}
    for terminal, meanings in _table().items():
        for meaning, phrases in meanings.items() if isinstance(meanings, dict) and terminal != "CONTRACTED" else ():
            found |= {fold(phrase) or phrase: (terminal, str(meaning)) for phrase in phrases.split(",")}
    return found


def _stems(word: str) -> Iterator[str]:
    yield from [_irregular()[word]] if word in _irregular() else ()
    for ending, put in _ENDINGS:
        if word.endswith(ending) and len(stem := word.removesuffix(ending)) > 1:
            yield from (stem + put, *([stem[:-1]] if stem[-1] == stem[-2] else ()))


def _phrase(lexicon: dict[str, tuple[str, str]], words: Sequence[str]) -> Word | None:
    """A verb may have its ending on its first word or on its second, as in `runs over` and `flip summoned`."""
    typed = " ".join(words)
    if found := lexicon.get(typed):
        return Word("DONE" if found == ("VERB", "set") else found[0], found[1], typed)
    for index, word in enumerate(words[:2]):
        for stem in _stems(word):
            terminal, meaning = lexicon.get(" ".join([*words[:index], stem, *words[index + 1 :]]), ("", ""))
            if terminal == "VERB":
                return Word("VERB" if word.endswith(("s", "ing")) else "DONE", meaning, typed)
    return None


def _read(game: Game, words: list[str]) -> Iterator[Word]:
    index = 0
    while index < len(words):
        sizes = range(min(_LONGEST, len(words) - index), 0, -1)
        found = next((each for size in sizes if (each := _phrase(_lexicon(game), words[index : index + size]))), None)
        word = words[index]
        found = found or Word("NUMBER" if word.isdecimal() and len(word) < 7 else UNKNOWN, word, word)
        index += len(found.typed.split())
        yield from [found] * (found.terminal != "IGNORED")


def _settled(words: list[Word]) -> list[Word]:
    """A few words are told by their neighbours: a `normal trap`, a Gorz `that` comes down, `when` can I."""
    settled = list(words)
    for index, (word, after) in enumerate(zip(words, [*words[1:], Word("", "", "")], strict=False)):
        before = words[index - 1].terminal if index else ""
        if word.typed in ("normal", "synchro", "flip", "equip", "effect", "field") and after.terminal == "KIND":
            settled[index] = Word("KIND", word.typed, word.typed)
        elif word.typed == "that" and before in ("CARD", "KIND") and after.terminal in ("VERB", "DONE", "GET", "IS"):
            settled[index] = Word("LINK", "that", word.typed)
        elif word.typed in ("that", "this") and after.terminal in ("CARD", "KIND", "VERB") and before != "":
            settled[index] = Word("ARTICLE", "the", word.typed)
        elif word.typed == "when" and after.terminal == "ASKS":
            settled[index] = Word("OPEN", "when", word.typed)
        elif word.terminal == "TAG" and word.meaning == "can" and before in ("CARD", "KIND") and after.terminal:
            settled[index] = Word("VERB", "usable", word.typed)
        elif word.typed == "attack" and before == "NUMBER":
            settled[index] = Word("STAT", "atk", word.typed)
    return settled


def stretches(game: Game, text: str, mentions: Sequence[Mentioned]) -> list[Stretch]:
    spans = sorted((span, index) for index, each in enumerate(mentions) for span in each.spans)
    for (start, end), index in reversed(spans):
        text = f"{text[:start]} \0{index}\0 {text[end:]}"
    contracted = _table()["CONTRACTED"]
    assert isinstance(contracted, dict)
    found: list[Stretch] = []
    words: list[Word] = []
    plain: list[str] = []
    for card, mark, word in _PIECES.findall(f"{text}."):
        if word:
            folded = "and" if word == "+" else "it is" if word.lower() in ("it's", "it’s") else fold(word.replace("’", "").replace("'", ""))
            plain += contracted.get(folded, folded).split()
            continue
        words, plain = [*words, *_read(game, plain)], []
        if card:
            words.append(Word("CARD", mentions[int(card)].name, mentions[int(card)].name))
        elif words:
            found, words = [*found, Stretch(_settled(words), "?" in mark)], []
    return found
