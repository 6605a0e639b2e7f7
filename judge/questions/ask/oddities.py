"""What a board has that a player would have mentioned, or would not do. Words may be true of it and not mean it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from judge.questions.ask.binding import Binder
from judge.questions.ask.clauses import Clause
from judge.questions.ask.deeds import (
    SUMMONS,
    USES,
    able,
    is_for_ones_own,
    is_held,
    is_passive,
    is_standing,
    pays,
    summons_itself,
    verbs_of,
)
from judge.questions.ask.describing import FIELD
from judge.questions.ask.fit import FAR_FETCHED, OF_TIME, UNLIKELY, Fit
from judge.questions.ask.frame import ABLE, DONE, PLAY, Frame
from judge.questions.ask.record import Use
from judge.questions.staging.sketch import face_named

_HARMS = {"destroy", "banish", "spin", "steal"}


def oddity(board: Binder, fit: Fit) -> float:
    odd = _Oddities(board, fit)
    grave = (
        *odd.unspoken_cards(),
        *odd.unspoken_states(),
        *odd.untold_plays(),
        *odd.misplaced_links(),
        *odd.unlike_plays(),
    )
    return sum(odd.slight()) + FAR_FETCHED * sum(map(bool, grave))


class _Oddities:
    """`told` has the uses that were spoken of, each with its last clause, and `implied` those that they answer."""

    def __init__(self, board: Binder, fit: Fit) -> None:
        self.board, self.fit, self.record, self.named, self.face = (
            board,
            fit,
            board.record,
            board.named,
            board.record.face,
        )
        self.told = {frame.use: clause for clause, frame in fit.frames.items() if frame.use}
        self.implied = {each for use in self.told for each in use.occasions}
        self.is_whole = len(board.order) == len(board.telling.in_order)
        plays = ((k, fit.frames[k]) for k in board.order if k in fit.frames and not (k.head or k.is_implied))
        self.plays = [(clause, frame.use) for clause, frame in plays if frame.use and frame.kind == PLAY]

    def _clauses(self, use: Use) -> list[Clause]:
        return [clause for clause, frame in self.fit.frames.items() if frame.use is use]

    def slight(self) -> Iterator[float]:
        """Plays and turns that were not told, and a deed that befalls a card by a use that was not."""
        for use in (each for each in self.record.uses if each.number and each not in {*self.told, *self.implied}):
            is_due = use.is_due if use.is_effect else use.card in self.fit.cards and use.verb != "attack"
            is_stranger = (
                use.card not in self.named and self.record.cards[use.card].name in self.board.game.ruleset.cards
            )
            is_stray = (
                use.is_effect and is_stranger and not any(self._sets_off(use, e) for e in self.fit.frames.values())
            )
            yield 0 if is_due else FAR_FETCHED if is_stray else 0.35
        cards, known = self.record.cards, self.board.game.ruleset.cards
        used = {each.card for each in self.record.uses if each.is_effect} - self.named - self.fit.cards
        yield 0.35 * any(cards[each].name in known for each in used)  # the effect of a real card that nobody spoke of
        yield 0.35 * any(map(self._reaches_nobody, self.named))
        turns, asked = self.record.moments[-1].turn, self.board.telling.asked
        yield 0 if any(map(_is_timed, self.board.order)) else UNLIKELY * (turns > 0) + 0.6 * (turns > 1)
        if asked and asked.is_passive and len(self.fit.frames) > 1 and (own := self._asked_use()):
            yield UNLIKELY * bool(own.targets)

    def _reaches_nobody(self, uid: int) -> bool:
        """It affects only its own side's cards, and no other card that is spoken of is there."""
        start, effects = self.record.moments[0].spots, self.face(uid).effects
        reached = [grants.to for each in effects if each.node for grants in each.node.continuous]
        sides = [each.side.word if each and each.side else None for each in reached]
        others = {start[each].side for each in self.fit.cards - {uid} if each in start and start[each].role in FIELD}
        return set(sides) == {"you"} and uid in start and bool(others) and start[uid].side not in others

    def _sets_off(self, use: Use, frame: Frame) -> bool:
        is_set_off = frame.at > use.at and (frame.kind == ABLE or (frame.use and frame.use.is_due))
        touched = (each for each in self.record.touched(use.steps) if each in frame.by)
        return bool(is_set_off) and any(any(map(is_passive, able(self.face(each)))) for each in touched)

    def _asked_use(self) -> Use | None:
        """That of an effect which only the clause that asks is about."""
        asked = self.board.telling.asked
        return next((e for e in self.told if e.is_effect and self._clauses(e) == [asked]), None)

    def unspoken_cards(self) -> Iterator[object]:
        """A spare copy of a named card, a named card with nothing to do, and a stranger in a named card's part."""
        fit, telling, cards, start = self.fit, self.board.telling, self.record.cards, self.record.moments[0].spots
        there = (
            e for e in self.named if not (e in start and start[e].role == "deck") and not self.face(e).type.vanishes
        )
        if self.is_whole and not any("twice" in each.flags for each in self.board.order):
            spoken = Counter(cards[each].name for each in fit.cards)
            yield from (copies > max(1, spoken[name]) for name, copies in Counter(cards[e].name for e in there).items())
        if self.is_whole and telling.question != "order" and not (telling.asked and "priority" in telling.asked.flags):
            held = fit.cards_of(
                *(e.noun for e in fit.states if e.clause.verb == "have" or e.noun.zone or e.noun.traits)
            )
            busy = self.record.busy | self.record.touched(range(len(self.record.steps)))
            idle = map(self.face, fit.cards - set(held) - busy)
            yield from (able(face) and not face.stats and not is_standing(face) for face in idle)
        if (own := self._asked_use()) and own.targets and not own.targets & fit.cards and telling.asked:
            befallen = {
                uid for each in fit.frames.values() if each.kind == DONE and each.use is not own for uid in each.to
            }
            yield befallen & self.named - {own.card} and telling.asked.verb == "usable"  # "X died. Y?"
        for clause, frame in fit.frames.items():
            is_tool = frame.use and frame.use.is_effect and frame.use.card not in fit.cards
            if is_tool and not clause.is_passive and clause.verb not in ("die", "leave"):
                faces = [self.face(e) for e in self.named if e not in frame.to or is_held(self.face(e))]
                yield any(able(each, clause.verb) or is_held(each) or pays(each, clause.verb) for each in faces)

    def unspoken_states(self) -> Iterator[object]:
        """A card that does something by being there lies face-down, or tokens are there before they are made."""
        fit, record, start = self.fit, self.record, self.record.moments[0].spots
        there = set(fit.cards_of(*(each.noun for each in fit.states)))
        described = fit.cards_of(*(each for each in fit.bound if each.traits and (each.card or each.pronoun)))
        for uid in there.intersection(self.named, start).difference(described):
            is_in_force = any(each.kind == "continuous" for each in self.face(uid).effects)
            yield is_in_force and start[uid].position == "set" and start[uid].role == "fighters"
        for uid in self.named.intersection(start).difference(described, (each.card for each in record.uses)):
            yield (self.face(uid).type.attaches or self.face(uid).type.stays) and start[uid].position == "set"
        tokens = [uid in start for uid in record.cards if self.face(uid).type.vanishes]
        yield any(tokens) and not all(tokens) and any("token" in each.kinds for each in fit.bound)

    def untold_plays(self) -> Iterator[object]:
        """An answer to a play that nobody told of, one attack too many, and a summon by another card's effect."""
        told, frames, asked = self.told, self.fit.frames, self.board.telling.asked
        first = min((use.at for use, said in told.items() if not (said.mode or said.is_loose)), default=None)
        for use in (each for each, said in told.items() if first is not None and (said.mode or not said.is_loose)):
            late = (each for each in use.occasions if each.at > (first or 0) and each not in told)
            yield any(each.card not in self.named or not (each.is_effect or each.card == use.card) for each in late)
        for one, two in pairwise(each for each in self.board.order if each in frames):  # "he attacks it and it dies"
            fight, death = frames[one].use, frames[two].use
            is_its_end = one.verb == "attack" and two.verb == "die" and two.link == "and" and not two.mode
            yield is_its_end and death and death is not fight and (not death.is_effect or death.card not in self.named)
        attacks = [each for each in self.record.uses if each.verb == "attack"]
        spoken = {frame.use for said, frame in frames.items() if not said.mode or frame.kind == PLAY}
        is_repeated = any("twice" in each.flags and each.verb == "attack" for each in self.board.order)
        yield len(attacks) > max(1, len(spoken.intersection(attacks))) and not is_repeated
        for use in (each for each in told if each.is_refused and each.is_effect):
            is_again = any(each.flags & {"twice", "later", "next-turn"} or each.times for each in self._clauses(use))
            earlier = [k for e in told if e is not use and e.is_effect and e.card == use.card for k in self._clauses(e)]
            is_untold = any(e.is_effect and e.card == use.card and e not in told for e in use.occasions)
            yield not is_again and (is_untold or any(each.mode or "intends" in each.flags for each in earlier))
        last, frame = self.record.uses[-1:], frames.get(asked) if asked else None
        is_alone = frame and asked and (frame.kind == DONE or not asked.hinderer)
        yield frame and is_alone and any(each.is_refused and each is not frame.use for each in last)
        own = self._asked_use()
        if asked and own and own.number and asked.verb in ("revive", *SUMMONS) and own not in self.implied:
            faces = (face_named(self.board.game, each.card) for each in asked.subjects if each.card)
            is_able = any(summons_itself(each) for face in faces for each in able(face))
            yield is_able and own.card not in self.fit.cards_of(*asked.nouns)

    def misplaced_links(self) -> Iterator[object]:
        """A play that sounds like an answer to the one before, and is not."""
        for (said, one), (clause, then) in pairwise(self.plays):
            is_answer = clause.verb == "chain" and not (clause.is_loose or said.is_loose or clause.mode)
            yield is_answer and one.is_effect and one is not then and not self._is_link(then)
            yield clause.verb == "chain" and then.is_refused and one.is_effect and one not in (then, *then.occasions)
        for one, then in pairwise(each for each in self.record.uses if each in self.told):
            said, clause = self.told[one], self.told[then]
            is_timed = clause.mode or clause.times or said.is_past or (said.flags | clause.flags) & OF_TIME
            is_free = then.is_fast and not any(each.when for each in then.effects)
            yield one.is_effect and is_free and one.player != then.player and not (self._is_link(then) or is_timed)
        for use in (each for each, said in self.told.items() if "first-of-all" in said.flags):  # it is in force already
            yield any(use in each.occasions and not each.is_refused for each in self.told)
        for clause, use in self.plays:
            if any(each.is_effect for each in use.occasions):
                yield use.is_fast and use.targets and not use.targets & self.fit.cards and not clause.mode
            elif "chained" in clause.flags:
                others = set(self.fit.cards_of(*clause.nouns)) - {use.card}
                yield any(self.face(each).type.zone != self.board.game.fighters for each in others)
            is_theirs = any(each.player in ("B", "he", "they") for each in clause.subjects[:1])
            if (
                is_theirs and "chained" in self.fit.frames[clause].marks
            ):  # on a play of their own, that was told as mine
                own = (self.told[e] for e in use.occasions if e in self.told and e.player == use.player and e.is_effect)
                yield any(not any(e.is_person or e.owner for e in each.nouns) for each in own)

    def _is_link(self, use: Use) -> bool:
        return bool(use.is_refused or self.record.step(use.at).facts.get("after"))

    def unlike_plays(self) -> Iterator[object]:
        """A card that is used as nobody uses it: on one's own, from the field if it is held, or for a stranger."""
        fit, told, steps = self.fit, self.told, self.record.steps
        for use in (
            e for e in {*told, *self.implied} if e.is_effect and e.card in self.named and is_held(self.face(e.card))
        ):
            is_said = any(map(_says_which, self._clauses(use))) or any(each.card == use.card for each in fit.states)
            yield all(each.kind == "ignition" for each in use.effects) and not is_said
        for use in (each for each, said in told.items() if each.is_fast and not said.mode):
            is_shield = not (use.targets or self.face(use.card).stats) and any("apply" in e.words for e in use.effects)
            yield is_shield and any(e.verb == "attack" for e in told) and all(e.player == use.player for e in told)
        for use in told:
            suffered = (each for each in self._clauses(use) if each.card_verb and each.is_passive and not each.mode)
            is_unclaimed = any(not any(e.owner or e.is_person for e in each.nouns) for each in suffered)
            yield is_unclaimed and use.player == self.board.me and self._asks_of_me()
            own = (told[e] for e in use.occasions if e in told and e.is_effect and e.player == use.player)
            yield any(e.answers for e in use.effects) and any(
                not any(e.is_person or e.owner for e in x.nouns) for x in own
            )
        for clause in (
            each for each in fit.frames if each is self.board.telling.asked and each.verb in ("take", "lose")
        ):
            is_hit = any(each.player in ("B", "he", "they") for each in clause.subjects)
            theirs = (
                each for each in told if each.is_effect and each.player != self.board.me and each.card in self.named
            )
            claimed = {
                each
                for each in told
                for said in self._clauses(each)
                if said is not clause and any(e.is_person or e.owner for e in said.nouns)
            }
            yield is_hit and any(each not in claimed for each in theirs)
        for clause, use in self.plays:
            yield self._harms_own(use)
            is_hit = clause.verb == "hit" and use.verb == "attack" and not clause.flags & {"direct", "battle"}
            yield is_hit and any(able(self.face(use.card), each) for each in ("target", "discard"))
            boosted = {steps[each].facts["card"].uid for each in use.steps if steps[each].kind == "stats-changed"}
            is_fought = any(each.verb == "attack" and {each.card, *each.targets} & self.named for each in use.occasions)
            yield boosted and not boosted & fit.cards and is_fought
            is_another = use.verb in ("change_position", "attack") and use.card not in fit.cards
            yield is_another and any(not each.is_effect and each.card != use.card for each in told)

    def _asks_of_me(self) -> bool:
        asked = self.board.telling.asked
        return bool(asked and any(each.player == "A" for each in asked.subjects))

    def _harms_own(self, use: Use) -> bool:
        spots, nouns = self.record.before(use.at).spots, [e for said in self._clauses(use) for e in said.nouns]
        if any(e.is_person or e.owner == "mine" or (e.owner and use.card in self.fit.cards_of(e)) for e in nouns):
            return False
        aims = (spots[each] for each in (use.targets & self.named & spots.keys()) - {use.card})
        is_harmful = use.is_effect and any(verbs_of(e) & _HARMS and not is_for_ones_own(e) for e in use.effects)
        return is_harmful and any(each.side == use.player and each.role in FIELD for each in aims)


def _is_timed(clause: Clause) -> bool:
    flags, times = {"next-turn", "last-turn", "first-turn"}, {"standby", "end", "draw", "hand-limit"}
    return bool(clause.turn or clause.flags & flags or times.intersection(clause.times) or clause.verb == "set")


def _says_which(clause: Clause) -> bool:
    """Which of a card's effects is used."""
    is_placed = any(each.zone or each.part not in (None, "effect") for each in clause.nouns)
    return is_placed or clause.verb not in (*USES, None) or "priority" in clause.flags
