"""Effects that a rule carries. Each rule is compiled as a card that lies in no zone, of which each player has one."""

from __future__ import annotations

from judge.engine.compile.compiler import Compiler
from judge.engine.state.definitions import Face
from judge.engine.state.game import Game
from judge.language import tree
from judge.language.parser import parse_rule
from judge.language.shapes import Written
from judge.rulebook.schema import CardType

_ABOUT_YOU = {
    "players": ("you", "opponent"),
    "filters": ("yours",),
    "references": ("your-battler", "their-battler"),
    "conditions": ("room", "may", "not-done", "granted"),
    "actions": ("receive", "spend", "pay-life", "win", "take-control", "release", "tribute"),
}


def is_for_each_player(effect: tree.Effect) -> bool:
    """False if it is the same whoever has it, so that it would happen twice over if both did."""
    if effect.turn or effect.is_activated:
        return True
    says_you = any(term.word in _ABOUT_YOU.get(term.table, ()) for term in effect.find(tree.Term))
    return says_you or any(each.picks or set(each.of) & {*_ABOUT_YOU["references"]} for each in effect.find(tree.Cards))


def compile_rule(game: Game, name: str) -> tuple[Face, Face]:
    """What the first player has of the rule, and what the second has."""
    place = game.ruleset.place("rules", name, "effects")
    nodes = parse_rule(Written(game.ruleset.data["rules"][name]["effects"], place), game.scope(place))
    compiler = Compiler(game)
    compiler.face = Face(f"the rule {name}", None, frozenset(), CardType(), None, rule=name)
    effects = tuple(map(compiler.effect, nodes))
    shared = tuple(each for each, node in zip(effects, nodes, strict=True) if is_for_each_player(node))

    def face(*, is_first: bool) -> Face:
        made = Face(compiler.face.name, None, frozenset(), CardType(), None, rule=name)
        made.effects, made.recalls = effects if is_first else shared, frozenset(compiler.recalls)
        made.gives, made.lends, made.tokens = compiler.gives, compiler.lends, compiler.tokens
        return made

    return face(is_first=True), face(is_first=False)
