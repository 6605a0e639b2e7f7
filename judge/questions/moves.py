"""The answers to one decision, as plain data that outlives the duel, with the names by which a play would give them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any, NamedTuple

from judge.engine.flow import legality
from judge.engine.flow.picks import MOST_REFUSED, Planner
from judge.engine.mechanics.turns import phase_refusal
from judge.engine.state.acts import Act, Ground, Refusal
from judge.engine.state.board import Card
from judge.engine.state.decisions import Choice, Rest, Window, alike
from judge.engine.state.duel import Duel
from judge.scenario.plays import PHASE
from judge.wording import plays as wording

MAX_MOVES = 100
"""A play or a choice that can be made in more ways than this has its picks made one at a time."""
_OTHER_VERB = ("not-face-down", "needs-flip-summon", "cannot-be-set", "transformation-automatic")


class Declined(NamedTuple):
    """A play that was legal in a window which its player passed. `points` are the names of that window's point."""

    what: Hashable
    player: str
    uid: int | None
    points: frozenset[str]
    in_chain: bool


@dataclass(slots=True, eq=False)
class Move:
    """One answer to a decision.

    `kind` is `play` or `phase` (`play` is then its entry in a scenario), `pass`, or `choice` (`names` is the answer as
    a play gives it). `card` is the card that is played, or whose effect asks. A move is `late` if its player has just
    passed it up at this very point, so that a scenario needs `window` to tell the two apart. After an `unfinished` move
    the decision stays, and its moves each add one pick; the `play` of such a move is one of the ways to finish it.
    The move that finishes it has the whole in `summary`. The fields after that are the session's own.
    """

    kind: str
    player: str
    text: str
    play: dict[str, Any] = field(default_factory=dict)
    card: str | None = None
    uid: int | None = None
    verb: str | None = None
    effect: int | None = None
    mode: str | None = None
    names: tuple[Any, ...] = ()
    point: str | None = None
    late: bool = False
    unfinished: bool = False
    begun: tuple[tuple[int, ...], ...] = ()
    summary: str = ""
    after_chain: bool = False
    declines: tuple[Declined, ...] = ()
    address: tuple[int, ...] = ()
    chosen: bool = False
    where: Hashable = None


class Refused(NamedTuple):
    """A play that cannot be made now. `act` belongs to the duel as it stands."""

    act: Act
    why: Refusal


def exact_name(duel: Duel, card: Card) -> str:
    """What a play calls this copy and no other."""
    if card.label:
        return card.label
    copies = [each for each in duel.cards if each.name == card.name]
    return f"{card.name} ({copies.index(card) + 1})" if len(copies) > 1 else card.name


def _named(duel: Duel, group: Sequence[Any], *, exact: bool) -> list[Any]:
    def name(option: Any) -> Any:
        if isinstance(option, Card):
            return exact_name(duel, option) if exact or (option.label and option.on_field) else option.name
        return ("yes" if option else "no") if isinstance(option, bool) else option

    return [name(option) for option in group]


def _by_name(group: Sequence[Any]) -> Hashable:
    return tuple(sorted(option.name if isinstance(option, Card) else str(option) for option in group))


def one_or_many(names: Sequence[Any]) -> Any:
    return names[0] if len(names) == 1 else list(names)


def picks_of(plan: Act, *, exact: bool) -> dict[str, Any]:
    """The keys of a play that give what *plan* picked."""
    verb = plan.duel.game.words.verbs[plan.verb]
    keys: dict[str, list[Any]] = {}
    for role, group in plan.picked:
        key = verb.name if role == verb.lists else "tribute" if role == "cost" and "tribute" in verb.keys else role
        keys.setdefault(key, []).extend(_named(plan.duel, group, exact=exact))
    return {key: one_or_many(names) for key, names in keys.items() if names}


def _what(act: Act) -> Hashable:
    return act.verb, act.mode, act.card and act.card.name, act.effect_number


def _plans(window: Window, most: int) -> Iterator[tuple[Act, list[Act], bool]]:
    """Each legal offer with up to *most* plans, and whether there may be more.

    Like copies off the field count once, as does a card that is triggered twice.
    """
    given: set[Hashable] = set()
    for act in legality.every_offer(window):
        card, planner = act.card, legality.plans(window, act)
        if planner.barred:
            continue
        key = _what(act), act.effect, card if act in window.offered else alike(card)
        if key not in given and (found := [plan for plan, _ in islice(planner, most + 1)]):
            given.add(key)
            yield act, found, len(found) > most or planner.refused > MOST_REFUSED


def window_moves(
    window: Window, declined: Sequence[Declined], most: int = MAX_MOVES, *, briefly: bool = False
) -> list[Move]:
    """Every play, and then the pass if there is one. *declined* is what has been passed up since the last play.

    A play that can be made in more than *most* ways is one unfinished move. *briefly* is for whoever will pass if they
    may, and only needs to know whether there was a choice: the list then ends with the first play that is not `late`.
    """
    duel, player = window.duel, window.player.label
    briefly = briefly and not window.forced
    moves: list[Move] = []
    here: list[Declined] = []
    for act, plans, too_many in _plans(window, 0 if briefly else most):
        mine = Declined(_what(act), player, act.card.uid if act.card else None, window.node.names, bool(duel.chain))
        earlier = [each for each in declined if each.what == mine.what]
        rivals = [each for each in (*earlier, *here) if each.what == mine.what]
        head, tail = _frame(window, act, mine, rivals)
        own = [each for each in earlier if (each.player, each.uid) == (player, mine.uid)]
        waited = [each for each in own if not each.in_chain]
        if waited or (duel.heading and act not in window.forced):
            tail["at"] = window.node.id
        late = any(window.node.id in each.points for each in waited)
        offer = _offer_index(window, act)
        spelt: set[Hashable] = set()
        for index, plan in enumerate(plans[:1] if too_many else plans):
            names = tuple((role, _by_name(group)) for role, group in plan.picked)
            play = head | picks_of(plan, exact=names in spelt) | tail
            spelt.add(names)
            move = Move(
                "play", player, wording.play(plan), play, act.card.name if act.card else None, mine.uid, act.verb
            )
            move.effect, move.address = act.effect_number, (offer, index)
            move.mode, move.late, move.after_chain = act.mode, late, any(each.in_chain for each in own)
            if too_many:
                move.text, move.unfinished, move.begun = wording.many_ways(act), True, ((),)
            moves.append(move)
        here.append(mine)
        if briefly and not late:
            break
    if not (window.forced and moves):
        moves.append(Move("pass", player, wording.passing(window), declines=tuple(here)))
    return moves


def _frame(
    window: Window, act: Act, mine: Declined, rivals: Sequence[Declined]
) -> tuple[dict[str, Any], dict[str, Any]]:
    """The keys that go before and after a play's picks, so that it is taken for none of its *rivals*."""
    card, effect = act.card, act.effect
    head: dict[str, Any] = {act.verb: act.mode}
    if card:
        exact = card.label or any(each.player == mine.player and each.uid != mine.uid for each in rivals)
        head[act.verb] = exact_name(window.duel, card) if exact else card.name
        if act.verb == "activate" and effect and sum(bool(each.number) for each in card.face.effects) > 1:
            is_unique = sum(each.word == effect.word for each in card.face.effects if each.number) == 1
            head["effect"] = effect.word if effect.word and is_unique else act.effect_number
    holder = card.controller if card else window.duel.turn
    shared = any(each.player != mine.player for each in rivals)
    return head, {"by": mine.player} if shared or holder is not act.player else {}


def _offer_index(window: Window, act: Act) -> int:
    offers = legality.offers(window, act.verb, act.card)
    if act in offers:
        return offers.index(act)
    return next(index for index, each in enumerate(offers) if each.effect is act.effect and each.mode == act.mode)


def _planner(window: Window, move: Move, begun: Sequence[Sequence[int]]) -> Planner:
    assert move.verb is not None
    card = None if move.uid is None else window.duel.cards[move.uid]
    planner = legality.plans(window, legality.offers(window, move.verb, card)[move.address[0]])
    planner.begun = begun
    return planner


def plan_of(window: Window, move: Move) -> Act:
    """The plan for *move*, in a window like the one where it was listed."""
    return next(islice(_planner(window, move, move.begun), move.address[1], None))[0]


def _unlike(options: Sequence[Any], taken: Sequence[int]) -> list[int]:
    """The index of each option that is not *taken*, and not just another copy of an earlier one."""
    firsts: dict[Hashable, int] = {}
    for index, option in enumerate(options):
        if index not in taken:
            firsts.setdefault(alike(option), index)
    return list(firsts.values())


def pick_moves(window: Window, draft: Move, *, briefly: bool = False) -> list[Move]:
    """After the unfinished play *draft*: ending the pick in hand, and each further option that can lead to a plan.

    *briefly* gives only the first two.
    """
    planner = _planner(window, draft, draft.begun)
    old = picks_of(next(iter(planner))[0], exact=False).keys() | {"target", "cost", "tribute", "choose"}
    assert planner.open is not None
    (pick, options), (*done, taken) = planner.open, draft.begun
    moves: list[Move] = []
    for index in (None, *_unlike(options, taken)):
        if briefly and len(moves) == 2:
            break
        begun = (*draft.begun, ()) if index is None else (*done, (*taken, index))
        for plan, _ in islice(_planner(window, draft, begun), 1):
            if index is None:
                text = wording.no_more(draft.player)
            else:
                text = wording.one_more(window.duel, draft.player, options[index], pick.role)
            play = {key: value for key, value in draft.play.items() if key not in old} | picks_of(plan, exact=True)
            unfinished = len(begun) <= len(plan.picked)
            moves.append(replace(draft, kind="choice", text=text, play=play, begun=begun, unfinished=unfinished))
            moves[-1].summary = "" if unfinished else wording.play(plan)
    return moves


def refusals(window: Window) -> list[Refused]:
    """Why not, for each play that the cards of the window's player could make at some time and cannot make now."""
    duel, game, found = window.duel, window.duel.game, []
    held = [card for card in duel.cards if card.zone and card.face.kind and card.zone not in game.decks]
    for name, verb in game.words.verbs.items():
        for card in held if verb.takes_card else [None]:
            for act in legality.offers(window, name, card):
                if _is_conceivable(act) and (why := legality.refusal(window, act)):
                    why.facts.setdefault("point", window.node.id)
                    found.append(Refused(act, why))
    return found


def naming(act: Act) -> dict[str, Any] | None:
    """The play that can mean *act* and nothing else, without its picks."""
    play: dict[str, Any] = {act.verb: exact_name(act.duel, act.card) if act.card else act.mode}
    if act.verb == "activate" and act.effect and sum(bool(each.number) for each in act.source.face.effects) > 1:
        play["effect"] = act.effect_number
    return play | {"by": act.player.label} if play[act.verb] else None


def _is_conceivable(act: Act) -> bool:
    """False for what nobody would try, such as attacking with a spell, or using an opponent's card."""
    card, game = act.card, act.duel.game
    if card is None:
        return act.player is act.duel.turn
    if card.controller is not act.player:
        return bool(act.effect and act.effect.either_player and card.showing)
    if act.verb == "activate" and act.effect:
        if any(link.card is card and link.effect is act.effect and link.here for link in act.duel.chain):
            return False  # it has just been made
        if card.showing and act.effect.kind == "activation" and any(each.number == 2 for each in card.face.effects):
            return False  # it is face-up already, so whoever names it means one of its effects
        zones = act.effect.zones
        return card.on_field or card.zone == game.hand or bool(zones and card.zone in zones)
    if act.verb == "attack" or act.verb == "activate":
        return act.verb == "attack" and card.zone == game.fighters
    why = game.words.verbs[act.verb].refusal(act)
    return why is None or (why.ground > Ground.PLACE and why.kind not in _OTHER_VERB)


def choice_moves(duel: Duel, choice: Choice, draft: Move | None = None) -> list[Move]:
    """Every answer, or if there are too many, every way to add one pick to *draft*.

    Among copies a scenario takes the first listed, so these come first and go by their plain names.
    """
    options, player = list(choice.options), choice.player.label
    if all(isinstance(option, Card) for option in options) and choice.kind != "order":
        choice = replace(choice, options=sorted(options, key=lambda card: card.uid))
    places = {option: index for index, option in enumerate(options)}

    def move(answer: Sequence[Any], text: str, names: Sequence[Any] = (), *, unfinished: bool = False) -> Move:
        made = Move("choice", player, text, names=tuple(names), unfinished=unfinished)
        made.card, made.uid = (choice.card.name, choice.card.uid) if choice.card else (None, None)
        made.address = tuple(places[each] for each in answer)
        return made

    answers = [] if draft else list(islice(choice.answers(), MAX_MOVES + 1 if choice.high > 1 else None))
    if not draft and (choice.high == 1 or len(answers) <= MAX_MOVES):
        moves, spelt = [], Counter[Hashable]()
        for answer in answers:
            is_exact = spelt[_by_name(answer)] or choice.kind == "order" or choice.repeats
            names = spell_out(duel, choice, answer) if is_exact else _named(duel, answer, exact=False)
            spelt[_by_name(answer)] += 1
            moves.append(move(answer, wording.choice(duel, choice, answer), names))
        return moves
    taken = draft.address if draft else ()
    begun = [options[index] for index in taken]
    moves = []
    if choice.allows(begun):
        moves.append(move(begun, wording.no_more(player), spell_out(duel, choice, begun)))
        moves[0].summary = wording.choice(duel, choice, begun)
    for index in _unlike(options, () if choice.repeats else taken) if len(begun) < choice.high else ():
        longer = [*begun, options[index]]
        if any(map(choice.allows, islice(choice.groups(longer), MOST_REFUSED))):
            moves.append(move(longer, wording.one_more(duel, player, options[index]), unfinished=True))
    if not moves:  # legal answers are too rare for the search above
        answer = next(filter(choice.allows, choice.groups(begun)))
        moves.append(move(answer, wording.choice(duel, choice, answer), spell_out(duel, choice, answer)))
    return moves


def spell_out(duel: Duel, choice: Choice, answer: Sequence[Any]) -> tuple[Any, ...]:
    """The names for an answer, which say which copy is meant wherever there are several."""
    names = [option.name for option in choice.options if isinstance(option, Card)]
    return tuple(_named(duel, answer, exact=any(names.count(getattr(each, "name", "")) > 1 for each in answer)))


def rest_moves(rest: Rest) -> list[Move]:
    """Going on to each phase that can be reached, nearest first, and then staying."""
    duel, order = rest.duel, list(rest.duel.game.book.phases)
    now, player = order.index(duel.phase) + 1, duel.turn.label
    moves = [
        Move("phase", player, wording.phase(duel, phase, next_turn=phase in order[:now]), {PHASE: phase})
        for phase in order[now:] + order[:now]
        if phase_refusal(duel, phase) is None
    ]
    return [*moves, Move("pass", player, wording.phase(duel, None))]
