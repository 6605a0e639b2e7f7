"""A ruling as JSON, and as the parts that the terminal, Markdown and pages lay out."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Any

from judge.scenario.answers import answer
from judge.scenario.ruling import Ruling
from judge.wording import causes
from judge.wording.changes import changes
from judge.wording.headline import Headline, headline
from judge.wording.sentences import Narrator
from judge.wording.trust import cautions, with_those_under

START = "start"


def reason(ruling: Ruling) -> str | None:
    if ruling.error:
        return str(ruling.error)
    return Narrator(ruling.game, ruling.duel).step(ruling.steps[-1]) if ruling.reason and ruling.game else None


def to_json(ruling: Ruling) -> dict[str, Any]:
    """The form fixed by the scenario format."""
    narrator = ruling.game and Narrator(ruling.game, ruling.duel)
    steps = [
        {
            "point": step.point or START,
            "within": step.within,
            "kind": step.kind,
            "text": narrator.step(step),
            "rules": list(ruling.rules_of(step)),
        }
        for step in ruling.steps
        if narrator
    ]
    return {
        "id": ruling.scenario.id,
        "title": ruling.scenario.title,
        "ruleset": ruling.ruleset,
        **headline(ruling).to_json(),
        "verdict": ruling.verdict,
        "stopped_at": ruling.stopped_at,
        "reason": reason(ruling),
        "depends_on": ruling.depends_on,
        "warnings": [narrator.warning(warning) for warning in ruling.warnings if narrator],
        "steps": steps,
        "chains": ruling.chains,
        "final": ruling.final,
    }


@dataclass
class Line:
    number: int
    text: str
    rules: tuple[str, ...]


@dataclass
class Group:
    """The steps at one visit to a timing point. It has none if nothing happened there."""

    point: str
    title: str
    lines: list[Line] = field(default_factory=list)


@dataclass
class Account:
    """One ruling, worded. `rulesets` are all those that give it; it is told as under the first."""

    ruling: Ruling
    rulesets: list[str]
    headline: Headline
    groups: list[Group] = field(default_factory=list)
    changes: list[str] = field(default_factory=list)
    depends_on: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    cautions: list[str] = field(default_factory=list)
    decisive: list[str] = field(default_factory=list)
    """Where it parts from other rulesets, the rules behind its next step."""
    errata: list[str] = field(default_factory=list)
    """Where it parts from them because a card differs, how that card does."""

    @property
    def answer(self) -> str:
        return self.headline.text

    @property
    def tone(self) -> str:
        """The verdict whose colour it takes. A no is shown as an illegal play is, though every play was legal."""
        return {"yes": "legal", "no": "illegal"}.get(self.headline.answer or "", self.ruling.verdict)

    @property
    def lines(self) -> list[Line]:
        return [line for group in self.groups for line in group.lines]

    @property
    def cited(self) -> dict[str, Any]:
        """The rules that the steps cite, by id."""
        game = self.ruling.game
        return {rule: game.ruleset.rules[rule] for line in self.lines for rule in line.rules if game}


def account(ruling: Ruling) -> Account:
    game, duel = ruling.game, ruling.duel
    if ruling.error or not game or not duel or not ruling.final:
        return Account(ruling, [ruling.ruleset or "no ruleset"], headline(ruling))
    narrator = Narrator(game, duel)
    told = Account(ruling, [game.name], headline(ruling), _groups(ruling, narrator), changes(ruling))
    told.warnings = [narrator.warning(warning) for warning in ruling.warnings]
    told.cautions = list(told.headline.cautions)
    for name in ruling.depends_on:
        reading = game.book.readings[name]
        told.depends_on.append(f"{name}: {reading.question} Taken here as {duel.readings.get(name, reading.value)}.")
    return told


def _groups(ruling: Ruling, narrator: Narrator) -> list[Group]:
    assert ruling.game and ruling.duel
    timing = ruling.game.book.timing
    visits = [(node.id, index) for node, index, nested in ruling.duel.trail if not nested]
    groups = [Group(START, "Start")]
    for index, step in enumerate(ruling.steps):
        while visits and visits[0][1] <= index:
            point = visits.pop(0)[0]
            groups.append(Group(point, timing[point].title))
        if groups[-1].point != (step.point or START):
            groups.append(Group(step.point or START, timing[step.point].title if step.point else "Start"))
        groups[-1].lines.append(Line(index + 1, narrator.step(step), ruling.rules_of(step)))
    return groups + [Group(point, timing[point].title) for point, _ in visits]


@dataclass
class Parting:
    """Where the rulings of one board first go different ways: for each, its next step and the rules behind that."""

    after: Line | None
    ways: list[tuple[Account, Line | None]]


def accounts(rulings: Sequence[Ruling]) -> tuple[list[Account], Parting | None]:
    """One account for each distinct ruling of a scenario, and where they part."""
    distinct: dict[object, Account] = {}
    for ruling in rulings:
        found = answer(ruling)
        key = (
            ruling.outcome(),
            str(ruling.error),
            found.holds,
            ruling.asked and ruling.asked.kind != "when" and repr(found.value),
        )
        if key in distinct:
            distinct[key].rulesets.append(ruling.ruleset or "")
            distinct[key].cautions = with_those_under(ruling.ruleset, distinct[key].cautions, cautions(ruling))
            distinct[key].depends_on += [
                f"under {ruling.ruleset}, {each}"
                for each in account(ruling).depends_on
                if each not in distinct[key].depends_on
            ]
        else:
            distinct[key] = account(ruling)
    told = list(distinct.values())
    ruled = [each for each in told if each.groups]
    return told, parting(ruled) if len(ruled) > 1 else None


_MERE_NARRATION = ("trigger-held", "simultaneous", "chain-resolves", "expired", "lingers")


def parting(told: Sequence[Account]) -> Parting | None:
    """Timing points have other names in other rulesets, so steps are compared by what happens in them."""
    stories = [
        [line for line, step in zip(each.lines, each.ruling.steps, strict=True) if step.kind not in _MERE_NARRATION]
        for each in told
    ]
    shared = None
    for lines in zip_longest(*stories):
        if len({line and line.text for line in lines}) > 1:
            _explain(told, shared, lines)
            return Parting(shared, list(zip(told, lines, strict=True)))
        shared = lines[0]
    return None


def _explain(told: Sequence[Account], shared: Line | None, lines: Sequence[Line | None]) -> None:
    rulings = [each.ruling for each in told]
    options = causes.deciding_options(rulings)
    said = " ".join([line.text for line in (shared, *lines) if line] + [reason(each.ruling) or "" for each in told])
    for each in told:
        each.errata = [] if options else causes.errata(each.ruling, rulings, said)
    for each, line in zip(told, lines, strict=True):
        ruling = each.ruling
        assert ruling.game and ruling.duel
        rules = list(line.rules if line else ())
        if known := [name for name in options if name in ruling.game.ruleset.options]:
            rules = list(ruling.game.ruleset.cite(known, None, None, ruling.duel.readings))
        elif not any(other.errata for other in told):
            last = line or shared
            rules += causes.timing_rules(
                ruling, ruling.steps[min(last.number, len(ruling.steps)) - 1] if last else None
            )
        each.decisive = list(dict.fromkeys(rules))
