"""What a word's `text` may ask of whoever words a card, if it is a function `(term, say)`."""

from __future__ import annotations

from typing import Any, Protocol

from judge.language import tree


class Say(Protocol):
    """`fighter` is the game's word for its kind of fighter. `target` is what the effect being worded targets.

    While a grant is worded, `is_for_player` says that its `{subject}` is a player rather than cards.
    """

    fighter: str
    is_for_player: bool
    target: tree.Cards | None

    def fill(self, pattern: str, term: tree.Term, **given: str) -> str:
        """*pattern* as `Word` describes it. What is *given* stands in for the keys of those names."""

    def value(self, value: Any, style: str = "") -> str:
        """Any node or value, in a style that a pattern could ask for."""

    def link(self, value: tree.LinkFilter) -> str:
        """`an opposing trap effect`"""

    def call(self, name: str, text: str, *, several: bool = False) -> None:
        """From here on, what is bound to *name* is called *text*."""

    def each(self, value: tree.Amount | None) -> str | None:
        """`for each spell you control`, if *value* does nothing but count things."""

    def predicate(self, value: tree.Filters | tree.Cards, *, negated: bool = False, plural: bool = False) -> str:
        """`is face-up and has 1500 or more ATK`"""

    def place(self, cards: tree.Cards, *, taken: bool = False) -> str:
        """`in your deck`, `you control`"""

    def noun(self, value: tree.Filters | tree.Cards, *, plural: bool = False, place: str = "") -> str:
        """`level 4 Warrior monster`, with no article."""
