"""`judge deck`."""

from __future__ import annotations

from typing import Annotated

import typer

from judge.cli.app import Json, app, complete_ruleset, print_json, terminal
from judge.cli.cards import Cards, library


@app.command()
def deck(
    context: typer.Context,
    source: Annotated[
        str, typer.Argument(metavar="FILE_OR_URL", help="A .ydk file, a list of names, a ydke:// string, or -.")
    ],
    ruleset: Annotated[
        str, typer.Option("--ruleset", "-r", autocompletion=complete_ruleset, help="A ruleset's name or path.")
    ] = "edison",
    cards: Cards = None,
    as_json: Json = False,
) -> None:
    """Check a deck list: which cards can be ruled, breaches of the card limits, the timing sheet and errata.

    Example: judge deck blackwing.ydk --ruleset edison
    """
    from judge import games
    from judge.questions.deck import deck_sheet
    from judge.questions.decklist import is_link, read_text
    from judge.rulebook.files import built_in, rulesets_in

    if is_link(source):
        text, source = source, "<argument>"
    else:
        text, source = read_text(source), "<stdin>" if source == "-" else source
    eras = rulesets_in(built_in("rules"))
    others = [games.load(str(eras[name])) for name in games.playable(eras)]
    given = context.get_parameter_source("ruleset")
    is_default = given is not None and given.name == "DEFAULT"
    report = deck_sheet(text, library(cards).game(ruleset), source, others, is_default=is_default)
    if as_json:
        print_json(**report)
    else:
        template = terminal().get_template("deck.txt")
        print("\n---\n\n".join(template.render(deck=each) for each in (report, *report["more"])), end="")
