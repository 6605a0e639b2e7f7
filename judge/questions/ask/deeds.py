"""Makes each kind of claim, taking from the clause the phrases that belong to it."""

from __future__ import annotations

from dataclasses import replace

from judge.questions.ask.clause_parts import SUMMONS, ClauseParts, deed_of, is_fighter
from judge.questions.ask.clauses import Clause, Noun, Unread
from judge.questions.ask.story import MAY_MEAN, Claim, Thing, able, is_passive, is_spent, pays, summons_itself
from judge.questions.staging.sketch import face_named, other

_PAYING = ("tribute", "discard", "banish", "send", "use")
ITS_EFFECT = Noun(owner="its", part="effect")
_STATES = ("survive", "leave", "replay")
_MOVED = {"hand": "bounce", "deck": "spin", "graveyard": "send", "banished": "banish"}


def _is_paid(noun: Noun) -> bool:
    is_there = noun.is_standing or noun.zone == "field" or (noun.zone and not noun.card)
    return not (is_there or "life" in noun.figures or noun.article == "no" or noun == ITS_EFFECT)


class Deeds(ClauseParts):
    def inner(self, clause: Clause) -> list[Claim]:
        """What a clause within this one claims."""
        raise NotImplementedError

    def use(self, doer: Thing, patient: Thing | None, deed: str | None = None) -> list[Claim]:
        claim = Claim("use", doer, patient, deed, self.side)
        where = self.phrases.pop("where", None)
        if patient is None and not self.objects:
            brings = able(doer, "search") or able(doer, "revive")
            claim.patient = self.patient(doer, "on", *["for"] * bool(brings), *["to"] * (deed == "equip"))
        if where and deed in ("revive", "search") and not claim.patient and not any(map(summons_itself, able(doer))):
            claim.patient = self.things.new(side=where[0].owner)
        if where:
            home = claim.patient if deed in ("revive", "search") and claim.patient else doer
            home.zone = home.zone or where[0].zone if deed not in ("revive", "search") or claim.patient else home.zone
        for preposition in {"answering", "to"} & self.phrases.keys():
            claim.to = self.patient(doer, preposition)
            self.flags.add("chained")
        rival = claim.to or claim.patient
        for purpose in [each for each in self.purposes if each.link == "doing" and each.verb not in _PAYING]:
            if rival and rival.face and purpose.verb != "pay":  # "chain it to X summoning itself"
                self.purposes.remove(purpose)
                self.before += self.inner(replace(purpose, form="told", subjects=[Noun(card=rival.face.name)]))
        answered = claim.to or (claim.patient if "chained" in self.flags and not self.story.told else None)
        if "chained" in self.flags and not (answered or self.story.claims or self.before):  # "X, and he chains Y"
            answered = self.things.latest(lambda each: each is not doer and able(each) and not each.zone)
        if answered and answered.is_fighter is False and all(e.doer is not answered for e in self.story.told):
            self.tell(Claim("use", answered))
        paid = self.phrases.get("with", [])
        is_cost = all(_is_paid(e) and not e.zone and e.traits in ({}, {"position": "set"}) for e in paid)
        if paid and is_cost and not paid[0].part and pays(doer, "discard", "tribute", "banish", "send"):
            claim.using = self.each(self.phrases.pop("with"), side=doer.side or self.side)
            self.flags.discard("material")
        for purpose in self.purposes:
            parts = Deeds(self.story, self.things, purpose)
            parts.side = self.side
            is_paying = purpose.verb in _PAYING and purpose.link in ("by", "doing") and deed != "trigger"
            if purpose.verb == "pay" or is_paying:
                nouns = [each for each in purpose.objects if each.card or each.kinds]
                claim.using += parts.each(nouns, side=doer.side or self.side)
            elif purpose.link == "on" and purpose.verb in SUMMONS and not purpose.objects:
                summoned = claim.patient or (doer if doer.is_fighter else self.things.new(is_fighter=True))
                self.tell(Claim("summon", summoned, deed=purpose.verb))
            elif purpose.link == "by" and deed == "trigger":  # "does it trigger off killing X"
                self.things.touch(doer)
                self.before += self.inner(replace(purpose, form="told", link="that", subjects=[Noun(pronoun="it")]))
            elif purpose.verb == "target" and not claim.patient:
                claim.patient = parts.patient(doer)
            elif purpose.verb == "take" and [each.figures for each in purpose.objects] == [{"": 0}]:
                claim.deed = "work"
            elif purpose.verb == "flip" and not purpose.objects and not doer.is_fighter:
                doer.state["position"] = "set"
            elif purpose.verb in ("tribute", "discard") and pays(doer, purpose.verb) and not able(doer, purpose.verb):
                claim.using += parts.each(purpose.objects, side=doer.side or self.side)
            elif purpose.link in ("to", "for") and claim.deed in (None, "work"):
                claim.deed = self.deed_for(doer, "negate" if purpose.verb == "stop" else purpose.verb)
                if claim.deed in ("draw", "mill") and purpose.objects and self.is_amount(purpose.objects[0]):
                    claim.amount = next(iter(parts.objects.pop().figures.values()), None)
                aim = parts.patient(doer)
                if claim.patient and aim not in (None, claim.patient):
                    raise Unread("I could not tell what that is done for")
                claim.patient = aim or claim.patient
            else:
                raise Unread("I could not tell what that is done for")
            self.before, self.also = self.before + parts.before, self.also + parts.also
        self.purposes = []
        if self.clause.mode and not claim.patient and able(doer, "target"):  # it may be meant for the card just told of
            told = [each for last in self.story.told[-1:] for each in (last.patient, last.doer) if each and each.face]
            claim.patient = self.story.guess([None, *(each for each in told if each is not doer and each.is_fighter)])
        claim.deed = claim.deed or ("flip" if self.position and able(doer, "flip") else None)
        if self.position and claim.deed in ("revive", "flip"):
            claim.position, self.position = self.position, None
            claim.patient = claim.patient or self.things.new(is_fighter=True)
        return [claim]

    def deed_for(self, doer: Thing, verb: str | None) -> str | None:
        moved, meanings = _MOVED.get(self.destination or ""), MAY_MEAN.get(verb or "", (deed_of(verb) or "",))
        meanings += ("flip",) if verb == "equip" and self.position else ("destroy",) * (verb == "banish")
        if moved and verb in ("bounce", "send", "spin", "search", "take", "get", "equip", "revive"):
            meanings = ("search" if moved == "bounce" and verb in ("search", "take", "get", "revive") else moved,)
            self.destination = None
            self.flags.add("exact")
        found = next((each for each in meanings if each and able(doer, each)), None)
        is_its_name = verb != self.clause.verb and able(doer) and (verb == "flip" or pays(doer, verb or ""))
        if found is None and not (is_its_name and not self.purposes):
            raise Unread(f"I found no effect of {doer.face.name if doer.face else 'that card'} that does that")
        return found

    def summon(self, doer: Thing, how: str) -> list[Claim]:
        using: list[Thing] = []
        for preposition in ("with", "from", "on"):
            nouns = self.phrases.get(preposition, [])
            is_beside = any(each.card and face_named(self.game, each.card).type.stays for each in nouns)
            if nouns and all(map(_is_paid, nouns)) and (how == "set" if preposition == "on" else not is_beside):
                using += self.each(nouns, lambda each: is_fighter(each) and each is not doer, doer.side or self.side)
                del self.phrases[preposition]
        for purpose in [each for each in self.purposes if each.verb in _PAYING]:
            using += self.each(purpose.objects, lambda each: each is not doer, doer.side or self.side)
            self.purposes.remove(purpose)
        beside = (face_named(self.game, each.card) for each in self.phrases.get("with", []) if each.card)
        if how == "synchro-summon" and any("tuner" in each.types for each in beside):
            raise Unread("I could not tell whether that card is a material")
        self.flags.discard("material")
        face, ways = doer.face, {each.kind for each in doer.face.effects} if doer.face else set()
        if how == "summon" and face and "procedure" in ways and not (using or face.limits or face.type.deck):
            how = self.story.guess(["normal-summon", how]) if (face.stats.get("level") or 9) < 5 else how
        if where := self.phrases.pop("where", None):
            doer.zone = doer.zone or where[0].zone
        self.things.touch(doer)
        claim = Claim("set" if how == "set" else "summon", doer, None, how, self.side, using, position=self.position)
        self.position = None
        return [claim, *self.use(doer, None)] if any(each.verb == "target" for each in self.purposes) else [claim]

    def summoned(self, patient: Thing | None, how: str) -> list[Claim] | None:
        """As in "summoned with X": by a card's effect, if a card that has such an effect is named."""
        for preposition in ("with", "by", "from"):
            nouns = self.phrases.get(preposition, [])
            if len(nouns) == 1 and nouns[0].card and _is_paid(nouns[0]) and how != "normal-summon":
                cause = self.thing(nouns[0])
                own = [each for each in able(cause, "revive") if each.kind == "ignition" and not summons_itself(each)]
                is_there = any(each.patient is cause or each.verb == "summon" for each in self.story.told)
                from_grave = not is_there and any(self.game.graveyard in (each.zones or ()) for each in own)
                is_material = how == "synchro-summon" and cause.is_fighter and not from_grave
                if able(cause, "revive") and not is_material and cause is not patient:
                    del self.phrases[preposition]
                    return self.use(cause, patient or self.patient(cause), "revive")
        return None

    def paid(self, paid: list[Thing], verb: str) -> list[Claim]:
        """As in "tribute X for Y", "discard X for Y", "tribute X to negate it"."""
        if not paid and any(able(each.doer, "steal") for each in self.story.told):
            raise Unread("I could not tell which card is paid")
        cause = self.cause("for", "with", "into", "to")
        if cause and len(paid) == 1 and not pays(cause, verb) and verb != "tribute":
            if able(cause, verb) and is_spent(cause):  # "discard X for Y", where that is Y's effect
                return self.use(cause, paid[0], verb)
            if pays(paid[0], verb) and able(paid[0], "revive") and cause.is_fighter:
                return self.use(paid[0], cause, "revive")
        if (cause is None or [cause] == paid) and len(paid) == 1 and paid[0].face:
            home = self.game.hand if verb == "discard" else self.game.fighters
            paying = (each for each in able(paid[0]) if any(cost.word in (verb, "send") for cost in each.costs))
            own = [each for each in paying if verb == "banish" or home in (each.zones or [home])]
            if own and (self.purposes or self.clause.mode or "cost" not in self.flags):
                return self.use(paid[0], None)
        for purpose in self.purposes if cause is None else ():
            if purpose.verb in (*SUMMONS, "use", "activate") and purpose.objects:
                self.purposes.remove(purpose)
                cause = self.thing(purpose.objects[0], side=self.side)
        if cause is None and len(paid) <= 1 and self.purposes:
            cause = self.owner_of(deed_of(self.purposes[0].verb) or "negate")
        if cause is None or cause in paid:
            if not paid or cause:
                raise Unread("I could not tell what that is paid for")
            return [claim for each in paid for claim in self.befall(each, verb)]
        cause.side = cause.side or self.side
        for each in paid:
            each.side = each.side or cause.side
        is_effect = pays(cause, verb) or any(not is_passive(each) and summons_itself(each) for each in able(cause))
        is_summon = cause.is_fighter and not is_effect and not (verb == "discard" and self.purposes)
        ways = {cost.word for each in (cause.face.effects if cause.face else ()) for cost in each.costs}
        if is_summon and verb == "discard" and verb not in ways:
            raise Unread("I could not tell what that is paid for")
        how = "normal-summon" if verb == "tribute" else "summon"
        claims = self.summon(cause, how) if is_summon else self.use(cause, None)
        claims[0].using += paid
        claims[0].paid_by = verb
        for each in paid[::-1]:
            self.things.touch(each)
        return claims

    def befall(self, patient: Thing | None, verb: str) -> list[Claim]:
        moves = verb in ("send", "bounce", "spin", "search", "revive", "equip")
        moved = _MOVED.get(self.destination or "") if moves else None
        self.flags |= {"exact"} if moved else set()
        deed = moved or deed_of(verb) or verb
        if verb == "send" and not moved and "back" in self.flags:
            deed = "return"
        elif not (deed_of(deed) or deed in _STATES) or (verb == "send" and not (moved or self.clause.is_passive)):
            raise Unread("I could not tell what happens to that card")
        if (
            not self.clause.mode
            and deed in ("discard", "tribute")
            and any(patient in e.using for e in self.story.claims)
        ):
            return []
        self.destination = None if moved else self.destination
        if patient and (where := self.phrases.pop("where", None)):
            patient.zone = patient.zone or where[0].zone
        return [Claim("befall", None, patient, deed, self.side)]

    def attack(self, doer: Thing, target: Thing | None, verb: str) -> list[Claim]:
        for each in filter(None, (doer, target)):
            each.is_fighter = True if each.is_fighter is None else each.is_fighter
        if self.position:
            doer.state["position"], self.position = self.position, None
        target = self.things.copy(doer) if target is doer else target
        if target and target.face and not target.is_fighter and not target.face.guises:  # "attacks into" a trap
            target.side = target.side or (self.side and other(self.side))
            sprung = [Claim("use", target, doer, flags={"occasion"})] * is_spent(target)
            return [Claim("attack", doer, side=self.side), *sprung]
        return [Claim("attack", doer, target, None if verb == "attack" else verb, self.side)]

    def done_by(self, doer: Thing, verb: str, patient: Thing | None) -> list[Claim]:
        """A fighter destroys another by battle, unless it has an effect that does."""
        fights = doer.is_fighter and patient and is_fighter(patient) and "effect" not in self.flags
        attacks = (e for e in self.story.told if e.verb == "attack" and e.doer is doer and e.patient in (None, patient))
        is_battle = "battle" in self.flags or not able(doer, verb) or (self.clause.link == "and" and any(attacks))
        if fights and (verb in ("attack", "beat", "lose") or (verb == "destroy" and is_battle)):
            return self.attack(doer, patient, "beat" if verb == "destroy" else verb)
        if verb == "hit" and "direct" in self.flags and doer.is_fighter:
            return self.attack(doer, None, "attack")
        if verb == "hit" and not self.clause.mode and (not doer.is_fighter or "effect" in self.flags):
            return self.use(doer, patient)
        if verb == "hit" and fights and (self.clause.is_passive or not self.clause.mode):
            is_attack = self.story.guess([True, False][: 1 + bool(able(doer, "target"))])
            return self.attack(doer, patient, "attack") if is_attack else self.use(doer, patient)
        if verb == "stop" or (verb == "negate" and not able(doer, verb)):
            return self.stop(doer, patient)
        return self.use(doer, patient, verb if verb in ("hit", "save", "target") else self.deed_for(doer, verb))

    def stop(self, doer: Thing, patient: Thing | None, against: Claim | None = None) -> list[Claim]:
        if against is None and patient is not None:
            told = self.before.pop() if self.before and self.before[-1].doer is patient else None
            earlier = next(
                (e for e in self.story.told[::-1] if patient in (e.doer, e.patient) and e.doer != doer), None
            )
            against = told or Claim("use", patient, deed="work")
            if earlier and not told and (earlier.verb != "use" or earlier.doer is not patient):
                against = earlier
        if against is None:
            raise Unread("I could not tell what is to be stopped")
        return [Claim("stop", doer, against.doer or against.patient, side=self.side, against=against)]

    def named_card(self, name: str, patient: Thing | None = None) -> list[Claim]:
        """A card's name as a verb."""
        doer = self.thing(Noun(card=name), side=self.side if not patient else None)
        self.things.means.add(doer)
        self.flags |= {"passive"} if patient else set()
        if self.destination in _MOVED and able(doer, _MOVED[self.destination]):
            self.destination = None
        return self.use(doer, patient or self.patient(doer))
