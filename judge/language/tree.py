"""The nodes of a card. Every default is filled in, so whoever walks the tree need not know how it was written."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, TypeAlias, TypeVar

from judge.rulebook.errors import Place

_N = TypeVar("_N", bound="Node")
_LEAVES = {str, int, bool, Place}
ACTIVATED = ("activation", "ignition", "quick", "trigger")


@dataclass(frozen=True, eq=False, kw_only=True)
class Node:
    place: Place = field(repr=False)

    @cached_property
    def nodes(self) -> tuple[Node, ...]:
        """This node and all below it, in the order in which they are written."""
        found: list[Node] = [self]
        for name in self.__dataclass_fields__:
            if (value := getattr(self, name)) and type(value) not in _LEAVES and name != "written":
                found += nodes_in(value)
        return tuple(found)

    def find(self, kind: type[_N]) -> Iterator[_N]:
        return (each for each in self.nodes if isinstance(each, kind))

    def terms(self, table: str, *words: str) -> Iterator[Term]:
        """The uses of those words of *table*, or of any of its words, at any depth."""
        return (each for each in self.find(Term) if each.table == table and (not words or each.word in words))


def nodes_in(value: Any) -> list[Node]:
    if isinstance(value, Node):
        return list(value.nodes)
    found: list[Node] = []
    for each in value if type(value) is tuple else value.values() if isinstance(value, Mapping) else ():
        if each and type(each) not in _LEAVES:
            found += nodes_in(each)
    return found


@dataclass(frozen=True, eq=False, kw_only=True)
class Term(Node):
    """One use of a word of a `table`. `value` and `keys` have the shapes that the word declares.

    `name` is the key as written: the word itself, or for a word with a family the stat or property.
    """

    table: str
    word: str
    name: str
    value: Any
    keys: Mapping[str, Any]

    def __getitem__(self, key: str) -> Any:
        return self.keys[key]


@dataclass(frozen=True, eq=False, kw_only=True)
class Formula(Node):
    """A measured amount: halved (rounding up), divided by `over` (rounding down), multiplied by `times`, with `plus`
    added and `minus` taken away, and last of all held to `at_least` and `at_most`."""

    term: Term
    half: bool
    times: Amount
    plus: Amount
    over: Amount | None = None
    minus: Amount | None = None
    at_least: Amount | None = None
    at_most: Amount | None = None


Amount: TypeAlias = int | str | Formula
"""A number, a name that was bound with `as`, or a formula."""
Condition: TypeAlias = tuple[Term, ...]
"""All of the terms must hold."""
LinkFilter: TypeAlias = tuple[tuple[Term, ...], ...]
"""All the terms of any one alternative must hold."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Span(Node):
    """From `min` to `max`, either of which may be open. For one amount, both are that."""

    min: Amount | None
    max: Amount | None

    @property
    def is_exact(self) -> bool:
        return self.min is self.max or (type(self.min) is int and self.min == self.max)


@dataclass(frozen=True, eq=False, kw_only=True)
class Filters(Node):
    """What a card must be, wherever it is. Unless `hidden`, a face-down card fits by nothing that it does not show."""

    all: tuple[Term, ...]
    hidden: bool

    def get(self, name: str) -> Any:
        """What stands under that word, stat or property, or None."""
        return next((each.value for each in self.all if each.name == name), None)


@dataclass(frozen=True, eq=False, kw_only=True)
class Cards(Node):
    """A selector: the cards `of` some references, or else those in the `zones` of a `side`, that fit the `filters`.

    With `of`, `zones` and `side` are empty unless they were given. `is_anywhere` says that the zones are all of them.
    They may be only the `top` so many of a deck, or its top cards `until` one fits. Those that are picked must all be
    `distinct` in a stat or property.
    """

    of: tuple[str, ...]
    zones: tuple[str, ...]
    is_anywhere: bool
    side: Term | None
    filters: Filters
    count: Span | Literal["all", "as-many"]
    chooser: Term | None
    random: bool
    highest: str | None
    lowest: str | None
    total: Mapping[str, Any] | None
    top: Amount | None = None
    until: Filters | None = None
    distinct: str | None = None
    pile: str | None = None

    @property
    def picks(self) -> bool:
        """Whether somebody picks among the cards that fit."""
        return self.count != "all"

    @property
    def is_bare(self) -> bool:
        """References, with nothing asked of them."""
        return bool(self.of) and not (self.filters.all or self.zones or self.side or self.picks)

    @property
    def is_self(self) -> bool:
        return self.of == ("self",)


@dataclass(frozen=True, eq=False, kw_only=True)
class When(Node):
    """A pattern of events: the `moment`, `who` it is about, and what else must be so of it.

    `who` is `self`, `host`, `any`, a bound name, a player or filters. Each of `facts` lists values of which the event
    must have one. `within` is for the log alone: the periods in all of which it must have happened.
    """

    moment: str
    who: str | Term | Filters
    facts: Mapping[str, tuple[str, ...]]
    by: Term | None
    player: Term | None
    by_card: LinkFilter
    other: Cards | None
    within: tuple[str, ...]

    @property
    def is_about_self(self) -> bool:
        return self.who == "self"


@dataclass(frozen=True, eq=False, kw_only=True)
class Duration(Node):
    """Until a point that expires the `label` has been passed `count` times, in the turns of `turn` if that is given.

    With `next` the present turn is not counted, and with `only_then` it holds only in the turns that are.
    It also ends, for good, when the condition `no_longer` first fails.
    """

    label: str
    turn: Term | None
    count: int
    next: bool = False
    only_then: bool = False
    no_longer: Condition = ()


@dataclass(frozen=True, eq=False, kw_only=True)
class Grants(Node):
    """Words that hold for the cards `to` and the players `player`. The flags say what a lingering one outlasts."""

    all: tuple[Term, ...]
    to: Cards | None
    player: Term | None
    until: Duration | None
    even_face_down: bool
    into_graveyard: bool
    lost_if_negated: bool
    anywhere: bool


@dataclass(frozen=True, eq=False, kw_only=True)
class Step(Node):
    """One instruction. With no `action` it is a bare `then`. `name` is what `as` calls its cards.

    With `who`, each of those players carries it out, and is `you` in it and in what follows from it.
    """

    action: Term | None
    name: str | None = None
    condition: Condition = ()
    optional: bool = False
    required: bool | None = None
    also: tuple[Step, ...] = ()
    then: tuple[Step, ...] = ()
    otherwise: tuple[Step, ...] = ()
    who: Term | None = None

    @property
    def word(self) -> str:
        return self.action.word if self.action else "then"

    @property
    def cards(self) -> Cards | None:
        """The cards that its action is done to."""
        return self.action.value if self.action and isinstance(self.action.value, Cards) else None


@dataclass(frozen=True, eq=False, kw_only=True)
class Limit(Node):
    per: str
    by_name: bool
    even_face_down: bool
    shared: str | None
    times: int = 1


@dataclass(frozen=True, eq=False, kw_only=True)
class Effect(Node):
    """One effect, or one option of a `one-of`; options share their `index`. `number` counts the activated ones from 1.

    `kind` is `activation` (of a support itself), `ignition`, `quick`, `trigger`, `automatic` (it starts no chain),
    `continuous`, or `procedure` (a way to summon the card without a chain). `zones` is None for an activation.
    `target` is its first kind of target. If it has several kinds, `targets` holds them all, by their names.
    """

    kind: str
    index: int = 0
    number: int | None = None
    name: str | None
    zones: tuple[str, ...] | None
    zones_given: bool
    when: tuple[When, ...]
    can_miss: bool
    answers: LinkFilter
    during: tuple[str, ...]
    turn: str | None
    mandatory: bool
    limit: Limit | None
    cost: tuple[Step, ...]
    target: Cards | None
    targets: Mapping[str, Cards] = field(default_factory=dict)
    condition: Condition
    pledge: tuple[Step, ...]
    do: tuple[Step, ...]
    continuous: tuple[Grants, ...]
    procedure: str | None
    position: str | None
    onto: str | None = None
    on_arrival: tuple[Grants, ...]
    always: bool
    repeatable: bool
    either_player: bool
    unanswerable: bool
    on_request: bool
    stays: bool
    starts_chain: bool
    even_face_down: bool
    counts_as: tuple[str, ...]
    outlasts: tuple[str, ...]
    note: str | None

    @property
    def is_activated(self) -> bool:
        return self.kind in ACTIVATED

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        """Every instruction that it may carry out on resolving, at any depth."""
        return tuple(each for each in nodes_in(self.do) if isinstance(each, Step))


@dataclass(frozen=True, eq=False, kw_only=True)
class KnownWrong(Node):
    """A situation in which a card is ruled against a public ruling. It needs one of the cards `others`, if any."""

    says: str
    others: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False, kw_only=True)
class Card(Node):
    """A stat of "?" is None. `extras` holds the game's own keys. `about` has the texts that are for readers only."""

    written: Any = field(default=None, repr=False)  # only for `Face.data`
    name: str
    kind: str
    subtypes: tuple[str, ...]
    stats: Mapping[str, int | None]
    properties: Mapping[str, tuple[str, ...]]
    archetypes: tuple[str, ...]
    aliases: tuple[str, ...]
    nicknames: tuple[str, ...]
    passcode: int | str | None
    limits: tuple[str, ...]
    counter: str | None
    most_counters: int | None
    remembers: Mapping[str, str] | None
    effects: tuple[Effect, ...]
    extras: Mapping[str, Term]
    about: Mapping[str, str]
    known_wrong: tuple[KnownWrong, ...]
    sources: tuple[str, ...]
