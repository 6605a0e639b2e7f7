"""What happens in a duel: plays and chain links, events, refusals, and the steps that record them."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import TYPE_CHECKING, Any, NamedTuple

from judge.engine.board import Card, Player, Seen, seen
from judge.engine.definitions import Effect, Flow, Node

if TYPE_CHECKING:
    from judge.engine.duel import Duel


class Step(NamedTuple):
    """One thing that happened, or that a player would expect and did not. `cites` is as `Ruleset.cite` takes it.

    `point` is the timing point of the game; `within` that of the effect or summon under way there, if there is one.
    `actor` is the act whose effect or cost is being carried out, if any is.
    """

    kind: str
    point: str | None
    within: str | None
    facts: dict[str, Any]
    cites: tuple[str, ...]
    actor: Act | None = None


class Omission(NamedTuple):
    """A part of a resolving effect that was not done, just before the step with the index `before`."""

    before: int
    actor: Act
    why: Refusal


class Ground(IntEnum):
    """The grounds for a refusal, in the order in which they are checked."""

    PLACE = 0
    TRIGGER = 1
    WINDOW = 2
    TIMING = 3
    CONDITION = 4
    COST = 5
    TARGET = 6
    EFFECT = 7


@dataclass(slots=True)
class Refusal:
    """Why a play cannot be made. Rules name the `kind` in `explains`."""

    kind: str
    ground: Ground
    facts: dict[str, Any] = field(default_factory=dict)
    cites: tuple[str, ...] = ()


@dataclass(slots=True, eq=False)
class Event:
    """A moment has come for one card or player. `facts` is what `when` may ask of it, as last known."""

    moment: str
    card: Seen | None = None
    player: Player | None = None
    by: Player | None = None
    amount: int = 0
    other: Seen | None = None
    facts: Mapping[str, Sequence[str] | frozenset[str]] = field(default_factory=dict)
    host: Seen | None = None
    attached: Sequence[Card] = ()
    act: Act | None = None
    point: str | None = None


class Act:
    """A play on offer, then its plan, then its chain link: who uses which effect of which card, and with what.

    `bound` holds the cards and values that have been picked or named with `as`. `ticket` belongs to whoever answers the
    decisions, and comes back with each choice that this act raises.
    """

    verb = "activate"
    mode: str | None = None
    events: Sequence[Event] = ()
    answered: Act | None = None
    ticket: Any = None
    number = 0
    origin = ""
    activation_negated = False
    effect_negated = False
    resumes: Node | None = None
    resolved = False
    occasion: object = None
    paying = False
    pledging = False
    pausing = False
    leaving: frozenset[Card] = frozenset()
    picked: tuple[tuple[str, tuple[Any, ...]], ...] = ()
    affected: Sequence[Card] = ()

    def __init__(self, duel: Duel, player: Player, card: Card | None, effect: Effect | None = None) -> None:
        self.duel: Duel = duel
        self.player: Player = player
        self.card, self.effect = card, effect
        self.version = card.version if card else 0
        self.bound: dict[str, Any] = {}

    def copy(self) -> Act:
        twin = Act.__new__(Act)
        twin.__dict__.update(self.__dict__)
        twin.bound = dict(self.bound)
        return twin

    @property
    def source(self) -> Card:
        assert self.card is not None, f"{self.verb} has no card"
        return self.card

    @property
    def here(self) -> Card | None:
        """The card, if it is still where it was when the act began."""
        return self.card if self.card and self.card.version == self.version else None

    @property
    def cause(self) -> str:
        return "cost" if self.paying else "effect"

    def bind(self, name: str, cards: Sequence[Card]) -> None:
        self.bound[name] = [seen(card) for card in cards]

    def cards(self, name: str) -> list[Card]:
        """The cards bound to *name*, wherever they are now."""
        return [each.card for each in self.bound.get(name, ())]


@dataclass(slots=True, eq=False)
class Trigger:
    """Effects whose moment has come, waiting for a chain. Of several `effects`, the controller picks one."""

    card: Card
    version: int
    effects: list[Effect]
    events: list[Event]
    beat: int
    about_self: bool


@dataclass(slots=True, eq=False)
class Attack:
    """The attack under way. `roster` is what the defender controlled when its target was picked."""

    plan: Act
    attacker: Seen
    target: Seen | None
    roster: frozenset[Seen] = frozenset()
    declared: bool = False
    stopped: bool = False
    disturbed: bool = False
    joined: bool = False
    target_was: str | None = None
    calculated: bool = False
    damage: dict[Player, int] = field(default_factory=dict)
    losers: list[Seen] = field(default_factory=list)
    strength: dict[Card, int] = field(default_factory=dict)
    fallen: list[Card] = field(default_factory=list)

    @property
    def battlers(self) -> list[Seen]:
        return [self.attacker, self.target] if self.target else [self.attacker]

    def facing(self, card: Card | None) -> Seen | None:
        """What *card* is battling, whether or not either is still there."""
        if card is self.attacker.card:
            return self.target
        return self.attacker if self.target and card is self.target.card else None


@dataclass(slots=True, eq=False)
class Summon:
    """The summon under way. `how` holds `normal`, `flip` or `special`, and whatever more a card may ask about."""

    act: Act
    cards: list[Card]
    how: frozenset[str]
    positions: list[str]
    by_effect: bool = False
    failed: bool = False
    in_place: bool = False
    pay: Callable[[Summon], Flow[None]] | None = None
    on_arrival: Callable[[Card], None] | None = None


class DuelOver(Exception):  # noqa: N818
    """Somebody has won, or it is a draw."""


class Endless(Exception):  # noqa: N818
    """The ruling has passed its bound on steps."""
