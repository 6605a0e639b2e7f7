"""What an author has written, outside any card, that the engine would pass over in silence."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from judge.engine.state.game import DEFAULTS, Game
from judge.rulebook.errors import Place, nearest, unknown
from judge.rulebook.files import built_in, is_built_in, read_layer, rulesets_in
from judge.rulebook.yamlfile import Map, listed
from judge.wording.sentences import sentence_sources

_OWN_GAMES = ("plain", "starlight", "yugioh")
_NAMED = {
    "rules": "rule",
    "glossary": "term",
    "zones": "zone",
    "resources": "resource",
    "types": "type",
    "phases": "phase",
    "moments": "moment",
    "classes": "class",
    "cards": "card",
}
_GRAPH = ("zones", "resources", "types", "phases", "tracks", "moments", "timing", "templates")
_SUFFIXES = ("-zone", "-summon", "-effect", "-damage")
_PREFIXES = ("no-room-", "cost-")


class Remark(NamedTuple):
    """It `is_fault` unless it may well be meant."""

    place: Place | None
    message: str
    is_fault: bool = True


def own_entries(layers: Sequence[tuple[Path, Map]], section: str) -> Iterator[tuple[str, Any, Place, bool]]:
    """Each entry that a user's file gives, with its place and whether it is new there."""
    known: set[str] = set()
    for path, layer in layers:
        given = layer.get(section) or Map()
        if not is_built_in(path):
            yield from ((name, entry, given.place(name), name not in known) for name, entry in given.items() if entry)
        known.update(given)


def _words_in(value: Any) -> Iterator[str]:
    """Every name in some YAML. Of `NAME=ANSWER`, the name too."""
    if isinstance(value, dict):
        yield from (word for pair in value.items() for each in pair for word in _words_in(each))
    elif isinstance(value, list):
        yield from (word for each in value for word in _words_in(each))
    elif isinstance(value, str):
        yield from {value, value.partition("=")[0]}


def _mentions(game: Game, cards: Iterable[Any]) -> set[str]:
    data = game.ruleset.data
    written = [entry for section in _GRAPH for entry in data[section].values()]
    written += [*cards] + [rule.effects for rule in game.book.rules.values()]
    return set(_words_in(written))


def remarks(game: Game, layers: Sequence[tuple[Path, Map]], cards: Sequence[Any]) -> Iterator[Remark]:
    """*cards* are definitions as they were written."""
    if all(is_built_in(path) for path, _ in layers):
        return
    mentioned = _mentions(game, cards)
    yield from _settings(game, layers, mentioned)
    yield from _slips(game, layers)
    yield from _explains(game, layers)
    yield from _zones(game, layers)
    yield from _types(game, layers)
    for name, entry, _, _ in own_entries(layers, "timing"):
        for key, why in _idle_keys(game, name) if name in game.nodes else ():
            if key in entry:
                yield Remark(entry.place(key), f'"{key}" has no effect at "{name}": {why}')
    yield from _unused(game, layers, mentioned)


def _settings(game: Game, layers: Sequence[tuple[Path, Map]], mentioned: set[str]) -> Iterator[Remark]:
    """A package's code may consult anything, so its settings are not judged."""
    book, procedures = game.book, {each for point in game.book.timing.values() for each in (*point.do, *point.finally_)}
    incomes = [f"{name}-per-turn" for name in book.resources if "gain-resources" in procedures]
    consulted = [
        *DEFAULTS,
        *game.words.settings,
        *incomes,
        *(each for each in mentioned if each in game.ruleset.options),
    ]
    needs = {"opening-hand": "draw-opening-hands", "hand-limit": "discard-to-limit"}
    for section in ("settings", "readings") if book.game in _OWN_GAMES else ():
        for name, _, place, _ in own_entries(layers, section):
            if (option := game.ruleset.options.get(name)) is None:
                continue
            idle = f'nothing consults the {section[:-1]} "{name}"'
            if name not in consulted:
                close = nearest(name, consulted)
                way_out = f'An effect of a card or a rule can use it, as "{{setting: {name}}}" or "if: {name}=ANSWER".'
                yield Remark(place, f"{idle}." + f' Did you mean "{close}"?' * bool(close) + f" {way_out}")
            elif name in needs and needs[name] not in procedures and name not in mentioned:
                yield Remark(place, f'{idle}: no point has "do: {needs[name]}".')
            known = game.words.settings.get(name)
            for answer in option.answers if known else ():
                if known and answer not in known and f"{name}={answer}" not in mentioned:
                    way_out = f'Use one of: {", ".join(known)}; or give a rule an effect with "if: {name}={answer}".'
                    yield Remark(place, f'nothing carries out the answer "{answer}" to "{name}". {way_out}')


def is_one_slip(typed: str, name: str) -> bool:
    """One letter added, dropped or changed, or two swapped. Names that are short or numbered differ so on purpose."""
    one, other = typed.casefold(), name.casefold()
    while one and other and one[0] == other[0]:
        one, other = one[1:], other[1:]
    while one and other and one[-1] == other[-1]:
        one, other = one[:-1], other[:-1]
    is_close = max(len(one), len(other)) <= 1 or (len(one) == 2 and one == other[::-1])
    return is_close and typed != name and len(name) > 5 and not any(each.isdigit() for each in one + other)


def _slips(game: Game, layers: Sequence[tuple[Path, Map]]) -> Iterator[Remark]:
    """A new entry whose name is one slip from an inherited one was meant to amend that."""
    for section, what in _NAMED.items():
        for depth, (path, layer) in enumerate(layers):
            older = [name for _, each in layers[:depth] for name in each.get(section) or ()]
            older += game.ruleset.rules if section == "rules" and depth else ()
            given = layer.get(section) or Map()
            inherited = [name for name in older if name not in given]
            for name in () if is_built_in(path) else given:
                is_new = not any(name in (each.get(section) or ()) for _, each in layers[:depth])
                if is_new and (close := next((each for each in inherited if is_one_slip(name, each)), None)):
                    message = f'"{name}" adds a second {what}, and amends none. Did you mean "{close}"?'
                    yield Remark(given.place(name), message)


def _explains(game: Game, layers: Sequence[tuple[Path, Map]]) -> Iterator[Remark]:
    words, book = game.words, game.book
    known = {kind for table in sentence_sources().values() for kind in table}
    known |= {name.partition(".")[2] for name in words.sentences} | {"price"}
    known |= {*game.ruleset.options, *DEFAULTS, *book.moments, *words.moments, *words.classes, *words.guards}
    known |= {each for kind in book.types.values() for each in kind.classes}
    strays = [
        (kind, entry.place("explains"))
        for section in ("rules", "settings", "readings")
        for _, entry, _, _ in own_entries(layers, section)
        if isinstance(entry, Map)
        for kind in map(str, listed(entry.get("explains")))
        if kind not in known and not kind.endswith(_SUFFIXES) and not kind.startswith(_PREFIXES)
    ]
    for path in rulesets_in(built_in("rules")).values() if strays else ():  # these explain every other kind
        entries = (
            each for key in ("rules", "settings", "readings") for each in (read_layer(path).get(key) or {}).values()
        )
        known.update(kind for each in entries if isinstance(each, dict) for kind in listed(each.get("explains")))
    for kind, place in (each for each in strays if each[0] not in known):
        yield Remark(place, unknown("kind of step or refusal", kind, sorted(known), place).cause)


def _zones(game: Game, layers: Sequence[tuple[Path, Map]]) -> Iterator[Remark]:
    book = game.book
    kinds = [name for name, each in book.types.items() if each.zone]
    for name, entry, place, _ in own_entries(layers, "zones"):
        if (zone := book.zones.get(name)) is None:
            continue
        first = next(each for each, role in game.role.items() if role == zone.role)
        if first != name and zone.role not in ("deck", "reserve"):
            way_out = 'A further place for cards takes the role "reserve".'
            yield Remark(place, f'"{name}" cannot work: "{first}" is the one zone with the role {zone.role}. {way_out}')
        for kind in (each for each in zone.holds if each not in kinds):
            yield Remark(entry.place("holds"), unknown("kind of card", kind, kinds, None).cause)
        idle: dict[str, str] = {}
        if name not in game.field_zones:
            limit = ' A hand has the setting "hand-limit".' * (zone.role == "hand")
            idle |= {"positions": "it is off the field."}
            idle |= {} if zone.role == "reserve" else {"size": f"such a zone never runs out of room.{limit}"}
        if zone.draws and (zone.role != "deck" or name != game.draw_deck):
            idle["draws"] = "just one zone is drawn from, and it must be a deck."
        for key in (key for key in idle if entry.get(key)):
            yield Remark(entry.place(key), f'"{key}" has no effect on the zone "{name}": {idle[key]}')


def _types(game: Game, layers: Sequence[tuple[Path, Map]]) -> Iterator[Remark]:
    for name, entry, _, _ in own_entries(layers, "types"):
        zone = game.book.types[name].zone if name in game.book.types else None
        if zone and zone not in game.field_zones:
            where = " or ".join(f'"{each}"' for each in game.field_zones)
            yield Remark(entry.place("zone"), f'no card can be played to "{zone}". A kind of card goes to {where}.')
        keys = ("speed", "set-speed", "from-hand", "waits-when-set", "attaches") if zone == game.fighters else ()
        for key in (key for key in keys if entry.get(key)):
            yield Remark(entry.place(key), f'"{key}" has no effect on "{name}", which is summoned and not activated.')


def _idle_keys(game: Game, name: str) -> Iterator[tuple[str, str]]:
    """The keys that have no effect at a point as it now stands, each with why."""
    node, verbs = game.nodes[name], game.words.verbs
    point, is_closed = node.point, node.point.chains == "none"
    if point.pauses and not node.in_link:
        yield "pauses", "only a link waits, on the track of an effect."
    if point.stays_while and not point.rests:
        yield "stays-while", 'play does not rest there. Add "rests: true".'
    if point.follow_ups == "next" and (point.chains == "any" or node.in_link):
        yield "follow-ups", "a point that allows any number of chains, or lies in one, keeps its triggers."
    if point.answerable_if and not point.announces:
        yield "answerable-if", "it announces no moment."
    if node.in_link:
        yield from ((key, "it lies within a chain.") for key in ("rests", "until", "phase") if getattr(point, key))
    if node.in_link == "activating":
        why = 'a link is answered only once it is complete. To let cards answer this moment, use "answerable-if".'
        yield from ((key, why) for key in ("admits", "answers") if getattr(point, key))
        yield from [("chains", why)] * (not is_closed)
        yield from [("triggers", "no trigger can come between the parts of an activation.")] * (
            point.triggers != "wait"
        )
    elif is_closed and (node.in_link or point.triggers == "wait") and not point.rests:
        why = 'no chain can be started there. Add "chains: one" or "chains: any".'
        yield from ((key, why) for key in ("admits", "answers") if getattr(point, key))
        yield from [("triggers", why)] * (point.triggers != "wait")
    elif not point.rests:
        slow = [each for each in point.admits if each == "slow" or (each in verbs and not verbs[each].at_any_window)]
        if slow := [each for each in slow if each != "activate"]:
            yield "admits", f'"{slow[0]}" is only for a point where play waits, with "rests: true".'
        elif is_closed and point.admits and point.answers is not None:
            yield "admits", 'no chain can be started there. Add "chains: one" or "chains: any".'


def _unused(game: Game, layers: Sequence[tuple[Path, Map]], mentioned: set[str]) -> Iterator[Remark]:
    book = game.book
    announced = {each for point in book.timing.values() for each in point.announces}
    for name, _, place, is_new in own_entries(layers, "moments"):
        moment = book.moments.get(name)
        if moment and is_new and name not in announced and name not in (*game.words.moments, "released"):
            way_out = f'Give it "about", and some point "announces: {name}".'
            yield Remark(place, f'the moment "{name}" never comes. {way_out}')
    for section in ("zones", "resources", "types", "templates"):
        for name, _, place, is_new in own_entries(layers, section):
            is_needed = game.role.get(name, "reserve") not in ("reserve", "deck") or name in (
                game.draw_deck,
                *book.stats,
            )
            if is_new and name not in mentioned and not is_needed and name in game.ruleset.data[section]:
                yield Remark(place, f'no card or rule uses the {section[:-1]} "{name}".', is_fault=False)
    cited = {each for point in book.timing.values() for each in point.rules}
    for name, _, place, is_new in own_entries(layers, "rules"):
        rule = book.rules.get(name)
        if is_new and rule and not (rule.effects or rule.explains or name in cited):
            message = f'the rule "{name}" is only words: nothing carries it out or cites it. It can be given "effects".'
            yield Remark(place, message, is_fault=False)
