"""The plays that would make a claim true on a board. Each comes with the `asks` that shows whether it did."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Any

from judge.questions.ask.casting import paying, recast
from judge.questions.ask.lines import Line
from judge.questions.ask.story import DEEDS, Claim, Thing, able, is_passive, is_spent, summons_itself
from judge.questions.ask.using import Enacted, User, counted, played, shown_by, shows
from judge.questions.staging import trigger_setups as setups
from judge.questions.staging.filler_cards import STRONG, WEAK, fill, strength
from judge.questions.staging.sketch import Piece, Sketch, main_phase, other, slow_phases

_KEPT = 4
"""How many boards that fit what has been told are taken on to the next claim."""
_HOW = {"normal-summon": "normal", "special-summon": "special", "synchro-summon": "special", "flip-summon": "flip"}
_HOW |= {"revive": "by-effect"}
_BY_TOOL = {
    deed: DEEDS[deed].words[0]
    for deed in ("destroy", "banish", "bounce", "spin", "steal", "discard", "tribute", "send")
}
_BY_TOOL |= {"mill": "send", "leave": "destroy"}


class Enactor(User):
    def told(self, lines: list[Line], claim: Claim) -> list[Line]:
        """The lines that go on from *lines* and on which the claim does hold. Of each effect, the first is enough.

        One that needs plays which were not told gives way to one that needs fewer.
        """
        if claim.verb == "figure":
            stat, card = self.game.book.stats[0], claim.patient
            hopes = ((e, {stat: e.pieces[card], "is": claim.amount}) for e in lines if card and card in e.pieces)
            return [e for e, hope in hopes if any(way.answer(hope).holds for way in self.player.ways(e))]
        kept: dict[tuple[int, int | None, tuple[str, ...], bool], tuple[int, Line]] = {}
        for index, line in enumerate(lines):
            for each in self.enact(line, claim):
                is_aimed = "target" in each.line.last_play and (claim.verb == "attack" or _may_pick_none(each))
                key = index, each.effect.number if each.effect else None, each.line.cases, is_aimed
                is_spare = claim.verb == "use" and not key[1] and any(at == index and n for at, n, *_ in kept)
                if len(kept) < _KEPT and key not in kept and not is_spare and (held := self._held(each, claim)):
                    kept[key] = _made(held) - _made(line) if line.sketch.plays else 0, held
                    if each.play is None and not each.effect and each.line.cases == line.cases:
                        break
        least = min((added for added, _ in kept.values()), default=0)
        found = [(key[1], line) for key, (added, line) in kept.items() if added <= max(least, claim.verb == "use")]
        if claim.verb == "befall" and len(found) == 1 < len(lines) and not least:  # it tells which case is meant
            return [replace(found[0][1], cases=tuple(e for e in found[0][1].cases if all(e in x.cases for x in lines)))]
        name = claim.doer.face.name if claim.doer and claim.doer.face else "it"
        is_open = len({number for number, _ in found}) > 1
        return [line.in_case(f"{name} uses effect {number}") if is_open else line for number, line in found]

    def _held(self, enacted: Enacted, claim: Claim) -> Line | None:
        willing = claim.doer if claim.verb == "use" else None
        line, hoped = enacted.line, (enacted.shows,) if enacted.shows else ()
        acted = (*line.acted, *filter(None, [claim.doer]))
        line = replace(line, checks=(*line.checks, *line.hoped), hoped=hoped, acted=acted)
        way = next((each for each in self.player.ways(line, willing) if each.ruling.verdict == "legal"), None)
        if way is None or way.ruling.duel is None:
            return None
        is_aimed = claim.verb == "use" and claim.patient and not claim.to and "occasion" not in claim.flags
        if is_aimed and not all(e and claim.doer and way.touches(claim.doer, e) for e in (claim.patient, *claim.also)):
            return None
        duel, steps = way.ruling.duel, way.answer(enacted.shows).steps if enacted.shows else []
        made = [each.taken_at for each in way.ruling.plays if each.verb == "activate" and each.taken_at is not None]
        steps = steps or [each for each in made[-1:] if each < len(duel.steps) and claim.verb == "use"]
        point = duel.steps[steps[-1]].point if steps and (claim.verb != "attack" or claim.deed) else None
        cards, called = {each.label or each.name: each for each in duel.cards if each.zone}, line.sketch.called()
        now = {k: (cards[e].controller.label, cards[e].zone or "") for k, e in called.items() if e in cards}
        return line.on(replace(line.sketch, reached=(duel.turn.label, duel.phase)), point=point, now=now)

    def enact(self, line: Line, claim: Claim) -> Iterator[Enacted]:
        ways = {"use": self.use, "summon": self._summon, "attack": self._attack, "befall": self._befall}
        way, doer = (ways | {"stop": self._stop, "wait": self._wait}).get(claim.verb, self._plain), claim.doer
        if "twice" not in claim.flags or doer is None:
            yield from way(line, claim)
            return
        once = replace(claim, flags=claim.flags - {"twice"}, mode=None)
        is_used = claim.verb == "use"
        again = replace(claim, flags=claim.flags - {"twice"} | {"later"}, patient=None if is_used else claim.patient)
        for first in [line] if doer in line.acted else self.told([line], once):
            is_gone = first.piece(doer).zone == self.game.hand or (is_used and (is_spent(doer) or not doer.face))
            is_copy = is_gone and (claim.verb != "use" or doer not in line.acted)
            yield from way(first, replace(again, doer=replace(doer) if is_copy else doer))

    def _wait(self, line: Line, _: Claim) -> Iterator[Enacted]:
        sketch = line.sketch.in_phase(main_phase(self.game), other(line.sketch.whose_turn))
        yield from [played(line.on(sketch))] if sketch and sketch.plays else []

    def _plain(self, line: Line, claim: Claim) -> Iterator[Enacted]:
        doer = claim.doer
        assert doer is not None
        is_new = doer not in line.pieces
        line = line.placed(doer, "A", {"level": 5} if claim.using and doer.is_fighter else {})
        piece = line.piece(doer)
        is_held = is_new and claim.verb == "set"
        sketch = line.sketch.changed(piece, zone=self.game.hand, state={}) if is_held else line.sketch
        ready = sketch.in_phase(claim.times[-1] if claim.times else main_phase(self.game), claim.turn or piece.side)
        if claim.verb in self.game.words.verbs and ready and set(claim.times) <= set(self.game.book.phases):
            line = line.on(ready)
            for each in claim.using:
                line = line.placed(each, piece.side)
            tributes = {"tribute": [line.pieces[e] for e in claim.using]} if claim.using and doer.is_fighter else {}
            yield played(line.on(line.sketch.then({claim.verb: piece.ref, **tributes})))

    def _summon(self, line: Line, claim: Claim) -> Iterator[Enacted]:
        doer = claim.doer
        assert doer is not None
        itself = [each for each in able(doer) if summons_itself(each)]
        from_hand = any(self.game.hand in (each.zones or ()) for each in itself) and not claim.using
        has_way = bool(doer.face and any(each.kind == "procedure" for each in doer.face.effects))
        is_by_effect = itself and claim.deed == "special-summon" and not has_way
        if is_by_effect or (from_hand and claim.deed in (None, "summon")):
            yield from self.use(line, replace(claim, verb="use", deed="revive", patient=doer))
            return
        if doer in line.pieces and (claim.deed == "flip-summon" or line.piece(doer).state.get("position") == "set"):
            yield from self._plain(line, replace(claim, verb="flip_summon"))
            return
        is_vague = claim.mode == "does" and not doer.face and line.acted
        is_untimely = claim.turn or set(claim.times) - set(slow_phases(self.game)) or "chained" in claim.flags
        if doer in line.acted or claim.position or is_untimely or is_vague:
            return
        line = line.on(line.sketch.in_phase(next(iter(claim.times), None)) or line.sketch) if claim.times else line
        is_synchro = claim.deed == "synchro-summon" or "synchro" in doer.wanted.get("subtype", ())
        wanted = {"subtype": ["synchro"], "level": 6, "synchro": True} if is_synchro else {}
        wanted = wanted or ({"level": 3 + 2 * len(claim.using)} if claim.using else {})
        line = line.placed(doer, claim.side or "A", wanted)
        piece = line.piece(doer)
        how = _HOW.get(claim.deed or "", "special" if has_way or is_synchro else "normal")
        if how == "normal" and doer.face and "no-normal-summon" in doer.face.limits:
            if claim.mode == "can" and claim.deed == "normal-summon":
                yield played(line.on(line.sketch.changed(piece, zone=self.game.hand).then({"summon": piece.ref})))
            return
        most = 1 if claim.mode or has_way or is_synchro else 2
        for sketch in islice(setups.summons(line.sketch, piece, (how,)), most):
            is_own = "activate" not in line.on(sketch).last_play
            for each in (e for e in sketch.pieces if e.role == "tribute" and "untributed" in claim.flags):
                sketch = sketch.without(each)
            if (is_own or not (claim.mode and doer.face)) and (paid := paying(line, line.on(sketch), claim.using)):
                yield played(paid, None if claim.mode == "can" and is_own else {"summoned": piece.ref})

    def _attack(self, line: Line, claim: Claim) -> Iterator[Enacted]:
        doer, target, attacks = claim.doer, claim.patient, line.plays("attack")
        assert doer is not None
        fought = [each for each in attacks[-1:] if line.pieces.get(doer) in each.values()]
        is_same = fought and claim.mode != "can" and (target is None or line.pieces.get(target) in fought[0].values())
        if is_same:
            rival = next((each for each in fought[0].values() if each != line.pieces[doer]), None)
            yield Enacted(line, _battle_result(claim.deed or "connect", line.pieces[doer], rival))
            return
        if target is None and "direct" not in claim.flags and claim.deed != "connect":
            blank = Thing(is_fighter=True) if claim.deed else None
            target = next(self._defenders(claim.side or doer.side or "A"), blank)
            theirs = other(claim.side or doer.side or "A"), self.game.fighters
            rivals = [each for each in line.sketch.pieces if line.now.get(each.key) == theirs]
            if target is None and (rivals or not claim.mode):
                yield from () if rivals else self._attack(line, replace(claim, flags=claim.flags | {"direct"}))
                known = (thing for thing, ref in line.pieces.items() if rivals and ref == rivals[0].ref)
                target = next(known, Thing(is_fighter=True, size="smaller"))
                line = line.having(target, line.sketch, rivals[0]) if rivals and target not in line.pieces else line
        open_ones = [each for each in (doer, target) if each and not each.face and each not in line.pieces]
        stat = self.game.book.stats[0]
        is_sized = any(each.size or {stat, "def"} & each.wanted.keys() for each in open_ones)
        is_open = bool(open_ones and target and not claim.deed and not is_sized)
        for wins in [True, False] if is_open else [claim.deed != "lose" and not (target and target.size == "bigger")]:
            side = claim.side or doer.side or (other(target.side) if target and target.side else "A")
            board = line.placed(doer, side, strength(self.game, STRONG if wins else WEAK) if target else {})
            if target:
                board = board.placed(target, other(side), strength(self.game, WEAK if wins else STRONG))
            board = board.in_case(f"the attacker is the {'stronger' if wins else 'weaker'}") if is_open else board
            attacker, defender = board.piece(doer), board.piece(target) if target else None
            if sketch := setups.attack(board.sketch, replace(attacker, side=claim.side or attacker.side), defender):
                result = claim.deed and _battle_result(claim.deed, attacker.ref, defender and defender.ref)
                yield played(board.on(sketch), result)

    def _defenders(self, side: str) -> Iterator[Thing]:
        """An attack that is not said to be direct goes to a card that the other player was said to have there."""
        story = self.player.story
        for thing in story.things:
            is_there = thing.zone == "field" or (thing.zone is None and all(thing is not e.doer for e in story.claims))
            if thing.is_fighter and thing.side == other(side) and is_there:
                is_brought = any(each.patient is thing and able(each.doer, "revive") for each in story.claims)
                yield from () if is_brought else [thing]

    def _befall(self, line: Line, claim: Claim) -> Iterator[Enacted]:
        patient, deed = claim.patient, claim.deed or ""
        line, at = self.gone_on(line, claim)
        if patient is None:
            yield from self._to_a_player(line, claim, at) if "before" not in at else ()
            return
        is_new = patient not in line.pieces
        line = line.placed(patient, "A")
        piece = line.piece(patient)
        how = next((each for each in ("effect", "battle") if each in claim.flags and deed == "destroy"), None)
        cause = {"by": how} if how else {}
        stays = {"where": piece.ref, "is": "field"}
        is_there = self.game.fighters in (piece.zone, line.now.get(piece.key, ("", ""))[1])
        ends: dict[str, dict[str, Any]] = {"survive": stays, "leave": {"not": stays}}
        ends["return"] = {"changes-sides": piece.ref, "times": 2}
        if "occasion" in claim.flags and any(each["attack"] == piece.ref for each in line.plays("attack")):
            ends["negate"] = {"attack-negated": piece.ref}
        stat = self.game.book.stats[0]
        if deed == "halve" and (printed := setups.face_of(self.game, piece).stats.get(stat)):
            ends[deed] = {stat: piece.ref, "is": printed // 2}
        word = "" if deed in ends else "replays" if deed == "replay" else shown_by(self.game, claim, deed)
        shown = ends.get(deed) or {word: piece.ref, **cause, **({} if "before" in at else at)}
        shown = {"all": [shown, {"not": {"battles": piece.ref}}]} if "before" in at else shown
        lacks_battle = "battle" in claim.flags and not line.plays("attack")
        if line.sketch.plays and (claim.mode or not is_new) and not lacks_battle:
            yield Enacted(line, shown)
        if claim.mode and not lacks_battle and (line.sketch.plays or len(self.player.story.things) == 1):
            return
        is_either = deed == "destroy" and is_there and not cause
        if is_there and deed in ("destroy", "flip", "survive") and "effect" not in claim.flags:
            board = line.on(line.sketch.stated(piece, position="set")) if deed == "flip" else line
            if fight := board.as_now(piece, self._lost_battle):
                yield played(fight.in_case("it is by battle") if is_either else fight, shown)
        if deed == "discard" and (limit := self.game.ruleset.options.get("hand-limit")) and "hand-limit" in claim.times:
            sketch = line.sketch.changed(piece, zone=self.game.hand).in_phase(main_phase(self.game), piece.side)
            for _ in range(int(limit.value) if sketch else 0):
                sketch = fill(sketch or line.sketch, {}, piece.side, self.game.hand, "tool")[0]
            passes = {"phase": next(iter(self.game.book.phases)), "discard": piece.ref}
            yield from [played(line.on(sketch.then(passes)), shown)] if sketch else []
        elif deed in _BY_TOOL and "battle" not in claim.flags and not (claim.mode and claim.side):
            zone = is_new and not patient.zone and {"discard": self.game.hand, "mill": self.game.draw_deck}.get(deed)
            sketch = line.sketch.changed(piece, zone=zone, state={}) if zone else line.sketch
            fast, side = "chained" in claim.flags, claim.side if claim.side in ("A", "B") else None
            board = line.on(sketch, now={}) if fast else line.on(sketch.then("resolve") if sketch.plays else sketch)
            if hit := board.as_now(sketch[piece], lambda e, x: setups.affect(e, _BY_TOOL[deed], x, side, fast=fast)):
                shown = {"to-graveyard": piece.ref} if deed == "mill" else shown
                yield played(hit.in_case("it is by an effect") if is_either else hit, shown)

    def _lost_battle(self, sketch: Sketch, piece: Piece) -> Sketch | None:
        """It is attacked, unless play has begun in its own turn."""
        board, foe = fill(sketch, strength(self.game, STRONG), other(piece.side), self.game.fighters, "foe")
        is_able = piece.state.get("position") in (None, "attack")
        is_own_turn = sketch.plays and sketch.whose_turn == piece.side and is_able
        return setups.attack(board, piece, foe) if is_own_turn else setups.attack(board, foe, piece)

    def _to_a_player(self, line: Line, claim: Claim, at: dict[str, str]) -> Iterator[Enacted]:
        doer, deed = claim.doer, claim.deed or ""
        side = claim.side or (
            other(line.piece(doer).side) if doer and doer in line.pieces and deed == "burn" else "any"
        )
        by = {"by": line.pieces[doer]} if doer and doer in line.pieces and able(doer, deed) else {}
        if side == "first" and deed == "draw":
            order = list(self.game.book.phases)
            start = Sketch(self.game, "B", order[-1], plays=({"phase": order[0]},), more={"turn_number": 0})
            yield Enacted(line.on(start), {"draws": "A"})
        elif not line.sketch.plays or side not in ("A", "B", "any") or (claim.amount and side == "any"):
            return
        elif deed == "replay":
            yield Enacted(line, {"replays": "any"})
        elif claim.amount is not None and deed == "burn":
            yield Enacted(line, {"damage": side, "is": claim.amount, **by, **at})
        elif deed == "discard":
            yield Enacted(line, {"discards": side, **at})
        elif deed in DEEDS:
            happening = {DEEDS[deed].shown_by: side if deed in ("burn", "draw", "gain") else "any", **by, **at}
            yield Enacted(line, counted(happening, claim))

    def _stop(self, line: Line, claim: Claim) -> Iterator[Enacted]:
        """The other card is staged so that it works. This one is then put in force, fights it, or answers it."""
        doer, against = claim.doer, claim.against
        assert doer is not None and against is not None
        victim = against.doer or against.patient
        if victim and victim.face and against.verb == "use" and not any(each.steps for each in able(victim)):
            against = Claim("summon" if victim.is_fighter else "use", victim)
        is_done = against in self.player.story.told or victim in line.acted
        bases = [line] if is_done else self.told([line], against)
        if not is_done and doer.is_fighter and victim and victim.is_fighter and against.verb == "use":
            bases += self.told(self.told([line], Claim("befall", None, victim, "destroy", flags={"battle"})), against)
        for base in bases:
            outcome = self._outcome(base, against)
            is_undone = is_done and line.checks and doer in line.acted
            base = replace(base, hoped=(), checks=line.checks[: -1 if is_undone else None])
            if doer in base.acted:
                yield Enacted(base, {"not": outcome})
                continue
            number = len(base.sketch.plays)
            is_in_force = doer.face and any(e.kind == "continuous" or is_passive(e) for e in doer.face.effects)
            if doer.face and is_in_force and "where" not in outcome:
                yield from (Enacted(base.placed(doer, side), {"not": outcome}, number) for side in {doer.side or "A"})
                foes = [e for e in base.sketch.pieces if (e.role, e.side) == ("foe", doer.side or e.side)]
                recasts = filter(None, (recast(base, each, doer) for each in foes if doer.is_fighter))
                yield from (Enacted(each, {"not": outcome}, number) for each in recasts)
                if doer.face.type.stays and doer.state.get("position") != "set":
                    continue
            aimed = replace(claim, verb="use", patient=victim if able(doer, "target") else None, flags={"chained"})
            answers = (each for each in self.use(base, aimed) if each.play and each.effect and each.effect.speed > 1)
            yield from (each._replace(shows={"not": outcome}) for each in answers)

    def _outcome(self, line: Line, claim: Claim) -> Any:
        """What shows that the claim came to something. A card that only applies does so while it is on the field."""
        thing = claim.doer or claim.patient
        if thing is None or thing not in line.pieces or claim.verb == "befall":
            return line.hoped[0] if line.hoped else "legal"
        ref = line.pieces[thing]
        if claim.verb in ("set", "change_position"):
            return "legal"
        if claim.verb != "use":
            return {"battles" if claim.verb == "attack" else "summoned": ref}
        if not any(each.steps for each in able(thing)):
            return {"where": ref, "is": "field"}
        deed = claim.deed if claim.deed not in (None, "target") else "work"
        return shows(line, replace(claim, deed=deed, mode="does"), next(iter(able(thing, claim.deed)), None))


def _made(line: Line) -> int:
    return len(line.plays()) - len(line.plays("phase"))


def _may_pick_none(enacted: Enacted) -> bool:
    target = enacted.effect and enacted.effect.node and enacted.effect.node.target
    return bool(target and getattr(target.count, "min", None) == 0)


def _battle_result(deed: str, own: Any, rival: Any) -> Any:
    loser = own if deed == "lose" else rival or "any"
    return {"battles": own} if deed == "connect" else {"destroyed": loser, "by": "battle"}
