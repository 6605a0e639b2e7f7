"""A question put in the site's box: answered under the era that the reader has chosen, and set against the others."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from judge.engine.state.game import Game
from judge.questions.ask import ask
from judge.questions.replies import reply
from judge.questions.replies.question import read
from judge.questions.replies.stored import Collection


def chosen_first(chosen: Game, games: Sequence[Game], usual: str) -> list[Game]:
    """The rest of its game follow, led by the *usual* one, under which the page of a card that it lacks is shown."""
    family = chosen.ruleset.lineage[0]
    return sorted(games, key=lambda game: (game is not chosen, game.ruleset.lineage[0] != family, game.name != usual))


def reply_under(
    typed: str, chosen: Game, games: Sequence[Game], usual: str, stored: Callable[[], Collection]
) -> dict[str, Any]:
    """As `reply`, under one `ruleset`: *chosen*, unless the question names another or has cards that it lacks.

    `eras` has the `headline` and `rulesets` of each other answer that the same game gives.
    """
    game, *others = chosen_first(chosen, read(typed[:2000], games).games, usual)
    found, eras = reply(typed, [game], stored), dict[str, list[str]]()
    if found["answer"] != "decline":
        question = read(typed, [game])
        for other in (each for each in others if each.ruleset.lineage[0] == game.ruleset.lineage[0]):
            theirs = ask(question.text, [other], question.mentions, stored=lambda e: stored().having(e, question.terms))
            if theirs["answer"] != "decline" and _gist(theirs) != _gist(found):
                eras.setdefault(theirs["summary"], []).append(other.name)
    return found | {"ruleset": game.name, "eras": [{"headline": said, "rulesets": each} for said, each in eras.items()]}


def _gist(found: Mapping[str, Any]) -> object:
    is_short = found["value"] is not None or found["summary"].startswith(("Yes.", "No."))
    return (found["answer"], found["value"]) if is_short else found["summary"]
