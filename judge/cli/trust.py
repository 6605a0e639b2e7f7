"""`judge trust`."""

from __future__ import annotations

from typing import Annotated

import typer

from judge.cli.app import Json, Rulesets, app, complain, print_json, say
from judge.rulebook.errors import InputError, Place


@app.command()
def trust(
    ruleset: Rulesets = None,
    check: Annotated[
        bool, typer.Option("--check", help="Play every built-in scenario, and fail if the record is out of date.")
    ] = False,
    update: Annotated[bool, typer.Option("--update", help="Play them, and write the record anew.")] = False,
    as_json: Json = False,
) -> None:
    """Count the built-in cards by how far they are checked: against public rulings, ocgcore, their text, or nothing.

    Example: judge trust --ruleset edison
    """
    from judge import games
    from judge.regression.trust import cards_by_level
    from judge.wording.trust import CHECKED

    loaded = [games.load(name) for name in ruleset or games.playable()]
    stale = _compare(update=update) if check or update else []
    found = {game.name: cards_by_level(game) for game in loaded if game.ruleset.cards.has_built_in_files}
    if not found:
        raise InputError(None, "only built-in card files have a level. For other cards, try judge coverage.")
    if as_json:
        print_json(rulesets=found, stale=stale)
    else:
        for name, levels in found.items():
            say(f"Under {name}, the cards with an effect are checked:")
            for level, cards in levels.items():
                say(f"{len(cards):7,}  {CHECKED[level]}")
    if stale:
        names = "; ".join(stale[:5]) + f"; and {len(stale) - 5:,} more" * (len(stale) > 5)
        complain(f"The record is out of date for {names}. Run judge trust --update.")
        raise typer.Exit(1)


def _compare(*, update: bool) -> list[str]:
    """The cards for which the record is left out of date."""
    from judge import games
    from judge.regression import saving
    from judge.regression.trust import differing, parsed, work_out, written
    from judge.rulebook.files import built_in, is_installed, rulesets_in
    from judge.scenario.reader import read

    eras = rulesets_in(built_in("rules"))
    (folder,) = filter(None, {games.load(str(eras[name])).ruleset.cards.folder for name in games.playable(eras)})
    if update and is_installed(folder.path):
        raise InputError(Place(str(folder.trust_file)), "it came with the package. Update it in a checkout of judge.")
    old = parsed(folder.trust_record)
    new = work_out(read([built_in("scenarios")]), old)
    if not update:
        return differing(old, new)
    folder.trust_record = written(new)
    with saving.replacing(folder.trust_file) as stream:
        stream.write(folder.trust_record.encode())
    return []
