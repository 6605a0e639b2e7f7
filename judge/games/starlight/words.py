"""The vocabulary, and who may duel whom."""

from __future__ import annotations

from judge.engine.compile import game  # noqa: F401  (it defines the general words)
from judge.engine.state.acts import Ground, Refusal
from judge.engine.state.duel import Duel
from judge.engine.state.vocabulary import GENERAL

WORDS = GENERAL.copy()
del WORDS.verbs["special_summon"]

FOLLOWER_DECK = "follower_deck"


@WORDS.openings.word("level-match")
def _level_match(duel: Duel) -> Refusal | None:
    first, second = (player.resources["level"] for player in duel.players)
    if first == second:
        return None
    band = duel.option("level-band")
    if duel.option("level-match") == "same-band" and (first - 1) // band == (second - 1) // band:
        return None
    return Refusal("levels-differ", Ground.CONDITION, {"levels": [first, second]}, ("level-match", "level-band"))
