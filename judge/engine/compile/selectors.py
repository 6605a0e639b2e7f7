"""Selectors: which cards an effect means, and how many of them it takes."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from judge.engine.compile.source import Source
from judge.engine.state.acts import Act
from judge.engine.state.board import SET, Card, Seen
from judge.engine.state.definitions import Selector, Test
from judge.engine.state.modifiers import stat, traits

MANY = 999
_STRUCTURE = ("of", "from", "side", "hidden", "highest", "lowest")
_QUANTITY = ("count", "chooser", "random", "total")
_IDENTITY = ("name", "archetype", "subtype", "same")


def reference(source: Source) -> Callable[[Act], Sequence[Seen]]:
    """A word for particular cards, a name bound with `as`, or a list of them."""
    words = source.game.words.references
    names = [item.choice("card reference", [*words, *sorted(source.names)]) for item in source]
    getters = [words.get(name) or _bound(name) for name in names]
    return getters[0] if len(getters) == 1 else lambda act: [each for getter in getters for each in getter(act)]


def _bound(name: str) -> Callable[[Act], Sequence[Seen]]:
    return lambda act: act.bound.get(name, ())


def card_test(source: Source, skip: Sequence[str] = ()) -> Test:
    """The filters of a mapping, wherever the card is. A face-down card on the field shows nothing but its place."""
    game, data = source.game, source.map
    table = game.words.filters
    data.allow([*table, *game.book.stats, *game.book.properties, *skip])
    tests: list[Test] = []
    for key in data:
        if key in game.book.stats:
            tests.append(table["stat"](source[key].of((key, source[key]))))
        elif key in game.book.properties:
            tests.append(table["property"](source[key].of((key, source[key]))))
        elif key not in skip:
            tests.append(table[key](source[key]))
    if any(key in (*_IDENTITY, *game.book.stats, *game.book.properties) for key in data) and not data.get("hidden"):
        tests.insert(0, _is_visible)
    if len(tests) == 1:
        return tests[0]
    return lambda act, card: all(test(act, card) for test in tests)


def _is_visible(act: Act, card: Card) -> bool:
    """A fighter that is used as an equip has none of its stats or properties."""
    if card.zone != card.face.type.zone:
        return not card.on_field
    return card.position != SET or (act.paying and card.controller is act.player)


def selector(source: Source, *, zone: str = "field", side: str | None = None, count: object = "all") -> Selector:
    """*zone*, *side* and *count* are what holds where the definition does not say. Off the field, the side is yours."""
    if not source:
        raise source.error("this needs to say which cards, such as self, target or {kind: monster}.")
    if not isinstance(source.value, dict):
        source = source.of({"of": source.value})
    test = card_test(source, (*_STRUCTURE, *_QUANTITY))
    made = _of_reference(source, test) if source["of"] else _of_zones(source, test, zone, side)
    made.hidden = source["hidden"].flag()
    for key, best in (("highest", max), ("lowest", min)):
        if source[key]:
            made.cards = _extreme(made.cards, source[key].choice("stat", source.game.book.stats), best)
    _quantify(made, source, source["count"] or source.of("all" if source["of"] else count))
    return made


def _of_reference(source: Source, test: Test) -> Selector:
    known = reference(source["of"])
    zones = source["from"].zones() if source["from"] else None
    players = source["side"].players() if source["side"] else None

    def fits(act: Act, card: Card) -> bool:
        placed = (zones is None or card.zone in zones) and (players is None or card.controller in players(act))
        return placed and test(act, card)

    return Selector(
        lambda act: [card for card, version in known(act) if card.version == version and card.zone and fits(act, card)],
        lambda act, card: (card, card.version) in known(act) and fits(act, card),
        known if len(source.map) == 1 else None,
        is_reference=True,
        is_self=source["of"].value == "self",
        is_target=source["of"].value == "target",
    )


def _of_zones(source: Source, test: Test, zone: str, side: str | None) -> Selector:
    game = source.game
    given = (source["from"] or source.of(zone)).zones()
    zones = [each for each in game.book.zones if each in given]
    players = source["side"].players(side or ("both" if given & set(game.field_zones) else "you"))

    def cards(act: Act) -> list[Card]:
        sides, leaving = players(act), act.leaving
        return [
            card
            for player in act.duel.players
            if player in sides
            for each in zones
            for card in player.zones[each]
            if not card.arriving and card not in leaving and test(act, card)
        ]

    places = given | {""} if len(given) == len(game.book.zones) else given  # a token that is being made is in no zone
    return Selector(
        cards, lambda act, card: card.zone in places and card.controller in players(act) and test(act, card)
    )


def _extreme(cards: Callable[[Act], list[Card]], name: str, best: Callable[..., int]) -> Callable[[Act], list[Card]]:
    def narrowed(act: Act) -> list[Card]:
        values = {card: stat(act.duel, card, name) for card in cards(act) if card.position != SET}
        return [card for card, value in values.items() if value == best(values.values())]

    return narrowed


def _quantify(made: Selector, source: Source, count: Source) -> None:
    from judge.engine.compile.amounts import amount, span

    if count.value == "all":
        return
    made.picks, made.as_many, made.is_reference, made.is_target = True, count.value == "as-many", False, False
    made.chooser = source["chooser"].players() if source["chooser"] else None
    made.random = source["random"].flag()
    if not made.as_many:
        made.bounds = span(count, least=1, most=MANY)
    if total := source["total"]:
        total.map.allow([*source.game.book.stats, "at-least"])
        name = next((key for key in total.map if key != "at-least"), "")
        wanted, at_least = amount(total[name]), total["at-least"].flag()

        def accepts(act: Act, group: list[Card]) -> bool:
            values = [stat(act.duel, card, name) for card in group]
            spare = sum(values) - wanted(act)
            return 0 <= spare < min(values, default=0) if at_least else spare == 0

        made.accepts = accepts


def shares(act: Act, card: Card, others: Sequence[Card], name: str) -> bool:
    """Whether *card* has the stat or property *name* in common with any of *others*."""
    duel = act.duel
    if name in duel.game.book.stats:
        return any(name in card.printed and stat(duel, card, name) == stat(duel, other, name) for other in others)
    return any(traits(duel, card, name) & traits(duel, other, name) for other in others)
