"""The turn: its start, the draw, the hand limit, and which phases can be gone to."""

from __future__ import annotations

from judge.engine.flow.events import is_awaited, raise_events
from judge.engine.flow.primitives import draw, end_duel, move
from judge.engine.flow.proposals import DRAW
from judge.engine.flow.replacement import is_replaced
from judge.engine.flow.settle import settle
from judge.engine.flow.triggers import place_triggers
from judge.engine.flow.windows import build_and_resolve
from judge.engine.mechanics.attack_rights import owed_attack
from judge.engine.mechanics.combat import stop
from judge.engine.state.acts import Act, Ground, Refusal
from judge.engine.state.board import Player
from judge.engine.state.decisions import Choice
from judge.engine.state.definitions import Duration, Flow, Grant
from judge.engine.state.duel import Duel, Modifier
from judge.engine.state.log import Event
from judge.engine.state.modifiers import applying, expire, forbidder, grant_to, has, value_of
from judge.engine.state.vocabulary import GENERAL
from judge.language.grammar import SKIPPED_DRAW

SECOND_BATTLE = "second battle phase"


@GENERAL.procedures.word("begin-turn")
def _begin_turn(duel: Duel) -> None:
    before = duel.turn
    duel.turn, duel.log.turn = duel.turn.other, duel.turn_number + 1
    while by := has(duel, "skip turn", None, duel.turn):
        duel.note("skipped", part="turn", player=duel.turn.label, by=by.mention)
        expire(duel, "skipped turn")
        duel.turn = duel.turn.other
    duel.record("turn-taken", None, duel.turn).by = before
    duel.lapsed.clear()
    duel.note("turn-begins", "point", player=duel.turn.label)


@GENERAL.procedures.word("draw-opening-hands")
def _draw_opening_hands(duel: Duel) -> Flow[None]:
    """In the first turn only. Cards that a board has put in a hand before the duel are a part of its opening hand."""
    for player in duel.in_turn_order if duel.turn_number == 1 else ():
        if (missing := duel.option("opening-hand") - len(player.zones[duel.game.hand])) > 0:
            yield from draw(duel, player, missing, None, "opening-hand")


def battle_phase(duel: Duel) -> str | None:
    return next((node.point.phase for node in duel.game.nodes.values() if "attack" in node.admits), None)


def _is_before(duel: Duel, one: str, other: str) -> bool:
    order = list(duel.game.book.phases)
    return order.index(one) < order.index(other)


def _is_ahead(duel: Duel, phase: str) -> bool:
    return _is_before(duel, duel.phase, phase)


def skip(act: Act, player: Player, part: str, count: int) -> None:
    """*player* skips the next *count* turns, or phases called *part* that they enter."""

    def whose(_: Act) -> tuple[Player]:
        return (player,)

    grant_to(
        act, [Grant(f"skip {part}", lambda _: player, None, whose)], None, Duration(f"skipped {part}", whose, count)
    )
    act.duel.note("will-skip", part=part, player=player.label, count=count, card=act.source.mention)


def end_turn(act: Act) -> bool:
    """Skip what is left before the last phase, and go there."""
    duel, (*earlier, last) = act.duel, act.duel.game.book.phases
    if duel.phase == last:
        return False
    duel.note("turn-ended", card=act.source.mention, phase=last)
    if duel.attack and not duel.attack.stopped and not duel.attack.calculated:
        stop(duel, "battle-ended")
    ahead = [Grant(f"skip {phase}", lambda _: True) for phase in earlier if _is_ahead(duel, phase)]
    grant_to(act, ahead, None, Duration("turn"))
    duel.skipped_by, duel.heading = act.source, last
    return True


@GENERAL.procedures.word("begin-battle")
def _begin_battle(duel: Duel) -> None:
    if SECOND_BATTLE in duel.modifiers and duel.log.times(duel.turn, "enters-battle-phase"):
        _begin_second_battle(duel)
    duel.record("enters-battle-phase", None, duel.turn)


def _second_battles(duel: Duel) -> list[Modifier]:
    """The value of each says whether it is optional, and in which phase it does not count yet."""
    found = applying(duel, SECOND_BATTLE, None, duel.turn)
    return [each for each in found if each.value[1] != duel.log.phase]


def _repeats_battle(duel: Duel) -> bool:
    """A turn has two battle phases at most. One that is optional is held only if play is heading for it."""
    if SECOND_BATTLE not in duel.modifiers or duel.skipped_by or duel.log.times(duel.turn, "enters-battle-phase") != 1:
        return False
    return any(not each.value[0] or duel.heading == duel.phase for each in _second_battles(duel))


def _begin_second_battle(duel: Duel) -> None:
    used = _second_battles(duel)
    duel.modifiers[SECOND_BATTLE] = [each for each in duel.modifiers[SECOND_BATTLE] if each not in used]
    duel.log.phase += 1
    duel.log.events.pop("ends-battle-phase", None)
    duel.used = {key: until for key, until in duel.used.items() if not (isinstance(key, tuple) and duel.phase in key)}
    duel.note("second-battle-phase", player=duel.turn.label, by=used[0].act.source.mention)


def _gives_up_draw(duel: Duel, player: Player) -> Flow[bool]:
    """The effects that wait for the turn's draw have a chain of their own before it, and may replace it."""
    if is_awaited(duel, "about-to-draw") and duel.node:
        duel.heading = None if duel.heading == duel.phase else duel.heading
        raise_events(duel, [Event("about-to-draw", None, player)])
        yield from settle(duel)
        yield from place_triggers(duel, duel.node)
        if duel.chain:
            yield from build_and_resolve(duel, duel.node, ())
            yield from settle(duel)
    return (yield from is_replaced(duel, DRAW, player, 1, None))


@GENERAL.procedures.word("draw-for-turn")
def _draw_for_turn(duel: Duel) -> Flow[None]:
    player = duel.turn
    first = ("first-turn-draw",) if duel.turn_number == 1 else ()
    if first and duel.option("first-turn-draw") == "no-draw":
        duel.note("no-draw", *first, player=player.label, by=None)
    elif skips := applying(duel, "cannot draw-for-turn", None, player):
        duel.note("no-draw", "forbidden", player=player.label, by=skips[0].act.source.mention)
        expire(duel, SKIPPED_DRAW)
    elif (yield from _gives_up_draw(duel, player)):
        return
    elif not (yield from draw(duel, player, 1, None, "turn-draw", "point", *first)):
        end_duel(duel, player.other, "deck-out")


def _excess(duel: Duel) -> int:
    limits = applying(duel, "hand-limit", None, duel.turn)
    latest = max(limits, key=lambda each: (each.effect is not None, each.stamp), default=None)
    limit = value_of(latest) if latest else duel.option("hand-limit")
    return len(duel.turn.zones[duel.game.hand]) - int(limit)


@GENERAL.procedures.word("discard-to-limit")
def _discard_to_limit(duel: Duel) -> Flow[None]:
    if (excess := _excess(duel)) > 0:
        cards = yield Choice("discard", duel.turn, None, list(duel.turn.zones[duel.game.hand]), excess, excess)
        move(duel, cards, duel.game.graveyard, "discarded", "rule", None, "hand-limit")


GENERAL.guards["over-hand-limit"] = lambda duel: _excess(duel) > 0
GENERAL.guards["first-turn"] = lambda duel: duel.turn_number == 1 and duel.option("first-turn-attack") == "forbidden"
GENERAL.guards["battle-forbidden"] = lambda duel: (
    not duel.log.times(duel.turn, "enters-battle-phase") and bool(forbidder(duel, "battle", None, duel.turn))
)
GENERAL.guards["battle-repeats"] = _repeats_battle
GENERAL.guards["battle-ended"] = lambda duel: duel.log.times(duel.turn, "ends-battle-phase") > 0
GENERAL.guards["phase-start"] = lambda duel: (
    not any(duel.log.is_within(each, "phase") for each in duel.log.events.get("plays", ()))
)
GENERAL.guards["attack-made"] = lambda duel: duel.log.times(duel.turn, "attack-declared") > 0
GENERAL.subjects["turn-player"] = lambda duel, moment: [Event(moment, None, duel.turn)]


def _leads_through(duel: Duel, heading: str | None, battle: str) -> bool:
    """A phase that has the guards of the battle phase is reached only by way of it."""
    phases = duel.game.phase_guards
    return bool(
        heading
        and _is_ahead(duel, heading)
        and [each for each, _ in phases[heading]] == [each for each, _ in phases[battle]]
    )


def _attack_refusal(duel: Duel, heading: str | None) -> Refusal | None:
    """Why play cannot leave or pass the battle phase on its way to *heading*."""
    if "must-attack" not in duel.modifiers or (battle := battle_phase(duel)) is None:
        return None
    if duel.skipped_by and (duel.phase == battle or has(duel, f"skip {battle}", None, duel.turn)):
        return None
    if duel.log.times(duel.turn, "ends-battle-phase"):
        return None
    is_open = all(guard(duel) for _, guard in duel.game.phase_guards[battle])
    passes = duel.phase == battle or (_is_ahead(duel, battle) and is_open and heading != battle)
    stops_short = heading and _is_ahead(duel, heading) and _is_before(duel, heading, battle)
    if passes and not stops_short and (owed := owed_attack(duel)):
        return Refusal("must-attack", Ground.CONDITION, {"card": owed[0].mention, "by": owed[1].mention})
    is_left_out = passes and not stops_short and _is_ahead(duel, battle) and not _leads_through(duel, heading, battle)
    for card in duel.fighters(duel.turn) if is_left_out else ():
        if any(value_of(each) == "regardless" for each in applying(duel, "must-attack", card, duel.turn)):
            return Refusal("must-battle", Ground.CONDITION, {"by": card.mention})
    return None


GENERAL.guards["attack-owed"] = lambda duel: _attack_refusal(duel, duel.heading) is not None


def phase_refusal(duel: Duel, phase: str) -> Refusal | None:
    """Why play cannot go on to the next *phase*. A ban that holds for this turn alone does not bind the next."""
    this_turn = _is_ahead(duel, phase)
    for text, guard in duel.game.phase_guards[phase]:
        option = text.partition("=")[0] if "=" in text else None
        if (option or this_turn) and not guard(duel):
            by = forbidder(duel, "battle", None, duel.turn)
            facts = {"phase": phase, "by": by and by.mention, "guard": text}
            return Refusal("no-such-phase", Ground.CONDITION, facts, (option or text,))
    return _attack_refusal(duel, phase)
