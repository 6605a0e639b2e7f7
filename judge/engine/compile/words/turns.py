"""Words about the turn: skipping a part of it, giving up a deed for it, the hand limit, and upkeep."""

from __future__ import annotations

from dataclasses import replace

from judge.engine.compile.compiler import Compiler
from judge.engine.compile.expressions import MANY
from judge.engine.compile.words.grants import Granted
from judge.engine.compile.words.history import DEEDS
from judge.engine.flow.events import count_occasion
from judge.engine.flow.instructions import bounds, candidates, carry_out, is_possible
from judge.engine.flow.primitives import move
from judge.engine.flow.replacement import unspared
from judge.engine.mechanics.turns import SECOND_BATTLE, end_turn, skip
from judge.engine.state.acts import Act
from judge.engine.state.board import Card
from judge.engine.state.decisions import Choice
from judge.engine.state.definitions import Action, Duration, Flow, Grant, Instruction
from judge.engine.state.duel import Delayed, Modifier
from judge.engine.state.modifiers import expire_run_out, grant_to
from judge.engine.state.vocabulary import GENERAL
from judge.language import grammar as g
from judge.language.say import Say
from judge.language.scope import ANYWHERE
from judge.language.shapes import FLAG, NUMBER, Default, Either, Many, OneOf
from judge.language.tree import Term

word = GENERAL.actions.define


@word(
    "skip",
    OneOf("phase", lambda scope: [*scope.book.phases, "turn", "rest-of-turn"]),
    "{player:skip} the next {}[, {count:time(s)}]",
    {"player": g.YOU, "count": Default(NUMBER, 1)},
)
def _skip(term: Term, c: Compiler) -> Action:
    """That player skips the next `count` such phases or turns. Two of these overlap, and do not add up.
    `rest-of-turn` goes to the last phase of this turn."""
    players = c.players(term["player"])

    def run(act: Act, _: list[Card]) -> bool:
        if term.value == "rest-of-turn":
            return end_turn(act)
        for player in players(act):
            skip(act, player, term.value, term["count"])
        return True

    return Action(run)


def _repeating(term: Term, say: Say) -> str:
    if term["this-turn"]:
        return say.fill("{} may hold two battle phases in {:'s} present or next turn{this-turn:?}", term)
    return say.fill("{:hold} the next battle phase twice", term)


@word("repeat-battle-phase", g.YOU, _repeating, {"this-turn": FLAG})
def _repeat_battle_phase(term: Term, c: Compiler) -> Action:
    """The next battle phase that the player enters is followed by a second, in which each fighter may attack anew.
    With `this-turn` it is their choice, and holds for their present turn or else their next."""
    players = c.players(term.value)

    def run(act: Act, _: list[Card]) -> bool:
        until = Duration("turn", players) if term["this-turn"] else None
        terms = term["this-turn"], None if until else act.duel.log.phase
        grant_to(act, [Grant(SECOND_BATTLE, lambda _: terms, None, players)], None, until)
        for player in players(act):
            act.duel.note("will-battle-twice", player=player.label, is_optional=term["this-turn"])
        return True

    return Action(run)


def _counts(act: Act, card: Card) -> list[Delayed | Modifier]:
    """What one use of *card* has left that counts turns or phases."""
    duel = act.duel
    lingering = (each for some in duel.modifiers.values() for each in some if each.until and each.until.times > 1)
    lasting: list[Delayed | Modifier] = [*duel.delayed, *lingering]
    found = [each for each in lasting if each.act.card is card]
    return [each for each in found if each.act.version == found[0].act.version]


@word("advance-count", g.CardsOf(ANYWHERE, 1, side="both"), "advance the turn count of {} by one")
def _advance_count(term: Term, c: Compiler) -> Action:
    """One of the turns or phases that the card's effect is counting has passed. What was due then happens at once."""

    def run(act: Act, cards: list[Card]) -> bool:
        duel = act.duel
        duel.note("count-advanced", card=cards[0].mention)
        for each in _counts(act, cards[0]):
            if isinstance(each, Delayed) and not each.until:
                count_occasion(duel, each, [])
            else:
                each.left -= 1
        expire_run_out(duel)
        return True

    def able(act: Act, card: Card) -> bool:
        return bool(_counts(act, card))

    chosen = c.cards(term.value)
    return Action(run, chosen, able, lambda act: any(able(act, each) for each in chosen.cards(act)), affects=False)


_FORGONE = OneOf("deed", lambda scope: [each for each in DEEDS if each in scope.words.values["deed"]])


def _forgoing(term: Term, say: Say) -> str:
    text = say.fill("give up this turn's right to {}[ with {with}]", term)
    return text.replace("set fighter", f"set a {say.fighter}").replace("set card", "set a card")


@word("forgo", Many(_FORGONE), _forgoing, {"with": g.CARDS})
def _forgo(term: Term, c: Compiler) -> Action:
    """In `cost`: you have done none of these in this turn, and cannot for the rest of it; or only not `with` those
    cards. The ban is lifted if the activation is negated."""
    cards = c.cards(term["with"]) if term["with"] else None
    c.recalls.update(DEEDS[deed][0] for deed in term.value)
    is_bound = cards is not None and cards.is_reference
    whose = None if is_bound else lambda act: (act.player,)
    bans = [Grant(f"cannot {deed}", lambda _: True, cards, whose) for deed in term.value]

    deeds = [DEEDS[deed] for deed in term.value] + [("attack-undone", None)] * ("attack" in term.value)

    def possible(act: Act) -> bool:
        return not any(
            (how is None or each.has("how", how))
            and (cards is None or (each.card and each.card.here and cards.matches(act, each.card.card)))
            for moment, how in deeds
            for each in act.duel.log.of_player(act.player, moment)
        )

    def run(act: Act, _: list[Card]) -> bool:
        act.pledging = True
        for card in cards.cards(act) if cards and is_bound else [None]:
            grant_to(act, bans, card, Duration("turn"))
        act.pledging = False
        return True

    return Action(run, possible=possible)


@GENERAL.grants.define("hand-limit", Either(NUMBER, words=("none",)), "has a hand limit of {}")
def _hand_limit(term: Term, _: Compiler) -> Granted:
    """That player's hand limit. Of several, a continuous one prevails over a lingering one, and then the latest."""
    yield "hand-limit", lambda _: MANY if term.value == "none" else term.value


@word("upkeep", g.STEPS, "destroy this card unless you {:or}[, which you must if you can{forced}]", {"forced": FLAG})
def _upkeep(term: Term, c: Compiler) -> Action:
    """You may pay any one of these costs, and if it is `forced` must. Otherwise the rules destroy this card. It goes in
    an `automatic` effect of a phase."""
    payments = c.steps(term.value)

    def run(act: Act, _: list[Card]) -> Flow[bool]:
        duel, act.paying = act.duel, True
        able = [each for each in payments if is_possible(act, each)]
        payment = (yield from _payment(act, able, forced=term["forced"])) if able else None
        if payment:
            yield from carry_out(act, [payment])
        act.paying = False
        if payment is None and act.here and (yield from unspared(act, [act.source], "rule")):
            move(duel, [act.source], duel.game.graveyard, "destroyed", "rule", None, "upkeep")
        return payment is not None

    return Action(run, inner=payments, asks=2)


def _payment(act: Act, able: list[Instruction], *, forced: bool) -> Flow[Instruction | None]:
    """Where each way to pay takes one card, and no two the same, the player just picks the card."""
    ways: list[tuple[Card, Instruction]] = []
    by_card = len(able) > 1
    for each in able:
        action = each.action
        cards = candidates(act, action) if action and action.selector and action.selector.picks else []
        by_card &= bool(action and cards and bounds(act, action, len(cards)) == (1, 1))
        ways += [(card, each) for card in cards]
    owners = dict(ways)
    if not forced and not (yield Choice("agree", act.player, act, (True, False), about=[*owners], purpose="upkeep"))[0]:
        return None
    if by_card and len(owners) == len(ways):
        picked = yield Choice("cards", act.player, act, list(owners), purpose="upkeep")
        act.bind("upkeep", picked)
        return replace(owners[picked[0]], picked="upkeep")
    if len(able) == 1:
        return able[0]
    names = [each.word for each in able]
    options = names if len(set(names)) == len(names) else list(range(1, len(able) + 1))
    (chosen,) = yield Choice("value", act.player, act, options, purpose="upkeep")
    return able[options.index(chosen)]
