"""How far a built-in card has been checked, by the record that `judge trust` works out from the scenarios.

The record knows a card by a digest of its definition. So a card that is changed loses its level at once, and an era
shares a level only with those that define the card alike.
"""

from __future__ import annotations

import json
from functools import lru_cache
from typing import NamedTuple

from judge.engine.state.definitions import Effect, Face
from judge.engine.state.game import Game
from judge.rulebook import cache
from judge.scenario.ruling import Ruling

LEVELS = ("rulings", "ocgcore", "text", "none")
"""The best first."""
WEAK = LEVELS[2:]
_FOR_READERS = ("note", "known-wrong", "remembers", "erratum", "source", "nicknames", "amended-by")


class Trust(NamedTuple):
    """`scenario` names one that earns the card its `level`."""

    level: str
    scenario: str | None = None


def version(game: Game, name: str) -> str:
    played = {key: value for key, value in game.ruleset.cards[name].items() if key not in _FOR_READERS}
    return cache.digest(json.dumps(played))[:8]


def telling_effects(face: Face) -> list[Effect]:
    """Those that put a card to the test. A bare activation does not, nor what its whole type has, if it has more."""
    effects = [each for each in face.effects if each.steps or each.grants or each.kind != "activation"]
    by_type = {face.node.written.place(key) for key in face.extras if face.node and face.node.written}
    return [each for each in effects if not each.node or each.node.place not in by_type] or effects


def trust_of(game: Game, name: str) -> Trust | None:
    """None for a user's card, a stand-in, and a card that has no effect or is not modelled."""
    cards = game.ruleset.cards
    if name not in cards or not cards.folder or not (record := cards.folder.trust_record):
        return None
    face = game.face(name)
    if face.about("unmodelled") or not telling_effects(face):
        return None
    return _recorded(record, name, version(game, name)) or (None if name in cards.written else Trust("none"))


@lru_cache(maxsize=8192)
def _recorded(record: str, name: str, digest: str) -> Trust | None:
    if (start := record.find(key := f"\n{name}\t{digest}\t")) < 0:
        return None
    return Trust(*record[start + len(key) : record.find("\n", start + 1)].split("\t", 1))


def exercised(ruling: Ruling) -> set[str]:
    """The ruleset's cards of which an effect was activated or applied."""
    game, used = ruling.game, ruling.duel.exercised if ruling.duel else ()
    return {
        effect.card
        for effect in used
        if game and effect.card in game.ruleset.cards and effect in telling_effects(game.face(effect.card))
    }


def _rested_on(ruling: Ruling) -> set[str]:
    """The cards that the ruling rests on.

    It rests on an effect that was used, refused or passed over, and on a continuous one that could have applied.
    """
    game, duel = ruling.game, ruling.duel
    if not game or not duel:
        return set()
    acts = [ruling.reason and ruling.reason.facts.get("act"), *(each.actor for each in duel.omissions)]
    effects = [*duel.exercised, *(act.effect for act in acts if act and act.effect)]
    effects += [each for card in duel.field() if card.showing for each in card.face.effects if each.grants]
    cards = game.ruleset.cards
    return {each.card for each in effects if each.card in cards and each in game.face(each.card).effects}


def weak_cards(ruling: Ruling) -> dict[str, str]:
    """The cards that the ruling rests on and that no independent source has checked, each with its level."""
    game, names = ruling.game, sorted(_rested_on(ruling))
    return {name: found.level for name in names if game and (found := trust_of(game, name)) and found.level in WEAK}


def known_wrong(ruling: Ruling) -> list[tuple[str, str]]:
    """Each card of which the ruling may meet a known fault, with the sentence on that fault.

    One that needs another card counts if both are on the board and the ruling rests on either, since the fault
    may be that the card does nothing.
    """
    board = ruling.duel.copies if ruling.duel else {}
    faults = {name: each.own_face.known_wrong for name in board for each in board[name] if each.own_face.known_wrong}
    used, found = _rested_on(ruling) if faults else set(), []
    for name in sorted(faults):
        for fault in faults[name]:
            met = board.keys() & fault.others
            if (met or not fault.others) and used & {name, *met}:
                found.append((name, fault.says))
    return found
