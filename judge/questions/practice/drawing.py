"""Draws the next question. The same seed gives the same one: every bound here is a count, and none a time."""

from __future__ import annotations

import json
import random
import zlib
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any, NamedTuple

from judge.engine.state.game import Game
from judge.questions.between import Search
from judge.questions.line import plain
from judge.questions.practice.posing import Question, pose
from judge.questions.practice.topics import ERAS, Topic, topics_in, topics_of
from judge.questions.references import cards_in
from judge.questions.ways import DULL
from judge.rulebook.errors import InputError, unknown
from judge.scenario.answers import answer
from judge.scenario.reader import Scenario, from_data
from judge.scenario.ruling import Ruling, play_out

Board = dict[str, Any]

_MOST_STORED = 150
_MOST_PAIRS, _BOARDS_A_PAIR, _WAYS_A_PAIR = 4, 30, 3
_MOST_PASSED_OVER = 3
_STAGED_FIRST = 1 / 3
_UNNAMED = 20
"""How much later a stored ruling is tried if its title does not name the topic."""
_LITTLE_PLAYED = 0.4
"""The odds that a stored ruling is kept, for each card in it that few people play."""


class Drawn(NamedTuple):
    """`id` is the same for the same board. `other` is its ruling under an era that answers otherwise, if one does."""

    id: str
    topic: str
    question: Question
    is_staged: bool
    other: Ruling | None


class Practice:
    """The questions of one ruleset. *family* are all the rulesets of its game."""

    def __init__(self, game: Game, family: Sequence[Game], scenarios: Iterable[Scenario]) -> None:
        self.game, self.topics = game, topics_of(game, family)
        self._others = [each for each in family if each is not game]
        written = (each for each in scenarios if not each.error and each.text("source") != "ocgcore")
        self._stored = [each for each in written if set(each.rulesets) & set(game.ruleset.lineage)]
        self._cards: dict[int, list[str]] = {}

    def draw(
        self, seed: str, topic: str, *, cards: Sequence[str] = (), seen: Collection[str] = (), strict: bool = True
    ) -> Drawn:
        """A question on *topic* with one of *cards*, if any are given, whose id is not among those *seen*.

        Unless *strict*, it is on another topic where none is found on this one.
        """
        if topic not in self.topics:
            raise unknown("topic", topic, self.topics, None)
        chance, spare = random.Random(f"{seed} {topic}"), None
        unwanted, fitting = chance.choice(("Yes", "No")), []  # or one answer would do for the whole of some topics
        sources = [
            ((False, each) for each in islice(self._written(chance, topic, cards, seen), _MOST_STORED)),
            ((True, each) for each in self._staged(chance, cards) if _id(each) not in seen),
        ]
        for is_staged, board in chain(*sources[:: -1 if chance.random() < _STAGED_FIRST else 1]):
            ruling = play_out(from_data(board | {"ruleset": self.game.name}), self.game)
            about = [each for each in topics_in(ruling) if each in self.topics] if ruling.duel else []
            if not about or not (topic in (*about, ERAS) or (spare is None and not strict)):
                continue
            if question := pose(board, self.game, chance):
                drawn = Drawn(_id(board), about[0], question, is_staged, self._dissent(question.ruling))
                if topic in about or (topic == ERAS and drawn.other):
                    fitting.append(drawn._replace(topic=topic))
                    if question.answer != unwanted or len(fitting) > _MOST_PASSED_OVER:
                        break
                spare = spare or drawn
        if fitting:
            return fitting[-1]
        if spare and not strict:
            return spare
        raise InputError(
            None, f"no new question was found{' on that topic' * strict}{' for these cards' * bool(cards)}."
        )

    def _written(
        self, chance: random.Random, topic: str, cards: Sequence[str], seen: Collection[str]
    ) -> Iterator[Board]:
        def place(scenario: Scenario) -> float:
            return chance.random() * (1 if _is_promising(scenario, topic, self.topics[topic]) else _UNNAMED)

        familiar, wanted = self.game.ruleset.cards.familiar, set(cards)
        for scenario in sorted(self._stored, key=place):
            if id(scenario) not in self._cards:
                self._cards[id(scenario)] = cards_in(scenario, self.game)
            names = self._cards[id(scenario)]
            if cards and not any(name in wanted and _is_played(scenario, name) for name in names):
                continue
            rare = sum(name not in familiar and name not in wanted for name in names) * (
                len(self._stored) > _MOST_STORED
            )
            if chance.random() < _LITTLE_PLAYED**rare and _id(board := plain(scenario.data)) not in seen:
                yield board

    def _staged(self, chance: random.Random, cards: Sequence[str]) -> Iterator[Board]:
        """The likeliest ways in which two cards meet. One is of *cards*, and the other too or else much played."""
        known = self.game.ruleset.cards
        played = list(known.familiar or known)
        for _ in range(_MOST_PAIRS * (1 + bool(cards))):
            own = self._with_effect(chance, cards or played)
            other = self._with_effect(chance, cards if len(cards) > 2 and chance.random() < 0.3 else played)
            if own and other and own != other:
                search = Search(self.game, _BOARDS_A_PAIR)
                for way in islice(search.ways([own, other]), _WAYS_A_PAIR):
                    if search.rank < DULL:
                        yield {key: value for key, value in way.scenario().items() if key != "question"}

    def _with_effect(self, chance: random.Random, names: Sequence[str]) -> str | None:
        faces = (self.game.face(name) for name in chance.sample(names, min(len(names), 10)))
        return next((each.name for each in faces if each.effects and not each.about("unmodelled")), None)

    def _dissent(self, ruling: Ruling) -> Ruling | None:
        own = answer(ruling)
        for game in self._others:
            other = play_out(ruling.scenario, game)
            found = answer(other)
            is_answered = found.holds is not None or found.value is not None
            is_foreign = other.reason is not None and other.reason.kind == "point-never-came"
            if is_answered and not is_foreign and (found.holds, found.value) != (own.holds, own.value):
                return other
        return None


def _is_promising(scenario: Scenario, name: str, topic: Topic) -> bool:
    expected = scenario.data.get("expect")
    return (isinstance(expected, dict) and "under" in expected) if name == ERAS else topic.is_named_in(scenario)


def _is_played(scenario: Scenario, name: str) -> bool:
    """Whether the card is more than a bystander, as far as the title and the plays tell."""
    said = f"{scenario.text('title')} {scenario.text('question')} {scenario.data.get('play')}"
    return any(word.strip(",") in said for word in name.split(" - ")[-1].split() if len(word) > 3) or name in said


def _id(board: Board) -> str:
    return f"{zlib.crc32(json.dumps(board).encode()):08x}"
