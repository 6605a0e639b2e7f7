"""`judge event`."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Annotated

import typer

from judge.cli.app import Json, app, complain, complete_ruleset, print_json, say
from judge.rulebook.errors import InputError, Place


@app.command()
def event(
    file: Annotated[str, typer.Argument(metavar="FILE", help="The event's file, or the name of its ruleset.")],
    start: Annotated[
        str | None,
        typer.Option(
            metavar="RULESET", autocompletion=complete_ruleset, help="Write FILE, with the open questions of RULESET."
        ),
    ] = None,
    out: Annotated[
        Path | None, typer.Option("--out", "-o", metavar="FILE.html", help="Write the sheet as a page to print.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Show a head judge's rulings for an event, as one sheet to post at the venue.

    Give the same file to ask, deck, serve or site as --ruleset, and they follow it.

    Example: judge event winter-open.yaml --start edison
    """
    from judge import games
    from judge.publish.event_sheet import sheet_of
    from judge.regression.saving import replacing

    if start and out:
        raise typer.BadParameter("--start writes the event's file. Fill that in, and then ask for --out.")
    if start:
        _start(Path(file), start)
        if as_json:
            print_json(written=[file])
        else:
            say(f"Wrote {file}. Make your rulings in it, then: judge event {file} --out sheet.html")
        return
    if out and out.suffix.lower() not in (".html", ".htm"):
        raise InputError(Place(str(out)), "the sheet is a web page; give a name that ends in .html.")
    sheet = sheet_of(games.load(file))
    if out:
        with replacing(out) as stream:
            stream.write(sheet.html().encode())
    if as_json:
        print_json(**sheet.to_json())
    else:
        for line in [f"Wrote {out}. Open it in a browser, and print it."] if out else sheet.lines():
            say(line)
    if not sheet.fits:
        complain("These rulings may need more than one page, even in small type.")


def _start(path: Path, ruleset: str) -> None:
    from judge import games
    from judge.publish.event_sheet import first_draft
    from judge.regression.saving import replacing
    from judge.rulebook.files import is_built_in

    if os.path.lexists(path):
        raise InputError(Place(str(path)), "it exists already. Give another name.")
    base = games.load(ruleset)
    if path.suffix.lower() not in (".yaml", ".yml") or path.stem in base.ruleset.lineage:
        raise InputError(Place(str(path)), "name the file after the event, as in winter-open.yaml.")
    home = base.ruleset.paths[-1].resolve()
    extends = base.name if is_built_in(home) else f"./{Path(os.path.relpath(home, path.resolve().parent)).as_posix()}"
    with replacing(path) as stream:
        stream.write(first_draft(base, extends, path.stem.replace("-", " ").title()).encode())
