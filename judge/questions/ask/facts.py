"""Questions that a card's text or the glossary settles, with no board: does it target, when can it be used."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from judge.engine.compile.timetable import timetable
from judge.engine.state.definitions import Effect
from judge.engine.state.game import Game
from judge.questions.ask.clauses import Unread
from judge.questions.ask.of_cards import OF_A_CARD
from judge.questions.ask.story import DEEDS, Claim, Story, able, does, is_passive, summons_itself
from judge.questions.card_facts import effect_facts
from judge.questions.staging.uses import own_effects
from judge.rulebook.names import fold

_MEANING = re.compile(r"(?:what is|whats|what are|what does|define|explain) (?:an? |the )?(.+?)(?: mean)?")
_TELLING = ("VERB", "DONE", "DOING", "KIND")
_ASKED = {
    "target": ("targets", "target", ("targeted",)),
    "link": ("chain_link", "take a chain link", ("trigger-effect", "applies")),
    "mandatory": ("mandatory", "have to be used", ("trigger-effect",)),
    "miss": ("can_miss_timing", "risk missing the timing", ("missed-timing",)),
}
"""For a verb: the key of `effect_facts`, what an effect then does, and the kinds of step whose rules say so."""


class Fact(NamedTuple):
    answer: str
    text: str
    rules: Sequence[str]
    understood: str = ""


def meaning(game: Game, question: str) -> Fact | None:
    asked = _MEANING.fullmatch(fold(question))
    for name, term in game.book.glossary.items() if asked else ():
        if asked and {asked[1], asked[1].removesuffix("s")} & {fold(each) for each in (name, *term.also)}:
            return Fact("yes", f"{name.capitalize()}: {term.meaning}", term.rules, f'What does "{name}" mean?')
    return None


def _fact(game: Game, claim: Claim, found: dict[Effect, bool], deed: str, kinds: Sequence[str]) -> Fact:
    face = claim.doer.face if claim.doer else None
    if not found or face is None:
        raise Unread("that card has no effect that this could be asked of")
    truths = set(found.values())
    answer = "depends" if len(truths) > 1 else "yes" if True in truths else "no"
    lead = "It depends on which effect is meant." if len(truths) > 1 else f"{answer.capitalize()}."
    texts = {effect_facts(game, face, each)["text"]: holds for each, holds in found.items()}
    parts = [f"This effect does {'' if holds else 'not '}{deed}: {text}" for text, holds in texts.items()]
    return Fact(answer, " ".join([lead, *parts]), game.ruleset.cite(kinds, None, None, {}), f"Does {face.name} {deed}?")


def _of_no_link(story: Story, claim: Claim) -> Fact | None:
    """A card that only answers links is asked to answer the effect of a fighter whose effects are all just in force."""
    rival, game = claim.to or claim.patient, story.game
    is_told = [(each.verb, each.doer, each.patient) for each in story.told] == [("use", rival, None)]
    if not (claim.mode == "can" and claim.doer and claim.doer.face and rival and rival.face and is_told):
        return None
    if not able(claim.doer) or not all(each.answers for each in able(claim.doer)) or not rival.is_fighter:
        return None
    if not rival.face.effects or any(each.kind != "continuous" for each in rival.face.effects):
        return None
    text = f"No. The effect of {rival.face.name} takes no chain link, so {claim.doer.face.name} has nothing to answer."
    rules = game.ruleset.cite(["nothing-to-answer", "applies"], None, None, {})
    return Fact("no", text, rules, f"Can {claim.doer.face.name} be chained to the effect of {rival.face.name}?")


def from_text(story: Story) -> Fact | None:
    """None if the question needs a board."""
    game, claim = story.game, story.asked[-1] if len(story.asked) == 1 else None
    face = claim.doer.face if claim and claim.doer else None
    is_bare = not story.told and len(story.things) == 1
    if claim and len(story.things) == 2 and (unanswerable := _of_no_link(story, claim)):
        return unanswerable
    if claim is None or face is None or not is_bare:
        if any(each.verb in OF_A_CARD and each.verb != "miss" for each in story.claims) or story.question == "when":
            raise Unread("I can tell that only of one card, by its name, and in general")
        return None
    effects = able(claim.doer, claim.deed) or list(face.effects)
    if not any(e.meaning in ("activate", "flip") for e in story.words):  # a lasting card's activation does nothing
        effects = [each for each in effects if each.kind != "activation" or each.steps] or effects
    facts = {each: effect_facts(game, face, each) for each in effects}
    told = " ".join(f"{each['text']} {each['when']}" if len(facts) > 1 else each["when"] for each in facts.values())
    windows = game.ruleset.cite(["window"], None, None, {})
    if story.question == "when" and (claim.verb != "use" or len(own_effects(face)) > len(effects) and not claim.deed):
        raise Unread("I could not tell which of its effects is meant")
    if story.question == "when" and sum(each.terminal in _TELLING for each in story.words) > 1:
        raise Unread("it may ask about one part of the effect")
    is_at_once = all(is_passive(each) for each in effects) or any(each.meaning == "can" for each in story.words)
    if story.question == "when" and claim.deed and (not is_at_once or any("later" in each.words for each in effects)):
        raise Unread("that may come later than the card is used")
    if story.question == "when":
        return Fact("yes", f"{face.name}: {told}", windows, f"When is {face.name} used?")
    if claim.mode == "can" and all(e.answers for e in effects) and not claim.turn and is_ever_allowed(story, claim):
        return Fact("yes", f"Yes. {face.name}: {told}", windows, f"Can {face.name} ever be used at that time?")
    verb = "target" if claim.deed == "target" and claim.patient is None else claim.verb
    verb = "mandatory" if "must" in claim.flags and verb == "use" else verb
    if verb == "link" and claim.deed in ("summon", "special-summon"):
        effects = [each for each in face.effects if each.kind == "procedure" or summons_itself(each)]
    elif verb == "target":
        harms = [each for each in able(claim.doer) if does(each, "destroy") or does(each, "banish")]
        effects = able(claim.doer, "target") or harms or effects
    if verb in ("mandatory", "optional") and claim.turn:
        raise Unread("I can tell that only in general, and not for one player's turn")
    if verb in _ASKED or verb == "optional":
        key, deed, kinds = _ASKED.get(verb, ("mandatory", "leave the choice to you", ("trigger-effect",)))
        found = {each: effect_facts(game, face, each)[key] != (verb == "optional") for each in effects}
        return _fact(game, claim, found, deed, kinds)
    if verb == "speed":
        found = {each: str(each.speed) == claim.deed for each in able(claim.doer)}
        steps = [*(f"{each.kind}-effect" for each in found), "too-slow"]
        return _fact(game, claim, found, f"have spell speed {claim.deed}", steps)
    if verb == "once":
        used = able(claim.doer, claim.deed)
        if any(each.kind != "ignition" or (each.limit and each.limit[::3] != ("turn", 1)) for each in used):
            raise Unread("how often that can be used turns on more than a limit")
        return _fact(game, claim, {e: bool(e.limit) for e in used}, "have a limit of once per turn", ["limit-reached"])
    if verb == "cost":
        words = DEEDS[claim.deed].words if claim.deed in DEEDS else ("pay-life",)
        costs = {each: any(cost.word in words for cost in each.costs) for each in able(claim.doer)}
        found = {each: is_cost for each, is_cost in costs.items() if is_cost or each.words & set(words)}
        return _fact(game, claim, found, "have that as a cost", ("cannot-pay", *(f"cost-{each}" for each in words)))
    return None


def is_ever_allowed(story: Story, claim: Claim) -> bool:
    """Whether the time that is asked about admits the effect on some board, so that our refusal proves nothing."""
    doer, game = claim.doer, story.game
    if not (claim.verb == "use" and claim.times and doer and doer.face and len(story.things) == 1 and not doer.zone):
        return False
    points = [each.id for each in game.nodes.values() if all(time in each.names | each.spans for time in claim.times)]
    tables = [timetable(game, doer.face, each) for each in able(doer, claim.deed)]
    return any(point in table and table[point] is None for table in tables for point in points)
