"""Clauses whose subject is a player. What a player does is mostly done with a card that was spoken of."""

from __future__ import annotations

from dataclasses import replace

from judge.questions.ask.clause_parts import SUMMONS, deed_of, is_fighter
from judge.questions.ask.clauses import Clause, Noun, Unread
from judge.questions.ask.deeds import Deeds
from judge.questions.ask.story import MAY_MEAN, Claim, Thing, able, has_ignition, is_passive, pays, summons_itself
from judge.questions.ask.things import is_hostile
from judge.questions.staging.sketch import face_named, other


class PlayerClauses(Deeds):
    def by_player(self, verb: str) -> list[Claim]:
        side, first = self.side, self.objects[0] if self.objects else Noun()
        asked = self.story.asked[-1].doer if self.story.asked and self.clause.link == "if" else None
        if asked and verb in ("chain", "tribute", "discard", *SUMMONS):  # "does X work if I chain it?"
            self.things.touch(asked)
        if first.part == "priority" or verb == "priority":
            return self._with_priority()
        if verb == "pass" and not self.objects:
            return []
        if verb in ("hit", "attack") and self.clause.is_passive:
            self.flags.add("direct")
            attacker = self.cause("by") or self.things.new(is_fighter=True)
            attacker.side, self.side = other(side or "A"), other(side or "A")
            self.story.counts |= {(side or "A", "field"): None} if "empty" in self.flags else {}
            self.flags.discard("empty")
            return self.attack(attacker, None, "attack")
        if verb == "resolve" and self.objects:
            cards = self.each(self.take_objects(), side=side)
            return [replace(each, flags={"earlier"}) for card in cards for each in self.use(card, None)]
        if verb == "hold":
            verb, self.objects = "have", [replace(each, zone=each.zone or "hand") for each in self.objects]
        if verb == "have":
            nouns = self.take_objects()
            for noun in nouns:  # "2 darks and a light in my grave"
                zones = [noun.zone] * bool(noun.card or nouns[-1].card) + [noun.zone or nouns[-1].zone]
                self.has(replace(noun, zone=self.story.guess(list(dict.fromkeys(zones)))), side)
            return []
        if verb in ("get", "take", "burn", "gain") and self.is_amount(first):
            amount, cause = next(iter(self.objects.pop().figures.values()), None), self.cause("from", "by", "with")
            victim = other(side or "A") if verb == "burn" else side
            cause = cause or (self.source("gain" if verb == "gain" else "burn") if amount else None)
            return [Claim("befall", cause, None, "gain" if verb == "gain" else "burn", victim, amount=amount)]
        if verb in ("get", "take") and first.part in ("direct-attack", "replay"):
            self.objects = []
            if first.part == "replay":
                return self.befall(None, "replay")
            self.actor(first)
            return []
        if verb == "get" and first.card and ("chained" in self.flags or self._is_support(first)):
            return self._plays("use", first)
        if verb in ("get", "take"):
            return self._gets(verb, first)
        if verb in ("use", "activate", "chain", "flip", "pay"):
            return self._plays(verb, first)
        if verb in ("attack", "beat", "lose", "turn"):
            return self._fights(verb, first)
        if verb == "replay":
            return self.befall(None, verb)
        is_paid = self.objects if verb in ("tribute", "discard") else self.purposes
        if verb in ("tribute", "discard", "banish", "send") and (is_paid or "for" in self.phrases):
            return self.paid(self.each(self.take_objects(), is_fighter if verb == "tribute" else bool, side), verb)
        if verb in (*SUMMONS, "set"):
            return self.summons(verb)
        if verb == "equip" and self.objects and self.phrases.keys() & {"to", "on"}:
            doer = self.object(side=side)
            return self.use(doer, self.patient(doer, "to", "on"))
        return self._does(verb, first)

    def _is_support(self, noun: Noun) -> bool:
        """To want or get a spell or trap is to use it, unless something could search for it."""
        face = face_named(self.game, noun.card or "")
        return face.type.zone != self.game.fighters and not noun.part and not self.owner_of("search")

    def _with_priority(self) -> list[Claim]:
        self.objects = []
        self.flags.add("priority")
        purpose = self.purposes[0] if self.purposes else Clause("")
        named = [each for each in purpose.objects if each.card and purpose.verb in ("use", "activate")]
        doer = self.thing(named[0]) if named else self.cause()
        doer = doer or self.things.latest(lambda each: each.is_fighter and has_ignition(each))
        if doer is None and purpose.objects and purpose.objects[0].article == "a":
            doer = self.things.new(is_fighter=True, wanted={"subtype": ["effect"]})
        if doer is None:
            raise Unread("I could not tell which effect is to have priority")
        is_its_cost = purpose.verb and pays(doer, purpose.verb) and not any(each.card for each in purpose.objects)
        if purpose.verb in ("use", "activate") or is_its_cost:
            self.purposes.pop(0)
        doer.side = doer.side or self.side
        using = [doer] * (purpose.verb == "tribute" and any(each.pronoun for each in purpose.objects))
        return [replace(each, using=using) for each in self.use(doer, None)]

    def _fights(self, verb: str, first: Noun) -> list[Claim]:
        """With no card named it is the player's own that was last spoken of, unless that is for use from the hand."""
        side, told = self.side, self.story.told

        def is_own(thing: Thing) -> bool:
            is_used = not self.clause.mode and any(e.doer is thing and e.verb == "use" for e in self.story.asked)
            is_gone = any(thing in each.using for each in told) or thing.zone not in (None, "field")
            is_stolen = any(e.patient is thing and e.side == side and able(e.doer, "steal") for e in told)
            is_helped = any(e.patient is thing and e.side == side and is_hostile(e, self.story) is False for e in told)
            is_ours = thing.side == side or is_stolen or is_helped
            return bool(thing.is_fighter and is_ours and not is_used and not is_gone)

        is_object = "into" in self.phrases or verb == "turn"
        doer = self.object(is_fighter, side) if is_object and self.objects else None
        if doer is None and (nouns := self.phrases.get("with")) and not nouns[0].is_standing and not nouns[0].zone:
            doer = self.thing(self.phrases.pop("with")[0], is_fighter, side)
        doer = doer or self.things.latest(is_own) or self.things.new(is_fighter=True, side=side)
        if verb == "turn":
            self.position = None if self.position != doer.state.get("position") else self.position
            return [Claim("change_position", doer, side=side)]
        if first.player:
            self.flags.add("direct")
        target = self.patient(doer, "on", "into", "to")
        if target and side:
            target.side = target.side or other(side)
        return self.attack(doer, target, verb)

    def _does(self, verb: str, first: Noun) -> list[Claim]:
        """A player's deed is that of a card's effect, if a card that was spoken of has it."""
        deed = deed_of(verb)
        is_amount = deed in ("draw", "mill") and self.is_amount(first)
        amount = next(iter(self.objects.pop().figures.values()), None) if is_amount else None
        self.objects = [] if deed == "draw" and first.pronoun == "any" else self.objects
        last = self.story.told[-1] if self.story.told else Claim("")
        goes_on = self.clause.link in ("and", None) and self.clause.form == "terse" and not self.clause.mode
        if goes_on and last.verb == "use" and last.doer and not (last.patient or last.deed or self.phrases):
            if able(last.doer, deed):
                last.deed, last.patient = self.deed_for(last.doer, verb), self.patient(last.doer)
                last.also, self.also = self.also, []
                return []
            if pays(last.doer, verb):
                last.using += self.each(self.take_objects(), side=self.side)
                return []
        if first.card and verb in ("banish", "send") and not self.owner_of(deed) and set(self.phrases) <= {"on"}:
            paying = (each for each in able(Thing(face_named(self.game, first.card))) if each.costs)
            if any(self.game.graveyard in (each.zones or ()) for each in paying):
                return self.use(self.object(side=self.side), None)
        named = self.things.latest(is_fighter)
        cause = self.cause("with", "by", "for", "from")
        self.things.touch(named) if named and cause and not cause.is_fighter else None
        if deed == "discard" and self.clause.mode == "does" and not (self.objects or cause):
            return [Claim("befall", None, None, deed, self.side)]
        waiting = self.owner_of(deed) if deed == "draw" and self.clause.mode and not (cause or amount) else None
        if waiting and all(map(is_passive, able(waiting, deed))) and waiting.side in (None, self.side):
            return self.use(waiting, None, deed)
        if deed == "draw" and self.clause.mode:
            if not cause or self.story.has_told(cause):
                return [Claim("befall", cause, None, deed, self.side, amount=amount)]
            return self.use(cause, None, deed)
        meanings = ("spin",) if self.destination == "deck" else MAY_MEAN.get(verb, (deed,))
        doer = cause or next(filter(None, map(self.owner_of, meanings)), None)
        if doer is None:
            patient = self.patient(None)
            if patient and self.side in ("A", "B") and "battle" in self.flags:  # "can I kill X in battle"
                patient.side = patient.side or other(self.side)
            return self.befall(patient, verb if deed != "target" else "")
        doer.side = doer.side or self.side
        self.flags.add("effect")
        self.things.means |= {cause} if cause else set()
        return [replace(each, amount=amount) for each in self.done_by(doer, verb, self.patient(doer))]

    def _gets(self, verb: str, noun: Noun) -> list[Claim]:
        """As in "do I get X's effect", "the search", "tokens", "another X", "take it"."""
        cause = self.cause("with", "by", "from")
        if noun.part or self.is_token(noun):
            self.objects, deed = [], deed_of(noun.part) if noun.part else "revive"
            if "twice" in self.flags and noun.article == "the" and (first := self.owner_of(deed)):
                self.flags.remove("twice")
                return [
                    Claim("use", each, None, deed or "work", self.side)
                    for each in self.story.things
                    if each.face is first.face
                ]
            last = self.story.told[-1] if self.story.told else Claim("")
            if noun.owner == "its" and sum(bool(able(each, deed)) for each in (last.doer, *last.using)) > 1:
                raise Unread("I could not tell whose effect is meant")
            doer = (
                self.thing(noun, side=self.side)
                if noun.card and noun.part
                else cause or self.owner_of(None if deed == "flip" else deed)
            )
            if noun.card and not noun.part:
                self.things.forget(self.thing(noun))
            deed = None if deed == "flip" else deed
            deed = self.deed_for(doer, deed) if doer and deed and noun.card and noun.part else deed
        else:
            deeds = (*MAY_MEAN[verb], *["draw"] * (noun.pronoun in ("it", "any")))
            found = ((each, cause if able(cause, each) else None if cause else self.owner_of(each)) for each in deeds)
            deed, doer = next((each for each in found if each[1]), (None, None))
            self.objects = [] if deed == "draw" else self.objects
        if doer is None:
            raise Unread("I could not tell which card's effect is meant")
        doer.side = doer.side or (self.side if deed not in ("draw", "burn") else None)
        return self.use(doer, self.patient(doer), deed or "work")

    def _plays(self, verb: str, noun: Noun) -> list[Claim]:
        if verb == "pay":
            self.objects = []
            doer = self.cause() or self.things.latest(lambda each: pays(each, "pay-life"))
            if doer is None:
                raise Unread("I could not tell what the life is paid for")
            doer.side = doer.side or self.side
            if not pays(doer, "pay-life"):
                raise Unread("I could not tell what the life is paid for")
            return [replace(each, paid_by="pay-life") for each in self.use(doer, None)]
        if verb == "chain" and self.objects and self.phrases.get("with", [Noun()])[0].card:  # "answer X with Y"
            self.phrases["to"], noun = self.take_objects(), Noun()
        last = self.story.told[-1] if self.story.told else Claim("")
        if "twice" in self.flags and last.patient and any(each.answers for each in able(last.doer)):
            self.things.touch(last.patient)  # what was negated is tried again
            self.things.means.add(last.doer) if last.doer else None
        if not self.objects:
            doer = self.cause("with") or self.object()
        elif noun.part and not noun.card and not noun.kinds:
            self.objects = []
            doer = self.cause("with", "of") or self.owner_of(deed_of(noun.part)) or self.object()
            doer.side = doer.side or self.side
        else:
            is_material = "material" in self.flags
            turned = [each.patient for each in self.story.told if able(each.doer, "flip")]
            lying = self.things.latest(lambda each: each in turned or each.state.get("position") == "set")
            if verb == "flip" and lying and noun.pronoun:
                return self.played(self.object(lambda each: each is lying), verb, noun)
            theirs = self.things.recent and self.side and self.things.recent[-1].side == other(self.side)
            own = self.things.latest(lambda e: e.side == self.side and able(e) and not self.story.has_told(e))
            if theirs and noun.pronoun and own:  # "he has X, and I set Y. Can he use it?"
                self.things.touch(own)
            doer = self.object(lambda each: is_fighter(each) if is_material else able(each) or not each.face, self.side)
        return self.played(doer, verb, noun)

    def played(self, doer: Thing, verb: str, noun: Noun) -> list[Claim]:
        self.flags |= {"chain": {"chained"}, "activate": {"activate"}}.get(verb, set())
        if self.phrases.get("for", [Noun()])[0].part not in (None, "effect", *SUMMONS):
            del self.phrases["for"]  # a motive, such as "for the mill"
        if "material" in self.flags or (verb == "use" and doer.is_fighter and "for" in self.phrases and not noun.part):
            self.flags.discard("material")
            made = self.cause("for") or self.things.new(
                wanted={"subtype": ["synchro"]}, is_fighter=True, side=self.side
            )
            if not made.is_fighter:
                return [replace(each, using=[doer]) for each in self.use(made, None)]
            if able(doer, "revive") and made.face and made.face.type.deck in (None, self.game.draw_deck):
                return self.use(doer, made, "revive")
            return [Claim("summon", made, None, "summon", self.side, [doer])]
        is_usable = any(not is_passive(each) or summons_itself(each) for each in able(doer))
        is_usable &= "from-hand" not in self.flags or any(self.game.hand in (e.zones or ()) for e in able(doer))
        is_new = not (is_usable or self.purposes or self.story.has_told(doer))
        is_shown = verb == "flip" and any(self.game.hand in (each.zones or ()) for each in able(doer))
        if doer.is_fighter and not noun.part and (verb == "flip" or is_new):
            how = "flip-summon" if verb == "flip" else "summon"
            return self.use(doer, None) if is_shown else self.summon(doer, how)
        if verb == "flip" and doer.state.get("position") != "face-up":
            doer.state["position"], doer.zone = "set", "field"
        deed = deed_of(noun.part) and self.deed_for(doer, noun.part)
        self.flags |= {"which"} if deed else set()
        return self.use(doer, None, deed)

    def summons(self, verb: str) -> list[Claim]:
        if self.side == "each":
            raise Unread("I could not tell whose that is")
        if verb != "set" and (found := self.summoned(None, verb)):
            return found
        if verb == "set" and any("set-card" in each.words for told in self.story.told for each in able(told.doer)):
            raise Unread("I could not tell whether that is done by a card's effect")
        waiting = self.owner_of("revive") if verb in ("summon", "special-summon") else None
        if waiting and any(waiting in each.things for each in self.story.told):
            is_same = bool(self.objects and waiting.face and self.objects[0].card == waiting.face.name)
            is_due = not self.story.has_told(waiting, "summon") or not self.objects
            last = self.story.told[-1]
            is_begun = last.doer is waiting and last.verb == "use" and not last.patient and self.clause.link != "then"
            if not is_same and (is_begun or (is_due and (self.clause.mode or not self.objects))):
                waiting.side = waiting.side or self.side
                return self.use(waiting, self.patient(waiting), "revive")
        if self.objects and "into" in self.phrases:
            return self.paid(self.each(self.take_objects(), is_fighter, self.side), "use")
        fits = is_fighter if verb != "set" else bool
        doer = self.object(fits, self.side) if self.objects else self.cause("for", "into")
        wanted = {"subtype": ["synchro"]} if verb == "synchro-summon" else {}
        doer = doer or self.things.new(is_fighter=True, side=self.side, wanted=wanted)
        doer.side = doer.side or self.side
        return self.summon(doer, verb)
