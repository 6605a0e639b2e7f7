"""The damage step's procedures: turning the target face-up, and working out the battle."""

from __future__ import annotations

from dataclasses import dataclass, field

from judge.engine.compile.compiler import Compiler
from judge.engine.compile.words.grants import Granted, flag
from judge.engine.flow.primitives import turn_to
from judge.engine.mechanics.combat import conclude, current
from judge.engine.state.acts import Act
from judge.engine.state.board import ATTACK, DEFENSE, SET, Card, Player
from judge.engine.state.definitions import Condition, Flow
from judge.engine.state.duel import Duel, Modifier
from judge.engine.state.modifiers import applying, has, settle_negation, stat, value_of
from judge.games.yugioh.words import WORDS
from judge.language import grammar as g
from judge.language.say import Say
from judge.language.shapes import NOTHING, OrBare
from judge.language.tree import Term

flag(WORDS.grants, "piercing", "deals piercing damage", "It deals damage through a defense position monster.")


def _against(term: Term, c: Compiler) -> Granted:
    test = None if term.value is True else c.filters(term.value)
    yield term.word, lambda _: test


_SHIELDS = {  # for a card, and for a player
    "survives-battle": (
        "cannot be destroyed by battle",
        "no {fighter} controlled by {subject} can be destroyed by battle",
    ),
    "survives-one-battle": ("once per turn, {subject} is not destroyed by battle",) * 2,
    "no-battle-damage": ("you take no damage from {subject}'s battles", "no battle damage is dealt to {subject}"),
}


def _shield_text(term: Term, say: Say) -> str:
    return say.fill(_SHIELDS[term.word][say.is_for_player] + "[ with {}]", term)


for _name, _doc in (
    ("survives-battle", "It cannot be destroyed by battle"),
    ("survives-one-battle", "Once in a turn it is not destroyed by battle"),
    ("no-battle-damage", "Its battles, or that player's, bring no damage"),
):
    WORDS.grants.define(
        _name, OrBare(g.FILTERS), _shield_text, doc=f"{_doc}; with filters, only against such a monster."
    )(_against)


@dataclass
class Outcome:
    """How the battle would end as things stand. `notes` are the steps that say why."""

    damage: dict[Player, int] = field(default_factory=dict)
    losers: list[Card] = field(default_factory=list)
    notes: list[tuple[str, tuple[str, ...], dict[str, object]]] = field(default_factory=list)
    spent: list[Modifier] = field(default_factory=list)


def _shields(duel: Duel, key: str, card: Card | None, player: Player, foe: Card | None) -> list[Modifier]:
    found = applying(duel, key, card, player)
    return [each for each in found if (test := value_of(each)) is None or (foe and test(each.act, foe))]


def outcome(duel: Duel) -> Outcome:
    attack, result = current(duel), Outcome()
    attacker, target = attack.attacker.card, attack.target.card if attack.target else None
    mine, theirs = attack.plan.player, attack.plan.player.other
    power = stat(duel, attacker, "atk")
    guard = "atk" if target is None or target.position == ATTACK else "def"
    against = stat(duel, target, guard) if target else 0
    rule = "direct-attack" if target is None else "atk-against-atk" if guard == "atk" else "atk-against-def"
    if target and power > against:
        result.losers.append(target)
    elif target and guard == "atk" and power < against:
        result.losers.append(attacker)
    elif target and guard == "atk":
        rule = "zero-atk-tie" if power == 0 else rule
        result.losers += [attacker, target] if power or duel.option(rule) == "both-destroyed" else []
    facts = {"card": attacker.mention, "power": power, "target": target and target.mention, "against": against}
    result.notes.append(("compared", (rule,), {**facts, "stat": guard}))
    if power < against:
        result.damage[mine] = against - power
    elif power > against and (guard == "atk" or has(duel, "piercing", attacker)):
        result.damage[theirs] = power - against
        result.notes += [("piercing", (), {"card": attacker.mention})] if guard == "def" else []
    for player, own, foe in ((mine, attacker, target), (theirs, target, attacker)):
        if player in result.damage and (shields := _shields(duel, "no-battle-damage", own, player, foe)):
            del result.damage[player]
            result.notes.append(("no-battle-damage", (), {"player": player.label, "by": shields[0].act.source.mention}))
        if own in result.losers:
            _spare(duel, result, own, foe)
    return result


def _spare(duel: Duel, result: Outcome, card: Card, foe: Card | None) -> None:
    shields = _shields(duel, "survives-battle", card, card.controller, foe)
    if not shields:
        once = _shields(duel, "survives-one-battle", card, card.controller, foe)
        shields = [each for each in once if _use_of(each) not in duel.used][:1]
        result.spent += shields
    if shields:
        result.losers.remove(card)
        result.notes.append(("survives-battle", (), {"card": card.mention, "by": shields[0].act.source.mention}))


def _use_of(shield: Modifier) -> tuple[int, int, str]:
    return shield.act.source.uid, shield.act.source.face_up_epoch, shield.grant.key


@WORDS.procedures.word("begin-damage-step")
def _begin_damage_step(duel: Duel) -> None:
    attack = current(duel)
    attack.in_damage_step, attack.target_was = True, attack.target.card.position if attack.target else None
    duel.break_timing()


@WORDS.procedures.word("flip-target")
def _flip_target(duel: Duel) -> None:
    target = current(duel).target
    if target and target.here and target.card.position == SET:
        turn_to(duel, [target.card], [DEFENSE], "point")


@WORDS.procedures.word("determine-damage")
def _determine_damage(duel: Duel) -> None:
    attack = current(duel)
    if not attack.stopped:
        attack.plan.bound["outcome"] = result = outcome(duel)
        duel.used.update({_use_of(shield): "turn" for shield in result.spent})
        for kind, cites, facts in result.notes:
            duel.note(kind, *cites, "point", **facts)


@WORDS.procedures.word("deal-battle-damage")
def _deal_battle_damage(duel: Duel) -> Flow[None]:
    attack = current(duel)
    if not attack.stopped:
        if "outcome" not in attack.plan.bound:
            _determine_damage(duel)
        result: Outcome = attack.plan.bound.pop("outcome")
        duel.break_timing()
        yield from conclude(duel, result.damage, result.losers)
        settle_negation(duel)


@WORDS.conditions.define("would-take-battle-damage", NOTHING, "you would take battle damage")
def _would_take_battle_damage(_: Term, __: Compiler) -> Condition:
    """You would, as things stand."""

    def holds(act: Act) -> bool:
        attack = act.duel.attack
        return bool(attack and not attack.stopped and act.player in outcome(act.duel).damage)

    return holds
