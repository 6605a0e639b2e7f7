"""Changes on a board what the question did not say. An answer that changes with it was the board's, not the cards'."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import reduce

from judge.questions.ask.lines import TOLD, Line
from judge.questions.ask.playing import Player
from judge.questions.ask.story import Story
from judge.questions.ask.verdict import Case
from judge.questions.staging.filler_cards import fill
from judge.questions.staging.sketch import Piece, Sketch, refs_in
from judge.scenario.answers import named_by_steps
from judge.wording.headline import headline

_MORE = 2
_UNSETTLED = (None, repr(None))


def is_shaky(player: Player, case: Case) -> bool:
    """That a play can be made needs only the one board. What does happen is not tried with more cards to pick."""
    story, line, answer = player.story, case.played.line, case.answer
    claim = story.asked[-1] if story.asked else None
    is_yes = answer.holds is not None and answer.holds is not bool(claim and "denied" in claim.flags)
    if story.question == "outcome":
        return not case.said and _counts_a_filler(player, case)
    if isinstance(answer.value, list) or (is_yes and story.question == "can"):
        return False
    others = [*_recast(line), *(() if is_yes else (*_fuller(line), *_turned(story, line)))]
    others += _refigured(line) if answer.holds is None else ()
    others += _emptier(line) if story.question == "can" else ()
    ways = (way for each in others for way in player.ways(each, claim.doer if claim else None))
    return any(
        each.ruling.verdict == "legal" and case.on(each).result not in (case.result, _UNSETTLED) for each in ways
    )


def _counts_a_filler(player: Player, case: Case) -> bool:
    """The outcome is another without a filler on the field that no step names."""
    line, told = case.played.line, headline(case.asked_ruling(player)).text
    acting = named_by_steps(case.ruling)
    idle = (each for each in _spare(line.sketch) if each.zone in player.game.field_zones and each.name not in acting)
    ways = (way for each in idle for way in player.ways(line.on(line.sketch.without(each))))
    return any(e.ruling.verdict == "legal" and headline(case.on(e).asked_ruling(player)).text != told for e in ways)


def _spare(sketch: Sketch) -> list[Piece]:
    return [each for each in sketch.pieces if each.role not in ("", TOLD, "tool")]


def _recast(line: Line) -> Iterator[Line]:
    """A named fighter that only stands by has the part that a filler had."""
    sketch, game = line.sketch, line.sketch.game
    busy = {ref for play in line.plays() if "activate" not in play for ref in refs_in(play)}
    idle = [thing for thing in line.pieces if thing.face and thing.is_fighter and line.pieces[thing] not in busy]
    summoned = [play["summon"] for play in line.plays("summon")]
    for filler in (each for each in sketch.pieces if each.role not in ("", "tool") and sketch.has_played(each)):
        is_told = filler.role == TOLD and filler.ref not in summoned
        for thing in idle if not is_told and (filler.zone == game.fighters or filler.ref in summoned) else ():
            if (piece := line.piece(thing)).zone == game.fighters:
                moved = sketch.changed(piece, side=filler.side, zone=filler.zone).merged(filler, piece)
                yield line.on(moved, pieces={key: ref for key, ref in line.pieces.items() if ref != filler.ref})


def _fuller(line: Line) -> Iterator[Line]:
    game = line.sketch.game
    for zone in dict.fromkeys((*game.field_zones, game.hand, game.graveyard)):
        sketch = line.sketch
        for side in "AB" * _MORE:
            sketch = fill(sketch, {"mark": f"no. {len(sketch.pieces)}"}, side, zone, "spare")[0]
        yield line.on(sketch)


def _emptier(line: Line) -> Iterator[Line]:
    spare = [each for each in _spare(line.sketch) if not line.sketch.has_played(each)]
    for place in dict.fromkeys((each.side, each.zone) for each in spare):
        yield line.on(reduce(Sketch.without, (each for each in spare if (each.side, each.zone) == place), line.sketch))


def _turned(story: Story, line: Line) -> Iterator[Line]:
    """A card whose effect is asked about lay face-down, where nobody said how it lay."""
    game = story.game
    for thing in (each.doer for each in story.asked if each.verb == "use" and each.doer in line.pieces):
        is_open = thing and not thing.state and line.piece(thing).zone == game.fighters
        if thing and is_open and "set" in game.book.zones[game.fighters].positions:
            yield line.on(line.sketch.stated(line.piece(thing), position="set"))


def _refigured(line: Line) -> Iterator[Line]:
    """The fillers are a little stronger, where their figures were not told."""

    def stronger(piece: Piece) -> Piece:
        figures = {k: v + 50 for k, v in (piece.definition or {}).items() if type(v) is int and v > 12}
        untold = {key: value for key, value in figures.items() if str(value - 50) not in piece.name}
        return replace(piece, definition={**piece.definition, **untold}) if piece.definition else piece

    yield line.on(replace(line.sketch, pieces=tuple(map(stronger, line.sketch.pieces))))
