"""What the points of a card's effect are about, where the rulebook's section 6 says more than the general words."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile

from judge.engine.state.board import seen
from judge.engine.state.duel import Duel
from judge.engine.state.log import Event
from judge.engine.state.vocabulary import GENERAL
from judge.games.starlight.words import WORDS

_CHANGES = ("moved", "stats-changed", "lingers", "control", "counters", "transformed", "reverted", "summoning")


@WORDS.subjects.word("link")
def _about_used_card(duel: Duel, moment: str) -> Sequence[Event]:
    """To summon a card is to use it."""
    node, _, _ = duel.trail[-1]
    return GENERAL.subjects["link" if node.in_link or not duel.summon else "summoned-cards"](duel, moment)


@WORDS.guards.word("by-trigger")
def _is_by_trigger(duel: Duel) -> bool:
    node, link = duel.trail[-1][0] if duel.trail else None, duel.link
    return bool(node and node.in_link and link and link.effect and link.effect.kind == "trigger")


@WORDS.subjects.word("affected-cards")
def _about_affected(duel: Duel, moment: str) -> list[Event]:
    """The cards that the link has just done something to, wherever they now are."""
    link = duel.link or duel.misplaced("a chain link", "activate")
    since = takewhile(lambda step: step.facts.get("link") is not link, reversed(duel.steps))
    changes = [step.facts for step in since if step.actor is link and step.kind in _CHANGES]
    named = (each for facts in reversed(changes) for each in facts.get("cards", [facts.get("card")]))
    cards = dict.fromkeys(duel.cards[each.uid] for each in named)
    facts = {"source": link.source.face.types}
    return [Event(moment, seen(card), card.controller, link.player, facts=facts, act=link) for card in cards]
