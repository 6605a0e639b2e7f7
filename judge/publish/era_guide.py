"""Eras compared: each rule on which the eras of a game differ, with a ruling that shows it; and then the errata."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise
from typing import Any

from judge.engine.state.game import Game
from judge.publish import tables
from judge.publish.catalogue import Case
from judge.publish.markup import anchor
from judge.publish.pages import Finding, Page, Site
from judge.regression.diff import diff
from judge.rulebook.schema import Point
from judge.rulebook.statements import option_id, window_id
from judge.rulebook.yamlfile import listed
from judge.scenario.answers import answer
from judge.scenario.ruling import Ruling, play_out
from judge.wording.causes import deciding_options
from judge.wording.phrases import capital, series, stat_name
from judge.wording.ranges import at_point

_FEW_CASES = 200


@dataclass
class Side:
    """What holds in some `eras`. `rule` says so in the first of them."""

    text: str
    rule: str | None
    game: Game
    eras: list[str] = field(default_factory=list)


@dataclass
class Difference:
    """`marks` are what a ruling that it decides is known by: see `_marks`."""

    key: str
    title: str
    sides: list[Side]
    marks: set[tuple[str, ...]]
    examples: list[Case] = field(default_factory=list)

    def side_of(self, era: str) -> int | None:
        return next((number for number, side in enumerate(self.sides) if era in side.eras), None)


def pages(site: Site) -> Iterator[Page]:
    for family, games in site.eras.items():
        title = site.eras_title(family)
        findings = (Finding("difference", each.title, "", anchor(each.key)) for each in differences(games))
        yield site.page(
            site.to.eras(family),
            "eras.md",
            title,
            Finding("page", title, names=["rule differences", "errata"]),
            *findings,
            values=partial(_values, site, games),
            eras=[game.name for game in games],
        )


def _values(site: Site, games: list[Game]) -> dict[str, Any]:
    found = differences(games)
    _add_examples(site, games, found)
    rows = tables.aligned(games, [tables.damage_step(game) or tables.attack_points(game) for game in games])
    values = {"games": games, "differences": found, "rows": rows, "errata": _errata(games)}
    return values | (_diffs(site, games) if (site.project.templates / "eras.md").is_file() else {})


def _diffs(site: Site, games: list[Game]) -> dict[str, Any]:
    """For a project's own template. An amendment is set against what it amends, and an era against the one before."""
    cases = {id(case.scenario): case for case in site.catalogue.cases if case.listed}
    scenarios, by_name = [case.scenario for case in cases.values()], {game.name: game for game in games}
    pairs = [(by_name.get(new.ruleset.lineage[-2:][0], old), new) for old, new in pairwise(games)]
    diffs = [(old, new, diff(old, new, scenarios)) for old, new in pairs]
    return {"diffs": diffs, "case_of": lambda scenario: cases[id(scenario)]}


def differences(games: Sequence[Game]) -> list[Difference]:
    found = (*_of_classes(games), *_of_options(games), *_of_chains(games), *_of_rules(games))
    by_subject: dict[str, list[Difference]] = {}
    for each in (each for each in found if len(each.sides) > 1):
        alike = by_subject.setdefault(_words(each.key) if _words(each.key) in by_subject else each.title, [])
        each.title += ", further" * any(other.title == each.title for other in alike)
        alike.append(each)
    return [each for alike in by_subject.values() for each in alike]


def _sides(games: Sequence[Game], said: Callable[[Game], tuple[str, str | None]]) -> list[Side]:
    sides: dict[str, Side] = {}
    for game in games:
        text, rule = said(game)
        sides.setdefault(text, Side(text, rule, game)).eras.append(game.name)
    return list(sides.values())


def _words(key: str) -> str:
    return capital(" ".join(map(stat_name, key.replace(".", ": ").split("-"))))


def _of_options(games: Sequence[Game]) -> Iterator[Difference]:
    def said(name: str, game: Game) -> tuple[str, str]:
        option = game.ruleset.options[name]
        rule = option_id(name, option, option.value)
        return game.ruleset.rules[rule].statement, rule

    for name in dict.fromkeys(name for game in games for name in game.ruleset.options):
        having = [game for game in games if name in game.ruleset.options]
        options = [game.ruleset.options[name] for game in having]
        if len({str(each.value) for each in options}) > 1:
            question = next((each.question for each in options if each.question), "")
            yield Difference(name, question or _words(name), _sides(having, partial(said, name)), {("option", name)})


def _shared_points(games: Sequence[Game]) -> Iterator[tuple[str, list[Game]]]:
    for point in dict.fromkeys(point for game in games for point in game.book.timing):
        yield point, [game for game in games if point in game.book.timing]


def _term(games: Sequence[Game], point: str) -> str | None:
    """The players' word for what goes on at a point: a term of the glossary that cites just the point's rules."""
    terms = ((game.book.timing.get(point), *each) for game in games for each in game.book.glossary.items())
    return next((capital(name) for at, name, term in terms if at and term.rules and term.rules == at.rules), None)


def _admits(point: Point) -> set[str]:
    return {*point.admits, *(point.answers or ())}


def _of_classes(games: Sequence[Game]) -> Iterator[Difference]:
    """Kinds of effect that one era admits at a point and another does not.

    A point that is open to everything, or in some era to nothing, tells nothing of any one kind.
    """
    where: dict[str, list[str]] = {}
    for point, having in _shared_points(games):
        ats = [game.book.timing[point] for game in having]
        if not any(at.chains == "none" for at in ats) and not all({"slow", "fast"} <= _admits(at) for at in ats):
            for name in sorted(set.union(*map(_admits, ats)) - set.intersection(*map(_admits, ats))):
                where.setdefault(name, []).append(point)
    kinds: dict[str, list[str]] = {}
    for name, points in where.items():
        # Two that no era has together are one thing, which the eras define differently.
        admitted = [_admits(at) for game in games for at in game.book.timing.values()]
        rivals = (key for key in kinds if where[key] == points and not any({key, name} <= each for each in admitted))
        kinds.setdefault(next(rivals, name), []).append(name)
    for key, names in kinds.items():
        points = where[key]
        having = [game for game in games if any(point in game.book.timing for point in points)]
        text = next((game.book.classes[key] for game in games if key in game.book.classes), key)
        title = (_term(games, points[0]) if len(points) == 1 else None) or capital(text)
        sides = _sides(having, partial(_admitted, title, points, names))
        every = [(point, at) for game in having for point, at in game.book.timing.items()]
        stages = {stage for point, at in every if point in points for stage in at.within}
        near = {point for point, at in every if point in points or stages.intersection(at.within)}
        yield Difference(f"class-{key}", title, sides, {("class", point, name) for point in near for name in names})


def _admitted(title: str, differing: list[str], names: list[str], game: Game) -> tuple[str, str]:
    """Where the points lie in one stage, such as the damage step, the whole of it is told."""
    timing = game.book.timing
    points = [point for point in differing if point in timing]
    stage = min(set.intersection(*(set(timing[point].within) for point in points)), default="") * (len(points) > 1)
    points = [point for point, at in timing.items() if stage in at.within] if stage else points
    open_at = [point for point in points if set(names) & _admits(timing[point])]
    allowed = [name for name in names if any(name in _admits(timing[point]) for point in points)]
    what = "; ".join(game.book.classes.get(name, name) for name in allowed or names[-1:])
    place = series([at_point(game.nodes[point]) for point in open_at or points], "and" if open_at else "or")
    place = f"in the {stage.replace('-', ' ')}" if stage and open_at in ([], points) else place
    first, subject = (open_at or points)[0], "" if capital(what) == title else f": {what}"
    return f"{'Allowed' if open_at else 'Not allowed'} {place}{subject}.", window_id(first, timing[first])


def _of_chains(games: Sequence[Game]) -> Iterator[Difference]:
    def said(point: str, game: Game) -> tuple[str, str]:
        rule = window_id(point, game.book.timing[point])
        return game.ruleset.rules[rule].statement, rule

    for point, having in _shared_points(games):
        ats = [game.book.timing[point] for game in having]
        if len({(at.chains, at.triggers) for at in ats}) > 1:
            yield Difference(f"at-{point}", ats[0].title, _sides(having, partial(said, point)), {("point", point)})


def _of_rules(games: Sequence[Game]) -> Iterator[Difference]:
    """Those of an attack's points are left to the table that sets them side by side."""

    def said(name: str, game: Game) -> tuple[str, str | None]:
        return (game.book.rules[name].statement, name) if name in game.book.rules else ("There is no such rule.", None)

    tabled = {rule for game in games for at in tables.damage_step(game) for rule in game.book.timing[at].rules}
    for name in dict.fromkeys(name for game in games for name in game.book.rules if name not in tabled):
        yield Difference(f"rule-{name}", _words(name), _sides(games, partial(said, name)), {("rule", name)})


def _marks(rulings: list[Ruling]) -> set[tuple[str, ...]]:
    """What parts these rulings of one board: a setting; or else what is refused and where, and the rules cited."""
    is_one_board = len({each.outcome() for each in rulings}) == 1  # then only what is asked tells them apart
    consulted = sorted({name for each in rulings if each.duel for name in each.duel.consulted})
    if options := consulted if is_one_board else deciding_options(rulings):
        return {("option", name) for name in options if _accounts_for(name, rulings)}
    refusals = [each.reason.facts for each in rulings if each.reason and each.verdict == "illegal"]
    acts = [(facts.get("point", ""), facts["act"].effect) for facts in refusals if facts.get("act")]
    marks: set[tuple[str, ...]] = {("class", at, name) for at, effect in acts if effect for name in effect.classes}
    marks |= {("point", facts.get("point", "")) for facts in refusals}
    return marks | {("rule", rule) for each in rulings for step in each.steps for rule in each.rules_of(step)}


def _accounts_for(option: str, rulings: list[Ruling]) -> bool:
    """Whether the rulings all come to the same once they have the same value for it."""
    games = [each.game for each in rulings if each.game and option in each.game.ruleset.options]
    same = {option: games[0].value(option)} if games else {}
    again = [play_out(rulings[0].scenario, game, same) for game in games]
    return len(set(map(_result, again))) == 1


def _result(ruling: Ruling) -> object:
    return ruling.outcome(), answer(ruling).holds


def _add_examples(site: Site, games: list[Game], found: list[Difference]) -> None:
    """The simplest is shown, of the rulings that were written for both sides, so that its page has both."""
    cases = [case for case in site.catalogue.general_first if sum(game in games for game in case.games) > 1]
    if len(cases) > _FEW_CASES:  # one that comes out differently says so in what it expects
        cases = [case for case in cases if isinstance(it := case.scenario.data.get("expect"), dict) and "under" in it]
    cases.sort(key=lambda case: (len(listed(case.scenario.data.get("play"))) + len(case.cards), -len(case.games)))
    shown: dict[str, set[int | None]] = {each.key: set() for each in found}
    for case in cases:
        rulings = [ruling for game in case.games if not (ruling := play_out(case.scenario, game)).error]
        results = {each.ruleset or "": _result(each) for each in rulings}
        marks = _marks(rulings) if len(set(results.values())) > 1 else set()
        for each in (each for each in found if each.marks & marks):
            by_side = {(each.side_of(era), result) for era, result in results.items()}
            sides = {side for side, _ in by_side}
            if len(sides) == len(by_side) > 1 and not sides <= shown[each.key]:
                each.examples.append(case)
                shown[each.key] |= sides


def _errata(games: Sequence[Game]) -> dict[str, list[Side]]:
    """By card, what each era has changed. An era with the card as it first was has an empty text."""

    def said(name: str, game: Game) -> tuple[str, None]:
        return str(game.ruleset.cards[name].get("erratum") or ""), None

    names = {name for game in games for name in (*game.ruleset.cards.dated(), *game.ruleset.cards.written)}
    found = {
        name: _sides([game for game in games if name in game.ruleset.cards], partial(said, name))
        for name in sorted(names, key=str.casefold)
    }
    return {name: sides for name, sides in found.items() if len(sides) > 1}
