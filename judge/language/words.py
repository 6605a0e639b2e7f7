"""The tables of words. A word is declared once, with its shape, its meaning, its English and what compiles it."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

from judge.language.say import Say
from judge.language.tree import Term

if TYPE_CHECKING:
    from judge.language.shapes import Shape
    from judge.rulebook.schema import Book

_T = TypeVar("_T")
Text: TypeAlias = str | Callable[[Term, Say], str]


@dataclass(frozen=True)
class Word:
    """`value` is the shape of what stands under the word, and `keys` the shapes of what may stand beside it.

    `text` is its English: a pattern, or else a function of the term and a `Say`. An action is an order, a condition a
    clause, and a filter or a grant a predicate, verb first; a grant that starts otherwise places `{subject}` itself.
    In a pattern `{}` is the value, `{KEY}` a key beside it or in it, `{fighter}` the game's word for one, and `[...]` a
    part that is left out unless its keys are given. A key that the pattern does not name is added at its end.
    A style may follow a colon: `{:damage}` or `{:card(s)}` for an amount's unit; `{player:draw}` for a verb that agrees
    and `{player:'s}` for whose; `{:from}`, `{:each}` or `{:plural}` for cards; `{:and}` for a list that is no choice;
    `{:or}` for instructions that are; `{:past}` for an event as a predicate; `{KEY:?}` to say nothing of it.
    `opposite` is the pattern for a filter or condition that does not hold, where adding "not" would not do.
    `done` is an action's participle, for "the banished card". It `binds` names for the words after it.
    A word with a `family` is not written itself: it stands for each of those names, such as the ruleset's stats.
    A card key `adds` an effect, made from what is written under it. A word that asks the log `recalls` its moments.
    """

    name: str
    value: Shape
    doc: str
    text: Text = ""
    keys: Mapping[str, Shape] = field(default_factory=dict)
    binds: tuple[str, ...] = ()
    family: Callable[[Book], Collection[str]] | None = None
    adds: Callable[[Any], dict[str, Any]] | None = None
    recalls: tuple[str, ...] = ()
    opposite: str = ""
    done: str = ""


class Words(dict[str, _T]):
    """Each word's implementation by its name. `declared` has the words that cards may use, with their shapes."""

    def __init__(self, *others: Words[_T]) -> None:
        self.options: dict[str, tuple[str, ...]] = {}
        self.declared: dict[str, Word] = {}
        for other in others:
            self.update(other)
            self.options.update(other.options)
            self.declared.update(other.declared)

    def __setitem__(self, name: str, meaning: _T) -> None:
        super().__setitem__(name, meaning)
        self.declared.pop(name, None)

    def word(self, name: str, *options: str) -> Callable[[_T], _T]:
        """Define a word that has no shape, as those of the timing graph. In a card it is given what was written."""

        def define(meaning: _T) -> _T:
            self[name], self.options[name] = meaning, options
            return meaning

        return define

    def define(
        self, name: str, value: Shape, text: Text = "", keys: Mapping[str, Shape] | None = None, **more: Any
    ) -> Callable[[_T], _T]:
        """Declare a word of the card language. The docstring of what compiles it says what it means."""

        def declare(build: _T) -> _T:
            self[name] = build
            doc = more.pop("doc", None) or inspect.cleandoc(build.__doc__ or "")
            self.declared[name] = Word(name, value, doc, text, keys or {}, **more)
            return build

        return declare


@dataclass
class Lexicon:
    """The tables that the parser looks words up in. The engine's `Vocabulary` adds those of the timing graph."""

    actions: Words[Any] = field(default_factory=Words)
    conditions: Words[Any] = field(default_factory=Words)
    amounts: Words[Any] = field(default_factory=Words)
    filters: Words[Any] = field(default_factory=Words)
    references: Words[Any] = field(default_factory=Words)
    players: Words[Any] = field(default_factory=Words)
    link_filters: Words[Any] = field(default_factory=Words)
    grants: Words[Any] = field(default_factory=Words)
    card_keys: Words[Any] = field(default_factory=Words)
    """Further keys of a card. What they compile to is kept in `Face.extras`."""
    guards: Words[Any] = field(default_factory=Words)
    moments: Words[str] = field(default_factory=Words)
    """The moments that the engine raises by itself in any ruleset, each with its English."""
    logged: Words[str] = field(default_factory=Words)
    """The moments that it only logs, so that a card can ask about them but not wait for them."""
    values: Words[tuple[str, ...]] = field(default_factory=Words)
    """What it can produce of each kind of value, such as the `cause` of an event."""


TABLES = ("actions", "conditions", "amounts", "filters", "references", "players", "link_filters", "grants", "card_keys")
