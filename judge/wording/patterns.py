"""Words a term by the text that its word declares. `Word` says what a pattern may hold."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

from judge.engine.state.game import Game
from judge.language import tree
from judge.language.shapes import Default, Keys, Shape, Written
from judge.language.terms import Unread
from judge.language.words import Word
from judge.wording.grammar import spaced

_FIELD = re.compile(r"\{([\w-]*)(?::([^{}]*))?\}")
_OPTIONAL = re.compile(r"\[([^\[\]]*)\]")


def as_written(value: Any) -> str:
    if isinstance(value, Mapping):
        return ", ".join(f"{key} {as_written(each)}".strip() for key, each in value.items())
    if isinstance(value, list):
        return " or ".join(map(as_written, value))
    return "" if value is None or value is True else str(value)


def is_given(value: Any) -> bool:
    return value is not None and value is not False and value != ()


class Patterns:
    """`subject` is whom the grant being worded is for."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.fighter = next(name for name, kind in game.book.types.items() if kind.zone == game.fighters)
        self.subject, self.is_for_player = "", False

    def value(self, value: Any, style: str = "", shape: Shape | None = None) -> str:
        raise NotImplementedError

    def word(self, table: str, name: str) -> Word | None:
        found: Word | None = getattr(self.game.words, table).declared.get(name)
        return found

    def declared(self, term: tree.Term, lead: str = "") -> str:
        """Its word's own text. With none, it is the word itself after *lead*, and then all that it was given."""
        word = self.word(term.table, term.word)
        if isinstance(term.value, Unread):
            keys = getattr(self.game.words, term.table).options.get(term.word, ())
            beside = {key: value for key, value in term.value.parent.items() if key in keys}
            said = f"{lead}{spaced(term.name)} {as_written(term.value.parent[term.value.key])}".strip()
            return said + f", {as_written(beside)}" * bool(beside)
        if word and callable(word.text):
            return word.text(term, self)  # type: ignore[arg-type]  # only a whole Phraser is ever made
        return self.fill(str(word.text) if word and word.text else f"{lead}{spaced(term.name)}[ {{}}]", term)

    def fill(self, pattern: str, term: tree.Term, **given: str) -> str:
        word = self.word(term.table, term.word)
        shapes: dict[str, Shape] = {"": word.value, **word.keys} if word else {}
        values: dict[str, Any] = {"": term.value, **term.keys}
        named = {found[1] for found in _FIELD.finditer(pattern)}
        inner = getattr(shapes.get(""), "shape", shapes.get(""))
        if isinstance(inner, Keys) and isinstance(term.value, Mapping) and "" not in named:
            shapes, values = {**inner.shapes, **shapes}, {**term.value, **values}
        given = {"fighter": self.fighter, "subject": self.subject, **given}

        def is_stated(key: str) -> bool:
            value = values.get(key)
            is_bare = not key and value is True
            return key in given or (
                is_given(value) and not is_bare and not self._is_default(shapes.get(key), value, term)
            )

        def field(found: re.Match[str]) -> str:
            if found[1] in given:
                return given[found[1]]
            return "" if found[2] == "?" else self.value(values.get(found[1]), found[2] or "", shapes.get(found[1]))

        told = {*named, "", *(("with",) if term.table == "actions" and _are_grants(values.get("with")) else ())}
        pattern += "".join(f", {spaced(key)}[ {{{key}}}]" for key in values if key not in told and is_stated(key))
        kept = _OPTIONAL.sub(
            lambda part: part[1] * all(is_stated(each[1]) for each in _FIELD.finditer(part[1])), pattern
        )
        return re.sub(r" +(?=[ ,]|$)", "", _FIELD.sub(field, kept))

    def untold(self, term: tree.Term, *told: str) -> str:
        """The keys of a word that is worded with its neighbours, other than those that were *told*."""
        return self.fill("".join(f"{{{key}:?}}" for key in told), term)

    def _is_default(self, shape: Shape | None, value: Any, term: tree.Term) -> bool:
        if not isinstance(shape, Default):
            return False
        return self.value(shape.parse(Written(None, term.place), self.game.scope(term.place))) == self.value(value)


def _are_grants(value: Any) -> bool:
    """What an action's cards arrive `with` gets a sentence of its own."""
    return isinstance(value, tuple) and all(isinstance(each, tree.Grants) for each in value)
