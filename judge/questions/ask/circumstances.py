"""What any clause may add beside its verb: cards that are simply there, life totals, and the moment."""

from __future__ import annotations

from judge.engine.state.definitions import Face
from judge.questions.ask.abilities import able, activated, face_of, is_standing, lingers, negates
from judge.questions.ask.clauses import Clause
from judge.questions.ask.context import Context
from judge.questions.ask.nouns import SUMMONS, Phrase
from judge.questions.ask.story import OTHER, SUPPORT, Event, Unread


def take_circumstances(context: Context, clause: Clause) -> None:
    """Take what any clause may add: cards that are simply there, and life totals."""
    is_up = "standing" in clause.flags and clause.verb not in ("have", "exist")
    for prep, phrase in list(clause.preps):
        face = context.game.face(phrase.value) if phrase.head == "card" else None
        is_there = (
            is_up or phrase.zone or phrase.article == "no" or (face and clause.marks.get("position") == "face-up")
        )
        is_count = phrase.aspect in ("life", *context.game.book.resources) and phrase.count is not None
        if prep == "despite" and not (
            face and (is_standing(face) or lingers(face)) and not _could_answer(face, clause)
        ):
            raise Unread(f'I could not tell how "{phrase.text}" would get in the way. Say what is played, in order')
        is_fighter = face and face.type.zone == context.game.fighters
        if prep == "with" and is_fighter and phrase.zone == "field" and clause.verb == "synchro-summon":
            raise Unread(f'I could not tell whether "{phrase.text}" is a material')
        if prep == "with" and phrase.aspect == "priority":
            clause.preps.remove((prep, phrase))
            clause.flags.add("priority")
        elif prep in ("from", "by") and _origin(context, clause, phrase):
            clause.preps.remove((prep, phrase))
        elif (
            prep in ("under", "despite")
            or (prep == "with" and is_there and phrase.head)
            or (prep in ("on", "with") and is_count)
        ):
            clause.preps.remove((prep, phrase))
            state(
                context,
                phrase,
                (context.player or "A") if phrase.head != "card" or phrase.zone not in (None, "field") else None,
            )
            clause.flag("standing")
            if face and clause.marks.get("position") == "face-up":
                del clause.marks["position"]
    for zone in [each for each in clause.zones if each[2] == "empty-field" and each[0] == "with"]:
        clause.zones.remove(zone)
        context.story.closed |= {(zone[1] or context.player or "A", role) for role in ("fighters", "supports")}


def _could_answer(face: Face, clause: Clause) -> bool:
    """Whether the card might be meant to stop the play by an effect that is activated."""
    return any(negates(each) and (each.answers or clause.verb in SUMMONS) for each in activated(face))


def _origin(context: Context, clause: Clause, phrase: Phrase) -> bool:
    """ "The monster from X" was summoned by X."""
    noun = max((each for each in clause.phrases if each.at < phrase.at), key=lambda each: each.at, default=None)
    is_source = phrase.head == "card" and not phrase.aspect and able(context.game.face(phrase.value), "summon")
    if not (is_source and noun and noun.head in ("card", "noun") and not noun.aspect):
        return False
    is_means = clause.verb in (*SUMMONS, "revive", "float", "get", "save", "negate", "stop", "mill", "search")
    if (is_means and noun is not clause.subject) or (noun is clause.subject and phrase.at > noun.at + 3):
        return False
    if noun is clause.subject and f"{noun.text} from" not in clause.text:
        return False
    source, thing = context.mentions.thing(phrase), context.mentions.thing(noun)
    if source is not thing:
        context.story.events.append(Event("summon", source, thing, how="special", flags={"past", "over"}))
    return source is not thing


def state(context: Context, phrase: Phrase, side: str | None, *, none: bool = False, anywhere: bool = True) -> None:
    """*side* has what *phrase* names. If *anywhere*, "on the field" means both sides of it."""
    story, side = context.story, phrase.side if phrase.side in OTHER else side
    if phrase.aspect or not phrase.head:
        if phrase.head or phrase.count is None or side is None or none:
            raise Unread.part(phrase.text)
        if phrase.aspect in (None, "life") and phrase.count:
            story.life[side] = phrase.count
        elif phrase.aspect in context.game.book.resources:
            story.resources[side, str(phrase.aspect)] = phrase.count
        else:
            raise Unread.part(phrase.text)
        return
    is_empty = none or phrase.article == "no" or (phrase.count == 0 and not phrase.marks)
    is_counted = phrase.count and phrase.count < 8
    is_listed = phrase.value in ("fighter", "support") or (phrase.value, phrase.zone) == ("card", "field")
    if is_empty and phrase.head == "card" and phrase.value in context.game.ruleset.cards:
        phrase.article = ""
        context.mentions.forget(phrase)
        sides = OTHER if anywhere and phrase.side not in OTHER else [str(side)]
        role = "fighters" if phrase.zone in (None, "field") else str(phrase.zone)
        story.barred += [(each, role, {"name": phrase.value}) for each in sides]
        return
    is_vague = phrase.zone is None or (phrase.zone == "field" and phrase.count == 1 and not phrase.only)
    if is_counted and phrase.value == "card" and is_vague and "position" not in phrase.marks:
        raise Unread(f'I could not tell where the "{phrase.text}" are')
    if is_empty or (is_counted and side and (phrase.zone not in (None, "field") or is_listed)):
        if side is None and is_empty and phrase.zone == "field" and anywhere:
            side = "A"
        if side and is_empty and phrase.value == "fighter" and phrase.marks and "position" not in phrase.marks:
            story.barred.append((side, "fighters" if phrase.zone in (None, "field") else phrase.zone, phrase.marks))
            return
        if side is None or (is_empty and (phrase.head == "card" or phrase.marks or phrase.head == "kind")):
            raise Unread.part(phrase.text)
        on_field = {"fighter": ["fighters"], "card": ["fighters", "supports"]}.get(phrase.value, ["supports"])
        story.closed |= {(side, role) for role in (on_field if phrase.zone in (None, "field") else [phrase.zone])}
        if phrase.zone == "field" and phrase.side not in OTHER and anywhere:
            story.closed |= {(each, role) for each in OTHER for role in on_field}
    for thing in () if is_empty else context.mentions.several(phrase):
        context.mentions.assign(thing, side)
        face = face_of(context.game, thing)
        is_spent = face and thing.kind == SUPPORT and not (face.type.stays or thing.position or thing.zone)
        is_in_force = context.clause and "standing" in context.clause.flags
        if is_spent and (anywhere or is_in_force):
            story.events.append(Event("use", thing, flags={"past", "over"}))
        else:
            story.standing.append(thing)


def take_moment(context: Context, clause: Clause, event: Event) -> None:
    """ "On their attack" or "off battle damage" tells of an earlier event, which this one follows at once."""
    for prep, phrase in list(clause.preps):
        if prep in ("on", "by", "in", "from") and context.situation(phrase):
            clause.preps.remove((prep, phrase))
            event.flags.add("at-once")
