"""The key of a duel's state. It is derived from whatever the state holds, so a new field cannot be forgotten.

A class names in `UNKEYED` the fields that make no difference to how a duel goes on, and gives in `relative` what
takes the place of its clocks, whose absolute values differ between lines that have come to the same position.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Mapping
from functools import cache
from typing import Any

from judge.engine.state.board import Card, Player, Seen
from judge.engine.state.definitions import Effect, Grant, Node
from judge.engine.state.duel import Duel
from judge.engine.state.log import Event, Log

_PLAIN = {type(None), bool, int, str}
_PERIODS = ("turn", "last-turn", "phase", "battle", "stay", "face-up")


def key(duel: Duel) -> Hashable:
    """Equal for two duels that are at the same decision and will go on alike. Searches merge lines by it."""
    frozen = _Freezer(duel)
    zones = [
        tuple(card.name for card in cards)
        if zone in duel.game.decks
        else frozenset((card.uid, card.state()) for card in cards)
        for player in duel.players
        for zone, cards in player.zones.items()
    ]
    return frozen.fields(duel), tuple(map(frozen.fields, duel.players)), tuple(zones)


@cache
def _slots(kind: type) -> tuple[str, ...]:
    return tuple(name for name in getattr(kind, "__slots__", ()) if name not in getattr(kind, "UNKEYED", ()))


class _Freezer:
    def __init__(self, duel: Duel) -> None:
        self.duel = duel
        self._by_type: dict[type, Callable[[Any], Hashable]] = {
            Card: lambda card: card.uid,
            Seen: lambda known: (known.card.uid, known.here is None),
            Player: lambda player: player.label,
            Node: lambda node: node.id,
            Grant: lambda grant: grant.key,
            Effect: lambda effect: (effect.card, effect.index, effect.number, *(each.moment for each in effect.when)),
            Event: self._event,
            Log: self._log,
        }

    def __call__(self, value: Any) -> Hashable:
        kind = type(value)
        if kind in _PLAIN:
            return value  # type: ignore[no-any-return]
        if freeze := self._by_type.get(kind):
            return freeze(value)
        if isinstance(value, list | tuple):
            return tuple(map(self, value))
        if isinstance(value, Mapping):
            return frozenset((self(name), self(item)) for name, item in value.items())
        if isinstance(value, set | frozenset):
            return frozenset(map(self, value))
        return None if callable(value) else self.fields(value)

    def fields(self, value: Any) -> Hashable:
        kind: Any = type(value)
        unkeyed = getattr(value, "UNKEYED", ())
        own = tuple([self(getattr(value, name)) for name in _slots(kind)])
        changed = getattr(value, "__dict__", {}).items()
        others = [
            (name, self(item))
            for name, item in changed
            if name not in unkeyed and item is not getattr(kind, name, self)
        ]
        return own, frozenset(others), self(value.relative(self.duel)) if hasattr(value, "relative") else None

    def _event(self, event: Event) -> Hashable:
        source = event.act and event.act.card
        return (
            event.moment,
            event.amount,
            self((event.card, event.player, event.other, source, event.cards, event.facts)),
        )

    def _log(self, log: Log) -> Hashable:
        """What could still be asked about, in any order. Of the plays, only whether this phase has had one."""
        entries = Counter(
            (self._event(event), event.turn, *(log.is_within(event, period) for period in _PERIODS))
            for moment in log.recalled - {"plays"}
            for event in log.events.get(moment, ())
        )
        return (
            log.turn,
            frozenset(entries.items()),
            any(each.phase == log.phase for each in log.events.get("plays", ())),
        )
