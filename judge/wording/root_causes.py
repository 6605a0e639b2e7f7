"""The cause behind a refusal or a silence, where the engine says only that something is lacking."""

from __future__ import annotations

from copy import copy
from itertools import takewhile
from typing import Any

from judge.engine.flow.activation import ACTIVATED
from judge.engine.state.acts import Act, Refusal, Step
from judge.engine.state.board import SET, Card
from judge.engine.state.definitions import Effect
from judge.language.tree import Term, nodes_in
from judge.rulebook.yamlfile import listed
from judge.scenario.asks import Asked
from judge.scenario.reader import from_data
from judge.scenario.ruling import Ruling, play_out
from judge.wording import cardtext, refusals
from judge.wording.ranges import at_point
from judge.wording.sentences import Narrator

_LACKS = ("would-do-nothing", "no-materials", "no-target", "no-cost", "cannot-pay", "pick-unfit")
_LONGEST_MOMENT = 28
_NOT_NOW = ("moment-not-now", "wrong-link", "nothing-to-answer", "point-never-came")


def card_in_the_way(ruling: Ruling) -> Card | None:
    """The rule or card in force without which the refused play is legal, found by ruling again with each left out."""
    why, game, names = ruling.reason, ruling.game, ruling.names
    assert why and game and names and ruling.duel
    if not (why.kind in _LACKS or _needs_leave(why)) or why.facts.get("by") or why.facts.get("limited"):
        return None
    data = _up_to_the_refusal(ruling)
    for card in (each for each in ruling.duel.rules if any(effect.grants for effect in each.face.effects)):
        repealed = copy(game)
        repealed.rule_faces = [faces for faces in game.rule_faces if card.face not in faces]
        if play_out(from_data(data), repealed).verdict in ("legal", "incomplete"):
            return card
    for card in ruling.duel.field():
        side, zone = data.get(card.controller.label) or {}, card.zone or ""
        if card.showing and any(effect.grants for effect in card.face.effects):
            given = listed(side.get(zone))
            kept = [each for each in given if not names.means(_name(each), card.name)]
            without = {**data, card.controller.label: {**side, zone: kept}}
            if len(kept) < len(given) and play_out(from_data(without), game).verdict in ("legal", "incomplete"):
                return card
    return None


def _needs_leave(why: Refusal) -> bool:
    """Whether an unmet condition asks what may be done, which another card could forbid."""
    effect: Effect | None = why.facts.get("effect") if why.kind == "condition-unmet" else None
    asked = nodes_in(effect.node.condition) if effect and effect.node else ()
    return any(isinstance(each, Term) and each.word.partition("-")[0] in ("may", "can") for each in asked)


def hindrance(narrator: Narrator, card: Card, why: Refusal) -> str:
    """What is lacking is left out if the refused card has several effects, since it may be another's lack."""
    act: Act | None = why.facts.get("act")
    effects = act.card.face.effects if act and act.card and act.verb == "activate" else ()
    if why.kind == "condition-unmet" or sum(each.kind in ACTIVATED for each in effects) > 1:
        return f"{narrator.the(card.mention)} prevents it"
    lack = refusals.reason(narrator, why).rpartition(" cannot be its target: ")[2]
    return f"{narrator.the(card.mention)} applies: {lack}"


def trigger_first(narrator: Narrator, steps: list[Step], why: Refusal) -> str | None:
    """A slow effect that was to have priority finds a trigger on the chain already."""
    starts = [step.facts for step in steps if step.kind == "activated" and step.facts["number"] == 1][-1:]
    if why.kind != "too-slow" or why.facts.get("last") or not starts or starts[0]["effect"].kind != "trigger":
        return None
    return (
        f"the trigger of {narrator.the(starts[0]['card'])} starts the chain, and an effect of speed 1 cannot be chained"
    )


def replayed(steps: list[Step], why: Refusal) -> str | None:
    """A card that answers the declaration of an attack is played after a replay."""
    act: Act | None = why.facts.get("act")
    if not (act and act.effect and why.kind in (*_NOT_NOW, "not-triggered", "condition-unmet", "declined")):
        return None
    latest = [step for step in steps if step.kind in ("attack-declared", "attack-continues")][-1:]
    is_waiting = {when.moment for when in act.effect.when} == {"attack-declared"}
    is_replay = latest and "replay" in latest[0].cites
    return "the attack was replayed, and no attack is declared in a replay" if is_waiting and is_replay else None


def material_in_the_way(ruling: Ruling) -> Card | None:
    """A fighter without whose effects the refused summon has its materials."""
    why, game, names = ruling.reason, ruling.game, ruling.names
    assert why and game and names and ruling.duel
    if why.kind != "no-materials" or why.facts.get("by"):
        return None
    data, act = _up_to_the_refusal(ruling), why.facts.get("act")
    for card in ruling.duel.fighters(act.player) if act else ():
        if card.showing and any(effect.grants for effect in card.face.effects):
            side = data.get(card.controller.label) or {}
            blanked = {
                zone: [_ignored(each) if names.means(_name(each), card.name) else each for each in listed(side[zone])]
                for zone in (card.zone, game.hand)
                if zone in side
            }
            if play_out(from_data({**data, card.controller.label: {**side, **blanked}}), game).verdict == "legal":
                return card
    return None


def restriction(narrator: Narrator, card: Card) -> str:
    """The card's own words, if it has just one effect that lasts."""
    lasting = [each for each in card.face.effects if each.grants]
    text = cardtext.effect_text(narrator.game, lasting[0]) if len(lasting) == 1 else ""
    if text.startswith("This card ") and len(text.split()) <= _LONGEST_MOMENT:
        return narrator.the(card.mention) + text.removeprefix("This card").rstrip(".")
    return f"the effect of {narrator.the(card.mention)} prevents it"


def _up_to_the_refusal(ruling: Ruling) -> dict[str, Any]:
    data = {key: value for key, value in ruling.scenario.data.items() if key not in ("asks", "expect")}
    return data | {"play": listed(data.get("play"))[: ruling.stopped_at]}


def _ignored(entry: object) -> dict[str, object]:
    return {**(entry if isinstance(entry, dict) else {"card": entry}), "effects": "ignored"}


def _name(entry: object) -> str:
    return str(entry.get("card") if isinstance(entry, dict) else entry)


def missed_summon(narrator: Narrator, steps: list[Step], why: Refusal) -> tuple[str, str] | None:
    """Why a card that answers summons cannot answer the latest one, and the kind of step whose rule says so."""
    act: Act | None = why.facts.get("act")
    if why.kind not in _NOT_NOW:
        return None
    recent = list(takewhile(lambda step: step.kind not in ("phase", "attack-declared", "card-set"), reversed(steps)))
    summon = next((step for step in recent if step.kind == "summoning"), None)
    if not (summon and summon.actor and summon.actor.card and summon.actor.verb == "activate"):
        return None
    doer, last = summon.actor.source, why.facts.get("last")
    by_effect = f"the effect of {narrator.the(doer.mention)} makes the summon, which leaves no moment to negate it"
    if not (act and act.card and act.effect):
        node = narrator.game.nodes.get(why.facts.get("at") or "")
        return (by_effect, "summon-outside-chain") if node and "summoning" in node.point.announces else None
    moments = {when.moment for effect in act.card.face.effects for when in effect.when if not when.about_self}
    is_used = any(step.kind == "activated" and step.facts["card"].uid == act.card.uid for step in recent)
    if "summoning" in moments and not is_used and (not last or last.uid == doer.uid):
        return by_effect, "summon-outside-chain"
    later = [step for step in takewhile(lambda step: step is not summon, recent) if step.kind == "resolves"]
    if later and any(when.moment == "summoned" for when in act.effect.when):
        said = f"the summon was not the last thing to happen: {narrator.the(later[0].facts['card'])} resolved after it"
        return said, "missed-timing"
    return None


def no_occasion(narrator: Narrator, steps: list[Step], asked: Asked, cards: list[Card]) -> str | None:
    """Why the first of *cards* never activated, where no step says so."""
    if not cards or asked.at or asked.from_play or asked.times > 1:
        return None
    card, links = cards[0], [step for step in steps if step.kind == "activated"]
    if any(step.facts["card"].name == card.name for step in links) and (asked.by or asked.word != "negated"):
        return None
    if asked.word in ("activates", "negated") and len(links) == 1 and links[0].facts["effect"].unanswerable:
        return f"nothing can be chained to {narrator.the(links[0].facts['card'])}"
    if asked.word != "activates":
        return None
    if any(step.kind == "negates-summon" and card.uid in [each.uid for each in step.facts["cards"]] for step in steps):
        return "it was never on the field"
    for step in steps:
        if step.facts.get("is_quiet") and step.facts["card"].uid == card.uid:
            return "that effect sets off no flip effects"
    effects = [each for each in card.face.effects if each.kind in ACTIVATED]
    if len(effects) != 1 or effects[0].kind != "trigger":
        return None
    if point := _missed_face_down(narrator, steps, card, effects[0]):
        return f"it was still face-down {point}, when it would trigger"
    if effects[0].condition:
        return None
    moment = narrator.seen_by(cardtext.when(narrator.game, effects[0]), card.controller.label, None)
    return f"it triggers only {moment}" if len(moment.split()) <= _LONGEST_MOMENT else None


def _missed_face_down(narrator: Narrator, steps: list[Step], card: Card, effect: Effect) -> str | None:
    """The point of an attack on *card* that *effect* waits for, if the card was turned face-up only after it."""
    nodes, awaited = narrator.game.nodes, {when.moment for when in effect.when}
    flips = (step for step in steps if step.kind == "turned" and step.facts["before"] == SET)
    flip = next((nodes.get(step.point or "") for step in flips if step.facts["card"].uid == card.uid), None)
    targets = [step.facts["target"] for step in steps if step.kind == "attack-declared"]
    if not flip or effect.even_face_down or not any(each and each.uid == card.uid for each in targets):
        return None
    order = narrator.game.ruleset.order[flip.point.track]
    chances = [each for each in order if awaited <= set(nodes[each].point.announces)]
    return at_point(nodes[chances[-1]]) if chances and order.index(chances[-1]) < order.index(flip.id) else None
