"""Plays a story out in every way that it leaves open, and says what they come to."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import Any, NamedTuple

from judge.engine.state.acts import Ground
from judge.engine.state.definitions import Effect
from judge.questions.ask.clauses import Unread
from judge.questions.ask.enacting import Enactor
from judge.questions.ask.lines import Line
from judge.questions.ask.numbers import asks_number
from judge.questions.ask.playing import Played, Player
from judge.questions.ask.story import Claim, Story, Thing, able, is_passive, summons_itself
from judge.questions.ask.using import Enacted
from judge.questions.staging.playing import OF_THE_STAGING
from judge.questions.staging.sketch import Data, Sketch
from judge.scenario.answers import Answer
from judge.scenario.reader import from_data
from judge.scenario.ruling import Ruling, play_out
from judge.wording.headline import headline


class NoBoard(Unread):
    pass


class Case(NamedTuple):
    """One way that it can go. `said` is what that takes for granted, and `data` its scenario, with its `asks`."""

    said: tuple[str, ...]
    asks: Any
    played: Played

    @property
    def data(self) -> Data:
        return {"asks": self.played.line.sketch.written(self.asks), **self.played.data}

    @property
    def answer(self) -> Answer:
        return self.played.answer(self.asks)

    def on(self, played: Played) -> Case:
        return self._replace(played=played)

    def asked_ruling(self, player: Player) -> Ruling:
        return play_out(from_data(self.data), player.game)

    @property
    def ruling(self) -> Ruling:
        return self.played.ruling

    @property
    def result(self) -> object:
        return self.answer.holds, repr(self.answer.value)


def cases(player: Player) -> list[Case]:
    """One for each thing that the question leaves open."""
    story, enactor = player.story, Enactor(player)
    starts = list(_starts(story))
    groups = [list(_from(each, enactor)) for each in starts]
    found = [case for group in groups for case in group]
    if len({frozenset(each.result for each in group) for group in groups if group}) > 1:
        found = _where_it_matters(player, starts, found)
    if not found:
        raise NoBoard("I found no board on which all of that happens as it is told")
    for thing in _with_a_past(story, found[0].played.line):
        assert thing.face is not None
        came = Line(Sketch(story.game), cases=(f"{thing.face.name} came by its own effect",))
        zone, thing.zone = thing.zone, None
        starts = enactor.told([came], Claim("use", thing, thing, "revive"))[:1]
        rested = (replace(each, acted=(), point=None).on(each.sketch.then("resolve")) for each in starts)
        more = [case for each in rested for case in _from(each, enactor)]
        thing.zone = zone
        if not more:
            raise Unread(f"it may turn on how {thing.face.name} came to the field")
        found += more
    return found


def smallest(player: Player, case: Case) -> Case:
    """The same headline, with no filler that it can do without."""
    told, doer = headline(case.asked_ruling(player)).text, player.story.asked[-1].doer if player.story.asked else None

    def holds(way: Played) -> bool:
        return headline(case.on(way).asked_ruling(player)).text == told

    return case.on(player.smallest(case.played, holds, doer))


def _starts(story: Story) -> Iterator[Line]:
    """A card in force may be either player's."""
    standing = [each for each in story.bystanders if each.face and not each.host and each.zone in (None, "field")]
    names = list(dict.fromkeys(each.face.name for each in standing if each.face and each.side is None))[:2]
    for sides in (dict(zip(names, each, strict=True)) for each in product("BA", repeat=len(names))):
        owners = {e: sides[e.face.name] for e in standing if e.face and e.face.name in sides and e.side is None}
        said = tuple(f"{name} is {side}'s" for name, side in sides.items())
        yield Line(Sketch(story.game), cases=said, owners=owners)


def _where_it_matters(player: Player, starts: list[Line], found: list[Case]) -> list[Case]:
    """Nobody names a card that is on a side where it makes no difference, unless that is the opponent's."""
    story = player.story
    bare = replace(story, things=[each for each in story.things if each not in starts[0].owners])
    idle = {each.result for each in _from(Line(Sketch(story.game)), Enactor(Player(bare, player.boards)))}
    kept, sides = [e for e in found if e.result not in idle], {case for start in starts for case in start.cases}
    is_own = story.question in ("can", "does") and any("A" in e.played.line.owners.values() for e in kept)
    if len(idle) != 1 or len({each.result for each in kept}) != 1 or is_own:
        return found
    line = kept[0].played.line
    line = replace(line, cases=tuple(each for each in line.cases if each not in sides))
    return [kept[0].on(kept[0].played._replace(line=line))._replace(said=line.cases)]


def _with_a_past(story: Story, line: Line) -> Iterator[Thing]:
    """Those that start on the field, and would bear a mark if their own effect had put them there."""
    for thing in line.pieces:
        is_told = "summoned" in thing.state or any(each.doer is thing and each.verb == "use" for each in story.told)
        if line.piece(thing).zone == story.game.fighters and not is_told and any(map(_leaves_a_mark, able(thing))):
            yield thing


def _leaves_a_mark(effect: Effect) -> bool:
    actions = (each.action for each in (effect.node.steps if effect.node else ()) if each.action)
    return summons_itself(effect) and any(each.keys.get("with") for each in actions)


def _from(start: Line, enactor: Enactor) -> Iterator[Case]:
    story, lines = enactor.player.story, [start]
    earlier, last = story.asked[:-1], story.asked[-1] if story.asked else None
    steps = [e for e in earlier if last and story.question == "can" and (e.doer, e.verb) != (last.doer, last.verb)]
    for claim in (*story.told, *(replace(each, mode=None) for each in steps)):
        lines = enactor.told(lines, claim) or (lines if story.unread else [])
    if story.question in ("can", "does") and last:
        found = list(_yes_or_no(enactor, lines, last))
        is_forestalled = not found and last.verb == "use" and any(each.verb == "attack" for each in story.told[-1:])
        yield from _yes_or_no(enactor, [replace(each, hoped=()) for each in lines], last) if is_forestalled else found
    elif story.question == "order":
        yield from _orders(enactor, lines)
    else:
        for line in lines:
            times, turn = story.asked_at
            line = line.whole(story) if not line.sketch.plays else line
            if times and not line.sketch.plays:
                line = line.on(line.sketch.then("resolve"))
            line, at = enactor.gone_on(line, Claim("", times=times, turn=turn, mode="does"))
            is_played = line.sketch.plays or (story.topic and story.question != "outcome")
            for each in enactor.player.ways(line) if is_played else ():
                asks = asks_number(story, each, at) if story.topic else "outcome"
                if each.ruling.verdict == "legal" and asks and (not story.topic or each.answer(asks).value is not None):
                    yield _case(each, asks)


def _case(played: Played, asks: Any, unasked: str | None = None) -> Case:
    """The choices of the card *unasked* are made so as to get what is asked, and so are no case."""
    said = *played.line.cases, *(e.text.rstrip(".") for e in played.choices if not unasked or e.card != unasked)
    return Case(said, asks, played)


def _yes_or_no(enactor: Enactor, lines: list[Line], claim: Claim) -> Iterator[Case]:
    """What a player can do needs one board that allows it. What happens must happen on all."""
    story = enactor.player.story
    if len(story.asked) > 1 and story.question == "can":
        claim = replace(claim, flags=claim.flags.union(*(each.flags & {"priority"} for each in story.asked)))
    is_sought, is_forced = claim.verb != "befall", "must" in claim.flags
    name = claim.doer.face.name if claim.doer and claim.doer.face and claim.verb == "use" else None
    telling = _telling_of_a_stop if claim.verb == "stop" else _telling
    groups: dict[tuple[str, ...], list[Case]] = {}
    for enacted in (each for line in lines for each in enactor.enact(line, claim)):
        if is_forced and enacted.play and not (enacted.effect and enacted.effect.mandatory):
            raise Unread("I could not tell whether that is a choice")
        if is_sought and any(each.answer.holds for each in groups.get(enacted.line.cases, ())):
            continue
        for way in enactor.player.ways(enacted.line, None if is_forced else claim.doer):
            if case := _judged(claim, enacted, way, enactor, name):
                case = case._replace(said=enacted.line.cases) if claim.mode == "can" or claim.verb == "stop" else case
                groups.setdefault(case.said, []).append(case)
    best = min if is_forced else max
    for case in (e for group in groups.values() for e in ([best(group, key=telling)] if is_sought else group)):
        yield case._replace(asks={"not": case.asks}) if "denied" in claim.flags else case


def _telling(case: Case) -> tuple[object, ...]:
    """Of several boards that say no, the one where the play got furthest tells why, and then the longer chain."""
    why = case.ruling.reason
    is_astray = bool(why and why.kind in ("moment-not-now", "nothing-to-answer", *OF_THE_STAGING))
    return bool(case.answer.holds), not is_astray, why.ground if why else len(Ground), len(case.ruling.chains)


def _telling_of_a_stop(case: Case) -> tuple[object, ...]:
    """That a card cannot be used against another says more than that it stood by."""
    holds, is_apt, *rest = _telling(case)
    return holds, is_apt, case.ruling.reason is not None, *rest


def _judged(claim: Claim, enacted: Enacted, way: Played, enactor: Enactor, name: str | None) -> Case | None:
    ruling, shown, asked = way.ruling, enacted.shows, enactor.player.story.asked
    is_refused = ruling.verdict == "illegal"
    if is_refused and (enacted.play is None or ruling.stopped_at != len(ruling.plays)) and claim.verb != "stop":
        return None
    if len(asked) > 1 and claim.mode == "does":
        others = [next(enactor.enact(enacted.line, each), None) for each in asked[:-1]]
        if not all(each and each.play is None and each.line.pieces == enacted.line.pieces for each in others):
            return None
        shown = {"all": [*(each.shows for each in others if each), shown]}
    made = [number for number, each in enumerate(ruling.plays, 1) if each.verb not in ("resolve", "choose")]
    card = way.line.piece(claim.doer).name if claim.doer and claim.doer in way.line.pieces else None
    kind = card, "activate" in way.line.last_play
    own = [e for e in made if (getattr((x := ruling.plays[e - 1]).card, "name", None), x.verb == "activate") == kind]
    case = _case(way, shown or ({"legal": own[-1]} if own and own[-1] != made[-1] else "legal"), name)
    if name and claim.doer and enacted.effect and _is_a_trigger(enacted.effect) and case.answer.holds is False:
        silent = _case(way, {"activates": way.line.pieces[claim.doer]}, name)
        case = silent if silent.answer.holds is False else case
    is_too_weak = own and own[-1] == ruling.stopped_at and not case.answer.holds  # to be used against it at all
    if is_too_weak and claim.verb == "stop" and enacted.effect and "apply" in enacted.effect.words:
        return None  # it might have been used beforehand
    if is_refused and (claim.verb != "stop" or case.answer.holds is None or is_too_weak):
        case = _case(way, "legal", name)
    return None if case.answer.holds is None else case


def _is_a_trigger(effect: Effect) -> bool:
    return is_passive(effect) and effect.kind != "automatic"


def _orders(enactor: Enactor, lines: list[Line]) -> Iterator[Case]:
    """Whoever asks for the order means every card that was named to be used, where it can be."""
    story = enactor.player.story
    for thing in story.bystanders:
        if any(each.speed > 1 and not is_passive(each) for each in able(thing)):
            lines = enactor.told(lines, Claim("use", thing, flags={"chained"})) or lines
    named = {each.face.name for each in story.things if each.face}
    found = []
    for way in (each for line in lines for each in enactor.player.ways(line) if each.ruling.verdict == "legal"):
        counts = [sum(name in named for name in each) for each in way.ruling.chains]
        if max(counts, default=0) > 1:
            found.append((max(counts), _case(way, {"order": counts.index(max(counts)) + 1})))
    yield from (case for count, case in found if count == max(each for each, _ in found))
