"""The plays that spend and regain soul points."""

from __future__ import annotations

from collections.abc import Sequence

from judge.engine.compile.compiler import Compiler
from judge.engine.compile.words.grants import Granted
from judge.engine.flow.primitives import change_resource, move, shuffle, top_cards
from judge.engine.mechanics.summons import room_refusal, summon, under_way
from judge.engine.state.acts import Act, Ground, Refusal, Summon
from judge.engine.state.board import FACE_UP, Card
from judge.engine.state.definitions import Action, Flow, Pick
from judge.engine.state.duel import Duel
from judge.engine.state.log import Event
from judge.engine.state.modifiers import applying, forbidder, value_of
from judge.engine.state.vocabulary import Verb
from judge.games.starlight.words import FOLLOWER_DECK, WORDS
from judge.language import grammar as g
from judge.language.tree import Term


@WORDS.procedures.word("gain-soul")
def _gain_soul(duel: Duel) -> None:
    change_resource(duel, duel.turn, "soul", duel.option("soul-per-turn"), "soul-per-turn")


@WORDS.subjects.word("summoner")
def _about_summoner(duel: Duel, moment: str) -> list[Event]:
    return [Event(moment, None, under_way(duel).act.player)]


@WORDS.grants.define("extra-peeks", g.AMOUNT, "may make {:further peek(s)} in each turn")
def _extra_peeks(term: Term, c: Compiler) -> Granted:
    """The `player` has so many peeks in a turn besides the usual ones. Several of these add up."""
    yield "extra-peeks", c.amount(term.value)


def _summon_refusal(act: Act, card: Card) -> Refusal | None:
    if "no-normal-summon" in card.face.limits:
        return Refusal("summon-limit", Ground.CONDITION, {"limited": card.mention}, ("card-text",))
    by = forbidder(act.duel, "normal-summon", card, act.player)
    return Refusal("forbidden", Ground.CONDITION, {"by": by.mention}) if by else None


@WORDS.verb
class Peek(Verb):
    name = "peek"
    modes = ("summon", "decline")
    keys = ("choose",)
    summons = True

    def refusal(self, act: Act) -> Refusal | None:
        duel, player = act.duel, act.player
        deck = player.zones[FOLLOWER_DECK]
        extra = sum(map(value_of, applying(duel, "extra-peeks", None, player)))
        if duel.log.times(player, "uses-normal-summon") >= duel.option("peeks-per-turn") + extra:
            return Refusal("peek-used", Ground.CONDITION, cites=("peeks-per-turn",))
        if by := forbidder(duel, "peek", None, player):
            return Refusal("forbidden", Ground.CONDITION, {"by": by.mention})
        if not deck:
            return Refusal("nothing-to-peek", Ground.CONDITION)
        if player.resources["soul"] < duel.option("peek-cost"):
            return Refusal("no-soul", Ground.COST, {"needed": duel.option("peek-cost")}, ("peek-cost",))
        if act.mode == "decline":
            return None
        certain = deck[:1] if player.known.get(FOLLOWER_DECK, 1) else deck
        if all(card.face.kind is None for card in certain):
            return Refusal("blank-on-top", Ground.CONDITION)
        bars = [_summon_refusal(act, card) for card in certain if card.face.kind]
        if all(bars):
            return bars[0]
        return room_refusal(act, duel.game.fighters)

    def perform(self, plan: Act) -> Flow[None]:
        duel, player = plan.duel, plan.player

        def pay(what: Summon) -> Flow[None]:
            duel.record("uses-normal-summon", None, player, how="own")
            change_resource(duel, player, "soul", -duel.option("peek-cost"), "peek-cost")
            if plan.mode == "summon":
                what.cards = yield from top_cards(player, FOLLOWER_DECK, 1, plan)
            what.failed = all(card.face.kind is None or _summon_refusal(plan, card) for card in what.cards)
            duel.note("peeked", player=player.label, card=None if what.failed else what.cards[0].mention)
            if what.failed:
                shuffle(player, FOLLOWER_DECK)

        yield from summon(duel, Summon(plan, [], frozenset({"normal"}), [FACE_UP], pay=pay))


def _is_releasable(act: Act, card: Card) -> bool:
    is_own = card.zone == act.duel.game.fighters and card.controller is act.player
    return is_own and not forbidder(act.duel, "release", card, act.player)


@WORDS.actions.define("release", g.CardsOf("fighters", 1, "you"), "release {}", done="released")
def _release(term: Term, c: Compiler) -> Action:
    """Your own followers go to the graveyard. It regains no soul."""

    def run(act: Act, cards: list[Card]) -> bool:
        return bool(move(act.duel, cards, act.duel.game.graveyard, "released", act.cause, act))

    return Action(run, c.cards(term.value), _is_releasable, sends_to=c.game.graveyard)


_RELEASED = Pick(
    "cost",
    "released",
    lambda act: [card for card in act.duel.fighters(act.player) if _is_releasable(act, card)],
    lambda act: (act.duel.option("release-count"),) * 2,
)


@WORDS.verb
class Release(Verb):
    name = "release"
    lists = "cost"

    def picks(self, act: Act) -> Sequence[Pick]:
        return (_RELEASED,)

    def perform(self, plan: Act) -> None:
        duel = plan.duel
        move(duel, plan.cards("released"), duel.game.graveyard, "released", "cost", plan, "release-count")
        change_resource(duel, plan.player, "soul", duel.option("release-gain"), "release-gain")
