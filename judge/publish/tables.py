"""Tables made from rulesets alone: the numbered rulebook, eras lined up point by point, and when cards can act."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import quote

from judge.engine.compile.timetable import timetable
from judge.engine.state.definitions import Effect
from judge.engine.state.game import Game
from judge.rulebook.files import is_built_in, read_layer
from judge.rulebook.schema import Rule
from judge.rulebook.statements import option_id, window_id

DAMAGE_STEP = "damage-step"


class Numbered(NamedTuple):
    number: str
    id: str
    rule: Rule


def rulebook(game: Game) -> dict[str, list[Numbered]]:
    """The rules by section: the written ones by the first word of their ids, and then those made from data.

    Of a reading, only the answer that is taken is a rule. `other_answers` has the rest.
    """
    ruleset, book = game.ruleset, game.book
    sections: dict[str, list[str]] = {}
    for name in book.rules:
        topic = _topic(name, book.rules[name], ruleset.lineage)
        sections.setdefault(topic.replace("-", " ").capitalize(), []).append(name)
    made = {
        "Settings": [option_id(name, each, each.value) for name, each in book.settings.items()],
        "Readings": [option_id(name, each, each.value) for name, each in book.readings.items()],
        "Windows": [window_id(name, book.timing[name]) for names in ruleset.order.values() for name in names],
    }
    for title, names in made.items():
        if names := [name for name in names if name not in book.rules]:
            sections.setdefault(title, []).extend(names)
    return {
        title: [Numbered(f"{major}.{minor}", name, ruleset.rules[name]) for minor, name in enumerate(names, 1)]
        for major, (title, names) in enumerate(sections.items(), 1)
    }


def _topic(name: str, rule: Rule, lineage: Sequence[str]) -> str:
    """A rule that an edition has rewritten stays where it was, and the rule of a new point goes under Timing."""
    while (edition := name.partition(".")[0]) in lineage and name.removeprefix(f"{edition}.") in rule.formerly:
        name = name.removeprefix(f"{edition}.")
    if any(f".{edition}.point." in f".{name}" for edition in lineage):
        return "timing"
    return name.partition(".")[0] if "." in name else "general"


def other_answers(game: Game) -> dict[str, list[tuple[str, str]]]:
    """By the id of each reading in force, the id and statement of the answers that are not taken.

    Where an amendment has chosen, they are repealed, and their statements are left out.
    """
    found = {}
    for name, reading in game.book.readings.items():
        others = (option_id(name, reading, answer) for answer in reading.answers if answer != reading.value)
        stated = [(each, "" if reading.amended_by else game.ruleset.rules[each].statement) for each in others]
        found[option_id(name, reading, reading.value)] = stated
    return found


def parts(game: Game) -> dict[str, str]:
    """The pages of a ruleset, with their titles."""
    titles = {
        "rules": "Rulebook",
        "timing": "Timing",
        "chart": attack_points(game) and ("Damage step chart" if damage_step(game) else "Attack chart"),
        "readings": game.book.readings and "Readings",
        "glossary": game.book.glossary and "Glossary",
    }
    return {page: title for page, title in titles.items() if isinstance(title, str)}


def edition_parts(game: Game) -> dict[str, tuple[str, str]]:
    """The further pages of a user's ruleset that has an edition before it, each with its title and a few words."""
    paths = game.ruleset.paths
    if not paths or is_built_in(paths[-1]):
        return {}
    if not game.book.replaces and (len(paths) < 2 or read_layer(paths[-2]).get("abstract")):
        return {}
    sheet = {"sheet": ("Event sheet", "The head judge's rulings, on one page")} if game.book.event else {}
    return sheet | {"whats-new": ("What's new", "The changes, and what they overturn")}


def attack_points(game: Game) -> list[str]:
    """The points that an attack goes through."""
    tracks = (name for name, track in game.book.tracks.items() if "attack" in track.called_by)
    return [point for track in tracks for point in game.ruleset.order[track]]


def damage_step(game: Game) -> list[str]:
    return [point for point in attack_points(game) if DAMAGE_STEP in game.book.timing[point].within]


@dataclass
class Row:
    """One stage of play. `cells` has, for each era, its points there: those with this id, or that `also` bear it."""

    key: str
    cells: list[list[str]]
    title: str


def aligned(games: Sequence[Game], points: Sequence[Sequence[str]]) -> list[Row]:
    """Line up each era's *points*, keeping the order of every era."""
    rows: list[Row] = []
    for column, (game, names) in enumerate(zip(games, points, strict=True)):
        after = -1
        for name in names:
            point = game.book.timing[name]
            key = next((each for each in point.also if each not in game.book.timing), name)
            found = next((index for index, row in enumerate(rows) if row.key == key and index >= after), None)
            if found is None:
                found, title = after + 1, point.title if key == name else key.replace("-", " ").capitalize()
                rows.insert(found, Row(key, [[] for _ in games], title))
            after = found
            rows[found].cells[column].append(name)
    return rows


class Use(NamedTuple):
    """An effect that is activated, and the points at which it can ever be."""

    card: str
    effect: Effect
    points: frozenset[str]


@lru_cache(maxsize=1 << 15)
def uses(game: Game, name: str) -> list[Use]:
    face = game.face(name)
    tables = ((effect, timetable(game, face, effect)) for effect in face.effects if effect.number)
    return [
        Use(name, effect, frozenset(point for point, refusal in table.items() if refusal is None))
        for effect, table in tables
    ]


@dataclass
class Cast:
    """The cards of a point: those that wait for it, those free to be used there, and triggers that may be due."""

    waiting: list[str] = field(default_factory=list)
    free: list[str] = field(default_factory=list)
    passing: list[str] = field(default_factory=list)


def cast(game: Game, point: str) -> Cast:
    """Of the familiar cards only: a list of thousands would tell a reader nothing."""
    here, found = game.book.timing[point], Cast()
    own = {*here.announces, *here.releases}

    def is_timed(effect: Effect) -> bool:
        moments = [game.moment(when.moment) for when in effect.when]
        return any(when.moment in own for when in effect.when) or (
            bool(moments) and all(each.about and not each.lingers for each in moments)
        )

    for name in sorted(game.ruleset.cards.familiar, key=str.casefold):
        able = [use.effect for use in uses(game, name) if point in use.points]
        unchained = (effect for effect in game.face(name).effects if effect.kind == "automatic")
        if any(map(is_timed, able)) or any(when.moment in here.announces for each in unchained for when in each.when):
            found.waiting.append(name)
        elif able:
            (found.passing if all(effect.when for effect in able) else found.free).append(name)
    return found


def unplayable(game: Game) -> dict[str, dict[str, str]]:
    """By reason, the cards that cannot be ruled, each with the address of its rulings. Those with no file come last."""
    ruleset, reasons = game.ruleset, game.ruleset.cards.unmodelled()
    by_reason = sorted(reasons.items(), key=lambda each: (str(each[1]), each[0].casefold()))
    lacking = (card for card in ruleset.pool.cards() if card.name not in ruleset.cards and card.name not in reasons)
    unwritten = [
        (card.name, "Not written yet")
        for card in lacking
        if not card.is_effectless or any(each in game.words.card_keys for each in card.types)
    ]
    found: dict[str, dict[str, str]] = {}
    for name, reason in (*by_reason, *unwritten):
        address = quote(ruleset.pool.rulings_address(name), ":/?=%#")  # the page prints it as it is
        found.setdefault(str(reason).rstrip("."), {})[name] = address * address.startswith(("http://", "https://"))
    return found
