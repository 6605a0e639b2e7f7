"""Turns a clause into what it claims. Every part of the clause must be used for that, or it is unread."""

from __future__ import annotations

from dataclasses import replace

from judge.questions.ask.clause_parts import SUMMONS, deed_of, is_fighter
from judge.questions.ask.clauses import Clause, Noun, Unread
from judge.questions.ask.deeds import Deeds
from judge.questions.ask.story import Claim, Thing, able, is_passive, pays, summons_itself
from judge.questions.staging.sketch import face_named, other

OF_A_CARD = ("miss", "link", "mandatory", "optional", "cost", "speed")
"""Verbs that are asked of a card's text, with no board."""
_CARRIED = {"chained", "direct", "twice", "battle", "effect", "priority", "must", "there", "cost", "later", "activate", "at-once"}
_IDLE = {"back", "this-turn", "left", "proper", "standing"}
_BEFALLS = ("die", "survive", "leave")
_WORKS = ("work", "trigger", "resolve", "usable", "use", "activate", "get")


class ClauseReader(Deeds):
    def claims(self) -> list[Claim]:
        """Those that it implies to have come first, in `before`, and then its own."""
        found = self._claims()
        last = found[-1] if found else None
        for each in self.phrases.pop("under", []) + self.phrases.pop("with", []):
            if not (each.card or each.zone or each.figures or each.article in ("no", "only") or each.is_standing):
                raise Unread("I could not tell what part some of its words play")
            host = last and (last.patient or last.doer) if last else self.things.latest(is_fighter)
            owner = None if each.card else self.side or (last and last.doer and last.doer.side)
            owner = None if each.zone == "field" and not each.owner else owner
            self.has(replace(each, is_standing=not each.zone and not each.traits), owner, host)
        if last and last.verb == "use" and "on" in self.phrases and self.phrases["on"][0].part in (*SUMMONS, "attack"):
            self.actor(self.phrases.pop("on")[0])
        found = self._in_the_past(found)
        self.story.is_first_turn |= "first-turn" in self.flags
        if "empty" in self.flags:
            attacked = [other(each.side) for each in found if each.verb == "attack" and each.side]
            self.story.counts[next(iter(attacked), self.side or "A"), "field"] = None
        carried = {each for each in self.flags if each in _CARRIED or "=" in each}
        left = self.flags - carried - _IDLE - {"first-turn", "empty"}
        is_timed = (self.clause.times or self.clause.turn) and not found
        if left or self.phrases or self.purposes or self.objects or self.destination or self.position or is_timed:
            self.story.unread.append("I could not tell what part some of its words play")
        for claim in found:
            claim.flags |= carried
            claim.times = claim.times or self.clause.times
            claim.turn = {"own": self.side or "A"}.get(self.clause.turn or "", self.clause.turn)
        return [*self.before, *found]

    def _in_the_past(self, found: list[Claim]) -> list[Claim]:
        """A summon or a set of an earlier turn is part of the board that play starts from."""
        last = found[-1] if found else None
        if last and last.doer and "just-arrived" in self.flags:
            last.doer.zone, last.doer.state["this_turn"] = "field", True
            last.doer.state |= {} if last.doer.is_fighter else {"position": "set"}
            self.flags.remove("just-arrived")
        is_past = not self.clause.mode and self.flags & {"last-turn", "proper"}
        if is_past and last and last.doer and last.verb in ("summon", "set") and (not last.using or "proper" in self.flags):
            last.doer.zone = last.doer.zone or "field"
            last.doer.state |= {"position": "set"} if last.verb == "set" else {}
            self.story.things[:] = [each for each in self.story.things if each not in last.using or each.face]
            found = []
        self.flags -= set() if found else {"last-turn"}
        return found

    def _claims(self) -> list[Claim]:
        clause, verb = self.clause, self.clause.verb
        nouns = [each for each in clause.subjects if not each.player]
        if not nouns and clause.subjects and clause.subjects[0].player == "he" and self._is_said_of_a_card():
            nouns, self.side = [Noun(pronoun="it")], None
        if clause.card_verb:
            patient = self._subjects(nouns, bool)[0] if nouns else None
            return self.named_card(clause.card_verb, patient)
        if verb == "usable" and nouns and nouns[0].part in SUMMONS and not nouns[0].card:
            self.side = "A"
            return self._summons(nouns[0].part or "")
        if verb in (None, "is") and not self.objects:
            return self._state(nouns)
        if verb in ("is", None) and nouns and self.objects[0].article == "only":
            thing = self._subjects(nouns, is_fighter)[0]
            owner = self.owner(noun := self.objects.pop())
            self.story.counts |= {(each, "fighters"): None for each in ([owner] if owner or not noun.zone else "AB") if each}
            thing.side = thing.side or owner
            return []
        if verb == "get" and nouns and self.objects and self.objects[0].card and not able(self._subjects(nouns, bool)[0], "revive"):
            return self.named_card(self.objects.pop().card or "", self._subjects(nouns, bool)[0])
        if not nouns:
            return self._by_player(verb or "")
        if clause.is_passive and verb not in ("usable", *OF_A_CARD):
            if nouns[0].pronoun == "any":
                return self.befall(None, verb or "")
            if verb == "save":
                return self.befall(self._subjects(nouns, is_fighter, is_patient=True)[0], "survive")
            if nouns[0].part in (*SUMMONS, "attack", "direct-attack") and not nouns[0].card:
                self.flags.add("occasion=")
                return self._passive(self.actor(nouns[0]), verb or "")
            fits = is_fighter if verb not in ("use", "activate", "negate", "set", "chain") else bool
            return [claim for each in self._subjects(nouns, fits, is_patient=True) for claim in self._passive(each, verb or "")]
        part = nouns[0].part
        if part in ("attack", "direct-attack") and not nouns[0].card:
            doers = [self.actor(nouns[0])]
        elif verb in (*_BEFALLS, "attack", "beat", "lose") or (verb == "send" and not self.objects):
            doers = self._subjects(nouns, is_fighter, is_patient=verb != "attack")
        else:
            deed = deed_of(part) or deed_of(verb)
            doers = self._subjects(nouns, lambda each: able(each, deed) or pays(each, verb or "") or (verb == "destroy" and each.is_fighter) or (not deed and each.face))
        if verb == "attack" and len(doers) == 2 and not self.objects and "direct" not in self.flags:
            doers[0].side, doers[1].side = doers[0].side or "A", other(doers[0].side or "A")
            return self.attack(doers[0], doers[1], verb)
        return [claim for each in doers for claim in self._by_card(each, verb or "", part)]

    def _is_said_of_a_card(self) -> bool:
        verb = self.clause.verb
        return verb in _BEFALLS or (self.clause.is_passive and verb != "attack") or (verb == "summon" and not self.objects and self.clause.mode == "does" and not self.phrases)

    def _subjects(self, nouns: list[Noun], fits: object, *, is_patient: bool = False) -> list[Thing]:
        """An "it" that suffers something is the card that was last acted on, and one that acts is the last to act."""
        assert callable(fits)
        last = self.story.told[-1] if self.story.told else None
        asked = self.story.asked[-1] if self.story.asked and not self.story.told else None
        if nouns[0].pronoun == "it" and asked and self.clause.link != "that":
            own = [each for each in (asked.doer, asked.patient) if each and fits(each)]
            is_hit = self.clause.verb in ("mill", "discard") or not self.clause.is_passive
            self.things.touch(own[0] if is_hit or asked.verb != "use" else own[-1]) if own else None
        elif nouns[0].pronoun == "it" and last and self.clause.link != "that":
            pair = [each for each in (last.doer, last.patient) if each and fits(each)]
            pair = last.using if last.using and last.doer and not last.doer.face else pair
            if len(pair) == 2 and last.verb == "attack" and all(each.face for each in pair) and is_patient:
                raise Unread('I could not tell which card "it" is')
            pair = [each for each in pair if each.face or last.verb != "attack"] or pair
            if pair:
                self.things.touch(pair[-1] if is_patient or "passive=" in last.flags else pair[0])
        found = self.each(nouns, fits)
        self.things.subject = found[0] if found else None
        if origin := self.clause.origin:
            self._origin(found[-1], origin)
        return found

    def _origin(self, thing: Thing, origin: Clause) -> None:
        """ "Made with Vayu", "from Starlight Road", "with Axe of Despair", "in my hand"."""
        reader = ClauseReader(self.story, self.things, replace(origin, subjects=[Noun(pronoun="it")], link="that"))
        if origin.verb is None and origin.phrases.keys() & {"from", "by"}:
            reader.clause = replace(reader.clause, verb="summon", is_passive=True)
        self.before += [replace(each, flags=each.flags | {"earlier"}) for each in reader.claims()]
        self.things.touch(thing)

    def _state(self, nouns: list[Noun]) -> list[Claim]:
        """ "Skill Drain is up", "I am at 800", "3 cards left in deck"; or, with no verb, "Prisma effect"."""
        first = nouns[0] if nouns else Noun()
        if self.side and (figures := self.phrases.pop("on", None)):
            if not figures[0].figures or figures[0].card or figures[0].kinds:
                raise Unread("I could not tell what is where")
            self.has(Noun(figures={"life": next(iter(figures[0].figures.values()))}), self.side)
        if first.part in ("attack", "direct-attack") and self.clause.verb is None:
            self.flags |= {"direct"} if first.part == "direct-attack" else set()
            doer = self.thing(first) if first.card else self.cause("with") or self.things.new(is_fighter=True, side=self.owner(first))
            return self.attack(doer, self.patient(doer), "attack")
        if len(nouns) > 1 and "into" in self.phrases:
            return self.paid(self.each(nouns, side="A"), "use")
        is_played = first.part or self.phrases.keys() & {"on", "answering"} or self.clause.times or self.purposes or self.flags & {"chained", "priority", "material"}
        if len(nouns) == 1 and first.card and self.clause.verb is None and (is_played or (self.clause.mode and not self.clause.is_passive)):
            doer = self.thing(first)
            if first.part in SUMMONS and not able(doer, "revive") or (doer.is_fighter and "material" in self.flags):
                return self.summon(doer, first.part or "summon")
            self.flags |= {"which="} if deed_of(first.part) else set()
            return self.use(doer, None, deed_of(first.part) and self.deed_for(doer, first.part))
        if self.position and nouns:
            nouns, self.position = [replace(each, traits={"position": self.position}) for each in nouns], None
        for noun in nouns:
            self.has(noun, None)
        if nouns and (found := self.things.latest(lambda each: each.face and each.face.name == first.card)):
            self.things.touch(found)
            return self.summoned(found, "summon") or [] if self.phrases.keys() & {"from", "by"} else []
        return []

    def _passive(self, patient: Thing, verb: str) -> list[Claim]:
        by = self.phrases.get("by", [Noun()])[0]
        if by.part == "damage" and not by.card and verb in SUMMONS:
            del self.phrases["by"]
            return self.use(patient, patient, "revive")
        if by.part in ("attack", "direct-attack") and not by.card:
            del self.phrases["by"]
            self.flags.add("battle")
        self.flags.add("passive=")
        if verb in ("use", "activate", "chain", "pay") or (verb == "flip" and not patient.is_fighter) or (verb == "discard" and self.clause.mode == "can" and "for" not in self.phrases):
            return self._played(patient, verb, Noun())
        if verb in ("tribute", "discard") and "for" in self.phrases:
            return self.paid([patient], verb)
        if verb in (*SUMMONS, "revive", "set"):
            return self.summoned(patient, verb) or (self._by_card(patient, verb, None) if verb == "revive" else self.summon(patient, verb))
        if verb == "equip" and "with" in self.phrases:
            return self._by_card(patient, "have", None)
        if cause := self.cause("by", "with"):
            self.things.touch(patient)
            return self.done_by(cause, verb, patient)
        if verb in ("attack", "beat"):
            patient.state |= {"position": self.position} if self.position else {}
            self.position = None
            return self.attack(self.things.new(is_fighter=True), self.things.touch(patient), verb)
        return self.befall(patient, verb)

    def _by_card(self, doer: Thing, verb: str, part: str | None) -> list[Claim]:
        first = self.objects[0] if self.objects else Noun()
        if verb in OF_A_CARD:
            figures = [self.objects.pop().figures.get("")] if self.objects and verb == "speed" else []
            return [Claim(verb, doer, deed=str(figures[0]) if figures else part)]
        if verb == "send" and "direct" in self.flags and not self.objects:
            return self.attack(doer, None, "attack")
        if verb == "send" and "back" in self.flags and self.phrases.get("to", [Noun()])[0].player:
            del self.phrases["to"]
        if verb in _BEFALLS or (verb in ("send", "bounce") and not self.objects and (self.destination or verb == "send")):
            return self.befall(doer, verb)
        if verb in ("attack", "beat", "lose", "connect") or part in ("attack", "direct-attack"):
            target = self.patient(doer, "on", "into") if verb in ("attack", "beat", "lose") else None
            return self.attack(doer, target, verb if part is None else "connect")
        if verb == "have":
            nouns = self.take_objects() or self.phrases.pop("with", [])
            doer.state |= {"position": self.position} if self.position and not nouns else {}
            doer.zone, self.position = doer.zone or ("field" if self.position else None), None
            for noun in nouns:
                self.has(noun, None, doer)
                if not any(each.host is doer for each in self.story.things):
                    raise Unread("I could not tell what that card has")
            self.things.touch(doer)
            return []
        if verb in _WORKS and not (verb == "get" and (first.card or first.kinds or first.pronoun) and not first.part):
            return self._works(doer, verb, part)
        if verb in (*SUMMONS, "revive") and not self.objects:
            if any(map(summons_itself, able(doer))) and not self.phrases.keys() & {"by", "from"}:
                self.phrases.pop("with") if self.phrases.get("with", [Noun()])[0].part == "effect" else None
                return self.use(doer, doer, "revive")
            if found := self.summoned(doer, verb):
                return found
            return self.use(doer, None, "revive") if able(doer, "revive") else self.summon(doer, verb)
        if deed_of(verb) and first == Noun(part="effect"):
            self.objects = []
            self.flags.add("which=")
            return self.use(doer, None, self.deed_for(doer, verb))
        if verb == "flip" and not self.objects and not able(doer, verb):
            return self.befall(doer, verb)
        if verb in ("tribute", "discard") and pays(doer, verb) and not able(doer, verb):
            using = [doer] if first.pronoun == "itself" else self.each(self.objects, side=doer.side)
            self.objects = []
            return [replace(each, using=using) for each in self.use(doer, None)]
        if verb in ("burn", "draw", "mill", "gain") and self._is_amount(first):
            amount = next(iter(self.objects.pop().figures.values()), None)
            if verb == "burn" and doer.is_fighter and not able(doer, verb):
                target = self.patient(doer, "to")
                self.before += self.attack(doer, target, "attack") if target else []
                return [Claim("befall", doer, None, "burn", amount=amount)]
            return [replace(each, amount=amount) for each in self.done_by(doer, verb, None)]
        if verb in ("stop", "let") and self.purposes and self.objects:
            return self._hinders(doer, verb)
        if first.pronoun == "itself" and (where := self.phrases.get("where") or ([first] if first.zone else None)):
            doer.zone = where[0].zone
        self.objects = [] if self.is_token(first) and verb in (*SUMMONS, "revive", "get") else self.objects
        return self.done_by(doer, "revive" if verb == "synchro-summon" else verb, self.patient(doer, "on", "into"))

    def _is_amount(self, noun: Noun) -> bool:
        return noun.part in ("damage", "life") or bool(noun.figures and not noun.card and noun.kinds in ([], ["card"]))

    def _works(self, doer: Thing, verb: str, part: str | None) -> list[Claim]:
        wanted = self.objects.pop().part if self.objects and self.objects[0].part else None
        if cause := self.phrases.pop("by", None):
            self.things.touch(doer)
            source = self.thing(cause[0])
            deed = deed_of(cause[0].part) or next((e for e in ("mill", "discard") if able(source, e)), None)
            self.before += [Claim("use", source, doer, deed)]
        for purpose in [each for each in self.purposes if each.link == "on" and each.verb in SUMMONS and not each.objects]:
            self.purposes.remove(purpose)
            self.tell(Claim("summon", doer, deed=purpose.verb))
        said = {"usable": None, "use": "trigger" if self.clause.mode == "does" else None, "trigger": "trigger", "activate": "trigger" if self.clause.mode != "can" else None}
        deed = deed_of(wanted or part) and self.deed_for(doer, wanted or part)
        return self.use(doer, self.patient(doer) if verb == "trigger" else None, deed or said.get(verb, "work"))

    def _hinders(self, doer: Thing, verb: str) -> list[Claim]:
        """ "Does Macro stop Sangan from searching": the rest of the clause is one of its own."""
        purpose = self.purposes.pop()
        inner = replace(purpose, form="told", link=None, subjects=self.take_objects(), phrases=self.phrases, flags=set())
        reader, self.phrases = ClauseReader(self.story, self.things, inner), {}
        *earlier, against = reader.claims() or [None]
        self.before += filter(None, earlier)
        self.flags |= {"denied="} if verb == "let" else set()
        return self.stop(doer, None, against)

    def _by_player(self, verb: str) -> list[Claim]:
        side, first = self.side, self.objects[0] if self.objects else Noun()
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
            return [replace(each, flags={"earlier"}) for card in self.each(self.take_objects(), side=side) for each in self.use(card, None)]
        if verb == "have":
            for noun in self.take_objects():
                self.has(noun, side)
            return []
        if verb in ("get", "take", "burn", "gain") and self._is_amount(first):
            amount, cause = next(iter(self.objects.pop().figures.values()), None), self.cause("from", "by", "with")
            victim = other(side or "A") if verb == "burn" else side
            cause = cause or (self.source("gain" if verb == "gain" else "burn") if amount else None)
            return [Claim("befall", cause, None, "gain" if verb == "gain" else "burn", victim, amount=amount)]
        if verb in ("get", "take") and first.part in ("direct-attack", "replay"):
            self.objects = []
            return self.befall(None, "replay") if first.part == "replay" else [Claim("attack", self.actor(first), flags={"direct"})][1:]
        if verb == "get" and first.card and "chained" in self.flags:
            return self._plays("use", first)
        if verb in ("get", "take"):
            return self._gets(verb, first)
        if verb in ("use", "activate", "chain", "flip", "pay"):
            return self._plays(verb, first)
        if verb in ("attack", "beat", "lose", "turn"):
            return self._fights(verb, first)
        if verb == "replay":
            return self.befall(None, verb)
        if verb in ("tribute", "discard") and (self.objects or "for" in self.phrases) or (verb in ("banish", "send") and ("for" in self.phrases or self.purposes)):
            return self.paid(self.each(self.take_objects(), is_fighter if verb == "tribute" else bool, side), verb)
        if verb in (*SUMMONS, "set"):
            return self._summons(verb)
        if verb == "equip" and self.objects and self.phrases.keys() & {"to", "on"}:
            doer = self.object(side=side)
            return self.use(doer, self.patient(doer, "to", "on"))
        return self._does(verb, first)

    def _with_priority(self) -> list[Claim]:
        self.objects = []
        self.flags.add("priority")
        purpose = self.purposes[0] if self.purposes else Clause("")
        named = [each for each in purpose.objects if each.card and purpose.verb in ("use", "activate")]
        doer = self.thing(named[0]) if named else self.cause() or self.things.latest(lambda e: e.is_fighter and any(x.kind == "ignition" for x in able(e)))
        if doer is None:
            raise Unread("I could not tell which effect is to have priority")
        if purpose.verb in ("use", "activate") or (purpose.verb and pays(doer, purpose.verb) and not any(e.card for e in purpose.objects)):
            self.purposes.pop(0)
        doer.side = doer.side or self.side
        return self.use(doer, None)

    def _fights(self, verb: str, first: Noun) -> list[Claim]:
        """With no card named it is the player's own that was last spoken of, unless that is for use from the hand."""
        side = self.side

        def is_own(thing: Thing) -> bool:
            is_used = any(each.doer is thing and each.verb == "use" and not self.clause.mode for each in self.story.asked)
            is_spent = any(thing in each.using for each in self.story.told)
            is_stolen = any(each.patient is thing and each.side == side and able(each.doer, "steal") for each in self.story.told)
            return bool(thing.is_fighter and (thing.side == side or is_stolen) and thing.zone in (None, "field") and not is_used and not is_spent)

        is_object = "into" in self.phrases or verb == "turn" or verb == "swing with"
        doer = self.object(is_fighter, side) if is_object and self.objects else None
        if doer is None and (nouns := self.phrases.get("with")) and not nouns[0].is_standing and not nouns[0].zone:
            doer = self.thing(self.phrases.pop("with")[0], is_fighter, side)
        doer = doer or self.things.latest(is_own) or self.things.new(is_fighter=True, side=side)
        if verb == "turn":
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
        amount = next(iter(self.objects.pop().figures.values()), None) if deed in ("draw", "mill") and self._is_amount(first) else None
        self.objects = [] if deed == "draw" and first.pronoun == "any" else self.objects
        is_more = bool(self.story.told and self.clause.link == "and" and not self.clause.mode and self.story.told[-1].verb == "use")
        if is_more and (last := self.story.told[-1]).doer and not last.patient and not last.deed and able(last.doer, deed) and not self.phrases:
            last.deed, last.patient = self.deed_for(last.doer, verb), self.patient(last.doer)
            return []
        if first.card and verb in ("banish", "send") and not self.phrases and self.game.graveyard in {
            zone for each in able(Thing(face_named(self.game, first.card))) if each.costs for zone in each.zones or ()
        } and not self.owner_of(deed):
            return self.use(self.object(side=self.side), None)
        named = self.things.latest(is_fighter)
        cause = self.cause("with", "by", "for", "from")
        self.things.touch(named) if named and cause and not cause.is_fighter else None
        if deed == "draw" and self.clause.mode:
            return [Claim("befall", cause, None, deed, self.side, amount=amount)] if not cause or any(cause in e.things for e in self.story.told) else [*self.use(cause, None, deed)]
        options = {"bounce": ("bounce", "revive"), "revive": ("revive", "search"), "search": ("search", "revive"), "send": ("send", "mill"), "steal": ("steal", "revive")}.get(verb, (deed,))
        doer = cause or next(filter(None, map(self.owner_of, options)), None)
        if doer is None:
            return self.befall(self.patient(None), verb if deed != "target" else "")
        doer.side = doer.side or self.side
        self.flags.add("effect")
        return [replace(each, amount=amount) for each in self.done_by(doer, verb, self.patient(doer))]

    def _gets(self, verb: str, noun: Noun) -> list[Claim]:
        """ "Do I get Shura's effect", "the search", "tokens", "another Peten", "take it"."""
        cause = self.cause("with", "by", "from")
        if noun.part or self.is_token(noun):
            self.objects, deed = [], deed_of(noun.part) if noun.part else "revive"
            if "twice" in self.flags and noun.article == "the" and (first := self.owner_of(deed)):
                self.flags.remove("twice")
                return [Claim("use", each, None, deed or "work", self.side) for each in self.story.things if each.face is first.face]
            last = self.story.told[-1] if self.story.told else Claim("")
            if noun.owner == "its" and sum(bool(able(each, deed)) for each in (last.doer, *last.using)) > 1:
                raise Unread("I could not tell whose effect is meant")
            doer = self.thing(noun, side=self.side) if noun.card and noun.part else cause or self.owner_of(None if deed == "flip" else deed)
            if noun.card and not noun.part:
                self.story.things.remove(self.thing(noun))
                self.story.named.add(noun.card)
            deed = None if deed == "flip" else deed
        else:
            deeds = ("steal", "revive", "search") if verb == "take" else ("revive", "search", "steal")
            found = ((each, cause if able(cause, each) else None if cause else self.owner_of(each)) for each in deeds)
            deed, doer = next((each for each in found if each[1]), (None, None))
            if doer and noun.card and doer.face and noun.card == doer.face.name and noun.article != "another" and deed == "search":
                self.destination = None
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
            return self.use(doer, None)
        if not self.objects:
            doer = self.cause("with") or self.object()
        elif noun.part and not noun.card and not noun.kinds:
            self.objects = []
            doer = self.cause("with", "of") or self.owner_of(deed_of(noun.part)) or self.object()
            doer.side = doer.side or self.side
        else:
            is_material = "material" in self.flags
            doer = self.object(lambda each: is_fighter(each) if is_material else able(each) or not each.face, self.side)
        return self._played(doer, verb, noun)

    def _played(self, doer: Thing, verb: str, noun: Noun) -> list[Claim]:
        self.flags |= {"chain": {"chained"}, "activate": {"activate"}}.get(verb, set())
        if self.phrases.get("for", [Noun()])[0].part not in (None, "effect", *SUMMONS):
            del self.phrases["for"]  # a motive, such as "for the mill"
        if "material" in self.flags or (verb == "use" and doer.is_fighter and "for" in self.phrases and not noun.part):
            self.flags.discard("material")
            made = self.cause("for") or self.things.new(wanted={"subtype": ["synchro"]}, is_fighter=True, side=self.side)
            return [Claim("summon", made, None, "summon", self.side, [doer])]
        is_usable = any(not is_passive(each) or summons_itself(each) for each in able(doer))
        if doer.is_fighter and not noun.part and (verb == "flip" or (not is_usable and not any(doer in each.things for each in self.story.told))):
            is_shown = verb == "flip" and any(self.game.hand in (each.zones or ()) for each in able(doer))
            return self.use(doer, None) if is_shown else self.summon(doer, "flip-summon" if verb == "flip" else "summon")
        if verb == "flip" and doer.state.get("position") != "face-up":
            doer.state["position"], doer.zone = "set", "field"
        deed = deed_of(noun.part) and self.deed_for(doer, noun.part)
        self.flags |= {"which="} if deed else set()
        return self.use(doer, None, deed)

    def _summons(self, verb: str) -> list[Claim]:
        if verb != "set" and (found := self.summoned(None, verb)):
            return found
        waiting = self.owner_of("revive") if verb in ("summon", "special-summon") else None
        if waiting and any(waiting in each.things for each in self.story.told):
            is_same = bool(self.objects and waiting.face and self.objects[0].card == waiting.face.name)
            is_due = not any(each.doer is waiting and each.verb == "summon" for each in self.story.told) or not self.objects
            if not is_same and is_due and (self.clause.mode or not self.objects):
                waiting.side = waiting.side or self.side
                return self.use(waiting, self.patient(waiting), "revive")
        if self.story.asked and self.objects and self.objects[0].pronoun == "it" and (asked := self.story.asked[-1].doer) and asked.is_fighter:
            self.things.touch(asked)
        doer = self.object(is_fighter if verb != "set" else bool, self.side) if self.objects else self.cause("for", "into")
        if doer and "into" in self.phrases:
            return self.paid([doer], "use")
        wanted = {"subtype": ["synchro"]} if verb == "synchro-summon" else {}
        doer = doer or self.things.new(is_fighter=True, side=self.side, wanted=wanted)
        doer.side = doer.side or self.side
        return self.summon(doer, verb)
