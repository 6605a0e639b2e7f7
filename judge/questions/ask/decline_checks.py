"""Reasons to decline that the finished board shows: it is not the board that the question told of."""

from __future__ import annotations

import re
from collections.abc import Iterator

from judge.engine.state.acts import Refusal
from judge.questions.ask.abilities import able, activated, face_of
from judge.questions.ask.search import Attempt
from judge.questions.ask.story import Story, Unread
from judge.questions.ask.telling import deciding_steps

_LEAST_LIFE = 100
"""A smaller number was more likely said of something else."""
_HIDDEN = re.compile("deck|hand|discard")


def check_board(story: Story, attempt: Attempt) -> None:
    checks = (_misplaced, _unplayed, _assumed, *(() if attempt.holds else (_staged_no,)))
    if why := next((why for check in checks for why in check(story, attempt)), None):
        raise Unread(why)


def lacks_hidden_cards(attempt: Attempt) -> bool:
    """Whether a "no" is for want of a card in a hand or deck of which the question says nothing."""
    line, story, game = attempt.line, attempt.line.draft.story, attempt.line.draft.game
    meant = [thing for each in story.asked for thing in (each.patient, *each.paid) if thing in line.draft.spots]
    if (
        story.closed
        or story.barred
        or any(line.draft.spots[each].zone in (game.hand, *game.decks) for each in meant if each)
    ):
        return False
    for why in (line.ruling.steps[index].facts.get("why") for index in deciding_steps(attempt)):
        if isinstance(why, Refusal) and why.kind in ("cannot-pay", "would-do-nothing"):
            part = why.facts["instruction"]
            if not (why.facts.get("by") or why.facts.get("limited")) and _HIDDEN.search(f"{part.word} {part.data}"):
                return True
    return False


def _misplaced(story: Story, attempt: Attempt) -> Iterator[str]:
    """A stated fact went where it was not meant."""
    if any(life < _LEAST_LIFE for life in story.life.values()):
        yield "I could not tell what that number counts"
    if any(
        each.zone == "deck" and not each.name and (each.side, "deck") not in story.closed and each.mate
        for each in story.things
    ):
        yield "I could not tell whose deck holds just those cards"
    named = (face_of(attempt.line.draft.game, each.agent) for each in story.events)
    if any(able(face, "summon") for face in named if face):
        for event in story.asked:
            if event.verb == "summon" and not (event.agent or event.how) and event.patient and not event.patient.name:
                yield "I could not tell whether a card's effect is meant, or an ordinary summon"


def _unplayed(story: Story, attempt: Attempt) -> Iterator[str]:
    """Something that was told as past did not come before what is asked."""
    line = attempt.line
    links = [line.ruling.steps[index] for index in line.steps("activated")]
    for event in story.events:
        is_reached = not line.stopped or line.stopped.asked
        for thing in (event.answers, event.agent if event.verb in ("banish", "use") else None):
            is_active = thing and activated(face_of(line.draft.game, thing)) and thing not in story.standing
            is_meant = thing is event.answers or event.verb != "use"
            if (
                thing
                and is_reached
                and is_active
                and is_meant
                and not line.steps("activated", "attack-declared" if thing is event.answers else "applies", about=thing)
            ):
                yield f"I found no board on which {thing.name} does what was told"
        for asked in story.asked if event.verb == "works" and attempt.holds else ():
            if any(line.is_about(step, asked.agent) and step.facts["after"] for step in links) and asked.verb == "use":
                yield "I could not tell whether it is chained, or used afterwards"


def _assumed(story: Story, attempt: Attempt) -> Iterator[str]:
    """A card's past, or a player's choice, decides it and was not told."""
    line = attempt.line
    if any(each.verb not in ("use", "summon", "trigger") for each in story.asked):
        for thing in story.things:
            face = face_of(line.draft.game, thing)
            moves = [line.ruling.steps[index].facts for index in line.steps("moved", about=thing)]
            leaves = any(each["cause"] != "cost" and each["origin"] in line.draft.game.field_zones for each in moves)
            is_marked = face and any("banish-on-leaving" in str(each.data) and each.zones for each in face.effects)
            if is_marked and leaves and not line.steps("summoning", about=thing):
                yield f"it may turn on how {thing.name} came to the field"
    for link in (line.ruling.steps[index].facts["link"] for index in line.steps("activated") if not story.asked):
        if any(pick.role == "target" for pick in link.effect.picks) and not link.cards("target"):
            yield f"it turns on what {link.source.name} targets"


def _staged_no(story: Story, attempt: Attempt) -> Iterator[str]:
    """The "no" comes from what was left off the board, or from a dull way of filling it in."""
    line, steps = attempt.line, attempt.line.ruling.steps
    if lacks_hidden_cards(attempt):
        yield "the hand or deck that I made up lacks something that yours may have"
    for why in filter(None, (steps[index].facts.get("why") for index in deciding_steps(attempt))):
        kind = getattr(why, "kind", None)
        if kind == "wrong-zone" and any("twice" in each.flags for each in story.asked):
            yield "I could not tell whether one copy is meant, or two"
        if kind == "nothing-to-answer" and any(
            line.steps("activated", about=each.patient) for each in story.asked if each.patient
        ):
            yield "I found no board on which it answers that card"
        if kind == "moment-not-now" and not story.events:
            for victim in (face_of(line.draft.game, each.patient) for each in story.asked if each.verb == "negate"):
                if victim and able(victim, "summon") and activated(victim):
                    yield f"I could not tell whether the summon of {victim.name} is meant, or its effect"
        if kind == "not-triggered" and any(
            each.verb in ("mill", "discard") and not each.patient for each in story.events
        ):
            yield "I could not tell which cards were sent to the graveyard"
