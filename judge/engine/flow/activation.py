"""When an effect may be activated. `timing_refusal` is the half that needs no board."""

from __future__ import annotations

from collections.abc import Hashable, Sequence

from judge.engine.flow.events import heard_by, turn_fits
from judge.engine.flow.instructions import first_impossible
from judge.engine.flow.obstacles import futility, obstacle
from judge.engine.state.acts import Act, Ground, Refusal
from judge.engine.state.board import SET, Card, Player
from judge.engine.state.decisions import Window
from judge.engine.state.definitions import Effect, Instruction, Limit, Node, Pick
from judge.engine.state.duel import Duel
from judge.engine.state.log import Event
from judge.engine.state.modifiers import forbidder, has, is_ready
from judge.engine.state.vocabulary import GENERAL, Verb

ACTIVATED = ("activation", "ignition", "quick", "trigger")


def names_moment(node: Node, effect: Effect) -> bool:
    return bool(effect.when) and any(when.moment in node.point.announces for when in effect.when)


def lasting_events(duel: Duel, node: Node) -> list[Event]:
    """The moments that hold for as long as play is at *node*, such as its phase."""
    return [event for each in node.lasting if not each.guard or each.guard(duel) for event in each.events(duel)]


def stage_refusal(duel: Duel, node: Node, effect: Effect, ground: Ground) -> Refusal | None:
    if effect.during and not node.is_during(effect.during, duel.phase):
        return Refusal("wrong-stage", ground, {"during": sorted(effect.during)})
    return None


def timing_refusal(node: Node, effect: Effect, speed: int, *, answering: bool, invited: bool = False) -> Refusal | None:
    """Why *effect* can never, by choice, start a chain at *node* or (`answering`) be added to one there.

    It is *invited* if it names a moment of a point whose `answerable-if` holds.
    """
    if effect.during and not effect.during & node.spans:
        return Refusal("wrong-stage", Ground.TIMING, {"during": sorted(effect.during)})
    if answering and effect.node and not effect.node.starts_chain:
        return Refusal("not-open", Ground.WINDOW)
    if answering and speed < 2:
        return Refusal("too-slow", Ground.WINDOW, {"speed": speed})
    if not answering and node.point.chains == "none" and not invited:
        return Refusal("no-chain-here", Ground.TIMING, cites=("window",))
    if not answering and effect.answers:
        return Refusal("nothing-to-answer", Ground.WINDOW, {"effect": effect})
    admitted = node.answers if answering else node.admits
    if names_moment(node, effect) or admitted & effect.classes or ("fast" if speed > 1 else "slow") in admitted:
        return None
    return Refusal("not-admitted", Ground.TIMING, {"speed": speed}, ("window",))


def speed_of(card: Card, effect: Effect) -> int:
    set_speed = card.face.type.set_speed
    return set_speed if set_speed and effect.kind == "activation" and card.on_field else effect.speed


def activation_refusal(window: Window, act: Act) -> Refusal | None:
    """Judge the window and the card's place, noting on *act* the events or the link that it would answer."""
    duel, card, effect = window.duel, act.source, act.effect
    if effect is None:
        return Refusal("no-effect", Ground.PLACE)
    if effect.kind == "trigger" or effect.mandatory:
        if lapsed := duel.lapsed.get((card, effect)):
            return lapsed
        waiting = any(each.card is card and effect in each.effects for each in (*duel.held, *duel.triggers))
        if waiting:
            return Refusal("trigger-waits", Ground.TIMING, {"effect": effect})
        if effect.answers and duel.chain and (top := duel.chain[-1]).effect and top.effect.unanswerable:
            return Refusal("unanswerable", Ground.CONDITION, {"last": top.source.mention})
        return Refusal("not-triggered", Ground.TRIGGER, {"effect": effect})
    if found := _place_refusal(duel, act, card, effect):
        return found
    if window.kind in ("triggers", "replay"):
        return Refusal("triggers-first", Ground.PLACE)
    speed, last = speed_of(card, effect), duel.chain[-1] if duel.chain else None
    node = window.node
    if node.variants:
        node = next((variant for holds, variant in node.variants if holds(duel)), node)
    invited = names_moment(node, effect) and bool(node.answerable and node.answerable(duel))
    if found := stage_refusal(duel, node, effect, Ground.TIMING):
        return found
    if found := timing_refusal(node, effect, speed, answering=last is not None, invited=invited):
        return found
    if speed < 2:
        if act.player is not duel.turn:
            settable = effect.kind == "activation" and card.face.type.set_speed
            return Refusal("must-be-set" if settable else "not-your-turn", Ground.TIMING, cites=tuple(effect.classes))
        if window.kind != "open" and not node.admits & effect.classes:
            return Refusal("not-open", Ground.WINDOW)
        if window.kind != "open" and node.point.rests and not _has_priority(window):
            return Refusal("not-open", Ground.WINDOW, cites=("ignition-priority",))
    if last and last.effect:
        if speed < last.effect.speed:
            return Refusal("too-slow", Ground.TIMING, {"speed": speed, "last": last.source.mention})
        if last.effect.unanswerable:
            return Refusal("unanswerable", Ground.CONDITION, {"last": last.source.mention})
    is_new = effect.kind == "activation" and card.on_field and card.face.type.waits_when_set and duel.log.is_new(card)
    if is_new and not has(duel, "usable-at-once", card, act.player):
        return Refusal("set-this-turn", Ground.CONDITION)
    if not turn_fits(act, effect):
        return Refusal("wrong-turn", Ground.CONDITION, {"turn": effect.turn})
    if effect.when:
        act.events = heard_by(act, effect, (*window.events, *lasting_events(duel, window.node)))
        if not act.events or (last and act.events[0].moment == "summoning" and window.node.point.chains == "one"):
            return Refusal(
                "moment-not-now", Ground.TIMING, {"effect": effect}, tuple(when.moment for when in effect.when)
            )
    elif "perform" in effect.words:
        act.events = window.events  # for the effect that it copies
    if effect.answers:
        act.answered = last
        if last is None or not effect.answers(act, last):
            return Refusal("wrong-link", Ground.CONDITION, {"effect": effect, "last": last and last.source.mention})
    return _card_refusal(duel, act, card, effect)


def _has_priority(window: Window) -> bool:
    is_summon = any(event.moment == "summoned" for event in window.events)
    return is_summon or window.duel.option("ignition-priority") == "after-any-chain"


def _is_used_on_turning(card: Card, effect: Effect) -> bool:
    """Whether this activation of a card that stays is also a use of an effect that it has once it is face-up."""
    twins = (each for each in card.face.effects if each.kind == "quick" and each.word == effect.word)
    return bool(card.face.type.stays and effect.word and effect.steps) and any(twins)


def _place_refusal(duel: Duel, act: Act, card: Card, effect: Effect) -> Refusal | None:
    if effect.kind == "activation":
        if card.zone == duel.game.hand or (card.on_field and card.position == SET):
            return None
    elif effect.zones is None or card.zone in effect.zones:
        if not card.on_field or is_ready(card, effect):
            return None
        is_turned = effect.kind == "quick" and card.showing and any(link.card is card for link in duel.chain)
        if is_turned and not card.arriving and (rule := duel.option("unturned-effects")) != "at-once":
            return None if rule == "later-link" else Refusal("not-yet-face-up", Ground.CONDITION)
        return Refusal("not-face-up", Ground.PLACE, {"arriving": card.arriving and card.zone == duel.game.fighters})
    return Refusal("wrong-zone", Ground.PLACE, {"zone": card.zone}, (duel.game.role.get(card.zone, "") + "-zone",))


def _card_refusal(duel: Duel, act: Act, card: Card, effect: Effect) -> Refusal | None:
    kind = card.face.type
    is_double = effect.kind == "activation" and _is_used_on_turning(card, effect)
    if is_double and duel.option("unturned-effects") != "at-once":
        return Refusal("not-yet-face-up", Ground.CONDITION)
    if effect.kind == "activation" and not card.on_field:
        rule = "either-turn" if has(duel, "usable-from-hand", card, act.player) else kind.from_hand or "own-turn"
        cites = (rule,) if rule in duel.game.ruleset.options else ()
        own_turn = act.player is duel.turn
        if rule == "never" or not (own_turn or (duel.option(rule) if cites else rule) == "either-turn"):
            return Refusal("must-be-set" if rule == "never" else "not-from-hand", Ground.CONDITION, cites=cites)
        if not kind.takes_no_slot and duel.room(act.player, duel.game.supports) <= 0:
            return Refusal(
                "no-room", Ground.CONDITION, {"zone": duel.game.supports}, (f"no-room-{duel.game.supports}",)
            )
    if card.doomed and duel.option("doomed-effects") == "stop":
        return Refusal("doomed", Ground.CONDITION)
    if any(link.card is card and link.here and link.effect is effect for link in duel.chain) and not card.on_field:
        return Refusal("limit-reached", Ground.CONDITION, {"per": "chain"})
    return None


def _free_use(act: Act, effect: Effect, limit: Limit) -> Hashable | None:
    """The key in `Duel.used` of the next use that the limit allows, if it allows one."""
    card, which = act.source, limit.shared or (effect.card, effect.index)
    whose = (act.player.label, card.name) if limit.scope == "name" else (card.uid, getattr(card, limit.scope))
    uses = ((whose, which, limit.per == "phase" and act.duel.phase, use) for use in range(limit.times))
    return next((use for use in uses if use not in act.duel.used), None)


def limit_refusal(act: Act, effect: Effect) -> Refusal | None:
    if effect.limit and _free_use(act, effect, effect.limit) is None:
        return Refusal("limit-reached", Ground.CONDITION, {"per": effect.limit.per, "times": effect.limit.times})
    return None


def count_use(act: Act, effect: Effect) -> None:
    act.duel.exercised.add(effect)
    if effect.limit and (use := _free_use(act, effect, effect.limit)):
        act.duel.used[use] = "turn" if effect.limit.per == "phase" else effect.limit.per


@GENERAL.verb
class Activate(Verb):
    name = "activate"
    keys = ("target", "cost", "choose", "effect", "position", "toss", "column")

    def offers(self, duel: Duel, player: Player, card: Card | None) -> list[Act]:
        assert card is not None
        effects = [effect for effect in card.face.effects if effect.kind in ACTIVATED]
        return [Act(duel, player, card, effect) for effect in effects] or [Act(duel, player, card)]

    def refusal(self, act: Act) -> Refusal | None:
        duel, effect = act.duel, act.effect
        assert effect is not None
        if by := forbidder(duel, "activate", act.card, act.player):
            return Refusal("forbidden", Ground.CONDITION, {"by": by.mention})
        if effect.kind == "activation" and (by := forbidder(duel, "activate-card", act.card, act.player)):
            return Refusal("forbidden", Ground.CONDITION, {"by": by.mention})
        if found := limit_refusal(act, effect):
            return found
        if (
            effect.condition
            and (effect.kind != "trigger" or effect.lasting or not effect.mandatory)
            and not effect.condition(act)
        ):
            return Refusal("condition-unmet", Ground.CONDITION, {"effect": effect, "part": act.unmet}, effect.options)
        return None

    def picks(self, act: Act) -> Sequence[Pick]:
        assert act.effect is not None
        return act.effect.picks

    def futile(self, act: Act) -> Refusal | None:
        assert act.effect is not None
        return cost_refusal(act, act.effect) or effect_refusal(act, act.effect)


def cost_refusal(act: Act, effect: Effect) -> Refusal | None:
    leaving, act.leaving, act.paying = act.leaving, frozenset(), True
    instruction = first_impossible(act, effect.costs)
    act.leaving, act.paying = leaving, False
    return unpaid(act, instruction) if instruction else None


def unpaid(act: Act, instruction: Instruction) -> Refusal:
    by = obstacle(act, instruction)
    kind = "no-materials" if instruction.word.endswith("-materials") else "cannot-pay"
    facts = {"instruction": instruction, "by": by and by[0].mention, "player": act.player.label}
    return Refusal(kind, Ground.COST, facts, (f"cost-{instruction.word}", *(by[1:] if by else ())))


def effect_refusal(act: Act, effect: Effect) -> Refusal | None:
    """An effect that is used by choice must be able to do something; a mandatory one activates regardless."""
    futile = None if effect.mandatory else first_impossible(act, effect.steps)
    return futility(act, futile) if futile else None
