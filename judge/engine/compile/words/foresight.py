"""Words that judge a link in advance: what it would do, whether it may be made, and what else it could target."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from judge.engine.compile.compiler import Compiler
from judge.engine.compile.words.filters import flag
from judge.engine.compile.words.grants import Granted
from judge.engine.flow.instructions import candidates, certain, doers
from judge.engine.state.acts import Act
from judge.engine.state.board import SET, Card, mentions
from judge.engine.state.definitions import Action, Amount, Players, Selector
from judge.engine.state.vocabulary import GENERAL, LinkTest
from judge.language import grammar as g
from judge.language.shapes import FLAG, NOTHING, Keys, OrBare
from judge.language.tree import Term

_TO_PLAYERS = ("damage", "gain-life", "draw")
_WOULD = Keys(
    {"destroy": g.ONE_CARD, "take-from": g.ZONES, "discard": g.PLAYER, **dict.fromkeys(_TO_PLAYERS, g.PLAYER)}
)


_WOULD_TEXT = (
    "that is certain to[ destroy {destroy:at-least}][ move a card out of {take-from}][ deal damage to {damage}]"
    "[ give life to {gain-life}][ make {draw} draw][ make {discard} discard]"
)


@GENERAL.link_filters.define("would", _WOULD, _WOULD_TEXT)
def _would(term: Term, c: Compiler) -> LinkTest:
    """As things stand, and whatever its controller then picks, it is certain to `destroy` `count` such cards, to take a
    card out of the zones `take-from`, or to make that player take `damage`, `gain-life`, `draw` or `discard`."""
    keys = term.value
    tests = [partial(_reaches, word, c.players(keys[word])) for word in _TO_PLAYERS if keys[word]]
    tests += [partial(_destroys, c.cards(keys["destroy"]))] if keys["destroy"] else []
    tests += [partial(_takes_from, keys["take-from"])] if keys["take-from"] else []
    tests += [partial(_discards, c.players(keys["discard"]))] if keys["discard"] else []
    return lambda act, link: all(test(act, link) for test in tests)


def _certain_actions(link: Act, word: str | None = None) -> Iterator[tuple[Act, Action]]:
    for instruction in certain(link.effect.steps if link.effect else ()):
        if instruction.action and word in (None, instruction.word):
            yield from ((part, instruction.action) for part in doers(link, instruction))


def _reaches(word: str, players: Players, act: Act, link: Act) -> bool:
    reached = (each for part, action in _certain_actions(link, word) if action.players for each in action.players(part))
    return any(player in players(act) for player in reached)


def _discards(players: Players, act: Act, link: Act) -> bool:
    cards = (card for part, action in _certain_actions(link, "discard") for card in candidates(part, action))
    return any(card.controller in players(act) for card in cards)


def _takes_from(zones: tuple[str, ...], _: Act, link: Act) -> bool:
    return any(
        card.zone in zones
        for part, action in _certain_actions(link)
        if (chosen := action.selector)
        and (action.sends_to or action.room)
        and (chosen.is_reference or not chosen.picks)
        for card in chosen.cards(part)
    )


def _destroys(wanted: Selector, act: Act, link: Act) -> bool:
    total = 0
    for part, action in _certain_actions(link, "destroy"):
        if chosen := action.selector:
            cards = [card for card in candidates(part, action) if _would_be_there(link, card, chosen.hidden)]
            taken = min(chosen.bounds(part)[0], len(cards)) if chosen.picks else len(cards)
            total += max(0, taken - sum(not wanted.matches(act, card) for card in cards))
    return total >= wanted.bounds(act)[0]


def _would_be_there(link: Act, card: Card, hidden: bool) -> bool:
    """A card whose summon or activation is negated was never on the field, and a hidden one is not known to fit."""
    answered = link.answered
    unplayed = answered and answered.card is card and answered.effect and answered.effect.kind == "activation"
    negates = link.effect is not None and "negate-activation" in link.effect.words
    return not (card.arriving or (unplayed and negates) or (hidden and card.position == SET))


@GENERAL.grants.define("cannot-activate", g.LINK, "cannot activate {}")
def _cannot_activate(term: Term, c: Compiler) -> Granted:
    """Nothing may be activated that would make such a link; with `player`, by that player."""
    test = c.link(term.value)
    yield "cannot-activate", lambda _: test


@GENERAL.amounts.define(
    "links",
    OrBare(g.LINK),
    "the number of [different names among {distinct}]links in the chain[ that are {}]",
    {"distinct": FLAG},
)
def _links(term: Term, c: Compiler) -> Amount:
    """How many links of the present chain fit, this one included once it is made; with `distinct`, how many names."""
    test = None if term.value is True else c.link(term.value)

    def count(act: Act) -> int:
        names = [link.source.name for link in act.duel.chain if test is None or test(act, link)]
        return len(set(names) if term["distinct"] else names)

    return count


@GENERAL.amounts.define("link-number", NOTHING, "this link's number")
def _link_number(_: Term, __: Compiler) -> Amount:
    """This link's place in its chain, or the place that it would take."""
    return lambda act: act.number or len(act.duel.chain) + 1


def _could_be_target(act: Act, card: Card) -> bool:
    link = act.answered
    picks = [pick for pick in link.effect.picks if pick.role == "target"] if link and link.effect else []
    return bool(link and len(picks) == 1 and card not in link.cards("target") and card in picks[0].options(link))


flag(GENERAL.filters, "other-target", "could be the target of that effect instead", _could_be_target)


@GENERAL.actions.define("retarget", g.ONE_CARD, "make that effect target {} instead")
def _retarget(term: Term, c: Compiler) -> Action:
    """The answered link has this card as its target in the place of its own, if it could have targeted it."""

    def run(act: Act, cards: list[Card]) -> bool:
        assert act.answered is not None
        act.answered.bind("target", cards)
        act.duel.note("retargeted", card=act.answered.source.mention, targets=mentions(cards))
        return True

    return Action(run, c.cards(term.value), _could_be_target, affects=False)
