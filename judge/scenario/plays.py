"""A scenario's plays, read and checked."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from judge.engine.flow.instructions import every
from judge.engine.flow.picks import Wish
from judge.engine.state.acts import Refusal
from judge.engine.state.board import Card
from judge.engine.state.game import Game
from judge.rulebook.errors import InputError, Place, unknown
from judge.rulebook.names import fold, spelt
from judge.rulebook.yamlfile import Map, entries, mapping, numeric
from judge.scenario.names import Named, Names
from judge.scenario.values import one_of, truth, word_of

MAX_PLAYS = 2000
RESOLVE, PHASE = "resolve", "phase"
_ROLES = {"target": "target", "cost": "cost", "tribute": "cost", "choose": "choose", "discard": "discard"}


@dataclass(slots=True, eq=False)
class Play:
    """`wishes` is what it names, by role. Once it is taken they are what is left for its later choices.

    `taken_at` is then the index of its first step, and `unchained` why it was no link of the chain before it.
    """

    number: int
    verb: str
    data: Map
    card: Named | None = None
    mode: str | None = None
    by: str | None = None
    at: str | None = None
    effect: int | str | None = None
    values: dict[str, list[str]] = field(default_factory=dict)
    wishes: dict[str, list[Wish]] = field(default_factory=dict)
    used: dict[str, int] = field(default_factory=dict)
    versions: dict[Card, int] = field(default_factory=dict)
    taken_at: int | None = None
    unchained: Refusal | None = None


def read_plays(game: Game, data: Map, names: Names) -> list[Play]:
    items = entries(data, "play")
    if len(items) > MAX_PLAYS:
        raise InputError(items[MAX_PLAYS][1], f"past the plays limit of {MAX_PLAYS:,} in a scenario.")
    return [_play(game, item, place, number, names) for number, (item, place) in enumerate(items, 1)]


def _play(game: Game, item: Any, place: Place, number: int, names: Names) -> Play:
    verbs = [*game.words.verbs, PHASE, RESOLVE]
    if not isinstance(item, dict):
        item = item if item == RESOLVE else spelt(item, verbs) or item
        if item in verbs and item != RESOLVE:
            raise InputError(place, f'"{item}" needs more, as in {{{item}: ...}}.')
        if item != RESOLVE:
            raise unknown("play", item, verbs, place)
        return Play(number, RESOLVE, Map(*place))
    data = mapping(item, "a play", place)
    if not any(key in verbs for key in data):
        data.respell([*verbs, *_ROLES, "at", "by"])
    given = [key for key in data if key in verbs]
    if len(given) > 1:
        raise InputError(place, f'one entry holds two plays, "{given[0]}" and "{given[1]}". Give each its own.')
    if not given:
        raise unknown("play", next((key for key in data if key not in (*_ROLES, "at", "by")), ""), verbs, place)
    play = Play(number, given[0], data)
    verb = game.words.verbs.get(play.verb)
    keys = verb.keys if verb else ("discard", "choose") if play.verb == PHASE else ()
    synonyms = ("cost", "tribute") if {"cost", "tribute"} & set(keys) else ()
    data.allow([play.verb, *keys, *synonyms, "by", "at"], f'key of "{play.verb}":')
    play.by = one_of(data, "by", "player", ("A", "B"))
    play.at = one_of(data, "at", f"timing point of {game.name}:", game.point_names)
    if play.verb == PHASE:
        play.mode = _required(data, PHASE, "phase", game.book.phases)
    elif verb and verb.modes:
        play.mode = _required(data, play.verb, f'way to "{play.verb}":', verb.modes)
    elif verb and verb.takes_card:
        play.card = _card(data, play.verb, names)
    for key in data:
        if role := _ROLES.get(key) or (verb.lists if verb and key == play.verb else None):
            wishes = (_wish(each, at, role, names) for each, at in names.listed(entries(data, key)))
            play.wishes.setdefault(role, []).extend(wishes)
    for key, known in (("position", game.book.zones[game.fighters].positions), ("toss", ("won", "lost"))):
        if words := [word_of(item, key, known, place) for item, place in entries(data, key)]:
            play.values[key] = words
    if data.get("effect") is not None and play.card:
        play.effect = _effect(game, data, play.card, names)
    return play


def _card(data: Map, key: str, names: Names) -> Named:
    items = names.listed(entries(data, key))
    return names.resolve(items[0][0] if len(items) == 1 else None, data.place(key))


def _required(data: Map, key: str, what: str, known: Any) -> str:
    if (value := one_of(data, key, what, known)) is None:
        raise unknown(what, "", known, data.place(key))
    return str(value)


def _effect(game: Game, data: Map, card: Named, names: Names) -> int | str:
    face = names.faces.get(card.name) or game.face(card.name)
    effects = [effect for effect in face.effects if effect.number]
    for effect in effects:
        if effect.number and str(data["effect"]) == str(effect.number):
            return effect.number
    if word := spelt(data["effect"], [effect.word for effect in effects if effect.word]):
        return word
    known = ", ".join(f"{effect.number} ({effect.word})" if effect.word else str(effect.number) for effect in effects)
    raise InputError(
        data.place("effect"), f'"{card.name}" has no effect "{data["effect"]}". It has: {known or "none"}.'
    )


def _wish(value: Any, place: Place, role: str, names: Names) -> Wish:
    if role != "choose":
        return Wish(str(value), names.resolve(value, place).fits)
    if (answer := truth(value)) is not None:
        return Wish("yes" if answer else "no", lambda option: option is answer, firm=False)
    value = numeric(value)
    if type(value) is int and str(value) not in names.labels and value < 100_000:
        return Wish(str(value), lambda option: type(option) is int and option == value)
    try:
        fits = names.resolve(value, place).fits
    except InputError:
        if not isinstance(value, str) or fold(value) not in _declarable(names):
            raise
        fits = None
    folded = fold(str(value))
    return Wish(
        str(value), lambda option: fold(option) == folded if isinstance(option, str) else bool(fits and fits(option))
    )


def _declarable(names: Names) -> set[str]:
    """The words that a card on this board might ask a player for."""
    game, properties = names.duel.game, names.duel.game.book.properties
    tokens = [game.face(name) for name in names.known if name not in names.faces and name in game.ruleset.cards]
    faces = [*names.faces.values(), *tokens]
    words = {word for face in faces for name in properties for word in face.traits.get(name, ())}
    for step in (step for face in faces for effect in face.effects for step in every((*effect.costs, *effect.steps))):
        if step.word == "declare" and isinstance(step.data["declare"], list):
            words.update(map(str, step.data["declare"]))
    return {fold(word) for word in words}
