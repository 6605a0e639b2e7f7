"""Reads a card: what is printed on it, and its effects."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from types import MappingProxyType
from typing import Any

from judge.language import grammar as g
from judge.language import tree
from judge.language.scope import Scope
from judge.language.shapes import (
    FLAG,
    NUMBER,
    TEXT,
    Each,
    Either,
    Keys,
    Many,
    OneOf,
    Schema,
    Shape,
    Value,
    Written,
    object_schema,
    parse_keys,
)
from judge.language.templates import blamed, expanded, overlaid
from judge.language.terms import term
from judge.rulebook.errors import InputError, Place
from judge.rulebook.yamlfile import Map, listed, mapping

LIMITS = ("no-normal-summon", "no-special-summon", "own-way-first", "no-revival")
_PERIOD = OneOf("period", ("turn", "phase", "chain", "damage-step", "stay", "duel"))
_LIMIT = Keys(
    {"per": _PERIOD, "times": NUMBER, "by-name": FLAG, "even-face-down": FLAG, "shared": TEXT}, required=("per",)
)

EFFECT_KEYS: dict[str, tuple[Shape, str]] = {
    "name": (TEXT, "A word for `effect` in a play, and for `revise`."),
    "when": (Many(g.EVENT), "It is a trigger of any of these events."),
    "whenever": (Many(g.EVENT), "The same, but an optional trigger cannot miss the timing."),
    "answers": (g.LINK, "It must be chained directly to such a link."),
    "from": (g.ZONES, "Where it works; by default where the card is played."),
    "during": (Many(g.STAGE), "It works only in these phases or steps."),
    "turn": (OneOf("player", ("you", "opponent")), "It works only in that player's turn."),
    "optional": (FLAG, "A trigger is mandatory unless it is optional."),
    "mandatory": (FLAG, "An answer is optional unless it is mandatory."),
    "quick": (FLAG, "It has speed 2."),
    "automatic": (
        FLAG,
        "It starts no chain. Without `when`, it happens whenever `if` holds; "
        "or, if it is `quick`, when its player chooses while there is no chain.",
    ),
    "procedure": (Value("how", defines=True), "A way to summon the card without a chain: `own`, or a kind of summon."),
    "position": (g.POSITION, "The position that a `procedure` summons it in."),
    "onto": (OneOf("player", ("you", "opponent")), "Whose field a `procedure` summons it to."),
    "limit": (Either(_PERIOD, _LIMIT), "Once, or so many `times`, in each. Effects with one `shared` word share it."),
    "repeatable": (FLAG, "A trigger of a phase may be used again in it."),
    "always": (FLAG, "It cannot be negated. If it holds in the hand, it also does while its card is set or arriving."),
    "stays": (FLAG, "This activation leaves its card on the field, though its type does not stay."),
    "counts-as": (
        Many(OneOf("class", lambda scope: [*scope.book.classes, "mandatory", "after-link"])),
        "Timing points admit it as of this class too, where its words do not show that; or as a `mandatory` trigger. "
        "An automatic effect that counts as `after-link` waits until the link that is resolving has done so.",
    ),
    "even-face-down": (FLAG, "It also works while its card is set."),
    "unanswerable": (FLAG, "Nothing can be chained to it."),
    "either-player": (FLAG, "The opponent may use it too."),
    "on-request": (FLAG, "Turning the card face-up uses this effect only if the play names it."),
    "outlasts": (Many(g.POINT), "The timing points at which it still applies though its card has lost a battle."),
    "cost": (g.STEPS, "What is paid on activation."),
    "target": (g.ONE_CARD, "What it targets on activation."),
    "targets": (g.NAMED_CARDS, "In its place, several kinds of target, each with a name. `target` then means all."),
    "if": (g.CONDITION, "It works only on this condition."),
    "pledge": (g.STEPS, "What is done on activation and is no cost."),
    "do": (g.STEPS, "What is done on resolution."),
    "continuous": (Many(g.GRANTS), "What holds while the card is there."),
    "with": (Many(g.GRANTS), "What the card of a `procedure` arrives with."),
    "note": (TEXT, "Text for readers."),
}
"""Each key's shape and meaning, in the order in which they are read. `one-of` lays each of its options over them."""


class _KnownWrong(Shape):
    """A sentence, or a mapping that `says` one and names the other cards `with` which it holds."""

    label = "SENTENCE"

    def __init__(self) -> None:
        self.keys: dict[str, Shape] = {"says": TEXT, "with": Many(Value("name"))}

    def parse(self, written: Written, scope: Scope) -> tree.KnownWrong:
        if not isinstance(data := written.value, Map):
            return tree.KnownWrong(place=written.place, says=TEXT.parse(written, scope))
        data.allow(list(self.keys))
        keys = parse_keys(self.keys, data, scope)
        if not keys["says"]:
            raise written.error('"known-wrong" needs "says": what is ruled wrongly, and what the ruling is.')
        return tree.KnownWrong(place=written.place, says=keys["says"], others=keys["with"])

    def schema(self, scope: Scope) -> Schema:
        keys = object_schema({key: shape.schema(scope) for key, shape in self.keys.items()})
        return {"anyOf": [TEXT.schema(scope), {**keys, "required": ["says"]}]}


CARD_KEYS: dict[str, Shape] = {
    "kind": g.KIND,
    "subtype": Many(g.SUBTYPE),
    "archetypes": Many(Value("archetype", defines=True)),
    "aliases": Many(Value("name", defines=True)),
    "nicknames": Many(TEXT),
    "limits": Many(OneOf("limit", LIMITS)),
    "counter": Value("counter", defines=True),
    "most-counters": NUMBER,
    "known-wrong": Many(_KnownWrong()),
    "remembers": Each(Value("note", defines=True), TEXT),
}
ABOUT = ("source", "note", "erratum", "unmodelled", "needs-history", "amended-by")
OTHER_KEYS = ("passcode", "effects", "revise", *ABOUT)
_SHAPES = {key: shape for key, (shape, _) in EFFECT_KEYS.items()}


def parse_card(name: str, written: Any, place: Place, scope: Scope) -> tree.Card:
    book, data = scope.book, mapping(written, f'"{name}"', place)
    data.allow([*CARD_KEYS, *OTHER_KEYS, *book.stats, *book.properties, *scope.words.card_keys])
    card = Written(data, place)
    if data.get("kind") is None:
        raise card.error(f'"{name}" needs a "kind".')
    scope.defined.add(("name", name))
    keys = parse_keys(CARD_KEYS, data, scope)
    printed = {key: Many(Value(key, defines=key not in book.values)) for key in book.properties}
    extras = {key: term("card_keys", key, key, data, scope) for key in scope.words.card_keys if key in data}
    zone = _zone_of((keys["kind"], *keys["subtype"]), scope)
    effects = _revised(expanded(card.under("effects"), [*EFFECT_KEYS, "one-of"], scope), card.under("revise"))
    groups = [_group(each, zone, scope) for each in effects]
    types = (keys["kind"], *keys["subtype"])
    is_never_played = groups and not scope.lenient and all(group[0].zones_given for group in groups)
    is_never_played = is_never_played and not any(book.types[each].stays for each in types)
    if not is_never_played and not any(group[0].kind == "activation" for group in groups):
        groups[:0] = _plain_activation(types, place, scope)
    for key in extras:
        if (word := scope.words.card_keys.declared.get(key)) and word.adds:
            added = Written(word.adds(data[key]), data.place(key)).items()
            groups += [list(_options(each, zone, scope)) for each in added]
    made = tree.Card(
        place=place,
        name=name,
        written=data,
        kind=keys["kind"],
        subtypes=keys["subtype"],
        stats=MappingProxyType({stat: _stat(card.under(stat), scope) for stat in book.stats if stat in data}),
        properties=parse_keys(printed, data, scope),
        **{key.replace("-", "_"): keys[key] for key in CARD_KEYS if key not in ("kind", "subtype")},
        passcode=data.get("passcode"),
        effects=tuple(_numbered(groups)),
        extras=MappingProxyType(extras),
        sources=tuple(map(str, listed(data.get("source")))),
        about=MappingProxyType({key: "; ".join(map(str, listed(data[key]))) for key in ABOUT if data.get(key)}),
    )
    scope.check_values()
    return made


def parse_rule(written: Written, scope: Scope) -> tuple[tree.Effect, ...]:
    """The effects of a rule. They work from no zone, and one that must follow an event starts no chain."""
    groups = []
    for each in expanded(written, [*EFFECT_KEYS, "one-of"], scope):
        data = each.map().copy()
        if "from" in data:
            raise each.under("from").error('a rule is in no zone. Leave out "from".')
        if data.keys() & {"when", "whenever"} and data.keys().isdisjoint(("automatic", "optional", "quick")):
            data["automatic"] = True
        groups.append(_group(each._replace(value=data), scope.zone("fighters") or "", scope))
    effects = tuple(replace(each, zones=None) for each in _numbered(groups))
    for effect in effects:
        given = {node for term in effect.terms("grants", "effects") for node in term.nodes}
        if own := next((each for each in effect.find(tree.Cards) if each.is_self and each not in given), None):
            way_out = 'Say which cards it is for, as with "to", or which "player".'
            raise InputError(own.place, f'a rule has no card of its own to be "self". {way_out}')
    scope.check_values()
    return effects


def without_effects(card: tree.Card, scope: Scope) -> tree.Card:
    """The card as if only its facts were printed on it."""
    groups = _plain_activation((card.kind, *card.subtypes), card.place, scope)
    about = MappingProxyType({key: text for key, text in card.about.items() if key != "unmodelled"})
    return replace(card, effects=tuple(_numbered(groups)), extras=MappingProxyType({}), about=about, known_wrong=())


def _zone_of(types: tuple[str, ...], scope: Scope) -> str:
    return [zone for each in types if (zone := scope.book.types[each].zone)][-1]


def _plain_activation(types: tuple[str, ...], place: Place, scope: Scope) -> list[list[tree.Effect]]:
    """A support can be activated though no effect says so, and an equip then targets a fighter."""
    zone = _zone_of(types, scope)
    if zone != scope.zone("supports"):
        return []
    equips = {"target": {"from": scope.zone("fighters"), "face": "up"}, "do": {"equip": "self", "to": "target"}}
    plain = equips if any(scope.book.types[each].attaches for each in types) else {}
    return [list(_options(Written(plain, place), zone, scope))]


def _stat(written: Written, scope: Scope) -> int | None:
    if written.value == "?":
        return None
    if (number := NUMBER.parse(written, scope)) < 0:
        raise written.error("this cannot be less than 0.")
    return number


def _numbered(groups: list[list[tree.Effect]]) -> Iterator[tree.Effect]:
    number = 0
    for index, group in enumerate(groups):
        for effect in group:
            number += effect.is_activated
            yield replace(effect, index=index, number=number if effect.is_activated else None)


def _revised(effects: list[Written], revisions: Written) -> list[Written]:
    """An erratum names an effect by its `name`, or by its place in the list from 1, and gives the keys that change.

    `null` removes a key or the effect. A new name adds an effect.
    """
    found = {str(number): each for number, each in enumerate(effects, 1)}
    for name in revisions.map():
        change = revisions.under(name)
        number = next((number for number, each in found.items() if name in (number, each.map().get("name"))), None)
        if number is None and (name.isdigit() or change.map().keys().isdisjoint(("do", "continuous"))):
            raise change.error(f'there is no effect "{name}" to revise.')
        if change.value is None and number:
            del found[number]
        else:
            data = overlaid(found[number].map() if number else Map(*change.place), change.map())
            found[number or name] = change._replace(value=data)
    return list(found.values())


def _group(written: Written, zone: str, scope: Scope) -> list[tree.Effect]:
    try:
        return list(_options(written, zone, scope))
    except InputError as error:
        raise blamed(error, written) from None


def _options(written: Written, zone: str, scope: Scope) -> Iterator[tree.Effect]:
    """One effect, or one for each option of its `one-of`. *zone* is where the card is played."""
    data = written.map()
    data.allow([*EFFECT_KEYS, "one-of"])
    if data.get("one-of") is None:
        yield _effect(data, written.place, zone, scope)
    for option in written.under("one-of").items():
        shared = data.copy()
        del shared["one-of"]
        yield from _options(written._replace(value=overlaid(shared, option.map())), zone, scope)


def _kind(data: Map, keys: dict[str, Any], is_support: bool) -> str:
    for kind in ("continuous", "procedure", "automatic"):
        if data.get(kind) is not None and (kind != "automatic" or (keys[kind] and not keys["quick"])):
            return kind
    if is_support and not keys["from"]:
        return "activation"
    if keys["quick"] or keys["answers"]:
        return "quick"
    return "trigger" if keys["when"] or keys["whenever"] else "ignition"


def _effect(data: Map, place: Place, zone: str, scope: Scope) -> tree.Effect:
    scope.names = set()
    keys = dict(parse_keys(_SHAPES, data, scope))
    kind = _kind(data, keys, zone == scope.zone("supports"))
    if not keys["do"] and kind not in ("continuous", "procedure", "activation"):
        raise Written(data, place).error('this effect does nothing: it needs "do".')
    if keys["target"] and keys["targets"]:
        raise Written(data, data.place("targets")).error('give "target" or "targets", not both.')
    zones = (
        None if kind == "activation" else keys["from"] or (scope.zone("hand") or "" if kind == "procedure" else zone,)
    )
    tolls = [cost for each in zones or () for cost in scope.book.zones[each].cost] if kind in tree.ACTIVATED else []
    limit = {"per": keys["limit"]} if isinstance(keys["limit"], str) else keys["limit"]
    alike = ("name", "answers", "during", "turn", "targets", "pledge", "do", "continuous", "procedure", "position")
    flags = (
        "always",
        "repeatable",
        "either-player",
        "unanswerable",
        "on-request",
        "outlasts",
        "note",
        "stays",
        "counts-as",
        "even-face-down",
    )
    return tree.Effect(
        place=data.place(),
        kind=kind,
        zones=zones,
        zones_given=bool(keys["from"]),
        when=keys["when"] or keys["whenever"],
        can_miss=kind == "trigger" and keys["optional"] and not keys["whenever"],
        mandatory=(kind == "trigger" and not keys["optional"]) or keys["mandatory"],
        limit=_limit(limit, data.place("limit")) if limit else None,
        cost=g.STEPS.parse(Written(tolls, place), scope) + keys["cost"],
        target=keys["target"] or next(iter(keys["targets"].values()), None),
        condition=keys["if"],
        on_arrival=keys["with"],
        starts_chain=not keys["automatic"],
        onto=keys["onto"],
        **{key.replace("-", "_"): keys[key] for key in (*alike, *flags)},
    )


class _Effects(Shape):
    """Effects inside an effect, which know nothing of the names around them."""

    label = "EFFECTS"

    def parse(self, written: Written, scope: Scope) -> tuple[tree.Effect, ...]:
        outer, zone = scope.names, scope.zone("fighters") or ""
        groups = [_group(each, zone, scope) for each in expanded(written, [*EFFECT_KEYS, "one-of"], scope)]
        scope.names = outer
        return tuple(_numbered(groups))

    def schema(self, scope: Scope) -> Schema:
        effect = {"$ref": "#/definitions/effect"}
        return {"anyOf": [effect, {"type": "array", "items": effect}]}


EFFECTS = _Effects()


def _limit(keys: Any, place: Place) -> tree.Limit:
    flags = {key.replace("-", "_"): bool(keys.get(key)) for key in ("by-name", "even-face-down")}
    return tree.Limit(place=place, per=keys["per"], shared=keys.get("shared"), times=keys.get("times") or 1, **flags)
