"""The words of `do` and `cost` that move cards off the field or out of a deck."""

from __future__ import annotations

from judge.engine.compile.amounts import amount
from judge.engine.compile.selectors import selector
from judge.engine.compile.source import Source
from judge.engine.flow import primitives
from judge.engine.flow.primitives import destination, move, put
from judge.engine.flow.replacement import unspared
from judge.engine.state.acts import Act
from judge.engine.state.board import Card, mentions
from judge.engine.state.definitions import Action, Flow, Test
from judge.engine.state.modifiers import applying, forbidder, has, in_force
from judge.engine.state.vocabulary import GENERAL

word = GENERAL.actions.word


def can_go(act: Act, card: Card, zone: str) -> bool:
    """Whether *card* can be sent to *zone*. As a cost it must really arrive there."""
    duel = act.duel
    game, role = duel.game, duel.game.role[zone]
    if role == "banished" and forbidder(duel, "banish", card, act.player):
        return False
    if role in ("hand", "deck") and card.spent:
        return False
    if role == "hand" and card.zone in game.decks and forbidder(duel, "search", card, act.player):
        return False
    if act.paying:
        arrives = game.role.get(destination(duel, card, zone, act.player)[0])
        return arrives == role or (role, arrives) == ("deck", "reserve")
    return True


def _able_to_go(name: str, role: str) -> None:
    def build(source: Source) -> Test:
        wanted, zone = source.flag(), source.needs(getattr(source.game, role), role)
        return lambda act, card: can_go(act, card, zone) == wanted

    GENERAL.filters[name] = build


for _name, _role in (("sendable", "graveyard"), ("searchable", "hand"), ("banishable", "banished")):
    _able_to_go(_name, _role)


def _mover(source: Source, zone: str, kind: str, able: Test | None = None, origin: str = "field") -> Action:
    on_top = source.beside("place").choice("place", ("top", "shuffled")) == "top" if source.beside("place") else False

    def run(act: Act, cards: list[Card]) -> bool:
        move(act.duel, cards, zone, kind, act.cause, act, on_top=on_top)
        return True

    chosen = selector(source, zone=origin, count=1)
    return Action(run, chosen, able or (lambda act, card: can_go(act, card, zone)), sends_to=zone)


@word("destroy", "to")
def _destroy(source: Source) -> Action:
    """With `to: banished` the cards never reach the graveyard, unless by then they cannot be banished."""
    game = source.game
    zone = (
        source.beside("to").choice("zone", (game.graveyard, game.banished)) if source.beside("to") else game.graveyard
    )

    def able(act: Act, card: Card) -> bool:
        return game.role[card.zone] not in ("graveyard", "banished") and (
            zone == game.graveyard or act.resolved or can_go(act, card, zone)
        )

    def run(act: Act, cards: list[Card]) -> Flow[bool]:
        act.affected = cards = yield from unspared(act, cards, "effect")
        barred = zone != game.graveyard and not all(can_go(act, card, zone) for card in cards)
        return bool(move(act.duel, cards, game.graveyard if barred else zone, "destroyed", act.cause, act))

    return Action(run, selector(source, count=1), able, sends_to=zone)


@word("banish")
def _banish(source: Source) -> Action:
    zone = source.needs(source.game.banished, "banished")
    return _mover(source, zone, "banished", lambda act, card: card.zone != zone and can_go(act, card, zone))


@word("send")
def _send(source: Source) -> Action:
    return _mover(source, source.game.graveyard, "sent")


@word("return-to-graveyard")
def _return_to_graveyard(source: Source) -> Action:
    def run(act: Act, cards: list[Card]) -> bool:
        duel = act.duel
        for card in cards:
            put(duel, card, card.owner, duel.game.graveyard)
        duel.note("returned-to-graveyard", cards=mentions(cards))
        return True

    return Action(run, selector(source, zone=source.game.banished, count=1))


@word("discard", "to")
def _discard(source: Source) -> Action:
    """With `to: graveyard` it is no cost to a card that would be banished instead."""
    game, strict = source.game, bool(source.beside("to"))

    def able(act: Act, card: Card) -> bool:
        played = card is act.card and act.effect is not None and act.effect.kind == "activation"
        return card.zone == game.hand and not played and (not strict or can_go(act, card, game.graveyard))

    return _mover(source, game.graveyard, "discarded", able, game.hand)


def can_tribute(act: Act, card: Card) -> bool:
    return card.zone == act.duel.game.fighters and not forbidder(act.duel, "tribute", card, act.player)


@word("tribute")
def _tribute(source: Source) -> Action:
    """Your own fighters, and any of the opponent's that an effect lets you tribute."""

    def able(act: Act, card: Card) -> bool:
        yours = card.controller is act.player or bool(applying(act.duel, "tribute-as-yours", card, act.player))
        return yours and can_tribute(act, card)

    action = _mover(source, source.game.graveyard, "tributed", able, source.game.fighters)
    chosen = action.selector
    if chosen and chosen.picks:
        chosen.accepts = lambda act, group: (
            not missing_required_tribute(act, [card for card in chosen.cards(act) if able(act, card)], group)
        )
    return action


def missing_required_tribute(act: Act, available: list[Card], tributes: list[Card]) -> Card | None:
    """The card, if there is one, that should be among *tributes* and is not."""
    owed = (card for card in available if tributes and has(act.duel, "must-tribute", card, act.player))
    return next((card for card in owed if card not in tributes), None)


@word("to-hand")
def _to_hand(source: Source) -> Action:
    return _mover(source, source.game.hand, "returned")


@word("to-deck", "place")
def _to_deck(source: Source) -> Action:
    return _mover(source, source.game.draw_deck, "returned")


@word("draw", "player")
def _draw(source: Source) -> Action:
    count, players = amount(source), source.beside("player").players()

    def run(act: Act, _: list[Card]) -> Flow[bool]:
        duel, wanted, drawn = act.duel, count(act), []
        for player in players(act):
            cards = yield from primitives.draw(duel, player, wanted, act, "point")
            if len(cards) < wanted and duel.option("short-draw") == "loses":
                player.lost, duel.dirty = "deck-out", True
            drawn += cards
        act.affected = drawn
        return bool(drawn)

    def possible(act: Act) -> bool:
        deck = act.duel.game.draw_deck
        lenient = act.duel.option("short-draw") != "loses"
        return lenient or all(len(player.zones[deck]) >= count(act) for player in players(act))

    return Action(run, possible=possible, asks=1)


@word("mill", "player")
def _mill(source: Source) -> Action:
    """The top of a deck goes to the graveyard. As a cost all of it must; as an effect, as much as there is."""
    count, players, game = amount(source), source.beside("player").players(), source.game

    def run(act: Act, _: list[Card]) -> Flow[bool]:
        cards: list[Card] = []
        for player in players(act):
            cards += yield from primitives.top_cards(player, game.draw_deck, count(act), act)
        act.affected = move(act.duel, cards, game.graveyard, "milled", act.cause, act)
        return bool(cards)

    def possible(act: Act) -> bool:
        deck = players(act)[0].zones[game.draw_deck]
        diverting = act.paying and any(
            in_force(act.duel, each) for each in act.duel.modifiers.get("banish-instead", ())
        )
        return len(deck) >= count(act) and not diverting

    return Action(run, possible=possible, asks=1)
