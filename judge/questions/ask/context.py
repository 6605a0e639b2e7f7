"""Where the reading has got to, and what a pronoun or a bare noun such as "the attack" stands for there."""

from __future__ import annotations

from collections.abc import Sequence

from judge.engine.state.game import Game
from judge.questions.ask.abilities import able, activated, face_of, pays_itself, summons_itself
from judge.questions.ask.clauses import Clause
from judge.questions.ask.mentions import Fits, Mentions, is_fighter
from judge.questions.ask.nouns import SUMMONS, Phrase
from judge.questions.ask.story import ANY, FIGHTER, OTHER, SUPPORT, Event, Story, Thing, Unread

ASPECTS = {"revive": "summon", "float": "summon", "activation": "effect"}
ASPECTS |= dict.fromkeys(("deal", "burn", "effect-damage"), "damage")
"""Other words for an aspect of a card."""


class Context:
    """While a clause is read, `player` is who acts in it, or else `subject` is the noun phrase that does."""

    def __init__(self, game: Game, clauses: Sequence[Clause], *, still: bool) -> None:
        self.game, self.clauses, self.still = game, list(clauses), still
        self.story = Story()
        self.mentions = Mentions(game, self.story, clauses)
        self.player: str | None = "A"
        self.subject: Phrase | None = None
        self.before: Clause | None = None
        self.clause: Clause | None = None
        self.remark: Clause | None = None
        """ "It won't let me...", whose time the question takes over."""
        self.asking = False
        self.latest: list[Event] = []
        self.is_relative = False
        """Whether the clause has taken the noun before it as its object."""

    def gap(self, clause: Clause) -> Phrase | None:
        """The noun that a clause such as "the monster they revive" leaves out."""
        if (
            self.before
            and clause.link in ("", "that")
            and clause.subject
            and not clause.asks
            and self.before.turn != "same"
        ):
            nouns = [phrase for phrase in self.before.said if phrase.head in ("card", "noun", "kind")]
            self.is_relative = bool(nouns)
            return max(nouns, key=lambda phrase: phrase.at, default=None)
        return None

    def situation(self, phrase: Phrase) -> Event | None:
        """The attack, summon or damage that a noun stands for. It joins the story if that lacks it."""
        aspect, story, mentions = phrase.aspect, self.story, self.mentions
        side = phrase.side if phrase.side in OTHER else None
        if aspect in SUMMONS:
            verb = "summon"
        elif aspect in ("attack", "direct-attack"):
            verb = "attack"
        elif aspect in ("damage", "battle-damage") and not phrase.head:
            verb = "damage"
        else:
            return None
        if phrase.side == "it" and not phrase.head and verb != "damage":
            phrase.head = "pronoun"
        thing = mentions.thing(phrase, is_fighter) if phrase.head else None
        role = "agent" if verb == "attack" else "patient"
        if not (thing or side or any(each.verb == verb for each in story.events)):
            thing = self._waiting_for(verb)
        known = [each for each in story.events if each.verb == verb and thing in (None, getattr(each, role))]
        if known and phrase.article != "another":
            if verb == "summon" and not (known[-1].patient or known[-1].aspect):
                known[-1].patient = mentions.new()
            return known[-1]
        if verb == "summon":
            event = Event(verb, None, thing or mentions.new(side=side), how=how_summoned(aspect))
        elif verb == "attack":
            event = Event(verb, thing or mentions.tacit(side), None if aspect == "direct-attack" else mentions.tacit())
        else:
            event = Event(verb, how="battle" if aspect == "battle-damage" else None)
        story.events.append(event)
        return event

    def _waiting_for(self, verb: str) -> Thing | None:
        """The fighter that is asked about, if its effect waits for a summon or a blow of its own."""
        subject = self.subject if self.asking else None
        asked = [each.agent for each in self.story.asked] + [subject.thing if subject else None]
        moments = {"summon": ("summoned",), "attack": ("deals-battle-damage", "destroys-by-battle")}.get(verb, ())
        for thing in filter(None, asked):
            whens = (when for effect in activated(face_of(self.game, thing)) for when in effect.when)
            if any(when.about_self and when.moment in moments for when in whens):
                return thing
        return None

    def card(self, phrase: Phrase, *wishes: Fits, but: Sequence[Thing | None] = ()) -> tuple[Thing, str | None]:
        """The card that a phrase names, and the aspect of it that is meant."""
        aspect = ASPECTS.get(phrase.aspect or "", phrase.aspect)
        if phrase.head:
            return self.mentions.thing(phrase, *wishes, but=but), aspect
        if aspect is None or phrase.count is not None:
            raise Unread.part(phrase.text)
        side = phrase.side if phrase.side in OTHER else None
        stand_in = self.game.ruleset.stand_in_named(phrase.text.removesuffix("s")) if not phrase.side else None
        is_any = phrase.article != "the" and (phrase.article or phrase.text.endswith("s") or phrase.at < 2)
        holder = None if stand_in and is_any else self.mentions.holder(aspect, side, but)
        if holder is None and not stand_in:
            raise Unread(f'I could not tell whose "{phrase.text}" is meant')
        phrase.thing = holder or self.mentions.new(name=stand_in)
        self.mentions.assign(phrase.thing, side)
        return phrase.thing, aspect

    def actor(self, aspect: str = "effect") -> tuple[Thing, str | None]:
        """The subject, as a card whose effect does something."""
        phrase = self.subject
        assert phrase is not None
        if phrase.head == "pronoun" or (not phrase.head and phrase.side == "it" and phrase.aspect == "effect"):
            return self.mentions.thing(phrase, self._acting(phrase, aspect)), ASPECTS.get(
                phrase.aspect or "", phrase.aspect
            )
        if not phrase.head and phrase.aspect == "effect" and phrase.article == "the" and aspect != "effect":
            phrase.thing = self.mentions.holder(aspect, None)
            if phrase.thing:
                return phrase.thing, "effect"
        return self.card(phrase)

    def _acting(self, phrase: Phrase, aspect: str) -> Fits:
        earlier = [thing for at, thing in self.mentions.seen if at < phrase.at and not thing.tacit]
        found = [thing for thing in dict.fromkeys(earlier) if able(face_of(self.game, thing), aspect)]
        if not found and aspect == "search":
            found = [thing for thing in dict.fromkeys(earlier) if able(face_of(self.game, thing), "summon")]
        elif not found and aspect == "tribute":
            found = [
                thing for thing in dict.fromkeys(earlier) if any(map(pays_itself, activated(face_of(self.game, thing))))
            ]
        elif not found and aspect == "damage":
            found = [each.agent for each in self.story.events[-1:] if each.agent and each.verb == "attack"]
        elif not found and aspect == "negate":
            found = [each.agent for each in self.story.events[-1:] if each.agent and each.verb in ("use", "banish")]
        elif not found and self.clause and any(each.value == "itself" for each in self.clause.said):
            found = [thing for thing in dict.fromkeys(earlier) if is_fighter(thing)]
        found = [thing for thing in found if thing not in self.story.standing] or found
        is_nameless = earlier and not earlier[-1].name and not self.asking
        if is_nameless and found and all(any(each.agent is thing for each in self.story.asked) for thing in found):
            raise Unread(f'I could not tell which card "{phrase.text}" is')
        last = self.story.events[-1] if self.story.events else None
        if len(found) > 1 and self.clause and (phrase.aspect or self.clause.verb in ("get", "trigger", "flip")):
            spent = [each.agent for each in self.story.events if each.agent and each.agent.kind == SUPPORT]
            found = [thing for thing in found if thing not in spent or self.story.events[-1].answers] or found
        if (
            last
            and last.verb in ("destroy", "banish")
            and last.agent
            and last.how != "battle"
            and last.patient in found
        ):
            is_over = self.clause and (self.clause.verb == "activate" or "go off" in self.clause.text)
            found = [last.patient] if is_over and last.patient else found
        if len(found) > 1 and last and self.asking:
            if self.still and last.verb != "attack" and last.agent in found:
                found.remove(last.agent)
            if len(found) > 1:
                raise Unread(f'I could not tell whether "{phrase.text}" is {found[0].name} or {found[1].name}')
        return found.__contains__

    def main_subject(self) -> Thing | None:
        """In "does X destroy Y when it attacks", and "even if it dies", "it" is X."""
        before, clause = self.before, self.clause
        main = before and before.asks and before.subject and before.subject.thing
        if not (before and main and is_fighter(main) and clause and clause.link in ("if", "after", "", "that")):
            return None
        if clause.link in ("", "that"):
            is_relative = not clause.be and not clause.objects and len(before.said) > 1
            return main if is_relative or (before.turn == "same" and clause.verb in SUMMONS) else None
        is_loss = clause.verb in ("die", "lose") or (clause.verb == "destroy" and clause.be)
        return main if is_loss or not clause.be else None

    def sufferer(self, phrase: Phrase, but: Sequence[Thing | None] = ()) -> Thing:
        """A phrase, as a card to which something is done."""
        last = self.story.events[-1] if self.story.events else None
        is_open = phrase.head == "pronoun" and phrase is self.subject and not phrase.thing and self.asking
        if (
            is_open
            and last
            and last.verb == "attack"
            and last.agent
            and last.patient
            and last.player is None
            and not last.agent.tacit
            and not last.patient.tacit
            and not (last.patient.side == "A" and last.agent.side is None)
            and not (last.patient.position == "set" and self.clause and "unflipped" in self.clause.flags)
        ):
            raise Unread(f'I could not tell whether "{phrase.text}" is the attacker or its target')
        if not phrase.head and phrase.text.endswith("synchro"):
            phrase.head, phrase.value, phrase.aspect, phrase.marks = "noun", "fighter", None, {"subtype": "synchro"}
        if phrase.aspect:
            raise Unread.part(phrase.text)
        paid = [each for event in self.story.events for each in event.paid]
        wishes: list[Fits] = [
            lambda thing: thing.kind in (FIGHTER, ANY),
            lambda thing: thing not in self.story.standing,
            lambda thing: not thing.implied,
        ]
        if self.clause and self.clause.verb == "revive":
            wishes.append(lambda thing: any(map(summons_itself, activated(face_of(self.game, thing)))))
        if self.clause and self.clause.verb in SUMMONS and self.story.asked and not self.asking:
            waiting = self._waiting_for("summon")
            wishes.append(lambda thing: thing is waiting)
        if self.player and self.clause and self.clause.verb in ("destroy", "banish", "bounce", "spin", "beat"):
            wishes.append(lambda thing: self.mentions.likely_side(thing) != self.player)
        if last and last.patient and (last.verb == "search" or (last.verb == "use" and phrase is self.subject)):
            wishes.insert(0, lambda thing: thing is last.patient and is_fighter(thing))
        return self.mentions.thing(phrase, *wishes, lambda thing: thing not in paid, but=but)


def how_summoned(verb: str | None) -> str | None:
    return verb.removesuffix("summon").rstrip("-") or None if verb in SUMMONS and verb else None
