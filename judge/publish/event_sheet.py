"""A head judge's rulings for an event, as one page to post, and the small file that they start from."""

from __future__ import annotations

import json
import math
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from judge.engine.state.game import Game
from judge.regression.change_notes import note_on, option_rule, other_notes
from judge.regression.changes import causes, changes
from judge.regression.revisions import edition_before
from judge.rulebook.errors import InputError, unknown
from judge.rulebook.files import read_layer
from judge.rulebook.names import spelt
from judge.rulebook.schema import Event
from judge.rulebook.yamlfile import Map, listed

_HEADINGS = {
    "reading": "Open questions, as ruled here",
    "rule": "Play",
    "timing": "Play",
    "card": "Cards",
    "deck": "Decks",
    "text": "House rules",
}
_PAGE = 527, 720
"""In points: what both A4 and US Letter have within their margins."""
_LAYOUTS = [*((size, 1) for size in (15, 14, 13, 12, 11)), *((size, 2) for size in (11, 10, 9, 8, 7))]
"""Sizes of type, each with its number of columns."""


class Entry(NamedTuple):
    """`question` is that of a reading, and `usually` what holds elsewhere, if that differs."""

    text: str
    question: str = ""
    usually: str = ""


@dataclass
class Sheet:
    game: Game
    base: Game
    sections: dict[str, list[Entry]]

    @property
    def title(self) -> str:
        return self.game.ruleset.title

    @property
    def details(self) -> str:
        event = self.game.book.event or Event()
        judge = event.head_judge and f"Head judge: {event.head_judge}"
        return " · ".join(filter(None, (self.game.book.date, event.venue, judge)))

    @property
    def ending(self) -> str:
        return f"In all else, the rules of {self.base.ruleset.title} hold."

    def _height(self, size: int, columns: int) -> float:
        """In points, by the measure of a wide typeface, so that the sheet fits in any."""

        def lines(text: str, scale: float = 1, across: int = 1) -> float:
            width = (_PAGE[0] / across - 2 * size) / (0.58 * size * scale)
            return scale * math.ceil(len(text) / width)

        entries = [each for section in self.sections.values() for each in section]
        body = sum(0.6 + sum(lines(text, 1, columns) for text in each) for each in entries) + 2.6 * len(self.sections)
        head = lines(self.title, 2.2) + lines(self.details) + lines(self.game.book.description) + lines(self.ending) + 4
        return 1.3 * size * (head + body / columns + 2 * (columns - 1))

    @cached_property
    def layout(self) -> tuple[int, int]:
        return next((each for each in _LAYOUTS if self._height(*each) <= _PAGE[1]), _LAYOUTS[-1])

    @property
    def fits(self) -> bool:
        return self._height(*self.layout) <= _PAGE[1]

    def to_json(self) -> dict[str, object]:
        sections = {heading: [each._asdict() for each in entries] for heading, entries in self.sections.items()}
        about = {"ruleset": self.game.name, "extends": self.base.name, "title": self.title, "details": self.details}
        return {**about, "sections": sections, "fits": self.fits}

    def lines(self) -> Iterator[str]:
        yield from filter(None, (self.title, self.details, textwrap.fill(self.game.book.description, 100)))
        for heading, entries in self.sections.items():
            yield from ("", heading)
            for each in entries:
                text = " ".join(filter(None, (each.question, each.text, each.usually and f"(Usually: {each.usually})")))
                yield textwrap.fill(text, 100, initial_indent="  - ", subsequent_indent="    ")
        yield from ("", self.ending)

    def html(self) -> str:
        """A page that needs no other file."""
        loader = FileSystemLoader(Path(__file__).parent / "templates")
        templates = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True)
        return templates.get_template("sheet.html").render(sheet=self, alone=True)


def sheet_of(game: Game) -> Sheet:
    """All in which *game* differs from what it extends, and each choice that it makes though that is the usual one."""
    if (base := edition_before(game)) is None:
        raise InputError(game.ruleset.data.place(), 'an event needs "extends", with the rules that it is played under.')
    layer, found = read_layer(game.ruleset.paths[-1]), changes(base.ruleset, game.ruleset)
    _check_cards(game, layer.get("deck"))
    sections: dict[str, list[Entry]] = {heading: [] for heading in _HEADINGS.values()}
    named = {spelt(name, game.ruleset.options) for key in ("readings", "settings") for name in layer.get(key) or ()}
    readings = {name: each for name, each in game.book.readings.items() if name in named}
    for name, reading in readings.items():
        sections[_HEADINGS["reading"]].append(Entry(option_rule(game, name)[1], reading.question))
    for name in (name for name in game.book.settings if name in named and all(each.name != name for each in found)):
        sections[_HEADINGS["rule"]].append(Entry(option_rule(game, name)[1]))
    played = (note_on(cause, base, game) for cause in causes(found) if cause[0].name not in readings or cause[1:])
    for note in (*played, *other_notes(found, base, game)):
        sections[_HEADINGS[note.kind]].append(Entry(note.now, usually=note.was))
    return Sheet(game, base, {heading: entries for heading, entries in sections.items() if entries})


def _check_cards(game: Game, deck: object) -> None:
    """A deck check goes by full names, so a slip here would restrict nothing."""
    if isinstance(deck, Map):
        known = set(game.ruleset.all_names())
        for key in ("forbidden", "limited", "semi-limited", "unlimited"):
            for name in (name for name in map(str, listed(deck.get(key))) if name not in known):
                meant = game.ruleset.card_named(name)
                hint = InputError(deck.place(key), f'write "{name}" in full here: "{meant}".')
                raise hint if meant else unknown("card", name, known, deck.place(key))


def first_draft(base: Game, extends: str, title: str) -> str:
    """An event's file that changes nothing yet, with every open question of *base* ready to be answered."""
    lines = [
        "# Take the # off a line to make that ruling.",
        "format: 2",
        f"title: {json.dumps(title, ensure_ascii=False)}",
        f"extends: {json.dumps(extends, ensure_ascii=False)}",
        'date: ""',
        'event: {head-judge: "", venue: ""}',
        "",
        "readings:",
    ]
    for name, reading in base.book.readings.items():
        lines += [f"  ## {' '.join((reading.question or name).split())}"]
        for answer, text in reading.answers.items():
            lines += [f"  # {name}: {answer}  # {'(usual) ' * (answer == reading.value)}{' '.join(text.split())}"]
        lines += [""]
    lines += ["settings:", f"  ## `judge show {base.name}` lists them all."]
    for name in (name for name in ("starting-life", "hand-limit") if name in base.book.settings):
        value = base.value(name)
        lines += [f"  # {name}: {min(value.values()) if isinstance(value, dict) else value}"]
    lines += ["", "rules:", "  # house.time: A round lasts 40 minutes."]
    lines += ["", "# deck: {forbidden: [], limited: [], semi-limited: [], unlimited: []}"] * bool(base.book.deck)
    return "\n".join([*lines, ""])
