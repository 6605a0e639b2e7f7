"""The words that rule files may use. The engine has general ones; a game copies them and adds its own."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, fields
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

from judge.engine.state.acts import Act, Refusal
from judge.engine.state.definitions import Action, Amount, Condition, Effect, Face, Flow, Guard, Pick, Procedure, Test
from judge.engine.state.log import Event

if TYPE_CHECKING:
    from judge.engine.compile.source import Source
    from judge.engine.state.board import Card, Player, Seen
    from judge.engine.state.duel import Duel

_T = TypeVar("_T")
GrantWord: TypeAlias = Callable[["Source"], Iterable[tuple[str, Callable[["Act"], Any]]]]
LinkTest: TypeAlias = Callable[["Act", "Act"], bool]


class Words(dict[str, _T]):
    """A table of words. `@table.word("name", "key", ...)` defines one, with the keys that may stand beside it."""

    def __init__(self, *others: Words[_T]) -> None:
        self.options: dict[str, tuple[str, ...]] = {}
        for other in others:
            self.update(other)
            self.options.update(other.options)

    def word(self, name: str, *options: str) -> Callable[[_T], _T]:
        def define(meaning: _T) -> _T:
            self[name], self.options[name] = meaning, options
            return meaning

        return define


class Verb:
    """A kind of play. `keys` are the further keys that a scenario may give it.

    The play's own key gives the card, unless the verb has `modes` (a word) or `lists` (the role that it fills).
    Only the turn player makes it, with nothing pending, unless it is allowed `at_any_window` that has no chain.
    """

    name: str
    keys: tuple[str, ...] = ()
    modes: tuple[str, ...] = ()
    lists: str | None = None
    at_any_window = False

    def offers(self, duel: Duel, player: Player, card: Card | None) -> list[Act]:
        """The ways in which *card* might be played so, legal or not. A verb with no card is asked with None."""
        offers = [Act(duel, player, card) for _ in self.modes or (None,)]
        for offer, mode in zip(offers, self.modes or (None,), strict=True):
            offer.verb, offer.mode = self.name, mode
        return offers

    @property
    def takes_card(self) -> bool:
        return not (self.modes or self.lists)

    def refusal(self, act: Act) -> Refusal | None:
        """Why not, the window and the picks aside."""
        return None

    def picks(self, act: Act) -> Sequence[Pick]:
        return ()

    def futile(self, act: Act) -> Refusal | None:
        """Why not, once everything has been picked."""
        return None

    def perform(self, plan: Act) -> Flow[None] | None:
        raise NotImplementedError


@dataclass
class Vocabulary:
    procedures: Words[Procedure] = field(default_factory=Words)
    guards: Words[Guard] = field(default_factory=Words)
    subjects: Words[Callable[[Duel, str], Sequence[Event]]] = field(default_factory=Words)
    actions: Words[Callable[[Source], Action]] = field(default_factory=Words)
    conditions: Words[Callable[[Source], Condition]] = field(default_factory=Words)
    amounts: Words[Callable[[Source], Amount]] = field(default_factory=Words)
    filters: Words[Callable[[Source], Test]] = field(default_factory=Words)
    references: Words[Callable[[Act], Sequence[Seen]]] = field(default_factory=Words)
    link_filters: Words[Callable[[Source], LinkTest]] = field(default_factory=Words)
    grants: Words[GrantWord] = field(default_factory=Words)
    verbs: Words[Verb] = field(default_factory=Words)
    card_keys: Words[Callable[[Source, Face], Any]] = field(default_factory=Words)
    """Further keys of a card. What they return is kept in `Face.extras`; effects among it are added to the card."""
    classes: Words[Callable[[Face, Effect], bool]] = field(default_factory=Words)
    """The classes of activation that a point may admit, beyond those of the card's types."""
    checks: Words[Callable[[Duel], Flow[bool] | bool]] = field(default_factory=Words)
    """What the rules do by themselves whenever nothing is resolving. Each says whether it changed anything."""
    openings: Words[Callable[[Duel], Refusal | None]] = field(default_factory=Words)
    """Reasons why a duel may not be played at all."""
    impossibilities: Words[Callable[[Duel], str | None]] = field(default_factory=Words)
    """Reasons why a starting board cannot exist."""
    sentences: Words[str] = field(default_factory=Words)
    """Jinja sentences that the built-in wording lacks, as `steps.KIND` or `refusals.KIND`."""

    def copy(self) -> Vocabulary:
        return Vocabulary(**{each.name: Words(getattr(self, each.name)) for each in fields(self)})

    def verb(self, kind: type[Verb]) -> type[Verb]:
        self.verbs[kind.name] = kind()
        return kind


GENERAL = Vocabulary()
"""Filled as the engine's modules are imported; `engine.game` imports them all."""
