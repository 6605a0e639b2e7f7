"""Clauses whose subject is a card."""

from __future__ import annotations

from dataclasses import replace

from judge.questions.ask.clause_parts import SUMMONS, deed_of
from judge.questions.ask.clauses import Noun, Unread
from judge.questions.ask.deeds import Deeds
from judge.questions.ask.story import Claim, Thing, able, cards_of, pays, summons_itself

OF_A_CARD = ("miss", "link", "mandatory", "optional", "cost", "speed", "once")
"""Verbs that are asked of a card's text, with no board."""
BEFALLS = ("die", "survive", "leave")
WORKS = ("work", "trigger", "resolve", "usable", "use", "activate", "get", "chain", "pay")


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
        is_moved = verb == "send" or (verb in ("bounce", "revive") and self.destination not in (None, "field"))
        is_its_deed = verb == "send" and able(doer, verb) and not self.destination
        if verb in BEFALLS or (is_moved and not self.objects and not is_its_deed):
            return self.befall(doer, verb)
        if verb == "trigger" and part in (*SUMMONS, "attack") and first.card:  # "does X's summon set off Y"
            self.tell(Claim("attack", doer) if part == "attack" else Claim("summon", doer, deed=part))
            return self.use(self.object(), None, verb)
        is_attack = part in ("attack", "direct-attack")
        if (is_attack and verb not in ("connect", *WORKS)) or (part and verb in ("attack", "beat", "lose")):
            raise Unread("I could not tell what happens to that attack")
        if verb in ("attack", "beat", "lose", "connect") or (is_attack and verb in WORKS):
            target = self.patient(doer, "on", "into") if verb in ("attack", "beat", "lose") else None
            return self.attack(doer, target, verb if part is None else "connect")
        if verb in ("have", "hold"):
            nouns = self.take_objects() or self.phrases.pop("with", [])
            doer.state |= {"position": self.position} if self.position and not nouns else {}
            doer.zone, self.position = doer.zone or ("field" if self.position else None), None
            for noun in nouns:
                self.has(noun, None, doer)
                if not any(each.host is doer for each in self.story.things) and "counters" not in noun.figures:
                    raise Unread("I could not tell what that card has")
            self.things.touch(doer)
            return []
        if verb in WORKS and not (verb == "get" and (first.card or first.kinds or first.pronoun) and not first.part):
            return self._works(doer, verb, part)
        if verb in (*SUMMONS, "revive") and first.pronoun == "itself" and not able(doer, "revive"):
            doer.zone, self.objects = doer.zone or first.zone, []
        if verb in (*SUMMONS, "revive") and not self.objects:
            return self.arrives(doer, verb)
        if verb == "destroy" and first.pronoun == "itself" and not able(doer, verb):
            self.objects = []
            return self.befall(doer, verb)
        if deed_of(verb) and first == Noun(part="effect"):
            self.objects = []
            self.flags.add("which")
            return self.use(doer, None, self.deed_for(doer, verb))
        is_flipped = verb == "flip" and self.clause.link == "if" and self.story.asked  # "when it flips"
        if is_flipped and not self.objects and any(each.verb == "attack" for each in self.story.told):
            return []
        if verb in ("flip", "transform") and not self.objects and not able(doer, verb):
            return self.befall(doer, verb)
        if verb in ("tribute", "discard") and pays(doer, verb) and not able(doer, verb):
            nouns = self.take_objects()
            using = [doer][: first.pronoun == "itself"] + self.each(nouns[first.pronoun == "itself" :], side=doer.side)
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

    def arrives(self, card: Thing, verb: str) -> list[Claim]:
        """It "comes out" or "is summoned": by the effect that was told of, by its own, or else by hand."""
        told = next((e for e in self.story.told[::-1] if e.verb == "use" and able(e.doer, "revive")), None)
        is_due = verb in ("summon", "special-summon", "revive") and not self.phrases.keys() & {"by", "from", "with"}
        is_free = told and not (told.patient or any(map(summons_itself, able(card) + able(told.doer))))
        is_due_to_it = is_due and (self.clause.mode or verb == "revive") and told and (told.patient is card or is_free)
        if told and told.doer and told.doer is not card and is_due_to_it:
            told.patient = card
            return self.use(told.doer, card, "revive")
        is_own = not self.clause.is_passive or verb == "revive" or (self.clause.mode == "does" and is_due)
        if is_own and any(map(summons_itself, able(card))) and not self.phrases.keys() & {"by", "from"}:
            return self.use(card, card, "revive")
        if verb == "revive" and is_due and not able(card, verb) and any(e.of == ("self",) for e in cards_of(card)):
            return self.use(card, card, self.deed_for(card, verb))
        brings = able(card, "revive") and (not self.clause.is_passive or verb == "revive")
        return self.summoned(card, verb) or (self.use(card, None, "revive") if brings else self.summon(card, verb))

    def _works(self, doer: Thing, verb: str, part: str | None) -> list[Claim]:
        self.flags |= {"chained"} if verb == "chain" else set()
        self.objects = [each for each in self.objects if verb != "pay" or not self.is_amount(each)]
        wanted = self.objects.pop().part if self.objects and self.objects[0].part else None
        if verb == "trigger" and any(each.card for each in self.objects):  # "does X trigger Y" asks of Y
            triggered = self.thing(self.objects.pop())
            if not any(each.doer is doer for each in self.before):
                self.before.append(Claim("use", doer, None, deed_of(part) and self.deed_for(doer, part)))
            return self.use(triggered, None, "trigger")
        if cause := self.phrases.pop("by", None):
            self.things.touch(doer)
            source = self.thing(cause[0])
            deed = deed_of(cause[0].part) or next((e for e in ("mill", "discard") if able(source, e)), None)
            self.before += [Claim("use", source, doer, deed)]
        is_set_off = {"use": self.clause.mode == "does", "activate": self.clause.mode != "can", "trigger": True}
        said = dict.fromkeys(("usable", "chain", "pay")) | {k: "trigger" if v else None for k, v in is_set_off.items()}
        deed = deed_of(wanted or part) and self.deed_for(doer, wanted or part)
        return self.use(doer, self.patient(doer) if verb == "trigger" else None, deed or said.get(verb, "work"))
