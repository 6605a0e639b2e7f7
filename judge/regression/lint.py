"""Faults in a ruleset that need no scenario to show."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import networkx as nx

from judge import games
from judge.engine.compile.game import CompiledGame
from judge.engine.compile.timetable import timetable
from judge.engine.flow.activation import ACTIVATED
from judge.engine.state.game import Game
from judge.language import tree
from judge.language.upgrade import upgraded_layer
from judge.regression.changes import edges_of, editable
from judge.regression.coverage import effect_name
from judge.regression.stale import stale_statements
from judge.regression.word_use import OneCardWords, one_card_words
from judge.rulebook.errors import InputError, Place, unknown
from judge.rulebook.files import is_built_in, read_layers
from judge.rulebook.graph import entry_of, exit_of, ways_on
from judge.rulebook.ruleset import Ruleset, merged
from judge.rulebook.schema import Book, validate
from judge.rulebook.statements import generated_rules
from judge.rulebook.yamlfile import Map, listed

_LARGE_POOL = 100
_NEEDED = {
    "turn": ("begin-turn",),
    "activate": ("place-card", "pay-costs", "take-targets", "resolve-link", "clear-spent-cards"),
    "summon": ("place-summoned", "complete-summon"),
    "attack": ("declare-attack", "remove-losers"),
}
"""The procedures without which a track, by the play that calls it, would rule wrongly in silence."""
_APART_FROM_CARDS = (
    *("format", "ruleset", "extends", "title", "description", "version", "date", "unknowns"),
    *("rules", "glossary", "deck", "pool", "cards", "stand-ins", "settings", "readings"),
)
"""The keys under which a change, unless it removes a setting, cannot spoil the file of a card."""


class Fault(NamedTuple):
    kind: str
    place: Place | None
    message: str

    def __str__(self) -> str:
        return f"{InputError(self.place, self.message)} [{self.kind}]"

    def to_json(self) -> dict[str, Any]:
        file, line = self.place or (None, None)
        return {"kind": self.kind, "file": file, "line": line, "message": self.message}


class Findings(NamedTuple):
    """`one_card_words` are no fault. `cards` counts those that could be read."""

    faults: list[Fault]
    one_card_words: OneCardWords
    cards: int

    def to_json(self) -> dict[str, Any]:
        return {"faults": [fault.to_json() for fault in self.faults], "one_card_words": self.one_card_words}

    def notes(self) -> list[str]:
        """In a small pool most words serve one card, so nothing is said of them."""
        return [
            f"note: {table.replace('_', ' ')} that only one card uses: "
            + "; ".join(f"{word} ({card})" for word, card in words.items())
            for table, words in self.one_card_words.items()
            if self.cards >= _LARGE_POOL
        ]


def _fault(kind: str, error: InputError) -> Fault:
    return Fault(kind, error.place, error.cause)


def lint(path: Path) -> Findings:
    """Loading stops at the first undefined name; this goes on. An unreadable file raises `InputError`."""
    layers = read_layers(path)
    data = merged(layers, upgraded_layer)
    faults = list(_remove_undefined(data, validate(Book, data)))
    try:
        ruleset = Ruleset(data, [str(layer["ruleset"]) for _, layer in layers], [path for path, _ in layers])
        game = _unguarded(ruleset)
    except InputError as error:
        return Findings([*faults, _fault("undefined", error)], {}, 0)
    faults += _guards(ruleset, game)
    faults += _sources(ruleset)
    faults += _table(ruleset)
    faults += (Fault("stale", place, message) for place, message in stale_statements(ruleset, layers))
    cards: list[tree.Card] = []
    names = _cards_at_stake(ruleset, layers)
    is_whole = len(names) == len(ruleset.cards)
    if not ruleset.book.abstract:  # what is there to be extended may well be unfinished
        flow = _flow(ruleset)
        reached = _reached(ruleset, flow)
        faults += [*_unreachable(ruleset, reached), *_dead_ends(ruleset, flow, reached), *_loops(ruleset, flow)]
        of_cards = list(_cards(game, names, reached, cards))
        claimed = {name for card in cards for effect in card.effects for name in effect.counts_as}
        faults += [*_unknown_words(game, claimed if is_whole else ruleset.book.classes), *_missing_parts(game)]
        faults += of_cards
    cards = cards if is_whole else []  # a word's other users may be among those not read
    return Findings(faults, one_card_words(cards, game.words), len(cards))


def _cards_at_stake(ruleset: Ruleset, layers: list[tuple[Path, Map]]) -> list[str]:
    """Every card, but for an amendment that leaves the built-in files as good as they were: then the familiar ones."""
    own = [layer for path, layer in layers if not is_built_in(path)]
    options = (value for layer in own for key in ("settings", "readings") for value in (layer.get(key) or {}).values())
    is_apart = own and all(key in _APART_FROM_CARDS for layer in own for key, value in layer.items() if value)
    cards = ruleset.cards
    return list(cards.familiar if is_apart and cards.has_built_in_files and None not in options else cards)


def _remove_undefined(data: Map, book: Book) -> Iterator[Fault]:
    rules = {**generated_rules(book), **book.rules}
    references: tuple[tuple[str, str, str, Any], ...] = (
        ("timing", "rules", "rule", rules),
        ("glossary", "rules", "rule", rules),
        ("timing", "announces", "moment", book.moments),
    )
    for section, key, what, known in references:
        for name, entry in data[section].items():
            words = listed(entry.get(key))
            for word in (word for word in words if word not in known):
                yield _fault(
                    "citation" if key == "rules" else "undefined", unknown(what, word, known, entry.place(key))
                )
                data[section][name] = entry.copy()
                data[section][name][key] = [word for word in words if word in known]


def _unguarded(ruleset: Ruleset) -> CompiledGame:
    """The game with no guard at all, so that one which is undefined does not hide the other faults."""
    data = editable(ruleset)
    for section in ("timing", "tracks", "phases", "moments"):
        for name, entry in data[section].items():
            bare = data[section][name] = entry.copy()
            bare.update({key: [] for key in ("if", "until") if key in entry})
            for key in {"next", "starts"} & set(entry):
                edges = edges_of(entry, key)
                bare[key] = [edge["to"] for edge in edges] + ["end"] * all(edge.get("if") for edge in edges)
    bare_ruleset = Ruleset(data, ruleset.lineage, ruleset.paths)
    return CompiledGame(bare_ruleset, games.vocabulary(ruleset.book.game, data.place("game")))


def _guards(ruleset: Ruleset, game: Game) -> Iterator[Fault]:
    for section in ("timing", "tracks", "phases", "moments"):
        for name, entry in ruleset.data[section].items():
            written = [(key, entry.get(key)) for key in ("if", "until")]
            written += [(key, edge.get("if")) for key in ("next", "starts") for edge in edges_of(entry, key)]
            for key, text in ((key, text) for key, texts in written for text in listed(texts)):
                try:
                    game.guard(text, ruleset.place(section, name, key))
                except InputError as error:
                    yield _fault("undefined", error)
    holdable = [*ruleset.book.moments, *game.words.classes]
    for name, point in ruleset.book.timing.items():
        for key, words in (("holds", point.holds), ("releases", point.releases)):
            for word in (word for word in words if word not in holdable):
                yield _fault("undefined", unknown("moment", word, holdable, ruleset.place("timing", name, key)))


def _table(ruleset: Ruleset) -> list[Fault]:
    """The first fault in the table of cards. Other commands read only the rows that they need."""
    try:
        list(ruleset.pool.cards())
    except InputError as error:
        return [_fault("undefined", error)]
    return []


def _sources(ruleset: Ruleset) -> Iterator[Fault]:
    book = ruleset.book
    for section, entries in (("rules", book.rules), ("settings", book.settings), ("readings", book.readings)):
        for name in (name for name, entry in entries.items() if not entry.source.strip()):
            yield Fault("no-source", ruleset.place(section, name), f'the {section[:-1]} "{name}" has no "source".')
    for name in (name for name, point in book.timing.items() if not point.window.source.strip()):
        message = f'the rule on what "{name}" admits has no source. Give it "window: {{source: ...}}".'
        yield Fault("no-source", ruleset.place("timing", name), message)


def _flow(ruleset: Ruleset) -> nx.DiGraph[str]:
    """The edges that can be taken: none that is tried after an unguarded one."""
    flow: nx.DiGraph[str] = nx.DiGraph()
    flow.add_nodes_from(ruleset.graph)
    for node in ruleset.graph:
        for target, guards in ways_on(ruleset.graph, node):
            flow.add_edge(node, target)
            if not guards:
                break
    return flow


def _turn_tracks(ruleset: Ruleset) -> set[str]:
    return {ruleset.book.timing[phase.begins].track for phase in ruleset.book.phases.values()}


def _reached(ruleset: Ruleset, flow: nx.DiGraph[str]) -> set[str]:
    whole = flow.copy()
    whole.add_edges_from(edge[:2] for edge in ruleset.graph.edges(data=True) if edge[2]["kind"] == "call")
    for name, track in ruleset.book.tracks.items():
        if {"summon", "transform"} & set(track.called_by) and entry_of("effect") in whole:
            whole.add_edge(entry_of("effect"), entry_of(name))  # an effect may summon, though no point admits it
    return {node for track in _turn_tracks(ruleset) for node in nx.descendants(whole, entry_of(track))}


def _unreachable(ruleset: Ruleset, reached: set[str]) -> Iterator[Fault]:
    for name, point in ruleset.book.timing.items():
        if name not in reached:
            yield Fault("unreachable", ruleset.place("timing", name), f'nothing leads to the point "{name}".')
        for edge in point.next[next((i for i, edge in enumerate(point.next, 1) if not edge.if_), len(point.next)) :]:
            message = f'the edge from "{name}" to "{edge.to}" is never taken: one before it has no guard.'
            yield Fault("unreachable", ruleset.place("timing", name, "next"), message)


def _dead_ends(ruleset: Ruleset, flow: nx.DiGraph[str], reached: set[str]) -> Iterator[Fault]:
    """The last point of a track needs no `next`. Any other must say `next: end` if that is meant."""
    timing = ruleset.book.timing
    for track, names in ruleset.order.items():
        last = max(names, key=lambda name: (len(nx.ancestors(flow, name)), not timing[name].next), default=None)
        for name in (name for name in names if name in reached):
            point, place = timing[name], ruleset.place("timing", name, "next")
            cuts_off = any(each not in reached and not nx.has_path(flow, each, name) for each in names)
            if not point.next and (name != last or point.pauses or cuts_off):
                yield Fault("dead-end", place, f'"{name}" has no way on. Give it "next", if only "next: end".')
            for held in point.holds:
                holding = flow.subgraph(
                    node for node in flow if node not in timing or held not in timing[node].releases
                )
                if name in holding and exit_of(track) in nx.descendants(holding, name):
                    yield Fault(
                        "dead-end", place, f'"{name}" holds "{held}", and the track can end before it is released.'
                    )


def _loops(ruleset: Ruleset, flow: nx.DiGraph[str]) -> Iterator[Fault]:
    """The turn is meant to go round, so long as every phase can come again."""
    book = ruleset.book
    turn = {phase.begins for phase in book.phases.values()}
    for component in sorted(map(sorted, nx.attracting_components(flow))):
        if component[0] in book.timing and not (
            turn & set(component) and next(iter(book.phases.values())).begins in component
        ):
            points = [name for name in ruleset.order[book.timing[component[0]].track] if name in component]
            message = f"play can never leave the loop {' → '.join([*points, points[0]])}."
            yield Fault("loop", ruleset.place("timing", points[-1], "next"), message)


def _unknown_words(game: Game, claimed: Iterable[str]) -> Iterator[Fault]:
    """Names that a ruleset may define freely, but that mean nothing to the engine and are not *claimed* by a card."""
    ruleset, book = game.ruleset, game.book
    plays = ["slow", "fast", *game.words.verbs, *game.words.classes, *claimed]
    plays += [name for kind in book.types.values() for name in kind.classes]
    for name, point in book.timing.items():
        for key, words in (("admits", point.admits), ("answers", point.answers or ())):
            for word in (word for word in words if word not in plays):
                yield _fault("undefined", unknown("kind of play", word, plays, ruleset.place("timing", name, key)))
    showable = [*book.stats, "counters", "form"]
    for word in (word for word in book.shown if word not in showable):
        yield _fault("undefined", unknown("stat", word, showable, ruleset.data.place("shown")))
    turns = ["own-turn", "either-turn", "never", *ruleset.options]
    for name, kind in book.types.items():
        if kind.from_hand and kind.from_hand not in turns:
            place = ruleset.place("types", name, "from-hand")
            yield _fault("undefined", unknown('value of "from-hand":', kind.from_hand, turns, place))


def _missing_parts(game: Game) -> Iterator[Fault]:
    ruleset, book = game.ruleset, game.book
    for name in book.phases:
        if not any(point.rests and point.phase == name for point in book.timing.values()):
            message = f'no point of the phase "{name}" has "rests: true", so play cannot stop there.'
            yield Fault("incomplete", ruleset.place("phases", name), message)
    for name, track in book.tracks.items():
        done = {each for point in book.timing.values() if point.track == name for each in (*point.do, *point.finally_)}
        callers = [*track.called_by, *["turn"] * (name in _turn_tracks(ruleset))]
        for procedure in (each for caller in callers for each in _NEEDED.get(caller, ()) if each not in done):
            yield Fault("incomplete", ruleset.place("tracks", name), f'no point of "{name}" has "do: {procedure}".')


def _cards(game: CompiledGame, names: list[str], reached: set[str], read: list[tree.Card]) -> Iterator[Fault]:
    """No card is trusted here, a built-in one included. Those that can be parsed are added to *read*."""
    announced = {moment for name, point in game.book.timing.items() if name in reached for moment in point.announces}
    for name in names:
        try:
            face, slips = game.check(name)
        except InputError as error:
            yield _fault("card", error)
            continue
        read += [face.node] if face.node else []
        yield from (_fault("card", slip) for slip in slips)
        for effect in () if face.about("unmodelled") else face.effects:
            moments = [when.moment for when in effect.when]
            if moments and all(
                each in game.book.moments and game.book.moments[each].about and each not in announced
                for each in moments
            ):
                why = f'no point that can be reached announces "{moments[0]}"'
            elif effect.kind in ACTIVATED and all(
                refusal or point not in reached for point, refusal in timetable(game, face, effect).items()
            ):
                why = "no timing point admits it"
            else:
                continue
            yield Fault(
                "never-activated",
                effect.node.place if effect.node else None,
                f"{effect_name(game, effect)} can never be used: {why}.",
            )
