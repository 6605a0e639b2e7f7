"""Builds and resolves chains. Each link walks the effect track: up to the point that `pauses`, and later the rest."""

from __future__ import annotations

from collections.abc import Sequence

from judge.engine.flow.activation import count_use
from judge.engine.flow.events import emit, is_awaited, lapse
from judge.engine.flow.instructions import carry_out
from judge.engine.flow.legality import refusal
from judge.engine.flow.primitives import move, present, put
from judge.engine.flow.replacement import move_by_choice
from judge.engine.flow.searches import PROOFS
from judge.engine.flow.settle import settle
from judge.engine.flow.tolls import pay_tolls
from judge.engine.flow.walker import Windows, walk, walk_track
from judge.engine.state.acts import Act, Ground, Refusal
from judge.engine.state.board import FACE_UP, SET, Card, Player, Seen, mentions, seen
from judge.engine.state.decisions import Window
from judge.engine.state.definitions import AFTER_LINK, NO_ZONE, Flow, Instruction, Node
from judge.engine.state.duel import Duel
from judge.engine.state.log import Event
from judge.engine.state.modifiers import applying, has, is_ready, settle_negation, shield, value_of
from judge.engine.state.vocabulary import GENERAL


def add_link(duel: Duel, plan: Act) -> Flow[None]:
    if plan.effect and plan.effect.kind == "activation":
        yield from pay_tolls(duel, "activate-card", plan.source, plan.player)
    if not duel.chain:
        duel.chains.append([])
    duel.chain.append(plan)
    duel.chains[-1].append(plan.source.name)
    duel.link, plan.number, plan.origin = plan, len(duel.chain), plan.source.zone
    if plan.effect and plan.effect.node is None:
        plan.origin = NO_ZONE  # it was left for later, and no longer belongs to where its card is
    elif not plan.here and plan.events and plan.events[0].moment == "flipped":
        plan.origin = duel.game.fighters  # it activates where it was flipped, wherever the card has gone since
    plan.resumes = yield from walk_track(duel, "activate")
    duel.link = None


def build(duel: Duel, node: Node, events: Sequence[Event], answered: int = 0) -> Flow[None]:
    """The other player may answer each link first, until both have passed. The first links are *answered* already."""
    passes = 0
    player = duel.chain[-1].player.other
    while passes < 2:
        if duel.interrupters and answered < len(duel.chain):
            links, answered = duel.chain[answered:], len(duel.chain)
            yield from _interrupt(duel, node, links)
            player = duel.chain[-1].player.other
            continue
        if duel.all_pass:
            return
        raised = [event for link in duel.chain for event in link.raised]
        plan = yield Window(duel, node, player, "response", (*events, *raised) if raised else events)
        if plan:
            yield from add_link(duel, plan)
        passes, player = 0 if plan else passes + 1, player.other


def _interrupt(duel: Duel, node: Node, links: list[Act]) -> Flow[None]:
    """Mandatory answers are added at once, each to the last of *links* that it can answer."""
    for player in duel.in_turn_order:
        for card, effect in duel.interrupters:
            if links[0] is duel.chain[0]:
                duel.lapsed.pop((card, effect), None)
            if card.controller is player and card.on_field and is_ready(card, effect) and effect.answers:
                act = Act(duel, player, card, effect)
                act.answered = next((link for link in reversed(links) if effect.answers(act, link)), None)
                last = duel.chain[-1].effect
                if act.answered and last and last.speed <= effect.speed and not (last.node and last.node.unanswerable):
                    window = Window(duel, node, player, "triggers", (), [act], [act])
                    if (why := refusal(window, act)) is None:
                        yield from add_link(duel, (yield window))
                    elif why.facts.get("by"):
                        lapse(duel, card, effect, why)
                    else:
                        duel.lapsed[card, effect] = why


def resolve(duel: Duel, between_links: Windows) -> Flow[None]:
    last_first = len(duel.chain) == 1 or duel.option("chain-order") == "last-first"
    if len(duel.chain) > 1:
        duel.note(
            "chain-resolves", "chain-order", links=mentions(link.source for link in duel.chain), last_first=last_first
        )
    while left := [link for link in duel.chain if not link.resolved]:
        link = left[-1] if last_first else left[0]
        duel.link, link.resolved = link, True
        yield from walk(duel, link.resumes, between_links)
    if is_awaited(duel, "chain-resolved"):
        first = duel.chain[0]
        emit(duel, [Event("chain-resolved", seen(first.source), first.player, act=first)], answerable=False)
    duel.chain, duel.link, duel.dirty = [], None, True
    if duel.used:
        duel.used = {key: until for key, until in duel.used.items() if until != "chain"}


def _link(duel: Duel) -> Act:
    return duel.link or duel.misplaced("a chain link", "activate")


@GENERAL.procedures.word("place-card")
def _place_card(duel: Duel) -> None:
    """A spell or trap is put or turned face-up. The link counts against the effect's limit from now on."""
    link = _link(duel)
    card, effect = link.source, link.effect
    assert effect is not None
    was_set = card.position == SET
    permits = [each.act.source for each in applying(duel, "usable-from-hand", card, link.player)]
    if effect.kind == "activation":
        if not card.on_field:
            clear_slot(duel, card)
            put(duel, card, link.player, duel.game.supports)
        card.position, card.live, card.spent, card.stamp = FACE_UP, False, not card.face.type.stays, duel.stamp()
        link.version, duel.dirty = card.version, True
    count_use(link, effect)
    if effect.kind == "trigger":
        duel.lapsed[card, effect] = Refusal(
            "already-activated", Ground.TRIGGER, {"number": link.number}, ("simultaneous",)
        )
    # An effect that took this card's effects away also reaches what it activates, wherever it then goes.
    link.negator = next((each.act.source for each in applying(duel, "negated", card) if each.card), None)
    link.effect_negated = link.negator is not None
    event = duel.record(
        "activated", card, link.player, how=effect.kind, source=card.face.types, **{"from": link.origin}
    )
    event.act, event.other = link, seen(card if card in permits else permits[0]) if permits else None
    note_witnesses(duel, link)
    cites = (f"{effect.kind}-effect", *(("chained",) if link.number > 1 else ("outer", "window")), *effect.classes)
    cites += (*effect.options, *(("moved-trigger",) if effect.kind == "trigger" and not link.here else ()))
    cites += tuple({each.moment for each in link.events} & {"used-as-material"})
    facts = {"player": link.player.label, "card": card.mention, "number": link.number, "origin": link.origin}
    after = duel.chain[-2].source.mention if link.number > 1 else None
    duel.note("activated", *cites, **facts, effect=effect, was_set=was_set, link=link, after=after)
    settle_negation(duel)


def note_witnesses(duel: Duel, link: Act) -> None:
    if "witnessed" in duel.log.recalled:
        link.witnesses = frozenset((each, each.face_up_epoch) for each in duel.field() if each.showing and each.live)


def clear_slot(duel: Duel, card: Card, player: Player | None = None) -> None:
    """A card that takes no slot has a place of its own, which holds one."""
    if card.face.type.takes_no_slot:
        held = [each for each in (player or card.controller).zones[duel.game.supports] if each.face.type.takes_no_slot]
        if held:
            move(duel, held, duel.game.graveyard, duel.option("replaced-card"), "rule", None, "replaced")


@GENERAL.procedures.word("pay-costs")
def _pay_costs(duel: Duel) -> Flow[None]:
    link = _link(duel)
    assert link.effect is not None
    return pay(link, link.effect.costs)


def pay(act: Act, costs: Sequence[Instruction]) -> Flow[None]:
    if costs:
        act.paying = True
        yield from carry_out(act, costs)
        act.paying = False
        act.bind("paid", act.cards("paid"))


@GENERAL.procedures.word("take-targets")
def _take_targets(duel: Duel) -> Flow[None]:
    link = _link(duel)
    assert link.effect is not None
    if targets := link.cards("target"):
        paid = link.cards("paid")
        for name in {"target", *(pick.name for pick in link.effect.picks if pick.role == "target")}:
            link.bound[name] = [seen(each.card) if each.card in paid else each for each in link.bound.get(name, ())]
        if any(pick.role == "target" for pick in link.effect.picks):  # else it was left for later, and only knows them
            duel.note("targeted", card=link.source.mention, targets=mentions(targets))
    for pick in link.effect.picks:
        if not pick.of_cards and pick.name in link.bound:
            duel.note("declared", player=link.player.label, value=link.bound[pick.name])
    if link.effect.pledges:
        link.pledging = True
        yield from carry_out(link, link.effect.pledges)
        link.pledging = False
    duel.break_timing()
    if is_awaited(duel, "activated"):
        emit(duel, [each for each in duel.log.events["activated"] if each.act is link], answerable=False, logged=True)


@GENERAL.procedures.word("resolve-link")
def _resolve_link(duel: Duel) -> Flow[None]:
    link = _link(duel)
    card, effect = link.source, link.effect
    assert effect is not None
    facts = {"card": card.mention, "number": link.number, "link": link}
    if link.activation_negated:
        for modifiers in duel.modifiers.values():
            modifiers[:] = [each for each in modifiers if not (each.pledged and each.act is link)]
        duel.note("link-negated", **facts)
        return
    duel.break_timing()
    stays = (
        card.face.type.stays
        and link.origin in (duel.game.supports, duel.game.hand)
        and card.face.type.zone == duel.game.supports
    )
    stays = stays or (link.origin == duel.game.supports and card.own_face.type.zone == duel.game.fighters)
    stays = stays and not _has_paid_with_itself(link) and not (effect.node and effect.node.stays)
    if stays and not link.here and (effect.kind == "activation" or link.origin == duel.game.supports):
        duel.note("must-remain", **facts)
        announce_resolved(duel, link)
        return
    if effect.kind == "activation" and link.here:
        card.live, card.stamp, duel.dirty = True, duel.stamp(), True
        settle_negation(duel)
    by = silencer(duel, link)
    if by or link.effect_negated:
        link.effect_negated = True
        cause = by or link.negator
        duel.note("effect-negated", by=cause and cause.mention, **facts)
        announce_negation(link, by)
        if card.face.type.attaches and effect.kind == "activation" and effect.steps[0].word == "equip":
            yield from carry_out(link, effect.steps[:1])  # being attached is no effect
    else:
        excused = "attacked" in effect.filters and any(duel.log.count(each, "attack-negated") for each in duel.field())
        duel.note("resolves", *(("negated-attack",) if excused else ()), **facts)
        if gone := [each.card for each in link.bound.get("target", ()) if each.here is None]:
            duel.note("target-gone", targets=mentions(gone), **facts)
        count = len(duel.steps)
        duel.holding.add(AFTER_LINK)
        yield from carry_out(link, effect.steps)
        duel.holding.discard(AFTER_LINK)
        if effect.steps and not gone and all(step.kind in PROOFS for step in duel.steps[count:]):
            duel.note("no-result", **facts)
    if card.face.type.attaches and effect.kind == "activation" and link.here and card.host is None:
        card.spent = True
    announce_resolved(duel, link)


def announce_resolved(duel: Duel, link: Act) -> None:
    card, effect = link.source, link.effect
    assert effect is not None
    if "resolved" in duel.listeners or "resolved" in duel.log.recalled or duel.delayed:
        known = {"how": frozenset([effect.kind]), "source": card.own_face.types}
        emit(duel, [Event("resolved", seen(card), link.player, link.player, facts=known, act=link)], answerable=False)


GENERAL.procedures["settle"] = settle


def _has_paid_with_itself(link: Act) -> bool:
    """Its card was the cost, or went with the card that it was attached to."""
    steps = link.effect.costs if link.effect else ()
    return link.source in link.cards("paid") or any(
        each.node.cards and each.node.cards.of == ("host",) for each in steps
    )


def silencer(duel: Duel, link: Act) -> Card | None:
    if link.effect and link.effect.always:
        return None
    if link.here and link.source.negated:
        return has(duel, "negated", link.source)
    if "silence" not in duel.modifiers:
        return None
    for each in applying(duel, "silence"):
        is_immune = link.here and any(shield(each.act, threat, link.source) for threat in ("negation", "effects"))
        if value_of(each)(each.act, link) and not is_immune:
            return each.act.source
    return None


def announce_negation(link: Act, by: Card | None) -> None:
    """*link* resolves without effect, because of *by* if a card's lasting effect is why."""
    card, doer, other = Seen(link.source, link.version), by.controller if by else None, seen(by) if by else None
    emit(link.duel, [Event("silenced", card, link.player, doer, other=other, act=link)], answerable=False)


def _spent(duel: Duel) -> list[Card]:
    return [
        card
        for link in duel.chain
        if link.resolved and link.effect and link.effect.kind == "activation" and (card := link.here) and card.spent
    ]


@GENERAL.procedures.word("clear-spent-cards")
def _clear_spent_cards(duel: Duel) -> Flow[None]:
    """Spells and traps whose links are over, and which do not stay, go to the graveyard."""
    if spent := _spent(duel):
        yield from move_by_choice(duel, spent, duel.game.graveyard, "sent", "rule", None, "spent")
        _link(duel).bind("cleared", spent)


GENERAL.guards["cards-spent"] = lambda duel: bool(_spent(duel))
GENERAL.guards["last-link"] = lambda duel: all(link.resolved for link in duel.chain)


@GENERAL.subjects.word("link")
def _about_link(duel: Duel, moment: str) -> list[Event]:
    link = _link(duel)
    return [Event(moment, seen(link.source), link.player, link.player, act=link)]


@GENERAL.subjects.word("resolved-link")
def _about_resolved_link(duel: Duel, moment: str) -> Sequence[Event]:
    return [] if _link(duel).activation_negated else _about_link(duel, moment)


@GENERAL.subjects.word("link-targets")
def _about_targets(duel: Duel, moment: str) -> list[Event]:
    link = _link(duel)
    targets = [] if link.activation_negated else present(link.bound.get("target", ()))
    facts = {"source": link.source.face.types}
    return [Event(moment, seen(card), card.controller, link.player, facts=facts, act=link) for card in targets]


@GENERAL.subjects.word("cleared-cards")
def _about_cleared(duel: Duel, moment: str) -> list[Event]:
    return [Event(moment, each, each.card.owner) for each in _link(duel).bound.get("cleared", ())]
