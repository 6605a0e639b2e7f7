"""Takes from a scenario whatever it can do without."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

Data = dict[str, Any]


def shrink(data: Data, holds: Callable[[Data], bool]) -> Data:
    """A part of *data* for which *holds* is true, and from which no card, play or key can be dropped."""
    while smaller := next(filter(holds, _smaller(data)), None):
        data = smaller
    return data


def named_cards(data: Data) -> list[str]:
    zones = (zone for label in "AB" for zone in data.get(label, {}).values() if isinstance(zone, list))
    return sorted(_name(card) for zone in zones for card in zone if not isinstance(card, int))


def _name(card: Any) -> str:
    return str(card["card"] if isinstance(card, dict) else card)


def _called(card: Any) -> str:
    return str(card["id"]) if isinstance(card, dict) and "id" in card else _name(card)


def _without(data: Data, key: str) -> Data:
    return {name: value for name, value in data.items() if name != key}


def _with(data: Data, key: str, value: Any) -> Data:
    return {**data, key: value} if value else _without(data, key)


def _smaller(data: Data) -> Iterator[Data]:
    plays = data.get("play", [])
    for count in range(len(plays)):
        yield _with(data, "play", plays[:count])
    for label in "AB":
        for side, dropped in _smaller_sides(data.get(label, {})):
            yield _with(data, label, side)
            others = [play for play in plays if not dropped or repr(dropped) not in repr(play)]
            if others != plays:
                yield _with(_with(data, label, side), "play", others)
    for index, play in enumerate(plays):
        rest = plays[:index], plays[index + 1 :]
        yield _with(data, "play", rest[0] + rest[1])
        if isinstance(play, dict) and "phase" in play:
            yield _with({**data, "phase": play["phase"]}, "play", rest[1])
        for key in list(play)[1:] if isinstance(play, dict) else ():
            yield {**data, "play": [*rest[0], _without(play, key), *rest[1]]}
    yield from (_without(data, key) for key in ("turn_number", "phase") if key in data)


def _smaller_sides(side: Data) -> Iterator[tuple[Data, str | None]]:
    """Each with what the plays call the card that it lacks."""
    for key, value in side.items():
        if not isinstance(value, list) or not value:
            yield _without(side, key), None
            continue
        for index, card in enumerate(value):
            yield _with(side, key, value[:index] + value[index + 1 :]), _called(card)
            for detail in ("this_turn", "position") if isinstance(card, dict) else ():
                if detail in card:
                    bare = _without(card, detail) if len(card) > 2 else card["card"]
                    yield {**side, key: [*value[:index], bare, *value[index + 1 :]]}, None
