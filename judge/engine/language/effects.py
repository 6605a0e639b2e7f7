"""Compiles one effect: when, from where, if, cost, target, do."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from judge.engine.acts import Act, Event, Ground, Refusal
from judge.engine.board import Card
from judge.engine.definitions import Action, Effect, Face, Instruction, Pick, Players, When
from judge.engine.instructions import candidates, every
from judge.engine.language.conditions import condition
from judge.engine.language.lasting import grants
from judge.engine.language.links import link_test
from judge.engine.language.selectors import MANY, card_test, selector
from judge.engine.language.source import PLAYERS, Source
from judge.engine.vocabulary import GENERAL
from judge.rulebook.yamlfile import Map

KEYS = (
    *("name", "when", "whenever", "answers", "from", "during", "turn", "if", "optional", "mandatory", "quick"),
    *("automatic", "procedure", "continuous", "always", "limit", "repeatable", "either-player", "unanswerable"),
    *("cost", "target", "pledge", "do", "one-of", "position", "with", "note"),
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
    data.allow([*game.book.moments, *_FACTS, "by", "player"], "moment")
    moment = next((key for key in data if key in game.book.moments), None)
    if moment is None:
        raise source.error("this names no moment.")
    tests = [_who(source[moment])]
    tests += [partial(_has_fact, key, source[key].texts()) for key in _FACTS if key in data]
    tests += [partial(_has_player, key, source[key].players()) for key in ("by", "player") if key in data]
    fits = tests[0] if len(tests) == 1 else lambda act, event: all(test(act, event) for test in tests)
    return When(moment, fits, data[moment] == "self")


def _has_fact(key: str, wanted: frozenset[str], _: Act, event: Event) -> bool:
    return not wanted.isdisjoint(event.facts.get(key, ()))


def _has_player(key: str, players: Players, act: Act, event: Event) -> bool:
    return getattr(event, key) in players(act)


def _who(source: Source) -> Callable[[Act, Event], bool]:
    if isinstance(source.value, dict):
        test = card_test(source, ("hidden",))
        return lambda act, event: event.card is not None and test(act, event.card.card)
    who = source.choice("subject", ("self", "host", "any", *PLAYERS))
    if who == "self":
        return lambda act, event: event.card is not None and event.card.card is act.card
    if who == "host":
        return lambda act, event: act.card in event.attached or bool(event.card and event.card.card is act.source.host)
    return (lambda *_: True) if who == "any" else partial(_has_player, "player", PLAYERS[who])


def _cost_picks(costs: tuple[Instruction, ...]) -> list[Pick]:
    """The cards of a cost are picked before anything is paid, so that a play can be judged whole."""
    picks: list[Pick] = []
    for index, instruction in enumerate(costs):
        action = instruction.action
        if action is None:
            continue
        picks += action.picks
        if action.selector and not instruction.condition:
            instruction.picked = instruction.name or f"cost {index}"
            picks.append(_pick(instruction.picked, action, instruction))
    return picks


def _pick(name: str, action: Action, instruction: Instruction) -> Pick:
    chosen = action.selector
    assert chosen is not None
    options = partial(candidates, action=action)

    def refuses(act: Act, group: list[Card]) -> Refusal | None:
        whole = chosen.picks or (group and len(group) == len(chosen.cards(act)))
        if whole and (chosen.accepts is None or chosen.accepts(act, group)):
            return None
        return Refusal(
            "cannot-pay", Ground.COST, {"instruction": instruction, "effect": act.effect}, (f"cost-{instruction.word}",)
        )

    bounds = chosen.bounds if chosen.picks else lambda act: (len(options(act)),) * 2
    return Pick("cost", name, options, bounds, refuses, action.removes, fixed=not chosen.picks)


def _target_pick(source: Source, *, mandatory: bool) -> Pick:
    """A mandatory effect activates without a target if it has none."""
    chosen = selector(source, count=1)

    def options(act: Act) -> list[Card]:
        played = act.card if act.effect and act.effect.kind == "activation" else None
        shielded = act.duel.attack is not None and act.duel.option("doomed-effects") == "stop"
        cards = chosen.cards(act)
        return [
            card for card in cards if card is not played and card not in act.leaving and not (card.doomed and shielded)
        ]

    def bounds(act: Act) -> tuple[int, int]:
        low, high = chosen.bounds(act) if chosen.picks else (1, MANY)
        return (0, 0) if mandatory and len(options(act)) < low else (low, high)

    return Pick("target", "target", options, bounds)


def bare_cost(source: Source) -> Effect:
    costs = instructions(source)
    return Effect("cost", source.parent, costs=costs, picks=tuple(_cost_picks(costs)))


def promised_effect(source: Source) -> Effect:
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
    effect.limit = _limit(source["limit"])

    zone_costs = [cost for zone in sorted(effect.zones or ()) for cost in game.book.zones[zone].cost]
    activated = kind in ("ignition", "quick", "trigger")
    effect.costs = (instructions(source.of(zone_costs)) if activated else ()) + instructions(source["cost"])
    picks = _cost_picks(effect.costs)
    if source["target"]:
        picks.append(_target_pick(source["target"], mandatory=effect.mandatory))
    effect.picks = tuple(picks)
    effect.condition = condition(source["if"])
    effect.pledges, effect.steps = instructions(source["pledge"]), instructions(source["do"])
    effect.grants, effect.on_arrival = grants(source["continuous"]), grants(source["with"])
    if source["position"]:
        source["position"].choice("position", game.book.zones[game.fighters].positions)
    if not effect.steps and kind not in ("continuous", "procedure", "activation"):
        raise source.error('this effect does nothing: it needs "do".')
    effect.words = frozenset(instruction.word for instruction in every(effect.steps))
    actions = [each.action for each in every(effect.steps) if each.action]
    effect.choices = sum(bool(action.asks or (action.selector and action.selector.picks)) for action in actions)
    tests = game.words.classes.items()
    effect.classes = frozenset(name for name, test in tests if test(face, effect))
    effect.classes |= frozenset(face.type.classes if kind == "activation" else ())
    return effect


def _limit(source: Source) -> tuple[str, bool, str] | None:
    """`turn`, or `{per: turn, by-name: true, shared: WORD}`. Effects that share a word share the limit."""
    if not source:
        return None
    if not isinstance(source.value, dict):
        return source.choice("period", _PERIODS), False, ""
    source.map.allow(("per", "by-name", "shared"))
    shared = source["shared"].text() if source["shared"] else ""
    return source["per"].choice("period", _PERIODS), source["by-name"].flag(), shared


def acts_on_itself(effect: Effect, word: str) -> bool:
    chosen = (each.action.selector for each in effect.steps if each.word == word and each.action)
    return any(each and each.is_self for each in chosen)


GENERAL.classes.update({
    "ignition": lambda _, effect: effect.kind == "ignition",
    "summons-itself": lambda _, effect: effect.kind == "trigger" and acts_on_itself(effect, "special-summon"),
    "self-destruction": lambda _, effect: effect.kind == "automatic" and acts_on_itself(effect, "destroy"),
})  # fmt: skip
