"""Compiles one effect: when, from where, if, cost, target, do."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from judge.engine.compile.activation_picks import cost_picks, target_pick
from judge.engine.compile.conditions import condition
from judge.engine.compile.lasting import grants
from judge.engine.compile.links import link_test
from judge.engine.compile.selectors import card_test
from judge.engine.compile.source import PLAYERS, Source
from judge.engine.flow.instructions import every
from judge.engine.state.acts import Act
from judge.engine.state.definitions import Effect, Face, Instruction, Limit, Players, When
from judge.engine.state.log import Event
from judge.engine.state.vocabulary import GENERAL, LinkTest
from judge.rulebook.yamlfile import Map

KEYS = (
    *("name", "when", "whenever", "answers", "from", "during", "turn", "if", "optional", "mandatory", "quick"),
    *("automatic", "procedure", "continuous", "always", "limit", "repeatable", "either-player", "unanswerable"),
    *("cost", "target", "pledge", "do", "one-of", "position", "with", "note", "outlasts", "on-request"),
)
_AROUND = ("as", "if", "optional", "required", "and", "then", "else")
_FACTS = ("from", "to", "cause", "how", "was", "source")
_PERIODS = ("turn", "chain", "damage-step")


def instructions(source: Source) -> tuple[Instruction, ...]:
    return tuple(_instruction(each) for each in source)


def _instruction(source: Source) -> Instruction:
    if source.value == "then":
        return Instruction("then", Map())
    name, build, argument = source.word("action", source.game.words.actions, _AROUND)
    beside = argument.beside
    made = Instruction(name, argument.parent, condition=condition(beside("if")), optional=beside("optional").flag())
    made.action = build(argument)
    made.required = beside("required").flag() if beside("required") else None
    if beside("as"):
        made.name = beside("as").text()
        source.names.add(made.name)
    made.also, made.then, made.otherwise = (instructions(beside(key)) for key in ("and", "then", "else"))
    return made


def _when(source: Source) -> When:
    """`{MOMENT: WHO}`, and further keys that ask about the event: `by`, `player`, `from`, `cause`, `how`, `was`."""
    game = source.game
    if isinstance(source.value, str):
        source = source.of({source.value: "any"})
    data = source.map
    data.allow([*game.book.moments, *_FACTS, "by", "by-card", "player"], "moment")
    moment = next((key for key in data if key in game.book.moments), None)
    if moment is None:
        raise source.error("this names no moment.")
    tests = [_who(source[moment])]
    tests += [partial(_has_fact, key, source[key].texts()) for key in _FACTS if key in data]
    tests += [partial(_has_player, key, source[key].players()) for key in ("by", "player") if key in data]
    if "by-card" in data:
        tests.append(partial(_is_caused_by, link_test(source["by-card"])))
    fits = tests[0] if len(tests) == 1 else lambda act, event: all(test(act, event) for test in tests)
    return When(moment, fits, data[moment] == "self")


def _is_caused_by(test: LinkTest, act: Act, event: Event) -> bool:
    return event.act is not None and event.act.card is not None and test(act, event.act)


def _has_fact(key: str, wanted: frozenset[str], _: Act, event: Event) -> bool:
    return not wanted.isdisjoint(event.facts.get(key, ()))


def _has_player(key: str, players: Players, act: Act, event: Event) -> bool:
    return getattr(event, key) in players(act)


def _who(source: Source) -> Callable[[Act, Event], bool]:
    if isinstance(source.value, dict):
        test = card_test(source, ("hidden",))
        return lambda act, event: event.card is not None and test(act, event.card.card)
    who = source.choice("subject", ("self", "host", "any", *PLAYERS, *sorted(source.names)))
    if who in source.names:  # the card itself, or the new object that it has become by this very move
        return lambda act, event: any(
            event.card in (each, (each.card, each.version + 1)) for each in act.bound.get(who, ())
        )
    if who == "self":
        return lambda act, event: event.card is not None and event.card.card is act.card
    if who == "host":
        return lambda act, event: act.card in event.attached or bool(event.card and event.card.card is act.source.host)
    return (lambda *_: True) if who == "any" else partial(_has_player, "player", PLAYERS[who])


def bare_cost(source: Source) -> Effect:
    costs = instructions(source)
    return Effect("cost", source.parent, costs=costs, picks=tuple(cost_picks(costs)))


def promised_effect(source: Source) -> Effect:
    if not (source["when"] and source["do"]):
        raise source.error('"later" needs both "when" and "do".')
    return Effect("automatic", source.map, when=tuple(map(_when, source["when"])), steps=instructions(source["do"]))


def _kind(source: Source, face: Face) -> str:
    for kind in ("continuous", "procedure", "automatic"):
        if source[kind]:
            return kind
    if face.type.zone == source.game.supports and not source["from"]:
        return "activation"
    if source["quick"].flag() or source["answers"]:
        return "quick"
    return "trigger" if source["when"] or source["whenever"] else "ignition"


def compile_effect(source: Source, face: Face) -> list[Effect]:
    """One effect, or one for each option of its `one-of`."""
    source.map.allow(KEYS)
    if not source["one-of"]:
        return [_effect(replace(source, names=set()), face)]
    found = []
    for option in source["one-of"]:
        data = source.map.copy()
        del data["one-of"]
        for key, value in option.map.items():
            data.put(key, value, option.map.place(key))
        found += compile_effect(source.of(data), face)
    return found


def _effect(source: Source, face: Face) -> Effect:
    game, kind = source.game, _kind(source, face)
    effect = Effect(kind, source.map, face.name, word=source["name"].text() if source["name"] else "")
    if kind != "activation":
        effect.zones = (source["from"] or source.of(game.hand if kind == "procedure" else face.type.zone)).zones()
    effect.when = tuple(map(_when, source["when"] or source["whenever"]))
    effect.answers = link_test(source["answers"]) if source["answers"] else None
    effect.lasting = kind == "trigger" and any(game.book.moments[when.moment].lasting for when in effect.when)
    optional = source["optional"].flag()
    effect.mandatory = (kind == "trigger" and not optional) or source["mandatory"].flag()
    effect.can_miss = kind == "trigger" and optional and not source["whenever"]
    effect.speed = (face.type.speed or 1) if kind == "activation" else 2 if kind == "quick" else 1
    effect.always, effect.either_player = source["always"].flag(), source["either-player"].flag()
    effect.during = source["during"].choices("phase or step", game.spans)
    effect.turn = source["turn"].choice("player", ("you", "opponent")) if source["turn"] else None
    effect.outlasts = source["outlasts"].choices("timing point", game.book.timing)
    effect.limit = _limit(source["limit"])

    zone_costs = [cost for zone in sorted(effect.zones or ()) for cost in game.book.zones[zone].cost]
    activated = kind in ("ignition", "quick", "trigger")
    effect.costs = (instructions(source.of(zone_costs)) if activated else ()) + instructions(source["cost"])
    picks = cost_picks(effect.costs)
    if source["target"]:
        picks.append(target_pick(source["target"], effect.costs, mandatory=effect.mandatory))
    effect.picks = tuple(picks)
    effect.condition = condition(source["if"])
    effect.options = tuple(
        name for name in game.ruleset.options if source["if"] and f"'{name}=" in repr(source["if"].value)
    )
    effect.pledges, effect.steps = instructions(source["pledge"]), instructions(source["do"])
    effect.grants, effect.on_arrival = grants(source["continuous"]), grants(source["with"])
    if source["position"]:
        source["position"].choice("position", game.book.zones[game.fighters].positions)
    if not effect.steps and kind not in ("continuous", "procedure", "activation"):
        raise source.error('this effect does nothing: it needs "do".')
    effect.words = frozenset(instruction.word for instruction in every(effect.steps))
    given = (each.data.get(each.word) for each in every(effect.steps))
    effect.filters = frozenset(key for each in given if isinstance(each, dict) for key in each)
    actions = [each.action for each in every(effect.steps) if each.action]
    effect.choices = sum(action.asks + bool(action.selector and action.selector.picks) for action in actions)
    tests = game.words.classes.items()
    effect.classes = frozenset(name for name, test in tests if test(face, effect))
    effect.classes |= frozenset(face.type.classes if kind == "activation" else ())
    return effect


def _limit(source: Source) -> Limit | None:
    """`turn`, or `{per: turn, by-name: true, even-face-down: true, shared: WORD}`."""
    if not isinstance(source.value, dict):
        return Limit(source.choice("period", _PERIODS)) if source else None
    source.map.allow(("per", "by-name", "even-face-down", "shared"))
    scope = "name" if source["by-name"].flag() else "version" if source["even-face-down"].flag() else "face_up_epoch"
    return Limit(source["per"].choice("period", _PERIODS), scope, source["shared"].text() if source["shared"] else "")


def acts_on_itself(effect: Effect, word: str) -> bool:
    chosen = (each.action.selector for each in effect.steps if each.word == word and each.action)
    return any(each and each.is_self for each in chosen)


GENERAL.classes.update({
    "ignition": lambda _, effect: effect.kind == "ignition",
    "summons-itself": lambda _, effect: effect.kind == "trigger" and acts_on_itself(effect, "special-summon"),
    "self-destruction": lambda _, effect: effect.kind == "automatic" and acts_on_itself(effect, "destroy"),
})  # fmt: skip
