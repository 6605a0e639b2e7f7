"""Form transformation. The follower stays the same card; only what is printed on it changes."""

from __future__ import annotations

from typing import Any, NamedTuple

from judge.engine.compile.compiler import Compiler
from judge.engine.compile.words.filters import flag
from judge.engine.flow.play import call
from judge.engine.state.acts import Act, Ground, Refusal
from judge.engine.state.board import Card, seen
from judge.engine.state.definitions import Action, Condition, Flow
from judge.engine.state.duel import Duel
from judge.engine.state.log import Event
from judge.engine.state.modifiers import forbidder
from judge.engine.state.vocabulary import Verb
from judge.games.starlight.words import WORDS
from judge.language import grammar as g
from judge.language.parser import EFFECTS
from judge.language.shapes import NUMBER, Keys, Value
from judge.language.tree import Term
from judge.rulebook.yamlfile import Map, listed

FORM = "starlight"


class Form(NamedTuple):
    stats: dict[str, int | None]
    condition: Condition | None
    name: str | None = None


WORDS.values["form"] += (FORM,)
WORDS.values["was"] += (FORM,)


def _form_effects(written: Map) -> list[Any]:
    """The name and the effects of a form are the card's own, on the condition that it is in that form."""
    in_form = {"is": {"form": FORM}}
    named = {"continuous": {"becomes": {"name": written.get("name")}}, "if": in_form, "always": True}
    effects = [each.copy() for each in listed(written.get("effects"))]
    for effect in effects:
        left_in_form = {"is": {"past": {"leaves-field": "self", "was": FORM}}}
        has_left = effect.get("from") not in (None, "field", "followers")
        effect["if"] = [left_in_form if has_left else in_form, *listed(effect.get("if"))]
    return [named] * bool(written.get("name")) + effects


@WORDS.card_keys.define(
    FORM,
    Keys({"name": Value("name", defines=True), "spirit": NUMBER, "if": g.CONDITION, "effects": EFFECTS}, ("spirit",)),
    "it has a Starlight form[, {name},] with {spirit} spirit[, taken when {if}][{effects:?}]",
    adds=_form_effects,
)
def _form(term: Term, c: Compiler) -> Form:
    """Its form, which may have a `name` and further `effects`. Without a condition, only an effect can transform it."""
    return Form({"spirit": term.value["spirit"]}, c.condition(term.value["if"]), term.value["name"])


WORDS.fillers[FORM] = {FORM: {"spirit": 2000}}


def _can_transform(card: Card) -> bool:
    return card.showing and card.form != FORM and FORM in card.face.extras


def _may_transform(duel: Duel, card: Card) -> bool:
    return _can_transform(card) and not forbidder(duel, "transform", card, card.controller)


def _is_due(duel: Duel, card: Card) -> bool:
    met = card.face.extras[FORM].condition if _can_transform(card) else None
    return bool(met and met(Act(duel, card.controller, card))) and _may_transform(duel, card)


def _transform(duel: Duel, card: Card, *cites: str) -> Flow[None]:
    outer, duel.subject = duel.subject, card
    duel.note("transformation-begins", *cites, card=card.mention)
    yield from call(duel, "transform")
    duel.subject = outer


@WORDS.procedures.word("take-form")
def _take_form(duel: Duel) -> None:
    card = duel.subject
    if card and _can_transform(card):
        card.form, card.printed, duel.dirty = FORM, card.face.extras[FORM].stats, True
        name = card.face.extras[FORM].name
        duel.note("transformed", "point", card=card.mention, spirit=card.printed["spirit"], name=name)


@WORDS.subjects.word("transforming-card")
def _about_transforming(duel: Duel, moment: str) -> list[Event]:
    return [Event(moment, seen(duel.subject), duel.subject.controller)] if duel.subject else []


@WORDS.checks.word("transformation")
def _by_condition(duel: Duel) -> Flow[bool] | bool:
    due = [card for card in duel.field() if _is_due(duel, card)] if duel.subject is None else []
    if not due or duel.option("transformation") != "automatic":
        return False

    def transform_all() -> Flow[bool]:
        for card in due:
            yield from _transform(duel, card, "transformation", "by-condition")
        return True

    return transform_all()


flag(WORDS.filters, "transformable", "can still transform", lambda _, card: _can_transform(card), "cannot transform")


@WORDS.actions.define("transform", g.ONE_CARD, "transform {}")
def _transform_action(term: Term, c: Compiler) -> Action:
    """The followers take their form."""

    def run(act: Act, cards: list[Card]) -> Flow[bool]:
        for card in cards:
            yield from _transform(act.duel, card, "transformed-by-effect")
        return True

    return Action(run, c.cards(term.value), lambda act, card: _may_transform(act.duel, card))


WORDS.sentences["steps.reverted"] = "{{ card | the | sentence }} returns to its base form."


@WORDS.actions.define("revert", g.ONE_CARD, "return {} to its base form")
def _revert(term: Term, c: Compiler) -> Action:
    """The followers lose their form. One whose condition still holds takes it again, unless it `cannot: transform`."""

    def run(act: Act, cards: list[Card]) -> bool:
        for card in cards:
            card.form, card.printed, act.duel.dirty = "base", card.face.stats, True
            act.duel.note("reverted", "card-text", card=card.mention)
        return True

    return Action(run, c.cards(term.value), lambda _, card: card.showing and card.form == FORM)


@WORDS.verb
class Transform(Verb):
    """Where transformation is optional, either player may do it whenever they could start a chain."""

    name = "transform"
    at_any_window = True

    def refusal(self, act: Act) -> Refusal | None:
        if act.duel.option("transformation") != "optional":
            return Refusal("transformation-automatic", Ground.CONDITION, cites=("transformation",))
        return None if _is_due(act.duel, act.source) else Refusal("cannot-transform", Ground.CONDITION)

    def perform(self, plan: Act) -> Flow[None]:
        return _transform(plan.duel, plan.source, "transformation", "by-condition")
