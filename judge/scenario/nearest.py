"""Of all the refusals that a play meets on its way, finds the one that a judge would give."""

from __future__ import annotations

from collections.abc import Sequence
from operator import attrgetter

from judge.engine.flow import legality
from judge.engine.flow.activation import names_moment
from judge.engine.state.acts import Act, Ground, Refusal
from judge.engine.state.board import SET
from judge.engine.state.decisions import Window
from judge.engine.state.duel import Duel
from judge.scenario.choices import Stop
from judge.scenario.matching import takes_target, wishes_for
from judge.scenario.plays import Play

_is_arriving = attrgetter("arriving")
_BAD_TIMING = ("not-admitted", "too-slow", "wrong-stage")
_LACKS = ("no-target", "pick-unfit", "no-cost", "condition-unmet", "would-do-nothing", "wrong-link")


class Nearest:
    """`refusal` is that with which the waiting play has so far come nearest to being legal."""

    def __init__(self, duel: Duel) -> None:
        self.duel = duel
        self.refusal: Refusal | None = None
        self._only_timing: Refusal | None = None
        self._nearness = False, 0.0
        self._stale: Sequence[Refusal] = ()  # why triggers had lapsed before the last play

    def forget(self, *, is_made: bool) -> None:
        """The next play is waiting now. The one before it *is_made*, unless it only passed."""
        self.refusal = self._only_timing = None
        if is_made:
            self._stale = list(self.duel.lapsed.values()) if self.duel.lapsed else ()

    def at_worst(self, refusal: Refusal) -> None:
        """Any other refusal is nearer than this one."""
        if not self.refusal:
            self.refusal, self._nearness = refusal, (False, -1.0)

    def keep(self, refusal: Refusal, window: Window, act: Act, play: Play) -> None:
        """Of all the refusals that a play meets, a judge gives the one where it came nearest to being legal.

        But if only its timing was wrong while its targets were there, the timing is why it is illegal.
        """
        duel, where = self.duel, {"point": window.node.id, "act": act}
        lapsed = id(refusal) in map(id, duel.lapsed.values()) and refusal is not self.refusal
        in_summon = any(map(_is_arriving, duel.field()))  # the board is half changed, so it shows nothing
        lean = (refusal.kind == "forbidden") - (in_summon and refusal.kind == "not-admitted")
        if refusal.kind == "wrong-zone" and _is_a_spent_copy(act):
            return
        if refusal.kind == "not-face-up" and act.source.showing:
            refusal.facts["unresolved"] = any(link.card is act.card and not link.resolved for link in duel.chain)
        lean -= 3 * (refusal.kind == "not-triggered" and _is_out_of_place(act))
        nearness = takes_target(play, act), refusal.ground + lean / 2
        if lapsed and self.refusal and nearness == self._nearness:
            lapsed = self._is_likelier(refusal, act, play, window)
        if self.refusal is None or (nearness[0], nearness[1] + lapsed) > self._nearness:
            refusal.facts.update(where)
            self.refusal, self._nearness = refusal, nearness
        if duel.chain and window.kind == "response" and (not play.unchained or refusal.ground > play.unchained.ground):
            play.unchained = Refusal(refusal.kind, refusal.ground, refusal.facts | where, refusal.cites)
        is_timing = (refusal.kind in _BAD_TIMING and refusal.ground is Ground.TIMING) or refusal.kind == "unanswerable"
        if is_timing and not self._only_timing and not in_summon and legality.fits_board(act, wishes_for(play, act)):
            self._only_timing = Refusal(refusal.kind, refusal.ground, refusal.facts | where, refusal.cites)

    def _is_likelier(self, refusal: Refusal, act: Act, play: Play, window: Window) -> bool:
        """Of a card's lapsed triggers, a play means that of its `at`, or else the first since the play before."""
        assert self.refusal and act.effect
        kept = self.refusal.facts.get("act")
        if not (kept and kept.effect and kept.effect.index != act.effect.index and kept.effect.kind == "trigger"):
            return True
        if play.at and names_moment(window.node, act.effect) != names_moment(window.node, kept.effect):
            return names_moment(window.node, act.effect)
        stale = set(map(id, self._stale))
        return id(self.refusal) in stale and id(refusal) not in stale

    def stop(self, play: Play) -> Stop:
        closed = next(
            (node for node, _, _ in self.duel.trail if node.id == play.at and node.point.chains == "none"), None
        )
        if closed and not self.refusal:
            return Stop("illegal", Refusal("no-chain-here", Ground.TIMING, {"point": closed.id}, ("window",)), play)
        never = (
            Refusal("point-never-came", Ground.TIMING, {"at": play.at})
            if play.at
            else Refusal("not-yours", Ground.PLACE)
        )
        if self._only_timing and self.refusal and self.refusal.kind in _LACKS:
            return Stop("illegal", self._only_timing, play)
        return Stop("illegal", self.refusal or never, play)


def _is_a_spent_copy(act: Act) -> bool:
    """It lies in the graveyard while its player holds another, which is the one that a play means."""
    game, copies = act.duel.game, act.duel.copies.get(act.source.name, ())
    held = (each for each in copies if each.controller is act.player and (each.on_field or each.zone == game.hand))
    return act.source.zone == game.graveyard and any(held)


def _is_out_of_place(act: Act) -> bool:
    """Its card is set, or not where this trigger works, and has an effect that is no trigger."""
    card, zones = act.source, act.effect.zones if act.effect else None
    is_away = card.position == SET or (zones is not None and card.zone not in zones)
    return is_away and any(each.number and each.kind in ("ignition", "quick") for each in card.face.effects)
