"""The words of `do` and `cost` that change players, or cards on the field."""

from __future__ import annotations

from collections.abc import Callable

from judge.engine.compile.amounts import amount, span
from judge.engine.compile.lasting import duration, grants, manner
from judge.engine.compile.selectors import MANY, selector
from judge.engine.compile.source import Source
from judge.engine.flow import primitives
from judge.engine.flow.instructions import carry_out
from judge.engine.flow.primitives import move, put
from judge.engine.mechanics.summons import pick_position, set_card, set_refusal, special_summon_refusal, summon
from judge.engine.state.acts import Act, Endless, Summon
from judge.engine.state.board import ATTACK, DEFENSE, SET, Card, mentions
from judge.engine.state.decisions import Choice
from judge.engine.state.definitions import USUAL_ENDS, Action, End, Flow, Pick
from judge.engine.state.duel import MAX_STEPS
from judge.engine.state.modifiers import grant_to, settle_negation
from judge.engine.state.vocabulary import GENERAL

word = GENERAL.actions.word


def _to_players(source: Source, default: str, deed: Callable[..., object]) -> Action:
    value, players = amount(source), source.beside("player").players(default)

    def run(act: Act, _: list[Card]) -> bool:
        total = value(act)
        for player in players(act) if total > 0 else ():
            deed(act, player, total)
        return total > 0

    return Action(run)


@word("damage", "player")
def _damage(source: Source) -> Action:
    return _to_players(
        source, "opponent", lambda act, player, n: primitives.damage(act.duel, player, n, "effect", act.player)
    )


@word("gain-life", "player")
def _gain_life(source: Source) -> Action:
    return _to_players(source, "you", lambda act, player, n: primitives.change_life(act.duel, player, n))


@word("pay-life")
def _pay_life(source: Source) -> Action:
    """`half` leaves the larger half."""
    price = (lambda act: act.player.life // 2) if source.value == "half" else amount(source)

    def run(act: Act, _: list[Card]) -> bool:
        primitives.change_life(act.duel, act.player, -price(act))
        return True

    def possible(act: Act) -> bool:
        left = act.player.life - price(act)
        return left > 0 or (left == 0 and act.duel.option("paying-last-life") == "allowed")

    return Action(run, possible=possible)


def _resources(source: Source, sign: int) -> Action:
    source.map.allow(source.game.book.resources, "resource")
    prices = {name: amount(source[name]) for name in source.map}
    cites = [str(each["setting"]) for each in source.map.values() if isinstance(each, dict) and "setting" in each]

    def run(act: Act, _: list[Card]) -> bool:
        for name, price in prices.items():
            primitives.change_resource(act.duel, act.player, name, sign * price(act), *cites)
        return True

    return Action(
        run,
        possible=lambda act: all(act.player.resources[name] + sign * price(act) >= 0 for name, price in prices.items()),
    )


GENERAL.actions["spend"] = lambda source: _resources(source, -1)
GENERAL.actions["receive"] = lambda source: _resources(source, 1)


@word("win")
def _win(_: Source) -> Action:
    def run(act: Act, _: list[Card]) -> bool:
        primitives.end_duel(act.duel, act.player, "card-wins")
        return True

    return Action(run)


@word("special-summon", "position", "with", "tokens", "as-its-own-way", "surplus")
def _special_summon(source: Source) -> Action:
    """`with` is what the cards have from their arrival. With `tokens: N`, the value is the token's name.

    With `surplus: destroyed`, picked cards for which there turns out to be no room are destroyed.
    """
    game, position = source.game, source.beside("position")
    allowed = [position.choice("position", game.book.zones[game.fighters].positions)] if position else None
    source.names.add("it")
    extras = [(grants(each), duration(each["until"]), manner(each)) for each in source.beside("with")]
    own_way = source.beside("as-its-own-way")
    how = frozenset({"special", *(("own-way", own_way.text()) if own_way else ())})

    def room(act: Act) -> int:
        return act.duel.room(act.player, game.fighters, act.leaving)

    spills = bool(source.beside("surplus") and source.beside("surplus").choice("fate", ("destroyed",)))

    def run(act: Act, cards: list[Card]) -> Flow[bool]:
        free = max(room(act), 0)
        if len(cards) > free:
            if spills:
                move(act.duel, cards[free:], game.graveyard, "destroyed", "rule", None, f"no-room-{game.fighters}")
            if not spills or not free:
                return False
            act.affected = cards = cards[:free]
        positions = []
        for _ in cards:
            positions.append((yield from pick_position(act, allowed)))

        def arrive(card: Card) -> None:
            for given, until, flags in extras:
                grant_to(act, given, card, until, flags)

        return (yield from summon(act.duel, Summon(act, cards, how, positions, by_effect=True, on_arrival=arrive)))

    if not source.beside("tokens"):
        chosen = selector(source, zone=game.graveyard, count=1)
        return Action(
            run,
            chosen,
            lambda act, card: not special_summon_refusal(act, card, own_way=bool(own_way), face_up=allowed != [SET]),
            room=lambda act: MANY if spills and act.resolved else room(act),
        )
    name, count = source.choice("token", game.ruleset.cards), source.beside("tokens").number()

    def possible(act: Act) -> bool:
        sample = Card(-1, game.face(name), act.player, act.player, "")
        return room(act) >= count and not special_summon_refusal(act, sample)

    def make(act: Act, _: list[Card]) -> Flow[bool]:
        if not possible(act):
            return False
        act.affected = tokens = [act.duel.add(game.face(name), act.player, act.player, "") for _ in range(count)]
        return (yield from run(act, tokens))

    return Action(make, possible=possible)


@word("set-card")
def _set_card(source: Source) -> Action:
    def run(act: Act, cards: list[Card]) -> bool:
        for card in cards:
            set_card(act, card)
        return True

    return Action(run, selector(source, zone=source.game.hand, count=1), lambda act, card: not set_refusal(act, card))


@word("change-position", "to", "quietly")
def _change_position(source: Source) -> Action:
    """Without `to`, attack and defense swap. `quietly: SUBTYPE` sets off no effect of such cards."""
    game, to = source.game, source.beside("to")
    wanted = to.choice("position", game.book.zones[game.fighters].positions) if to else None
    quiet = source.beside("quietly").choice("subtype", game.book.types) if source.beside("quietly") else None

    def able(_: Act, card: Card) -> bool:
        return (
            card.zone == game.fighters and card.position != wanted and not (wanted == SET and card.face.type.vanishes)
        )

    def run(act: Act, cards: list[Card]) -> bool:
        positions = [wanted or (DEFENSE if card.position == ATTACK else ATTACK) for card in cards]
        primitives.turn_to(act.duel, cards, positions, "point", quiet=quiet)
        return True

    return Action(run, selector(source, count=1), able)


@word("take-control", "until")
def _take_control(source: Source) -> Action:
    game, until = source.game, duration(source.beside("until"))
    claim = grants(source.of({"control": "you"}))

    def room(act: Act) -> int:
        return act.duel.room(act.player, game.fighters, act.leaving)

    def run(act: Act, cards: list[Card]) -> bool:
        if len(cards) > room(act):
            if act.duel.option("control-without-room") == "destroys":
                move(act.duel, cards, game.graveyard, "destroyed", "rule", None, "control-without-room")
            return False
        for card in cards:
            grant_to(act, claim, card, until, USUAL_ENDS - {End.FACE_DOWN})
            primitives.hand_over(act.duel, card, act.player)
        return True

    def able(act: Act, card: Card) -> bool:
        return card.zone == game.fighters and card.controller is not act.player

    return Action(run, selector(source, side="opponent", count=1), able, room=room)


@word("swap-control")
def _swap_control(source: Source) -> Action:
    """Each card goes to the other player for good. Neither needs a free slot."""
    claims = {side: grants(source.of({"control": side})) for side in ("you", "opponent")}

    def run(act: Act, cards: list[Card]) -> bool:
        if len({card.controller for card in cards}) < 2:
            return False
        for card in cards:
            grant_to(
                act,
                claims["opponent" if card.controller is act.player else "you"],
                card,
                None,
                USUAL_ENDS - {End.FACE_DOWN},
            )
            primitives.hand_over(act.duel, card, card.controller.other)
        return True

    return Action(run, selector(source))


@word("equip", "to")
def _equip(source: Source) -> Action:
    """The cards go to your spell zone, attached to `to`. If that is gone or face-down, they go to the graveyard."""
    game, hosts = source.game, selector(source.beside("to"))
    source.needs(game.supports, "supports")

    def run(act: Act, cards: list[Card]) -> bool:
        duel = act.duel
        host = next((card for card in hosts.cards(act) if card.showing and card.zone == game.fighters), None)
        for card in cards:
            is_placed = card.zone == game.supports
            if host is None or not (is_placed or duel.room(act.player, game.supports) > 0):
                if not is_placed:
                    move(duel, [card], game.graveyard, "sent", "rule", None, "equip-lost")
                return False
            if not is_placed:
                face_down = card.position == SET
                put(duel, card, act.player, game.supports)
                card.printed = {} if face_down else card.printed
            card.host, card.equipped, card.stamp, duel.dirty = host, True, duel.stamp(), True
            duel.note("equipped", card=card.mention, host=host.mention)
        settle_negation(duel)
        return True

    def able(act: Act, card: Card) -> bool:
        return card.zone == game.supports or act.duel.link is act or act.duel.room(act.player, game.supports) > 0

    return Action(run, selector(source, count=1), able)


@word("bind")
def _bind(source: Source) -> Action:
    """This card and that one are tied together, so that `host` means it, until either leaves or is set."""

    def run(act: Act, cards: list[Card]) -> bool:
        if act.here:
            act.source.host, act.duel.dirty = cards[0], True
            settle_negation(act.duel)
        return act.here is not None

    return Action(run, selector(source, count=1))


def _counters(source: Source, sign: int) -> Action:
    kind, given = source.text(), source.beside("count")
    count = None if given.value == "all" else amount(given or source.of(1))

    def able(act: Act, card: Card) -> bool:
        if sign < 0:
            return card.counters.get(kind, 0) >= (count(act) if count else 1)
        if kind == card.face.counter:
            return card.showing and not card.negated and card.counters.get(kind, 0) < card.face.most_counters
        return card.showing and kind == source.game.book.counter

    def run(act: Act, cards: list[Card]) -> bool:
        act.bound["removed"] = 0
        for card in cards:
            change = count(act) if count else card.counters[kind]
            primitives.change_counters(act.duel, card, kind, sign * change)
            act.bound["removed"] += change
        return True

    source.names.add("removed")
    return Action(run, selector(source.beside("on") or source.of("self"), count=1), able)


word("add-counter", "on", "count")(lambda source: _counters(source, 1))
word("remove-counter", "on", "count")(lambda source: _counters(source, -1))


@word("pick")
def _pick(source: Source) -> Action:
    """Only names cards with `as`, or shows them."""

    def run(act: Act, cards: list[Card]) -> bool:
        act.duel.note("picked", player=act.player.label, cards=mentions(cards))
        return True

    return Action(run, selector(source, count=1))


@word("declare")
def _declare(source: Source) -> Action:
    """In `cost`: one of a list of words, or a number of `{min, max}`. `as` names it."""
    name = source.beside("as").text()
    if isinstance(source.value, dict):
        bounds = span(source, least=1, most=1)

        def numbers(act: Act) -> range:
            low, high = bounds(act)
            if high - low > MAX_STEPS:
                raise Endless
            return range(low, high + 1)

        pick = Pick("choose", name, numbers, of_cards=False)
    else:
        words = [each.text() for each in source]
        pick = Pick("choose", name, lambda _: words, of_cards=False)
    return Action(lambda *_: True, picks=(pick,))


@word("toss")
def _toss(_: Source) -> Action:
    """Call a coin. It counts as done if the call was right."""

    def run(act: Act, _: list[Card]) -> Flow[bool]:
        (result,) = yield Choice("toss", act.player, act, ("won", "lost"))
        act.duel.note("toss", player=act.player.label, result=result)
        return bool(result == "won")

    return Action(run)


@word("do", "times")
def _do(source: Source) -> Action:
    """Several instructions under one `if` or `optional`, or so many `times` over."""
    from judge.engine.compile.effects import instructions

    inner, times = instructions(source), amount(source.beside("times") or source.of(1))

    def run(act: Act, _: list[Card]) -> Flow[bool]:
        done = False
        for _time in range(times(act)):
            act.duel.tick()
            done |= yield from carry_out(act, inner)
        return done

    return Action(run, inner=inner, asks=bool(source.beside("times")))
