"""The one log of events. Cards and rules ask it about the past, so no card carries a flag for its history."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from judge.engine.state.board import Card, Player, Seen

if TYPE_CHECKING:
    from judge.engine.state.acts import Act

EARLIER = -9
"""The turn of whatever a starting board has behind it, unless it says that it was this one."""

RULES_RECALL = frozenset({
    *("arrived", "summoned", "is-set", "uses-normal-summon", "changes-position", "plays"),
    *("attack-declared", "attack-negated", "attack-undone", "battled", "enters-battle-phase", "ends-battle-phase"),
})  # fmt: skip
"""The moments that the engine itself logs and asks about, whether or not a timing point announces them."""


@dataclass(slots=True, eq=False)
class Event:
    """A moment has come for one card or player. `facts` is what a card may ask of it, as last known.

    `other` is the other card in it, and `cards` those that went into it, such as a summon's materials.
    The log dates it: by `turn`, by `phase` and `battle` (which count up), and by its card's `face_up_epoch`.
    """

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
    cards: Sequence[Card] = ()
    turn: int = EARLIER
    phase: int = 0
    battle: int = 0
    face_up_epoch: int = 0
    numbers: Mapping[str, int] | None = None  # the stats and counters that a card had as it left the field

    def has(self, fact: str, value: str) -> bool:
        return value in self.facts.get(fact, ())


class Log:
    """`turn`, `phase` and `battle` are the present ones; `battle` is 0 outside an attack.

    `recalled` holds the moments that some card or rule of this duel may ask about.
    """

    def __init__(self, turn: int) -> None:
        self.turn, self.phase, self.battle = turn, 1, 0
        self.recalled: set[str] = set(RULES_RECALL)
        self.events: dict[str, list[Event]] = {}

    def add(self, event: Event, *, earlier: bool = False) -> Event:
        if not earlier:
            event.turn, event.phase, event.battle = self.turn, self.phase, self.battle
        event.face_up_epoch = event.card.card.face_up_epoch if event.card else 0
        self.events.setdefault(event.moment, []).append(event)
        return event

    def is_within(self, event: Event, period: str) -> bool:
        """*period* is one of the language's `PERIODS`. `stay` and `face-up` are those of the event's own card."""
        match period:
            case "turn":
                return event.turn == self.turn
            case "last-turn":
                return event.turn == self.turn - 1
            case "earlier-turn":
                return event.turn < self.turn
            case "phase":
                return event.phase == self.phase
            case "battle":
                return event.battle == self.battle != 0
            case "stay":
                return event.card is not None and event.card.here is not None
            case "face-up":
                return event.card is not None and event.card.card.face_up_epoch == event.face_up_epoch
        return True

    def of_card(self, card: Card, moment: str, period: str = "stay") -> Iterator[Event]:
        """What has happened to *card* since it came to its zone, and within *period*."""
        for event in self.events.get(moment, ()):
            if event.card == (card, card.version) and self.is_within(event, period):
                yield event

    def of_player(self, player: Player, moment: str, period: str = "turn") -> Iterator[Event]:
        return (each for each in self.events.get(moment, ()) if each.player is player and self.is_within(each, period))

    def count(self, card: Card, moment: str, period: str = "turn") -> int:
        return sum(1 for _ in self.of_card(card, moment, period)) if moment in self.events else 0

    def arrival(self, card: Card) -> Event | None:
        """How *card* came to the field: by which kind of summon or set, from where, and with what."""
        return next(self.of_card(card, "arrived"), None) if "arrived" in self.events else None

    def is_new(self, card: Card) -> bool:
        """It was summoned or set in this turn."""
        return self.count(card, "arrived") > 0

    def times(self, player: Player, moment: str, how: str | None = None) -> int:
        """How often *player* has done that in this turn."""
        if moment not in self.events:
            return 0
        return sum(how is None or each.has("how", how) for each in self.of_player(player, moment))
