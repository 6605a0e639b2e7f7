"""Puts the cards of a question on the board, each where its first use needs it."""

from __future__ import annotations

from collections.abc import Iterator

from judge.engine.state.definitions import Effect
from judge.engine.state.game import Game
from judge.questions.ask.abilities import doing, targets
from judge.questions.ask.draft import Draft, Spot
from judge.questions.ask.props import cupboard, payments, reach
from judge.questions.ask.story import ANY, FIGHTER, SUPPORT, Thing, Unread

WEAK, USUAL, STRONG = 100, 1600, 3500
"""The strength of a fighter that the question does not describe."""
_SIZES = {"smaller": WEAK, "bigger": STRONG}


def extra(side: str | None, name: str | None = None, kind: str = FIGHTER) -> Thing:
    """A card that the question does not mention."""
    return Thing(kind, name, side=side, tacit=True)


def home(draft: Draft, thing: Thing) -> str:
    """The zone from which a card is normally played."""
    face, game = draft.face(thing), draft.game
    kind = face.type if face else next(each for each in game.book.types.values() if each.zone == game.fighters)
    return kind.deck if kind.deck and kind.deck != game.draw_deck else game.hand


def _stated_zone(draft: Draft, thing: Thing, on_field: str) -> str | None:
    game = draft.game
    if thing.zone == "deck":
        return game.draw_deck if home(draft, thing) == game.hand else home(draft, thing)
    if thing.zone == "field" or (thing.position and not thing.zone):
        return on_field
    return next((zone for zone, role in game.role.items() if role == thing.zone), None)


def _vanilla(game: Game, *, strongest: bool) -> str | None:
    """In a ruleset without stand-ins, one of its own fighters that has no effect."""
    faces = [face for face in cupboard(game).pool if face.type.zone == game.fighters and not face.effects]
    faces.sort(key=lambda face: face.stats.get(game.book.stats[0]) or 0, reverse=strongest)
    return faces[0].name if faces else None


def put(
    draft: Draft,
    thing: Thing,
    zone: str | None = None,
    position: str | None = None,
    *,
    name: str | None = None,
    strength: int = USUAL,
    on_top: bool = False,
) -> Draft:
    """What the question says of the card holds over what is given here. By default it is on the field."""
    if thing in draft.spots:
        return draft
    game, traits = draft.game, dict(thing.traits)
    name = thing.name or (name if not traits and not thing.size else None)
    if name is None:
        strength = traits.pop(game.book.stats[0], _SIZES.get(thing.size or "", strength))
        name = game.ruleset.stand_in_named(f"a {strength} attacker")
        traits = {"def": strength, **traits} if "def" in game.book.stats else traits
        if name is None and not (thing.traits or thing.size):
            name, traits = _vanilla(game, strongest=strength == STRONG), {}
        if name is None:
            raise Unread(f"{game.name} has no stand-in for a card that the question does not name")
    elif thing.size:
        traits = {stat: _SIZES[thing.size] for stat in game.book.stats if stat != "level"} | traits
    kind = game.face(name).type
    zone = _stated_zone(draft, thing, str(kind.zone)) or zone or str(kind.zone)
    positions = game.book.zones[zone].positions
    position = thing.position or position
    if zone == game.supports and not position and thing in draft.story.standing and kind.stays:
        position = "face-up"
    if position == "face-up" and position not in positions:
        position = positions[0]
    if zone in game.field_zones and position not in (None, *positions):
        raise Unread(f"{name} cannot be in {position} position")
    spot = Spot(
        name, str(thing.side), zone, position if zone in game.field_zones else None, tuple(traits.items()), on_top
    )
    return draft.at(thing, spot)


def put_user(draft: Draft, thing: Thing, effect: Effect | None, turn: str | None) -> Iterator[Draft]:
    """Where *effect* is used from. A spell that is faster once set makes two cases."""
    game, face = draft.game, draft.face(thing)
    if draft.story.first_turn and thing not in draft.spots and face and face.type.from_hand == "never":
        raise Unread(f"in the first turn {face.name} cannot be lying set already. Say when it is set")
    if thing in draft.spots or face is None or effect is None:
        yield put(draft, thing)
    elif effect.kind != "activation":
        is_own_fate = effect.kind == "trigger" and any(when.about_self for when in effect.when)
        zones = effect.zones or {str(face.type.zone)}
        zone = str(face.type.zone) if face.type.zone in zones or is_own_fate else min(zones)
        is_hidden = any(when.moment == "flipped" for when in effect.when)
        ready = put(draft, thing, zone, "set" if is_hidden else "face-up")
        spot = ready.spots[thing]
        if face.counter and spot.position != "set" and any(cost.word == "remove-counter" for cost in effect.costs):
            ready = ready.at(thing, spot._replace(traits=(("counters", 1),)))
        yield ready
    elif face.type.from_hand == "never" or (effect.when and effect.speed < 2):
        yield put(draft, thing, game.supports, "set")
    elif effect.speed > 1:
        is_held = turn == thing.side or face.type.from_hand != "own-turn"
        yield put(draft, thing, game.hand if is_held else game.supports)
    elif face.type.set_speed and not thing.zone and not thing.position and turn != thing.side:
        yield put(draft, thing, game.hand).case(f"{face.name} is in the hand")
        yield put(draft, thing, game.supports).case(f"{face.name} was set in an earlier turn")
    else:
        yield put(draft, thing, game.hand)


def put_victim(draft: Draft, thing: Thing, effect: Effect, user: Thing, verb: str) -> Draft:
    """Where *effect* would look for *thing*."""
    game = draft.game
    if verb == "mill" or (doing(effect, "mill") and not targets(effect) and verb == "send"):
        return put(draft, thing, game.draw_deck, on_top=True)
    face = draft.face(thing)
    props = reach(game, effect)
    if thing.kind != ANY:
        alike = (each for each in props if (game.face(each.name).type.zone == game.fighters) == (thing.kind != SUPPORT))
        props = tuple(alike) or tuple(each for each in props if each.zone not in game.field_zones)
    props = tuple(prop for prop in props if (prop.side == "A") == (thing.side == user.side)) or props
    if face and face.type.deck and game.role[face.type.deck] == "reserve":
        props = tuple(
            prop._replace(zone=face.type.deck) if prop.zone in (game.hand, *game.decks) else prop for prop in props
        )
    if not props:
        return put(draft, thing, game.graveyard if verb == "summon" else None)
    is_plain = props[0].name not in game.ruleset.cards and game.face(props[0].name).type.zone == game.fighters
    position = None if props[0].zone == game.supports and thing in draft.story.standing else props[0].position
    return put(draft, thing, props[0].zone, position, name=None if is_plain else props[0].name)


def put_paid(draft: Draft, paid: list[Thing], effect: Effect, side: str) -> tuple[Draft, list[Thing]]:
    """The cards named as a cost, and others that make it whole."""
    given = [face for face in map(draft.face, paid) if face]
    place, rest = payments(draft.game, effect, given)
    if len(given) < len(paid) and rest and len(rest) >= len(paid) - len(given):
        for thing, prop in zip([each for each in paid if not draft.face(each)], rest, strict=False):
            draft = put(draft, thing, prop.zone, name=prop.name)
        rest = rest[len(paid) - len(given) :]
    for thing in paid:
        draft = put(draft, thing, place and place.zone)
    draft, others = draft.supply(rest or (), side)
    return draft, paid + others
