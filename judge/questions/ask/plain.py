"""Says a clause again in its plainest form, with what its nouns imply as clauses of their own."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from judge.engine.state.game import Game
from judge.questions.ask.clauses import Clause, Noun, Unread
from judge.questions.ask.deeds import OF_A_CARD, SUMMONS, able, is_passive, is_spent, summons_itself
from judge.questions.staging.sketch import face_named

NUMBERS = ("amount", "value", "size")
ACTS = (*SUMMONS, "attack", "direct-attack")
"""The parts that stand for a play of a fighter, and not for an effect."""
_NO_DEED = (None, "effect", "priority", "target", "flip", "counters", *ACTS[1:])
_LIGHT = ("work", "resolve", "connect")


def plain(game: Game, clause: Clause) -> list[Clause]:
    player = clause.subjects[0].player if clause.subjects and not clause.subjects[0].is_guess else None
    for noun in clause.nouns:
        is_his = noun.owner == "own" or (clause.verb in ("have", "hold") and noun in clause.objects and not noun.owner)
        noun.owner = (
            player
            if is_his and not (noun.is_only and noun.zone == "field") and player in ("A", "B", "he", "they")
            else noun.owner
        )
        noun.is_only |= "only" in clause.flags and noun in clause.objects and clause.is_state and not noun.figures
    if (
        clause.verb == "flip"
        and clause.is_passive
        and ("battle" in clause.flags or [e.part for e in clause.phrases.get("by", ())] == ["attack"])
    ):
        clause.verb, clause.position, clause.phrases = "attack", "set", _less(clause.phrases, "by")
        clause.flags.add("earlier")
        return [
            *plain(game, clause),
            Clause("told", None, None, clause.subjects, "flip", is_passive=True, is_past=True),
        ]
    is_attack = clause.verb == "attack" and not clause.mode
    met = [
        e
        for e in (*clause.objects, *clause.phrases.get("into", ()))
        if is_attack and e.card and not face_named(game, e.card).stats
    ]
    clause.objects = [each for each in clause.objects if each not in met]
    clause.phrases = {
        word: kept for word, nouns in clause.phrases.items() if (kept := [e for e in nouns if e not in met])
    }
    for noun in (
        each
        for each in (*clause.subjects, *clause.objects)[:2]
        if each.card and each.count == 2 and not (clause.mode or clause.is_state and not clause.phrases)
    ):
        if clause.verb in (None, "use", "activate", "flip", "chain", "die"):  # one and then the other
            first, second = replace(noun, figures={}), replace(noun, figures={}, article="another")
            each_one = (
                replace(
                    clause,
                    subjects=[one if e is noun else e for e in clause.subjects],
                    objects=[one if e is noun else e for e in clause.objects],
                    flags=set(clause.flags),
                )
                for one in (first, second)
            )
            return [said for each in each_one for said in plain(game, each)]
    before = [each for noun in clause.nouns for each in _implied(game, noun, clause)]
    if clause.origin and (clause.origin.verb or clause.origin.phrases):
        before += plain(game, _of_origin(clause.origin, clause.subjects[-1]))
    if clause.mode in NUMBERS:
        clause = _number(game, clause)
    else:
        _reword(game, clause)
    subject = next((each for each in (*clause.subjects, *clause.phrases.get("with", ())) if not each.player), None)
    is_unable = subject and (
        not able(face_named(game, subject.card), "negate")
        if subject.card
        else subject.pronoun and clause.mode == "does"
    )
    is_kept_from = any(each.link == "from" or (each.link == "doing" and not each.objects) for each in clause.purposes)
    if clause.mode and (
        clause.verb in ("stop", "let")
        or (clause.verb == "negate" and not clause.is_passive and (is_unable or is_kept_from))
    ):
        return [*before, *_hindrance(game, clause, subject)]
    clause.verb = "negate" if clause.verb == "stop" else clause.verb
    stays = [each for each in met if not is_spent(face_named(game, each.card or ""))]
    before += [Clause("bare", subjects=[each], is_loose=True, is_implied=True) for each in stays]
    after = [Clause("told", None, None, [each], "usable", is_implied=True) for each in met if each not in stays]
    if clause.verb == "normal-summon" and (
        effect := next((e for e in clause.phrases.get("with", ()) if e.part and not e.card), None)
    ):
        effect.owner, clause.phrases = "its", _less(clause.phrases, "with")
        after.append(Clause("told", None, None, [], "use", objects=[effect]))
    for purpose in clause.purposes:
        if purpose.form == "origin":
            before += plain(game, _of_origin(purpose, purpose.subjects[0]))
        elif (
            purpose.link in ("by", "on")
            and clause.subjects
            and (purpose.is_passive or not purpose.objects or clause.verb == "trigger")
            and purpose.verb != "pay"
        ):
            whose = next((e for e in (*clause.subjects, *clause.objects) if e.card or e.pronoun), Noun(pronoun="it"))
            said = _of_origin(purpose, replace(whose, part=None))
            before += plain(
                game,
                replace(
                    said, link=None, is_passive=purpose.is_passive or (not purpose.objects and purpose.verb != "attack")
                ),
            )
        else:
            purpose.head, purpose.mode = (
                clause,
                clause.mode if purpose.link == "to" and clause.mode not in NUMBERS else None,
            )
            after += plain(game, purpose)
    return [*before, clause, *after]


def _less(phrases: dict[str, list[Noun]], word: str) -> dict[str, list[Noun]]:
    return {key: nouns for key, nouns in phrases.items() if key != word}


def _of_origin(origin: Clause, noun: Noun) -> Clause:
    """As in "X, made with Y", "X from Y", "X with Y"."""
    verb = origin.verb or ("summon" if origin.phrases.keys() & {"from", "by"} else None)
    is_passive = bool(verb or origin.card_verb) and not origin.objects
    return replace(
        origin,
        form="told",
        subjects=[noun],
        verb=verb,
        is_passive=is_passive,
        is_past=True,
        is_implied=True,
        is_loose=True,
    )


def _implied(game: Game, noun: Noun, clause: Clause) -> Iterator[Clause]:
    """As in "X's token", "an attacking X", "a flipped X", "his attack", "with X active"."""

    def implied(verb: str, subject: Noun, *objects: Noun, is_passive: bool = False) -> Clause:
        return Clause(
            "told",
            None,
            None,
            [subject],
            verb,
            objects=[*objects],
            is_passive=is_passive,
            is_past=True,
            is_implied=True,
            is_loose=True,
        )

    noun.part = {"damage": "burn", "flip": "effect", "tag": "revive", "trigger": "effect"}.get(
        noun.part or "", noun.part
    )
    if "not" in clause.flags or (noun.part == "direct-attack" and clause.verb in ("get", "take")):
        return
    if (
        noun.part == "summon"
        and noun.card
        and any(not is_passive(e) and not summons_itself(e) for e in able(face_named(game, noun.card), "revive"))
    ):
        raise Unread(f"I could not tell if the summon of {noun.card} is meant, or one that it makes")
    if (
        noun.card
        and noun in clause.phrases.get("by", ())
        and clause.verb in ("trigger", "work", "activate")
        and clause.subjects[:1]
        and clause.subjects[0].card
    ):
        verb = (
            noun.part
            if noun.part not in (None, "effect")
            else next((e for e in ("mill", "discard") if able(face_named(game, noun.card), e)), None)
        )
        yield from [implied(verb, noun, clause.subjects[0])] if verb and verb not in ACTS else []
    if noun.maker:
        verb = "revive" if able(face_named(game, noun.maker), "revive") else "steal"
        yield implied(verb, Noun(card=noun.maker), noun)
    if noun.done == "banish":
        noun.zone = "banished"
    elif noun.done and noun.done != "target":
        yield implied(noun.done, noun, is_passive=True)
    elif (
        noun.doing
        or (noun.part in ACTS[1:] and clause.verb not in ("link", "cost"))
        or ("attacker" in noun.kinds and not noun.figures)
    ):
        verb = noun.doing or (noun.part if noun.part in SUMMONS else "attack")
        if not (noun in clause.subjects and (clause.mode in NUMBERS or clause.verb in ("usable", "is"))) and not (
            clause.mode in NUMBERS and noun.part
        ):
            yield implied(verb, noun, is_passive=verb in SUMMONS)
    if (
        noun.card
        and is_spent(face_named(game, noun.card))
        and (noun.is_standing or noun in clause.phrases.get("under", ()))
    ):
        if not any(each.words & {"apply", "later"} for each in face_named(game, noun.card).effects):
            raise Unread(f"{noun.card} leaves nothing in force")
        noun.is_standing, noun.is_over = False, True
        yield replace(implied("usable", noun), flags={"first-of-all"})


def _reword(game: Game, clause: Clause) -> None:
    subject, first = (each[0] if each else Noun() for each in (clause.subjects, clause.objects))
    is_event = bool(subject.part) and not clause.objects
    is_suffered = (
        clause.verb in ("destroy", "banish", "tribute", "discard", "mill", "negate", "send", "bounce")
        and clause.is_past
    )
    clause.is_passive |= (
        is_suffered
        and clause.form == "told"
        and not (clause.objects or subject.player or clause.purposes)
        and clause.verb != "send"
        and (clause.verb != "mill" or bool(clause.phrases))
    )
    clause.is_passive |= (
        clause.is_past
        and clause.verb == "revive"
        and not clause.objects
        and any(e.card for e in clause.phrases.get("by", ()))
    )
    if clause.verb == "attack" and subject.player and clause.objects and "into" in clause.phrases:  # "I ram X into Y"
        first.owner = first.owner or (None if subject.is_guess else subject.player)
        clause.subjects, clause.objects = clause.objects, clause.phrases.pop("into")
    if (
        clause.verb == "get"
        and first.card
        and ("on" in clause.phrases or all(e.zone == "hand" for e in clause.objects))
    ):
        clause.verb = "use" if "on" in clause.phrases else "get" if clause.mode else "have"
    if clause.is_passive and clause.position and clause.verb in ("attack", "destroy", "tribute") and clause.subjects:
        subject.traits["position"], clause.position = clause.position, None
    if clause.verb in ("use", "activate", "get") and first.part and first.owner == "he" and not first.card:
        first.owner = "its"
    if clause.verb == "attack" and first.figures.keys() == {"def"}:
        first.traits.setdefault("position", "defense")
    if clause.verb == "lose" and subject.is_person and not (clause.objects or "battle" in clause.flags):
        raise Unread("I could not tell what is lost")
    if clause.verb == "get" and (first.player or not (clause.objects or clause.is_passive)):
        raise Unread("I could not tell what is given")
    if (
        "back" in clause.flags
        and clause.verb in ("get", "take")
        and (first.part or first.kinds == ["card"] or first.pronoun)
    ):
        raise Unread("I could not tell what is to come back")
    if clause.verb == "mill":
        clause.flags.discard("from=deck")
        subject.zone = None if subject.zone == "deck" else subject.zone
    if first.pronoun == "itself" and first.zone:
        subject.zone, first.zone = subject.zone or first.zone, None
    if clause.verb in ("attack", "beat") and first.card and first.card == subject.card:
        first.article = "another"
    if (
        clause.verb in SUMMONS
        and not clause.objects
        and subject.player
        and (made := [e for e in clause.phrases.get("for", ()) if e.card and face_named(game, e.card).stats])
    ):
        clause.objects, clause.phrases = made, _less(clause.phrases, "for")
    if {"twice", "chained"} <= clause.flags:
        clause.flags.add("twice-chained")
    if clause.form == "there":
        clause.verb, clause.subjects, clause.mode = subject.part, [], "does"
        if clause.verb not in ("replay", "burn"):
            raise Unread("I could not tell what there is to be")
    elif "priority" in (clause.verb, first.part, subject.part):
        clause.verb, clause.objects, clause.mode = "use", [], clause.mode and "can"
        clause.subjects = [] if subject.part == "priority" else clause.subjects
        clause.flags.add("priority")
    elif clause.verb in ("get", "take") and first.part in ("replay", "direct-attack"):
        clause.verb, clause.objects, clause.is_passive = first.part.removeprefix("direct-"), [], first.part != "replay"
        clause.subjects = clause.subjects if clause.is_passive else []
        clause.flags |= {"direct"} if clause.is_passive else set()
    elif clause.verb == "get" and first.part == "discard":
        clause.verb, clause.objects, clause.subjects, first.owner = (
            "discard",
            [],
            [first],
            subject.player and not subject.is_guess and subject.player or None,
        )
    elif clause.verb == "get" and first.part not in (*_NO_DEED, "burn"):  # "get X's search"
        clause.verb, clause.objects = first.part, []
        clause.flags |= {"effect"} if first.part == "destroy" else set()
        clause.subjects = [*clause.subjects, *[replace(first, part=None)] * bool(first.card)]
    elif clause.verb == "get" and (
        "token" in first.kinds or (first.card and face_named(game, first.card).type.vanishes)
    ):
        clause.verb = "revive"
    elif subject.player == "first":
        subject.player = "A"
        clause.flags.add("first-turn")
    elif is_event and clause.verb in (*_LIGHT, "stop") and subject.part in ACTS[-2:]:
        clause.flags |= {"denied"} if clause.verb == "stop" else set()
        clause.verb, clause.is_passive = "connect", False
    elif is_event and clause.verb in _LIGHT and subject.part not in _NO_DEED:  # "does the spin happen"
        clause.verb = subject.part
    elif clause.verb == "usable" and subject.part in SUMMONS:
        clause.verb, clause.is_passive = subject.part, True
    elif clause.verb == "work" and first.card:  # "does X go through Y"
        clause.phrases["under"], clause.objects = clause.objects, []
    elif clause.verb == "trigger" and first.card and subject.card:  # "does X trigger Y" asks of Y
        clause.phrases["by"], clause.subjects, clause.objects = clause.subjects, clause.objects, []
    elif (
        clause.verb is None
        and not clause.card_verb
        and (into := clause.phrases.get("into"))
        and all(e.card and face_named(game, e.card).stats for e in (*into, subject))
    ):
        is_made = len(clause.subjects) > 1
        clause.verb, clause.objects, clause.phrases = (
            "summon" if is_made else "attack",
            into,
            _less(clause.phrases, "into"),
        )
        clause.phrases, clause.subjects = (
            clause.phrases | ({"with": clause.subjects} if is_made else {}),
            [Noun(player="A", is_guess=True)] if is_made else clause.subjects,
        )
    elif clause.verb is None and not clause.card_verb and (subject.card or subject.part):
        is_played = (
            subject.card
            and is_spent(face_named(game, subject.card))
            and not (
                subject.zone
                or subject.traits
                or subject.is_over
                or subject.is_only
                or clause.is_implied
                or subject.owner
            )
        )
        if (
            is_played
            or clause.mode
            or "on" in clause.phrases
            or subject.part == "effect"
            or clause.purposes
            or "chained" in clause.flags
        ):
            clause.verb, clause.is_passive = "usable", False
            clause.flags.add("intends")
        elif subject.part and subject.part not in game.book.stats:
            clause.verb, clause.is_passive = subject.part.removeprefix("direct-"), subject.part in SUMMONS
    elif clause.verb == "chain" and first.card and "with" in clause.phrases:  # "answer X with Y"
        clause.phrases["to"], clause.objects = clause.objects, clause.phrases.pop("with")
    elif clause.verb == "hold":
        clause.verb = "have"
        for each in clause.objects:
            each.zone = each.zone or "hand"
    if clause.is_state and clause.position and clause.subjects:
        clause.subjects[-1].traits["position"], clause.position = clause.position, None
    if clause.verb == "usable" and clause.mode:
        clause.mode = "can"
    if subject.part == "attack" and clause.verb == "send" and "direct" not in clause.flags:
        raise Unread("I could not tell what happens to that attack")
    if clause.mode and clause.is_state:
        raise Unread("I could not tell what is asked")
    if clause.verb == "send" and not (clause.destination or clause.flags & {"back", "direct"}):
        clause.destination = "graveyard"
    clause.is_passive &= clause.verb not in ("usable", "die", "survive", *OF_A_CARD)


def _hindrance(game: Game, clause: Clause, subject: Noun | None) -> list[Clause]:
    """ "Does X stop Y from searching" asks the opposite of whether Y searches, with X there or used."""
    if clause.is_passive:
        clause.objects, subject = clause.subjects, next(iter(clause.phrases.pop("by", ())), None)
    if subject is None or not clause.objects:
        raise Unread("I could not tell what is to be stopped")
    victim, phrases = (
        clause.objects[0],
        {key: [e for e in nouns if e is not subject] for key, nouns in clause.phrases.items()},
    )
    is_idle = victim.card and not able(face := face_named(game, victim.card)) and face.stats and clause.mode == "can"
    verb = "connect" if victim.part in ACTS[-2:] else "arrive" if victim.part in SUMMONS or is_idle else victim.part
    if verb == "arrive" and not victim.card:
        victim.part, victim.kinds, victim.article = None, ["fighter"], "the"
    deed = next(iter(clause.purposes), Clause("told", verb=verb if verb not in (None, "effect", "flip") else "succeed"))
    deed = replace(
        deed, link=None, subjects=clause.objects, mode=clause.mode, hinderer=subject, times=deed.times or clause.times
    )
    deed.phrases |= phrases
    deed.flags |= (clause.flags - {"chained"}) | ({"denied"} if clause.verb != "let" else set())
    said = [each for each in plain(game, deed) if not each.is_implied or victim not in each.nouns]
    return [Clause("bare", subjects=[subject], is_loose=True, is_implied=True), *said]


def _number(game: Game, clause: Clause) -> Clause:
    """Its verb is the stat, or the deed that is counted."""
    nouns, stats = [*clause.topics, *clause.subjects, *clause.objects], game.book.stats
    word = next((each.part for each in nouns if each.part), None)
    cards = [
        e
        for e in (*clause.phrases.pop("of", []), *nouns)
        if e.card or e.pronoun or e.kinds not in ([], ["card"]) or e.player == "he"
    ]
    owners = [
        Noun(player=each.owner) for each in nouns if each.owner in ("A", "B", "he") and not (each.card or each.kinds)
    ]
    players = [each for each in clause.subjects if each.player] or owners
    if word == "attack" or (not word and (clause.mode == "size" or clause.verb == "attack")):
        word = stats[0]
    if word in (*stats, "counters") and word not in game.book.resources:
        cards[:1] = [
            replace(each, part=None) if each.part and not each.maker else each
            for each in cards[:1] or [Noun(pronoun="it")]
        ]
        cards[0].part = None
        return replace(clause, verb=word, subjects=cards[:1], objects=[], topics=[], is_passive=False)
    if word in ("life", *game.book.resources) and clause.verb in (None, "is", "have"):
        return replace(clause, verb=word, subjects=players, objects=[], topics=[], is_passive=False)
    verb = clause.verb if clause.verb not in (None, "is", "work", "have") else word or "burn"
    verb = {"life": "gain", "burn": "take"}.get(word or "", verb) if verb == "get" else verb
    subjects = clause.subjects if not any(each.part for each in clause.subjects) else [e for e in cards if e.card][:1]
    counted = [each for each in cards if each not in clause.subjects]
    if any(each.kinds for each in (*counted, *subjects)) and not players:
        counted, subjects = (
            [each for each in cards if each.kinds or each.card][:1],
            [each for each in subjects if each.card],
        )
        subjects = [] if subjects == counted else subjects
    for each in cards:
        each.part = None
    if verb in ("take", "burn", "lose") and not counted and clause.mode == "amount":
        counted = [Noun(part="burn")]
    is_burn = any(each.typed_part == "burn" for each in nouns)
    return replace(
        clause,
        verb=verb,
        subjects=subjects,
        objects=counted,
        topics=[],
        is_passive=False,
        flags=clause.flags | ({"effect"} if is_burn else set()),
    )
