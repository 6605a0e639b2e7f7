"""Small changes to a ruleset, each of which some scenario ought to notice."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from judge import games
from judge.engine.compile.timetable import outer_points
from judge.engine.flow.activation import ACTIVATED, timing_refusal
from judge.engine.state.definitions import Effect, Node
from judge.engine.state.game import Game
from judge.language import tree
from judge.regression.changes import edges_of, editable
from judge.regression.coverage import effect_name, pool_effects
from judge.rulebook.ruleset import Ruleset
from judge.rulebook.yamlfile import Map, listed, located

KINDS = ("swap", "window", "moment", "setting", "trigger")


@dataclass
class Mutant:
    """`edits` gives new values for keys of entries. Only a ruling that `touches` one of these names can notice.

    `inert` says why no board made of the ruleset's cards could, where that is plain from the rules alone.
    """

    kind: str
    name: str
    edits: dict[tuple[str, str], dict[str, Any]]
    touches: tuple[str, ...]
    inert: str = ""

    def applied(self, game: Game) -> Game:
        data = editable(game.ruleset)
        for (section, name), keys in self.edits.items():
            entry = game.ruleset.section(section)[name].copy()
            data[section].put(name, entry, game.ruleset.place(section, name))
            entry.update({key: located(value, entry.place(key)) for key, value in keys.items()})
        return games.prepare(Ruleset(data, game.ruleset.lineage, game.ruleset.paths))


def mutants(game: Game) -> Iterator[Mutant]:
    effects = list(pool_effects(game))
    for node in game.nodes.values():
        following = node.ways[-1].to
        if following and following is not node:
            yield _swap(game, node, following)
            yield from _moments(node, following, effects)
    for node in outer_points(game):
        yield from _windows(game, node, effects)
    yield from _settings(game)
    yield from _triggers(game, effects)


def _swap(game: Game, first: Node, second: Node) -> Mutant:
    """What led to the first leads to the second. Each keeps its guarded ways on."""
    edits: dict[tuple[str, str], dict[str, Any]] = {}
    for section, key in (("timing", "next"), ("tracks", "starts")):
        for name, entry in game.ruleset.data[section].items():
            edges = edges_of(entry, key)
            if any(edge["to"] == first.id for edge in edges):
                edits[section, name] = {
                    key: [{**edge, "to": second.id} if edge["to"] == first.id else edge for edge in edges]
                }
    onward = second.ways[-1].to
    for node, target in ((second, first.id), (first, second.id if onward is first else onward.id if onward else "end")):
        guarded = [edge for edge in edges_of(game.ruleset.data["timing"][node.id]) if edge.get("if")]
        edits["timing", node.id] = {"next": [*guarded, target]}
    return Mutant("swap", f"{second.id} comes before {first.id}", edits, (first.id, second.id))


def _awaited(effect: Effect) -> set[str]:
    """The moments of an effect, and those that its promises and durations name."""
    nodes = effect.node.nodes if effect.node else ()
    moments = {each.moment for each in nodes if isinstance(each, tree.When)}
    return moments | {each.label for each in nodes if isinstance(each, tree.Duration)}


def _moments(node: Node, following: Node, effects: list[Effect]) -> Iterator[Mutant]:
    for moment in node.point.announces:
        edits = {
            ("timing", node.id): {"announces": [each for each in node.point.announces if each != moment]},
            ("timing", following.id): {"announces": list(dict.fromkeys([moment, *following.point.announces]))},
        }
        inert = "" if any(moment in _awaited(effect) for effect in effects) else "no card waits for that moment"
        name = f"the moment {moment} moves from {node.id} to {following.id}"
        yield Mutant("moment", name, edits, (node.id, following.id), inert)


def _windows(game: Game, node: Node, effects: list[Effect]) -> Iterator[Mutant]:
    point = node.point

    def mutant(name: str, inert: str = "", **keys: Any) -> Mutant:
        return Mutant("window", f"{node.id} {name}", {("timing", node.id): keys}, (node.id,), inert)

    answers = sorted(node.answers)
    if point.chains == "none":
        yield mutant("opens to fast effects", chains="any", admits=[*point.admits, "fast"], answers=answers or ["fast"])
        return
    starters = any(_can_start(game, node, effect) for effect in effects)
    idle = "" if starters or point.follow_ups == "next" else "it admits no card that can start a chain"
    yield mutant("closes", idle, chains="none")
    other = "one" if point.chains == "any" else "any"
    yield mutant("allows one chain only" if other == "one" else "allows any number of chains", idle, chains=other)
    if "fast" not in point.admits and "fast" in game.book.classes:
        yield mutant("admits every fast effect", admits=[*point.admits, "fast"])


def _can_start(game: Game, node: Node, effect: Effect) -> bool:
    """Whether the window lets *effect* start a chain by choice. A moment that is announced elsewhere rules it out."""
    if effect.kind not in ACTIVATED or effect.kind == "trigger":
        return False
    moments = [game.moment(when.moment) for when in effect.when]
    elsewhere = all(moment.about and not moment.lingers for moment in moments)
    if moments and elsewhere and not any(when.moment in node.point.announces for when in effect.when):
        return False
    speed = max(effect.speed, game.face(effect.card).type.set_speed or 0)
    return timing_refusal(node, effect, speed, answering=False) is None


def _settings(game: Game) -> Iterator[Mutant]:
    for name, option in game.ruleset.options.items():
        section, value = "readings" if name in game.book.readings else "settings", option.value
        others: dict[str, Any] = {answer: answer for answer in option.answers if answer != value}
        if isinstance(value, dict):
            others = {
                f"{amount + 1} from level {level}": {**value, level: amount + 1} for level, amount in value.items()
            }
        elif not option.answers:
            others = {str(number): number for number in (value - 1, value + 1) if number >= 0}
        for shown, other in others.items():
            yield Mutant("setting", f"{name} is {shown}", {(section, name): {"value": other}}, (name,))


def _triggers(game: Game, effects: list[Effect]) -> Iterator[Mutant]:
    for effect in effects:
        if effect.kind != "trigger" or not effect.mandatory or not effect.node:
            continue
        written: list[Map] = listed(game.ruleset.cards[effect.card].get("effects"))
        place, others = effect.node.place, game.face(effect.card).effects
        before = {each.index for each in others if each.node and each.node.place == place and each.index < effect.index}
        for own in [each for each in written if each.place() == place][len(before) :][:1]:  # several may share a line
            changed = [{**each, "optional": True, "mandatory": False} if each is own else each for each in written]
            name = f"{effect_name(game, effect)} is optional"
            yield Mutant("trigger", name, {("cards", effect.card): {"effects": changed}}, (effect.card,))
