"""What a starting board says has happened already, as entries of the duel's log."""

from __future__ import annotations

from typing import Any

from judge.engine.state.board import SET, Card, Player, Seen, seen
from judge.engine.state.definitions import FIELD
from judge.engine.state.duel import Duel
from judge.engine.state.game import Game
from judge.engine.state.log import RULES_RECALL, Event
from judge.rulebook.errors import InputError, Place, unknown
from judge.rulebook.yamlfile import Map, entries, mapping, numeric
from judge.scenario.names import Names
from judge.scenario.values import flag, one_of, word_of

KEYS = ("summoned", "proper", "attacked", "past")
SUMMONS = {
    **{how: (how,) for how in ("normal", "flip", "special")},
    **{how: ("normal", how) for how in ("tribute", "gemini")},
    **{how: ("special", "own-way", how) for how in ("fusion", "ritual", "synchro", "contact")},
    "own-way": ("special", "own-way", "own"),
}
"""Each way to be summoned, with all that it counts as."""
DETAILS = ("how", "cause", "from", "to", "by", "this_turn", "last_turn")
STATED_SUMMONS = [how for how in SUMMONS if how != "gemini"]


def moments(game: Game) -> list[str]:
    return sorted({*game.book.moments, *RULES_RECALL, "pays-life", "gains-life"})


def read_card_past(names: Names, card: Card, entry: Map) -> None:
    duel = names.duel
    if not card.on_field or card.zone == duel.game.fighters:
        _read_summon(duel, card, entry)
    else:
        for key in (key for key in KEYS[:3] if key in entry):
            raise InputError(entry.place(key), f'"{key}" is not for cards in "{card.zone}".')
        if flag(entry, "this_turn"):
            duel.record("arrived", card, how=())
    for item, place in entries(entry, "past") if "past" in entry else ():
        _log(names, item, place, card.controller, card)


def read_player_past(names: Names, player: Player, side: Map) -> None:
    for item, place in entries(side, "past"):
        _log(names, item, place, player, None)


def _read_summon(duel: Duel, card: Card, entry: Map) -> None:
    face, player = card.face, card.controller
    is_special = "no-normal-summon" in face.limits or face.type.vanishes
    if not is_special and "this_turn" not in entry and entry.keys().isdisjoint(KEYS):
        return
    is_new = flag(entry, "this_turn")
    if face.type.zone != duel.game.fighters and (stray := next((key for key in KEYS[:3] if key in entry), None)):
        raise InputError(entry.place(stray), f'"{face.name}" cannot be summoned, so it takes no "{stray}".')
    stated = one_of(entry, "summoned", "way to be summoned", STATED_SUMMONS)
    how = SUMMONS[stated] if stated else ("special",) if is_special else ()
    if "normal" in how and is_special:
        raise InputError(entry.place("summoned"), f'"{face.name}" cannot be normal summoned.')
    card.proper = card.proper and flag(entry, "proper", default=True)
    if card.on_field and stated == "flip":
        duel.log.add(Event("arrived", seen(card), player, facts={"how": ("set",)}), earlier=True)
    elif card.on_field and (is_new or how):
        duel.log.add(Event("arrived", seen(card), player, facts={"how": how}), earlier=not is_new)
    if stated or (is_new and card.on_field and card.position != SET):
        then = seen(card) if card.on_field else Seen(card, -1)
        duel.log.add(Event("summoned", then, player, player, facts={"how": how}), earlier=not is_new)
    if is_new and how:
        duel.record("summons", None, player, how=how)
    if is_new and "normal" in how:
        duel.record("uses-normal-summon", None, player, how="own")
    if is_new and stated == "flip":
        duel.record("changes-position", card, cause="rule", was="set", to=card.position)
    if flag(entry, "attacked"):
        duel.log.add(Event("attack-declared", seen(card) if card.on_field else Seen(card, -1), player, player))


def _log(names: Names, item: Any, place: Place, player: Player, card: Card | None) -> None:
    """*item* is `MOMENT`, or `{MOMENT: true, an amount or the other card, ...}`."""
    duel, game = names.duel, names.duel.game
    known = moments(game)
    if isinstance(item, dict):
        data = mapping(item, "a moment", place)
    else:
        data = Map(*place)
        data[word_of(item, "moment", known, place)] = True
    data.allow([*known, *DETAILS], "moment")
    if len(given := [key for key in data if key in known]) != 1:
        raise unknown("moment", "", known, place) if not given else InputError(place, "give each moment its own entry.")
    event = Event(given[0], seen(card) if card else None, player, player, facts=_facts(game, data))
    if by := one_of(data, "by", "player", ("A", "B")):
        event.by = duel.players["AB".index(by)]
    value = numeric(data[event.moment])
    if type(value) is int:
        event.amount = value
    elif value is not None and value is not True:
        named = names.resolve(value, data.place(event.moment))
        event.other = next((seen(each) for each in duel.cards if named.fits(each) and each is not card), None)
        if card is None:
            event.card, event.other = event.other, None
    duel.log.add(event, earlier=not flag(data, "this_turn"))
    if flag(data, "last_turn"):
        event.turn = duel.log.turn - 1


def _facts(game: Game, data: Map) -> dict[str, tuple[str, ...]]:
    places = [*game.book.zones, FIELD, *(each for zone in game.book.zones.values() for each in zone.positions)]
    declared = game.scope(data.place()).declared
    words = {"how": [*SUMMONS, *declared("how")], "cause": declared("cause"), "from": places, "to": places}
    facts = {}
    for key, known in words.items():
        given = [word_of(item, f'word for "{key}":', known, place) for item, place in entries(data, key)]
        wider = (SUMMONS.get(each, ()) if key == "how" else [FIELD] * (each in game.field_zones) for each in given)
        if given:
            facts[key] = tuple(dict.fromkeys((*given, *(each for more in wider for each in more))))
    return facts
