"""The tributes of a normal summon or set: the usual ones, and the other ways that effects give."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from judge.engine.compile.compiler import Compiler
from judge.engine.compile.words.grants import Granted
from judge.engine.compile.words.moves import can_tribute, missing_required_tribute
from judge.engine.flow.instructions import first_impossible
from judge.engine.state.acts import Act, Ground, Refusal
from judge.engine.state.board import Card
from judge.engine.state.definitions import Duration, End, Grant, Instruction, Pick, Test
from judge.engine.state.modifiers import applying, forbidder, has, stat, value_of
from judge.games.yugioh.roles import is_barred, roles
from judge.games.yugioh.words import WORDS
from judge.language import grammar as g
from judge.language.say import Say
from judge.language.shapes import FLAG, NUMBER, Either, Keys, Many
from judge.language.tree import Term


class Way(NamedTuple):
    """One way to normal summon a monster. With no `number` it takes the usual tributes, less `fewer`."""

    number: int | None = None
    fewer: int = 0
    each: Test | None = None
    or_set: bool = True
    only: bool = False
    cost: tuple[Instruction, ...] = ()
    arrives_with: tuple[tuple[tuple[Grant, ...], Duration | None, frozenset[End]], ...] = ()


_WAY = {
    "count": Either(NUMBER, words=("one-fewer",)),
    "each": g.HIDDEN_FILTERS,
    "or-set": FLAG,
    "only": FLAG,
    "cost": g.STEPS,
    "with": Many(g.GRANTS),
}


def _way_text(term: Term, say: Say) -> str:
    keys, count = term.value, term.value["count"]
    tributes = {None: "the usual tributes", "one-fewer": "one tribute fewer", 0: "no tribute", 1: "one tribute"}
    text = f"may {'only ' * keys['only']}be normal summoned{' or set' * keys['or-set']}"
    text += f" with {tributes.get(count) or f'{count} tributes'}"
    text += f", tributing only {say.noun(keys['each'], plural=True)}" if keys["each"] else ""
    text += f", if you also {say.value(keys['cost'])}" if keys["cost"] else ""
    return text + (f", and then {say.value(keys['with'])}" if keys["with"] else "")


@WORDS.grants.define("tributes", Keys(_WAY), _way_text)
def _tributes(term: Term, c: Compiler) -> Granted:
    """Another way, or the `only` one, to normal summon (`or-set`) it: with `count` tributes, `each` of which fits,
    and a further `cost`. It arrives `with` those grants. The tributes that are picked tell which way is meant."""
    keys, fewer = term.value, term.value["count"] == "one-fewer"
    extras = tuple((c.grants(each), c.duration(each.until), c.ends(each)) for each in keys["with"])
    each, cost = keys["each"] and c.filters(keys["each"]), c.steps(keys["cost"])
    way = Way(None if fewer else keys["count"], int(fewer), each, keys["or-set"], keys["only"], cost, extras)
    yield "tributes", lambda _: way


def _ways(act: Act, card: Card, deed: str) -> list[tuple[Way, int]]:
    """Each way with its number of tributes, the usual one first."""
    duel = act.duel
    if card.on_field:
        return [(Way(), 0)]
    level = stat(duel, card, "level")
    usual = (level >= duel.option("one-tribute-level")) + (level >= duel.option("two-tribute-level"))
    given: list[Way] = [value_of(each) for each in applying(duel, "tributes", card, act.player)]
    given = [way for way in given if way.or_set or deed == "normal-summon"]
    ways = [way for way in given if way.only] or [Way(), *given]
    return [(way, max(0, usual - way.fewer) if way.number is None else way.number) for way in ways]


def usual_tributes(act: Act, card: Card, deed: str) -> int:
    return _ways(act, card, deed)[0][1]


def available(act: Act) -> list[Card]:
    duel, player = act.duel, act.player
    lent = [card for card in duel.fighters(player.other) if has(duel, "tribute-as-yours", card, player)]
    supports = player.zones[duel.game.supports] if "as-material" in duel.modifiers else ()
    standing_in = (
        card for card in supports if any(value_of(each).counts for each in applying(duel, "as-material", card))
    )
    cards = [*duel.fighters(player), *lent, *standing_in]
    return [card for card in cards if can_tribute(act, card, "tribute-summon")]


def _worth(act: Act, tribute: Card, card: Card) -> int:
    return max([1, *(each.counts for each in roles(act, tribute, "tribute", card) if isinstance(each.counts, int))])


def needed(act: Act, card: Card, deed: str) -> tuple[int, int]:
    """The fewest and the most cards that might do."""
    numbers = [number for _, number in _ways(act, card, deed)]
    spared = sum(_worth(act, each, card) - 1 for each in available(act)) if "as-material" in act.duel.modifiers else 0
    return max(min(numbers) - spared, min(*numbers, 1)), max(numbers)


def way_for(act: Act, card: Card, deed: str, tributes: Sequence[Card]) -> Way | None:
    """The first way that takes just those tributes. None counts for two in a way that states its own number."""
    if any(is_barred(act, each, "tribute", card) for each in tributes):
        return None
    for each in (each for each in tributes if each.zone == act.duel.game.supports):
        if len(tributes) > 1 or deed != "normal-summon" or not roles(act, each, "tribute", card):
            return None
    for way, number in _ways(act, card, deed):
        most = len(tributes) if way.number is not None else sum(_worth(act, each, card) for each in tributes)
        fits = way.each is None or all(way.each(act, each) for each in tributes)
        payable = not way.cost or not first_impossible(Act(act.duel, act.player, card), way.cost)
        if len(tributes) <= number <= most and fits and payable:
            return way
    return None


def tributes_refusal(act: Act, card: Card, deed: str, tributes: list[Card]) -> Refusal | None:
    if owed := missing_required_tribute(act, available(act), tributes):
        return Refusal("must-tribute", Ground.COST, {"card": owed.mention}, ("card-text",))
    return None if way_for(act, card, deed, tributes) else Refusal("tributes-unfit", Ground.COST, cites=("tributes",))


def _too_few(act: Act, deed: str) -> Refusal:
    duel, own = act.duel, act.duel.fighters(act.player)
    bans = (forbidder(duel, ban, card, act.player) for card in own for ban in ("tribute", "tribute-summon"))
    by = next(filter(None, bans), None)
    facts = {"needed": needed(act, act.source, deed)[0], "available": len(available(act)), "by": by and by.mention}
    return Refusal("too-few-tributes", Ground.COST, facts, ("tributes", *(("card-text",) if by else ())))


@cache
def tribute_pick(deed: str) -> Pick:
    return Pick(
        "cost",
        "tributes",
        available,
        lambda act: needed(act, act.source, deed),
        lambda act, group: tributes_refusal(act, act.source, deed, group),
        leaves=True,
        lacking=lambda act: _too_few(act, deed),
    )
