"""`judge show`, `judge search` and `judge words`."""

from __future__ import annotations

import json
import os
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, Any

import typer

from judge.cli.app import Json, Rulesets, app, print_json, say, terminal

if TYPE_CHECKING:
    from judge.engine.state.game import Game
    from judge.questions.show import Entry
    from judge.scenario.ruling import Ruling

LISTED = 8
Kind = StrEnum("Kind", "rule point term card ruling reading setting ruleset")
Kinds = Annotated[list[Kind] | None, typer.Option("--kind", "-k", help="Only entries of this kind. May be repeated.")]


def _games(rulesets: list[str] | None) -> list[Game]:
    from judge import games

    return [games.load(name) for name in dict.fromkeys(rulesets or games.playable())]


@app.command()
def show(
    name: Annotated[list[str], typer.Argument(metavar="NAME", help="An id, a former id, a name or a nickname.")],
    ruleset: Rulesets = None,
    kind: Kinds = None,
    every: Annotated[bool, typer.Option("--all", help=f"List all the rulings, not the first {LISTED}.")] = False,
    as_json: Json = False,
) -> None:
    """Show a rule, timing point, term, card, ruling, reading, setting or ruleset, with the rulings that bear on it.

    Example: judge show window.damage-calculation --ruleset edison
    """
    from judge.questions.show import Reference
    from judge.rulebook.files import SUFFIXES
    from judge.scenario.ruling import Library
    from judge.wording.rulings import to_json

    typed = " ".join(name)
    if typed.lower().endswith(SUFFIXES) or ("/" in typed and os.path.isdir(typed)):  # a ruleset, by its path
        ruleset, kind, typed = [typed], [Kind["ruleset"]], _games([typed])[0].name
    reference = Reference(_games(ruleset))
    results = []
    for number, entry in enumerate(reference.look_up(typed, kind or ())):
        ruled = list(Library().rulings(entry.scenario, ruleset)) if entry.scenario else []
        if fault := next((each.error for each in ruled if each.error), None):
            raise fault
        if as_json:
            versions = [to_json(each) for each in ruled] or entry.versions
            more = {"scenario": entry.scenario.data} if entry.scenario else {"rulings": reference.rulings(entry) or []}
            results.append({"kind": entry.kind, "name": entry.name, "versions": versions, **more})
            continue
        print("\n" * bool(number), end="")
        if ruled:
            _print_ruling(ruled)
            continue
        _print("entry.txt", entry)  # at once: the first list of rulings after a change takes a few seconds
        if (rulings := reference.rulings(entry)) is not None:
            _print("entry-rulings.txt", entry, rulings=rulings, limit=None if every else LISTED)
    if as_json:
        print_json(entries=results)


def _print(template: str, entry: Entry, **values: Any) -> None:
    print(terminal().get_template(template).render(entry=entry, **values), end="", flush=True)


def _print_ruling(ruled: list[Ruling]) -> None:
    import yaml

    from judge.wording.layout import render_rulings

    scenario = ruled[0].scenario
    print(render_rulings(ruled, terminal()))
    told = ("title", "question", "expect")
    written = json.loads(json.dumps({key: value for key, value in scenario.data.items() if key not in told}))
    say(f"# The scenario, from {scenario.place}")
    say(yaml.safe_dump(written, sort_keys=False, default_flow_style=None, allow_unicode=True, width=100).rstrip())


@app.command()
def search(
    words: Annotated[list[str], typer.Argument(metavar="WORDS", help="Plain words. Nicknames of cards work.")],
    ruleset: Rulesets = None,
    kind: Kinds = None,
    limit: Annotated[int, typer.Option("--limit", "-n", min=1, help="How many to list.")] = 10,
    as_json: Json = False,
) -> None:
    """Search the rules, timing points, terms, cards and rulings, best first. `judge show` opens a result.

    Example: judge search honest damage step
    """
    from judge.questions.search import Index

    query = " ".join(words)
    found = Index(_games(ruleset), kinds=kind or list(Kind)).search(query, limit)
    if as_json:
        results = [hit.to_json() for hit in found.hits]
        print_json(query=query, complete=found.complete, corrected=found.corrected, results=results)
    else:
        print(terminal().get_template("search.txt").render(found=found), end="")


@app.command()
def words(
    typed: Annotated[
        list[str] | None, typer.Argument(metavar="[WORDS]", help="A section, such as actions, or words to look for.")
    ] = None,
    ruleset: Rulesets = None,
    as_json: Json = False,
) -> None:
    """List the words that cards and rules are written in, or find one by its meaning.

    Example: judge words negate --ruleset starlight
    """
    from judge import games
    from judge.language.upgrade import upgraded_layer
    from judge.publish.language_reference import entries
    from judge.rulebook.files import find, is_built_in, known_rulesets
    from judge.rulebook.ruleset import Ruleset

    own = {name: path for name, path in known_rulesets().items() if not is_built_in(path)}
    # Not compiled, since an author asks while a card of theirs is at fault.
    books = [Ruleset.read(find(name), upgraded_layer).book for name in ruleset or games.playable(own or None)]
    found = entries(books, " ".join(typed or ()))
    if as_json:
        print_json(words=found)
    else:
        print(terminal().get_template("words.txt").render(words=found), end="")
