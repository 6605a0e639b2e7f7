"""The whole state of one duel, and its record."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NoReturn

from judge.engine.acts import Act, Attack, Endless, Event, Omission, Refusal, Step, Summon, Trigger
from judge.engine.board import Card, Player
from judge.engine.definitions import Duration, Effect, Face, Grant, Node
from judge.rulebook.errors import InputError

if TYPE_CHECKING:
    from judge.engine.game import Game

MAX_STEPS = 20_000
"""The bound on steps and timing points in one ruling."""


@dataclass(slots=True, eq=False)
class Modifier:
    """A grant in force. A continuous one has its `effect`; a lingering one a fixed `value`, and maybe one `card`.

    It holds for that card while `mark` is the card's stint or, if `sticks`, its version. If it `follows`, it goes
    with the card to the graveyard, and if it `roams`, anywhere; if `fragile`, it ends when the card is negated.
    """

    grant: Grant
    act: Act
    effect: Effect | None = None
    value: Any = None
    stamp: int = 0
    card: Card | None = None
    mark: int = 0
    sticks: bool = False
    follows: bool = False
    until: Duration | None = None
    left: int = 0
    pledged: bool = False
    fragile: bool = False
    roams: bool = False
    since: int | None = None  # when its condition last became true

    @property
    def holds(self) -> bool:
        card = self.card
        return card is None or self.roams or self.mark == (card.version if self.sticks else card.stint)


@dataclass(slots=True, eq=False)
class Promise:
    """Something that a resolved effect will do later, without a chain, after `wait` more occasions."""

    act: Act
    effect: Effect
    repeats: bool
    wait: int
    until: Duration | None
    left: int
    visit: int = -1


class Duel:
    """`beat` counts the breaks in timing: events of the present beat are "the last thing that happened".

    `used` holds the limits that have been reached, `memory` what a game's own checks need to remember, and `stirred`
    whether any play has been made in this phase.
    """

    def __init__(self, game: Game, readings: Mapping[str, str] | None = None) -> None:
        self.game = game
        self.readings = readings or {}
        self.consulted: set[str] = set()
        self.players = a, b = Player("A", game.book.zones), Player("B", game.book.zones)
        a.other, b.other = b, a
        self.turn: Player = a
        self.turn_number: int = 3
        self.phase = ""
        self.heading: str | None = None
        self.watch: str | None = None
        self.winner: str | None = None
        self.cards: list[Card] = []
        self.copies: dict[str, list[Card]] = {}  # by name, but for blanks

        self.node: Node | None = None
        self.within: Node | None = None
        self.visit = 0
        self.chain: list[Act] = []
        self.link: Act | None = None
        self.actor: Act | None = None  # the act whose instructions are being carried out
        self.asker: Act | None = None  # the act that a `cannot` is being asked about
        self.attack: Attack | None = None
        self.summon: Summon | None = None
        self.subject: Card | None = None

        self.beat = self.clock = self.ticks = 0
        self.recent: list[Event] = []
        self.triggers: list[Trigger] = []
        self.due: list[Act] = []
        self.holding: set[str] = set()
        self.held: list[Trigger] = []
        self.promises: list[Promise] = []
        self.used: dict[Hashable, str] = {}
        self.memory: dict[Hashable, Hashable] = {}
        self.dirty = True
        self.stirred: bool = False

        self.listeners: dict[str, list[tuple[Card, Effect]]] = {}
        self.modifiers: dict[str, list[Modifier]] = {}
        self.conditional: list[Modifier] = []
        self.watchers: list[tuple[Card, Effect]] = []
        self.interrupters: list[tuple[Card, Effect]] = []

        self.steps: list[Step] = []
        self.omissions: list[Omission] = []
        self.chains: list[list[str]] = []
        self.trail: list[tuple[Node, int, bool]] = []
        self.crossed: list[tuple[str, str, tuple[str, ...]]] = []
        self.exercised: set[Effect] = set()
        self.lapsed: dict[tuple[Card, Effect], Refusal] = {}
        self.observer: Callable[[Duel], None] | None = None

    def option(self, name: str) -> Any:
        """The value of a setting or reading. Readings that are consulted are those that a ruling might depend on."""
        self.consulted.add(name)
        return self.readings.get(name) or self.game.value(name)

    def note(self, kind: str, /, *cites: str, **facts: Any) -> None:
        """Record a step. It cites the rules that explain its *kind*, and those that explain any of *cites*."""
        self.steps.append(
            Step(
                kind,
                self.node.id if self.node else None,
                self.within.id if self.within else None,
                facts,
                (kind, *cites),
                self.actor,
            )
        )
        if self.observer:
            self.observer(self)
        self.tick()

    def misplaced(self, needed: str, play: str) -> NoReturn:
        """The ruleset has put a procedure or a moment on a track where what it works on does not exist."""
        point = self.trail[-1][0].id
        cause = f'the point "{point}" needs {needed} under way. Put it on the track that "{play}" calls.'
        raise InputError(self.game.ruleset.place("timing", point), cause)

    def tick(self) -> None:
        self.ticks += 1
        if self.ticks > MAX_STEPS:
            raise Endless

    def stamp(self) -> int:
        self.clock += 1
        return self.clock

    def pause(self) -> None:
        """Break the timing: whatever has happened so far is no longer the last thing that happened."""
        self.beat += 1
        self.recent = []

    def add(self, face: Face, owner: Player, controller: Player, zone: str) -> Card:
        """A new card at the end of *zone*, with its effects indexed by what they wait for."""
        card = Card(len(self.cards), face, owner, controller, zone)
        self.cards.append(card)
        if face.kind:
            self.copies.setdefault(card.name, []).append(card)
        if zone:
            controller.zones[zone].append(card)
        for effect in face.effects:
            for moment in {when.moment for when in effect.when}:
                self.listeners.setdefault(moment, []).append((card, effect))
            for grant in effect.grants:
                modifier = Modifier(grant, Act(self, controller, card, effect), effect)
                self.modifiers.setdefault(grant.key, []).append(modifier)
                if effect.condition and grant.key.startswith(("gain ", "fix ")):
                    self.conditional.append(modifier)
            if effect.kind == "automatic" and not effect.when:
                self.watchers.append((card, effect))
            elif effect.answers and effect.mandatory:
                self.interrupters.append((card, effect))
        return card

    def add_blanks(self, player: Player, zone: str, count: int) -> None:
        face, first = self.game.blank, len(self.cards)
        cards = [Card(uid, face, player, player, zone) for uid in range(first, first + count)]
        self.cards += cards
        player.zones[zone] += cards

    @property
    def in_turn_order(self) -> tuple[Player, Player]:
        return self.turn, self.turn.other

    def field(self) -> list[Card]:
        """The cards on the field, the turn player's first."""
        cards: list[Card] = []
        for zones in (self.turn.zones, self.turn.other.zones):
            for zone in self.game.field_zones:
                cards += zones[zone]
        return cards

    def fighters(self, player: Player) -> list[Card]:
        return player.zones[self.game.fighters]

    def room(self, player: Player, zone: str, leaving: frozenset[Card] = frozenset()) -> int:
        """The free slots of a zone, once *leaving* have left."""
        size = self.game.book.zones[zone].size
        if size is None:
            return MAX_STEPS
        held = sum(card not in leaving and not card.face.type.takes_no_slot for card in player.zones[zone])
        return int(self.option(size) if isinstance(size, str) else size) - held

    def key(self) -> Hashable:
        """Equal for two duels that are at the same decision and will go on alike. Searches merge lines by it."""

        def act(each: Act) -> Hashable:
            bound = {name: repr(_plain(value)) for name, value in each.bound.items()}
            flags = each.activation_negated, each.effect_negated, each.here is None, each.player.label
            return each.card and each.card.uid, each.effect and each.effect.index, flags, tuple(sorted(bound.items()))

        def event(each: Event) -> Hashable:
            return each.moment, each.card and each.card.card.uid, each.amount

        def trigger(each: Trigger) -> Hashable:
            fresh = each.beat == self.beat, each.version == each.card.version
            return each.card.uid, each.effects[0].index, fresh, tuple(map(event, each.events))

        sides = tuple(
            (
                *(
                    player.life,
                    tuple(player.resources.values()),
                    tuple(sorted(player.done)),
                    tuple(sorted((how, *sorted(had)) for how, had in player.given_up)),
                    tuple(player.known.items()),
                ),
                tuple(
                    tuple(card.name for card in cards)
                    if zone in self.game.decks
                    else frozenset((card.uid, card.state()) for card in cards)
                    for zone, cards in player.zones.items()
                ),
            )
            for player in self.players
        )
        lingering = sorted(
            (each for all_ in self.modifiers.values() for each in all_ if each.effect is None and each.holds),
            key=lambda each: each.stamp,
        )
        attack = self.attack and (
            *(_plain(self.attack.battlers), self.attack.stopped, self.attack.disturbed, self.attack.calculated),
            *(self.attack.target_was, _plain(self.attack.losers), sorted(self.attack.damage.values())),
        )
        return (
            *(sides, self.turn.label, self.turn_number, self.node and self.node.id, self.heading, self.winner),
            tuple(
                (each.grant.key, repr(_plain(each.value)), each.card and each.card.uid, each.left, act(each.act))
                for each in lingering
            ),
            tuple((act(each.act), each.wait, each.left) for each in self.promises),
            *(
                tuple(map(act, self.chain)),
                self.link and self.link.number,
                repr(attack),
                frozenset(self.used),
                frozenset(self.memory.items()),
                self.stirred,
            ),
            *(
                tuple(map(trigger, (*self.triggers, *self.held))),
                tuple(map(event, self.recent)),
                tuple(map(act, self.due)),
            ),
        )


def _plain(value: Any) -> Any:
    if isinstance(value, list):
        return [(each.card.uid, each.here is None) if hasattr(each, "here") else each for each in value]
    return value.label if isinstance(value, Player) else value
