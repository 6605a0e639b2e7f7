"""`judge site` and `judge graph`."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Annotated

import typer

from judge.cli.app import Files, Json, Rulesets, app, complain, complete_ruleset, print_json, say

_SUFFIXES = {".txt": "text", ".svg": "svg", ".dot": "dot", ".gv": "dot", ".mmd": "mermaid", ".graphml": "graphml"}


@app.command()
def site(
    files: Files = None,
    out: Annotated[
        Path | None, typer.Option("--out", "-o", metavar="DIR", help="By default build/judge-site or build/markdown.")
    ] = None,
    ruleset: Rulesets = None,
    markdown: Annotated[bool, typer.Option("--markdown", help="Write plain Markdown, for another generator.")] = False,
    templates: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Templates that replace the built-in ones. By default ./templates."),
    ] = None,
    all_cards: Annotated[
        bool, typer.Option("--all-cards", help="Give a page to every built-in card, also those that no ruling holds.")
    ] = False,
    engine: Annotated[
        bool, typer.Option("--engine", help="Bundle the engine, so that the editor works on a static host and offline.")
    ] = False,
    pyodide: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Take Pyodide from this folder, not from npm. Implies --engine.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Build the site of ./rules and ./scenarios, or else of the built-in ones.

    Files in the folder that this command did not write are kept, and a build that fails changes nothing. A scenario
    that cannot be read is left out and reported, and the exit code is then 2.

    Example: judge site --out public
    """
    from judge.hosts.bundle import add_engine
    from judge.hosts.pyodide import runtime
    from judge.publish.build import build_site, write_markdown
    from judge.publish.project import Project

    if markdown and (engine or pyodide):
        raise typer.BadParameter("--markdown has no editor, so it takes no --engine.")
    for folder in (templates, pyodide):
        if folder and not folder.is_dir():
            raise typer.BadParameter(f'there is no folder "{folder}".')
    out = out or Path("build", "markdown" if markdown else "judge-site")
    project = Project.find(Path(), ruleset, files or None, templates or "templates", all_cards)
    if engine or pyodide:
        runtime(pyodide)  # so that it fails before the build, not after
    if sys.stderr.isatty():
        complain(f"Ruling {len(project.scenarios):,} scenarios and building their pages...")

    def finish(folder: Path) -> None:
        if engine or pyodide:
            add_engine(folder, project.games, list(project.for_questions()), pyodide)

    faults = write_markdown(out, project) if markdown else build_site(out, project, finish)
    for fault in faults:
        complain(fault)
    index = out / ("index.md" if markdown else "index.html")
    if as_json:
        print_json(out=str(out), index=str(index), rulesets=list(project.games), faults=faults)
    else:
        say(f"Wrote the site of {', '.join(project.games)}. It starts at {index}")
    raise typer.Exit(2 if faults else 0)


@app.command()
def graph(
    ruleset: Annotated[str, typer.Argument(autocompletion=complete_ruleset, help="A ruleset's name or path.")],
    form: Annotated[
        str | None,
        typer.Option("--format", "-f", help="text, svg, dot, mermaid or graphml. By default as --out ends, or text."),
    ] = None,
    track: Annotated[list[str] | None, typer.Option("--track", "-t", help="Only this track. May be repeated.")] = None,
    out: Annotated[Path | None, typer.Option("--out", "-o", metavar="FILE", help="Write to a file.")] = None,
    as_json: Json = False,
) -> None:
    """Draw a ruleset's timing graph.

    Example: judge graph edison --track combat --out combat.svg
    """
    from judge import games
    from judge.publish.diagrams import FORMATS, plain_graph
    from judge.regression.saving import replacing
    from judge.rulebook.errors import InputError, Place, unknown
    from judge.rulebook.files import SUFFIXES

    if as_json and (form or out):
        raise typer.BadParameter("--json takes neither --format nor --out.")
    loaded = games.load(ruleset).ruleset
    tracks = list(dict.fromkeys(track or loaded.book.tracks))
    for name in tracks:
        if name not in loaded.book.tracks:
            raise unknown("track", name, loaded.book.tracks, None)
    if as_json:
        found = plain_graph(loaded, tracks)
        nodes = [{"id": node, **data} for node, data in found.nodes(data=True)]
        edges = [{"from": source, "to": target, **data} for source, target, data in found.edges(data=True)]
        print_json(ruleset=loaded.name, nodes=nodes, edges=edges)
        return
    form = form.lower() if form else _SUFFIXES.get(out.suffix.lower()) if out else "text"
    if form is None:
        raise InputError(Place(str(out)), f"give --format, or a file name that ends in {', '.join(_SUFFIXES)}.")
    if form not in FORMATS:
        raise unknown("format", form, FORMATS, None)
    text = FORMATS[form](loaded, tracks)
    if out is None:
        print(text, end="")
        return
    sources = {file.resolve() for file in loaded.files()}
    if out.is_file() and (out.resolve() in sources or out.resolve().suffix.lower() in (*SUFFIXES, ".csv")):
        raise InputError(
            Place(str(out)), "it may hold rules or scenarios, so it is not overwritten. Name another file."
        )
    with replacing(out) as stream:
        stream.write(text.encode())
