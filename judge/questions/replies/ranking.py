"""Picks the rulings that best fit a question's cards and other words. Each is run, so what it says is true."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import combinations, islice

from judge.engine.state.definitions import Face
from judge.engine.state.game import Game
from judge.questions.between import Search
from judge.questions.replies.offers import Offer, active, meeting
from judge.questions.replies.question import Question
from judge.questions.replies.stored import Collection, Stored
from judge.questions.replies.words import terms
from judge.questions.staging.sketch import Data
from judge.questions.ways import DULL
from judge.rulebook.errors import InputError
from judge.scenario import unmodelled
from judge.scenario.answers import answer
from judge.scenario.reader import from_data
from judge.scenario.ruling import Ruling, play_out
from judge.wording.asked import question as question_for
from judge.wording.headline import headline
from judge.wording.sentences import Narrator

MOST = 3
_PROSE = ("id", "title", "question", "note", "source", "tags", "expect")
_PLAYER = re.compile(r"\b[AB]\b")
_RUN = 30
"""How many stored rulings are run for one question."""
_WAYS, _BOARDS = 8, 120
"""How many of the ways in which its cards meet are weighed, and how many boards are tried to find them."""
_OF_THE_QUESTION = 1.5
"""What a board gains by having been built from the question's own words."""
_LEAST_SHARE = 0.4
"""How much of the question's words a ruling on none of its cards must have."""


def best(
    question: Question,
    collection: Collection,
    rules: Sequence[str] = (),
    boards: Sequence[Data] = (),
    *,
    is_answered: bool = False,
) -> list[Offer]:
    """A ruling on two of the cards beats any on one. With no card, one that shows any of *rules* is preferred.

    *boards* were built from the part of the question that was read. Beside a direct answer, less is searched.
    """
    ranker = _Ranker(question, collection, rules)
    entries = sorted(filter(ranker.promise, collection.entries), key=ranker.promise, reverse=True)
    offers = [offer for entry in entries[: _RUN // 3 if is_answered else _RUN] if (offer := ranker.stored(entry))]
    offers += filter(None, (ranker.made(each, _OF_THE_QUESTION, is_told=True) for each in boards))
    offers += ranker.between() if not is_answered or len(offers) < MOST else ()
    if question.kind == "order":
        offers += [each for offer in offers if (each := ranker.as_order(offer))]
    picked: list[Offer] = []
    while len(picked) < MOST and (offers := [each for each in offers if each.score > 0 and _is_new(each, picked)]):
        picked.append(max(offers, key=lambda each: ranker.gain(each, picked)))
    return picked


def _is_new(offer: Offer, picked: list[Offer]) -> bool:
    return _gist(offer) not in map(_gist, picked)


def _gist(offer: Offer) -> object:
    """The order of a chain; or else the headline, without its answer and whichever player is which."""
    said = offer.said
    return said.value if isinstance(said.value, list) else _PLAYER.sub("", said.text.removeprefix(said.lead).strip())


class _Ranker:
    """`cards` are those of the question that can be played, and `faces` all of them."""

    def __init__(self, question: Question, collection: Collection, rules: Sequence[str]) -> None:
        self.question, self.collection, self.rules = question, collection, rules
        self.faces = {name: face for name in question.cards if (face := _face(question.games, name))}
        stored = {card for entry in collection.entries for card in entry.cards}
        self.cards = [card for card in question.cards if card in stored or self._is_playable(card)]
        self.total = self._weight(question.terms) + 4

    def _is_playable(self, card: str) -> bool:
        printed = (game.ruleset.printed(card) for game in self.question.games)
        return any(card in game.ruleset.cards for game in self.question.games) or any(
            each.is_effectless for each in printed if each
        )

    def game_for(self, entry: Stored) -> Game | None:
        """A ruling that was written for another era of the same game is run under the one that is asked about."""
        games = self.question.games
        own = [game for name in entry.rulesets for game in games if game.name == name]
        kin = (game for game in games if entry.named and all(card in game.ruleset.cards for card in entry.named))
        return min(own, key=games.index, default=None) or (next(kin, None) if self.cards else None)

    def _weight(self, words: Iterable[str]) -> float:
        return sum(map(self.collection.weight, words))

    def _shared(self, words: Iterable[str]) -> float:
        return self._weight(self.question.terms.intersection(words)) / self.total

    def promise(self, entry: Stored) -> float:
        """What can be told without running it. A ruling under a reading that is not in force would mislead."""
        if entry.data.get("readings"):
            return 0
        held = sum(1 + (card in entry.named) for card in self.cards if card in entry.cards)
        is_order = self.question.kind == "order" and entry.asks == "order"
        if self.cards and not held and not is_order:
            return 0
        fit = held * (0.6 if entry.generated else 1) + 2 * self._shared(entry.terms) + is_order
        game = self.game_for(entry) if fit else None
        lacking = [face for name, face in self.faces.items() if name not in self.cards]
        others = (
            [game.face(name) for name in entry.named if name not in self.cards] if game and lacking and held else []
        )
        return (fit + max((_kinship(face, each) for face in lacking for each in others), default=0)) * bool(game)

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
        """The same board, asked for the order of the chain that holds most of the question's cards."""
        ruling = offer.ruling
        counts = [len(set(each) & set(self.cards)) * (len(each) > 1) for each in ruling.chains]
        if not any(counts) or ruling.verdict != "legal" or (ruling.asked and ruling.asked.kind == "order"):
            return None
        assert ruling.game is not None
        data = {key: value for key, value in ruling.scenario.data.items() if key not in _PROSE} | {
            "asks": {"order": counts.index(max(counts)) + 1}
        }
        asked = play_out(from_data(data), ruling.game)
        return None if asked.error else self._scored(Offer(offer.entry, asked, headline(asked), is_made=True))

    def made(self, data: Data, bonus: float, *, is_told: bool = False) -> Offer | None:
        game = next(each for each in self.question.games if each.name == data["ruleset"])
        ruling = _asked_if_possible(game, data)
        if ruling.verdict not in ("legal", "illegal"):
            return None
        entry = Stored("", data, [game.name], self.cards, [], [], generated=False)
        offer = self._scored(Offer(entry, ruling, headline(ruling), is_made=True, is_told=is_told))
        offer.score += bonus * bool(offer.score) * (not is_told or len(offer.cards) == len(self.cards))
        return offer

    def between(self) -> Iterator[Offer]:
        """The ways in which each two of the first three cards meet, or those of the one card."""
        groups = list(combinations(self.cards[:3], min(2, len(self.cards)))) if self.cards else []
        for names in groups:
            search = Search(self.question.games[0], _BOARDS // len(groups))
            with suppress(InputError):
                for way in islice(search.ways(names), _WAYS // len(groups) + 1):
                    used = {each.card for each in way.ruling.duel.exercised} if way.ruling.duel else set()
                    is_dull = search.rank >= DULL or (used.isdisjoint(names) and way.ruling.verdict == "legal")
                    if not is_dull and (offer := self.made(way.scenario(), 0.5 - 0.35 * search.rank)):
                        yield offer

    def _scored(self, offer: Offer) -> Offer:
        entry, ruling, said = offer.entry, offer.ruling, offer.said
        assert ruling.duel and ruling.game
        is_written = not (entry.generated or offer.is_made)
        told = " ".join([said.text, *(each.statement.partition(":")[0] for each in said.because[:1])])
        named = [card for card in self.cards if card in told or (is_written and card in entry.named)]
        taking_part = [card for card in self.cards if card in named or card in active(ruling)]
        offer.cards = (
            taking_part
            if is_written
            else meeting(ruling, named)
            if entry.generated
            else [card for card in self.cards if card in ruling.duel.copies]
        )
        if ruling.asked and ruling.asked.kind == "order" and isinstance(said.value, list):
            offer.cards = [card for card in self.cards if card in said.value]
        plain = said.text + " chain" * any(len(each) > 1 for each in ruling.chains)
        for name in ruling.duel.copies:
            plain = plain.replace(name, " ")
        offer.words = self.question.terms & (terms(plain) | set(entry.terms))
        faces = {card.name: card.face for card in ruling.duel.cards if card.name not in self.cards}
        strangers = [face for name, face in faces.items() if face.effects and (name in told or name in entry.named)]
        absent = [face for name, face in self.faces.items() if name not in offer.cards]
        chained = {name for each in ruling.chains if set(each) & set(self.cards) for name in each}
        closeness = [(each, 0.5 + 2 * (each.name in chained)) for each in strangers]
        kin = sum(max((_kinship(face, each) * near for each, near in closeness), default=0) for face in absent)
        showing = {card.name for card in ruling.duel.field() if card.showing}
        in_force = sum(any(effect.grants for effect in each.effects) for each in strangers if each.name in showing)
        on_topic = self._weight(self.question.terms.intersection(entry.terms)) / (self._weight(entry.terms) + 3)
        offer.score = 1 + sum(
            (
                0.5 * (len(named) + len(offer.cards)),
                2.2 * self._shared(offer.words) + 0.8 * self._shared(entry.terms) + 0.8 * on_topic,
                0.6 * is_written + 0.15 * (ruling.ruleset in entry.rulesets),
                0.35 * kin - 0.18 * len(strangers) - 0.45 * in_force - 0.03 * len(ruling.plays),
                self._is_of_kind(ruling) * (1.2 if self.question.kind == "order" else 0.5),
                0.5 * any(each.rule in self.rules for each in said.because[:2]),
                -0.8 * (ruling.verdict == "incomplete"),
            )
        )
        is_near = self._shared(entry.terms) >= _LEAST_SHARE and kin >= 0.25 if self.faces else True
        offer.score = max(offer.score, 0.01) * bool(offer.cards if self.cards else is_near)
        return offer

    def gain(self, offer: Offer, picked: list[Offer]) -> tuple[int, float]:
        """What *offer* adds to those picked. On two cards, a written one goes first, and then any that was made."""
        is_written = not (offer.is_made or offer.entry.generated)
        is_wanted = self._is_of_kind(offer.ruling) if self.question.kind == "order" else is_written
        has_pair = any(len(each.cards) > 1 for each in picked)
        has_more = bool(picked) and all(len(offer.cards) > len(each.cards) for each in picked)
        unseen = set(offer.cards).difference(*(each.cards for each in picked)) if picked else set()
        is_next = offer.is_made and has_pair
        tier = (2 if is_wanted or has_more or is_next else is_written or not has_pair) * (len(offer.cards) > 1)
        new = offer.words.difference(*(each.words for each in picked))
        again = (
            sum(
                0.3 * (each.entry is offer.entry) + 0.3 * each.is_made + 0.8 * each.is_told * offer.is_told
                for each in picked
            )
            * offer.is_made
        )
        again += 0.15 * any(each.said.because[:1] == offer.said.because[:1] for each in picked)
        return tier, offer.score + 0.5 * len(unseen) + 0.7 * self._shared(new) - again

    def _is_of_kind(self, ruling: Ruling) -> bool:
        return bool(ruling.asked and ruling.asked.kind == self.question.kind != "yes-no")


def _face(games: Sequence[Game], name: str) -> Face | None:
    for game in games:
        if name in game.ruleset.cards:
            return game.face(name)
        if printed := game.ruleset.printed(name):
            return unmodelled.facts_face(game, printed)
    return None


def _kinship(face: Face, other: Face) -> float:
    """From 0 to 1, by their type and by the kinds, moments and instructions of their effects, where those are known."""
    if not any(effect.steps or effect.grants or effect.costs for effect in face.effects):
        return (face.kind == other.kind) * (0.5 + 0.5 * (face.types == other.types))
    mine, theirs = _traits(face), _traits(other)
    return (face.type.zone == other.type.zone) * len(mine & theirs) / len(mine | theirs)


def _traits(face: Face) -> set[object]:
    traits: set[object] = {face.kind, id(face.type), (face.type.deck, face.type.zone)}
    for effect in face.effects:
        traits |= {effect.kind, *effect.words, *((when.moment, when.about_self) for when in effect.when)}
        traits |= {pick.role for pick in effect.picks}
    return traits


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
