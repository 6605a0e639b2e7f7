"""The verbs of what players do: activating, summoning, setting, attacking, and having things."""

from __future__ import annotations

from collections.abc import Sequence

from judge.questions.ask.abilities import able, activated, face_of, negates, pays_itself, targets
from judge.questions.ask.clauses import SUMMONS, Clause, Phrase
from judge.questions.ask.mentions import Fits, is_fighter
from judge.questions.ask.props import target_kinds
from judge.questions.ask.reading import Handler, Reader, how_summoned
from judge.questions.ask.story import ANY, FIGHTER, OTHER, SUPPORT, Event, Thing, Unread


def use(reader: Reader, clause: Clause) -> Sequence[Event]:
    mentions, player = reader.mentions, reader.player
    event = Event("use", player=player, flags={clause.verb} & {"activate", "drop"})
    if clause.verb in ("chain", "respond"):
        event.flags.add("chained")
    for phrase in [*clause.objects, *(each for _, each in clause.preps)]:
        if phrase.aspect == "priority":
            event.flags.add("priority")
            clause.objects = [each for each in clause.objects if each is not phrase]
            clause.preps = [each for each in clause.preps if each[1] is not phrase]
    if clause.verb == "call" and "priority" not in event.flags:
        raise Unread.part(clause.text)
    means = clause.prep("with") if clause.verb == "respond" or not clause.objects or "priority" in event.flags else None
    if reader.subject:
        event.agent, event.aspect = reader.actor()
        if clause.objects and not clause.objects[0].head and clause.objects[0].aspect not in (*SUMMONS, "attack"):
            event.aspect = reader.card(Phrase(0, "card", aspect=clause.objects.pop(0).aspect, thing=event.agent))[1]
        if clause.tool:
            event.patient, event.aspect, reader.subject.thing = event.agent, None, event.agent
            event.agent = mentions.thing(clause.tool)
    elif (
        phrase := clause.tool or means or (clause.object() if clause.verb != "respond" else None) or reader.gap(clause)
    ):
        event.agent, event.aspect = _played(reader, phrase, event)
    elif "priority" in event.flags:
        event.agent = _last_summoned(reader)
    elif "chained" in event.flags:
        event.agent = mentions.new(ANY)
    else:
        raise Unread.part(clause.text)
    agent = event.agent
    mentions.assign(agent, player)
    is_answer = "chained" in event.flags and (reader.subject or clause.verb == "respond")
    if phrase := clause.prep("answering", "to") or (clause.object() if is_answer else None):
        event.answers, event.against = answered(reader, phrase, agent)
        event.flags.add("chained")
    if phrase := (clause.object() if clause.tool else None) or clause.prep("on"):
        event.patient, against = _aimed_at(reader, phrase, agent)
        event.against = event.against or against
    if agent.kind == ANY:
        _any_answer(reader, event, clause)
    if phrase := clause.prep("with"):
        event.paid = mentions.several(phrase, but=[agent])
        if not any(effect.costs for effect in activated(face_of(reader.game, agent))) or not is_fighter(event.paid[0]):
            raise Unread.part(f"with {phrase.text}")
    for prep, _, zone in list(clause.zones):
        if prep == "from":
            agent.zone = zone
            clause.zones.clear()
    if clause.flag("battle"):
        event.flags.add("in-battle")
    if clause.flag("first"):
        event.flags.add("priority")
    if reader.subject and reader.subject.zone and clause.verb == "activate" and not clause.be:
        raise Unread.part(clause.text)
    return [event]


def _played(reader: Reader, phrase: Phrase, event: Event) -> tuple[Thing, str | None]:
    game, player, story = reader.game, reader.player, reader.story
    if not phrase.head and player and phrase.side not in OTHER and phrase.article != "a":
        if holder := reader.mentions.holder(phrase.aspect or "", player):
            return reader.card(Phrase(0, "card", aspect=phrase.aspect, thing=holder))
        if "chained" in event.flags or phrase.side == "it":
            raise Unread(f'I could not tell whose "{phrase.text}" is meant')
    used = [each.agent for each in story.events if each.verb == "use"]
    asked = [each.agent for each in story.asked]
    wishes: list[Fits] = [
        lambda thing: activated(face_of(game, thing)),
        lambda thing: thing.side in (None, player),
        lambda thing: thing not in used,
        lambda thing: thing in asked,
    ]
    thing, aspect = reader.card(phrase, *wishes)
    if thing.side not in (None, player) and phrase.head == "card" and not phrase.side and not phrase.aspect:
        thing = phrase.thing = reader.mentions.new(name=thing.name)
    if thing.name is None and thing.kind == FIGHTER:
        thing.name = game.ruleset.stand_in_named(_effect_fighter(reader))
    return thing, aspect


def _effect_fighter(reader: Reader) -> str:
    game = reader.game
    return "an effect " + next(name for name, kind in game.book.types.items() if kind.zone == game.fighters)


def _any_answer(reader: Reader, event: Event, clause: Clause) -> None:
    """ "Can I respond?" is asked of the fastest stand-in that does nothing in particular."""
    game, thing = reader.game, event.agent
    if thing is None or "chained" not in event.flags or (event.against == "summon" and clause.verb == "chain"):
        raise Unread.part(clause.text)
    faces = [game.face(name) for name in game.ruleset.stand_ins.entries if "{" not in name]
    fast = [face for face in faces if face.type.zone == game.supports and (face.type.speed or 1) > 1]
    if not fast:
        raise Unread.part(clause.text)
    thing.kind, thing.name = SUPPORT, max(fast, key=lambda face: face.type.speed or 1).name


def _last_summoned(reader: Reader) -> Thing:
    """Who "has priority": the player's latest summon, else a fighter of theirs, else any with an effect."""
    game, mentions = reader.game, reader.mentions
    summoned = [each.patient for each in reader.story.events if each.verb == "summon" and each.patient]
    thing = summoned[-1] if summoned else mentions.holder("ignition", reader.player) or mentions.new()
    thing.name = thing.name or game.ruleset.stand_in_named(_effect_fighter(reader))
    return thing


def answered(reader: Reader, phrase: Phrase, by: Thing | None) -> tuple[Thing, str | None]:
    """The card that is answered or negated, and whether that is for its `summon`, its `attack` or its `effect`."""
    game, events = reader.game, reader.story.events
    if event := reader.situation(phrase):
        if thing := event.patient if event.verb == "summon" else event.agent:
            return thing, event.verb
        raise Unread.part(phrase.text)
    last = events[-1] if events else None
    latest = last and (last.patient if last.verb in ("summon", "flip") and not last.agent else last.agent)
    if phrase.head == "pronoun" and last and last.verb == "summon" and last.agent and last.agent is not last.patient:
        effects = activated(face_of(game, by))
        if last.agent.kind == SUPPORT and any("negate-summon" in effect.words for effect in effects):
            raise Unread(f'I could not tell whether "{phrase.text}" is {last.agent.name} or what it summons')
    side = by and by.side
    wishes: list[Fits] = [lambda thing: thing is latest, lambda thing: not side or thing.side != side]
    if not phrase.head and phrase.aspect in ("effect", "activation") and latest and latest is not by:
        if phrase.article != "a" and activated(face_of(game, latest)):
            return latest, "effect"
    thing, aspect = reader.card(phrase, *wishes, but=[by])
    if aspect and thing.name is None:
        thing.name = game.ruleset.stand_in_named(_effect_fighter(reader))
    if aspect not in (None, "effect") and not able(face_of(game, thing), str(aspect)):
        raise Unread.part(phrase.text)
    return thing, aspect


def _aimed_at(reader: Reader, phrase: Phrase, tool: Thing) -> tuple[Thing, str | None]:
    game = reader.game
    effects = activated(face_of(game, tool))
    if phrase.aspect or any(effect.answers or "negate-summon" in effect.words for effect in effects):
        return answered(reader, phrase, tool)
    if phrase.value == "itself":
        return tool, None
    kinds = target_kinds(game, effects) or {FIGHTER}
    last = reader.story.events[-1] if reader.story.events else None
    wishes: list[Fits] = [lambda thing: thing.kind in kinds]
    if last and last.verb == "summon":
        wishes.append(lambda thing: thing is last.patient)
    if not any(map(targets, effects)) or any(effect.when for effect in effects):
        wishes.append(lambda thing: not tool.side or reader.mentions.likely_side(thing) != tool.side)
    if any(pays_itself(effect) and effect.zones == {game.hand} for effect in effects):
        wishes.append(is_fighter)
    return reader.mentions.thing(phrase, *wishes, but=[tool]), None


def pay(reader: Reader, clause: Clause) -> Sequence[Event]:
    """ "Pay 2000 for Lily" is its activation."""
    amount = clause.object()
    if amount and (amount.head or amount.aspect not in (None, "life") or amount.count is None):
        raise Unread.part(clause.text)
    phrase = clause.prep("for", "with", "on")
    if phrase is None:
        if reader.latest and reader.latest[-1].verb == "use" and clause.link in ("", "and"):
            return ()
        raise Unread.part(clause.text)
    clause.objects.insert(0, phrase)
    return use(reader, clause)


def give_up(reader: Reader, clause: Clause, victims: list[Thing]) -> Sequence[Event] | None:
    """Cards that are discarded, tributed or the like, as the price of a play. None if they are not."""
    game, mentions = reader.game, reader.mentions
    is_paid = clause.flag("cost")
    if clause.form == "ing" and reader.latest and not clause.link and not clause.subject:
        reader.latest[-1].paid += victims
        return ()
    if clause.flag("tribute"):
        return [Event("summon", None, mentions.new(), reader.player, "tribute", paid=victims)]
    if phrase := clause.prep("for"):
        buyer, aspect = reader.card(phrase, but=victims)
        mentions.assign(buyer, reader.player)
        costs = [
            cost.word for effect in activated(face_of(game, buyer)) for cost in effect.costs if not pays_itself(effect)
        ]
        if is_fighter(buyer) and clause.verb == "tribute" and not (aspect == "effect" or "tribute" in costs):
            return [Event("summon", None, buyer, reader.player, "tribute", paid=victims)]
        if not any(effect.costs for effect in activated(face_of(game, buyer))):
            raise Unread.part(clause.text)
        return [Event("use", buyer, player=reader.player, paid=[each for each in victims if each is not buyer])]
    own = [effect for effect in activated(face_of(game, victims[0])) if pays_itself(effect)] if victims else []
    is_own_way = any(cost.word in (clause.verb, "send") for effect in own for cost in effect.costs)
    if is_own_way and not clause.be and all(effect.kind != "trigger" for effect in own):
        return [Event("use", victims[0], player=reader.player)]
    if is_paid:
        return [Event(clause.verb, None, victim, reader.player, "cost") for victim in victims]
    return None


def summon(reader: Reader, clause: Clause) -> Sequence[Event]:
    game, mentions, verb = reader.game, reader.mentions, clause.verb
    event = Event("summon", player=reader.player, how=how_summoned(verb) or ("revive" if verb == "revive" else None))
    if verb == "float" or (verb == "get" and not clause.flag("back")):
        event.how = "special"
    elif verb == "get":
        event.how = "revive"
    phrase = clause.object() or clause.prep("on") or (reader.gap(clause) if reader.player else None)
    if (
        reader.subject
        and not clause.be
        and (phrase or verb == "float" or (verb in SUMMONS and clause.text.endswith("summon")))
    ):
        event.agent = reader.actor("summon")[0]
    elif reader.subject:
        phrase = reader.subject
    if phrase and phrase.value == "token" and phrase.article != "the":
        event.aspect, phrase = "token", None
    elif phrase and phrase.value == "itself":
        event.patient = event.agent
    elif phrase:
        event.patient = reader.sufferer(phrase, [event.agent])
    for prep, means in list(clause.preps):
        if prep in ("with", "by", "from") and means.head == "player":
            clause.preps.remove((prep, means))
            event.player = means.value
        elif prep in ("with", "by", "from") and (means.head or means.aspect == "effect") and means.aspect != "attack":
            clause.preps.remove((prep, means))
            own = event.patient if not means.head and means.side == "it" else None
            things = (
                [own]
                if own
                else mentions.several(means, but=[event.patient])
                if means.head
                else [reader.card(means)[0]]
            )
            if event.how in ("synchro", "tribute", "normal"):
                event.paid += things
            elif able(face_of(game, things[0]), "summon") or things[0].kind == SUPPORT:
                event.agent = things[0]
            elif not own:
                raise Unread.part(clause.text)
    clause.flag("material", "tribute")
    if clause.zones and clause.zones[0][0] == "from" and event.patient:
        event.patient.zone = clause.zones.pop()[2]
    if not event.agent and event.how in ("revive", "special") and (verb not in SUMMONS or not event.patient):
        others = [] if event.patient is None or event.patient.name else [event.patient]
        event.agent = mentions.holder(event.aspect or "summon", reader.player, others)
    if event.aspect and not event.agent:
        event.agent = mentions.holder("token", reader.player)
        if event.agent is None:
            raise Unread.part(clause.text)
    if event.patient is None and not event.agent:
        event.patient = mentions.new()
    if event.patient and event.patient.kind == ANY:
        event.patient.kind = FIGHTER
    if event.agent or event.patient:
        mentions.assign(event.agent or event.patient, event.player)  # type: ignore[arg-type]
    return [event]


def used_as_material(reader: Reader, clause: Clause) -> Sequence[Event]:
    phrase = clause.object() or reader.subject
    if phrase is None:
        raise Unread.part(clause.text)
    paid = reader.mentions.several(phrase, is_fighter)
    made = clause.prep("for")
    how = "synchro" if clause.flag("material") else "tribute"
    clause.flag("tribute")
    result = reader.mentions.thing(made) if made else reader.mentions.new()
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
    if (
        clause.be
        and not reader.asking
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
        phrase = reader.subject or clause.prep("of") or Phrase(reader.mentions.now, "noun", "fighter", "the")
    if (
        clause.prep("with", "by")
        or phrase.aspect not in (None, "position")
        or (reader.subject and phrase is not reader.subject)
    ):
        raise Unread.part(clause.text)
    thing = reader.mentions.thing(phrase, is_fighter)
    reader.mentions.assign(thing, reader.player)
    if clause.marks.pop("position", None) == "set":
        raise Unread.part(clause.text)
    return [Event("position", None, thing, reader.player)]


def attack(reader: Reader, clause: Clause) -> Sequence[Event]:
    mentions, player = reader.mentions, reader.player
    event = Event("attack", player=player)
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
            attacker, is_fighter, lambda thing: thing.side in (None, player or thing.side)
        )
        event.patient = next(iter(others), None)
        if len(others) > 1 or (others and (defender or is_direct or attacker is not reader.subject)):
            raise Unread.part(clause.text)
    else:
        own = [each.patient for each in reader.story.events if each.verb == "summon" and each.player == player]
        event.agent = own[-1] if own and own[-1] else mentions.tacit(player)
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
    """Also "there is", and a clause with no verb: "Skill Drain is up", "I am at 800"."""
    phrases, subject = clause.objects, reader.subject
    if any(each.aspect == "priority" for each in phrases):
        return use(reader, clause)
    if reader.asking or (subject and clause.verb in ("have", "hold")):
        raise Unread.part(clause.text)
    if subject and phrases and phrases[0].value == "fighter" and phrases[0].article == "only" and not phrases[0].marks:
        thing = reader.mentions.thing(subject, is_fighter)
        thing.side = thing.side or (phrases[0].side if phrases[0].side in OTHER else "A")
        sides = [thing.side] if phrases.pop(0).side in OTHER else list(OTHER)
        reader.story.closed |= {(side, "fighters") for side in sides}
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
            phrase.zone = phrase.zone or ("hand" if clause.verb == "hold" else None)
            reader.state(phrase, reader.player, none=clause.negated, anywhere=clause.verb not in ("have", "hold"))
        if phrase.thing:
            reader.mentions.mark(phrase.thing, clause.marks, clause.text)
            clause.marks.clear()
        if not subject:
            phrases.remove(phrase)
    clause.flag("standing")
    return ()


def _using(reader: Reader, clause: Clause) -> Sequence[Event]:
    return used_as_material(reader, clause) if clause.flags & {"material", "tribute"} else use(reader, clause)


def _verbless(reader: Reader, clause: Clause) -> Sequence[Event]:
    is_played = reader.subject and reader.subject.head in ("card", "kind") and not clause.be
    is_timed = clause.times or "chained" in clause.flags or any(prep in ("on", "answering") for prep, _ in clause.preps)
    return use(reader, clause) if is_played and is_timed else have(reader, clause)


def _drop(reader: Reader, clause: Clause) -> Sequence[Event]:
    """To drop or play a fighter is to use its effect from the hand or, if it has none, to summon it."""
    phrase = clause.objects[0] if clause.objects else None
    face = reader.game.face(phrase.value) if phrase and phrase.head == "card" and not phrase.aspect else None
    is_fighter_ = face and face.type.zone == reader.game.fighters
    if is_fighter_ and not any(reader.game.hand in (effect.zones or ()) for effect in activated(face)):
        if not any(map(negates, activated(face))) or not clause.preps:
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
    "set": set_card,
    "position": change_position,
    "attack": attack,
}
