"""Limits on what may stay face-up on the field: one field spell in the old eras, one attribute or type under a card."""

from __future__ import annotations

from judge.engine.compile.compiler import Compiler
from judge.engine.compile.words.grants import Granted
from judge.engine.flow.primitives import move
from judge.engine.state.board import Card, Player
from judge.engine.state.decisions import Choice
from judge.engine.state.definitions import Flow
from judge.engine.state.duel import Duel, Modifier
from judge.engine.state.modifiers import applying, traits, value_of
from judge.games.yugioh.words import WORDS
from judge.language import grammar as g
from judge.language.tree import Term


@WORDS.checks.word("field-spells")
def _one_field_spell(duel: Duel) -> bool:
    first, second = duel.players[0].zones[duel.game.supports], duel.players[1].zones[duel.game.supports]
    if not first or not second:
        return False
    active = [card for card in (*first, *second) if card.face.type.takes_no_slot and card.showing and card.live]
    if len(active) < 2 or duel.option("field-spells") != "one":
        return False
    move(
        duel, [min(active, key=lambda card: card.stamp)], duel.game.graveyard, "destroyed", "rule", None, "field-spells"
    )
    return True


@WORDS.grants.define(
    "only-one", g.PROPERTY, "keeps face-up monsters of just one {}, and sends the others to the graveyard"
)
def _only_one(term: Term, c: Compiler) -> Granted:
    """The player's face-up monsters must share that property."""
    yield "only-one", lambda _: term.value


def _values(duel: Duel, cards: list[Card], name: str) -> set[str]:
    return {value for card in cards for value in traits(duel, card, name)}


def _showing(duel: Duel, player: Player) -> list[Card]:
    return [card for card in duel.fighters(player) if card.showing]


@WORDS.checks.word("only-one")
def _keep_one(duel: Duel) -> Flow[bool] | bool:
    """A player keeps what they kept before, and otherwise chooses. In a battle this waits, as self-destruction does."""
    if "only-one" not in duel.modifiers or "self-destruction" in duel.holding:
        return False
    for player in duel.in_turn_order:
        for modifier in applying(duel, "only-one", None, player):
            values = _values(duel, _showing(duel, player), value_of(modifier))
            if len(values) > 1:
                return _thin_out(duel, player, modifier, values)
            duel.memory[_memory_of(modifier, player)] = next(iter(values), None)
    return False


def _memory_of(modifier: Modifier, player: Player) -> tuple[int, int, str]:
    return modifier.act.source.uid, modifier.act.source.face_up_epoch, player.label


def _thin_out(duel: Duel, player: Player, modifier: Modifier, values: set[str]) -> Flow[bool]:
    name, kept = value_of(modifier), duel.memory.get(_memory_of(modifier, player))
    if kept not in values:
        act, held = duel.link or modifier.act, [traits(duel, card, name) for card in _showing(duel, player)]
        options = [each for each in sorted(values) if {each} in held] or sorted(values)[:1]
        (kept,) = yield Choice("value", player, act, options, purpose="keep", source=modifier.act.card)
    duel.note("keeps-one", "card-text", player=player.label, card=modifier.act.source.mention, value=kept)
    misfits = [card for card in _showing(duel, player) if traits(duel, card, name) != {kept}]
    move(duel, misfits, duel.game.graveyard, "sent", "rule", None, "card-text")
    return True


@WORDS.impossibilities.word("only-one")
def _starts_mixed(duel: Duel) -> str | None:
    for player in duel.players:
        for modifier in applying(duel, "only-one", None, player):
            if len(_values(duel, _showing(duel, player), value_of(modifier))) > 1:
                card, name = modifier.act.source.name, value_of(modifier)
                return f'with "{card}" face-up, {player.label} cannot have face-up monsters of more than one {name}.'
    return None
