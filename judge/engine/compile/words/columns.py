"""The words that ask about a card's column, or change it."""

from __future__ import annotations

from judge.engine.compile.compiler import Compiler
from judge.engine.flow import columns
from judge.engine.flow.primitives import present
from judge.engine.state.acts import Act, Ground, Refusal
from judge.engine.state.board import Card
from judge.engine.state.columns import COLUMNS, Slot
from judge.engine.state.definitions import Action, Pick, Test
from judge.engine.state.duel import Duel
from judge.engine.state.vocabulary import GENERAL
from judge.language import grammar as g
from judge.language.say import Say
from judge.language.shapes import FLAG, Keys
from judge.language.tree import Term
from judge.rulebook.errors import InputError

_DESTINATION = "column"


def _column_of(duel: Duel, card: Card) -> int | None:
    kept = columns.kept(duel)
    slot = kept.of(card)
    return kept.read(slot) if slot else None


def _column_text(term: Term, say: Say) -> str:
    return say.fill(
        "is in the column of {of}" if term.value["of"] else "has as its column, from your right, {from-right}",
        term,
    )


@GENERAL.filters.define("column", Keys({"of": g.REFERENCE, "from-right": g.AMOUNT}), _column_text, recalls=(COLUMNS,))
def _column(term: Term, c: Compiler) -> Test:
    """It is in the same column as one `of` those cards, or in that column as you count `from-right`."""
    if bool(term.value["of"]) == (term.value["from-right"] is not None):
        raise InputError(term.place, 'this needs one of "of" and "from-right".')
    if term.value["of"]:
        known = c.reference(term.value["of"])

        def is_level(act: Act, card: Card, other: Card) -> bool:
            theirs = _column_of(act.duel, other)
            return theirs is not None and theirs == _column_of(act.duel, card)

        return lambda act, card: any(is_level(act, card, other) for other in present(known(act)))
    number = c.amount(term.value["from-right"])

    def test(act: Act, card: Card) -> bool:
        order = dict(enumerate(columns.from_the_left(act.duel, act.player.other), 1))
        return order.get(number(act), -1) == _column_of(act.duel, card)

    return test


def _free_neighbours(duel: Duel, card: Card) -> list[int]:
    kept, own = columns.kept(duel), _column_of(duel, card)
    taken = {kept.read(each) for each in columns.row(duel, card.controller, card.zone)}
    beside = (own - 1, own + 1) if own else ()
    return [each for each in beside if 1 <= each <= columns.width(duel) and each not in taken]


def _shift_text(term: Term, say: Say) -> str:
    among = "rearrange {} among the slots that they take{among-themselves:?}"
    return say.fill(among if term["among-themselves"] else "move {} to a free slot beside it", term)


@GENERAL.actions.define("shift", g.CARDS, _shift_text, {"among-themselves": FLAG}, recalls=(COLUMNS,))
def _shift(term: Term, c: Compiler) -> Action:
    """The card moves to the next column, if that slot is still free. The column is picked on activation, in `choose`.
    Cards that move `among-themselves` take the columns that the play gives in `column`, in the order of their zone."""
    chosen = c.cards(term.value)
    if term["among-themselves"]:
        return Action(_rearrange, chosen, affects=False)

    def options(act: Act) -> list[int]:
        return [column for card in chosen.cards(act)[:1] for column in _free_neighbours(act.duel, card)]

    def run(act: Act, cards: list[Card]) -> bool:
        duel, card, column = act.duel, cards[0], act.bound.get(_DESTINATION)
        slot = columns.kept(duel).of(card)
        if slot is None or column not in _free_neighbours(duel, card):
            return False
        slot.column, duel.dirty = column, True
        duel.note("shifted", card=card.mention, column=column)
        return True

    pick = Pick("choose", _DESTINATION, options, of_cards=False, lacking=lambda _: Refusal("hemmed-in", Ground.TARGET))
    return Action(run, chosen, targets=(pick,))


def _rearrange(act: Act, cards: list[Card]) -> bool:
    duel, kept = act.duel, columns.kept(act.duel)
    slots = [slot for card in cards if (slot := kept.of(card))]
    stated = [each for each in kept.waiting if each.ticket is act.ticket]
    held = sorted(kept.read(slot) for slot in slots) if stated else []
    if sorted(each.column for each in stated) != held:
        raise InputError(stated[0].place, f'"column" must give each of the columns {", ".join(map(str, held))} once.')
    for slot in slots:
        slot.stated = False
    for card in cards if stated else ():
        kept.release(card)
    for card in cards if stated else ():
        columns.claim(duel, Slot(card, card.controller, card.zone, 0, stated=False))
    duel.note("rearranged", player=act.player.label, count=len(cards))
    return True
