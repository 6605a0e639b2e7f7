"""What a question asks of a board that fits it, and what the engine answers."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from judge.questions.ask.deeds import able
from judge.questions.ask.fit import MARGIN, Fit
from judge.questions.ask.frame import ABLE, DONE, FATE, MEANT, PLAY, STATE, Frame, Who
from judge.questions.ask.matching import fits
from judge.questions.ask.plain import NUMBERS
from judge.questions.ask.record import Record
from judge.questions.ask.telling import Telling
from judge.questions.staging.sketch import Data
from judge.scenario.answers import Answer, answer_to
from judge.scenario.happenings import HAPPENINGS
from judge.scenario.reader import from_data
from judge.scenario.ruling import play_out
from judge.wording.headline import headline

_TOTALS = {"damaged": "damage", "gains-life": "gained"}


class Case(NamedTuple):
    """`frame` is that of the clause that asks. `said` is what the board takes for granted, and might be otherwise.

    A stored board has its scenario as it was `authored`. It `is_cut` if its refused last play is left out.
    """

    record: Record
    fit: Fit
    frame: Frame | None
    asks: Any
    answer: Answer
    said: tuple[str, ...] = ()
    authored: Data | None = None
    is_cut: bool = False

    @property
    def data(self) -> Data:
        is_of_the_last = self.asks == {"legal": len(self.record.ruling.plays)}
        return {"asks": "legal" if is_of_the_last else self.asks, **self.record.data}

    @property
    def is_refused(self) -> bool:
        asks = self.asks.get("not", self.asks) if isinstance(self.asks, dict) else ()
        return self.record.ruling.verdict == "illegal" and "legal" in asks and not self.happens

    @property
    def cost(self) -> float:
        return self.fit.fair_cost(self.frame)

    @property
    def happens(self) -> bool | None:
        """Whether the deed that is spoken of comes about, even if the opposite is asked."""
        is_denied = isinstance(self.asks, dict) and "not" in self.asks
        return None if self.answer.holds is None else self.answer.holds != is_denied

    @property
    def is_nothing(self) -> bool:
        return self.happens is False or self.answer.value == 0

    @property
    def is_as_authored(self) -> bool:
        """The stored board was written to show just this, of the same play, card or figure."""
        if self.authored is None or self.is_cut or not self.answer.parts:
            return False
        ours, use, ruling = self.answer.parts[0][0], self.frame and self.frame.use, self.record.ruling
        cards = {getattr(each, "name", "") for each in (ours.card, ours.by)} - {""}
        cards = {self.record.cards[use.card].name} if use and ours.word == "legal" else cards
        for theirs, answer in answer_to(ruling, self.authored["asks"]).parts:
            number = theirs.number or ruling.stopped_at or len(ruling.plays)
            if self.happens is not None and self.happens != (answer.holds is not False):
                continue  # on any board most things do not happen, so a no must be the ruling's own
            if theirs.word == "legal" and use and use.number:
                return use.number >= number or all(each.number <= use.number for each in self.record.uses)
            named = [ruling.plays[number - 1].card] if theirs.word == "legal" and number else [theirs.card, theirs.by]
            is_alike = theirs.word == ours.word and not ours.card and not (self.frame and self.frame.kind == ABLE)
            if is_alike or cards & {getattr(each, "name", "") for each in named} or self.has_its_reason:
                return True
        return False

    @property
    def has_its_reason(self) -> bool:
        """What decides it also decides what the stored board was written to ask."""
        if self.authored is None or self.is_cut:
            return False
        rulings = (
            play_out(from_data({**self.record.data, "asks": e}), self.record.game)
            for e in (self.asks, self.authored["asks"])
        )
        ours, theirs = (headline(each, bystanders=False).because[:1] for each in rulings)
        return ours == theirs

    def headline(self, board: Data | None = None) -> str:
        """On its own board, or on another, without the cards that make no difference."""
        ruling = play_out(from_data({**(board or self.record.data), "asks": self.asks}), self.record.game)
        return headline(ruling, bystanders=False).text

    @property
    def result(self) -> object:
        """For an outcome, that is where the cards that were spoken of end, and the life totals."""
        if self.asks != "outcome":
            return self.answer.holds, repr(self.answer.value)
        cards, last = (
            [self.record.cards[each] for each in self.fit.cards if each in self.record.cards],
            self.record.moments[-1],
        )
        return tuple(sorted((e.name, e.zone or "") for e in cards if e.face.effects)), *(
            last.figures[e, "life"] for e in "AB"
        )


def cases_on(telling: Telling, record: Record) -> list[Case]:
    """One for each answer that the likeliest readings come to. With more than one, the words are ambiguous."""
    found = [case for fit in fits(telling, record) for case in _asked(telling, record, fit)]
    best = [each for each in found if each.fit.cost <= found[0].fit.cost + MARGIN]
    return (
        list({each.result: each for each in best[::-1]}.values())[::-1]
        if len({e.result for e in best}) > 1
        else best[:1]
    )


def _asked(telling: Telling, record: Record, fit: Fit) -> Iterator[Case]:
    frame = fit.frames.get(telling.asked) if telling.asked else None
    for asks in _ways_to_ask(telling, record, fit, frame):
        answer = answer_to(record.ruling, asks)
        is_supposed = frame and (frame.kind in (ABLE, FATE) or (frame.kind == MEANT and "works" not in asks))
        if asks == "outcome" or (
            (answer.holds, answer.value) != (None, None) and not (is_supposed and (answer.holds or answer.value))
        ):
            if (
                telling.asked
                and "denied" in telling.asked.flags
                and not (frame and _is_hinderer_refused(telling, record, fit))
            ):
                asks = {"not": asks}
            yield Case(record, fit, frame, asks, answer_to(record.ruling, asks))
            return


def _is_hinderer_refused(telling: Telling, record: Record, fit: Fit) -> bool:
    """It cannot even be used against what it is to stop."""
    clause, last = telling.asked, record.uses[-1] if record.uses else None
    hinderers = fit.bound.get(clause.hinderer, ()) if clause and clause.hinderer else ()
    return bool(
        clause and last and last.is_refused and last.card in hinderers and fit.frames[clause].use in last.occasions
    )


def _ways_to_ask(telling: Telling, record: Record, fit: Fit, frame: Frame | None) -> Iterator[Any]:
    clause, ruling = telling.asked, record.ruling
    if clause is None or frame is None:
        counts = [sum(name in telling.names for name in each) for each in ruling.chains]
        if ruling.verdict == "legal" and telling.question == "order" and max(counts, default=0) > 1:
            yield {"order": counts.index(max(counts)) + 1}
        elif ruling.verdict == "legal" and telling.question == "outcome" and record.uses:
            yield "outcome"
        return
    if (frame.use and frame.use.is_refused) or _is_hinderer_refused(telling, record, fit):
        yield {"legal": ruling.stopped_at}
        return
    if frame.kind == PLAY and frame.use:
        word = {"activate": "activates", "attack": "attacks"}.get(frame.use.verb)
        is_legality = clause.mode == "can" and not clause.hinderer
        yield (
            {word or "summoned": record.called(frame.use.card)}
            if (word or "summon" in frame.does) and not is_legality
            else frame.asks
        )
        return
    word, *_ = frame.asks
    objects = [each for each in clause.objects if not each.is_amount or fit.bound.get(each)]
    nouns = objects[:1] or (clause.subjects if clause.is_passive or clause.verb in frame.own else [])
    who = [each for noun in nouns for each in fit.bound.get(noun, ()) if each in frame.to]
    is_counted = telling.question == "amount" and frame.kind == DONE and frame.to - set("AB")
    is_one = (frame.kind in (DONE, STATE) and frame.to) or len(frame.to) == 1
    who = who or ([min(frame.to)] if is_one and not is_counted else ["any"])
    parts = [{**frame.asks, word: frame.asks[word] or _called(record, each)} for each in dict.fromkeys(who)]
    is_suffered = (clause.is_passive or clause.verb == "die") and not clause.phrases and not clause.card_verb
    if is_suffered and word in HAPPENINGS and frame.kind in (ABLE, MEANT):  # by whatever cause
        parts = [{key: value for key, value in each.items() if key != "by"} for each in parts]
    if word in HAPPENINGS and frame.kind == FATE and clause.times and not clause.times[-1].startswith("before-"):
        parts = [{**each, "at": clause.times[-1]} for each in parts]
    if word == "destroyed" and (cause := next((each for each in ("battle", "effect") if each in clause.flags), None)):
        parts = [{"by": cause, **each} for each in parts]
    if telling.question in NUMBERS:
        yield from _counted(telling, record, fit, word, parts[0])
        return
    doers = [
        e
        for e in frame.by
        if isinstance(e, int)
        and all(x.kind in ("trigger", "quick") for x in able(record.cards[e].own_face, clause.verb))
    ]
    if (
        frame.kind == ABLE
        and doers
        and not clause.hinderer
        and all(each.card != doers[0] or not each.is_effect for each in record.uses)
    ):
        yield from [{"activates": record.called(doers[0])}] * (
            answer_to(ruling, parts[0]).holds is False
        )  # which tells why not
    yield parts[0] if len(parts) == 1 else {"all": parts}
    plays = [each.use.number for told, each in fit.frames.items() if told is not clause and each.use]
    yield from (
        [{**parts[0], "from-play": max(plays)}]
        if word in HAPPENINGS and any(plays) and clause.flags & {"twice", "later"}
        else []
    )


def _called(record: Record, who: Who) -> str:
    return who if isinstance(who, str) else record.called(who) if who in record.cards else "any"


def _counted(telling: Telling, record: Record, fit: Fit, word: str, asks: Data) -> Iterator[Any]:
    """All of it counts, whatever its source, unless one was named."""
    clause = telling.asked
    assert clause is not None
    is_sourced = "effect" in clause.flags or any(
        e.card for e in clause.nouns if e not in clause.objects and e not in clause.phrases.get("under", ())
    )
    asks = {key: value for key, value in asks.items() if key != "by" or is_sourced}
    if word in _TOTALS:
        side = asks.pop(word)
        yield {
            _TOTALS[word]: side if side != "any" else "B",
            **({"by": "effect"} if "effect" in clause.flags else {}),
            **asks,
        }
    elif word == "pays-life" or any(each.part == "burn" for each in clause.objects):
        return
    elif word in HAPPENINGS:
        card = next((e for e in record.cards.values() if record.called(e.uid) == asks[word]), None)
        yield {"how-many": {**asks, word: card.name if card else asks[word]}}
    else:
        yield asks
