"""The nouns of one clause as things. Each part of the clause is taken out as it is used, so that none is lost."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from judge.questions.ask.clauses import Clause, Noun, Unread
from judge.questions.ask.story import (
    DEEDS,
    Claim,
    Story,
    Thing,
    able,
    attaches,
    cards_of,
    is_held,
    is_passive,
    is_spent,
)
from judge.questions.ask.things import MOST_COPIES, Fits, Things
from judge.questions.staging.sketch import face_named, other

SUMMONS = ("summon", "normal-summon", "special-summon", "synchro-summon", "flip-summon")
_HOW_SUMMONED = {each: each.removesuffix("-summon") for each in SUMMONS[1:]}
_TO_A_FIGHTER = ("attack", "beat", "lose", "steal", "take", "save", "halve")


def is_fighter(thing: Thing) -> bool:
    return thing.is_fighter is not False


def deed_of(word: str | None) -> str | None:
    """The deed that a verb, or the name of an effect, stands for."""
    deed = {"summon": "revive", "special-summon": "revive", "die": "destroy", "damage": "burn"}.get(word or "", word)
    return deed if deed in DEEDS else None


class ClauseParts:
    """`side` is the player who is the clause's subject. `before` gathers what its nouns imply to have happened,
    and `also` the cards beyond the first that it is done to.
    """

    def __init__(self, story: Story, things: Things, clause: Clause) -> None:
        self.story, self.things, self.game, self.clause = story, things, story.game, clause
        self.phrases, self.purposes = dict(clause.phrases), list(clause.purposes)
        self.objects, self.flags = list(clause.objects), set(clause.flags)
        self.destination, self.position = clause.destination, clause.position
        player = clause.subjects[0].player if clause.subjects else None
        self.side = "B" if player == "he" else player
        if player == "any" and clause.verb not in ("take", "draw"):
            raise Unread("I could not tell which player is meant")
        self.before: list[Claim] = []
        self.also: list[Thing] = []
        if clause.link == "that" and player and not self.objects:  # "the monster that I summoned"
            self.objects = [Noun(pronoun="it")]
        for preposition in ("through", "into"):
            if (nouns := self.phrases.get(preposition)) and all(map(self._is_only_there, nouns)):
                self.phrases["under"] = [*self.phrases.get("under", ()), *self.phrases.pop(preposition)]
        if "through" in self.phrases and "by" not in self.phrases:
            self.phrases["by"] = self.phrases.pop("through")

    def _is_only_there(self, noun: Noun) -> bool:
        """As in "attack into X" or "summon into X", of a card that cannot be attacked or is not what is summoned."""
        face, verb = face_named(self.game, noun.card) if noun.card and not noun.part else None, self.clause.verb
        if face is None or not any(e.kind == "continuous" or is_passive(e) or "apply" in e.words for e in face.effects):
            return False
        if "through" in self.phrases:
            return verb not in SUMMONS or not able(Thing(face), "revive")
        if verb in SUMMONS:
            return verb != "synchro-summon" and (face.type.deck in (None, self.game.draw_deck) or noun.owner == "B")
        return verb == "attack" and bool(face.type.stays) and face.type.zone != self.game.fighters

    def owner(self, noun: Noun) -> str | None:
        return {"own": self.side, "its": None, "mine": "A"}.get(noun.owner or "", noun.owner)

    def thing(self, noun: Noun, fits: Fits = bool, side: str | None = None) -> Thing:
        """*side* is whose it is unless the noun says otherwise."""
        if noun.player not in (None, "he"):
            raise Unread("a player stands where a card should")
        if noun.card and 1 < noun.figures.get("", 1) <= MOST_COPIES:
            raise Unread("I can follow only one copy of that card there")
        if noun.article == "no":
            raise Unread("I do not read what is said not to happen")
        if noun.pronoun == "both":
            raise Unread('I could not tell which cards "both" are')
        side = side if side in ("A", "B") else None
        if noun.pronoun == "any":
            return self.things.new(side=side, size=noun.traits.get("size"))
        if noun.pronoun in ("other", "copy"):
            return self._another(noun.pronoun)
        maker = self.thing(Noun(card=noun.maker)) if noun.maker else None
        if maker and maker.face and self.is_token(noun):
            return self._token(maker, noun, side)
        is_new = noun.card and not self.things.latest(lambda each: each.face and each.face.name == noun.card)
        thing = self.things.meant(noun, self.owner(noun) or (side if is_new else None), fits)
        thing.side = thing.side or side
        if noun.article == "only" or ("only" in self.flags and not noun.figures):
            self.flags.discard("only")
            thing.is_counted = True
            role = thing.zone if thing.zone not in (None, "field") else "fighters" if thing.is_fighter else "field"
            self.story.counts[thing.side or "A", role or ""] = None
        if maker:
            deed = next((each for each in ("revive", "steal") if able(maker, each)), None)
            if deed is None:
                raise Unread(f"I could not tell how {noun.maker} brought that card")
            maker.side, thing.side = maker.side or thing.side, thing.side if deed == "revive" else None
            self.tell(Claim("use", maker, thing, deed))
        self._implied(noun, thing)
        return thing

    def _another(self, which: str) -> Thing:
        """The `other` of two that an effect was aimed at, or a `copy` of the card that was spoken of."""
        told, like = self.story.told, self.things.subject or self.things.latest(lambda each: each.face)
        aims = [one for each in told if each.also for one in (each.patient, *each.also) if one]
        aims = [each for each in aims if sum(each in claim.things for claim in told) == 1]
        if which == "copy" and like and like.face:
            return self.things.new(face=like.face, is_fighter=like.is_fighter, side=like.side)
        if which == "copy" or len(aims) != 1:
            raise Unread("I could not tell which card is meant")
        return self.things.touch(aims[0])

    def _token(self, maker: Thing, noun: Noun, side: str | None) -> Thing:
        """The one kind of token that a card makes, which is on the field already."""
        assert maker.face is not None
        if len(maker.face.tokens) != 1 or self.story.has_told(maker) or maker.zone:
            raise Unread("I could not tell which token is meant")
        self.things.forget(maker)
        return self.thing(replace(noun, card=maker.face.tokens[0], maker=None, kinds=[]), side=side)

    def _implied(self, noun: Noun, thing: Thing) -> None:
        """As in "an attacking X", "a flipped X", "a synchro summoned X"."""
        if noun.done in _HOW_SUMMONED:
            thing.state["summoned"] = _HOW_SUMMONED[noun.done]
        elif noun.doing == "attack" or ("attacker" in noun.kinds and not noun.figures):
            thing.is_known = True
            if not any(each.verb == "attack" or "battle" in each.flags for each in (*self.story.claims, *self.before)):
                self.story.told.insert(0, Claim("attack", thing))
        elif noun.done == "banish":
            thing.zone = "banished"
        elif noun.done == "flip":
            self.tell(Claim("befall", None, thing, "flip"))
        elif noun.done or noun.doing:
            raise Unread("I could not tell what was done to which card")

    def tell(self, claim: Claim) -> None:
        told = ((e.verb, e.doer, None if claim.doer else e.patient) for e in (*self.story.told, *self.before))
        if (claim.verb, claim.doer, claim.patient) not in told:
            self.before.append(claim)

    def each(self, nouns: list[Noun], fits: Fits = bool, side: str | None = None) -> list[Thing]:
        found = []
        for noun in nouns:
            if noun.pronoun == "both":
                found += [each for each in self.things.recent if each.is_fighter][-2:]
                if not found:
                    raise Unread('I could not tell which cards "both" are')
                continue
            one = replace(noun, figures={}) if noun.card and "" in noun.figures else noun
            found.append(self.thing(one, fits, side))
            count = noun.figures.get("", 1)
            found += [self.things.copy(found[-1]) for _ in range(count - 1 if count <= MOST_COPIES else 0)]
        return found

    def take_objects(self) -> list[Noun]:
        nouns, self.objects = self.objects, []
        return nouns

    def object(self, fits: Fits = bool, side: str | None = None) -> Thing:
        found = self.each(self.take_objects(), fits, side)
        if len(found) != 1:
            raise Unread("I could not tell which card that is done to")
        return found[0]

    def patient(self, doer: Thing | None, *prepositions: str) -> Thing | None:
        """The object, or else what stands after one of the *prepositions*. Naming an act of a card tells that act."""
        nouns = self.take_objects()
        for each in prepositions or ("on",):
            nouns = nouns or self.phrases.pop(each, [])
        if nouns and nouns[0].player in ("A", "B") and doer:
            doer.side = doer.side or other(nouns[0].player or "")
        if not nouns or (nouns[0].pronoun == "any" and not nouns[0].traits) or nouns[0].player not in (None, "he"):
            return None
        if nouns[0].pronoun == "both" and doer and (foe := self._foe_of(doer)):
            return foe
        most = nouns[0].figures.get("", 0)
        is_its_count = any(getattr(each.count, "max", None) == most > 1 for each in cards_of(doer))
        if is_its_count and nouns == [Noun(figures={"": most})] and "must" not in self.flags:
            return None  # "pop 2" is that card's effect
        if len(nouns) > 1 or 1 < nouns[0].figures.get("", 1) <= MOST_COPIES or nouns[0].pronoun == "both":
            itself = [doer for each in nouns if each.pronoun == "itself" and doer]
            first, *self.also = *itself, *self.each([each for each in nouns if each.pronoun != "itself"])
            return first
        noun = nouns[0]
        if noun.pronoun == "itself":
            return doer
        if noun.owner == "mine" and doer:
            doer.side = doer.side or "A"
        if noun.part in (*SUMMONS, "attack", "direct-attack") and not noun.card and not noun.kinds:
            of = self.phrases.pop("of", None)
            if not of:
                self.flags.add("occasion")
                return self.actor(noun)
            noun = replace(of[0], part=noun.part)
        if noun.part == "target":
            return next((each.patient for each in reversed(self.story.told) if each.patient), None) or self.aimed_at()
        deed = deed_of(noun.part)
        is_act = noun.part and not noun.card and not noun.kinds
        barred = None if self.clause.verb == "revive" and self.things.recent == [doer] else doer
        if self.clause.verb in _TO_A_FIGHTER and (fighter := self.things.latest(lambda e: e.is_fighter and e != doer)):
            self.things.touch(fighter)
        thing = self.thing(noun, lambda e: e != barred and (able(e, deed) if is_act else self.is_in_reach(doer, e)))
        if noun.part:
            verb = "summon" if noun.part in SUMMONS else "attack" if noun.part == "attack" else "use"
            if noun.part == "summon" and any(not is_passive(each) for each in able(thing, "revive")):
                verb = self.story.guess(["summon", "use"])  # that of the card, or the one that its effect makes
            if verb == "use" and noun.part != "effect" and not (deed and able(thing, deed)):
                raise Unread("I could not tell which effect is meant")
            self.tell(Claim(verb, thing, deed=noun.part if verb == "summon" else deed))
        return thing

    def _foe_of(self, fighter: Thing) -> Thing | None:
        """The card that it was told to battle, if its effect is on the two of them."""
        pairs = ({each.doer, each.patient} for each in self.story.told if each.verb == "attack" and each.patient)
        is_on_both = any("battlers" in each.of for each in cards_of(fighter))
        return next((next(iter(each - {fighter})) for each in pairs if fighter in each and is_on_both), None)

    def aimed_at(self) -> Thing:
        """What the last effect that was told of is aimed at, where that was not said."""
        claim = next((each for each in reversed(self.story.told) if each.verb == "use"), None)
        if claim is None:
            raise Unread("I could not tell which card is meant")
        claim.patient = self.things.new()
        return claim.patient

    def is_in_reach(self, doer: Thing | None, thing: Thing) -> bool:
        aims = [each.node.target for each in able(doer) if each.node and each.node.target]
        if is_spent(thing) and able(doer, "flip"):
            return False
        if not aims or any(each.answers for each in able(doer)) or thing.is_fighter is None:
            return True
        home = self.game.fighters if thing.is_fighter else self.game.supports
        is_away = thing.is_fighter and any(set(each.zones) - set(self.game.field_zones) for each in aims)
        return is_away or any(home in each.zones or each.of for each in aims)

    def actor(self, noun: Noun) -> Thing:
        """Who made "the summon" or "his attack". It is told, if it has not been."""
        if noun.done:
            raise Unread("I could not tell what was done to that")
        verb, side = "summon" if noun.part in SUMMONS else "attack", self.owner(noun)
        for claim in reversed([*self.story.told, *self.before]):
            is_revival = verb == "summon" and claim.verb == "use" and able(claim.doer, "revive")
            if thing := claim.doer if claim.verb == verb else claim.patient if is_revival else None:
                return thing
        for claim in (each for each in self.story.asked if each.doer and each.doer.is_fighter and verb == "attack"):
            assert claim.doer is not None
            claim.doer.side = claim.doer.side or side or (self.side and other(self.side))
            self.before.append(Claim(verb, claim.doer))
            return claim.doer
        side = side or other(self.side or "A")
        wanted = {"subtype": ["synchro"]} if noun.part == "synchro-summon" else {}
        thing = self.things.new(is_fighter=True, side=side, wanted=wanted)
        flags = {"direct"} if noun.part == "direct-attack" else set()
        self.before.append(Claim(verb, thing, deed=noun.part if verb == "summon" else None, side=side, flags=flags))
        return thing

    def cause(self, *prepositions: str) -> Thing | None:
        """The card that something is done with, by or for."""
        for preposition in prepositions or ("with", "by", "for"):
            nouns = self.phrases.get(preposition, [])
            if len(nouns) == 1 and (nouns[0].card or nouns[0].pronoun or nouns[0].part == "effect"):
                if preposition == "with" and (nouns[0].is_standing or nouns[0].zone or nouns[0].traits):
                    continue
                noun = self.phrases.pop(preposition)[0]
                noun = replace(noun, card=self.objects[0].card) if noun.owner == "its" and self.objects else noun
                self.flags |= {"effect"} if noun.part else set()
                deed = deed_of(self.clause.verb)
                return self.thing(noun, partial(able, deed=deed) if noun.part else bool)
        return None

    def has(self, noun: Noun, side: str | None, host: Thing | None = None) -> None:
        """The player on that *side*, or the *host*, has what the noun names."""
        if "material" in noun.kinds:
            raise Unread("I could not tell what those were used for")
        side = side or ("each" if noun.article == "no" and noun.zone == "field" else None)
        side, count = self.owner(noun) or side, 0 if noun.article == "no" else noun.figures.get("")
        kinds = {self.game.book.types[each].zone for each in noun.kinds if each in self.game.book.types}
        resources = {key: value for key, value in noun.figures.items() if key in ("life", *self.game.book.resources)}
        is_bare = noun == Noun(figures={"": count or 0}) and self.clause.verb == "have"
        if is_bare and (count or 0) >= 100 and self.story.guess((True, False)):  # "I have 1200", not "a 1200"
            resources = {"life": noun.figures[""]}
        elif is_bare and (count or 0) < 100:  # "3 in my deck, and he has 20"
            noun = replace(noun, zone=next((role for _, role in reversed(self.story.counts)), None))
            if noun.zone not in ("deck", "hand"):
                raise Unread("I could not tell what is had")
        is_counted = not (noun.card or noun.traits) and count is not None and noun.kinds in ([], ["card"])
        if side == "each" and count and not resources:
            raise Unread("I could not tell whose that is")
        if resources:
            for each in "AB" if side == "each" else side or "A":
                self.story.sides.setdefault(each, {}).update(resources)
        elif host and noun.figures.keys() == {"counters"}:
            host.state["counters"] = noun.figures["counters"]
        elif not noun.card and (noun.part or (is_counted and not noun.kinds and noun.zone == "graveyard")):
            raise Unread("I could not tell what is had")
        elif is_counted and noun.zone in ("deck", "hand", *self.game.decks):
            self.story.counts |= {(each, noun.zone or ""): count for each in ("AB" if side == "each" else side or "A")}
            self.flags.discard("only")
        elif count == 0:
            is_support = "support" in noun.kinds or self.game.supports in kinds
            on_field = "field" if noun.kinds == ["card"] else "supports" if is_support else "fighters"
            role = on_field if noun.zone in (None, "field") else noun.zone or ""
            self.story.counts |= {(each, role): None for each in ("AB" if side == "each" else side or "A")}
        else:
            if noun.article == "only" and noun.zone == "field" and any("=" in each for each in noun.kinds):
                raise Unread("I could not tell what else there is")
            is_only = noun.article == "only" or "only" in self.flags or bool(count and not noun.card)
            for thing in self.each([noun], side=side):
                thing.host = host if host and is_fighter(host) and attaches(thing) and thing is not host else None
                thing.zone = thing.zone or ("field" if thing.host else None)
                if is_held(self.game, thing) and not thing.zone and self.clause.verb == "have":
                    thing.zone = self.story.guess(["hand", None])
                if self.clause.verb != "have" or self.clause.link == "if":
                    self.things.recent.insert(0, self.things.recent.pop())
                thing.is_counted = is_only
                on_field = {True: "fighters", False: "supports", None: "field"}[thing.is_fighter]
                role = on_field if thing.zone in (None, "field") else thing.zone or ""
                for each in [side] if side in ("A", "B") else "AB" if noun.zone == "field" else "A":
                    self.story.counts |= {(each, role): None} if is_only else {}
            self.flags.discard("only")

    def owner_of(self, deed: str | None) -> Thing | None:
        """The card that was spoken of and has the *deed* in its text: the speaker's own, or else an unclaimed one."""
        fitting = [each for each in (self.things.subject, *reversed(self.things.recent)) if each and able(each, deed)]
        fitting.sort(key=lambda each: all(effect.kind == "automatic" for effect in able(each, deed)))
        own = [each for each in fitting if self.side and each.side == self.side]
        unclaimed = [each for each in fitting if not (each.side and self.side)]
        waiting = [e for e in unclaimed if not self.story.has_told(e, "use") and any(map(is_passive, able(e, deed)))]
        told = self.story.told
        answered = [e.doer for e in told[-2:-1] if e.verb == "use" and ("chained" in told[-1].flags or e.also)]
        own.sort(key=lambda each: each not in answered)
        unclaimed.sort(key=lambda each: each not in answered)
        waiting = [] if set(answered) & set(unclaimed) else waiting
        is_idle = own and all(each.kind == "automatic" for each in able(own[0], deed))
        found = list(dict.fromkeys([*waiting, *own] if is_idle else own or [*waiting, *unclaimed]))
        return self.things.guessed(found[:1] if self.objects and self.objects[0].card else found) if found else None

    def source(self, deed: str) -> Thing | None:
        """The card that was told to act and has the deed, or else any that has it."""
        acting = (each.doer for each in reversed(self.story.told) if able(each.doer, deed))
        return next(acting, None) or self.things.latest(lambda each: able(each, deed))

    def is_amount(self, noun: Noun) -> bool:
        return noun.part in ("damage", "life") or bool(noun.figures and not noun.card and noun.kinds in ([], ["card"]))

    def is_token(self, noun: Noun) -> bool:
        kinds = (self.game.book.types[each] for each in noun.kinds if each in self.game.book.types)
        return any(e.vanishes for e in kinds) or bool(noun.card and face_named(self.game, noun.card).type.vanishes)
