"""The `--cards` option, which several commands share."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from judge.scenario.library import CardLibrary

Cards = Annotated[
    list[Path] | None,
    typer.Option(
        "--cards", metavar="FILE.cdb", help="An EDOPro database that names the cards we lack. May be repeated."
    ),
]


def library(cards: list[Path] | None) -> CardLibrary:
    from judge.rulebook.database import CardDatabase
    from judge.scenario.library import CardLibrary

    return CardLibrary(CardDatabase(cards or ()))
