"""Income and prices. A stat with the name of a resource is what a card costs to play from the hand."""

from __future__ import annotations

from judge.engine.flow.primitives import change_resource
from judge.engine.state.acts import Act, Ground, Refusal
from judge.engine.state.duel import Duel
from judge.engine.state.modifiers import applying, value_of
from judge.games.plain.words import WORDS, income_setting, number

WORDS.sentences["refusals.cannot-afford"] = "it costs {{ needed }} {{ resource }}, and {{ player }} has {{ has }}"


def price(act: Act) -> dict[str, int]:
    """What the card of *act* costs: the printed price, with whatever an effect makes it `gain` in the hand."""
    duel, card, prices = act.duel, act.source, {}
    for name in duel.game.book.resources:
        amount = (card.printed.get(name) or 0) + sum(map(value_of, applying(duel, f"gain {name}", card)))
        if amount > 0:
            prices[name] = amount
    return prices


def price_refusal(act: Act) -> Refusal | None:
    for name, needed in price(act).items():
        if (has := act.player.resources[name]) < needed:
            facts = {"resource": name, "needed": needed, "has": has, "player": act.player.label}
            return Refusal("cannot-afford", Ground.COST, facts, ("price",))
    return None


def pay_price(act: Act) -> None:
    for name, amount in price(act).items():
        change_resource(act.duel, act.player, name, -amount, "price")


@WORDS.procedures.word("gain-resources")
def _gain_resources(duel: Duel) -> None:
    for name in duel.game.book.resources:
        if income := number(duel, income_setting(name)):
            change_resource(duel, duel.turn, name, income, income_setting(name))


@WORDS.procedures.word("refill-resources")
def _refill_resources(duel: Duel) -> None:
    """Each resource that has a `most` goes up to it."""
    for name, resource in duel.game.book.resources.items():
        cites = (resource.most,) if isinstance(resource.most, str) else ()
        most = duel.option(resource.most) if isinstance(resource.most, str) else resource.most
        if most is not None and most > duel.turn.resources[name]:
            change_resource(duel, duel.turn, name, most - duel.turn.resources[name], "point", *cites)
