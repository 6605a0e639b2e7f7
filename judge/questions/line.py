"""The plays of a session, written down so that `run` takes them as they were made."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from judge.engine.state.decisions import Choice
from judge.engine.state.duel import Duel
from judge.questions.moves import exact_name, one_or_many
from judge.rulebook.yamlfile import listed
from judge.scenario.choices import key_of
from judge.scenario.plays import ANSWER_KEYS, CHOOSE, Play


class Answer(NamedTuple):
    """`room` holds the options that could still have been added, by name."""

    names: tuple[Any, ...]
    picked: frozenset[Any]
    room: frozenset[Any]


@dataclass(slots=True, eq=False)
class Entry:
    """A play of the line. `answers` are those to its later choices, which are written only if one was `decided`.

    One of the scenario's own has its `given` play. A `quiet` one would happen unnamed, and is written only if decided.
    `windows` counts those that the duel had had when it was made, if it is a play that others wait for.
    """

    data: Any
    given: Play | None = None
    picks: dict[str, Any] = field(default_factory=dict)
    answers: dict[str, list[Answer]] = field(default_factory=dict)
    decided: bool = False
    quiet: bool = False
    may_target: bool = False
    late: bool = False
    windows: int | None = None

    def add(self, choice: Choice, answer: Sequence[Any], names: Sequence[Any]) -> None:
        room = choice.options if len(answer) < choice.high else ()
        picked, left = (frozenset(getattr(each, "name", each) for each in group) for group in (answer, room))
        self.answers.setdefault(key_of(choice), []).append(Answer(tuple(names), picked, left))

    def written(self) -> Any:
        if not self.decided:
            return plain(self.data)
        play: dict[str, Any] = plain(self.data)
        if self.given:
            play = {key: value for key, value in play.items() if key not in ("target", *ANSWER_KEYS[:3])}
            play |= {key: value for key, value in self.picks.items() if key in ("target", CHOOSE)}
        for key, answers in self.answers.items():
            names = _flat(answers) if key == CHOOSE else [name for answer in answers for name in answer.names]
            if key in ("position", "toss"):
                play[key] = names if len(set(names)) > 1 else names[0]
            elif names:
                names = [*listed(play.get(key)), *names] if key == CHOOSE else names
                play[key] = names if isinstance(names[0], list) else one_or_many(names)
        if self.may_target and CHOOSE in play:
            play.setdefault("target", [])  # or what is chosen would be taken for the target
        return play


def _flat(answers: Sequence[Answer]) -> list[Any]:
    """One list of names, in which an answer keeps a list of its own if a later name could be taken for a part of it."""
    names: list[Any] = []
    for index, answer in enumerate(answers):
        later = [each.picked for each in answers[index + 1 :] if each.names]
        is_unclear = any(answer.room & picked or not answer.names for picked in later)
        names += [list(answer.names)] if is_unclear else answer.names
    return names


def own_play(duel: Duel, choice: Choice, names: Sequence[Any]) -> Entry:
    """The answer to a choice that belongs to no play."""
    play = {key_of(choice): one_or_many(names) if names else [[]], "by": choice.player.label}
    return Entry(play | ({"for": exact_name(duel, choice.card)} if choice.card else {}))


def write(line: Sequence[Entry], windows: Sequence[tuple[str, str]]) -> list[Any]:
    """*windows* holds the point and the player of each window that the duel has had."""
    plays, since = [], 0
    for entry in line:
        if entry.decided or not entry.quiet:
            plays.append(entry.written())
            if entry.windows is not None:
                if entry.late:
                    here = windows[entry.windows - 1]
                    plays[-1] |= {"at": here[0], "window": windows[since : entry.windows].count(here), "by": here[1]}
                since = entry.windows
    return plays


def plain(value: Any) -> Any:
    """A copy made of plain dicts and lists, which YAML and JSON writers take."""
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    return [plain(item) for item in value] if isinstance(value, list | tuple) else value
