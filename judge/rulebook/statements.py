"""Rules whose statement is made from data (settings, readings, windows), so that the two cannot drift apart."""

from __future__ import annotations

from typing import Any

from judge.rulebook.schema import Book, Point, Reading, Rule, Setting

CHAINS = {
    "none": "no chain may be started by choice",
    "one": "one chain may be started by choice",
    "any": "any number of chains may be started",
}
_TRIGGERS = {
    "now": "",
    "mandatory": " Only mandatory triggers activate here.",
    "wait": " Triggers wait for a later point.",
}


def option_id(name: str, option: Setting, value: Any) -> str:
    """The id of the rule that holds while *option* has *value*. An amended rule never keeps the old one's id."""
    if option.amended_by and value == option.value:
        return f"{option.amended_by}.{name}"
    return f"reading.{name}.{value}" if isinstance(option, Reading) else f"setting.{name}"


def window_id(name: str, point: Point) -> str:
    return f"{point.amended_by}.window.{name}" if point.amended_by else f"window.{name}"


def generated_rules(book: Book) -> dict[str, Rule]:
    rules = {}
    for name, setting in book.settings.items():
        rules[option_id(name, setting, setting.value)] = _option_rule(name, setting, setting.value)
    for name, reading in book.readings.items():
        for answer in reading.answers:
            rules[option_id(name, reading, answer)] = _option_rule(name, reading, answer)
    for name, point in book.timing.items():
        rules[window_id(name, point)] = Rule(statement=_window(book, point), **dict(point.window))
    return rules


def _option_rule(name: str, option: Setting, value: Any) -> Rule:
    statement = option.wording or option.answers.get(str(value))
    if not statement:
        statement = (option.statement or f'The setting "{name}" is {{value}}.').replace("{value}", _shown(value))
    note = option.reason if isinstance(option, Reading) and value == option.value else option.note
    is_repealed = option.amended_by and value != option.value
    source = f"Not in force: the ruleset {option.amended_by} takes another answer" if is_repealed else option.source
    return Rule(statement=statement, basis=option.basis, source=source, note=note)


def _shown(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{amount} from level {level}" for level, amount in value.items())
    return str(value)


def is_before_pause(book: Book, point: Point) -> bool:
    """Whether a link passes *point* as it is activated, and not as it resolves."""
    ahead, seen = [point], set[str]()
    while ahead and not ahead[-1].pauses:
        names = {edge.to for edge in ahead.pop().next if edge.to in book.timing} - seen
        seen |= names
        ahead += [book.timing[name] for name in sorted(names)]
    return bool(ahead)


def _window(book: Book, point: Point) -> str:
    def classes(names: list[str]) -> str:
        return "; ".join(book.classes.get(name, name) for name in names)

    track = book.tracks.get(point.track)
    if point.chains != "none" and track and "activate" in track.called_by:
        if is_before_pause(book, point):
            return f'"{point.title}" lies within an activation, which can be answered only once it is complete.'
        times = "once in each chain" if point.chains == "one" else "each time"
        allowed = classes(point.admits if point.answers is None else point.answers) or "effects that name this moment"
        return f'At "{point.title}", while links are left to resolve, more may be added, {times}. Allowed: {allowed}.'
    text = f'At "{point.title}", {CHAINS[point.chains]}.{_TRIGGERS[point.triggers]}'
    if point.answerable_if:
        held = " and ".join(each.replace("=", " is ") for each in point.answerable_if)
        text += f" But where {held}, an effect that names this moment may be activated in answer to it."
    if point.chains == "one" and point.follow_ups == "next":
        text += " A chain of triggers counts as that one."
    if point.chains == "one" and point.follow_ups == "triggers":
        text += " A chain of triggers counts as that one, and only triggers can start another."
    if point.chains != "none":
        named = "effects that name this moment" if point.announces else ""
        text += f" Allowed: {'; '.join(filter(None, (classes(point.admits), named))) or 'nothing'}."
    answers = point.admits if point.answers is None else point.answers
    if answers and (point.answers is not None or (point.chains == "none" and point.triggers != "wait")):
        text += f" A chain here may be answered by: {classes(answers)}."
    return text
