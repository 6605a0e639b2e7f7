"""The words that go from a card to its players, and that take cards one at a time."""

from __future__ import annotations

from judge.engine.compile.compiler import Compiler
from judge.engine.flow.instructions import carry_out
from judge.engine.state.acts import Act
from judge.engine.state.board import Card, Player, Seen
from judge.engine.state.definitions import Action, Flow, Players, Test
from judge.engine.state.log import Event
from judge.engine.state.vocabulary import GENERAL
from judge.language import grammar as g
from judge.language.say import Say
from judge.language.shapes import Default
from judge.language.tree import Term


def departure(act: Act, known: Seen) -> Event | None:
    """How a card left the field, if it has since the effect met it, or if the effect met it as it did or moved it."""
    card = known.card
    if known.here and card.on_field:
        return None
    events = reversed(act.duel.log.events.get("leaves-field", ()))
    left = next((each for each in events if each.card in (known, (card, known.version + 1))), None)
    if left is None or not known.here:
        return left
    is_own_doing = card in act.cards("paid") or (left.act is not None and left.act.whole is act.whole)
    return left if is_own_doing or any(known in (e.card, e.other) for e in act.events) else None


def _last_controller(act: Act, known: Seen) -> Player:
    left = departure(act, known)
    return (left and left.player) or known.card.controller


@GENERAL.players.define("controller", g.REFERENCE, "the controller of {}", recalls=("leaves-field",))
def _controller(term: Term, c: Compiler) -> Players:
    """Whoever controls those cards, or last did on the field."""
    known = c.reference(term.value)
    return lambda act: list(dict.fromkeys(_last_controller(act, each) for each in known(act)))


@GENERAL.players.define("owner", g.REFERENCE, "the owner of {}")
def _owner(term: Term, c: Compiler) -> Players:
    """Whoever owns those cards."""
    known = c.reference(term.value)
    return lambda act: list(dict.fromkeys(each.card.owner for each in known(act)))


@GENERAL.filters.define("owned-by", g.PLAYER, "is owned by {}")
def _owned_by(term: Term, c: Compiler) -> Test:
    """That player owns it."""
    players = c.players(term.value)
    return lambda act, card: card.owner in players(act)


def _such_that(term: Term, say: Say) -> str:
    say.call("candidate", "it")
    return say.fill("is one for which {}", term)


@GENERAL.filters.define("where", g.CONDITION, _such_that, binds=("candidate",))
def _where(term: Term, c: Compiler) -> Test:
    """The condition holds, with `candidate` standing for the card that is being asked about."""
    holds = c.condition(term.value) or (lambda _: True)

    def test(act: Act, card: Card) -> bool:
        trial = act.copy()
        trial.bind("candidate", [card])
        return holds(trial)

    return test


@GENERAL.actions.define("for-each", g.CARDS, "for {:each}, {do}", {"do": Default(g.STEPS, [])}, binds=("it",))
def _for_each(term: Term, c: Compiler) -> Action:
    """Carries out `do` once for each of the cards, in which `it` is that card."""
    chosen, inner = c.cards(term.value), c.steps(term["do"])

    def run(act: Act, cards: list[Card]) -> Flow[bool]:
        done = False
        for known in [Seen(card, card.version) for card in cards]:
            act.bound["it"] = [known]
            done |= yield from carry_out(act, inner)
        act.affected = cards
        return done

    return Action(run, chosen, inner=inner, asks=2, affects=False)
