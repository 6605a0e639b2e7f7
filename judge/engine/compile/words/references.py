"""The words for players, and for particular cards. Each means a card only while it stays where the effect met it."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from judge.engine.state.acts import Act
from judge.engine.state.board import Player, Seen, seen
from judge.engine.state.definitions import Players
from judge.engine.state.vocabulary import GENERAL
from judge.language.shapes import NOTHING


def _player(name: str, text: str, doc: str, players: Players) -> None:
    GENERAL.players.define(name, NOTHING, text, doc=doc)(lambda *_: players)


_player("you", "you", "The effect's controller.", lambda act: (act.player,))
_player("opponent", "the opponent", "The other player.", lambda act: (act.player.other,))
_player("both", "each player", "Both players.", lambda act: (act.player, act.player.other))
_player("turn-player", "the turn player", "The player whose turn it is.", lambda act: (act.duel.turn,))
_player(
    "that-player",
    "that player",
    "The player whom the event is about.",
    lambda act: [event.player for event in act.events[:1] if event.player],
)
_player(
    "acting-player",
    "that player",
    "In a `cannot`: the player whose play is being judged, or for a summon the one whose field it is to.",
    lambda act: ((judged := act.duel.judged or act).onto or judged.player,),
)


def _self(act: Act) -> Sequence[Seen]:
    return (Seen(act.card, act.version),) if act.card else ()


def _host(act: Act) -> Sequence[Seen]:
    card = act.source
    if card.host:
        return (seen(card.host),)
    return [event.host for event in act.events if event.host and event.card and event.card.card is card]


def _facing(act: Act) -> Sequence[Seen]:
    other = act.duel.attack and act.duel.attack.facing(act.card)
    return (other,) if other else ()


def _materials(act: Act) -> Sequence[Seen]:
    stay = (act.source, act.source.version - (not act.source.on_field))
    return [seen(card) for each in act.duel.log.events.get("arrived", ()) if each.card == stay for card in each.cards]


def _battlers(act: Act) -> Sequence[Seen]:
    return act.duel.attack.battlers if act.duel.attack else ()


def _battler_of(act: Act, player: Player) -> Sequence[Seen]:
    attack = act.duel.attack
    return () if attack is None else attack.battlers[:1] if player is attack.plan.player else attack.battlers[1:]


def _being_summoned(act: Act) -> Sequence[Seen]:
    return [seen(card) for card in act.duel.summon.cards] if act.duel.summon else ()


def reference(name: str, text: str, doc: str, cards: Callable[[Act], Sequence[Seen]]) -> None:
    GENERAL.references.define(name, NOTHING, text, doc=doc)(cards)


reference("self", "this card", "This card.", _self)
reference("host", "the attached {fighter}", "What this card is attached to, or was as it left.", _host)
reference(
    "materials",
    "the cards used for its summon",
    "What was paid to summon this card, even if it has just left.",
    _materials,
)
reference("target", "the target", "This effect's targets.", lambda act: act.bound.get("target", ()))
reference("paid", "the cards paid", "The cards of its cost.", lambda act: act.bound.get("paid", ()))
reference(
    "subject", "that card", "The cards of the event.", lambda act: [each.card for each in act.events if each.card]
)
reference(
    "victim",
    "the beaten {fighter}",
    "The event's other card.",
    lambda act: [each.other for each in act.events if each.other],
)
reference(
    "answered", "that card", "The card of the link answered.", lambda act: _self(act.answered) if act.answered else ()
)
reference("being-summoned", "the {fighter} being summoned", "The cards of the summon under way.", _being_summoned)
reference("battlers", "the two battling cards", "The cards of the attack under way.", _battlers)
reference("attacker", "the attacker", "The first of those.", lambda act: _battlers(act)[:1])
reference("attack-target", "the attacked {fighter}", "The second of those.", lambda act: _battlers(act)[1:])
reference("your-battler", "your battling {fighter}", "The one of yours.", lambda act: _battler_of(act, act.player))
reference(
    "their-battler", "the opponent's battling {fighter}", "The other.", lambda act: _battler_of(act, act.player.other)
)
reference("opposing-battler", "the {fighter} it battles", "What this card is battling.", _facing)
