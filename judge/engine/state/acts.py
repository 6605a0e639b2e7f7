"""What happens in a duel: plays and chain links, events, refusals, and the steps that record them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from judge.engine.state.board import Card, Player, Seen, seen
from judge.engine.state.definitions import Effect, Flow, Node
from judge.engine.state.log import Event

if TYPE_CHECKING:
    from judge.engine.state.duel import Duel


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


class Act:
    """A play on offer, then its plan, then its chain link: who uses which effect of which card, and with what.

    `bound` holds the cards and values that have been picked or named with `as`. `ticket` belongs to whoever answers the
    decisions, and comes back with each choice that this act raises.
    """

    UNKEYED = (
        "duel",
        "ticket",
        "version",
        "picked",
        "affected",
        "resumes",
        "occasion",
        "leaving",
        "replacements",
        "onto",
        "unmet",
    )

    verb = "activate"
    mode: str | None = None
    onto: Player | None = None  # whose field the summon that is being judged is to
    events: Sequence[Event] = ()
    raised: Sequence[Event] = ()  # the moments of its activation that can be answered
    answered: Act | None = None
    ticket: Any = None
    unmet = 0  # which part of a condition of several was the last to fail
    number = 0
    origin = ""
    activation_negated = False
    effect_negated = False
    negator: Card | None = None
    resumes: Node | None = None
    resolved = False
    occasion: object = None
    paying = False
    pledging = False
    breaks_timing = False
    leaving: frozenset[Card] = frozenset()
    picked: tuple[tuple[str, tuple[Any, ...]], ...] = ()
    affected: Sequence[Card] = ()
    uncovered: frozenset[Card] = frozenset()  # met at the top of a deck, so that taking them is no search
    replacing: frozenset[Card] | None = None  # if it is a replacement, the cards that were to be destroyed
    replacements: tuple[object, ...] = ()  # the modifier that it carries out, and those that led to that
    witnesses: frozenset[tuple[Card, int]] = frozenset()  # what was face-up as it was activated, if any card cares
    principal: Act | None = None  # the act that it is a part of, if that has another player carry this part out

    def __init__(self, duel: Duel, player: Player, card: Card | None, effect: Effect | None = None) -> None:
        self.duel: Duel = duel
        self.player: Player = player
        self.card, self.effect = card, effect
        self.version = card.version if card else 0
        self.bound: dict[str, Any] = {}

    def relative(self, _: Duel) -> object:
        return self.here is None

    def copy(self) -> Act:
        twin = Act.__new__(Act)
        twin.__dict__ = self.__dict__.copy()
        twin.bound = self.bound.copy()
        return twin

    def done_by(self, player: Player) -> Act:
        """A part of this act that *player* carries out. It is still an effect of the `whole` act's player."""
        part = self.copy()
        part.player, part.principal = player, self.whole
        return part

    @property
    def whole(self) -> Act:
        return self.principal or self

    @property
    def source(self) -> Card:
        assert self.card is not None, f"{self.verb} has no card"
        return self.card

    @property
    def effect_number(self) -> int | None:
        """What a play calls its effect. Those that the card has been given are counted after the printed ones."""
        card, effect = self.card, self.effect
        if card and effect and card.face is not card.own_face:
            numbered = [each for each in dict.fromkeys((*card.own_face.effects, *card.face.effects)) if each.number]
            if effect in numbered:
                return numbered.index(effect) + 1
        return effect.number if effect else None

    @property
    def here(self) -> Card | None:
        """The card, if it is still where it was when the act began."""
        return self.card if self.card and self.card.version == self.version else None

    @property
    def cause(self) -> str:
        return "cost" if self.paying else "substitute" if self.replacing else "effect"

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
    timing_group: int
    about_self: bool
    promise: Act | None = None  # the resolved effect that left it for later
    is_opponents: bool = False  # it is for the player who does not control the card
    is_undrawn: bool = False  # its card was in the deck, and must be in the hand by the time of its chain

    UNKEYED: ClassVar = ("version", "timing_group")

    @property
    def player(self) -> Player:
        if self.promise:
            return self.promise.player
        return self.card.controller.other if self.is_opponents else self.card.controller

    def relative(self, duel: Duel) -> object:
        return self.version == self.card.version, self.timing_group == duel.timing_group


@dataclass(slots=True, eq=False)
class Attack:
    """The attack under way. `defenders` is what the defender controlled when its target was picked."""

    plan: Act
    attacker: Seen
    target: Seen | None
    defenders: frozenset[Seen] = frozenset()
    declared: bool = False
    stopped: bool = False
    defenders_changed: bool = False
    is_redirected: bool = False
    is_taken_over: bool = False  # an effect has given it another attacker, which needs no attack left
    is_hastened: bool = False  # no further chain is started before the battle
    is_worked_out: bool = False  # its result stands even if the attacker now leaves
    in_damage_step: bool = False
    target_was: str | None = None
    calculated: bool = False
    damage: dict[Player, int] = field(default_factory=dict)
    losers: list[Seen] = field(default_factory=list)
    strength: dict[Card, int] = field(default_factory=dict)
    destroyed: list[Card] = field(default_factory=list)
    sides: dict[Card, Player] = field(default_factory=dict)  # who controlled each loser as it was destroyed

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
    onto: Player | None = None  # whose field the cards go to, if not the summoner's
    materials: Sequence[Card] = ()  # what an effect has used for it


class DuelOver(Exception):  # noqa: N818
    """Somebody has won, or it is a draw."""


class Endless(Exception):  # noqa: N818
    """The ruling has passed its bound on steps, or keeps coming back to the position that it had at step `since`."""

    def __init__(self, since: int | None = None) -> None:
        self.since = since
