"""Lays worded results out for a terminal or as Markdown, from the templates beside this file."""

from __future__ import annotations

import textwrap
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from judge.scenario.ruling import Ruling
from judge.wording.phrases import markdown, printable, series
from judge.wording.rulings import accounts
from judge.wording.sentences import TEMPLATES

_COLOURS = {"legal": "32", "illegal": "31", "incomplete": "33", "error": "31"}


def _environment(**options: Any) -> Environment:
    loader = FileSystemLoader(TEMPLATES)
    environment = Environment(
        loader=loader, optimized=False, trim_blocks=True, lstrip_blocks=True, undefined=StrictUndefined, **options
    )
    environment.filters["series"] = lambda items, joiner="and": series(list(items), joiner)
    return environment


@cache
def terminal(width: int = 100, colour: bool = False) -> Environment:
    """Its filters `wrap(first, rest)`, `bold`, `dim` and `cited(indent)` spell out control characters."""

    def wrap(text: object, first: int = 0, rest: int | None = None) -> str:
        indents = " " * first, " " * (first if rest is None else rest)
        return textwrap.TextWrapper(width, *indents, break_long_words=False, break_on_hyphens=False).fill(
            printable(str(text))
        )

    def paint(code: str, text: str) -> str:
        return f"\x1b[{code}m{text}\x1b[0m" if colour else text

    def styled(code: str) -> Callable[[object], str]:
        return lambda text: paint(code, printable(" ".join(str(text).splitlines())))

    environment = _environment()
    environment.filters |= {
        "wrap": wrap,
        "bold": styled("1"),
        "dim": styled("2"),
        "bold_lines": lambda text: paint("1", text),
        "dim_lines": lambda text: paint("2", text),
        "verdict": lambda text, verdict: paint(_COLOURS[verdict], text),
        "cited": lambda rules, indent=0: paint("2", wrap(f"[{', '.join(rules)}]", indent, indent + 1)),
    }
    return environment


@cache
def markdown_pages() -> Environment:
    """Every value that its templates print is escaped."""
    return _environment(finalize=_escaped)


def _escaped(value: object) -> str:
    text = str(value)
    return (" " if text[:1].isspace() else "") + markdown(text)


def render_rulings(rulings: Sequence[Ruling], environment: Environment | None = None, *, verbose: bool = False) -> str:
    """The rulings of one scenario: one account where the rulesets agree, and otherwise where they part."""
    environment = environment or terminal()
    template = environment.get_template("ruling.md" if environment is markdown_pages() else "ruling.txt")
    told, parting = accounts(rulings)
    return template.render(scenario=rulings[0].scenario, accounts=told, parting=parting, verbose=verbose)
