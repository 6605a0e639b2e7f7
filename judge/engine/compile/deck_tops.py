"""Compiles a selector's `top`: the cards that lie topmost in a deck."""

from __future__ import annotations

from judge.engine.flow.decks import dig, top_cards
from judge.engine.state.acts import Act
from judge.engine.state.board import Card
from judge.engine.state.definitions import Amount, Flow, Players, Selector, Test


def of_top(deck: str, players: Players, test: Test, *, depth: Amount | None, until: Test | None) -> Selector:
    """Those that pass *test* among the top *depth* cards, or among those down to so many that fit *until*."""

    def reach(act: Act, pile: list[Card]) -> int:
        wanted = max(0, depth(act)) if depth else 1
        if until is None or not wanted:
            return wanted
        found = [index for index, card in enumerate(pile, 1) if until(act, card)]
        return found[wanted - 1] if len(found) >= wanted else len(pile)

    def cards(act: Act) -> list[Card]:
        piles = (player.zones[deck] for player in players(act))
        return [card for pile in piles for card in pile[: reach(act, pile)] if test(act, card)]

    def uncover(act: Act) -> Flow[None]:
        def fits(card: Card) -> bool:
            return bool(until and until(act, card))

        for player in players(act):
            wanted = max(0, depth(act)) if depth else 1
            found = dig(player, deck, fits, wanted, act) if until else top_cards(player, deck, wanted, act)
            act.whole.uncovered = act.whole.uncovered.union((yield from found))

    def is_deep_enough(act: Act) -> bool:
        return all(len(player.zones[deck]) >= (depth(act) if depth and not until else 1) for player in players(act))

    return Selector(cards, lambda act, card: card in cards(act), uncover=uncover, is_deep_enough=is_deep_enough)
