"""`judge check`."""

from __future__ import annotations

from collections import Counter

import typer

from judge.cli.app import Files, Json, Rulesets, app, print_json, say


@app.command()
def check(files: Files = None, ruleset: Rulesets = None, as_json: Json = False) -> None:
    """Compare rulings with what the scenarios expect. Exits 1 if any differs, and 2 if any cannot be read.

    Example: judge check scenarios/
    """
    from judge.scenario.reader import read
    from judge.scenario.ruling import Library
    from judge.wording.checks import check_ruling

    library, counts, found = Library(), Counter[str](), []
    for name in ruleset or ():
        library.game(name)
    for scenario in read(files or ()):
        for ruling in library.rulings(scenario, ruleset):
            result = check_ruling(ruling)
            counts[result.status] += 1
            if result.status != "passed" and as_json:
                found.append(result.to_json())
            elif result.status != "passed":
                say(result)
    if as_json:
        print_json(passed=counts["passed"], failed=counts["failed"], errors=counts["error"], results=found)
    else:
        say(
            f"{counts['passed']} passed, {counts['failed']} failed"
            + f", {counts['error']} could not be read" * bool(counts["error"])
        )
    raise typer.Exit(2 if counts["error"] else 1 if counts["failed"] else 0)
