"""The columns of the field. A duel keeps them only if one of its cards asks about them."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple

from judge.engine.state.board import Card, Player
from judge.rulebook.errors import Place

COLUMNS = "columns"
"""What a word `recalls` if it asks about columns."""


@dataclass(slots=True, eq=False)
class Slot:
    """The place of `card`, or with `is_block` one that it has put out of use. Columns count from A's left.

    One that is not `stated` was the first that was free, and gives way to one that is.
    """

    card: Card
    side: Player
    zone: str
    column: int
    stated: bool
    is_block: bool = False


class Stated(NamedTuple):
    """A column that the play with that `ticket` gives for the next card which it places."""

    ticket: object
    column: int
    place: Place


@dataclass(slots=True, eq=False)
class Columns:
    """`latest` is the ticket of the last play. `assumed` has each slot that was read though it was not stated."""

    slots: list[Slot] = field(default_factory=list)
    waiting: list[Stated] = field(default_factory=list)
    latest: object = None
    assumed: dict[tuple[Card, bool], list[int]] = field(default_factory=dict)
    UNKEYED: ClassVar = ("waiting", "latest", "assumed")

    def of(self, card: Card) -> Slot | None:
        return next((each for each in self.slots if each.card is card and not each.is_block), None)

    def read(self, slot: Slot) -> int:
        if not slot.stated and slot.column not in (seen := self.assumed.setdefault((slot.card, slot.is_block), [])):
            seen.append(slot.column)
        return slot.column

    def release(self, card: Card) -> None:
        self.slots = [each for each in self.slots if each.card is not card or each.is_block]
