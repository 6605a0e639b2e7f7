"""The words by which a card has effects that are not printed on it, or does what another card does."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache

from judge.engine.compile.compiler import Compiler
from judge.engine.compile.words.grants import Granted
from judge.engine.flow.activation import ACTIVATED
from judge.engine.mechanics import copies
from judge.engine.state import definitions
from judge.engine.state.acts import Act
from judge.engine.state.board import Card, Seen
from judge.engine.state.definitions import Action, Flow, Limit
from judge.engine.state.guises import GAINED, Gained
from judge.engine.state.vocabulary import GENERAL
from judge.language import grammar as g
from judge.language.parser import EFFECTS
from judge.language.say import Say
from judge.language.shapes import FLAG, TEXT, Keys, Many
from judge.language.tree import Effect, Term

_FIRST_GIVEN = 100
"""Given effects are indexed from here, apart from the printed ones."""


def _effect_text(effect: Effect, say: Say) -> str:
    parts = [
        effect.when and f"when {say.value(effect.when).removeprefix('when ')}",
        effect.limit and ("once" if effect.limit.per == "stay" else f"once per {effect.limit.per}"),
        effect.condition and f"if {say.value(effect.condition)}",
        effect.cost and f"as a cost, {say.value(effect.cost)}",
        effect.target and f"target {say.value(effect.target)}",
        *(say.value(each) for each in (effect.do, effect.continuous) if each),
    ]
    return f'"{", ".join(each for each in parts if each)}"'


def _effects_text(term: Term, say: Say) -> str:
    return f"has the effect {' and '.join(_effect_text(each, say) for each in term.value)}"


@GENERAL.grants.define("effects", EFFECTS, _effects_text)
def _effects(term: Term, c: Compiler) -> Granted:
    """It has these effects as its own. They work on a fighter, unless they say `from` where."""
    step, first = getattr(c, "step", None), _FIRST_GIVEN * (1 + (term.place.line or 0))
    gained = Gained(tuple(c.effect(replace(each, index=first + each.index)) for each in term.value))
    if step:
        c.step = step
    c.gives += gained.effects
    yield GAINED, lambda _: gained


@GENERAL.grants.define(
    "effects-of",
    Keys({"card": g.REFERENCE, "named": Many(TEXT), "once": FLAG}, ("card",)),
    "has the effects of {card}[ called {named}, in place of its own][, and may activate one of them once{once:?}]",
)
def _effects_of(term: Term, c: Compiler) -> Granted:
    """It also has the effects that are printed on that `card`, but for its activation, its ways to be summoned
    and those that hold `always`.
    With `named` it has only the effects with those names, and loses its own of those names. With `once` it has
    only those that are activated, each by choice, and one use between them."""
    known = c.reference(term.value["card"])
    c.lends = True

    def gained(act: Act) -> Gained:
        whole = _printed(known(act), term.value["named"])
        return Gained(_for_one_use(whole.effects)) if term.value["once"] else whole

    yield GAINED, gained


@lru_cache(maxsize=256)
def _for_one_use(effects: tuple[definitions.Effect, ...]) -> tuple[definitions.Effect, ...]:
    """The same objects each time, since a search tells states apart by them."""
    return tuple(
        replace(each, mandatory=False, limit=Limit("turn", shared=f"effects of {each.card}"))
        for each in effects
        if each.kind in ACTIVATED and each.node and each.node.starts_chain
    )


def _printed(cards: Sequence[Seen], names: tuple[str, ...]) -> Gained:
    faces = [each.card.own_face for each in cards]
    usable = (each for face in faces for each in face.effects if each.kind not in ("activation", "procedure"))
    effects = tuple(each for each in usable if (each.word in names if names else not each.always))
    return Gained(effects, names, *next(((face.counter, face.most_counters) for face in faces if face.counter), ()))


@GENERAL.actions.define(
    "perform",
    g.ONE_CARD,
    "carry out the effect of {}[ as if you had played it{itself:?}][, whose conditions must be met{conditions:?}]"
    "[, picking its targets only now{late-targets:?}]",
    {"itself": FLAG, "conditions": FLAG, "late-targets": FLAG},
)
def _perform(term: Term, c: Compiler) -> Action:
    """Does what activating that card does, without its cost. It is this card's effect, whose targets are picked on
    activation, so the card must be known by then; or, as `late-targets`, on resolution. Its timing must be right,
    and with `conditions` all else that it asks. With `itself` that card does it, as if you had played it:
    you pay and pick now, and if it is one that stays it is first placed among your supports."""
    chosen = c.cards(term.value)
    known = chosen.known
    cards: Callable[[Act], list[Card]] = (lambda act: [each.card for each in known(act)]) if known else chosen.cards
    if term.keys.get("itself"):
        return Action(
            lambda act, picked: copies.play_now(act, picked[0]), chosen, copies.is_playable, asks=2, affects=False
        )

    is_late, is_strict = bool(term.keys.get("late-targets")), bool(term.keys.get("conditions"))

    def run(act: Act, _: list[Card]) -> Flow[bool]:
        return copies.perform(act, cards(act), is_late=is_late)

    def possible(act: Act) -> bool:
        return copies.can_perform(act, cards(act), is_late=is_late, is_strict=is_strict)

    def stands_for(act: Act) -> Act | None:
        return copies.copied(act, cards(act))

    picks = copies.target_picks(cards, is_late=is_late)
    return Action(run, possible=possible, asks=2, targets=picks, stands_for=stands_for)


GENERAL.actions.define("copy-effect", g.ONE_CARD, "carry out the effect of {}", doc="The same as `perform`.")(_perform)
