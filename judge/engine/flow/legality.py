"""The one legality function. Enforcing, "why not", listing and searching all come here."""

from __future__ import annotations

from collections.abc import Iterator

from judge.engine.flow.activation import activation_refusal
from judge.engine.flow.picks import Planner, Wishes
from judge.engine.state.acts import Act, Ground, Refusal
from judge.engine.state.board import Card
from judge.engine.state.decisions import Window
from judge.engine.state.modifiers import applying, value_of


def offers(window: Window, verb: str, card: Card | None) -> list[Act]:
    """The ways in which the player of *window* might try *verb* with *card*, legal or not."""
    others = window.duel.game.words.verbs[verb].offers(window.duel, window.player, card)
    if not window.offered:
        return list(others)
    queued = [act for act in window.offered if act.card is card and act.verb == verb]
    return queued + [act for act in others if all(act.effect is not each.effect for each in queued)]


def every_offer(window: Window) -> Iterator[Act]:
    """All that the player of *window* might try. In a window for triggers or a replay, just what is offered."""
    if window.kind in ("triggers", "replay"):
        yield from window.offered
        return
    duel = window.duel
    for name, verb in duel.game.words.verbs.items():
        if name == "activate" or ((window.kind == "open" or verb.at_any_window) and name in window.node.admits):
            cards = [card for card in duel.cards if card.zone and card.face.kind] if verb.takes_card else [None]
            for card in (*cards, *duel.rules) if name == "activate" else cards:
                if card is None or card.controller is window.player or _may_be_either_players(window, card):
                    yield from filter(_is_theirs, offers(window, name, card))


def _may_be_either_players(window: Window, card: Card) -> bool:
    return bool(window.offered) or any(effect.either_player for effect in card.face.effects)


def _is_theirs(act: Act) -> bool:
    card = act.card
    return card is None or card.controller is act.player or bool(act.effect and act.effect.either_player)


def plans(window: Window, act: Act, wishes: Wishes | None = None) -> Planner:
    """The legal ways to make the play *act* in *window*; if there are none, the planner's `refusal` says why.

    Of several reasons, it is the one that a judge would give first: timing, conditions, costs, targets.
    The board is left untouched, so a search may ask freely.
    """
    verb = window.duel.game.words.verbs[act.verb]
    if found := _window_refusal(window, act) or verb.refusal(act) or _ban(window, act):
        return Planner(act, (), verb.futile, wishes, found)
    if "cannot-activate" not in window.duel.modifiers:
        return Planner(act, verb.picks(act), verb.futile, wishes)
    return Planner(act, verb.picks(act), lambda plan: verb.futile(plan) or _ban(window, plan), wishes)


def _ban(window: Window, act: Act) -> Refusal | None:
    """The link that *act* would make is judged with the events of its window, and again once it has its targets."""
    if act.verb != "activate" or "cannot-activate" not in window.duel.modifiers:
        return None
    link = act.copy()
    link.events = (*act.events, *window.events, *window.duel.recent)
    for each in applying(window.duel, "cannot-activate", act.card, act.player):
        if value_of(each)(each.act, link):
            return Refusal("forbidden", Ground.CONDITION, {"by": each.act.source.mention})
    return None


def refusal(window: Window, act: Act, wishes: Wishes | None = None) -> Refusal | None:
    """Why *act* cannot be made in *window*, or None if it can."""
    planner = plans(window, act, wishes)
    return None if next(iter(planner), None) else planner.refusal


def fits_board(act: Act, wishes: Wishes | None = None) -> bool:
    """Whether the conditions, cost and targets of *act* are there, whatever the window."""
    verb, effect = act.duel.game.words.verbs[act.verb], act.effect
    if effect and effect.answers:
        act.answered = act.duel.chain[-1] if act.duel.chain else None
        if not (act.answered and effect.answers(act, act.answered)):
            return False
    if (effect and effect.when) or verb.refusal(act):
        return False
    return any(Planner(act, verb.picks(act), verb.futile, wishes))


def _window_refusal(window: Window, act: Act) -> Refusal | None:
    if act in window.offered:
        return None
    if not _is_theirs(act):
        return Refusal("not-yours", Ground.PLACE)
    if by := window.duel.skipped_by:
        return Refusal("phase-skipped", Ground.TIMING, {"by": by.mention, "phase": window.duel.phase})
    if act.verb == "activate":
        return activation_refusal(window, act)
    duel = window.duel
    any_window = duel.game.words.verbs[act.verb].at_any_window
    if act.player is not duel.turn and not any_window:
        return Refusal("not-your-turn", Ground.TIMING)
    if window.kind != "open" and not (any_window and window.kind == "response" and not duel.chain):
        return Refusal("not-open", Ground.WINDOW)
    if act.verb not in window.node.admits:
        return Refusal("play-not-admitted", Ground.TIMING, {"verb": act.verb}, ("window",))
    return None
