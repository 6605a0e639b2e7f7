"""Questions that a card's definition or the glossary settles, with no board: does it target, is it mandatory."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from judge.engine.flow.instructions import every
from judge.engine.state.definitions import Effect, Face
from judge.engine.state.game import Game
from judge.questions.ask.abilities import (
    able,
    activated,
    doing,
    face_of,
    is_standing,
    only_negates,
    procedures,
    summons_itself,
    targets,
)
from judge.questions.ask.occasions import BATTLE, PHASE, SUMMON, family
from judge.questions.ask.story import Event, Story, Unread
from judge.rulebook.names import fold
from judge.wording.cardtext import effect_text

_FIRST_DRAW = "first-turn-draw"
_MEANING = re.compile(r"(?:what is|whats|what are|what does|define|explain) (?:an? |the )?(.+?)(?: mean)?")


class Fact(NamedTuple):
    answer: str
    text: str
    rules: Sequence[str]


def meaning(game: Game, question: str) -> tuple[str, Fact] | None:
    """The term that the question asks the meaning of, and that meaning."""
    asked = _MEANING.fullmatch(fold(question))
    for name, term in game.book.glossary.items() if asked else ():
        if asked and {asked[1], asked[1].removesuffix("s")} & {fold(each) for each in (name, *term.also)}:
            return name, Fact("yes", f"{name.capitalize()}: {term.meaning}", term.rules)
    return None


def _fact(game: Game, face: Face, found: dict[Effect, bool], deed: str, *kinds: str) -> Fact:
    if not found:
        raise Unread(f"{face.name} has no effect that this could be asked of")
    truths = set(found.values())
    parts = [
        f"This effect {'does' if holds else 'does not'} {deed}: {effect_text(game, each)}"
        for each, holds in found.items()
    ]
    answer = "depends" if len(truths) > 1 else "yes" if True in truths else "no"
    return Fact(answer, " ".join(parts), game.ruleset.cite(kinds, None, None, {}))


def _targets(game: Game, face: Face, effects: list[Effect]) -> Fact:
    """Effects that pick no card on the field are beside the point, if another does."""
    picking = [
        each
        for each in effects
        if targets(each) or (each.choices and (doing(each, "destroy") or doing(each, "banish")))
    ]
    return _fact(game, face, {each: targets(each) for each in picking or effects or face.effects}, "target", "targeted")


def _links(game: Game, face: Face, event: Event) -> Fact:
    if event.aspect == "summon":
        effects = procedures(face) + [each for each in activated(face) if summons_itself(each)]
    else:
        effects = able(face, event.aspect) if event.aspect not in (None, "effect") else list(face.effects)
        if any(each.kind == "activation" and not each.steps for each in effects):
            effects = [each for each in effects if (each.kind == "activation") == (event.aspect is None)]
        effects = [each for each in effects if each.kind != "procedure" or each.word == "own"]
    found = {each: each in activated(face) for each in effects}
    kinds = (
        f"{each.kind}-effect" if holds else "special-summon" if each.kind == "procedure" else "applies"
        for each, holds in found.items()
    )
    return _fact(game, face, found, "take a chain link", *kinds)


def _misses(game: Game, face: Face, effects: list[Effect]) -> Fact:
    waiting = [each for each in effects if each.kind == "trigger" or (each.when and family(game, each) == SUMMON)]
    found = {each: each.can_miss or each.kind != "trigger" for each in waiting if family(game, each) != PHASE}
    if any(holds and (family(game, each) == BATTLE or "negate-summon" in each.words) for each, holds in found.items()):
        raise Unread(f"whether {face.name} misses the timing turns on what happens. Say what is played")
    return _fact(game, face, found, "risk missing the timing", "missed-timing")


def _is_forced(effect: Effect, verb: str) -> bool:
    steps = doing(effect, verb)
    may_pass = "'min': 0" in str(effect.data.get("target")) and any(
        "target" in str(each.data[each.word]) for each in steps
    )
    return effect.mandatory and not may_pass and not any(each.optional for each in steps or every(effect.steps))


def _nothing_to_answer(game: Game, event: Event) -> Fact | None:
    """A card that negates only links can do nothing about one whose effects are never activated."""
    ours, theirs = face_of(game, event.agent), face_of(game, event.patient or event.answers)
    if not (theirs and is_standing(theirs) and only_negates(ours)) or activated(theirs) or event.against == "summon":
        return None
    if not all(each.answers for each in activated(ours)):
        return None
    return _fact(game, theirs, dict.fromkeys(theirs.effects, False), "take a chain link", "applies")


def _first_draw(game: Game, event: Event) -> Fact:
    """No board starts before the first draw, so the setting itself answers."""
    setting = game.ruleset.options.get(_FIRST_DRAW)
    if setting is None or event.amount not in (None, 1):
        raise Unread("I can tell only whether the first player draws, where the ruleset says so")
    rules = game.ruleset.cite([_FIRST_DRAW], None, None, {})
    return Fact("no" if setting.value == "no-draw" else "yes", setting.answers[setting.value], rules)


def from_definition(game: Game, story: Story) -> Fact | None:
    """None if the question needs a board."""
    event = story.asked[0] if len(story.asked) == 1 else None
    face = face_of(game, event.agent if event else None)
    if event and event.verb == "draw" and story.first_turn and not story.things and event.player == "A":
        return _first_draw(game, event)
    if event and event.verb in ("negate", "use") and (fact := _nothing_to_answer(game, event)):
        return fact
    if (
        event is None
        or event.verb not in ("target", "links", "mandatory", "optional", "limited", "miss", "costs", "speed")
        and story.mode != "must"
    ):
        return None
    is_bare = not story.events and not story.standing and not (story.closed or story.barred) and not event.times
    if face is None or event.agent is None or (face.name not in game.ruleset.cards and event.verb not in ("links",)):
        raise Unread("that can be asked only of a card by its name")
    effects = [each for each in able(face, event.aspect or "effect") if each.steps]
    if event.verb == "target" and event.patient and not any(map(targets, effects)) and story.mode == "can":
        raise Unread(f"{face.name} does not target. Ask whether it can be used on that card")
    if event.verb == "target" and (not any(map(targets, effects)) or not event.patient and story.mode != "must"):
        return _targets(game, face, effects)
    if event.verb == "links":
        if not is_bare and (story.standing or len(story.events) > 1 or procedures(face) or able(face, "trigger")):
            raise Unread('I can tell whether an effect takes a chain link only in general. Ask whether it "triggers"')
        return _links(game, face, event)
    if event.verb in ("mandatory", "optional"):
        found = {each: each.mandatory == (event.verb == "mandatory") for each in effects}
        if any(each.mandatory and not _is_forced(each, "destroy") for each in effects):
            raise Unread(f"the effect of {face.name} must be activated, but a part of it may be left undone")
        return _fact(
            game,
            face,
            found,
            "have to be activated" if event.verb == "mandatory" else "leave the choice to you",
            "trigger-effect",
        )
    if event.verb == "speed":
        found = {each: each.speed == event.amount for each in able(face, event.aspect or "effect")}
        return _fact(game, face, found, f"have speed {event.amount}", *(f"{each.kind}-effect" for each in found))
    if event.verb == "limited":
        found = {each: bool(each.limit and each.limit[0] == "turn") for each in effects}
        return _fact(game, face, found, "have a limit of once a turn", "limit-reached")
    if event.verb == "costs":
        words = {"pay": "pay-life"}.get(str(event.how), str(event.how))
        words = words if event.how else {"damage": "pay-life"}.get(str(event.aspect), str(event.aspect))
        effects = activated(face)
        found = {
            each: any(cost.word == words for cost in each.costs)
            for each in effects
            if doing(each, words) or any(cost.word == words for cost in each.costs)
        }
        return _fact(game, face, found, "have that as a cost", "cannot-pay", f"cost-{words}")
    if event.verb == "miss":
        return _misses(game, face, effects) if is_bare else None
    if event.patient is None:
        deed = event.verb if event.verb not in ("use", "works", "trigger") else ""
        found = {
            each: _is_forced(each, deed) if deed else each.mandatory for each in (able(face, deed) if deed else effects)
        }
        if is_bare or not any(found.values()):
            return _fact(game, face, found, "have to be carried out", "trigger-effect")
    return None
