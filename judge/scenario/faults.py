"""A user's ruleset can be sound in every part and still ask the impossible of the engine while a duel runs."""

from __future__ import annotations

from judge.engine.state.duel import Duel
from judge.engine.state.game import Game
from judge.rulebook.errors import InputError, Place


def blame(error: Exception, game: Game, duel: Duel | None) -> InputError:
    """The fault in the user's files that best explains *error*. With built-in rules alone it is ours, and is raised."""
    ruleset = game.ruleset
    if not ruleset.is_own(ruleset.data.place()):
        raise error
    node = duel and (duel.within or duel.node)
    place, hint = _suspect(game, duel)
    where = f'at "{node.id}"' if node else "while the board is set up"
    return InputError(place, f"the ruleset {game.name} breaks down {where}. {hint} ({error!r:.200})")


def _suspect(game: Game, duel: Duel | None) -> tuple[Place, str]:
    """A card of the user's on the chain, or else the last point passed that they wrote, or else any that they did."""
    ruleset, timing = game.ruleset, game.ruleset.data["timing"]
    for link in reversed(duel.chain if duel else ()):
        node = link.effect and link.effect.node
        if node and ruleset.is_own(node.place) and link.source.name in ruleset.cards:
            return node.place, f'Check this effect of "{link.source.name}".'
    passed = [node.id for node, *_ in reversed(duel.trail)] if duel else []
    for name in dict.fromkeys([*passed, *timing.lines]):
        places = [timing.place(name), *(timing[name].place(key) for key in timing.get(name, ()))]
        if place := next(filter(ruleset.is_own, places), None):
            return place, "Check that every procedure, guard and moment comes after the procedures that it relies on."
    return ruleset.data.place(), "Check what it changes or removes."
