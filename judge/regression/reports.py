"""Results as text for a terminal, and a diff as Markdown for a pull request."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Any

from judge.regression import summaries, yamltext
from judge.regression.coverage import Coverage, percent
from judge.regression.diff import Degree, Diff, Overturned, grouped
from judge.regression.mutants import KINDS
from judge.regression.mutation import Mutation
from judge.regression.overview import Item
from judge.regression.shrinking import Data
from judge.regression.suite import Suite
from judge.scenario.reader import Scenario
from judge.wording.phrases import markdown, printable

_MOST_LISTED = 40
_MOST_TOLD = 3
"""How many inherited rulings are told step by step for one cause. Up to `_MOST_LISTED` more are named."""
_MOST_MARKDOWN = 55_000
"""A comment on a pull request holds 65,536 characters."""


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def _wrap(text: str, indent: int) -> str:
    margin = " " * indent
    return textwrap.fill(
        text,
        110,
        initial_indent=margin,
        subsequent_indent=margin + "  ",
        break_on_hyphens=False,
        break_long_words=False,
    )


def _board(scenario: Scenario) -> str:
    data = scenario.data
    return yamltext.document(
        {key: data[key] for key in data if key in ("turn", "turn_number", "phase", "A", "B", "play")}
    )


def _summary(diff: Diff, found: Sequence[Overturned], boards: int) -> str:
    searched = (
        f" A search of {counted(boards, 'board')} found differences with {counted(len(grouped(found)), 'cause')}."
    )
    searched = searched if found else f" A search of {counted(boards, 'board')} found no difference." * bool(boards)
    return f"{len(diff.changed)} of {counted(diff.ruled, 'ruling')} changed.{searched}"


def _ending(way: dict[str, Any]) -> str:
    """How one side ends, with what only its board shows."""
    ending: str = way["ending"].removesuffix(way["step"] or "").strip() or "Play stops there."
    return ending + (f" Only here: {'. '.join(way['only'])}." if way["only"] else "")


def _ways(overturned: Overturned, names: tuple[str, str]) -> tuple[str | None, list[tuple[str, str, str]]]:
    told = overturned.told()
    ways = []
    for name, way, other in zip(names, (told["old"], told["new"]), (told["new"], told["old"]), strict=True):
        step = way["step"] or ("Nothing more happens." if other["step"] else "No step differs.")
        ways.append((name, step + (f" [{', '.join(way['rules'])}]" if way["rules"] else ""), _ending(way)))
    return told["after"], ways


def _listed(changes: list[dict[str, Any]], wording: bool) -> list[str]:
    """Of a change in wording only the keys are given, but for a statement. JSON has the rest."""
    if not wording:
        return list(dict.fromkeys(summaries.line(entry) for entry in changes if not entry["wording_only"]))
    keys: dict[str, list[str]] = {}
    played = {(entry["kind"], entry["name"]) for entry in changes if not entry["wording_only"]}
    for entry in (entry for entry in changes if (entry["kind"], entry["name"]) not in played):
        if (key := entry["detail"].partition(" ")[0]) == "rules":
            continue  # it only cites a rule that has changed
        keys.setdefault(f"{entry['kind']} {entry['name']}", []).append(
            entry["detail"] if key == "statement" else key or entry["action"]
        )
    return [f"{name}: {', '.join(each)}" for name, each in keys.items()]


def _item_text(number: int, item: Item) -> Iterator[str]:
    yield from ("", _wrap(f"{number}. {item.note.now}", 0).replace("\n", "\n "))
    yield from [_wrap(f"Was: {item.note.was}", 3)] * bool(item.note.was)
    example = item.example
    yield _wrap(item.effect + (f" For example: {example.title}" if example else ""), 3)
    if example and example.is_staged:
        yield textwrap.indent(_board(example.scenario).rstrip(), "     | ")
    for label, text in example.headlines if example else ():
        yield _wrap(f"{label + ':':8}{text}", 5)


def _in_order(group: list[Overturned]) -> list[Overturned]:
    return sorted(group, key=lambda each: (each.degree == Degree.START, each.is_inherited, each.degree))


def _heading(heading: str, group: list[Overturned]) -> str:
    is_new = all(each.degree == Degree.NEW for each in group)
    return heading.replace("Overturned", "New") if is_new else heading


def diff_text(
    diff: Diff, items: Sequence[Item], found: Sequence[Overturned], boards: int, names: tuple[str, str], whole: bool
) -> Iterator[str]:
    """Unless *whole*, long lists of inherited rulings are cut."""
    changes = diff.changes
    yield f"{names[0]} → {names[1]}: {counted(len(items), 'change')}"
    for number, item in enumerate(items, 1):
        yield from _item_text(number, item)
    for heading, wording in (("In the files", False), ("In the files, to the wording only", True)):
        lines = [_wrap(line, 2) for line in _listed(changes, wording)]
        yield from ("", heading, *lines) if lines else ()
    for heading, rulings in (("Overturned", diff.changed), ("Found by search", found)):
        for cause, group in grouped(rulings).items():
            yield from ("", _wrap(f"{_heading(heading, group)}, because of {cause}", 0))
            group, is_found = _in_order(group), rulings is found
            told = [
                each
                for number, each in enumerate(group)
                if whole
                or is_found
                or (number < _MOST_TOLD or not each.is_inherited)
                and (each.degree != Degree.START or not number)
                and each.degree != Degree.NEW
            ]
            for each in told:
                yield from (
                    "",
                    _wrap(f"{each.scenario.id if is_found else each.scenario.place}: {each.scenario.title}", 2),
                )
                yield from [textwrap.indent(_board(each.scenario).rstrip(), "    | ")] * is_found
                after, ways = _ways(each, names)
                yield from [_wrap(f"They part after: {after}", 4)] * bool(after)
                for name, step, ending in ways:
                    yield from (_wrap(f"{name}: {step}", 4), _wrap(f"Ends: {ending}", 6))
            yield from _named(group, told)
    if diff.inherited:
        yield from ("", f"{diff.inherited} of the rulings compared are inherited.")
    if fresh := sum(each.degree == Degree.NEW for each in diff.changed):
        yield from ("", f"{names[0]} cannot read {counted(fresh, 'new ruling')}. Each counts as changed.")
    yield from ("", _summary(diff, found, boards))


def _named(group: list[Overturned], told: list[Overturned]) -> Iterator[str]:
    shown = set(map(id, told))
    rest = [each for each in group if id(each) not in shown]
    named = [each for each in rest if each.degree != Degree.START][:_MOST_LISTED]
    yield from ("", "  Also:") if named and told else ()
    yield from (_wrap(each.scenario.title, 4) for each in named)
    if left := len(rest) - len(named):
        yield from ("", f"  And {left} more. --all tells every one.")


def _item_markdown(item: Item) -> str:
    lines = [f"- **{markdown(item.note.now)}**" + f" Was: {markdown(item.note.was)}" * bool(item.note.was)]
    example = item.example
    lines.append(f"  - {item.effect}" + (f" For example: {markdown(example.title)}" if example else ""))
    lines += [f"  - {label}: {markdown(text)}" for label, text in (example.headlines if example else ())]
    return "\n".join(lines)


def diff_markdown(
    diff: Diff, items: Sequence[Item], found: Sequence[Overturned], boards: int, names: tuple[str, str]
) -> str:
    parts = [f"## Rule changes: {markdown(names[0])} → {markdown(names[1])}", f"**{_summary(diff, found, boards)}**"]
    said = [_item_markdown(item) for item in items[:_MOST_LISTED]]
    said = [text for text, size in zip(said, accumulate(map(len, said)), strict=True) if size < _MOST_MARKDOWN // 3]
    parts += ["\n".join(said + [f"- and {len(items) - len(said)} more"] * (len(items) > len(said)))] * bool(items)
    for heading, wording in (("to the game", False), ("to the wording only", True)):
        lines = [f"- {markdown(line[:300])}" for line in _listed(diff.changes, wording)]
        if lines:
            rest = [f"- and {len(lines) - _MOST_LISTED} more"] * (len(lines) > _MOST_LISTED)
            parts.append(_folded(f"{counted(len(lines), 'change')} {heading}", "\n".join(lines[:_MOST_LISTED] + rest)))
    sections = [
        (f"### {_heading(heading, group)} because of {markdown(cause)}", _in_order(group), rulings is found)
        for heading, rulings in (("Overturned", diff.changed), ("Found by search,", found))
        for cause, group in grouped(rulings).items()
    ]
    room, left_out = _MOST_MARKDOWN - sum(map(len, parts)), 0
    for index, (heading, group, is_found) in enumerate(sections):
        share = room // (len(sections) - index) - len(heading)
        told: list[str] = []
        for each in group:
            text = _ruling_markdown(each, names, with_board=is_found)
            if len(text) > (share if told else room - len(heading)):
                break
            told.append(text)
            share -= len(text)
        left_out += len(group) - len(told)
        parts += [heading, *told] if told else []
        room -= sum(map(len, [heading, *told])) if told else 0
    parts += [f"For length, {left_out} more are left out; the text and JSON forms have them all."] * bool(left_out)
    return "\n\n".join(parts)


def _folded(summary: str, body: str) -> str:
    return f"<details><summary>{summary}</summary>\n\n{body}\n\n</details>"


def _ruling_markdown(overturned: Overturned, names: tuple[str, str], *, with_board: bool) -> str:
    scenario, (after, ways) = overturned.scenario, _ways(overturned, names)
    lines = [f"**{markdown(scenario.title)}**" + f" ({markdown(scenario.place)})" * (not with_board), ""]
    if with_board:
        board = printable(_board(scenario))
        fence = "`" * max(3, *(len(run) + 1 for run in re.findall("`*", board)))
        lines += [f"{fence}yaml\n{board}{fence}", ""]
    lines += [f"They part after: {markdown(after)}", ""] * bool(after)
    lines += ["| Ruleset | Next step | Ending |", "| --- | --- | --- |"]
    return "\n".join(lines + [f"| {' | '.join(map(markdown, way))} |" for way in ways])


def _basis(suite: Suite, passed: int) -> str:
    failing = f"; {suite.failed} that fail do not count" * bool(suite.failed)
    return f"by {counted(passed, 'passing scenario')}{failing}"


def coverage_text(coverage: Coverage) -> Iterator[str]:
    yield f"{coverage.suite.game.name}: {coverage.percent:g}% exercised {_basis(coverage.suite, coverage.passed)}"
    for kind, tally in coverage.tallies.items():
        shared = f"  ({len(tally.shared)} of them under a ruleset with the same card)" * bool(tally.shared)
        yield f"  {kind:9}{tally.covered:5} of {tally.total:<4}{percent(tally.covered, tally.total):6g}%{shared}"
        yield from (f"    not exercised: {name}" for name in tally.missing)


def mutation_text(mutation: Mutation) -> Iterator[str]:
    killed, total = mutation.score()
    basis = _basis(mutation.suite, mutation.passed)
    yield f"{mutation.suite.game.name}: {killed} of {counted(total, 'mutant')} killed ({mutation.percent:g}%) {basis}"
    for kind in KINDS:
        killed, total = mutation.score([kind])
        yield from [f"  {kind:9}{killed:5} of {total}"] * bool(total)
    for fate in mutation.having("survived"):
        yield f"  survived: {fate.mutant.name}"
        yield from _proposed(fate.proposal) if fate.proposal else ()
    yield from (f"  not counted: {fate.mutant.name} ({fate.mutant.inert})" for fate in mutation.having("inert"))


def _proposed(scenario: Data) -> Iterator[str]:
    yield "    This would notice it:"
    shown = {key: value for key, value in scenario.items() if key not in ("id", "title", "note")}
    yield from (f"      {line}" for line in yamltext.block(shown))
