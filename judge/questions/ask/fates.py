"""The verbs of what is done to a card: it is destroyed, banished, returned, targeted or searched for."""

from __future__ import annotations

from collections.abc import Sequence

from judge.questions.ask.abilities import (
    able,
    activated,
    cost_words,
    diverts,
    doing,
    face_of,
    mappings,
    pays_itself,
    procedures,
)
from judge.questions.ask.clauses import Clause
from judge.questions.ask.nouns import SUMMONS, Phrase
from judge.questions.ask.reading import Reader
from judge.questions.ask.story import OTHER, Event, Thing, Unread
from judge.questions.ask.uses import give_up

_GOALS = {"hand": "bounce", "deck": "spin", "graveyard": "send", "banished": "banish"}
PAYMENTS = ("discard", "tribute", "banish", "send")
WITHOUT_PATIENT = ("search", "draw", "mill", "heal", "finish")
_LOOSE = {"steal": ("summon", "equip", "search"), "search": ("summon",), "weaken": ("boost",)}
"""What a verb may loosely mean, of a card that does not do just that."""


def take_cause(reader: Reader, clause: Clause, event: Event) -> None:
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


def _verb(reader: Reader, clause: Clause) -> str:
    """Where a card goes says what is done to it."""
    verb = clause.verb
    if clause.zones and verb in ("bounce", "spin", "send", "search", "banish", "mill", "discard"):
        goal = _GOALS.get(clause.zones.pop()[2], "")
        if goal == "spin" and "extra" in clause.text and reader.mentions.holder("bounce", None):
            goal = "bounce"
        return goal if verb in ("bounce", "spin", "send") else verb
    if verb == "send" and not (clause.objects or (clause.be and clause.preps)):
        raise Unread.part(clause.text)
    return verb


def _is_passive(reader: Reader, clause: Clause, verb: str) -> bool:
    if (clause.be and clause.form != "ing") or verb in ("die", "survive", "lose", "leave"):
        return True
    goes = clause.verb in ("send", "flip", "transform") or clause.text.endswith(("hand", "deck"))
    return bool(reader.subject and not clause.objects and goes)


def _subjects(reader: Reader, clause: Clause, event: Event) -> list[Thing]:
    """The cards to which a passive verb is done."""
    subject = reader.subject
    if subject is None:
        raise Unread.part(clause.text)
    if subject.text == "anything" and reader.asking and not event.inverted:
        return []
    victims = reader.mentions.several(subject) if subject.count == 2 else [reader.sufferer(subject)]
    is_definite = subject.head == "noun" and (subject.article == "the" or subject.side == "it")
    if is_definite and reader.asking and not any(victims[0] in each.things for each in reader.story.events):
        raise Unread(f'I could not tell which card "{subject.text}" is')
    if clause.verb in ("survive", "lose") and clause.objects:
        clause.preps.append(("by", clause.objects.pop()))
    return victims


def _objects(reader: Reader, clause: Clause, event: Event) -> list[Thing]:
    """The cards to which an active verb is done. A number of cards drawn or milled is its amount."""
    mentions, phrase = reader.mentions, clause.object() or reader.gap(clause)
    if phrase is None or phrase.value == "itself":
        return [event.agent] if event.agent and (phrase or "self destruct" in clause.text) else []
    if event.verb in ("draw", "mill", "discard") and phrase.value in ("card", "") and not phrase.aspect:
        event.amount = phrase.count
        return []
    if not phrase.head and not phrase.aspect and phrase.count in (1, 2, 3):
        if mentions.group and event.verb in PAYMENTS:
            return mentions.group[: phrase.count]
        phrase.head, phrase.value = "noun", "card"
    if phrase.count and not phrase.aspect:
        return mentions.several(phrase)
    is_open = phrase.head == "pronoun" and event.verb not in ("discard", "tribute")
    return [reader.sufferer(phrase, [event.agent or (mentions.holder(event.verb, reader.player) if is_open else None)])]


def _as_price(reader: Reader, clause: Clause, event: Event, victims: list[Thing]) -> Sequence[Event] | None:
    """The play for which the cards are given up. None if they are no price."""
    agent, verb = event.agent, event.verb
    if agent is None:
        return give_up(reader, clause, victims) if verb in PAYMENTS else None
    face = face_of(reader.game, agent)
    costs = cost_words(face)
    if victims == [agent] and (verb in costs or (verb == "tribute" and "send" in costs)):
        return [Event("use", agent, paid=[] if any(map(pays_itself, activated(face))) else victims)]
    is_for_summon = any(each.link == "to" and each.verb in SUMMONS for each in reader.clauses)
    if victims and is_for_summon and any(cost.word == verb for each in procedures(face) for cost in each.costs):
        return [Event(verb, None, each, agent.side or "A") for each in victims]
    return [Event("use", agent, paid=victims)] if victims and verb == "tribute" and verb in costs else None


def _as_aim(reader: Reader, clause: Clause, victims: list[Thing]) -> Sequence[Event] | None:
    """ "...targeting X" belongs to the play before it. None if the clause is no such addition."""
    last = reader.latest[-1] if reader.latest else None
    if not (last and victims and (clause.verb, clause.form, clause.link) == ("target", "ing", "")):
        return None
    if last.verb == "negate":
        aim = last.agent if clause.text.endswith(" it") else victims[0]
        reader.story.events.append(Event("target", last.patient, aim))
        return ()
    if last.verb != "use" or last.patient:
        return None
    if len(victims) > 1:
        return [Event("target", last.agent, each) for each in victims]
    last.patient = victims[0]
    return ()


def _inherit_agent(reader: Reader, clause: Clause, event: Event, victims: list[Thing]) -> None:
    """In "he attacks it and kills it" the attacker kills; in "I use X to send Y", X sends."""
    last = reader.latest[-1] if reader.latest and not (event.agent or clause.subject) else None
    if last and last.verb == "attack" and event.verb == "destroy" and victims == [last.patient] and not clause.preps:
        event.agent, event.how = last.agent, "battle"
    elif last and (last.verb, clause.link, event.verb) == ("use", "to", "send"):
        event.agent = last.agent if able(face_of(reader.game, last.agent), "send") else None


def done_to(reader: Reader, clause: Clause) -> Sequence[Event]:
    """A verb that is done to a card, by an effect or in a battle."""
    mentions, verb = reader.mentions, _verb(reader, clause)
    is_passive = _is_passive(reader, clause, verb)
    event = Event({"die": "destroy", "survive": "destroy", "beat": "destroy"}.get(verb, verb), player=reader.player)
    event.inverted, event.how = verb == "survive", "battle" if verb in ("beat", "lose") else None
    if verb == "bounce" and clause.verb == "send" and reader.asking and "hand" in clause.text:
        event.flags.add("to-hand")
    if victims := _both(reader, clause.subject if is_passive else next(iter(clause.objects), None)):
        event.player = None if is_passive else event.player
        clause.objects.clear()
    if reader.subject and not is_passive:
        event.agent, aspect = reader.actor(event.verb)
        event.how = event.how or ("battle" if aspect == "attack" else aspect and "effect")
        if clause.reverses and able(face_of(reader.game, event.agent), event.verb):
            event.how = "effect"
    victims = victims or (_subjects if is_passive else _objects)(reader, clause, event)
    if (paid := _as_price(reader, clause, event, victims)) is not None:
        return paid
    if not is_passive:
        _inherit_agent(reader, clause, event, victims)
    if verb == "beat" and not victims:
        victims = [_beaten(reader, clause, event)]
    if event.agent in victims and not any(word in clause.text for word in ("self", "both")):
        raise Unread.part(clause.text)
    event.patient = next(iter(victims), None)
    take_cause(reader, clause, event)
    if clause.marks and event.patient and (verb != "flip" or clause.marks.get("position") != "set"):
        mentions.mark(event.patient, {} if verb == "flip" else clause.marks, clause.text)
        clause.marks.clear()
    if (aims := _as_aim(reader, clause, victims)) is not None:
        return aims
    if event.agent is None and not is_passive and event.how != "battle":
        event.patient = None if len(victims) > 1 and "both" in clause.text else event.patient
        _find_agent(reader, clause, event)
    is_theirs = event.player and event.agent and _whose(reader, event.agent, event.verb) == {"opponent"}
    if is_theirs and event.agent and event.verb in ("draw", "discard") and "suffers" not in event.flags:
        event.flags.add("suffers")
        event.agent.side = event.agent.side or OTHER[str(event.player)]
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


def _whose(reader: Reader, thing: Thing | None, verb: str) -> set[str]:
    """The players to whom the effects of *thing* do that, where they name any."""
    steps = [each for effect in activated(face_of(reader.game, thing)) for each in doing(effect, verb)]
    own = [{"player": step.data.get("player"), step.word: step.data[step.word]} for step in steps]
    return {str(value) for key, value in mappings(own) if value and key in ("side", "player")}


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
        whose = _whose(reader, doer, verb)
        if doer and whose - {"you"}:
            doer.side = doer.side or reader.mentions.likely_side(doer)
            doer.side = doer.side or ("A" if (reader.player, whose) == ("B", {"opponent"}) else None)
            if whose == {"both"} or doer.side:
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
    if event.agent and verb in ("discard", "mill", "draw") and _whose(reader, event.agent, verb) - {"you"}:
        raise Unread(f"I could not tell which player {event.agent.name} is meant to affect. Ask whether it works")
    if is_own and event.patient:
        if not reader.mentions.is_taken(event.patient):
            reader.mentions.assign(event.patient, reader.player)
    elif event.agent is None and event.patient and not reader.asking:
        event.patient.side = event.patient.side or OTHER.get(reader.player or "")
    elif event.agent is None and not (verb == "draw" and (story.first_turn or clause.turn == "first")):
        raise Unread(f'I could not tell with which card to "{clause.text}"')
