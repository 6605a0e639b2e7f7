"""Results as text for a terminal, and a diff as Markdown for a pull request."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterator, Sequence
from typing import Any

from judge.regression import summaries, yamltext
from judge.regression.coverage import Coverage, percent
from judge.regression.diff import Diff, Overturned, grouped
from judge.regression.mutants import KINDS
from judge.regression.mutation import Mutation
from judge.regression.shrinking import Data
from judge.regression.suite import Suite
from judge.wording.phrases import markdown, printable

_MOST_LISTED = 40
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


def _board(overturned: Overturned) -> str:
    data = overturned.scenario.data
    return yamltext.document({key: data[key] for key in data if key in ("turn_number", "phase", "A", "B", "play")})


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
    for entry in (entry for entry in changes if entry["wording_only"]):
        key = entry["detail"].partition(" ")[0]
        keys.setdefault(f"{entry['kind']} {entry['name']}", []).append(
            entry["detail"] if key == "statement" else key or entry["action"]
        )
    return [f"{name}: {', '.join(each)}" for name, each in keys.items()]


def diff_text(diff: Diff, found: Sequence[Overturned], boards: int, names: tuple[str, str]) -> Iterator[str]:
    changes = diff.changes
    yield f"{names[0]} → {names[1]}: {counted(len(changes), 'change')}"
    for heading, wording in (("To the game", False), ("To the wording only", True)):
        lines = [_wrap(line, 2) for line in _listed(changes, wording)]
        yield from ("", heading, *lines) if lines else ()
    for heading, rulings in (("Overturned", diff.changed), ("Found by search", found)):
        for cause, group in grouped(rulings).items():
            yield from ("", _wrap(f"{heading}, because of {cause}", 0))
            for each in group:
                is_found = rulings is found
                yield from (
                    "",
                    _wrap(f"{each.scenario.id if is_found else each.scenario.place}: {each.scenario.title}", 2),
                )
                yield from [textwrap.indent(_board(each).rstrip(), "    | ")] * is_found
                after, ways = _ways(each, names)
                yield from [_wrap(f"They part after: {after}", 4)] * bool(after)
                for name, step, ending in ways:
                    yield from (_wrap(f"{name}: {step}", 4), _wrap(f"Ends: {ending}", 6))
    yield from ("", _summary(diff, found, boards))


def diff_markdown(diff: Diff, found: Sequence[Overturned], boards: int, names: tuple[str, str]) -> str:
    parts = [f"## Rule changes: {markdown(names[0])} → {markdown(names[1])}", f"**{_summary(diff, found, boards)}**"]
    for heading, wording in (("to the game", False), ("to the wording only", True)):
        lines = [f"- {markdown(line[:300])}" for line in _listed(diff.changes, wording)]
        if lines:
            rest = [f"- and {len(lines) - _MOST_LISTED} more"] * (len(lines) > _MOST_LISTED)
            parts.append(_folded(f"{counted(len(lines), 'change')} {heading}", "\n".join(lines[:_MOST_LISTED] + rest)))
    sections = [
        (f"### {heading} because of {markdown(cause)}", group, rulings is found)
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
        board = printable(_board(overturned))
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
