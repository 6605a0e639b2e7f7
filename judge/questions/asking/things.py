"""Tells which card each noun of a question means, and whose it is."""

from __future__ import annotations

from collections.abc import Callable

from judge.questions.asking.clauses import Noun, Unread
from judge.questions.asking.story import DEEDS, Claim, Story, Thing
from judge.questions.staging.sketch import face_named, other
from judge.rulebook.yamlfile import listed


class Things:
    """`recent` has those that were spoken of, the latest last."""

    def __init__(self, story: Story) -> None:
        self.story, self.game = story, story.game
        self.recent: list[Thing] = []

    def latest(self, fits: Callable[[Thing], object]) -> Thing | None:
        return next((each for each in reversed(self.recent) if fits(each)), None)

    def meant(self, noun: Noun, by: str | None, fits: Callable[[Thing], object] = bool) -> Thing | None:
        """None for "something". *by* is who speaks of "his own", and a pronoun means the latest thing that *fits*."""
        side = {"own": by, "its": None}.get(noun.owner or "", noun.owner)
        if noun.pronoun == "any" or noun.player:
            return None
        if noun.card or noun.kinds or (noun.figures or noun.traits) and not noun.pronoun:
            thing = self._named(noun, side) if noun.card else self._of_kind(noun, side, fits)
        elif (found := self.latest(lambda each: fits(each) and side in (None, each.side or side))) is None:
            raise Unread("I could not tell which card is meant")
        else:
            thing = found
        thing.side = thing.side or side
        self._describe(thing, noun)
        self.recent = [*(each for each in self.recent if each is not thing), thing]
        return thing

    def new(self, **said: object) -> Thing:
        thing = Thing(**said)  # type: ignore[arg-type]
        self.story.things.append(thing)
        self.recent.append(thing)
        return thing

    def copy(self, thing: Thing) -> Thing:
        return self.new(**{**vars(thing), "state": dict(thing.state)})

    def _named(self, noun: Noun, side: str | None) -> Thing:
        face = face_named(self.game, noun.card or "")
        same = self.latest(lambda each: each.face is face and side in (None, each.side or side))
        if same and noun.article != "another":
            return same
        return self.new(face=face, is_fighter=face.type.zone == self.game.fighters)

    def _of_kind(self, noun: Noun, side: str | None, fits: Callable[[Thing], object]) -> Thing:
        types = self.game.book.types
        wanted: dict[str, object] = {key: value for key, value in noun.figures.items() if key}
        if noun.figures.get("", 0) > 12:
            wanted[self.game.book.stats[0]] = noun.figures[""]
        for kind in noun.kinds:
            if "=" in kind:
                wanted.update([kind.split("=")])
            elif kind in types:
                wanted |= {"kind": kind} if types[kind].zone else {"subtype": [*listed(wanted.get("subtype")), kind]}
        zone = types[str(wanted["kind"])].zone if "kind" in wanted else None
        is_support = "support" in noun.kinds or any(types[e].speed or types[e].stays for e in listed(wanted.get("subtype")))
        is_fighter = None if noun.kinds == ["card"] else zone == self.game.fighters if zone else not is_support
        if "attacker" in noun.kinds and (attack := next((e for e in self.story.claims if e.verb == "attack"), None)):
            assert attack.doer is not None
            return attack.doer

        def is_like(thing: Thing) -> bool:
            has = {*thing.face.types} if thing.face else {thing.wanted.get("kind"), *listed(thing.wanted.get("subtype"))}
            is_kind = is_fighter in (None, thing.is_fighter) and set(listed(wanted.get("subtype"))) <= has
            return is_kind and (is_fighter or wanted.get("kind") in (None, *has)) and side in (None, thing.side or side)

        is_definite = noun.article in ("the", None) and (noun.owner or noun.article) and not noun.figures
        known = self.latest(lambda each: is_like(each) and fits(each)) if is_definite else None
        return known or self.new(wanted=wanted, is_fighter=is_fighter)

    def _describe(self, thing: Thing, noun: Noun) -> None:
        thing.size = noun.traits.get("size", thing.size)
        thing.zone = thing.zone or noun.zone or ("field" if noun.is_standing or "position" in noun.traits else None)
        if position := noun.traits.get("position") or ("face-up" if noun.is_standing else None):
            thing.state.setdefault("position", position)
        if thing.face and any(thing.face.stats.get(key, value) != value for key, value in noun.figures.items()):
            raise Unread(f"{thing.face.name} does not have that figure printed on it")


def settle_sides(story: Story) -> None:
    """A card that nobody claims is on the other side from one that it fights, and on the side of one that it serves."""

    def pairs(claim: Claim) -> list[tuple[Thing | None, Thing | None, bool]]:
        acts = any(each.doer is claim.patient for each in story.claims if each is not claim)
        is_kind = claim.deed in DEEDS and DEEDS[claim.deed].kind
        is_hostile = claim.verb in ("attack", "stop") or (not is_kind and (acts or claim.deed in DEEDS))
        found = [(claim.doer, each, True) for each in claim.using] + [(claim.doer, claim.to, False)]
        return found + [(claim.doer, claim.patient, not is_hostile)] * (is_hostile or is_kind)

    links = [(one, two, same) for claim in story.claims for one, two, same in pairs(claim) if one and two]
    actors = [each.doer or each.patient for each in (*story.asked, *story.told)]
    for seed in (None, *filter(None, actors)):
        if seed and not seed.side:
            seed.side = "A"
        for one, two, same in [*links, *reversed(links)] * 2:
            if bool(one.side) != bool(two.side):
                known, open_one = (one, two) if one.side else (two, one)
                open_one.side = known.side if same else other(known.side or "")
