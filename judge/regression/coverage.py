"""What the passing scenarios exercise of a ruleset, and what they leave out."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from judge import games
from judge.engine.compile.timetable import outer_points
from judge.engine.state.definitions import Effect
from judge.engine.state.game import Game
from judge.regression.changes import changes
from judge.regression.suite import Suite
from judge.regression.summaries import edge_name
from judge.rulebook.errors import InputError
from judge.rulebook.files import is_built_in, read_layer
from judge.rulebook.graph import entry_of
from judge.rulebook.statements import option_id, window_id
from judge.scenario.reader import Scenario
from judge.scenario.ruling import Library, Ruling

KINDS = ("rules", "points", "edges", "windows", "readings", "effects")


@dataclass
class Tally:
    """Of the `total`, `missing` are not exercised, and `shared` only under another ruleset with the same definition."""

    total: int
    missing: list[str]
    shared: list[str] = field(default_factory=list)

    @property
    def covered(self) -> int:
        return self.total - len(self.missing)


def percent(part: int, total: int) -> float:
    """Rounded down, so that 100 means all."""
    return 1000 * part // total / 10 if total else 100.0


@dataclass
class Coverage:
    suite: Suite
    passed: int
    tallies: dict[str, Tally]

    @property
    def percent(self) -> float:
        tallies = self.tallies.values()
        return percent(sum(each.covered for each in tallies), sum(each.total for each in tallies))

    def to_json(self) -> dict[str, Any]:
        kinds = {
            kind: {"covered": each.covered, "percent": percent(each.covered, each.total), **vars(each)}
            for kind, each in self.tallies.items()
        }
        return {"percent": self.percent, "scenarios": self.passed, "failed": self.suite.failed, **kinds}


def effect_name(game: Game, effect: Effect) -> str:
    """Effects are counted from 1 as they are defined, those that are never activated too."""
    number = game.face(effect.card).effects.index(effect) + 1
    return f"{effect.card}, effect {number} ({effect.word or effect.kind})"


def pool_effects(game: Game, cards: Iterable[str] | None = None) -> Iterator[Effect]:
    for face in map(game.face, game.ruleset.cards if cards is None else cards):
        yield from () if face.about("unmodelled") else face.effects


def _wanted(game: Game, cards: Iterable[str]) -> dict[str, dict[object, str]]:
    """For each kind, the mark that a ruling leaves by exercising a thing, and the thing's name."""
    book = game.book
    is_amended = len(game.ruleset.lineage) > 1
    rules = [name for name, rule in book.rules.items() if is_amended or rule.explains != ["amended"]]
    rules += [option_id(name, setting, setting.value) for name, setting in book.settings.items()]
    ways = [way for node in game.nodes.values() for way in node.ways]
    ways += [way for track, starts in game.starts.items() if len(starts) > 1 for way in starts]
    titles = {entry_of(track): f"start of {track}" for track in book.tracks}
    windows = [node for node in outer_points(game) if node.point.chains != "none"]
    return {
        "rules": {rule: rule for rule in rules},
        "points": {node: name for name, node in game.nodes.items()},
        "edges": {
            way.edge: edge_name(titles.get(way.edge[0], way.edge[0]), way.to.id if way.to else "end", way.edge[2])
            for way in ways
        },
        "windows": {window_id(node.id, node.point): node.id for node in windows},
        "readings": {
            option_id(name, reading, answer): f"{name}: {answer}"
            for name, reading in book.readings.items()
            for answer in reading.answers
        },
        "effects": {effect: effect_name(game, effect) for effect in pool_effects(game, cards)},
    }


def _own(game: Game) -> dict[str, dict[object, str]]:
    """What a user's amendment adds or changes, without what it inherits from outside its own folder of rules."""
    paths = [path.resolve() for path in game.ruleset.paths]
    outside = [path for path in paths if is_built_in(path) or path.parent != paths[-1].parent]
    if is_built_in(paths[-1]) or not outside or read_layer(outside[-1]).get("abstract"):
        return _wanted(game, game.ruleset.cards)
    base = games.load(str(outside[-1]))
    changed = [each for each in changes(base.ruleset, game.ruleset) if each.section == "cards"]
    cards = {
        each.name: None
        for each in changed
        if each.key in (None, "effects", "revise") and each.name in game.ruleset.cards
    }
    known = {mark for things in _wanted(base, ()).values() for mark in things}
    known |= {option_id(name, each, answer) for name, each in base.ruleset.options.items() for answer in each.answers}
    known |= base.book.rules.keys()
    known |= {node for name, node in game.nodes.items() if name in base.nodes}
    wanted = _wanted(game, cards).items()
    return {kind: {mark: name for mark, name in things.items() if mark not in known} for kind, things in wanted}


def _marks(ruling: Ruling) -> set[object]:
    assert ruling.duel and ruling.game
    duel = ruling.duel
    cited = {rule for step in ruling.steps for rule in ruling.rules_of(step)}
    options = ruling.game.ruleset.options
    cited |= {
        option_id(name, options[name], duel.readings.get(name, options[name].value))
        for name in duel.consulted & options.keys()
    }
    return {*cited, *(node for node, _, _ in duel.trail), *duel.crossed, *duel.exercised}


class Meter:
    """Measures rulesets against one list of scenarios, which are ruled once under each."""

    def __init__(self, scenarios: Sequence[Scenario]) -> None:
        self.scenarios = scenarios
        self._runs: dict[Game, tuple[Suite, int, set[object]]] = {}

    def _run(self, game: Game) -> tuple[Suite, int, set[object]]:
        if game not in self._runs:
            suite, passed, marks = Suite(game, self.scenarios), 0, set()
            for ruling in suite.passing():
                passed += 1
                marks |= _marks(ruling)
            self._runs[game] = suite, passed, marks
        return self._runs[game]

    def _relatives(self, game: Game) -> set[Game]:
        """The other rulesets that the scenarios name and that have the same base."""
        library, found = Library(), set()
        for name, folder in {(name, each.folder) for each in self.scenarios for name in each.rulesets}:
            try:
                found.add(library.game(name, folder))
            except InputError:
                continue  # the suite reports it
        return {
            other for other in found if other.name != game.name and other.ruleset.lineage[0] == game.ruleset.lineage[0]
        }

    def _exercised_by(self, other: Game, game: Game, effect: Effect) -> bool:
        if other.ruleset.cards.get(effect.card) != game.ruleset.cards[effect.card]:
            return False
        return other.face(effect.card).effects[game.face(effect.card).effects.index(effect)] in self._run(other)[2]

    def measure(self, game: Game, *, strict: bool = False, inherited: bool = False) -> Coverage:
        """Unless *strict*, a card effect also counts if exercised under a relative that defines the card alike."""
        suite, passed, marks = self._run(game)
        relatives = set() if strict else self._relatives(game)
        tallies = {}
        for kind, things in (_wanted(game, game.ruleset.cards) if inherited else _own(game)).items():
            tally = tallies[kind] = Tally(len(things), [])
            for mark, name in things.items():
                if mark not in marks:
                    shared = isinstance(mark, Effect) and any(
                        self._exercised_by(other, game, mark) for other in relatives
                    )
                    (tally.shared if shared else tally.missing).append(name)
        return Coverage(suite, passed, tallies)
