"""At which timing points a card can ever be activated, with the rule for each."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from judge.engine.compile.timetable import Timing, timings
from judge.engine.flow.activation import ACTIVATED
from judge.engine.state.acts import Refusal
from judge.engine.state.definitions import Effect, Face
from judge.engine.state.game import Game
from judge.questions.dead_effects import why_dead
from judge.rulebook.errors import InputError, unknown
from judge.rulebook.names import fold
from judge.scenario import unmodelled
from judge.wording import cardtext
from judge.wording.ranges import Ranges
from judge.wording.sentences import Narrator

PROVISOS = {
    "chained": "only as an answer to another link",
    "set": "only if it was set in an earlier turn",
    "caused": "only if another card, a cost or a battle brings its event about there",
    "raised": "it is triggered there, and goes on a chain at the next chance",
}


def find_card(typed: str, games: Iterable[Game]) -> dict[Game, Face]:
    """The card in each of *games* that has it, by name, nickname, passcode, or a part that fits just one name.

    A card that is only in the table of cards comes last: after a stand-in, and after a part of one defined name.
    """
    games = list(games)
    names = {game: game.ruleset.card_named(typed) for game in games}
    if not any(names.values()):
        if any(game.ruleset.database.named(typed) or game.ruleset.has_reason(typed) for game in games):
            return _from_facts(typed, games)
        names = {game: game.ruleset.stand_in_named(typed) for game in games}
    if not any(names.values()):
        known = list(dict.fromkeys(name for game in games for name in game.ruleset.cards.familiar))
        fitting = [name for name in known if fold(typed) and fold(typed) in fold(name)]
        if len(fitting) != 1 and (printed := _from_facts(typed, games)):
            return printed
        fitting = fitting or list(dict.fromkeys(name for game in games for name in game.ruleset.containing(typed)))
        if not fitting:
            raise unknown(
                "card", typed, [*known, *(name for game in games for name in game.ruleset.pool.near(typed))], None
            )
        if len(fitting) > 1:
            listed = "; ".join(fitting[:8]) + "; and more" * (len(fitting) > 8)
            raise InputError(None, f'"{typed}" fits several cards: {listed}. Give more of the name.')
        if not any(fitting[0] in game.ruleset.cards for game in games):
            return _from_facts(fitting[0], games)
        names = {game: fitting[0] for game in games if fitting[0] in game.ruleset.cards}
    faces = {game: game.face(name) for game, name in names.items() if name}
    if len(different := dict.fromkeys(face.name for face in faces.values())) > 1:
        raise InputError(None, f'"{typed}" fits several cards: {"; ".join(different)}. Give the name or a ruleset.')
    for face in faces.values():
        if face.about("unmodelled"):
            raise InputError(None, f'"{face.name}" cannot be ruled: {face.about("unmodelled")}')
    return faces


def _from_facts(typed: str, games: list[Game]) -> dict[Game, Face]:
    rows = {game: printed for game in games if (printed := game.ruleset.printed(typed))}
    rows = {game: printed for game, printed in rows.items() if game.ruleset.is_in_print(printed.name)} or rows
    for game, printed in rows.items():
        if not printed.is_effectless:
            raise unmodelled.refusal(game, printed)
    return {game: unmodelled.printed_face(game, printed) for game, printed in rows.items()}


def when(card: str, games: Iterable[Game]) -> dict[str, Any]:
    """For each of *games* that has *card*, the `points` at which it can be activated, and the same effect by effect."""
    faces = find_card(card, games)
    rulesets = {game.name: _in_ruleset(game, face) for game, face in faces.items()}
    return {"card": next(iter(faces.values())).name, "rulesets": rulesets}


def _in_ruleset(game: Game, face: Face) -> dict[str, Any]:
    effects = [_effect(game, face, effect) for effect in face.effects if effect.kind in ACTIVATED]
    allowed = {row["point"] for effect in effects for row in effect["timing"] if row["can"]}
    return {
        "game": game.book.game,
        "secondary": game.book.secondary,
        "type": cardtext.type_line(game, face),
        "points": [point for points in game.ruleset.order.values() for point in points if point in allowed],
        "effects": effects,
        "not_activated": [
            cardtext.effect_text(game, each) for each in cardtext.told(game, face) if each.kind not in ACTIVATED
        ],
    }


def sentences(game: Game, face: Face, effect: Effect, table: Mapping[str, Timing]) -> list[str]:
    """Those of `Ranges`. An effect that can never be used has no time, but the reason."""
    why, is_fatal = why_dead(game, face, effect)
    if is_fatal:
        return [f"It can never be used: {why}", "", "", ""]
    timing, *others = Ranges(game, face, effect, table).sentences()
    return [timing + f" But it cannot work as written: {why}" * bool(why), *others]


def _effect(game: Game, face: Face, effect: Effect) -> dict[str, Any]:
    table = timings(game, face, effect)
    rows = [_row(game, effect, point, timing) for point, timing in table.items()]
    ranges = sentences(game, face, effect, table)
    why, is_fatal = why_dead(game, face, effect)
    if is_fatal:
        never = {"can": False, "only": None, "kind": "dead-effect", "reason": why.removesuffix(".")}
        rows = [row | never if row["can"] else row for row in rows]
    return {
        "effect": effect.number,
        "label": cardtext.effect_label(effect),
        "text": cardtext.effect_text(game, effect),
        "summary": " ".join(filter(None, ranges)),
        "ranges": dict(zip(("timing", "place", "condition", "setting"), ranges, strict=True)),
        "points": [row["point"] for row in rows if row["can"]],
        "timing": rows,
    }


def _because(game: Game, effect: Effect, why: Refusal) -> str:
    """A ruling's reasons speak of what has happened on its board, and here there is none."""
    if why.kind == "moment-not-now":
        return f"it is activated only {cardtext.when(game, effect)}, and that is never acted on there"
    if why.kind == "trigger-waits":
        return "if it is triggered by then, it waits for a later point"
    if why.kind == "point-never-came":
        return "play never comes there, as the ruleset is read by default"
    return Narrator(game).because(why)


def _row(game: Game, effect: Effect, point: str, timing: Timing) -> dict[str, Any]:
    why = timing.refusal
    reason = PROVISOS.get(timing.only or "")
    if why:
        reason, cites = _because(game, effect, why), [why.kind, *why.cites]
    else:
        own = "point" if effect.kind == "trigger" and timing.only != "caused" else "window"
        cites = [own, f"{effect.kind}-effect"]
    return {
        "point": point,
        "title": game.book.timing[point].title,
        "can": why is None,
        "only": timing.only,
        "kind": why and why.kind,
        "reason": reason,
        "rules": list(game.ruleset.cite(cites, point, None, {})),
    }
