"""What a site is made from: some rulesets, and the scenarios that are ruled under them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatch
from functools import cached_property
from pathlib import Path

from judge import games
from judge.engine.state.game import Game
from judge.publish.markup import flat
from judge.regression.inherited import inherited, inherited_folders
from judge.regression.suite import Suite
from judge.rulebook.errors import InputError, Place
from judge.rulebook.files import built_in, data_files, read_layer, rulesets_in
from judge.rulebook.text import read_text
from judge.scenario.reader import Scenario, read
from judge.scenario.ruling import Library
from judge.wording.phrases import capital, series

CONFORMANCE = "conformance"
MOST_INHERITED = 500
IGNORE = ".siteignore"
"""In a folder of scenarios: patterns, one a line, for the files of that folder that are not published."""


@dataclass
class Project:
    """`folders` hold the scenarios, and `templates` those that replace the built-in ones.

    It is `built_in` if it is all the built-in rulesets and scenarios. With `all_cards` every card gets a page, and
    without it only the familiar ones, the project's own, and those of its rulings.
    """

    games: dict[str, Game]
    scenarios: list[Scenario]
    folders: list[Path]
    templates: Path
    built_in: bool
    library: Library = field(default_factory=Library)
    all_cards: bool = False
    _topics: dict[str, tuple[str, ...]] = field(default_factory=dict, init=False, repr=False)

    @classmethod
    def find(
        cls,
        root: Path = Path(),
        rulesets: Sequence[str] | None = None,
        scenarios: Sequence[Path | str] | None = None,
        templates: Path | str = "templates",
        all_cards: bool = False,
    ) -> Project:
        """By default `rules` and `scenarios` in *root*; in place of either, the built-in ones.

        A scenario of one's own adds the rulesets that it names, unless *rulesets* are given.
        """
        own = rulesets_in(root / "rules")
        found = own or rulesets_in(built_in("rules"))
        names = rulesets or [str(found[name].resolve()) for name in games.playable(found)]
        loaded = [games.load(str(own[name].resolve()) if name in own else name, root) for name in names]
        if not loaded:
            raise InputError(Place(str(root / "rules")), "every ruleset in it is abstract; add one that extends them.")
        if scenarios is None:
            folders = [root / "scenarios" if (root / "scenarios").is_dir() else built_in("scenarios")]
        else:
            folders = [root / each for each in scenarios]
        shipped = not rulesets and all(path.resolve().parent == built_in("rules") for path in found.values())
        borrowed = [folder.resolve() for folder in folders] == [built_in("scenarios")]
        project = cls({game.name: game for game in loaded}, [], folders, root / templates, shipped and borrowed)
        project.all_cards = all_cards or project.built_in
        files = [file for folder in folders for file in published(folder)]
        for scenario in read(files) if files else ():
            if scenario.error or project._admit(scenario, grow=not rulesets and not borrowed):
                project.scenarios.append(scenario)
        for game in (each for each in loaded if each.book.event and scenarios is None):
            project._inherit(game)
        project.games = dict(sorted(project.games.items(), key=lambda item: _age(item[1])))
        return project

    def _inherit(self, event: Game) -> None:
        """An event has no rulings of its own, so it gets the most general of its base's that still hold under it."""
        folders = inherited_folders([event])
        known = {(Path(each.place.file).resolve(), each.place.line) for each in self.scenarios}
        self.folders += [each for each in folders if each not in [folder.resolve() for folder in self.folders]]
        found = inherited([file for folder in folders for file in published(folder)], [event])
        found = (each for each in found if (Path(each.place.file), each.place.line) not in known)
        fitting = (each for each in found if self.lists(each) and set(each.rulesets) & set(event.ruleset.lineage))
        for ruling in Suite(event, sorted(fitting, key=lambda each: -len(each.rulesets))[:MOST_INHERITED]).passing():
            if "expect" in (data := ruling.scenario.data.copy()):
                data["ruleset"] = event.name
                self.scenarios.append(Scenario(ruling.scenario.place, data))

    def _admit(self, scenario: Scenario, *, grow: bool) -> bool:
        """Whether the scenario is one of this site's. One with a fault is, so that the fault is reported."""
        wanted = not scenario.rulesets
        for name in scenario.rulesets:
            try:
                game = self.game(name, scenario)
            except InputError:
                return True
            if grow:
                self.games.setdefault(game.name, game)
            wanted = wanted or game.name in self.games
        return wanted

    def game(self, name: str, scenario: Scenario) -> Game:
        """The ruleset that *scenario* calls *name*."""
        if name in self.games:
            return self.games[name]
        game = self.library.game(name, scenario.folder, scenario.data.place("ruleset"))
        known = self.games.get(game.name, game)
        if known.ruleset.paths[-1].resolve() != game.ruleset.paths[-1].resolve():
            other = known.ruleset.paths[-1]
            raise InputError(scenario.data.place("ruleset"), f'{other} is also named "{game.name}"; rename one.')
        return known

    def topic_of(self, scenario: Scenario) -> tuple[str, ...]:
        """The folders that *scenario* lies in, within the project, and its file's name."""
        if (file := scenario.place.file) not in self._topics:
            path = Path(file).with_suffix("")
            root = next((each for each in self.folders if path.parent.is_relative_to(each)), path.parent)
            self._topics[file] = path.relative_to(root).parts
        return self._topics[file]

    def lists(self, scenario: Scenario) -> bool:
        """Conformance cases, known by their folder or a tag, get pages but stay out of the indexes and the search."""
        return CONFORMANCE not in (*self.topic_of(scenario)[:-1], *scenario.tags)

    def for_questions(self) -> Iterator[Scenario]:
        """Those that the engine behind the box is given: all that are listed, or that somebody asked."""
        return (each for each in self.scenarios if self.lists(each) or each.text("question"))

    @property
    def families(self) -> dict[str, list[Game]]:
        """The eras of each game, under the name of the ruleset that they all extend."""
        found: dict[str, list[Game]] = {}
        for game in self.games.values():
            found.setdefault(family_of(game), []).append(game)
        return found

    @cached_property
    def titles(self) -> dict[str, str]:
        """The title of each ruleset, and of each game."""
        bases = {family: read_layer(eras[0].ruleset.paths[0]) for family, eras in self.families.items()}
        titles = {family: str(base.get("title") or family) for family, base in bases.items()}
        return titles | {name: game.ruleset.title for name, game in self.games.items()}

    @cached_property
    def labels(self) -> dict[str, str]:
        """What each ruleset is called beside the others: its title, without that of its game."""
        short = {
            name: flat(game.ruleset.title).removeprefix(f"{self.titles[family_of(game)]} ")
            for name, game in self.games.items()
        }
        taken = list(short.values())
        return {name: capital(label) if label and taken.count(label) == 1 else name for name, label in short.items()}

    def labelled(self, names: Iterable[str]) -> str:
        return series([self.labels[name] for name in names])

    @cached_property
    def usual(self) -> Game:
        """The ruleset that a visitor gets until they choose: the one with the most rulings, and of those the latest.

        It is never one that a later edition on the site amends or replaces.
        """
        counts = Counter(name for each in self.scenarios if self.lists(each) for name in each.rulesets)
        own = [game for game in self.games.values() if game.ruleset.is_own(game.ruleset.data.place())]
        earlier = {name for game in own for name in (*game.ruleset.lineage[:-1], Path(game.book.replaces).stem)}
        return max(reversed(self.games.values()), key=lambda game: (game.name not in earlier, counts[game.name]))

    @property
    def name(self) -> str:
        named = self.games if len(self.games) == 1 else self.families
        return " · ".join(flat(self.titles[each]) for each in named)

    @property
    def sources(self) -> list[Path]:
        """The files and folders that the site depends on."""
        paths = [path for game in self.games.values() for path in game.ruleset.paths]
        return [path for path in dict.fromkeys([*paths, *self.folders, self.templates]) if path.exists()]


def published(path: Path) -> list[Path]:
    """The files under *path* but for the ignored ones. An empty folder stands for itself, so that it is reported."""
    files = data_files(path)
    if files == [path] or not files:
        return [path]
    lists = (each for folder in {file.parent for file in files} if (each := folder / IGNORE).is_file())
    ignored = {each.parent: read_text(each).splitlines() for each in lists}
    return [
        file for file in files if not any(fnmatch(file.name, each.strip()) for each in ignored.get(file.parent, ()))
    ]


def family_of(game: Game) -> str:
    return game.ruleset.lineage[0]


def _age(game: Game) -> tuple[str, int, str]:
    """Within a game, a ruleset comes before its amendments, and eras come by the last year in their dates."""
    years = [word for word in game.book.date.replace("-", " ").split() if len(word) == 4 and word.isdigit()]
    return family_of(game), len(game.ruleset.lineage), years[-1] if years else ""
