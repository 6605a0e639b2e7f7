"""Compares a ruling with the scenario's `expect`. What that leaves out is not checked, but for the verdict."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from judge.engine.state.board import Card
from judge.engine.state.duel import Duel
from judge.engine.state.modifiers import stat
from judge.rulebook.errors import InputError, Place, unknown
from judge.rulebook.files import known_rulesets
from judge.rulebook.names import spelt
from judge.rulebook.yamlfile import Map, entries, listed, mapping, numeric
from judge.scenario.answers import answer, is_value
from judge.scenario.asks import read_value
from judge.scenario.board import MAX_DECK, describe
from judge.scenario.names import Named, Names
from judge.scenario.ruling import Ruling
from judge.scenario.values import one_of, truth

KEYS = ("answer", "value", "verdict", "stopped_at", "winner", "chains", "depends_on", "A", "B")
VERDICTS = ("legal", "illegal", "incomplete")


class Mismatch(NamedTuple):
    place: Place
    what: str
    expected: Any
    actual: Any


def expectation(ruling: Ruling) -> Map:
    """The part of `expect` that holds for the ruling's ruleset: that under its name, or the nearest that it extends."""
    data = ruling.scenario.data
    outer = mapping(data.get("expect"), '"expect"', data.place("expect"))
    outer.allow((*KEYS, "under"))
    if "under" not in outer:
        return outer
    under = mapping(outer.get("under"), '"under"', outer.place("under"))
    lineage = ruling.game.ruleset.lineage if ruling.game else ()
    under.respell([*lineage, *(name for name in ruling.scenario.rulesets if not spelt(name, lineage))])
    _check_rulesets(ruling, under, lineage)
    typed = [name for name in ruling.scenario.rulesets if name in under and _is_path_of(name, ruling)]
    for name in (*typed, *reversed(lineage)):
        if name in under:
            inner = mapping(under[name], f'"{name}"', under.place(name))
            inner.allow(KEYS)
            return inner
    return outer


def _is_path_of(name: str, ruling: Ruling) -> bool:
    paths = ruling.game.ruleset.paths[-1:] if ruling.game else ()
    return "\0" not in name and any((ruling.scenario.folder / name).resolve() == path.resolve() for path in paths)


def _check_rulesets(ruling: Ruling, under: Map, lineage: Sequence[str]) -> None:
    """A misspelt name under `under` would otherwise be an expectation that is never checked."""
    own = ruling.scenario.rulesets
    for name in under:
        if name not in own and name not in lineage:
            known = known_rulesets()
            if not spelt(name, known) and all(spelt(each, known) for each in own):
                raise unknown("ruleset", name, known, under.place(name))


def compare(ruling: Ruling) -> list[Mismatch]:
    """How the ruling differs from what was expected. A fault in `expect` itself is an `InputError`."""
    if ruling.error:
        raise ruling.error
    assert ruling.duel and ruling.names and ruling.game
    expected, found = expectation(ruling), []
    verdict = one_of(expected, "verdict", "verdict", VERDICTS, "legal")
    if verdict != ruling.verdict:
        found.append(Mismatch(expected.place("verdict"), "verdict", verdict, ruling.verdict))
    winner = one_of(expected, "winner", "winner", ("A", "B", "draw", "none"))
    stated = {"stopped_at": numeric(expected.get("stopped_at")), "winner": None if winner == "none" else winner}
    for key, actual in (("stopped_at", ruling.stopped_at), ("winner", ruling.duel.winner)):
        if key in expected and stated[key] != actual:
            found.append(Mismatch(expected.place(key), key, stated[key], actual))
    if "depends_on" in expected:
        readings = [spelt(each, ruling.game.book.readings) or str(each) for each in listed(expected["depends_on"])]
        if sorted(readings) != sorted(ruling.depends_on):
            found.append(Mismatch(expected.place("depends_on"), "depends_on", readings, ruling.depends_on))
    if "chains" in expected:
        names = ruling.names
        chains = [
            [_named(names, *link).name for link in names.listed([(name, place) for name in listed(chain)])]
            for chain, place in names.listed(entries(expected, "chains"))
        ]
        if chains != ruling.chains:
            found.append(Mismatch(expected.place("chains"), "chains", chains, ruling.chains))
    found += _answer(ruling, expected)
    for label in "AB":
        found += _side(ruling, label, mapping(expected.get(label), f'"{label}"', expected.place(label)))
    return found


def _answer(ruling: Ruling, expected: Map) -> Iterator[Mismatch]:
    for key in ("answer", "value"):
        if key not in expected:
            continue
        assert ruling.names
        asked, wanted = ruling.asked, expected[key]
        if asked is None:
            raise InputError(expected.place(key), f'"{key}" can be expected only of a scenario with "asks".')
        found = answer(ruling)
        actual = found.yes_or_no if key == "answer" else found.value
        if wanted is None or actual is None:
            agrees = wanted is actual
        elif key == "answer":
            if truth(wanted) is None:
                raise unknown("answer", wanted, ("yes", "no"), expected.place(key))
            agrees = truth(wanted) == (actual == "yes")
        else:
            agrees = is_value(ruling.names, asked, actual, read_value(ruling.names, asked.word, expected, key))
        if not agrees:
            yield Mismatch(expected.place(key), key, wanted, actual)


def _named(names: Names, typed: Any, place: Place) -> Named:
    """A real card that is not on the board is a wrong expectation, not an unreadable one."""
    try:
        return names.resolve(typed, place)
    except InputError:
        real = names.real(str(typed))
        if real is None or real in names.known:
            raise
        return Named(real)


def _side(ruling: Ruling, label: str, side: Map) -> Iterator[Mismatch]:
    assert ruling.duel and ruling.names and ruling.final
    duel, final = ruling.duel, ruling.final[label]
    side.allow(final)
    for key, expected in side.items():
        if isinstance(final[key], int):
            expected = expected if type(expected) is int else numeric(expected)
            if type(expected) is not int:
                raise InputError(side.place(key), f'"{key}" is compared as a whole number.')
            agrees = expected == final[key]
        elif expected == []:
            agrees = not final[key]
        else:
            items = ruling.names.listed(entries(side, key))
            cards, wanted = duel.players["AB".index(label)].zones[key], []
            for item, place in items:
                wanted += _wanted(ruling.names, item, place)
                if len(wanted) > len(duel.cards) + MAX_DECK:
                    break
            agrees = len(wanted) == len(cards) and (not cards or _pair_up(duel, wanted, cards))
        if not agrees:
            yield Mismatch(side.place(key), f"{label}.{key}", expected, final[key])


def _wanted(names: Names, item: Any, place: Place) -> list[tuple[Named, dict[str, Any]]]:
    if type(item) is int and str(item) not in names.labels and 0 <= item <= MAX_DECK:
        return [(Named(names.duel.game.blank.name), {})] * item
    if not isinstance(item, dict):
        return [(_named(names, item, place), {})]
    entry = mapping(item, "a card", place)
    entry.allow(["card", "position", "form", "counters", "column", *names.duel.game.book.stats])
    details = {key: numeric(value) for key, value in entry.items() if key != "card"}
    if "position" in details:
        details["position"] = one_of(entry, "position", "position", names.duel.game.positions)
    if isinstance(form := details.get("form"), str):
        details["form"] = form.casefold()
    return [(_named(names, entry.get("card"), entry.place("card")), details)]


def _fits(duel: Duel, wanted: tuple[Named, dict[str, Any]], card: Card) -> bool:
    named, details = wanted
    if not named.fits(card) or not details:
        return named.fits(card)
    shown = {"position": card.position, "form": card.form, "counters": sum(card.counters.values())}
    shown |= describe(duel, card) if card.on_field else {}
    hidden = [name for name in details if name in duel.game.book.stats and name not in duel.game.book.shown]
    shown |= {name: stat(duel, card, name) for name in hidden}
    return all(shown.get(key) == value for key, value in details.items())


def _pair_up(duel: Duel, wanted: list[tuple[Named, dict[str, Any]]], cards: list[Card]) -> bool:
    """Whether each expectation can have a card of its own. A bare name takes whichever copy is left."""
    if sorted([named.name for named, _ in wanted]) != sorted([card.name for card in cards]):
        return False
    choosy = [each for each in wanted if each[0].label or each[0].copy or each[1]]
    if not choosy:
        return True
    fitting = [[index for index, card in enumerate(cards) if _fits(duel, each, card)] for each in choosy]
    taken: set[int] = set()
    for indexes in fitting:
        taken.update([index for index in indexes if index not in taken][:1])
    if len(taken) == len(choosy) or not all(fitting):
        return len(taken) == len(choosy)
    import networkx as nx

    graph: nx.Graph[int] = nx.Graph((-1 - number, index) for number, indexes in enumerate(fitting) for index in indexes)
    return len(nx.bipartite.maximum_matching(graph, range(-len(choosy), 0))) == 2 * len(choosy)
