"""Whether a played board is what a question tells: each clause is a frame of it, and each noun a card of it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice

from judge.questions.ask.aptness import aptness
from judge.questions.ask.clauses import Clause, Noun
from judge.questions.ask.deeds import SUMMONS, able, does_strictly, is_standing, pays
from judge.questions.ask.describing import FIELD
from judge.questions.ask.fit import MARGIN, Fit
from judge.questions.ask.frame import DONE, PLAY, Frame, Who
from judge.questions.ask.frames import Frames
from judge.questions.ask.oddities import oddity
from judge.questions.ask.ordering import is_in_order
from judge.questions.ask.record import Record
from judge.questions.ask.states import States
from judge.questions.ask.telling import Telling
from judge.questions.staging.sketch import face_named, other

_MOST_STEPS, _MOST_FITS = 4000, 60


def fits(telling: Telling, record: Record, so_far: Sequence[Clause] | None = None) -> list[Fit]:
    """The best and its rivals, for the whole of the question or for the clauses *so_far*."""
    if not record.is_ruled:
        return []
    frames, order = Frames(record), telling.in_order if so_far is None else list(so_far)
    has_players = any(each.player or each.owner or clause.turn for clause in telling.clauses for each in clause.nouns)
    askers = "AB" if has_players or telling.question == "can" else "A"
    found = [fit for me in askers for fit in _Matcher(telling, frames, me, order).fits()]
    least = min((each.cost for each in found), default=0)
    return sorted((each for each in found if each.cost <= least + MARGIN), key=lambda each: each.cost)


class _Matcher(States):
    left = _MOST_STEPS

    def fits(self) -> Iterator[Fit]:
        found = self._from(Fit(self.me, 0.01 * (self.me != "A")), self.telling.clauses)
        true = (fit for fit in found if is_in_order(self, fit) and all(self.holds(fit, e) for e in fit.states))
        return (fit.dearer(odd := oddity(self, fit))._replace(oddity=odd) for fit in islice(true, _MOST_FITS))

    def _from(self, fit: Fit, clauses: Sequence[Clause]) -> Iterator[Fit]:
        self.left -= 1
        if not clauses or self.left < 0:
            yield from [fit] * (not clauses)
            return
        clause = clauses[0]
        is_aside = clause.head or clause.is_implied or (clause.link == "if" and clause.is_state)
        fit = fit if is_aside and fit.said else fit._replace(said=(*fit.said, ()))
        ways = self.state(fit, clause) if clause.is_state else self._event(fit, clause)
        if clause not in self.order:
            names = {clause.card_verb, *(each.card for each in clause.nouns)}
            ways = iter([fit.having(Noun(), 0, *(e for e in self.named if self.cards[e].name in names))])
        elif "not" in clause.flags:
            ways = iter([fit] * (not any(ways)))
        for each in ways:
            yield from self._from(each, clauses[1:])

    def _event(self, fit: Fit, clause: Clause) -> Iterator[Fit]:
        verb = clause.card_verb or clause.verb or ""
        phrases = [(word, noun) for word, nouns in clause.phrases.items() for noun in nouns]
        for frame in self.frames.asked if clause is self.telling.asked else self.frames.told:
            if (verb in frame.does or verb in frame.own) and (cost := aptness(self, fit, clause, frame)) is not None:
                start = fit._replace(cost=fit.cost + cost, frames={**fit.frames, clause: frame})
                start = start.having(Noun(), 0, frame.use.card) if clause.card_verb and frame.use else start
                for each in self._roles(start, clause, frame, verb):
                    yield from self._phrases(each, clause, frame, phrases)

    def _roles(self, fit: Fit, clause: Clause, frame: Frame, verb: str) -> Iterator[Fit]:
        is_of_players = not frame.to - set("AB") or (verb == "pay" and verb in frame.own)
        amounts = [each for each in clause.objects if each.is_amount and (is_of_players or verb == "mill")]
        objects = [each for each in clause.objects if each not in amounts]
        figure = next((value for each in amounts for value in each.figures.values()), None)
        if frame.kind == DONE and figure not in (None, frame.amount):
            return
        steps = (self.record.steps[each].facts for each in (frame.use.steps if frame.use and verb == "pay" else ()))
        if figure and figure not in ([each["amount"] for each in steps if "amount" in each] or [figure]):
            return
        if any(each.part in ("burn", "life") for each in amounts) and not frame.does & {"burn", "gain", "pay"}:
            return
        faces = [face_named(self.game, each.card) for each in clause.subjects if each.card]
        is_active = clause.mode and not (clause.is_passive or clause.is_past)
        is_summoner = is_active and verb in SUMMONS and any(does_strictly(each, "revive") for each in faces)
        is_its_deed = is_summoner and frame.kind == PLAY  # "can X summon?" is not about the summon of X
        is_sent = (
            verb == "send" and not clause.objects and not all(self._sends(e, clause, frame) for e in clause.subjects)
        )
        if verb in frame.does and not clause.is_passive and (objects or not (is_its_deed or is_sent)):
            for each in self._all(fit, clause.subjects, frame.by, frame, clause):
                yield from self._all(each, objects, frame.to, frame, clause)
        if verb in (frame.does if clause.is_passive else frame.own) and not (objects or is_its_deed):
            yield from self._all(fit, clause.subjects, frame.to, frame, clause)

    def _sends(self, noun: Noun, clause: Clause, frame: Frame) -> bool:
        """It may be the sender, and not what goes."""
        face = face_named(self.game, noun.card) if noun.card and clause.destination == "graveyard" else None
        return bool(noun.player or (frame.use and frame.use.is_effect and (pays(face, "send") or able(face, "send"))))

    def _all(self, fit: Fit, nouns: list[Noun], among: frozenset[Who], frame: Frame, clause: Clause) -> Iterator[Fit]:
        for each in self.bind(fit, nouns[0], among, frame, clause) if nouns else ():
            yield from self._all(each, nouns[1:], among - set(each.bound.get(nouns[0], ())), frame, clause)
        yield from [fit] * (not nouns)

    def _phrases(self, fit: Fit, clause: Clause, frame: Frame, phrases: list[tuple[str, Noun]]) -> Iterator[Fit]:
        if not phrases:
            yield fit
            return
        (word, noun), use = phrases[0], frame.use
        is_aim = word == "to" and clause.verb == "chain" and noun.card and face_named(self.game, noun.card).stats
        among = _after(word, clause, frame) | (frame.aims if is_aim else frozenset())  # "he chains it to my X"
        ways = list(self.bind(fit, noun, among, frame, clause, is_free=True))
        if word == "for" and noun.is_amount and noun.figures:
            ways = [fit] * (frame.amount in (None, *noun.figures.values()) or frame.kind == PLAY)
        is_stranger = use and use.is_effect and use.card not in self.named and not clause.is_passive
        is_by = noun.card and not (ways or is_stranger) and is_standing(face_named(self.game, noun.card))
        is_by = is_by or noun.is_placed
        if word == "under" or (word in ("with", "through", "into") and is_by):  # it is only there
            if noun.card or noun.is_guess or noun.zone == "field" or not noun.is_placed:
                sides = other(use.player) if use and use.verb == "attack" and noun.is_guess else "AB"
            else:
                sides = "".join(each for each in "AB" if each in frame.by) or "AB"
            ways += (each.dearer(0.2) for each in self.had(fit, clause, noun, sides, FIELD))
        for each in ways:
            yield from self._phrases(each, clause, frame, phrases[1:])


def _after(word: str, clause: Clause, frame: Frame) -> frozenset[Who]:
    """What may follow that preposition."""
    answered = frozenset[Who](each.card for each in (frame.use.occasions if frame.use else ()))
    if word == "on" and "cost" in frame.marks and clause.verb in ("use", "usable"):
        return frozenset()  # a card that is used on another is not paid for it
    if word in ("on", "into"):
        return frame.aims | frame.to if frame.kind != PLAY or clause.card_verb else frame.aims
    if word == "answering" or (word == "to" and clause.verb == "chain"):
        return answered
    wide = frame.means | frame.aims
    others = {"to": answered | wide, "for": wide, "of": wide | frame.to, "in": wide | frame.to, "under": frozenset()}
    return others.get(word, frame.means)
