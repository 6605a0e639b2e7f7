"""`judge init` and `judge schema`."""

from __future__ import annotations

import json
import shlex
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from judge.cli.app import Json, Rulesets, app, complain, complete_ruleset, print_json, say


class Starter(StrEnum):
    DUEL = "duel"
    STACK = "stack"


@app.command()
def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to write it. It is made if need be.")],
    extends: Annotated[
        str | None,
        typer.Option(autocompletion=complete_ruleset, help="Amend this ruleset, instead of starting a new game."),
    ] = None,
    name: Annotated[str | None, typer.Option(help="The new ruleset's name. By default, the folder's.")] = None,
    starter: Annotated[
        Starter | None,
        typer.Option(case_sensitive=False, help="The new game: a plain duel (the default), or blockers and a stack."),
    ] = None,
    judge_from: Annotated[
        str | None,
        typer.Option(
            metavar="SOURCE", help="Where CI gets judge: an address or a wheel. By default, where you got it."
        ),
    ] = None,
    as_json: Json = False,
) -> None:
    """Start a game or an amendment of your own: rules, cards, scenarios, a site and CI. No file is overwritten.

    Example: judge init house-rules --extends edison
    """
    from judge.publish import install_source
    from judge.publish.starter import create

    if starter and extends:
        raise typer.BadParameter("it starts a new game, and --extends an amendment. Give one.", param_hint="--starter")
    source = install_source.given(judge_from) if judge_from else install_source.installed_from()
    if source.is_local and not (judge_from or as_json) and sys.stdin.isatty() and sys.stdout.isatty():
        say("This judge came from a folder of your machine, which CI cannot reach.")
        typed = typer.prompt("Its address (git+https://...) or a wheel, or Enter to skip", "", show_default=False)
        source = install_source.given(typed) if typed.strip() else source
    project = create(folder, extends, name, "stack" if starter is Starter.STACK else "game", source)
    if source.is_local and folder / "requirements.txt" in project.written:
        complain(
            f"{folder / 'requirements.txt'} names a folder of this machine. Before you push, put an address or a wheel "
            "of judge there, so that CI can install it."
        )
    if as_json:
        print_json(ruleset=project.ruleset, written=[*map(str, project.written)], kept=[*map(str, project.kept)])
        return
    for path in project.written:
        say(f"wrote {path}")
    for path in project.kept:
        say(f"kept  {path}, which was there already")
    enter = "" if folder.resolve() == Path.cwd() else f"cd {shlex.quote(str(folder))} && "
    say(f"\nThe ruleset is called {project.ruleset}. Next: {enter}judge check")


class Kind(StrEnum):
    SCENARIO = "scenario"
    RULESET = "ruleset"


@app.command()
def schema(
    kind: Annotated[
        Kind | None, typer.Argument(case_sensitive=False, help="The kind of file. Without it, a schema for either.")
    ] = None,
    ruleset: Rulesets = None,
    as_json: Json = False,
) -> None:
    """Print a JSON Schema, so that an editor completes and checks your files.

    It holds the zones, points, words and cards of every known ruleset, or of those given with --ruleset.

    Example: judge schema scenario > scenario.schema.json
    """
    from judge import games
    from judge.publish import schemas

    known = [games.load(name) for name in ruleset or games.playable()]
    made = {each.value: schemas.BY_KIND[each](known) for each in ([kind] if kind else Kind)}
    if as_json:
        print_json(**made)
    else:
        print(json.dumps(made[kind] if kind else schemas.either(made), indent=2))
