"""Gives the cards that a question names the parts of the stager's fillers."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from judge.engine.state.definitions import Effect
from judge.questions.asking.lines import Line
from judge.questions.asking.story import Claim, Thing
from judge.questions.staging.meetings import in_the_part_of
from judge.questions.staging.sketch import Piece, Ref, Sketch
from judge.questions.staging.trigger_setups import face_of

_AIMED_AT = ("target", "affected", "subject", "foe", "ally")
_PAID = ("cost", "tribute")


def _added(before: Line, sketch: Sketch, roles: Sequence[str]) -> list[Piece]:
    old = {each.key for each in before.sketch.pieces}
    return sorted((each for each in sketch.pieces if each.role in roles), key=lambda e: (e.key in old, roles.index(e.role)))


def _recast(line: Line, filler: Piece, thing: Thing) -> Line | None:
    """A thing that is on the board already takes over wherever the filler is named."""
    sketch = line.sketch
    if thing in line.pieces:
        plays = tuple(_renamed(each, filler.ref, line.pieces[thing]) for each in sketch.plays)
        return line.on(replace(sketch, plays=plays).without(filler))
    if thing.face:
        recast = in_the_part_of(sketch, filler, thing.face.name)
        return recast and line.having(thing, recast, filler)
    if thing.is_fighter not in (None, face_of(sketch.game, filler).type.zone == sketch.game.fighters):
        return None
    if not thing.wanted.keys() - {"kind"} and not thing.size:
        return line.having(thing, sketch, filler)
    inherited = {key: value for key, value in (filler.definition or {}).items() if key != "subtype"}
    zone = thing.zone or (None if filler.zone in sketch.game.field_zones else sketch.game.role[filler.zone])
    stand_in = replace(thing, zone=zone)
    placed = line.placed(stand_in, filler.side, inherited)
    return _recast(replace(placed, pieces={**line.pieces, thing: placed.pieces[stand_in]}), filler, thing)


def _renamed(value: Any, old: Ref, new: Ref) -> Any:
    if isinstance(value, dict):
        return {key: _renamed(each, old, new) for key, each in value.items()}
    return [_renamed(each, old, new) for each in value] if isinstance(value, list) else new if value == old else value


def _amended(line: Line, **keys: Any) -> Line:
    *earlier, last = line.sketch.plays
    assert not isinstance(last, str)
    return line.on(replace(line.sketch, plays=(*earlier, {**last, **keys})))


def paying(before: Line, sketch: Sketch, things: Sequence[Thing]) -> Line | None:
    """The last play is paid for with *things*. The fillers that are left make up the level that the others had."""
    line, game = before.on(sketch), sketch.game
    fillers = [each for each in _added(before, sketch, _PAID) if all(each.key != e.key for e in before.sketch.pieces)]
    levels, paid = sum(face_of(game, each).stats.get("level") or 0 for each in fillers), []
    for thing in things:
        kinds = thing.face.types if thing.face else set(thing.wanted.get("subtype", ()))
        fillers.sort(key=lambda each: ("tuner" in face_of(game, each).types) != ("tuner" in kinds))
        if fillers and (recast := _recast(line, fillers[0], thing)):
            line, fillers = recast, fillers[1:]
        elif paid:
            line = line.placed(thing, line.sketch[paid[0]].side)
        else:
            return None
        paid.append(line.pieces[thing])
    last = line.sketch.plays[-1]
    if things and fillers and "special_summon" in last and fillers[-1].definition:
        had = sum(face_of(game, line.sketch[each]).stats.get("level") or 0 for each in (*paid, *fillers[:-1]))
        level = max(1, levels - had)
        changed = {"definition": {**fillers[-1].definition, "level": level}, "name": fillers[-1].name.replace(f"level {fillers[-1].definition.get('level')}", f"level {level}")}
        line = line.on(line.sketch.changed(fillers[-1], **changed))
    return _amended(line, **{"tribute" if "tribute" in last else "cost": [*paid, *(e.ref for e in fillers)]}) if things else line


def cast(before: Line, line: Line, claim: Claim, effect: Effect) -> Line | None:
    """*line* has gone on from *before* with a use of *effect*. None if a card of the claim has no part in that."""
    is_played = len(line.sketch.plays) > len(before.sketch.plays) and "activate" in line.sketch.plays[-1]
    if claim.using:
        paid = paying(replace(before, pieces=line.pieces), line.sketch, claim.using) if is_played else None
        if paid is None:
            return None
        line = paid
    patient = claim.patient
    if patient is None:
        return line
    targets = bool(effect.node and effect.node.target and not effect.node.target.of)
    old = {each.key for each in before.sketch.pieces}
    if patient not in line.pieces or targets:
        fillers = [each for each in _added(before, line.sketch, _AIMED_AT) if patient not in line.pieces or (each.role == "target" and each.key not in old)]
        found = next(filter(None, (_recast(line, each, patient) for each in fillers)), None)
        if found is None and patient not in line.pieces and not targets:
            return None
        line = found or line.placed(patient)
    if not is_played or not (targets or effect.choices):
        return line
    last, ref = line.sketch.plays[-1], line.pieces[patient]
    assert not isinstance(last, str)
    if targets:
        aims = last.get("target", [])
        return line if ref in aims else _amended(line, target=[ref, *aims[1:]])
    return line if patient in before.acted or patient is claim.doer else _amended(line, choose=[ref])
