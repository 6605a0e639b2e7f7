"""`judge between`."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Annotated

import typer

from judge.cli.app import Json, Rulesets, app, complain, print_json, say, terminal
from judge.cli.completion import complete_card
from judge.rulebook.errors import InputError, Place


@app.command()
def between(
    cards: Annotated[
        list[str],
        typer.Argument(metavar="CARD...", autocompletion=complete_card, help="One to four names or stand-ins."),
    ],
    ruleset: Rulesets = None,
    limit: Annotated[int, typer.Option(min=1, metavar="N", help="List at most so many ways.")] = 12,
    way: Annotated[int | None, typer.Option(min=1, metavar="N", help="Show only this way, with its rules.")] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Keep that way, or the first, as a new scenario file.")
    ] = None,
    opens: Annotated[bool, typer.Option("--open", help="Open that way, or the first, in the board editor.")] = False,
    site: Annotated[
        str, typer.Option(metavar="URL", help="The site whose editor to open. `judge serve` has it at the default.")
    ] = "http://127.0.0.1:8000",
    as_json: Json = False,
) -> None:
    """List the distinct ways in which a few cards meet, the most asked first, with the eras that differ.

    Example: judge between "Book of Moon" "Mirror Force"
    """
    from judge import games
    from judge.questions import between as question

    if save and os.path.lexists(save):
        raise InputError(Place(str(save)), "it exists already. Give another name.")
    loaded = {game.name: game for game in map(games.load, ruleset or games.playable())}
    result = question.between(cards, loaded.values(), max(limit, way or 1))
    found, number = result["rulings"], way or 1
    if (way or save or opens) and number > len(found):
        raise InputError(None, f"there is no way {number}: these cards have {len(found)}.")
    result["rulings"] = found[number - 1 : number] if way else found
    data = found[number - 1]["scenario"] if found else {}
    if save:
        from judge.regression.offers import save_ruled

        save_ruled(data, loaded[data["ruleset"]], save)
    if as_json:
        print_json(**result)
    else:
        print(
            terminal()
            .get_template("between.txt")
            .render(result, way=way, cut_short=question.MAX_BOARDS * result["bounded"]),
            end="",
        )
    tell = complain if as_json else say
    if save:
        tell(f"\nSaved way {number} as {save}.")
    if opens:
        import webbrowser

        from judge.publish.links import fragment

        address = f"{site.rstrip('/')}/editor.html#{fragment(data)}"
        tell(f"\nWay {number} in the editor, which `judge serve` runs: {address}")
        webbrowser.open(address)
