"""The words that rule files may use. The engine has general ones; a game copies them and adds its own."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, fields
from typing import TYPE_CHECKING, Any, TypeAlias

from judge.engine.state.acts import Act, Refusal
from judge.engine.state.board import Card, Player
from judge.engine.state.definitions import Effect, Face, Flow, Guard, Pick, Procedure
from judge.engine.state.duel import Duel
from judge.engine.state.log import Event
from judge.language import tree
from judge.language.words import Lexicon, Words

if TYPE_CHECKING:
    from judge.engine.state.game import Game

LinkTest: TypeAlias = Callable[[Act, Act], bool]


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
    summons = False  # it is the usual way to summon a fighter

    def offers(self, duel: Duel, player: Player, card: Card | None) -> list[Act]:
        """The ways in which *card* might be played so, legal or not. A verb with no card is asked with None."""
        offers = [Act(duel, player, card) for _ in self.modes or (None,)]
        for offer, mode in zip(offers, self.modes or (None,), strict=True):
            offer.verb, offer.mode = self.name, mode
        return offers

    @property
    def takes_card(self) -> bool:
        return not (self.modes or self.lists)

    def fighters_needed(self, game: Game, face: Face) -> int:
        """How many fighters of one's own it takes to play such a card so."""
        return 0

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
class Vocabulary(Lexicon):
    """The words of cards, and those of the timing graph and the plays."""

    guards: Words[Guard] = field(default_factory=Words)
    procedures: Words[Procedure] = field(default_factory=Words)
    subjects: Words[Callable[[Duel, str], Sequence[Event]]] = field(default_factory=Words)
    verbs: Words[Verb] = field(default_factory=Words)
    needs: Words[Callable[[tree.Term, tree.Card], list[dict[str, Any]]]] = field(default_factory=Words)
    """For an action that takes cards which its term does not name, such as materials: selectors for a set of them."""
    fillers: Words[dict[str, Any]] = field(default_factory=Words)
    """For a subtype, the further keys that a plain card of it must have to be played."""
    classes: Words[Callable[[Face, Effect], bool]] = field(default_factory=Words)
    """The classes of activation that a point may admit, beyond those of the card's types."""
    checks: Words[Callable[[Duel], Flow[bool] | bool]] = field(default_factory=Words)
    """What the rules do by themselves whenever nothing is resolving. Each says whether it changed anything."""
    states: Words[Callable[[Duel, Player], bool]] = field(default_factory=Words)
    """What a player may be, by a word that a drawn board shows while they are."""
    openings: Words[Callable[[Duel], Refusal | None]] = field(default_factory=Words)
    """Reasons why a duel may not be played at all."""
    impossibilities: Words[Callable[[Duel], str | None]] = field(default_factory=Words)
    """Reasons why a starting board cannot exist."""
    settings: Words[tuple[str, ...]] = field(default_factory=Words)
    """The settings and readings that a game's own code consults, each with the answers that it knows, if a choice."""
    sentences: Words[str] = field(default_factory=Words)
    """Jinja sentences that the built-in wording lacks, as `steps.KIND` or `refusals.KIND`."""

    def copy(self) -> Vocabulary:
        return Vocabulary(**{each.name: Words(getattr(self, each.name)) for each in fields(self)})

    def verb(self, kind: type[Verb]) -> type[Verb]:
        self.verbs[kind.name] = kind()
        return kind


GENERAL = Vocabulary()
"""Filled as the engine's modules are imported; `compile.game` imports them all."""
