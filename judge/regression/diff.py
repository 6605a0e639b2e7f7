"""Rules scenarios under two rulesets, and finds the change behind each ruling that comes out differently."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from judge import games
from judge.engine.state.game import Game
from judge.regression import summaries
from judge.regression.changes import Cause, blend, causes, changes
from judge.regression.suite import written_for
from judge.rulebook.errors import InputError
from judge.scenario.board import board_key
from judge.scenario.reader import Scenario
from judge.scenario.ruling import Library, Ruling, play_out, rule
from judge.wording.changes import card_line
from judge.wording.phrases import series, zone_name
from judge.wording.rulings import Account, account, parting, to_json

_MOST_BLENDS = 256


def result(ruling: Ruling) -> object:
    """A ruling has changed if this has: its verdict, its chains or its final board."""
    return ruling.verdict, ruling.chains, ruling.final and board_key(ruling.final)


def _only(ruling: Ruling, other: Ruling) -> list[str]:
    if not (ruling.final and other.final):
        return []
    found = []
    for label in "AB":
        for key, value in ruling.final[label].items():
            name, theirs = zone_name(key).removeprefix("the "), other.final[label].get(key)
            if isinstance(value, int):
                found += [f"{label}'s {name}: {value}"] * (value != theirs)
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
    """A ruling that comes out differently. `causes` words the changes that, applied to OLD, give NEW's ruling."""

    old: Ruling
    new: Ruling
    causes: list[str]

    @property
    def scenario(self) -> Scenario:
        return self.old.scenario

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
        self._blends: dict[tuple[Cause, ...], Game | None] = {(): old}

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
        wanted = result(new)

        def enough(applied: list[Cause]) -> bool:
            game = self.between(applied)
            return game is not None and result(play_out(old.scenario, game)) == wanted

        met = {name for ruling in (old, new) for name in _met(ruling)}
        suspects = [cause for cause in self.causes if any(change.name in met for change in cause)]
        if single := next((cause for cause in reversed(suspects) if enough([cause])), None):
            return [single]
        if not enough(suspects):
            suspects = [cause for cause in self.causes if cause in suspects or not _is_of_cards(cause)]
            suspects = suspects if enough(suspects) else self.causes
            if not enough(suspects):
                return []
        for cause in list(suspects):
            rest = [each for each in suspects if each is not cause]
            suspects = rest if enough(rest) else suspects
        return suspects

    def overturned(self, scenario: Scenario) -> Overturned | None:
        """None if the ruling stands. A scenario that neither ruleset can read is an `InputError`."""
        if scenario.error:
            raise scenario.error
        old, new = play_out(scenario, self.old), play_out(scenario, self.new)
        if old.error and new.error:
            raise new.error
        if result(old) == result(new):
            return None
        old, new = rule(scenario, self.old), rule(scenario, self.new)  # with the readings that they depend on
        return Overturned(old, new, [summaries.describe(cause) for cause in self.blame(old, new)])


@dataclass
class Diff:
    """`changes` has an entry for each rule, point, edge, card and so on: its `kind`, `name`, `action` and `detail`."""

    comparison: Comparison
    changed: list[Overturned] = field(default_factory=list)
    ruled: int = 0
    errors: list[InputError] = field(default_factory=list)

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


def diff(old: Game, new: Game, scenarios: Iterable[Scenario], *, every: bool = False) -> Diff:
    """Rule under both those *scenarios* that are written for a ruleset that either is or extends, or *every* one."""
    found, library = Diff(Comparison(old, new)), Library()
    names = {*old.ruleset.lineage, *new.ruleset.lineage}
    for scenario in scenarios:
        try:
            if every or scenario.error or written_for(scenario, names, library):
                overturned = found.comparison.overturned(scenario)
                found.changed += [overturned] if overturned else []
                found.ruled += 1
        except InputError as error:
            if not (every and _of_another_game(scenario, old, library)):
                found.errors.append(error)
    return found


def _of_another_game(scenario: Scenario, game: Game, library: Library) -> bool:
    try:
        own = [library.game(name, scenario.folder) for name in scenario.rulesets]
    except InputError:
        return False
    return bool(own) and all(each.book.game != game.book.game for each in own)
