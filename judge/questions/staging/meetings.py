"""The ways in which a further card comes into a board: as an answer, in force, or in the part of a filler."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from judge.engine.state.definitions import Effect, Face
from judge.questions.staging import trigger_setups as setups
from judge.questions.staging.needs import supply
from judge.questions.staging.sketch import Piece, Ref, Sketch, face_named, other
from judge.questions.staging.uses import activation, own_effects, place

ANSWER, IN_FORCE, PART, BATTLE, BESIDE = "answer", "in force", "part", "battle", "beside"


class Meeting(NamedTuple):
    """`card` has come in, in that `way`. As an answer it was meant to be chained `to` another, if that is given."""

    sketch: Sketch
    way: str
    card: Piece
    to: Piece | None = None


def meetings(sketch: Sketch, name: str) -> Iterator[Meeting]:
    """Each is worth trying; the engine tells what comes of it, and illegal attempts are among them."""
    face = face_named(sketch.game, name)
    for effect in own_effects(face):
        if effect.speed > 1 or (effect.kind == "activation" and (face.type.set_speed or 0) > 1):
            yield from answers(sketch, name, effect)
    yield from in_force(sketch, face)
    for filler in {each.role: each for each in sketch.pieces if each.is_filler and each.role != "tool"}.values():
        if recast := in_the_part_of(sketch, filler, name):
            yield Meeting(recast, PART, recast[filler])
    yield from _beside(sketch, face)


def ready_to_trigger(sketch: Sketch, card: Piece) -> Sketch:
    """What the card's triggers and answers need, so that it is not for lack of that that they do nothing."""
    for effect in own_effects(face_named(sketch.game, card.name)):
        if effect.node and (effect.kind == "trigger" or effect.mandatory) and not effect.lasting:
            sketch = supply(sketch, card, replace(effect.node, condition=()))[0]
    return sketch


def in_the_part_of(sketch: Sketch, filler: Piece, name: str) -> Sketch | None:
    """None if the card could not even lie where the filler does."""
    game, face, was = sketch.game, face_named(sketch.game, name), setups.face_of(sketch.game, filler)
    role, state = game.role[filler.zone], dict(filler.state)
    fits = face.type.zone == was.type.zone or (
        role in ("hand", "graveyard", "banished") and filler.name.count(" ") == 1
    )
    is_astray = (role == "hand" and game.role.get(face.type.deck or "") == "reserve") or (
        face.type.vanishes and role != "fighters"
    )
    if not fits or is_astray or (role in ("deck", "reserve") and (face.type.deck or game.draw_deck) != filler.zone):
        return None
    if state.get("position") == "face-up" and role == "supports" and (face.type.attaches or not face.type.stays):
        state.pop("position")
    recast = sketch.changed(filler, name=name, definition=None, role="", state=state)
    return ready_to_trigger(recast, recast[filler])


def in_force(sketch: Sketch, face: Face) -> Iterator[Meeting]:
    """It is there from the start, on either side."""
    standing = [
        each
        for each in own_effects(face)
        if each.kind in ("continuous", "automatic") or each.mandatory and not each.when
    ]
    standing += [
        each
        for each in own_effects(face)
        if each.when and not any(when.about_self for when in each.when) and each.kind == "trigger"
    ]
    for effect in {each.zones: each for each in standing}.values():
        for side in "BA":
            board, card = place(sketch, face.name, effect, side)
            yield Meeting(ready_to_trigger(board, card), IN_FORCE, card)


def _beside(sketch: Sketch, face: Face) -> Iterator[Meeting]:
    """What takes one card takes this one too, so that their triggers come together."""
    tools = [
        each for each in sketch.pieces if each.role == "tool" and each.name.endswith("destroys") and each.definition
    ]
    if tools and face.type.zone == sketch.game.fighters and any(each.kind == "trigger" for each in face.effects):
        definition = {
            **(tools[0].definition or {}),
            "effects": {"do": {"destroy": {"from": sketch.game.fighters, "count": "all"}}},
        }
        plays = [{"activate": tools[0].ref} if _card_of(each) == tools[0].ref else each for each in sketch.plays[:1]]
        for side in "BA":
            board, card = replace(sketch.changed(tools[0], definition=definition), plays=tuple(plays)).put(
                face.name, side, face.type.zone
            )
            yield Meeting(ready_to_trigger(board, card), BESIDE, card)


def _card_of(play: Mapping[str, object] | str) -> object:
    return None if isinstance(play, str) else next(iter(play.values()))


def answers(sketch: Sketch, name: str, effect: Effect) -> Iterator[Meeting]:
    """It is used in answer to the last play, and to the summon or attack before that, by either player."""
    made = [index for index, play in enumerate(sketch.plays) if isinstance(_card_of(play), Ref)]
    for index in made[::-1][:2]:
        play = sketch.plays[index]
        assert not isinstance(play, str)
        last = sketch[next(iter(play.values()))]
        if index != made[-1] and "activate" in play:
            continue
        before = replace(sketch, plays=sketch.plays[: index + 1])
        for side in (other(last.side), last.side):
            yield from answer(before, name, effect, side, last if "activate" in play else None)


def answer(sketch: Sketch, name: str, effect: Effect, side: str, to: Piece | None) -> Iterator[Meeting]:
    """Aimed at each named card and at what the last play picked, where it could be, and at a filler of its own."""
    assert effect.node is not None
    board, card = place(sketch, name, effect, side, ready=True)
    board, targets = supply(board, card, effect.node)
    game, wanted = sketch.game, effect.node.target
    picked = (
        [each for value in sketch.plays[-1].values() for each in (value if isinstance(value, list) else [value])]
        if isinstance(sketch.plays[-1], Mapping)
        else []
    )
    aims = [each for each in sketch.pieces if not each.is_filler or each.ref in picked] if targets and wanted else []
    for aim in aims:
        faces = [setups.face_of(game, each) for each in (aim, targets[0])]
        if wanted and (faces[0].type.zone == faces[1].type.zone or not wanted.filters.all):
            yield Meeting(board.then(activation(board, card, effect, [aim, *targets[1:]])), ANSWER, card, to)
    yield Meeting(board.then(activation(board, card, effect, targets)), ANSWER, card, to)


def openings(sketch: Sketch, name: str) -> Iterator[Sketch]:
    """What any fighter does, whatever its effects: it is summoned, attacks, and is attacked, face-down too."""
    game, face = sketch.game, face_named(sketch.game, name)
    if face.type.zone != game.fighters:
        return
    board, card = sketch.put(name, "A", game.fighters)
    board = ready_to_trigger(board, card)
    fights = list(setups.battles(board, card, {}))[:2]
    flips = any(when.moment == "flipped" for effect in face.effects for when in effect.when)
    yield from (*fights, *list(setups.battles(board, card, {}, face_down=True))[:flips])
    yield from [] if face.type.vanishes else list(setups.summons(board, card))[:2]
