"""The verbs of what comes of plays: an effect is negated or works, a card is saved, a player takes damage."""

from __future__ import annotations

from collections.abc import Sequence

from judge.questions.ask.abilities import (
    able,
    activated,
    face_of,
    harms,
    negates,
    only_negates,
    targets,
)
from judge.questions.ask.clauses import Clause
from judge.questions.ask.context import ASPECTS
from judge.questions.ask.fates import PAYMENTS, WITHOUT_PATIENT, done_to, take_cause
from judge.questions.ask.mentions import is_fighter
from judge.questions.ask.nouns import SUMMONS, Phrase
from judge.questions.ask.occasions import BATTLE, SUMMON, family, whose_moment
from judge.questions.ask.plays import attack, summon
from judge.questions.ask.reading import Handler, Reader
from judge.questions.ask.story import OTHER, SUPPORT, Event, Unread
from judge.questions.ask.uses import answered, use

_DAMAGE = {"damage": None, "life": None, None: None, "battle-damage": "battle", "effect-damage": "effect"}


def flip(reader: Reader, clause: Clause) -> Sequence[Event]:
    """A player flips a spell or trap to activate it, and a fighter to flip summon it."""
    phrase = clause.objects[0] if clause.objects else reader.subject
    if (
        phrase
        and phrase.head
        and reader.mentions.thing(phrase).kind == SUPPORT
        and (reader.player or not clause.objects)
    ):
        clause.marks.pop("position", None) if clause.marks.get("position") == "face-up" else None
        return use(reader, clause)
    battles = [each for each in reader.story.events if each.verb == "attack"]
    if reader.player and not clause.preps and not battles and "battle" not in clause.flags:
        clause.verb = "flip-summon"
        return summon(reader, clause)
    if reader.player and phrase and battles:
        reader.player, reader.subject, clause.be = None, clause.objects.pop(0), True
    return done_to(reader, clause)


def hit(reader: Reader, clause: Clause) -> Sequence[Event]:
    """A fighter hits by attacking; any other card by being used on something."""
    subject = reader.subject
    tool = next((phrase for prep, phrase in clause.preps if prep in ("with", "by")), None)
    doer = tool if clause.be or subject is None else subject
    face = reader.game.face(doer.value) if doer and doer.head == "card" else None
    is_battle = face is None or (face.type.zone == reader.game.fighters and not reader.asking)
    is_battle = is_battle and not any(phrase.aspect == "effect" for _, phrase in clause.preps)
    aim = clause.objects[0] if clause.objects else None
    is_link = aim and aim.head == "card" and reader.game.face(aim.value).type.zone != reader.game.fighters
    is_answer = only_negates(face) or (is_link and any(each.answers and negates(each) for each in activated(face)))
    if subject and reader.asking and not clause.be and is_answer:
        clause.verb = "negate"
        return negate(reader, clause)
    if is_battle and any(
        targets(each) and harms(each) and family(reader.game, each) == SUMMON for each in activated(face)
    ):
        raise Unread(f'I could not tell whether "{clause.text}" is an attack or an effect')
    occasion = clause.objects[0] if clause.objects and clause.objects[0].aspect else None
    if occasion and subject and reader.asking and occasion.aspect in (*SUMMONS, "attack", "direct-attack"):
        if any(whose_moment(each) == "self" and family(reader.game, each) == SUMMON for each in activated(face)):
            clause.verb = "trigger"
            clause.preps.append(("on", clause.objects.pop(0)))
            return works(reader, clause)
        if any(map(negates, activated(face))):
            clause.verb = "negate"
            return negate(reader, clause)
        reader.story.mode = "can"
        clause.preps.append(("on", clause.objects.pop(0)))
        return use(reader, clause)
    if is_battle and "hit" in clause.text and doer is None or (is_battle and doer and doer.head == "card"):
        clause.form = "ed" if clause.be else clause.form
        return attack(reader, clause)
    return done_to(reader, clause)


def negate(reader: Reader, clause: Clause) -> Sequence[Event]:
    mentions = reader.mentions
    event = Event(clause.verb, player=reader.player)
    means = clause.prep("by", "with")
    phrase = reader.subject if clause.be else clause.object() or reader.gap(clause)
    if means:
        event.agent = reader.card(means)[0]
    elif reader.subject and not clause.be:
        event.agent = reader.actor("negate")[0]
    elif not clause.be:
        asked = reader.story.asked or reader.latest
        mine = asked[-1].agent if clause.link == "to" and asked else None
        event.agent = mine or mentions.holder("negate", reader.player)
        if event.agent is None:
            raise Unread(f'I could not tell with which card to "{clause.text}"')
    if event.agent:
        mentions.assign(event.agent, reader.player)
    if phrase and phrase.aspect in _DAMAGE.keys() - {None, "life"} | {"piercing"}:
        return _spared(reader, clause, event, phrase)
    is_bare = (
        event.agent
        and not reader.asking
        and all(each.verb == "summon" or each.agent is event.agent for each in reader.story.events)
    )
    if phrase is None and reader.story.events and not is_bare:
        phrase = Phrase(mentions.now + 1, "pronoun", "it", text="it")
    if phrase is None:
        if not able(face_of(reader.game, event.agent), "negate"):
            raise Unread.part(clause.text)
        event.aspect, event.verb = "negate", "works" if reader.story.mode == "does" and reader.asking else "use"
        return [event]
    last = reader.story.events[-1] if reader.story.events else None
    if clause.be and phrase.head == "pronoun" and not event.agent:
        if last and last.answers and len(reader.story.events) == 1 and not last.patient and clause.link != "that":
            event.agent, event.patient, event.against = last.agent, last.answers, last.against
            return [event]
        if last and last.verb == "use" and last.patient and last.patient.kind == SUPPORT and "chained" in last.flags:
            return [Event(clause.verb, last.agent, last.patient)]
        raise Unread(f'I could not tell which card "{phrase.text}" is')
    event.patient, event.against = answered(reader, phrase, event.agent)
    if event.patient is event.agent:
        raise Unread.part(clause.text)
    is_aimed = any(prep == "on" and not each.aspect for prep, each in clause.preps)
    if event.patient.kind == SUPPORT and is_aimed and (aim := clause.prep("on")):
        victim = mentions.thing(aim, lambda thing: thing is event.agent, but=[event.patient])
        reader.story.events.append(Event("use", event.patient, victim))
    return [event]


def _spared(reader: Reader, clause: Clause, event: Event, damage: Phrase) -> Sequence[Event]:
    """ "Does X stop the damage from Y" is: Y is used, X is chained, and its player takes no damage."""
    source = damage if damage.head else clause.prep("from", "of")
    if not (source and event.agent and reader.asking) or reader.story.events:
        raise Unread.part(clause.text)
    danger = reader.mentions.thing(source)
    if danger.kind != SUPPORT or not able(face_of(reader.game, danger), "damage"):
        raise Unread.part(clause.text)
    side = event.agent.side = event.agent.side or "A"
    reader.mentions.assign(danger, OTHER[side])
    reader.story.events.append(Event("use", danger))
    answer = Event("use", event.agent, answers=danger, flags={"chained", "at-once"})
    return [answer, Event("damage", player=side, how="effect", inverted=True)]


def save(reader: Reader, clause: Clause) -> Sequence[Event]:
    """ "Does X save Y from Z" is: Z is used on Y, X is chained, and Y stays."""
    story, phrase, threat = reader.story, clause.object(), clause.prep("from")
    means = reader.subject or clause.prep("with")
    asked = story.asked[-1].agent if clause.link == "to" and story.asked else None
    if phrase is None or not reader.asking or not (means or asked):
        raise Unread.part(clause.text)
    saviour = asked or reader.card(means)[0]  # type: ignore[arg-type]
    saved = saviour if phrase.value == "itself" else reader.sufferer(phrase, [saviour])
    saviour.side = saved.side = saviour.side or saved.side or "A"
    if threat:
        danger = reader.card(threat)[0]
        story.events.append(Event("use", danger, saved))
    effects = activated(face_of(reader.game, saviour))
    is_for_battle = effects and all(family(reader.game, each) == BATTLE for each in effects)
    in_battle = not threat and (clause.flag("battle") or (is_for_battle and not story.events))
    if in_battle and not any(each.verb == "attack" for each in story.events):
        saved.traits = saved.traits or ({} if saved.name else {reader.game.book.stats[0]: 1000})
        foe = reader.mentions.tacit(OTHER[saved.side])
        foe.size = "bigger"
        story.events.append(Event("attack", foe, saved))
    if asked and not story.events and (link := story.asked[-1].answers) and link.kind == SUPPORT:
        story.events.append(Event("use", link, saved))
    if not story.events:
        raise Unread.part(clause.text)
    if not asked:
        flags = set() if in_battle else {"chained", "at-once"}
        story.asked.append(Event("use", saviour, answers=danger if threat else None, flags=flags))
    return [Event("perish", None, saved, inverted=True)]


def works(reader: Reader, clause: Clause) -> Sequence[Event]:
    """Also "trigger", "miss the timing", and what is asked of an effect as such: "is it mandatory?"."""
    verb, subject = clause.verb, reader.subject
    if subject is None and verb == "miss":
        subject = Phrase(reader.mentions.now, side=reader.player, aspect="trigger", text="trigger")
    elif subject is None and verb in ("trigger", "works") and clause.objects:
        subject, clause.form = clause.objects.pop(), clause.form
    if subject is None or subject.zone:
        raise Unread.part(clause.text)
    if subject.aspect in ("attack", "direct-attack") and verb == "works":
        battle = reader.situation(subject)
        return [Event("connect", battle.agent if battle else None)]
    if subject.aspect in SUMMONS and verb == "links":
        return [
            Event(verb, reader.mentions.thing(subject) if subject.head else None, aspect="summon", how=subject.aspect)
        ]
    reader.subject = subject
    if verb == "trigger" and clause.objects:
        cause = reader.card(subject)[0]
        agent, aspect = reader.card(clause.objects.pop(), but=[cause])
        if agent.kind == SUPPORT and cause.kind == SUPPORT and only_negates(face_of(reader.game, agent)):
            reader.story.mode = "can"
            return [Event("use", agent, answers=cause, flags={"chained"})]
        if not any(cause in each.things for each in reader.story.events):
            reader.story.events.append(Event("use", cause, agent))
        return [Event(verb, agent, aspect=aspect)]
    agent, aspect = reader.actor("trigger" if verb in ("trigger", "miss") else "effect")
    if agent.name is None:
        raise Unread.part(clause.text)
    event = Event("works" if verb == "fizzle" else verb, agent, aspect=aspect, inverted=verb == "fizzle")
    reader.mentions.assign(agent, reader.player)
    if verb == "trigger" and (cause_phrase := clause.prep("by", "on", "from")) and not reader.situation(cause_phrase):
        reader.story.events.append(Event("use", reader.card(cause_phrase, but=[agent])[0], agent))
    if verb == "works" and not reader.asking:
        event.flags.add("over")
    return [event]


def get(reader: Reader, clause: Clause) -> Sequence[Event]:
    """What is got is an effect, something that an effect gives, a replay, or priority."""
    phrase = clause.objects[0] if clause.objects else None
    aspect = ASPECTS.get(phrase.aspect or "", phrase.aspect) if phrase else None
    if phrase is None:
        raise Unread.part(clause.text)
    if aspect in ("replay", "refund"):
        clause.objects.clear()
        return [Event(aspect)]
    is_there = bool(clause.asks and not clause.subject)
    if is_there and aspect in _DAMAGE:
        reader.player = reader.subject = None
    if aspect == "priority":
        return use(reader, clause)
    if aspect in _DAMAGE.keys() - {None} and phrase.aspect not in ("deal", "burn"):
        return damage(reader, clause)
    if aspect is None and clause.verb == "get" and not is_there:
        holder = reader.mentions.holder("search", reader.player) if phrase.value != "token" else None
        if holder and not reader.mentions.holder("summon", reader.player) and "back" not in clause.flags:
            clause.verb = "search"
            return done_to(reader, clause)
        return summon(reader, clause)
    clause.objects.clear()
    if reader.subject and not phrase.head:
        agent = reader.actor(str(aspect))[0]
    else:
        if source := clause.prep("by", "from") if not phrase.head else None:
            phrase.head, phrase.thing = "card", reader.card(source)[0]
        phrase.side = phrase.side if phrase.side in OTHER or phrase.head else reader.player
        agent = reader.card(phrase)[0]
    reader.mentions.assign(agent, reader.player)
    if aspect == "boost" and is_fighter(agent) and not able(face_of(reader.game, agent), "boost"):
        return [Event("boosted", None, agent)]
    if not able(face_of(reader.game, agent), str(aspect)):
        raise Unread.part(clause.text)
    return [Event("works", agent, aspect=aspect)]


def damage(reader: Reader, clause: Clause) -> Sequence[Event]:
    """Taking, dealing and piercing. `player` is who takes it."""
    is_taken = clause.verb in ("take", "get")
    victim = clause.objects.pop(0) if clause.objects and clause.objects[0].head == "player" else None
    phrase = clause.object() or clause.prep("for")
    event = Event("pierce" if clause.verb == "pierce" or (phrase and phrase.aspect == "piercing") else "damage")
    if phrase and phrase.aspect == "direct-attack" and is_taken and reader.player:
        phrase.side = OTHER[reader.player]
        reader.situation(phrase)
        return ()
    if phrase and phrase.head and event.verb == "pierce":
        clause.preps.append(("on", phrase))
    elif phrase and (phrase.head or phrase.aspect not in (*_DAMAGE, "piercing")):
        raise Unread.part(clause.text)
    elif phrase:
        event.how, event.amount = _DAMAGE.get(phrase.aspect), phrase.count
        if phrase.count == 0 or phrase.article == "no":
            event.inverted, event.amount = True, None
    event.how = "effect" if clause.verb == "burn" else event.how
    if is_taken and reader.subject:
        raise Unread.part(clause.text)
    if reader.subject:
        event.agent = reader.actor("damage")[0]
    victim = victim or clause.prep("to", "on")
    if victim and victim.head != "player":
        if event.verb != "pierce":
            raise Unread.part(clause.text)
        event.patient = reader.sufferer(victim, [event.agent])
    event.player = (
        reader.player
        if is_taken
        else victim.value
        if victim and victim.head == "player"
        else OTHER.get(reader.player or "")
    )
    taker = event.player
    take_cause(reader, clause, event)
    event.player = taker
    if clause.flag("direct"):
        blow = reader.situation(Phrase(0, aspect="direct-attack", side=OTHER.get(taker or "")))
        if blow and blow.agent and blow.agent.tacit and event.amount:
            blow.agent.traits[reader.game.book.stats[0]] = event.amount
    return [event]


def take(reader: Reader, clause: Clause) -> Sequence[Event]:
    if not clause.objects and (taken := reader.gap(clause)):
        clause.objects.append(taken)
    if clause.objects and clause.objects[0].head and "take back" not in clause.text:
        clause.verb = "steal"
        return done_to(reader, clause)
    return damage(reader, clause)


def _speed(reader: Reader, clause: Clause) -> Sequence[Event]:
    number = clause.object()
    if not (reader.subject and reader.asking and number and number.count) or number.head:
        raise Unread.part(clause.text)
    agent, aspect = reader.actor()
    return [Event("speed", agent, aspect=aspect, amount=number.count)]


def _weakened(reader: Reader, clause: Clause) -> Sequence[Event]:
    if not (reader.subject and reader.asking and clause.be):
        raise Unread.part(clause.text)
    aims = [each.patient for each in reader.story.events if each.agent and each.patient and each.verb != "attack"]
    if len(aims) != 1:
        raise Unread(f'I could not tell which card "{reader.subject.text}" is')
    reader.subject.thing = aims[0]
    return [Event("weakened", None, aims[0])]


def _fighter_acts(reader: Reader, clause: Clause) -> Sequence[Event]:
    """To ask whether a fighter "activates" is to ask whether it triggers."""
    is_bare = reader.subject and not (clause.be or clause.objects or clause.tool or clause.preps)
    if is_bare and reader.story.mode == "does" and reader.asking:
        agent = reader.actor()[0]
        if is_fighter(agent) or any(effect.kind == "trigger" for effect in activated(face_of(reader.game, agent))):
            clause.verb = "trigger"
            return works(reader, clause)
    return use(reader, clause)


VERBS: dict[str, Handler] = {
    **dict.fromkeys(("destroy", "die", "survive", "beat", "lose", "bounce", "spin", "steal", "target"), done_to),
    "leave": done_to,
    "weaken": done_to,
    **dict.fromkeys((*PAYMENTS, *WITHOUT_PATIENT, "transform"), done_to),
    **dict.fromkeys(
        ("works", "trigger", "fizzle", "miss", "links", "mandatory", "optional", "limited", "costs"), works
    ),
    **dict.fromkeys(("negate", "stop"), negate),
    **dict.fromkeys(("deal", "burn", "pierce"), damage),
    "activate": _fighter_acts,
    "flip": flip,
    "hit": hit,
    "save": save,
    "get": get,
    "take": take,
    "speed": _speed,
    "weakened": _weakened,
    "replay": lambda reader, clause: [Event("replay")],
}
