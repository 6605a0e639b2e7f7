"""What must have happened for an effect to be usable, when the question does not say: short lists of events to try."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from judge.engine.compile.timetable import outer_points
from judge.engine.state.definitions import Effect, Face, Node
from judge.engine.state.game import Game
from judge.questions.ask.abilities import activated, doing, mappings, procedures, targets
from judge.questions.ask.placing import extra
from judge.questions.ask.props import plainest, reach
from judge.questions.ask.story import FIGHTER, OTHER, SUPPORT, Event, Thing
from judge.rulebook.yamlfile import listed

BATTLE, SUMMON, PHASE, LINK, FATE = "battle", "summon", "phase", "link", "fate"
_CALLS = {"attack": BATTLE, "summon": SUMMON, "peek": SUMMON, "activate": LINK}
_FATES = {
    "flipped": ("flip",),
    "destroyed": ("destroy",),
    "sent-to-graveyard": ("destroy", "discard", "tribute", "mill"),
    "leaves-field": ("destroy",),
    "banished": ("banish",),
    "tributed": ("tribute",),
    "discarded": ("discard",),
    "milled": ("mill",),
}


def track_of(game: Game, node: Node) -> str:
    """What a point is a part of: `battle`, `summon`, `link`, `phase`, or `fate` for anything else."""
    callers = game.book.tracks[node.point.track].called_by
    return next((_CALLS[each] for each in callers if each in _CALLS), FATE if callers else PHASE)


def points(game: Game, track: str | None = None, times: tuple[str, ...] = ()) -> list[Node]:
    """The points of *track* that lie in all of *times*."""
    nodes = (node for node in outer_points(game) if track in (None, track_of(game, node)))
    return [node for node in nodes if all(time in node.spans or time in node.names for time in times)]


def announcer(game: Game, effect: Effect) -> Node | None:
    moments = {when.moment for when in effect.when}
    return next((node for node in game.nodes.values() if moments.intersection(node.point.announces)), None)


def family(game: Game, effect: Effect) -> str | None:
    """The kind of occasion that *effect* waits for, if it waits for any."""
    if node := announcer(game, effect):
        return track_of(game, node)
    if effect.when:
        return BATTLE if any("damage" in when.moment for when in effect.when) else FATE
    if effect.answers:
        return LINK
    battlers = any(key == "of" and "battler" in str(value) for key, value in mappings(effect.data))
    in_step = effect.during and effect.during.isdisjoint(game.book.phases)
    return BATTLE if battlers or in_step or "negate-attack" in effect.words else None


def waits_for_battle(game: Game, face: Face | None) -> bool:
    """Whether it has a trigger for a battle of its own."""
    effects = (each for each in activated(face) if family(game, each) == BATTLE)
    return any(when.about_self for each in effects for when in each.when)


def whose_moment(effect: Effect) -> str:
    """`self`, `you`, `opponent` or `any`."""
    for when in listed(effect.data.get("when") or effect.data.get("whenever")):
        who = next(iter(when.values())) if isinstance(when, dict) else "any"
        return ("you" if who.get("yours") else "any") if isinstance(who, dict) else str(who)
    return "any"


def tool_for(game: Game, verb: str, side: str, *, sweeping: bool = False, fast: bool = False) -> Thing | None:
    """The simplest spell or trap that does *verb* to a fighter, for *side* to play."""

    def fits(face: Face, effect: Effect) -> bool:
        if effect.kind != "activation" or effect.when or effect.answers:
            return False
        if verb == "mill":
            return any(each.word == verb for each in (*effect.costs[:1], *effect.steps[:1]))
        if effect.condition or not doing(effect, verb):
            return False
        if fast and effect.speed < 2:
            return False
        takes_fighters = any(game.face(prop.name).type.zone == game.fighters for prop in reach(game, effect))
        takes_any = all(prop.name not in game.ruleset.cards for prop in reach(game, effect))
        is_aimed = not targets(effect) and not effect.choices if sweeping else targets(effect)
        return (
            takes_fighters and takes_any and is_aimed and len(effect.picks) < 3 and "count': 2" not in str(effect.data)
        )

    found = plainest(game, fits)
    return extra(side, found[0].name, SUPPORT) if found else None


def battles(user: Thing, is_battler: bool, partner: Thing | None) -> Iterator[Event]:
    """Attacks in which *user* battles, or else looks on."""
    side, other = str(user.side), OTHER[str(user.side)]
    is_fit = partner and partner.kind != SUPPORT and partner is not user and partner.zone in (None, "field")
    partner = partner if is_fit else None
    ours = user if is_battler else partner if partner and partner.side == side else None
    theirs = partner if partner and partner.side == other else None
    if not ours:
        yield Event("attack", theirs or extra(other))
    yield Event("attack", theirs or extra(other), ours or extra(side), flags={"any-way"})
    yield Event("attack", ours or extra(side), theirs or extra(other), flags={"any-way"})
    if not theirs:
        yield Event("attack", ours or extra(side))


def _summons(effect: Effect, user: Thing, partner: Thing | None) -> Iterator[Event]:
    who, side = whose_moment(effect), str(user.side)
    hows = [how for key, value in mappings(effect.data.get("when")) if key == "how" for how in listed(value)]
    if who == "self":
        yield from (Event("summon", None, user, how=how) for how in hows or [None])
    elif partner and partner.kind != SUPPORT and not partner.position and not partner.zone:
        yield Event("summon", None, partner)
    else:
        yield Event("summon", None, extra(side if who == "you" else OTHER[side]), how=next(iter(hows), None))
        if who == "any":
            yield Event("summon", None, extra(side), how=next(iter(hows), None))


def _links(game: Game, user: Thing, partner: Thing | None, times: tuple[str, ...]) -> Iterator[Event]:
    """Activations by the opponent, one of which an effect that answers may fit."""
    other = OTHER[str(user.side)]
    names = [name for name, entry in game.ruleset.stand_ins.entries.items() if entry.get("effects") and "{" not in name]
    tools = [
        tool_for(game, "destroy", other),
        tool_for(game, "destroy", other, sweeping=True),
        tool_for(game, "summon", other),
    ]
    for fits in (
        lambda _, effect: doing(effect, "destroy") and targets(effect) and family(game, effect) == FATE,
        lambda _, effect: "spell-stats" in effect.classes,
    ):
        if times and (found := plainest(game, fits)):
            names.append(found[0].name)
    for thing in (*filter(None, tools), *(extra(other, name) for name in names)):
        thing.kind = FIGHTER if game.face(str(thing.name)).type.zone == game.fighters else SUPPORT
        yield Event("use", thing, times=times)


def occasions(game: Game, effect: Effect, event: Event, partner: Thing | None) -> Iterator[Event]:
    """Events after which the agent of *event* may be able to use *effect*."""
    user, kind = event.agent, family(game, effect)
    assert user is not None
    is_about_self = any(when.about_self for when in effect.when)
    if kind == BATTLE:
        is_there = user.kind == FIGHTER and game.fighters in (effect.zones or ())
        yield from battles(user, is_about_self or is_there, partner)
    elif kind == SUMMON:
        yield from _summons(effect, user, partner)
    elif kind == LINK:
        yield from (
            replace(each, patient=user if is_about_self else None) for each in _links(game, user, partner, event.times)
        )
    elif kind == FATE:
        verbs = [verb for when in effect.when for verb in _FATES.get(when.moment, ("transform",))]
        is_in_battle = event.times and points(game, BATTLE, event.times) and not points(game, PHASE, event.times)
        how = "battle" if is_in_battle else None
        for verb in verbs:
            subject = user if is_about_self else extra(user.side)
            if verb == "tribute" and not how:
                yield Event(verb, None, subject, how="cost")
            yield Event(verb, None, subject, how=how)


def special_summoner(game: Game) -> str | None:
    """The plainest fighter that special summons itself from the hand without a chain."""
    found = plainest(
        game,
        lambda face, effect: (
            effect in procedures(face) and game.hand in (effect.zones or ()) and len(face.effects) == 1
        ),
    )
    return found[0].name if found else None
