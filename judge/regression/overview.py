"""Each change with the rulings that it overturns and one example; for one that none notices, a staged board."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from judge.engine.compile.timetable import timetable
from judge.engine.state.game import Game
from judge.questions.between import starts
from judge.questions.session import plain
from judge.questions.staging.filler_cards import fill
from judge.questions.staging.needs import supply
from judge.questions.staging.playing import play
from judge.questions.staging.sketch import Sketch
from judge.questions.staging.trigger_setups import battles, first_links
from judge.questions.staging.uses import activation, own_effects, place
from judge.regression.change_notes import Note, note_on, other_notes
from judge.regression.changes import Cause
from judge.regression.diff import Comparison, Degree, Diff, Overturned
from judge.regression.search import PLACE, Round, Searcher
from judge.regression.shrinking import Data
from judge.rulebook.errors import InputError
from judge.rulebook.files import is_built_in
from judge.scenario.reader import Scenario, from_data
from judge.scenario.ruling import Ruling, play_out
from judge.wording.headline import headline
from judge.wording.situation import situation

BOARDS = 60
"""How many boards are staged for a change that no ruling notices."""
MOST_STAGED = 40
"""For how many changes."""
_MOST_WEIGHED = 8
_KINDS = ("rule", "timing", "text", "card", "deck")


@dataclass
class Example:
    """`before` is empty for a board that the old rules could not hold."""

    scenario: Scenario
    title: str
    before: str
    after: str
    is_staged: bool = False

    @property
    def headlines(self) -> list[tuple[str, str]]:
        return [("Before", self.before), ("After", self.after)] if self.before else [("Now", self.after)]


@dataclass
class Item:
    """`cause` is how `Overturned.causes` names it. `was_staged` tells whether a board was looked for."""

    note: Note
    cause: str | None = None
    rulings: list[Overturned] = field(default_factory=list)
    example: Example | None = None
    was_staged: bool = False

    @property
    def overturned(self) -> list[Overturned]:
        """Without those that are written for the new rules, and that the old could not read."""
        return [each for each in self.rulings if each.degree != Degree.NEW]

    @property
    def effect(self) -> str:
        count, fresh = len(self.overturned), len(self.rulings) - len(self.overturned)
        if self.cause is None:
            return "It is for deck checks." if self.note.kind == "deck" else "Words only: no ruling can turn on it."
        if not self.rulings:
            tried = ", and no staged board did" if self.was_staged and not self.example else ""
            return f"No ruling notices it{tried}." + " A staged board does." * bool(self.example)
        said = f"It overturns {count or 'no'} ruling{'s' * (count > 1)}"
        if shifted := sum(each.degree == Degree.START for each in self.rulings):
            which = shifted if shifted < count else "all" if count > 1 else "but"
            said += f", {which} only in a figure that the board starts with"
        return f"{said}." + f" {fresh} new {'rulings need' if fresh > 1 else 'ruling needs'} it." * bool(fresh)

    def to_json(self) -> dict[str, Any]:
        said = {"kind": self.note.kind, "now": self.note.now, "was": self.note.was or None, "cause": self.cause}
        example = self.example and {
            "title": self.example.title,
            "before": self.example.before or None,
            "after": self.example.after,
            "staged": plain(self.example.scenario.data) if self.example.is_staged else None,
        }
        return {**said, "overturns": len(self.overturned), "example": example}


def overview(diff: Diff, found: Sequence[Overturned] = (), seed: int = 0) -> list[Item]:
    """Rules come before cards. What a search has *found* saves staging."""
    comparison, items = diff.comparison, []
    old, new = comparison.old, comparison.new
    # Two built-in eras differ in hundreds of ways that no author is waiting to see.
    left = 0 if all(is_built_in(game.ruleset.paths[-1]) for game in (old, new)) else MOST_STAGED
    noted = sorted(
        ((note_on(cause, old, new), n) for n, cause in enumerate(comparison.causes)),
        key=lambda each: _KINDS.index(each[0].kind),
    )
    for note, index in noted:
        item = Item(note, comparison.described[index], [each for each in diff.changed if index in each.blamed])
        if item.rulings:
            item.example = _best(item.rulings, is_staged=False)
        elif finds := [each for each in found if index in each.blamed]:
            item.example = _best(finds, is_staged=True)
        elif left:
            item.example, item.was_staged, left = _staged(comparison, index, seed), True, left - 1
        items.append(item)
    items += map(Item, other_notes(comparison.changes, old, new))
    return sorted(items, key=lambda item: _KINDS.index(item.note.kind))


def _best(rulings: list[Overturned], *, is_staged: bool) -> Example:
    """The change acts alone in it, its headlines differ, and it is small."""

    def rank(each: Overturned) -> tuple[int, ...]:
        size = len(str([each.scenario.data.get(key) for key in ("A", "B", "play")]))
        return each.degree >= Degree.GONE, len(each.blamed), each.degree, each.is_inherited, size

    ranked = sorted(rulings, key=rank)[:_MOST_WEIGHED]
    alike = (each for each in ranked if rank(each)[:2] == rank(ranked[0])[:2])
    best = next((each for each in alike if headline(each.old).text != headline(each.new).text), ranked[0])
    title = _situation(best.new) if is_staged else best.scenario.title
    return Example(best.scenario, title, *headlines(best), is_staged)


def headlines(overturned: Overturned) -> tuple[str, str]:
    """Before and after. Where they read alike, each goes on to say what only its board shows."""
    before, after = headline(overturned.old).text, headline(overturned.new).text
    if before == after:
        told = overturned.told()
        extras = ("; ".join(told[side]["only"]) or (told[side]["step"] or "").rstrip(".") for side in ("old", "new"))
        before, after = (f"{before} ({extra}.)" if extra else before for extra in extras)
    return "" if overturned.degree == Degree.NEW else before, after


def _situation(ruling: Ruling) -> str:
    return situation(ruling) if ruling.duel else "A staged board."


def _staged(comparison: Comparison, index: int, seed: int) -> Example | None:
    change = comparison.causes[index][0]
    if change.section == "cards" and change.key is None:
        return _new_card(comparison.new, change.name) if change.old is None else None
    others = frozenset((each,) for each in range(len(comparison.causes)) if each != index)
    finds = Searcher(comparison, seed, quick=True)(Round(0, index, BOARDS, others))
    scenarios = (from_data(find.data, PLACE) for find in finds if index in find.causes)
    rulings = list(filter(None, map(comparison.overturned, scenarios)))
    return _best(rulings, is_staged=True) if rulings else _new_window(comparison.new, comparison.causes[index])


def _new_window(game: Game, cause: Cause) -> Example | None:
    """A card that is used at a point which the old rules lack."""
    added = (each.name for each in cause if each.section == "timing" and each.key is None and each.new)
    for point in (name for name in added if game.book.timing[name].chains != "none"):
        for staged in map(play, islice(_uses_at(game, point), BOARDS)):
            if staged.ruling.verdict == "legal":
                return _shown(staged.data, game)
    return None


def _uses_at(game: Game, point: str) -> Iterator[Sketch]:
    """Each card that the point admits: in a battle, in answer to a card, and in the point's phase."""
    board, ally = fill(Sketch(game), {}, "A", game.fighters, "ally")
    in_phase = board.in_phase(game.book.timing[point].phase)
    leads = [*islice(battles(board, ally, {}), 2), *islice(first_links(board, "A", None), 1), in_phase]
    for name in game.ruleset.cards.familiar:
        face = game.face(name)
        for effect in (each for each in own_effects(face) if each.number and not each.when):
            for lead in filter(None, leads) if timetable(game, face, effect).get(point, True) is None else ():
                assert effect.node
                sketch, card = place(lead, name, effect, "A", ready=True)
                sketch, targets = supply(sketch, card, effect.node)
                yield sketch.then(activation(sketch, card, effect, targets, point))


def _shown(data: Data, game: Game) -> Example:
    ruling = play_out(from_data(data, PLACE), game)
    return Example(ruling.scenario, _situation(ruling), "", headline(ruling).text, True)


def _new_card(game: Game, name: str) -> Example | None:
    """The card at work."""
    try:
        ways = starts(game, name)
    except InputError:
        return None
    return _shown(min(ways, key=lambda each: each[0])[1].staged.data, game) if ways else None
