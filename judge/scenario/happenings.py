"""The things that a scenario can ask about, each as the steps in which it happens."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from judge.engine.flow.searches import PROOFS
from judge.engine.state.acts import Step
from judge.engine.state.board import Mention
from judge.engine.state.game import Game

Subjects: TypeAlias = Sequence[Mention | str]


class Happening(NamedTuple):
    """`subjects` gives the cards, or the player once for each card or time, that it happens to in a step.

    `did` and `did_not` follow the subject in a sentence. If it `is_play`, a refused play of the card rules it out.
    """

    did: str
    did_not: str
    subjects: Callable[[Game, Step], Subjects]
    of_player: bool = False
    is_play: bool = False


def _fact(key: str, *kinds: str) -> Callable[[Game, Step], Subjects]:
    def subjects(_: Game, step: Step) -> Subjects:
        found = step.facts.get(key) if step.kind in kinds else None
        return found if isinstance(found, list) else [found] if found else []

    return subjects


def _either(*finders: Callable[[Game, Step], Subjects]) -> Callable[[Game, Step], Subjects]:
    return lambda game, step: [each for finder in finders for each in finder(game, step)]


def _where(
    test: Callable[[Step], object], finder: Callable[[Game, Step], Subjects]
) -> Callable[[Game, Step], Subjects]:
    return lambda game, step: found if (found := finder(game, step)) and test(step) else []


def _moved(how: str) -> Callable[[Game, Step], Subjects]:
    return _where(lambda step: step.facts["how"] == how, _fact("cards", "moved"))


def _reaches(*roles: str) -> Callable[[Game, Step], Subjects]:
    return lambda game, step: (
        step.facts["cards"] if step.kind == "moved" and game.role.get(step.facts["zone"]) in roles else []
    )


def _holders(finder: Callable[[Game, Step], Subjects]) -> Callable[[Game, Step], Subjects]:
    return lambda game, step: [each.player for each in finder(game, step) if isinstance(each, Mention)]


def _acts(_: Game, step: Step) -> Subjects:
    """Costs are no effect, and neither is the pick of what an effect goes on to use."""
    if step.kind in (*PROOFS, "search-fails"):
        return []
    actor, paying = step.actor, step.facts.get("cause") == "cost" or step.kind == "paid-life"
    acted = actor and actor.card and actor.effect and (actor.resolved or actor.effect.kind == "automatic")
    own = [Mention(actor.source.name, actor.player.label, actor.source.uid)] if actor and acted and not paying else []
    by = step.facts.get("by") or step.facts.get("instead")
    return [*own, *([by] if isinstance(by, Mention) else [])]


_activated = _fact("card", "activated")
_banished_tokens = _where(lambda step: not step.facts["zone"], _moved("banished"))
_summoned = _either(_fact("cards", "summoned"), _where(lambda step: step.actor, _fact("cards", "summoning")))

HAPPENINGS = {
    "activates": Happening("activates", "does not activate", _activated, is_play=True),
    "chained": Happening(
        "is chained", "is not chained", _where(lambda step: step.facts["after"], _activated), is_play=True
    ),
    "resolves": Happening("resolves", "does not resolve", _fact("card", "resolves"), is_play=True),
    "works": Happening("has its effect", "does nothing", _acts, is_play=True),
    "negated": Happening(
        "is negated",
        "is not negated",
        _either(
            _fact("card", "negates-activation", "negates-effect", "effect-negated", "effects-negated"),
            _fact("cards", "negates-summon"),
        ),
    ),
    "misses-timing": Happening(
        "misses the timing",
        "does not miss the timing",
        _where(lambda step: step.facts["why"].kind == "missed-timing", _fact("card", "does-not-activate")),
    ),
    "targeted": Happening("is targeted", "is not targeted", _fact("targets", "targeted")),
    "summoned": Happening("is summoned", "is not summoned", _summoned, is_play=True),
    "destroyed": Happening("is destroyed", "is not destroyed", _moved("destroyed")),
    "tributed": Happening("is tributed", "is not tributed", _moved("tributed")),
    "discarded": Happening("is discarded", "is not discarded", _moved("discarded")),
    "milled": Happening("is milled", "is not milled", _moved("milled")),
    "banished": Happening("is banished", "is not banished", _either(_reaches("banished"), _banished_tokens)),
    "to-graveyard": Happening("goes to the graveyard", "does not go to the graveyard", _reaches("graveyard")),
    "to-hand": Happening(
        "goes to the hand", "does not go to the hand", _either(_reaches("hand"), _fact("cards", "drew"))
    ),
    "to-deck": Happening("goes to the deck", "does not go to the deck", _reaches("deck", "reserve")),
    "turned": Happening("changes position", "does not change position", _fact("card", "turned")),
    "changes-sides": Happening("changes sides", "does not change sides", _fact("card", "control")),
    "equipped": Happening("is equipped", "is not equipped", _fact("card", "equipped")),
    "transforms": Happening("transforms", "does not transform", _fact("card", "transformed"), is_play=True),
    "attacks": Happening("attacks", "does not attack", _fact("card", "attack-declared"), is_play=True),
    "attack-negated": Happening(
        "has its attack negated",
        "does not have its attack negated",
        _where(lambda step: step.facts["why"] == "attack-negated", _fact("card", "attack-stops")),
    ),
    "replays": Happening("has its attack replayed", "has no replay", _fact("card", "replay")),
    "battles": Happening(
        "battles",
        "does not reach damage calculation",
        _either(_fact("card", "compared"), _fact("target", "compared")),
    ),
    "draws": Happening("draws", "does not draw", _holders(_fact("cards", "drew")), of_player=True),
    "discards": Happening("discards", "does not discard", _holders(_moved("discarded")), of_player=True),
    "mills": Happening("mills", "does not mill", _holders(_moved("milled")), of_player=True),
    "summons": Happening("summons", "summons nothing", _holders(_summoned), of_player=True),
    "damaged": Happening("takes damage", "takes no damage", _fact("player", "damage"), of_player=True),
    "gains-life": Happening("gains life", "gains no life", _fact("player", "gained-life"), of_player=True),
    "pays-life": Happening("pays life", "pays no life", _fact("player", "paid-life"), of_player=True),
    "verifies": Happening("shows their deck or hand", "shows nothing", _fact("player", "verified"), of_player=True),
    "wins": Happening("wins", "does not win", _fact("winner", "won"), of_player=True),
}
