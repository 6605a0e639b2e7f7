"""Answers the engine's decisions from a list of plays, each taken at the first moment at which it is legal."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import chain, islice
from operator import attrgetter, is_
from typing import Any

from judge.engine.flow import columns, legality
from judge.engine.flow.activation import names_moment
from judge.engine.flow.events import heard_by, turn_fits
from judge.engine.flow.picks import Planner, Wish, Wishes
from judge.engine.mechanics.attack_rights import direct_refusal, is_led, targets
from judge.engine.mechanics.turns import phase_refusal
from judge.engine.state.acts import Act, Ground, Refusal
from judge.engine.state.board import SET, Card, Player
from judge.engine.state.columns import Stated
from judge.engine.state.decisions import Choice, Decision, Passed, Rest, Window
from judge.engine.state.definitions import Effect
from judge.engine.state.duel import Duel
from judge.scenario.answering import Answering, ticket_of
from judge.scenario.choices import MOST_OPTIONS, Stop, incomplete, likeness, shown
from judge.scenario.plays import CHOOSE, PHASE, RESOLVE, Play

_MOST_PLANS = 200
_MOST_WINDOWS = 1000
_is_arriving = attrgetter("arriving")
_BAD_TIMING = ("not-admitted", "too-slow", "wrong-stage")
_LACKS = ("no-target", "pick-unfit", "no-cost", "condition-unmet", "would-do-nothing", "wrong-link")


class Finished(Exception):  # noqa: N818
    """Every play has been taken and the game is at rest."""


class Driver:
    """`answer` is given each decision in turn, and raises `Finished` or `Stop` when the ruling is complete.

    `plays` are those that are taken in turn, which a `choose` of its own is not. That with the number `barred` is
    known to start an endless loop, and is refused unless its player has no choice.
    """

    def __init__(self, duel: Duel, plays: Sequence[Play], barred: int | None = None) -> None:
        self.barred = barred
        self.duel, self.plays, self.next = duel, [play for play in plays if play.verb != CHOOSE], 0
        self.pending = self.plays[0] if self.plays else None
        self.route: Play | None = None
        self.refusal: Refusal | None = None
        self._only_timing: Refusal | None = None
        self._nearness = False, 0.0
        self._stale: Sequence[Refusal] = ()  # why triggers had lapsed before the last play
        self.warnings: list[Refusal] = []
        self.answering = Answering(duel, plays, self.warnings)
        self._windows: list[Window] = []  # those since the last play
        self.links: dict[Play, Act] = {}
        self._chains, self._watched = 0, -1
        self.asked_phase = duel.phase

    def answer(self, decision: Decision) -> Any:
        duel = self.duel
        if type(decision) is Choice:
            play = self.answering.play_for(decision, ticket_of(duel, decision, self.route))
            return self.answering.answer(decision, play)
        if len(duel.chains) > self._chains and not duel.chain:
            self._chains = len(duel.chains)
            self._skip_resolve(once=True)
        answer: Any = None
        if type(decision) is Window:
            self._windows.append(decision)
            answer = self._window(decision)
        elif type(decision) is Passed:
            self._went_by(decision)
        elif type(decision) is Rest:
            return self._rest()
        if self._watched != self.next:
            self._watch()
        return answer

    def _watch(self) -> None:
        """A `resolve` is over as soon as its chain is, so the point that the play after it names can go by unseen."""
        coming = [play for play in self.plays[self.next : self.next + 2] if play.verb != RESOLVE]
        waiting = coming[0] if coming else None
        self._watched = self.next
        self.duel.watch = waiting.at if waiting and waiting.verb != PHASE and not waiting.window else None

    def _advance(self) -> Play:
        play = self.plays[self.next]
        play.taken_at = len(self.duel.steps)
        if play.verb != RESOLVE:
            self.answering.latest = play
            self._windows.clear()
            self._stale = list(self.duel.lapsed.values()) if self.duel.lapsed else ()
        self.next, self.refusal, self._only_timing = self.next + 1, None, None
        self.pending = self.plays[self.next] if self.next < len(self.plays) else None
        return play

    def _skip_resolve(self, *, once: bool = False) -> None:
        while (play := self.pending) and play.verb == RESOLVE:
            if self.duel.heading and self.plays[self.next - 1] is self.route:
                return  # it is meant for the phase that play is heading for
            self._advance()
            if once:
                return

    def _rest(self) -> str:
        self._skip_resolve()
        play, duel = self.pending, self.duel
        if play and play.verb == PHASE and self.was_brought_to(play.mode):
            self.asked_phase = duel.phase
            self._advance()
            return ""
        if play is None:
            raise Finished
        is_here = duel.node and play.at in duel.node.names
        if play.at and is_here and 0 < self._windows_at(play.at, duel.turn) < play.window <= _MOST_WINDOWS:
            return ""  # play stays in the phase, and its windows open again
        if play.verb != PHASE:
            raise self._illegal(play)
        duel.watch = None
        return self._head_for(play)

    def was_brought_to(self, phase: str | None) -> bool:
        """Whether play is in *phase* by an effect, so that a play which asks for it has nothing left to do."""
        return phase == self.duel.phase != self.asked_phase

    def _head_for(self, play: Play) -> str:
        assert play.mode is not None
        if why := phase_refusal(self.duel, play.mode):
            raise Stop("illegal", why, play)
        self.route, self.asked_phase = self._advance(), play.mode
        return play.mode

    def _went_by(self, passed: Passed) -> None:
        play, duel = self.pending, self.duel
        waits = any(event.point == passed.node.id for trigger in duel.triggers for event in trigger.events)
        if play and play.at in passed.node.names and play.verb not in (PHASE, RESOLVE):
            if waits and passed.node.point.triggers == "wait" and not passed.node.point.within:
                return  # the point only raises triggers, and one that it raised may be the one that is meant
            if self.refusal is None or self.refusal.ground < Ground.CONDITION:
                for player in duel.in_turn_order:
                    self._attempt(play, Window(duel, passed.node, player, "response"))
            self.refusal = self.refusal or Refusal(
                "window-closed", Ground.TIMING, {"point": passed.node.id}, ("window",)
            )
            raise self._illegal(play)

    def _illegal(self, play: Play) -> Stop:
        closed = next(
            (node for node, _, _ in self.duel.trail if node.id == play.at and node.point.chains == "none"), None
        )
        if closed and not self.refusal:
            return Stop("illegal", Refusal("no-chain-here", Ground.TIMING, {"point": closed.id}, ("window",)), play)
        never = (
            Refusal("point-never-came", Ground.TIMING, {"at": play.at})
            if play.at
            else Refusal("not-yours", Ground.PLACE)
        )
        if self._only_timing and self.refusal and self.refusal.kind in _LACKS:
            return Stop("illegal", self._only_timing, play)
        return Stop("illegal", self.refusal or never, play)

    def _window(self, window: Window) -> Act | None:
        duel, play = self.duel, self.pending
        if play is None:
            return self._unnamed(window) if window.forced else None
        if play.verb == RESOLVE and not duel.chain and not window.forced:
            self._skip_resolve()
            play = self.pending
        point = window.node.point
        if play and play.verb == PHASE and point.phase and not point.rests and not duel.heading and not duel.chain:
            duel.heading = self._head_for(play)  # an effect has ended the phase already
            play = self.pending
        if play and play.verb not in (PHASE, RESOLVE) and (plan := self._attempt(play, window)):
            if play.number == self.barred and not any(act.effect is plan.effect for act in window.forced):
                duel.consulted.add("endless-play")
                raise Stop("illegal", Refusal("starts-a-loop", Ground.EFFECT, {}, ("endless-play",)), play)
            plan.ticket = self._advance()
            for wish in play.wishes.get("choose", ()):
                play.versions.update((card, card.version) for card in filter(wish.fits, duel.cards))
            self.links[play] = plan
            if play.columns or duel.columns:
                kept = columns.kept(duel)
                kept.latest = play
                kept.waiting += [Stated(play, *each) for each in play.columns]
            return plan
        if play and play.window and self.refusal and self._is_at(play, window):
            raise self._illegal(play)  # it was meant for this window alone
        return self._unnamed(window) if window.forced else None

    def _windows_at(self, point: str | None, player: Player) -> int:
        return sum(point in each.node.names and each.player is player for each in self._windows)

    def _is_at(self, play: Play, window: Window) -> bool:
        if play.at and play.window:
            return play.at in window.node.names and self._windows_at(play.at, window.player) == play.window
        if play.at in window.node.names:
            return True
        events = [*window.events, *(event for act in window.offered for event in act.events)]
        events += self.duel.chain[0].events if self.duel.chain else ()
        return any(event.point == play.at for event in events) and "damage-step" not in window.node.spans

    def _attempt(self, play: Play, window: Window) -> Act | None:
        """The plan by which *play* is made in this window, if it can be."""
        duel, player = self.duel, window.player
        if (play.at and not self._is_at(play, window)) or (play.by or player.label) != player.label:
            return None
        on_the_way = duel.heading is not None and not play.at
        cards: Sequence[Card | None] = [None] if play.card is None else duel.copies.get(play.card.name) or duel.cards
        if play.card is None and not play.by and not self._holds_the_cards(play, window):
            return None
        if play.option and any(act.effect_number == play.option[0] and act.card in cards for act in window.forced):
            play.take_option(play.option[1])
        if play.effect == 1:  # it is a copy's activation, before it is the effect of one that is face-up already
            cards = sorted(cards, key=lambda each: bool(each and _is_past_activation(each)))
        for card in cards:
            is_theirs = card and (card.controller is player or play.by or _is_only_the_opponents(window, card))
            if card and play.card and not (is_theirs and play.card.fits(card)):
                continue
            offers = [act for act in legality.offers(window, play.verb, card) if _is_meant(play, act)]
            if not offers and play.effect is not None and not self.refusal:
                self.refusal, self._nearness = Refusal("effect-not-given", Ground.PLACE), (False, -1.0)
            offers = [act for act in offers if act in window.forced] if on_the_way else offers
            if offers and (plan := self._plan(play, window, offers)):
                return plan
        return None

    def _holds_the_cards(self, play: Play, window: Window) -> bool:
        named = [card for wish in play.wishes.get("cost", ()) for card in self.duel.field() if wish.fits(card)]
        return any(card.controller is window.player for card in named) if named else window.player is self.duel.turn

    def _plan(self, play: Play | None, window: Window, offers: Sequence[Act]) -> Act | None:
        found: list[tuple[Act, Wishes]] = []
        for act in offers:
            planner = legality.plans(window, act, _wishes(play, act))
            distinct = [] if planner.barred else _distinct(planner, play)
            found += distinct
            if len(distinct) < 2 and planner.refusal and planner.refusal.kind == "too-many-ways":
                raise Stop("incomplete", planner.refusal)
            if play and not distinct and planner.refusal:
                if planner.refusal.kind == "no-direct-attack" and (options := _left_to_the_defender(play, act)):
                    raise incomplete("target", act.player.other.label, act.card, [shown([each]) for each in options])
                self._keep(planner.refusal, window, act, play)
                if act in window.forced:
                    raise self._illegal(play)
        if not found:
            return None
        if len(found) > 1:
            best = min(map(_misfit, found))
            found = [each for each in found if _misfit(each) == best]
            if len({(plan.effect, plan.picked) for plan, _ in found}) > 1:  # else they differ only in their event
                raise _undecided([plan for plan, _ in found])
        plan, left = found[0]
        if play and play.wishes:
            self._hand_over(play, plan, left)
        return plan

    def _keep(self, refusal: Refusal, window: Window, act: Act, play: Play) -> None:
        """Of all the refusals that a play meets, a judge gives the one where it came nearest to being legal.

        But if only its timing was wrong while its targets were there, the timing is why it is illegal.
        """
        duel, where = self.duel, {"point": window.node.id, "act": act}
        lapsed = id(refusal) in map(id, duel.lapsed.values()) and refusal is not self.refusal
        in_summon = any(map(_is_arriving, duel.field()))  # the board is half changed, so it shows nothing
        lean = (refusal.kind == "forbidden") - (in_summon and refusal.kind == "not-admitted")
        if refusal.kind == "wrong-zone" and _is_a_spent_copy(act):
            return
        lean -= 3 * (refusal.kind == "not-triggered" and _is_out_of_place(act))
        nearness = _takes_target(play, act), refusal.ground + lean / 2
        if lapsed and self.refusal and nearness == self._nearness:
            lapsed = self._is_likelier(refusal, act, play, window)
        if self.refusal is None or (nearness[0], nearness[1] + lapsed) > self._nearness:
            refusal.facts.update(where)
            self.refusal, self._nearness = refusal, nearness
        if duel.chain and window.kind == "response" and (not play.unchained or refusal.ground > play.unchained.ground):
            play.unchained = Refusal(refusal.kind, refusal.ground, refusal.facts | where, refusal.cites)
        is_timing = (refusal.kind in _BAD_TIMING and refusal.ground is Ground.TIMING) or refusal.kind == "unanswerable"
        if is_timing and not self._only_timing and not in_summon and legality.fits_board(act, _wishes(play, act)):
            self._only_timing = Refusal(refusal.kind, refusal.ground, refusal.facts | where, refusal.cites)

    def _is_likelier(self, refusal: Refusal, act: Act, play: Play, window: Window) -> bool:
        """Of a card's lapsed triggers, a play means that of its `at`, or else the first since the play before."""
        assert self.refusal and act.effect
        kept = self.refusal.facts.get("act")
        if not (kept and kept.effect and kept.effect.index != act.effect.index and kept.effect.kind == "trigger"):
            return True
        if play.at and names_moment(window.node, act.effect) != names_moment(window.node, kept.effect):
            return names_moment(window.node, act.effect)
        stale = set(map(id, self._stale))
        return id(self.refusal) in stale and id(refusal) not in stale

    def _hand_over(self, play: Play, plan: Act, left: Wishes) -> None:
        """Keep for resolution what activation did not use. A target may turn out a pick, and the reverse."""
        unused = {wish.fits for wishes in left.values() for wish in wishes}
        if _costs_among_targets(play, plan):
            self.warnings.append(
                Refusal("really-a-cost", Ground.COST, {"number": play.number, "card": plan.source.mention})
            )
        if not unused and "choose" not in play.wishes:
            play.wishes = {role: [] for role in play.wishes}
            return
        both_ways = "target" not in play.wishes and bool(plan.bound.get("target")) and _targets(plan.effect)
        taken = [
            wish
            for wish in play.wishes.get("choose", ())
            if both_ways and wish.firm and all(wish.fits is not each.fits for each in left.get("target", ()))
        ]
        play.wishes = {
            role: [wish for wish in wishes if wish.fits in unused and wish not in taken]
            for role, wishes in play.wishes.items()
        }
        if taken:
            self.warnings.append(
                Refusal("really-a-target", Ground.TARGET, {"number": play.number, "card": plan.source.mention})
            )
        if play.wishes.get("target") and plan.effect and plan.effect.choices:
            self.warnings.append(
                Refusal("really-a-pick", Ground.TARGET, {"number": play.number, "card": plan.source.mention})
            )
            play.wishes["choose"] = play.wishes.pop("target") + play.wishes.get("choose", [])

    def _unnamed(self, window: Window) -> Act | None:
        """A mandatory effect that no play names happens by itself, unless there is an order to choose."""
        forced = window.forced
        if len({(act.source.name, act.effect and act.effect.index) for act in forced}) > 1:
            if not (forced[0].effect and forced[0].effect.lasting):
                options = [[act.source.mention] for act in forced]
                raise incomplete("order", window.player.label, None, options)
            self.warnings.append(
                Refusal("order-assumed", Ground.TIMING, {"cards": [act.source.mention for act in forced]})
            )
        first = forced[0]
        ending = {event.moment for event in first.events}
        if any(
            each.card is first.card and each.until and each.until.label in ending
            for each in self.duel.modifiers.get("control", ())
        ):
            self.warnings.append(Refusal("before-return", Ground.TIMING, {"card": first.source.mention}))
        return self._plan(
            None, window, [act for act in forced if act.card is first.card and act.events is first.events]
        )

    def leftovers(self) -> list[Refusal]:
        """Whatever a play that was taken gave and nothing asked for."""
        waiting = self.duel.columns.waiting if self.duel.columns else []
        found = [
            Refusal("unused", Ground.EFFECT, {"number": play.number, "key": "column", "value": each.column})
            for each in waiting
            for play in self.plays
            if each.ticket is play
        ]
        for play in self.answering.plays:
            if (play.taken_at is None and play.verb != CHOOSE) or not (play.wishes or play.values or play.at):
                continue
            unused = [(role, wish.text) for role, wishes in play.wishes.items() for wish in wishes]
            unused += [(key, each) for key, given in play.values.items() for each in given[play.used.get(key, 0) :]]
            unused += [("at", play.at)] if play.at and play.verb in (PHASE, RESOLVE) else []
            found += [
                Refusal("unused", Ground.EFFECT, {"number": play.number, "key": key, "value": value})
                for key, value in unused
            ]
        return found


def _distinct(planner: Planner, play: Play | None) -> list[tuple[Act, Wishes]]:
    """The plans that do not count as one."""
    plans = iter(planner)
    if len(first := list(islice(plans, 2))) < 2:
        return first
    every_wish = [wish for wishes in play.wishes.values() for wish in wishes] if play else []
    distinct: dict[object, tuple[Act, Wishes]] = {}
    for plan, left in islice(chain(first, plans), _MOST_PLANS):
        distinct.setdefault(likeness((each for _, group in plan.picked for each in group), every_wish), (plan, left))
        if len(distinct) >= MOST_OPTIONS:
            break
    return list(distinct.values())


def _is_only_the_opponents(window: Window, card: Card) -> bool:
    """A trigger of *card* is on offer to the opponent of its holder, for whom it has not been set off."""
    for act in window.offered:
        if act.card is card and act.effect:
            own = Act(act.duel, card.controller, card, act.effect)
            if not (turn_fits(own, act.effect) and heard_by(own, act.effect, act.events)):
                return True
    return False


def _is_a_spent_copy(act: Act) -> bool:
    """It lies in the graveyard while its player holds another, which is the one that a play means."""
    game, copies = act.duel.game, act.duel.copies.get(act.source.name, ())
    held = (each for each in copies if each.controller is act.player and (each.on_field or each.zone == game.hand))
    return act.source.zone == game.graveyard and any(held)


def _is_out_of_place(act: Act) -> bool:
    """Its card is set, or not where this trigger works, and has an effect that is no trigger."""
    card, zones = act.source, act.effect.zones if act.effect else None
    is_away = card.position == SET or (zones is not None and card.zone not in zones)
    return is_away and any(each.number and each.kind in ("ignition", "quick") for each in card.face.effects)


def _is_past_activation(card: Card) -> bool:
    return card.showing and any(each.kind == "activation" for each in card.face.effects[:1])


def _is_meant(play: Play, act: Act) -> bool:
    effect, card = act.effect, act.card
    if play.effect == 1 and card and card.showing and act.effect_number == 2:
        return _is_past_activation(card)  # which then need not be counted
    return act.mode == play.mode and (
        play.effect is None or bool(effect and play.effect in (act.effect_number, effect.word))
    )


def _targets(effect: Effect | None) -> bool:
    """What is left for later knows the target of the effect that left it, but has none of its own."""
    return bool(effect and any(pick.role == "target" for pick in effect.picks))


def _takes_target(play: Play, act: Act) -> bool:
    """A play that names a target is meant for an effect that has a use for one."""
    return "target" in play.wishes and bool(act.effect and (act.effect.choices or _targets(act.effect)))


def _left_to_the_defender(play: Play, act: Act) -> list[Card]:
    """The cards among which the defender picks, for an attack that names no target and cannot be direct."""
    is_open = act.verb == "attack" and "target" not in play.wishes and is_led(act, freely=True)
    return targets(act) if is_open and ("choose" in play.wishes or direct_refusal(act)) else []


def _costs_among_targets(play: Play, act: Act) -> list[Wish]:
    """What a play with no `cost` names as a target, though it is where only the cost is picked."""
    effect = act.effect
    if not (effect and effect.costs and "target" in play.wishes and "cost" not in play.wishes):
        return []
    node = effect.node
    if not (node and node.target and node.target.zones) or node.targets or effect.choices:
        return []
    if any(each.action and each.action.sends_to in node.target.zones for each in effect.costs):
        return []  # a card that is paid may be targeted where it lands
    costs = [pick for pick in effect.picks if pick.role == "cost" and pick.of_cards and not pick.fixed][:1]
    cards = [card for pick in costs for card in pick.options(act)]
    targetable = [card for card in act.duel.cards if card.zone in node.target.zones]
    named = (wish for wish in play.wishes["target"] if any(map(wish.fits, cards)))
    return [wish for wish in named if not any(map(wish.fits, targetable))]


def _wishes(play: Play | None, act: Act) -> Wishes:
    if play and act.verb == "attack" and (options := _left_to_the_defender(play, act)):
        only = [Wish(options[0].name, partial(is_, options[0]))] * (len(options) == 1)
        return {**play.wishes, "target": play.wishes.get("choose") or only, "choose": []}
    if play is None or not play.wishes:
        return {}
    wishes: dict[str, Sequence[Wish]] = dict(play.wishes)
    if paid := _costs_among_targets(play, act):
        wishes |= {"cost": paid, "target": [wish for wish in wishes["target"] if wish not in paid]}
    if "choose" in wishes:
        effect = act.effect
        asks_later = bool(effect and (effect.choices or any(not pick.of_cards for pick in effect.picks)))
        cards = [wish for wish in wishes["choose"] if wish.firm]
        if "target" not in wishes and _targets(effect):
            wishes["target"] = [wish._replace(firm=not asks_later) for wish in cards]
        wishes["choose"] = [
            wish._replace(firm=wish.firm and not (effect and effect.choices)) for wish in wishes["choose"]
        ]
    return wishes


def _misfit(found: tuple[Act, Wishes]) -> tuple[int, int]:
    """Of a card's effects, the one meant is that which uses what the play named; and one that does something."""
    plan, left = found
    effect = plan.effect
    roles = ("cost",) if effect and effect.choices else ("cost", "target", "choose")
    return sum(len(left.get(role, ())) for role in roles), _reluctance(effect)


def _reluctance(effect: Effect | None) -> int:
    """Turning a card face-up uses its effect at once if it can, unless the effect is one that must be asked for."""
    return 2 if effect and effect.node and effect.node.on_request else 0 if effect and effect.steps else 1


def _undecided(plans: list[Act]) -> Stop:
    first = plans[0]
    effects = {plan.effect: plan.effect_number for plan in plans if plan.effect}
    if len(effects) > 1:
        options = [[f"{number} ({effect.word})" if effect.word else number] for effect, number in effects.items()]
        return incomplete("effect", first.player.label, first.card, options)
    index = next(i for i, (_, group) in enumerate(first.picked) if any(plan.picked[i][1] != group for plan in plans))
    groups = {likeness(plan.picked[index][1]): shown(plan.picked[index][1]) for plan in plans}
    role = first.picked[index][0]
    key = "tribute" if role == "cost" and first.verb in ("summon", "set") else role
    return incomplete(key, first.player.label, first.card, list(groups.values()))
