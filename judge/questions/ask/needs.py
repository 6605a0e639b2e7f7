"""What an effect may need on the board, as groups of plain cards."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import Any

from judge.engine.flow.instructions import every
from judge.engine.state.board import seen
from judge.engine.state.definitions import Effect
from judge.engine.state.game import Game
from judge.questions.ask.props import Cupboard, Need, Prop, cupboard, least, selectors_of, target_selector
from judge.rulebook.yamlfile import listed


def _demands(data: Any) -> Iterator[tuple[Any, int]]:
    """What the conditions and link filters in a definition ask to be there, and how many."""
    for each in listed(data):
        for key, value in each.items() if isinstance(each, dict) else ():
            if key in ("exists", "destroys", "targets") and isinstance(value, dict) and "of" not in value:
                wanted = {name: part for name, part in value.items() if name not in ("count", "only")}
                yield wanted, value.get("count", 1)
            elif key == "compare" and isinstance(value, dict) and isinstance(value.get("count"), dict):
                yield value["count"], each.get("min", 1)
            elif key not in ("none", "not"):
                yield from _demands(value)


@lru_cache(maxsize=4096)
def needs(game: Game, effect: Effect) -> tuple[Need, ...]:
    """What *effect* may need on the board, in the order in which it asks: conditions, costs, targets, then the rest."""
    box = cupboard(game)
    act = box.act(effect)
    wanted = [
        (box.compiled(effect, value), count)
        for value, count in _demands([*listed(effect.data.get("if")), *listed(effect.data.get("answers"))])
    ]
    chosen = [*selectors_of(effect.costs), target_selector(game, effect), *selectors_of(effect.steps)]
    wanted += [(each, least(each, act)) for each in chosen if each]
    weak = box.act(effect, 1000)
    found = [
        tuple(dict.fromkeys((*box.groups(each, act, count), *box.groups(each, weak, count))))
        for each, count in wanted
        if each and isinstance(count, int)
    ]
    return tuple(
        dict.fromkeys(filter(None, [*found, *_distinct(box, effect), _materials(box, effect), _pair(box, effect)]))
    )


def _pair(box: Cupboard, effect: Effect) -> Need:
    """A target, with what the steps ask for in terms of it, such as a card one level higher."""
    target, act = target_selector(box.game, effect), box.act(effect)
    unmet = [each for each in selectors_of(effect.steps) if not box.groups(each, act, 1)]
    for first in (next(props) for props in box.fitting(target, act, box.faces)) if target and unmet else ():
        for card in (box.card(face, *first[1:]) for face in box.pool if box.belongs(face, first.zone)):
            act.bound["target"] = [seen(card)]
            if target and target.matches(act, card) and (groups := box.groups(unmet[0], act, 1)):
                return ((first._replace(name=card.face.name), *groups[0]),)
    return ()


def _distinct(box: Cupboard, effect: Effect) -> Iterator[Need]:
    """Cards with different names, for a condition that counts those."""
    for each in listed(effect.data.get("if")):
        counted = each.get("compare") if isinstance(each, dict) else None
        if isinstance(counted, dict) and counted.get("distinct") and (chosen := box.compiled(effect, counted["count"])):
            for first in (next(props) for props in box.fitting(chosen, box.act(effect), box.faces)):
                faces = (face for face in box.pool if chosen.matches(box.act(effect), box.card(face, *first[1:])))
                yield (tuple(first._replace(name=face.name) for face in islice(faces, each.get("min", 1))),)


def _materials(box: Cupboard, effect: Effect) -> Need:
    """For a card that is made of others, or an effect that makes one: it and a fighter for each that it names."""
    game, found = box.game, []
    own = game.face(effect.card) if effect.card and effect.kind == "procedure" else None
    makes = any("materials" in step.data for step in every(effect.steps))
    for face in [own] if own else box.pool if makes else ():
        props = [] if own else [Prop(face.name, "A", str(face.type.deck))]
        for wanted in listed(face.data.get("fusion")):
            chosen = box.compiled(
                effect,
                {"name": wanted}
                if isinstance(wanted, str)
                else {key: wanted[key] for key in wanted if key not in ("count", "min", "max")},
            )
            fighters = (
                each
                for each in box.faces()
                if box.belongs(each, game.fighters) and (each.type.deck or game.draw_deck) == game.draw_deck
            )
            act = box.act(effect)
            fit = (each for each in fighters if chosen and chosen.matches(act, box.card(each, "A", game.fighters)))
            props += [Prop(each.name, "A", game.fighters) for each in islice(fit, 1)]
        if len(props) > 2 - bool(own):
            found.append(tuple(props))
    return tuple(found)
