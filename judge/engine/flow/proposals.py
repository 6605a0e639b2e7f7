"""An event is proposed before it happens, so that a replacement can take its place. Nothing here asks a player."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from typing import NamedTuple

from judge.engine.state.acts import Act
from judge.engine.state.board import Card, Player
from judge.engine.state.definitions import Amount, Effect, Test
from judge.engine.state.duel import Duel, Modifier
from judge.engine.state.log import Event
from judge.engine.state.modifiers import applying, value_of

DESTRUCTION, DAMAGE, GAIN = "instead-of-destruction", "instead-of-damage", "instead-of-gaining-life"
DRAW, PAYMENT = "instead-of-drawing", "instead-of-paying-life"
ROLL = "instead-of-keeping-a-roll"
TOSS, COUNTERS = "instead-of-keeping-a-toss", "instead-of-paying-counters"
LEAVING = "instead-of-leaving-the-field"
GOING = {role: f"instead-of-going-to-{role}" for role in ("graveyard", "hand", "deck")}
"""The keys of the modifiers that replace each event; for a move, by the role of the zone that it is bound for."""
ATTEMPT = "attempted destruction"
"""The threat from which a card is immune if no effect may be activated just to destroy it."""


class Replacement(NamedTuple):
    """What takes the place of an event that `fits`: an `effect`, another zone that it `goes` to, or other damage."""

    fits: Callable[[Act, Event], bool]
    effect: Effect
    optional: bool = False
    times: int = 0  # in a turn, or 0 for no limit
    for_each_card: bool = False
    together: bool = False
    goes: str | None = None
    position: str | None = None
    on_top: bool = False
    prevails_over: Test | None = None
    amount: Amount | None = None
    reflects: bool = False
    spares_substitutes: bool = False


class Offer(NamedTuple):
    """A replacement in force, and the event that it could replace."""

    modifier: Modifier
    terms: Replacement
    event: Event

    @property
    def source(self) -> Card:
        return self.modifier.act.source

    def act(self) -> Act:
        act = self.modifier.act.copy()
        act.effect, act.events, act.replacing = self.terms.effect, [self.event], frozenset()
        act.ticket, act.paying = self.event.act and self.event.act.ticket, False
        act.replacements = (*(act.duel.actor.replacements if act.duel.actor else ()), self.modifier)
        return act


def offers(duel: Duel, key: str, event: Event) -> Iterator[Offer]:
    """The replacements that reach the event's card or player, and are not used up. None replaces its own doing."""
    if key not in duel.modifiers:
        return
    for modifier in applying(duel, key, event.card.card if event.card else None, event.player):
        if duel.actor and modifier in duel.actor.replacements:
            continue
        offer = Offer(modifier, value_of(modifier), event)
        if offer.terms.fits(modifier.act, event) and (not offer.terms.times or _free_use(duel, offer)):
            yield offer


def _free_use(duel: Duel, offer: Offer) -> Hashable | None:
    card = offer.event.card.card if offer.event.card and offer.terms.for_each_card else None
    whose = (offer.source.uid, offer.source.face_up_epoch, card and (card.uid, card.face_up_epoch))
    uses = ((whose, offer.modifier.grant.key, use) for use in range(offer.terms.times))
    return next((use for use in uses if use not in duel.used), None)


def use(duel: Duel, offer: Offer) -> None:
    """Count the replacement against its limit."""
    if offer.terms.times:
        duel.used[_free_use(duel, offer)] = "turn"


def follow_up(duel: Duel, offer: Offer) -> None:
    """Use a replacement whose instructions, if it has any, are carried out as soon as the present one is over."""
    use(duel, offer)
    if offer.terms.effect.steps:
        duel.due.append(offer.act())


def is_replacing(duel: Duel) -> bool:
    """A card that is destroyed in the place of another is seldom spared in its turn."""
    return duel.actor is not None and duel.actor.replacing is not None


class Damage(NamedTuple):
    """Damage as it will really be dealt, after the replacements in `changes`."""

    player: Player
    amount: int
    changes: tuple[Offer, ...] = ()


def final_damage(duel: Duel, player: Player, amount: int, cause: str, by: Player | None) -> Damage:
    """It is first reflected, then turned into something else, then changed in amount. The duel is left as it is."""
    changes: list[Offer] = []

    def proposed(wanted: Callable[[Replacement], object]) -> list[Offer]:
        event = Event("takes-damage", None, player, by, amount, facts={"cause": (cause,)})
        if cause == "battle" and duel.attack:
            sides = (duel.attack.attacker, duel.attack.target)
            event.card, event.other = sides if player is duel.attack.plan.player else sides[::-1]
        else:
            event.act = duel.actor
        return [offer for offer in offers(duel, DAMAGE, event) if wanted(offer.terms)]

    if DAMAGE not in duel.modifiers:
        return Damage(player, amount)
    if reflections := proposed(lambda terms: terms.reflects):
        player = player.other
        changes.append(reflections[0])
    if others := proposed(lambda terms: terms.effect.steps):
        return Damage(player, 0, (*changes, others[0]))
    scalings = proposed(lambda terms: terms.amount)
    scalings += [offer for offer in changes if offer.terms.amount and offer not in scalings]
    if preventions := proposed(lambda terms: not (terms.amount or terms.reflects or terms.effect.steps)):
        return Damage(player, 0, (*changes, preventions[0]))
    for offer in {offer.modifier: offer for offer in scalings}.values():
        assert offer.terms.amount is not None
        offer.event.amount = amount
        amount = max(0, offer.terms.amount(offer.act()))
        changes += [offer] if all(each.modifier is not offer.modifier for each in changes) else []
    return Damage(player, amount, tuple(changes))


def announce(duel: Duel, damage: Damage, *cites: str) -> None:
    """Use the replacements that changed *damage*, and say what each did."""
    for offer in damage.changes:
        assert offer.event.player is not None
        facts = {"player": offer.event.player.label, "by": offer.source.mention}
        if offer.terms.reflects or offer.terms.amount:
            duel.note("damage-changed", *cites, **facts, reflected=offer.terms.reflects, amount=damage.amount)
        else:
            duel.note("no-battle-damage" if offer.event.has("cause", "battle") else "no-damage", *cites, **facts)
        follow_up(duel, offer)
