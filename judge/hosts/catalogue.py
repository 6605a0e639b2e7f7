"""What a board of a ruleset can hold, as plain data for the editor: its zones, phases and readings, and its cards."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from judge.engine.state.game import Game
from judge.publish.markup import Slugs
from judge.rulebook.errors import nearest
from judge.rulebook.yamlfile import listed
from judge.wording.phrases import stat_name

_MOST_NEAR = 3


def catalogue(game: Game) -> dict[str, Any]:
    book, ruleset = game.book, game.ruleset
    zones = [
        {"id": name, "title": _title(name), "role": zone.role, "positions": zone.positions, "holds": zone.holds}
        for name, zone in book.zones.items()
    ]
    readings = [
        {"id": name, "question": reading.question or name, "answers": list(reading.answers), "value": reading.value}
        for name, reading in book.readings.items()
    ]
    return {
        "name": game.name,
        "title": ruleset.title,
        "folder": Slugs().of(game.name),
        "family": ruleset.lineage[0],
        "has_passcodes": ruleset.cards.have_passcodes(),
        "phases": [(name, phase.title) for name, phase in book.phases.items()],
        "zones": zones,
        "resources": [(name, _title(name)) for name in book.resources],
        "stats": [(name, _title(stat_name(name))) for name in book.stats],
        "readings": readings,
        "cards": [_known(game, name) for name in (*ruleset.cards, *ruleset.stand_ins.examples())],
        "familiar": list(ruleset.cards.familiar),
    }


def cards_for(game: Game, typed: str) -> list[dict[str, Any]]:
    """What may be meant by a name that is not in the catalogue. One that is something else than was typed has a `note`.

    A real card is never made into a fighter of the user's own: it is offered as the stand-in of its kind.
    """
    ruleset, typed = game.ruleset, " ".join(typed.split())[:200]
    if name := ruleset.card_named(typed) or ruleset.stand_in_named(typed):
        return [_known(game, name)]
    real = [typed] if ruleset.printed(typed) else ruleset.pool.containing(typed) or ruleset.pool.near(typed)
    found = [each for name in real[:_MOST_NEAR] if (each := _printed(game, name))]
    if ruleset.printed(typed):
        return found
    if near := nearest(typed, ruleset.cards):
        found.insert(0, _known(game, near) | {"note": f'The nearest name to "{typed}".'})
    for kind, type_ in game.book.types.items() if typed else ():
        if type_.zone == game.fighters:
            entry = {"card": typed, **dict.fromkeys(list(game.book.stats)[:1], 0)}
            note = f"No such card is known. This is a {kind} of your own, with no effect: tap it to give it stats."
            found.append(_card(game, typed, {"kind": kind}) | {"entry": entry, "note": note})
        elif type_.zone and (stand_in := ruleset.stand_ins.nearest({"kind": kind})):
            found.append(_known(game, stand_in) | {"note": f'A stand-in, if "{typed}" is a {kind} that is not known.'})
    return list({each["name"]: each for each in found}.values())


def _printed(game: Game, typed: str) -> dict[str, Any] | None:
    ruleset = game.ruleset
    if name := ruleset.card_named(typed):
        return _known(game, name)
    printed = ruleset.printed(typed)
    if printed is None or printed.is_effectless:
        return printed and _card(game, printed.name, printed.facts)
    stand_in = ruleset.stand_ins.nearest(printed.facts)
    if stand_in is None:
        return None
    note = f'{printed.name} is not modelled, so "{stand_in}" stands in for it. Only the general rules then hold.'
    return _known(game, stand_in) | {"name": printed.name, "entry": stand_in, "note": note}


def _title(key: str) -> str:
    return key[:1].upper() + key[1:].replace("_", " ")


def _known(game: Game, name: str) -> dict[str, Any]:
    """The definition is only read: compiling every card takes too long."""
    cards = game.ruleset.cards
    return _card(game, name, cards.facts(name)) | {"nicknames": cards.nicknames(name)}


def _card(game: Game, name: str, data: Mapping[str, Any]) -> dict[str, Any]:
    """`zone` is its place on the field, and `waits` where it is before it is played: the hand, a deck, or nowhere."""
    book, kind = game.book, data.get("kind")
    types = [book.types[each] for each in (kind, *listed(data.get("subtype"))) if each in book.types]
    home = next((each.deck for each in reversed(types) if each.deck), None)
    hand = book.zones.get(game.hand)
    is_held = hand and (not hand.holds or kind in hand.holds) and game.role.get(home or "") != "reserve"
    return {
        "name": name,
        "kind": kind,
        "zone": types[0].zone if kind in book.types else None,
        "waits": None if any(each.vanishes for each in types) else game.hand if is_held else home,
        "forms": [key for key, form in data.items() if isinstance(form, dict) and form.keys() & set(book.stats)],
    }
