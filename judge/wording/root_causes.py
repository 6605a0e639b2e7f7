"""The cause behind a refusal or a silence, where the engine says only that something is lacking."""

from __future__ import annotations

from copy import copy
from itertools import takewhile
from typing import Any

from judge.engine.flow.activation import ACTIVATED
from judge.engine.state.acts import Act, Refusal, Step
from judge.engine.state.board import SET, Card
from judge.engine.state.definitions import Effect
from judge.engine.state.modifiers import in_force
from judge.language.tree import Term, nodes_in
from judge.rulebook.yamlfile import listed
from judge.scenario.answers import mentioned
from judge.scenario.asks import Asked
from judge.scenario.reader import from_data
from judge.scenario.ruling import Ruling, play_out
from judge.wording import cardtext, refusals
from judge.wording.negations import lifting
from judge.wording.phrases import zone_name
from judge.wording.ranges import at_point
from judge.wording.sentences import Narrator

_LACKS = ("would-do-nothing", "no-materials", "no-target", "no-cost", "cannot-pay", "pick-unfit")
_LONGEST_MOMENT = 28
_IN_PLACE = {
    "damage": ("no-battle-damage", "no-damage", "damage-changed", "attack-stops"),
    "destroy": ("survives-battle", "not-destroyed", "substituted"),
    "destroys": ("attack-stops",),
    "battled": ("attack-stops",),
    "summon": ("summoning", "negates-summon"),
}
"""For a word in the name of a moment, the kinds of step that tell how it was prevented, or came about otherwise."""
_NOT_NOW = ("moment-not-now", "wrong-link", "nothing-to-answer", "point-never-came")


def card_in_the_way(ruling: Ruling) -> Card | None:
    """The rule or card in force without which the refused play is legal, found by ruling again with each left out."""
    why, game, names = ruling.reason, ruling.game, ruling.names
    assert why and game and names and ruling.duel
    if why.kind == "no-direct-attack":  # to leave out a defender would prove nothing
        return _forbidder(ruling)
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
    return _forbidder(ruling)


def _forbidder(ruling: Ruling) -> Card | None:
    """The same for a card that a play names, or whose effect lingers: only what it forbids or negates is left out."""
    duel, game, why = ruling.duel, ruling.game, ruling.reason
    assert duel and game and why
    keys = [key for key in duel.modifiers if key.startswith(("cannot", "immune", "negated"))]
    sources = [each.act.card for key in keys for each in duel.modifiers[key] if in_force(duel, each)]
    made = [play for play in ruling.plays[: (ruling.stopped_at or 1) - 1] if play.verb != "resolve"]
    since, act = max((play.taken_at or 0 for play in made), default=0), why.facts.get("act")
    for card in (each for each in dict.fromkeys(sources) if each and not (act and each is act.card)):
        lift = lifting(card, keys, since)
        if play_out(from_data(_up_to_the_refusal(ruling)), game, observer=lift).verdict in ("legal", "incomplete"):
            return card
    return None


def _needs_leave(why: Refusal) -> bool:
    """Whether an unmet condition asks what may be done, which another card could forbid, or whether it is negated."""
    effect: Effect | None = why.facts.get("effect") if why.kind == "condition-unmet" else None
    asked = nodes_in(effect.node.condition) if effect and effect.node else ()
    return any(isinstance(each, Term) and each.word.partition("-")[0] in ("may", "can", "negated") for each in asked)


def hindrance(narrator: Narrator, card: Card, why: Refusal) -> str:
    """What is lacking is left out if the refused card has several effects, since it may be another's lack."""
    act: Act | None = why.facts.get("act")
    effects = act.card.face.effects if act and act.card and act.verb == "activate" else ()
    is_negated = act and act.card and act.duel.negations.get(act.card) is card
    if is_negated and why.kind == "condition-unmet":
        return f"{narrator.the(card.mention)} negates its effects, and {refusals.reason(narrator, why)}"
    if why.kind == "condition-unmet" or sum(each.kind in ACTIVATED for each in effects) > 1:
        return f"{narrator.the(card.mention)} prevents it"
    if why.kind == "pick-unfit" and why.facts["named"] in (card.name, card.label):
        return restriction(narrator, card)
    lack = refusals.reason(narrator, why).rpartition(" cannot be its target: ")[2]
    if is_negated and act and act.source.negated:
        return f"{narrator.the(card.mention)} negates its effects, and {lack}"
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
    since = takewhile(lambda step: step is not summon, recent)
    later = [step for step in since if step.kind in ("resolves", "effect-negated")]
    if later and any(when.moment == "summoned" for when in act.effect.when):
        made = f"it was made at link {summon.actor.number}, and " * (summon.actor.number > 1)
        after = f"{made}{narrator.the(later[0].facts['card'])} resolved after it"
        rule = "missed-timing" if act.effect.kind == "trigger" else "summoned"
        return f"the summon was not the last thing to happen: {after}", rule
    return None


def summoned_at_once(narrator: Narrator, steps: list[Step], why: Refusal) -> str | None:
    """A card was to be targeted where it lay, in answer to its own summon from there."""
    act: Act | None = why.facts.get("act")
    target = act.effect.node.target if act and act.effect and act.effect.node else None
    if not (act and target and why.kind in ("no-target", "pick-unfit") and why.facts.get("role") == "target"):
        return None
    summon = next((step for step in reversed(steps) if step.kind in ("summoning", "activated", "phase")), None)
    if not (summon and "own-summon" in summon.cites and summon.facts["origins"][0] in target.zones):
        return None
    card, named = act.duel.cards[summon.facts["cards"][0].uid], why.facts["named"]
    if not card.on_field or card.zone in target.zones or not (named and card in refusals.called(act.duel, named)):
        return None
    origin = zone_name(summon.facts["origins"][0])
    return f"the summon of {narrator.the(card.mention)} starts no chain, so it has already left {origin}"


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
    effects = [each for each in card.face.effects if each.kind in ACTIVATED]
    if cause := _unheard(narrator, steps, card, effects):
        return cause
    effects = [each for each in effects if each.kind != "ignition"]
    if len(effects) != 1 or effects[0].kind != "trigger" or effects[0].condition:
        return None
    moment = narrator.seen_by(cardtext.when(narrator.game, effects[0]), card.controller.label, None)
    return f"it triggers only {moment}" if len(moment.split()) <= _LONGEST_MOMENT else None


def untriggered(narrator: Narrator, steps: list[Step], why: Refusal) -> str | None:
    """Why a trigger is refused though a player may think that its event has come, or that its condition holds."""
    act: Act | None = why.facts.get("act")
    if not (act and act.card and act.effect):
        return None
    if why.kind == "not-triggered":
        return _unheard(narrator, steps, act.card, [act.effect])
    asked = act.effect.node.condition if act.effect.node and why.kind == "condition-unmet" else ()
    part = asked[why.facts.get("part") or 0] if len(asked) > (why.facts.get("part") or 0) else None
    if not part or part.word != "none" or part.value.of or narrator.game.fighters not in part.value.zones:
        return None
    lapse = next((index for index, step in enumerate(steps) if step.facts.get("why") is why), len(steps))
    later = takewhile(lambda step: step.kind not in ("attack-declared", "phase"), steps[lapse:])
    fallen = [
        card for step in later if step.kind == "moved" and step.facts["cause"] == "battle" for card in mentioned(step)
    ]
    if losers := [card for card in fallen if card.player == act.player.label]:
        late = f"{narrator.the(losers)} had yet to leave the field when it would trigger"
        return f"{refusals.reason(narrator, why)}, and {late}"
    return None


def _unheard(narrator: Narrator, steps: list[Step], card: Card, effects: list[Effect]) -> str | None:
    """Why what did happen to *card* set off none of *effects*."""
    own = [step for step in steps if any(each.uid == card.uid for each in mentioned(step))]
    summons = [step for step in own if step.kind in ("summoning", "negates-summon")][-2:]
    if [step.kind for step in summons] == ["summoning", "negates-summon"]:
        was_there = {"flip", "gemini"} & set(summons[0].facts["how"])
        return "its summon was negated" if was_there else "it was never on the field"
    is_flip = any(when.moment == "flipped" for effect in effects for when in effect.when)
    if is_flip and any(step.facts.get("is_quiet") for step in own):
        return "that effect sets off no flip effects"
    is_one_trigger = len(effects) == 1 and effects[0].kind == "trigger"
    point = _missed_face_down(narrator, steps, card, effects[0]) if is_one_trigger else None
    return point and f"it was still face-down {point}, when it would trigger"


def in_its_place(steps: list[Step], why: Refusal) -> list[int]:
    """The steps of this turn that tell what came in place of a trigger's event, and what then became of its card."""
    act: Act | None = why.facts.get("act")
    if not (why.kind == "not-triggered" and act and act.card and act.effect):
        return []
    kinds = {
        kind for when in act.effect.when for word, some in _IN_PLACE.items() if word in when.moment for kind in some
    }
    is_own, is_fighting = any(when.about_self for when in act.effect.when), False
    found: list[int] = []
    fate: list[int] = []
    for index, step in enumerate(steps):
        is_named = any(each.uid == act.card.uid for each in mentioned(step))
        if step.kind in ("attack-declared", "attack-continues", "phase"):
            is_fighting = is_named
        is_its_concern = is_named or not is_own or (is_fighting and "summon" not in step.kind)
        if step.kind == "turn-begins":
            found, fate = [], []
        elif (step.kind in kinds and is_its_concern) or (step.kind == "negates-summon" and is_named):
            found, fate = [index], []
        elif is_named and (step.kind == "moved" or (step.kind == "turned" and step.actor)):
            fate = [index]
    return found + fate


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
