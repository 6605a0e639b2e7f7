"""The text of a card, made from its definition so that the two cannot drift apart."""

from __future__ import annotations

import re
from collections.abc import Mapping
from itertools import groupby

from judge.engine.state.definitions import Effect, Face, Instruction
from judge.engine.state.game import Game
from judge.language import tree
from judge.wording import notes
from judge.wording.grammar import capital, number, ordinal, possessive, sentence, spaced
from judge.wording.language import Phraser
from judge.wording.phrases import series, stat_name
from judge.wording.selectors import SIDES

_LIMITS = {
    "no-normal-summon": "It cannot be normal summoned or set.",
    "no-special-summon": "No other card's effect can special summon it, even from the graveyard.",
    "own-way-first": "It must first be summoned in its own way, or no other card can revive it.",
    "no-revival": "It cannot be special summoned from the graveyard.",
}

_WITHOUT_ACTIONS = ("this card stays on the field", "this card remembers that")


def _of_card(game: Game, face: Face) -> Phraser:
    return Phraser(game, [each.node for each in face.effects if each.node], face.node.remembers if face.node else None)


def _printed_on(game: Game, effect: Effect) -> Face | None:
    """The ruleset's card that has *effect*, if one does."""
    face = game.face(effect.card) if effect.card in game.ruleset.cards else None
    return face if face and effect in face.effects else None


def _phraser(game: Game, effect: Effect, face: Face | None = None) -> Phraser:
    """A phraser that knows the card's other effects, and what to call its target, its host and what it paid."""
    face = face or _printed_on(game, effect)
    effects, node = face.effects if face else (effect,), effect.node
    say = _of_card(game, face) if face else Phraser(game, [node] if node else [])
    words = {word for each in effects for word in each.words}
    if "bind" not in words and ("equip" in words or (face and face.type.attaches)):
        say.named["host"] = f"the equipped {say.fighter}"
    if node is None:
        return say
    say.required, say.target = node.condition, node.target
    for place, (name, cards) in enumerate(node.targets.items(), 1):
        several = say.is_several(cards)
        say.call(name, f"the {ordinal(place)} target{'s' * several}", several=several)
    if len(node.targets) > 1 or (node.target and say.is_several(node.target)):
        say.call("target", "the targets", several=True)
    moments = [game.book.moments.get(each.moment) for each in node.when]
    if node.when and all(each.is_about_self for each in node.when) and not any(each and each.about for each in moments):
        say.named["that-player"] = "the player who controlled it"
    if node.when and all(each.moment == "destroys-by-battle" for each in node.when):
        stat = stat_name(game.book.stats[0])
        say.named["that-much"] = f"the {stat} that {say.reference(['victim'])} last had on the field"
    if node.when and not any(each.moment == "destroys-by-battle" for each in node.when):
        is_made = all(each.moment == "used-as-material" for each in node.when)
        say.named["victim"] = f"the {'summoned' if is_made else 'other'} {say.fighter}"
    if len(node.cost) == 1:
        say.name_result("paid", node.cost[0])
    return say


def _spoken(game: Game, text: str) -> str:
    """A property that the glossary lists under another term goes by that term."""
    for name, term in game.ruleset.property_terms:
        text = re.sub(rf"\b{re.escape(name)}\b", term, text) if name in text else text
    return text


def _clause(game: Game, text: str) -> str:
    """A refusal calls the card "it"."""
    text = _spoken(game, text)
    return re.sub(r"(other than|not) this card\b", r"\1 itself", possessive(text).replace("this card's", "its"))


def when(game: Game, effect: Effect) -> str:
    if not effect.when and effect.answers:
        return f"in answer to {answers(game, effect)}"
    return _clause(game, _phraser(game, effect).when(effect.node.when if effect.node else ()))


def answers(game: Game, effect: Effect) -> str:
    return _clause(game, _phraser(game, effect).link(effect.node.answers if effect.node else ()))


def condition(game: Game, effect: Effect, readings: Mapping[str, str] | None = None, part: int | None = None) -> str:
    """Just that *part* of it, if one is given; without what the ruleset, or else *readings*, has settled."""
    say, parts = _phraser(game, effect), effect.node.condition if effect.node else ()
    say.readings = readings or {}
    parts = parts[part : part + 1] if part is not None and len(parts) > 1 else parts
    return _clause(game, say.condition(say.unsettled(parts) or parts))


def exception(game: Game, effect: Effect, part: int | None = None) -> str:
    """What must not all be so at once, if the condition, or that *part* of it, says only that."""
    parts = effect.node.condition if effect.node else ()
    parts = parts[part : part + 1] if part is not None and len(parts) > 1 else parts
    is_exception = len(parts) == 1 and parts[0].word == "not" and len(parts[0].value) > 1
    return _clause(game, _phraser(game, effect).condition(parts[0].value)) if is_exception else ""


def stage(game: Game, name: str) -> str:
    return Phraser(game).stage(name)


def _stated_zones(effect: Effect) -> tuple[str, ...]:
    node = effect.node
    return node.zones if node and node.zones and node.zones_given else ()


def place(game: Game, effect: Effect) -> str:
    """Where the card must be, or "" if that goes without saying."""
    zones = _stated_zones(effect)
    if set(zones) == set(game.field_zones):
        return "while this card is face-up" * (effect.kind in ("quick", "ignition"))
    return f"from {Phraser(game).zones(zones)}" if zones else ""


def limit(effect: Effect) -> str:
    if not effect.limit:
        return ""
    times, per = effect.node.limit.times if effect.node and effect.node.limit else 1, effect.limit.per
    often = {1: "once", 2: "twice"}.get(times) or f"{number(times)} times"
    period = "while it stays there" if per == "stay" else f"per {spaced(per)}"
    return f"{often} {period}{' across all copies' * (effect.limit.scope == 'name')}"


def cost(game: Game, effect: Effect) -> str:
    return _phraser(game, effect).actions([each.node for each in effect.costs])


def target(game: Game, effect: Effect, name: str | None = None) -> str:
    """Of several kinds of target, just that of the *name*, if it is one of theirs."""
    say, node = _phraser(game, effect), effect.node
    if node and name and name in node.targets and not any(each.of for each in node.targets[name].find(tree.Cards)):
        return say.cards(node.targets[name]).rstrip(",")
    if node and node.targets:
        return series(
            [f"{say.cards(cards).rstrip(',')} as {say.reference([name])}" for name, cards in node.targets.items()]
        )
    return _spoken(game, say.cards(node.target).rstrip(",")) if node and node.target else ""


def instruction(game: Game, step: Instruction, effect: Effect | None = None) -> str:
    """*effect* is the one that it is part of, which says what was declared or noted."""
    return _clause(game, Phraser(game, [effect.node] if effect and effect.node else []).action(step.node))


def lingering(game: Game, grant: tree.Grants, subject: str | None) -> str:
    return _spoken(game, "; ".join(Phraser(game).grants([grant], subject or None)))


def basis(game: Game, effect: Effect, amount: tree.Amount) -> str:
    """What an amount of *effect* counts, as `500 for each spell you control`; empty if it is a plain number."""
    if not isinstance(amount, tree.Formula):
        return ""
    return _clause(game, _phraser(game, effect).quantity(amount, "").replace("  ", " ").strip())


def promise(game: Game, later: tree.Term, card: str = "") -> str:
    """*card* is the name of the one that makes it, which says what its notes mean."""
    say = _of_card(game, game.face(card)) if card in game.ruleset.cards else Phraser(game)
    return say.later(later).replace("if you do", "if so") or "it only takes note of what happens"


def type_line(game: Game, face: Face) -> str:
    """`LIGHT Beast flip effect monster, level 2, ATK 200, DEF 100`"""
    words = [
        *(value for name in game.book.properties for value in sorted(face.traits[name])),
        *(face.node.subtypes if face.node else ()),
    ]
    stats = [f"{stat_name(name)} {'?' if value is None else value}" for name, value in face.stats.items()]
    return ", ".join([" ".join([*words, face.kind or "blank card"]), *stats])


def effect_text(game: Game, effect: Effect, face: Face | None = None, readings: Mapping[str, str] | None = None) -> str:
    """One effect, in the order in which a judge asks: when, from where, on what condition, at what cost, and what.

    What hangs on a setting or reading is told as the ruleset has it, unless *readings* answer otherwise.
    """
    face = face or _printed_on(game, effect)
    if face is None or not game.has(face):  # there is no end to the cards that boards define, so these are not kept
        return _effect_text(game, effect, face, readings or {})
    key = face, effect, *(readings or {}).items()
    if key not in game.texts:
        game.texts[key] = _effect_text(game, effect, face, readings or {})
    return game.texts[key]


def _effect_text(game: Game, effect: Effect, face: Face | None, readings: Mapping[str, str]) -> str:
    say, node = _phraser(game, effect, face), effect.node
    say.readings = readings
    if node is None:
        return sentence(say.sentences([each.node for each in (*effect.costs, *effect.steps)]))
    lead, cost = _lead(say, effect, node), say.actions(node.cost)
    if effect.kind == "continuous":
        parts = say.grants(node.continuous)
    elif effect.kind == "procedure":
        how = "special" if node.procedure == "own" else node.procedure
        position = f" in {node.position} position" if node.position else ""
        position = " to the opponent's field" * (node.onto == "opponent") + position
        parts = [f"you may {how} summon this card from {say.zones(node.zones or ())}{position}, without a chain"]
        parts += [f"to do so, {cost}"] * bool(cost) + say.grants(node.on_arrival)
    else:
        parts = [f"as a cost, {cost}"] * bool(cost) + [f"target {target(game, effect)}"] * bool(node.target)
        parts += [f"on activation, {pledge}"] if (pledge := say.actions(node.pledge)) else []
        parts.append(say.sentences(node.do) or _WITHOUT_ACTIONS[bool(effect.steps)])
        parts += _WITHOUT_ACTIONS[:1] * bool(node.stays and node.do and effect.kind == "activation")
    first, *rest = parts or ["nothing changes"]
    joiner = ": " if len(lead) > 1 or first.startswith(("as a cost", "if ", "on activation")) else ", "
    first = f"{', '.join(lead)}{joiner}{first}" if lead else first
    return sentence(_spoken(game, ". ".join([possessive(first), *(capital(possessive(each)) for each in rest)])))


def _lead(say: Phraser, effect: Effect, node: tree.Effect) -> list[str]:
    game = say.game
    lead = [say.when(node.when)] if node.when else []
    never_misses = node.kind == "trigger" and not node.mandatory and not node.can_miss
    lead = [each.replace("when", "whenever", 1) for each in lead] if never_misses else lead
    lead += [f"in answer to {say.link(node.answers)}"] if node.answers else []
    if node.during:
        lead.append(f"in {say.stages(node.during, node.turn)}")
    elif node.turn:
        lead.append(f"in {SIDES[node.turn]} turn")
    zones, required = _stated_zones(effect), say.unsettled(node.condition)
    is_anywhere, is_field = len(zones) == len(game.book.zones), not zones or set(zones) == set(game.field_zones)
    if effect.kind == "procedure" or is_field or is_anywhere or _goes_without_saying(game, effect):
        lead += [place(game, effect)] if is_field and place(game, effect) else []
    elif effect.when and all(each.about_self for each in effect.when):
        lead[0] += _afterwards(say, lead[0], zones)
    else:
        lead.append(f"while this card is {say.lying(zones)}" if effect.when or effect.grants else place(game, effect))
    lead += ["wherever this card is"] * is_anywhere + [limit(effect)] * bool(effect.limit)
    if [each.word for each in required] == ["not"]:
        lead.append(f"unless {say.condition(required[0].value)}")
    elif required and lead and lead[-1].startswith("while this card is "):
        lead[-1] += f" and {say.condition(required).removeprefix('this card ')}"
    elif required:
        lead.append(f"{'while' if effect.kind == 'continuous' else 'if'} {say.condition(required)}")
    if len(lead) > 1 and re.match("when(ever)? this card ", lead[0]):
        lead[-1] = re.sub(r"^(if|unless) this card ", r"\1 it ", lead[-1])
    return lead


def _afterwards(say: Phraser, event: str, zones: tuple[str, ...]) -> str:
    """Where a card must be after its own *event*, unless the event has just said so."""
    if re.fullmatch(r"when(ever)? this card is destroyed\b((?! or ).)*", event):
        roles = {say.game.role.get(each) for each in zones}
        if roles == {"graveyard", "banished"}:  # where else would it be
            return ""
        if roles == {"graveyard"} and "graveyard" not in event:
            return " and sent to the graveyard"
    if away := [each for each in zones if each not in say.game.field_zones]:
        if len(away) < len(zones):
            return f", even if it is then {say.lying(away)}"
        if event.endswith((f" is {say.lying(zones)}", f" goes to {say.zones(zones)}")) and " or " not in event:
            return ""
    return f" and is then {say.lying(zones)}"


def _goes_without_saying(game: Game, effect: Effect) -> bool:
    """A card that has just been sent to the graveyard is in the graveyard."""
    events = effect.node.when if effect.node else ()
    arrives = all(
        each.is_about_self and ("graveyard" in each.moment or each.facts.get("to") == (game.graveyard,))
        for each in events
    )
    return bool(effect.when) and arrives and _stated_zones(effect) == (game.graveyard,)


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
    notes += ["without a chain"] * bool(effect.kind == "quick" and effect.node and not effect.node.starts_chain)
    notes += ["either player may use it"] * effect.either_player + ["cannot be negated"] * effect.always
    notes += ["nothing can be chained to it"] * effect.unanswerable + ["even while set"] * effect.even_face_down
    numbered = [f"{effect.number}{f' ({effect.word})' if effect.word else ''}"] if effect.number else []
    return ", ".join([*numbered, *notes])


def limits(face: Face) -> list[str]:
    """A card that nothing else may special summon is not told how it could be revived."""
    moot = {"own-way-first", "no-revival"} if "no-special-summon" in face.limits else set()
    return [text for name, text in _LIMITS.items() if name in face.limits - moot]


def told(game: Game, face: Face) -> list[Effect]:
    """The effects that a reader is shown. One that only keeps a note is told by the effect that asks for the note,
    and one that only another setting or reading would give the card is left out."""
    say = _of_card(game, face)
    say.readings = {}
    silent = [ways[0].when for ways in say.notes.values() if len(ways) == 1 and notes.period(ways) is not None]
    worded = say.remembers.keys() & notes.asked_for(say.effects)

    def is_told(node: tree.Effect) -> bool:
        is_bookkeeping = node in silent or (worded and set() < notes.only_made(node) <= worded)
        return not (is_bookkeeping or notes.restates(node, say.notes) or say.holds(node.condition) is False)

    return [effect for effect in face.effects if effect.node is None or is_told(effect.node)]


def whole_card_lines(game: Game, face: Face) -> list[str]:
    """A line for each limit, and for each of the game's own keys that has a text."""
    lines, say = limits(face), Phraser(game)
    for term in face.node.extras.values() if face.node else ():
        word = say.word(term.table, term.word)
        lines += [sentence(say.declared(term))] if word and word.text else []
    return lines


def labelled(game: Game, face: Face, effect: Effect) -> tuple[str, str]:
    """The effect's label and its text, as they stand on the card."""
    label = effect_label(effect) + ", only for the card that is given it" * _is_only_lent(game, face, effect)
    return label, effect_text(game, effect, face)


def card_text(game: Game, face: Face) -> list[str]:
    effects = (labelled(game, face, effect) for effect in told(game, face))
    return [*whole_card_lines(game, face), *(f"[{label}] {text}" for label, text in effects)]


def running_text(game: Game, face: Face) -> str:
    """The card's text as one paragraph, without labels. Words must then say which effects are alternatives."""
    said = whole_card_lines(game, face)
    for _, group in groupby(told(game, face), lambda each: each.index):
        options = [effect_text(game, effect, face) for effect in group]
        said.append("Choose one: " * (len(options) > 1) + " Or: ".join(options))
    return " ".join(said)


def _is_only_lent(game: Game, face: Face, effect: Effect) -> bool:
    """A fighter's effect that a card of another kind has only so that it can hand it on."""
    terms = (term for each in face.effects if each.node for term in each.node.find(tree.Term))
    is_lent = any(term.word == "effects-of" and effect.word in term.value["named"] for term in terms)
    return is_lent and face.type.zone != game.fighters
