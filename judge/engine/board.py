"""Cards and players as they are during a duel."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping
from types import MappingProxyType
from typing import NamedTuple

from judge.engine.definitions import Face

FACE_UP, SET, ATTACK, DEFENSE = "face-up", "set", "attack", "defense"


class Player:
    """`known` is, for each deck that has been shuffled, how many of its top cards are still certain.

    `done` lists its deeds in this turn, and `given_up` the cards that it discarded or tributed in this turn:
    how, and the properties that each then had.
    """

    other: Player

    def __init__(self, label: str, zones: Iterable[str]) -> None:
        self.label = label
        self.life = 0
        self.zones: dict[str, list[Card]] = {zone: [] for zone in zones}
        self.resources: dict[str, int] = {}
        self.known: dict[str, int] = {}
        self.done: list[str] = []
        self.given_up: list[tuple[str, frozenset[str]]] = []
        self.lost: str | None = None


class Mention(NamedTuple):
    """A card as a step names it."""

    name: str
    player: str
    uid: int


class Card:
    """One card. `version` counts its changes of zone, after each of which it is a new object to every effect.

    `stint` also counts each time that it is turned face-down, which makes it forget what was done to it.
    """

    version = 0
    stint = 0
    stamp = 0
    since: int | None = None  # the turn in which it was activated
    label: str | None = None
    position = FACE_UP
    on_field = False
    live = True  # False for a continuous card whose activation has yet to resolve
    arriving = False  # its summon, or its activation, may still fail or has: it does not count as on the field
    spent = False  # it goes to the graveyard when its chain is over
    negated = False
    doomed = False  # it has lost a battle, and is still on the field
    proper = False
    fresh = False  # it was summoned or set in this turn
    turned = False
    attacks = 0
    attacks_negated = 0
    battled = False
    host: Card | None = None
    equipped = False
    form = "base"
    summoned_by: frozenset[str] = frozenset()
    materials: tuple[Card, ...] = ()
    counters: Mapping[str, int] = MappingProxyType({})

    def __init__(self, uid: int, face: Face, owner: Player, controller: Player, zone: str) -> None:
        self.uid, self.face, self.name = uid, face, face.name
        self.owner, self.controller, self.keeper, self.zone = owner, controller, controller, zone
        self.printed = face.stats

    def __repr__(self) -> str:
        return f"<{self.controller.label}'s {self.name} in {self.zone}>"

    @property
    def mention(self) -> Mention:
        return Mention(self.name, self.controller.label, self.uid)

    @property
    def showing(self) -> bool:
        """Face-up on the field."""
        return self.on_field and self.position != SET and not self.arriving

    def forget(self) -> None:
        """Lose what a card loses on being turned face-down."""
        self.stint += 1
        self.negated, self.battled, self.counters = False, False, {}

    def renew(self) -> None:
        """Lose what a card loses on changing zone."""
        self.forget()
        self.version += 1
        self.live, self.host, self.form, self.printed = True, None, "base", self.face.stats
        self.arriving = self.spent = self.doomed = self.fresh = self.turned = self.equipped = False
        self.attacks, self.attacks_negated, self.since = 0, 0, None
        self.summoned_by, self.materials = frozenset(), ()

    def state(self) -> Hashable:
        """All that the card itself holds, apart from which copy it is."""
        place = (self.name, self.controller.label, self.zone, self.proper)
        if not self.on_field:
            return place
        flags = (self.live, self.arriving, self.spent, self.negated, self.doomed, self.fresh, self.turned, self.battled)
        counts = (self.attacks, self.attacks_negated, self.since, tuple(sorted(self.counters.items())))
        return (
            place,
            self.owner.label,
            self.position,
            self.form,
            self.summoned_by,
            flags,
            counts,
            self.host and self.host.uid,
        )


class Seen(NamedTuple):
    """A card as an effect knows it: only for as long as it stays in that zone."""

    card: Card
    version: int

    @property
    def here(self) -> Card | None:
        return self.card if self.card.version == self.version else None


def seen(card: Card) -> Seen:
    return Seen(card, card.version)


def mentions(cards: Iterable[Card]) -> list[Mention]:
    return [card.mention for card in cards]
