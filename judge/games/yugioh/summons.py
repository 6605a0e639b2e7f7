"""Normal summons and sets: by the turn's own, by an extra one, by an effect, and a gemini's second."""

from __future__ import annotations

from collections.abc import Sequence

from judge.engine.compile.compiler import Compiler
from judge.engine.compile.words import filters, grants
from judge.engine.compile.words.moves import can_tribute, missing_required_tribute
from judge.engine.flow.events import raise_events
from judge.engine.flow.primitives import move, put
from judge.engine.mechanics.summons import SetCard, pick_position, room_refusal, summon
from judge.engine.state.acts import Act, Ground, Refusal, Summon
from judge.engine.state.board import ATTACK, SET, Card, seen
from judge.engine.state.decisions import Choice, distinct_groups
from judge.engine.state.definitions import Action, Face, Flow, Grant, Pick
from judge.engine.state.duel import Modifier
from judge.engine.state.game import Game
from judge.engine.state.log import Event
from judge.engine.state.modifiers import applying, forbidder, grant_to, has
from judge.engine.state.vocabulary import Verb
from judge.games.yugioh.words import WORDS
from judge.language import grammar as g
from judge.language.shapes import NOTHING
from judge.language.tree import Term

grants.flag(WORDS.grants, "needs-no-tribute", "needs no tribute", "It may be normal summoned without tributes.")
grants.flag(WORDS.grants, "tribute-as-yours", "may be tributed as if it were yours", "You may tribute it as your own.")
grants.flag(WORDS.grants, "must-tribute", "must be among any tributes", "It must be among any tributes.")
grants.flag(WORDS.grants, "gemini-status", "has gained its effects", "It counts as summoned a second time.")
grants.flag(
    WORDS.grants,
    "extra-summon",
    "may be normal summoned once, besides the turn's normal summon",
    "It may be normal summoned besides the turn's own.",
)
filters.flag(
    WORDS.filters,
    "gemini-status",
    "has gained its effects",
    lambda act, card: card.showing and has(act.duel, "gemini-status", card),
)

_AWAKENED = [Grant("gemini-status", lambda _: True)]
_DORMANT = {"from": ["monsters", "graveyard"], "always": True, "if": {"is": {"gemini-status": False}}}


@WORDS.card_keys.define("gemini", NOTHING, adds=lambda _: {**_DORMANT, "continuous": {"also": {"subtype": "normal"}}})
def _gemini(_: Term, __: Compiler) -> None:
    """On the field until its second summon, and in the graveyard, it is a normal monster."""


def _is_second_summon(act: Act, card: Card) -> bool:
    dormant = "gemini" in card.face.extras and not has(act.duel, "gemini-status", card)
    return dormant and card.showing and card.zone == act.duel.game.fighters and card.controller is act.player


def _tributes(act: Act) -> list[Card]:
    duel, player = act.duel, act.player
    lent = [card for card in duel.fighters(player.other) if has(duel, "tribute-as-yours", card, player)]
    cards = [*duel.fighters(player), *lent]
    return [card for card in cards if can_tribute(act, card) and not forbidder(duel, "tribute-summon", card, player)]


def _needed(act: Act, card: Card) -> tuple[int, int]:
    duel, level = act.duel, 0 if card.on_field else card.printed.get("level") or 0
    needed = (level >= duel.option("one-tribute-level")) + (level >= duel.option("two-tribute-level"))
    return (0 if has(duel, "needs-no-tribute", card) else needed), needed


def _tributes_refusal(act: Act, tributes: list[Card]) -> Refusal | None:
    owed = missing_required_tribute(act, _tributes(act), tributes)
    return Refusal("must-tribute", Ground.COST, {"card": owed.mention}, ("card-text",)) if owed else None


def _too_few(act: Act) -> Refusal:
    duel, own = act.duel, act.duel.fighters(act.player)
    bans = (forbidder(duel, deed, card, act.player) for card in own for deed in ("tribute", "tribute-summon"))
    by = next(filter(None, bans), None)
    facts = {"needed": _needed(act, act.source)[0], "available": len(_tributes(act)), "by": by and by.mention}
    return Refusal("too-few-tributes", Ground.COST, facts, ("tributes", *(("card-text",) if by else ())))


_TRIBUTES = Pick(
    "cost",
    "tributes",
    _tributes,
    lambda act: _needed(act, act.source),
    _tributes_refusal,
    leaves=True,
    lacking=_too_few,
)


def _card_refusal(act: Act, card: Card, deed: str) -> Refusal | None:
    if card.zone != act.duel.game.hand and not (deed == "normal-summon" and _is_second_summon(act, card)):
        return Refusal("wrong-zone", Ground.PLACE, {"zone": card.zone}, ("normal-summon",))
    if card.face.kind != "monster":
        return Refusal("not-a-fighter", Ground.PLACE)
    return Refusal("summon-limit", Ground.CONDITION) if "no-normal-summon" in card.face.limits else None


def _field_refusal(act: Act, card: Card, deed: str) -> Refusal | None:
    """What can be judged only once the tributes are known."""
    if by := forbidder(act.duel, deed, card, act.player, act):
        return Refusal("forbidden", Ground.EFFECT, {"by": by.mention})
    return None if card.on_field else room_refusal(act, act.duel.game.fighters)


def _extra_summon(act: Act, deed: str) -> Modifier | None:
    """A player has at most one extra normal summon in a turn, and it cannot be a set."""
    unused = deed == "normal-summon" and not act.duel.log.times(act.player, "uses-normal-summon", "extra")
    return next(iter(applying(act.duel, "extra-summon", act.card, act.player)), None) if unused else None


def _refusal(act: Act, deed: str) -> Refusal | None:
    spent = act.duel.log.times(act.player, "uses-normal-summon", "own")
    used = spent >= act.duel.option("normal-summons") and not _extra_summon(act, deed)
    too_many = Refusal("summon-used", Ground.CONDITION, cites=("normal-summons",)) if used else None
    return _card_refusal(act, act.source, deed) or too_many


def _use_summon(plan: Act, deed: str) -> None:
    plan.duel.record("uses-normal-summon", None, plan.player, how="extra" if _extra_summon(plan, deed) else "own")


def _arrive(act: Act, card: Card, deed: str, *, by_effect: bool = False) -> Flow[None]:
    """Tribute what is bound to `tributes`, and summon or set *card*."""
    duel, tributes = act.duel, act.cards("tributes")
    how = frozenset({"normal", "tribute"} if tributes else {"normal"})

    def pay(_: Summon | None) -> Flow[None]:
        move(duel, tributes, duel.game.graveyard, "tributed", "summon", act, "tributes")
        if by_effect and tributes:
            duel.break_timing()
        yield from ()

    if deed == "set-fighter":
        yield from pay(None)
        duel.break_timing()
        put(duel, card, act.player, duel.game.fighters, SET)
        duel.record("arrived", card, how=how | {"set"}).cards = tributes
        duel.note("card-set", deed, player=act.player.label, card=card.mention)
        raise_events(duel, [Event("is-set", seen(card), act.player, act.player, facts={"how": ("fighter",)})])
        return
    what = Summon(act, [card], how, [ATTACK], by_effect, pay=pay)
    if card.on_field:
        what.how, what.in_place, what.positions = how | {"gemini"}, True, [card.position]
        what.on_arrival = lambda _: grant_to(act, _AWAKENED, card)
    yield from summon(duel, what)


@WORDS.verb
class NormalSummon(Verb):
    name = "summon"
    keys = ("tribute",)
    summons = True

    def fighters_needed(self, game: Game, face: Face) -> int:
        return sum((face.stats.get("level") or 0) >= game.value(f"{each}-tribute-level") for each in ("one", "two"))

    def refusal(self, act: Act) -> Refusal | None:
        return _refusal(act, "normal-summon")

    def picks(self, act: Act) -> Sequence[Pick]:
        return (_TRIBUTES,)

    def futile(self, act: Act) -> Refusal | None:
        return _field_refusal(act, act.source, "normal-summon")

    def perform(self, plan: Act) -> Flow[None]:
        _use_summon(plan, "normal-summon")
        return _arrive(plan, plan.source, "normal-summon")


@WORDS.verb
class SetMonsterOrCard(SetCard):
    keys = ("tribute",)

    def refusal(self, act: Act) -> Refusal | None:
        return _refusal(act, "set-fighter") if act.source.face.kind == "monster" else super().refusal(act)

    def picks(self, act: Act) -> Sequence[Pick]:
        return (_TRIBUTES,) if act.source.face.kind == "monster" else ()

    def futile(self, act: Act) -> Refusal | None:
        return _field_refusal(act, act.source, "set-fighter") if act.source.face.kind == "monster" else None

    def perform(self, plan: Act) -> Flow[None] | None:
        if plan.source.face.kind != "monster":
            return super().perform(plan)
        _use_summon(plan, "set-fighter")
        return _arrive(plan, plan.source, "set-fighter")


def _ways(act: Act, card: Card, deed: str) -> list[list[Card]]:
    """The sets of tributes with which an effect could summon or set *card*."""
    found, trial = [], act.copy()
    for tributes in () if _card_refusal(act, card, deed) else distinct_groups(_tributes(act), *_needed(act, card)):
        trial.leaving = frozenset(tributes)
        if not _tributes_refusal(act, tributes) and not _field_refusal(trial, card, deed):
            found.append(tributes)
    return found


@WORDS.actions.define("normal-summon", g.CardsOf("hand", 1), "normal summon or set {:from}")
def _normal_summon(term: Term, c: Compiler) -> Action:
    """A normal summon or set that does not use the turn's own."""
    deeds = {ATTACK: "normal-summon", SET: "set-fighter"}

    def run(act: Act, cards: list[Card]) -> Flow[bool]:
        (card,) = cards
        position = yield from pick_position(act, [each for each, deed in deeds.items() if _ways(act, card, deed)])
        ways = _ways(act, card, deeds[position])
        tributes: list[Card] = []
        if any(ways):
            low, high = _needed(act, card)
            tributes = yield Choice(
                "cards",
                act.player,
                act,
                _tributes(act),
                low,
                high,
                lambda group: any(set(group) == set(way) for way in ways),
                purpose="tribute",
            )
        act.bind("tributes", tributes)
        yield from _arrive(act, card, deeds[position], by_effect=True)
        return True

    chosen = c.cards(term.value)
    return Action(run, chosen, lambda act, card: any(_ways(act, card, deed) for deed in deeds.values()), asks=1)
