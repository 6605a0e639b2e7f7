"""Why a card could not be chained. A scenario takes such a play later instead, so its ruling does not say."""

from __future__ import annotations

from dataclasses import replace

from judge.engine.flow.legality import offers, refusal
from judge.engine.state.decisions import Decision, Window
from judge.questions.ask.search import Attempt
from judge.scenario.reader import from_data
from judge.scenario.ruling import play_out
from judge.wording.ranges import at_point
from judge.wording.refusals import reason
from judge.wording.sentences import Narrator


def barrier(attempt: Attempt) -> tuple[str, tuple[str, ...]] | None:
    """The reason and its rules, if the play that is asked about was not added to the chain that it was meant for."""
    line, event = attempt.line, attempt.failed.event if attempt.failed else None
    if event is None or event.verb != "chain" or event.agent is None:
        return None
    game, thing = line.draft.game, event.agent
    meant = {move.effect for move in line.draft.made("activate", by=thing)}
    found: list[tuple[str, tuple[str, ...]]] = []

    def listen(window: Decision) -> None:
        if found or not isinstance(window, Window) or window.kind != "response" or window.player.label != thing.side:
            return
        duel, point = window.duel, window.node.id
        if not any(link.source.uid == line.uid(event.patient) for link in duel.chain):
            return
        card = next(card for card in duel.cards if card.uid == line.uid(thing))
        for act in (each for each in offers(window, "activate", card) if each.effect in meant):
            if why := refusal(window, act):
                cause = reason(Narrator(game, duel), replace(why, facts={"point": point, "act": act, **why.facts}))
                rules = game.ruleset.cite((why.kind, *why.cites), point, None, duel.readings)
                where = f" {at_point(window.node)}" * (why.kind == "not-admitted")
                found.append((f"{card.name} cannot be added to that chain{where}, since {cause}.", rules))

    play_out(from_data(line.draft.scenario()[0]), game, listener=listen)
    return next(iter(found), None)
