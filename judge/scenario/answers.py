"""Works out what a scenario asks, from the steps and the final board of its ruling."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any

from judge.engine.state.acts import Step
from judge.engine.state.board import SET, Card, Mention
from judge.engine.state.modifiers import stat
from judge.scenario.asks import NOWHERE, Asked, read_asks
from judge.scenario.happenings import HAPPENINGS
from judge.scenario.names import Named, Names
from judge.scenario.reader import from_data
from judge.scenario.ruling import Ruling


@dataclass(slots=True)
class Answer:
    """Both `holds` and `value` are None if nothing is asked, or if play stopped before it was settled.

    `steps` are the indexes of those that show it, and `parts` the simple questions that decide it, each with its own
    answer. Where a value was compared, `measured` is what it came to.
    """

    holds: bool | None = None
    value: Any = None
    measured: Any = None
    steps: list[int] = field(default_factory=list)
    parts: list[tuple[Asked, Answer]] = field(default_factory=list)

    @property
    def yes_or_no(self) -> str | None:
        return None if self.holds is None else "yes" if self.holds else "no"


def answer(ruling: Ruling) -> Answer:
    return _Work(ruling).answer(ruling.asked) if ruling.asked and ruling.duel else Answer()


def answer_to(ruling: Ruling, asks: Any) -> Answer:
    """The answer to another question than the scenario's own, written as under `asks`."""
    if not (ruling.names and ruling.duel):
        return Answer()
    scenario = from_data({"asks": asks})
    asked = read_asks(scenario, ruling.names, len(ruling.plays))
    return _Work(ruling).answer(asked) if asked else Answer()


def is_value(names: Names, asked: Asked, actual: Any, wanted: Any) -> bool:
    """A time may be given by any of its names or as a phase or step, and a place as `field`."""
    game = names.duel.game
    if asked.word == "when":
        fits = [set(wanted) & (game.nodes[each].names | game.nodes[each].spans) for each in actual]
        return all(fits) and set[str]().union(*fits) == set(wanted)
    return bool(actual == wanted or (asked.word == "where" and wanted == "field" and actual in game.field_zones))


class _Work:
    def __init__(self, ruling: Ruling) -> None:
        assert ruling.duel and ruling.names
        self.ruling, self.duel, self.game, self.names = ruling, ruling.duel, ruling.duel.game, ruling.names
        self.is_whole = ruling.verdict == "legal"

    def answer(self, asked: Asked) -> Answer:
        if asked.word == "not":
            inner = self.answer(asked.inner[0])
            return replace(inner, holds=None if inner.holds is None else not inner.holds)
        if asked.word == "all":
            found = [self.answer(each) for each in asked.inner]
            failed = [each for each in found if each.holds is False]
            holds = False if failed else None if any(each.holds is None for each in found) else True
            deciding = failed[:1] or found
            steps = [index for each in deciding for index in each.steps]
            return Answer(holds, steps=steps, parts=[part for each in deciding for part in each.parts])
        simple = self._simple(asked)
        if asked.equals is not None and simple.value is not None:
            holds = is_value(self.names, asked, simple.value, asked.equals)
            simple = Answer(holds, measured=simple.value, steps=simple.steps)
        return replace(simple, parts=[(asked, simple)])

    def _simple(self, asked: Asked) -> Answer:
        if asked.word == "legal":
            return self._legal(asked)
        if asked.word in HAPPENINGS:
            found = self._occurrences(asked)
            if len(found) >= asked.times:
                return Answer(True, steps=list(dict.fromkeys(found)))
            return Answer(False if self.is_whole or self._is_refused(asked) else None)
        if asked.word == "order":
            return self._order(asked)
        return self._value(asked) if self.is_whole and asked.word != "outcome" else Answer()

    def _legal(self, asked: Asked) -> Answer:
        ruling = self.ruling
        made = [play for play in ruling.plays if play.verb not in ("resolve", "choose")]
        play = ruling.plays[asked.number - 1] if asked.number else next(reversed(made), None)
        if ruling.verdict == "illegal" and asked.number in (None, ruling.stopped_at):
            return Answer(False, steps=[len(ruling.steps) - 1])
        is_endless = bool(ruling.reason and ruling.reason.kind == "endless")  # and so for the head judge
        if play is None or play.taken_at is None or is_endless:
            return Answer(True if self.is_whole else None)
        return Answer(True, steps=[play.taken_at] if play.taken_at < len(ruling.steps) else [])

    def _is_refused(self, asked: Asked) -> bool:
        """Whether the play that was illegal, and the last, is the one that would have brought it about."""
        ruling = self.ruling
        if not ruling.stopped_at or any(
            each.verb not in ("resolve", "choose") for each in ruling.plays[ruling.stopped_at :]
        ):
            return False
        card = ruling.plays[ruling.stopped_at - 1].card
        doers = [asked.by, asked.card if HAPPENINGS[asked.word].is_play else None]
        return card is not None and any(isinstance(each, Named) and each.name == card.name for each in doers)

    def _occurrences(self, asked: Asked) -> list[int]:
        """The index of each step in which it happens, once for each card or time."""
        subjects, first = HAPPENINGS[asked.word].subjects, self._first_step(asked)
        return [
            index
            for index, step in enumerate(self.ruling.steps[first:], first)
            for each in subjects(self.game, step)
            if self._is_subject(asked, each) and self._is_so(asked, step)
        ]

    def _first_step(self, asked: Asked) -> int:
        taken = self.ruling.plays[asked.from_play - 1].taken_at if asked.from_play else 0
        return len(self.ruling.steps) if taken is None else taken

    def _is_subject(self, asked: Asked, subject: Mention | str) -> bool:
        if isinstance(subject, str):
            return asked.player == subject or (asked.player is None and subject in "AB")
        return asked.player in (None, subject.player) and self._is(asked.card, subject)

    def _is(self, named: Named | None, card: object) -> bool:
        return named is None or (isinstance(card, Mention) and named.fits(self.duel.cards[card.uid]))

    def _is_so(self, asked: Asked, step: Step) -> bool:
        nodes = [self.game.nodes[each] for each in (step.point, step.within) if each]
        if asked.at and not any(asked.at in node.names | node.spans for node in nodes):
            return False
        if not isinstance(asked.by, Named):
            cause = step.facts.get("cause") or ("effect" if step.actor else None)
            return asked.by in (None, cause) and self._is(asked.to, step.facts.get("after"))
        doers = [step.facts.get(key) for key in ("by", "instead", *(("card",) if step.kind == "targeted" else ()))]
        return any(self._is(asked.by, each) for each in doers) or bool(step.actor and asked.by.fits(step.actor.card))

    def _order(self, asked: Asked) -> Answer:
        """Of the chain with that number, or else of the longest; of equals, the last."""
        chains = self.ruling.chains
        number = asked.number or max(range(len(chains), 0, -1), key=lambda each: len(chains[each - 1]), default=0)
        if not 0 < number <= len(chains) or (not self.is_whole and number == len(chains)):
            return Answer()
        links = [index for index, step in enumerate(self.ruling.steps) if step.kind == "activated"]
        first = sum(map(len, chains[: number - 1]))
        return Answer(value=list(chains[number - 1]), steps=links[first : first + len(chains[number - 1])])

    def _value(self, asked: Asked) -> Answer:
        word, steps = asked.word, self.ruling.steps
        if word in ("when", "how-many"):
            found = self._occurrences(asked.inner[0])
            points = list(dict.fromkeys(point for index in found if (point := steps[index].point)))
            return Answer(value=points if word == "when" else len(found), steps=list(dict.fromkeys(found)))
        if word in ("damage", "gained"):
            found = self._occurrences(replace(asked, word="damaged" if word == "damage" else "gains-life"))
            return Answer(value=sum(steps[index].facts["amount"] for index in found), steps=found)
        players = [each for each in self.duel.players if asked.player in (None, each.label)]
        if asked.zone:
            cards = [card for each in players for card in each.zones[asked.zone]]
            return Answer(value=sum(asked.card is None or asked.card.fits(card) for card in cards))
        if asked.card is None:
            kinds = ("damage", "gained-life", "paid-life") if word == "life" else ("resource",)
            found = [i for i, step in enumerate(steps) if step.kind in kinds and step.facts["player"] == asked.player]
            return Answer(value=players[0].life if word == "life" else players[0].resources[word], steps=found)
        if word == "battles-with":
            found = self._occurrences(replace(asked, word="battles"))[-1:]
            facts = [steps[index].facts for index in found]
            own = [each["power" if self._is_subject(asked, each["card"]) else "against"] for each in facts]
            return Answer(value=next(iter(own), None), steps=found)
        copies = [card for card in self.duel.cards if asked.card.fits(card) and card.controller in players]
        in_play = [card for card in copies if card.on_field] if word != "where" else []
        named = {each.uid for step in steps for each in mentioned(step)}
        values = {self._of_card(word, card) for card in in_play or [c for c in copies if c.uid in named] or copies}
        return Answer(value=values.pop() if len(values) == 1 else None)

    def _of_card(self, word: str, card: Card) -> Any:
        if word == "where":
            return card.zone or NOWHERE
        if not card.on_field:
            return None
        if word == "position":
            return card.position
        if word == "counters":
            return sum(card.counters.values())
        return None if card.position == SET else stat(self.duel, card, word)


def named_by_steps(ruling: Ruling) -> set[str]:
    return {card.name for step in ruling.steps for card in mentioned(step)}


def mentioned(step: Step) -> list[Mention]:
    """The cards that a step names."""
    why = step.facts.get("why")
    facts = [*step.facts.values(), *getattr(why, "facts", {}).values()]
    return [each for fact in facts for each in (fact if type(fact) is list else [fact]) if isinstance(each, Mention)]
