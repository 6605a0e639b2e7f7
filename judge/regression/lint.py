"""Faults in a ruleset that need no scenario to show."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import networkx as nx

from judge import games
from judge.engine.compile.game import CompiledGame
from judge.engine.compile.rule_effects import compile_rule
from judge.engine.compile.timetable import timetable
from judge.engine.flow.activation import ACTIVATED
from judge.engine.state.definitions import Effect, Face
from judge.engine.state.game import Game
from judge.language.upgrade import upgraded_layer
from judge.questions.dead_effects import card_faults, is_examined, reasons
from judge.regression import trials
from judge.regression.changes import edges_of, editable
from judge.regression.ignored import remarks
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
_NOTE = "note"
_GUARDED = ("if", "until", "stays-while", "answerable-if")
_NEEDED = {
    "turn": ("begin-turn",),
    "activate": ("place-card", "pay-costs", "take-targets", "resolve-link", "clear-spent-cards"),
    "summon": ("place-summoned", "complete-summon"),
    "attack": ("declare-attack", "remove-losers"),
}
"""The procedures without which a track, by the play that calls it, would rule wrongly in silence."""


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
    """`one_card_words` and `doubts` are no fault. `cards` counts those that could be read."""

    faults: list[Fault]
    one_card_words: OneCardWords
    cards: int
    doubts: tuple[Fault, ...] = ()

    def to_json(self) -> dict[str, Any]:
        faults, notes = ([each.to_json() for each in some] for some in (self.faults, self.doubts))
        return {"faults": faults, "notes": notes, "one_card_words": self.one_card_words}

    def notes(self) -> list[str]:
        """In a small pool most words serve one card, so nothing is said of them."""
        return [*map(str, self.doubts)] + [
            f"note: {table.replace('_', ' ')} that only one card uses: "
            + "; ".join(f"{word} ({card})" for word, card in words.items())
            for table, words in self.one_card_words.items()
            if self.cards >= _LARGE_POOL
        ]


def _fault(kind: str, error: InputError) -> Fault:
    return Fault(kind, error.place, error.cause)


def lint(path: Path, *, all_cards: bool = False) -> Findings:
    """Loading stops at the first undefined name; this goes on. An unreadable file raises `InputError`."""
    layers = read_layers(path)
    data = merged(layers, upgraded_layer)
    faults = list(_remove_undefined(data, validate(Book, data)))
    try:
        ruleset = Ruleset(data, [str(layer["ruleset"]) for _, layer in layers], [path for path, _ in layers])
        game = _unguarded(ruleset)
    except InputError as error:
        return Findings([*faults, _fault("undefined", error)], {}, 0)
    guards = list(_guards(ruleset, game))
    is_own = not all(is_built_in(each) for each, _ in layers)
    faults += [*guards, *_sources(ruleset)]
    faults += _table(ruleset) if all_cards or not is_own or ruleset.is_own(data.place("pool")) else ()
    faults += (Fault("stale", place, message) for place, message in stale_statements(ruleset, layers))
    if ruleset.book.abstract:  # what is there to be extended may well be unfinished
        return Findings(faults, {}, 0)
    game = game if guards else CompiledGame(ruleset, game.words)
    flow = _flow(ruleset)
    reached = _reached(ruleset, flow)
    faults += [*_unreachable(ruleset, reached), *_dead_ends(ruleset, flow, reached), *_loops(ruleset, flow)]
    faults += _missing_parts(game)
    is_sound = all(each.kind in ("no-source", "stale") for each in faults)
    names = list(ruleset.cards) if all_cards else _cards_at_stake(ruleset, layers)
    is_whole = len(names) == len(ruleset.cards)
    rules = list(_rules(game, faults))
    is_sound = is_sound and not any(each.kind == "card" for each in faults)
    rules = [first for first, _ in game.rule_faces] if is_sound else rules  # those that a staged duel has
    faces = list(_read(game, names, faults))
    cards = [face.node for face in faces if face.node]
    claimed = {name for card in cards for effect in card.effects for name in effect.counts_as}
    faults += _unknown_words(game, claimed if is_whole else ruleset.book.classes)
    written = [*ruleset.cards.written.values(), *(card.written for card in cards)]
    if is_whole and (folder := ruleset.cards.folder) and not folder.is_built_in:  # another day's version counts too
        written += (folder.card(name).get("errata") for name in ruleset.cards.dated())
    faults += (
        Fault("ignored" if each.is_fault else _NOTE, each.place, each.message)
        for each in remarks(game, layers, written)
    )
    if is_sound and is_own and (broken := _breakdown(game)):
        faults, is_sound = [*faults, _fault("incomplete", broken)], False
    slipped = {each.place for each in faults if each.kind == "card"}  # what follows from a slip need not be said
    faces = [face for face in faces if not (face.node and slipped & {each.place for each in face.node.nodes})]
    faults += _effects(game, [*faces, *rules], reached, stages=is_sound)
    cards = cards if is_whole else []  # a word's other users may be among those not read
    doubts = tuple(each for each in faults if each.kind == _NOTE)
    faults = [each for each in faults if each.kind != _NOTE]
    return Findings(faults, one_card_words(cards, game.words), len(cards), doubts)


def _breakdown(game: Game) -> InputError | None:
    try:
        games.check_settings(game)
        return trials.breakdown(game)
    except InputError as error:
        return error


def _cards_at_stake(ruleset: Ruleset, layers: list[tuple[Path, Map]]) -> list[str]:
    """Of the built-in files of cards, a user's ruleset reads only the familiar ones."""
    cards = ruleset.cards
    is_own = not all(is_built_in(path) for path, _ in layers)
    return list(cards.familiar if is_own and cards.has_built_in_files else cards)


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
            bare.update({key: [] for key in _GUARDED if key in entry})
            for key in {"next", "starts"} & set(entry):
                edges = edges_of(entry, key)
                bare[key] = [edge["to"] for edge in edges] + ["end"] * all(edge.get("if") for edge in edges)
    bare_ruleset = Ruleset(data, ruleset.lineage, ruleset.paths)
    return CompiledGame(bare_ruleset, games.vocabulary(ruleset.book.game, data.place("game")))


def _guards(ruleset: Ruleset, game: Game) -> Iterator[Fault]:
    for section in ("timing", "tracks", "phases", "moments"):
        for name, entry in ruleset.data[section].items():
            written = [(key, entry.get(key)) for key in _GUARDED]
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


def _read(game: CompiledGame, names: list[str], faults: list[Fault]) -> Iterator[Face]:
    """No card is trusted here, a built-in one included."""
    for name in names:
        try:
            face, slips = game.check(name)
        except InputError as error:
            faults.append(_fault("card", error))
            continue
        faults += (_fault("card", slip) for slip in slips)
        yield face


def _rules(game: Game, faults: list[Fault]) -> Iterator[Face]:
    for name in (name for name, rule in game.book.rules.items() if rule.effects):
        try:
            yield compile_rule(game, name)[0]
        except InputError as error:
            faults.append(_fault("card", error))


def _never_admitted(game: Game, face: Face, effect: Effect, reached: set[str]) -> str | None:
    timing, moments = game.book.timing, [when.moment for when in effect.when]
    points = [point for name, point in timing.items() if name in reached and set(moments) & set(point.announces)]
    if moments and not points and all(each in game.book.moments and game.book.moments[each].about for each in moments):
        return f'no point that can be reached announces "{moments[0]}".'
    if effect.kind not in ACTIVATED or any(
        refusal is None and point in reached for point, refusal in timetable(game, face, effect).items()
    ):
        return None
    if guard := next((each for point in points for each in point.answerable_if if "=" in each), None):
        name, _, answer = guard.partition("=")
        return f'no timing point admits it. "{moments[0]}" can be answered with "readings: {{{name}: {answer}}}".'
    is_slow = effect.kind == "ignition" and effect.during
    return "no timing point admits it." + ' Outside the main phase it needs "quick: true".' * bool(is_slow)


def _effects(game: Game, faces: list[Face], reached: set[str], *, stages: bool) -> Iterator[Fault]:
    """Every effect must have its timing. Those that are not from a built-in file of a card are also searched for
    what is dead in them, and then staged."""
    ruleset = game.ruleset
    for face in (each for each in faces if not each.about("unmodelled")):
        where = ruleset.place("rules", face.rule) if face.rule else ruleset.cards.place(face.name)
        is_close = is_examined(game, where)
        yield from (Fault("ignored", where, f"{face.name} {why}") for why in card_faults(game, face) if is_close)
        if is_close and face.type.zone == game.fighters and game.book.stats and not face.stats:
            yield Fault(_NOTE, where, f'{face.name} has no "{game.book.stats[0]}", so it battles with 0.')
        for number, effect in enumerate(face.effects, 1):
            name = f"{face.name}, effect {number} ({effect.word or effect.kind})"
            place = effect.node.place if effect.node else None
            if dead := list(dict.fromkeys(reasons(game, face, effect))) if is_close else []:
                yield from (Fault("dead-effect", place, f"{name} cannot work as written: {why}") for why in dead)
            elif why := _never_admitted(game, face, effect, reached):
                yield Fault("never-activated", place, f"{name} can never be used: {why}")
            elif is_close and stages and (why := trials.doubt(game, face, effect)):
                yield Fault(_NOTE, place, f"{name} may never happen: {why}")
