"""What a play or an expectation means by a name: an `id`, a full name, a nickname, or a part that fits just one name."""

from __future__ import annotations

from functools import cached_property
from typing import Any, NamedTuple

from judge.engine.board import Card
from judge.engine.definitions import BLANK
from judge.engine.duel import Duel
from judge.engine.instructions import every
from judge.rulebook.errors import InputError, Place, unknown
from judge.rulebook.names import fold


class Named(NamedTuple):
    """Every copy of the card `name`, or only the one with `label`."""

    name: str
    label: str | None = None

    def fits(self, card: Any) -> bool:
        return type(card) is Card and card.name == self.name and (self.label is None or card.label == self.label)


class Names:
    def __init__(self, duel: Duel) -> None:
        self.duel = duel
        self.faces = {card.name: card.face for card in duel.cards}
        self.labels = {card.label: card.name for card in duel.cards if card.label}

    @cached_property
    def known(self) -> list[str]:
        """The names on the board, and those of the tokens that its cards can make."""
        steps = (step for face in self.faces.values() for effect in face.effects for step in every(effect.steps))
        tokens = [str(step.data[step.word]) for step in steps if step.data.get("tokens")]
        return list(dict.fromkeys([*self.faces, *tokens, BLANK]))

    def resolve(self, typed: Any, place: Place) -> Named:
        if typed is None or isinstance(typed, list | dict | bool):
            raise InputError(place, "the name of one card is needed here.")
        typed = str(typed)
        if typed in self.labels:
            return Named(self.labels[typed], typed)
        if typed in self.faces:
            return Named(typed)
        ruleset = self.duel.game.ruleset
        folded, real = fold(typed), ruleset.card_named(typed)
        if printed := None if real else ruleset.database.named(typed):
            real = printed.name
        for label, name in self.labels.items():
            if fold(label) == folded:
                return Named(name, label)
        named = [name for name in self.known if name != BLANK]
        attempts = (
            [name for name in self.known if fold(name) == folded],
            [name for name in named if typed in name],
            [name for name in self.known if name == real],
            [name for name in named if folded in fold(name)],
            [name for name in named if name == ruleset.stand_in_named(typed)],
            [BLANK] if folded in fold(BLANK).split()[:1] else [],
        )
        fitting = next(filter(None, attempts), [])
        if len(fitting) > 1:
            raise InputError(place, f'"{typed}" fits several cards: {"; ".join(fitting)}. Give more of the name.')
        if fitting:
            return Named(fitting[0])
        if real:
            raise InputError(place, f'"{real}" is not on this board.')
        raise unknown("card on this board is called", typed, [*named, *self.labels], place)
