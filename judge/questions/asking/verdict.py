"""Plays a story out in every way that it leaves open, and says what they come to."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import Any, NamedTuple

from judge.engine.state.acts import Ground
from judge.language import tree
from judge.questions.asking.clauses import Unread
from judge.questions.asking.enacting import Enacted, Enactor
from judge.questions.asking.lines import Line, Played, Player
from judge.questions.asking.story import Claim, Story, Thing, able, is_passive, summons_itself
from judge.questions.staging.sketch import Data, Sketch
from judge.questions.staging.uses import uses
from judge.scenario.answers import Answer, answer_to
from judge.scenario.ruling import Ruling

_OF_THE_STAGING = ("not-yours", "wrong-zone", "no-room", "point-never-came", "no-effect", "duel-over", "pick-count")
_LACKS = ("no-cost", "no-target", "would-do-nothing", "condition-unmet", "cannot-pay", "no-materials", "too-few-tributes")


class Case(NamedTuple):
    """One way that it can go. `said` is what that takes for granted, and `data` its scenario, with its `asks`."""

    said: tuple[str, ...]
    data: Data
    ruling: Ruling
    answer: Answer
    doubt: str | None = None

    @property
    def result(self) -> object:
        return self.answer.holds, repr(self.answer.value)


def _starts(story: Story, enactor: Enactor) -> Iterator[Line]:
    """A card may have come by its own effect, if that leaves a mark on it, and a card in force may be either player's."""
    empty = Line(Sketch(story.game))
    acting = {thing for each in story.claims for thing in (each.doer, each.patient, each.to, *each.using)}
    unowned = [e for e in story.things if e not in acting and e.side is None and e.face and not e.is_fighter][:2]
    for sides in product("BA", repeat=len(unowned)):
        line = empty
        for thing, side in zip(unowned, sides, strict=True):
            assert thing.face is not None
            line = replace(line, cases=(*line.cases, f"{thing.face.name} is {side}'s"))
            used = None if thing.face.type.stays else enactor.told([line], Claim("use", replace(thing, side=side, zone=None, state={})))
            line = used[0].on(used[0].sketch.then("resolve"), pieces={thing: next(iter(used[0].pieces.values()))}) if used else line.placed(thing, side)
        yield line
    for thing in story.things:
        is_told = any(each.doer is thing and each.verb in ("summon", "use") for each in story.told) or thing.zone not in (None, "field")
        is_asked = any(each.doer is thing for each in story.asked) and not story.told
        if thing.face and not is_told and not is_asked and any(map(_leaves_a_mark, able(thing))):
            came = replace(empty, cases=(f"{thing.face.name} came by its own effect",))
            zone, thing.zone = thing.zone, None
            lines = enactor.told([came], Claim("use", thing, thing, "revive"))
            thing.zone = zone
            yield from (each.on(each.sketch.then("resolve"), point=None, acted=()) for each in lines[:1])


def _leaves_a_mark(effect: Any) -> bool:
    return summons_itself(effect) and any(isinstance(each, tree.Grants) for each in tree.nodes_in(effect.node.do))


def cases(story: Story) -> list[Case]:
    """One for each thing that the question leaves open. Raises `Unread` if no board fits what was told."""
    player = Player(story)
    enactor = Enactor(player)
    found: list[Case] = []
    *earlier, last = story.asked or [None]
    for start in _starts(story, enactor):
        lines = [start]
        for claim in (*story.told, *(replace(each, mode=None) for each in earlier if each and story.question == "can" and last and each.doer is not last.doer)):
            lines = enactor.told(lines, claim)
        if story.question in ("can", "does") and last:
            found += _yes_or_no(story, enactor, lines, last)
        else:
            found += [case for line in lines if line.sketch.plays or story.topic for each in player.ways(line) for case in _open(story, player, each)]
    if not found:
        raise Unread("I found no board on which all of that happens as it is told")
    return found


def _case(played: Played, asks: Any, doubt: str | None = None) -> Case:
    written = played.line.sketch.written(asks)
    return Case((*played.line.cases, *played.choices), {"asks": written, **played.data}, played.ruling, answer_to(played.ruling, written), doubt)


def _yes_or_no(story: Story, enactor: Enactor, lines: list[Line], claim: Claim) -> Iterator[Case]:
    """What a player can do needs one board that allows it. What happens must happen on all."""
    if len(story.asked) > 1 and story.question == "can":
        claim = replace(claim, flags=claim.flags.union(*(each.flags & {"priority"} for each in story.asked)))
    groups: dict[tuple[str, ...], list[Case]] = {}
    settled = set()
    for enacted in (each for line in lines for each in enactor.enact(line, claim)):
        key = enacted.line.cases
        is_sought = claim.mode == "can" or claim.verb == "stop" or bool(enacted.play and not (enacted.effect and is_passive(enacted.effect)))
        if key in settled:
            continue
        for played in enactor.player.ways(enacted.line, claim.doer):
            case = _judged(story, claim, enacted, played, enactor)
            if case and is_sought and case.answer.holds and not case.doubt:
                groups[key] = [case._replace(said=key)]
                settled.add(key)
                break
            groups.setdefault(key, []).extend([case._replace(said=key) if is_sought else case] if case else [])
        if is_sought and key not in settled and groups.get(key):
            groups[key] = [max(groups[key], key=_telling)]
    for case in (each for group in groups.values() for each in group):
        if "denied" in claim.flags:
            asks = {"not": case.data["asks"]}
            case = case._replace(data={**case.data, "asks": asks}, answer=answer_to(case.ruling, asks))
        yield case


def _telling(case: Case) -> tuple[object, ...]:
    """Of several boards that say no, the one where the play got furthest tells why. A chain tells more than a summon."""
    why = case.ruling.reason
    is_astray = bool(why and why.kind in ("moment-not-now", "nothing-to-answer", *_OF_THE_STAGING))
    return bool(case.answer.holds), not is_astray, why.ground if why else len(Ground), len(case.ruling.chains)


def _judged(story: Story, claim: Claim, enacted: Enacted, played: Played, enactor: Enactor) -> Case | None:
    ruling = played.ruling
    is_refused = ruling.verdict == "illegal"
    if is_refused and (enacted.play is None or ruling.stopped_at != len(ruling.plays)) and claim.verb != "stop":
        return None
    shows = enacted.shows
    if len(story.asked) > 1 and claim.mode == "does":
        others = [next(enactor.enact(enacted.line, each), None) for each in story.asked[:-1]]
        if not all(each and each.play is None for each in others):
            return None
        shows = {"all": [*(each.shows for each in others if each), shows]}
    case = _case(played, shows or "legal")
    if is_refused and (claim.verb != "stop" or case.answer.holds is None):
        case = _case(played, "legal")
    return None if case.answer.holds is None else case._replace(doubt=_doubt(story, claim, enacted, case))


def _doubt(story: Story, claim: Claim, enacted: Enacted, case: Case) -> str | None:
    """Why the answer may be the board's, and not the cards'."""
    ruling, doer = case.ruling, claim.doer
    assert ruling.duel is not None
    name = doer.face.name if doer and doer.face else None
    if case.answer.holds and claim.verb != "stop":
        is_empty = case.data["asks"] == "legal" and claim.verb == "use" and "activate" not in claim.flags and answer_to(ruling, {"negated": enacted.line.sketch.written(enacted.line.pieces[doer])}).holds if doer else False
        return f"{name} can be activated, but it is negated" if is_empty else None
    why = ruling.reason
    if why and why.kind in _OF_THE_STAGING and not (doer and doer.zone):
        return "I found no board on which that play comes up"
    lacks = [why] if why else [each.why for each in ruling.duel.omissions if each.actor.source.name == name]
    lacks += [e.facts["why"] for e in ruling.steps if e.kind == "does-not-activate" and e.facts["card"].name == name]
    if not any(each.kind in _LACKS and not each.facts.get("by") for each in lacks):
        return None
    is_told = story.closed or story.sides or claim.patient or claim.using or len(story.things) > 1
    works_alone = enacted.effect is None or (name and uses(story.game, name, enacted.effect))
    return None if is_told and works_alone else "the answer would turn on cards that you did not name"


def _open(story: Story, player: Player, played: Played) -> Iterator[Case]:
    ruling, line = played.ruling, played.line
    if ruling.verdict != "legal":
        return
    named = {each.name for each in line.sketch.named()}
    if story.question == "order":
        counts = [len(named & set(each)) * (len(each) > 1) for each in ruling.chains]
        if any(counts):
            yield _case(played, {"order": counts.index(max(counts)) + 1})
        return
    if story.topic is None:
        yield _case(played, "outcome")
        return
    word, about = story.topic
    if isinstance(about, Thing):
        asks: Any = {word: line.pieces[about]} if about in line.pieces else None
    elif word == "damage":
        hurt = [side for side in "AB" if played.answer({"damaged": side}).holds]
        amounts = {played.answer({"damage": side}).value for side in hurt}
        asks = {"damage": about if about in ("A", "B") else [*hurt, "B"][0]} if about in ("A", "B") or len(amounts) < 2 else None
    else:
        tokens = [each.name for each in ruling.duel.cards if each.face.type.vanishes] if ruling.duel else []
        asks = {"how-many": {"summoned": tokens[0]} if tokens else {word: "any"}} if tokens or word != "tokens" else None
    if asks and (case := _case(played, asks)).answer.value is not None:
        other = answer_to(player.ruled(_otherwise(played.data)), case.data["asks"]).value
        yield case._replace(doubt=None if other == case.answer.value else "the number turns on a card that you did not name")


def _otherwise(value: Any) -> Any:
    """The same board with other figures on its fillers, where nothing was asked of them."""
    if isinstance(value, dict) and "define" in value:
        figures = {k: v + 1 for k, v in value["define"].items() if type(v) is int and str(v) not in value["card"]}
        return {**value, "define": {**value["define"], **figures}}
    if isinstance(value, dict):
        return {key: _otherwise(each) for key, each in value.items()}
    return [_otherwise(each) for each in value] if isinstance(value, list) else value
