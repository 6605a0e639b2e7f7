"""The plays that would make a claim true on a board. Each comes with the `asks` that shows whether it did."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Any, NamedTuple

from judge.engine.state.definitions import Effect, Node
from judge.engine.state.game import Game
from judge.questions.asking.casting import cast, paying
from judge.questions.asking.lines import Line, Player
from judge.questions.asking.story import DEEDS, Claim, Thing, able, does, is_passive, summons_itself
from judge.questions.staging import trigger_setups as setups
from judge.questions.staging.filler_cards import STRONG, WEAK, fill, strength
from judge.questions.staging.meetings import ready_to_trigger
from judge.questions.staging.needs import supply
from judge.questions.staging.sketch import Sketch, attack_phase, face_named, main_phase, other
from judge.questions.staging.uses import activation, place, uses_on

_KEPT = 4
"""How many boards that fit what has been told are taken on to the next claim."""
_HOW = {"normal-summon": ("normal",), "special-summon": ("special",), "synchro-summon": ("special",), "flip-summon": ("flip",)}
_BY_TOOL = {"destroy": "destroy", "banish": "banish", "bounce": "to-hand", "spin": "to-deck", "steal": "take-control"}
_BY_TOOL |= {"discard": "discard", "tribute": "tribute", "mill": "send", "send": "send", "leave": "destroy"}


class Enacted(NamedTuple):
    """`shows` is None where it is enough that the play is legal. `play` is the number of the play that was added."""

    line: Line
    shows: Any = None
    play: int | None = None
    effect: Effect | None = None


class Enactor:
    def __init__(self, player: Player) -> None:
        self.player, self.game = player, player.game

    def told(self, lines: list[Line], claim: Claim) -> list[Line]:
        """The lines that go on from *lines* and on which the claim does hold. Of each effect, the first is enough."""
        kept: dict[object, Line] = {}
        for index, line in enumerate(lines):
            for each in self.enact(line, claim):
                key = index, each.effect and (each.effect.index, each.effect.word), each.line.cases
                if len(kept) < _KEPT and key not in kept and (held := self._held(each, claim)):
                    kept[key] = held
                    if each.play is None and claim.verb != "attack" and not each.line.cases:
                        break
        return list(kept.values())

    def _held(self, enacted: Enacted, claim: Claim) -> Line | None:
        line = enacted.line
        hoped = (enacted.shows,) if enacted.shows else ()
        line = replace(line, checks=(*line.checks, *line.hoped), hoped=hoped, acted=(*line.acted, *filter(None, [claim.doer])))
        played = next((each for each in self.player.ways(line, claim.doer) if each.ruling.verdict == "legal"), None)
        if played is None or played.ruling.duel is None:
            return None
        duel, steps = played.ruling.duel, played.answer(enacted.shows).steps if enacted.shows else []
        step = duel.steps[steps[-1]] if steps and (claim.verb != "attack" or claim.deed) else None
        return line.on(replace(line.sketch, reached=(duel.turn.label, duel.phase)), point=step and step.point)

    def enact(self, line: Line, claim: Claim) -> Iterator[Enacted]:
        ways = {"use": self._use, "summon": self._summon, "attack": self._attack, "befall": self._befall, "stop": self._stop}
        way = ways.get(claim.verb, self._plain)
        if "twice" not in claim.flags:
            yield from way(line, claim)
            return
        once = replace(claim, flags=claim.flags - {"twice"}, mode=None)
        again = replace(claim, flags=claim.flags - {"twice"} | {"later"}, patient=None if claim.verb == "use" else claim.patient)
        for first in [line] if claim.doer in line.acted else self.told([line], once):
            assert claim.doer is not None
            is_spent = first.piece(claim.doer).zone == self.game.hand or (claim.verb == "use" and not claim.doer.is_fighter)
            copy = replace(claim.doer) if is_spent else claim.doer
            yield from way(first, replace(again, doer=copy))

    def _plain(self, line: Line, claim: Claim) -> Iterator[Enacted]:
        doer = claim.doer
        assert doer is not None
        is_new = doer not in line.pieces
        line = line.placed(doer, "A")
        piece = line.piece(doer)
        sketch = line.sketch.changed(piece, zone=self.game.hand, state={}) if is_new and claim.verb == "set" else line.sketch
        if claim.verb in self.game.words.verbs and (ready := sketch.in_phase(main_phase(self.game), piece.side)):
            yield _with_play(line.on(ready.then({claim.verb: piece.ref})))

    def _summon(self, line: Line, claim: Claim) -> Iterator[Enacted]:
        doer = claim.doer
        assert doer is not None
        itself = [each for each in able(doer) if summons_itself(each)]
        from_hand = [each for each in itself if self.game.hand in (each.zones or ())]
        if (from_hand and claim.deed in (None, "summon") or itself and claim.deed == "special-summon") and not claim.using:
            yield from self._use(line, replace(claim, verb="use", deed="revive", patient=doer))
            return
        if doer in line.pieces and claim.deed == "flip-summon":
            yield from self._plain(line, replace(claim, verb="flip_summon"))
            return
        wanted = {"subtype": ["synchro"], "level": 6, "synchro": True} if claim.deed == "synchro-summon" else {}
        line = line.placed(doer, "A", wanted)
        piece = line.piece(doer)
        face = setups.face_of(self.game, piece)
        has_way = any(each.kind == "procedure" for each in face.effects)
        how = _HOW.get(claim.deed or "", ("special",) if has_way else ("normal",))
        how = ("normal",) if claim.using and not has_way else how
        for sketch in islice(setups.summons(line.sketch, piece, how), 1 if claim.mode else 2):
            if paid := paying(line, sketch, claim.using):
                yield _with_play(paid, None if claim.mode == "can" else {"summoned": piece.ref})

    def _attack(self, line: Line, claim: Claim) -> Iterator[Enacted]:
        doer, target = claim.doer, claim.patient
        assert doer is not None
        again = claim.mode == "can" or doer not in line.acted or not _has_attack(line.sketch)
        if target is None and not claim.flags & {"direct"} and claim.deed != "connect":
            target = next((each for each in self._defenders(line, doer)), None)
            target = target or (Thing(is_fighter=True) if claim.deed in ("beat", "lose") else None)
        open_ones = [each for each in (doer, target) if each and not each.face and each not in line.pieces]
        is_open = bool(open_ones and target and not any(each.size or self.game.book.stats[0] in each.wanted for each in open_ones))
        for wins in ([claim.deed != "lose"] if claim.deed or not is_open else [True, False]):
            board = line.placed(doer, "A", strength(self.game, STRONG if wins else WEAK) if target else {})
            attacker = board.piece(doer)
            board = board.placed(target, other(attacker.side), strength(self.game, WEAK if wins else STRONG)) if target else board
            board = replace(board, cases=(*board.cases, f"the attacker is the {'stronger' if wins else 'weaker'}")) if is_open and not claim.deed else board
            shown = {"beat": target and {"destroyed": board.pieces[target], "by": "battle"}, "lose": {"destroyed": attacker.ref, "by": "battle"}, "connect": {"battles": attacker.ref}}
            if not again:
                yield Enacted(board, shown.get(claim.deed or "", {"battles": attacker.ref}))
            elif sketch := setups.attack(board.sketch, attacker, board.piece(target) if target else None):
                yield _with_play(board.on(sketch), shown.get(claim.deed or ""))

    def _defenders(self, line: Line, attacker: Thing) -> Iterator[Thing]:
        """An attack that is not said to be direct goes to a card that the other player was said to have there."""
        for thing in self.player.story.things:
            is_there = thing.zone == "field" or all(thing is not each.doer for each in self.player.story.claims)
            if thing.is_fighter and thing.side == other(attacker.side or "A") and is_there and thing.zone in (None, "field"):
                yield thing

    def _befall(self, line: Line, claim: Claim) -> Iterator[Enacted]:
        patient, deed = claim.patient, claim.deed or ""
        if patient is None:
            yield from self._to_a_player(line, claim)
            return
        is_new = patient not in line.pieces
        line = line.placed(patient, "A")
        piece = line.piece(patient)
        cause = {"by": each for each in ("battle", "effect") if each in claim.flags and deed == "destroy"}
        shows: Any = {DEEDS[deed].shown_by if deed in DEEDS else "to-graveyard": piece.ref, **cause}
        shows = {"where": piece.ref, "is": "field"} if deed == "survive" else {"not": {"where": piece.ref, "is": "field"}} if deed == "leave" else shows
        if line.sketch.plays and (claim.mode or not is_new):
            yield Enacted(line, shows)
        if line.sketch.plays and claim.mode:
            return
        if piece.zone == self.game.fighters and deed in ("destroy", "flip", "survive") and "effect" not in claim.flags:
            board = line.sketch.stated(piece, position="set") if deed == "flip" else line.sketch
            board, foe = fill(board, strength(self.game, STRONG), other(piece.side), self.game.fighters, "foe")
            cases = line.cases if "battle" in claim.flags else (*line.cases, "it is by battle")
            if fight := setups.attack(board, foe, piece):
                yield _with_play(line.on(fight, cases=cases), shows)
        if deed in _BY_TOOL and "battle" not in claim.flags:
            zone = {"discard": self.game.hand, "mill": self.game.draw_deck}.get(deed) if is_new and not patient.zone else None
            board = line.sketch.changed(piece, zone=zone, state={}) if zone else line.sketch
            cases = (*line.cases, "it is by an effect") if deed == "destroy" and "effect" not in claim.flags and patient.is_fighter else line.cases
            board = board.then("resolve") if board.plays else board
            yield _with_play(line.on(setups.affect(board, _BY_TOOL[deed], piece), cases=cases), shows)

    def _to_a_player(self, line: Line, claim: Claim) -> Iterator[Enacted]:
        side = claim.side or (claim.doer and claim.doer.side and other(claim.doer.side)) or "any"
        amount = next((int(each[3:]) for each in claim.flags if each.startswith("is=")), None)
        if claim.side == "first" and claim.deed == "draw":
            order = list(self.game.book.phases)
            start = Sketch(self.game, "B", order[-1], plays=({"phase": order[0]},), more={"turn_number": 0})
            yield Enacted(line.on(start), {"draws": "A"})
        elif claim.deed == "replay":
            yield Enacted(line, {"replays": "any"})
        elif claim.deed in ("burn", "draw") and line.sketch.plays:
            yield Enacted(line, {DEEDS[claim.deed].shown_by: side} if amount is None else {"damage": side, "is": amount})

    def _stop(self, line: Line, claim: Claim) -> Iterator[Enacted]:
        """The other card is staged so that it works, and this one is then put in force or used in answer."""
        doer, patient = claim.doer, claim.patient
        assert doer is not None and patient is not None
        is_summon = claim.deed == "summon" and not able(patient, "revive")
        act = Claim("summon" if is_summon else "use", patient, deed=None if is_summon else claim.deed if claim.deed in DEEDS else "work")
        in_force = doer.face and any(each.kind == "continuous" or is_passive(each) for each in doer.face.effects)
        bases = [line] if patient in line.acted else self.told([line], act) or self.told([line], Claim("summon", patient))
        for base in bases:
            was_summon = "activate" not in _last_play(base.sketch)
            did = {"summoned" if is_summon or (was_summon and not able(patient)) else "works": base.pieces[patient]}
            shows = {"not": base.hoped[0] if base.hoped and patient not in line.acted else did}
            base = replace(base, hoped=(), checks=line.checks)
            if doer in base.acted:
                yield Enacted(base, shows)
                continue
            if in_force:
                yield Enacted(base.placed(doer), shows, len(base.sketch.plays))
            aimed = replace(claim, verb="use", deed=None, patient=patient if able(doer, "target") else None, flags={"chained"})
            yield from (each._replace(shows=shows) for each in self._use(base, aimed) if each.play)

    def _use(self, line: Line, claim: Claim) -> Iterator[Enacted]:
        doer = claim.doer
        assert doer is not None
        if doer.face is None:
            yield from self._use_of_a_kind(line, claim)
            return
        if "priority" in claim.flags and doer not in line.acted:
            for summoned in self.told([line], Claim("summon", doer)):
                yield from self._use(summoned, claim)
            return
        effects = self._effects(line, claim)
        if doer in line.acted and (claim.mode == "does" or (claim.mode is None and claim.deed) or claim.deed == "work"):
            if any(each.kind == "trigger" for each in effects) or any(_plays_of(line, doer)):
                board = line.placed(claim.patient) if claim.patient and claim.patient.side else line
                if claim.patient in (None, *board.pieces):
                    yield Enacted(board, self._shows(board, claim, effects[0] if effects else None))
                    if claim.mode:
                        return
        for effect in effects:
            rival = claim.to or claim.patient
            provoked = rival and rival is not doer and rival not in line.acted and self._provoked(line, claim, effect, rival)
            if provoked:
                yield from (each for base in provoked for each in self._going_on(base, claim, effect))
            elif line.sketch.plays:
                yield from self._going_on(line, claim, effect)
            if not provoked and (not line.sketch.plays or claim.mode is None):
                yield from self._afresh(line, claim, effect)

    def _use_of_a_kind(self, line: Line, claim: Claim) -> Iterator[Enacted]:
        """A card such as "a spell" is each of the game's stand-ins that it could be."""
        doer = claim.doer
        assert doer is not None
        said = {doer.wanted.get("kind"), *doer.wanted.get("subtype", ())} - {None}
        faces = [face_named(self.game, name) for name in self.game.ruleset.stand_ins.examples()]
        faces = [each for each in faces if said <= each.types and (each.type.zone == self.game.fighters) == doer.is_fighter]
        for face in faces:
            doer.face = face
            try:
                named = replace(line, cases=(*line.cases, f"it is {face.name}")) if len(faces) > 1 else line
                found = list(self._use(named, claim))
            finally:
                doer.face = None
            yield from found

    def _effects(self, line: Line, claim: Claim) -> list[Effect]:
        """Those that the words can mean, given where the card is."""
        doer = claim.doer
        assert doer is not None and doer.face is not None
        effects = able(doer, claim.deed) or able(doer)
        is_up = doer.state.get("position") == "face-up" or any(_plays_of(line, doer)) and not doer.is_fighter
        if doer.face.type.stays and not doer.is_fighter and doer.state.get("position") == "set":
            effects = [each for each in effects if each.kind == "activation"] or effects
        elif is_up:
            effects = [each for each in effects if each.kind != "activation"] or effects
        if claim.patient is doer and claim.deed == "revive":
            effects = [each for each in effects if summons_itself(each)] or effects
        if claim.patient or claim.to:
            effects = [each for each in effects if each.steps] or effects
        if claim.using:
            effects = [each for each in effects if each.costs] or effects
        if claim.deed is None or "priority" in claim.flags:
            effects = [each for each in effects if not is_passive(each)] or effects
        return effects

    def _provoked(self, line: Line, claim: Claim, effect: Effect, rival: Thing) -> list[Line]:
        """The boards on which the other card first does what this effect waits for."""
        abouts = {self.game.book.moments[each.moment].about for each in effect.when if not each.about_self}
        if rival.is_fighter and "summoned-cards" in abouts and not claim.to:
            return self.told([line], Claim("summon", rival))
        if rival.is_fighter and "attacker" in abouts and not claim.to:
            return self.told([line], Claim("attack", rival))
        if not (effect.answers or claim.to is rival or claim.deed == "negate"):
            return []
        used = self.told([line], Claim("use", rival, deed="trigger")) if able(rival) or not rival.is_fighter else []
        return used or self.told([line], Claim("summon", rival))

    def _afresh(self, line: Line, claim: Claim, effect: Effect) -> Iterator[Enacted]:
        """On the stager's own boards for the effect, with the told cards in the parts of its fillers."""
        line, doer = self._ready(line, claim, effect), claim.doer
        assert doer is not None
        start = line.sketch.then("resolve") if line.sketch.plays else line.sketch
        for use in uses_on(start, line.piece(doer), effect, 2):
            sketch = use.staged.sketch
            moved = line.having(doer, sketch, sketch[use.card]) if not is_passive(effect) else line.on(sketch)
            for board in self._timed(cast(line, moved, claim, effect), claim, effect):
                is_added = effect.kind != "automatic" and not (claim.mode and is_passive(effect))
                yield Enacted(board, self._shows(board, claim, effect), len(board.sketch.plays) if is_added or claim.mode else None, effect)

    def _ready(self, line: Line, claim: Claim, effect: Effect) -> Line:
        doer = claim.doer
        assert doer is not None and doer.face is not None
        if doer in line.pieces:
            return line
        is_fast = bool(line.sketch.plays or claim.times or claim.turn)
        return line.having(doer, *place(line.sketch, doer.face.name, effect, doer.side or "A", ready=is_fast))

    def _going_on(self, line: Line, claim: Claim, effect: Effect) -> Iterator[Enacted]:
        """In the midst of what has been told, with as little added as may do, and then with all that it needs."""
        doer = claim.doer
        assert doer is not None and effect.node is not None
        line = self._ready(line, claim, effect)
        piece, sketch = line.piece(doer), line.sketch
        if is_passive(effect) and (claim.mode or effect.kind == "automatic"):
            supplied = ready_to_trigger(sketch, piece) if claim.patient is None or claim.patient in line.pieces else supply(sketch, piece, effect.node)[0]
            if board := cast(line, line.on(supplied), claim, effect):
                yield Enacted(board, self._shows(board, claim, effect), None, effect)
            return
        is_slow = effect.speed == 1 and effect.kind != "trigger" and not claim.flags & {"priority", "chained"}
        waits = "later" in claim.flags or (is_slow and not claim.times and not claim.turn)
        if is_slow and not claim.times:
            sketch = sketch.in_phase(main_phase(self.game), piece.side) or sketch
        elif waits and "activate" in _last_play(sketch):
            sketch = sketch.then("resolve")
        line = replace(line, hoped=()) if not waits and effect.kind != "trigger" else line
        in_step = line.point and "damage-step" in self.game.nodes[line.point].spans and effect.kind != "trigger" and not is_slow
        at = _response_point(self.game).id if "priority" in claim.flags else line.point if in_step and "activate" not in _last_play(sketch) else None
        full, targets = supply(sketch, piece, effect.node)
        lean = full
        for each in full.pieces[len(sketch.pieces) :]:
            is_spare = each.role in ("target", "affected") and each.zone in self.game.field_zones
            lean = lean.without(each) if is_spare and (claim.patient is None or claim.patient in line.pieces) else lean
        for supplied in [lean, full] if lean.pieces != full.pieces else [full]:
            aims = [each for each in targets if each in supplied.pieces]
            play = activation(supplied, piece, effect, aims, at) | ({"by": claim.side} if claim.side not in (None, piece.side) else {})
            for board in self._timed(cast(line, line.on(supplied.then(play)), claim, effect), claim, effect):
                yield Enacted(board, self._shows(board, claim, effect), len(board.sketch.plays), effect)

    def _timed(self, line: Line | None, claim: Claim, effect: Effect) -> Iterator[Line]:
        """The last play is moved to the time that was told: into a phase, or to each point of a battle that it may mean."""
        if line is None or not (claim.times or claim.turn) or is_passive(effect):
            yield from [line] if line else []
            return
        assert claim.doer is not None
        game, piece, play = self.game, line.piece(claim.doer), _last_play(line.sketch)
        before = replace(line.sketch, plays=line.sketch.plays[:-1])
        turns = [claim.turn] if claim.turn else [piece.side, other(piece.side)]
        if not claim.times or claim.times[-1] in game.book.phases:
            phase = claim.times[-1] if claim.times else None
            is_there = phase == attack_phase(game) and _has_attack(before)
            boards = [before] if is_there else (before.in_phase(phase, turn) for turn in turns)
            yield from (line.on(each.then(play)) for each in boards if each)
            return
        points = [each for each in game.nodes.values() if all(time in each.names | each.spans for time in claim.times)]
        fights = [before] if _has_attack(before) else (self._fight(before, piece.side, turn) for turn in turns)
        for fight in filter(None, fights):
            yield from (line.on(fight.then({**play, "at": each.id})) for each in points if each.admits and each.id != "flip")

    def _fight(self, sketch: Sketch, side: str, turn: str) -> Sketch | None:
        fighters = []
        for each in (turn, other(turn)):
            there = next((p for p in sketch.pieces if (p.side, p.zone) == (each, self.game.fighters)), None)
            sketch, there = (sketch, there) if there else fill(sketch, {}, each, self.game.fighters, "foe")
            fighters.append(there)
        return setups.attack(sketch, *fighters)

    def _shows(self, line: Line, claim: Claim, effect: Effect | None) -> Any:
        assert claim.doer is not None
        doer, deed = line.pieces[claim.doer], claim.deed
        patient = line.pieces.get(claim.patient) if claim.patient else None
        if deed == "hit" or (deed is None and claim.mode == "does" and patient):
            deed = next((name for name in DEEDS if effect and name != "target" and does(effect, name)), "work")
        if deed == "save" and patient:
            return {"where": patient, "is": "field"}
        if deed == "negate" and effect and "negate-attack" in effect.words:
            deed = "work"
        if deed in ("draw", "burn"):
            side = line.sketch[doer].side
            return {DEEDS[deed].shown_by: claim.side if deed == "draw" and claim.side else "any" if deed == "burn" else side, "by": doer}
        if deed in DEEDS and DEEDS[deed].shown_by != "works":
            return {DEEDS[deed].shown_by: patient or "any", **({"by": doer} if deed != "negate" else {})}
        if claim.to and claim.to in line.pieces and any(_plays_of(line, claim.to)):
            return {"chained": doer, "to": line.pieces[claim.to]}
        if "chained" in claim.flags and claim.mode and sum("activate" in each for each in line.sketch.plays) > 1:
            return {"chained": doer}
        is_applied = effect is not None and effect.kind == "automatic"
        if deed in ("work", "halve") or is_applied or (deed is None and claim.mode == "does"):
            return {"works": doer}
        return {"activates": doer} if deed == "trigger" or (effect and is_passive(effect)) else None


def _with_play(line: Line, shows: Any = None) -> Enacted:
    return Enacted(line, shows, len(line.sketch.plays))


def _last_play(sketch: Sketch) -> dict[str, Any]:
    last = sketch.plays[-1] if sketch.plays else {}
    return {} if isinstance(last, str) else dict(last)


def _plays_of(line: Line, thing: Thing) -> Iterator[object]:
    ref = line.pieces.get(thing)
    return (each for each in line.sketch.plays if ref and not isinstance(each, str) and each.get("activate") == ref)


def _has_attack(sketch: Sketch) -> bool:
    return any("attack" in each for each in sketch.plays if not isinstance(each, str))


def _response_point(game: Game) -> Node:
    """Where a summon that has succeeded is answered."""
    moments = {name for name, each in game.book.moments.items() if each.about == "summoned-cards"}
    return [each for each in game.nodes.values() if moments & set(each.point.announces)][-1]
