"""At which timing points an effect can ever be activated. It needs no board, and asks `timing_refusal` and the graph.

Whether a cost can be paid, a condition met, or a target or a link to answer found is left to the board.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from judge.engine.flow.activation import names_moment, timing_refusal
from judge.engine.state.acts import Ground, Refusal
from judge.engine.state.definitions import Effect, Face, Node, Way, When
from judge.engine.state.game import Game
from judge.language import tree

_IN_A_CHAIN = {"by-effect": True, "in-chain": True, "normal-summon": False}
"""The guards whose answer is known while an effect is resolving."""


class Timing(NamedTuple):
    """If `refusal` is None the effect can be activated at the point, and `only` may narrow that.

    `chained`: only as a later link. `set`: only if the card was set. `caused`: only if something else brings its event
    about there. `raised`: it is triggered there, and goes on a chain at the next point that has one.
    """

    refusal: Refusal | None = None
    only: str | None = None


def outer_points(game: Game) -> list[Node]:
    """The points in reading order, but for those of the effect track, which lie inside a chain."""
    inner = {name for name, track in game.book.tracks.items() if "activate" in track.called_by}
    return [game.nodes[name] for track, names in game.ruleset.order.items() if track not in inner for name in names]


def timetable(game: Game, face: Face, effect: Effect) -> dict[str, Refusal | None]:
    """For each of the outer points, why *effect* cannot be put on a chain there, or None if on some board it can."""
    found = timings(game, face, effect)
    waits = Refusal("trigger-waits", Ground.TIMING, {"effect": effect}, ("window",))
    return {
        each.id: waits if found[each.id].only == "raised" else found[each.id].refusal for each in outer_points(game)
    }


def timings(game: Game, face: Face, effect: Effect) -> dict[str, Timing]:
    """The same with what narrows it, and with those points inside a chain that raise the effect, in reading order."""
    graph = _graph_of(game)
    own: set[Node] = set()
    caused: set[Node] = set()
    for when, pattern in zip(effect.when, effect.node.when if effect.node else (), strict=True):
        own |= graph.homes(effect, when)
        caused |= graph.side_homes(effect, when) & graph.summoned_at(face, pattern)
    held, moments = graph.held(effect), tuple(when.moment for when in effect.when)
    tracks = {node.point.track for node in game.nodes.values() if set(moments) & set(node.point.announces)}
    usual = {node for node in own if node.point.track in tracks or not tracks}
    table: dict[str, Timing] = {}
    for node in (game.nodes[name] for names in game.ruleset.order.values() for name in names):
        raises = effect.kind == "trigger" and node.point.triggers == "wait" and set(moments) & set(node.point.announces)
        if node not in graph.reachable:
            found = Timing(Refusal("point-never-came", Ground.TIMING, {"at": node.id}, graph.barred_by(node)))
        elif raises and not node.point.within:
            found = Timing(only="raised")
        elif node not in graph.outer:
            continue
        elif effect.when and node not in own | caused | held and not raises:
            found = Timing(Refusal("moment-not-now", Ground.TIMING, {"effect": effect}, moments))
        elif node in held:
            found = Timing(Refusal("trigger-waits", Ground.TIMING, {"effect": effect}, ("trigger-held",)))
        else:
            found = _as_trigger(node, effect) if effect.kind == "trigger" else _by_choice(node, face, effect)
            is_invited = effect.kind != "trigger" and node in graph.answerable and names_moment(node, effect)
            found = Timing() if is_invited and found.refusal and found.refusal.kind == "no-chain-here" else found
            found = Timing(only="caused") if found == Timing() and effect.when and node not in usual else found
        table[node.id] = found
    return table


def _stages(condition: tree.Condition) -> frozenset[str]:
    """The phases and steps outside which *condition* cannot hold. Empty if it may hold anywhere."""

    def of(term: tree.Term) -> frozenset[str]:
        if term.word == "any":
            each = [_stages(part) for part in term.value]
            return frozenset[str]().union(*each) if all(each) else frozenset()
        return frozenset(term.value if term.word == "during" else ())

    return min(filter(None, map(of, condition)), key=len, default=frozenset())


def _stage_refusal(node: Node, effect: Effect) -> Refusal | None:
    for stages in (effect.during, _stages(effect.node.condition if effect.node else ())):
        if stages and not stages & node.spans:
            return Refusal("wrong-stage", Ground.TIMING, {"during": sorted(stages)})
    return None


def _as_trigger(node: Node, effect: Effect) -> Timing:
    if why := _stage_refusal(node, effect):
        return Timing(why)
    if node.point.triggers == "wait" and not effect.lasting:
        return Timing(Refusal("trigger-waits", Ground.TIMING, {"effect": effect}, ("window",)))
    if node.point.triggers == "mandatory" and not (effect.mandatory or effect.lasting or "mandatory" in effect.classes):
        return Timing(Refusal("mandatory-only", Ground.TIMING, cites=("window",)))
    return Timing()


def _by_choice(node: Node, face: Face, effect: Effect) -> Timing:
    if not effect.mandatory and (why := _stage_refusal(node, effect)):
        return Timing(why)
    found = _at_speed(node, effect, effect.speed)
    if found.refusal and effect.kind == "activation" and (face.type.set_speed or 0) > effect.speed:
        found = _at_speed(node, effect, face.type.set_speed or 0)
        return found if found.refusal else Timing(only=found.only or "set")
    return found


def _at_speed(node: Node, effect: Effect, speed: int) -> Timing:
    starting = timing_refusal(node, effect, speed, answering=False)
    if starting is None and speed < 2 and not (node.point.rests or node.admits & effect.classes):
        return Timing(Refusal("not-open", Ground.WINDOW))
    if starting is None or speed < 2 or not _has_chains(node):
        return Timing(starting)
    answering = None if effect.mandatory else timing_refusal(node, effect, speed, answering=True)
    return Timing(answering, None if answering else "chained")


def _has_chains(node: Node) -> bool:
    return node.point.chains != "none" or node.point.triggers != "wait"


def _summoners(game: Game, kinds: set[str]) -> Iterator[tuple[Face, Effect]]:
    """The effects that make a summon of one of *kinds*, none of which is `special`."""
    wanted = kinds | ({"normal"} if "tribute" in kinds else set())
    for face in map(game.face, game.ruleset.summoners):
        for effect in face.effects:
            terms = [step.action for step in (effect.node.steps if effect.node else ()) if step.action]
            made = {
                each.keys.get("as-its-own-way") or each.word.removesuffix("-summon")
                for each in terms
                if each.word.endswith("-summon")
            }
            if made & wanted or ("own-way" in kinds and made - {"normal", "special"}):
                yield face, effect


def _is_open(guards: Iterable[str], known: Callable[[str], bool | None]) -> bool:
    """False if one of *guards* is known to fail."""
    return not any(known(text.removeprefix("not-")) is text.startswith("not-") for text in guards)


class _Graph:
    """What the timing graph says about where an event can be acted on."""

    def __init__(self, game: Game) -> None:
        self.game, self.outer = game, set(outer_points(game))
        self.reachable = self._spread(game.starts, self._as_set)
        self.answerable = {
            node
            for node in self.reachable
            if (node.answerable and _is_open(node.point.answerable_if, self._as_set))
            or (node.in_link == "resolving" and node.point.chains != "none")
        }
        by_effect = {
            name: game.starts[name] for name, track in game.book.tracks.items() if set(track.called_by) - {"attack"}
        }
        self.in_chains = self._spread(by_effect, lambda text: _IN_A_CHAIN.get(text, self._as_set(text)))
        self.after_chains = {
            each for node in self.outer & self.reachable if _has_chains(node) for each in self._after_chain(node)
        }

    def _as_set(self, guard: str) -> bool | None:
        name, is_comparison, value = guard.partition("=")
        return str(self.game.value(name)) == value if is_comparison and name in self.game.ruleset.options else None

    def _spread(self, starts: Mapping[str, Iterable[Way]], known: Callable[[str], bool | None]) -> set[Node]:
        found: set[Node] = set()
        queue = [way for ways in starts.values() for way in ways]
        while queue:
            way = queue.pop()
            if way.to and way.to not in found and _is_open(way.edge[2], known):
                found.add(way.to)
                queue += way.to.ways
        return found

    def barred_by(self, node: Node) -> tuple[str, ...]:
        """The settings and readings that keep play from a point's phase."""
        guards = self.game.book.phases[node.point.phase].if_ if node.point.phase else ()
        return tuple(text.partition("=")[0] for text in guards if self._as_set(text) is False)

    def _onward(self, node: Node) -> set[Node]:
        """The points that can follow. Where a track ends, those from which a play calls it."""
        found = {way.to for way in node.ways if way.to}
        if not node.ways or any(way.to is None for way in node.ways):
            plays = set(self.game.book.tracks[node.point.track].called_by)
            found |= {each for each in self.outer if plays & each.admits}
        return found & self.reachable

    def _placed(self, nodes: Iterable[Node]) -> set[Node]:
        """Where a trigger that waits at one of *nodes* is put on a chain."""
        seen, queue = set(), list(nodes)
        while queue:
            if (node := queue.pop()) not in seen:
                seen.add(node)
                queue += self._onward(node) if node.point.triggers == "wait" else ()
        return {node for node in seen if node.point.triggers != "wait"}

    def _after_chain(self, node: Node) -> set[Node]:
        moves_on = node.point.follow_ups == "next" and node.point.chains != "any"
        return self._placed(self._onward(node) if moves_on else [node])

    def homes(self, effect: Effect, when: When) -> set[Node]:
        """Where the moment is acted on when the graph announces it, or releases it, outside a chain."""
        nodes = [node for node in self.outer & self.reachable if when.moment in node.point.announces]
        nodes += [run[-1] for run in self._holds({when.moment})]
        if when.moment == "flipped" and any("flip_summon" in node.admits for node in self.outer):
            nodes += [node for node in self.outer if "complete-summon" in node.point.do]
        return self._placed(nodes) if effect.kind == "trigger" and not effect.lasting else set(nodes)

    def side_homes(self, effect: Effect, when: When) -> set[Node]:
        """Where it is acted on when an effect, a cost or a rule brings it about. No cost turns a card face-up."""
        moment = self.game.book.moments.get(when.moment)
        if moment is None or moment.about is None:
            return self.after_chains if when.moment == "flipped" else self._placed(self.outer & self.reachable)
        nested = any(when.moment in node.point.announces for node in self.in_chains)
        heard = effect.kind == "trigger" or moment.lingers
        heard = heard or any(when.moment in node.point.announces for node in self.answerable & self.in_chains)
        return self.after_chains if nested and heard and _is_open(moment.if_, _IN_A_CHAIN.get) else set()

    def summoned_at(self, face: Face, when: tree.When) -> set[Node]:
        """If *when* waits for a kind of summon that few effects make, only the points that follow their chains."""
        kinds = set(when.facts.get("how", ()))
        if when.moment != "summoned":
            return self.outer
        if when.is_about_self and "no-special-summon" in face.limits:
            kinds = (kinds or {"normal"}) - {"special"}
        elif not kinds or "special" in kinds:
            return self.outer
        return {
            each
            for maker, effect in _summoners(self.game, kinds)
            for node in self.outer
            if effect.kind not in ("activation", "ignition", "quick") or not _by_choice(node, maker, effect).refusal
            for each in self._after_chain(node)
        }

    def held(self, effect: Effect) -> set[Node]:
        """The points, from one that `holds` the effect's moments to one that `releases` them, where it must wait."""
        moments = {when.moment for when in effect.when} if effect.kind == "trigger" else set()
        return {node for run in self._holds(moments) for node in run[:-1]}

    def _holds(self, moments: set[str]) -> list[list[Node]]:
        runs = [[node] for node in self.game.nodes.values() if moments and moments <= set(node.point.holds)]
        for run in runs:
            while not moments & set(run[-1].point.releases) and run[-1].ways:
                following = run[-1].ways[-1].to
                if following is None or following in run:
                    break
                run.append(following)
        return runs


_graph_of = lru_cache(maxsize=16)(_Graph)
