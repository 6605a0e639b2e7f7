"""Compiles the parts of a tree that only ask: players, amounts, filters, selectors, conditions and event patterns."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate
from operator import add, mul, sub
from typing import Any

from judge.engine.compile.deck_tops import of_top
from judge.engine.compile.source import Source
from judge.engine.state.acts import Act
from judge.engine.state.board import SET, Card, Seen
from judge.engine.state.definitions import NO_ZONE, Amount, Condition, Players, Selector, Test, When
from judge.engine.state.game import Game
from judge.engine.state.log import Event
from judge.engine.state.modifiers import has, stat, traits
from judge.engine.state.vocabulary import LinkTest
from judge.language import tree
from judge.language.shapes import Shape, Written
from judge.language.terms import Unread
from judge.rulebook.errors import InputError

MANY = 999
FROM_FIELD = "banishes-from-field"
_SHOWN = ("name", "archetype", "subtype", "same", "stat", "property")
"""The filters that ask about what a face-down card does not show."""
_DONE_BY = ("summoned", "summoning")
"""The moments whose player is the one who does it, on whichever side."""
EventTest = Callable[[Act, Event], bool]


def _all(tests: Sequence[Callable[[Act, Any], bool]]) -> Callable[[Act, Any], bool]:
    if len(tests) == 1:
        return tests[0]
    if len(tests) == 2:
        first, second = tests
        return lambda act, subject: bool(first(act, subject) and second(act, subject))

    def every(act: Act, subject: Any) -> bool:
        for test in tests:  # noqa: SIM110 (a generator takes twice as long)
            if not test(act, subject):
                return False
        return True

    return every


def _is_visible(act: Act, card: Card) -> bool:
    """A fighter that is used as an equip has none of its stats or properties."""
    if card.zone != card.face.type.zone:
        return not card.on_field
    return card.position != SET or (act.paying and card.controller is act.player)


class Expressions:
    """A word's implementation is called with its term and this. `recalls` gathers the moments asked of the log."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.recalls: set[str] = set()

    def term(self, term: tree.Term) -> Any:
        table = getattr(self.game.words, term.table)
        if isinstance(term.value, Unread):
            return table[term.word](self.source(term))
        self.recalls.update(table.declared[term.word].recalls)
        return table[term.word](term, self)

    def source(self, term: tree.Term) -> Source:
        """What a word with no shape is given."""
        unread: Unread = term.value
        return Source(self.game, unread.parent[unread.key], term.place, unread.parent, set(unread.names))

    def implied(self, shape: Shape, value: Any, term: tree.Term) -> Any:
        """A node that a word needs and nobody writes, such as the materials of a kind of summon."""
        return shape.parse(Written(value, term.place), self.game.scope(term.place))

    def zone(self, role: str, node: tree.Node) -> str:
        """The zone with a role that a game may lack."""
        zone: str = getattr(self.game, role)
        if zone == NO_ZONE:
            raise InputError(node.place, f'this needs a zone with the role "{role}", and the ruleset has none.')
        return zone

    def players(self, term: tree.Term) -> Players:
        players: Players = self.term(term)
        return players

    def amount(self, node: tree.Amount) -> Amount:
        if isinstance(node, int):
            return lambda _: node
        if isinstance(node, str):
            return lambda act: int(act.bound.get(node) or 0)
        base: Amount = self.term(node.term)
        operations: list[tuple[Callable[[int, int], int], tree.Amount | None]] = [
            (lambda value, by: -(-value // by), 2 if node.half else None),
            (lambda value, by: value // by if by else 0, node.over),
            (mul, None if node.times == 1 else node.times),
            (add, node.plus or None),
            (sub, node.minus),
            (max, node.at_least),
            (min, node.at_most),
        ]
        for operation, operand in operations:
            if operand is not None:
                base = partial(_worked_out, operation, base, self.amount(operand))
        return base

    def span(self, node: tree.Span, least: int, most: int) -> Callable[[Act], tuple[int, int]]:
        """*least* and *most* close the ends that it leaves open."""
        low, high = (
            self.amount(least if node.min is None else node.min),
            self.amount(most if node.max is None else node.max),
        )
        return lambda act: (low(act), high(act))

    def condition(self, terms: tree.Condition) -> Condition | None:
        parts = [self.term(each) for each in terms]
        return (parts[0] if len(parts) == 1 else partial(_all_hold, tuple(enumerate(parts)))) if parts else None

    def link(self, alternatives: tree.LinkFilter) -> LinkTest:
        tests = [_all([self.term(each) for each in terms]) for terms in alternatives]
        return lambda act, link: any(test(act, link) for test in tests)

    def filters(self, node: tree.Filters) -> Test:
        looks = not node.hidden and any(each.word in _SHOWN for each in node.all)
        return _all([_is_visible] * looks + [self.term(each) for each in node.all])

    def reference(self, names: Sequence[str]) -> Callable[[Act], Sequence[Seen]]:
        """Particular cards: by a word, or by a name that was bound with `as`."""
        words = self.game.words.references
        getters = [words.get(name) or partial(_bound, name) for name in names]
        return getters[0] if len(getters) == 1 else lambda act: [each for getter in getters for each in getter(act)]

    def cards(self, node: tree.Cards) -> Selector:
        made = self._of_references(node) if node.of else self._of_zones(node)
        made.hidden = node.filters.hidden
        for name, best in ((node.highest, max), (node.lowest, min)):
            if name:
                made.cards = partial(_extreme, made.cards, name, best)
        if node.pile:
            fitting, end = made.cards, slice(-1, None) if node.pile == "top" else slice(1)
            made.cards = lambda act: fitting(act)[end]
        if node.picks:
            made.picks, made.as_many, made.is_reference, made.is_target = True, node.count == "as-many", False, False
            made.chooser, made.random = self.players(node.chooser) if node.chooser else None, node.random
        if isinstance(node.count, tree.Span):
            made.bounds = self.span(node.count, 1, MANY)
        if node.picks and node.total:
            name, wanted = node.total["stat"], self.amount(node.total["amount"])
            made.accepts = partial(_adds_up, name, wanted, node.total["at-least"])
            made.bounds = partial(_enough, made.bounds, made.cards, name, wanted)
        if node.distinct and node.picks:
            made.variety = partial(_variety, node.distinct)
            made.accepts = _all([*filter(None, [made.accepts]), partial(_all_differ, node.distinct)])
        return made

    def to_banish(self, node: tree.Cards) -> Selector:
        """Where a player `banishes-from-field`, their fighters are taken in the place of those in their graveyard."""
        made, game = self.cards(node), self.game
        if node.of or not node.picks or game.graveyard not in node.zones or game.fighters in node.zones:
            return made
        usual, others = made.cards, self.cards(replace(node, zones=(game.fighters,))).cards

        def cards(act: Act) -> list[Card]:
            duel = act.duel
            if FROM_FIELD not in duel.modifiers:
                return usual(act)
            sides = [player for player in duel.players if has(duel, FROM_FIELD, None, player)]
            spared = (card for player in sides for card in player.zones[game.graveyard])
            lying = {card for card in spared if card.face.type.zone == game.fighters}
            return [card for card in usual(act) if card not in lying] + [
                card for card in others(act) if card.controller in sides
            ]

        made.cards = cards
        return made

    def counted(self, node: tree.Cards) -> Callable[[Act], list[Card]]:
        """A bare reference counts wherever its cards now are: a cost is gone by the time that it is measured."""
        chosen = self.cards(node)
        known = chosen.known
        return (lambda act: [each.card for each in known(act)]) if known else chosen.cards

    def _of_references(self, node: tree.Cards) -> Selector:
        known, test, zones = self.reference(node.of), self.filters(node.filters), node.zones
        players = self.players(node.side) if node.side else None

        def fits(act: Act, card: Card) -> bool:
            placed = (not zones or card.zone in zones) and (players is None or card.controller in players(act))
            return placed and test(act, card)

        return Selector(
            lambda act: [
                card for card, version in known(act) if card.version == version and card.zone and fits(act, card)
            ],
            lambda act, card: (card, card.version) in known(act) and fits(act, card),
            known if node.is_bare else None,
            is_reference=True,
            is_self=node.is_self,
            is_target=node.of == ("target",),
        )

    def _of_zones(self, node: tree.Cards) -> Selector:
        assert node.side is not None
        zones, players, test = node.zones, self.players(node.side), self.filters(node.filters)
        if node.top is not None or node.until:
            depth = None if node.top is None else self.amount(node.top)
            until = self.filters(node.until) if node.until else None
            return of_top(zones[0], players, test, depth=depth, until=until)
        if self.game.banished in zones and any(each.word != "face" for each in node.filters.all):
            test = _all([lambda _, card: card.on_field or card.position != SET, test])  # not even its kind is known

        def cards(act: Act) -> list[Card]:
            sides, leaving = players(act), act.leaving
            return [
                card
                for player in act.duel.players
                if player in sides
                for zone in zones
                for card in player.zones[zone]
                if not card.arriving and card not in leaving and test(act, card)
            ]

        places = {*zones, ""} if node.is_anywhere else set(zones)  # a token that is being made is in no zone
        return Selector(
            cards,
            lambda act, card: card.zone in places and card.controller in players(act) and test(act, card),
            sides=players,
        )

    def when(self, node: tree.When) -> When:
        tests: list[EventTest] = [
            self._who(node.who, "by" if node.moment in _DONE_BY else "player"),
            *(partial(_has_fact, key, frozenset(values)) for key, values in node.facts.items()),
        ]
        if not node.facts.keys().isdisjoint(self.game.book.properties):
            self.recalls.add("leaves-field")  # so that a card's properties are kept as they last were
        for key, player in (("by", node.by), ("player", node.player)):
            tests += [partial(_has_player, key, self.players(player))] if player else []
        if node.by_card:
            tests.append(partial(_is_caused_by, self.link(node.by_card)))
        if node.other:
            tests.append(partial(_has_other, node.other, self.cards(node.other)))
        return When(node.moment, _all(tests), node.is_about_self)

    def past(self, nodes: Sequence[tree.When]) -> Callable[[Act], list[Event]]:
        """The events of the log that fit any of *nodes*."""
        self.recalls.update(node.moment for node in nodes)
        patterns = [
            (node, _all([self.when(node).fits, *[_is_in_your_last_turn] * ("your-last-turn" in node.within)]))
            for node in nodes
        ]
        return lambda act: [
            event
            for node, fits in patterns
            for event in act.duel.log.events.get(node.moment, ())
            if all(act.duel.log.is_within(event, period) for period in node.within) and fits(act, event)
        ]

    def _who(self, who: str | tree.Term | tree.Filters, role: str) -> EventTest:
        if isinstance(who, tree.Filters):
            test = self.filters(who)
            return lambda act, event: event.card is not None and test(act, event.card.card)
        if isinstance(who, tree.Term):
            return partial(_has_player, role, self.players(who))
        if who == "self":
            return lambda act, event: event.card is not None and event.card.card is act.card
        if who == "host":
            return lambda act, event: (
                act.card in event.attached or bool(event.card and event.card.card is act.source.host)
            )
        if who == "any":
            return lambda *_: True
        # A named card, or the new object that it has become by this very move.
        return lambda act, event: any(event.card in (each, (each.card, each.version + 1)) for each in _bound(who, act))


def _is_in_your_last_turn(act: Act, event: Event) -> bool:
    """The turns of which the log knows nothing went by turns."""
    log, turn, player = act.duel.log, act.duel.turn_number - 1, act.duel.turn
    before = {each.turn - 1: each.by for each in log.events.get("turn-taken", ())}
    while (player := before.get(turn) or player.other) is not act.player:
        turn -= 1
    return event.turn == turn


def _all_hold(parts: Sequence[tuple[int, Condition]], act: Act) -> bool:
    for index, part in parts:
        if not part(act):
            act.unmet = index
            return False
    return True


def _worked_out(operation: Callable[[int, int], int], first: Amount, second: Amount, act: Act) -> int:
    return operation(first(act), second(act))


def _bound(name: str, act: Act) -> Sequence[Seen]:
    known: Sequence[Seen] = act.bound.get(name, ())
    return known


def _extreme(cards: Callable[[Act], list[Card]], name: str, best: Callable[..., int], act: Act) -> list[Card]:
    values = {card: stat(act.duel, card, name) for card in cards(act) if card.position != SET}
    return [card for card, value in values.items() if value == best(values.values())]


def _enough(
    bounds: Callable[[Act], tuple[int, int]], cards: Callable[[Act], list[Card]], name: str, wanted: Amount, act: Act
) -> tuple[int, int]:
    """No group that adds up has more cards than the smallest ones need, so larger groups are never tried."""
    (low, high), total = bounds(act), max(1, wanted(act))
    sums = accumulate(sorted(stat(act.duel, card, name) for card in cards(act)))
    return low, min(high, max(low, 1 + sum(each < total for each in sums)))


def trait_or_stat(act: Act, card: Card, name: str) -> object:
    duel = act.duel
    return stat(duel, card, name) if name in duel.game.book.stats else traits(duel, card, name)


def _variety(name: str, act: Act, group: list[Card]) -> int:
    return len({trait_or_stat(act, card, name) for card in group})


def _all_differ(name: str, act: Act, group: list[Card]) -> bool:
    return _variety(name, act, group) == len(group)


def _adds_up(name: str, wanted: Amount, at_least: bool, act: Act, group: list[Card]) -> bool:
    values = [stat(act.duel, card, name) for card in group]
    spare = sum(values) - wanted(act)
    return 0 <= spare < min(values, default=0) if at_least else spare == 0


def _has_fact(key: str, wanted: frozenset[str], act: Act, event: Event) -> bool:
    """An event that does not hold a property as last known is about a card that still shows it."""
    if key not in event.facts and event.card and key in event.card.card.face.traits:
        return not wanted.isdisjoint(event.card.card.face.traits[key])
    return not wanted.isdisjoint(event.facts.get(key, ()))


def _has_player(key: str, players: Players, act: Act, event: Event) -> bool:
    return getattr(event, key) in players(act)


def _is_caused_by(test: LinkTest, act: Act, event: Event) -> bool:
    return event.act is not None and event.act.card is not None and test(act, event.act)


def _has_other(node: tree.Cards, chosen: Selector, act: Act, event: Event) -> bool:
    """A bare reference means that card wherever it has gone since."""
    if event.other is None:
        return False
    if chosen.known:
        return any(each.card is event.other.card for each in chosen.known(act))
    return chosen.matches(act, event.other.card)
