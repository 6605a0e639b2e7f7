"""`judge check`."""

from __future__ import annotations

import gc
import json
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from judge.cli.app import Files, Json, Rulesets, app, complain, say
from judge.cli.cards import Cards
from judge.rulebook.errors import InputError

if TYPE_CHECKING:
    from judge.regression.checking import Checker

Jobs = Annotated[int, typer.Option("--jobs", "-j", min=0, metavar="N", help="Use N processes; 0 for one on each core.")]


@app.command()
def check(
    files: Files = None,
    ruleset: Rulesets = None,
    keyword: Annotated[
        list[str] | None, typer.Option("-k", metavar="TEXT", help="Only if the id or title holds it. May be repeated.")
    ] = None,
    tag: Annotated[list[str] | None, typer.Option("--tag", help="Only with this tag. May be repeated.")] = None,
    junit: Annotated[Path | None, typer.Option(metavar="FILE.xml", help="Also write a JUnit report.")] = None,
    update: Annotated[
        bool, typer.Option("--update", help="First write the engine's ruling into each missing or unmet expect.")
    ] = False,
    jobs: Jobs = 1,
    cards: Cards = None,
    as_json: Json = False,
) -> None:
    """Compare rulings with what the scenarios expect. Exits 1 if any differs, and 2 if any cannot be read.

    Example: judge check scenarios/ --tag damage-step --junit report.xml
    """
    from judge.regression.checking import Checker

    if update and ruleset:
        raise typer.BadParameter("--update writes what each scenario's own rulesets give; leave out --ruleset.")
    checker = Checker(ruleset, cards or (), keyword or (), tag or ())
    updated, all_written = _update(checker, files or [], quietly=as_json) if update else (0, True)
    gc.set_threshold(10_000, 20)  # duels that are over are best freed while still in the processor's cache
    results = checker.results(files or (), jobs)
    if junit:
        from judge.regression.junit import recorded

        results = recorded(results, junit)
    counts, opening = Counter[str](), '{"format": 1, "results": ['
    told: set[str] = set()
    for result in results:
        counts[result.status] += 1
        if result.status != "passed" and as_json:
            print(opening + json.dumps(result.to_json()), end="")
            opening = ",\n"
        elif result.status == "failed" or (result.status == "error" and str(result) not in told):
            told.add(str(result))  # a fault in a ruleset stops every scenario of it
            say(result)
    if not counts:
        raise InputError(None, "no scenario fits -k and --tag.")
    if as_json:
        totals = {"passed": counts["passed"], "failed": counts["failed"], "errors": counts["error"], "updated": updated}
        print(f"{opening.removeprefix(',')}], {json.dumps(totals)[1:]}")
    else:
        others = f", {counts['error']} could not be read" * bool(counts["error"]) + f", {updated} updated" * update
        say(f"{counts['passed']} passed, {counts['failed']} failed{others}")
    raise typer.Exit(2 if counts["error"] or not all_written else 1 if counts["failed"] else 0)


def _update(checker: Checker, files: list[str], *, quietly: bool) -> tuple[int, bool]:
    from judge.regression.update import files_to_update, update

    count, all_written = 0, True
    for file in files_to_update(files):
        try:
            scenarios = update(file, checker)
        except InputError as error:
            complain(error)
            all_written = False
            continue
        count += len(scenarios)
        for scenario in () if quietly else scenarios:
            say(f"{file}: updated: {scenario.title}")
    return count, all_written
