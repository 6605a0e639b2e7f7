"""What can be told of a question without reading it as a whole."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from judge.engine.state.game import Game
from judge.questions.card_names import Mentioned, find_cards
from judge.questions.replies.words import asking, kind_of, not_rules, terms
from judge.rulebook.names import fold

_HANDLE = re.compile(r"<@!?\w+>|(?<!\w)@\w+[,:]?")


@dataclass
class Question:
    """`text` is without what a chat adds. `games` are those that it can be about.

    `asking_terms` are those of the last sentence that asks.
    """

    text: str
    mentions: list[Mentioned]
    games: list[Game]
    terms: set[str]
    asking_terms: set[str]
    kind: str | None
    not_rules: str | None

    @property
    def cards(self) -> list[str]:
        return [each.name for each in self.mentions]


def without_cards(text: str, mentions: Sequence[Mentioned]) -> str:
    letters = list(text)
    for start, end in (span for each in mentions for span in each.spans):
        letters[start:end] = " " * (end - start)
    return "".join(letters)


def _era(game: Game) -> re.Pattern[str]:
    """The phrases that name a ruleset for sure, though its name may also be a card's."""
    name, kind = re.escape(game.name), "(?:format|rules|era)"
    return re.compile(
        rf"(?i)\b(?:(?:(?:in|under) )?{name} {kind}|in {name}(?! tokens?))(?![\w'-])|^(?:playing )?{name}s?(?=[:.])"
        rf"|[(\[]{name}[)\]]"
    )


def read(typed: str, games: Sequence[Game]) -> Question:
    is_picture = ("So", "Sk", "Cf", "Cs", "Me")
    kept = (each for each in _HANDLE.sub(" ", typed) if each.isascii() or unicodedata.category(each) not in is_picture)
    text = " ".join("".join(kept).replace("\ufe0f", "").split())
    named = [game for game in games if _era(game).search(text)]
    for game in named:
        text = _era(game).sub("", text).strip(" ,:")
    mentions = find_cards(text, named or games)
    rest = without_cards(text, mentions)
    named = named or [game for game in games if f" {fold(game.name)} " in f" {fold(rest)} "]

    def known(game: Game) -> int:
        return sum(
            2 if each.name in game.ruleset.cards else bool(game.ruleset.pool.named(each.name)) for each in mentions
        )

    most = max(map(known, named or games), default=0)
    fitting = [game for game in named or games if known(game) == most]
    return Question(text, mentions, fitting, terms(rest), terms(asking(rest)), kind_of(rest), not_rules(rest))
