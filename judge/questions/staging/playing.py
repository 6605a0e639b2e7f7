"""Plays a sketch out, making the choices that it leaves open, and takes off the board what makes no difference."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import cached_property

from judge.engine.state.board import Mention
from judge.engine.state.decisions import Window
from judge.questions.moves import Move
from judge.questions.session import Session
from judge.questions.staging.filler_cards import without
from judge.questions.staging.sketch import Data, Ref, Sketch, refs_in
from judge.rulebook.errors import InputError
from judge.rulebook.yamlfile import listed
from judge.scenario.answers import mentioned
from judge.scenario.reader import from_data
from judge.scenario.ruling import Ruling, play_out

OF_THE_STAGING = ("not-yours", "wrong-zone", "no-room", "point-never-came", "no-effect", "duel-over", "pick-count")
"""Refusals which show only that the board does not fit the play."""
_MOST_MOVES = 60
_UNTOLD = ("start", "phase", "turn-begins", "chain-resolves", "simultaneous", "trigger-held", "expired", "summoned")


@dataclass
class Staged:
    """`data` is the whole scenario, which `run` accepts, and `ruling` what it makes of it."""

    sketch: Sketch
    data: Data
    ruling: Ruling

    @cached_property
    def cards(self) -> frozenset[str]:
        return frozenset(each.name for each in self.sketch.named())

    @cached_property
    def story(self) -> Hashable:
        """What befalls the named cards. It is equal for boards that differ only in fillers, figures or sides."""
        told = []
        for step in (each for each in self.ruling.steps if each.kind not in _UNTOLD):
            why, actor = step.facts.get("why"), step.actor and step.actor.card
            names = {each.name for each in mentioned(step)} & self.cards
            doer = actor.name if actor and actor.name in self.cards else None
            detail = getattr(why, "kind", why), *map(step.facts.get, ("zone", "number", "cause"))
            if names or doer or step.kind == self.ruling.verdict:
                told.append((step.kind, frozenset(names), doer, *detail))
        return self.ruling.verdict, tuple(told)


def play(sketch: Sketch) -> Staged:
    """A named card uses each trigger that it gets, and a pick falls on a named card where it can."""
    data, game = sketch.data(), sketch.game
    cards = {each.name for each in sketch.named()}
    ruling = play_out(from_data(data), game)
    if decided := decided_in(sketch, ruling):
        return play(decided)
    declined = (step.facts for step in ruling.steps if step.kind == "does-not-activate")
    is_declined = any(each["why"].kind == "declined" and each["card"].name in cards for each in declined)
    if ruling.verdict == "incomplete" or is_declined:
        ways = completions(sketch, data, lambda moves: [max(moves, key=lambda move: _liking(move, cards))])
        data = deepcopy(next(ways, (data,))[0])
        ruling = play_out(from_data(data), game)
    for warning in (each.facts for each in ruling.warnings if each.kind == "unused" and each.facts["value"] == "yes"):
        entry = data["play"][warning["number"] - 1]
        left = [each for each in listed(entry.pop("choose", None)) if each != "yes"]
        entry |= {"choose": left} if left else {}
    return Staged(sketch, data, ruling)


def decided_in(sketch: Sketch, ruling: Ruling) -> Sketch | None:
    """A play that could be made in several ways says which. It pays with fillers, and aims at the other named cards."""
    facts = ruling.reason.facts if ruling.reason and ruling.reason.kind == "choice-needed" else {}
    pending = next((each for each in ruling.plays if each.taken_at is None and each.card), None)
    made = sketch.plays[pending.number - 1] if pending else ""
    if not (facts.get("card") and pending and pending.card and pending.card.name == facts["card"].name):
        return None
    key, duel = facts["key"], ruling.duel
    if isinstance(made, str) or duel is None or made.get(key, "yes") != "yes" or key in ("effect", "order"):
        return None
    refs = {called: Ref(number) for number, called in sketch.called().items()}
    options = [
        [refs.get(duel.cards[e.uid].label or e.name, e.name) if type(e) is Mention else e for e in each]
        for each in facts["options"]
    ]
    named = {each.ref for each in sketch.named()}
    own = next(iter(made.values()))
    best = min(options, key=lambda one: (own in one, any(each in named for each in one) == (key != "target")))
    plays = list(sketch.plays)
    plays[pending.number - 1] = {**made, key: [*best, *(["yes"] if key in made else [])]}
    return replace(sketch, plays=tuple(plays)) if best else None


def completions(
    sketch: Sketch, data: Data, worth_trying: Callable[[list[Move]], list[Move]]
) -> Iterator[tuple[Data, tuple[Move, ...]]]:
    """The ways to play *data* to its end, each with the moves that were made where several were *worth_trying*.

    The players pass, but for the triggers of named cards and for what must be decided.
    """
    cards = {each.name for each in sketch.named()}

    def is_offer(window: Window) -> bool:
        return window.kind == "triggers" and any(act.source.name in cards for act in window.offered)

    try:
        session = Session(sketch.game, data, stops_at=is_offer)
    except InputError:
        return
    waiting: list[tuple[tuple[Move, ...], tuple[Move, ...]]] = [((), ())]
    while waiting:
        position, choices = waiting.pop(0)
        if choices:
            session.go_to(position)
        is_open = bool(choices)
        for _ in range(_MOST_MOVES):
            if not session.moves or session.at_rest:
                break
            window = session.decision if isinstance(session.decision, Window) else None
            is_passed = window and not (is_offer(window) or window.forced or session.is_busy)
            passes = [each for each in session.moves if is_passed and each.kind == "pass"]
            first, *others = passes or worth_trying(session.moves)
            is_open |= not is_passed
            waiting += [((*session.position, each), (*choices, each)) for each in others]
            choices = (*choices, first) if others else choices
            session.take(first)
        yield session.scenario() if is_open else data, choices


def picks_of(move: Move, keys: Sequence[str] = ("target", "choose", "cost")) -> list[str]:
    return [str(each) for each in (*move.names, *(one for key in keys for one in listed(move.play.get(key))))]


def _liking(move: Move, cards: set[str]) -> tuple[bool, int, bool, int]:
    """Of fillers the plainest is taken, which leaves the others to the cards that need them."""
    picks = picks_of(move, ("target", "choose"))
    return (
        move.kind != "pass" and "no" not in move.names,
        sum(each in cards - {move.card} for each in picks) - picks.count(move.card or ""),
        bool(picks),
        -sum(map(len, picks)) if move.kind == "choice" else 0,
    )


def smallest(staged: Staged, holds: Callable[[Staged], bool] | None = None) -> Staged:
    """The same story, or else what *holds*, with every filler gone that it can do without."""
    story = staged.story
    picked = [] if holds else [ref for each in staged.sketch.plays for ref in refs_in(each)[1:]]
    for piece in reversed([each for each in staged.sketch.pieces if each.is_filler and each.ref not in picked]):
        if any(each.key == piece.key for each in staged.sketch.pieces):
            smaller = play(without(staged.sketch, piece))
            is_sound = not smaller.ruling.error and (holds(smaller) if holds else smaller.story == story)
            staged = smaller if is_sound else staged
    return staged
