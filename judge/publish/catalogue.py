"""Every ruling of a project, ruled once, and the indexes by which pages find them."""

from __future__ import annotations

import re
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property

from judge.engine.state.game import Game
from judge.publish.markup import Slugs
from judge.publish.project import CONFORMANCE, Project, family_of
from judge.publish.replay import Replay, replay
from judge.rulebook.errors import InputError
from judge.scenario.reader import Scenario
from judge.wording.phrases import stat_name


@dataclass(eq=False)
class Topic:
    """The rulings of one file."""

    path: str
    group: str
    title: str
    cases: list[Case] = field(default_factory=list)


@dataclass(eq=False)
class Case:
    """A scenario, with its ruling under each of its rulesets."""

    path: str
    scenario: Scenario
    topic: Topic
    replays: list[Replay]
    listed: bool

    @property
    def title(self) -> str:
        scenario = self.scenario
        return scenario.text("title") or scenario.id or f"{self.topic.title}, line {scenario.place.line}"

    @property
    def differs(self) -> bool:
        return len({each.told.ruling.outcome() for each in self.replays}) > 1

    @cached_property
    def cards(self) -> list[tuple[str, str]]:
        """The game and name of each card on the board that has a page."""
        found = (
            (family_of(each.game), card.name)
            for each in self.replays
            if (duel := each.told.ruling.duel)
            for card in duel.cards
            if card.name in each.game.ruleset.cards
        )
        return list(dict.fromkeys(found))


class Catalogue:
    """`citing`, `at_point` and `depending` are keyed by ruleset and id, and `with_card` by game and name."""

    def __init__(self, project: Project) -> None:
        self.project = project
        self.faults: list[str] = []
        self.topics: dict[str, Topic] = {}
        self.cases: list[Case] = []
        self.citing: dict[tuple[str, str], list[Case]] = defaultdict(list)
        self.at_point: dict[tuple[str, str], list[Case]] = defaultdict(list)
        self.depending: dict[tuple[str, str], list[Case]] = defaultdict(list)
        self.with_card: dict[tuple[str, str], list[Case]] = defaultdict(list)
        self._case_names, self._topic_names = Slugs(["topics", CONFORMANCE]), Slugs()
        for scenario in project.scenarios:
            if replays := self._replays(scenario):
                self._add(scenario, replays)
        self.cards = {family: self._cards(family, eras) for family, eras in project.families.items()}

    def _cards(self, family: str, eras: list[Game]) -> set[str]:
        """Those of one game that get a page."""
        names = {name for case in self.cases for each, name in case.cards if each == family}
        for cards in (game.ruleset.cards for game in eras):
            names.update(cards if self.project.all_cards or not cards.has_built_in_files else cards.familiar)
        return names

    def _replays(self, scenario: Scenario) -> list[Replay]:
        if scenario.error or not scenario.rulesets:
            self.faults.append(str(next(self.project.library.rulings(scenario)).error))
            return []
        found: dict[str, Replay] = {}
        for name in scenario.rulesets:
            try:
                game = self.project.game(name, scenario)
                if game.name in self.project.games:
                    found[game.name] = replay(scenario, game)
            except InputError as error:
                self.faults += [str(error)] * (str(error) not in self.faults)
        return list(found.values())

    def _topic(self, scenario: Scenario) -> Topic:
        if (file := scenario.place.file) not in self.topics:
            parts = self.project.topic_of(scenario)
            titles = [" ".join(map(stat_name, re.split("[-_]", part))) for part in parts]
            titles = [title[:1].upper() + title[1:] for title in titles]
            group = " › ".join(self.project.titles.get(*each) for each in zip(parts[:-1], titles, strict=False))
            name = self._topic_names.of("-".join(parts), file)
            self.topics[file] = Topic(f"rulings/topics/{name}.md", group, titles[-1])
        return self.topics[file]

    def _add(self, scenario: Scenario, replays: list[Replay]) -> None:
        topic = self._topic(scenario)
        name = self._case_names.of(scenario.id or scenario.text("title") or topic.title, len(self.cases))
        case = Case(f"rulings/{name}.md", scenario, topic, replays, self.project.lists(scenario))
        self.cases.append(case)
        topic.cases.append(case)
        if not case.listed:
            return
        for card in case.cards:
            self.with_card[card].append(case)
        for each in replays:
            ruling, ruleset = each.told.ruling, each.game.name
            acts = (step for step in ruling.steps if step.kind in ("activated", "illegal", "does-not-activate"))
            for index, keys in (
                (self.citing, each.told.cited),
                (self.at_point, {step.point for step in acts if step.point}),
                (self.depending, ruling.depends_on),
            ):
                for key in keys:
                    index[ruleset, key].append(case)

    def groups(self, *, listed: bool = True, under: Game | None = None) -> dict[str, list[Topic]]:
        """The topics by folder; with *under*, only those with a ruling under that ruleset."""
        found: dict[str, list[Topic]] = {}
        for topic in self.topics.values():
            games = (each.game for case in topic.cases for each in case.replays)
            if any(case.listed for case in topic.cases) == listed and (under is None or under in games):
                found.setdefault(topic.group, []).append(topic)
        return found
