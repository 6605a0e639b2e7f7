"""Changes in an author's words: what holds now, and what held before."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from judge.engine.state.game import Game
from judge.regression import summaries
from judge.regression.changes import Cause, Change
from judge.rulebook.errors import InputError
from judge.rulebook.schema import END, Point
from judge.rulebook.statements import CHAINS, option_id, window_id
from judge.rulebook.yamlfile import listed
from judge.wording.cardtext import card_text, running_text, type_line
from judge.wording.phrases import capital, full_stop, series, stat_name

_WINDOW_KEYS = ("triggers", "follow-ups", "answerable-if")
_FIGURES = {"size": "size", "start": "starting amount", "most": "limit", "least": "floor", "speed": "speed"}
_LISTS = ("forbidden", "limited", "semi-limited")


class Note(NamedTuple):
    """`kind` is `rule`, `timing`, `card`, `deck` or `text`; the engine plays all but the last two.

    `name` is that of the card, or the id of the rule now in force, where there is one.
    """

    kind: str
    now: str
    was: str = ""
    name: str = ""


def note_on(cause: Cause, old: Game, new: Game) -> Note:
    """One note, however many entries of the files the change takes."""
    if all(change.section == "cards" for change in cause):
        return _card(cause, old, new)
    notes = [note for change in cause for note in _notes(change, cause, old, new)]
    notes = list(dict.fromkeys(notes)) or [Note("rule", full_stop(capital(summaries.describe(cause))))]
    now, was = (" ".join(filter(None, texts)) for texts in zip(*(note[1:3] for note in notes), strict=True))
    return notes[0]._replace(now=now, was=was)


def _notes(change: Change, cause: Cause, old: Game, new: Game) -> Iterator[Note]:
    section, name = change.section, change.name
    if section in ("settings", "readings"):
        (_, was), (rule, now) = option_rule(old, name), option_rule(new, name)
        if now and (now != was or change.key != "value"):
            yield Note("rule", now, was * (was != now), rule)
        else:
            yield Note("rule", f"{now} ({summaries.describe((change,))})" if now else f"Repealed: {was}", name=rule)
    elif section == "timing":
        yield from _point(change, cause, old, new)
    elif section == "rules":
        yield _rule(change, old, new)._replace(kind="rule")
    elif section == "cards":
        yield _card((change,), old, new)._replace(kind="rule", name="")
    elif change.key is None:
        title = (change.new or change.old).get("title") or name.replace("_", " ")
        yield Note("rule", f'There is {"a new" if change.old is None else "no longer a"} {change.kind} "{title}".')
    elif section in ("zones", "resources", "types") and change.key in _FIGURES:
        now, was = (_figure(game, value) for game, value in ((new, change.new), (old, change.old)))
        yield Note("rule", f'The {_FIGURES[change.key]} of the {change.kind} "{name}" is {now}.', f"{was}.")
    elif change.kind != "edge":
        yield Note("rule", full_stop(capital(summaries.describe((change,)))))


def _figure(game: Game, value: Any) -> str:
    """A number may be given as the name of a setting."""
    return str(
        game.ruleset.options[value].value if value in game.ruleset.options else "none" if value is None else value
    )


def option_rule(game: Game, name: str) -> tuple[str, str]:
    """The id and statement of the rule of a setting or reading, or blanks."""
    if (option := game.ruleset.options.get(name)) is None:
        return "", ""
    rule = option_id(name, option, option.value)
    return rule, game.ruleset.rules[rule].statement


def _title(name: str, *sides: Game) -> str:
    return next((f'"{game.book.timing[name].title}"' for game in sides if name in game.book.timing), "the end")


def _onward(point: Point) -> str:
    return next((edge.to for edge in point.next if not edge.if_), END)


def _follows(name: str, game: Game) -> str:
    """Where the point stands in its track."""
    earlier = [each for each, point in game.book.timing.items() if any(edge.to == name for edge in point.next)]
    earlier = [each for each in earlier if _onward(game.book.timing[each]) == name] or earlier
    return f"after {series([_title(each, game) for each in earlier[:2]], 'or')}" if earlier else "first"


def _point(change: Change, cause: Cause, old: Game, new: Game) -> Iterator[Note]:
    name, key, title = change.name, change.key, _title(change.name, new, old)
    if name not in new.book.timing:
        yield Note("timing", f"The timing point {title} is gone.")
        return
    rule = window_id(name, point := new.book.timing[name])
    window = new.ruleset.rules[rule].statement
    if key is None:
        chains = f" There, {CHAINS[point.chains]}."
        yield Note("timing", f"A new timing point, {title}, comes {_follows(name, new)}.{chains}", name=rule)
    elif key == "chains":
        yield Note("timing", f"At {title}, {CHAINS[point.chains]}.", f"{capital(CHAINS[change.old])} there.", rule)
    elif key in _WINDOW_KEYS or (key in ("admits", "answers") and None in (change.old, change.new)):
        yield Note("timing", window, old.ruleset.rules[window_id(name, old.book.timing[name])].statement, rule)
    elif key == "next":
        if not any(each.key is None and each.section == "timing" for each in cause):
            now, was = (_title(_onward(game.book.timing[name]), game) for game in (new, old))
            if now == was:
                yield Note("timing", f"The conditions for leaving {title} have changed.")
            else:
                yield Note("timing", f"After {title} comes {now}.", f"After {title} came {was}.")
    else:
        yield from _lists_of_point(change, title, old, new, rule)


def _lists_of_point(change: Change, title: str, old: Game, new: Game, rule: str) -> Iterator[Note]:
    """Kinds of play, moments and procedures that come to a point or leave it."""
    key = change.key
    if key not in ("admits", "answers", "announces", "releases", "holds", "do", "finally"):
        yield Note("timing", f"At {title}: {summaries.describe((change,)).partition(': ')[2]}.")
        return
    for game, has, lacks, now in ((new, change.new, change.old, "now"), (old, change.old, change.new, "no longer")):
        if not (words := [each for each in listed(has) if each not in listed(lacks)]):
            continue
        if key in ("admits", "answers"):
            what = "; ".join(game.book.classes.get(each, each) for each in words)
            yield Note(
                "timing", f"{capital(now)} allowed {'in answer ' * (key == 'answers')}at {title}: {what}.", "", rule
            )
        elif key in ("do", "finally"):
            yield Note("timing", f"{capital(now)} done at {title}: {series([w.replace('-', ' ') for w in words])}.")
        else:
            moments = (game.book.moments[each].text if each in game.book.moments else each for each in words)
            verb = "are held back" if key == "holds" else "come"
            yield Note("timing", f"Effects for when a card {series(list(moments), 'or')} {now} {verb} at {title}.")


def _text(game: Game, name: str, *, labels: bool = False) -> tuple[str, str]:
    try:
        face = game.face(name)
        return type_line(game, face), " ".join(card_text(game, face)) if labels else running_text(game, face)
    except InputError:
        return "a card that is not modelled", ""


def _card(cause: Cause, old: Game, new: Game) -> Note:
    name = cause[0].name
    if name not in new.ruleset.cards:
        return Note("card", f"{name} is withdrawn.")
    line, text = _text(new, name)
    if name not in old.ruleset.cards:
        return Note("card", f"New card: {name}, {line}. {text}".strip(), name=name)
    old_line, old_text = _text(old, name)
    if text == old_text:  # it may differ in its kind of effect
        text, old_text = (_text(game, name, labels=True)[1] for game in (new, old))
    stats = [each for each in cause if each.key in new.book.stats]
    now = [f"has {series([f'{stat_name(each.key)} {each.new}' for each in stats if each.key])}."] * bool(stats)
    was = [f"{series([f'{stat_name(each.key)} {each.old}' for each in stats if each.key])}."] * bool(stats)
    if line != old_line and any(each.key not in (*new.book.stats, "effects", "revise") for each in cause):
        now, was = [f"is now: {line}."], [f"{old_line}."]
    if text != old_text:
        now.append(f"{'It ' * bool(now)}now reads: {text}" if text else f"{'It ' * bool(now)}has no effect.")
        was.append(old_text or "no effect.")
    now = now or [f"has changed ({summaries.describe(cause).partition(': ')[2]})."]
    return Note("card", f"{name} {' '.join(now)}", " ".join(was), name)


def _rule(change: Change, old: Game, new: Game) -> Note:
    was, now = (rule.statement if (rule := game.book.rules.get(change.name)) else "" for game in (old, new))
    if not now:
        return Note("text", f"Repealed: {was}")
    if was == now:
        return Note("text", f"This rule now works differently: {now}", name=change.name)
    return Note("text", now, was, change.name)


def other_notes(changes: Iterable[Change], old: Game, new: Game) -> Iterator[Note]:
    """On the changes that no ruling can notice: rules in words alone, and what a deck may hold.

    A rule that only restates a change to a point is left to that change.
    """
    changes = list(changes)
    sides = (old, new)
    renamed = {each for game in sides for rule in game.book.rules.values() for each in rule.formerly}
    played = {(each.section, each.name) for each in changes if not each.prose}
    made = tuple(f"{edition}." for game in sides for edition in game.ruleset.lineage[1:])
    for change in changes:
        name = change.name
        if (change.section, name) in played and change.section != "deck":
            continue
        if change.section == "rules" and change.key in (None, "statement"):
            formerly = (change.new or change.old)["formerly"] if change.key is None else ()
            is_made = name.startswith(made) and (".point." in name or name.partition(".")[2] in formerly)
            if not (is_made or (change.key is None and name in renamed)):
                yield _rule(change, old, new)
        elif change.section in ("settings", "readings") and change.key in ("wording", "statement"):
            (_, was), (rule, now) = option_rule(old, name), option_rule(new, name)
            yield from [Note("text", now, was, rule)] * (was != now)
        elif change.section == "deck" and change.key in ("copies", "sizes"):
            yield from _deck_limits(change)
    yield from _restrictions(old, new)


def _deck_limits(change: Change) -> Iterator[Note]:
    if change.key == "copies":
        said = [f"A deck may hold {each or 'any number of'} copies of a card." for each in (change.new, change.old)]
        yield Note("deck", said[0], said[1])
        return
    for part, size in (change.new or {}).items():
        if size != (change.old or {}).get(part):
            limits = f"{size['least']} to {size['most']}" if size["most"] is not None else f"at least {size['least']}"
            yield Note("deck", f"The {part} deck holds {limits} cards.")


def _restrictions(old: Game, new: Game) -> Iterator[Note]:
    was, now = (
        {name: key for key in _LISTS for name in getattr(game.book.deck, key.replace("-", "_"), ())}
        for game in (old, new)
    )
    for key in (*_LISTS, None):
        if names := [name for name in {**was, **now} if now.get(name) == key != was.get(name)]:
            yield Note("deck", f"{capital(key or 'no longer restricted')}: {'; '.join(names)}.")
