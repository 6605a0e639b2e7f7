"""The columns that a scenario states, and those that its ruling had to assume."""

from __future__ import annotations

from collections.abc import Sequence

from judge.engine.flow import columns
from judge.engine.state.acts import Ground, Refusal
from judge.engine.state.board import Card
from judge.engine.state.columns import COLUMNS, Columns, Slot
from judge.engine.state.duel import Duel
from judge.rulebook.errors import InputError, Place
from judge.rulebook.yamlfile import Map, entries, numeric


def read_columns(duel: Duel, data: Map) -> list[tuple[int, Place]]:
    most, found = columns.width(duel), [(numeric(item), place) for item, place in entries(data, "column")]
    for value, place in found:
        if type(value) is not int or not 1 <= value <= most:
            cause = f'"column" is a number from 1 to {most}, counted from A\'s left.'
            raise InputError(place, cause if most else f"{duel.game.name} has no columns.")
    return found


def set_up_columns(duel: Duel, stated: Sequence[tuple[Card, Map]]) -> None:
    """A board keeps its columns if it states any, or has a card that asks about them."""
    if not (stated or COLUMNS in duel.log.recalled):
        return
    duel.columns = Columns()
    for card, entry in stated:
        given = read_columns(duel, entry)
        if card.face.type.takes_no_slot or len(given) != 1:
            count = "no" if card.face.type.takes_no_slot else "just one"
            raise InputError(entry.place("column"), f'"{card.name}" is in {count} column.')
        columns.occupy(duel, Slot(card, card.controller, card.zone, given[0][0], stated=True), given[0][1])
    columns.kept(duel)


def assumed_columns(duel: Duel) -> list[Refusal]:
    """Where a card was placed is a part of its past that the scenario does not give."""
    assumed = duel.columns.assumed if duel.columns else {}
    return [
        Refusal("needs-history", Ground.CONDITION, {"card": card.mention, "is_block": is_block, "columns": numbers})
        for (card, is_block), read in assumed.items()
        if (numbers := sorted(read) if is_block else read[:1])
    ]
