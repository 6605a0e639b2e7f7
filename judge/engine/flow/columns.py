"""Gives each card that comes to the field its column: the one that a play states, or else the first that is free."""

from __future__ import annotations

from collections.abc import Sequence

from judge.engine.state.board import Card, Player
from judge.engine.state.columns import Columns, Slot
from judge.engine.state.duel import Duel
from judge.rulebook.errors import InputError, Place


def width(duel: Duel) -> int:
    size = duel.game.book.zones[duel.game.fighters].size
    return int(duel.option(size) if isinstance(size, str) else size or 0)


def from_the_left(duel: Duel, player: Player) -> Sequence[int]:
    """The columns as *player* sees them."""
    columns = range(1, width(duel) + 1)
    return columns if player is duel.players[0] else columns[::-1]


def kept(duel: Duel) -> Columns:
    """The duel's columns, in which every card on the field that takes a slot has one."""
    if duel.columns is None:
        duel.columns = Columns()
    for card in duel.field():
        if not (card.face.type.takes_no_slot or duel.columns.of(card)):
            occupy(duel, Slot(card, card.controller, card.zone, 0, stated=False))
    return duel.columns


def row(duel: Duel, side: Player, zone: str) -> list[Slot]:
    """The slots of a zone that are taken or blocked."""
    slots = duel.columns.slots if duel.columns else []
    return [each for each in slots if each.side is side and each.zone == zone and _is_held(duel, each)]


def _is_held(duel: Duel, slot: Slot) -> bool:
    block = duel.blocked.get(slot.card)
    return not slot.is_block or bool(block and block.face_up_epoch == slot.card.face_up_epoch and not slot.card.negated)


def occupy(duel: Duel, slot: Slot, place: Place | None = None) -> None:
    """A *slot* that is not stated takes the first free column, or if it is a block the last."""
    assert duel.columns is not None
    others = row(duel, slot.side, slot.zone)
    rival = next((each for each in others if each.column == slot.column), None) if slot.stated else None
    if rival and rival.stated:
        where = f'column {slot.column} of {slot.side.label}\'s "{slot.zone}"'
        raise InputError(place, f'{where} is {"blocked" if rival.is_block else "taken"} by "{rival.card.name}".')
    duel.columns.slots.append(slot)
    if loose := rival or (None if slot.stated else slot):
        taken = {each.column for each in others}
        free = [each for each in from_the_left(duel, slot.side) if each not in taken] or [0]
        loose.column = free[-1 if loose.is_block else 0]


def claim(duel: Duel, slot: Slot) -> None:
    """*slot* is in the next column that the play which is being carried out states, if one is left."""
    columns, act = duel.columns, duel.actor or duel.link
    assert columns is not None
    ticket = act.ticket if act and act.ticket else columns.latest
    if stated := next((each for each in columns.waiting if each.ticket is ticket), None):
        columns.waiting.remove(stated)
        slot.column, slot.stated = stated.column, True
    occupy(duel, slot, stated.place if stated else None)


def relocate(duel: Duel, card: Card) -> None:
    """*card* has changed zone or side."""
    assert duel.columns is not None
    duel.columns.release(card)
    if card.on_field and not card.face.type.takes_no_slot:
        claim(duel, Slot(card, card.controller, card.zone, 0, stated=False))


def block(duel: Duel, card: Card, zone: str, labels: Sequence[str], *, anew: bool) -> None:
    """*card* puts a slot of each of those players out of use; if *anew*, in the place of those that it once did."""
    if columns := duel.columns:
        columns.slots = [each for each in columns.slots if not (anew and each.is_block and each.card is card)]
        for label in labels:
            side = next(player for player in duel.players if player.label == label)
            claim(duel, Slot(card, side, zone, 0, stated=False, is_block=True))
