"""The verbs of what players do: summoning, setting, attacking, and having things."""

from __future__ import annotations

from collections.abc import Sequence

from judge.questions.ask.abilities import (
    able,
    activated,
    doing,
    face_of,
    is_made_of_others,
    negates,
    procedures,
    summons_itself,
)
from judge.questions.ask.circumstances import state
from judge.questions.ask.clauses import Clause
from judge.questions.ask.context import how_summoned
from judge.questions.ask.mentions import is_fighter
from judge.questions.ask.nouns import SUMMONS, Phrase
from judge.questions.ask.props import takes
from judge.questions.ask.reading import Handler, Reader
from judge.questions.ask.story import ANY, FIGHTER, OTHER, SUPPORT, Event, Thing, Unread
from judge.questions.ask.uses import pay, pay_all, use


def summon(reader: Reader, clause: Clause) -> Sequence[Event]:
    game, mentions, verb = reader.game, reader.mentions, clause.verb
    event = Event("summon", player=reader.player, how=how_summoned(verb) or ("revive" if verb == "revive" else None))
    if verb == "float" or (verb == "get" and not clause.flag("back")):
        event.how = "special"
    elif verb == "get":
        event.how = "revive"
    phrase = clause.object() or (None if clause.be else clause.prep("on") or reader.gap(clause))
    if (
        reader.subject
        and not clause.be
        and (phrase or verb == "float" or (verb in SUMMONS and "summon" in clause.text and clause.form != "ed"))
    ):
        event.agent = reader.actor("summon")[0]
    elif reader.subject:
        phrase = reader.subject
    is_token = phrase and phrase.head == "card" and game.face(phrase.value).type.vanishes
    if phrase and is_token and not phrase.side:
        mentions.forget(phrase)
    if phrase and (is_token or phrase.value == "token" and (phrase.article != "the" or phrase.plural or verb == "get")):
        event.aspect, phrase = "token", None
        event.agent = event.agent if able(face_of(game, event.agent), "token") else None
    elif phrase and phrase.value == "itself":
        event.patient = event.agent or reader.sufferer(phrase)
        if procedures(face := face_of(game, event.patient)) and not any(map(summons_itself, activated(face))):
            event.agent, event.how = None, "special"
    elif phrase:
        is_found = phrase.head == "noun" and verb == "get" and event.how == "special"
        finder = mentions.holder("summon", reader.player) if is_found else None
        event.patient = reader.sufferer(phrase, [event.agent or finder])
    for prep, means in list(clause.preps):
        if prep in ("with", "by", "from") and means.head == "player":
            clause.preps.remove((prep, means))
            event.player = means.value
        elif prep in ("with", "by", "from") and (means.head or means.aspect == "effect") and means.aspect != "attack":
            clause.preps.remove((prep, means))
            wishes = [is_fighter] if event.how in ("synchro", "tribute", "normal") else []
            own = event.patient if not means.head and means.side == "it" else None
            things = (
                [own]
                if own
                else mentions.several(means, *wishes, but=[event.patient])
                if means.head
                else [reader.card(means)[0]]
            )
            is_material = is_fighter(things[0]) and not own and is_made_of_others(face_of(game, event.patient))
            if event.how in ("synchro", "tribute", "normal") or (
                is_material and not able(face_of(game, things[0]), "summon")
            ):
                event.paid += things
            elif able(face_of(game, things[0]), "summon") or things[0].kind == SUPPORT:
                event.agent = things[0]
            elif not own:
                raise Unread.part(clause.text)
    clause.flag("material", "tribute")
    is_special = event.how in ("special", "revive", "synchro") or event.agent
    if is_special and clause.marks.get("position") in ("attack", "defense") and (event.agent or not reader.asking):
        position = clause.marks.pop("position")
        event.position = position if reader.asking else None
    if clause.flag("free"):
        event.flags.add("free")
    if event.how == "synchro" and (ways := procedures(face_of(game, event.patient))):
        event.how = event.how if any(each.data.get("procedure") == event.how for each in ways) else "special"
    if clause.zones and clause.zones[0][0] == "from" and (event.patient or event.agent or clause.zones[0][2] == "deck"):
        zone = clause.zones.pop()[2]
        event.how = event.how or (None if event.patient or event.agent else "special")
        if event.patient:
            event.patient.zone = zone
    tool = reader.latest[-1] if reader.latest and clause.link == "to" and not event.agent else None
    if tool and tool.verb == "use" and event.how != "synchro" and able(face_of(game, tool.agent), "summon"):
        event.agent = tool.agent
    if not event.agent and event.how in ("revive", "special") and (verb not in SUMMONS or not event.patient):
        is_other = event.patient and (not event.patient.name or (phrase and phrase.article == "another"))
        others = [event.patient] if is_other else []
        event.agent = _able_to_bring(reader, event.patient) or mentions.holder(
            event.aspect or "summon", reader.player, others
        )
    if not event.agent and event.how in (None, "special") and event.patient and reader.asking:
        event.agent = _recruiter(reader, event.patient)
    elif not (event.agent or event.patient or event.how or event.paid) and reader.asking and reader.story.events:
        event.agent = (
            _recruiter(reader, Thing(FIGHTER, zone="deck"))
            if "summon" in game.words.verbs and _has_fallen(reader)
            else None
        )
    if event.aspect and not event.agent:
        event.agent = mentions.holder("token", reader.player)
        if event.agent is None:
            raise Unread.part(clause.text)
    if event.patient is None and not event.agent:
        event.patient = mentions.new()
        event.patient.implied = True
    if event.patient and event.patient.kind == ANY:
        event.patient.kind = FIGHTER
    if event.agent or event.patient:
        mentions.assign(event.agent or event.patient, event.player)  # type: ignore[arg-type]
    return [event]


def _has_fallen(reader: Reader) -> bool:
    fallen = [each.patient for each in reader.story.events if each.verb not in ("summon", "set")]
    return any(able(face_of(reader.game, each), "summon") for each in fallen)


def _able_to_bring(reader: Reader, thing: Thing | None) -> Thing | None:
    """Of several cards that summon, the one whose effect could take *thing*."""
    game, face = reader.game, face_of(reader.game, thing)
    holders = reader.mentions.recent(
        lambda each: each.side in (None, reader.player) and able(face_of(game, each), "summon"), but=[thing]
    )
    if face is None or len(holders) < 2:
        return None
    fit = [each for each in holders if any(takes(game, effect, face) for effect in able(face_of(game, each), "summon"))]
    if len(fit) != 1:
        raise Unread(f"I could not tell whether {holders[0].name} or {holders[1].name} summons it")
    return fit[0]


def _recruiter(reader: Reader, thing: Thing) -> Thing | None:
    """After "X is destroyed" or "I use X", to ask about a summon is to ask what the effect of X can bring."""
    game, story = reader.game, reader.story
    if any(map(summons_itself, activated(face_of(game, thing)))) and thing.zone != "deck":
        return None
    if bringer := _able_to_bring(reader, thing):
        return bringer
    told = [each.agent if each.verb == "use" else each.patient for each in story.events if each.verb != "summon"]
    told += [each for event in story.events for each in event.paid if each.name == thing.name]
    found = [
        each
        for each in dict.fromkeys(told)
        if each
        and each is not thing
        and each.side in (None, reader.player)
        and any(
            not summons_itself(effect) and not doing(effect, "token") for effect in able(face_of(game, each), "summon")
        )
    ]
    if len(found) > 1 or (
        found and not thing.name and not thing.zone and reader.story.mode == "can" and not thing.traits
    ):
        raise Unread(f"I could not tell whether that summon is by the effect of {found[0].name}")
    if not found and thing.zone == "deck" and not procedures(face_of(game, thing)) and "summon" in game.words.verbs:
        raise Unread("it does not say which card summons from the deck")
    return next(iter(found), None)


def used_as_material(reader: Reader, clause: Clause) -> Sequence[Event]:
    phrase = clause.object() or reader.subject
    if phrase is None:
        raise Unread.part(clause.text)
    paid = reader.mentions.several(phrase, is_fighter)
    made = clause.prep("for")
    how = "synchro" if clause.flag("material") else "tribute"
    clause.flag("tribute")
    result = reader.mentions.thing(made) if made else reader.mentions.new()
    result.implied = not made
    reader.mentions.assign(result, reader.player)
    return [Event("summon", None, result, reader.player, how, paid=paid)]


def set_card(reader: Reader, clause: Clause) -> Sequence[Event]:
    phrase = clause.object() or reader.subject or reader.gap(clause)
    if phrase is None or phrase.aspect:
        raise Unread.part(clause.text)
    thing = reader.mentions.thing(phrase)
    reader.mentions.assign(thing, reader.player)
    if clause.marks.get("position") == "set":
        clause.marks.clear()
    if thing.zone == "deck" and is_fighter(thing):
        agent = reader.actor("summon")[0] if reader.subject and phrase is not reader.subject else None
        return [Event("summon", agent or _recruiter(reader, thing), thing, reader.player, "special")]
    is_occasion = clause.link == "if" and reader.story.asked and phrase.article == "a" and phrase is clause.subject
    if (
        clause.be
        and not (reader.asking or is_occasion)
        and clause.turn != "same"
        and not (reader.before and reader.before.turn == "same")
    ):
        thing.position = "set"
        reader.story.standing.append(thing)
        return ()
    thing.position = None
    return [Event("set", None, thing, reader.player)]


def change_position(reader: Reader, clause: Clause) -> Sequence[Event]:
    phrase = clause.object()
    if phrase is None or not phrase.head:
        if phrase and phrase.aspect != "position":
            raise Unread.part(clause.text)
        following = reader.clauses[reader.clauses.index(clause) + 1 :]
        later = next((each.subject for each in following if each.subject and each.subject.value == "fighter"), None)
        phrase = reader.subject or clause.prep("of") or later or Phrase(reader.mentions.now, "noun", "fighter", "the")
    if (
        clause.prep("with", "by")
        or phrase.aspect not in (None, "position")
        or (reader.subject and phrase is not reader.subject)
    ):
        raise Unread.part(clause.text)
    last = reader.latest[-1] if reader.latest and not clause.subject else None
    if last and last.verb == "use" and last.patient and able(face_of(reader.game, last.agent), "position"):
        thing = last.patient
    else:
        thing = reader.mentions.thing(phrase, is_fighter)
        reader.mentions.assign(thing, reader.player)
    if clause.marks.pop("position", None) == "set":
        raise Unread.part(clause.text)
    return [Event("position", None, thing, reader.player)]


def attack(reader: Reader, clause: Clause) -> Sequence[Event]:
    mentions, player = reader.mentions, reader.player
    event = Event("attack", player=player, flags={"head-on"} if "crash" in clause.text else set())
    attacker = clause.prep("by") if clause.be and clause.form != "ing" else reader.subject or clause.prep("with")
    defender = clause.object() or clause.prep("on") or reader.gap(clause)
    if clause.be and clause.form != "ing":
        defender = reader.subject or Phrase(0, "player", player or "A")
        player = event.player = (
            OTHER[player] if player else attacker.value if attacker and attacker.head == "player" else None
        )
        attacker = None if attacker and attacker.head == "player" else attacker
    is_direct = clause.flag("direct") or bool(defender and defender.aspect == "life")
    if attacker:
        event.agent, *others = mentions.several(
            attacker,
            is_fighter,
            lambda thing: thing.side in (None, player or thing.side),
            lambda thing: thing.position != "set",
        )
        event.patient = next(iter(others), None)
        if len(others) > 1 or (others and (defender or is_direct or attacker is not reader.subject)):
            raise Unread.part(clause.text)
    else:
        own = [each.patient for each in reader.story.events if each.verb == "summon" and each.player == player]
        own += [each.patient for each in reader.story.asked if each.verb == "position" and each.player == player]
        event.agent = own[-1] if own and own[-1] else mentions.tacit(player)
    if mentions.is_taken(event.agent):
        is_direct, event.player = is_direct or not defender, None
    else:
        mentions.assign(event.agent, player)
    if defender and defender.head == "player":
        mentions.assign(event.agent, OTHER.get(defender.value))
    elif defender and not is_direct:
        event.patient = reader.sufferer(defender, [event.agent])
    if not is_direct:
        event.patient = event.patient or mentions.tacit()
    for battler in filter(None, (event.agent, event.patient)):
        battler.kind = FIGHTER if battler.kind == ANY else battler.kind
    if described := event.patient if defender or (event.patient and not event.patient.tacit) else event.agent:
        mentions.mark(described, clause.marks, clause.text)
        clause.marks.clear()
    clause.flag("battle")
    return [event]


def have(reader: Reader, clause: Clause) -> Sequence[Event]:
    """Also "there is", and a clause with no verb: "X is up", "I am at 800"."""
    phrases, subject = clause.objects, reader.subject
    if any(each.aspect == "priority" for each in phrases):
        return use(reader, clause)
    if clause.verb == "exist" and any(each.only and not each.side for each in phrases):
        raise Unread("I could not tell whose the only card is, or what else is on the field")
    if reader.asking or (
        subject and (clause.verb in ("have", "hold") or (subject.head == "card" and subject.side == "it"))
    ):
        raise Unread.part(clause.text)
    is_only = phrases and phrases[0].value in ("fighter", "card") and phrases[0].article == "only"
    if subject and is_only and not phrases[0].marks:
        roles = ["fighters", "supports"] if phrases[0].value == "card" else ["fighters"]
        thing = reader.mentions.thing(subject, is_fighter)
        thing.side = thing.side or (phrases[0].side if phrases[0].side in OTHER else "A")
        sides = [thing.side] if phrases.pop(0).side in OTHER else list(OTHER)
        reader.story.closed |= {(side, role) for side in sides for role in roles}
        if not any(thing in each.things for each in (*reader.story.events, *reader.story.asked)):
            reader.story.standing.append(thing)
        return ()
    if clause.flag("berserk") and reader.player:
        reader.story.closed.add((reader.player, "fighter-deck"))
    if subject and not clause.verb and not phrases and reader.situation(subject):
        return ()
    if subject and subject.head == "pronoun" and clause.turn in OTHER:
        return ()
    if not (clause.subject or phrases) and clause.marks and subject:
        reader.mentions.mark(reader.mentions.thing(subject), clause.marks, clause.text)
        clause.marks.clear()
        return ()
    if reader.player and clause.be and (life := clause.prep("on")):
        phrases.append(life)
    for phrase in [subject] if subject else list(phrases):
        if phrase.head == "pronoun":
            reader.mentions.thing(phrase)
        else:
            is_out = phrase.value == "card" and ("control" in clause.text or "standing" in clause.flags)
            phrase.zone = phrase.zone or ("hand" if clause.verb == "hold" else "field" if is_out else None)
            state(reader, phrase, reader.player, none=clause.negated, anywhere=clause.verb not in ("have", "hold"))
        if phrase.thing:
            reader.mentions.mark(phrase.thing, clause.marks, clause.text)
            clause.marks.clear()
        if not subject:
            phrases.remove(phrase)
    clause.flag("standing")
    return ()


def _using(reader: Reader, clause: Clause) -> Sequence[Event]:
    tool = clause.tool
    has_materials = not clause.objects and any(prep == "with" for prep, _ in clause.preps)
    if tool and has_materials and is_made_of_others(reader.game.face(tool.value)):
        clause.verb, clause.tool, clause.objects = "synchro-summon", None, [tool]
        return summon(reader, clause)
    return used_as_material(reader, clause) if clause.flags & {"material", "tribute"} else use(reader, clause)


def _verbless(reader: Reader, clause: Clause) -> Sequence[Event]:
    foe = next((phrase for prep, phrase in clause.preps if prep == "on" and phrase.head == "card"), None)
    if foe and reader.subject and reader.subject.head == "card":
        faces = [reader.game.face(each.value) for each in (reader.subject, foe) if not each.aspect]
        if [face.type.zone for face in faces] == [reader.game.fighters] * 2 and "into" in clause.text.split():
            return attack(reader, clause)
    is_played = reader.subject and reader.subject.head in ("card", "kind") and not clause.be
    is_timed = clause.times or "chained" in clause.flags or any(prep in ("on", "answering") for prep, _ in clause.preps)
    return use(reader, clause) if is_played and is_timed else have(reader, clause)


def _drop(reader: Reader, clause: Clause) -> Sequence[Event]:
    """To drop or play a fighter is to use its effect from the hand or, if it has none, to summon it."""
    phrase = clause.objects[0] if clause.objects else None
    face = reader.game.face(phrase.value) if phrase and phrase.head == "card" and not phrase.aspect else None
    is_fighter_ = face and face.type.zone == reader.game.fighters
    if (
        is_fighter_
        and not any(reader.game.hand in (effect.zones or ()) for effect in activated(face))
        and (not any(map(negates, activated(face))) or not clause.preps)
    ):
        return summon(reader, clause)
    return use(reader, clause)


VERBS: dict[str, Handler] = {
    **dict.fromkeys(("activate", "chain", "respond", "legal", "call"), use),
    **dict.fromkeys((*SUMMONS, "revive", "float"), summon),
    **dict.fromkeys(("have", "hold", "exist"), have),
    "": _verbless,
    "use": _using,
    "drop": _drop,
    "pay": pay,
    "pay-all": pay_all,
    "set": set_card,
    "position": change_position,
    "attack": attack,
}
