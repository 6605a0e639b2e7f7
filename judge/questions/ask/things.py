"""Tells which card each noun of a question means, and whose it is."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise
from typing import Any, TypeAlias

from judge.questions.ask.clauses import Noun, Unread
from judge.questions.ask.story import (
    DEEDS,
    Claim,
    Story,
    Thing,
    able,
    does,
    is_held,
    is_passive,
    is_spent,
    summons_itself,
)
from judge.questions.staging.sketch import face_named, other
from judge.rulebook.yamlfile import listed

Fits: TypeAlias = Callable[[Thing], object]
MOST_COPIES = 6
"""A larger number before a noun is its strength."""


class Things:
    """`recent` has those that were spoken of, the latest last. `subject` is the last that a clause was about."""

    def __init__(self, story: Story) -> None:
        self.story, self.game = story, story.game
        self.recent: list[Thing] = []
        self.subject: Thing | None = None
        self.means: set[Thing] = set()

    def latest(self, fits: Fits) -> Thing | None:
        return next((each for each in reversed(self.recent) if fits(each)), None)

    def touch(self, thing: Thing) -> Thing:
        self.recent = [*(each for each in self.recent if each is not thing), thing]
        return thing

    def forget(self, thing: Thing) -> None:
        """It was named only to tell which card another is."""
        self.story.things.remove(thing)
        self.recent.remove(thing)
        self.story.named |= {thing.face.name} if thing.face else set()

    def meant(self, noun: Noun, side: str | None, fits: Fits = bool) -> Thing:
        """*side* is whose it is said to be. A pronoun means the latest thing that *fits*."""
        if noun.card:
            thing = self._named(noun, side)
        elif noun.kinds or ((noun.figures or noun.traits) and not noun.pronoun):
            thing = self._of_kind(noun, side, fits)
        elif found := [each for each in self.recent[::-1] if fits(each) and side in (None, each.side or side)]:
            thing = self.guessed(found)
        else:
            raise Unread("I could not tell which card is meant")
        thing.side = thing.side or side
        self._describe(thing, noun)
        return self.touch(thing)

    def guessed(self, found: list[Thing]) -> Thing:
        """The first, or one like it that has a part in what was said last, other than as a mere means."""
        claims = self.story.told[-1:] + self.story.asked[-1:]
        near = {thing for each in claims for thing in each.things} - self.means
        alike = [e for e in found[1:] if e in near and e.is_fighter == found[0].is_fighter]
        return self.story.guess([found[0], *[e for e in alike if e.face or (e.is_known and not found[0].face)][:2]])

    def new(self, **said: Any) -> Thing:
        return self._added(Thing(**said))

    def copy(self, thing: Thing) -> Thing:
        return self._added(replace(thing, state=dict(thing.state)))

    def _added(self, thing: Thing) -> Thing:
        self.story.things.append(thing)
        return self.touch(thing)

    def _named(self, noun: Noun, side: str | None) -> Thing:
        face = face_named(self.game, noun.card or "")
        same = self.latest(lambda each: each.face is face and side in (None, each.side or side))
        if same and noun.article != "another":
            return same
        return self.new(face=face, is_fighter=face.type.zone == self.game.fighters)

    def wanted(self, noun: Noun) -> dict[str, Any]:
        types = self.game.book.types
        wanted: dict[str, Any] = {key: value for key, value in noun.figures.items() if key}
        if noun.figures.get("", 0) > 12:
            wanted[self.game.book.stats[0]] = noun.figures[""]
        for last, (key, _, value) in zip(["", *noun.kinds], (each.partition("=") for each in noun.kinds), strict=False):
            if last == "non" and key not in self.game.book.properties:
                raise Unread("I could not tell what kind of card is meant")
            if last == "non":
                wanted[key] = next(each for each in self.game.book.values[key] if each != value)
            elif value:
                wanted[key] = [value] if key == "archetypes" else value
            elif key in types:
                wanted |= {"kind": key} if types[key].zone else {"subtype": [*wanted.get("subtype", ()), key]}
        return wanted

    def could_be(self, thing: Thing, wanted: dict[str, Any]) -> bool:
        """By what is printed on it, or by what was said of it."""
        face = thing.face
        if face is None:
            return all(thing.wanted.get(key, value) == value for key, value in wanted.items())
        has = {**face.traits, "kind": face.types, "subtype": face.types} | {k: {v} for k, v in face.stats.items()}
        has["archetypes"] = {each for each in wanted.get("archetypes", ()) if each in face.name}
        return all(set(listed(value)) <= set(has.get(key, ())) for key, value in wanted.items())

    def blank(self, noun: Noun) -> Thing | None:
        """The latest unnamed thing that could be the card which the noun names."""
        face = face_named(self.game, noun.card) if noun.card else None
        named = Thing(face, is_fighter=bool(face and face.type.zone == self.game.fighters))
        fits = (e for e in self.recent[::-1] if face and not e.face and e.is_fighter in (None, named.is_fighter))
        return next((each for each in fits if self.could_be(named, each.wanted | self.wanted(noun))), None)

    def _of_kind(self, noun: Noun, side: str | None, fits: Fits) -> Thing:
        game, wanted = self.game, self.wanted(noun)
        types, subtypes = game.book.types, set(wanted.get("subtype", ()))
        is_support = "support" in noun.kinds or any(types[each].speed or types[each].stays for each in subtypes)
        is_fighter = types[wanted["kind"]].zone == game.fighters if "kind" in wanted else not is_support
        attack = next((each for each in self.story.claims if each.verb == "attack"), None)
        if "attacker" in noun.kinds and attack and attack.doer:
            return attack.doer

        def is_like(thing: Thing) -> bool:
            is_kind = noun.kinds == ["card"] or is_fighter == thing.is_fighter
            if thing.face is None:
                has = {thing.wanted.get("kind"), *listed(thing.wanted.get("subtype"))}
                is_kind &= subtypes <= has and (is_fighter or wanted.get("kind") in (None, *has))
            elif noun.owner:  # "his monster" is not a card that nobody has claimed, nor one that he only holds
                is_kind &= bool(thing.side) and not is_held(game, thing) and not wanted.keys() - {"kind", "subtype"}
            is_kind &= not thing.face or self.could_be(thing, wanted)
            is_vague = "kind" in wanted or self.story.has_told(thing, "use") and able(thing, "revive")
            is_kind &= not (thing.face and is_vague and wanted.keys() - {"kind", "subtype"})
            return is_kind and side in (None, thing.side or side) and bool(is_support or fits(thing))

        is_known = bool(noun.article in ("the", None) and (noun.owner or noun.article) and not noun.figures)
        is_short = noun == Noun(kinds=noun.kinds, part=noun.part) and "archetypes" in wanted  # for a card's name
        known = self.latest(lambda each: is_like(each) and (is_known or (is_short and each.face)))
        position = noun.traits.get("position")
        if known and position and not any(each.patient is known for each in self.story.told):
            lies = known.state.get("position", "face-up" if known.face and position == "set" else position)
            known = known if lies == position else None
        known = None if "attacker" in noun.kinds else known
        is_open = noun.kinds == ["card"] or (not noun.kinds and noun.traits == {"position": "set"} and not wanted)
        state = {"position": "defense"} if "def" in wanted and "atk" not in wanted else {}
        return known or self.new(
            wanted=wanted, is_fighter=None if is_open else is_fighter, is_known=is_known, state=state
        )

    def _describe(self, thing: Thing, noun: Noun) -> None:
        """It starts so, unless what was told of it may have made it so."""
        told = [each for each in self.story.told if thing in each.things]
        position = noun.traits.get("position") or ("face-up" if noun.is_standing and not thing.is_fighter else None)
        is_turned = any(each.deed == "flip" or able(each.doer, "flip") and each.patient is thing for each in told)
        thing.size = noun.traits.get("size", thing.size)
        if not told:
            thing.zone = thing.zone or noun.zone or ("field" if noun.is_standing or position else None)
        if position and not (told and (is_turned or noun.article == "the")):
            thing.state["position"], thing.zone = position, thing.zone or "field"
        if thing.face and any(key and thing.face.stats.get(key) != value for key, value in noun.figures.items()):
            raise Unread(f"{thing.face.name} does not have that figure printed on it")


def is_hostile(claim: Claim, story: Story) -> bool | None:
    """Whether its doer and its patient are on opposite sides, where that can be told."""
    steps = [each for effect in able(claim.doer, claim.deed) if effect.node for each in effect.node.steps]
    whose = {each.cards.side.word for each in steps if each.word == "discard" and each.cards and each.cards.side}
    if claim.deed == "discard" and (
        whose == {"opponent"} or any(each.action and each.action.keys.get("player") for each in steps)
    ):
        return True
    aims = (each.node.target for each in able(claim.doer, claim.deed) if each.node and claim.verb == "use")
    sides = {each.side.word if each.side else "you" for each in aims if each and not each.of}
    if sides in ({"you"}, {"opponent"}) and not any(each.answers for each in able(claim.doer)):
        return sides == {"opponent"}
    if claim.verb in ("attack", "stop") or claim.deed in DEEDS and claim.deed != "target":
        return claim.verb != "use" or not DEEDS[claim.deed or ""].kind
    effects = able(claim.doer, claim.deed)
    effects = [each for each in effects if not (is_passive(each) or summons_itself(each))] or effects
    gains = (term.value for e in effects if e.node for term in e.node.terms("grants", "gain"))
    if len(effects) == 1 and any(isinstance(amount, int) and amount > 0 for each in gains for amount in each.values()):
        return False
    if any(each.doer is claim.patient for each in story.claims if each is not claim):
        return all(each.answers or summons_itself(each) or not does(each, "revive") for each in effects)
    if any(does(each, "revive") or does(each, "search") for each in effects):
        return None if any(does(each, "destroy") for each in effects) else False
    harms = ("destroy", "banish", "negate", "steal", "spin", "flip", "halve")
    return True if any(does(each, deed) for each in effects for deed in harms) else None


def _reacts(story: Story, thing: Thing) -> bool:
    """It is there to answer the other player's play."""
    waits = (e for e in able(thing) if is_spent(thing) or is_held(story.game, thing) or e.speed > 1)
    return any(each.answers or any(not when.about_self for when in each.when) for each in waits)


def settle_sides(story: Story) -> None:
    """A card that nobody claims is on the other side from one that it fights, and on the side of one that it serves.

    Unnamed ones that only stand by are likeliest to be with the card that is asked about.
    """
    links: list[tuple[Thing | None, Thing | None, bool]] = []
    fighters = [each for each in story.things if each.is_fighter]
    for told in (each for each in story.told if each.verb == "use" and not each.patient and able(each.doer, "revive")):
        stopped = (e.patient for e in story.asked if e.patient and (e.deed == "negate" or e.verb == "stop"))
        told.patient = next(
            (e for e in stopped if e.is_fighter and not e.zone and all(e not in x.things for x in story.told)), None
        )
    for thing in (each for each in story.things if each.face and each.face.type.attaches and len(fighters) == 1):
        if not any(e.doer is thing and e.verb == "use" for e in story.claims) and thing.zone in (None, "field"):
            thing.host = thing.host or fighters[0]
    for claim in story.asked:
        if claim.doer and claim.patient and claim.patient.zone and claim.patient.side and not claim.doer.side:
            claim.doer.side = story.guess("AB") if claim.mode == "does" and is_hostile(claim, story) else "A"
    gets = [(each.deed, each.side) for each in story.asked if each.verb == "befall"]
    for deed, side in [*gets, *filter(None, [story.topic])]:
        for thing in (e for e in story.things if deed in ("draw", "gain", "mill", "discard") and able(e, deed)):
            if isinstance(side, str) and side in "AB":
                thing.side = thing.side or (other(side) if deed == "discard" else side)
    claims = [*story.claims, *(each.against for each in story.claims if each.against)]
    for claim in claims:
        links += [(claim.doer, each, True) for each in claim.using] + [(claim.doer, claim.to, False)]
        is_foe = is_hostile(claim, story) if claim.patient else None
        links += [(claim.doer, e, not is_foe) for e in (claim.patient, *claim.also) if is_foe is not None]
    links += [
        (e, e.host, bool(e.face and e.face.type.attaches or e.is_fighter or able(e, "revive"))) for e in story.things
    ]
    answers = ((one, then) for one, then in pairwise(story.told) if "chained" in then.flags and not then.patient)
    links += [(one.doer, then.doer, False) for one, then in answers if one is story.told[0] and not one.side]
    actors = [each.doer or each.patient for each in (*story.asked, *story.told)]
    actors += [each for each in story.topic or () if isinstance(each, Thing)]
    is_answered = any(each.verb == "use" and each.doer and each.doer.is_fighter is False for each in story.asked)
    for seed in (None, *filter(None, actors)):
        if seed and not seed.side and not seed.is_known:
            is_met = {each.side for each in story.things if _reacts(story, each)} - {None} == {"A"}
            is_met &= all(each.doer is not seed for each in story.asked)
            seed.side = "B" if is_met or (is_answered and seed.is_fighter and seed.face) else "A"
            is_open = any(each.side and each.face and each in story.bystanders for each in story.things)
            if is_open and all(each.doer is not seed or each.mode != "can" for each in story.claims):
                seed.side = story.guess([seed.side, other(seed.side)])
        for one, two, same in [*links, *reversed(links)] * 2:
            if one and two and bool(one.side) != bool(two.side):
                known, open_one = (one, two) if one.side else (two, one)
                open_one.side = known.side if same else other(known.side or "")
    asker = next((each.doer.side for each in story.asked if each.doer), None) or "A"
    for thing in (each for each in story.bystanders if not each.face and not each.side):
        thing.side = story.guess([asker, other(asker)]) if thing.zone in (None, "field") else asker
