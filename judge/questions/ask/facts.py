"""Questions that a card's text or the glossary settles, with no board: does it target, when can it be used."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from judge.engine.state.definitions import Effect, Face
from judge.engine.state.game import Game
from judge.questions.ask.clauses import Clause, Noun, Unread
from judge.questions.ask.deeds import OF_A_CARD, able, deeds, is_passive, summons_itself
from judge.questions.ask.plain import NUMBERS
from judge.questions.ask.telling import Telling
from judge.questions.card_facts import effect_facts
from judge.questions.staging.sketch import face_named
from judge.questions.staging.uses import own_effects
from judge.rulebook.names import fold
from judge.wording.because import Ground, of_effect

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
    """The `texts` of the effects that it is about decide it before any of the `rules`."""

    answer: str
    text: str
    rules: Sequence[str]
    understood: str = ""
    texts: Sequence[Ground] = ()


def meaning(game: Game, question: str) -> Fact | None:
    asked = _MEANING.fullmatch(fold(question))
    for name, term in game.book.glossary.items() if asked else ():
        if asked and {asked[1], asked[1].removesuffix("s")} & {fold(each) for each in (name, *term.also)}:
            return Fact("yes", f"{name.capitalize()}: {term.meaning}", term.rules, f'What does "{name}" mean?')
    return None


def _fact(game: Game, face: Face, found: dict[Effect, bool], deed: str, kinds: Sequence[str]) -> Fact:
    if not found:
        raise Unread("that card has no effect that this could be asked of")
    truths = set(found.values())
    answer = "depends" if len(truths) > 1 else "yes" if True in truths else "no"
    lead = "It depends on which effect is meant." if len(truths) > 1 else f"{answer.capitalize()}."
    texts = {effect_facts(game, face, each)["text"]: holds for each, holds in found.items()}
    parts = [f"This effect does {'' if holds else 'not '}{deed}: {text}" for text, holds in texts.items()]
    return Fact(
        answer,
        " ".join([lead, *parts]),
        game.ruleset.cite(kinds, None, None, {}),
        f"Does {face.name} {deed}?",
        [of_effect(game, face, each) for each in found],
    )


def from_text(telling: Telling) -> Fact | None:
    """None if the question needs a board."""
    if telling.question in NUMBERS:
        return None
    game, asked, names = telling.game, telling.asked, telling.names
    clause = asked.head or asked if asked else None
    nouns = [noun for each in telling.clauses for noun in each.nouns if not noun.player]
    is_bare = (
        len(names) == 1
        and all(e.card or e.part or e.pronoun == "it" or (e.count and not e.kinds) for e in nouns)
        and not any(e.zone or e.traits for e in nouns)
    )
    if (
        clause
        and len(names) == len(nouns) + bool(clause.card_verb) == 2
        and all(e.card for e in nouns)
        and (fact := _of_no_link(game, clause, nouns))
    ):
        return fact
    if not (
        clause
        and is_bare
        and not telling.unknown
        and all(e is clause or e.is_implied or e.head for e in telling.clauses)
    ):
        if clause and ((clause.verb in OF_A_CARD and clause.verb != "miss") or telling.question == "when"):
            raise Unread("I can tell that only of one card, by its name, and in general")
        return None
    face = face_named(game, min(names))
    said = [*(each.part for each in nouns), *(each.verb for each in telling.clauses)]
    deed = next((each for each in said if each not in (None, "target", "effect") and able(face, each)), None)
    effects = able(face, deed) or list(face.effects)
    if "activate" not in said and "flip" not in said:  # a lasting card's activation does nothing
        effects = [each for each in effects if each.kind != "activation" or each.steps] or effects
    if telling.question == "when":
        return _when(telling, face, effects, deed)
    verb = "mandatory" if "must" in clause.flags and not clause.objects[1:] else clause.verb
    if (
        clause.times
        or clause.turn
        or clause.flags - {"must", "this-turn"}
        or (verb == "target" and (clause.objects or clause.is_passive))
    ):
        return None
    if verb == "link" and {"summon", "special-summon"} & set(said):
        effects = [each for each in face.effects if each.kind == "procedure" or summons_itself(each)]
    elif verb == "target":
        effects = able(face, deed or "target") or able(face, "destroy") + able(face, "banish") or effects
    if verb in _ASKED or verb == "optional":
        key, does, kinds = _ASKED.get(verb, ("mandatory", "leave the choice to you", ("trigger-effect",)))
        return _fact(
            game, face, {e: effect_facts(game, face, e)[key] != (verb == "optional") for e in effects}, does, kinds
        )
    if verb == "speed" and (speeds := [each.count for each in clause.objects]):
        found = {each: each.speed == speeds[0] for each in able(face)}
        return _fact(
            game, face, found, f"have spell speed {speeds[0]}", [*(f"{e.kind}-effect" for e in found), "too-slow"]
        )
    if verb == "once":
        if any(each.kind != "ignition" or (each.limit and each.limit[::3] != ("turn", 1)) for each in able(face, deed)):
            raise Unread("how often that can be used turns on more than a limit")
        return _fact(
            game, face, {e: bool(e.limit) for e in able(face, deed)}, "have a limit of once per turn", ["limit-reached"]
        )
    if verb == "cost":
        words = [word for each in deeds().values() if each.does[0] in said for word in each.words]
        costs = {each: any(cost.word in words for cost in each.costs) for each in able(face)}
        found = {each: is_cost for each, is_cost in costs.items() if is_cost or each.words & set(words)}
        return _fact(game, face, found, "have that as a cost", ("cannot-pay", *(f"cost-{each}" for each in words)))
    return None


def _of_no_link(game: Game, clause: Clause, nouns: list[Noun]) -> Fact | None:
    """A card that only answers links is asked to answer the effect of a fighter whose effects are all just in force."""
    user, rival = (
        face_named(game, each or "") for each in [*filter(None, [clause.card_verb]), *(e.card for e in nouns)]
    )
    is_in_force = rival.stats and rival.effects and all(each.kind == "continuous" for each in rival.effects)
    if not (
        clause.mode == "can"
        and nouns[-1].part == "effect"
        and is_in_force
        and able(user)
        and all(e.answers for e in able(user))
    ):
        return None
    text = f"No. The effect of {rival.name} takes no chain link, so {user.name} has nothing to answer."
    rules = game.ruleset.cite(["nothing-to-answer", "applies"], None, None, {})
    return Fact("no", text, rules, f"Can {user.name} be chained to the effect of {rival.name}?")


def _when(telling: Telling, face: Face, effects: list[Effect], deed: str | None) -> Fact:
    game = telling.game
    if len(own_effects(face)) > len(effects) and not deed:
        raise Unread("I could not tell which of its effects is meant")
    if sum(each.terminal in _TELLING for each in telling.words) > 1:
        raise Unread("it may ask about one part of the effect")
    is_at_once = all(map(is_passive, effects)) or any(each.meaning == "can" for each in telling.words)
    if deed and (not is_at_once or any("later" in each.words for each in effects)):
        raise Unread("that may come later than the card is used")
    facts = [effect_facts(game, face, each) for each in effects]
    told = " ".join(f"{each['text']} {each['when']}" if len(facts) > 1 else each["when"] for each in facts)
    texts = [of_effect(game, face, each) for each in effects]
    return Fact("yes", f"{face.name}: {told}", [each.rule for each in texts[:1]], f"When is {face.name} used?", texts)
