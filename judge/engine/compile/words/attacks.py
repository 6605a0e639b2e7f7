"""Words that change attacks: how many, on what, from which position, and whether they must be made."""

from __future__ import annotations

from judge.engine.compile.compiler import Compiler
from judge.engine.compile.words import filters
from judge.engine.compile.words.grants import Granted, flag
from judge.engine.mechanics.attack_rights import Attacks, Targets, attacks_made, barred_by, direct_refusal, targets
from judge.engine.mechanics.combat import retarget, take_over
from judge.engine.mechanics.forced_battles import battle_at_once, force_battle
from judge.engine.state.acts import Act
from judge.engine.state.board import Card
from judge.engine.state.definitions import Action, Duration, Flow, Grant, Test
from judge.engine.state.modifiers import forbidder, grant_to
from judge.engine.state.vocabulary import GENERAL
from judge.language import grammar as g
from judge.language.say import Say
from judge.language.shapes import FLAG, NOTHING, Default, Either, Keys, OneOf, OrBare
from judge.language.tree import Cards, Term

word = GENERAL.grants.define
_DEFENDERS = g.CardsOf("fighters", side="both")


@word(
    "must-attack",
    NOTHING,
    "must attack if it can[, and the battle phase must be entered{regardless:?}]",
    {"regardless": FLAG},
)
def _must_attack(term: Term, _: Compiler) -> Granted:
    """Play cannot pass the battle phase while it could attack. `regardless`, that phase must be entered even if not."""
    yield "must-attack", lambda _: "regardless" if term["regardless"] else True


flag(GENERAL.grants, "attack-in-defense", "may attack from defense position", "It attacks as if in attack position.")
flag(GENERAL.grants, "does-not-block", "does not prevent direct attacks", "It is no obstacle to a direct attack.")


def _matches(c: Compiler, node: Cards | None) -> Test | None:
    return c.cards(node).matches if node else None


def _attacks_text(term: Term, say: Say) -> str:
    often = {"each": "each {fighter} once", 2: "twice"}.get(term.value, "{:time(s)}")
    return say.fill(f"can attack {often}[, after the first only {{on:a}}]", term)


@word("attacks", Either(g.AMOUNT, words=("each",)), _attacks_text, {"on": _DEFENDERS})
def _attacks(term: Term, c: Compiler) -> Granted:
    """So many attacks in a turn, or one on `each` defender. Those after the first must be `on` such a card. Several
    of these do not add up."""
    times, on = None if term.value == "each" else c.amount(term.value), _matches(c, term["on"])
    yield "attacks", lambda act: Attacks(times(act) if times else None, on)


def _targets_text(term: Term, say: Say) -> str:
    keys = term.value
    if keys["direct"] == "never" and not (keys["only"] or keys["not"] or keys["chooser"]):
        return "cannot attack directly"
    direct = ", and never directly{direct:?}" if keys["direct"] == "never" else "[ {direct} directly]"
    return say.fill(
        f"can attack[ only {{only:plural}}][ anything but {{not:plural}}]{direct}[, as picked by {{chooser}}]", term
    )


@word(
    "attack-targets",
    Keys({"only": _DEFENDERS, "not": _DEFENDERS, "direct": OneOf("rule", ("never", "only")), "chooser": g.PLAYER}),
    _targets_text,
)
def _attack_targets(term: Term, c: Compiler) -> Granted:
    """It may attack `only` such cards, and so not directly; or `not` such cards; and `direct`ly `never` or `only`.
    A `chooser` picks among what is left. If that is the defender, `only` reaches a card that cannot be attacked,
    provided that another can."""
    rule = Targets(_matches(c, term.value["only"]), _matches(c, term.value["not"]), term.value["direct"])
    chooser = c.players(term.value["chooser"]) if term.value["chooser"] else None
    yield "attack-targets", lambda act: rule._replace(chooser=chooser(act)[0]) if chooser else rule


@GENERAL.actions.define("attack-again", g.CARDS, "let {} attack again at once[, on {on:a}]", {"on": _DEFENDERS})
def _attack_again(term: Term, c: Compiler) -> Action:
    """The attacker may make one more attack, if it is the next that its controller declares."""
    on = _matches(c, term["on"])

    def able(act: Act, card: Card) -> bool:
        return act.duel.attack is not None and act.duel.attack.attacker.here is card

    def run(act: Act, cards: list[Card]) -> bool:
        log, card = act.duel.log, cards[0]
        right = Attacks(len(attacks_made(act.duel, card)) + 2, on, log.times(card.controller, "attack-declared"))
        grant_to(act, [Grant("attacks", lambda _: right)], card, Duration("turn"))
        act.duel.note("may-attack-again", card=card.mention)
        return True

    return Action(run, c.cards(term.value), able)


@GENERAL.actions.define(
    "battle",
    g.ONE_CARD,
    lambda term, say: say.fill(
        "make {} battle {on}{at-once:?}" if term["at-once"] else "hold a battle phase in which {} attacks {on}",
        term,
    ),
    {"on": Default(g.CARDS, "target"), "at-once": FLAG},
)
def _battle(term: Term, c: Compiler) -> Action:
    """The card attacks the opposing card `on`, in a battle phase of its own. `at-once`, no phase is held and no attack
    is declared or used up, and one that is under way ends. Put it in a `later`: no battle is fought inside a chain."""
    foes, fight = c.cards(term["on"]).cards, battle_at_once if term["at-once"] else force_battle

    def run(act: Act, cards: list[Card]) -> Flow[bool]:
        foe = next((each for each in foes(act) if each.controller is not cards[0].controller), None)
        return foe is not None and (yield from fight(act.duel, cards[0], foe))

    return Action(run, c.cards(term.value), affects=False)


@GENERAL.actions.define(
    "redirect-attack",
    Either(g.ONE_CARD, words=("direct", "same")),
    lambda term, say: say.fill(
        ("go on with the attack{:?}" if term.value == "same" else "change the attack's target to {}")
        + "[, with {attacker} as the attacker][, and go straight to the battle{at-once:?}]",
        term,
    ),
    {"attacker": g.CARDS, "at-once": FLAG},
)
def _redirect_attack(term: Term, c: Compiler) -> Action:
    """The attack under way goes to that card, becomes `direct`, or stays the `same`; with another `attacker` if one is
    given. There is no replay. It may go to a card of the attacker's own side, and at any time before damage is
    calculated. One that is picked must be a legal target, and may be the present one.
    With `at-once`, no further chain is started before the battle."""
    others = c.cards(term["attacker"]).cards if term["attacker"] else None

    is_picked = isinstance(term.value, Cards) and term.value.picks and not others

    def is_open(act: Act, card: Card | None) -> bool:
        attack = act.duel.attack
        if attack is None or attack.stopped or attack.calculated:
            return False
        attacker = next(iter(others(act)), None) if others else attack.attacker.card
        if (term.value == "direct" or is_picked) and barred_by(attack.plan, card):
            return False
        is_fighter = card is None or (card.zone == c.game.fighters and card is not attacker)
        is_new = (attack.target and attack.target.here) is not card
        return bool(attacker) and is_fighter and bool(others or is_picked or is_new)

    def run(act: Act, cards: list[Card]) -> bool:
        attack, target = act.duel.attack, cards[0] if cards else None
        if attack and term.value == "same":
            target = attack.target and attack.target.card
        if attack is None or not is_open(act, target):
            return False
        if others:
            take_over(act.duel, others(act)[0])
        retarget(act.duel, target, "redirected")
        attack.is_hastened = term["at-once"]
        return True

    if isinstance(term.value, str):
        return Action(run, possible=lambda act: is_open(act, None))
    return Action(run, c.cards(term.value), is_open)


@GENERAL.filters.define(
    "battling",
    OrBare(Keys({"as": OneOf("part in a battle", ("attacker", "attack-target")), "with": _DEFENDERS})),
    "is battling[ as the {as}][ with {with:a}]",
)
def _battling(term: Term, c: Compiler) -> Test:
    """It is in the attack under way, `as` that part, `with` such a card."""
    keys = {} if term.value is True else term.value
    part, foes = keys.get("as"), _matches(c, keys.get("with"))

    def test(act: Act, card: Card) -> bool:
        attack = act.duel.attack
        if attack is None or attack.stopped or (card, card.version) not in attack.battlers:
            return False
        foe = attack.facing(card)
        plays_part = part is None or (part == "attacker") == (card is attack.attacker.card)
        return plays_part and (foes is None or bool(foe and foe.here and foes(act, foe.card)))

    return test


@word("kept-in", g.POSITION, "is changed to {} position, and kept there", {"quietly": g.SUBTYPE})
def _kept_in(term: Term, _: Compiler) -> Granted:
    """It is turned to that position whenever it is in another; of two such effects the later holds. `quietly` is as
    for `change-position`."""
    yield "kept-in", lambda _: (term.value, term["quietly"])


def _could_attack(act: Act, card: Card) -> bool:
    duel, attack = act.duel, Act(act.duel, card.controller, card)
    is_banned = any(forbidder(duel, deed, card, card.controller) for deed in ("attack", "declare-attack"))
    return not is_banned and bool(targets(attack) or not direct_refusal(attack))


filters.flag(GENERAL.filters, "free-to-attack", "is not kept from attacking by an effect", _could_attack)
