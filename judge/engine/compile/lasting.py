"""Words for what lasts: the grants of continuous and lingering effects, their durations, and delayed for later."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from judge.engine.compile.amounts import amount
from judge.engine.compile.links import link_test
from judge.engine.compile.selectors import reference, selector
from judge.engine.compile.source import Source
from judge.engine.flow.replacement import Substitute
from judge.engine.state.acts import Act
from judge.engine.state.board import SET, Card, mentions
from judge.engine.state.definitions import Action, Duration, End, Grant
from judge.engine.state.duel import Delayed, Duel
from judge.engine.state.modifiers import SKIPPED_DRAW, grant_to, noted, settle_negation, stat
from judge.engine.state.vocabulary import GENERAL

word = GENERAL.grants.word
Granted = Iterator[tuple[str, Callable[[Act], Any]]]

DEEDS = (
    *("activate", "activate-card", "attack", "declare-attack", "be-attacked", "battle", "banish", "change-position"),
    *(
        "normal-summon",
        "flip-summon",
        "special-summon",
        "set-fighter",
        "set-card",
        "search",
        "tribute",
        "tribute-summon",
    ),
    *("draw-for-turn", "be-material", "be-fusion-material", "leave-graveyard", "special-summon-face-up"),
)
_AROUND = ("to", "player", "until", "even-face-down", "into-graveyard", "lost-if-negated", "anywhere")


def grants(source: Source) -> tuple[Grant, ...]:
    """Each word of a mapping, for the cards under `to` and the players under `player`; with neither, for this card."""
    table, found = source.game.words.grants, []
    for each in source:
        each.map.allow([*table, *_AROUND])
        players = each["player"].players() if each["player"] else None
        unaimed = players or "silence" in each.map
        to = selector(each["to"] or each.of("self")) if each["to"] or not unaimed else None
        for name in (name for name in each.map if name in table):
            found += [Grant(key, value, to, players) for key, value in table[name](each[name])]
    return tuple(found)


def duration(source: Source) -> Duration | None:
    """A label that a timing point `expires`, or `{end-of: LABEL, turn: PLAYER, count: N}`."""
    if not source:
        return None
    book = source.game.book
    labels = {label for point in book.timing.values() for label in point.expires}
    labels |= {SKIPPED_DRAW} | {name for name, moment in book.moments.items() if moment.lasting}
    if not isinstance(source.value, dict):
        return Duration(source.choice("duration", sorted(labels)))
    source.map.allow(("end-of", "turn", "count"))
    whose = source["turn"].players() if source["turn"] else None
    return Duration(source["end-of"].choice("duration", sorted(labels)), whose, source["count"].number(1))


def manner(source: Source) -> frozenset[End]:
    keys = {End.FACE_DOWN: "even-face-down", End.IN_GRAVEYARD: "into-graveyard", End.MOVED: "anywhere"}
    lost = {End.NEGATED} if source["lost-if-negated"].flag() else set()
    return frozenset({end for end, key in keys.items() if not source[key].flag()} | lost)


def _per_stat(layer: str) -> None:
    def build(source: Source) -> Granted:
        source.map.allow(source.game.book.stats, "stat")
        return ((f"{layer} {name}", amount(source[name])) for name in source.map)

    GENERAL.grants[layer] = build


def _per_property(layer: str) -> None:
    def value(source: Source, name: str) -> Callable[[Act], frozenset[str]]:
        if isinstance(source.value, dict) and "noted" in source.value:
            note = source["noted"].text()
            return lambda act: frozenset(filter(None, [noted(act.duel, act.card, note)]))
        if isinstance(source.value, dict):
            source.map.allow(("of",))
            known = reference(source["of"])
            return lambda act: frozenset(each for seen in known(act) for each in seen.card.face.traits.get(name, ()))
        texts = source.texts()
        bound = texts & source.names
        return lambda act: texts - bound | {act.bound[each] for each in bound}

    def build(source: Source) -> Granted:
        source.map.allow(["name", "archetype", "subtype", *source.game.book.properties], "property")
        return ((f"{layer} {name}", value(source[name], name)) for name in source.map)

    GENERAL.grants[layer] = build


def define_flag(table: Any, name: str) -> None:
    """A grant that is simply there or not. Its value may be a condition, which the rule that asks for it tests."""

    def build(source: Source) -> Granted:
        source.flag()
        yield name, lambda _: True

    table[name] = build


for _layer in ("gain", "original", "fix"):
    _per_stat(_layer)
for _layer in ("becomes", "also"):
    _per_property(_layer)
for _name in ("negated", "direct-attack", "banish-instead", "banish-on-leaving"):
    define_flag(GENERAL.grants, _name)


@word("cannot")
def _cannot(source: Source) -> Granted:
    return ((f"cannot {deed}", lambda _: True) for deed in sorted(source.choices("deed", DEEDS)))


@word("control")
def _control(source: Source) -> Granted:
    players = source.players()
    yield "control", lambda act: players(act)[0]


@word("silence")
def _silence(source: Source) -> Granted:
    """Links that fit resolve without effect, wherever their cards are by then."""
    test = link_test(source)
    yield "silence", lambda _: test


@word("note")
def _note(source: Source) -> Granted:
    """A name, or names with amounts, that the card's other effects can ask for with `noted`."""
    if not isinstance(source.value, dict):
        return ((f"note {name}", lambda _: 1) for name in source.texts())
    return ((f"note {name}", _noteworthy(source[name])) for name in source.map)


def _noteworthy(source: Source) -> Callable[[Act], Any]:
    bound = source.value if isinstance(source.value, str) and source.value in source.names else None
    return (lambda act: act.bound[bound]) if bound else amount(source)


@word("substitute")
def _substitute(source: Source) -> Granted:
    """`{with: CARDS, cause, optional}`: one of those is destroyed in the card's place. If optional, it is sent."""
    source.map.allow(("with", "cause", "optional"))
    causes = source["cause"].choices("cause", ("battle", "effect")) or frozenset(("battle", "effect"))
    offer = Substitute(selector(source["with"]).cards, causes, source["optional"].flag())
    yield "substitute", lambda _: offer


@word("attack-cost")
def _attack_cost(source: Source) -> Granted:
    from judge.engine.compile.effects import bare_cost

    cost = bare_cost(source)
    yield "attack-cost", lambda _: cost


def assume_attached(duel: Duel, card: Card) -> None:
    """Give a card that starts the scenario attached what the effect that attached it would have left behind."""
    host = card.host
    assert host is not None
    if any(grant.key == "control" for effect in card.face.effects for grant in effect.grants):
        host.base_controller = host.owner
    owners = (card, host) if card.owner is card.controller else (host, card)
    for owner in owners if card.face.type.zone == duel.game.fighters else ():
        equipping = [step for effect in owner.face.effects for step in effect.steps if step.word == "equip"]
        for mark in equipping[0].also if equipping else ():
            if mark.word == "apply" and mark.action and "until" not in mark.data["apply"]:
                mark.action.run(Act(duel, card.controller, owner), [card])
        if equipping:
            return


def _stats_touched(given: Sequence[Grant]) -> list[str]:
    return list(
        dict.fromkeys(grant.key.split()[1] for grant in given if grant.key.startswith(("gain ", "original ", "fix ")))
    )


@GENERAL.actions.word("apply")
def _apply(source: Source) -> Action:
    """A lingering effect. Given a reference or a `count` it stays with those cards; else it covers all that fit."""
    source.names.add("it")
    given, until = grants(source.of(source.map)), duration(source["until"])
    if not given:
        raise source.error("this applies nothing: add a word such as gain, fix or cannot.")
    to, stats = given[0].to, _stats_touched(given)
    flags = manner(source)
    flags |= {End.NEGATED} if stats and to and to.is_self else set()
    shown = any(not grant.key.startswith("note ") for grant in given)
    at_large = to is None or not (to.is_reference or to.picks or stats)

    def run(act: Act, cards: list[Card]) -> bool:
        duel = act.duel
        for card in [None] if at_large else cards:
            grant_to(act, given, card, until, flags)
        if stats:
            for card in cards:
                values = {name: stat(duel, card, name) for name in stats}
                duel.note("stats-changed", card=card.mention, values=values, until=until and until.label)
        elif shown:
            duel.note(
                "lingers", cards=mentions(cards), card=act.source.mention, player=act.player.label, grant=source.map
            )
        settle_negation(duel)
        return True

    if at_large:
        return Action(run)
    return Action(run, to, lambda _, card: card.position != SET or not stats)


@GENERAL.actions.word("later")
def _later(source: Source) -> Action:
    """`{when, do}` happens once without a chain, on the `count`-th occasion; with `repeat`, on each `until` it ends."""
    from judge.engine.compile.effects import promised_effect

    source.map.allow(("when", "do", "until", "repeat", "count"))
    effect, until = promised_effect(source), duration(source["until"])
    repeats, wait = source["repeat"].flag(), source["count"].number(1) - 1

    def run(act: Act, _: list[Card]) -> bool:
        act.duel.delayed.append(Delayed(act, effect, repeats, wait, until, until.times if until else 0))
        act.duel.note("promised", card=act.source.mention, later=source.map)
        return True

    return Action(run, inner=effect.steps)
