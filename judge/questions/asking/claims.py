"""Turns a clause into what it claims. Every part of the clause must be used for that, or it is unread."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from judge.questions.asking.clauses import Clause, Noun, Unread
from judge.questions.asking.story import DEEDS, Claim, Story, Thing, able, is_passive, summons_itself
from judge.questions.asking.things import Things
from judge.questions.staging.sketch import face_named, other

SUMMONS = ("summon", "normal-summon", "special-summon", "synchro-summon", "flip-summon")
OF_A_CARD = ("miss", "link", "mandatory", "optional", "cost", "speed")
"""Verbs that are asked of a card's text, with no board."""
_CARRIED = {"chained", "direct", "twice", "battle", "effect", "priority", "must", "there", "cost"}
_IDLE = {"back", "this-turn", "last-turn", "left"}


def _is_fighter(thing: Thing) -> bool:
    return thing.is_fighter is not False


class ClauseReader:
    """Reads one *clause*. `side` is the player who is its subject, and `subject` the card that is."""

    def __init__(self, story: Story, things: Things, clause: Clause) -> None:
        self.story, self.things, self.game = story, things, story.game
        self.clause = replace(clause, phrases=dict(clause.phrases), purposes=list(clause.purposes))
        self.objects, self.flags = list(clause.objects), set(clause.flags)
        self.side = clause.subjects[0].player if clause.subjects else None
        self.before: list[Claim] = []

    def claims(self) -> list[Claim]:
        """Those that it implies to have come first, and then its own."""
        clause = self.clause
        found = self._claims()
        for each in clause.phrases.pop("under", []) + clause.phrases.pop("with", []):
            self._has(replace(each, is_standing=not each.zone and not each.traits), None)
        self.story.is_first_turn |= "first-turn" in self.flags
        if found and found[-1].doer and "just-arrived" in self.flags:
            found[-1].doer.state["this_turn"], found[-1].doer.zone = True, "field"
            found[-1].doer.state |= {} if found[-1].doer.is_fighter else {"position": "set"}
            self.flags.remove("just-arrived")
        if "empty" in self.flags:
            attacked = [other(each.side) for each in found if each.verb == "attack" and each.side]
            self.story.closed.add((next(iter(attacked), self.side or "A"), "field"))
        left = self.flags - _CARRIED - _IDLE - {"first-turn", "empty"}
        if left or clause.phrases or clause.purposes or self.objects or (clause.times and not found):
            raise Unread("I could not tell what part some of its words play")
        for each in found:
            each.flags |= self.flags & _CARRIED
            each.times, each.turn = each.times or clause.times, {"own": self.side}.get(clause.turn or "", clause.turn)
        return [*self.before, *found]

    def _claims(self) -> list[Claim]:
        clause, verb = self.clause, self.clause.verb
        nouns = [each for each in clause.subjects if not each.player]
        if clause.card_verb:
            return self._use(self._thing(Noun(card=clause.card_verb), side=self.side), self._patient())
        if verb in (None, "is") and not clause.is_passive or (verb is None and not self.objects):
            return self._state(nouns)
        if verb in ("get", "is", None) and nouns and self.objects and self.objects[0].card:
            patient = self._thing(nouns[0], _is_fighter)
            return self._use(self._thing(self.objects.pop()), patient)
        if clause.is_passive and verb not in ("usable", *OF_A_CARD) and nouns:
            return [claim for each in self._each(nouns, _is_fighter) for claim in self._passive(each, verb or "")]
        if nouns:
            fits = (lambda each: able(each, verb)) if verb in (*DEEDS, "work", "trigger", "get") else _is_fighter
            doers = self._each(nouns, lambda each: fits(each) or (verb == "destroy" and each.is_fighter))
            part = nouns[0].part
            return [claim for each in doers for claim in self._by_card(each, verb or "", part)]
        return self._by_player(verb or "")

    def _thing(self, noun: Noun, fits: Callable[[Thing], object] = bool, side: str | None = None) -> Thing:
        if noun.pronoun == "any":
            return self.things.new(side=side)
        if noun.card and side and not noun.owner and not self.things.latest(lambda e: e.face and e.face.name == noun.card):
            noun = replace(noun, owner=side)
        thing = self.things.meant(noun, self.side, fits)
        if thing is None:
            raise Unread("a player stands where a card should")
        thing.side = thing.side or side
        if noun.article == "only":
            self.story.closed.add((thing.side or "A", "fighters" if thing.is_fighter else "field"))
        return thing

    def _each(self, nouns: list[Noun], fits: Callable[[Thing], object] = bool, side: str | None = None) -> list[Thing]:
        found = []
        for noun in nouns:
            if noun.pronoun == "both":
                found += [each for each in self.things.recent if each.is_fighter][-2:]
                continue
            found.append(self._thing(noun, fits, side))
            count = noun.figures.get("", 1)
            found += [self.things.copy(found[-1]) for _ in range(count - 1 if count < 7 else 0)]
        return found

    def _object(self, fits: Callable[[Thing], object] = bool, side: str | None = None) -> Thing:
        if len(self.objects) != 1:
            raise Unread("I could not tell which card that is done to")
        return self._thing(self.objects.pop(), fits, side)

    def _patient(self, doer: Thing | None = None, *prepositions: str) -> Thing | None:
        """The object, or else what stands after one of the *prepositions*. Naming an act of a card tells that act."""
        nouns, self.objects = self.objects, []
        for each in prepositions or ("on",):
            nouns = nouns or self.clause.phrases.pop(each, [])
        if not nouns or nouns[0].pronoun == "any" or nouns[0].player:
            return None
        if len(nouns) > 1 or 1 < nouns[0].figures.get("", 1) < 7:
            raise Unread("I can follow only one card that an effect is used on")
        noun, doer = nouns[0], doer or self.things.latest(bool)
        if noun.pronoun == "itself":
            return doer
        if noun.part in (*SUMMONS, "attack", "direct-attack") and not noun.card and not noun.kinds:
            return self._actor(noun)
        if noun.part == "target":
            return next((each.patient for each in reversed(self.story.told) if each.patient), None) or self._thing(noun)
        thing = self._thing(noun, lambda each: each is not doer and self._can_be_aimed_at(doer, each))
        verb = "summon" if noun.part in SUMMONS else "attack" if noun.part == "attack" else noun.part and "use"
        if verb and not any(each.doer is thing and each.verb == verb for each in self.story.told):
            self.before.append(Claim(verb, thing, deed=noun.part if verb == "summon" or noun.part in DEEDS else None))
        return thing

    def _can_be_aimed_at(self, doer: Thing | None, thing: Thing) -> bool:
        aims = [each.node.target for each in able(doer) if each.node and each.node.target]
        if not aims or any(each.answers for each in able(doer)) or thing.is_fighter is None:
            return True
        home = self.game.fighters if thing.is_fighter else self.game.supports
        return any(home in aim.zones or (thing.is_fighter and set(aim.zones) - set(self.game.field_zones)) or aim.of for aim in aims)

    def _actor(self, noun: Noun) -> Thing:
        """Who made "the summon" or "his attack". It is told, if it has not been."""
        verb = "summon" if noun.part in SUMMONS else "attack"
        for claim in reversed(self.story.told):
            if thing := claim.doer if claim.verb == verb else claim.patient if verb == "summon" and claim.deed == "revive" else None:
                return thing
        side = {"own": self.side}.get(noun.owner or "", noun.owner) or other(self.side or "A")
        thing = self.things.new(is_fighter=True, side=side)
        flags = {"direct"} if noun.part == "direct-attack" else set()
        self.before.append(Claim(verb, thing, deed=noun.part if verb == "summon" else None, side=side, flags=flags))
        return thing

    def _has(self, noun: Noun, side: str | None) -> None:
        side = side or noun.owner or self.side if noun.article in ("no", "only") or not noun.is_standing else side
        count = noun.figures.get("")
        if "life" in noun.figures:
            self.story.sides.setdefault(side or "A", {})["life"] = noun.figures["life"]
        elif noun.zone == "deck" and (count is not None or noun.article == "no") and noun.kinds in ([], ["card"]):
            self.story.sides.setdefault(side or "A", {})[self.game.draw_deck] = count or 0
        elif noun.article == "no" and not noun.card:
            fighters = noun.kinds != ["card"] and "support" not in noun.kinds
            zone = noun.zone if noun.zone not in (None, "field") else "fighters" if fighters else "field"
            self.story.closed.add((side or "A", zone or ""))
        elif noun.part:
            raise Unread("I could not tell what is had")
        else:
            self._each([noun], side=side)

    def _state(self, nouns: list[Noun]) -> list[Claim]:
        """ "Skill Drain is up", "I am at 800", "3 cards left in deck"."""
        figures = self.clause.phrases.pop("on", [])
        for noun in figures:
            if not self.side or not noun.figures or noun.card or noun.kinds:
                raise Unread("I could not tell what is where")
            self._has(Noun(figures={"life": next(iter(noun.figures.values()))}), self.side)
        for noun in nouns:
            self._has(noun, None)
        return []

    def _use(self, doer: Thing, patient: Thing | None, deed: str | None = None) -> list[Claim]:
        phrases = self.clause.phrases
        claim = Claim("use", doer, patient, deed, self.side)
        claim.patient = claim.patient or self._patient(doer, "on")
        for preposition in ("answering", "to"):
            if preposition in phrases:
                claim.to = self._patient(doer, preposition) if not self.objects else None
                self.flags.add("chained")
        paid = [each for each in phrases.get("with", []) if not (each.is_standing or each.zone or each.traits)]
        if paid and not any("life" in each.figures for each in paid):
            claim.using = self._each(phrases.pop("with"), side=doer.side or self.side)
        for purpose in self.clause.purposes:
            reader = ClauseReader(self.story, self.things, purpose)
            reader.side = self.side
            if purpose.verb in ("tribute", "discard", "pay") or (purpose.link == "by" and purpose.verb == "banish"):
                claim.using += reader._each([e for e in reader.objects if e.card or e.kinds], side=doer.side)
            elif (wanted := _deed(purpose.verb)) in DEEDS and purpose.link == "to" and not claim.deed:
                claim.deed, claim.patient = wanted, reader._patient(doer) or claim.patient
            else:
                raise Unread("I could not tell what that is done for")
        self.clause.purposes = []
        claim.using = [each for each in claim.using if each is not doer]
        return [claim]

    def _cause(self) -> Thing | None:
        """The card that something is done with, by or for."""
        for preposition in ("with", "by", "for"):
            nouns = self.clause.phrases.get(preposition, [])
            if len(nouns) == 1 and (nouns[0].card or nouns[0].pronoun or nouns[0].part == "effect"):
                if preposition == "with" and (nouns[0].is_standing or nouns[0].zone):
                    continue
                noun = self.clause.phrases.pop(preposition)[0]
                self.flags |= {"effect"} if noun.part else set()
                return self._thing(noun, able if noun.part else bool, self.side)
        return None

    def _passive(self, patient: Thing, verb: str) -> list[Claim]:
        by = self.clause.phrases.get("by", [Noun()])[0]
        if by.part in ("attack", "direct-attack", "damage") and not by.card:
            del self.clause.phrases["by"]
            self.flags.add("battle")
        if verb == "tribute" and "for" in self.clause.phrases:
            return self._paid([patient], verb)
        if verb in SUMMONS or verb == "set":
            cause = self._cause()
            return self._use(cause, patient, "revive") if cause else self._summon(patient, verb)
        if cause := self._cause():
            self.things.recent.append(patient)
            return self._done_by(cause, verb, patient)
        if verb in ("attack", "beat"):
            return [Claim("attack", self.things.new(is_fighter=True), patient, verb if verb == "beat" else None)]
        return self._befall(patient, verb)

    def _befall(self, patient: Thing | None, verb: str) -> list[Claim]:
        moved = {"hand": "bounce", "deck": "spin", "graveyard": "send"}.get(self.clause.destination or "")
        deed = moved if verb in ("send", "bounce", "spin") and moved else {"die": "destroy"}.get(verb, _deed(verb))
        if deed not in (*DEEDS, "survive", "leave", "replay") or (self.clause.destination and deed != moved):
            raise Unread("I could not tell what happens to that card")
        return [Claim("befall", None, patient, deed, self.side)]

    def _done_by(self, doer: Thing, verb: str, patient: Thing | None) -> list[Claim]:
        fights = doer.is_fighter and patient and patient.is_fighter and "effect" not in self.flags
        if fights and (verb in ("attack", "beat", "lose") or verb == "destroy" and not able(doer, verb)):
            return [Claim("attack", doer, patient, {"attack": None, "destroy": "beat"}.get(verb, verb))]
        if verb == "stop" or (verb == "negate" and not able(doer, verb)):
            return self._stop(doer, patient, verb)
        if verb == "take":
            verb = "steal" if able(doer, "steal") else "revive"
        deed = _deed(verb)
        deed = "spin" if self.clause.destination == "deck" and deed in ("bounce", "send") else deed
        if deed not in (*DEEDS, "hit", "save") or (deed in DEEDS and deed != "target" and not able(doer, deed)):
            raise Unread(f"I found no effect of {doer.face.name if doer.face else 'that card'} that does that")
        return self._use(doer, patient, deed)

    def _stop(self, doer: Thing, patient: Thing | None, verb: str) -> list[Claim]:
        deed = self.clause.purposes.pop().verb if self.clause.purposes else None
        deed = deed or (self.before.pop().verb if self.before and self.before[-1].verb == "summon" else None)
        if patient is None:
            raise Unread("I could not tell what is to be stopped")
        return [Claim("stop", doer, patient, deed, self.side, flags={verb})]

    def _by_card(self, doer: Thing, verb: str, part: str | None) -> list[Claim]:
        if verb in OF_A_CARD:
            figures = [self.objects.pop().figures.get("")] if self.objects and verb == "speed" else []
            return [Claim(verb, doer, deed=str(figures[0]) if figures else part)]
        if verb in ("die", "survive", "leave") or (verb in ("send", "bounce") and not self.objects and self.clause.destination):
            return self._befall(doer, verb)
        if verb in ("attack", "beat", "lose", "connect") or part in ("attack", "direct-attack"):
            target = self._patient(doer) if verb in ("attack", "beat", "lose") else None
            target = self.things.copy(doer) if target is doer else target
            return [Claim("attack", doer, target, None if verb == "attack" else verb if part is None else "connect")]
        if verb in ("work", "trigger", "resolve", "usable", "use", "get"):
            wanted = self.objects.pop().part if self.objects and self.objects[0].part else None
            self.flags |= {"happens"} & set()
            deed = _deed(wanted or part) if _deed(wanted or part) in DEEDS else None
            if cause := self.clause.phrases.pop("by", None):
                self.before += [Claim("use", self._thing(cause[0]), doer, _deed(cause[0].part) if cause[0].part in DEEDS else None)]
            said = {"usable": None, "use": "trigger" if self.clause.mode == "does" else None, "trigger": "trigger"}
            return self._use(doer, None, deed or said.get(verb, "work"))
        if verb in (*SUMMONS, "revive") and not self.objects and any(map(summons_itself, able(doer))):
            return self._use(doer, doer, "revive")
        if verb in SUMMONS and not self.objects and not able(doer, "revive"):
            return self._summon(doer, verb)
        if verb == "burn" and self.objects and self.objects[0].part == "damage":
            self.objects.pop()
            if doer.is_fighter and not able(doer, verb):
                target = self._patient(doer, "to")
                self.before += [Claim("attack", doer, target)] if target else []
                return [Claim("befall", doer, None, "burn")]
        return self._done_by(doer, verb, self._patient(doer, "on", "into"))

    def _summon(self, doer: Thing, how: str) -> list[Claim]:
        phrases = self.clause.phrases
        nouns = [each for each in phrases.get("with", []) if not (each.is_standing or each.zone)]
        using = self._each(phrases.pop("with"), _is_fighter, doer.side) if nouns else []
        for purpose in [each for each in self.clause.purposes if each.verb in ("tribute", "use", "banish", "discard")]:
            using += self._each(purpose.objects, _is_fighter, doer.side)
            self.clause.purposes.remove(purpose)
        self.flags.discard("material")
        return [Claim("set" if how == "set" else "summon", doer, None, how, self.side, using)]

    def _paid(self, paid: list[Thing], verb: str) -> list[Claim]:
        """ "Tribute Sangan for Caius", "discard Dandy for Raigeki Break", "tribute Stardust to negate it"."""
        cause = self._cause()
        if cause is None and len(paid) == 1 and any(c.word == verb for each in able(paid[0]) for c in each.costs):
            return self._use(paid[0], None)
        if cause is None:
            return [claim for each in paid for claim in self._befall(each, verb)]
        for each in paid:
            each.side = each.side or cause.side
        is_summon = verb == "tribute" and cause.is_fighter and not any(c.word == verb for e in able(cause) for c in e.costs)
        self.things.recent += [*paid, cause][::-1]
        claims = self._summon(cause, "normal-summon") if is_summon else self._use(cause, None)
        claims[-1].using += paid
        return claims

    def _owner_of(self, deed: str | None, but: Thing | None = None) -> Thing | None:
        """The card that was spoken of and that has the *deed* in its text, the speaker's own first."""
        fitting = [each for each in reversed(self.things.recent) if able(each, deed) and each is not but]
        return next((each for each in fitting if self.side in (None, each.side or self.side)), None)

    def _by_player(self, verb: str) -> list[Claim]:
        side, first = self.side, self.objects[0] if self.objects else Noun()
        if first.part == "priority" or verb == "priority":
            self.objects = []
            self.flags.add("priority")
            doer = self._cause() or self.things.latest(lambda each: each.is_fighter and able(each))
            return self._use(doer, None) if doer else self._befall(None, "")
        if verb == "have":
            for noun in self.objects:
                self._has(noun, side)
            self.objects = []
            return []
        if verb in ("get", "take", "burn") and (first.part == "damage" or first.figures and not first.kinds):
            self.objects, amount = [], first.figures.get("")
            victim = other(side or "A") if verb == "burn" else side
            return [Claim("befall", None, None, "burn", victim, flags={f"is={amount}"} if amount is not None else set())]
        if verb in ("get", "take"):
            return self._gets(verb, first)
        if verb in ("use", "chain", "flip", "pay"):
            return self._plays(verb, first)
        if verb in ("attack", "beat"):
            doer = self._cause() or self.things.latest(lambda e: e.is_fighter and e.side == side and "twice" in self.flags)
            doer = doer or self.things.new(is_fighter=True, side=side)
            target = self._patient(doer)
            if target and side:
                target.side = target.side or other(side)
            return [Claim("attack", doer, target, verb if verb == "beat" else None, side)]
        if verb in ("lose", "replay"):
            return self._by_card(self._actor(Noun(part="attack")), verb, None) if verb == "lose" else self._befall(None, verb)
        if verb in ("tribute", "discard") and (self.objects or "for" in self.clause.phrases):
            nouns, self.objects = self.objects, []
            return self._paid(self._each(nouns, _is_fighter if verb == "tribute" else bool, side), verb)
        if verb in (*SUMMONS, "set", "turn"):
            return self._summons(verb)
        if verb == "equip":
            doer = self._object(side=side)
            return self._use(doer, self._patient(doer, "to", "on"))
        return self._does(verb)

    def _does(self, verb: str) -> list[Claim]:
        """A player's deed is that of a card's effect, if a card that was spoken of has it."""
        deed = _deed(verb)
        counted = self.objects and self.objects[0].figures and not self.objects[0].card and self.objects[0].kinds in ([], ["card"])
        self.objects = [] if counted and deed in ("draw", "mill") else self.objects
        is_any = deed not in DEEDS or deed == "target"
        doer = self._cause() or self._owner_of(None if verb in ("stop", "save", "hit") else deed)
        if doer is None or (deed == "draw" and self.clause.mode and not doer.side == self.side):
            return self._befall(self._patient(Thing()), verb if not is_any else "")
        doer.side = doer.side or self.side
        return self._done_by(doer, verb, self._patient(doer))

    def _gets(self, verb: str, noun: Noun) -> list[Claim]:
        """ "Do I get Shura's effect", "the search", "tokens", "another Peten", "take it"."""
        if noun.part:
            deed = _deed(noun.part) if _deed(noun.part) in DEEDS else None
            self.objects = []
            doer = self._thing(noun, side=self.side) if noun.card else self._owner_of(deed)
        elif "token" in noun.kinds or (noun.card and face_named(self.game, noun.card).type.vanishes):
            self.objects, deed, doer = [], "revive", self._owner_of("revive")
        else:
            deeds = ("steal", "revive") if verb == "take" else ("revive", "search")
            cause = self._cause()
            found = ((each, cause if able(cause, each) else self._owner_of(each)) for each in deeds)
            deed, doer = next((each for each in found if each[1]), (None, None))
        if doer is None:
            raise Unread("I could not tell which card's effect is meant")
        doer.side = doer.side or self.side
        return self._use(doer, self._patient(doer), deed or "work")

    def _plays(self, verb: str, noun: Noun) -> list[Claim]:
        if verb == "pay":
            self.objects = []
            doer = self._cause() or self.things.latest(lambda e: any(c.word == "pay-life" for x in able(e) for c in x.costs))
            if doer is None:
                raise Unread("I could not tell what the life is paid for")
            return self._use(doer, None)
        self.flags |= {"chained"} if verb == "chain" else set()
        if not self.objects:
            doer = self._cause() or self._object()
        elif noun.part and not noun.card and not noun.kinds:
            deed = _deed(noun.part) if _deed(noun.part) in DEEDS else None
            self.objects, doer = [], self._cause() or self._owner_of(deed) or self._object()
            return self._use(doer, None, deed)
        else:
            doer = self._object(lambda each: able(each) or not each.face, self.side)
        if "material" in self.flags or (verb == "use" and doer.is_fighter and "for" in self.clause.phrases):
            self.flags.discard("material")
            made = self._cause() or self.things.new(wanted={"subtype": ["synchro"]}, is_fighter=True, side=self.side)
            return [Claim("summon", made, None, "summon", self.side, [doer])]
        if doer.is_fighter and not noun.part and (verb == "flip" or not any(not is_passive(e) or summons_itself(e) for e in able(doer))):
            return self._summon(doer, "flip-summon" if verb == "flip" else "summon")
        if verb == "flip":
            doer.state.setdefault("position", "set")
        return self._use(doer, None, _deed(noun.part) if _deed(noun.part) in DEEDS else None)

    def _summons(self, verb: str) -> list[Claim]:
        by = self.clause.phrases.get("with") or self.clause.phrases.get("by") or [Noun()]
        is_by_effect = by[0].card and verb != "synchro-summon" and not by[0].is_standing and not by[0].zone
        cause = self._cause() if is_by_effect and able(Thing(face_named(self.game, by[0].card or "")), "revive") else None
        if verb in ("summon", "special-summon") and not cause:
            waiting = self._owner_of("revive")
            is_told = waiting and any(waiting in (each.doer, each.patient, *each.using) for each in self.story.told)
            cause = waiting if waiting and is_told and (self.clause.mode or not self.objects) else None
        if cause:
            return self._use(cause, self._patient(cause), "revive")
        side = self.side
        doer = self._object(_is_fighter if verb != "set" else bool, side) if self.objects or "for" not in self.clause.phrases and verb == "turn" and self.things.recent and False else None
        if doer is None:
            latest = self.things.latest(lambda each: each.is_fighter and each.side == side) if verb == "turn" else None
            doer = latest or (self._cause() if "for" in self.clause.phrases else None) or self.things.new(is_fighter=True, side=side)
        return [Claim("change_position", doer, side=side)] if verb == "turn" else self._summon(doer, verb)


def _deed(verb: str | None) -> str | None:
    return "revive" if verb in ("summon", "special-summon") else verb
