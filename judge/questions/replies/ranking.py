"""Picks the rulings that best fit a question's cards and other words. Each is run, so what it says is true."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, islice
from typing import Any

from judge.engine.state.game import Game
from judge.questions.replies.question import Question
from judge.questions.replies.stored import Collection, Stored
from judge.questions.replies.variations import variations
from judge.questions.replies.words import terms
from judge.rulebook.errors import InputError
from judge.scenario.answers import answer, mentioned
from judge.scenario.reader import from_data
from judge.scenario.ruling import Ruling, play_out, rule
from judge.wording.headline import Headline, headline
from judge.wording.phrases import series
from judge.wording.situation import situation

MOST = 3
_RUN = 40
"""How many stored rulings are run for one question."""
_VARIED, _VARIATIONS = 14, 70
"""How many of them are varied for each card that they lack, and how many such boards are run in all."""
_KINDS = {"number": ("number",), "order": ("order",), "when": ("when",)}


@dataclass
class Offer:
    """`entry` is the stored ruling that it is, or, if `varied`, that it was made from."""

    entry: Stored
    ruling: Ruling
    said: Headline
    varied: bool = False
    rank: tuple[int, float] = (0, 0)

    def to_json(self, games: Sequence[Game]) -> dict[str, Any]:
        """Its situation names those of *games* under which it holds, unless there is just the one."""
        ruling, scenario = self.ruling, self.ruling.scenario
        assert ruling.game is not None
        rivals = (play_out(scenario, game) for game in games if game.book.game == ruling.game.book.game)
        alike = [
            each.ruleset or ""
            for each in rivals
            if _result(each) == _result(ruling) and headline(each).text == self.said.text
        ]
        under = f"Under {series(alike)}. " * (len(games) > 1)
        readings = (ruling.game.book.readings[name].question for name in rule(scenario, ruling.game).depends_on)
        data = {
            key: value
            for key, value in scenario.data.items()
            if key != "expect" or ruling.ruleset in self.entry.rulesets
        }
        return {
            "id": None if self.varied else self.entry.name,
            "situation": under + situation(ruling),
            **self.said.to_json(),
            "disputed": list(readings),
            "rulesets": alike,
            "scenario": {**data, "ruleset": ruling.ruleset},
        }


def _result(ruling: Ruling) -> object:
    return ruling.outcome(), answer(ruling).holds


def best(question: Question, collection: Collection, rules: Sequence[str] = ()) -> list[Offer]:
    """A ruling on two of the cards beats any on one. With no card, one that shows any of *rules* is preferred."""
    ranker = _Ranker(question, collection, rules)
    entries = sorted(filter(ranker.promise, collection.entries), key=ranker.promise, reverse=True)
    offers = [offer for entry in entries[:_RUN] if (offer := ranker.stored(entry))]
    offers += islice(ranker.varied([each for each in entries if not each.generated]), _VARIATIONS)
    picked: list[Offer] = []
    for offer in sorted(offers, key=lambda each: each.rank, reverse=True):
        is_new = all(each.said.text != offer.said.text for each in picked)
        if offer.rank[1] > 0 and is_new and sum(each.varied for each in picked) + offer.varied < MOST:
            picked.append(offer)
    return picked[:MOST]


class _Ranker:
    def __init__(self, question: Question, collection: Collection, rules: Sequence[str]) -> None:
        self.question, self.collection, self.rules = question, collection, rules
        self.cards = question.cards
        self.total = sum(map(collection.weight, question.terms)) + 4
        self.families = {game.book.game for game in question.games}

    def game_for(self, entry: Stored) -> Game | None:
        """A ruling that was written for another era of the same game is run under the one that is asked about."""
        games = self.question.games
        own = [game for name in entry.rulesets for game in games if game.name == name]
        kin = [game for game in games if entry.cards and all(card in game.ruleset.cards for card in entry.named)]
        return min(own, key=games.index, default=None) or next((game for game in kin if self.cards), None)

    def _shared(self, words: set[str] | list[str]) -> float:
        return sum(map(self.collection.weight, self.question.terms.intersection(words))) / self.total

    def promise(self, entry: Stored) -> float:
        """What can be told without running it."""
        held = sum(1 + (card in entry.named) for card in self.cards if card in entry.cards)
        if self.cards and not held:
            return 0
        return (held * (0.6 if entry.generated else 1) + 2 * self._shared(entry.terms)) * bool(self.game_for(entry))

    def stored(self, entry: Stored) -> Offer | None:
        game = self.game_for(entry)
        assert game is not None
        ruling = play_out(entry.scenario(), game)
        expected = (entry.data.get("expect") or {}).get("verdict", "legal")
        is_whole = ruling.verdict == "legal" or (ruling.verdict == expected and ruling.stopped_at == len(ruling.plays))
        return (
            self._ranked(Offer(entry, ruling, headline(ruling)))
            if not ruling.error and (is_whole or game.name in entry.rulesets)
            else None
        )

    def varied(self, entries: list[Stored]) -> Iterator[Offer]:
        """Each stays only if it is ruled to the end, and its headline is about the card that was brought in."""
        lacking = {
            card: [each for each in entries if card not in each.cards and set(each.named) & set(self.cards)]
            for card in self.cards[:3]
        }
        tries = [(rank, card, each) for card, some in lacking.items() for rank, each in enumerate(some[:_VARIED])]
        for _, card, entry in sorted(tries, key=lambda each: each[0]):
            game = self.game_for(entry)
            if game is None or card not in game.ruleset.cards:
                continue
            try:
                boards = list(variations(game, entry, card, self.cards))
            except InputError:
                continue
            for data in boards:
                ruling = play_out(from_data(data), game)
                if ruling.verdict == "legal" and not ruling.warnings or _is_telling_refusal(ruling, card):
                    offer = Offer(entry, ruling, headline(ruling), varied=True)
                    yield self._ranked(offer) if card in offer.said.text else offer

    def _ranked(self, offer: Offer) -> Offer:
        entry, ruling, said = offer.entry, offer.ruling, offer.said
        is_written = not (entry.generated or offer.varied)
        told = " ".join([said.text, *(each.statement.partition(":")[0] for each in said.because[:1])])
        named = [card for card in self.cards if card in told or (is_written and card in entry.named)]
        involved = named if is_written else _meeting(ruling, named)
        if is_written:
            involved = list(dict.fromkeys([*named, *(card for card in self.cards if card in _active(ruling))]))
        words = terms(said.text) | set(entry.terms)
        strangers = len(set(entry.named) - set(self.cards)) if is_written else 0
        score = (
            0.5 * (len(named) + len(involved))
            + 2.2 * self._shared(words)
            + 0.8 * self._shared(entry.terms) * is_written
        )
        score += (
            0.5 * is_written - 0.12 * strangers - 0.03 * len(ruling.plays) + 0.15 * (ruling.ruleset in entry.rulesets)
        )
        score += 0.5 * bool(ruling.asked and ruling.asked.kind in _KINDS.get(self.question.kind or "", ()))
        score += 0.25 * any(each.rule in self.rules for each in said.because[:2])
        offer.rank = min(len(involved), 2), max(score, 0.01) * bool(involved or not self.cards)
        return offer


def _active(ruling: Ruling) -> set[str]:
    assert ruling.duel is not None
    return {card.name for step in ruling.steps for card in mentioned(step)} | {
        each.card for each in ruling.duel.exercised
    }


def _meeting(ruling: Ruling, cards: list[str]) -> list[str]:
    """Of *cards*, those that share a step or a chain with another; failing that, the first."""
    assert ruling.duel is not None
    groups = [set(chain) for chain in ruling.chains]
    for step in ruling.steps:
        acts = [step.actor, step.facts.get("link"), getattr(step.facts.get("why"), "facts", {}).get("act")]
        play = step.facts.get("play")
        named = [*(play.data.values() if play else ()), *(act.card.name for act in acts if act and act.card)]
        groups.append({*(card.name for card in mentioned(step)), *map(str, named)})
    groups += [{each.actor.source.name, by.name} for each in ruling.duel.omissions if (by := each.why.facts.get("by"))]
    met = {card for pair in combinations(cards, 2) if any(group.issuperset(pair) for group in groups) for card in pair}
    return [card for card in cards if card in met] or cards[:1]


def _is_telling_refusal(ruling: Ruling, card: str) -> bool:
    """A play that fails only because it was written for another card shows nothing."""
    why = ruling.reason
    if why is None or ruling.verdict != "illegal":
        return False
    causes = [why.facts.get("by"), why.facts.get("limited"), why.facts.get("last")]
    is_own = why.kind in ("not-admitted", "too-slow", "wrong-link", "summon-limit", "missed-timing")
    return any(each and each.name == card for each in causes) or is_own or why.facts.get("named") == card
