"""Cards and players as they are during a duel."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping
from operator import attrgetter
from types import MappingProxyType
from typing import Any, NamedTuple, cast

from judge.engine.state.definitions import Being, Face

FACE_UP, SET, ATTACK, DEFENSE = "face-up", "set", "attack", "defense"
new_tuple = tuple.__new__
"""Makes a named tuple from all its fields, in half the time that its class takes. For the busiest places only."""


class Player:
    """`known` is, for each deck that has been shuffled, how many of its top cards are still certain."""

    UNKEYED = ("other", "zones", "log")
    other: Player
    log: Any  # the duel's, for words that were written for the first release

    def __init__(self, label: str, zones: Iterable[str]) -> None:
        self.label = label
        self.life = 0
        self.zones: dict[str, list[Card]] = {zone: [] for zone in zones}
        self.resources: dict[str, int] = {}
        self.known: dict[str, int] = {}
        self.known_below: dict[str, int] = {}  # the same for its bottom cards
        self.lost: str | None = None


class Mention(NamedTuple):
    """A card as a step names it."""

    name: str
    player: str
    uid: int


_NO_COUNTERS: Mapping[str, int] = MappingProxyType({})


class _WhileFaceUp:
    """What a card loses on being turned face-down, or on changing zone. To initialise it again resets it."""

    def __init__(self) -> None:
        self.negated = False
        self.counters: Mapping[str, int] = _NO_COUNTERS


class _WhileInZone(_WhileFaceUp):
    """What a card loses on changing zone."""

    def __init__(self) -> None:
        _WhileFaceUp.__init__(self)
        self.position = FACE_UP
        self.on_field = False
        self.live = True  # False for a continuous card whose activation has yet to resolve
        self.arriving = False  # its summon, or its activation, may still fail or has: it does not count as on the field
        self.spent = False  # it goes to the graveyard when its chain is over
        self.doomed = False  # it has lost a battle, and is still on the field
        self.host: Card | None = None
        self.equipped = False
        self.keeps_host = False  # its host may be turned face-down
        self.form = "base"
        self.being: Being | None = None


_held = attrgetter(*vars(_WhileInZone()))
_PLAIN = {type(None), bool, int, str}


class Card(_WhileInZone):
    """One card. `version` counts its changes of zone, after each of which it is a new object to every effect.

    `face_up_epoch` also counts each time that it is turned face-down, which makes it forget what was done to it.
    Its past is in the duel's log. `face` is what it now counts as, and `own_face` what is printed on it.
    """

    def __init__(self, uid: int, face: Face, owner: Player, controller: Player, zone: str) -> None:
        self.uid, self.face, self.name = uid, face, face.name
        self.owner, self.controller, self.base_controller, self.zone = owner, controller, controller, zone
        self.printed, self.own_face = face.stats, face
        self.version = self.face_up_epoch = self.stamp = 0
        self.label: str | None = None
        self.proper = False  # it has been summoned in its own way, since it was last in a hand or a deck
        _WhileInZone.__init__(self)

    def __repr__(self) -> str:
        return f"<{self.controller.label}'s {self.name} in {self.zone}>"

    @property
    def mention(self) -> Mention:
        return new_tuple(Mention, (self.name, self.controller.label, self.uid))

    @property
    def showing(self) -> bool:
        """Face-up on the field."""
        return self.on_field and self.position != SET and not self.arriving

    def forget(self) -> None:
        """Lose what a card loses on being turned face-down."""
        self.face_up_epoch += 1
        _WhileFaceUp.__init__(self)

    def renew(self) -> None:
        """Lose what a card loses on changing zone."""
        self.face_up_epoch += 1
        self.face = self.own_face
        self.version, self.printed = self.version + 1, self.face.stats
        _WhileInZone.__init__(self)

    def state(self) -> Hashable:
        """All that the card itself holds, apart from which copy it is."""
        place = (self.name, self.controller.label, self.zone, self.proper)
        if not self.on_field:
            return (*place, SET) if self.position == SET else place
        held = [value if type(value) in _PLAIN else _plain(value) for value in _held(self)]
        return place, self.owner.label, self.base_controller.label, *held


def _plain(value: Any) -> Hashable:
    if isinstance(value, Card):
        return value.uid
    return frozenset(value.items()) if isinstance(value, dict | MappingProxyType) else cast(Hashable, value)


class Seen(NamedTuple):
    """A card as an effect knows it: only for as long as it stays in that zone."""

    card: Card
    version: int

    @property
    def here(self) -> Card | None:
        return self.card if self.card.version == self.version else None


def seen(card: Card) -> Seen:
    return new_tuple(Seen, (card, card.version))


def mentions(cards: Iterable[Card]) -> list[Mention]:
    return [card.mention for card in cards]
