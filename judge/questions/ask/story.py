"""What a question says: the cards in it, what has happened, and the one thing that is asked."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from judge.wording.phrases import series

FIGHTER, SUPPORT, ANY = "fighter", "support", "card"
OTHER = {"A": "B", "B": "A"}
"""The asker is A."""


class Unread(Exception):  # noqa: N818
    """The question is declined. The message completes "I cannot answer that: ..."."""

    @classmethod
    def words(cls, words: Sequence[str]) -> Unread:
        quoted = series([f'"{word}"' for word in words[:6]], "or")
        return cls(f"I do not know {quoted} as a card or as a word")

    @classmethod
    def part(cls, text: str) -> Unread:
        return cls(f'I could not tell what "{text}" means here')


class Misfit(Unread):  # noqa: N818
    """The story cannot be staged in this way. Another way may do."""


@dataclass(eq=False)
class Thing:
    """A card in the question. Without a `name` it is any card of its `kind` that has its `traits`.

    `names` are the stand-ins that a broad word such as "a spell" may mean. `zone` is a role, or `field`.
    An attack target that nobody mentioned is `tacit`: there may be none. One that is called "my own" is `own`: it is on
    the side of the card that acts on it. One that is counted as one is `single`. What is summoned where the question
    does not say what is `implied`. Of several that are counted together, the first is the others' `mate`.
    """

    kind: str
    name: str | None = None
    names: Sequence[str] = ()
    side: str | None = None
    zone: str | None = None
    position: str | None = None
    size: str | None = None
    traits: dict[str, Any] = field(default_factory=dict)
    tacit: bool = False
    own: bool = False
    single: bool = False
    implied: bool = False
    mate: Thing | None = None


@dataclass(eq=False)
class Event:
    """A play, or something that happens. `agent` does it to `patient`; `player` makes the play, or is the one affected.

    `how` is the kind of summon, the cause (`battle`, `effect`, `cost`), or the way of paying.
    `aspect` is which of the agent's effects is meant, and `against` which part of the patient, or of the card that it
    `answers`: `summon`, `attack` or `effect`.
    `times` are phases, steps or points that all hold. An `inverted` event is one that does not happen.
    """

    verb: str
    agent: Thing | None = None
    patient: Thing | None = None
    player: str | None = None
    how: str | None = None
    aspect: str | None = None
    against: str | None = None
    answers: Thing | None = None
    paid: list[Thing] = field(default_factory=list)
    amount: int | None = None
    position: str | None = None
    times: tuple[str, ...] = ()
    turn: str | None = None
    flags: set[str] = field(default_factory=set)
    inverted: bool = False

    @property
    def things(self) -> list[Thing]:
        return [each for each in (self.agent, self.patient, self.answers, *self.paid) if each]


@dataclass
class Story:
    """`mode` is how `asked` is asked: `can`, `does`, `must`, or the open `outcome`, `order` or `meaning`.

    `standing` are the cards that are simply there. Nothing may be added to the `closed` zones, each a side and a role.
    If `doubted`, the asker has said that something is impossible, which only a "no" bears out. If it `reverses`,
    the question is whether what is asked is prevented.
    """

    things: list[Thing] = field(default_factory=list)
    standing: list[Thing] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    asked: list[Event] = field(default_factory=list)
    mode: str = ""
    life: dict[str, int] = field(default_factory=dict)
    resources: dict[tuple[str, str], int] = field(default_factory=dict)
    closed: set[tuple[str, str]] = field(default_factory=set)
    barred: list[tuple[str, str, dict[str, Any]]] = field(default_factory=list)
    """A side, a role and the traits that no card there has."""
    rivals: list[str] = field(default_factory=list)
    """Each pronoun, once for each other card that it could stand for."""
    first_turn: bool = False
    turn: str | None = None
    doubted: bool = False
    reverses: bool = False
    term: str | None = None
