"""Stages one effect of one card: the card in its place, what it needs, what sets it off, and the play."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice
from typing import Any, NamedTuple

from judge.engine.state.definitions import Effect, Face
from judge.engine.state.game import Game
from judge.language import tree
from judge.questions.staging import trigger_setups as setups
from judge.questions.staging.filler_cards import fill, wanted_by
from judge.questions.staging.needs import asked_of, needs_of, supply
from judge.questions.staging.playing import Staged, play
from judge.questions.staging.sketch import Piece, Sketch, face_named, main_phase, other

MOST_TRIED = 40
"""How many boards are tried for one effect as things stand, and again after some earlier play."""


class Use(NamedTuple):
    """A board on which the `effect` of `card` happens."""

    staged: Staged
    card: Piece
    effect: Effect


def place(sketch: Sketch, name: str, effect: Effect | None, side: str, *, ready: bool = False) -> tuple[Sketch, Piece]:
    """The card where *effect* works, or else where it is played to. If *ready*, a support can answer in any turn."""
    game, face = sketch.game, face_named(sketch.game, name)
    zones = effect.node.zones if effect and effect.node else None
    zone = face.type.zone or game.fighters
    state: dict[str, Any] = {}
    if effect and effect.kind == "activation":
        is_fast = max(effect.speed, face.type.set_speed or 0) > 1
        waits = ready or bool(effect.when or effect.answers or effect.turn == "opponent")
        is_set = face.type.from_hand == "never" or (waits and is_fast)
        return sketch.put(name, side, zone if is_set and "set" in game.book.zones[zone].positions else game.hand)
    if zones and zone not in zones:
        zone = next((each for each in zones if each != game.supports), zones[0])
        zone = (face.type.deck or game.draw_deck) if zone in game.decks else zone
    if zone == game.supports and not (face.type.stays or face.type.zone == game.fighters):
        return sketch.put(name, side, zone)
    if zone == game.supports:
        state["position"] = "face-up"
        if face.type.attaches or face.type.zone == game.fighters or any("bind" in e.words for e in face.effects):
            target = next((each.node.target for each in face.effects if each.node and each.node.target), None)
            sketch, host = fill(sketch, wanted_by(game, target.filters) if target else {}, side, game.fighters, "host")
            state["attached_to"] = host.ref
    return sketch.put(name, side, zone, **state)


def activation(
    sketch: Sketch, card: Piece, effect: Effect, targets: list[Piece], at: str | None = None
) -> dict[str, Any]:
    """The play that uses *effect*. A "you can" in it is taken up."""
    node, face = effect.node, setups.face_of(sketch.game, card)
    made: dict[str, Any] = {"special_summon" if effect.kind == "procedure" else "activate": card.ref}
    if effect.number and sum(bool(each.number) for each in face.effects) > 1:
        made["effect"] = effect.word or effect.number
    made |= {"target": [each.ref for each in targets]} if targets else {}
    made |= {"choose": "yes"} if node and any(step.optional for step in node.steps) else {}
    return made | ({"at": at} if at else {})


def attempts(sketch: Sketch, card: Piece, effect: Effect) -> Iterator[Sketch]:
    """Boards that go on from *sketch* with a use of *effect*, the plainest first. On many it cannot be used."""
    game, node, whole = sketch.game, effect.node, setups.face_of(sketch.game, card).node
    assert node is not None and whole is not None
    needs = needs_of(game, whole, node)
    foe = asked_of(game, needs, "opposing-battler", "their-battler", "victim", "attack-target")
    supplied, targets = supply(sketch, card, node)
    is_played = effect.kind not in ("automatic", "continuous")
    for board, at in _occasions(supplied, card, effect, foe, needs):
        yield board.then(activation(board, card, effect, targets, at)) if is_played else board
    if is_played and (sketch.plays or node.when or targets):  # its event, or its target, may be there already
        yield supplied.then(activation(supplied, card, effect, []))


def _occasions(
    sketch: Sketch, card: Piece, effect: Effect, foe: Any, needs: Any
) -> Iterator[tuple[Sketch, str | None]]:
    game, node = sketch.game, effect.node
    assert node is not None
    turn = other(card.side) if effect.turn == "opponent" else card.side
    if node.when:
        subject = asked_of(game, needs, "subject", "attacker", "being-summoned", "your-battler")
        for when in node.when:
            yield from setups.occasions(sketch, card, when, foe, subject)
        return
    if node.answers:
        victim = card if card.zone in game.field_zones and card.zone == game.fighters else None
        links = chain(
            setups.such_links(sketch, card, node.answers), setups.first_links(sketch, other(card.side), victim)
        )
        yield from ((each, None) for each in links)
        return
    phases = [main_phase(game), *(each for each in game.book.phases if each in effect.during)]
    if not effect.during or effect.during & set(game.book.phases):
        yield from ((board, None) for phase in phases[::-1] if (board := sketch.in_phase(phase, turn)))
    fighter = card if card.zone == game.fighters else None
    wanted = asked_of(game, needs, "your-battler")
    board, ally = (sketch, fighter) if fighter else fill(sketch, wanted, card.side, game.fighters, "ally")
    fights = [*islice(setups.battles(board, ally, foe), 4), setups.direct_attack(sketch, other(card.side))]
    yield from ((each, None) for each in fights if each)
    if effect.speed > 1:
        yield from ((each, None) for each in islice(setups.first_links(sketch, other(card.side), None), 4))


def _histories(sketch: Sketch, card: Piece, effect: Effect) -> Iterator[Sketch]:
    """What may have to come first: an event that it asks about, another of the card's effects, its summon, a battle."""
    game, face = sketch.game, face_named(sketch.game, card.name)
    condition = tree.nodes_in(effect.node.condition) if effect.node else ()
    for past in [each for each in condition if isinstance(each, tree.When)][:2]:
        when = replace(past, who="self") if past.who == "any" and card.zone != game.supports else past
        yield from (board for board, _ in islice(setups.occasions(sketch, card, when, {}, {}), 4))
    for earlier in (each for each in own_effects(face) if each.kind != "continuous" and each.index != effect.index):
        board, moved = place(sketch.without(card), card.name, earlier, card.side)
        board = board.changed(moved, key=card.key)
        yield from islice(
            (each.staged.sketch for each in _found(attempts(board, board[card], earlier), card, earlier)), 2
        )
    if face.type.zone == game.fighters:
        board = sketch if sketch.has_played(card) else sketch.changed(card, zone=game.fighters)
        yield from setups.summons(sketch, card)
        yield from [board.then({"summon": card.ref})] if "summon" in game.words.verbs else ()
        yield from islice(setups.battles(board, board[card], {}), 2)
    for mine, theirs in ((500, 9000), (9000, 500)):
        yield sketch.with_side(card.side, life=mine).with_side(other(card.side), life=theirs)


def _later(sketch: Sketch, card: Piece, effect: Effect) -> Iterator[Sketch]:
    for history in _histories(sketch, card, effect):
        if board := gone_on(play(history)):
            yield from islice(attempts(board, board[card], effect), 4)


def gone_on(staged: Staged) -> Sketch | None:
    """The sketch once its plays have resolved, ready for more. None if they are not legal."""
    sketch, duel = staged.sketch, staged.ruling.duel
    if staged.ruling.verdict != "legal" or duel is None or duel.winner:
        return None
    return replace(sketch.then("resolve"), reached=(duel.turn.label, duel.phase)) if sketch.plays else sketch


def _found(boards: Iterator[Sketch], card: Piece, effect: Effect) -> Iterator[Use]:
    """Those of *boards* on which the effect happens, each by another kind of play."""
    seen = set()
    for board in islice(boards, MOST_TRIED):
        way = tuple(next(iter(each)) for each in board.plays if not isinstance(each, str))
        if way not in seen and happens(staged := play(board), card, effect):
            seen.add(way)
            yield Use(staged, staged.sketch[card], effect)


def happens(staged: Staged, card: Piece, effect: Effect) -> bool:
    """Whether every play is legal, and *effect* is used or applies."""
    duel = staged.ruling.duel
    is_legal = staged.ruling.verdict == "legal"
    return is_legal and duel is not None and (effect in duel.exercised or effect.kind == "continuous")


def uses(game: Game, name: str, effect: Effect, most: int = 1) -> list[Use]:
    """Up to *most* boards on which player A's card has *effect*, each by another kind of play. There may be none."""
    return uses_on(*place(Sketch(game), name, effect, "A"), effect, most)


def uses_on(sketch: Sketch, card: Piece, effect: Effect, most: int = 1) -> list[Use]:
    """The same, going on from a *sketch* that has the *card*."""
    plain = list(islice(_found(attempts(sketch, card, effect), card, effect), most))
    return plain or list(islice(_found(_later(sketch, card, effect), card, effect), 1))


def own_effects(face: Face) -> list[Effect]:
    """Those that can be staged, less what only keeps a note for the others."""

    def is_only_a_note(effect: Effect) -> bool:
        grants = [term.word for term in effect.node.terms("grants")] if effect.node else []
        return effect.kind == "automatic" and effect.words == {"apply"} and set(grants) == {"note"}

    return [each for each in face.effects if each.node and not is_only_a_note(each)]
