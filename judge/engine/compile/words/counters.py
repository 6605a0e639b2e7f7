"""The words for counters."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable

from judge.engine.compile.compiler import Compiler
from judge.engine.compile.expressions import MANY
from judge.engine.flow.primitives import change_counters
from judge.engine.flow.proposals import COUNTERS
from judge.engine.flow.replacement import could_be_replaced, is_replaced
from judge.engine.state.acts import Act
from judge.engine.state.board import Card
from judge.engine.state.decisions import Choice
from judge.engine.state.definitions import Action, Flow, Test
from judge.engine.state.game import Game
from judge.engine.state.modifiers import forbidder
from judge.engine.state.vocabulary import GENERAL
from judge.language import grammar as g
from judge.language.say import Say
from judge.language.shapes import Default, Either, Value
from judge.language.tree import Term
from judge.rulebook.errors import InputError

COUNTER = Value("counter")
ANY = "any"
GENERAL.moments.update({"counter-added": "gets a counter", "counter-removed": "loses a counter"})


def _space(game: Game, kind: str) -> Callable[[Act, Card], int]:
    """How many more a card can take. Any card takes a kind that the ruleset declares, but for a `held-counter`."""
    values = game.book.values
    is_loose = kind == game.book.counter or (
        kind in values.get("counter", ()) and kind not in values.get("held-counter", ())
    )

    def space(act: Act, card: Card) -> int:
        if not card.showing:
            return 0
        if kind != card.face.counter:
            return MANY * is_loose
        is_barred = card.negated or forbidder(act.duel, "take-counters", card, act.player)
        return 0 if is_barred else card.face.most_counters - card.counters.get(kind, 0)

    return space


def _counters(term: Term, c: Compiler) -> Action:
    kind, adds = term.value, term.word == "add-counter"
    count = None if term["count"] == "all" else c.amount(term["count"])
    if kind == ANY and count:
        raise InputError(term.place, 'counters of "any" kind go only with "count: all".')
    most = (
        _space(c.game, kind)
        if adds
        else lambda _, card: sum(card.counters.values()) if kind == ANY else card.counters.get(kind, 0)
    )

    def change(act: Act, shares: dict[Card, int]) -> bool:
        act.bound["removed"], act.affected = sum(shares.values()), list(shares)
        for card, share in shares.items():
            for each, held in list(card.counters.items()) if kind == ANY else [(kind, share)]:
                change_counters(act.duel, card, each, held if adds else -held)
        return bool(shares)

    def is_lent(act: Act) -> bool:
        return bool(
            act.paying and not adds and count and could_be_replaced(COUNTERS, act.player, count(act), act, kind)
        )

    def borrows(act: Act, *, must: bool) -> Flow[bool]:
        if not (count and is_lent(act)):
            return False
        act.bound["removed"] = count(act)
        return (yield from is_replaced(act.duel, COUNTERS, act.player, count(act), act, must=must, counter=kind))

    def holds_enough(act: Act, card: Card) -> bool:
        return most(act, card) >= (count(act) if count and not adds else 1)

    def able(act: Act, card: Card) -> bool:
        return holds_enough(act, card) or is_lent(act)

    def on_each(act: Act, cards: list[Card]) -> Flow[bool]:
        if (yield from borrows(act, must=not all(holds_enough(act, card) for card in cards))):
            return True
        return change(act, {card: min(most(act, card), count(act) if count else MANY) for card in cards})

    if term["among"] is None:
        return Action(on_each, c.cards(term["on"]), able)
    among = c.cards(term["among"]).cards

    def limits(act: Act) -> dict[Card, int]:
        return {card: most(act, card) for card in among(act) if most(act, card) > 0}

    def possible(act: Act) -> bool:
        return sum(limits(act).values()) >= (count(act) if count else 1)

    def spread(act: Act, _: list[Card]) -> Flow[bool]:
        held = limits(act)
        total = count(act) if count else sum(held.values())
        if total <= 0 or not possible(act):
            return False
        if total == sum(held.values()) or len(held) == 1:
            return change(act, {card: min(total, each) for card, each in held.items()})

        def fits(group: list[Card]) -> bool:
            return all(group.count(card) <= each for card, each in held.items())

        picked = yield Choice("cards", act.player, act, list(held), total, total, fits, purpose=term.word, repeats=True)
        return change(act, Counter(picked))

    return Action(spread, possible=possible, asks=1)


def _text(term: Term, say: Say) -> str:
    count = (
        f"all {term.value} counters{{count:?}}".replace(f" {ANY} ", " ")
        if term["count"] == "all"
        else f"{{count:{term.value} counter(s)}}"
    )
    cards = "among {among}{on:?}" if term["among"] else "{on}"
    if term.word == "add-counter":
        return say.fill(f"share {count} {cards}" if term["among"] else f"put {count} on {cards}", term)
    say.call("paid", "the cards that lost a counter", several=True)
    say.call("removed", "the number of counters removed")
    return say.fill(f"remove {count} from {cards}", term).replace(f" with a {term.value} counter", "")


_KEYS = {"on": Default(g.ONE_CARD, "self"), "among": g.CARDS, "count": Default(Either(g.AMOUNT, words=("all",)), 1)}
GENERAL.actions.define(
    "add-counter",
    COUNTER,
    _text,
    _KEYS,
    binds=("removed",),
    doc="Puts `count` on each card, or as many as it can hold. With `among`, so many in all, shared out as you pick.",
)(_counters)
GENERAL.actions.define(
    "remove-counter",
    Either(COUNTER, words=(ANY,)),
    _text,
    _KEYS,
    binds=("removed",),
    doc="Takes them off in the same way. `removed` is then their number.",
)(_counters)


@GENERAL.filters.define("can-hold", COUNTER, "can take a {} counter")
def _can_hold(term: Term, c: Compiler) -> Test:
    """A counter of that kind can be put on it."""
    space = _space(c.game, term.value)
    return lambda act, card: space(act, card) > 0
