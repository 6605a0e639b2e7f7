"""What a card that negates others has to do with an answer. No step says so, if it was in force from the start."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from judge.engine.state.acts import Act
from judge.engine.state.board import Card
from judge.engine.state.definitions import Effect
from judge.engine.state.duel import Duel
from judge.engine.state.modifiers import in_force, settle_negation
from judge.scenario.answers import Answer, answer
from judge.scenario.ruling import Ruling, play_out


def deciding(ruling: Ruling, found: Answer, told: str) -> tuple[Card, list[Card]] | None:
    """A card without whose negation the answer is another, and the cards that it has negated.

    One that is named in *told* is passed over, unless it has lifted a ban and the question is what may be done.
    """
    duel, game = ruling.duel, ruling.game
    assert duel and game
    banning = (card for card in duel.negations if any(map(_bans, card.own_face.effects)))
    lifters = {duel.negations[card] for card in banning} if any(e.word == "legal" for e, _ in found.parts) else ()
    for source in (each for each in dict.fromkeys(duel.negations.values()) if each.name not in told or each in lifters):
        without = play_out(ruling.scenario, game, observer=lifting(source, ["negated"]))
        if without.duel and _gist(answer(without)) != _gist(found):
            negated = [card for card, by in duel.negations.items() if by is source]
            used = without.duel.exercised - duel.exercised
            return source, [card for card in negated if not used.isdisjoint(card.own_face.effects)] or negated
    return None


def lifting(source: Card, keys: Sequence[str], since: int = 0) -> Callable[[Duel], None]:
    """An observer that takes what *source* grants under those *keys* out of a replay, once it has *since* steps."""

    def lift(duel: Duel) -> None:
        for modifiers in (duel.modifiers.get(key, []) for key in keys if len(duel.steps) >= since):
            if any(each.act.source.uid == source.uid for each in modifiers):
                modifiers[:] = [each for each in modifiers if each.act.source.uid != source.uid]
                settle_negation(duel)

    return lift


def _bans(effect: Effect) -> bool:
    return any(grant.key.startswith("cannot") for grant in effect.grants)


def _gist(found: Answer) -> object:
    return found.holds, found.value


def escaped(duel: Duel, link: Act) -> Card | None:
    """The card that negates every face-up fighter, if *link* is a fighter's and has resolved out of its reach."""
    if link.effect_negated or not link.resolved or link.source.own_face.type.zone != duel.game.fighters:
        return None
    steps = duel.steps
    end = next((i for i, step in enumerate(steps) if step.kind == "resolves" and step.facts["link"] is link), None)
    if end is None or not (link.origin != duel.game.fighters or _has_left(duel, link, end)):
        return None
    later = {step.facts["card"].uid for step in steps[end:] if step.kind in ("activated", "resolves")}
    for each in duel.modifiers.get("negated", ()):
        reached = [grants.to for grants in each.effect.node.continuous] if each.effect and each.effect.node else []
        filters = [{term.word: term.value for term in cards.filters.all} for cards in reached if cards and not cards.of]
        is_general = any(one.keys() == {"kind", "face"} and link.source.own_face.kind in one["kind"] for one in filters)
        if is_general and each.act.source.uid not in later and in_force(duel, each):
            return each.act.source
    return None


def outlived(duel: Duel, negations: list[int]) -> int | None:
    """The step in which a card's effect resolves off the field, if those steps negated it only while it was there."""
    steps = duel.steps
    if not negations or any(steps[index].kind != "effects-negated" for index in negations):
        return None
    uid = steps[negations[-1]].facts["card"].uid
    for index, step in enumerate(steps[negations[-1] :], negations[-1]):
        link: Act | None = step.facts["link"] if step.kind == "resolves" else None
        if link and link.source.uid == uid and not link.effect_negated:
            return index if link.origin not in duel.game.field_zones or _has_left(duel, link, index) else None
    return None


def _has_left(duel: Duel, link: Act, end: int) -> bool:
    """Whether its card was moved or turned face-down between its activation and the step *end*."""
    start = next(i for i, step in enumerate(duel.steps) if step.facts.get("link") is link)
    for step in duel.steps[start:end]:
        is_set = step.kind == "turned" and step.facts["position"] == "set"
        cards = step.facts["cards"] if step.kind == "moved" else [step.facts["card"]] if is_set else []
        if any(each.uid == link.source.uid for each in cards):
            return True
    return False
