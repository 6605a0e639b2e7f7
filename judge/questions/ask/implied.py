"""Adds the plays that a question takes for granted, such as the first link of a chain that has a second."""

from __future__ import annotations

from dataclasses import replace

from judge.engine.state.game import Game
from judge.questions.ask.abilities import able, activated, doing, face_of, targets
from judge.questions.ask.occasions import SUMMON, family, whose_moment
from judge.questions.ask.placing import extra
from judge.questions.ask.props import plainest, reach
from judge.questions.ask.story import FIGHTER, OTHER, SUPPORT, Event, Story, Thing, Unread


def _fast_tool(game: Game, deed: str, side: str | None, zone: str | None = None) -> Thing | None:
    """The plainest card that can be chained to do *deed* to a fighter in *zone*, by default a graveyard."""
    found = plainest(
        game,
        lambda _, effect: (
            effect.speed > 1
            and not (effect.when or effect.answers or effect.condition)
            and targets(effect)
            and bool(doing(effect, deed))
            and any(prop.zone == (zone or game.graveyard) for prop in reach(game, effect))
        ),
    )
    return found and extra(side, found[0].name, FIGHTER if found[0].type.zone == game.fighters else SUPPORT)


def _second_link(game: Game, story: Story, event: Event, earlier: list[Event]) -> None:
    """If the question tells of no first link, it is the other player's, and a stand-in that harms nobody."""
    if event.verb == "summon" and event.how in (None, "special", "revive") and event.patient and not event.agent:
        event.agent = _fast_tool(game, "summon", event.patient.side)
    if not event.agent:
        raise Unread("it does not say which card is the second link")
    event.flags.add("chained")
    if earlier or event.answers:
        return
    entries = game.ruleset.stand_ins.entries
    faces = (game.face(name) for name, entry in entries.items() if entry.get("effects") and "{" not in name)
    face = next((each for each in faces if each.type.zone == game.supports and not each.type.stays), None)
    if face is None or event.agent is None:
        raise Unread("it does not say what the first link is")
    story.events.insert(0, Event("use", extra(OTHER[str(event.agent.side)], face.name, SUPPORT)))


def _ahead_of_trigger(game: Game, story: Story, event: Event) -> None:
    """A card is moved on before its trigger is put on the chain: it was paid as a cost, and the mover is chained."""
    thing = event.patient
    if thing and thing.side and event.verb == "banish" and not event.agent:
        event.agent = _fast_tool(game, "banish", OTHER[thing.side])
    told = [each for each in story.events if each is not event]
    is_plain = all(each.patient is thing and each.verb in ("send", "discard", "tribute") for each in told)
    if not (thing and event.agent and event in story.events and able(face_of(game, thing), "trigger")):
        raise Unread("I could not tell which card moves which before its trigger. Say what is played, in order")
    event.flags.add("chained")
    if any(thing in each.paid and each.verb == "use" for each in told):
        return
    if not is_plain or any(each.agent or each.how not in (None, "cost") for each in told):
        raise Unread("I could not tell how a card is used before that trigger. Say what is played, in order")
    verb = next((each.verb for each in told if each.verb != "send"), "tribute")
    thing.zone = None
    story.events[:] = [Event(verb, None, thing, how="cost"), event]


def _first_time(story: Story, event: Event) -> None:
    """If a card is given up and then summons itself "again", it had done so before, at the same time of the turn."""
    paying = next((each for each in story.events if event.patient in (*each.paid, each.patient)), None)
    if paying and paying.verb != "summon":
        story.events.insert(0, replace(event, flags=set(), turn=None))
    for each in story.events[1:] if paying else ():
        each.flags.add("later")


def _second_copy(story: Story, event: Event) -> None:
    """With two of a card in the story, "twice" asks whether the second does what the first has done."""
    fates = [each for each in story.events if event.agent and each.patient and each.patient.name == event.agent.name]
    copies = [each for each in story.standing if event.agent and each.name == event.agent.name]
    if len(copies) == 2 and story.events and not event.patient:
        event.agent, event.flags = copies[0], event.flags - {"twice"}
        story.asked.append(replace(event, agent=copies[1]))
    elif len(fates) == 2 and fates[0].patient is not fates[1].patient and not event.patient:
        event.agent, event.flags = fates[1].patient, event.flags - {"twice"}
        for fate in (each for each in fates if each.verb == "destroy" and not each.agent):
            fate.how = fate.how or "battle"
        fates[1].flags.add("later")
        story.events.insert(story.events.index(fates[1]), Event(event.verb, fates[0].patient))


def _what_is_answered(game: Game, story: Story, event: Event) -> None:
    """A card that waits for a summon is aimed at a fighter: the play that brought that fighter is meant."""
    thing, effects = event.patient, activated(face_of(game, event.agent))
    if not (thing and effects) or any(family(game, each) != SUMMON or whose_moment(each) == "self" for each in effects):
        return
    if any(each.patient is thing and each.verb in ("summon", "set") for each in story.events):
        return
    plays = [each for each in story.events if each.verb in ("use", "works") and each.patient in (None, thing)]
    plays = [each for each in plays if able(face_of(game, each.agent), "summon")]
    if thing.position == "set" and not story.events:
        story.standing = [each for each in story.standing if each is not thing]
        thing.position = None
        story.events.append(Event("set", None, thing))
    elif len(plays) == 1 and not thing.name and plays[0].agent:
        plays[0].verb, plays[0].patient, thing.side = "summon", thing, plays[0].agent.side


def _equip(game: Game, story: Story) -> None:
    """An equip that nobody plays is on the story's one fighter already."""
    played = {each.agent for each in (*story.events, *story.asked)}
    for thing in (each for each in story.things if each not in played and not (each.zone or each.position == "set")):
        if (face := face_of(game, thing)) and face.type.attaches and story.events:
            fighters = [each for each in story.things if each.kind == FIGHTER and not each.tacit]
            if len(fighters) == 1:
                story.standing = [each for each in story.standing if each is not thing]
                story.events[0].flags.add("later")
                story.events.insert(0, Event("use", thing, fighters[0], flags={"past", "over"}))
            elif fighters:
                raise Unread(f"I could not tell which card {thing.name} is equipped to")


def add_implied(game: Game, story: Story) -> None:
    _equip(game, story)
    for event in (each for each in story.asked if each.verb == "use"):
        _what_is_answered(game, story, event)
    if any(each.verb in ("flip", "attack") for each in story.events):
        story.events.sort(key=lambda each: "beforehand" not in each.flags)
    fallen = [each.patient for each in story.events if each.verb == "destroy" and each.how == "battle"]
    for event in (each for each in story.events if each.verb == "flip" and each.patient in fallen):
        event.how = "battle"
    for event in story.asked:
        if event.verb == "summon" and "twice" in event.flags and event.agent and event.agent is event.patient:
            _first_time(story, event)
        elif "twice" in event.flags:
            _second_copy(story, event)
    events = [*story.events, *story.asked]
    for index, event in enumerate(events):
        if "link-two" in event.flags:
            _second_link(game, story, event, events[:index])
        aim = event.patient if event.verb == "use" and "chained" in event.flags and not event.answers else None
        if aim and aim.kind == SUPPORT and not (aim.position or aim.names or aim in story.standing):
            event.answers = aim if all(each.verb == "attack" for each in events[:index]) else None
        is_unnamed = "chained" in event.flags and not event.agent and event in story.events
        if is_unnamed and event.patient and event.verb in ("bounce", "destroy") and not event.patient.zone:
            event.agent = _fast_tool(game, event.verb, event.patient.side, game.fighters)
        if event.verb == "attack" and event in story.events and not set(event.times) <= set(game.book.phases):
            for later in events[index + 1 : index + 2]:
                later.times, event.times = later.times or event.times, ()
        if "early" in event.flags:
            _ahead_of_trigger(game, story, event)
        if "resolved" in event.flags:
            if not index:
                raise Unread("it does not say what is on that chain")
            event.flags.add("later")
