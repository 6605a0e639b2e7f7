"""`judge run`."""

from __future__ import annotations

import json
from typing import Annotated

import typer

from judge.cli.app import Files, Json, Rulesets, app, complain, terminal
from judge.cli.cards import Cards, library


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
    from judge.scenario.reader import read
    from judge.wording import layout
    from judge.wording.rulings import to_json

    if markdown and as_json:
        raise typer.BadParameter("give --markdown or --json, not both.")
    games, failed, separator = library(cards), False, ""
    for name in ruleset or ():
        games.game(name)
    if as_json:
        print('{"format": 1, "rulings": [', end="")
    for scenario in read(files or ()):
        rulings = list(games.rulings(scenario, ruleset))
        errors = dict.fromkeys(str(ruling.error) for ruling in rulings if ruling.error)
        failed = failed or bool(errors)
        for error in errors:
            complain(error)
        if as_json:
            print(separator + ",\n".join(json.dumps(to_json(ruling)) for ruling in rulings), end="")
            separator = ",\n"
        elif ruled := [ruling for ruling in rulings if not ruling.error]:
            environment = layout.markdown_pages() if markdown else terminal()
            print(separator + layout.render_rulings(ruled, environment, verbose=verbose), end="")
            separator = "\n"
    if as_json:
        print("]}")
    raise typer.Exit(2 if failed else 0)
