"""`judge upgrade`."""

from __future__ import annotations

from typing import Annotated

import typer

from judge.cli.app import Json, app, print_json, say


@app.command()
def upgrade(
    paths: Annotated[
        list[str] | None, typer.Argument(metavar="[PATH...]", help="Rulesets, or projects. By default, ./rules.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Rewrite your rule files to format 2. Comments stay, and each old file is kept beside the new one.

    Example: judge upgrade rules/house.yaml
    """
    from judge.regression.upgrading import plan

    upgrades = plan(paths or [])
    for each in upgrades:
        each.write()
        if not as_json:
            say(f"upgraded {each.file}, and kept the old one as {each.copy}")
            for kind, values in each.declared.items():
                say(f"  declared under values, as {kind}: {', '.join(values)}")
    if as_json:
        print_json(
            upgraded=[{"file": str(each.file), "copy": str(each.copy), "declared": each.declared} for each in upgrades]
        )
    elif not upgrades:
        say("Nothing to upgrade: no rule file here is of format 1.")
