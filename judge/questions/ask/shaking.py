"""The boards that differ from one in a single thing. If the words fit them too, they must come to the same."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Set
from contextlib import suppress
from itertools import product
from typing import Any, NamedTuple

from judge.engine.state.board import Card
from judge.engine.state.definitions import Face
from judge.engine.state.game import Game
from judge.questions.ask.record import Record, renamed
from judge.questions.staging.filler_cards import STRONG, WEAK, fill
from judge.questions.staging.sketch import Data, Sketch, main_phase, other
from judge.rulebook.errors import InputError
from judge.rulebook.yamlfile import listed

_WITH_EFFECTS = frozenset(("flip", "gemini", "union", "spirit", "toon"))
_STATES = ("position", "counters", "this_turn", "owner", "summoned", "attacked", "form", "past")
_MORE = 2


class Neighbour(NamedTuple):
    """`change` is `play`, `effect`, `state`, `side` or `card` for a thing less, and `more` or `figures` for the rest.

    `card` is the name of the one that it is about, and `play` the number of the one that has gone.
    """

    change: str
    data: Data
    card: str | None = None
    play: int = 0


def _entries(record: Record) -> Iterator[tuple[str, str, int, Data, Card]]:
    """Each card of the starting board: its side, its zone, its place there, and how it is written."""
    names = record.ruling.names
    assert names is not None
    for side in "AB":
        for zone in (each for each in record.data.get(side) or () if each in record.game.role):
            for index, item in enumerate(listed(record.data[side][zone])):
                entry = item if isinstance(item, dict) else {"card": item}
                with suppress(InputError):
                    named = None if type(item) is int else names.resolve(entry["card"], record.ruling.scenario.place)
                    yield from (
                        ((side, zone, index, entry, e) for e in [*filter(named.fits, record.cards.values())][:1])
                        if named
                        else ()
                    )


def _with(data: Data, side: str, zone: str, index: int, *entries: Any) -> Data:
    given = data.get(side) or {}
    cards = list(listed(given.get(zone)))
    return {**data, side: {**given, zone: [*cards[:index], *entries, *cards[index + 1 :]]}}


def _less(data: Data, *keys: str) -> Data:
    return {key: value for key, value in data.items() if key not in keys}


def _definition(game: Game, face: Face, stats: Mapping[str, int | None], without: Set[str] = frozenset()) -> Data:
    """A card like it with those *stats* and no effects, and *without* those subtypes."""
    traits = {key: min(face.traits[key]) for key in game.book.properties if face.traits.get(key)}
    return {"kind": face.kind, "subtype": sorted(face.types - {face.kind} - without), **stats, **traits}


def neighbours(record: Record, named: set[str]) -> Iterator[Neighbour]:
    """The cards that are *named* stay what they are."""
    data, game, plays = record.data, record.game, list(record.data.get("play") or ())
    cards = {each.number: record.cards[each.card].name for each in record.uses if each.number}
    activated = {
        record.cards[e.card].name for e in record.uses if e.number and e.verb in ("activate", "special_summon")
    }
    picked = {
        record.cards[uid].name
        for each in record.uses
        for some in each.picks.values()
        for uid in some
        if uid in record.cards
    }
    for number, play in enumerate(plays, 1):
        yield Neighbour("play", {**data, "play": [*plays[: number - 1], *plays[number:]]}, cards.get(number), number)
        if isinstance(play, dict) and "at" in play:
            yield Neighbour("time", {**data, "play": [*plays[: number - 1], _less(play, "at"), *plays[number:]]})
    yield from (
        Neighbour("time", _less(data, key))
        for key in ("turn_number", "phase")
        if data.get(key) not in (None, main_phase(game))
    )
    yield Neighbour("time", {**data, "turn": other(data.get("turn", "A"))})
    for side, given in ((each, data.get(each) or {}) for each in "AB"):
        yield from (Neighbour("state", {**data, side: _less(given, key)}) for key in given if key not in game.role)
    for side, zone, index, entry, card in _entries(record):
        without, is_used = _with(data, side, zone, index), card.name in cards.values()
        yield from (
            ()
            if is_used
            else [
                Neighbour(
                    "stranger" if card.own_face.effects and card.name not in named else "card", without, card.name
                )
            ]
        )
        states = (each for each in _STATES if each in entry and entry[each] not in ("face-up", "attack"))
        yield from (Neighbour("state", _with(data, side, zone, index, _less(entry, e)), card.name) for e in states)
        face = card.own_face
        if (
            zone == game.fighters
            and card.name in named
            and "position" not in entry
            and "set" in game.book.zones[zone].positions
        ):
            yield Neighbour("turned", _with(data, side, zone, index, {**entry, "position": "set"}), card.name)
        if face.effects and card.name not in activated and "attached_to" not in entry:
            blank = _definition(game, face, {k: v or 0 for k, v in face.stats.items()}, _WITH_EFFECTS)
            yield Neighbour(
                "effect", _with(data, side, zone, index, {**entry, "card": card.name, "define": blank}), card.name
            )
            if zone in game.field_zones and card.name in named - picked - {
                record.cards[e.card].name for e in record.uses
            }:
                yield Neighbour("side", _with(without, other(side), zone, 99, entry), card.name)
        if face.stats and card.name not in named and not face.effects and not face.type.vanishes:
            for value in (WEAK + 50, STRONG + 50):
                figures = {stat: value for stat in game.book.stats if (face.stats.get(stat) or 0) > 12}
                plain = entry if "define" in entry else {**entry, "card": card.name}
                changed = {**plain, "define": {**entry.get("define", _definition(game, face, face.stats)), **figures}}
                yield Neighbour(
                    "figures",
                    _with(data, side, zone, index, _less(changed, *game.book.stats, *game.book.properties)),
                    card.name,
                )
    yield from _recast(record, named)
    yield from _fuller(record)


def _recast(record: Record, named: set[str]) -> Iterator[Neighbour]:
    """A named fighter that only stands by has the part of an unnamed one."""
    fighters = {uid: spot.side for uid, spot in record.moments[0].spots.items() if spot.role == "fighters"}
    busy = {uid for use in record.uses for uid in (*([use.card] * (not use.is_effect)), *use.targets)}
    for own, stranger in product(fighters.keys() - busy, fighters.keys() & busy):
        if (
            record.cards[own].name in named
            and record.cards[stranger].name not in named
            and not any(e.card == own and stranger in e.targets for e in record.uses)
        ):
            plays = renamed(record.data["play"], {record.called(stranger): record.called(own)})
            side, zone, index, entry, _ = next(
                each for each in _entries(record) if each[-1].name == record.cards[own].name
            )
            yield Neighbour(
                "recast",
                {**_with(_with(record.data, side, zone, index), fighters[stranger], zone, 99, entry), "play": plays},
            )


def _fuller(record: Record) -> Iterator[Neighbour]:
    data, game = record.data, record.game
    for side in "AB":
        for zone in dict.fromkeys((*game.field_zones, game.hand, game.graveyard)):
            sketch = Sketch(game)
            for number in range(_MORE):
                sketch = fill(sketch, {"called": f"spare card {number}"}, side, zone, "spare")[0]
            yield Neighbour("more", _with(data, side, zone, 99, *sketch.data()[side][zone]))
        if game.draw_deck in (data.get(side) or ()):
            yield Neighbour("more", _with(data, side, game.draw_deck, 99, 10))
