"""The shapes of the tree's nodes, which words are declared with. They read YAML into `tree`."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property
from types import MappingProxyType
from typing import Any

from judge.language import tree
from judge.language.hints import allow_words
from judge.language.scope import ANYWHERE, FIELD, Scope
from judge.language.shapes import (
    FLAG,
    NUMBER,
    TEXT,
    Default,
    Described,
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
from judge.language.terms import Named, all_terms, declared_word, one_term, term, terms_schema, word_or_terms
from judge.rulebook.yamlfile import numeric

PERIODS = ("turn", "last-turn", "your-last-turn", "earlier-turn", "phase", "battle", "stay", "face-up", "duel")
SKIPPED_DRAW = "skipped-draw"
"""The one duration that no timing point ends: it counts down each time that a draw for the turn is skipped."""


def _positions(scope: Scope) -> Collection[str]:
    return scope.book.zones[scope.zone("fighters") or ""].positions


def _labels(scope: Scope) -> list[str]:
    labels = {label for point in scope.book.timing.values() for label in point.expires}
    return sorted(
        labels | {SKIPPED_DRAW, "duel"} | {name for name, moment in scope.book.moments.items() if moment.lasting}
    )


STAT = OneOf("stat", lambda scope: scope.book.stats)
PROPERTY = OneOf("property", lambda scope: scope.book.properties)
TRAIT = OneOf("property", lambda scope: ["name", "archetype", "subtype", *scope.book.properties])
COMPARED = OneOf("key", lambda scope: ["name", *scope.book.stats, *scope.book.properties])
KIND = OneOf("kind", lambda scope: [name for name, kind in scope.book.types.items() if kind.zone])
SUBTYPE = OneOf("subtype", lambda scope: scope.book.types)
ZONE = OneOf("zone", lambda scope: scope.book.zones)
POSITION = OneOf("position", _positions)
STAGE = OneOf("phase or step", lambda scope: scope.spans)
POINT = OneOf("timing point", lambda scope: scope.book.timing)
RESOURCE = OneOf("resource", lambda scope: scope.book.resources)
CAUSE = OneOf("cause", lambda scope: scope.declared("cause"))
REFERENCE = Many(OneOf("card reference", lambda scope: scope.words.references, or_bound=True))


class _Zones(Shape):
    """Zones by name, with `field` and `anywhere` spelt out, in the ruleset's order."""

    label, absent = "ZONE", ()
    _given = Many(OneOf("zone", lambda scope: [*scope.book.zones, FIELD, ANYWHERE]))

    def parse(self, written: Written, scope: Scope) -> tuple[str, ...]:
        given = self._given.parse(written, scope)
        given += tuple(scope.field_zones) if FIELD in given else ()
        return tuple(zone for zone in scope.book.zones if zone in given or ANYWHERE in given)

    def schema(self, scope: Scope) -> Schema:
        return self._given.schema(scope)


ZONES = _Zones()


class _Player(Named):
    """One of these words."""

    label = "PLAYER"

    def parse(self, written: Written, scope: Scope) -> tree.Term:
        data, word, name = one_term("players", "player", written, scope)
        return term("players", word, name, data, scope)

    def definition(self, scope: Scope) -> Schema:
        return word_or_terms("players", scope, {})


PLAYER = _Player()
YOU, OPPONENT = Default(PLAYER, "you"), Default(PLAYER, "opponent")


class _Amount(Named):
    """A number, a name given with `as`, or one of these words with any of these keys. A RANGE is N or `{min, max}`."""

    label = "N"

    @cached_property
    def around(self) -> dict[str, Shape]:
        return {
            "half": Described(FLAG, "It is halved, rounding up. This and the next apply in the order given here."),
            "over": Described(self, "It is divided by this, rounding down."),
            "times": Described(Default(self, 1), "It is multiplied by this."),
            "plus": Described(Default(self, 0), "This is added."),
            "minus": Described(self, "This is taken away."),
            "at-least": Described(self, "It is no less than this."),
            "at-most": Described(self, "It is no more than this."),
        }

    def parse(self, written: Written, scope: Scope) -> tree.Amount:
        value = numeric(written.value)
        if type(value) is int or (isinstance(value, str) and value in scope.names):
            return value
        data, word, name = one_term("amounts", "amount", written, scope, self.around)
        measured = term("amounts", word, name, data, scope)
        keys = {key.replace("-", "_"): value for key, value in parse_keys(self.around, data, scope).items()}
        return tree.Formula(place=written.place, term=measured, **keys)

    def definition(self, scope: Scope) -> Schema:
        return {"anyOf": [{"type": "integer"}, word_or_terms("amounts", scope, self.around)]}


AMOUNT = _Amount()


class _Span(Named):
    label = "RANGE"
    _ends = Keys({"min": AMOUNT, "max": AMOUNT})

    def parse(self, written: Written, scope: Scope) -> tree.Span:
        if isinstance(written.value, dict) and written.value.keys() & {"min", "max"}:
            return tree.Span(place=written.place, **self._ends.parse(written, scope))
        exact = AMOUNT.parse(written, scope)
        return tree.Span(place=written.place, min=exact, max=exact)

    def definition(self, scope: Scope) -> Schema:
        return {"anyOf": [AMOUNT.schema(scope), self._ends.schema(scope)]}


SPAN = _Span()


@dataclass
class FiltersOf(Named):
    """If `hidden`, the filters see what a face-down card does not show, without being told to."""

    hidden: bool = False
    label = "FILTERS"

    def parse(self, written: Written, scope: Scope, around: Collection[str] = ()) -> tree.Filters:
        if "side" in (data := written.map()) and "side" not in around:
            way_out = 'Write "yours: true" or "yours: false"; or, for an event, "player: you" beside its moment.'
            raise written.under("side").error(f'"side" says where to pick cards, and none are picked here. {way_out}')
        terms = all_terms("filters", data, scope, ("hidden", *around))
        hidden = self.hidden or FLAG.parse(written.under("hidden"), scope)
        return tree.Filters(place=written.place, all=terms, hidden=hidden)

    def definition(self, scope: Scope) -> Schema:
        return terms_schema("filters", scope, {"hidden": FLAG})


FILTERS, HIDDEN_FILTERS = FiltersOf(), FiltersOf(hidden=True)


class _Total(Shape):
    label = "{STAT: N, at-least: true}"

    def parse(self, written: Written, scope: Scope) -> Mapping[str, Any]:
        given = Keys({**dict.fromkeys(scope.book.stats, AMOUNT), "at-least": FLAG}).parse(written, scope)
        stat = next((each for each in scope.book.stats if given[each] is not None), None)
        if stat is None:
            raise written.error("this needs the stat that is added up, as in {level: 8}.")
        return MappingProxyType({"stat": stat, "amount": given[stat], "at-least": given["at-least"]})


SELECTOR_KEYS: dict[str, Shape] = {
    "of": Described(REFERENCE, "Among these cards, wherever they are."),
    "from": Described(ZONES, "In these zones; by default where the word says, or else on the field."),
    "side": Described(PLAYER, "That player's. By default it is both on the field, and yours off it."),
    "count": Described(
        Either(SPAN, words=("all", "as-many")), "How many are picked. `as-many` is as many as there is room for."
    ),
    "chooser": Described(PLAYER, "Who picks, if not you."),
    "random": Described(FLAG, "They are picked at random."),
    "highest": Described(STAT, "Only those with the most of it."),
    "lowest": Described(STAT, "Only those with the least of it."),
    "pile": Described(OneOf("end", ("top", "bottom")), "Only the last, or the first, of them to come to a graveyard."),
    "total": Described(_Total(), "What those picked add up to; with `at-least`, with none to spare."),
    "top": Described(AMOUNT, "Only so many from the top of the deck, or of the one named in `from`."),
    "until": Described(
        FILTERS, "The top cards of the deck, down to the first that fits; with `top`, until so many do."
    ),
    "distinct": Described(COMPARED, "Those picked all differ in it."),
}


@dataclass
class CardsOf(Named):
    """A selector: a reference, or a mapping of FILTERS and these keys. With `hidden: true` among the filters, a
    face-down card may fit by what it does not show.

    `zone` (a role, or `field`), `side` and `count` hold where it does not say. Off the field the side is yours.
    With `of`, it is of that reference unless it names another.
    """

    zone: str = FIELD
    count: Any = "all"
    side: str | None = None
    of: str | None = None
    label = "CARDS"

    def parse(self, written: Written, scope: Scope) -> tree.Cards:
        if written.value is None:
            raise written.error("this needs to say which cards, such as self, target or {kind: monster}.")
        written = written if isinstance(written.value, dict) else written._replace(value={"of": written.value})
        written = written._replace(value=written.map())
        filters = FILTERS.parse(written, scope, SELECTOR_KEYS)
        keys = dict(parse_keys(SELECTOR_KEYS, written.value, scope))
        zones, side, count = keys.pop("from"), keys.pop("side"), keys.pop("count")
        keys["of"] = keys["of"] or ((self.of,) if self.of else ())
        if is_of_top := keys["top"] is not None or keys["until"] is not None:
            if keys["of"] or len(zones) > 1 or any(scope.book.zones[each].role != "deck" for each in zones):
                raise written.error('"top" and "until" each mean the top of one deck. Give no other place.')
            zones = zones or ZONES.parse(written._replace(value=scope.zone("deck")), scope)
            side = side or PLAYER.parse(written._replace(value="you"), scope)
        if not keys["of"]:
            zones = zones or ZONES.parse(written._replace(value=scope.zone(self.zone) or self.zone), scope)
            usual = self.side or ("both" if set(zones) & set(scope.field_zones) else "you")
            side = side or PLAYER.parse(written._replace(value=usual), scope)
        count = count or SELECTOR_KEYS["count"].parse(
            written._replace(value="all" if keys["of"] or is_of_top else self.count), scope
        )
        is_anywhere = len(zones) == len(scope.book.zones)
        return tree.Cards(
            place=written.place, zones=zones, is_anywhere=is_anywhere, side=side, count=count, filters=filters, **keys
        )

    def definition(self, scope: Scope) -> Schema:
        return {"anyOf": [REFERENCE.schema(scope), terms_schema("filters", scope, {**SELECTOR_KEYS, "hidden": FLAG})]}


CARDS, ONE_CARD = CardsOf(), CardsOf(count=1)


class _NamedCards(Shape):
    """Selectors, each under a name that those after it, and the rest of the effect, may refer to."""

    label, absent = "{NAME: CARDS}", MappingProxyType[str, tree.Cards]({})

    def parse(self, written: Written, scope: Scope) -> Mapping[str, tree.Cards]:
        found = {}
        for name in written.map():
            if name in scope.words.references:
                raise written.under(name).error(f'"{name}" already means something. Give these cards another name.')
            found[name] = ONE_CARD.parse(written.under(name), scope)
            scope.names.add(name)
        return MappingProxyType(found)

    def schema(self, scope: Scope) -> Schema:
        return {"type": "object", "additionalProperties": ONE_CARD.schema(scope)}


NAMED_CARDS = _NamedCards()


class _Condition(Named):
    """A list must hold in all its parts. A bare word that is no condition is one of the timing graph's guards."""

    label, absent = "CONDITION", ()

    def parse(self, written: Written, scope: Scope) -> tree.Condition:
        return tuple(self._one(each, scope) for each in written.items())

    def _one(self, written: Written, scope: Scope) -> tree.Term:
        if isinstance(written.value, str) and written.value not in scope.words.conditions:
            written = written._replace(value={"guard": written.value})
        data, word, name = one_term("conditions", "condition", written, scope)
        return term("conditions", word, name, data, scope)

    def definition(self, scope: Scope) -> Schema:
        one = word_or_terms("conditions", scope, {})
        return {"anyOf": [one, {"type": "array", "items": self.schema(scope)}]}


class _Guard(Shape):
    label = "GUARD"

    def parse(self, written: Written, scope: Scope) -> str:
        scope.check_guard(text := TEXT.parse(written, scope), written.place)
        return text


class _Link(Named):
    """All the words of a mapping must hold of a chain link; of a list, any one mapping."""

    label, absent = "LINK", ()

    def parse(self, written: Written, scope: Scope) -> tree.LinkFilter:
        return tuple(all_terms("link_filters", each.map(), scope) for each in written.items())

    def definition(self, scope: Scope) -> Schema:
        one = terms_schema("link_filters", scope, {})
        return {"anyOf": [one, {"type": "array", "items": one}]}


CONDITION, GUARD, LINK = _Condition(), _Guard(), _Link()
_PLACES = Many(OneOf("zone", lambda scope: [*scope.book.zones, FIELD, *_positions(scope)]))
EVENT_FACTS: dict[str, Shape] = {
    "from": Described(_PLACES, "Where the card was, or in which position."),
    "to": Described(_PLACES, "Where it went, or into which position."),
    "cause": Described(Many(CAUSE), "What caused it."),
    "how": Described(Many(Value("how")), "In what way, such as the kind of summon."),
    "was": Described(
        Many(OneOf("state", lambda scope: [*_positions(scope), *scope.declared("was")])),
        "What the card was just before.",
    ),
    "counter": Described(Many(Value("counter")), "The kind of counter."),
    "stat": Described(Many(STAT), "The stat that changed."),
    "came": Described(Many(Value("how")), "How a card that left the field had come there. A set is only `set`."),
    "source": Described(Many(SUBTYPE), "The type of the card that caused it."),
}


@dataclass
class EventOf(Named):
    """`{MOMENT: WHO}`, where WHO is `self`, `host`, `any`, a name given with `as`, a player or filters. Beside it may
    stand these keys, and any property that the card then had. The player of a summon is the summoner.
    A PAST is the same, asked of the duel's log.

    With a `period` it is a PAST, by default within that.
    """

    period: str | None = None

    def __post_init__(self) -> None:
        self.label = "PAST" if self.period else "EVENT"

    def _moments(self, scope: Scope) -> dict[str, str]:
        """Each with its English."""
        own = {name: moment.text or "" for name, moment in scope.book.moments.items()}
        return own | scope.words.moments | (scope.words.logged if self.period else {}) | own

    @cached_property
    def around(self) -> dict[str, Shape]:
        around: dict[str, Shape] = {
            "by": Described(PLAYER, "Who caused it."),
            "player": Described(PLAYER, "On whose side it happened."),
            "by-card": Described(LINK, "The link that caused it."),
            "other": Described(CardsOf(ANYWHERE, side="both"), "The other card in it, such as the one battled."),
        }
        within = Described(Default(Many(OneOf("period", PERIODS)), self.period), "In a PAST: it was in all of these.")
        return around | ({"within": within} if self.period else {})

    def parse(self, written: Written, scope: Scope) -> tree.When:
        data = (written._replace(value={written.value: "any"}) if isinstance(written.value, str) else written).map()
        moments = self._moments(scope)
        if not data.keys() <= moments.keys():
            allow_words(data, "moment", moments, [*EVENT_FACTS, *self.around, *scope.book.properties])
        moment = next((key for key in data if key in moments), None)
        if moment is None:
            raise written.error("this names no moment.")
        shapes = EVENT_FACTS | {name: Many(Value(name)) for name in scope.book.properties if name in data}
        facts = {key: value for key, value in parse_keys(shapes, data, scope).items() if value}
        keys = {key.replace("-", "_"): value for key, value in parse_keys(self.around, data, scope).items()}
        who = self._who(Written(data[moment], data.place(moment)), scope)
        return tree.When(place=written.place, moment=moment, who=who, facts=facts, **{"within": (), **keys})

    def _who(self, written: Written, scope: Scope) -> str | tree.Term | tree.Filters:
        if isinstance(written.value, dict):
            is_player = len(written.value) == 1 and next(iter(written.value)) in scope.words.players
            return PLAYER.parse(written, scope) if is_player else FILTERS.parse(written, scope)
        who = OneOf("subject", ("self", "host", "any", *scope.words.players), or_bound=True).parse(written, scope)
        return PLAYER.parse(written, scope) if who in scope.words.players and who not in scope.names else who

    def definition(self, scope: Scope) -> Schema:
        who = {"anyOf": [{"type": "string"}, FILTERS.schema(scope), PLAYER.schema(scope)]}
        keys = {key: shape.schema(scope) for key, shape in (EVENT_FACTS | self.around).items()}
        keys |= {name: Many(Value(name)).schema(scope) for name in scope.book.properties}
        known = {**object_schema(keys | dict.fromkeys(self._moments(scope), who)), "additionalProperties": who}
        return {"anyOf": [{"type": "string", "examples": list(self._moments(scope))}, known]}


EVENT, PAST = EventOf(), EventOf("turn")


class _Duration(Named):
    """A label that a timing point `expires`, such as `turn`; a `lasting` moment; `skipped-draw`; or `duel`.
    `{end-of: turn, turn: opponent, next: true}` lasts until the end of the opponent's next turn."""

    label = "DURATION"
    _label = OneOf("duration", _labels)
    keys = Keys(
        {
            "end-of": Described(Default(_label, "duel"), "The label. It may also be written alone."),
            "turn": Described(PLAYER, "Only that player's turns count."),
            "count": Described(Default(NUMBER, 1), "It must end so many times."),
            "next": Described(FLAG, "The present turn does not count."),
            "only-then": Described(FLAG, "It holds only in the turns that count."),
            "no-longer": Described(CONDITION, "It lasts while this has held without a break."),
        }
    )

    def parse(self, written: Written, scope: Scope) -> tree.Duration:
        keys = self.keys.parse(
            written if isinstance(written.value, dict) else written._replace(value={"end-of": written.value}), scope
        )
        if keys["end-of"] == "duel" and (keys["turn"] or keys["next"] or keys["only-then"] or keys["count"] != 1):
            raise written.error('this needs "end-of", such as turn.')
        others = {key.replace("-", "_"): value for key, value in keys.items() if key != "end-of"}
        return tree.Duration(place=written.place, label=keys["end-of"], **others)

    def definition(self, scope: Scope) -> Schema:
        return Either(self._label, self.keys).schema(scope)


DURATION = _Duration()
GRANT_KEYS: dict[str, Shape] = {
    "to": Described(CARDS, "The cards that it holds for."),
    "player": Described(PLAYER, "The players that it holds for."),
    "until": Described(DURATION, "When a lingering one ends, if its card has not moved or been set by then."),
    "even-face-down": Described(FLAG, "It outlasts the card's being set."),
    "into-graveyard": Described(FLAG, "It outlasts the card's going from the field to the graveyard."),
    "lost-if-negated": Described(FLAG, "It ends when the card's effects are negated."),
    "anywhere": Described(FLAG, "It outlasts any move of the card."),
}


class _Grants(Named):
    """Any of these words, under `continuous`, `apply` or `with`.
    With neither `to` nor `player` they are for this card, unless a word among them is about links. In the
    amount of a stat, `it` is each card that is reached."""

    label = "GRANTS"

    def parse(self, written: Written, scope: Scope) -> tree.Grants:
        data = written.map()
        scope.names.add("it")
        terms = all_terms("grants", data, scope, GRANT_KEYS)
        if not terms:
            raise written.error("this grants nothing: add a word such as gain, fix or cannot.")
        keys = {key.replace("-", "_"): value for key, value in parse_keys(GRANT_KEYS, data, scope).items()}
        words = [declared_word("grants", each.word, scope) for each in terms]
        if not (keys["to"] or keys["player"] or any(word and word.value is LINK for word in words)):
            keys["to"] = CARDS.parse(written._replace(value="self"), scope)
        return tree.Grants(place=written.place, all=terms, **keys)

    def definition(self, scope: Scope) -> Schema:
        return terms_schema("grants", scope, GRANT_KEYS)


GRANTS = _Grants()


class _Steps(Named):
    """Instructions, each one action with any of these keys beside it."""

    label, absent = "ACTIONS", ()

    @cached_property
    def around(self) -> dict[str, Shape]:
        return {
            "as": Described(TEXT, "Names its cards, or its result, for later instructions."),
            "who": Described(PLAYER, "That player carries it out, and is `you` in it."),
            "if": Described(CONDITION, "It is done only on this condition."),
            "optional": Described(FLAG, "It is done by choice."),
            "required": Described(FLAG, "The effect needs it to be possible. By default, all that depend on nothing."),
            "and": Described(self, "What happens with it, if it was done."),
            "then": Described(
                self, "What happens after it, if it was done. This breaks the timing, as a bare `then` does."
            ),
            "else": Described(self, "What happens if it was not done."),
        }

    def parse(self, written: Written, scope: Scope) -> tuple[tree.Step, ...]:
        return tuple(self._one(each, scope) for each in written.items())

    def _one(self, written: Written, scope: Scope) -> tree.Step:
        if written.value == "then":
            return tree.Step(place=written.place, action=None)
        data, word, name = one_term("actions", "action", written, scope, self.around)

        def read(key: str) -> Any:
            shape = self.around[key]
            return shape.optional(Written(data[key], data.place(key)), scope) if key in data else shape.absent

        condition, action, bound = read("if"), term("actions", word, name, data, scope), read("as")
        scope.names.update([bound] if bound else [])
        return tree.Step(
            place=data.place(name),
            action=action,
            name=bound,
            who=read("who"),
            condition=condition,
            optional=read("optional"),
            required=None if data.get("required") is None else read("required"),
            also=read("and"),
            then=read("then"),
            otherwise=read("else"),
        )

    def definition(self, scope: Scope) -> Schema:
        one = word_or_terms("actions", scope, self.around)
        return {"anyOf": [one, {"type": "array", "items": one}]}


STEPS = _Steps()
NAMED: tuple[Named, ...] = (STEPS, CARDS, FILTERS, PLAYER, AMOUNT, SPAN, CONDITION, LINK, EVENT, PAST, DURATION, GRANTS)
