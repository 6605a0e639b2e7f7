"""`judge run`."""

from __future__ import annotations

from typing import Annotated

import typer

from judge.cli.app import Files, Json, Rulesets, app
from judge.cli.cards import Cards
from judge.cli.output import print_rulings


@app.command()
def run(
    files: Files = None,
    ruleset: Rulesets = None,
    verbose: Annotated[
        bool, typer.Option("--verbose", "-v", help="Add the quiet timing points, and the cited rules in full.")
    ] = False,
    markdown: Annotated[bool, typer.Option("--markdown", help="Print Markdown.")] = False,
    cards: Cards = None,
    as_json: Json = False,
) -> None:
    """Rule scenarios step by step. --ruleset replaces each scenario's own.

    Example: judge run duel.yaml --ruleset edison --ruleset modern
    """
    if markdown and as_json:
        raise typer.BadParameter("give --markdown or --json, not both.")
    raise typer.Exit(
        print_rulings(files or (), ruleset, cards or (), verbose=verbose, markdown=markdown, as_json=as_json)
    )
