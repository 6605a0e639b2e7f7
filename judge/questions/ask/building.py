"""Builds boards for a question, clause by clause, keeping those that the words so far are true of."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice

from judge.engine.state.definitions import Effect
from judge.questions.ask.cases import Case, cases_on
from judge.questions.ask.casting import recast
from judge.questions.ask.claims import Claim, claims
from judge.questions.ask.clauses import Clause
from judge.questions.ask.deeds import USES, able, is_passive, is_spent, is_standing, summons_itself
from judge.questions.ask.enacting import Enactor
from judge.questions.ask.fit import TOO_DEAR
from judge.questions.ask.lines import TOLD, Line
from judge.questions.ask.matching import fits
from judge.questions.ask.obstacles import is_for_lack
from judge.questions.ask.record import Record
from judge.questions.ask.telling import Telling
from judge.questions.ask.things import Thing, Things, side_of
from judge.questions.moves import Move
from judge.questions.staging.meetings import ready_to_trigger
from judge.questions.staging.playing import completions, decided_in, picks_of
from judge.questions.staging.sketch import Data, Piece, Sketch, main_phase, other
from judge.questions.staging.uses import place, uses_on

MAX_BOARDS = 100
"""How many boards are played for one question, under one ruleset."""
_STAGING = 20, 2
"""As how many boards it counts to set an effect up in vain, and with success."""
_MOST_WAYS = 6
_CHANCES = ("won", "lost", "heads", "tails", *"123456")


class OutOfBoards(Exception):  # noqa: N818
    pass


class Builder(Enactor):
    def __init__(self, telling: Telling) -> None:
        self.telling, self.game, self.things, self.boards = telling, telling.game, Things(telling), 0
        self.order = sorted(telling.in_order, key=lambda each: "first-of-all" not in each.flags)
        self.played: dict[str, Record] = {}
        self.uses: dict[object, list[Sketch]] = {}

    def cases(self) -> Iterator[list[Case]]:
        """For each thing that the question leaves open, the cases that were found, up to the first yes."""
        start, phases = Line(Sketch(self.game)), list(self.game.book.phases)
        if any("first-turn" in each.flags for each in self.order):
            start = Line(
                Sketch(
                    self.game, "B", phases[-1], (), ({"phase": phases[0]},), {}, {"turn_number": 0}, ("A", phases[0])
                )
            )
        yield from self._from(start, 0)
        for thing in self._with_a_past():
            came = start.in_case(f"{thing.face and thing.face.name} came by its own effect")
            zone, thing.zone = thing.zone, None
            lines = self.after(came, Claim("use", thing, thing, "revive"))[:1]
            thing.zone = zone
            for line in lines:
                yield from self._from(replace(line, acted=(), point=None).on(line.sketch.then("resolve")), 0)

    def _with_a_past(self) -> Iterator[Thing]:
        """Those that start on the field, and would bear a mark if their own effect had put them there."""
        starts = ((e.cards, e.moments[0].spots) for e in self.played.values() if e.moments)
        fielded = {
            cards[k].name for cards, spots in starts for k, e in spots.items() if e.role == "fighters" and k in cards
        }
        for thing in (each for each in self.things.recent if each.face and each.face.name in fielded):
            steps = (
                step for each in able(thing.face) if each.node and summons_itself(each) for step in each.node.steps
            )
            yield from [thing] * any(each.action and each.action.keys.get("with") for each in steps)

    def _from(self, line: Line, index: int) -> Iterator[list[Case]]:
        heads = [each for each in self.order if not each.head]
        if index == len(heads):
            yield from self._ended(line)
            return
        clause = heads[index]
        purposes = [each for each in self.order if each.head and clause in (each.head, each.head.head)]
        so_far = [
            each for each in self.order if (each.head and (each.head.head or each.head) or each) in heads[: index + 1]
        ]
        if clause.is_state or "not" in clause.flags:
            yield from self._from(line, index + 1)
        elif self.telling.asked in so_far:
            groups = self._lines(line, clause, purposes)
            yield from self._asked(iter([self._hindered(groups, clause)]) if clause.hinderer else groups)
        else:
            done: set[tuple[str, ...]] = set()
            for group in self._lines(line, clause, purposes):
                for each in (each for each in group if each.cases not in done):
                    record = next(
                        (
                            e
                            for e, _ in self._ways(each)
                            if e.ruling.verdict == "legal" and fits(self.telling, e, so_far)
                        ),
                        None,
                    )
                    if record and (
                        each.sketch is not line.sketch or len(record.ruling.plays) == len(line.sketch.plays)
                    ):
                        for found in self._from(self._moved(each, record), index + 1):
                            done |= (
                                {each.cases}
                                if any(
                                    e.cost < TOO_DEAR and (e.happens is not False or not e.frame or not is_for_lack(e))
                                    for e in found
                                )
                                else set()
                            )
                            yield found
                if done:
                    return

    def _lines(self, line: Line, clause: Clause, purposes: list[Clause]) -> Iterator[Iterator[Line]]:
        """For each claim, the lines that make it. It may also be true already, or of the starting board."""
        if "next-turn" in clause.flags or any(
            "last-turn" in e.flags and not e.is_state for e in self.order[: self.order.index(clause)][-1:]
        ):
            line = (
                line.on(line.sketch.in_phase(main_phase(self.game), other(line.sketch.whose_turn)) or line.sketch)
                if line.sketch.plays
                else line
            )
        then = [e for e in self.order[self.order.index(clause) + 1 :] if not (e.head or e.is_implied)][:1]
        then = [
            e
            for e in then
            if e.subjects == clause.subjects
            and e.objects
            and e.link == "and"
            and e.verb not in (*USES, "attack")
            and not e.is_state
        ]
        every = (
            [
                each
                for each in claims(self.things, clause, [*purposes, *then])
                if each.verb == "use" and each.patient and each.doer and able(each.doer.face, then[0].verb)
            ]
            if then
            else []
        )
        every += claims(self.things, clause, purposes)
        if not clause.mode:
            yield iter([line] if line.sketch.plays or (clause.verb == "equip" and clause.is_passive) else [])
        for claim in every[:1] if clause.flags & {"last-turn", "proper"} else ():
            if (doer := claim.doer) and doer not in line.pieces and not clause.mode:
                doer.state |= {"position": "set"} if claim.verb == "set" else {}
                yield iter([line.placed(doer, claim.side or "A")])
        if clause.mode and clause.mode != "can" and (line.sketch.plays or not every):
            yield self._as_it_goes(line, clause)
        for claim in every:
            start = line
            if "just-arrived" in claim.flags and claim.doer and claim.doer not in line.pieces:
                claim.doer.zone = "field"
                claim.doer.state |= {"this_turn": True} | ({} if claim.doer.is_fighter else {"position": "set"})
            yield (replace(each, acted=(*each.acted, *filter(None, [claim.doer]))) for each in self.enact(start, claim))
        if clause.mode == "can" and line.sketch.plays:
            yield self._as_it_goes(line, clause)

    def _hindered(self, groups: Iterator[Iterator[Line]], clause: Clause) -> Iterator[Line]:
        """The deed is staged so that it is done. The other card then stands by, fights, answers, or is used first."""
        assert clause.hinderer is not None
        thing = next(iter(next(iter(self.things.meant[clause.hinderer]), [])), None)
        for line in islice(chain.from_iterable(groups), 6) if thing else ():
            assert thing is not None
            record = next((each for each, _ in self._ways(line) if each.uses), None)
            if thing in line.acted or record is None:
                yield line
                continue
            sides = [thing.side] if thing.side else [other(record.uses[-1].player)]
            stands = thing.face and is_standing(thing.face) and not is_spent(thing.face)
            if stands:
                foes = (each for each in line.sketch.pieces if each.role in ("foe", "target") and thing.is_fighter)
                yield from filter(None, (recast(line, each, thing) for each in foes))
                yield line.placed(thing, sides[0])
            if record.ruling.verdict == "legal" and (not stands or clause.mode == "can" and thing.is_fighter):
                victim = line.acted[-1] if line.acted else None
                line = replace(self._moved(line, record), owners={**line.owners, thing: sides[0]})
                for aim in (victim, None) if able(thing.face, "target") else (None,):
                    yield from islice(self.use(line, Claim("use", thing, aim, flags={"chained"}, mode="can")), 3)
                if thing.face and any(
                    "apply" in each.words and not (each.when or each.answers) for each in able(thing.face)
                ):
                    sketch, piece = place(line.sketch, thing.face.name, able(thing.face)[0], sides[0], ready=True)
                    yield line.having(
                        thing, replace(sketch, plays=({"activate": piece.ref}, "resolve", *sketch.plays)), piece
                    )

    def _as_it_goes(self, line: Line, clause: Clause) -> Iterator[Line]:
        """With no further play, but with the cards that are asked about, and played on through the phase that is."""
        for thing in (each for noun in clause.nouns for group in self.things.meant.get(noun, [])[:1] for each in group):
            is_token = thing.face and thing.face.type.vanishes and line.sketch.plays
            line = line.placed(thing, "A") if thing.face and not is_token else line
        sketch, order = line.sketch, list(self.game.book.phases)
        for piece in (line.piece(each) for each in line.pieces if each.face):
            sketch = ready_to_trigger(sketch, piece)
        phase = next((each for each in clause.times if each in order and each != "battle"), None)
        there = phase and (sketch if sketch.plays else sketch.then("resolve")).in_phase(phase, side_of(clause.turn))
        yield line.on(
            there.then({"phase": order[(order.index(phase) + 1) % len(order)]}) if there and phase else sketch
        )

    def _asked(self, groups: Iterator[Iterator[Line]]) -> Iterator[list[Case]]:
        """What a player can do needs one board that allows it. What happens must happen whatever is chosen."""
        found: dict[tuple[str, ...], list[Case]] = {}
        is_sought, is_hindered = (
            self.telling.question == "can",
            bool(self.telling.asked and self.telling.asked.hinderer),
        )
        is_passive_voice = bool(self.telling.asked and self.telling.asked.is_passive)
        for group in groups:
            for line in (
                each
                for each in group
                if is_hindered or not any(e.answer.holds and e.cost < TOO_DEAR for e in found.get(each.cases, ()))
            ):
                for record, choices in self._ways(line, is_eager=True):
                    for case in cases_on(self.telling, record):
                        doers = {
                            record.cards[e].name for e in (case.frame.by if case.frame else ()) if isinstance(e, int)
                        }
                        said = (
                            *line.cases,
                            *(
                                e.text.rstrip(".")
                                for e in choices
                                if (e.card not in doers or is_passive_voice) and not is_sought
                            ),
                        )
                        found.setdefault(said, []).append(case._replace(said=said))
            if any(
                e.frame and (e.frame.use or e.happens) and e.cost < TOO_DEAR for cases in found.values() for e in cases
            ):
                break
        yield from found.values()

    def _ended(self, line: Line) -> Iterator[list[Case]]:
        """Whoever asks for the order means every card that was named to be used, where it can be."""
        for thing in (
            each for each in self.things.recent if self.telling.question == "order" and each not in line.acted
        ):
            if any(each.speed > 1 and not is_passive(each) for each in able(thing.face)):
                line = next(iter(self.after(line, Claim("use", thing, flags={"chained"}))), line)
        yield from self._asked(iter([self._as_it_goes(line, Clause(""))]))

    def after(self, line: Line, claim: Claim) -> list[Line]:
        found: dict[tuple[str, ...], Line] = {}
        for each in (each for each in islice(self.enact(line, claim), 8) if each.cases not in found):
            if record := next((e for e, _ in self._ways(each) if e.ruling.verdict == "legal"), None):
                found[each.cases] = self._moved(replace(each, acted=(*each.acted, *filter(None, [claim.doer]))), record)
        return list(found.values())

    def _moved(self, line: Line, record: Record) -> Line:
        """With where play has come to, and where it has left each card."""
        duel, last = record.ruling.duel, [each for each in record.uses if each.number][-1:]
        assert duel is not None
        cards, called = {each.label or each.name: each for each in duel.cards if each.zone}, line.sketch.called()
        now = {k: (cards[e].controller.label, cards[e].zone or "") for k, e in called.items() if e in cards}
        point = next(
            (record.steps[each.at].point for each in last if each.is_effect and each.at < len(record.steps)),
            None,
        )
        return line.on(replace(line.sketch, reached=(duel.turn.label, duel.phase)), point=point, now=now)

    def staged(self, sketch: Sketch, card: Piece, effect: Effect) -> list[Sketch]:
        if (key := (repr(sketch.data()), card.key, effect)) not in self.uses:
            self.uses[key] = [each.staged.sketch for each in uses_on(sketch, card, effect, 2)]
            self._count(_STAGING[bool(self.uses[key])])
        return list(self.uses[key])

    def _count(self, boards: int) -> None:
        self.boards += boards
        if self.boards > MAX_BOARDS:
            raise OutOfBoards(f"the search reached its bound of {MAX_BOARDS} boards")

    def _record(self, data: Data) -> Record:
        if (key := repr(data)) not in self.played:
            self._count(1)
            self.played[key] = Record(self.game, data)
        return self.played[key]

    def _ways(self, line: Line, *, is_eager: bool = False) -> Iterator[tuple[Record, tuple[Move, ...]]]:
        """The ways in which it plays out, by the choices that nobody told, each with those that were made.

        A trigger that nobody told of is taken only by a player who `is_eager`.
        """
        line = line.whole(self.things)
        while (record := self._record(line.data())) and (sketch := decided_in(line.sketch, record.ruling)):
            line = line.on(sketch)
        is_declined = is_eager and any(
            e.kind == "does-not-activate" and e.facts["why"].kind == "declined" for e in record.steps
        )
        if record.ruling.verdict != "incomplete" and not is_declined:
            yield record, ()
            return
        ways = completions(line.sketch, line.data(), lambda moves: _worth_trying(moves, line))
        yield from ((self._record(data), choices) for data, choices in islice(ways, _MOST_WAYS))


def _worth_trying(moves: list[Move], line: Line) -> list[Move]:
    """One move for each set of told cards that can be picked, and none that harms one's own while another does not."""
    told = {str(line.sketch.written(each.ref)): each for each in line.sketch.pieces if each.role in ("", TOLD)}
    told |= {each.name: each for each in line.sketch.named()}
    harmful = {
        e.face.name for e in line.pieces if e.face and any(able(e.face, deed) for deed in ("destroy", "banish", "spin"))
    }

    def harms_own(move: Move) -> bool:
        aims = filter(None, (told.get(each) for each in picks_of(move, ["target"])))
        return move.card in harmful and any(
            e.side == move.player and (e.name == move.card or e.zone in line.sketch.game.field_zones) for e in aims
        )

    acts = [e for e in moves if e.kind != "pass" and "no" not in e.names and (e.kind != "choice" or e.names)]
    found: dict[object, Move] = {}
    for move in [each for each in acts if not harms_own(each)] or acts or moves:
        named = frozenset(each for each in picks_of(move) if each in told or each in _CHANCES)
        found.setdefault((move.card, move.effect, named), move)
    return list(found.values())
