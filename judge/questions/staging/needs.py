"""What must be on the board for an effect to be used, read from its tree."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from judge.engine.state.game import Game
from judge.language import grammar, tree
from judge.language.shapes import Written
from judge.questions.staging.filler_cards import Wanted, fill, wanted_by
from judge.questions.staging.sketch import Piece, Sketch, face_named, other

_MOST = 5
_SAID_AGAINST = ("none", "not")
_HOSTILE = ("destroy", "banish", "to-hand", "to-deck", "take-control", "send", "change-position")


class Need(NamedTuple):
    role: str
    cards: tree.Cards
    least: int


def _number(amount: tree.Amount | None, default: int) -> int:
    return amount if isinstance(amount, int) else default


def _of_condition(terms: tree.Condition) -> Iterator[Need]:
    for term in terms:
        if term.word == "any":
            yield from _of_condition(term.value[0])
        elif term.word == "compare":
            count = _number(term["min"], 0 if term["min"] is None else 1)
            formula = term.value if isinstance(term.value, tree.Formula) else None
            yield from (Need("condition", each, count) for each in (formula.term.find(tree.Cards) if formula else ()))
        elif term.word not in _SAID_AGAINST and isinstance(term.value, tree.Cards):
            yield Need("condition", term.value, 1)


def _of_steps(game: Game, card: tree.Card, role: str, steps: Iterable[tree.Step]) -> Iterator[Need]:
    for step in (each for each in tree.nodes_in(tuple(steps)) if isinstance(each, tree.Step) and each.action):
        assert step.action is not None
        if implied := game.words.needs.get(step.word):
            scope = game.scope(step.place)
            selectors: list[object] = [
                grammar.CARDS.parse(Written(each, step.place), scope) for each in implied(step.action, card)
            ]
        else:
            given = [step.action.value, *step.action.keys.values()]
            selectors = [each.to if isinstance(each, tree.Grants) else each for each in given]
        yield from (Need(role, each, _least(each)) for each in selectors if isinstance(each, tree.Cards))


def _least(cards: tree.Cards) -> int:
    return max(1, _number(cards.count.min, 1)) if isinstance(cards.count, tree.Span) else 1


def needs_of(game: Game, card: tree.Card, effect: tree.Effect) -> list[Need]:
    """Those of references, such as `your-battler`, say what a card that plays that part must be."""
    targets = [each for each in tree.nodes_in(effect.target) if isinstance(each, tree.Cards)][:1]
    return [
        *_of_condition(effect.condition),
        *_of_steps(game, card, "cost", effect.cost),
        *(Need("target", each, _least(each)) for each in targets),
        *_of_steps(game, card, "affected", effect.do),
        *(Need("affected", each.to, 1) for each in effect.continuous if each.to and not each.to.is_anywhere),
    ]


def asked_of(game: Game, needs: Iterable[Need], *references: str) -> Wanted:
    wanted: Wanted = {}
    for need in needs:
        wanted |= wanted_by(game, need.cards.filters) if set(need.cards.of) & set(references) else {}
    return wanted


def supply(sketch: Sketch, user: Piece, effect: tree.Effect) -> tuple[Sketch, list[Piece]]:
    """Put on the board whatever *user*'s effect needs, and give what was put there to be its targets."""
    game, card = sketch.game, face_named(sketch.game, user.name).node if not user.definition else None
    needs = needs_of(game, card, effect) if card else []
    hostile = any(step.word in _HOSTILE for step in effect.steps)
    targets: list[Piece] = []
    for need in (each for each in needs if not each.cards.of):
        wanted = wanted_by(game, need.cards.filters) | (
            asked_of(game, needs, "target") if need.role == "target" else {}
        )
        if (same := need.cards.filters.get("same")) and "name" in same and targets:
            wanted = (
                {"name": targets[0].name}
                if not targets[0].definition
                else {**targets[0].definition, "called": targets[0].name}
            )
        zone = _zone(game, need.cards, wanted)
        is_theirs = need.cards.side is not None and need.cards.side.word == "opponent"
        either = need.cards.side is not None and need.cards.side.word == "both" and need.role != "cost"
        side = other(user.side) if is_theirs or (either and (hostile or need.role == "affected")) else user.side
        there = [each for each in sketch.pieces if _serves(each, need, wanted, side, zone)]
        if total := need.cards.total:
            wanted[total["stat"]] = _number(total["amount"], 1)
        for _ in range(min(need.least, _MOST) - len(there)):
            sketch, piece = fill(sketch, wanted, side, zone, need.role)
            there.append(piece)
        targets += there[: need.least] if need.role == "target" else []
    counters = [step.action["count"] for step in effect.cost if step.action and step.word == "remove-counter"]
    if counters and user.zone in game.field_zones:
        sketch = sketch.stated(user, counters=_number(counters[0], 1))
    return sketch, targets


def _zone(game: Game, cards: tree.Cards, wanted: Wanted) -> str:
    """Of the zones that it may be in, the field first, and one that can hold it."""
    kind = game.book.types.get(wanted.get("kind", ""))
    subtypes = [game.book.types[each] for each in wanted.get("subtype", ())]
    played_to = kind.zone if kind else game.supports if any(each.stays for each in subtypes) else game.fighters
    fitting = [zone for zone in cards.zones if zone not in game.field_zones or zone == played_to] or list(cards.zones)
    return min(fitting, key=lambda zone: (zone not in game.field_zones, zone in game.decks))


def _serves(piece: Piece, need: Need, wanted: Wanted, side: str, zone: str) -> bool:
    """A card that a condition counts may be paid or picked as well, which keeps that count right."""
    held = {**(piece.definition or {"name": piece.name}), **piece.state}
    is_like = all(held.get(key) == value for key, value in wanted.items())
    return piece.role == "condition" and (piece.side, piece.zone) == (side, zone) and is_like
