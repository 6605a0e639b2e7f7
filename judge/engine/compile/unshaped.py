"""For words that a package defines without a shape: reads part of their `Source` as the language would."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from judge.engine.compile.compiler import Compiler
from judge.engine.compile.source import Source
from judge.engine.state.acts import Act
from judge.engine.state.board import Seen
from judge.engine.state.definitions import Amount, Condition, Instruction, Selector, Test
from judge.language import grammar as g
from judge.language.shapes import Shape, Written


def _parsed(shape: Shape, source: Source, *more: Any) -> Any:
    scope = source.game.scope(source.place)
    scope.names = source.names
    return shape.parse(Written(source.value, source.place), scope, *more)


def selector(source: Source, *, zone: str = "field", side: str | None = None, count: Any = "all") -> Selector:
    return Compiler(source.game).cards(_parsed(g.CardsOf(zone, count, side), source))


def card_test(source: Source, skip: Sequence[str] = ()) -> Test:
    return Compiler(source.game).filters(_parsed(g.FILTERS, source, skip))


def reference(source: Source) -> Callable[[Act], Sequence[Seen]]:
    return Compiler(source.game).reference(_parsed(g.REFERENCE, source))


def amount(source: Source) -> Amount:
    return Compiler(source.game).amount(_parsed(g.AMOUNT, source))


def condition(source: Source) -> Condition | None:
    return Compiler(source.game).condition(_parsed(g.CONDITION, source))


def instructions(source: Source) -> tuple[Instruction, ...]:
    return Compiler(source.game).steps(_parsed(g.STEPS, source))
