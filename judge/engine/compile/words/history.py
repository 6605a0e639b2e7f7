"""What the engine logs, and the words that ask the log about the past."""

from __future__ import annotations

from judge.engine.compile.compiler import Compiler
from judge.engine.flow.instructions import carry_out
from judge.engine.state.acts import Act
from judge.engine.state.board import Card
from judge.engine.state.definitions import Action, Amount, Condition, Flow, Test
from judge.engine.state.vocabulary import GENERAL
from judge.language.grammar import CAUSE, PAST, STEPS
from judge.language.say import Say
from judge.language.shapes import FLAG, NOTHING, Default, Many, OneOf, OrBare, Value
from judge.language.tree import Term

GENERAL.moments.update({
    "destroyed": "is destroyed",
    "tributed": "is tributed",
    "discarded": "is discarded",
    "milled": "is sent from the top of the deck",
    "returned": "is returned",
    "banished": "is banished",
    "sent-to-graveyard": "is sent to the graveyard",
    "added-to-hand": "is added to the hand",
    "leaves-field": "leaves the field",
    "drawn": "is drawn",
    "flipped": "is flipped face-up",
    "is-set": "is set",
    "changes-position": "changes position",
    "changes-control": "changes sides",
    "takes-damage": "takes damage",
    "gains-life": "gains life",
    "pays-life": "pays life",
    "resolved": "has resolved",
    "activated": "is activated",
    "activation-negated": "has its activation negated",
    "placed": "is placed among the spells and traps",
    "stat-raised": "has a stat raised by an effect that resolves",
    "coin-tossed": "tosses a coin",
    "coin-won": "wins a coin toss",
    "used-as-material": "is used for a summon",
})  # fmt: skip
GENERAL.logged.update({
    "arrived": "is summoned or set",
    "summoned": "is summoned",
    "summons": "summons",
    "uses-normal-summon": "normal summons or sets",

    "attack-declared": "declares an attack",
    "attack-negated": "has its attack negated",
    "attack-undone": "has its attack undone by a replay",
    "battled": "has battled",
    "enters-battle-phase": "enters the battle phase",
})  # fmt: skip
GENERAL.values.update({
    "cause": ("effect", "cost", "battle", "rule", "summon", "substitute"),
    "was": ("face-up", "doomed", "active", "equipped"),
    "form": ("base",),
    "how": (
        *("normal", "special", "own", "own-way", "set", "extra", "card", "fighter", "direct"),
        *("destroyed", "tributed", "discarded", "milled", "sent", "returned", "banished", "released"),
        *("activation", "ignition", "quick", "trigger"),
    ),
})  # fmt: skip

DEEDS: dict[str, tuple[str, str | None]] = {
    **{
        f"{how}-summon": ("summoned", how)
        for how in ("normal", "flip", "special", "tribute", "synchro", "fusion", "ritual")
    },
    "turn-summon": ("uses-normal-summon", None),
    "extra-summon": ("uses-normal-summon", "extra"),
    "peek": ("uses-normal-summon", None),
    "set-fighter": ("is-set", "fighter"),
    "set-card": ("is-set", "card"),
    "change-position": ("plays", "change_position"),
    "activate": ("activated", None),
    "attack": ("attack-declared", None),
    "battle": ("enters-battle-phase", None),
    "end-battle": ("ends-battle-phase", None),
}


@GENERAL.conditions.define("happened", Many(PAST), "{}")
def _happened(term: Term, c: Compiler) -> Condition:
    """The log has such an event, by default in this turn."""
    events = c.past(term.value)
    return lambda act: bool(events(act))


@GENERAL.conditions.define("not-done", Many(OneOf("deed", tuple(DEEDS))), recalls=("activated",))
def _not_done(term: Term, _: Compiler) -> Condition:
    """You have done none of these in this turn."""
    return lambda act: not any(act.duel.log.times(act.player, *DEEDS[deed]) for deed in term.value)


@GENERAL.filters.define("past", Many(PAST), "{:past}")
def _past(term: Term, c: Compiler) -> Test:
    """Such an event was about it, since it came to its zone or as it did. By default in this turn; with `within: duel`,
    at any time."""
    events, is_ever = c.past(term.value), all("duel" in each.within for each in term.value)
    return lambda act, card: any(
        each.card and each.card.card is card and (is_ever or each.card.here) for each in events(act)
    )


def _how_often_text(term: Term, say: Say) -> str:
    return say.fill("the total amount{sum} when {}" if term["sum"] else "the number of times that {}", term)


@GENERAL.amounts.define("how-often", Many(PAST), _how_often_text, {"sum": FLAG})
def _how_often(term: Term, c: Compiler) -> Amount:
    """How many such events the log has; with `sum`, the total of their amounts, such as damage."""
    events = c.past(term.value)
    return lambda act: sum(each.amount if term["sum"] else 1 for each in events(act))


@GENERAL.amounts.define("that-much", OrBare(CAUSE))
def _that_much(term: Term, _: Compiler) -> Amount:
    """The amount of the event that set this off, such as the first stat that a battle's loser last had. Given a cause,
    only if it had that cause."""
    cause = term.value if isinstance(term.value, str) else None
    return lambda act: sum(each.amount for each in act.events if cause is None or each.has("cause", cause))


@GENERAL.amounts.define(
    "own-turns", NOTHING, "the number of your turns begun since this card was activated", recalls=("activated",)
)
def _own_turns(_: Term, __: Compiler) -> Amount:
    """How many turns of yours have begun since the one in which you activated this card."""

    def count(act: Act) -> int:
        played = (each for each in act.duel.log.of_card(act.source, "activated") if each.has("how", "activation"))
        begun = list(act.duel.log.of_player(act.player, "turn-taken", "duel"))
        return sum(each.turn < turn.turn for each in played for turn in begun)

    return count


@GENERAL.filters.define(
    "summoned",
    Many(Value("how")),
    lambda term, say: say.fill("was {} summoned", term).replace("own summoned", "summoned in its own way"),
)
def _summoned(term: Term, _: Compiler) -> Test:
    """It came to the field in that way, such as `normal` or `special`."""
    return lambda act, card: any(
        each.has("how", how) for each in act.duel.log.of_card(card, "arrived") for how in term.value
    )


@GENERAL.filters.define("attacked", FLAG, "has attacked this turn")
def _attacked(term: Term, _: Compiler) -> Test:
    """It has attacked in this turn. The setting `negated-attack` says whether a negated attack counts."""

    def test(act: Act, card: Card) -> bool:
        declared, negated = (act.duel.log.count(card, each) for each in ("attack-declared", "attack-negated"))
        return bool(declared > negated or (declared and act.duel.option("negated-attack") == "counts")) == bool(
            term.value
        )

    return test


@GENERAL.filters.define("battled", FLAG, "has battled this turn")
def _battled(term: Term, _: Compiler) -> Test:
    """It has battled in this turn, and has been face-up ever since."""

    def test(act: Act, card: Card) -> bool:
        log = act.duel.log
        return any(log.is_within(each, "face-up") for each in log.of_card(card, "battled", "turn")) == bool(term.value)

    return test


@GENERAL.actions.define("for-each-time", Many(PAST), "for each time that {}, {do}", {"do": Default(STEPS, [])})
def _for_each_time(term: Term, c: Compiler) -> Action:
    """Carries out `do` once for each such event of the log, in which `that-much` and `subject` are that event's."""
    events, inner = c.past(term.value), c.steps(term["do"])

    def run(act: Act, _: list[Card]) -> Flow[bool]:
        done, own = False, act.events
        for event in events(act):
            act.events = [event]
            done |= yield from carry_out(act, inner)
        act.events = own
        return done

    return Action(run, inner=inner)
