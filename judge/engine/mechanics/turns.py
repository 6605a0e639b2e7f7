"""The turn: its start, the draw, the hand limit, and which phases can be gone to."""

from __future__ import annotations

from judge.engine.flow.primitives import draw, end_duel, move
from judge.engine.state.acts import Ground, Refusal
from judge.engine.state.decisions import Choice
from judge.engine.state.definitions import Flow
from judge.engine.state.duel import Duel
from judge.engine.state.log import Event
from judge.engine.state.modifiers import applying, expire, forbidder
from judge.engine.state.vocabulary import GENERAL
from judge.language.grammar import SKIPPED_DRAW


@GENERAL.procedures.word("begin-turn")
def _begin_turn(duel: Duel) -> None:
    duel.turn, duel.log.turn = duel.turn.other, duel.turn_number + 1
    duel.lapsed.clear()
    duel.note("turn-begins", "point", player=duel.turn.label)


@GENERAL.procedures.word("begin-battle")
def _begin_battle(duel: Duel) -> None:
    duel.record("enters-battle-phase", None, duel.turn)


@GENERAL.procedures.word("draw-for-turn")
def _draw_for_turn(duel: Duel) -> Flow[None]:
    player = duel.turn
    first = ("first-turn-draw",) if duel.turn_number == 1 else ()
    if first and duel.option("first-turn-draw") == "no-draw":
        duel.note("no-draw", *first, player=player.label, by=None)
    elif skips := applying(duel, "cannot draw-for-turn", None, player):
        duel.note("no-draw", "forbidden", player=player.label, by=skips[0].act.source.mention)
        expire(duel, SKIPPED_DRAW)
    elif not (yield from draw(duel, player, 1, None, "turn-draw", "point", *first)):
        end_duel(duel, player.other, "deck-out")


def _excess(duel: Duel) -> int:
    return len(duel.turn.zones[duel.game.hand]) - int(duel.option("hand-limit"))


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
GENERAL.guards["battle-ended"] = lambda duel: duel.log.times(duel.turn, "ends-battle-phase") > 0
GENERAL.guards["phase-start"] = lambda duel: (
    not any(duel.log.is_within(each, "phase") for each in duel.log.events.get("plays", ()))
)
GENERAL.guards["attack-made"] = lambda duel: duel.log.times(duel.turn, "attack-declared") > 0
GENERAL.subjects["turn-player"] = lambda duel, moment: [Event(moment, None, duel.turn)]


def phase_refusal(duel: Duel, phase: str) -> Refusal | None:
    """Why play cannot go on to the next *phase*. A ban that holds for this turn alone does not bind the next."""
    order = list(duel.game.book.phases)
    this_turn = order.index(phase) > order.index(duel.phase)
    for text, guard in duel.game.phase_guards[phase]:
        option = text.partition("=")[0] if "=" in text else None
        if (option or this_turn) and not guard(duel):
            by = forbidder(duel, "battle", None, duel.turn)
            facts = {"phase": phase, "by": by and by.mention, "guard": text}
            return Refusal("no-such-phase", Ground.CONDITION, facts, (option or text,))
    return None
