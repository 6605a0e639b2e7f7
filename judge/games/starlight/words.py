"""The vocabulary, and who may duel whom."""

from __future__ import annotations

from judge.engine.compile import game  # noqa: F401  (it defines the general words)
from judge.engine.state.acts import Ground, Refusal
from judge.engine.state.duel import Duel
from judge.engine.state.vocabulary import GENERAL

WORDS = GENERAL.copy()
del WORDS.verbs["special_summon"]

FOLLOWER_DECK = "follower_deck"

WORDS.values["deed"] += ("peek", "release", "transform")
WORDS.moments["deals-battle-damage"] = "deals battle damage"
WORDS.settings.update({
    "equal-spirit": ("neither-destroyed", "both-destroyed"),
    "berserk-defender": ("deals-damage", "attacker-only"),
    "level-match": ("same-band", "same-level"),
    "lost-target": ("attack-ends", "replay"),
    "transformation": ("automatic", "optional"),
    **dict.fromkeys(("berserk-threshold", "level-band", "soul-per-turn", "peek-cost", "peeks-per-turn"), ()),
    **dict.fromkeys(("release-count", "release-gain"), ()),
})  # fmt: skip


@WORDS.openings.word("level-match")
def _level_match(duel: Duel) -> Refusal | None:
    first, second = (player.resources["level"] for player in duel.players)
    if first == second:
        return None
    band = duel.option("level-band")
    if duel.option("level-match") == "same-band" and (first - 1) // band == (second - 1) // band:
        return None
    return Refusal("levels-differ", Ground.CONDITION, {"levels": [first, second]}, ("level-match", "level-band"))
