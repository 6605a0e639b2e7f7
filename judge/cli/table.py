"""`judge when`, `judge options` and `judge explore`."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from judge.cli.app import Json, Rulesets, app, print_json, terminal
from judge.cli.cards import Cards, library
from judge.cli.completion import complete_card
from judge.wording.phrases import printable

if TYPE_CHECKING:
    from judge.engine.state.game import Game
    from judge.scenario.reader import Scenario

LISTED = 20
File = Annotated[str, typer.Argument(metavar="FILE", help="A scenario file, or -.")]
Which = Annotated[
    str | None,
    typer.Option("--id", metavar="ID", help="Which scenario, if the file has several: its id or its number."),
]


def situation(file: str, which: str | None, rulesets: list[str] | None, cards: Cards) -> tuple[Scenario, list[Game]]:
    from judge.questions.situations import games_for, pick
    from judge.scenario.reader import read

    scenario = pick(read([file]), which)
    return scenario, games_for(scenario, library(cards), rulesets or ())


@app.command()
def when(
    card: Annotated[
        list[str],
        typer.Argument(metavar="CARD", autocompletion=complete_card, help="A name, a nickname or a stand-in."),
    ],
    ruleset: Rulesets = None,
    cards: Cards = None,
    as_json: Json = False,
    verbose: Annotated[
        bool, typer.Option("--verbose", "-v", help="A row for each timing point, with its rule and the reason.")
    ] = False,
) -> None:
    """When a card can be activated: a few lines for each effect, with the rulesets together where they agree.

    Example: judge when "Book of Moon"
    """
    from judge.games import playable
    from judge.questions import when as question
    from judge.wording import tables

    result = question.when(" ".join(card), map(library(cards).game, ruleset or playable()))
    if as_json:
        print_json(**result)
    else:
        print(tables.when(result, terminal(), verbose=verbose), end="")


@app.command()
def options(
    file: File,
    at: Annotated[str | None, typer.Option(metavar="POINT", help="Pass on to this timing point first.")] = None,
    ruleset: Rulesets = None,
    which: Which = None,
    cards: Cards = None,
    as_json: Json = False,
) -> None:
    """After a scenario's plays: what each player can do at their next window, and why not the rest.

    Example: judge options duel.yaml --at damage-calculation
    """
    from judge.questions import options as question
    from judge.questions.situations import together
    from judge.wording import tables

    scenario, games = situation(file, which, ruleset, cards)
    results = [question.options(game, scenario.data, at) for game in games]
    if as_json:
        print_json(**together(results))
    else:
        print("\n".join(tables.options(result, terminal()) for result in results), end="")


@app.command()
def explore(
    file: File,
    ruleset: Rulesets = None,
    limit: Annotated[int | None, typer.Option(min=1, metavar="N", help="Try at most N lines, not 5,000.")] = None,
    pending: Annotated[
        bool, typer.Option("--pending", help="Only see out the chain, summon or attack under way; start nothing new.")
    ] = False,
    every: Annotated[bool, typer.Option("--all", help=f"Print every outcome, not the first {LISTED}.")] = False,
    which: Which = None,
    cards: Cards = None,
    as_json: Json = False,
) -> None:
    """Every way that a scenario can go on from its plays until the game is at rest, with like outcomes merged.

    Example: judge explore duel.yaml --pending
    """
    from judge.questions import explore as question
    from judge.questions.situations import together
    from judge.wording import tables

    scenario, games = situation(file, which, ruleset, cards)
    limit, found = limit or question.MAX_LINES, []
    for game in games:
        with _progress(game.name, limit) as progress:
            found.append(question.explore(game, scenario.data, limit, pending_only=pending, progress=progress))
    if as_json:
        print_json(**together([each.to_json() for each in found]))
    else:
        most = None if every else LISTED
        print("\n".join(tables.exploration(each.to_json(), each.start, terminal(), most) for each in found), end="")


@contextmanager
def _progress(ruleset: str, limit: int) -> Iterator[Callable[[int, int], None] | None]:
    """A bar on a terminal's standard error, which appears once the search has proved long."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn

    columns = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn(), TextColumn("lines")
    bar = Progress(*columns, console=Console(stderr=True), transient=True)
    task = bar.add_task(f"Exploring under {printable(ruleset)}")

    def advance(tried: int, waiting: int) -> None:
        if tried >= 200:
            bar.update(task, completed=tried, total=min(limit, tried + waiting))
            bar.start()

    try:
        yield advance
    finally:
        if bar.live.is_started:
            bar.stop()
