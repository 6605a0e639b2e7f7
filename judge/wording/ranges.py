"""When an effect can be activated, as a player would say it: ranges of timing points, and what narrows them."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from itertools import groupby

from judge.engine.compile.timetable import Timing, outer_points
from judge.engine.state.definitions import Effect, Face, Node
from judge.engine.state.game import Game
from judge.wording import cardtext
from judge.wording.grammar import phrases, sentence, spaced
from judge.wording.phrases import series


def _name(node: Node) -> str:
    """`the start of the damage step`, `before damage calculation`. A title that fits no pattern is quoted."""
    title = node.point.title
    lower = title[:1].lower() + title[1:]
    if title in phrases()["points"]:
        return str(phrases()["points"][title])
    if lower.startswith(("start of ", "end of ")) or lower.endswith((" phase", " step")):
        return f"the {lower}"
    return lower if re.match(r"(before|after|during|[a-z]+ phase) ", lower) else f'"{title}"'


def at_point(node: Node) -> str:
    """`at the start of the damage step`, `in the battle step`"""
    name = _name(node)
    if name.startswith(("before ", "after ", "during ", "right ", "while ")):
        return name
    return f"{'in' if re.fullmatch(r'(?!the (start|end) of).+ (phase|step)( [0-9])?', name) else 'at'} {name}"


def _run(nodes: Sequence[Node]) -> str:
    if len(nodes) == 1:
        return at_point(nodes[0])
    first, last = (_name(node).removeprefix("during ") for node in (nodes[0], nodes[-1]))
    return f"from {first} {'until just' if last.startswith('before ') else 'through'} {last}"


def _runs(nodes: Sequence[Node], wanted: set[Node]) -> list[str]:
    """The unbroken stretches of *nodes* that are *wanted*. A point with no window breaks none."""
    windows = [node for node in nodes if node in wanted or node.point.chains != "none"]
    runs = groupby(windows, lambda node: (node in wanted, node.point.track))
    return [_run(list(run)) for (is_wanted, _), run in runs if is_wanted]


class Ranges:
    """The *timings* of one effect in words. A step is a stretch with rules of its own, such as the damage step."""

    def __init__(self, game: Game, face: Face, effect: Effect, timings: Mapping[str, Timing]) -> None:
        self.game, self.face, self.effect = game, face, effect
        self.timing = {node: timings[node.id] for node in outer_points(game)}
        self.can = {node for node, timing in self.timing.items() if not timing.refusal}
        self.never = all(timing.refusal for timing in timings.values())
        self.plain = [node for node in self.timing if not node.point.within]
        self.steps: dict[str, list[Node]] = {}
        for node in self.timing:
            for step in node.point.within:
                self.steps.setdefault(spaced(step), []).append(node)

    def sentences(self) -> list[str]:
        """Its timing, its place and limit, its condition, and what its type of card asks; "" where there is none."""
        game, effect = self.game, self.effect
        timing = "no timing point allows it" if self.never else self._on_event() if effect.when else self._by_choice()
        shared = "by either player" * effect.either_player
        provisos = ", ".join(filter(None, (cardtext.place(game, effect), cardtext.limit(effect), shared)))
        condition = f"only if {cardtext.condition(game, effect)}" if effect.condition else ""
        return [sentence(each) for each in (timing, provisos, condition, self._setting())]

    def _only(self, *provisos: str | None) -> set[Node]:
        return {node for node in self.can if self.timing[node].only in provisos}

    def _on_event(self) -> str:
        effect = self.effect
        text = cardtext.when(self.game, effect)
        stages = [cardtext.stage(self.game, each) for each in (effect.node.during if effect.node else ())]
        text += f", only in the {series(stages, 'or')}" if stages else ""
        whose = self._whose(is_set=effect.kind == "activation" and bool(self.face.type.set_speed))
        text += f" in {whose} turn" * bool(whose)
        text += f", in answer to {cardtext.answers(self.game, effect)}" if effect.answers else ""
        for step, nodes in self.steps.items():
            usual = [at_point(node) for node in nodes if node in self._only(None)]
            if usual:
                where = series(usual, "or")
                battle_only = not self.can & set(self.plain)
                lead = ": " if battle_only else ". In a battle, that is "
                text += lead + where + f", in the {step}" * (step not in where)
            else:
                text += f", even if that is in the {step}" if self.can & set(nodes) else f". Not in the {step}"
        return text

    def _by_choice(self) -> str:
        effect, outside = self.effect, self.can & set(self.plain)
        if effect.answers:
            whose, where = self._whose(), self._outside(outside)
            text = f"in answer to {cardtext.answers(self.game, effect)}"
            text += f", {where}" if outside and (whose or where != "in any phase") else ""
        else:
            text = self._outside(self._only(None) & outside) if outside else ""
            if self._only("set") & outside:
                text += f"{'; ' * bool(text)}if it was set, {self._outside(outside, is_set=True)}"
            elif outside and not text:
                text = f"only in answer to another link, {self._outside(outside)}"
        for step, nodes in self.steps.items():
            text += self._in_step(step, nodes, alone=not outside, lead=". " * bool(text))
        return text + f", in {self._whose()} turn" * bool(not outside and self._whose())

    def _in_step(self, step: str, nodes: list[Node], *, alone: bool, lead: str) -> str:
        if not self.can & set(nodes):
            return f"{lead}Not in the {step}"
        start = f"{lead}Only in the {step}" if alone else f"{lead}In the {step} too"
        free = self.can if self.effect.answers else self._only(None, "set")
        if all(node in free for node in nodes if node.point.chains != "none"):
            return start
        parts = _runs(nodes, free)
        chained = _runs(nodes, self.can - free)
        parts += [f"in answer to another link {series(chained, 'or')}"] if chained else []
        where = series(parts, "or").replace(f"the start of the {step}", "its start")
        return f"{start}, {'' if alone else 'but only '}{where}"

    def _whose(self, *, is_set: bool = False) -> str:
        effect = self.effect
        turn = effect.turn or ("you" if effect.speed < 2 and effect.kind != "trigger" and not is_set else None)
        return {"you": "your", "opponent": "the opponent's"}.get(turn or "", "")

    def _outside(self, can: set[Node], *, is_set: bool = False) -> str:
        """The phases, and the points that they do not imply. A fast effect has a phase's attacks and summons too."""
        whose = self._whose(is_set=is_set)
        rests = [node for node in self.plain if node.point.rests and node.point.phase and self._comes(node)]
        phases = list(dict.fromkeys(node.point.phase for node in rests if node in can))
        fast = bool(phases) and (is_set or self.effect.speed > 1)
        if fast and can >= set(rests):
            parts = ["in any phase" + f" of {whose} turn" * bool(whose)]
        elif phases:
            names = series([cardtext.stage(self.game, str(phase)) for phase in phases], "or")
            parts = [f"in {whose or 'the'} " + re.sub(r"\b(\w+ phase) 1 or \1 2", r"\1 1 or 2", names)]
        else:
            parts = []
        implied = (*phases, None) if fast else phases
        if others := _runs(self.plain, {node for node in can if node.point.phase not in implied}):
            parts.append(series(others, "or") + f" in {whose} turn" * bool(whose))
        closed = {node for node in self.plain if fast and node.point.phase in implied and self._is_closed(node)}
        return ", or ".join(parts) + (f", but not {series(_runs(self.plain, closed), 'or')}" if closed else "")

    def _comes(self, node: Node) -> bool:
        why = self.timing[node].refusal
        return not (why and why.kind == "point-never-came")

    def _is_closed(self, node: Node) -> bool:
        why = self.timing[node].refusal
        return bool(why and why.kind == "not-admitted" and node.point.chains != "none" and node.admits)

    def _setting(self) -> str:
        kind = self.face.type
        if self.effect.kind != "activation":
            return ""
        rule = kind.from_hand or "own-turn"
        rule = str(self.game.value(rule)) if rule in self.game.ruleset.options else rule
        if rule == "never":
            return "it must be set first" + ", in an earlier turn" * bool(kind.waits_when_set)
        parts = ["from the hand, only in your turn"] * (rule != "either-turn" and self.effect.speed > 1)
        return "; ".join(parts + ["not in the turn it was set"] * bool(kind.waits_when_set))
