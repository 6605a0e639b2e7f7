"""Questions for a number: a stat of a card, a life total, or how much of a deed a player gets."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from judge.questions.ask.clause_parts import ClauseParts, deed_of, is_fighter
from judge.questions.ask.clauses import Noun, Unread
from judge.questions.ask.playing import Played
from judge.questions.ask.story import DEEDS, Claim, Story, Thing, able
from judge.questions.staging.sketch import face_named, other

_PLAIN = (None, "is", "have", "get", "take", "work", "burn")
_TOTALS = {"gain": "gained", "burn": "damage"}


def read_number(parts: ClauseParts) -> None:
    """Sets the story's `topic`."""
    story, clause, stats = parts.story, parts.clause, parts.game.book.stats
    nouns = [*clause.topics, *clause.subjects, *parts.take_objects()]
    word = next((each.part for each in nouns if each.part), None)
    is_strength = word == "attack" or (not word and clause.verb == "attack" and not clause.phrases)
    word = stats[0] if is_strength or (not word and clause.mode == "size") else word
    if word in (*stats, "counters") and (is_strength or clause.verb in _PLAIN):
        said = (each for each in (*parts.phrases.pop("of", []), *nouns) if each.card or each.kinds or each.pronoun)
        owner = replace(next(said, Noun(pronoun="it")), part=None)
        for aim in [e.patient for e in story.told if e.verb == "use" and e.patient and e.patient.is_fighter][-1:]:
            parts.things.touch(aim)
        story.topic = word or "", "token" if parts.is_token(owner) else parts.thing(owner, is_fighter)
    elif word == "life" and (clause.verb == "have" or (clause.mode == "value" and clause.verb in _PLAIN)):
        story.topic = word, (side := parts.owner(nouns[0]) or parts.side or "")
        if "life" not in story.sides.get(side, {}):
            raise Unread("I could not tell how much life there was")
    else:
        deed = _deed(parts, word, nouns)
        named = (parts.thing(each) for each in clause.subjects if each.card and not parts.is_token(each))
        is_burn = word == "burn" or "effect" in parts.flags
        story.source = parts.cause("from", "by") or next(named, None) or (parts.source("burn") if is_burn else None)
        story.named |= {each.card for each in nouns if each.card}
        story.topic = deed, other(parts.side) if clause.verb == "burn" and parts.side else parts.side
    host = story.topic[1] if isinstance(story.topic[1], Thing) else None
    for each in parts.phrases.pop("under", []) + parts.phrases.pop("with", []):
        owner_side = (host.side or "A") if host and not each.card else None
        parts.has(replace(each, is_standing=not each.zone), owner_side, host)
    story.told += [*parts.before, *[Claim("wait")] * ("next-turn" in parts.flags)]
    idle = {"later", "this-turn", "left", "standing", "at-once", "next-turn", "back"}
    if parts.phrases or parts.purposes or parts.flags - idle:
        raise Unread("I could not tell what part some of its words play")


def _deed(parts: ClauseParts, word: str | None, nouns: list[Noun]) -> str:
    verb, told = parts.clause.verb, parts.story.told
    is_hurt = any(each.verb == "attack" for each in told[-2:]) or parts.source("burn")
    unsaid = {
        "revive": any(map(parts.is_token, nouns)),
        "gain": (word, verb) == ("life", "get"),
        "draw": verb == "get" and nouns[:1] == [Noun(kinds=["card"])] and parts.source("draw"),
        "burn": verb == "take" or (not (nouns or verb) and parts.clause.mode == "amount" and is_hurt),
    }
    deed = deed_of(word) or deed_of(verb) or next((each for each in unsaid if unsaid[each]), "")
    deed = "revive" if deed == "burn" and unsaid["revive"] else deed
    if word in parts.game.book.stats or deed not in (*unsaid, "mill") or not (verb in _PLAIN or deed_of(verb) == deed):
        raise Unread("I could not tell which number is asked for")
    return deed


def asks_number(story: Story, way: Played, at: dict[str, str]) -> Any:
    """The `asks` for the topic on that board, if just one number can be meant."""
    assert story.topic is not None and way.ruling.duel is not None
    (word, about), pieces, last = story.topic, way.line.pieces, story.told[-1] if story.told else Claim("wait")
    if isinstance(about, Thing):
        at_rest, fighting = {word: pieces.get(about)}, {"battles-with": pieces.get(about)}
        is_fresh = about in pieces and word == story.game.book.stats[0] and last.verb != "wait"
        if is_fresh and way.answer(fighting).value not in (None, way.answer(at_rest).value):
            return fighting if at or (last.verb, last.doer) == ("use", about) else None
        return at_rest if about in pieces else None
    if word == "life":
        return {word: about}
    tokens = list(dict.fromkeys(each.name for each in way.ruling.duel.cards if each.face.type.vanishes))
    if tokens and any(face_named(story.game, each).type.vanishes and each not in tokens for each in story.named):
        return None  # the token that was named is not among those that came
    if about == "token":
        return {word: tokens[0]} if len(tokens) == 1 else None
    source = pieces.get(story.source) if story.source and able(story.source, word) else None
    keys = {"by": source, **at} if source else at
    sides = [about] if about in ("A", "B") else ["A", "B"]
    options: list[Any]
    if word == "revive":
        options = [{"how-many": {"summoned": each, **({} if sides[1:] else {"of": about}), **at}} for each in tokens]
    elif word in _TOTALS:
        options = [{_TOTALS[word]: side, **keys} for side in sides]
    else:
        options = [{"how-many": {"mills" if word == "mill" else DEEDS[word].shown_by: each, **keys}} for each in sides]
    some = [each for each in options if way.answer(each).value] or options[:1]
    return some[0] if len({way.answer(each).value for each in some}) == 1 else None
