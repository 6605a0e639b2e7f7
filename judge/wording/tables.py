"""Lays out the answers of `when`, `options` and `explore` for a terminal."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from jinja2 import Environment

from judge.wording.changes import card_line, side_changes
from judge.wording.phrases import printable, series, zone_name

_MARKS = {None: "yes", "chained": "chain", "set": "if set", "caused": "if", "raised": "raised"}


@dataclass
class _Table:
    """One effect in the rulesets of one game. A cell's number points to one of `notes`."""

    rulesets: list[str]
    texts: dict[str, list[str]] = field(default_factory=dict)
    rows: list[str] = field(default_factory=list)
    notes: list[tuple[str, tuple[str, ...]]] = field(default_factory=list)


def _merged(orders: Sequence[Sequence[str]]) -> list[str]:
    """One order that holds them all. A point that only a later one has goes before the next that they share."""
    merged: list[str] = []
    for order in orders:
        at = len(merged)
        for point in reversed(order):
            if point in merged:
                at = merged.index(point)
            else:
                merged.insert(at, point)
    return merged


def _table(effects: dict[str, dict[str, Any]]) -> _Table:
    table = _Table(list(effects))
    timing = {name: {row["point"]: row for row in effect["timing"]} for name, effect in effects.items()}
    for name, effect in effects.items():
        table.texts.setdefault(f"Effect {effect['label']}: {effect['text']}", []).append(name)
    grid = [["point", *effects, "rule"]]
    for point in _merged([list(rows) for rows in timing.values()]):
        rows = [rows.get(point) for rows in timing.values()]
        cited = [rule for row in sorted(filter(None, rows), key=lambda row: not row["can"]) for rule in row["rules"]]
        rule = next((each for each in cited if each == f"window.{point}"), cited[0])
        grid.append([point, *(_cell(row, table.notes) if row else "-" for row in rows), rule])
    widths = [max(map(len, column)) for column in zip(*grid, strict=True)]
    table.rows = [printable("  ".join(map(str.ljust, cells, widths)).rstrip()) for cells in grid]
    return table


def _cell(row: dict[str, Any], notes: list[tuple[str, tuple[str, ...]]]) -> str:
    mark = _MARKS[row["only"]] if row["can"] else "no"
    if not row["reason"]:
        return mark
    note = row["reason"], tuple(rule for rule in row["rules"] if not (row["can"] or rule.startswith("window.")))
    notes += [note] * (note not in notes)
    return f"{mark} ({notes.index(note) + 1})"


def _brief(effects: dict[str, dict[str, Any]], rulesets: int) -> tuple[str, list[str]]:
    """One effect's heading and lines. A line names its rulesets unless it holds in all *rulesets* of the game."""
    lines = []
    labels = list(dict.fromkeys(effect["label"] for effect in effects.values()))
    for part in next(iter(effects.values()))["ranges"]:
        said: dict[str, list[str]] = {}
        for name, effect in effects.items():
            said.setdefault(effect["ranges"][part], []).append(name)
        lines += [
            text if len(names) == rulesets else f"{', '.join(names)}: {text}" for text, names in said.items() if text
        ]
    if len(labels) > 1:
        having = {label: [name for name, effect in effects.items() if effect["label"] == label] for label in labels}
        labels = [f"{label} ({', '.join(names)})" for label, names in having.items()]
    return f"Effect {'; '.join(labels)}", lines


def _brief_of(effects: dict[str, dict[str, Any]], rulesets: dict[str, Any]) -> tuple[str, list[str]]:
    """The lines of the *rulesets* that are not secondary, and then one for each secondary one that says otherwise."""
    game = rulesets[next(iter(effects))]["game"]
    family = [name for name, ruleset in rulesets.items() if ruleset["game"] == game]
    usual = [name for name in family if not rulesets[name]["secondary"]]
    if not (main := {name: effect for name, effect in effects.items() if name in usual}):
        return _brief(effects, len(family))
    heading, lines = _brief(main, len(usual))
    first = next(iter(main.values()))["ranges"]
    for name in effects.keys() - main.keys():
        own = [text for part, text in effects[name]["ranges"].items() if text and text != first[part]]
        lines += [f"{name}: {' '.join(own)}"] * bool(own)
    return heading, lines


def when(result: dict[str, Any], environment: Environment, *, verbose: bool = False) -> str:
    """A few lines for each effect, or with *verbose* a row for each timing point."""
    grouped: dict[tuple[str, int], dict[str, dict[str, Any]]] = {}
    others: dict[str, list[str]] = {}
    for name, ruleset in result["rulesets"].items():
        for effect in ruleset["effects"]:
            grouped.setdefault((ruleset["game"], effect["effect"]), {})[name] = effect
        for text in ruleset["not_activated"]:
            others.setdefault(text, []).append(name)
    types = list(dict.fromkeys(ruleset["type"] for ruleset in result["rulesets"].values()))
    if not verbose:
        briefs = [_brief_of(effects, result["rulesets"]) for effects in grouped.values()]
        return environment.get_template("when-brief.txt").render(result, types=types, briefs=briefs, others=others)
    tables = [_table(effects) for effects in grouped.values()]
    return environment.get_template("when.txt").render(result, types=types, tables=tables, others=others)


def board_lines(board: dict[str, Any]) -> list[str]:
    """For each player a line of figures, and one for each zone that holds cards."""
    lines = []
    for label in "AB":
        side = {zone_name(key).removeprefix("the "): value for key, value in board[label].items()}
        lines.append(
            f"{label}: " + ", ".join(f"{key} {value}" for key, value in side.items() if isinstance(value, int))
        )
        held = {key: value for key, value in side.items() if isinstance(value, list) and value}
        lines += [f"  {key}: {'; '.join(map(card_line, cards))}" for key, cards in held.items()]
    return lines


def grouped(refused: Sequence[dict[str, Any]]) -> list[dict[str, Any]]:
    """The plays that are refused for one reason, as one. Activations, which are what is asked about, stay apart."""
    groups: dict[object, list[dict[str, Any]]] = {}
    for number, row in enumerate(refused):
        groups.setdefault(number if row["verb"] == "activate" else (row["reason"], str(row["later"])), []).append(row)
    return [
        first | {"text": series([first["text"], *(row["text"].partition(" cannot ")[2] for row in rest)], "or")}
        for first, *rest in groups.values()
    ]


def options(result: dict[str, Any], environment: Environment) -> str:
    return environment.get_template("options.txt").render(result, grouped=grouped)


def _branches(lines: list[tuple[list[str], int]], depth: int = 0) -> Iterator[tuple[int, str, int | None]]:
    """The tree of *lines*, each a list of moves with its outcome's number, as depth, move and outcome."""
    ways: dict[str, list[tuple[list[str], int]]] = {}
    for moves, number in lines:
        if moves:
            ways.setdefault(moves[0], []).append((moves[1:], number))
        else:
            yield depth, "Nobody does anything more.", number
    for move, rest in ways.items():
        if len(rest) == 1 and not rest[0][0]:
            yield depth, move, rest[0][1]
        else:
            yield depth, move, None
            yield from _branches(rest, depth + 1)


def _summary(result: dict[str, Any]) -> Iterator[str]:
    finals = [outcome["final"] for outcome in result["outcomes"]]
    count = f"{len(finals):,} outcome{'s' * (len(finals) != 1)}"
    yield f"{count}, and there are no others." if result["complete"] else f"{count} so far. {result['reason']}"
    for player, other in ("AB", "BA"):
        lives = sorted(final[player]["life"] for final in finals)
        if not lives:
            return
        life = f"{lives[0]}" if lives[0] == lives[-1] else f"{lives[0]} to {lives[-1]}"
        falls = sum(final["winner"] in (other, "draw") for final in finals)
        fate = {
            True: f"{player} can survive, whatever {other} does",
            False: f"{player} cannot survive if {other} plays well",
            None: f"whether {player} survives depends on chance, or on lines that were not tried",
        }[result["survives"][player]]
        yield f"{player} ends with {life} life" + (f", and falls in {falls:,} of them: {fate}." if falls else ".")


def exploration(result: dict[str, Any], start: dict[str, Any], environment: Environment, most: int | None) -> str:
    """The tree of the *most* shortest lines, and what each changes from the board *start*."""
    shown = result["outcomes"][:most]
    endings = []
    for final in (outcome["final"] for outcome in shown):
        won = {None: [], "draw": ["The duel is a draw"]}.get(final["winner"], [f"{final['winner']} wins"])
        changed = [
            f"{label}: {'; '.join(found)}" for label in "AB" if (found := side_changes(start[label], final[label]))
        ]
        endings.append([f"{line}." for line in (*won, *changed)] or ["Nothing changes."])
    lines = [[f"{move['point']}: {move['text']}" for move in outcome["moves"]] for outcome in shown]
    tree = list(_branches([(line, number) for number, line in enumerate(lines, 1)]))
    return environment.get_template("explore.txt").render(
        result, summary=list(_summary(result)), tree=tree, endings=endings
    )
