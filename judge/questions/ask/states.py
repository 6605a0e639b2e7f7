"""Whether a board stands as a clause says, at the moment that the clause is about."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from judge.questions.ask.binding import Binder
from judge.questions.ask.clauses import Clause, Noun
from judge.questions.ask.describing import FIELD
from judge.questions.ask.fit import Fit, State
from judge.questions.ask.frame import DONE, MEANT, PLAY


class States(Binder):
    def state(self, fit: Fit, clause: Clause) -> Iterator[Fit]:
        """As in "X is up", "I have 3 in hand", "X has Y on it", "it is a tuner"."""
        subject, phrases = clause.subjects[0] if clause.subjects else Noun(), clause.phrases
        rest = [*clause.objects, *(each for nouns in phrases.values() for each in nouns)]
        is_empty = clause.verb == "have" and not clause.objects
        is_empty |= bool(clause.verb == "is" and subject.player and any(each.pronoun for each in clause.objects))
        if (
            is_empty
            or "for" in phrases
            or any(not e.figures for word in phrases.keys() - {"with", "under"} for e in phrases[word])
        ):
            return
        is_he = subject.player == "he" and clause.verb != "have" and any(each.card or each.kinds for each in rest)
        is_card, ways = is_he or not subject.player, [fit]
        for noun in clause.subjects if is_card else ():
            ways = [way for each in ways for way in self.had(each, clause, noun, "AB", ())]
        for noun in rest:
            is_figure = noun.figures and not (noun.card or noun.kinds or noun.zone)
            if is_card and clause.subjects and (is_figure or (clause.verb == "is" and noun in clause.objects)):
                ways = [way for each in ways for way in self._described(each, clause, noun)]
            else:
                unsaid = (*FIELD, "hand") if noun.card and not is_card else FIELD
                ways = [way for e in ways for way in self.had(e, clause, noun, self._whose(e, subject, noun), unsaid)]
        yield from ways

    def _whose(self, fit: Fit, subject: Noun, noun: Noun) -> str:
        """In "X with no fairy in hand" it is the hand of whoever has X."""
        spots = self.record.moments[0].spots
        sides = [spots[each].side for each in fit.cards_of(subject) if each in spots and noun.zone == "hand"]
        return sides[0] if sides else self.sides(subject.player)

    def _described(self, fit: Fit, clause: Clause, noun: Noun) -> Iterator[Fit]:
        for uid in (each for each in fit.cards_of(clause.subjects[0])[:1] if self.is_of_kind(noun, each)):
            cards = [uid, None] if noun.is_only else [uid]
            yield fit.stating(*(State(clause, noun, each, self.sides(noun.owner)) for each in cards))

    def had(self, fit: Fit, clause: Clause, noun: Noun, sides: str, unsaid: Sequence[str]) -> Iterator[Fit]:
        """It is on one of those *sides* and, if no zone is said, in one of the roles that go *unsaid*."""
        sides = sides if noun.owner in (None, "its", "own") else self.sides(noun.owner)
        if noun.is_only and noun.zone == "field" and not noun.owner:
            fit = fit.stating(State(clause, noun, None, "AB"))
        if noun.is_over or (noun.part and not clause.is_implied):
            yield from [fit] * noun.is_over
        elif noun.count is not None or noun.is_only or (noun.figures and not (noun.card or noun.kinds or noun.article)):
            is_whole = len(sides) == 1 or noun.zone == "field" or noun.owner == "each"
            is_whole |= any(each.player == "each" for each in clause.subjects)
            for side in [sides] if is_whole else sorted(sides, key=lambda each: each != self.me):
                counted = fit.stating(State(clause, noun, None, side)).dearer(0.6 * (side not in (self.me, sides)))
                if noun.is_only and noun.count is None:
                    yield from self._one(counted, clause, noun, side, unsaid)
                    continue
                some = [e for e in self.cards if noun.count and (noun.card or noun.kinds) and self.is_of_kind(noun, e)]
                yield counted.having(
                    noun, 0, *(e for e in some if self.has_lain(noun, e, self.record.moments, side, FIELD))
                )
        else:
            yield from self._one(fit, clause, noun, sides, unsaid)

    def _one(self, fit: Fit, clause: Clause, noun: Noun, sides: str, unsaid: Sequence[str]) -> Iterator[Fit]:
        for uid in fit.cards_of(noun) if noun in fit.bound and not noun.player else self.cards:
            if self.is_of_kind(noun, uid) and self.has_lain(noun, uid, self.record.moments, sides):
                cost = 0 if noun in fit.bound else self.likelihood(fit, noun, uid, clause)
                if cost is not None:
                    yield fit.having(noun, cost, uid).stating(State(clause, noun, uid, sides, unsaid))

    def holds(self, fit: Fit, state: State) -> bool:
        clause, noun, uid, sides, unsaid = state
        steps, played = self._when(fit, state)
        moments = list(map(self.record.before, steps))
        if uid is None:
            only = [each.card for each in fit.states if each.noun is noun and each.card is not None]
            moments = [e for e in moments if all(self.lies(noun, e.spots.get(k), sides, unsaid or FIELD) for k in only)]
            listed = next((each for each in (clause.subjects, clause.objects) if noun in each), ())
            beside = fit.cards_of(*(each for each in listed if each.card and each is not noun))
            return any(self.counts(noun, each, sides, fit.cards, played, beside) for each in moments)
        own = fit.cards_of(*clause.nouns)
        hosts = {None, *(own if len(own) > 1 and clause.is_state else self.cards)}  # with one, it is on no third
        is_in_force = unsaid == FIELD and noun.card and not self.roles(noun)
        spots = (each for each in (e.spots.get(uid) for e in moments) if each and each.host in hosts)
        return any(self.lies(noun, e, sides, unsaid) and not (is_in_force and e.position == "set") for e in spots)

    def _when(self, fit: Fit, state: State) -> tuple[list[int], int | None]:
        """The steps before which it may be meant to hold, and the card that is played next."""
        clause, noun = state.clause, state.noun
        uses = {said: frame.use for said, frame in fit.frames.items() if frame.use}
        later = self.order[self.order.index(clause) :]
        ahead = [uses[e] for e in later if e in uses and (e is clause or not (e.is_implied or e.is_loose))][:1]
        first = sorted(uses.values(), key=lambda each: each.at)[:1]
        is_unplaced = clause.is_loose or clause.link == "if" or (clause.is_past and ahead and first[0].at < ahead[0].at)
        meant = ahead
        if not ahead or (is_unplaced and clause not in fit.frames):
            tried = (uses[e] for e in uses if e.mode == "can" and fit.frames[e].kind in (PLAY, MEANT))
            meant = [*first, *tried, *(uses[e] for e in uses if not (clause.is_past or e.mode or e.is_implied))]
        is_standing, told = noun.card and clause.is_state, set(uses.values())
        starts = [
            e.at for e in self.record.uses if e.card == state.card and "position" in noun.traits and clause.is_loose
        ]
        steps = [
            min([use.at, *starts, *(e.at for e in use.occasions if is_standing and e not in told)]) for use in meant
        ]
        steps += [] if ahead else [0, len(self.record.steps)]
        steps += [0] if any("twice" in e.flags for e in uses) and len(uses) == 1 else []
        steps += [fit.frames[e].step for e in uses if uses[e] in ahead and fit.frames[e].kind == DONE and noun.figures]
        steps += [each.at + 1 for each in self.record.uses[-2:-1] if any(use.is_refused for use in meant)]
        return [0] if "last-turn" in clause.flags and clause.is_state else steps, ahead[0].card if ahead else None
