"""Why an answer may be the board's, and not the cards'. An answer with a doubt is not given."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace

from judge.questions.ask.clauses import Unread
from judge.questions.ask.facts import is_ever_allowed
from judge.questions.ask.lines import TOLD
from judge.questions.ask.playing import Player
from judge.questions.ask.readback import UNTIMELY
from judge.questions.ask.shaking import is_shaky
from judge.questions.ask.story import Claim, Story, able
from judge.questions.ask.verdict import Case, cases
from judge.questions.staging.playing import OF_THE_STAGING
from judge.questions.staging.uses import own_effects, uses
from judge.wording.headline import headline

_EVIDENT = {
    *("not-admitted", "too-slow", "wrong-link", "summon-limit", "forbidden", "untargetable", "set-this-turn"),
    *("just-arrived", "already-attacked", "position-fixed", "limit-reached", "summon-used", "unanswerable"),
    *("missed-timing", "wrong-stage", "no-chain-here", "first-turn", "not-attack-position", "no-direct-attack"),
    *("mandatory-only", "not-open", "trigger-waits"),
}
"""Refusals whose cause is a rule or a card, whatever else is on the board."""
_TOO_LITTLE = "the answer would turn on cards that you did not name"


def doubts(player: Player, found: list[Case]) -> Iterator[str]:
    story = player.story
    claim = story.asked[-1] if story.asked else None
    for thing in (each for each in story.things if not (each.face and each.face.effects)):
        kinds = thing.face.types if thing.face else thing.wanted.get("subtype", ())
        is_made = thing.face and any(thing is each.patient and each.deed == "revive" for each in story.told)
        if any(story.game.book.types[each].vanishes for each in kinds) and not is_made:
            yield "it may turn on the card that made the token"
    for case in found:
        if is_shaky(player, case):
            yield _TOO_LITTLE
        if any(each.kind == "needs-history" for each in case.ruling.warnings):
            yield "it turns on a card's past"
        if story.question == "outcome":
            yield from _of_an_outcome(player, case)
        elif isinstance(case.answer.value, int):
            yield from _of_a_number(player, case)
        elif isinstance(case.answer.value, list):
            idle = {e.face.name for e in story.bystanders if e.face and able(e)} - set(case.answer.value)
            yield from (f"I could not get {each} into the chain" for each in sorted(idle))
        elif claim and claim.verb == "stop" and claim.doer and case.answer.holds is not ("denied" in claim.flags):
            name = case.played.line.piece(claim.doer).name if claim.doer in case.played.line.pieces else ""
            if name not in headline(case.asked_ruling(player)).text:
                yield f"it does not happen, but that is not the doing of {name}"
        elif claim and case.answer.holds and claim.verb == "use":
            if claim.deed == "save" or ("chained" in claim.flags and len(case.played.line.plays()) < 2):
                yield "I could not tell what it is used against"
            yield from _of_a_yes(claim, case)
    if claim and all(each.answer.holds is ("denied" in claim.flags) for each in found):
        yield from _of_a_no(player, claim, found)


def _of_an_outcome(player: Player, case: Case) -> Iterator[str]:
    """Each named card has its part in what is said, and none does less than it might for lack of other cards."""
    told, duel = headline(case.asked_ruling(player)).text, case.ruling.duel
    assert duel is not None
    faces = [each.face for each in player.story.things if each.face and each.face.effects]
    yield from (f"{each.name} has no part in it on the boards that I tried" for each in faces if each.name not in told)
    is_thwarted = case.said or any(each.kind == "target-gone" for each in case.ruling.steps)
    for face in faces:
        unused = (each for each in own_effects(face) if each.kind == "automatic" and each not in duel.exercised)
        lacks = (each.why for each in duel.omissions if each.actor.source.name == face.name and not is_thwarted)
        is_short = any(each.kind in ("would-do-nothing", "no-target") and not each.facts.get("by") for each in lacks)
        if is_short or any(when.about_self for each in unused for when in each.when):
            yield _TOO_LITTLE


def _of_a_number(player: Player, case: Case) -> Iterator[str]:
    """It comes from the cards that were named."""
    story, sketch = player.story, case.played.line.sketch
    if case.answer.value == 0 and story.topic and isinstance(story.topic[1], str | None):
        is_sided = any(each.side for each in story.told) or any(each.terminal == "OWNER" for each in story.words)
        if not _turns_on_the_told(player, case) or (story.topic[1] and story.topic[0] == "burn" and not is_sided):
            yield "nothing of the kind happens on the boards that I tried"
    if any(e.role not in ("", TOLD, "tool") and not (e.definition or sketch.has_played(e)) for e in sketch.pieces):
        yield "the number turns on a card that you did not name"


def _of_a_yes(claim: Claim, case: Case) -> Iterator[str]:
    """That a play is legal is not yet that it does anything, or does it to the card that was meant."""
    doer, line = claim.doer, case.played.line
    if doer is None or doer.face is None or "legal" not in case.data["asks"]:
        return
    name = doer.face.name
    if "activate" not in claim.flags and case.played.answer({"negated": line.pieces[doer]}).holds:
        yield f"{name} can be activated, but it is negated"
    is_aimed = claim.patient and claim.to is None and "occasion" not in claim.flags
    if is_aimed and claim.patient and not case.played.touches(doer, claim.patient):
        yield f"{name} can be used, but it does nothing to that card"


def _of_a_no(player: Player, claim: Claim, found: list[Case]) -> Iterator[str]:
    """A no needs a cause among the things told: a refusal that names one, or one without which it is a yes."""
    story, reasons = player.story, [each.ruling.reason for each in found]
    kinds, is_use = {why.kind for why in reasons if why}, claim.verb == "use"
    is_placed = claim.doer and claim.doer.zone and all(each.patient is not claim.doer for each in story.told)
    if kinds & set(OF_THE_STAGING) - {"no-room" if story.counts else ""} and not is_placed:
        yield "I found no board on which that play comes up"
    if is_use and all(_is_misplaced(claim, each) for each in found):
        yield "I could not tell where that card is by then"
    if is_use and claim.deed == "flip" and claim.patient and not claim.times and not kinds:
        yield "I could not tell which way the card is to be turned, or when"
    if claim.deed == "negate" and "wrong-link" in kinds and _also_silences(claim):
        yield "I could not tell which of its effects is meant"
    if "twice" in claim.flags and not all(_is_evident(claim, each) for each in found):
        yield _TOO_LITTLE
    is_unaimed = claim.times or not (claim.patient or claim.to or "chained" in claim.flags)
    last = story.told[-1].doer if story.told and story.told[-1].verb != "summon" else None
    is_own = bool(last and claim.doer and last.side == claim.doer.side) or not (story.told or claim.times or claim.turn)
    is_own &= not (claim.patient or claim.to or claim.flags & {"chained", "later", "twice"})  # so it answers no foe
    if ("nothing-to-answer" in kinds and is_unaimed) or (kinds & {"moment-not-now", "wrong-link"} and is_own):
        yield "I could not tell what it is to answer at that time"
    awaited = {story.game.moment(when.moment).about for each in able(claim.doer) for when in each.when}
    is_at_peace = not any(each.played.line.plays("attack") for each in found)
    if "moment-not-now" in kinds and claim.patient and awaited == {"attacker"} and is_at_peace:
        yield "I could not tell whether that card attacks"
    if is_use and claim.deed in ("send", "mill") and any(e.facts.get("instead") for x in found for e in x.ruling.steps):
        yield "the card is moved, but not to the graveyard"
    is_shut = all(why and why.kind in ("no-chain-here", "wrong-stage") for why in reasons)
    if not (is_shut or story.told) and is_ever_allowed(story, claim):
        yield "it can be used at that time, though not on the boards that I tried"
    if claim.verb == "stop" or not any(each.face for each in story.things) or all(_is_evident(claim, e) for e in found):
        return
    is_short = all(why and why.kind in ("condition-unmet", "no-target", "no-cost") for why in reasons)
    if is_short and story.counts and not story.told and _can_be_staged(story, claim):
        return
    if not _turns_on_the_told(player, found[0]):
        yield _TOO_LITTLE


def _also_silences(claim: Claim) -> bool:
    """Its doer negates by being there, besides by the effect that was refused."""
    effects = claim.doer.face.effects if claim.doer and claim.doer.face else ()
    return any(any(each.node.terms("grants", "silence")) for each in effects if each.node)


def _turns_on_the_told(player: Player, case: Case) -> bool:
    """Whether the answer is another without one of the things that were said."""
    why = case.ruling.reason
    for story in _with_less_told(player.story, is_barred=bool(why and why.kind not in UNTIMELY)):
        other = Player(story, player.boards)
        with suppress(Unread):
            if any(each.result != case.result for each in cases(other)):
                return True
        player.boards = other.boards
    return False


def _is_evident(claim: Claim, case: Case) -> bool:
    """A rule or a card forbids it, it does not fit the card or the play that was named, or a battle has decided it."""
    why, line = case.ruling.reason, case.played.line
    name = claim.doer and claim.doer.face and claim.doer.face.name
    unborn = [card.name for each in case.ruling.steps if each.kind == "negates-summon" for card in each.facts["cards"]]
    silences = (e.facts for e in case.ruling.steps if e.kind == "does-not-activate" and e.facts["card"].name == name)
    is_explained = any(each["why"].kind in (*_EVIDENT, "no-longer-there", "moved-on", "diverted") for each in silences)
    links = [each.facts["effect"] for each in case.ruling.steps if each.kind == "activated"]
    is_explained |= claim.verb == "use" and len(links) == 1 and links[0].unanswerable
    if why is None and ("chained" in case.asks or name in unborn or is_explained):
        return True
    if why is None:
        fighters = [line.sketch[each] for play in line.plays("attack") for each in play.values()]
        is_fought = claim.verb in ("befall", "attack") and claim.deed in ("destroy", "burn", "beat", "lose", "survive")
        start = line.piece(claim.patient) if claim.patient and claim.verb == "befall" else None
        if start and claim.deed in ("spin", "send", "bounce", "banish") and not claim.times:
            return case.played.answer({"where": start.ref}).value not in (start.zone, *line.sketch.game.field_zones)
        is_told = "battle" in claim.flags or all(each.role in ("", TOLD) for each in fighters)
        is_in_it = not claim.patient or line.pieces.get(claim.patient) in [each.ref for each in fighters]
        return is_fought and is_told and is_in_it and any(each.kind == "compared" for each in case.ruling.steps)
    is_unfit = why.kind in ("pick-unfit", "no-target") and claim.patient is not None and claim.patient is claim.doer
    is_unfit |= why.kind in ("pick-unfit", "no-target", "would-do-nothing") and bool(unborn)
    is_aimed = claim.patient or claim.to or claim.flags & {"there", "chained"} or "activate" not in line.plays()[-2:][0]
    is_untimely = why.kind in ("moment-not-now", "nothing-to-answer") and len(line.plays()) > 1
    is_untimely &= bool(is_aimed or ("later" in claim.flags and case.played.answer({"summoned": "any"}).holds))
    return why.kind in _EVIDENT or bool(why.facts.get("by") or why.facts.get("limited")) or is_unfit or is_untimely


def _is_misplaced(claim: Claim, case: Case) -> bool:
    """An effect that targets off the field was refused a card that is still on it."""
    why, line = case.ruling.reason, case.played.line
    effect = why.facts["act"].effect if why and why.kind in ("pick-unfit", "no-target") and "act" in why.facts else None
    if not (effect and effect.node and effect.node.target and claim.patient and claim.patient in line.pieces):
        return False
    piece, is_open = line.piece(claim.patient), claim.patient.zone in (None, "field")
    zone = line.now.get(piece.key, ("", piece.zone))[1]
    return is_open and zone in line.sketch.game.field_zones and zone not in effect.node.target.zones


def _can_be_staged(story: Story, claim: Claim) -> bool:
    face = claim.doer.face if claim.doer and not claim.patient else None
    return bool(face and all(uses(story.game, face.name, each) for each in able(claim.doer, claim.deed)))


def _in_another_way(claim: Claim) -> Claim | None:
    """A summon by hand for one of another kind, and a destruction by battle for one by an effect, or the other way."""
    if claim.verb == "summon" and claim.deed in ("special-summon", "flip-summon"):
        return replace(claim, deed="normal-summon")
    if claim.deed != "destroy" or not claim.patient:
        return None
    return Claim("befall", None, claim.patient, "destroy", flags={"effect" if "battle" in claim.flags else "battle"})


def _with_less_told(story: Story, *, is_barred: bool) -> Iterator[Story]:
    """The story with one thing left out or left open, each in turn.

    A play that `is_barred` is also tried with nothing told. One that only missed its moment would be given another.
    """

    def copied() -> Story:
        return deepcopy(story, {id(each): each for each in (story.game, *(thing.face for thing in story.things))})

    asked, hurried = story.asked[-1] if story.asked else Claim(""), {"later", "priority", "chained"}
    is_timed = asked.times or asked.turn or asked.position or asked.flags & hurried
    if story.counts or story.sides or story.is_first_turn or is_timed:
        less = copied()
        less.counts, less.sides, less.is_first_turn = {}, {}, False
        for last in less.asked[-1:]:
            last.turn, last.position, last.times = None, None, last.times if last.verb == "befall" else []
            last.flags -= hurried
        yield less
    if asked.verb == "befall" and asked.side and not asked.patient and not asked.amount:
        less = copied()
        less.asked[-1].side = "any"
        yield less
    for index, claim in reversed(list(enumerate(story.told))):
        is_about_it = asked.verb != "befall" and (asked.doer in claim.things or asked.patient in claim.things)
        if len(story.told) > 1 or is_about_it or is_barred:
            less = copied()
            gone = less.told.pop(index)
            less.things = [each for each in less.things if each not in gone.things or each not in less.bystanders]
            for each in gone.things:
                each.zone, each.state = None, {}
            yield less
        if other_way := _in_another_way((less := copied()).told[index]):
            less.told[index] = other_way
            yield replace(less, things=[each for each in less.things if each not in less.bystanders or each.zone])
    if len(story.told) > 1 and is_barred and story.has_told(asked.doer):
        yield replace(less := copied(), told=[], things=less.asked[-1].things)
    for index, thing in enumerate(story.things):
        if thing.state or thing.zone or thing.wanted or thing.size or (thing.side and thing is asked.patient):
            side = None if thing is asked.patient else thing.side
            vars((less := copied()).things[index]).update(state={}, zone=None, wanted={}, size=None, side=side)
            yield less
        if thing in story.bystanders:
            (less := copied()).things.pop(index)
            yield less
        elif thing.face and not any(each.doer is thing and each.verb == "use" for each in story.claims):
            (less := copied()).things[index].face = None
            yield less
