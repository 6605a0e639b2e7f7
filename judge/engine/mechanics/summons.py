"""Summons and sets, as far as every game has them. All summons walk the summon track."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from judge.engine.flow.activation import cost_refusal, count_use, limit_refusal
from judge.engine.flow.chains import clear_slot, pay
from judge.engine.flow.events import emit, raise_events
from judge.engine.flow.instructions import run_due
from judge.engine.flow.play import call
from judge.engine.flow.primitives import put, shuffle
from judge.engine.flow.tolls import pay_tolls
from judge.engine.state.acts import Act, Ground, Refusal, Summon
from judge.engine.state.board import ATTACK, DEFENSE, SET, Card, Player, mentions, seen
from judge.engine.state.decisions import Choice
from judge.engine.state.definitions import USUAL_ENDS, End, Flow, Pick
from judge.engine.state.duel import Duel
from judge.engine.state.guises import become
from judge.engine.state.log import Event
from judge.engine.state.modifiers import applying, forbidder, grant_to, has, settle_negation, value_of
from judge.engine.state.vocabulary import GENERAL, Verb


class Entrance(NamedTuple):
    """One of the only ways in which effects may special summon a card. If `first`, any may once it has come so."""

    fits: Callable[[Act, Card, str | None], bool]
    first: bool


def is_named_entrance(act: Act, card: Card, how: str | None = None) -> bool:
    """Whether *card* itself names this way of being summoned by *act*."""
    return any(each.fits(act, card, how) for each in card.face.extras.get("summoned-only", ()))


def special_summon_refusal(
    act: Act, card: Card, *, own_way: bool | str = False, face_up: bool = True, ignoring: bool = False
) -> Refusal | None:
    """Why *card* cannot be special summoned, room aside. A card's `limits` do not bind its *own_way* of arriving,
    which is true for a procedure of its own, or else the kind of summon that an effect makes."""
    duel = act.duel
    if card.own_face.type.zone != duel.game.fighters:
        return Refusal("not-a-fighter", Ground.PLACE)
    how = act.effect.node.procedure if own_way is True and act.effect and act.effect.node else own_way
    by = forbidder(duel, "special-summon", card, act.player, act) or (
        forbidder(duel, f"{how}-summon", card, act.player, act) if how else None
    )
    if by := by or (forbidder(duel, "special-summon-face-up", card, act.player, act) if face_up else None):
        return Refusal("forbidden", Ground.CONDITION, {"by": by.mention})
    barred = own_way is not True and _is_barred(act, card, own_way or None, ignoring=ignoring)
    return Refusal("summon-limit", Ground.CONDITION) if barred else None


def _is_barred(act: Act, card: Card, how: str | None, *, ignoring: bool) -> bool:
    """Even *ignoring* its conditions, a card that cannot be normal summoned is revived only after a proper summon."""
    limits, role = card.face.limits, act.duel.game.role.get(card.zone)
    if ignoring:
        return "no-normal-summon" in limits and not card.proper and role in ("graveyard", "banished")
    if entrances := card.face.extras.get("summoned-only"):
        return not is_named_entrance(act, card, how) and not (card.proper and any(each.first for each in entrances))
    return not how and (
        "no-special-summon" in limits
        or ("own-way-first" in limits and not card.proper and role != "reserve")
        or ("no-revival" in limits and role == "graveyard")
    )


def summon(duel: Duel, what: Summon) -> Flow[bool]:
    """Say whether the summon succeeded. Tolls come first, so even a tribute gets its own."""
    outer, duel.summon = duel.summon, what
    for card in () if what.in_place else what.cards:
        yield from pay_tolls(duel, "normal-summon" if "normal" in what.how else "special-summon", card, what.act.player)
    yield from call(duel, "summon")
    duel.summon = outer
    return not what.failed


def positions_for(act: Act, card: Card, given: Sequence[str]) -> list[str]:
    """Those of the *given* positions, or else of the face-up ones, in which an effect may special summon *card*."""
    duel = act.duel
    wanted = given or [each for each in duel.game.book.zones[duel.game.fighters].positions if each != SET]
    if has(duel, "sets-face-up", card, act.player):
        wanted = [DEFENSE if each == SET else each for each in wanted]
    deeds = {each: "turn-face-down" if each == SET else "special-summon-face-up" for each in wanted}
    return [each for each, deed in deeds.items() if not forbidder(duel, deed, card, act.player, act)]


def summoning_room(act: Act, player: Player, leaving: frozenset[Card], *, is_summon: bool = True) -> int:
    """How many more fighters may be summoned or set for *player*, or else handed over, once *leaving* have left."""
    duel = act.duel
    rooms = [duel.room(player, duel.game.fighters, leaving)]
    is_unplayed = act.effect and act.effect.kind == "activation" and not act.number and not act.source.on_field
    for most, zones in map(value_of, applying(duel, "most-cards", None, player)):
        if (is_of_field := duel.game.supports in zones) or is_summon:
            held = sum(card not in leaving for zone in zones for card in player.zones[zone])
            rooms.append(most - held - bool(is_of_field and is_unplayed and player is act.player))
    return min(rooms)


def pick_position(act: Act, allowed: Sequence[str] | None = None) -> Flow[str]:
    game = act.duel.game
    options = allowed or [position for position in game.book.zones[game.fighters].positions if position != SET]
    if len(options) == 1:
        return options[0]
    answer: list[str] = yield Choice("position", act.player, act, options)
    return answer[0]


def under_way(duel: Duel) -> Summon:
    return duel.summon or duel.misplaced("a summon", "summon")


def _paid_for(duel: Duel) -> Flow[None]:
    what = under_way(duel)
    payment, what.pay = what.pay, None
    if payment:
        yield from payment(what)


GENERAL.procedures["pay-for-summon"] = _paid_for


@GENERAL.procedures.word("place-summoned")
def _place_summoned(duel: Duel) -> Flow[None]:
    """The cards take their places, but are not on the field until the summon has succeeded."""
    yield from _paid_for(duel)
    what = under_way(duel)
    if what.failed:
        return
    if not what.by_effect:
        yield from run_due(duel)  # the equips of the tributes go with them, and so before the summon
    player = what.act.player
    if not what.by_effect:
        duel.break_timing()
    duel.record("summons", None, player, how=what.how)
    origins = list(dict.fromkeys(card.zone for card in what.cards))
    for card, position in zip(what.cards, what.positions, strict=True):
        if what.in_place:
            if card.position == SET:
                duel.record("changes-position", card, cause="rule", was=SET, to=position)
            card.position, card.stamp = position, duel.stamp()
        else:
            holder, origin = card.controller, card.zone
            if what.by_effect and is_named_entrance(what.act, card):
                card.proper = True
            put(duel, card, what.onto or player, duel.game.fighters, position)
            arrival = duel.record("arrived", card, player, how=what.how, **{"from": origin})
            arrival.act, arrival.cards = what.act, what.materials if what.by_effect else what.act.cards("paid")
            if origin in duel.game.decks and what.by_effect and card not in what.act.whole.uncovered:
                shuffle(holder, origin)
        card.arriving, card.stamp = True, what.cards[0].stamp
    how = sorted(what.how)
    cites = [*(f"{each}-summon" for each in how), "summon-in-chain" if what.by_effect else "summon-outside-chain"]
    facts = {"player": player.label, "cards": mentions(what.cards), "position": what.positions[0], "origins": origins}
    duel.note("summoning", *cites, **facts, how=how)
    if what.onto and what.onto is not player:
        duel.note("summoned-onto", cards=mentions(what.cards), player=what.onto.label)


@GENERAL.procedures.word("complete-summon")
def _complete_summon(duel: Duel) -> None:
    what = under_way(duel)
    for card in what.cards:
        card.arriving = False
        card.proper = card.proper or "own-way" in what.how
        if what.on_arrival:
            what.on_arrival(card)
    for event in _events(what, "summoned"):
        duel.log.add(event)
    duel.dirty = True
    if not what.by_effect:
        duel.note("summoned", "point", cards=mentions(what.cards))
    settle_negation(duel)
    for card in () if what.in_place else what.cards:
        if arrival := duel.log.arrival(card):
            use_as_materials(what.act, arrival.cards, card, what.how)
    laid = [card for card in what.cards if card.position == SET]
    raise_events(duel, [Event("is-set", seen(card), card.controller, facts={"how": ("special",)}) for card in laid])
    if "flip" in what.how:
        emit(duel, [Event("flipped", seen(card), card.controller) for card in what.cards])


def use_as_materials(act: Act, materials: Sequence[Card], product: Card, how: frozenset[str]) -> None:
    """Each event is about a material where it has gone, and its other card is what was made of it."""
    events = [
        Event("used-as-material", seen(card), card.controller, act.player, 0, seen(product), {"how": how}, act=act)
        for card in materials
    ]
    raise_events(act.duel, events)


@GENERAL.subjects.word("summoned-cards")
def _about_summoned(duel: Duel, moment: str) -> list[Event]:
    return _events(under_way(duel), moment)


def _events(what: Summon, moment: str) -> list[Event]:
    """Each also says where its card came from, and by whose effect."""
    player, log = what.act.player, what.act.duel.log
    arrivals = {card: None if what.in_place else log.arrival(card) for card in what.cards}
    return [
        Event(
            moment,
            seen(card),
            card.controller,
            player,
            facts={**(arrival.facts if arrival else {}), "how": what.how},
            act=what.act,
        )
        for card, arrival in arrivals.items()
    ]


GENERAL.guards.update({
    "summon-failed": lambda duel: duel.summon is not None and duel.summon.failed,
    "normal-summon": lambda duel: duel.summon is not None and "normal" in duel.summon.how,
    "by-effect": lambda duel: duel.summon is not None and duel.summon.by_effect,
})  # fmt: skip


def room_refusal(act: Act, zone: str, player: Player | None = None) -> Refusal | None:
    duel, player = act.duel, player or act.player
    if duel.room(player, zone, act.leaving) <= 0:
        return Refusal("no-room", Ground.EFFECT, {"zone": zone}, (f"no-room-{zone}",))
    by = has(duel, "most-cards", None, player) if zone == duel.game.fighters else None
    is_full = by and summoning_room(act, player, act.leaving) <= 0
    return Refusal("forbidden", Ground.EFFECT, {"by": by.mention}) if by and is_full else None


def _side(act: Act) -> Player:
    """Whose field a procedure summons its card to."""
    return act.player.other if act.effect and act.effect.node and act.effect.node.onto == "opponent" else act.player


@GENERAL.verb
class SpecialSummon(Verb):
    """A card's own way of arriving, which starts no chain."""

    name = "special_summon"
    keys = ("cost", "position")

    def offers(self, duel: Duel, player: Player, card: Card | None) -> list[Act]:
        assert card is not None
        found = [Act(duel, player, card, effect) for effect in card.face.effects if effect.kind == "procedure"]
        for act in (found := found or [Act(duel, player, card)]):
            act.verb = self.name
        return found

    def refusal(self, act: Act) -> Refusal | None:
        effect, card = act.effect, act.source
        if effect is None:
            return Refusal("no-own-way", Ground.PLACE)
        if effect.zones is not None and card.zone not in effect.zones:
            return Refusal("wrong-zone", Ground.PLACE, {"zone": card.zone})
        if effect.condition and not effect.condition(act):
            return Refusal("condition-unmet", Ground.CONDITION, {"effect": effect, "part": act.unmet})
        if card.zone == act.duel.game.graveyard and (by := forbidder(act.duel, "leave-graveyard", card, act.player)):
            return Refusal("forbidden", Ground.CONDITION, {"by": by.mention})
        act.onto = _side(act)
        return limit_refusal(act, effect) or special_summon_refusal(act, card, own_way=True)

    def picks(self, act: Act) -> Sequence[Pick]:
        return act.effect.picks if act.effect else ()

    def futile(self, act: Act) -> Refusal | None:
        assert act.effect is not None
        return cost_refusal(act, act.effect) or room_refusal(act, act.duel.game.fighters, _side(act))

    def perform(self, plan: Act) -> Flow[None]:
        return summon_by_procedure(plan)


def summon_by_procedure(plan: Act, *, by_effect: bool = False) -> Flow[None]:
    effect = plan.effect
    assert effect and effect.node
    count_use(plan, effect)
    fixed = effect.node.position
    position = yield from pick_position(plan, [fixed] if fixed else None)
    how = frozenset({"special", "own-way", effect.node.procedure or "own"})
    what = Summon(plan, [plan.source], how, [position or ATTACK], pay=lambda _: pay(plan, effect.costs))
    what.onto = _side(plan)
    what.on_arrival = lambda card: grant_to(plan, effect.on_arrival, card, None, USUAL_ENDS | {End.NEGATED})
    what.by_effect, what.materials = by_effect, plan.cards("paid")
    yield from summon(plan.duel, what)


@GENERAL.verb
class SetCard(Verb):
    """Put a spell or trap face-down."""

    name = "set"

    def refusal(self, act: Act) -> Refusal | None:
        duel, card = act.duel, act.source
        if card.zone != duel.game.hand:
            return Refusal("wrong-zone", Ground.PLACE, {"zone": card.zone}, ("card-set", "set-card"))
        return set_refusal(act, card)

    def perform(self, plan: Act) -> Flow[None]:
        yield from pay_tolls(plan.duel, "set-card", plan.source, plan.player)
        set_card(plan, plan.source)


def set_refusal(act: Act, card: Card) -> Refusal | None:
    duel = act.duel
    if card.face.type.zone != duel.game.supports and not has(duel, "settable", card):
        return Refusal("cannot-be-set", Ground.CONDITION)
    if by := forbidder(duel, "set-card", card, act.player):
        return Refusal("forbidden", Ground.CONDITION, {"by": by.mention})
    return (
        None
        if card.face.type.takes_no_slot or (card.on_field and card.controller is act.player)
        else room_refusal(act, duel.game.supports)
    )


def set_card(act: Act, card: Card) -> None:
    duel = act.duel
    if not card.on_field:
        clear_slot(duel, card)
    put(duel, card, act.player, duel.game.supports, SET)
    if being := card.face.guises.get(duel.game.supports):
        become(duel, card, being)
    duel.record("arrived", card, how="set")
    raise_events(duel, [Event("is-set", seen(card), act.player, act.player, facts={"how": ("card",)})])
    duel.note("card-set", "set-card", player=act.player.label, card=card.mention)
