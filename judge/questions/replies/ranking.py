"""Picks the rulings that best fit a question's cards and other words. Each is run, so what it says is true."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import combinations, islice

from judge.engine.state.game import Game
from judge.questions.between import Search
from judge.questions.replies.fit import Fit
from judge.questions.replies.offers import Offer, active, meeting
from judge.questions.replies.question import Question
from judge.questions.replies.stored import Collection, Stored
from judge.questions.staging.sketch import Data
from judge.questions.ways import DULL
from judge.rulebook.errors import InputError
from judge.scenario.answers import answer
from judge.scenario.reader import from_data
from judge.scenario.ruling import Ruling, play_out
from judge.wording.asked import question as question_for
from judge.wording.headline import headline
from judge.wording.sentences import Narrator

MOST = 3
_PROSE = ("id", "title", "question", "note", "source", "tags", "expect")
_PLAYER = re.compile(r"\b[AB]\b")
_RUN = 21
"""How many stored rulings are run for one question."""
_WAYS, _BOARDS = 8, 120
"""How many of the ways in which its cards meet are weighed, and how many boards are tried to find them."""
_MADE, _TOLD, _MADE_AGAIN, _SAME_CAUSE = -1.5, 5.5, -5.0, -0.5
"""On the scale of `Fit`: a board that is not stored, what a long question's words add to it, and a second of a kind."""
_LENDER = 100
_A_STORY, _NEARLY = 0.6, 1.0
"""A way of `between` is made without the words. If they tell a story, it must fit nearly as well as the best ruling."""


def best(
    question: Question,
    collection: Collection,
    rules: Sequence[str] = (),
    guess: Data | None = None,
    lenders: Sequence[str] = (),
    *,
    is_answered: bool = False,
) -> list[Offer]:
    """A ruling on two of the cards beats any on one. With no card, one that shows any of *rules* is preferred.

    The *guess* is the board of an answer that was not sure. Beside a direct answer, less is searched,
    and the *lenders* of its board come first.
    """
    ranker = _Ranker(question, Fit(question, collection, rules))
    lacks_a_card = len(ranker.cards) < len(question.cards)  # and only a run shows which ruling has its like
    likely = islice(ranker.candidates(collection), _RUN // 3 if is_answered else _RUN * (1 + 2 * lacks_a_card))
    lent = [each for each in collection.entries if each.name in lenders and ranker.game_for(each)] if lenders else []
    offers = [offer for entry in (*lent, *(e for e in likely if e not in lent)) if (offer := ranker.stored(entry))]
    for offer in offers:
        offer.score += _LENDER * (offer.entry.name in lenders)
    offers += filter(None, [ranker.made(guess, _MADE + _TOLD * ranker.fit.length)] if guess else [])
    is_met = any(len(each.cards) >= min(2, len(ranker.cards)) for each in offers) and question.kind != "order"
    if len(offers) < MOST or not (is_answered or is_met):
        floor = max(each.score for each in offers) - _NEARLY if offers and ranker.fit.length > _A_STORY else -math.inf
        offers += [each for each in ranker.between() if each.score > floor]
    if question.kind == "order" and not is_answered:
        offers += [each for offer in offers if (each := ranker.as_order(offer))]
    picked: list[Offer] = []
    while len(picked) < MOST and (offers := [each for each in offers if _gist(each) not in map(_gist, picked)]):
        picked.append(max(offers, key=lambda each: _gain(each, picked)))
    # A board that is made for the question may lack the fact that decides it, so it does not lead.
    return sorted(picked, key=lambda each: (len(each.cards) < 2, each.is_made and question.kind != "order"))


def _gist(offer: Offer) -> object:
    """The order of a chain; or else the headline, without its answer and whichever player is which."""
    said = offer.said
    return said.value if isinstance(said.value, list) else _PLAYER.sub("", said.text.removeprefix(said.lead).strip())


def _gain(offer: Offer, picked: list[Offer]) -> tuple[bool, float]:
    """What *offer* adds to those picked. The first is on two cards, if any is."""
    made = _MADE_AGAIN * offer.is_made * sum(each.is_made for each in picked)
    again = _SAME_CAUSE * any(each.said.because[:1] == offer.said.because[:1] for each in picked)
    return not picked and len(offer.cards) > 1, offer.score + made + again


class _Ranker:
    def __init__(self, question: Question, fit: Fit) -> None:
        self.question, self.fit, self.cards = question, fit, fit.cards

    def game_for(self, entry: Stored) -> Game | None:
        """A ruling that was written for another era of the same game is run under the one that is asked about."""
        games = self.question.games
        own = [game for name in entry.rulesets for game in games if game.name == name]
        kin = (game for game in games if entry.named and all(card in game.ruleset.cards for card in entry.named))
        return min(own, key=games.index, default=None) or (next(kin, None) if self.cards else None)

    def candidates(self, collection: Collection) -> Iterator[Stored]:
        """Those that share a card, or with none a word, the likeliest first.

        A ruling under a reading that is not in force would mislead.
        """
        cards, words = set(self.cards), self.fit.terms
        sharing = (
            e for e in collection.entries if not (cards.isdisjoint(e.cards) if cards else words.isdisjoint(e.terms))
        )
        for entry in sorted(sharing, key=self.fit.unplayed, reverse=True):
            if self.game_for(entry) and not entry.data.get("readings"):
                yield entry

    def stored(self, entry: Stored) -> Offer | None:
        game = self.game_for(entry)
        assert game is not None
        ruling = play_out(entry.scenario(), game)
        expected = (entry.data.get("expect") or {}).get("verdict", "legal")
        is_whole = ruling.verdict == "legal" or (ruling.verdict == expected and ruling.stopped_at == len(ruling.plays))
        if ruling.error or not (is_whole or game.name in entry.rulesets):
            return None
        return self._scored(Offer(entry, ruling, headline(ruling)))

    def as_order(self, offer: Offer) -> Offer | None:
        """The same board, asked for the order of the chain that holds most of the question's cards, if that is two.

        A card of the question that is not on the board might have a link of its own.
        """
        ruling = offer.ruling
        counts = [len(set(each) & set(self.cards)) * (len(each) > 1) for each in ruling.chains]
        if (
            max(counts, default=0) < max(1, min(2, len(self.cards)))
            or ruling.verdict != "legal"
            or not (ruling.duel and ruling.duel.copies.keys() >= set(self.cards))
            or (ruling.asked and ruling.asked.kind == "order")
        ):
            return None
        assert ruling.game is not None
        data = {key: value for key, value in ruling.scenario.data.items() if key not in _PROSE} | {
            "asks": {"order": counts.index(max(counts)) + 1}
        }
        asked = play_out(from_data(data), ruling.game)
        if asked.error:
            return None
        return self._scored(Offer(offer.entry, asked, headline(asked), is_made=True, bonus=offer.bonus))

    def made(self, data: Data, bonus: float) -> Offer | None:
        game = next(each for each in self.question.games if each.name == data["ruleset"])
        ruling = _asked_if_possible(game, data)
        if ruling.verdict not in ("legal", "illegal") or ruling.duel is None:
            return None
        cards = [card for card in self.cards if card in ruling.duel.copies]
        entry = Stored("", data, [game.name], cards, cards, [], generated=False)
        return self._scored(Offer(entry, ruling, headline(ruling), is_made=True, bonus=bonus))

    def between(self) -> Iterator[Offer]:
        """The ways in which each two of the first three cards meet, or those of the one card."""
        groups = list(combinations(self.cards[:3], min(2, len(self.cards)))) if self.cards else []
        for names in groups:
            search = Search(self.question.games[0], _BOARDS // len(groups))
            with suppress(InputError):
                for way in islice(search.ways(names), _WAYS // len(groups) + 1):
                    used = {each.card for each in way.ruling.duel.exercised} if way.ruling.duel else set()
                    is_dull = search.rank >= DULL or (used.isdisjoint(names) and way.ruling.verdict == "legal")
                    if not is_dull and (offer := self.made(way.scenario(), _MADE - search.rank)):
                        yield offer

    def _scored(self, offer: Offer) -> Offer | None:
        offer.cards = self._cards_of(offer)
        offer.score = self.fit.played(offer) + offer.bonus
        return offer if self.fit.is_near(offer) else None

    def _cards_of(self, offer: Offer) -> list[str]:
        """Those of the question that it is about. A program may have put a card on a board that only stands there."""
        entry, ruling, said = offer.entry, offer.ruling, offer.said
        if ruling.asked and ruling.asked.kind == "order" and isinstance(said.value, list):
            return [card for card in self.cards if card in said.value]
        told = " ".join([said.text, *(each.statement.partition(":")[0] for each in said.because[:1])])
        named = [card for card in self.cards if card in told or card in entry.named]
        if entry.generated and "question" not in entry.data:
            return meeting(ruling, [card for card in named if card in told])
        return [card for card in self.cards if card in named or card in active(ruling)]


def _asked_if_possible(game: Game, data: Data) -> Ruling:
    """What a board asks is dropped unless it can be put in words and is settled."""
    ruling = play_out(from_data(data), game)
    if "asks" not in data or ruling.error:
        return ruling
    found = answer(ruling)
    is_settled = found.holds is not None or found.value is not None
    if is_settled and ruling.asked and question_for(Narrator(game), ruling.asked):
        return ruling
    return play_out(from_data({key: value for key, value in data.items() if key != "asks"}), game)
