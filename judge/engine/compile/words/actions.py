"""The words of `do` and `cost` that change players, or cards on the field."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from judge.engine.compile.compiler import Compiler
from judge.engine.compile.expressions import MANY
from judge.engine.flow import primitives
from judge.engine.flow.instructions import carry_out
from judge.engine.flow.primitives import move
from judge.engine.flow.proposals import PAYMENT
from judge.engine.flow.replacement import could_be_replaced, is_replaced
from judge.engine.mechanics.summons import (
    pick_position,
    positions_for,
    set_card,
    set_refusal,
    special_summon_refusal,
    summon,
    summoning_room,
)
from judge.engine.state.acts import Act, Summon
from judge.engine.state.board import ATTACK, DEFENSE, SET, Card, mentions
from judge.engine.state.decisions import Choice
from judge.engine.state.definitions import Action, Flow
from judge.engine.state.modifiers import forbidder, grant_to, settle_negation, shield
from judge.engine.state.vocabulary import GENERAL
from judge.language import grammar as g
from judge.language.say import Say
from judge.language.shapes import FLAG, Default, Each, Either, Many, OneOf, OrBare, Value
from judge.language.tree import Cards, Span, Term

word = GENERAL.actions.define


def _to_players(term: Term, c: Compiler, deed: Callable[..., object]) -> Action:
    value, players = c.amount(term.value), c.players(term["player"])

    def run(act: Act, _: list[Card]) -> bool:
        total = value(act)
        for player in players(act) if total > 0 else ():
            deed(act, player, total)
        return total > 0

    names = {name for cards in term.find(Cards) for name in cards.of} - set(c.game.words.references)
    if names or isinstance(term.value, str) or any(term.terms("amounts", "number")):
        return Action(run, players=players)  # the amount is not known until what comes before it has been done
    return Action(run, players=lambda act: players(act) if value(act) > 0 else ())


@word("damage", g.AMOUNT, "{player:take} {:damage}", {"player": g.OPPONENT})
def _damage(term: Term, c: Compiler) -> Action:
    """That player takes so much damage."""
    return _to_players(
        term, c, lambda act, player, n: primitives.damage(act.duel, player, n, "effect", act.whole.player)
    )


@word("gain-life", g.AMOUNT, "{player:gain} {:life}", {"player": g.YOU})
def _gain_life(term: Term, c: Compiler) -> Action:
    """That player gains so much life."""
    return _to_players(term, c, lambda act, player, n: primitives.change_life(act.duel, player, n))


def _payment(term: Term, say: Say) -> str:
    return say.fill("pay half your life" if term.value == "half" else "pay {:life}", term)


@word("pay-life", Either(g.AMOUNT, words=("half",)), _payment)
def _pay_life(term: Term, c: Compiler) -> Action:
    """You pay so much life. `half` leaves the larger half."""
    price = (lambda act: act.player.life // 2) if term.value == "half" else c.amount(term.value)

    def run(act: Act, _: list[Card]) -> Flow[bool]:
        if not (yield from is_replaced(act.duel, PAYMENT, act.player, price(act), act, must=not affordable(act))):
            primitives.change_life(act.duel, act.player, -price(act))
        return True

    def possible(act: Act) -> bool:
        return affordable(act) or could_be_replaced(PAYMENT, act.player, price(act), act)

    def affordable(act: Act) -> bool:
        left = act.player.life - price(act)
        return left > 0 or (left == 0 and act.duel.option("paying-last-life") == "allowed")

    def uses_up(act: Act) -> tuple[int, int]:
        return price(act), act.player.life - (act.duel.option("paying-last-life") != "allowed")

    return Action(run, possible=possible, uses_up=uses_up)


def _resources(term: Term, c: Compiler) -> Action:
    sign, prices = -1 if term.word == "spend" else 1, {name: c.amount(each) for name, each in term.value.items()}
    cites = [each.value for each in term.terms("amounts", "setting")]

    def possible(act: Act) -> bool:
        return all(act.player.resources[name] + sign * price(act) >= 0 for name, price in prices.items())

    def run(act: Act, _: list[Card]) -> bool:
        if not possible(act):
            return False
        for name, price in prices.items():
            primitives.change_resource(act.duel, act.player, name, sign * price(act), *cites)
        return True

    return Action(run, possible=possible)


word("spend", Each(g.RESOURCE, g.AMOUNT), "pay {}", doc="You pay so much of each resource, or else none.")(_resources)
word("receive", Each(g.RESOURCE, g.AMOUNT), "gain {}", doc="You gain so much of each.")(_resources)


def _winning(term: Term, say: Say) -> str:
    texts = {True: "win the duel", "nobody": "the duel ends in a draw"}
    return say.fill(texts.get(term.value, "{:win} the duel"), term)


@word("win", OrBare(Either(g.PLAYER, words=("nobody",))), _winning)
def _win(term: Term, c: Compiler) -> Action:
    """That player wins the duel, by default you. With `nobody` it is a draw."""
    players = c.players(term.value) if isinstance(term.value, Term) else None

    def run(act: Act, _: list[Card]) -> bool:
        winner = players(act)[0] if players else None if term.value == "nobody" else act.player
        primitives.end_duel(act.duel, winner, "card-wins")
        return True

    return Action(run)


def _summoning(more: dict[str, Any]) -> dict[str, Any]:
    return {"position": Many(g.POSITION), "onto": g.YOU, "with": Many(g.GRANTS), **more}


_ANY_WAY = {"as-its-own-way": Value("how", defines=True), "surplus": OneOf("fate", ("destroyed",))}
_ANY_WAY["ignoring"] = OneOf("thing to ignore", ("conditions",))


def _summon_text(term: Term, say: Say) -> str:
    cards = f"{{count:{term.value}(s)}}" if term.word == "summon-token" else "{:from}"
    position = ", face-down{position:?}" if term["position"] == (SET,) else "[ in {position} position]"
    surplus = "[, destroying any for which there is no room{surplus:?}][{as-its-own-way:?}]"
    onto = "{onto:?}" if term["onto"].word == "you" else " to {onto:'s} field"
    if owner := term.keys.get("owner"):
        onto += "{owner:?}" if owner.word == "you" else ", to be owned by {owner}"
    ignoring = "[, ignoring summoning conditions{ignoring:?}]"
    if term.keys.get("count") == "as-many":
        cards = f"as many {term.value}s as there is room for{{count:?}}"
    return say.fill(f"special summon {cards}{onto}{position}{ignoring}{surplus}", term)


@word("special-summon", g.CardsOf("graveyard", 1), _summon_text, _summoning(_ANY_WAY), binds=("it",), done="summoned")
def _special_summon(term: Term, c: Compiler) -> Action:
    """`with` is what they have from their arrival. With `surplus`, picked cards that find no room are destroyed.
    They go `onto` that player's field. `ignoring: conditions` sets aside the limits that the cards themselves state.
    Of several positions, you choose one for each card."""
    game, spills, own_way = c.game, bool(term.keys.get("surplus")), term.keys.get("as-its-own-way")
    allowed = term["position"]
    extras = [(c.grants(each), c.duration(each.until), c.ends(each)) for each in term["with"]]
    how = frozenset({"special", *(("own-way", own_way) if own_way else ())})

    sides, ignoring = c.players(term["onto"]), bool(term.keys.get("ignoring"))

    def room(act: Act) -> int:
        return min((summoning_room(act, side, act.leaving) for side in sides(act)), default=0)

    def able(act: Act, card: Card) -> bool:
        act.onto = next(iter(sides(act)), None)
        return bool(positions_for(act, card, allowed)) and not special_summon_refusal(
            act, card, own_way=own_way or False, face_up=False, ignoring=ignoring
        )

    def run(act: Act, cards: list[Card]) -> Flow[bool]:
        free = max(room(act), 0)
        if len(cards) > free:
            if spills:
                move(act.duel, cards[free:], game.graveyard, "destroyed", "rule", None, f"no-room-{game.fighters}")
            if not spills or not free:
                return False
            act.affected = cards = cards[:free]
        positions = []
        for card in cards:
            positions.append((yield from pick_position(act, positions_for(act, card, allowed))))

        def arrive(card: Card) -> None:
            for given, until, flags in extras:
                grant_to(act, given, card, until, flags)

        what = Summon(act, cards, how, positions, by_effect=True, on_arrival=arrive, onto=sides(act)[0])
        return (yield from summon(act.duel, what))

    if term.word == "special-summon":
        return Action(
            run,
            c.cards(term.value),
            able,
            room=lambda act: MANY if spills and act.resolved else room(act),
        )
    name, wanted = term.value, None if term["count"] == "as-many" else c.span(term["count"], 1, MANY)
    c.tokens += (name,)
    owners = c.players(term["owner"])

    def counts(act: Act) -> range:
        low, high = wanted(act) if wanted else (room(act), MANY)
        return range(max(low, 1), min(high, room(act)) + 1)

    def possible(act: Act) -> bool:
        sample = Card(-1, game.face(name), act.player, act.player, "")
        return bool(counts(act)) and able(act, sample)

    def make(act: Act, _: list[Card]) -> Flow[bool]:
        if not possible(act):
            return False
        (count,) = counts(act) if len(counts(act)) == 1 else (yield Choice("value", act.player, act, counts(act)))
        act.affected = tokens = [act.duel.add(game.face(name), owners(act)[0], act.player, "") for _ in range(count)]
        return (yield from run(act, tokens))

    return Action(make, possible=possible, asks=isinstance(term["count"], Span) and not term["count"].is_exact)


word(
    "summon-token",
    OneOf("token", lambda scope: scope.ruleset.cards),
    _summon_text,
    keys=_summoning({"count": Default(Either(g.SPAN, words=("as-many",)), 1), "owner": g.YOU}),
    done="summoned",
    binds=("it",),
    doc="Special summons so many tokens of that name for that `owner`, if there is room for all; or `as-many` as fit.",
)(_special_summon)


@word("set-card", g.CardsOf("hand", 1), "set {:from}")
def _set_card(term: Term, c: Compiler) -> Action:
    """Sets supports."""

    def run(act: Act, cards: list[Card]) -> bool:
        for card in cards:
            set_card(act, card)
        return True

    return Action(run, c.cards(term.value), lambda act, card: not set_refusal(act, card))


def _turning(term: Term, say: Say) -> str:
    texts = {None: "change the position of {}", SET: "turn {} face-down{to:?}"}
    text = texts.get(term["to"], "change {} to {to} position")
    text += "[, leaving its position as it is{as-it-lies:?}]"
    return say.fill(text + "[, setting off no flip effect{quietly:?}]", term)


@word("change-position", g.ONE_CARD, _turning, {"to": g.POSITION, "quietly": g.SUBTYPE, "as-it-lies": FLAG})
def _change_position(term: Term, c: Compiler) -> Action:
    """Without `to`, attack and defense swap. `quietly: SUBTYPE` sets off no effect of such cards.
    One that is set `as-it-lies` may be face-down in attack position. An effect for cards with `face: down` turns that
    face-up in attack position; any other that changes it to defense leaves it face-down."""
    game, wanted, quiet = c.game, term["to"], term["quietly"]
    reveals = any(each.value == "down" for each in term.value.terms("filters", "face"))

    def turned(act: Act, card: Card) -> str:
        if act.duel.is_set_in_attack(card):
            return ATTACK if reveals or wanted == ATTACK else SET
        return wanted or (DEFENSE if card.position == ATTACK else ATTACK)

    def able(act: Act, card: Card) -> bool:
        is_there = card.position == wanted and not act.duel.is_set_in_attack(card)
        if card.zone != game.fighters or is_there or (wanted == SET and card.face.type.vanishes):
            return False
        if wanted == SET and forbidder(act.duel, "turn-face-down", card, act.player):
            return False
        return not shield(act, "position-change", card, to=(turned(act, card),))

    def run(act: Act, cards: list[Card]) -> bool:
        duel, positions = act.duel, [turned(act, card) for card in cards]
        upright = [card for card in cards if card.position == ATTACK] if term["as-it-lies"] else []
        primitives.turn_to(duel, cards, positions, "point", quiet=quiet)
        for card in upright:
            duel.memory[SET, card.uid] = card.face_up_epoch
            duel.note("set-in-attack", card=card.mention)
        return True

    return Action(run, c.cards(term.value), able)


@word(
    "bind",
    g.ONE_CARD,
    "attach {card} to {}[, even while that is set{even-face-down:?}]",
    {"card": Default(g.CARDS, "self"), "even-face-down": FLAG},
)
def _bind(term: Term, c: Compiler) -> Action:
    """This card, or another `card`, is tied to that one, so that `host` means it, until either leaves or is set; with
    `even-face-down`, until either leaves."""
    tied = c.cards(term["card"]).cards

    def run(act: Act, cards: list[Card]) -> bool:
        for card in (found := tied(act)):
            card.host, card.keeps_host, act.duel.dirty = cards[0], term["even-face-down"], True
        settle_negation(act.duel)
        return bool(found)

    return Action(run, c.cards(term.value), affects=False)


@word("pick", g.ONE_CARD, "pick {}")
def _pick(term: Term, c: Compiler) -> Action:
    """Only names cards with `as`, or shows them."""
    selector = c.cards(term.value)

    def run(act: Act, cards: list[Card]) -> bool:
        player = selector.chooser(act)[0] if selector.chooser else act.player
        act.duel.note("picked", player=player.label, cards=mentions(cards))
        return True

    return Action(run, selector, affects=False)


def _doing(term: Term, say: Say) -> str:
    per = say.each(term["times"])
    return say.fill("{}, once {times}", term, times=per) if per else say.fill("{}[, {times:time(s)}]", term)


@word("do", g.STEPS, _doing, {"times": g.AMOUNT})
def _do(term: Term, c: Compiler) -> Action:
    """Several instructions under one `if` or `optional`, or so many `times` over."""
    inner, times = c.steps(term.value), c.amount(1 if term["times"] is None else term["times"])

    def run(act: Act, _: list[Card]) -> Flow[bool]:
        done = False
        for _time in range(times(act)):
            act.duel.tick()
            done |= yield from carry_out(act, inner)
        return done

    return Action(run, inner=inner, asks=term["times"] is not None)
