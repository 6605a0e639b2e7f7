"""A refusal as a judge says it aloud: one reason, and the nearest chance. The steps keep the fuller wording."""

from __future__ import annotations

import re
from collections.abc import Sequence

from judge.engine.flow.activation import names_moment
from judge.engine.state.acts import Act, Refusal
from judge.engine.state.board import SET, Card
from judge.engine.state.definitions import Effect, Node
from judge.engine.state.duel import Duel, Modifier
from judge.engine.state.game import Game
from judge.engine.state.modifiers import applying, value_of
from judge.rulebook.errors import InputError, Place
from judge.scenario.names import Names
from judge.scenario.plays import Play
from judge.wording import cardtext
from judge.wording.phrases import series, zone_name
from judge.wording.ranges import at_point
from judge.wording.selectors import spaced
from judge.wording.sentences import Narrator

_LONGEST_TARGET = 18
_LONGEST_REASON = 44
_IN_SHORT = {
    "condition-unmet": "its condition is not met",
    "not-triggered": "what sets it off has not happened",
    "moment-not-now": "what it waits for has not just happened",
}
_REASONS = {
    "no-chain-here": "no chain may be started then",
    "window-closed": "the chance to start a chain there has gone by",
}
_CHOICES = {"target": "a target", "cost": "the cost", "tribute": "the tributes", "effect": "which effect is used"}


def reason(narrator: Narrator, why: Refusal, effect: Effect | None = None) -> str:
    """A clause that can follow "since". *effect* is the one refused, if *why* does not hold its act."""
    game, facts = narrator.game, why.facts
    node, act = game.nodes.get(facts.get("point") or ""), facts.get("act")
    effect = act.effect if act else effect
    if why.kind == "not-admitted" and node and effect:
        return _not_admitted(narrator, _barred_from(narrator, node, why), effect, facts["speed"])
    if why.kind == "too-slow" and not facts.get("last"):
        return "it has speed 1, too slow to be chained"
    card = act.card if act else None
    if why.kind == "not-triggered" and card and effect and card.position == SET and card.zone in (effect.zones or ()):
        return narrator.because(why) if any(when.about_self for when in effect.when) else "it is face-down"
    is_of_a_phase = why.kind == "not-triggered" and effect is not None and effect.lasting
    is_of_others = why.kind == "not-triggered" and effect is not None and not any(w.about_self for w in effect.when)
    if is_of_others and card and effect and effect.zones is not None and card.zone not in effect.zones:
        return f"it does not work from {zone_name(card.zone)}"
    if why.kind == "not-your-turn" and effect and effect.kind == "ignition":
        return "it is an ignition effect, which only the turn player may use"
    if is_of_a_phase and node and effect and _is_too_late(game, node, effect):
        return "the time for such effects in this phase is over"
    if why.kind in ("must-be-set", "not-from-hand") and act and card and (leave := leave_from_hand(card)):
        needs = narrator.seen_by(cardtext.condition(game, leave), act.player.label, None)
        return f"it can be used from the hand only if {needs}"
    if why.kind == "already-attacked" and any(value_of(each).times is None for each in attack_rights(why)):
        return f"it may attack several times only if each attack is on a different {game.fighters.removesuffix('s')}"
    if charge := charger(why):
        imposed = f"the cost that {narrator.the(charge.act.source.mention)} imposes"
        return narrator.because(why).replace("its cost", imposed, 1)
    if why.kind in _REASONS:
        return _REASONS[why.kind]
    if why.kind == "no-longer-there":
        return narrator.because(why).partition(":")[0]
    if why.kind == "wrong-link" and facts["last"]:
        last = narrator.the(facts["last"])
        said = narrator.because(why).replace(f"the effect of {last} is", f"the last link, {last}, is")
        return said if len(said.split()) <= _LONGEST_REASON else f"the last link, {last}, is not one that it can answer"
    limited = act.card if why.kind == "summon-limit" and act else facts.get("limited")
    if limited and narrator.duel and (limit := _limit(narrator.duel.cards[limited.uid], act.verb if act else "")):
        return f"{'it' if act and act.card and limited.uid == act.card.uid else narrator.plain(limited)} {limit}"
    wanted = cardtext.target(game, effect, facts.get("pick")) if effect and facts.get("role") == "target" else ""
    if wanted and why.kind in ("no-target", "pick-unfit") and len(wanted.split()) <= _LONGEST_TARGET:
        lack = (
            f"{narrator.called(facts['named'])} {_misfit(narrator, facts['named'], effect, act)}"
            if facts["named"]
            else "the board has too few"
            if facts["low"] > 1
            else "there is none"
        )
        return f"it must target {narrator.seen_by(wanted, act.player.label if act else None, None)}, and {lack}"
    said = narrator.because(why).removeprefix("it would do nothing: ")
    is_long = len(said.split()) > _LONGEST_REASON
    if why.kind == "would-do-nothing":
        said = re.sub(r" that (is|are) .*", " that would fit", said) if is_long else said
        return re.sub(r"it could not ([^(]+?) if ", _only_if, said)
    return _IN_SHORT.get(why.kind, said) if is_long else said


def attack_rights(why: Refusal) -> list[Modifier]:
    """What allows further attacks to a card that is refused one."""
    act: Act | None = why.facts.get("act")
    is_spent = why.kind in ("already-attacked", "no-further-direct-attack")
    return applying(act.duel, "attacks", act.card, act.player) if act and is_spent else []


def charger(why: Refusal) -> Modifier | None:
    """The effect by which another card charges the cost of an attack that cannot be paid."""
    act: Act | None = why.facts.get("act")
    if not (act and why.kind == "cannot-pay"):
        return None
    charges = (each for each in act.duel.modifiers.get("attack-cost", ()) if each.act.card is not act.card)
    return next((e for e in charges if any(cost is why.facts["instruction"] for cost in value_of(e).costs)), None)


def called(duel: Duel, name: str) -> list[Card]:
    """The cards that a play may mean by *name*."""
    try:
        return list(filter(Names(duel).resolve(name, Place("")).fits, duel.cards))
    except InputError:
        return []


def _is_too_late(game: Game, node: Node, effect: Effect) -> bool:
    """The moment that *effect* waits for comes at an earlier point of the same phase."""
    order = game.ruleset.order[node.point.track]
    earlier = (game.nodes[each] for each in order[: order.index(node.id)])
    return any(each.point.phase == node.point.phase and names_moment(each, effect) for each in earlier)


def _misfit(narrator: Narrator, name: str, effect: Effect | None, act: Act | None) -> str:
    """Where the card that was named is, if no copy of it is where the targets are."""
    target = effect.node.target if effect and effect.node and not effect.node.targets else None
    cards = called(narrator.duel, name) if narrator.duel else []
    zones = {card.zone for card in cards}
    is_itself = act and effect and effect.kind == "activation" and cards == [act.card]
    if is_itself and target and cards[0].face.type.zone in target.zones and zones.isdisjoint(target.zones):
        return "cannot target itself"
    if not (target and target.zones and len(zones) == 1 and zones.isdisjoint(target.zones)):
        return "does not fit"
    (zone,) = zones
    places = {"": "is gone", narrator.game.banished: "is banished"}
    if zone in narrator.game.field_zones:
        return "is on the field" if set(target.zones).isdisjoint(narrator.game.field_zones) else "does not fit"
    return places.get(zone) or f"is in {zone_name(zone)}"


def leave_from_hand(card: Card) -> Effect | None:
    """The effect by which *card*, on a condition, need not be set first."""
    for effect in card.face.effects:
        words = {term.word for grant in (effect.node.continuous if effect.node else ()) for term in grant.all}
        if "usable-from-hand" in words and effect.condition and card.zone in (effect.zones or ()):
            return effect
    return None


def _limit(card: Card, verb: str) -> str | None:
    """Which of its limits keeps *card* from being summoned."""
    limits = card.face.limits
    if verb in ("summon", "set"):
        return "cannot be normal summoned or set"
    if "summoned-only" in card.face.extras:
        return "can be special summoned only in the way that it states"
    if "no-special-summon" in limits:
        has_way = "fusion" in card.face.extras or any(each.kind == "procedure" for each in card.face.effects)
        return "can be special summoned only in its own way" if has_way else "cannot be special summoned"
    if "no-revival" in limits:
        return "cannot be special summoned from the graveyard"
    return "was never properly summoned" if "own-way-first" in limits and not card.proper else None


def _barred_from(narrator: Narrator, node: Node, why: Refusal) -> list[Node]:
    """All the points of a step such as the damage step, if the card is in time at none; else just this one."""
    nodes, legal = narrator.game.nodes.values(), why.facts.get("legal_at")
    step = [each for each in nodes if set(each.point.within) & set(node.point.within)]
    return step if step and legal is not None and not any(each.id in legal for each in step) else [node]


def _only_if(deed: re.Match[str]) -> str:
    """A deed is a command, as "destroy it", or has its own subject, as "it loses 500 ATK"."""
    return f"{'' if deed[1].startswith(('it ', 'the ', 'that ', 'this ')) else 'it can '}{deed[1]} only if "


def _not_admitted(narrator: Narrator, nodes: list[Node], effect: Effect, speed: int) -> str:
    """The classes that a point admits are worded as "cards that DO SOMETHING", so the card is told what it does not."""
    admitted = [name for node in nodes for name in (*node.point.admits, *(node.point.answers or ()))]
    worded = {name: text.partition(" that ") for name, text in narrator.game.book.classes.items()}
    deeds = {worded[name][2]: worded[name][0] for name in admitted if name not in narrator.game.words.verbs}
    own = {worded[name][2] for name in effect.classes if name in worded} - {""}
    whole = [worded[name][0] for name in admitted if name not in narrator.game.words.verbs and not worded[name][2]]
    if speed < 2:
        return "it has speed 1"
    if shared := next((deed for deed in deeds if deed in own), None):
        others = dict.fromkeys(whole if effect.answers else ())  # what is admitted whole may answer a link too
        return f"only {series([*others, deeds[shared]])} may {shared} then"
    lacking = [deed for deed in deeds if deed]
    if lacking and own and len(nodes) == 1:  # what it does is in time elsewhere, so it is the moment that decides
        timed = ["effects made for that moment"] * bool(nodes[0].point.announces)
        kinds = [*dict.fromkeys(whole), f"effects that {series(lacking, 'or')}", *timed]
        return f"only {series(kinds)} may be used then"
    if lacking:
        return f"it does not {series(lacking, 'or')}"
    if "fast" in admitted:  # which it is, so only as an answer
        return "it may only be chained then, and no chain has begun"
    return f"only {narrator.admitted(nodes[0].id)} may be used then"


def refused(narrator: Narrator, why: Refusal, play: Play | None, cause: str | None = None) -> str:
    """One sentence, with no full stop. *cause* stands in place of the refusal's own."""
    if play is None:
        return f"this duel cannot be played, since {narrator.because(why)}"
    return f"{narrator.attempt(why, play)}{place(narrator, why, play)}, since {cause or reason(narrator, why)}"


def place(narrator: Narrator, why: Refusal, play: Play) -> str:
    """Such as " in the damage step", if the timing point is why *play* is refused; else nothing."""
    node = narrator.game.nodes.get(why.facts.get("point") or "")
    placed = why.kind in ("not-admitted", "no-chain-here", "window-closed", "trigger-waits") or play.at
    return f" {_where(narrator, node, why)}" if node and placed and why.kind != "point-never-came" else ""


def _where(narrator: Narrator, node: Node, why: Refusal) -> str:
    is_whole = why.kind == "not-admitted" and len(_barred_from(narrator, node, why)) > 1
    return f"in the {spaced(node.point.within[0])}" if is_whole else at_point(node)


def chance(narrator: Narrator, why: Refusal) -> str:
    """The last point of the same attack or summon at which the play was in time, or else the first at which it is."""
    game, legal = narrator.game, why.facts.get("legal_at", ())
    node = game.nodes.get(why.facts.get("point") or "")
    act: Act | None = why.facts.get("act")
    if act and act.effect and act.effect.answers:  # its only chance is the link that it answers
        return ""
    if not node or node.id in legal or not game.book.tracks[node.point.track].called_by:
        return ""
    order = game.ruleset.order[node.point.track]
    if _waits_for_something_else(game, why, order):
        return ""
    earlier, later = (
        [game.nodes[each] for each in part if each in legal]
        for part in (order[: order.index(node.id)], order[order.index(node.id) :])
    )
    if earlier:
        return f"the last chance was {at_point(earlier[-1])}"
    return f"its first chance is {at_point(later[0])}" if later else ""


def _waits_for_something_else(game: Game, why: Refusal, order: Sequence[str]) -> bool:
    """Whether the effect needs an event that none of these points brings about, so that none of them is its chance."""
    act = why.facts.get("act")
    awaited = {each.moment for each in act.effect.node.when} if act and act.effect and act.effect.node else set()
    return bool(awaited) and not any(awaited.intersection(game.nodes[each].point.announces) for each in order)


def unsettled(narrator: Narrator, why: Refusal) -> str:
    """What an incomplete ruling waits for."""
    facts = why.facts
    if why.kind != "choice-needed":
        return narrator.because(why)
    options = [narrator.the(each) for each in facts["options"]]
    if facts["key"] == "order":
        return f"{facts['player']} must still put {series(options)} in order"
    is_clear = not any(" and " in each for each in options)  # groups of cards would run together
    chooser = "chance must still decide" if facts["random"] else f"{facts['player']} must still choose"
    what = f" {_CHOICES[facts['key']]}" if facts["key"] in _CHOICES else ""
    source = f" for {narrator.the(facts['card'])}" if facts["card"] else ""
    return f"{chooser}{what}{source}" + (f" ({series(options, 'or')})" if len(options) < 4 and is_clear else "")
