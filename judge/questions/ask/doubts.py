"""Reasons to decline what the engine answered: it may come from the board that was built, not from the question."""

from __future__ import annotations

from dataclasses import replace

from judge.engine.state.acts import Refusal
from judge.engine.state.game import Game
from judge.questions.ask.abilities import (
    able,
    activated,
    face_of,
    harms,
    targets,
)
from judge.questions.ask.draft import Move
from judge.questions.ask.lines import Line
from judge.questions.ask.occasions import BATTLE, family
from judge.questions.ask.props import reach
from judge.questions.ask.repairs import LACKS
from judge.questions.ask.search import Attempt, works_at_all
from judge.questions.ask.story import ANY, FIGHTER, OTHER, Event, Misfit, Story, Thing, Unread
from judge.rulebook.yamlfile import listed

MISSTAGED = (
    "not-yours",
    "pick-count",
    "point-never-came",
    "duel-over",
    "not-a-fighter",
    "no-room",
    "blank-on-top",
    "already-activated",
)
"""Refusals that say more of the board that was built than of the question."""
_FATES = ("destroy", "banish", "bounce", "spin", "send")


def is_idle(attempt: Attempt) -> bool:
    """Whether a "no" comes only from there being no occasion, and not from a rule that stands in the way."""
    why = attempt.line.ruling.reason
    return why is None or why.kind in LACKS


def _is_bystander(story: Story, line: Line, event: Event) -> bool:
    """Whether the unnamed card that is asked about looks on, while one like it that the search added takes its part."""
    thing, draft = event.patient, line.draft
    if event.agent or not thing or thing.name or any(thing in each.things for each in story.events):
        return False
    played = {each for move in draft.moves for each in (move.thing, *listed(move.keys.get("target")))}
    return thing not in played and any(
        isinstance(each, Thing) and each.tacit and (each.side, each.kind) == (thing.side, thing.kind) for each in played
    )


def _is_misplaced(line: Line, move: Move, thing: object) -> bool:
    """Whether the search put a card where the effect never looks."""
    if not (isinstance(thing, Thing) and move.effect) or thing.zone:
        return False
    zones = {prop.zone for prop in reach(line.draft.game, move.effect)}
    return bool(zones) and line.draft.spots[thing].zone not in zones


def _is_staged_refusal(story: Story, line: Line, move: Move, why: Refusal) -> bool:
    """Whether the play fails for something that was filled in: whose turn it is, or a card that was not described."""
    events = [*story.events, *story.asked]
    if why.kind == "summon-used" and move.thing.tacit and all(each.verb != "summon" for each in story.asked):
        return True
    if why.kind == "not-your-turn":
        is_told = story.turn or any(each.turn in OTHER or each.answers or "chained" in each.flags for each in events)
        return not is_told and move.verb != "activate"
    if why.kind in ("not-open", "play-not-admitted") and move.verb != "activate":
        return not any(
            each.times or each.answers or each.flags & {"chained", "at-once"} for each in story.asked
        ) and not any(each.verb == "attack" for each in story.events)
    if why.kind in LACKS and "again" in line.draft.checks[-1].event.flags:
        return True
    aims = [each for each in listed(move.keys.get("target")) if isinstance(each, Thing)]
    if why.kind in ("no-target", "pick-unfit") and move.verb == "attack":
        return any(each.tacit for each in aims) or any(each.tacit for event in story.asked for each in event.things)
    if why.kind in ("no-target", "pick-unfit") and move.effect and story.events and story.events[-1].verb == "summon":
        is_buried = not any(prop.zone in line.draft.game.field_zones for prop in reach(line.draft.game, move.effect))
        if is_buried and story.events[-1].patient in aims and not story.events[-1].agent:
            return True
    if why.kind == "pick-unfit" and any(_is_misplaced(line, move, each) for each in listed(move.keys.get("choose"))):
        return True
    return why.kind in ("no-target", "pick-unfit") and any(
        each.kind == ANY and each in story.things and not each.own for each in aims
    )


def _is_left_out(story: Story, move: Move | None, why: Refusal | None) -> bool:
    """Whether a card misses its moment because the story gave its part to a card that the question does not name."""
    if not (move and move.effect and why and why.kind in ("not-triggered", "moment-not-now")):
        return False
    told = {thing for each in story.events for thing in each.things}
    stars = [
        each.agent if each.verb == "attack" else each.patient
        for each in story.events
        if each.verb in ("attack", "summon")
    ]
    if not any(each and (each.tacit or each.implied) for each in stars):
        return False
    aims = [
        each.patient for each in story.asked if each.patient and each.patient.kind == FIGHTER and each.verb != "summon"
    ]
    is_own = any(when.about_self for when in move.effect.when)
    return any(each not in told and each not in story.standing for each in ([move.thing] if is_own else aims))


def _looks_on(game: Game, line: Line, move: Move | None) -> bool:
    """Whether a card that waits for a battle of its own is left out of one that the search made up."""
    battlers = line.draft.battlers
    if not (move and move.effect and family(game, move.effect) == BATTLE) or move.thing in battlers:
        return False
    return any(when.about_self for when in move.effect.when) and any(each.tacit for each in battlers)


def _asks_of_nobody(story: Story, event: Event) -> bool:
    """Whether "does he summon?" was read as being about no card in particular."""
    return bool(story.events and story.mode == "does" and not event.agent and event.patient and event.patient.implied)


def check_no(game: Game, story: Story, attempt: Attempt) -> None:
    """A "no" must come from the rules or from what the question says, not from a board that lacks something."""
    line, why = attempt.line, attempt.line.ruling.reason
    move = line.stopped if line.stopped and line.stopped.asked else None
    unsure = Misfit("I could not build a board that is sure to be the one that is meant")
    is_taken = move and line.steps("control", about=move.thing) and not (why and why.kind == "wrong-link")
    if move and is_taken and (move.verb != "attack" or move.turn == move.thing.side):
        raise unsure
    if (
        _looks_on(game, line, move)
        or _is_left_out(story, move, why)
        or (attempt.failed and _asks_of_nobody(story, attempt.failed.event))
    ):
        raise unsure
    if move and why and _is_staged_refusal(story, line, move, why):
        raise unsure
    faces = (face_of(game, each) for each in story.standing)
    is_choosy = any("only-one" in str(face.data.get("effects")) for face in faces if face)
    if is_choosy and any(each not in story.things for each in line.draft.spots):
        raise unsure  # the cards that were filled in need not have been of unlike kinds
    if move and why:
        start = line.draft.spots[move.thing]
        is_misplaced = why.kind in ("wrong-zone", "not-face-up") and not (move.thing.zone or move.thing.position)
        card = line.cards[move.thing]
        if why.kind in MISSTAGED or (
            is_misplaced and card.zone == start.zone and not card.face_up_epoch and not card.version
        ):
            raise unsure
        if why.kind not in LACKS:
            return
    event = attempt.failed.event if attempt.failed else None
    is_open = event and event.patient and event.verb in _FATES and not (event.how or event.inverted)
    if event and event.agent and is_open and line.find(replace(event, agent=None, how="effect")):
        raise Unread("that does happen, though not by that card. Ask only whether it happens")
    if event and event.verb == "hit" and line.steps("effect-negated", about=event.agent) and story.mode == "can":
        raise Unread("it can be activated, but its effect is negated. Ask whether it works")
    lapses = [line.ruling.steps[i] for i in line.steps("does-not-activate", about=event.patient)] if event else []
    if event and event.verb in ("negate", "stop") and any(each.facts["why"].kind == "declined" for each in lapses):
        raise unsure
    is_made_up = line.draft.battlers and all(each.tacit for each in line.draft.battlers)
    if event and (_is_bystander(story, line, event) or (event.verb == "hit" and is_made_up)):
        raise unsure
    thing = move.thing if move else event.agent if event else None
    if thing is None or thing.name is None or (event and (event.inverted or "fought" in event.flags)):
        return
    face = game.face(thing.name)
    if move and move.verb == "set" and thing.kind != FIGHTER:
        return
    if move and move.verb != "activate":
        control = Event("attack", thing) if move.verb == "attack" else Event("summon", None, thing)
    elif event and able(face, event.aspect or event.verb) and event.verb not in ("negate", "target", "trigger"):
        control = Event(event.verb, thing, aspect=event.aspect, times=event.times if event.verb == "summon" else ())
    elif activated(face) and not (event and event.verb in ("applies", "attack", "pierce", "connect")):
        control = Event("works" if event and event.verb == "works" else "use", thing)
        is_any = event is None and move and any(each.verb == "trigger" and not each.aspect for each in story.asked)
        control.aspect = (
            None if is_any else move.effect.word or None if move and move.effect else event.aspect if event else None
        )
    else:
        return
    if not works_at_all(game, thing, control):
        raise unsure


def check_yes(story: Story, attempt: Attempt) -> None:
    """To "use" a card whose effect is then negated is a yes to one asker and a no to another."""
    if attempt.line.draft.is_padded:
        raise Unread("the cards that it lists are not enough, and I could not tell whether there are others")
    line, event = attempt.line, story.asked[-1] if story.asked else None
    if event and event.verb == "use" and event.patient and not event.against:
        effects = [move.effect for move in line.draft.made("activate", by=event.agent) if move.effect]
        is_idle = not line.find(Event("hit", event.agent, event.patient)) and line.results(event.agent)
        if is_idle and any(each.when and harms(each) and not targets(each) for each in effects):
            raise Unread("it can be activated, but on the boards that I built it does nothing to that card")
    if (
        event
        and event.verb == "use"
        and "activate" not in event.flags
        and event.agent
        and attempt.line.steps("effect-negated", about=event.agent)
    ):
        raise Unread(f"{event.agent.name} can be activated, but its effect is negated. Ask whether it works")
