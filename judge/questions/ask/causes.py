"""Whether a no has its cause among the things that were told. On a bare enough board, nothing happens."""

from __future__ import annotations

from judge.questions.ask.cases import Case
from judge.questions.ask.clauses import Clause
from judge.questions.ask.deeds import SUMMONS, USES, able, is_held, is_passive, pays
from judge.questions.ask.describing import FIELD
from judge.questions.ask.frame import ABLE, DONE, FATE, MEANT, PLAY, Frame
from judge.questions.ask.frames import Frames
from judge.questions.ask.obstacles import EVIDENT, LACKING, UNPAID, UNTIMELY, obstacle
from judge.questions.ask.record import Use
from judge.questions.ask.shaking import Neighbour

_UNANSWERED = ("nothing-to-answer", "wrong-link")
_BARE = ("would-do-nothing", "wrong-zone", "not-there", "pick-unfit")


class Causes:
    """`told` are the frames of the other clauses, and `spoken_of` the cards that a noun says something about."""

    def __init__(self, case: Case, clause: Clause, frame: Frame) -> None:
        self.case, self.clause, self.frame, self.fit, self.record = case, clause, frame, case.fit, case.record
        self.kind, self.word = obstacle(case), case.answer.parts[0][0].word
        self.told = [each for said, each in case.fit.frames.items() if said is not clause]
        nouns = (e for e in case.fit.bound if e.card or e.kinds or e.pronoun or e.figures or e.part)
        self.spoken_of = set(case.fit.cards_of(*nouns))

    def suffice(self, changed: list[Neighbour]) -> bool:
        """*changed* are the boards that say yes, and that the words rule out."""
        case, clause, kind, use = self.case, self.clause, self.kind, self.frame.use
        if (hinderer := clause.hinderer) and case.answer.holds is ("denied" in clause.flags):
            name = next((self.record.cards[each].name for each in self.fit.cards_of(hinderer)), "")
            return any(each.card == name or (each.change == "play" and hinderer.pronoun) for each in changed)
        if hinderer:
            return kind in (None, *EVIDENT, *UNTIMELY)
        if (use is None and clause.mode == "can" and not kind) or (use and self._is_mistaken(use)):
            return False
        if (
            kind in EVIDENT
            or (case.is_as_authored and not (case.is_refused and (kind in _BARE or not (self.told or self.fit.states))))
            or "chained" in case.asks
            or any(e.change != "time" or kind not in _UNANSWERED for e in changed)
        ):
            return True
        if kind in UNTIMELY:
            return self._was_timed(use)
        is_shown = use and (self._lacks_what_was_told(use) if kind else self._did_otherwise(use))
        return bool(is_shown or self._is_plain())

    def _is_mistaken(self, use: Use) -> bool:
        """It is tried too early, on an idle card or an untold link, or in another way than is meant."""
        moments = [self.record.game.moment(e.moment) for effect in use.effects for e in effect.when]
        is_early = use.is_due and moments and all(each.about == "turn-player" for each in moments)
        if self.kind in UNTIMELY and is_early and self.clause.mode == "does" and not self.clause.times:
            return True
        aims = [each for each in self.clause.nouns if each.kinds and not (each.card or each.part or each.done)]
        is_idle = aims and not any(each.use and each.to.intersection(self.fit.cards_of(*aims)) for each in self.told)
        if self.kind in _UNANSWERED and is_idle and any(self.record.face(e).stats for e in self.fit.cards_of(*aims)):
            return True
        plays = [each for each in self.record.uses if each.number]
        last = [each for each in plays[-2:-1] if each.is_effect and each.card not in self.fit.cards]
        if self.kind == "wrong-link" and last and any(each.use for each in self.told):
            return True
        face, start, verb = self.record.face(use.card), self.record.moments[0].spots, self.clause.verb
        if self.kind and self.kind not in EVIDENT:
            spots, chosen = self.record.before(use.at).spots, use.picks.get("choose", ())
            is_laid = (
                use.card in start
                and start[use.card].position == "set"
                and all(e.kind == "trigger" for e in use.effects)
            )
            is_said = any(each.traits for each in self.fit.bound if use.card in self.fit.cards_of(each))
            has_way = verb in SUMMONS and use.is_effect and any(each.kind == "procedure" for each in face.effects)
            if (
                "twice" in self.clause.flags
                or (is_laid and not (is_said or face.stats))
                or (self.kind == "would-do-nothing" and chosen and verb in (None, *USES))
                or (verb in ("revive", "search") and any(e in spots and spots[e].role in FIELD for e in chosen))
                or (has_way and use.card in self.fit.cards_of(*self.clause.nouns, *self.fit.bound))
                or (self.frame.kind == MEANT and pays(face, verb))
            ):
                return True
        has_others = len(able(self.record.face(use.card), self.clause.verb)) > 1
        is_told = any(each.use and each.use.card == use.card for each in self.told)
        return (
            self.kind == "condition-unmet"
            and self.frame.kind == MEANT
            and has_others
            and not (is_told or self.case.authored)
        )

    def _was_timed(self, use: Use | None) -> bool:
        """The moment that is wrong for it is the one that was told."""
        clause, frame, told = self.clause, self.frame, [each for each in self.told if each.use is not use]
        is_chained = "chained" in clause.flags or clause.verb == "chain"
        last = (*use.occasions, *self.record.uses[-2:-1]) if use else ()
        told = [
            each
            for each in told
            if not any(e is each and k.is_loose for k, e in self.fit.frames.items() if k.link == "that")
        ]
        met = (each.use for each in told if each.kind == PLAY and each.use and each.use in last)
        return bool(
            (use and any(each.player != use.player or not each.is_effect or is_chained for each in met))
            or any((each.to | each.aims | each.by) & frame.by - set("AB") for each in told)
            or ((clause.times or clause.turn) and self.kind not in _UNANSWERED)
            or (told and "later" in clause.flags)
            or (use and frame.aims.intersection(self.fit.cards_of(*clause.nouns)))
        )

    def _lacks_what_was_told(self, use: Use) -> bool:
        """What it was refused for is a count, a pick or a place that the question gave."""
        record, fit = self.record, self.fit
        if self.kind == "wrong-zone":
            return use.card in fit.cards_of(*(each for each in fit.bound if each.zone))
        is_waiting = any(each.when or each.answers for each in use.effects) or is_held(record.face(use.card))
        picked = use.targets | use.picks["choose"] | (self.frame.aims if is_waiting else set())
        picked = set(use.picks["cost"] | use.picks["tribute"]) if self.kind in UNPAID else picked
        aims = [each.node.target for each in use.effects if each.node and each.node.target and not each.node.target.of]
        reach = {record.game.role[zone] for each in aims for zone in each.zones}
        placed = {use.card, *fit.cards_of(*(each for each in fit.bound if each.zone or each.is_standing))}
        for uid in (use.targets & record.moments[0].spots.keys()) - placed if aims else ():
            if not any(uid in each.spots and each.spots[uid].role in reach for each in record.moments):
                return False  # the board has it out of reach, and the question did not
        return self.kind in LACKING and bool(self.spoken_of & picked or any(each.card is None for each in fit.states))

    def _did_otherwise(self, use: Use) -> bool:
        """The effect resolved, and passed the card over or sent it elsewhere."""
        frame, is_unused = self.frame, any(each.kind == "unused" for each in self.record.ruling.warnings)
        if is_unused and self.spoken_of & use.picks.get("choose", set()) & frame.to:
            return True
        if not use.link or any(each.choices for each in use.effects) or frame.kind != MEANT:
            return False
        done = (e for e in Frames(self.record).told if e.kind == DONE and e.use is use and "cost" not in e.marks)
        return any(
            (self.word in each.asks and not use.targets)
            or (each.to <= frame.to and "aimed" in frame.marks and each.destinations)
            for each in done
        )

    def _is_plain(self) -> bool:
        """The card was used in time, was not set off by what it met, went elsewhere, or fought its battle."""
        frame, record, clause = self.frame, self.record, self.clause
        if self.word == "misses-timing" and any(
            e.is_effect and e.card in self.spoken_of & frame.to for e in record.uses
        ):
            return True
        doer = next((each for each in frame.by if isinstance(each, int) and each in record.cards), None)
        if frame.kind == ABLE:
            return not self.kind and doer is not None and self._had_its_chance(doer)
        done = [each for each in self.told if each.kind == DONE]
        gone_to = {zone for each in done if each.to & self.spoken_of for zone in each.destinations} - {"field"}
        is_moved = any(each.to.intersection(self.fit.cards_of(*clause.subjects)) for each in done)
        is_elsewhere = gone_to and "to=None" not in frame.marks and not frame.destinations & {"field", *gone_to}
        if frame.kind == FATE and is_moved and is_elsewhere and not clause.times:
            return True
        is_fought = any(each.kind == "compared" for each in record.steps)
        return is_fought and not self.kind and self.word in ("destroyed", "damaged", "damage", "where")

    def _had_its_chance(self, doer: int) -> bool:
        """Its effect waits for what befalls the card itself, or for a link, and that was told."""
        record, face = self.record, self.record.face(doer)
        effects = able(face, self.clause.verb) or able(face)
        waits = all(
            is_passive(each) and (each.when or each.kind == "automatic") and "later" not in each.words
            for each in effects
        )
        is_about_itself = waits and all(
            (e.about_self or effect.kind == "automatic") and record.game.moment(e.moment).about != "turn-player"
            for effect in effects
            for e in effect.when
        )
        is_idle = not any(each.card == doer and each.is_effect for each in record.uses)
        if is_about_itself and is_idle and any(doer in e.to | e.by | e.aims for e in self.told if e.kind != MEANT):
            return True
        return any(e.unanswerable for each in record.uses[-1:] for e in each.effects) and all(
            e.answers for e in effects
        )
