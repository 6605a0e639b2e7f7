"""Gives each card a side, where the question did not say whose it is."""

from __future__ import annotations

from collections.abc import Iterator

from judge.engine.state.game import Game
from judge.questions.ask.abilities import activated, face_of, negates, takes_control
from judge.questions.ask.occasions import BATTLE, family, whose_moment
from judge.questions.ask.props import reach, target_sides
from judge.questions.ask.story import ANY, FIGHTER, OTHER, SUPPORT, Event, Story, Thing, Unread

Tie = tuple[Thing, Thing, bool]
"""Two cards, and whether they are on the same side."""


def _firm_ties(event: Event) -> Iterator[Tie]:
    buyer = event.patient if event.verb == "summon" and not event.agent else event.agent
    yield from ((buyer, each, True) for each in event.paid if buyer)
    if event.agent and event.patient and event.patient.own and event.verb != "attack":
        yield event.agent, event.patient, True
    if event.agent and event.answers and event.answers.own:
        yield event.agent, event.answers, True
    if event.agent and event.patient and (event.verb in ("attack", "pierce") or event.how == "battle"):
        yield event.agent, event.patient, False


def _likely_ties(game: Game, event: Event) -> Iterator[Tie]:
    agent, patient = event.agent, event.patient
    if agent and event.answers:
        yield agent, event.answers, False
    if agent and patient and agent is not patient:
        effects = activated(face_of(game, agent))
        places = [prop for effect in effects for prop in reach(game, effect)]
        is_hidden = (
            event.verb in ("use", "send", "banish")
            and places
            and all(prop.side == "A" and prop.zone not in game.field_zones for prop in places)
        )
        sides = target_sides(game, effects) or ({"A"} if is_hidden and not any(map(negates, effects)) else set())
        is_kind = any(effect.classes & {"monster-stats"} and not sides for effect in effects)
        is_kind = is_kind or any("gain" in str(effect.data.get("do")) and len(sides) == 2 for effect in effects)
        is_own = event.verb in ("mill", "send") or (event.verb in ("summon", "search") and sides != {"B"})
        is_own = is_own and not any("victim" in str(effect.data.get("do")) for effect in effects)
        yield agent, patient, event.verb not in ("negate", "stop") and (is_own or is_kind or sides == {"A"})


def _spread(ties: list[Tie]) -> None:
    """Earlier ties come first, so each side that is found is carried through them before a later tie is looked at."""
    while tie := next((each for each in ties if bool(each[0].side) != bool(each[1].side)), None):
        known, other = tie[:2] if tie[0].side else tie[1::-1]
        other.side = known.side if tie[2] else OTHER[str(known.side)]


def _occasion_ties(game: Game, events: list[Event]) -> Iterator[Tie]:
    """A card that waits for the opponent's attack is not on the attacker's side."""
    attackers = [each.agent for each in events if each.verb == "attack" and each.agent]
    for thing in (thing for each in events for thing in each.things) if len(attackers) == 1 else ():
        effects = activated(face_of(game, thing))
        if effects and all(family(game, each) == BATTLE and whose_moment(each) == "opponent" for each in effects):
            yield attackers[0], thing, False


def settle_sides(game: Game, story: Story, alone: list[Thing], *, friendly: bool = False) -> None:
    """What is asked about is the asker's. A card that answers, attacks or is aimed at another is the opponent's.

    So is any other card, unless *friendly*.
    """
    events = [*story.events, *story.asked]
    if any(thing.kind == ANY and not thing.side for thing in alone):
        raise Unread("I could not tell whose the only card is, or what else is on the field")
    opening = events[0] if story.events else None
    if (
        opening
        and story.asked
        and opening.flags & {"chained", "link-two"} == {"chained"}
        and not opening.answers
        and not (opening.patient and opening.patient.kind == SUPPORT and opening.patient not in story.asked[0].things)
    ):
        opening.answers = next((each for each in story.asked[0].things if each is not opening.agent), None)
    ties = [tie for event in events for tie in _firm_ties(event)]
    ties += [*_occasion_ties(game, events), *(tie for event in events for tie in _likely_ties(game, event))]
    ties += [(thing.mate, thing, True) for thing in story.things if thing.mate]
    for event in events:
        doer = event.agent or (event.patient if event.verb in ("summon", "set", "position") else None)
        if doer and event.player and event.verb not in ("damage", "pierce") and "suffers" not in event.flags:
            doer.side = doer.side or event.player
    for event in story.asked if not story.events else ():
        if event.agent and event.patient and event.patient.side == "B" and not event.patient.own:
            event.agent.side = event.agent.side or "A"  # "my opponent's" is said by whoever uses the card
    for earlier, later in zip(events, events[1:], strict=False):
        first = earlier.patient if earlier.verb == "summon" and not earlier.agent else earlier.agent
        if first and later.agent and first is not later.agent and "chained" in later.flags:
            ties.append((first, later.agent, False))
        elif (
            first
            and earlier.verb == "attack"
            and (second := later.agent or later.patient)
            and later.verb in ("summon", "use")
        ):
            ties += [(first, second, False)] if first.tacit else []
    for event in (each for each in story.events if takes_control(game, each)):
        if event.agent and event.patient and event.agent.side and event.patient.side in (None, event.agent.side):
            event.patient.side = OTHER[event.agent.side]
            ties = [each for each in ties if event.patient not in each[:2]]
    named = [thing for thing in story.things if thing.name in game.ruleset.cards]
    dealers = (
        named if len(named) == 1 else [each.agent for each in story.events if each.verb == "attack" and each.agent]
    )
    if len(dealers) == 1 and story.asked and (story.asked[0].verb, story.asked[0].player) == ("damage", "B"):
        _spread(ties)
        dealers[0].side = dealers[0].side or "A"
    _spread(ties)
    asked = story.asked[0] if story.asked else None
    main = (asked.agent or asked.patient) if asked else None
    if asked and not main and asked.player and any(not thing.side for each in story.events for thing in each.things):
        raise Unread('I could not tell which cards are yours. Say "my" or "their"')
    for thing in [*filter(None, [main]), *(thing for event in events for thing in event.things), *story.things]:
        if not thing.side:
            thing.side = "A" if thing is main or not main else main.side if friendly else OTHER[str(main.side)]
            _spread(ties)
    for earlier, later in zip(story.events, events[1:], strict=False):
        if earlier.verb == "damage" and not earlier.player and not earlier.agent and later.things:
            earlier.player = later.things[0].side
    roles = {FIGHTER: ["fighters"], SUPPORT: ["supports"], ANY: ["fighters", "supports"]}
    story.closed |= {
        (str(thing.side), role)
        for thing in alone
        for role in (roles[thing.kind] if thing.zone in (None, "field") else [str(thing.zone)])
    }
