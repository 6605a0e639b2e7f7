"""The words for coins and dice, and for what follows from a result or from a player's choice."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType

from judge.engine.compile.compiler import Compiler
from judge.engine.compile.words.grants import flag
from judge.engine.flow.events import raise_events
from judge.engine.flow.instructions import carry_out, first_impossible
from judge.engine.flow.proposals import ROLL, TOSS
from judge.engine.flow.replacement import is_replaced
from judge.engine.state.acts import Act
from judge.engine.state.board import Card
from judge.engine.state.decisions import Choice, roll
from judge.engine.state.definitions import Action, Flow
from judge.engine.state.log import Event
from judge.engine.state.modifiers import has
from judge.engine.state.vocabulary import GENERAL
from judge.language import grammar as g
from judge.language.say import Say
from judge.language.scope import Scope
from judge.language.shapes import FLAG, Default, OrBare, Schema, Shape, Written
from judge.language.tree import Step, Term

word = GENERAL.actions.define
_NUMBERS = re.compile(r"(\d{1,9})(?:-(\d{1,9}))?")


def _tossing(term: Term, say: Say) -> str:
    if term["of-another"]:
        return "call the coin of that effect"
    return (
        "call a coin"
        if term.value is True
        else say.fill(f"{'call{call}' if term['call'] else 'toss'} {{:coin(s)}}", term)
    )


def _tossed(act: Act, count: int, sides: tuple[str, str]) -> Flow[int]:
    wins, by = 0, has(act.duel, "picks-tosses", act.card, act.player)
    for _ in range(count):
        (result,) = yield Choice("toss", act.player, act, sides)
        act.duel.note("toss", player=act.player.label, result=result, by=by and by.mention)
        wins += result == sides[0]
    return wins


flag(
    GENERAL.grants,
    "picks-tosses",
    "has the results of its coin tosses picked by its controller",
    "No coin is tossed for it: its controller picks the result, which a scenario gives in `toss`.",
)


@word("toss", OrBare(g.AMOUNT), _tossing, {"call": FLAG, "of-another": FLAG})
def _toss(term: Term, c: Compiler) -> Action:
    """Toss so many coins. `as` names the number of heads, or with `call` of right calls, and it counts as done if there
    was one: so `and` is what heads does, and `else` what tails does. `toss: true` is one coin that is called.
    `of-another` only calls the coin that another effect will toss; a scenario says whether that call is `won`."""
    name, count = c.step.name, c.amount(1 if term.value is True else term.value)
    sides = ("won", "lost") if term.value is True or term["call"] else ("heads", "tails")

    def run(act: Act, _: list[Card]) -> Flow[bool]:
        if term["of-another"]:
            (result,) = yield Choice("toss", act.player, act, sides)
            act.duel.note("coin-called", player=act.player.label, is_right=result == sides[0])
            return bool(result == sides[0])
        wins = yield from _tossed(act, count(act), sides)
        if (yield from is_replaced(act.duel, TOSS, act.player, count(act), act)):
            wins = yield from _tossed(act, count(act), sides)
        raise_events(act.duel, [Event("coin-tossed", None, act.player, act.player, count(act), act=act)])
        if wins:
            raise_events(act.duel, [Event("coin-won", None, act.player, act.player, wins, act=act)])
        if name:
            act.bound[name] = wins
        return wins > 0

    return Action(run, by_chance=True)


@word(
    "roll",
    g.AMOUNT,
    "roll {:die(s)}[, and again for as long as {again-if}]",
    {"again-if": g.CONDITION},
    binds=("rolled",),
)
def _roll(term: Term, c: Compiler) -> Action:
    """Roll so many six-sided dice. `rolled` is then their sum, and so is what `as` names. With `again-if`, a roll for
    which that holds is made again, and a scenario states only the one that stands."""
    name, count, again = c.step.name, c.amount(term.value), c.condition(term["again-if"])

    def stands(act: Act, total: int) -> bool:
        act.bound["rolled"] = total
        return not (again and again(act))

    def rolled(act: Act) -> Flow[int]:
        total = 0
        for left in reversed(range(count(act))):
            die = roll(act.player, act)
            die.options = [each for each in die.options if left or stands(act, total + each)] or die.options
            (result,) = yield die
            act.duel.note("rolled", player=act.player.label, result=result)
            total += result
        return total

    def run(act: Act, _: list[Card]) -> Flow[bool]:
        total = yield from rolled(act)
        while (yield from is_replaced(act.duel, ROLL, act.player, count(act), act)):
            total = yield from rolled(act)
        act.bound.update(dict.fromkeys(("rolled", name or "rolled"), total))
        return True

    return Action(run)


@dataclass
class Branches(Shape):
    """Instructions under keys that the card makes up: words, or if `numbered` a number or a range such as `2-5`."""

    numbered: bool

    def __post_init__(self) -> None:
        self.label = "{N or N-N: ACTIONS}" if self.numbered else "{WORD: ACTIONS}"

    def parse(self, written: Written, scope: Scope) -> Mapping[str, tuple[Step, ...]]:
        data = written.map()
        if not data:
            raise written.error("this needs at least one key, with the instructions for it.")
        if stray := next((key for key in data if self.numbered and not _NUMBERS.fullmatch(str(key))), None):
            raise written.under(stray).error(f'a number or a range such as 2-5 is needed here, not "{stray}".')
        return MappingProxyType({str(key): g.STEPS.parse(written.under(key), scope) for key in data})

    def schema(self, scope: Scope) -> Schema:
        return {"type": "object", "additionalProperties": g.STEPS.schema(scope)}


def _numbers(key: str) -> range:
    low, _, high = key.partition("-")
    return range(int(low), int(high or low) + 1)


@word("cases", g.AMOUNT, "according to {}: {results}", {"results": Default(Branches(numbered=True), {})})
def _cases(term: Term, c: Compiler) -> Action:
    """Carries out the first of the `results` that has that amount. If none has, it counts as not done."""
    value, results = c.amount(term.value), {_numbers(key): c.steps(steps) for key, steps in term["results"].items()}

    def run(act: Act, _: list[Card]) -> Flow[bool]:
        steps = next((steps for numbers, steps in results.items() if value(act) in numbers), None)
        if steps is not None:
            yield from carry_out(act, steps)
        return steps is not None

    return Action(run, inner=sum(results.values(), ()), asks=2)


@word("choose", Branches(numbered=False), "do one of these[, as {chooser} chooses]: {}", {"chooser": g.PLAYER})
def _choose(term: Term, c: Compiler) -> Action:
    """You, or the `chooser`, choose as it resolves among the options that can be carried out. A scenario gives the
    option's word in `choose`. For a choice on activation, use an effect's `one-of`."""
    options = {name: c.steps(steps) for name, steps in term.value.items()}
    chooser = c.players(term["chooser"]) if term["chooser"] else lambda act: (act.player,)

    def offered(act: Act) -> list[str]:
        return [name for name, steps in options.items() if first_impossible(act, steps) is None]

    def run(act: Act, _: list[Card]) -> Flow[bool]:
        if not (names := offered(act)):
            return False
        (name,) = yield Choice("value", chooser(act)[0], act, names, purpose="choose")
        act.duel.note("chose", player=chooser(act)[0].label, option=name)
        return (yield from carry_out(act, options[name]))

    return Action(run, possible=lambda act: bool(offered(act)), inner=sum(options.values(), ()), asks=2)
