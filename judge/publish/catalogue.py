"""The rulings of a project and its cards. A ruling is played when a page first needs it, and only its gist is kept."""

from __future__ import annotations

import math
import re
import sys
import time
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from judge.engine.state.game import Game
from judge.publish.markup import Slugs
from judge.publish.project import CONFORMANCE, Project, family_of
from judge.publish.replay import Replay, replay
from judge.questions.references import cards_in
from judge.rulebook.errors import InputError
from judge.scenario.reader import Scenario
from judge.scenario.ruling import Ruling, rule
from judge.wording.headline import Headline, headline
from judge.wording.phrases import stat_name

MOST = 50
"""How many rulings a rule, a timing point or a reading lists."""


class Gist(NamedTuple):
    """One ruling under one ruleset. Its headline is `lead`, which is the answer if there is one, and then `rest`.

    `result` is equal for rulings that come to the same. `points` are those where an effect is used or refused.
    """

    tone: str
    lead: str
    rest: str
    result: int
    rules: frozenset[str]
    points: frozenset[str]
    visited: frozenset[str]
    readings: frozenset[str]


def _gist(ruling: Ruling, said: Headline) -> Gist:
    """Only a yes is green: that each play was legal says nothing of what was asked."""
    neutral = "none" if ruling.verdict == "legal" else ruling.verdict
    acts = (step for step in ruling.steps if step.kind in ("activated", "illegal", "does-not-activate"))
    return Gist(
        {"yes": "legal", "no": "illegal"}.get(said.answer or "", neutral),
        said.lead,
        said.text[len(said.lead) :],
        hash((ruling.outcome(), said.answer, said.lead if isinstance(said.value, int) else "")),
        frozenset(sys.intern(name) for step in ruling.steps for name in ruling.rules_of(step)),
        frozenset(step.point for step in acts if step.point),
        frozenset(node.id for node, _, _ in ruling.duel.trail) if ruling.duel else frozenset(),
        frozenset(ruling.depends_on),
    )


def title_of(name: str) -> str:
    """Of a file or folder. Single letters at its end are initials, so that `cards-a-d` is "Cards A–D"."""
    title = " ".join(map(stat_name, re.split("[-_]", name)))
    title = re.sub(r"(?<= )[a-z]( [a-z])?$", lambda found: found[0].upper().replace(" ", "–"), title)
    return title[:1].upper() + title[1:]


@dataclass(eq=False)
class Topic:
    """The rulings of one file."""

    path: str
    group: str
    title: str
    cases: list[Case] = field(default_factory=list)


@dataclass(eq=False)
class Case:
    """A scenario, and the site's rulesets that it is written for. `faults` has those under which it failed."""

    path: str
    scenario: Scenario
    topic: Topic
    games: list[Game]
    listed: bool
    faults: dict[str, InputError] = field(default_factory=dict)
    _gists: dict[str, Gist] = field(default_factory=dict)

    @cached_property
    def title(self) -> str:
        scenario = self.scenario
        return scenario.text("title") or scenario.id or f"{self.topic.title}, line {scenario.place.line}"

    @property
    def eras(self) -> list[str]:
        return [game.name for game in self.games if game.name not in self.faults]

    @property
    def replays(self) -> list[Replay]:
        """They are played anew each time."""
        found = []
        for game in self.games:
            try:
                found.append(each := replay(self.scenario, game))
                self._gists[game.name] = _gist(each.told.ruling, each.told.headline)
            except InputError as error:
                self.faults[game.name] = error
        return found

    @property
    def is_ruled(self) -> bool:
        return len(self._gists) + len(self.faults) >= len(self.games)

    @property
    def gists(self) -> dict[str, Gist]:
        for game in () if self.is_ruled else self.games:
            ruling = rule(self.scenario, game)
            if ruling.error:
                self.faults[game.name] = ruling.error
            else:
                self._gists[game.name] = _gist(ruling, headline(ruling))
        return self._gists

    @property
    def ways(self) -> list[tuple[Gist, list[str]]]:
        """Each distinct result, as the first ruleset that gives it tells it, with all that do."""
        found: dict[int, tuple[Gist, list[str]]] = {}
        for name, gist in self.gists.items():
            found.setdefault(gist.result, (gist, []))[1].append(name)
        return list(found.values())

    @property
    def differs(self) -> bool:
        return len(self.ways) > 1

    @cached_property
    def cards(self) -> list[tuple[str, str]]:
        """The game and name of each card on the starting board."""
        firsts = {family_of(game): game for game in reversed(self.games)}
        named = ((family, game, name) for family, game in firsts.items() for name in cards_in(self.scenario, game))
        return [(family, name) for family, game, name in named if name in game.ruleset.cards]


class Found(NamedTuple):
    """With `more`, there are others; with `is_partial`, there may be others among the rulings not yet played."""

    cases: list[Case]
    more: bool = False
    is_partial: bool = False


class Catalogue:
    """Past the `deadline`, a search plays no more rulings and notes that it `was_hurried`."""

    def __init__(self, project: Project) -> None:
        self.project = project
        self.deadline = math.inf
        self.was_hurried = False
        self.topics: dict[str, Topic] = {}
        self.cases: list[Case] = []
        self._faults: list[str] = []
        self._case_names, self._topic_names = Slugs(["topics", CONFORMANCE]), Slugs()
        for scenario in project.scenarios:
            if games := self._games(scenario):
                self._add(scenario, games)
        self._all = self.cases
        self.cards = {family: self._cards(family, eras) for family, eras in project.families.items()}

    @property
    def faults(self) -> list[str]:
        """Of the scenarios that could not be read, and of those that have been played and could not be ruled."""
        return list(dict.fromkeys([*self._faults, *(str(each) for case in self._all for each in case.faults.values())]))

    def drop_faulty(self) -> None:
        self.cases = [case for case in self.cases if case.eras]
        for topic in self.topics.values():
            topic.cases = [case for case in topic.cases if case.eras]
        self.topics = {file: topic for file, topic in self.topics.items() if topic.cases}

    def _cards(self, family: str, eras: list[Game]) -> set[str]:
        """Those of one game that get a page."""
        names: set[str] = set()
        for ruleset in (game.ruleset for game in eras):
            has_all = self.project.all_cards or not ruleset.cards.has_built_in_files
            names.update(ruleset.cards if has_all else ruleset.cards.familiar)
            names.update(ruleset.pool.names() if self.project.all_cards else ())
        if not self.project.all_cards:
            names.update(name for case in self.cases for each, name in case.cards if each == family)
        return names

    def _games(self, scenario: Scenario) -> list[Game]:
        if scenario.error or not scenario.rulesets:
            self._faults.append(str(next(self.project.library.rulings(scenario)).error))
            return []
        found: dict[str, Game] = {}
        for name in scenario.rulesets:
            try:
                if (game := self.project.game(name, scenario)).name in self.project.games:
                    found[game.name] = game
            except InputError as error:
                self._faults.append(str(error))
        return list(found.values())

    def _topic(self, scenario: Scenario) -> Topic:
        if (file := scenario.place.file) not in self.topics:
            parts = self.project.topic_of(scenario)
            titles = [title_of(part) for part in parts]
            group = " › ".join(self.project.titles.get(*each) for each in zip(parts[:-1], titles, strict=False))
            name = self._topic_names.of("-".join(parts), file)
            self.topics[file] = Topic(f"rulings/topics/{name}.md", group, titles[-1])
        return self.topics[file]

    def _add(self, scenario: Scenario, games: list[Game]) -> None:
        topic = self._topic(scenario)
        name = self._case_names.of(scenario.id or scenario.text("title") or topic.title, len(self.cases))
        self.cases.append(case := Case(f"rulings/{name}.md", scenario, topic, games, self.project.lists(scenario)))
        topic.cases.append(case)

    @cached_property
    def with_card(self) -> dict[tuple[str, str], list[Case]]:
        """By game and name."""
        found = defaultdict(list)
        for case in self.general_first:
            for card in case.cards:
                found[card].append(case)
        return dict(found)

    @cached_property
    def general_first(self) -> list[Case]:
        """The listed ones. A rule is best shown by a ruling that holds in many eras and has few cards."""
        return sorted(
            (case for case in self.cases if case.listed), key=lambda case: (-len(case.games), len(case.cards))
        )

    def having(self, game: Game, part: Literal["rules", "points", "visited", "readings"], key: str) -> Found:
        """The rulings under *game* whose gist has *key* in that *part*."""
        found: list[Case] = []
        for case in self._under(game):
            if not case.is_ruled and time.monotonic() > self.deadline:
                self.was_hurried = True
                return Found(found, is_partial=True)
            if (gist := case.gists.get(game.name)) and key in getattr(gist, part):
                if len(found) == MOST:
                    return Found(found, more=True)
                found.append(case)
        return Found(found)

    def _under(self, game: Game) -> Iterable[Case]:
        return (case for case in self.general_first if game in case.games)

    def groups(self, *, listed: bool = True, under: Game | None = None) -> dict[str, list[Topic]]:
        """The topics by folder; with *under*, only those with a ruling under that ruleset."""
        found: dict[str, list[Topic]] = {}
        for topic in self.topics.values():
            games = (game for case in topic.cases for game in case.games)
            if any(case.listed for case in topic.cases) == listed and (under is None or under in games):
                found.setdefault(topic.group, []).append(topic)
        return found
