"""The cards that fill a board. Each is defined on the spot from what is asked of it, so the pool never changes one."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeAlias

from judge.engine.state.game import Game
from judge.language import tree
from judge.questions.staging.sketch import Piece, Sketch, face_named
from judge.rulebook.yamlfile import listed
from judge.wording.grammar import article
from judge.wording.phrases import stat_name

Wanted: TypeAlias = dict[str, Any]
"""What a filler must be: keys of a card's definition, `name` for a real card, and keys of its entry on the board."""

STATE = ("position", "counters", "summoned", "attacked", "form", "this_turn", "attached_to", "owner")
_PLAIN = {"level": 4}
_USUAL, WEAK, STRONG = 1000, 100, 4000
_STRENGTHS = {"weak": WEAK, "strong": STRONG}


def kind_of(game: Game, zone: str) -> str | None:
    """The first kind of card that is played to *zone*."""
    return next((name for name, kind in game.book.types.items() if kind.zone == zone), None)


def wanted_by(game: Game, filters: tree.Filters) -> Wanted:
    """The plainest card that fits. Filters that a plain card meets as it is, or cannot be made to, ask nothing."""
    wanted: Wanted = {}
    for term in filters.all:
        value = term.value
        if term.word == "stat":
            wanted[term.name] = _within(term.name, value)
        elif term.word in ("kind", "name", "property", "form", "summoned"):
            wanted[term.name] = value[0]
        elif term.word in ("subtype", "archetype"):
            wanted[term.word + "s" * (term.word == "archetype")] = [value[0]]
        elif term.word == "position" or (term.word == "face" and "position" not in wanted):
            wanted["position"] = {"up": "face-up", "down": "set"}[value] if term.word == "face" else value[0]
        elif term.word == "any" and value:
            wanted = wanted_by(game, value[0]) | wanted
        elif term.word == "transformable" and value:
            wanted |= transformable(game)
        elif term.word == "counters":
            wanted["counters"] = 1
        elif term.word == "attacked" and value:
            wanted["attacked"] = True
        elif term.word == "can-hold":
            wanted |= {"counter": value if isinstance(value, str) else value[0], "most-counters": 3}
        elif term.word == "not" and any(each.get("level") for each in value):
            wanted.setdefault("level", 3)
    return wanted


def transformable(game: Game) -> Wanted:
    """A fighter that has another form, and has not taken it."""
    forms = (game.words.fillers.get(form, {}) for form in game.words.values.get("form", ()))
    return {key: value for each in forms for key, value in each.items()}


def maker_of(game: Game, link: tuple[tree.Term, ...]) -> Wanted:
    """The plainest card whose effect makes such a link."""
    wanted: Wanted = {}
    for term in link:
        if term.word == "card":
            wanted |= wanted_by(game, term.value)
        elif term.word == "kind":
            wanted["kind"] = term.value[0]
    if wanted.keys() & {*game.book.properties, *game.book.stats, "archetypes"}:
        wanted.setdefault("kind", kind_of(game, game.fighters))
    return {key: value for key, value in wanted.items() if key != "name"}


def played_to(game: Game, wanted: Wanted) -> str:
    """The zone of the field that such a card belongs in."""
    if _is_real(game, wanted.get("name")):
        return face_named(game, wanted["name"]).type.zone or game.fighters
    kind = game.book.types.get(wanted.get("kind", ""))
    stays = any(game.book.types[each].stays for each in wanted.get("subtype", ()))
    return (kind and kind.zone) or (game.supports if stays else game.fighters)


def _is_real(game: Game, name: str | None) -> bool:
    row = game.ruleset.pool.named(name) if name and name not in game.ruleset.cards else None
    return bool(row.is_effectless) if row else name in game.ruleset.cards


def _within(stat: str, span: tree.Span) -> int:
    """The usual value if it is in the span. An end that is worked out in play is met by going to the extreme."""
    usual, least = (_PLAIN[stat], 1) if stat in _PLAIN else (_USUAL, WEAK)
    low = span.min if isinstance(span.min, int) else 0 if span.min is None or span.is_exact else usual * 2
    high = span.max if isinstance(span.max, int) else None if span.max is None or span.is_exact else least
    return max(low, usual if high is None else min(usual, high))


def fill(sketch: Sketch, wanted: Wanted, side: str, zone: str, role: str) -> tuple[Sketch, Piece]:
    """Put such a card into *zone*."""
    game = sketch.game
    state, name = _state(game, wanted, zone), wanted.get("name")
    if name and _is_real(game, name):
        kind = face_named(game, name).type
        state |= {"position": "face-up"} if zone == game.supports and kind.stays and not kind.attaches else {}
        return sketch.put(name, side, _home(game, kind.deck, zone), None, role, **state)
    definition = _definition(game, wanted, zone)
    kind = game.card_type((definition["kind"], *listed(definition.get("subtype"))))
    if zone == game.supports and kind.attaches and state.get("position") == "face-up":
        sketch, host = fill(sketch, {}, side, game.fighters, "host")
        state["attached_to"] = host.ref
    name = name or _name(game, wanted, definition)
    if "name" not in wanted and any((e.name, e.side) == (name, side) and e.role != role for e in sketch.pieces):
        name = _spare(name)
    sketch, piece = sketch.put(name, side, _home(game, kind.deck, zone), definition, role, **state)
    sketch = sketch.changed(piece, wanted=wanted)
    return sketch, sketch[piece]


def without(sketch: Sketch, piece: Piece) -> Sketch:
    """The board without a filler. Once the last of its name has gone, a spare one takes that name."""
    sketch = sketch.without(piece)
    kin = [each for each in sketch.pieces if each.side == piece.side]
    for each in kin if all(each.name != piece.name for each in kin) else ():
        sketch = sketch.changed(each, name=piece.name) if each.name == _spare(piece.name) else sketch
    return sketch


def _spare(name: str) -> str:
    """What a filler is called beside one of that name that has another role."""
    return f"a spare {name.partition(' ')[2]}"


def refitted(sketch: Sketch, filler: Piece, wanted: Wanted) -> Sketch:
    """The filler is such a card as well, as far as it can be both."""
    new = fill(sketch.without(filler), {**filler.wanted, **wanted}, filler.side, filler.zone, filler.role)[1]
    changes = {"name": new.name, "definition": new.definition, "wanted": new.wanted, "zone": new.zone}
    return sketch.changed(filler, **changes, state={**filler.state, **new.state})


def _home(game: Game, home: str | None, zone: str) -> str:
    return (home or game.draw_deck) if game.role[zone] in ("deck", "reserve") else zone


def _state(game: Game, wanted: Wanted, zone: str) -> dict[str, Any]:
    state = {key: wanted[key] for key in STATE if key in wanted} if zone in game.field_zones else {}
    if state.get("position") not in game.book.zones[zone].positions:
        state.pop("position", None)
    return state


def _definition(game: Game, wanted: Wanted, zone: str) -> dict[str, Any]:
    book = game.book
    given = {key: value for key, value in wanted.items() if key not in (*STATE, "name", "called", "mark")}
    subtypes = list(given.pop("subtype", ()))
    is_support = zone == game.supports or any(book.types[each].stays or book.types[each].speed for each in subtypes)
    holds = book.zones[zone].holds
    kind = given.pop("kind", None) or next(iter(holds), None)
    kind = kind or kind_of(game, game.supports if is_support else game.fighters)
    if book.types[kind or ""].zone == game.fighters:
        given = {stat: _PLAIN.get(stat, _USUAL) for stat in book.stats if stat not in book.resources} | given
        home = [name for name, each in book.types.items() if each.deck == zone and not each.zone]
        subtypes = subtypes or home[:1]
        subtypes = subtypes or [each for each in ["effect" if "effects" in given else "normal"] if each in book.types]
    elif wanted.get("position") == "face-up" and not subtypes:
        subtypes = [name for name, each in book.types.items() if each.stays and not each.zone][:1]
    elif not subtypes:
        subtypes = [name for name, e in book.types.items() if not (e.zone or e.stays or e.deck or e.vanishes)][:1]
        given.setdefault("effects", {"do": {"gain-life": WEAK}})
    for each in (*subtypes, wanted.get("form")):
        given |= game.words.fillers.get(each or "", {})
    return {"kind": kind, **({"subtype": subtypes} if subtypes else {}), **given}


def _name(game: Game, wanted: Wanted, definition: Mapping[str, Any]) -> str:
    """`a level 3 DARK Fiend monster with 1500 ATK`: only what was asked of it is said."""
    if "called" in wanted:
        return str(wanted["called"])
    stats = [stat for stat in game.book.stats if stat in wanted]
    words = [word for stat in stats[:1] for word, value in _STRENGTHS.items() if wanted[stat] == value]
    stats = stats[len(words) :]
    words += [f"{stat} {wanted[stat]}" for stat in stats if stat in _PLAIN]
    words += [each for key in (*game.book.properties, "archetypes", "subtype") for each in listed(wanted.get(key))]
    having = " and ".join(f"{wanted[stat]} {stat_name(stat)}" for stat in stats if stat not in _PLAIN)
    name = article(" ".join([*words, definition["kind"]])) + f" with {having}" * bool(having)
    return f"{name} {wanted.get('mark', '')}".strip()


def strength(game: Game, value: int) -> Wanted:
    """A fighter that battles with that value."""
    return {game.book.stats[0]: value} if game.book.stats else {}


def tool(
    game: Game,
    deed: str,
    effect: Mapping[str, Any],
    *,
    fast: bool = False,
    kind: str | None = None,
    like: Wanted | None = None,
) -> tuple[Wanted, str]:
    """A card *like* that, which is there to do one thing, with the zone that it is used from: "a *deed* spell"."""
    types, like = game.book.types, like or {}
    kind = kind or like.get("kind") or kind_of(game, game.supports) or kind_of(game, game.fighters) or ""
    words = [each for key in ("subtype", *game.book.properties, "archetypes") for each in listed(like.get(key))]
    wanted = like | {"kind": kind, "effects": dict(effect), "called": article(" ".join([*words, deed, kind]))}
    if types[kind].zone == game.fighters:
        return wanted | {"effects": {**effect, **({"quick": True} if fast else {})}}, game.fighters
    plain = [name for name, each in types.items() if not (each.zone or each.stays or each.deck or each.vanishes)]
    quick = [name for name in plain if types[name].speed == 2] if fast and (types[kind].speed or 1) < 2 else []
    is_set = fast or types[kind].from_hand == "never"
    can_set = "set" in game.book.zones[game.supports].positions
    return {"subtype": (quick or plain)[:1]} | wanted, game.supports if is_set and can_set else game.hand
