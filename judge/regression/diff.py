"""Rules scenarios under two rulesets, and finds the change behind each ruling that comes out differently."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property
from pathlib import Path
from typing import Any

from judge import games
from judge.engine.state.game import Game
from judge.questions.cache import remembered
from judge.regression import summaries
from judge.regression.changes import Cause, blend, causes, changes
from judge.regression.inherited import Reach
from judge.regression.pool import in_order
from judge.regression.results import Results
from judge.regression.suite import written_for
from judge.rulebook.errors import InputError
from judge.scenario.reader import Scenario
from judge.scenario.ruling import Library, Ruling, play_out, rule
from judge.wording.changes import card_line
from judge.wording.phrases import series, zone_name
from judge.wording.rulings import Account, account, parting, to_json

_MOST_BLENDS = 256
_BATCH = 50
_MANY = 500
"""With more rulings than this, it pays to keep on disk which choices each consults."""


class Degree(IntEnum):
    """How a ruling changes, the most telling first."""

    ANSWER = 0
    PLAY = 1
    START = 2
    """The same happens, but to a board that begins with other figures, such as life or a printed stat."""
    GONE = 3
    """The new rules cannot read it."""
    NEW = 4
    """The old rules could not read it."""


def _only(ruling: Ruling, other: Ruling) -> list[str]:
    if not (ruling.final and other.final):
        return []
    found = []
    for label in "AB":
        for key, value in ruling.final[label].items():
            name, theirs = zone_name(key).removeprefix("the "), other.final[label].get(key)
            if isinstance(value, int):
                found += [f"{label}'s {name}: {value}"] * (theirs not in (None, value))
            elif extra := Counter(map(card_line, value)) - Counter(map(card_line, theirs or ())):
                cards = [card if count == 1 else f"{count} × {card}" for card, count in extra.items()]
                found.append(f"{label}'s {name}: {series(cards)}")
    return found


def _met(ruling: Ruling) -> set[str]:
    """The cards, settings and points that a ruling had to do with."""
    duel = ruling.duel
    if duel is None:
        return set()
    return {*(card.name for card in duel.cards), *duel.consulted, *(node.id for node, _, _ in duel.trail)}


def _is_of_cards(cause: Cause) -> bool:
    return all(change.section == "cards" for change in cause)


@dataclass
class Overturned:
    """A ruling that comes out differently. It is played again only when it is told.

    `blamed` are the indexes of the comparison's causes that, applied to OLD, give NEW's ruling.
    """

    comparison: Comparison
    scenario: Scenario
    blamed: tuple[int, ...]
    degree: Degree
    is_inherited: bool = False

    @cached_property
    def old(self) -> Ruling:
        return rule(self.scenario, self.comparison.old)

    @cached_property
    def new(self) -> Ruling:
        return rule(self.scenario, self.comparison.new)

    @property
    def causes(self) -> list[str]:
        return [self.comparison.described[index] for index in self.blamed]

    @property
    def cause(self) -> str:
        return summaries.blamed(self.causes)

    def told(self) -> dict[str, Any]:
        """In words: the last shared step, the next of each, how each ends, and what `only` its board has."""
        sides: list[Account] = [account(self.old), account(self.new)]
        parted = parting(sides) if all(side.groups for side in sides) else None
        steps = [line and line.text for _, line in parted.ways] if parted else [None, None]
        ways = [
            {"step": step, "rules": side.decisive, "ending": side.answer, "board": side.changes, "only": only}
            for step, side, only in zip(
                steps, sides, (_only(self.old, self.new), _only(self.new, self.old)), strict=True
            )
        ]
        return {"after": parted and parted.after and parted.after.text, "old": ways[0], "new": ways[1]}

    def to_json(self) -> dict[str, Any]:
        scenario = self.scenario
        return {
            "id": scenario.id,
            "title": scenario.title,
            "file": scenario.place.file,
            "line": scenario.place.line,
            "inherited": self.is_inherited,
            "degree": self.degree.name.lower(),
            "causes": self.causes,
            "parting": self.told(),
            "old": _without_cautions(self.old),
            "new": _without_cautions(self.new),
        }


def _without_cautions(ruling: Ruling) -> dict[str, Any]:
    """How far a card is checked is no part of what a change of rules does."""
    return {key: value for key, value in to_json(ruling).items() if key != "cautions"}


class Comparison:
    """Two rulesets, and the ones between them that have only some of the changes."""

    def __init__(self, old: Game, new: Game) -> None:
        if old.book.game != new.book.game and old.book.zones.keys() != new.book.zones.keys():
            raise InputError(None, f"{old.name} and {new.name} are different games; no board fits both.")
        self.old, self.new = old, new
        self.changes = changes(old.ruleset, new.ruleset)
        self.causes = causes(self.changes)
        self.described = [summaries.describe(cause) for cause in self.causes]
        self.result = Results(old, new)
        self._blends: dict[tuple[Cause, ...], Game | None] = {}

    def between(self, applied: Iterable[Cause]) -> Game | None:
        """OLD with just these changes, or None if they make no ruleset without the others."""
        key = tuple(applied)
        if key not in self._blends:
            if len(self._blends) >= _MOST_BLENDS:
                self._blends.popitem()
            try:
                self._blends[key] = games.prepare(blend(self.old.ruleset, self.new.ruleset, key))
            except InputError:
                self._blends[key] = None
        return self._blends[key]

    def blame(self, old: Ruling, new: Ruling) -> list[Cause]:
        """One change if one is enough; otherwise several, none of which can be left out."""
        if len(self.causes) == 1:
            return self.causes
        wanted = self.result(new)

        def enough(applied: list[Cause]) -> bool:
            game = self.between(applied)
            return game is not None and self.result(play_out(old.scenario, game)) == wanted

        met = {name for ruling in (old, new) for name in _met(ruling)}
        suspects = [cause for cause in self.causes if any(change.name in met for change in cause)]
        if single := next((cause for cause in reversed(suspects) if enough([cause])), None):
            return [single]
        if not enough(suspects):
            suspects = [cause for cause in self.causes if cause in suspects or not _is_of_cards(cause)]
            suspects = suspects if enough(suspects) else self.causes
            if not enough(suspects):
                return []
        before = None
        while suspects != before:  # one may have been needed only by another that has now gone
            before = suspects
            for cause in before:
                rest = [each for each in suspects if each is not cause]
                suspects = rest if enough(rest) else suspects
        return suspects

    def overturned(self, scenario: Scenario, reach: Reach | None = None) -> Overturned | None:
        """None if the ruling stands. A scenario that neither ruleset can read is an `InputError`."""
        if scenario.error:
            raise scenario.error
        old = play_out(scenario, self.old)
        if reach and old.duel and not reach.of(scenario, old.duel.consulted):
            return None
        new = play_out(scenario, self.new)
        if old.error and new.error:
            raise new.error
        was, now = self.result(old), self.result(new)
        if was == now:
            return None
        if old.duel and new.duel:
            is_shifted = self.result(old, net=True) == self.result(new, net=True)
            degree = Degree.START if is_shifted else Degree.PLAY if was[:2] == now[:2] else Degree.ANSWER
            suspects = reach.of(scenario, old.duel.consulted | new.duel.consulted) if reach else set()
        else:
            degree, suspects = Degree.NEW if old.error else Degree.GONE, set()
        blamed = suspects if len(suspects) == 1 else map(self.causes.index, self.blame(old, new))
        return Overturned(self, scenario, tuple(blamed), degree)


@dataclass
class _Batches:
    """Work for one process or several. What it gives back is plain, and a fault is its place and cause."""

    comparison: Comparison
    scenarios: list[Scenario]

    @cached_property
    def _reach(self) -> Reach:
        return Reach(self.comparison.old, self.comparison.new, self.comparison.causes)

    def __call__(self, indexes: range) -> list[tuple[int, Any, Any]]:
        found: list[tuple[int, Any, Any]] = []
        for index in indexes:
            try:
                if each := self.comparison.overturned(self.scenarios[index], self._reach):
                    found.append((index, each.blamed, each.degree))
            except InputError as error:
                found.append((index, error.place, error.cause))
        return found


@dataclass
class Diff:
    """`changes` has an entry for each rule, point, edge, card and so on: its `kind`, `name`, `action` and `detail`.

    Of the `ruled`, so many are `inherited`. The `unruled` are inherited ones that a limit left out.
    """

    comparison: Comparison
    changed: list[Overturned] = field(default_factory=list)
    ruled: int = 0
    errors: list[InputError] = field(default_factory=list)
    inherited: int = 0
    unruled: int = 0

    @property
    def changes(self) -> list[dict[str, Any]]:
        return [entry for change in self.comparison.changes for entry in summaries.entries(change)]

    def by_cause(self) -> dict[str, list[Overturned]]:
        return grouped(self.changed)


def grouped(rulings: Iterable[Overturned]) -> dict[str, list[Overturned]]:
    """By cause, those with a single one first."""
    groups: dict[str, list[Overturned]] = {}
    for each in sorted(rulings, key=lambda each: (not each.causes, len(each.causes))):
        groups.setdefault(each.cause, []).append(each)
    return groups


def diff(
    old: Game,
    new: Game,
    scenarios: Iterable[Scenario],
    inherited: Iterable[Scenario] = (),
    *,
    every: bool = False,
    most: int | None = None,
    jobs: int = 1,
    progress: Callable[[Sequence[range]], Iterable[range]] = iter,
) -> Diff:
    """Rule under both those *scenarios* that are written for a ruleset that either is or extends, or *every* one.

    Of the *inherited* ones, only those that a change can reach are played, and at *most* so many.
    """
    found, library = Diff(comparison := Comparison(old, new)), Library()
    names, own = {*old.ruleset.lineage, *new.ruleset.lineage}, []
    for scenario in scenarios:
        try:
            own += [scenario] if every or scenario.error or written_for(scenario, names, library) else []
        except InputError as error:
            found.errors.append(error)
    others = [each for each in inherited if _is_for(each, names, library)]
    reached = _reached(comparison, others, most)
    played = [*own, *reached[:most]]
    found.unruled = len(own) + len(reached) - len(played)
    found.inherited = len(others) - found.unruled
    found.ruled = len(own) + found.inherited
    batches = [range(start, min(start + _BATCH, len(played))) for start in range(0, len(played), _BATCH)]
    for batch in in_order(_Batches(comparison, played), progress(batches), jobs if batches[1:] else 1):
        for index, first, second in batch:
            scenario, is_inherited = played[index], index >= len(own)
            if isinstance(second, Degree):
                found.changed.append(Overturned(comparison, scenario, first, second, is_inherited))
                continue
            found.ruled -= 1
            found.inherited -= is_inherited
            if not (is_inherited or (every and _of_another_game(scenario, old, library))):
                found.errors.append(InputError(first, second))
    return found


def _is_for(scenario: Scenario, names: set[str], library: Library) -> bool:
    """Only a path needs loading to be known."""
    try:
        has_path = any("." in name or "/" in name for name in scenario.rulesets)
        return written_for(scenario, names, library) if has_path else not names.isdisjoint(scenario.rulesets)
    except InputError:
        return False


def _reached(comparison: Comparison, scenarios: list[Scenario], most: int | None) -> list[Scenario]:
    """If there are too many, those that speak of what has changed come first, and then the most general."""
    old, reach = comparison.old, Reach(comparison.old, comparison.new, comparison.causes)
    known: Sequence[list[str] | None] = [None] * len(scenarios)
    if most is None and len(scenarios) > _MANY and reach.is_narrow and reach.choices:
        files = list(dict.fromkeys(Path(each.place.file) for each in scenarios))
        label = f"consulted-{len(scenarios)}"
        known = remembered(label, [old], files, lambda: [_consulted(each, old) for each in scenarios])
    found = [each for each, consulted in zip(scenarios, known, strict=True) if reach.of(each, consulted)]
    if most is not None and len(found) > most:
        words = {change.name for cause in comparison.causes for change in cause}

        def is_on_topic(scenario: Scenario) -> bool:
            text = str(scenario.data)
            return bool(reach.cards_of(scenario)) or any(word in text for word in words)

        found.sort(key=lambda each: (not is_on_topic(each), -len(each.rulesets)))
    return found


def _consulted(scenario: Scenario, game: Game) -> list[str] | None:
    duel = play_out(scenario, game).duel
    return sorted(duel.consulted) if duel else None


def _of_another_game(scenario: Scenario, game: Game, library: Library) -> bool:
    try:
        own = [library.game(name, scenario.folder) for name in scenario.rulesets]
    except InputError:
        return False
    return bool(own) and all(each.book.game != game.book.game for each in own)
