"""Clauses whose subject is a card."""

from __future__ import annotations

from dataclasses import replace

from judge.questions.ask.clause_parts import SUMMONS, deed_of
from judge.questions.ask.clauses import Noun, Unread
from judge.questions.ask.deeds import Deeds
from judge.questions.ask.story import Claim, Thing, able, pays, summons_itself

OF_A_CARD = ("miss", "link", "mandatory", "optional", "cost", "speed", "once")
"""Verbs that are asked of a card's text, with no board."""
BEFALLS = ("die", "survive", "leave")
WORKS = ("work", "trigger", "resolve", "usable", "use", "activate", "get")


class CardClauses(Deeds):
    def by_card(self, doer: Thing, verb: str, part: str | None) -> list[Claim]:
        first = self.objects[0] if self.objects else Noun()
        if verb in OF_A_CARD:
            figures = [self.objects.pop().figures.get("")] if self.objects and verb == "speed" else []
            return [Claim(verb, doer, deed=str(figures[0]) if figures else part)]
        if verb == "work" and first.card and not first.part:  # "does X go through Y"
            self.phrases["under"] = self.take_objects()
        if verb in ("send", "hit") and "direct" in self.flags:
            return self.attack(doer, self.patient(doer), "attack")
        if verb == "send" and "back" in self.flags and self.phrases.get("to", [Noun()])[0].player:
            del self.phrases["to"]
        if verb in BEFALLS or (
            verb in ("send", "bounce") and not self.objects and (self.destination or verb == "send")
        ):
            return self.befall(doer, verb)
        if verb in ("attack", "beat", "lose", "connect") or part in ("attack", "direct-attack"):
            target = self.patient(doer, "on", "into") if verb in ("attack", "beat", "lose") else None
            return self.attack(doer, target, verb if part is None else "connect")
        if verb in ("have", "hold"):
            nouns = self.take_objects() or self.phrases.pop("with", [])
            doer.state |= {"position": self.position} if self.position and not nouns else {}
            doer.zone, self.position = doer.zone or ("field" if self.position else None), None
            for noun in nouns:
                self.has(noun, None, doer)
                if not any(each.host is doer for each in self.story.things):
                    raise Unread("I could not tell what that card has")
            self.things.touch(doer)
            return []
        if verb in WORKS and not (verb == "get" and (first.card or first.kinds or first.pronoun) and not first.part):
            return self._works(doer, verb, part)
        if verb in (*SUMMONS, "revive") and not self.objects:
            if any(map(summons_itself, able(doer))) and not self.phrases.keys() & {"by", "from"}:
                self.phrases.pop("with") if self.phrases.get("with", [Noun()])[0].part == "effect" else None
                return self.use(doer, doer, "revive")
            if found := self.summoned(doer, verb):
                return found
            told = next((e for e in self.story.told if e.verb == "use" and able(e.doer, "revive")), None)
            if told and told.doer and told.doer is not doer and told.patient in (None, doer) and verb == "revive":
                told.patient = doer
                return self.use(told.doer, doer, "revive")
            return self.use(doer, None, "revive") if able(doer, "revive") else self.summon(doer, verb)
        if deed_of(verb) and first == Noun(part="effect"):
            self.objects = []
            self.flags.add("which")
            return self.use(doer, None, self.deed_for(doer, verb))
        if verb == "flip" and not self.objects and not able(doer, verb):
            return self.befall(doer, verb)
        if verb in ("tribute", "discard") and pays(doer, verb) and not able(doer, verb):
            using = [doer] if first.pronoun == "itself" else self.each(self.objects, side=doer.side)
            self.objects = []
            return [replace(each, using=using) for each in self.use(doer, None)]
        if verb in ("burn", "draw", "mill", "gain") and self.is_amount(first):
            amount = next(iter(self.objects.pop().figures.values()), None)
            if verb == "burn" and doer.is_fighter and not able(doer, verb):
                target = self.patient(doer, "to")
                self.before += self.attack(doer, target, "attack") if target else []
                return [Claim("befall", doer, None, "burn", amount=amount)]
            return [replace(each, amount=amount) for each in self.done_by(doer, verb, None)]
        if first.pronoun == "itself" and (where := self.phrases.get("where") or ([first] if first.zone else None)):
            doer.zone = where[0].zone
        self.objects = [] if self.is_token(first) and verb in (*SUMMONS, "revive", "get") else self.objects
        return self.done_by(doer, "revive" if verb == "synchro-summon" else verb, self.patient(doer, "on", "into"))

    def _works(self, doer: Thing, verb: str, part: str | None) -> list[Claim]:
        wanted = self.objects.pop().part if self.objects and self.objects[0].part else None
        if verb == "trigger" and any(each.card for each in self.objects):  # "does X trigger Y" asks of Y
            triggered = self.thing(self.objects.pop())
            self.before.append(Claim("use", doer, None, deed_of(part) and self.deed_for(doer, part)))
            return self.use(triggered, None, "trigger")
        if cause := self.phrases.pop("by", None):
            self.things.touch(doer)
            source = self.thing(cause[0])
            deed = deed_of(cause[0].part) or next((e for e in ("mill", "discard") if able(source, e)), None)
            self.before += [Claim("use", source, doer, deed)]
        for purpose in [
            each for each in self.purposes if each.link == "on" and each.verb in SUMMONS and not each.objects
        ]:
            self.purposes.remove(purpose)
            self.tell(Claim("summon", doer, deed=purpose.verb))
        said = {
            "usable": None,
            "use": "trigger" if self.clause.mode == "does" else None,
            "trigger": "trigger",
            "activate": "trigger" if self.clause.mode != "can" else None,
        }
        deed = deed_of(wanted or part) and self.deed_for(doer, wanted or part)
        return self.use(doer, self.patient(doer) if verb == "trigger" else None, deed or said.get(verb, "work"))
