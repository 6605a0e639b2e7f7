"""Compiles a selector's `top`: the cards that lie topmost in a deck."""

from __future__ import annotations

from judge.engine.flow.decks import dig, top_cards
from judge.engine.state.acts import Act
from judge.engine.state.board import Card
from judge.engine.state.definitions import Amount, Flow, Players, Selector, Test


def of_top(deck: str, players: Players, test: Test, *, depth: Amount | None, until: Test | None) -> Selector:
    """Those that pass *test* among the top *depth* cards, or among those down to the first that fits *until*."""

    def reach(act: Act, pile: list[Card]) -> int:
        if depth:
            return max(0, depth(act))
        return next((index for index, card in enumerate(pile, 1) if until and until(act, card)), len(pile))

    def cards(act: Act) -> list[Card]:
        piles = (player.zones[deck] for player in players(act))
        return [card for pile in piles for card in pile[: reach(act, pile)] if test(act, card)]

    def uncover(act: Act) -> Flow[None]:
        def fits(card: Card) -> bool:
            return bool(until and until(act, card))

        for player in players(act):
            found = top_cards(player, deck, max(0, depth(act)), act) if depth else dig(player, deck, fits, act)
            act.whole.uncovered = act.whole.uncovered.union((yield from found))

    def is_deep_enough(act: Act) -> bool:
        return all(len(player.zones[deck]) >= (depth(act) if depth else 1) for player in players(act))

    return Selector(cards, lambda act, card: card in cards(act), uncover=uncover, is_deep_enough=is_deep_enough)
