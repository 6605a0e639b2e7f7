"""Effects that look through a deck or a hand: whether they may find nothing, and what they must then show."""

from __future__ import annotations

from collections import Counter

from judge.engine.flow.decks import shuffle
from judge.engine.flow.obstacles import obstacle
from judge.engine.state.acts import Act
from judge.engine.state.board import SET, Card, Player
from judge.engine.state.definitions import Action, Instruction
from judge.engine.state.game import Game
from judge.engine.state.modifiers import forbidder

_BANS = {"to-hand": "search", "special-summon": "special-summon"}
_USUAL_COPIES = 3
PROOFS = ("verified", "accounted-for")
"""The kinds of step that only prove what an effect found, and are no result of it."""


def _is_deck_search(act: Act, instruction: Instruction, action: Action) -> bool:
    return act.duel.game.draw_deck in instruction.searches and bool(action.selector and action.selector.picks)


def _is_plainly_barred(act: Act, instruction: Instruction, action: Action) -> bool:
    ban = _BANS.get(instruction.word)
    least = max(1, action.selector.bounds(act)[0]) if action.selector and not action.selector.as_many else 1
    return bool((action.room and action.room(act) < least) or (ban and forbidder(act.duel, ban, None, act.player)))


def may_find_nothing(act: Act, instruction: Instruction, action: Action) -> bool:
    """Whether a search that lacks its cards may be made all the same. What is in plain sight still bars it."""
    if act.paying or not _is_deck_search(act, instruction, action):
        return False
    return act.duel.option("empty-search") == "allowed" and not _is_plainly_barred(act, instruction, action)


def close_search(act: Act, instruction: Instruction, action: Action, found: list[Card]) -> None:
    """A search that failed, or had to find every copy, shows where it looked. One of a deck that failed shuffles it."""
    duel, selector = act.duel, action.selector
    assert selector is not None
    if act.paying or (selector.picks and found and not selector.as_many):
        return
    has_failed = not found and may_find_nothing(act, instruction, action)
    if has_failed:
        shuffle(act.player, duel.game.draw_deck)
        duel.note("search-fails", "empty-search", "shuffled-deck", card=act.source.mention, player=act.player.label)
    rule, sides = duel.option("verifying"), selector.sides(act) if selector.sides else ()
    if rule == "shown" and (has_failed or not selector.picks):
        for player in sides:
            duel.note("verified", player=player.label, zones=instruction.searches)
    elif rule == "unless-evident" and _leaves_doubt(act, instruction, action, found):
        for player in [act.player] if selector.picks and act.player in sides else sides:
            _prove(act, instruction, player, found)


def _leaves_doubt(act: Act, instruction: Instruction, action: Action, found: list[Card]) -> bool:
    """Whether more might have been taken, for all that can be seen. A hand that gives up a named card is trusted."""
    if action.selector and not action.selector.picks:
        return not (found and instruction.sought) or instruction.searches != (act.duel.game.hand,)
    if found:
        return action.room is None or action.room(act) > len(found)
    return not (_is_plainly_barred(act, instruction, action) or obstacle(act, instruction))


def _prove(act: Act, instruction: Instruction, player: Player, found: list[Card]) -> None:
    duel = act.duel
    zones = tuple(zone for zone in instruction.searches if any(card not in found for card in player.zones[zone]))
    last = duel.steps[-1]
    if not zones or (last.kind in PROOFS and last.actor is duel.actor and last.facts["player"] == player.label):
        return
    is_of_hand = instruction.searches == (duel.game.hand,)
    if not is_of_hand and (names := _accounted_for(act, instruction, player, found)):
        duel.note("accounted-for", "verified", player=player.label, zones=zones, names=names)
    else:
        duel.note("verified", player=player.label, zones=zones)


def _accounted_for(act: Act, instruction: Instruction, player: Player, found: list[Card]) -> list[str]:
    """The names that are sought, if as many of *player*'s copies of each are in sight as a deck may hold."""
    game, sought = act.duel.game, instruction.sought
    if sought is None:
        return []
    piles = (game.graveyard, game.banished, *game.field_zones)
    owned = (card for card in act.duel.cards if card.owner is player)
    in_sight = (card for card in owned if card in found or (card.zone in piles and card.position != SET))
    copies = Counter(card.name for card in in_sight if sought.fits(act, card))
    names = [name for name, count in copies.items() if count >= _most_copies(game, name)]
    return names if len(names) >= sought.names else []


def _most_copies(game: Game, name: str) -> int:
    deck = game.book.deck
    if deck is None:
        return _USUAL_COPIES
    return 1 if name in deck.limited else 2 if name in deck.semi_limited else deck.copies or _USUAL_COPIES
