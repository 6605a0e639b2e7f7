"""The ways in which a further card comes into a board: as an answer, in force, in a filler's part, or afterwards."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, product
from typing import NamedTuple

from judge.engine.state.definitions import Effect, Face
from judge.engine.state.game import Game
from judge.language import tree
from judge.questions.staging import trigger_setups as setups
from judge.questions.staging.filler_cards import Wanted, refitted, wanted_by
from judge.questions.staging.needs import needs_of, supply
from judge.questions.staging.playing import Staged, play
from judge.questions.staging.sketch import Piece, Sketch, face_named, other, refs_in
from judge.questions.staging.uses import activation, attempts, gone_on, own_effects, place

ANSWER, REPLY, IN_FORCE, PART, BESIDE, AFTER = "answer", "reply", "in force", "part", "beside", "after"


class Meeting(NamedTuple):
    """`card` has come in, in that `way`. As an answer it was meant to be chained `to` another, if that is given.

    Its `oddity` counts what players seldom do: turn a card on their own, or use one to no end.
    """

    sketch: Sketch
    way: str
    card: Piece
    to: Piece | None = None
    oddity: int = 0


def meetings(staged: Staged, name: str) -> Iterator[Meeting]:
    """Each is worth trying; the engine tells what comes of it, and illegal attempts are among them."""
    sketch, face = staged.sketch, face_named(staged.sketch.game, name)
    for effect in _fast(face):
        yield from answers(sketch, name, effect)
    yield from in_force(sketch, face)
    parts = {(each.role, each.side, each.zone): each for each in sketch.pieces if each.role not in ("", "tool")}
    for filler in parts.values():
        yield from _parts(sketch, filler, face)
    yield from _beside(sketch, face)
    steps = (each for each in staged.ruling.steps if each.actor)
    left = (each.kind for each in steps if each.kind != "summoning" or each.facts["cards"][0].name in staged.cards)
    if {"lingers", "promised", "summoning"} & set(left) and (later := gone_on(staged)):
        in_play = {each.name for each in staged.ruling.duel.field()} if staged.ruling.duel else set()
        yield from _after(later, face, [each for each in later.named() if each.name in in_play])


def played(meeting: Meeting) -> Staged:
    """A trigger that the card has taken away is not tried, so that the ruling goes on, and says why it is missed."""
    staged = play(meeting.sketch)
    why, plays = staged.ruling.reason, staged.sketch.plays
    act = why.facts.get("act") if why and staged.ruling.stopped_at == len(plays) else None
    is_missed = meeting.way not in (ANSWER, REPLY) and act and act.effect and act.effect.kind == "trigger"
    if is_missed and why and why.kind != "pick-unfit" and len(plays) > 1:
        return play(replace(staged.sketch, plays=plays[:-1]))
    return staged


def _fast(face: Face) -> list[Effect]:
    is_fast_when_set = (face.type.set_speed or 0) > 1
    return [each for each in own_effects(face) if each.speed > 1 or (each.kind == "activation" and is_fast_when_set)]


def is_bare(game: Game, effect: Effect) -> bool:
    """Whether it only turns a card face-up, which then does nothing until another of its effects is used."""
    return not effect.steps and all(each.number for each in face_named(game, effect.card).effects)


def ready_to_trigger(sketch: Sketch, card: Piece, *, arrives: bool = True) -> Sketch:
    """What the card's triggers and answers need, so that it is not for lack of that that they do nothing."""
    game = sketch.game
    for effect in own_effects(face_named(game, card.name)):
        on_arrival = effect.when and all(
            e.about_self and game.moment(e.moment).about == "summoned-cards" for e in effect.when
        )
        is_due = (effect.kind == "trigger" or effect.mandatory) and not effect.lasting
        if effect.node and is_due and (arrives or not on_arrival):
            sketch = supply(sketch, card, replace(effect.node, condition=()))[0]
    return sketch


def in_the_part_of(sketch: Sketch, filler: Piece, name: str) -> Sketch | None:
    """None if the card could not even lie where the filler does."""
    game, face, was = sketch.game, face_named(sketch.game, name), setups.face_of(sketch.game, filler)
    role, state, home = game.role[filler.zone], dict(filler.state), face.type.deck or game.draw_deck
    is_any_card = not filler.wanted and filler.role in ("target", "affected", "cost") and role != "reserve"
    is_astray = (role == "hand" and game.role[home] == "reserve") or (face.type.vanishes and role != "fighters")
    if is_astray or (role in ("deck", "reserve") and home != filler.zone):
        return None
    if face.type.zone != was.type.zone and not is_any_card:
        return None
    zone = (face.type.zone or filler.zone) if filler.zone in game.field_zones else filler.zone
    if zone != filler.zone or (role == "supports" and (face.type.attaches or not face.type.stays)):
        state = {}
    recast = sketch.changed(filler, name=name, definition=None, role="", zone=zone, state=state)
    spare = filler.wanted.get("level", 0) - (face.stats.get("level") or 0) if "level" in filler.wanted else 0
    for mate in (each for each in recast.pieces if each.role == filler.role == "cost" and each.definition):
        if spare and mate.wanted.get("level", -spare) + spare > 0:  # levels that had to add up still do
            recast, spare = refitted(recast, mate, {"level": mate.wanted["level"] + spare}), 0
    return ready_to_trigger(recast, recast[filler], arrives=zone not in game.field_zones)


def _parts(sketch: Sketch, filler: Piece, face: Face) -> Iterator[Meeting]:
    """What is picked on the field may also be face-up, and may be its picker's own."""
    if (recast := in_the_part_of(sketch, filler, face.name)) is None:
        return
    card = recast[filler]
    yield Meeting(recast, PART, card)
    if filler.role in ("target", "affected") and card.zone in sketch.game.field_zones:
        if face.type.stays and not card.state:
            yield Meeting(setups.to_field(recast, card), PART, card)
        if turned := in_the_part_of(sketch.changed(filler, side=other(card.side)), filler, face.name):
            yield Meeting(turned, PART, turned[card], oddity=1)


def in_force(sketch: Sketch, face: Face) -> Iterator[Meeting]:
    """It is there from the start, on either side."""
    standing = [
        each
        for each in own_effects(face)
        if each.kind in ("continuous", "automatic")
        or (each.mandatory and not each.when)
        or (each.kind == "trigger" and not all(when.about_self for when in each.when))
    ]
    for effect in {each.zones: each for each in standing}.values():
        for side in "BA":
            board, card = place(sketch, face.name, effect, side)
            board = ready_to_trigger(board, card, arrives=False)
            yield from (Meeting(each, IN_FORCE, card) for each in _fitted(board, card, effect))


def _beside(sketch: Sketch, face: Face) -> Iterator[Meeting]:
    """What destroys one card destroys this one too, so that their triggers come together."""
    game, first = sketch.game, refs_in(sketch.plays[0])[:1] if sketch.plays else []
    tool = next((each for each in sketch.pieces if [each.ref] == first and each.role == "tool"), None)
    has_own_trigger = any(when.about_self for each in face.effects for when in each.when)
    if tool and tool.definition and "destroy" in tool.definition["effects"].get("do", ()) and has_own_trigger:
        effects = {**tool.definition["effects"], "do": {"destroy": {"from": "field", "except": "self", "count": "all"}}}
        effects.pop("target", None)
        board = sketch.changed(
            tool, name=f"{tool.name} for the whole field", definition={**tool.definition, "effects": effects}
        )
        for side in "BA":
            both, card = replace(board, plays=({"activate": tool.ref},)).put(face.name, side, game.hand)
            yield Meeting(ready_to_trigger(setups.to_field(both, card), card, arrives=False), BESIDE, card)


def _after(sketch: Sketch, face: Face, in_play: list[Piece]) -> Iterator[Meeting]:
    """It is played while what the last plays left behind still holds, and it picks a named card where it can."""
    for side in (other(sketch.whose_turn), sketch.whose_turn):
        for effect in (each for each in own_effects(face) if each.number or each.kind == "procedure"):
            board, card = place(sketch, face.name, effect, side, ready=side != sketch.whose_turn)
            for each in islice(attempts(board, card, effect), 1):
                yield Meeting(each, AFTER, card, oddity=1)
                picked = [e for e in each.pieces if e.key > card.key and e.role in ("target", "tribute")]
                for filler, named in product(picked, in_play):
                    if (filler.side, filler.zone) == (named.side, setups.face_of(sketch.game, named).type.zone):
                        yield Meeting(each.merged(filler, named), PART, card)


def answers(sketch: Sketch, name: str, effect: Effect) -> Iterator[Meeting]:
    """It is used in answer to the last play, and to the summon or attack before that, by either player."""
    made = [index for index, play in enumerate(sketch.plays) if refs_in(play)]
    for index in made[::-1][:2]:
        is_link, last = "activate" in sketch.plays[index], sketch[refs_in(sketch.plays[index])[0]]
        if index == made[-1] or not is_link:
            before = replace(sketch, plays=sketch.plays[: index + 1])
            for side in (other(last.side), last.side):
                board, card = place(before, name, effect, side, ready=True)
                for each in (use for fitted in _fitted(board, card, effect) for use in _used(fitted, card, effect)):
                    oddity = (side == last.side) + 2 * is_bare(board.game, effect)
                    yield Meeting(each, ANSWER, card, last if is_link else None, oddity)


def replies(sketch: Sketch) -> Iterator[Meeting]:
    """A named card that is on the board already is chained to the last play, if that was another's."""
    last = sketch[refs[0]] if sketch.plays and (refs := refs_in(sketch.plays[-1])) else None
    for card in (each for each in sketch.named() if last and not last.is_filler and each.key != last.key):
        for effect in _fast(face_named(sketch.game, card.name)):
            oddity = 2 * is_bare(sketch.game, effect)
            yield from (Meeting(each, REPLY, card, last, oddity) for each in _used(sketch, card, effect))


def _used(sketch: Sketch, card: Piece, effect: Effect) -> Iterator[Sketch]:
    """Aimed at each named card and at each filler that takes part, where it could be, and at a filler of its own."""
    assert effect.node is not None
    board, targets = supply(sketch, card, effect.node)
    game, picked, wanted = sketch.game, refs_in(sketch.plays[-1]), effect.node.target
    involved = [each for each in sketch.pieces if each.role in ("", "affected") or sketch.has_played(each)]
    for aim in (each for each in involved if each.key != card.key):
        zones = {setups.face_of(game, each).type.zone for each in (aim, *targets[:1])}
        is_link = picked[0] == aim.ref and setups.face_of(game, aim).type.zone == game.supports
        is_in_reach = wanted and (game.supports in wanted.zones or not is_link)
        if targets and wanted and is_in_reach and (len(zones) == 1 or not wanted.filters.all):
            yield board.then(activation(board, card, effect, [aim, *targets[1:]]))
    yield board.then(activation(board, card, effect, targets))


def _fitted(sketch: Sketch, card: Piece, effect: Effect) -> Iterator[Sketch]:
    """The board as it is, and with each filler that takes part made into a card that *effect* looks for."""
    game, node, whole = sketch.game, effect.node, face_named(sketch.game, card.name).node
    assert node is not None and whole is not None
    sought = [need.cards.filters for need in needs_of(game, whole, node) if need.cards.of or need.role == "target"]
    sought += [when.who for when in node.when if isinstance(when.who, tree.Filters)]
    sought += [each.filters for each in tree.nodes_in((node.answers, node.continuous)) if isinstance(each, tree.Cards)]
    yield sketch
    wants: list[Wanted] = list({repr(each): each for each in (wanted_by(game, each) for each in sought)}.values())
    for filler in (each for each in sketch.pieces if each.definition and each.role not in ("tool", "cost", "tribute")):
        held = {**(filler.definition or {}), "position": filler.state.get("position", "face-up")}
        for wanted in wants if sketch.has_played(filler) or filler.role == "affected" else ():
            is_new = any(held.get(key) != value for key, value in wanted.items())
            if is_new and "name" not in wanted and wanted.get("kind", held["kind"]) == held["kind"]:
                yield refitted(sketch, filler, wanted)


def openings(sketch: Sketch, name: str) -> Iterator[Sketch]:
    """What any fighter does, whatever its effects: it is summoned, attacks, and is attacked, face-down too."""
    game, face = sketch.game, face_named(sketch.game, name)
    if face.type.zone != game.fighters:
        return
    board, card = sketch.put(name, "A", game.fighters)
    ready = ready_to_trigger(board, card, arrives=False)
    fights = list(setups.battles(ready, card, {}))[:2]
    flips = any(when.moment == "flipped" for effect in face.effects for when in effect.when)
    yield from (*fights, *list(setups.battles(ready, card, {}, face_down=True))[:flips])
    yield from [] if face.type.vanishes else list(setups.summons(ready_to_trigger(board, card), card))[:2]
