"""The order of a deck. The engine draws no lots: it forgets the order, and asks which card it is when one is needed."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from judge.engine.state.acts import Act
from judge.engine.state.board import Card, Player
from judge.engine.state.decisions import Choice
from judge.engine.state.definitions import Flow


def shuffle(player: Player, deck: str) -> None:
    player.known[deck] = 0
    player.known_below.pop(deck, None)


def turn_over(player: Player, deck: str) -> None:
    player.zones[deck].reverse()
    if deck in player.known:
        player.known[deck], player.known_below[deck] = player.known_below.get(deck, 0), player.known[deck]


def take_out(card: Card) -> None:
    """Take *card* out of its pile, keeping count of what is certain there."""
    player, zone = card.controller, card.zone
    pile = player.zones[zone]
    if zone in player.known:
        index = pile.index(card)
        if index < player.known[zone]:
            player.known[zone] -= 1
        elif len(pile) - index <= player.known_below.get(zone, 0):
            player.known_below[zone] -= 1
    pile.remove(card)


def put_in(card: Card, *, on_top: bool) -> None:
    """Put *card* at one end of the pile that it says it is in."""
    player, zone = card.controller, card.zone
    pile = player.zones[zone]
    pile.insert(0 if on_top else len(pile), card)
    if zone in player.known:
        certain = player.known if on_top else player.known_below
        certain[zone] = certain.get(zone, 0) + 1


def stack(cards: Sequence[Card], *, on_top: bool) -> None:
    """Move cards of a deck to one end of it, the first topmost. To effects they are the same cards as before."""
    for card in reversed(cards) if on_top else cards:
        take_out(card)
        put_in(card, on_top=on_top)


def top_cards(player: Player, deck: str, count: int, act: Act | None) -> Flow[list[Card]]:
    """The top *count* cards of a deck, or as many as it has."""
    pile = player.zones[deck]
    known, end = min(count, player.known.get(deck, count)), len(pile) - player.known_below.get(deck, 0)
    rest = pile[known:end]
    if count >= end or known == count or all(card.name == rest[0].name for card in rest):
        return pile[:count]
    drawn: list[Card] = yield Choice("random", player, act, rest, count - known, count - known, purpose="top")
    pile[known:end] = drawn + [card for card in rest if card not in drawn]
    player.known[deck] = count
    return pile[:count]


def dig(player: Player, deck: str, fits: Callable[[Card], bool], count: int, act: Act) -> Flow[list[Card]]:
    """The top cards of a deck until *count* of them fit, or else all of them."""
    pile = player.zones[deck]
    if sum(map(fits, pile)) < count:
        return list(pile)
    cards: list[Card] = []
    while sum(map(fits, cards)) < count:
        cards = yield from top_cards(player, deck, len(cards) + 1, act)
    return cards
