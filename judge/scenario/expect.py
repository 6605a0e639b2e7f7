"""Compares a ruling with the scenario's `expect`. What that leaves out is not checked, but for the verdict."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from judge.engine.board import Card
from judge.engine.continuous import stat
from judge.engine.duel import Duel
from judge.rulebook.errors import InputError, Place, unknown
from judge.rulebook.files import known_rulesets
from judge.rulebook.yamlfile import Map, entries, listed, mapping
from judge.scenario.board import describe
from judge.scenario.names import Named, Names
from judge.scenario.ruling import Ruling
from judge.scenario.values import one_of

KEYS = ("verdict", "stopped_at", "winner", "chains", "depends_on", "A", "B")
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
    under = mapping(outer.get("under"), '"under"', outer.place("under"))
    lineage = ruling.game.ruleset.lineage if ruling.game else ()
    _check_rulesets(ruling, under, lineage)
    typed = [name for name in ruling.scenario.rulesets if name in under and _is_path_of(name, ruling)]
    for name in (*typed, *reversed(lineage)):
        if name in under:
            inner = mapping(under[name], f'"{name}"', under.place(name))
            inner.allow(KEYS)
            return inner
    return outer


def _is_path_of(name: str, ruling: Ruling) -> bool:
    return (
        ruling.game is not None and (ruling.scenario.folder / name).resolve() == ruling.game.ruleset.paths[-1].resolve()
    )


def _check_rulesets(ruling: Ruling, under: Map, lineage: Sequence[str]) -> None:
    """A misspelt name under `under` would otherwise be an expectation that is never checked."""
    own = ruling.scenario.rulesets
    for name in under:
        if name not in own and name not in lineage:
            known = known_rulesets()
            if name not in known and all(each in known for each in own):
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
    one_of(expected, "winner", "winner", ("A", "B", "draw"))
    for key, actual in (("stopped_at", ruling.stopped_at), ("winner", ruling.duel.winner)):
        if key in expected and expected[key] != actual:
            found.append(Mismatch(expected.place(key), key, expected[key], actual))
    if "depends_on" in expected and sorted(map(str, listed(expected["depends_on"]))) != sorted(ruling.depends_on):
        found.append(Mismatch(expected.place("depends_on"), "depends_on", expected["depends_on"], ruling.depends_on))
    if "chains" in expected:
        chains = [
            [_named(ruling.names, name, place).name for name in listed(chain)]
            for chain, place in entries(expected, "chains")
        ]
        if chains != ruling.chains:
            found.append(Mismatch(expected.place("chains"), "chains", chains, ruling.chains))
    for label in "AB":
        found += _side(ruling, label, mapping(expected.get(label), f'"{label}"', expected.place(label)))
    return found


def _named(names: Names, typed: Any, place: Place) -> Named:
    """A real card that is not on the board is a wrong expectation, not an unreadable one."""
    try:
        return names.resolve(typed, place)
    except InputError:
        real = names.duel.game.ruleset.card_named(str(typed))
        if real is None or real in names.known:
            raise
        return Named(real)


def _side(ruling: Ruling, label: str, side: Map) -> Iterator[Mismatch]:
    assert ruling.duel and ruling.names and ruling.final
    duel, final = ruling.duel, ruling.final[label]
    side.allow(final)
    for key, expected in side.items():
        if isinstance(final[key], int):
            if type(expected) is not int:
                raise InputError(side.place(key), f'"{key}" is compared as a whole number.')
            agrees = expected == final[key]
        else:
            wanted = [each for item, place in entries(side, key) for each in _wanted(ruling.names, item, place)]
            cards = duel.players["AB".index(label)].zones[key]
            agrees = len(wanted) == len(cards) and _pair_up(duel, wanted, cards)
        if not agrees:
            yield Mismatch(side.place(key), f"{label}.{key}", expected, final[key])


def _wanted(names: Names, item: Any, place: Place) -> list[tuple[Named, dict[str, Any]]]:
    if type(item) is int and str(item) not in names.labels and 0 <= item <= 1000:
        return [(Named(names.duel.game.blank.name), {})] * item
    if not isinstance(item, dict):
        return [(_named(names, item, place), {})]
    entry = mapping(item, "a card", place)
    entry.allow(["card", "position", "form", "counters", *names.duel.game.book.stats])
    return [
        (_named(names, entry.get("card"), entry.place("card")), {key: entry[key] for key in entry if key != "card"})
    ]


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
    """Whether each expectation can have a card of its own: a bipartite matching, by augmenting paths."""
    partner: dict[Card, int] = {}

    def place(index: int, tried: set[Card]) -> bool:
        fitting = [card for card in cards if card not in tried and _fits(duel, wanted[index], card)]
        for card in sorted(fitting, key=lambda card: card in partner):
            tried.add(card)
            if card not in partner or place(partner[card], tried):
                partner[card] = index
                return True
        return False

    return all(place(index, set()) for index in range(len(wanted)))
