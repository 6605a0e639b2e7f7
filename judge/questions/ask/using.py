"""The plays by which a card's effect is used, on a board of its own or in the midst of what has been told."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice

from judge.engine.state.definitions import Effect, Node
from judge.engine.state.game import Game
from judge.questions.ask.casting import cast, fitted
from judge.questions.ask.claims import Claim
from judge.questions.ask.deeds import able, has_ignition, is_held, is_passive, summons_itself
from judge.questions.ask.lines import Line
from judge.questions.ask.things import Thing
from judge.questions.staging import trigger_setups as setups
from judge.questions.staging.filler_cards import fill
from judge.questions.staging.meetings import ready_to_trigger
from judge.questions.staging.needs import supply
from judge.questions.staging.sketch import Piece, Sketch, attack_phase, face_named, main_phase, other
from judge.questions.staging.uses import activation, attempts, place

IN_THE_DAMAGE_STEP = "it is in the damage step"


class User(ABC):
    game: Game

    @abstractmethod
    def after(self, line: Line, claim: Claim) -> list[Line]:
        """A few of the lines that go on with a play which was not told, but must come first."""

    @abstractmethod
    def staged(self, sketch: Sketch, card: Piece, effect: Effect) -> list[Sketch]:
        """The stager's own boards for the effect."""

    def use(self, line: Line, claim: Claim) -> Iterator[Line]:
        doer = claim.doer
        assert doer is not None
        if doer.face is None:
            yield from self._of_a_kind(line, claim)
            return
        if "priority" in claim.flags and not (
            doer in line.acted or line.plays("summon") or line.plays("special_summon")
        ):
            yield from (
                e for each in self.after(line, Claim("summon", doer, side=claim.side)) for e in self.use(each, claim)
            )
            return
        if (
            doer.is_fighter
            and doer in line.pieces
            and line.now.get(line.pieces[doer].key, "..")[1] == self.game.hand != line.piece(doer).zone
            and has_ignition(doer.face)
            and not is_held(doer.face)
        ):
            ready = line.sketch.in_phase(
                main_phase(self.game), line.piece(doer).side
            )  # it has come to the hand, and is summoned first
            line = (
                line.on(ready.then({"summon": line.pieces[doer]}), now={})
                if ready and "summon" in self.game.words.verbs
                else line
            )
        effects, rival = _meant(line, claim), claim.to or claim.patient
        is_answer = "chained" in claim.flags or bool(claim.patient and line.has_used(claim.patient))
        is_idle = rival is not doer and rival not in line.acted
        is_idle &= rival not in line.pieces or bool(claim.to) or claim.deed in ("negate", "stop")
        for effect in effects:
            is_open = (
                doer.is_fighter
                and len(effects) > 1
                and not (claim.mode and (claim.times or able(doer.face, claim.deed or "")))
            )
            start = line.in_case(f"{doer.face.name} uses effect {effect.number}") if is_open and effect.number else line
            provoked = self._provoked(start, claim, effect, rival) if rival and is_idle else []
            for base in provoked or [start] * bool(line.sketch.plays):
                yield from self._going_on(base, claim, effect)
            is_apart = claim.mode == "can" and doer not in line.pieces and any(e.about_self for e in effect.when)
            if not provoked and (not line.sketch.plays or is_apart or (claim.mode is None and not is_answer)):
                yield from self._afresh(start, claim, effect)

    def _of_a_kind(self, line: Line, claim: Claim) -> Iterator[Line]:
        """A card such as "a spell" is each of the game's stand-ins that it could be."""
        doer = claim.doer
        assert doer is not None
        said = {doer.wanted.get("kind"), *doer.wanted.get("subtype", ())} - {None}
        faces = [face_named(self.game, name) for name in self.game.ruleset.stand_ins.examples()]
        faces = [e for e in faces if said <= e.types and (e.type.zone == self.game.fighters) == doer.is_fighter]
        faces = [e for e in faces if any(x.words == {"gain-life"} and x.kind != "automatic" for x in e.effects)]
        faces = [e for e in faces if "priority" not in claim.flags or e.effects[0].kind == "ignition"]
        for face in faces if doer not in line.pieces else ():
            doer.face = face
            try:
                found = list(self.use(line.in_case(f"it is {face.name}") if len(faces) > 1 else line, claim))
            finally:
                doer.face = None
            yield from found

    def _provoked(self, line: Line, claim: Claim, effect: Effect, rival: Thing) -> list[Line]:
        """The boards on which the other card first does what this effect waits for."""
        assert claim.doer is not None
        if line.sketch.plays and rival.face is None and rival.zone is None and not claim.to:
            return []
        side = rival.side or other(claim.doer.side or "A")
        abouts = {self.game.moment(each.moment).about for each in effect.when if not each.about_self}
        hows = {how for each in (effect.node.when if effect.node else ()) for how in each.facts.get("how", ())}
        comes_by_effect = any(summons_itself(each) for each in able(rival.face)) and "summoning" in {
            e.moment for e in effect.when
        }
        if rival.is_fighter and "summoned-cards" in abouts and not claim.to:
            how = "special-summon" if hows == {"special"} and not able(rival.face, "revive") else None
            how = f"{rival.state['summoned']}-summon" if "summoned" in rival.state else how
            return self.after(line, Claim("summon", rival, deed=how, side=side))
        if rival.is_fighter and "attacker" in abouts and not claim.to:
            return self.after(line, Claim("attack", rival, side=side))
        if not (
            effect.answers
            or claim.to is rival
            or ("chained" in claim.flags and not rival.is_fighter)
            or claim.deed == "negate"
            or comes_by_effect
        ):
            return []
        used = (
            self.after(line, Claim("use", rival, times=claim.times)) if able(rival.face) or not rival.is_fighter else []
        )
        moments = {each.moment for each in effect.when}
        stages = [
            e.id
            for e in self.game.nodes.values()
            if used
            and e.admits
            and "damage-step" in e.spans
            and (effect.during & e.names or moments & set(e.point.announces))
        ]
        used += [each for stage in stages for each in self.after(line, Claim("use", rival, times=[stage]))]
        return used or (self.after(line, Claim("summon", rival, side=side)) if rival.is_fighter else [])

    def _afresh(self, line: Line, claim: Claim, effect: Effect) -> Iterator[Line]:
        """On the stager's own boards for the effect, with the told cards in the parts of its fillers."""
        line, doer = self._ready(line, claim, effect), claim.doer
        assert doer is not None
        start = line.sketch.then("resolve") if line.sketch.plays else line.sketch
        found = self.staged(start, line.piece(doer), effect)
        if not (found or line.sketch.plays or is_passive(effect)):  # it is refused, and so is tried at its moment
            found = list(islice(attempts(start, line.piece(doer), effect), 2 if effect.when or effect.answers else 0))
            yield from () if found else self._going_on(line, claim, effect)
        if not (line.sketch.plays or claim.mode) and effect.speed > 1:  # it may be used in the turn of what follows
            found += [replace(each, turn=other(each.turn), phase=None) for each in found if len(each.plays) == 1]
        is_borrowed = claim.side and doer.side not in (None, claim.side) and effect.kind != "activation"
        for sketch in found:
            sketch = line.on(sketch).amended(by=claim.side).sketch if is_borrowed else sketch
            yield from self._timed(cast(line, line.on(sketch), claim, effect), claim, effect)

    def _ready(self, line: Line, claim: Claim, effect: Effect) -> Line:
        doer = claim.doer
        assert doer is not None and doer.face is not None
        if doer in line.pieces:
            return line
        if doer.host:
            return line.placed(doer)
        is_fast = bool(line.sketch.plays or claim.times or claim.turn)
        side = doer.side or line.owners.get(doer, "A")
        return line.having(doer, *place(line.sketch, doer.face.name, effect, side, ready=is_fast))

    def _going_on(self, line: Line, claim: Claim, effect: Effect) -> Iterator[Line]:
        """In the midst of what has been told, with as little added as may do, and then with all that it needs."""
        doer = claim.doer
        assert doer is not None and effect.node is not None
        line = self._ready(line, claim, effect)
        piece = line.piece(doer)
        line = fitted(line, piece, effect)
        waits = [each for each in effect.when if self.game.moment(each.moment).about == "turn-player"]
        if waits and effect.kind == "trigger":  # play goes on to its phase
            boards = (
                cast(line, line.on(each), claim, effect) for each in islice(attempts(line.sketch, piece, effect), 2)
            )
            yield from filter(None, boards)
            return
        if effect.kind == "automatic" or (is_passive(effect) and claim.mode == "does"):
            is_wanted = claim.patient and claim.patient not in line.pieces
            supplied = supply(line.sketch, piece, effect.node)[0] if is_wanted else ready_to_trigger(line.sketch, piece)
            yield from filter(None, [cast(line, line.on(supplied), claim, effect)])
            if effect.kind == "automatic":
                return
        for start, at_point in self._moments(line, claim, effect):
            full, targets = supply(start.sketch, piece, effect.node)
            lean = full
            for each in full.pieces[len(start.sketch.pieces) :]:
                is_spare = each.role in ("target", "affected") and each.zone in self.game.field_zones
                if is_spare and (claim.patient is None or claim.patient in line.pieces):
                    lean = lean.without(each)
            for supplied in [lean, full] if lean.pieces != full.pieces else [full]:
                play = activation(supplied, piece, effect, [e for e in targets if e in supplied.pieces], at_point)
                play |= {"by": claim.side} if claim.side in ("A", "B") and claim.side != piece.side else {}
                yield from self._timed(cast(start, start.on(supplied.then(play)), claim, effect), claim, effect)

    def _moments(self, line: Line, claim: Claim, effect: Effect) -> Iterator[tuple[Line, str | None]]:
        """When in the course of things it is used, with the point that it is held to. In a battle that may be open."""
        assert claim.doer is not None
        game, sketch = self.game, line.sketch
        side = claim.side if claim.side in ("A", "B") else line.piece(claim.doer).side
        is_summoned = any(line.last_play.get(verb) == line.pieces[claim.doer] for verb in ("summon", "special_summon"))
        has_priority = "priority" in claim.flags or ("at-once" in claim.flags and is_summoned)
        is_reply = effect.when or effect.answers or has_priority or "chained" in claim.flags
        is_slow = effect.speed == 1 and effect.kind != "trigger" and not is_reply
        is_staged = "activate" in line.last_play and sketch[line.last_play["activate"]].role == "tool"
        waits = "later" in claim.flags or (is_slow and not (claim.times or claim.turn)) or (is_staged and not is_reply)
        if is_slow and not claim.times:
            sketch = sketch.in_phase(main_phase(game), claim.turn or side) or sketch
        if waits and sketch is line.sketch and ("activate" in line.last_play or line.point):
            sketch = sketch.then("resolve")
        line = line.on(sketch)
        in_step = line.point and "damage-step" in game.nodes[line.point].spans
        in_step = in_step and effect.kind != "trigger" and not is_slow
        if has_priority:
            yield line, _response_point(game).id
        elif "at" in line.last_play and not (waits or in_step or claim.times or claim.turn):
            yield line, line.last_play["at"]
        elif not in_step or claim.times:
            yield line, None
        elif claim.flags & {"there", "chained", "at-once"} or effect.when or effect.answers:
            yield line, line.point
        else:
            over = line.sketch.in_phase(main_phase(game)) or line.sketch
            yield line.on(over).in_case("the damage step is over"), None
            yield line.in_case(IN_THE_DAMAGE_STEP), line.point

    def _timed(self, line: Line | None, claim: Claim, effect: Effect) -> Iterator[Line]:
        """The last play is moved to the time that was told: into a phase, or to each point that it may mean."""
        if line is None or not (claim.times or claim.turn):
            yield from [line] if line else []
            return
        assert claim.doer is not None
        game, piece, play = self.game, line.piece(claim.doer), line.last_play
        before = replace(line.sketch, plays=line.sketch.plays[:-1])
        turns = [claim.turn] if claim.turn else [piece.side, other(piece.side)]
        is_this_turn = "this-turn" in claim.flags and before.plays
        turns, has_attack = [before.whose_turn] if is_this_turn and not claim.turn else turns, line.plays("attack")
        if is_passive(effect) and not has_attack:
            yield line
        elif not claim.times or claim.times[-1] in game.book.phases:
            phase = claim.times[-1] if claim.times else None
            is_there = has_attack and phase in (None, attack_phase(game)) and before.whose_turn in turns
            boards = [before] if is_there else (before.in_phase(phase, turn) for turn in turns)
            yield from (line.on(each.then(play)) for each in boards if each)
        else:
            points = [e for e in game.nodes.values() if all(time in e.names | e.spans for time in claim.times)]
            points = [each for each in points if each.admits] or points
            for fight in [before] if has_attack else (self._fight(before, turn) for turn in turns):
                yield from (line.on(fight.then({**play, "at": each.id})) for each in points if fight)

    def _fight(self, sketch: Sketch, turn: str) -> Sketch | None:
        """A battle comes before the plays that there are, if they are one chain."""
        fighters = []
        for side in (turn, other(turn)):
            there = next((each for each in sketch.pieces if (each.side, each.zone) == (side, self.game.fighters)), None)
            sketch, there = (sketch, there) if there else fill(sketch, {}, side, self.game.fighters, "foe")
            fighters.append(there)
        fight = setups.attack(replace(sketch, plays=()), *fighters)
        is_chain = all("activate" in each for each in sketch.plays)
        return fight and (fight.then(*sketch.plays) if is_chain else setups.attack(sketch, *fighters))


def _meant(line: Line, claim: Claim) -> list[Effect]:
    """The effects that the words can mean, given where the card is. One that only moves the card is seldom meant."""
    doer = claim.doer
    assert doer is not None and doer.face is not None
    effects = able(doer.face, claim.deed) or able(doer.face)
    is_lasting = doer.face.type.stays and not doer.is_fighter
    is_up = doer.state.get("position") == "face-up" or line.has_used(doer)
    is_set, aim = doer.state.get("position") == "set", claim.patient
    is_no_link = bool(line.sketch.plays) and not (claim.to or line.plays("activate"))
    is_no_link |= bool(aim and aim.is_fighter and aim in line.pieces and not line.has_used(aim))
    likelier: list[tuple[object, Callable[[Effect], object]]] = [
        (is_lasting and is_set and not aim and not claim.to, lambda e: e.kind == "activation"),
        (is_up and not doer.is_fighter, lambda e: e.kind != "activation"),
        (claim.patient is doer and claim.deed == "revive", summons_itself),
        (claim.patient or claim.to or claim.deed, lambda e: e.steps),
        (claim.using or "cost" in claim.flags, lambda e: e.costs),
        (is_no_link, lambda e: not e.answers),
        (doer.zone not in (None, "field"), lambda e: doer.zone in map(line.sketch.game.role.get, e.zones or ())),
        ("from-hand" in claim.flags, lambda e: line.sketch.game.hand in (e.zones or ())),
        (claim.deed == "trigger", is_passive),
        ("priority" in claim.flags, lambda e: e.kind == "ignition"),
        (claim.deed in (None, "save") and claim.mode != "does", lambda e: not is_passive(e) or summons_itself(e)),
        (not able(doer.face, claim.deed or ""), lambda e: not _moves_only_itself(e, line.sketch.game)),
    ]
    for applies, test in likelier:
        effects = [each for each in effects if applies and test(each)] or effects
    return effects


def _moves_only_itself(effect: Effect, game: Game) -> bool:
    steps = effect.node.steps if effect.node else ()
    return game.hand not in (effect.zones or ()) and all(each.cards and each.cards.of == ("self",) for each in steps)


def _response_point(game: Game) -> Node:
    """Where a summon that has succeeded is answered."""
    moments = {name for name, each in game.book.moments.items() if each.about == "summoned-cards"}
    return [each for each in game.nodes.values() if moments & set(each.point.announces)][-1]
