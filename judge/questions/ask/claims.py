"""Turns a clause into what it claims. Every part of the clause must be used for that, or it is unread."""

from __future__ import annotations

from dataclasses import replace

from judge.questions.ask.clause_parts import SUMMONS, deed_of, is_fighter
from judge.questions.ask.clauses import Clause, Noun, Unread
from judge.questions.ask.deeds import ITS_EFFECT
from judge.questions.ask.of_cards import BEFALLS, OF_A_CARD, WORKS, CardClauses
from judge.questions.ask.of_players import PlayerClauses
from judge.questions.ask.story import Claim, Thing, able, is_passive, is_spent, pays
from judge.questions.ask.things import Fits
from judge.questions.staging.sketch import face_named, other

_CARRIED = {
    *("chained", "direct", "twice", "battle", "effect", "priority", "must", "there", "cost", "later", "activate"),
    *("at-once", "passive", "which", "wish", "from-hand", "occasion", "denied", "untributed", "exact", "earlier"),
}
_IDLE = {"into", "back", "this-turn", "left", "proper", "standing", "first-turn", "empty"}


class ClauseReader(PlayerClauses, CardClauses):
    def claims(self) -> list[Claim]:
        """Those that it implies to have come first, in `before`, and then its own."""
        found = self._claims()
        last = found[-1] if found else None
        if last and last.verb == "use":
            last.also, self.also = self.also, []
        if last and self.phrases.get("with", [Noun()])[0] == ITS_EFFECT:
            del self.phrases["with"]
        for owner in (self.owner(each) for each in self.phrases.pop("whose", []) if last and last.patient):
            assert last and last.patient  # a card goes to its owner's zone
            if last.patient.side not in (None, owner or last.patient.side):
                raise Unread("I could not tell whose that is")
            last.patient.side = last.patient.side or owner
        for each in self.phrases.pop("under", []) + self.phrases.pop("with", []):
            if not (each.card or each.zone or each.figures or each.article in ("no", "only") or each.is_standing):
                raise Unread("I could not tell what part some of its words play")
            doer = last.doer if last else None
            host = last.patient or doer if last else self.things.latest(is_fighter)
            is_anyones = each.card or (each.zone == "field" and not each.owner)
            owner = None if is_anyones else self.side or (doer.side if doer else None)
            is_nowhere = each.article == "no" and each.kinds and each.zone in (None, "field") and not each.owner
            owner = "each" if is_nowhere else owner
            self.has(replace(each, is_standing=not each.zone and not each.traits), owner, host)
        if last and last.verb == "use" and "on" in self.phrases and self.phrases["on"][0].part in (*SUMMONS, "attack"):
            act = self.phrases.pop("on")[0]
            if act.owner == "its" and last.patient and last.patient.is_fighter:
                how = act.part if act.part in SUMMONS else None
                self.tell(Claim("summon" if how else "attack", last.patient, deed=how))
            else:
                self.actor(act)
        found = self._in_the_past(found)
        self.story.is_first_turn |= "first-turn" in self.flags
        if "empty" in self.flags:
            attacked = [other(each.side) for each in found if each.verb == "attack" and each.side]
            haver = self.side if self.clause.verb == "have" and self.side in ("A", "B") else None
            self.story.counts |= {(each, "field"): None for each in attacked or haver or "AB"}
        carried = self.flags & _CARRIED
        is_in_order = self.flags & {"priority", "proper"} or not self.clause.mode
        left = self.flags - carried - _IDLE - {"first" if is_in_order else ""}
        rest = (self.phrases, self.purposes, self.objects, self.destination, self.position, self.also)
        if left or any(rest):
            self.story.unread.append("I could not tell what part some of its words play")
        for claim in found:
            claim.flags |= carried
            claim.times = claim.times or self.clause.times
            claim.turn = {"own": self.side or "A"}.get(self.clause.turn or "", self.clause.turn)
        return [*self.before, *found]

    def inner(self, clause: Clause) -> list[Claim]:
        return ClauseReader(self.story, self.things, clause).claims()

    def _in_the_past(self, found: list[Claim]) -> list[Claim]:
        """A summon or a set of an earlier turn is part of the board that play starts from."""
        last = found[-1] if found else None
        effects = able(last.doer) if last and last.verb == "set" and last.doer and not last.doer.is_fighter else []
        if effects and all(e.when or e.answers for e in effects) and "this-turn" in self.flags and not self.clause.mode:
            self.flags.add("just-arrived")  # what it waits for could not come in its own turn
            found = []
        if last and last.doer and "just-arrived" in self.flags:
            last.doer.zone, last.doer.state["this_turn"] = "field", True
            last.doer.state |= {} if last.doer.is_fighter else {"position": "set"}
            self.flags.remove("just-arrived")
        is_past = not self.clause.mode and self.flags & {"last-turn", "proper"}
        is_whole = last and last.verb in ("summon", "set") and (not last.using or "proper" in self.flags)
        if is_past and is_whole and last and last.doer:
            last.doer.zone = last.doer.zone or "field"
            last.doer.state |= {"position": "set"} if last.verb == "set" else {}
            self.story.things[:] = [each for each in self.story.things if each not in last.using or each.face]
            found = []
        if "next-turn" in self.flags or (found and is_past and "last-turn" in self.flags):
            self.before += [Claim("wait")] * ("next-turn" in self.flags)
            found += [Claim("wait")] * ("last-turn" in self.flags)
            self.flags -= {"next-turn", "last-turn"}
        self.flags -= set() if found else {"last-turn"}
        return found

    def _claims(self) -> list[Claim]:
        clause, verb = self.clause, self.clause.verb
        nouns = [each for each in clause.subjects if not each.player]
        if not nouns and clause.subjects and clause.subjects[0].player == "he" and self._is_said_of_a_card():
            nouns, self.side = [Noun(pronoun="it")], None
        is_done = verb in (*SUMMONS, "tribute") or "by" in self.phrases or "battle" in self.flags and verb == "destroy"
        if clause.form == "told" and nouns and is_done and clause.is_past and not self.objects:
            clause = self.clause = replace(clause, is_passive=True)  # "X tributed for Y"
        if nouns and nouns[0].part in (*SUMMONS, "attack", "effect") and clause.is_passive and not self.objects:
            cause = self.phrases.get("by", [Noun()])[0].card if verb in ("negate", "stop") else None
            if name := clause.card_verb or (not clause.mode and cause):  # "X's attack got Y-ed"
                self.objects, _ = nouns, cause and self.phrases.pop("by")
                return self.named_card(name)
        if nouns and nouns[0].part and (clause.card_verb or nouns[0].part in ("target", *self.game.book.stats)):
            raise Unread("I could not tell which card is meant")
        if clause.card_verb:
            user = Thing(face_named(self.game, clause.card_verb))
            patient = self._subjects(nouns, lambda e: self.is_in_reach(user, e), is_patient=True)[0] if nouns else None
            return self.named_card(clause.card_verb, patient)
        if verb == "usable" and nouns and nouns[0].part in SUMMONS and not nouns[0].card:
            self.side = "A"
            return self.summons(nouns[0].part or "")
        if verb == "is" and nouns and self.phrases.get("on", [Noun()])[0].figures and not self.objects:
            self.objects = self.phrases.pop("on")  # "X is at 1900"
        if verb in (None, "is") and not self.objects:
            return self._state(nouns)
        if verb in ("is", None) and nouns:
            return [claim for each in self.take_objects() for claim in self._is(nouns, each)]
        is_got = verb == "get" and nouns and self.objects and self.objects[0].card
        if is_got and not able(card := self._subjects(nouns, bool)[0], "revive"):
            return self.named_card(self.objects.pop().card or "", card)
        if not nouns:
            return self.by_player(verb or "")
        if clause.is_passive and verb not in ("usable", *OF_A_CARD):
            if nouns[0].pronoun == "any":
                return self.befall(None, verb or "")
            if verb == "save":
                return self.befall(self._subjects(nouns, is_fighter, is_patient=True)[0], "survive")
            if nouns[0].part in (*SUMMONS, "attack", "direct-attack") and not nouns[0].card:
                if verb == "stop" and clause.mode and nouns[0].part not in SUMMONS:
                    self.flags.add("denied")
                    return self.attack(self.actor(nouns[0]), None, "connect")
                self.flags.add("occasion")
                return self._passive(self.actor(nouns[0]), verb or "")
            fits = is_fighter if verb not in ("use", "activate", "negate", "set", "chain") else bool
            patients = self._subjects(nouns, fits, is_patient=True)
            return [claim for each in patients for claim in self._passive(each, verb or "")]
        part, origin = nouns[0].part, clause.origin
        if verb == "cost" and not nouns[0].card and (named := (origin.phrases if origin else self.phrases).get("for")):
            self.phrases.pop("for", None)
            return [Claim(verb, self.thing(named[0]), deed=part)]
        if part in ("attack", "direct-attack") and not nouns[0].card:
            if verb not in ("work", "connect", "resolve", "stop") or self.objects:
                raise Unread("I could not tell what happens to that attack")
            self.flags |= {"denied"} if verb == "stop" else set()
            return self.attack(self.actor(nouns[0]), None, "connect")
        if verb in (*BEFALLS, "attack", "beat", "lose") or (verb == "send" and not self.objects):
            doers = self._subjects(nouns, is_fighter, is_patient=verb != "attack")
        else:
            deed = deed_of(part) or deed_of(verb)
            is_own = any(each.pronoun == "itself" for each in self.objects)

            def could(each: Thing) -> object:
                is_bodily = each.is_fighter and not part and (verb == "destroy" or (is_own and verb in SUMMONS))
                is_apt = not deed and each.face and (able(each) or verb not in WORKS)
                return able(each, deed) or pays(each, verb or "") or is_bodily or is_apt

            doers = self._subjects(nouns, could, is_patient=is_own and verb == "destroy")
        if verb == "attack" and len(doers) == 2 and not self.objects and "direct" not in self.flags:
            doers[0].side, doers[1].side = doers[0].side or "A", other(doers[0].side or "A")
            return self.attack(doers[0], doers[1], verb)
        is_hindered = verb in ("stop", "let") or (verb == "negate" and not able(doers[0], verb))
        if is_hindered and self.purposes and self.objects:
            return self._hinders(doers[0], verb or "")
        return [claim for each in doers for claim in self.by_card(each, verb or "", part)]

    def _is_said_of_a_card(self) -> bool:
        verb = self.clause.verb
        comes = verb in ("summon", "revive") and not (self.objects or self.phrases) and self.clause.mode == "does"
        is_figure = verb == "is" and any(each.kinds or each.figures.keys() - {"life", ""} for each in self.objects)
        return verb in BEFALLS or (self.clause.is_passive and verb != "attack") or comes or is_figure

    def _subjects(self, nouns: list[Noun], fits: Fits, *, is_patient: bool = False) -> list[Thing]:
        """An "it" that suffers something is the card that was last acted on, and one that acts is the last to act."""
        last = self.story.told[-1] if self.story.told else None
        asked = self.story.asked[-1] if self.story.asked and not self.story.told else None
        if nouns[0].pronoun == "it" and asked and self.clause.link != "that":
            own = [each for each in (asked.doer, asked.patient) if each and fits(each)]
            own = [each for each in own if each.face] or own
            is_hit = self.clause.verb in ("mill", "discard") or not self.clause.is_passive
            self.things.touch(own[0] if is_hit or asked.verb != "use" else own[-1]) if own else None
        elif nouns[0].pronoun == "it" and last and self.clause.link != "that":
            pair = [each for each in (last.doer, last.patient) if each and fits(each)]
            pair = last.using if last.using and last.doer and not last.doer.face else pair
            pair = [each for each in pair if each.face or last.verb != "attack"] or pair
            if pair:
                self.things.touch(pair[-1] if is_patient or "passive" in last.flags else pair[0])
        users = list(dict.fromkeys(each.doer for each in self.story.told if each.verb == "use" and each.doer))
        is_vague = last and not (nouns[0].card or nouns[0].kinds or is_patient) and self.clause.verb in WORKS
        if last and is_vague and len(users) == 2 and ("chained" in last.flags or last.patient is users[0]):
            self.things.touch(users[0])  # what was answered, and not the answer
            self.things.means.add(users[1])
        elif last and is_vague and last.verb == "use" and last.patient and last.patient not in users and last.doer:
            is_set_off = self.clause.verb in ("get", "trigger", "activate") or "passive" in last.flags
            if is_set_off and any(map(is_passive, able(last.patient))):  # the card that was hit, and has yet to act
                self.things.touch(last.patient)
                self.things.means.add(last.doer)
        found = self.each(nouns, fits)
        self.things.subject = found[0] if found else None
        if origin := self.clause.origin:
            self._origin(found[-1], origin)
        return found

    def _origin(self, thing: Thing, origin: Clause) -> None:
        """As in "made with X", "from X", "with X", "in my hand"."""
        reader = ClauseReader(self.story, self.things, replace(origin, subjects=[Noun(pronoun="it")], link="that"))
        if origin.verb is None and origin.phrases.keys() & {"from", "by"}:
            reader.clause = replace(reader.clause, verb="summon", is_passive=True)
        self.before += [replace(each, flags=each.flags | {"earlier"}) for each in reader.claims()]
        self.things.touch(thing)

    def _is(self, nouns: list[Noun], said: Noun) -> list[Claim]:
        """As in "it is 1300", "both are tuners", "X is mine", "X is my only monster", "the set card is X"."""
        wanted, is_vague = self.things.wanted(said), not (nouns[0].card or nouns[0].kinds)
        if said.card:
            told = None if is_vague else self.thing(nouns[0])
            blank, face = self.things.blank(said), face_named(self.game, said.card)
            if told not in (None, blank):
                raise Unread("I could not tell which card is meant")
            if blank is None:
                counted = [role for (_, role), count in self.story.counts.items() if count and nouns[0].figures]
                self.has(replace(said, zone=said.zone or next(iter(counted), None)), "A" if counted else None)
                return []
            blank.face, blank.is_fighter, blank.wanted = face, face.type.zone == self.game.fighters, {}
            self.things.touch(blank)
            return []
        if said.part or said.pronoun or said.player or said.done or said.article in ("no", "another") or said.traits:
            raise Unread("I could not tell what that card is said to be")
        last = self.story.told[-1] if self.story.told else Claim("")
        changed = last.patient if last.patient and last.patient.is_fighter else last.doer
        if last.verb == "use" and changed and wanted.keys() == {self.game.book.stats[0]} and not self.story.asked:
            is_it = is_vague or self.thing(nouns[0]) is changed
            if is_it and changed.is_fighter and not self.things.could_be(changed, wanted):  # "it is 1400 now"
                return [Claim("figure", None, self.things.touch(changed), amount=next(iter(wanted.values())))]
        for thing in self._subjects(nouns, lambda each: is_fighter(each) and self.things.could_be(each, wanted)):
            if not self.things.could_be(thing, wanted) or not (wanted or said.owner or said.article == "only"):
                raise Unread("that is not what is printed on the card")
            thing.side, thing.wanted = thing.side or self.owner(said), {} if thing.face else thing.wanted | wanted
            thing.zone = thing.zone or (None if self.story.has_told(thing) else said.zone)
            thing.is_counted |= said.article == "only"
            role = said.zone if said.zone not in (None, "field") else "fighters"
            for side in (self.owner(said) or ("AB" if said.zone else "")) if said.article == "only" else ():
                self.story.counts[side, role or ""] = None
        return []

    def _state(self, nouns: list[Noun]) -> list[Claim]:
        """As in "X is up", "I am at 800", "3 cards left in deck"; or, with no verb, "X effect"."""
        first = nouns[0] if nouns else Noun()
        if self.side and (figures := self.phrases.pop("on", None)):
            if not figures[0].figures or figures[0].card or figures[0].kinds:
                raise Unread("I could not tell what is where")
            key, value = next(iter(figures[0].figures.items()))
            self.has(Noun(figures={key or "life": value}), "each" if "both" in self.flags else self.side)
            self.flags.discard("both")
        if first.part in ("attack", "direct-attack") and self.clause.verb is None:
            self.flags |= {"direct"} if first.part == "direct-attack" else set()
            doer = self.thing(first) if first.card else self.cause("with")
            doer = doer or self.things.new(is_fighter=True, side=self.owner(first))
            return self.attack(doer, self.patient(doer), "attack")
        foe = self.phrases.get("into", [Noun()])[0]
        is_made = foe.card and face_named(self.game, foe.card).type.deck not in (None, self.game.draw_deck)
        if len(nouns) == 1 and foe != Noun() and self.clause.verb is None and (foe.owner == "B" or not is_made):
            return self.by_card(self.thing(first), "attack", None)
        if len(nouns) > 1 and self.phrases.keys() & {"into", "for"}:
            return self.paid(self.each(nouns, side="A"), "use")
        is_aimed = self.phrases.keys() & {"on", "answering"} or self.flags & {"chained", "priority", "material"}
        is_played = first.part or is_aimed or self.clause.times or self.purposes
        is_alone = len(nouns) == 1 and first.card and self.clause.verb is None
        if is_alone and (is_played or (self.clause.mode and not self.clause.is_passive)):
            doer = self.thing(first)
            if first.part in SUMMONS and not able(doer, "revive") or (doer.is_fighter and "material" in self.flags):
                return self.summon(doer, first.part or "summon")
            self.flags |= {"which"} if deed_of(first.part) else set()
            return self.use(doer, None, deed_of(first.part) and self.deed_for(doer, first.part))
        if is_alone and first == Noun(first.card, owner=first.owner) and is_spent(self.thing(first)):
            return [replace(each, flags={"named"}) for each in self.use(self.thing(first), None)]
        if self.position and nouns:
            nouns, self.position = [replace(each, traits={"position": self.position}) for each in nouns], None
        for noun in nouns:  # "X and Y on my side"
            self.has(replace(noun, owner=noun.owner or nouns[-1].owner, zone=noun.zone or nouns[-1].zone), None)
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
        self.flags.add("passive")
        if verb == "flip" and not patient.is_fighter and self.story.asked and patient.face and patient.face.type.stays:
            patient.state["position"], patient.zone = "face-up", "field"  # "it is flipped already"
            return []
        is_pitched = verb == "discard" and self.clause.mode == "can" and "for" not in self.phrases
        if verb in ("use", "activate", "chain", "pay") or (verb == "flip" and not patient.is_fighter) or is_pitched:
            return self.played(patient, verb, Noun())
        if verb in ("tribute", "discard") and "for" in self.phrases:
            return self.paid([patient], verb)
        if verb in (*SUMMONS, "revive", "set"):
            return self.summon(patient, verb) if verb == "set" else self.arrives(patient, verb)
        if verb == "equip" and "with" in self.phrases:
            return self.by_card(patient, "have", None)
        if verb == "equip" and "to" in self.phrases and not self.clause.mode:
            patient.host, patient.zone = self.thing(self.phrases.pop("to")[0], is_fighter), "field"
            self.things.touch(patient)
            return []
        if cause := self.cause("by", "with"):
            self.things.touch(patient)
            return self.done_by(cause, verb, patient)
        if verb in ("attack", "beat"):
            patient.state |= {"position": self.position} if self.position else {}
            self.position = None
            return self.attack(self.things.new(is_fighter=True), self.things.touch(patient), verb)
        return self.befall(patient, verb)

    def _hinders(self, doer: Thing, verb: str) -> list[Claim]:
        """As in "does X stop Y from searching": the rest of the clause is one of its own."""
        purpose = self.purposes.pop()
        inner = replace(purpose, form="told", link=None, subjects=self.take_objects(), phrases=self.phrases)
        reader, self.phrases = ClauseReader(self.story, self.things, inner), {}
        found = reader.claims()
        self.before += found[:-1]
        self.flags |= {"denied"} if verb == "let" else set()
        return self.stop(doer, None, found[-1] if found else None)
