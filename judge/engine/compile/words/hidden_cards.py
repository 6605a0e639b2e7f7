"""The words for cards that a player cannot see: showing them, looking at them, and putting them in a deck."""

from __future__ import annotations

from functools import partial

from judge.engine.compile.compiler import Compiler
from judge.engine.compile.words.grants import flag
from judge.engine.compile.words.moves import NAMED, can_go
from judge.engine.flow.decks import shuffle, stack, turn_over
from judge.engine.flow.primitives import move
from judge.engine.state.acts import Act
from judge.engine.state.board import Card, mentions
from judge.engine.state.decisions import Choice, ordering
from judge.engine.state.definitions import Action, Flow
from judge.engine.state.modifiers import has
from judge.engine.state.vocabulary import GENERAL
from judge.language import grammar as g
from judge.language.say import Say
from judge.language.shapes import OneOf
from judge.language.tree import Term

word = GENERAL.actions.define
flag(GENERAL.grants, "revealed", "is kept revealed", "Both players can see it, so it cannot be revealed as a cost.")


def _showing(term: Term, c: Compiler) -> Action:
    kind = "revealed" if term.word == "reveal" else "looked"

    def run(act: Act, cards: list[Card]) -> bool:
        act.duel.note(kind, player=act.player.label, cards=mentions(cards))
        return True

    def able(act: Act, card: Card) -> bool:
        return not (act.paying and has(act.duel, "revealed", card))

    return Action(run, c.cards(term.value), able, affects=False)


word(
    "reveal",
    g.CardsOf("hand", 1),
    "reveal {:from}",
    done="revealed",
    doc="Shows them to both players. They stay as they are.",
)(_showing)
word("look", g.CardsOf("hand", side="opponent"), "look at {}", doc="You alone see them. They stay as they are.")(
    _showing
)


_DECK = OneOf("deck", lambda scope: [name for name, zone in scope.book.zones.items() if zone.role == "deck"])


@word("shuffle", g.YOU, "shuffle {:'s} deck[ ({deck})]", {"deck": _DECK})
def _shuffle(term: Term, c: Compiler) -> Action:
    """That player's deck is shuffled: the one that is drawn from, or that `deck`."""
    players, deck = c.players(term.value), term["deck"] or c.game.draw_deck

    def run(act: Act, _: list[Card]) -> bool:
        for player in players(act):
            shuffle(player, deck)
            act.duel.note("shuffled", "shuffled-deck", player=player.label)
        return True

    return Action(run, possible=lambda act: any(player.zones[deck] for player in players(act)))


_PLACES = ("shuffled", "top", "bottom", "either", "reversed")


def _to_deck_text(term: Term, say: Say) -> str:
    ends = {"top": "top", "bottom": "the bottom", "either": "the top or the bottom"}
    if term["place"] == "reversed":
        return say.fill("reverse the order of {}{place:?}", term)
    if term["player"]:
        return say.fill("put {:from} into {player:'s} deck[, on the {place}]", term)
    if term["place"] in ends:
        return say.fill("put {:from} on {place} of the deck", term, place=ends[term["place"]])
    return say.fill("return {:from} to the deck{place:?}", term)


@word("to-deck", g.ONE_CARD, _to_deck_text, {"place": OneOf("place", _PLACES), "player": g.PLAYER}, done="returned")
def _to_deck(term: Term, c: Compiler) -> Action:
    """They go to their owners' decks, and are shuffled in unless a `place` is given; with `either` you choose `top` or
    `bottom`. Several are put there in the order that you choose. Cards that are in the deck already move within it,
    and are `reversed` as they lie. With `player`, they go to that player's deck."""
    deck, given = c.game.draw_deck, term["place"] or "shuffled"
    players = c.players(term["player"]) if term["player"] else None

    def run(act: Act, cards: list[Card]) -> Flow[bool]:
        duel, place = act.duel, given
        if place == "either":
            (place,) = yield Choice("value", act.player, act, ("top", "bottom"), purpose="to-deck")
        within = [card for card in cards if card.zone == deck]
        into = players(act)[0] if players else None
        if arriving := [card for card in cards if card not in within]:
            move(
                duel,
                arriving,
                deck,
                "returned",
                act.cause,
                act,
                on_top=place == "top",
                below=place == "bottom",
                into=into,
            )
        for player in duel.in_turn_order:
            group = [card for card in cards if card.zone == deck and card.controller is player]
            if group and place == "shuffled":
                shuffle(player, deck)
            elif group and place == "reversed":
                turn_over(player, deck)
            elif group:
                group = (yield ordering(act.player, act, group, "to-deck")) if len(group) > 1 else group
                stack(group, on_top=place == "top")
            if group and place == "reversed":
                duel.note("turned-over", player=player.label)
            elif any(card in within for card in group) or (len(group) > 1 and place != "shuffled"):
                duel.note("stacked", player=player.label, cards=mentions(group), place=place)
        return True

    return Action(
        run,
        c.cards(term.value),
        partial(can_go, zone=deck, itself=term.value.of in NAMED),
        sends_to=deck,
        asks=given == "either",
    )
