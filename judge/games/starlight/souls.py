"""The plays that spend and regain soul points."""

from __future__ import annotations

from collections.abc import Sequence

from judge.engine.flow.primitives import change_resource, move, shuffle, top_cards
from judge.engine.mechanics.summons import room_refusal, summon, under_way
from judge.engine.state.acts import Act, Ground, Refusal, Summon
from judge.engine.state.board import FACE_UP
from judge.engine.state.definitions import Flow, Pick
from judge.engine.state.duel import Duel
from judge.engine.state.log import Event
from judge.engine.state.vocabulary import Verb
from judge.games.starlight.words import FOLLOWER_DECK, WORDS


@WORDS.procedures.word("gain-soul")
def _gain_soul(duel: Duel) -> None:
    change_resource(duel, duel.turn, "soul", duel.option("soul-per-turn"), "soul-per-turn")


@WORDS.subjects.word("summoner")
def _about_summoner(duel: Duel, moment: str) -> list[Event]:
    return [Event(moment, None, under_way(duel).act.player)]


@WORDS.verb
class Peek(Verb):
    name = "peek"
    modes = ("summon", "decline")
    keys = ("choose",)
    summons = True

    def refusal(self, act: Act) -> Refusal | None:
        duel, player = act.duel, act.player
        deck = player.zones[FOLLOWER_DECK]
        if duel.log.times(player, "uses-normal-summon") >= duel.option("peeks-per-turn"):
            return Refusal("peek-used", Ground.CONDITION, cites=("peeks-per-turn",))
        if not deck:
            return Refusal("nothing-to-peek", Ground.CONDITION)
        if player.resources["soul"] < duel.option("peek-cost"):
            return Refusal("no-soul", Ground.COST, {"needed": duel.option("peek-cost")}, ("peek-cost",))
        if act.mode == "decline":
            return None
        certain = deck[:1] if player.known.get(FOLLOWER_DECK, 1) else deck
        if all(card.face.kind is None for card in certain):
            return Refusal("blank-on-top", Ground.CONDITION)
        return room_refusal(act, duel.game.fighters)

    def perform(self, plan: Act) -> Flow[None]:
        duel, player = plan.duel, plan.player

        def pay(what: Summon) -> Flow[None]:
            duel.record("uses-normal-summon", None, player, how="own")
            change_resource(duel, player, "soul", -duel.option("peek-cost"), "peek-cost")
            if plan.mode == "summon":
                what.cards = yield from top_cards(player, FOLLOWER_DECK, 1, plan)
            what.failed = not what.cards or what.cards[0].face.kind is None
            duel.note("peeked", player=player.label, card=None if what.failed else what.cards[0].mention)
            if what.failed:
                shuffle(player, FOLLOWER_DECK)

        yield from summon(duel, Summon(plan, [], frozenset({"normal"}), [FACE_UP], pay=pay))


_RELEASED = Pick(
    "cost", "released", lambda act: act.duel.fighters(act.player), lambda act: (act.duel.option("release-count"),) * 2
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
