"""A question put in the site's box: answered under the era that the reader has chosen, and set against the others."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from judge.engine.state.game import Game
from judge.questions.ask import ask
from judge.questions.references import cards_in, name_of, written_for
from judge.questions.replies import reply
from judge.questions.replies.question import read
from judge.questions.replies.stored import Collection, Stored
from judge.questions.replies.words import terms
from judge.scenario.reader import Scenario

_WORD = re.compile(r"[^\W\d_]{3,}")
_SMALL = frozenset(("the", "and", "for", "from", "with"))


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
            theirs = ask(question.text, [other], question.mentions)
            if theirs["answer"] != "decline" and _gist(theirs) != _gist(found):
                eras.setdefault(theirs["summary"], []).append(other.name)
    return found | {"ruleset": game.name, "eras": [{"headline": said, "rulesets": each} for said, each in eras.items()]}


def _gist(found: Mapping[str, Any]) -> object:
    is_short = found["value"] is not None or found["summary"].startswith(("Yes.", "No."))
    return (found["answer"], found["value"]) if is_short else found["summary"]


def entries(games: Sequence[Game], scenarios: Sequence[Scenario]) -> Iterator[Stored]:
    """The index of the stored rulings, for an engine that has no cache to keep it in.

    A title is searched only for the cards of its own board, which takes a tenth as long as a search of the whole pool.
    """
    for scenario in scenarios:
        own = [game for game in games if written_for(scenario, game)]
        if not own or scenario.error:
            continue
        text = " ".join(filter(None, (scenario.title, scenario.text("question"))))
        capitals = {word.lower() for word in _WORD.findall(text) if word[0].isupper()} - _SMALL
        cards = cards_in(scenario, own[0])
        words = {name: capitals.intersection(_WORD.findall(name.lower())) for name in cards}
        naming = set().union(*words.values())
        rest = " ".join(word for word in text.split() if naming.isdisjoint(_WORD.findall(word.lower())))
        named = sorted(filter(words.get, cards), key=lambda name: min(map(text.lower().find, words[name])))
        generated = scenario.text("source") == "ocgcore"
        rulesets = [game.name for game in own]
        yield Stored(name_of(scenario), scenario.data, rulesets, cards, named, sorted(terms(rest)), generated)
