"""Every change to the board. Each applies replacement effects, records its step and raises its events."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from judge.engine.flow.columns import relocate
from judge.engine.flow.decks import put_in, take_out
from judge.engine.flow.decks import shuffle as shuffle  # noqa: PLC0414
from judge.engine.flow.decks import top_cards as top_cards  # noqa: PLC0414
from judge.engine.flow.events import emit, heard_by, lapse, raise_events
from judge.engine.flow.proposals import (
    GAIN,
    GOING,
    LEAVING,
    Offer,
    announce,
    final_damage,
    follow_up,
    offers,
)
from judge.engine.state.acts import Act, DuelOver, Ground, Refusal
from judge.engine.state.board import FACE_UP, SET, Card, Player, Seen, mentions, seen
from judge.engine.state.definitions import FIELD, End, Flow
from judge.engine.state.duel import Duel
from judge.engine.state.guises import become
from judge.engine.state.log import RULES_RECALL, Event
from judge.engine.state.modifiers import applying, causes, forbidder, proposal, protector, settle_negation, stat, traits

_ARRIVALS = {"graveyard": "sent-to-graveyard", "banished": "banished", "hand": "added-to-hand"}
_DIVERSIONS = frozenset({LEAVING, *GOING.values()})


def put(duel: Duel, card: Card, player: Player, zone: str, position: str = FACE_UP, *, on_top: bool = False) -> None:
    """Take *card* from where it is to a zone of *player*, as a new object. No step, no events."""
    game = duel.game
    if card.zone:
        take_out(card)
    if card.on_field:
        _unbind(duel, card)
    carried = []
    for some in duel.modifiers.values() if card.on_field and zone == game.graveyard else ():
        carried += [
            each for each in some if each.card is card and End.IN_GRAVEYARD not in each.ends_when and each.holds
        ]
    card.renew()
    card.zone, card.controller, card.base_controller, card.position = zone, player, player, position
    card.on_field, card.stamp = zone in game.field_zones, duel.stamp()
    if zone:
        put_in(card, on_top=on_top)
    if game.role.get(zone) in ("hand", "deck", "reserve"):
        card.proper = False
    for modifier in carried:
        modifier.mark = modifier.marking(card)
    if duel.columns:
        relocate(duel, card)
    duel.dirty = True


def _unbind(duel: Duel, host: Card, *, is_set: bool = False) -> None:
    for card in duel.field():
        if card.host is host and not (is_set and card.keeps_host):
            card.host = None


def may_divert(duel: Duel) -> bool:
    """False if nothing in the duel could send a card elsewhere than it is bound for."""
    return not _DIVERSIONS.isdisjoint(duel.modifiers)


def diversions(
    duel: Duel, card: Card, zone: str, player: Player, kind: str = "", cause: str = "effect", act: Act | None = None
) -> list[Offer]:
    """The replacements that could send *card* elsewhere than to *zone*.

    Its own come first, the forced before the optional; and of the others, the optional, then one that banishes, and
    then the turn player's. One that banishes is left out if another prevails over its card.
    """
    keys = [LEAVING] if card.on_field and LEAVING in duel.modifiers else []
    if (going := GOING.get(duel.game.role[zone], "")) in duel.modifiers:
        keys.append(going)
    if not keys or card.face.type.vanishes:
        return []
    event = proposal(duel, card, cause, act, how=(kind,))
    doomed, card.doomed = card.doomed, False  # a beaten card still diverts itself
    own = [offer for key in keys for offer in offers(duel, key, event) if _is_own(offer, card)]
    card.doomed = doomed
    others = [offer for key in keys for offer in offers(duel, key, event) if not _is_own(offer, card)]
    others = [offer for offer in others if not _leaves_too(offer, act)] if act and act.replacing else others
    own.sort(key=lambda offer: offer.terms.optional)
    others.sort(key=partial(_precedence, duel))
    barred = (zone, duel.game.banished if forbidder(duel, "banish", card, player) else zone)
    kept_out = duel.game.decks if protector(duel, "going-to-deck", event) else ()
    no_guise = [each for each in duel.game.field_zones if each not in (card.face.type.zone, *card.face.guises)]
    found = [offer for offer in own + others if offer.terms.goes not in (*barred, *kept_out, *no_guise)]
    return [offer for offer in found if offer.terms.goes != duel.game.banished or not _gives_way(offer, found)]


def _leaves_too(offer: Offer, act: Act) -> bool:
    """What is given up in a card's place goes at the same time as the other cards that the effect destroys."""
    is_spared = any(each.card and each.card.card is offer.source for each in act.events)
    by_battle = any(each.has("cause", "battle") for each in act.events)
    return bool(offer.modifier.effect) and offer.source in (act.replacing or ()) and not (is_spared or by_battle)


def _precedence(duel: Duel, offer: Offer) -> tuple[bool, ...]:
    return not offer.terms.optional, offer.terms.goes != duel.game.banished, offer.modifier.act.player is not duel.turn


def _gives_way(offer: Offer, rivals: list[Offer]) -> bool:
    others = (each for each in rivals if each.terms.goes != offer.terms.goes)
    return any((fits := each.terms.prevails_over) and fits(each.modifier.act, offer.source) for each in others)


def _is_own(offer: Offer, card: Card) -> bool:
    to = offer.modifier.grant.to
    return offer.modifier.card is card or bool(to and to.is_self)


def destination(
    duel: Duel, card: Card, zone: str, player: Player, kind: str = "", cause: str = "effect", act: Act | None = None
) -> tuple[str, Offer | None]:
    """Where *card* would really end up if *player* sent it to *zone*, and the replacement that diverts it, if any."""
    found = diversions(duel, card, zone, player, kind, cause, act)
    forced = next((offer for offer in found if not offer.terms.optional), None) if found else None
    return _ending(duel, card, zone, forced)


def _ending(duel: Duel, card: Card, zone: str, offer: Offer | None) -> tuple[str, Offer | None]:
    game, zone = duel.game, (offer and offer.terms.goes) or zone
    if card.face.type.vanishes:
        return "", None
    home = card.face.type.deck or game.draw_deck
    holds = game.book.zones[zone].holds
    is_no_hand_card = game.role[home] == "reserve" or (holds and card.face.kind not in (None, *holds))
    if game.role[zone] == "deck" or (game.role[zone] == "hand" and is_no_hand_card):
        return home, offer
    return zone, offer


def move(
    duel: Duel,
    cards: Sequence[Card],
    zone: str,
    kind: str,
    cause: str,
    act: Act | None = None,
    *cites: str,
    on_top: bool = False,
    below: bool = False,
    chosen: Mapping[Card, Offer] | None = None,
    into: Player | None = None,
) -> list[Card]:
    """Send *cards*, all at once, to the *zone* of their owners, or of *into*. *kind* is how they go, and a moment too.

    *cause* is `effect`, `cost`, `battle` or `rule`. *chosen* has the optional diversions that players have taken up.
    """
    if not cards:
        settle_negation(duel)
        return []
    act = act.whole if act else None
    game, by = duel.game, act.player if act else None
    pasts = [_last_known(duel, card, cause, by) for card in cards]

    if chosen or may_divert(duel):
        plans = _destinations(duel, cards, partial(_way_out, duel, zone, kind, cause, act, chosen or {}))
    else:
        plans = [(card, *_ending(duel, card, zone, None)) for card in cards]
    on_tops: dict[Card, bool] = {}
    events: list[Event] = []
    groups: dict[tuple[str, str, Card | None], list[Card]] = {}
    named = {card: card.mention for card in cards}
    moves = list(zip(plans, pasts, strict=True))
    for (card, to, offer), past in moves:
        on_tops[card] = offer.terms.on_top if offer else on_top
        groups.setdefault((card.zone, to, offer.source if offer else None), []).append(card)
        owner = into if into and game.role.get(to) == game.role[zone] else card.owner
        holder = card.controller if to in game.field_zones else owner
        position = (offer and offer.terms.position) or FACE_UP
        put(duel, card, holder, to, position, on_top=on_tops[card] and game.role.get(to) == "deck")
        if to in card.face.guises:
            become(duel, card, card.face.guises[to])
        past.card, past.act = seen(card), act
        past.facts = {**past.facts, "how": (kind,), "to": (to,)}
        arrival = _ARRIVALS.get(game.role.get(to, ""), "") if kind != "returned" or to != game.graveyard else ""
        left = "leaves-field" if FIELD in past.facts["from"] and not card.on_field else ""
        for moment in dict.fromkeys((kind, arrival, left, "placed" if to == game.supports else "")):
            if moment:
                events.append(_as(past, moment))
            if moment == arrival == "banished" and offer:  # that is the doing of the effect which diverted it
                events[-1].by = offer.modifier.act.player
                events[-1].facts = {**past.facts, "cause": (*past.facts["cause"], "effect")}
    for card, to, offer in plans:
        if game.role.get(to) == "deck" and not (on_tops[card] or (below and not offer)):
            shuffle(card.controller, to)
    for (origin, to, diverter), group in groups.items():
        stolen = any(named[card].player != card.owner.label == card.controller.label for card in group)
        extra = ("diverted",) * bool(diverter) + ("vanished",) * (not to) + ("to-owner",) * stolen
        duel.note(
            "moved", kind, *cites, *extra, how=kind, cause=cause, cards=[named[card] for card in group], origin=origin,
            zone=to, on_top=on_tops[group[0]], below=below, instead=diverter and diverter.mention,
            into=into and into.label,
        )  # fmt: skip
    for (card, _, offer), past in moves:
        if offer:
            follow_up(duel, offer._replace(event=past))
        if offer and zone == game.graveyard:
            _never_arrives(duel, card, _as(past, "sent-to-graveyard"), offer.source)
    for (card, _, _), past in moves if kind != "milled" else ():
        for origin in () if act and card in act.uncovered else past.facts["from"]:
            if past.player and origin in game.decks:
                shuffle(past.player, origin)
    settle_negation(duel)
    raise_events(duel, events)
    return list(cards)


def _way_out(
    duel: Duel, zone: str, kind: str, cause: str, act: Act | None, chosen: Mapping[Card, Offer], card: Card
) -> tuple[str, Offer | None]:
    if card in chosen:
        return _ending(duel, card, zone, chosen[card])
    return destination(duel, card, zone, act.player if act else card.controller, kind, cause, act)


def _destinations(
    duel: Duel, cards: Sequence[Card], ending: Callable[[Card], tuple[str, Offer | None]]
) -> list[tuple[Card, str, Offer | None]]:
    """Cards that leave the field no longer divert, negate or forbid as they go, though each may divert itself."""
    leaving = [card for card in cards if card.on_field]
    own = {card: found for card in leaving if (offer := (found := ending(card))[1]) and _is_own(offer, card)}
    for card in leaving:
        card.live = False
    if leaving and GOING["graveyard"] in duel.modifiers:
        settle_negation(duel)
    return [(card, *(own.get(card) or ending(card))) for card in cards]


def _last_known(duel: Duel, card: Card, cause: str, by: Player | None) -> Event:
    on_field = card.on_field and not card.arriving
    was = [card.position, "face-up"] if card.showing else [card.position]
    if card.doomed:
        was.append("doomed")
    if card.showing and card.live and not card.negated:
        was.append("active")
    if card.form != "base":
        was.append(card.form)
    if card.equipped:
        was.append("equipped")
    if card.on_field and LEAVING in duel.modifiers and applying(duel, LEAVING, card):
        was.append("diverted")
    origin = (card.zone, FIELD) if on_field else () if card.on_field else (card.zone,)
    event = Event("", None, card.controller, by, facts={"from": origin, "cause": causes(cause), "was": was})
    if not duel.log.recalled <= RULES_RECALL:
        event.facts = {**event.facts, **{name: traits(duel, card, name) for name in duel.game.book.properties}}
        if on_field:
            event.numbers = {name: stat(duel, card, name) for name in card.printed} | dict(card.counters)
    if cause == "battle" and duel.attack:
        event.other = duel.attack.facing(card)
    if card.on_field:
        event.host = seen(card.host) if card.host else None
        event.attached = [each for each in duel.field() if each.host is card]
        if arrival := duel.log.arrival(card):
            event.facts = {**event.facts, "came": ("set",) if arrival.has("how", "set") else arrival.facts["how"]}
    return event


def _as(past: Event, moment: str) -> Event:
    event = Event(
        moment, past.card, past.player, past.by, 0, past.other, past.facts, past.host, past.attached, past.act
    )
    event.numbers = past.numbers
    return event


def _never_arrives(duel: Duel, card: Card, event: Event, diverter: Card) -> None:
    for effect in card.face.effects:
        if effect.kind == "trigger" and heard_by(Act(duel, card.owner, card, effect), effect, [event]):
            lapse(duel, card, effect, Refusal("diverted", Ground.CONDITION, {"by": diverter.mention}))


def draw(duel: Duel, player: Player, count: int, act: Act | None, *cites: str) -> Flow[list[Card]]:
    """Draw what there is. Whether falling short loses the duel is for the caller to say."""
    cards = yield from top_cards(player, duel.game.draw_deck, count, act)
    for card in cards:
        put(duel, card, player, duel.game.hand)
    if cards:
        duel.note("drew", *cites, player=player.label, cards=mentions(cards))
        facts = {"cause": (act.cause if act else "rule",)}
        if act and act.replacements and act.events and act.events[0].has("cause", "rule") and not act.events[0].card:
            facts = {"cause": ("rule",)}  # it takes the place of the turn's draw
        raise_events(duel, [Event("drawn", seen(card), player, facts=facts, act=act) for card in cards])
    return cards


def damage(duel: Duel, player: Player, amount: int, cause: str, by: Player | None, *cites: str) -> bool:
    """Battle damage has been through its replacements by now: they apply as it is worked out."""
    if amount > 0 and cause != "battle":
        final = final_damage(duel, player, amount, cause, by)
        announce(duel, final)
        player, amount = final.player, final.amount
    if amount <= 0:
        return False
    player.life = max(0, player.life - amount)
    duel.dirty = True
    duel.note("damage", f"{cause}-damage", *cites, player=player.label, amount=amount, cause=cause, life=player.life)
    emit(duel, [Event("takes-damage", None, player, by, amount, facts={"cause": (cause,)}, act=duel.actor)])
    return True


def change_life(duel: Duel, player: Player, amount: int) -> None:
    """Gain life, or pay it. Neither is damage."""
    if amount > 0 and GAIN in duel.modifiers:
        event = Event("", None, player, duel.actor.player if duel.actor else None, amount, None, {"cause": ("effect",)})
        event.act = duel.actor
        if offer := next(offers(duel, GAIN, event), None):
            duel.note("given-up", player=player.label, what="gaining-life", by=offer.source.mention)
            follow_up(duel, offer)
            return
    player.life = max(0, player.life + amount)
    duel.dirty = True
    duel.note("gained-life" if amount > 0 else "paid-life", player=player.label, amount=abs(amount), life=player.life)
    moment = "gains-life" if amount > 0 else "pays-life"
    raise_events(duel, [Event(moment, None, player, player, abs(amount), act=duel.actor)])


def change_resource(duel: Duel, player: Player, name: str, amount: int, *cites: str) -> None:
    most = duel.game.book.resources[name].most
    total = player.resources[name] + amount
    if most is not None:
        total = min(total, duel.option(most) if isinstance(most, str) else most)
    change, player.resources[name] = total - player.resources[name], total
    limited = (most,) if isinstance(most, str) and change != amount else ()
    duel.note("resource", *cites, *limited, player=player.label, resource=name, amount=change, total=total)


def turn_to(duel: Duel, cards: Sequence[Card], positions: Sequence[str], *cites: str, quiet: str | None = None) -> None:
    """Change positions. A card that is turned face-up is flipped, unheard if it has the subtype *quiet*."""
    events, turned, now = [], [], duel.stamp()
    cause = "effect" if duel.actor else "rule" if "position-change" in cites else "battle"
    for card, position in zip(cards, positions, strict=True):
        if position == SET and any(claim.effect for claim in applying(duel, "control", card)):
            card.base_controller = card.controller  # what held it can no longer see it, and so cannot give it back
        before, card.position = card.position, position
        if position == SET:
            _unbind(duel, card, is_set=True)
            card.forget()
        elif before == SET:
            card.stamp = now
            events += [Event("flipped", seen(card), card.controller)] * (quiet not in card.face.types)
        unheard = {"is_quiet": True} if before == SET != position and quiet in card.face.types else {}
        duel.note("turned", *cites, card=card.mention, position=position, before=before, **unheard)
        facts = {"cause": (cause,), "was": (before,), "from": (before,), "to": (position,)}
        turned.append(Event("changes-position", seen(card), card.controller, facts=facts, act=duel.actor))
    duel.dirty = True
    settle_negation(duel)
    raise_events(duel, turned)
    emit(duel, events)


def hand_over(duel: Duel, card: Card, player: Player) -> None:
    """Put *card* under *player*'s control. It stays the same object."""
    card.controller.zones[card.zone].remove(card)
    player.zones[card.zone].append(card)
    card.controller, duel.dirty = player, True
    if duel.columns:
        relocate(duel, card)
    duel.note("control", card=card.mention, player=player.label)
    settle_negation(duel)
    raise_events(duel, [Event("changes-control", seen(card), player, player, act=duel.actor)])


def change_counters(duel: Duel, card: Card, kind: str, amount: int) -> None:
    total = card.counters.get(kind, 0) + amount
    card.counters = {each: count for each, count in {**card.counters, kind: total}.items() if count > 0}
    duel.dirty = True
    duel.note("counters", card=card.mention, counter=kind, amount=amount, total=total)
    moment, by = "counter-added" if amount > 0 else "counter-removed", duel.actor.player if duel.actor else None
    raise_events(
        duel, [Event(moment, seen(card), card.controller, by, abs(amount), facts={"counter": (kind,)}, act=duel.actor)]
    )


def end_duel(duel: Duel, winner: Player | None, why: str) -> None:
    duel.winner = winner.label if winner else "draw"
    duel.note("won", why, *(() if winner else ("draw-game",)), winner=duel.winner, why=why)
    raise DuelOver


def check_losses(duel: Duel) -> None:
    first, second = duel.players
    if first.life <= 0 or second.life <= 0 or first.lost or second.lost:
        losers = [player for player in duel.players if player.life <= 0 or player.lost]
        end_duel(duel, losers[0].other if len(losers) == 1 else None, losers[0].lost or "no-life")


def present(known: Sequence[Seen]) -> list[Card]:
    """Those of *known* that have not changed zone since."""
    return [card for card, version in known if card.version == version]
