"""The replacements that may ask a player something. An action goes through these before it calls a primitive."""

from __future__ import annotations

from collections.abc import Sequence

from judge.engine.flow.instructions import candidates, carry_out, first_impossible
from judge.engine.flow.primitives import diversions, may_divert, move
from judge.engine.flow.proposals import DESTRUCTION, Offer, is_replacing, offers, use
from judge.engine.state.acts import Act
from judge.engine.state.board import Card, Player, seen
from judge.engine.state.decisions import Choice
from judge.engine.state.definitions import Flow
from judge.engine.state.duel import Duel
from judge.engine.state.log import Event
from judge.engine.state.modifiers import proposal, protector


def _agrees(offer: Offer, act: Act | None, about: Sequence[Card] = ()) -> Flow[bool]:
    if not offer.terms.optional:
        return True
    player = offer.modifier.act.player
    answer = yield Choice("agree", player, act, (True, False), about=about, purpose="substitute", source=offer.source)
    return bool(answer[0])


def _accepted(offer: Offer, doing: Act, act: Act | None) -> Flow[bool]:
    """A replacement applies only if all that it needs can be done."""
    steps = offer.terms.effect.steps
    if first_impossible(doing, steps):
        return False
    first = steps[0].action if steps else None
    about = candidates(doing, first) if first and first.selector else ()
    return (yield from _agrees(offer, act, about))


def survives_battle(duel: Duel, card: Card) -> Card | None:
    """The card that keeps *card* from being destroyed by the battle under way, if there is one."""
    return protector(duel, "destruction", proposal(duel, card, "battle", None))


def unspared(act: Act, cards: Sequence[Card], cause: str) -> Flow[list[Card]]:
    """Those of *cards* that *act* really destroys. A card that is itself being destroyed stands in for no other.

    No immunity holds against a rule, though a replacement does.
    """
    duel = act.duel
    if DESTRUCTION not in duel.modifiers and "immune destruction" not in duel.modifiers:
        return list(cards)
    events = {card: proposal(duel, card, cause, act) for card in cards}
    for card in () if cause == "rule" else cards:
        if by := protector(duel, "destruction", events[card]):
            _note_survival(duel, card, by, cause)
            del events[card]
    victims = frozenset(events)
    for card in list(events):
        found = list(offers(duel, DESTRUCTION, events[card])) if card in events else []
        found = [each for each in found if each.terms.spares_substitutes] if is_replacing(duel) else found
        for offer in sorted(found, key=lambda each: each.terms.optional):  # a mandatory one leaves nothing to choose
            others = [each for each in events if each is not card] if offer.terms.together else []
            saved = [card, *(each for each in others if _covers(duel, offer, events[each]))]
            doing = offer.act()
            doing.events, doing.replacing, doing.ticket = [events[each] for each in saved], victims, act.ticket
            if (yield from _accepted(offer, doing, act)):
                events = {each: event for each, event in events.items() if each not in saved}
                yield from _spare(offer, doing, saved, cause)
                break
    return [card for card, event in events.items() if event.card and event.card.here]


def _covers(duel: Duel, offer: Offer, event: Event) -> bool:
    return any(each.modifier is offer.modifier for each in offers(duel, DESTRUCTION, event))


def _note_survival(duel: Duel, card: Card, by: Card, cause: str) -> None:
    duel.note("survives-battle" if cause == "battle" else "not-destroyed", card=card.mention, by=by.mention)


def _spare(offer: Offer, doing: Act, saved: list[Card], cause: str) -> Flow[None]:
    duel, steps = doing.duel, offer.terms.effect.steps
    for card in saved:
        if steps:
            duel.note("substituted", card=card.mention, instead=offer.source.mention)
        else:
            _note_survival(duel, card, offer.source, cause)
    use(duel, offer)
    yield from carry_out(doing, steps)


def move_by_choice(
    duel: Duel,
    cards: Sequence[Card],
    zone: str,
    kind: str,
    cause: str,
    act: Act | None,
    *cites: str,
    into: Player | None = None,
) -> Flow[list[Card]]:
    """`move`, once the players have said which of the diversions that are optional they want."""
    chosen: dict[Card, Offer] = {}
    for card in cards if may_divert(duel) else ():
        for offer in diversions(duel, card, zone, act.player if act else card.controller, kind, cause, act):
            rivals = sum(each.terms.goes == offer.terms.goes for each in chosen.values())
            if not offer.terms.optional:
                break
            equips = frozenset(each for each in duel.field() if each.equipped and each.host in cards)
            room = duel.room(card.controller, offer.terms.goes or zone, equips)
            if room > rivals and (yield from _agrees(offer, act, [card])):
                chosen[card] = offer
                break
    return move(duel, cards, zone, kind, cause, act, *cites, chosen=chosen, into=into)


def _of_player(player: Player, amount: int, cause: str, act: Act | None, counter: str = "") -> Event:
    card = seen(act.card) if act and act.card else None
    return Event(
        "", card, player, act.player if act else None, amount, facts={"cause": (cause,), "counter": (counter,)}, act=act
    )


def could_be_replaced(key: str, player: Player, amount: int, act: Act, counter: str = "") -> bool:
    found = offers(act.duel, key, _of_player(player, amount, act.cause, act, counter))
    return any(not first_impossible(offer.act(), offer.terms.effect.steps) for offer in found)


def is_replaced(
    duel: Duel, key: str, player: Player, amount: int, act: Act | None, *, must: bool = False, counter: str = ""
) -> Flow[bool]:
    """Whether something else has taken the place of a player's draw or payment. If it *must*, nobody is asked."""
    if key not in duel.modifiers:
        return False
    for offer in list(offers(duel, key, _of_player(player, amount, act.cause if act else "rule", act, counter))):
        doing = offer.act()
        asked = offer._replace(terms=offer.terms._replace(optional=False)) if must else offer
        if (yield from _accepted(asked, doing, act)):
            what = key.removeprefix("instead-of-")
            duel.note("given-up", player=player.label, what=what, by=offer.source.mention)
            use(duel, offer)
            yield from carry_out(doing, offer.terms.effect.steps)
            return True
    return False
