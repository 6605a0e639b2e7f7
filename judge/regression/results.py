"""What of a ruling is compared between two rulesets."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from judge.engine.state.duel import Duel
from judge.engine.state.game import Game
from judge.rulebook.yamlfile import Map
from judge.scenario.answers import answer
from judge.scenario.board import Setup, snapshot
from judge.scenario.ruling import Ruling


class Result(NamedTuple):
    """A ruling has changed if this has. The board is in two parts: `figures`, such as life, and `cards`."""

    verdict: str
    answer: object = None
    chains: object = None
    cards: object = None
    figures: dict[tuple[str, str], int] = {}


def _sides(duel: Duel, board: dict[str, Any]) -> dict[tuple[str, str], Any]:
    """Resources count whether they are shown or not."""
    sides = ((each.label, {**board[each.label], **each.resources}) for each in duel.players)
    return {(label, key): value for label, side in sides for key, value in side.items()}


def _start(game: Game, data: Map) -> dict[tuple[str, str], Any]:
    duel = Setup(game, data).duel
    return _sides(duel, snapshot(duel))


class Results:
    """Leaves out what only one of two rulesets has or shows, as long as nothing has happened to it."""

    def __init__(self, old: Game, new: Game) -> None:
        before, after = _start(old, Map()), _start(new, Map())
        self._unused = {key: value for key, value in (before | after).items() if key not in before or key not in after}
        self._unshared = set(old.book.shown) ^ set(new.book.shown)
        zones = (each for game in (old, new) for each in game.book.zones.items())
        self._only_positions = {name: zone.positions[0] for name, zone in zones if len(zone.positions) == 1}

    def __call__(self, ruling: Ruling, *, net: bool = False) -> Result:
        """If *net*, each figure is taken less what it began as, or is printed as."""
        if not (ruling.duel and ruling.final):
            return Result(ruling.verdict)
        cards: dict[tuple[str, str], list[str]] = {}
        figures: dict[tuple[str, str], int] = {}
        start = _start(ruling.duel.game, ruling.scenario.data) if net else {}
        printed = {card.name: card.face.stats for card in ruling.duel.cards} if net else {}
        for key, value in _sides(ruling.duel, ruling.final).items():
            if isinstance(value, int):
                figures |= {key: value - start.get(key, 0)} if value != self._unused.get(key) else {}
            elif value:
                cards[key] = sorted(self._card(each, key[1], printed) for each in value)
        said = answer(ruling)
        # A time is left out: it goes by other names under other rules.
        value = said.value if ruling.asked and ruling.asked.word != "when" else None
        return Result(ruling.verdict, (said.holds, value), ruling.chains, (ruling.final["winner"], cards), figures)

    def _card(self, card: str | dict[str, Any], zone: str, printed: Mapping[str, Mapping[str, Any]]) -> str:
        if isinstance(card, str):
            return card
        stats = printed.get(card["card"], {})
        card = card | {name: card[name] - (stats[name] or 0) for name in stats if isinstance(card.get(name), int)}
        usual = "position", self._only_positions.get(zone)
        return repr(sorted(each for each in card.items() if each[0] not in self._unshared and each != usual))
