"""The text of a card, made from its definition so that the two cannot drift apart."""

from __future__ import annotations

from judge.engine.definitions import Effect, Face, Instruction
from judge.engine.game import Game
from judge.rulebook.yamlfile import Map, listed
from judge.wording.language import Phraser
from judge.wording.phrases import series, stat_name

_LIMITS = {
    "no-normal-summon": "It cannot be normal summoned or set.",
    "no-special-summon": "No other card's effect can special summon it, even from the graveyard.",
    "own-way-first": "It must first be summoned in its own way, or no other card can revive it.",
    "no-revival": "It cannot be special summoned from the graveyard.",
}


def when(game: Game, effect: Effect) -> str:
    return Phraser(game).when(effect.data.get("when") or effect.data.get("whenever"))


def answers(game: Game, effect: Effect) -> str:
    return Phraser(game).link(effect.data.get("answers"))


def condition(game: Game, effect: Effect) -> str:
    return Phraser(game).condition(effect.data.get("if"))


def stage(game: Game, name: str) -> str:
    return Phraser(game).stage(name)


def place(game: Game, effect: Effect) -> str:
    """Where the card must be, or "" if that goes without saying."""
    zones = effect.data.get("from")
    if zones == "field":
        return "while it is face-up" * (effect.kind in ("quick", "ignition"))
    return f"from {Phraser(game).zones(zones)}" if zones else ""


def limit(effect: Effect) -> str:
    if not effect.limit:
        return ""
    return f"once per {effect.limit.per.replace('-', ' ')}{' for all copies' * (effect.limit.scope == 'name')}"


def cost(game: Game, effect: Effect) -> str:
    return Phraser(game).actions([each.data for each in effect.costs])


def target(game: Game, effect: Effect) -> str:
    return Phraser(game).cards(effect.data["target"], 1) if effect.data.get("target") else ""


def instruction(game: Game, step: Instruction) -> str:
    return Phraser(game).action(step.data)


def lingering(game: Game, grant: Map, subject: str | None) -> str:
    return Phraser(game).grants(grant, subject or None)


def promise(game: Game, later: Map) -> str:
    return Phraser(game).action({"later": later})


def type_line(game: Game, face: Face) -> str:
    """`LIGHT Beast flip effect monster, level 2, ATK 200, DEF 100`"""
    words = [
        *(value for name in game.book.properties for value in sorted(face.traits[name])),
        *listed(face.data.get("subtype")),
    ]
    stats = [f"{stat_name(name)} {'?' if value is None else value}" for name, value in face.stats.items()]
    return ", ".join([" ".join([*words, face.kind or "blank card"]), *stats])


def effect_text(game: Game, effect: Effect) -> str:
    """One effect, in the order in which a judge asks: when, from where, on what condition, at what cost, and what."""
    say, data = Phraser(game), effect.data
    lead = (
        [when(game, effect).replace("when", "whenever", 1) if data.get("whenever") else when(game, effect)]
        if effect.when
        else []
    )
    lead += [f"in answer to {answers(game, effect)}"] if effect.answers else []
    lead += [f"in the {series([say.stage(each) for each in listed(data['during'])], 'or')}"] if effect.during else []
    lead += [f"in {'your' if effect.turn == 'you' else 'the opponent’s'} turn".replace("’", "'")] if effect.turn else []
    if data.get("from") == "field" and effect.kind in ("quick", "ignition"):
        lead.append("while it is face-up")
    elif data.get("from") not in (None, "field"):
        lead.append(f"{'used ' * bool(effect.when)}from {say.zones(data['from'])}")
    if effect.limit:
        lead.append(f"once per {effect.limit.per.replace('-', ' ')}{' for this name' * (effect.limit.scope == 'name')}")
    if effect.condition:
        lead.append(f"{'while' if effect.kind == 'continuous' else 'if'} {condition(game, effect)}")
    first = [say.actions([each.data for each in effect.costs])] if effect.costs else []
    first += [f"target {say.cards(data['target'], 1)}"] if data.get("target") else []
    first += [say.actions(data["pledge"])] if effect.pledges else []
    if effect.kind == "continuous":
        body = say.grants(data["continuous"])
    elif effect.kind == "procedure":
        how = "special" if data["procedure"] == "own" else data["procedure"]
        body = f"you may {how} summon this card without a chain" + (
            f" in {data['position']} position" if data.get("position") else ""
        )
        body += f"; to do so, {first.pop()}" if first else ""
        body += f"; {say.grants(data['with'])}" if data.get("with") else ""
    else:
        body = say.actions(data.get("do")) or "it stays on the field"
    text = "; ".join([*([", ".join(first)] if first else []), body])
    text = f"{', '.join(lead)}: {text}" if lead else text
    return f"{text[:1].upper()}{text[1:]}."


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
    return lines + [f"[{effect_label(effect)}] {effect_text(game, effect)}" for effect in face.effects]
