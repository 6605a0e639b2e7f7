"""Playing a card from the hand, for its price: summoning a fighter, and activating or setting a support."""

from __future__ import annotations

from judge.engine.flow.activation import Activate
from judge.engine.mechanics.summons import SetCard, pick_position, room_refusal, summon
from judge.engine.state.acts import Act, Ground, Refusal, Summon
from judge.engine.state.board import SET
from judge.engine.state.definitions import Flow
from judge.engine.state.duel import Duel
from judge.engine.state.modifiers import forbidder
from judge.engine.state.vocabulary import GENERAL, Verb
from judge.games.plain.resources import pay_price, price, price_refusal
from judge.games.plain.words import SUMMON_LIMIT, WORDS, number

WORDS.sentences.update({
    "steps.summoning": (
        "{{ player }} summons {{ cards | the }}{% if 'special' in how and origins[0] %} from {{ origins[0] | zone }}"
        "{% endif %}{% if position != 'face-up' %} in {{ position }} position{% endif %}."
    ),
    "refusals.summon-used": "no more summons are allowed in this turn",
})  # fmt: skip


@WORDS.verb
class SummonFromHand(Verb):
    name = "summon"
    keys = ("position",)
    summons = True

    def refusal(self, act: Act) -> Refusal | None:
        duel, card = act.duel, act.source
        if card.zone != duel.game.hand:
            return Refusal("wrong-zone", Ground.PLACE, {"zone": card.zone}, ("normal-summon",))
        if card.face.type.zone != duel.game.fighters:
            return Refusal("not-a-fighter", Ground.PLACE)
        if "no-normal-summon" in card.face.limits:
            return Refusal("summon-limit", Ground.CONDITION)
        if by := forbidder(duel, "normal-summon", card, act.player):
            return Refusal("forbidden", Ground.CONDITION, {"by": by.mention})
        limit = number(duel, SUMMON_LIMIT)
        if limit is not None and duel.log.times(act.player, "uses-normal-summon") >= limit:
            return Refusal("summon-used", Ground.CONDITION, cites=(SUMMON_LIMIT,))
        return price_refusal(act) or room_refusal(act, duel.game.fighters)

    def perform(self, plan: Act) -> Flow[None]:
        def pay(_: Summon) -> Flow[None]:
            plan.duel.record("uses-normal-summon", None, plan.player, how="own")
            pay_price(plan)
            yield from ()

        position = yield from pick_position(plan)
        yield from summon(plan.duel, Summon(plan, [plan.source], frozenset({"normal"}), [position], pay=pay))


def _from_hand(act: Act) -> bool:
    return act.effect is not None and act.effect.kind == "activation" and act.source.zone == act.duel.game.hand


@WORDS.verb
class ActivateForPrice(Activate):
    def refusal(self, act: Act) -> Refusal | None:
        return super().refusal(act) or (price_refusal(act) if _from_hand(act) else None)

    def futile(self, act: Act) -> Refusal | None:
        """The effect's own cost must be met out of what the price leaves."""
        held = act.player.resources
        due = price(act) if _from_hand(act) else {}
        act.player.resources = {name: count - due.get(name, 0) for name, count in held.items()}
        try:
            return super().futile(act)
        finally:
            act.player.resources = held


@WORDS.procedures.word("place-card")
def _place_card(duel: Duel) -> None:
    if duel.link and _from_hand(duel.link):
        pay_price(duel.link)
    GENERAL.procedures["place-card"](duel)


@WORDS.verb
class SetForPrice(SetCard):
    """A card is paid for as it leaves the hand, so a set one is free to activate."""

    def refusal(self, act: Act) -> Refusal | None:
        zone = act.duel.game.book.zones.get(act.duel.game.supports)
        if zone is None or SET not in zone.positions:
            return Refusal("cannot-be-set", Ground.CONDITION)
        return super().refusal(act) or price_refusal(act)

    def perform(self, plan: Act) -> Flow[None]:
        pay_price(plan)
        return super().perform(plan)
