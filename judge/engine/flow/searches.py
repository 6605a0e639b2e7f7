"""Effects that look through a deck or a hand: whether they may find nothing, and what they must then show."""

from __future__ import annotations

from judge.engine.flow.decks import shuffle
from judge.engine.state.acts import Act
from judge.engine.state.board import Card
from judge.engine.state.definitions import Action, Instruction
from judge.engine.state.modifiers import forbidder

_BANS = {"to-hand": "search", "special-summon": "special-summon"}


def _is_deck_search(act: Act, instruction: Instruction, action: Action) -> bool:
    return act.duel.game.draw_deck in instruction.searches and bool(action.selector and action.selector.picks)


def may_find_nothing(act: Act, instruction: Instruction, action: Action) -> bool:
    """Whether a search that lacks its cards may be made all the same. What is in plain sight still bars it."""
    if act.paying or not _is_deck_search(act, instruction, action) or (action.room and action.room(act) <= 0):
        return False
    ban = _BANS.get(instruction.word)
    return act.duel.option("empty-search") == "allowed" and not (ban and forbidder(act.duel, ban, None, act.player))


def close_search(act: Act, instruction: Instruction, action: Action, found: list[Card]) -> None:
    """A search that failed, or had to find every copy, shows where it looked. One of a deck that failed shuffles it."""
    duel, selector = act.duel, action.selector
    assert selector is not None
    if act.paying or (selector.picks and (found or not _is_deck_search(act, instruction, action))):
        return
    if selector.picks and may_find_nothing(act, instruction, action):
        shuffle(act.player, duel.game.draw_deck)
        duel.note("search-fails", "empty-search", "shuffled-deck", card=act.source.mention, player=act.player.label)
    elif selector.picks:
        return
    if duel.option("verifying") == "shown" and selector.sides:
        for player in selector.sides(act):
            duel.note("verified", player=player.label, zones=instruction.searches)
