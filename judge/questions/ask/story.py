"""What a question tells and asks, apart from how it was worded."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from judge.engine.state.definitions import Effect, Face
from judge.engine.state.game import Game
from judge.language import tree
from judge.questions.ask.phrasings import Word
from judge.questions.staging.uses import own_effects

T = TypeVar("T")


class Deed(NamedTuple):
    """The words of a card that do it, and the happening of `asks` that shows it. A `kind` one is done to one's own."""

    words: tuple[str, ...]
    shown_by: str
    kind: bool = False


_SUMMONING = ("special-summon", "summon-token", "fusion-summon", "ritual-summon", "bring-back")
DEEDS = {
    "destroy": Deed(("destroy",), "destroyed"),
    "banish": Deed(("banish",), "banished"),
    "bounce": Deed(("to-hand",), "to-hand"),
    "spin": Deed(("to-deck",), "to-deck"),
    "discard": Deed(("discard",), "discarded", True),
    "tribute": Deed(("tribute",), "tributed", True),
    "send": Deed(("send", "mill"), "to-graveyard", True),
    "mill": Deed(("mill",), "milled", True),
    "steal": Deed(("take-control", "swap-control"), "changes-sides"),
    "search": Deed(("to-hand",), "to-hand", True),
    "revive": Deed(_SUMMONING, "summoned", True),
    "draw": Deed(("draw",), "draws", True),
    "burn": Deed(("damage",), "damaged"),
    "gain": Deed(("gain-life",), "gains-life", True),
    "flip": Deed(("change-position",), "turned"),
    "equip": Deed(("equip", "bind"), "equipped"),
    "halve": Deed(("apply",), "works"),
    "boost": Deed(("apply",), "works"),
    "negate": Deed(("negate-activation", "negate-effect", "negate-summon", "negate-attack"), "negated"),
    "transform": Deed(("transform",), "transforms", True),
    "target": Deed((), "targeted"),
}
MAY_MEAN = {
    "take": ("steal", "revive", "search", "equip"),
    "get": ("revive", "search", "steal"),
    "bounce": ("bounce", "revive", "spin"),
    "revive": ("revive", "search"),
    "search": ("search", "revive"),
    "steal": ("steal", "revive"),
    "mill": ("mill", "send"),
    "send": ("send", "mill"),
    "turn": ("flip",),
}
"""The deeds that a verb can stand for, the likeliest first: a card that "returns" a monster may revive it."""


@dataclass(eq=False)
class Thing:
    """A card by its `face`, or one of a kind, as `wanted`. `zone` is a role, such as `graveyard`, or `field`.

    One that `is_known`, as "his monster" is, may be a card on the board already. `host` is what it is attached to.
    One that `is_counted` is among the only cards that its zone was said to hold.
    """

    face: Face | None = None
    wanted: dict[str, Any] = field(default_factory=dict)
    is_fighter: bool | None = None
    side: str | None = None
    zone: str | None = None
    state: dict[str, Any] = field(default_factory=dict)
    size: str | None = None
    is_known: bool = False
    is_counted: bool = False
    host: Thing | None = None


@dataclass(eq=False)
class Claim:
    """One thing that is told or asked.

    | `verb` | says that |
    | --- | --- |
    | `use` | the `doer` is used, to do a `deed` to the `patient` and `also` others, paying with `using` |
    | `summon` | the `doer` is summoned, the `deed` being how, with `using` as tributes or materials |
    | `attack` | the `doer` attacks the `patient`; the `deed` is `beat`, `lose` or `connect` |
    | `set`, `change_position` | that play is made with the `doer` |
    | `befall` | the `deed` happens to the `patient`, or to the player on that `side`, by whatever cause |
    | `stop` | the `doer` keeps what it is `against` from happening |
    | `wait` | the turn passes |
    | `figure` | the `patient` has the `amount` as its strength by now |

    A use may be chained `to` a card. `flags` are meanings of FLAG in `words.yaml`, and these: `later` (than what came
    before, once that has resolved), `earlier` (so the next is later), `passive`, `activate` (only its legality is
    meant), `which` (the deed only tells which effect is meant), `occasion` (the patient was named by its summon or
    attack), `named` (it was only named), `exact` (the zone that it goes to was named) and `denied` (the opposite is
    asked).
    """

    verb: str
    doer: Thing | None = None
    patient: Thing | None = None
    deed: str | None = None
    side: str | None = None
    using: list[Thing] = field(default_factory=list)
    also: list[Thing] = field(default_factory=list)
    to: Thing | None = None
    times: list[str] = field(default_factory=list)
    turn: str | None = None
    flags: set[str] = field(default_factory=set)
    mode: str | None = None
    paid_by: str | None = None
    amount: int | None = None
    position: str | None = None
    against: Claim | None = None

    @property
    def things(self) -> list[Thing]:
        own = (self.doer, self.patient, self.to, *self.using, *self.also)
        return [*filter(None, own), *(self.against.things if self.against else ())]


@dataclass
class Guesses:
    """Of several meanings the likeliest is taken, but for the one guess that a `rival` reading changes.

    `made` has the number of options of each guess. `rival` is the number of a guess and of an option.
    """

    rival: tuple[int, int] | None = None
    made: list[int] = field(default_factory=list)

    def __call__(self, options: Sequence[T]) -> T:
        self.made.append(len(options))
        return options[self.rival[1] if self.rival and self.rival[0] == len(self.made) - 1 else 0]


@dataclass
class Story:
    """`sides` is what is stated of each player in a scenario's keys. `counts` are those of zones, by side and role.

    A zone with the count None holds what was told of, and nothing else.

    `question` is the mode of what is `asked`, or a meaning of OPEN, which may be about a `topic`.
    `unread` says what keeps the story from being the whole question.
    """

    game: Game
    guess: Guesses = field(default_factory=Guesses)
    words: list[Word] = field(default_factory=list)
    things: list[Thing] = field(default_factory=list)
    told: list[Claim] = field(default_factory=list)
    asked: list[Claim] = field(default_factory=list)
    question: str | None = None
    topic: tuple[str, Thing | str | None] | None = None
    source: Thing | None = None
    asked_at: tuple[list[str], str | None] = ([], None)
    sides: dict[str, dict[str, int]] = field(default_factory=dict)
    counts: dict[tuple[str, str], int | None] = field(default_factory=dict)
    named: set[str] = field(default_factory=set)
    is_first_turn: bool = False
    is_one_stretch: bool = False
    unread: list[str] = field(default_factory=list)

    @property
    def claims(self) -> list[Claim]:
        return [*self.told, *self.asked]

    def has_told(self, thing: Thing | None, verb: str | None = None) -> bool:
        """Whether it was told to do that or, with no *verb*, to have any part."""
        return any(each.doer is thing and each.verb == verb if verb else thing in each.things for each in self.told)

    @property
    def is_plain(self) -> bool:
        """It leaves little to guess: it asks for an order, names no card, or names all of two in one breath."""
        is_short = self.is_one_stretch and len(self.things) <= 2 and all(e.terminal != "PRONOUN" for e in self.words)
        named = {bool(each.face) for each in self.things}
        return self.question == "order" or True not in named or (is_short and False not in named)

    @property
    def bystanders(self) -> list[Thing]:
        """Those that are only said to be there."""
        acting = {thing for each in self.claims for thing in each.things}
        return [each for each in self.things if each not in acting]


def does(effect: Effect, deed: str) -> bool:
    """Whether as its effect or, for what a player does to their own cards, as its cost."""
    if effect.node is None or deed == "target":
        return bool(effect.node and effect.node.target)
    if deed == "boost":
        return any(effect.node.terms("grants", "gain"))
    parts = (*effect.node.do, *(effect.node.cost if deed in ("mill", "send") else ()))
    return any(isinstance(each, tree.Step) and each.word in DEEDS[deed].words for each in tree.nodes_in(parts))


def cards_of(thing: Thing | None) -> list[tree.Cards]:
    """What its effects are done to."""
    return [each for effect in able(thing) if effect.node for each in effect.node.find(tree.Cards)]


def pays(thing: Thing, *words: str) -> bool:
    return any(cost.word in words for each in able(thing) for cost in each.costs)


def attaches(thing: Thing) -> bool:
    face = thing.face
    return bool(face and (face.type.attaches or any(each.words & {"bind", "equip"} for each in face.effects)))


def able(thing: Thing | None, deed: str | None = None) -> list[Effect]:
    """The card's effects that are used or set off, as opposed to being in force, and that do *deed* if it is one."""
    effects = own_effects(thing.face) if thing and thing.face else []
    used = [each for each in effects if each.kind not in ("continuous", "procedure")]
    return [each for each in used if deed not in DEEDS or does(each, deed or "")]


def is_passive(effect: Effect) -> bool:
    """It is set off by what happens, and is not a play that a player thinks of."""
    return effect.kind in ("trigger", "automatic") or (effect.mandatory and effect.kind == "quick")


def has_ignition(thing: Thing | None, deed: str | None = None) -> bool:
    return any(each.kind == "ignition" for each in able(thing, deed))


def is_held(game: Game, thing: Thing) -> bool:
    """A fighter that is kept in the hand to answer with."""
    return bool(thing.is_fighter) and any(game.hand in (e.zones or ()) and e.kind != "ignition" for e in able(thing))


def is_spent(thing: Thing) -> bool:
    """It leaves the field once it has been used."""
    return bool(thing.face and not thing.is_fighter and not thing.face.type.stays)


def summons_itself(effect: Effect) -> bool:
    steps = (each for each in tree.nodes_in(effect.node.do if effect.node else ()) if isinstance(each, tree.Step))
    return any(each.word == "special-summon" and each.cards and each.cards.of == ("self",) for each in steps)
