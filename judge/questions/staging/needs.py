"""What must be on the board for an effect to be used, read from its tree."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from judge.engine.state.game import Game
from judge.language import grammar, tree
from judge.language.shapes import Written
from judge.questions.staging.filler_cards import Wanted, fill, played_to, wanted_by
from judge.questions.staging.sketch import Piece, Sketch, face_named, other

_MOST = 10
_SAID_AGAINST = ("none", "not")
_HOSTILE = ("destroy", "banish", "to-hand", "to-deck", "take-control", "send", "change-position")


class Need(NamedTuple):
    role: str
    cards: tree.Cards
    least: int
    is_varied: bool = False


def _number(amount: tree.Amount | None, default: int) -> int:
    return amount if isinstance(amount, int) else default


def _bound(compare: tree.Term) -> int:
    """The least amount that meets it."""
    low = next((key for key in ("min", "equals", "above") if compare[key] is not None), None)
    return _number(compare[low], 1) + (low == "above") if low else 0


def _of_condition(terms: tree.Condition) -> Iterator[Need]:
    for term in terms:
        if term.word == "any":
            yield from _of_condition(term.value[0])
        elif term.word == "compare":
            count = _bound(term)
            formula = term.value if isinstance(term.value, tree.Formula) else None
            for each in formula.term.find(tree.Cards) if formula else ():
                yield Need("condition", each, count, bool(formula and formula.term.keys.get("distinct")))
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
            counted = [each for value in given for each in tree.nodes_in(value) if isinstance(each, tree.Formula)]
            selectors += [each.term.value for each in counted if each.term.word == "count"]
        yield from (Need(role, each, _least(each)) for each in selectors if isinstance(each, tree.Cards))


def _least(cards: tree.Cards) -> int:
    return max(1, _number(cards.count.min, 1)) if isinstance(cards.count, tree.Span) else 1


def needs_of(game: Game, card: tree.Card, effect: tree.Effect) -> list[Need]:
    """Those of references, such as `your-battler`, say what a card that plays that part must be."""
    targets = list(effect.targets.values()) or list(filter(None, [effect.target]))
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
    game = sketch.game
    card = (game.defined(user.name, user.definition) if user.definition else face_named(game, user.name)).node
    needs = needs_of(game, card, effect) if card else []
    hostile = any(step.word in _HOSTILE for step in effect.steps)
    targets: list[Piece] = []
    for need in (each for each in needs if not each.cards.of):
        wanted = wanted_by(game, need.cards.filters)
        wanted |= asked_of(game, needs, "target") if need.role == "target" else {}
        if (same := need.cards.filters.get("same")) and "name" in same and targets:
            name, definition = targets[0].name, targets[0].definition
            wanted = {**definition, "called": name} if definition else {"name": name}
        wanted |= _as_the_target(need.cards, targets[0]) if targets else {}
        zone = _zone(game, need.cards, wanted)
        is_theirs = need.cards.side is not None and need.cards.side.word == "opponent"
        either = need.cards.side is not None and need.cards.side.word == "both" and need.role != "cost"
        either = either and game.role[zone] not in ("hand", "deck")
        side = other(user.side) if is_theirs or (either and (hostile or need.role == "affected")) else user.side
        there = [each for each in sketch.pieces if _serves(each, need, wanted, side, zone)]
        if total := need.cards.total:
            wanted[total["stat"]] = _number(total["amount"], 1)
        names = need.cards.filters.get("name") or ()
        for number in range(len(there), min(need.least, _MOST)):
            if need.is_varied or need.cards.distinct:
                wanted |= {"name": names[number % len(names)]} if names else {"mark": f"no. {number + 1}"}
            sketch, piece = fill(sketch, wanted, side, zone, need.role)
            there.append(piece)
        targets += there[: need.least] if need.role == "target" else []
    return _readied(sketch, user, effect), targets


def _as_the_target(cards: tree.Cards, target: Piece) -> Wanted:
    """The stats that are to be those of a filler that is targeted, with something added."""
    spans = ((each.name, each.value) for each in cards.filters.all if each.word == "stat" and each.value.is_exact)
    return {
        stat: target.definition[stat] + _number(span.min.plus, 0)
        for stat, span in spans
        if isinstance(span.min, tree.Formula) and target.definition and stat in target.definition
    }


def _readied(sketch: Sketch, user: Piece, effect: tree.Effect) -> Sketch:
    """The counters that the effect counts or removes, and the position that it needs its card in."""
    game, user = sketch.game, sketch[user]
    asked = [(term.value, _number(term["count"], 1)) for term in effect.terms("actions", "remove-counter")]
    for term in (each for each in effect.condition if each.word == "compare" and _bound(each)):
        asked += [(each.value, _bound(term)) for each in term.terms("amounts", "counters")]
    is_face_up = user.zone == game.fighters or user.state.get("position") == "face-up"
    for kind, count in asked[:1]:
        holder = user
        if not is_face_up:
            sketch, holder = fill(sketch, {}, user.side, game.fighters, "cost")
        sketch = sketch.stated(holder, counters={kind: count} if isinstance(kind, str) else count)
    for term in (each for each in effect.condition if each.word == "is" and user.zone == game.fighters):
        position = wanted_by(game, term.value.filters).get("position")
        sketch = sketch.stated(user, position=position) if position == "defense" else sketch
    return sketch


def _zone(game: Game, cards: tree.Cards, wanted: Wanted) -> str:
    """Of the zones that it may be in, the field first, and one that can hold it."""
    fitting = [zone for zone in cards.zones if zone not in game.field_zones or zone == played_to(game, wanted)]
    return min(fitting or cards.zones, key=lambda zone: (zone not in game.field_zones, zone in game.decks))


def _serves(piece: Piece, need: Need, wanted: Wanted, side: str, zone: str) -> bool:
    """A card that a condition counts may be paid or picked as well, which keeps that count right."""
    held = {**(piece.definition or {}), "name": piece.name, **piece.state}
    is_like = all(held.get(key) == value for key, value in wanted.items())
    is_counted = "condition" in (piece.role, need.role) and piece.is_filler
    return is_counted and (piece.side, piece.zone) == (side, zone) and is_like
