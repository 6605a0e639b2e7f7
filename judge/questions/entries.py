"""The knowledge base as entries: rulesets, cards, terms, timing points, settings, readings and rules, as plain data."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from judge.engine.state.game import Game
from judge.rulebook.errors import unknown
from judge.rulebook.schema import END, Reading, Sourced
from judge.rulebook.statements import option_id, window_id
from judge.scenario import unmodelled
from judge.wording import cardtext
from judge.wording.trust import checked

Facts = dict[str, Any]


class Kind(NamedTuple):
    """`names` gives each entry of a game with the other names that lead to it, and `facts` what is said of one."""

    names: Callable[[Game], Iterable[tuple[str, list[str]]]]
    facts: Callable[[Game, str], Facts]


def _sourced(entry: Sourced) -> Facts:
    return {"basis": entry.basis, "source": entry.source, "note": entry.note}


def _stated(game: Game, rules: Iterable[str]) -> list[Facts]:
    return [{"id": rule, "statement": game.ruleset.rules[rule].statement} for rule in rules]


def _rule(game: Game, name: str) -> Facts:
    rule, book = game.ruleset.rules[name], game.book
    rivals = (
        f"Only if {reading} is read as {answer}, which is not the default."
        for reading, option in book.readings.items()
        for answer in option.answers
        if answer != option.value and option_id(reading, option, answer) == name
    )
    return {
        "statement": rule.statement,
        "caveat": next(rivals, ""),
        **_sourced(rule),
        "formerly": rule.formerly,
        "text": [line for face, _ in game.rule_faces if face.rule == name for line in cardtext.card_text(game, face)],
        "points": [each for each, point in book.timing.items() if name in (*point.rules, window_id(each, point))],
        "terms": [each for each, term in book.glossary.items() if name in term.rules],
    }


def _point(game: Game, name: str) -> Facts:
    book, point = game.book, game.book.timing[name]
    return {
        "title": point.title,
        "track": book.tracks[point.track].title,
        "also": point.also,
        "rules": _stated(game, [*point.rules, window_id(name, point)]),
        "moments": [{"id": each, "text": book.moments[each].text} for each in point.announces],
        "next": [{"to": way.to.id if way.to else END, "if": list(way.edge[2])} for way in game.nodes[name].ways],
    }


def _term(game: Game, name: str) -> Facts:
    term = game.book.glossary[name]
    return {"meaning": term.meaning, "also": term.also, "rules": _stated(game, term.rules)}


def _option(game: Game, name: str) -> Facts:
    option = game.ruleset.options[name]
    values = list(option.answers) if isinstance(option, Reading) else [option.value]
    return {
        **({"question": option.question, "reason": option.reason} if isinstance(option, Reading) else {}),
        "value": option.value,
        "answers": option.answers,
        "rules": _stated(game, [option_id(name, option, value) for value in values]),
        **_sourced(option),
    }


def _card(game: Game, name: str) -> Facts:
    face = game.face(name)
    return {
        "type": cardtext.type_line(game, face),
        "passcode": face.node and face.node.passcode,
        "nicknames": _nicknames(game, name),
        "text": cardtext.card_text(game, face),
        **{key: face.about(key) for key in ("erratum", "unmodelled", "note", "source")},
        "cautions": [each.says for each in face.known_wrong],
        "trust": checked(game, name),
    }


def unmodelled_card(game: Game, name: str) -> Facts:
    """A card that is known only by its printed facts, with the keys that `show` has for any card.

    `address` is that of its public rulings, and `stand_in` the nearest one; either may be empty. `playable` says that
    it has no effect, and so needs no stand-in. `unmodelled` says what is missing, and what to do about it.
    """
    ruleset = game.ruleset
    printed = ruleset.printed(name)
    if printed is None:
        raise unknown("card", name, ruleset.pool.near(name), None)
    face = unmodelled.facts_face(game, printed)
    if not ruleset.is_in_print(printed.name):
        gap = unmodelled.reason(game, printed)
    elif not printed.is_effectless:
        gap = f"{unmodelled.reason(game, printed) or 'its effects.'} {unmodelled.ways_out(game, printed)}"
    else:
        gap = "its materials. It can be put on a board." * unmodelled.lacks_materials(game, face)
    return {
        "name": printed.name,
        "type": cardtext.type_line(game, face),
        "passcode": printed.passcode,
        "nicknames": [],
        "text": cardtext.card_text(game, face) if printed.is_effectless else [],
        **dict.fromkeys(("erratum", "note", "source"), ""),
        "unmodelled": gap,
        "cautions": [],
        "trust": None,
        "playable": printed.is_effectless and ruleset.is_in_print(printed.name),
        "archetypes": printed.facts.get("archetypes", []),
        "address": ruleset.pool.rulings_address(printed.name),
        "stand_in": "" if printed.is_effectless else ruleset.stand_ins.nearest(printed.facts) or "",
    }


def _nicknames(game: Game, name: str) -> list[str]:
    return game.ruleset.cards.nicknames(name)


def _ruleset(game: Game, _name: str) -> Facts:
    book, ruleset = game.book, game.ruleset
    return {
        "title": ruleset.title,
        "description": book.description,
        "version": book.version,
        "date": book.date,
        "extends": list(ruleset.lineage[-2::-1]),
        "counts": {"rules": len(ruleset.rules), "points": len(book.timing), "cards": len(ruleset.cards)},
        "tracks": [{"title": book.tracks[track].title, "points": points} for track, points in ruleset.order.items()],
        "settings": {name: setting.value for name, setting in book.settings.items()},
        "readings": [
            {"id": name, "question": each.question, "value": each.value} for name, each in book.readings.items()
        ],
        "unknowns": book.unknowns,
        "unmodelled": ruleset.cards.unmodelled(),
    }


def _points(game: Game) -> Iterator[tuple[str, list[str]]]:
    return ((name, [point.title, *point.also]) for name, point in game.book.timing.items())


KINDS = {
    "ruleset": Kind(lambda game: [(game.name, [game.ruleset.title])], _ruleset),
    "card": Kind(lambda game: ((name, _nicknames(game, name)) for name in game.ruleset.cards), _card),
    "term": Kind(lambda game: ((name, term.also) for name, term in game.book.glossary.items()), _term),
    "point": Kind(_points, _point),
    "setting": Kind(lambda game: ((name, []) for name in game.book.settings), _option),
    "reading": Kind(lambda game: ((name, []) for name in game.book.readings), _option),
    "rule": Kind(lambda game: ((name, rule.formerly) for name, rule in game.ruleset.rules.items()), _rule),
}
RULING = "ruling"
"""The kind of entry that a scenario is."""
