"""The text of a card, made from its definition so that the two cannot drift apart."""

from __future__ import annotations

import re
from typing import Any

from judge.engine.state.definitions import Effect, Face, Instruction
from judge.engine.state.game import Game
from judge.rulebook.yamlfile import listed
from judge.wording import notes
from judge.wording.grammar import capital, sentence
from judge.wording.language import Phraser
from judge.wording.phrases import series, stat_name
from judge.wording.selectors import SIDES

_LIMITS = {
    "no-normal-summon": "It cannot be normal summoned or set.",
    "no-special-summon": "No other card's effect can special summon it, even from the graveyard.",
    "own-way-first": "It must first be summoned in its own way, or no other card can revive it.",
    "no-revival": "It cannot be special summoned from the graveyard.",
}

_WITHOUT_ACTIONS = ("this card stays on the field", "its other effects take note of that")


def _phraser(game: Game, effect: Effect, face: Face | None = None) -> Phraser:
    """A phraser that knows the card's other effects, and what to call its target, its host and what it paid."""
    if face is None and effect.card in game.ruleset.cards and effect in game.face(effect.card).effects:
        face = game.face(effect.card)
    effects = face.effects if face else (effect,)
    say = Phraser(game, effects)
    say.required, say.target = effect.data.get("if"), effect.data.get("target")
    if say.is_several(say.target or "self"):
        say.named["target"] = "the targets"
        say.several.add("target")
    words = {word for each in effects for word in each.words}
    if "bind" not in words and ("equip" in words or (face and face.type.attaches)):
        say.named["host"] = f"the equipped {say.fighter}"
    if effect.when and all(each.about_self and not game.book.moments[each.moment].about for each in effect.when):
        say.named["that-player"] = "the player who controlled it"
    if len(effect.costs) == 1:
        say.name_result("paid", effect.costs[0].data)
    return say


def _clause(text: str) -> str:
    """A refusal calls the card "it"."""
    return re.sub(r"(other than|not) this card\b", r"\1 itself", text.replace("this card's", "its"))


def when(game: Game, effect: Effect) -> str:
    if not effect.when and effect.answers:
        return f"in answer to {answers(game, effect)}"
    return _clause(_phraser(game, effect).when(effect.data.get("when") or effect.data.get("whenever")))


def answers(game: Game, effect: Effect) -> str:
    return _clause(_phraser(game, effect).link(effect.data.get("answers")))


def condition(game: Game, effect: Effect) -> str:
    return _clause(_phraser(game, effect).condition(effect.data.get("if")))


def stage(game: Game, name: str) -> str:
    return Phraser(game).stage(name)


def place(game: Game, effect: Effect) -> str:
    """Where the card must be, or "" if that goes without saying."""
    zones = effect.data.get("from")
    if zones == "field":
        return "while this card is face-up" * (effect.kind in ("quick", "ignition"))
    return f"from {Phraser(game).zones(zones)}" if zones else ""


def limit(effect: Effect) -> str:
    if not effect.limit:
        return ""
    return f"once per {effect.limit.per.replace('-', ' ')}{' across all copies' * (effect.limit.scope == 'name')}"


def cost(game: Game, effect: Effect) -> str:
    return _phraser(game, effect).actions([each.data for each in effect.costs])


def target(game: Game, effect: Effect) -> str:
    return _phraser(game, effect).cards(effect.data["target"], 1).rstrip(",") if effect.data.get("target") else ""


def instruction(game: Game, step: Instruction) -> str:
    return _clause(Phraser(game).action(step.data))


def lingering(game: Game, grant: Any, subject: str | None) -> str:
    return "; ".join(Phraser(game).grants(grant.written, subject or None))


def promise(game: Game, later: Any) -> str:
    return Phraser(game).action({"later": later.written}).replace("if you do", "if so")


def type_line(game: Game, face: Face) -> str:
    """`LIGHT Beast flip effect monster, level 2, ATK 200, DEF 100`"""
    words = [
        *(value for name in game.book.properties for value in sorted(face.traits[name])),
        *listed(face.data.get("subtype")),
    ]
    stats = [f"{stat_name(name)} {'?' if value is None else value}" for name, value in face.stats.items()]
    return ", ".join([" ".join([*words, face.kind or "blank card"]), *stats])


def effect_text(game: Game, effect: Effect, face: Face | None = None) -> str:
    """One effect, in the order in which a judge asks: when, from where, on what condition, at what cost, and what."""
    say, data = _phraser(game, effect, face), effect.data
    lead, cost = _lead(say, effect), say.actions([each.data for each in effect.costs])
    if effect.kind == "continuous":
        parts = say.grants(data["continuous"])
    elif effect.kind == "procedure":
        how = "special" if data["procedure"] == "own" else data["procedure"]
        position = f" in {data['position']} position" if data.get("position") else ""
        parts = [
            f"you may {how} summon this card from {say.zones(data.get('from', game.hand))}{position}, without a chain"
        ]
        parts += [f"to do so, {cost}"] * bool(cost) + say.grants(data.get("with"))
    else:
        parts = [f"as a cost, {cost}"] * bool(cost) + [f"target {target(game, effect)}"] * bool(data.get("target"))
        parts += [f"on activation, {pledge}"] if (pledge := say.actions(data.get("pledge"))) else []
        parts.append(say.sentences(data.get("do")) or _WITHOUT_ACTIONS[bool(effect.steps)])
    first, *rest = parts or ["nothing changes"]
    joiner = ": " if len(lead) > 1 or first.startswith(("as a cost", "if ", "on activation")) else ", "
    first = f"{', '.join(lead)}{joiner}{first}" if lead else first
    return sentence(". ".join([first, *map(capital, rest)]))


def _lead(say: Phraser, effect: Effect) -> list[str]:
    data, game = effect.data, say.game
    lead = [say.when(data.get("when") or data["whenever"])] if effect.when else []
    lead = [each.replace("when", "whenever", 1) for each in lead] if data.get("whenever") else lead
    lead += [f"in answer to {say.link(data['answers'])}"] if effect.answers else []
    if effect.during:
        lead.append(f"in {say.stages(data['during'], effect.turn)}")
    elif effect.turn:
        lead.append(f"in {SIDES[effect.turn]} turn")
    zones, required = data.get("from", "field"), data.get("if")
    if effect.kind == "procedure" or zones in ("field", "anywhere") or _goes_without_saying(game, effect):
        lead += [place(game, effect)] if zones == "field" and place(game, effect) else []
    elif effect.when and all(each.about_self for each in effect.when):
        lead[0] += f" and is then {say.lying(zones)}"
    else:
        lead.append(f"while this card is {say.lying(zones)}" if effect.when or effect.grants else place(game, effect))
    lead += ["wherever this card is"] * (zones == "anywhere") + [limit(effect)] * bool(effect.limit)
    if isinstance(required, dict) and set(required) == {"not"}:
        lead.append(f"unless {say.condition(required['not'])}")
    elif required and lead and lead[-1].startswith("while this card is "):
        lead[-1] += f" and {say.condition(required).removeprefix('this card ')}"
    elif required:
        lead.append(f"{'while' if effect.kind == 'continuous' else 'if'} {say.condition(required)}")
    if len(lead) > 1 and re.match("when(ever)? this card ", lead[0]):
        lead[-1] = re.sub(r"^(if|unless) this card ", r"\1 it ", lead[-1])
    return lead


def _goes_without_saying(game: Game, effect: Effect) -> bool:
    """A card that has just been sent to the graveyard is in the graveyard."""
    arrives = all(each.about_self and "graveyard" in each.moment for each in effect.when)
    return bool(effect.when) and arrives and effect.data.get("from") == game.graveyard


def effect_label(effect: Effect) -> str:
    """`2 (control), optional trigger`"""
    kind = {"activation": "activation", "automatic": "without a chain", "procedure": "summon"}.get(
        effect.kind, effect.kind
    )
    notes = [
        f"{'mandatory' if effect.mandatory else 'optional'} {kind}"
        if effect.kind == "trigger" or effect.mandatory
        else kind
    ]
    notes += ["either player may use it"] * effect.either_player + ["cannot be negated"] * effect.always
    notes += ["nothing can be chained to it"] * bool(effect.data.get("unanswerable"))
    number = [f"{effect.number}{f' ({effect.word})' if effect.word else ''}"] if effect.number else []
    return ", ".join([*number, *notes])


def limits(face: Face) -> list[str]:
    """A card that nothing else may special summon is not told how it could be revived."""
    moot = {"own-way-first", "no-revival"} if "no-special-summon" in face.limits else set()
    return [text for name, text in _LIMITS.items() if name in face.limits - moot]


def told(face: Face) -> list[Effect]:
    """The effects that a reader is shown. One that only keeps a note is told by the effect that asks for the note."""
    found = notes.origins(face.effects).values()
    silent = [ways[0].when for ways in found if len(ways) == 1 and notes.period(ways) is not None]
    return [effect for effect in face.effects if not any(effect.data is each for each in silent)]


def card_text(game: Game, face: Face) -> list[str]:
    """A line for each limit, form and effect."""
    lines = limits(face)
    say = Phraser(game)
    for key, extra in face.extras.items():
        if hasattr(extra, "stats"):
            stats = series([f"{value} {stat_name(name)}" for name, value in extra.stats.items()])
            met = f", taken when {say.condition(face.data[key]['if'])}" if extra.condition else ""
            lines.append(f"It has a {key.capitalize()} form with {stats}{met}.")
    if "fusion" in face.data:
        lines.append(f"Its materials are {say.materials(face.data['fusion'])}.")
    return lines + [f"[{effect_label(effect)}] {effect_text(game, effect, face)}" for effect in told(face)]
