"""Words that judge a link in advance: what it would do, whether it may be made, and what else it could target."""

from __future__ import annotations

from functools import partial

from judge.engine.compile.compiler import Compiler
from judge.engine.compile.words.filters import flag
from judge.engine.compile.words.grants import Granted
from judge.engine.flow.instructions import candidates, tried
from judge.engine.flow.proposals import GAIN, final_damage
from judge.engine.state.acts import Act
from judge.engine.state.board import SET, Card, Player, mentions
from judge.engine.state.definitions import Action, Amount, Players, Selector, Test
from judge.engine.state.guises import as_one_kind, has_two_kinds
from judge.engine.state.modifiers import applying, value_of
from judge.engine.state.vocabulary import GENERAL, LinkTest
from judge.language import grammar as g
from judge.language.say import Say
from judge.language.scope import ANYWHERE
from judge.language.shapes import FLAG, NOTHING, Either, Keys, OrBare
from judge.language.tree import Cards, Span, Term

_TO_PLAYERS = ("damage", "gain-life", "draw")
_WOULD = Keys(
    {
        "destroy": g.ONE_CARD,
        "take-from": Either(g.ZONES, g.CardsOf(ANYWHERE)),
        **dict.fromkeys(("discard", *_TO_PLAYERS), g.PLAYER),
        "maybe": FLAG,
    }
)
Actions = list[tuple[str, Act, Action]]


def _would_text(term: Term, say: Say) -> str:
    count = term.value["destroy"] and term.value["destroy"].count
    is_capped = isinstance(count, Span) and count.min is None
    return say.fill(
        ("that might{maybe:?}" if term.value["maybe"] else "that is certain to")
        + ("[ destroy {destroy}, and no more]" if is_capped else "[ destroy {destroy:at-least}]")
        + (
            "[ move {take-from:a}]"
            if isinstance(term.value["take-from"], Cards)
            else "[ move a card out of {take-from}]"
        )
        + "[ deal damage to {damage}][ give life to {gain-life}][ make {draw} draw][ make {discard} discard]",
        term,
    ).replace("each player", "either player")


@GENERAL.link_filters.define("would", _WOULD, _would_text)
def _would(term: Term, c: Compiler) -> LinkTest:
    """As things stand, and whatever its controller then picks, it is certain to `destroy` `count` or more such cards
    (but no more than a `max`), to `take-from` its zone such a card or any in those zones, or to make that player take
    `damage`, `gain-life`, `draw` or `discard`. With `maybe`, what it does only by choice or by chance counts too.
    A card whose summon or activation it negates is destroyed only `from: anywhere`."""
    keys, taken = term.value, term.value["take-from"]
    tests = [partial(_reaches, word, c.players(keys[word])) for word in _TO_PLAYERS if keys[word]]
    if doomed := keys["destroy"]:
        is_capped = (
            isinstance(doomed.count, Span) and doomed.count.max is not None and doomed.count.min is not doomed.count.max
        )
        tests.append(partial(_destroys, c.cards(doomed), is_capped, doomed.is_anywhere))
    if taken:
        fits = c.cards(taken).matches if isinstance(taken, Cards) else lambda _, card: card.zone in taken
        tests.append(partial(_takes, fits))
    tests += [partial(_discards, c.players(keys["discard"]))] if keys["discard"] else []

    def test(act: Act, link: Act) -> bool:
        steps = tried(link, link.effect.steps if link.effect else (), maybe=bool(keys["maybe"]))
        actions = [(each.word, part, each.action) for part, each in steps if each.action]
        return all(each(act, actions) for each in tests)

    return test


def _reaches(wanted: str, players: Players, act: Act, actions: Actions) -> bool:
    for word, part, action in actions:
        for player in action.players(part) if word == wanted and action.players else ():
            is_spared = wanted == "damage" and not final_damage(act.duel, player, 1, "effect", part.player).amount
            if player in players(act) and not is_spared:
                return True
    return wanted == "damage" and any(
        _is_hurt_by_gain(act, player) and _reaches("gain-life", partial(_just, player), act, actions)
        for player in players(act)
    )


def _just(player: Player, _: Act) -> tuple[Player]:
    return (player,)


def _is_hurt_by_gain(act: Act, player: Player) -> bool:
    replacements = (value_of(each).effect for each in applying(act.duel, GAIN, None, player))
    return any(step.word == "damage" for each in replacements for step in each.steps)


def _discards(players: Players, act: Act, actions: Actions) -> bool:
    """What it has yet to draw is not in a hand, so an instruction that names a player's hand is enough."""
    for word, part, action in actions:
        if word == "discard" and action.selector:
            hand = act.duel.game.hand
            samples = (Card(-1, act.duel.game.blank, player, player, hand) for player in players(act))
            if any(action.selector.matches(part, card) for card in samples):
                return True
            if any(card.controller in players(act) for card in candidates(part, action)):
                return True
    return False


def _takes(fits: Test, act: Act, actions: Actions) -> bool:
    return any(
        fits(act, card) and card.zone != action.sends_to
        for _, part, action in actions
        if (chosen := action.selector)
        and (action.sends_to or action.room)
        and (chosen.is_reference or not chosen.picks)
        for card in chosen.cards(part)
    )


def _destroys(wanted: Selector, is_capped: bool, is_anywhere: bool, act: Act, actions: Actions) -> bool:
    total = 0
    for word, part, action in actions:
        if word == "destroy" and (chosen := action.selector):
            if is_capped and not (chosen.picks or chosen.is_reference):
                return False  # it destroys all that there are, however few
            cards = [card for card in candidates(part, action) if not (chosen.hidden and card.position == SET)]
            cards = [card for card in cards if is_anywhere or _would_be_there(part, card)]
            taken = min(chosen.bounds(part)[0], len(cards)) if chosen.picks else len(cards)
            total += max(0, taken - sum(not _is_destroyed_as(wanted, act, chosen, part, card) for card in cards))
    low, high = wanted.bounds(act)
    return low <= total and (total <= high or not is_capped)


def _is_destroyed_as(wanted: Selector, act: Act, chosen: Selector, link: Act, card: Card) -> bool:
    """A card of two kinds that is destroyed only as one of them is not being destroyed as the other."""
    fits = wanted.matches(act, card)
    if not (fits and has_two_kinds(card)):
        return fits
    return as_one_kind(card, lambda: chosen.matches(link, card) and wanted.matches(act, card))


def _would_be_there(link: Act, card: Card) -> bool:
    """A card whose summon or activation is negated was never on the field."""
    answered = link.answered
    unplayed = answered and answered.card is card and answered.effect and answered.effect.kind == "activation"
    negates = link.effect is not None and "negate-activation" in link.effect.words
    return not (card.arriving or (unplayed and negates))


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


flag(GENERAL.filters, "other-target", "could be a new target for that effect", _could_be_target)


@GENERAL.actions.define("retarget", g.ONE_CARD, "redirect that effect to {}")
def _retarget(term: Term, c: Compiler) -> Action:
    """The answered link has this card as its target in the place of its own, if it could have targeted it."""

    def run(act: Act, cards: list[Card]) -> bool:
        assert act.answered is not None
        act.answered.bind("target", cards)
        act.duel.note("retargeted", card=act.answered.source.mention, targets=mentions(cards))
        return True

    return Action(run, c.cards(term.value), _could_be_target, affects=False)
