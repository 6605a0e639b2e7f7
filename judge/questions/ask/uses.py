"""The verbs of activating: which card is used, in answer to what, on what, and at what price."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from judge.engine.state.definitions import Effect, Face
from judge.questions.ask.abilities import able, activated, face_of, is_made_of_others, is_shared, pays_itself, targets
from judge.questions.ask.clauses import Clause
from judge.questions.ask.mentions import Fits, is_fighter
from judge.questions.ask.nouns import SUMMONS, Phrase
from judge.questions.ask.props import plainest, target_kinds
from judge.questions.ask.reading import Reader
from judge.questions.ask.story import ANY, FIGHTER, OTHER, SUPPORT, Event, Thing, Unread


def use(reader: Reader, clause: Clause) -> Sequence[Event]:
    mentions, player = reader.mentions, reader.player
    event = Event("use", player=player, flags={clause.verb} & {"activate", "drop"})
    pair = next((each for each in clause.objects[:1] if each.head == "card" and each.count == 2), None)
    copies = mentions.several(pair)[1:] if pair and not clause.tool else []
    if clause.verb in ("chain", "respond"):
        event.flags.add("chained")
    phrase: Phrase | None
    for phrase in [*clause.objects, *(each for _, each in clause.preps)]:
        if phrase.aspect == "priority":
            event.flags.add("priority")
            clause.objects = [each for each in clause.objects if each is not phrase]
            clause.preps = [each for each in clause.preps if each[1] is not phrase]
    event.flags |= {"priority"} if clause.flag("priority") else set()
    if clause.verb == "call" and "priority" not in event.flags:
        raise Unread.part(clause.text)
    is_open = clause.verb == "respond" or not clause.objects or "priority" in event.flags
    means = clause.prep("with") if is_open and not (clause.tool or reader.subject) else None
    if reader.subject and clause.tool:
        event.agent = mentions.thing(clause.tool)
        event.patient, event.against = _aimed_at(reader, reader.subject, event.agent)
    elif reader.subject:
        event.agent, event.aspect = reader.actor()
        if clause.objects and not clause.objects[0].head and clause.objects[0].aspect not in (*SUMMONS, "attack"):
            event.aspect = reader.card(Phrase(0, "card", aspect=clause.objects.pop(0).aspect, thing=event.agent))[1]
    elif (
        phrase := clause.tool or means or (clause.object() if clause.verb != "respond" else None) or reader.gap(clause)
    ):
        event.agent, event.aspect = _played(reader, phrase, event, again="twice" in clause.flags)
    elif "priority" in event.flags:
        event.agent = _last_summoned(reader)
        event.flags.add("implied")
    elif "chained" in event.flags:
        event.agent = mentions.new(ANY)
    else:
        raise Unread.part(clause.text)
    agent = event.agent
    if player and agent.side == OTHER[player] and is_shared(face_of(reader.game, agent)):
        event.flags.add("borrowed")
        agent.position = "face-up"
        reader.story.standing += [agent] * (agent not in reader.story.standing)
    else:
        mentions.assign(agent, player)
    is_bare = not (reader.story.events or clause.times or clause.turn or clause.preps or clause.flags - {"at-once"})
    if clause.verb == "legal" and is_bare and len(reader.clauses) == 1:
        raise Unread("it does not say when or against what. I do not answer on the forbidden list")
    is_answer = "chained" in event.flags and (reader.subject or clause.verb == "respond")
    if phrase := clause.prep("answering", "to") or (clause.object() if is_answer else None):
        event.answers, event.against = answered(reader, phrase, agent)
        event.flags.add("chained")
    aims = clause.objects[:1] if clause.tool else [each for prep, each in clause.preps if prep == "on"]
    if aims and aims[0].count in (2, 3) and not (reader.asking or event.answers):
        verb = "target" if able(face_of(reader.game, agent), "target") else "destroy"
        victims = mentions.several(clause.objects.pop(0) if clause.tool else clause.prep("on") or aims[0])
        return [Event(verb, agent, each, player) for each in victims]
    if (
        phrase := (clause.object() if clause.tool else None)
        or clause.prep("on")
        or (clause.tool and reader.gap(clause))
    ):
        event.patient, against = _aimed_at(reader, phrase, agent)
        event.against = event.against or against
    if event.patient and clause.tool and _only_pays_with_cards(face_of(reader.game, agent)):
        event.paid, event.patient = [event.patient], None
    if agent.kind == ANY:
        _any_answer(reader, event, clause)
    if phrase := clause.prep("with"):
        event.paid = mentions.several(phrase, but=[agent])
        if (
            not any(effect.costs for effect in activated(face_of(reader.game, agent)))
            or not is_fighter(event.paid[0])
            or (player and phrase.side == OTHER[player])
        ):
            raise Unread.part(f"with {phrase.text}")
    for prep, _, zone in list(clause.zones):
        if prep == "from":
            agent.zone = zone
            clause.zones.clear()
        elif (prep, zone) == ("to", "hand") and event.patient and able(face_of(reader.game, agent), "bounce"):
            clause.zones.clear()
    if event.patient and able(face_of(reader.game, agent), "position") and clause.marks.get("position") != "face-up":
        event.aspect = "position" if clause.marks.pop("position", None) else event.aspect
    if clause.flag("battle"):
        event.flags.add("in-battle")
    if clause.flag("first"):
        event.flags.add("priority")
    if reader.subject and reader.subject.zone and clause.verb == "activate" and not clause.be:
        raise Unread.part(clause.text)
    return [event, *(replace(event, agent=each, flags=set(event.flags)) for each in copies)]


def _only_pays_with_cards(face: Face | None) -> bool:
    """Whether the one card that could be named with it is its cost."""
    effects = activated(face)
    is_paid = any(pick.role == "cost" and not pick.fixed for effect in effects for pick in effect.picks)
    return is_paid and all(effect.words <= {"draw", "mill", "then"} for effect in effects)


def _played(reader: Reader, phrase: Phrase, event: Event, *, again: bool) -> tuple[Thing, str | None]:
    game, player, story = reader.game, reader.player, reader.story
    if not phrase.head and player and phrase.side not in OTHER and phrase.article != "a":
        if holder := reader.mentions.holder(phrase.aspect or "", player):
            return reader.card(Phrase(0, "card", aspect=phrase.aspect, thing=holder))
        if "chained" in event.flags or phrase.side == "it":
            raise Unread(f'I could not tell whose "{phrase.text}" is meant')
    used = [each.agent for each in story.events if each.verb in ("use", "search")]
    asked = [each.agent for each in story.asked]
    wishes: list[Fits] = [
        lambda thing: activated(face_of(game, thing)),
        lambda thing: thing.side in (None, player),
        lambda thing: is_fighter(thing) if again else thing not in used,
        lambda thing: thing in asked,
    ]
    thing, aspect = reader.card(phrase, *wishes)
    if (
        thing.side not in (None, player)
        and not is_shared(face_of(game, thing))
        and phrase.head == "card"
        and not phrase.side
        and not phrase.aspect
    ):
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
    if phrase.plural and phrase.aspect in SUMMONS:
        phrase.article = "a"
    bringers = [
        each.agent for each in events if each.verb in ("use", "target") and able(face_of(game, each.agent), "summon")
    ]
    is_theirs = phrase.aspect == "summon" and phrase.article == "the" and not phrase.head
    if (
        is_theirs
        and bringers
        and bringers[0]
        and bringers[0] is not by
        and all(each.verb != "summon" for each in events)
    ):
        return bringers[0], "effect"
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
    if (
        not phrase.head
        and phrase.aspect in ("effect", "activation")
        and latest
        and latest is not by
        and phrase.article != "a"
        and activated(face_of(game, latest))
    ):
        return latest, "effect"
    thing, aspect = reader.card(phrase, *wishes, but=[by])
    if thing is by and phrase.head == "card" and phrase.article == "a":
        thing = phrase.thing = reader.mentions.new(name=thing.name)
    waiting = [each for each in activated(face_of(game, thing)) if any(when.about_self for when in each.when)]
    if thing.zone == "graveyard" and waiting:
        thing.zone, aspect = None, aspect or "effect"  # that is where it activates, and not where it starts
    is_held = any(each.kind == "quick" and game.hand in (each.zones or ()) for each in activated(face_of(game, thing)))
    if is_held and not any(thing in each.things for each in events):
        aspect = aspect or "effect"
    if aspect and thing.name is None:
        thing.name = game.ruleset.stand_in_named(_effect_fighter(reader))
    if aspect not in (None, "effect") and not able(face_of(game, thing), str(aspect)):
        raise Unread.part(phrase.text)
    return thing, "effect" if aspect == "summon" else aspect


def _aimed_at(reader: Reader, phrase: Phrase, tool: Thing) -> tuple[Thing, str | None]:
    game = reader.game
    effects = activated(face_of(game, tool))
    if phrase.aspect or any(effect.answers or "negate-summon" in effect.words for effect in effects):
        return answered(reader, phrase, tool)
    if phrase.value == "itself":
        return tool, None
    kinds = target_kinds(game, effects) or {FIGHTER}
    last = reader.story.events[-1] if reader.story.events else None
    if phrase.text == "that" and last and last.verb == "attack" and last.agent and last.agent.tacit:
        return last.agent, "attack"
    wishes: list[Fits] = [lambda thing: thing.kind in kinds]
    if last and last.verb == "summon":
        wishes.append(lambda thing: thing is last.patient)
    if not any(map(targets, effects)) or any(effect.when for effect in effects):
        wishes.append(lambda thing: not tool.side or reader.mentions.likely_side(thing) != tool.side)
    if any(pays_itself(effect) and game.hand in (effect.zones or ()) for effect in effects):
        wishes.append(is_fighter)
    thing = reader.mentions.thing(phrase, *wishes, but=[tool])
    if thing.kind == ANY and target_kinds(game, effects) == {SUPPORT}:
        reader.mentions.make_support(thing)
    return thing, None


def pay(reader: Reader, clause: Clause) -> Sequence[Event]:
    """To pay life for a card is to activate it."""
    amount = clause.object()
    if amount and (amount.head or amount.aspect not in (None, "life") or amount.count is None):
        raise Unread.part(clause.text)
    phrase = clause.prep("for", "with", "on")
    if phrase and phrase.aspect in ("attack", "direct-attack", *SUMMONS):
        clause.preps.append(("on", phrase))
        phrase = None
    if phrase is None and not reader.subject:
        if reader.latest and reader.latest[-1].verb == "use" and clause.link in ("", "and"):
            return ()
        payers = reader.mentions.recent(
            lambda thing: any(
                cost.word == "pay-life" for each in activated(face_of(reader.game, thing)) for cost in each.costs
            )
        )
        if len(payers) == 1 and is_shared(face_of(reader.game, payers[0])) and clause is not reader.clauses[-1]:
            return ()
        if len(payers) != 1 or payers[0].side not in (None, reader.player):
            raise Unread.part(clause.text)
        phrase = Phrase(reader.mentions.now, "card", str(payers[0].name), thing=payers[0])
    if phrase and not (reader.subject and not phrase.head):
        clause.objects.insert(0, phrase)
    return use(reader, clause)


def pay_all(reader: Reader, clause: Clause) -> Sequence[Event]:
    """To pay one's last life is to use, with just that much, the plainest card that costs a fixed amount."""

    def price(effect: Effect) -> object:
        return next((cost.data[cost.word] for cost in effect.costs if cost.word == "pay-life"), None)

    named = clause.prep("for", "with")
    thing = reader.card(named)[0] if named else None
    found = plainest(
        reader.game,
        lambda face, effect: (
            isinstance(price(effect), int)
            and (face.name == thing.name if thing else effect.kind == "activation" and not effect.answers)
        ),
    )
    if found is None or reader.player is None or reader.player in reader.story.life:
        raise Unread.part(clause.text)
    reader.story.life[reader.player] = int(str(price(found[1])))
    return [Event("use", thing or reader.mentions.new(name=found[0].name), player=reader.player)]


def give_up(reader: Reader, clause: Clause, victims: list[Thing]) -> Sequence[Event] | None:
    """Cards that are discarded, tributed or the like, as the price of a play. None if they are not."""
    game, mentions = reader.game, reader.mentions
    is_paid = clause.flag("cost")
    if clause.form == "ing" and reader.latest and not clause.link and not clause.subject:
        reader.latest[-1].paid += victims
        return ()
    if clause.flag("tribute"):
        return [Event("summon", None, mentions.new(), reader.player, "tribute", paid=victims)]
    phrase = clause.prep("for")
    is_own = victims and any(map(pays_itself, activated(face_of(game, victims[0]))))
    if phrase and is_own and not phrase.head and phrase.aspect == "effect" and phrase.side == "it":
        phrase = None
    elif phrase and is_own and phrase.value == victims[0].name and phrase.article == "another":
        mentions.assign(victims[0], reader.player)
        return [Event("summon", victims[0], mentions.thing(phrase), reader.player, "special")]
    if phrase:
        buyer, aspect = reader.card(phrase, but=victims)
        if aspect in ("attack", "direct-attack"):
            raise Unread.part(clause.text)
        mentions.assign(buyer, reader.player)
        costs = [
            cost.word for effect in activated(face_of(game, buyer)) for cost in effect.costs if not pays_itself(effect)
        ]
        own_costs = [cost.word for effect in activated(face_of(game, buyer)) for cost in effect.costs]
        costs = costs if victims else own_costs
        if is_fighter(buyer) and clause.verb == "tribute" and not (aspect == "effect" or "tribute" in costs):
            face = face_of(game, buyer)
            is_special = face and is_made_of_others(face) and "no-normal-summon" in face.limits
            return [Event("summon", None, buyer, reader.player, "special" if is_special else "tribute", paid=victims)]
        if not any(effect.costs for effect in activated(face_of(game, buyer))):
            if able(face_of(game, buyer), clause.verb):
                for each in victims:
                    mentions.assign(each, reader.player)
                return [Event(clause.verb, buyer, each, reader.player) for each in victims]
            raise Unread.part(clause.text)
        paid = [each for each in victims if each is not buyer]
        return [Event("use", buyer, player=reader.player, how=clause.verb, paid=paid)]
    own = [effect for effect in activated(face_of(game, victims[0])) if pays_itself(effect)] if victims else []
    is_own_way = any(clause.verb in (cost.word, "send") or cost.word == "send" for each in own for cost in each.costs)
    is_meant = not clause.be or (reader.asking and reader.story.mode == "can" and not clause.preps[1:])
    is_offered = reader.asking and reader.story.mode == "can" and bool(reader.story.events)
    if is_own_way and is_meant and (is_offered or all(effect.kind != "trigger" for effect in own)):
        mentions.assign(victims[0], reader.player)
        return [Event("use", victims[0], player=reader.player)]
    if is_paid:
        return [Event(clause.verb, None, victim, reader.player, "cost") for victim in victims]
    return None
