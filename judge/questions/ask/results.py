"""The verbs of what comes of plays: a card is destroyed, an effect is negated or works, a player takes damage."""

from __future__ import annotations

from collections.abc import Sequence

from judge.questions.ask.abilities import (
    able,
    activated,
    diverts,
    doing,
    face_of,
    mappings,
    negates,
    only_negates,
    pays_itself,
    procedures,
)
from judge.questions.ask.clauses import Clause
from judge.questions.ask.mentions import is_fighter
from judge.questions.ask.nouns import SUMMONS, Phrase
from judge.questions.ask.occasions import BATTLE, family
from judge.questions.ask.plays import attack, summon
from judge.questions.ask.reading import ASPECTS, Handler, Reader
from judge.questions.ask.story import OTHER, SUPPORT, Event, Thing, Unread
from judge.questions.ask.uses import answered, give_up, use

_GOALS = {"hand": "bounce", "deck": "spin", "graveyard": "send", "banished": "banish"}
_PAYMENTS = ("discard", "tribute", "banish", "send")
_WITHOUT_PATIENT = ("search", "draw", "mill", "heal", "finish")
_LOOSE = {"steal": ("summon", "equip", "search"), "search": ("summon",), "weaken": ("boost",)}
"""What a verb may loosely mean, of a card that does not do just that."""
_DAMAGE = {"damage": None, "life": None, None: None, "battle-damage": "battle", "effect-damage": "effect"}


def _cause(reader: Reader, clause: Clause, event: Event) -> None:
    """Take "by X", "with its effect" and "in battle"."""
    if clause.flag("battle"):
        event.how = "battle"
    elif clause.flag("effect"):
        event.how = "effect"
    phrase = clause.prep("by", "with") or clause.prep("from") or (clause.prep("to") if clause.verb == "die" else None)
    if phrase is None:
        return
    if phrase.aspect in ("attack", "direct-attack"):
        battle = reader.situation(phrase)
        if battle and battle.patient and battle.patient.tacit and event.patient not in (None, battle.agent):
            battle.patient = event.patient
        event.how = "battle"
    elif phrase.head == "player":
        event.player = phrase.value
    elif not phrase.head and phrase.aspect in ("effect", event.verb) and (event.agent or phrase.side == "it"):
        event.agent, event.how = event.agent or event.patient, "effect"
    elif not phrase.head and phrase.aspect == "effect" and phrase.article == "a":
        event.how = "effect"
    elif event.agent is None:
        event.agent, aspect = reader.card(phrase, but=[event.patient])
        event.how = "effect" if aspect else event.how
    else:
        raise Unread.part(clause.text)


def _both(reader: Reader, phrase: Phrase | None) -> list[Thing]:
    """ "They" and "both", said of cards, are the two that battle."""
    is_plural = phrase and (phrase.value == "both" or phrase.text in ("they", "them"))
    battles = [each for each in reader.story.events if each.verb == "attack" and each.agent and each.patient]
    return battles[-1].things if is_plural and battles else []


def done_to(reader: Reader, clause: Clause) -> Sequence[Event]:
    """A verb that is done to a card, by an effect or in a battle."""
    mentions, verb = reader.mentions, clause.verb
    if clause.zones and verb in ("bounce", "spin", "send", "search", "banish", "mill", "discard"):
        goal = _GOALS.get(clause.zones.pop()[2], "")
        goal = (
            "bounce" if goal == "spin" and "extra" in clause.text and reader.mentions.holder("bounce", None) else goal
        )
        verb = goal if verb in ("bounce", "spin", "send") else verb
    elif verb == "send" and not (clause.objects or (clause.be and clause.preps)):
        raise Unread.part(clause.text)
    if reader.asking and reader.story.mode == "does" and clause.times == ["before-damage-calculation"]:
        clause.times.clear()
        clause.flags.add("uncalculated")
    is_passive = (clause.be and clause.form != "ing") or verb in ("die", "survive", "lose", "leave")
    is_passive = is_passive or bool(
        reader.subject and not clause.objects and clause.verb in ("send", "flip", "transform")
    )
    is_passive = is_passive or bool(reader.subject and not clause.objects and clause.text.endswith(("hand", "deck")))
    event = Event({"die": "destroy", "survive": "destroy", "beat": "destroy"}.get(verb, verb), player=reader.player)
    if verb == "bounce" and clause.verb == "send" and reader.asking and "hand" in clause.text:
        event.flags.add("to-hand")
    event.inverted, event.how = verb == "survive", "battle" if verb in ("beat", "lose") else None
    victims = _both(reader, clause.subject if is_passive else next(iter(clause.objects), None))
    if victims:
        event.player = None if is_passive else event.player
        clause.objects.clear()
    elif is_passive and reader.subject and reader.subject.text == "anything" and reader.asking and not event.inverted:
        victims = []
    elif is_passive and reader.subject:
        victims = mentions.several(reader.subject) if reader.subject.count == 2 else [reader.sufferer(reader.subject)]
        is_definite = reader.subject.head == "noun" and (reader.subject.article == "the" or reader.subject.side == "it")
        is_told = any(victims[0] in each.things for each in reader.story.events)
        if is_definite and not is_told and reader.asking:
            raise Unread(f'I could not tell which card "{reader.subject.text}" is')
        if verb in ("survive", "lose") and clause.objects:
            clause.preps.append(("by", clause.objects.pop()))
    elif is_passive:
        raise Unread.part(clause.text)
    if not is_passive:
        if reader.subject:
            event.agent, aspect = reader.actor(event.verb)
            event.how = event.how or ("battle" if aspect == "attack" else aspect and "effect")
            if clause.reverses and able(face_of(reader.game, event.agent), event.verb):
                event.how = "effect"
        phrase = clause.object() or (reader.gap(clause) if not victims else None)
        if phrase and phrase.value == "itself":
            victims = [event.agent] if event.agent else []
        elif phrase and (verb in ("draw", "mill", "discard") and phrase.value in ("card", "") and not phrase.aspect):
            event.amount = phrase.count
        elif phrase and not phrase.head and not phrase.aspect and phrase.count in (1, 2, 3):
            phrase.head, phrase.value = "noun", "card"
            victims = mentions.several(phrase)
        elif phrase:
            own = event.agent or (
                mentions.holder(event.verb, reader.player)
                if phrase.head == "pronoun" and verb not in _PAYMENTS[:2]
                else None
            )
            victims = (
                mentions.several(phrase) if phrase.count and not phrase.aspect else [reader.sufferer(phrase, [own])]
            )
        elif "self destruct" in clause.text and event.agent:
            victims = [event.agent]
    if verb in _PAYMENTS and not event.agent and (paid := give_up(reader, clause, victims)) is not None:
        return paid
    face = face_of(reader.game, event.agent)
    costs = {cost.word for each in activated(face) for cost in each.costs}
    if victims == [event.agent] and (verb in costs or (verb == "tribute" and "send" in costs)):
        return [Event("use", event.agent, paid=[] if any(map(pays_itself, activated(face))) else victims)]
    is_price = any(cost.word == verb for each in procedures(face) for cost in each.costs)
    if (
        victims
        and is_price
        and event.agent
        and any(each.link == "to" and each.verb in SUMMONS for each in reader.clauses)
    ):
        return [Event(verb, None, each, event.agent.side or "A") for each in victims]
    if victims and verb == "tribute" and verb in costs:
        return [Event("use", event.agent, paid=victims)]
    if not is_passive and not event.agent and verb in ("destroy", "beat") and not clause.subject and not clause.preps:
        fight = reader.latest[-1] if reader.latest and reader.latest[-1].verb == "attack" else None
        if fight and victims == [fight.patient]:
            event.agent, event.how = fight.agent, "battle"
    if verb == "beat" and not victims:
        victims = [_beaten(reader, clause, event)]
    if event.agent in victims and not any(word in clause.text for word in ("self", "both")):
        raise Unread.part(clause.text)
    event.patient = next(iter(victims), None)
    _cause(reader, clause, event)
    if clause.marks and event.patient and (verb != "flip" or clause.marks.get("position") != "set"):
        mentions.mark(event.patient, {} if verb == "flip" else clause.marks, clause.text)
        clause.marks.clear()
    if (
        verb == "target"
        and clause.form == "ing"
        and not clause.link
        and reader.latest
        and event.patient
        and (last := reader.latest[-1]).verb == "use"
        and not last.patient
    ):
        if len(victims) > 1:
            return [Event(verb, last.agent, each) for each in victims]
        last.patient = event.patient
        return ()
    last_told = reader.latest[-1] if reader.latest else None
    if verb == "target" and clause.form == "ing" and not clause.link and last_told and last_told.verb == "negate":
        aim = last_told.agent if clause.text.endswith(" it") else event.patient
        reader.story.events.append(Event("target", last_told.patient, aim))
        return ()
    if clause.link == "to" and not event.agent and last_told and last_told.verb == "use":
        event.agent = last_told.agent if verb == "send" and able(face_of(reader.game, last_told.agent), verb) else None
    if event.agent is None and not is_passive and event.how != "battle":
        event.patient = None if len(victims) > 1 and "both" in clause.text else event.patient
        _find_agent(reader, clause, event)
    if event.agent and "suffers" not in event.flags:
        mentions.assign(event.agent, event.player)
    face = face_of(reader.game, event.agent)
    if not able(face, event.verb):
        event.verb = next((each for each in _LOOSE.get(event.verb, ()) if able(face, each)), event.verb)
    if event.agent and event.verb == "banish" and diverts(face):
        reader.story.standing.append(event.agent)
        event.agent.position, event.agent, event.flags = "face-up", None, {"diverted"}
        if not reader.asking and not any(event.patient in each.things for each in reader.story.events):
            return ()
    if event.how == "battle" and verb != "flip" and not event.inverted:
        event.flags.add("fought")
    return [Event(**{**vars(event), "patient": each, "flags": set(event.flags)}) for each in victims] or [event]


def _beaten(reader: Reader, clause: Clause, event: Event) -> Thing:
    """Who loses the battle that a card or a player wins."""
    battlers = next((each.things for each in reversed(reader.story.events) if each.verb == "attack"), [])
    winners = [each for each in battlers if each is event.agent or (reader.player and each.side == reader.player)]
    if len(battlers) != 2 or len(winners) != 1:
        raise Unread.part(clause.text)
    event.agent = winners[0]
    return next(each for each in battlers if each is not event.agent)


def _find_agent(reader: Reader, clause: Clause, event: Event) -> None:
    """ "Do I still search?" is asked of the card that would."""
    verb, story = event.verb, reader.story
    used = [face_of(reader.game, each.agent) for each in story.events if each.verb in ("use", "negate")]
    if verb in ("draw", "heal") and reader.asking and story.mode == "does" and any(able(each, verb) for each in used):
        return
    is_own = verb in ("discard", "tribute", "send") and event.patient
    event.agent = None if is_own else reader.mentions.holder(verb, reader.player, [event.patient])
    if verb in ("discard", "draw") and not is_own and reader.asking and story.mode == "does":
        doer = event.agent or reader.mentions.holder(verb, None)
        steps = [each for effect in activated(face_of(reader.game, doer)) for each in doing(effect, verb)]
        whose = {str(value) for step in steps for key, value in mappings(step.data) if key in ("side", "player")}
        if doer and whose - {"you"}:
            told = any(each.verb == "attack" and each.agent is doer for each in story.events)
            if whose == {"both"} or doer.side or (told and reader.mentions.likely_side(doer)):
                event.agent = doer
                event.flags.add("suffers")
                return
    if verb == "weaken":
        event.agent = event.agent or reader.mentions.holder("boost", reader.player, [event.patient])
    if (
        verb in ("steal", "search")
        and event.agent is None
        and (reviver := reader.mentions.holder("summon", reader.player))
    ):
        event.verb, event.agent = "summon", reviver
    steps = [each for effect in activated(face_of(reader.game, event.agent)) for each in doing(effect, verb)]
    whose = {str(value) for step in steps for key, value in mappings(step.data) if key in ("side", "player")}
    if event.agent and verb in ("discard", "mill", "draw") and whose - {"you"}:
        raise Unread(f"I could not tell which player {event.agent.name} is meant to affect. Ask whether it works")
    if is_own and event.patient:
        if not reader.mentions.is_taken(event.patient):
            reader.mentions.assign(event.patient, reader.player)
    elif event.agent is None and event.patient and not reader.asking:
        event.patient.side = event.patient.side or OTHER.get(reader.player or "")
    elif event.agent is None and not (verb == "draw" and (story.first_turn or clause.turn == "first")):
        raise Unread(f'I could not tell with which card to "{clause.text}"')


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
    occasion = clause.objects[0] if clause.objects and clause.objects[0].aspect else None
    if occasion and subject and reader.asking and occasion.aspect in (*SUMMONS, "attack", "direct-attack"):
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
    if aspect == "replay":
        clause.objects.clear()
        return [Event("replay")]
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
    _cause(reader, clause, event)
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
    **dict.fromkeys((*_PAYMENTS, *_WITHOUT_PATIENT, "transform"), done_to),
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
