"""Whether a card of a played board is as a noun says, and whether a board is as a clause says that it stands."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from typing import Any

from judge.engine.state.modifiers import stat
from judge.questions.ask.clauses import MOST_COUNTED, Noun
from judge.questions.ask.record import Moment, Record, Spot
from judge.questions.staging.sketch import other

FIELD = ("fighters", "supports")
_ROLES = {"field": FIELD, "deck": ("deck", "reserve")}


class Describer:
    """`me` is the letter that the asker has on the board."""

    def __init__(self, record: Record, me: str) -> None:
        self.record, self.game, self.cards, self.me = record, record.game, record.cards, me

    def sides(self, word: str | None) -> str:
        """The players that a meaning of PLAYER or OWNER may stand for."""
        return self.me if word in ("A", "mine") else other(self.me) if word in ("B", "he", "they") else "AB"

    def is_of_kind(self, noun: Noun, uid: int) -> bool:
        """By what does not change."""
        card = self.cards[uid]
        if noun.card and noun.card != card.name:
            return False
        kinds = zip(["", *noun.kinds], noun.kinds, strict=False)
        figures = {k or self.game.book.stats[0]: v for k, v in noun.figures.items() if k or v > MOST_COUNTED}
        return (
            all(self._is_kind(kind, uid) != (last == "non") for last, kind in kinds if kind != "non")
            and all(key == "counters" or value in self.values(uid, key) for key, value in figures.items())
            and noun.traits.get("size") in (None, *self._sizes(uid))
        )

    def _is_kind(self, kind: str, uid: int) -> bool:
        card, (key, _, value) = self.cards[uid], kind.partition("=")
        roles = {each.spots[uid].role for each in self.record.moments if uid in each.spots}
        home = self.game.role.get(card.own_face.type.zone or "")
        if key == "archetypes":
            return home == "fighters" and (value.lower() in card.name.lower() or value in card.face.traits.get(key, ()))
        if value:
            return value in card.face.traits.get(key, ())
        if kind == "attacker":
            return home == "fighters"
        zone = self.game.book.types[kind].zone if kind in self.game.book.types else None
        role = {"fighter": "fighters", "material": "fighters", "support": "supports"}.get(kind)
        role = "fighters" if zone == self.game.fighters else role
        return kind == "card" or kind in card.own_face.types or role in (home, *roles) and role is not None

    def values(self, uid: int, key: str) -> Iterator[Any]:
        card, duel = self.cards[uid], self.record.ruling.duel
        yield card.own_face.stats.get(key)
        yield stat(duel, card, key) if duel and card.showing and key in card.face.stats else None
        for step in self.record.steps:
            if step.kind == "stats-changed" and step.facts["card"].uid == uid and key in step.facts["values"]:
                value = step.facts["values"][key]
                yield from value if isinstance(value, tuple | list) else [value]

    def _sizes(self, uid: int) -> Iterator[str]:
        battles = [each.facts for each in self.record.steps if each.kind == "compared" and each.facts["target"]]
        for each in battles:
            lead = (each["power"] - each["against"]) * ((each["card"].uid == uid) - (each["target"].uid == uid))
            yield from ["bigger"] * (lead > 0) + ["smaller"] * (lead < 0)
        yield from () if battles else ("bigger", "smaller")

    def roles(self, noun: Noun, unsaid: Collection[str] = ()) -> Collection[str]:
        if noun.zone:
            return _ROLES.get(noun.zone) or [self.game.role.get(noun.zone, noun.zone)]
        return FIELD if noun.is_standing or "position" in noun.traits else unsaid

    def lies(self, noun: Noun, spot: Spot | None, sides: str, unsaid: Collection[str] = ()) -> bool:
        roles, position = self.roles(noun, unsaid), noun.traits.get("position")
        if spot is None or (roles and spot.role not in roles) or spot.side not in sides:
            return False
        is_up = position == "face-up" or (noun.is_standing and not position)
        lies = (
            spot.position != "set"
            if is_up
            else position in (None, spot.position) or (position, spot.position) == ("defense", "set")
        )
        return lies and noun.figures.get("counters", spot.counters) == spot.counters

    def has_lain(
        self, noun: Noun, uid: int, moments: Iterable[Moment], sides: str, unsaid: Collection[str] = ()
    ) -> bool:
        return any(self.lies(noun, each.spots.get(uid), sides, unsaid) for each in moments)

    def counts(
        self,
        noun: Noun,
        moment: Moment,
        sides: str,
        spoken_of: Collection[int],
        played: int | None,
        beside: Collection[int],
    ) -> bool:
        """A count of none leaves out the cards *spoken_of*. One of the hand may leave out the card that is *played*.

        In "X and one monster" the count leaves out X, which is named *beside* it.
        """
        if figures := {
            key: value
            for key, value in noun.figures.items()
            if (sides[0], key) in moment.figures and not (noun.kinds or noun.card)
        }:
            return all(moment.figures[side, key] == value for side in sides for key, value in figures.items())
        if noun.count is None and not noun.is_only:
            return "" in noun.figures and all(moment.figures[side, "life"] == noun.figures[""] for side in sides)
        count = 1 if noun.count is None else noun.count
        is_any = not noun.card and noun.kinds in ([], ["card"]) and not noun.traits
        for roles in [self.roles(noun)] if self.roles(noun) else [FIELD, *([["hand"]] if is_any and count else [])]:
            there = [
                uid for uid, spot in moment.spots.items() if uid in self.cards and self.lies(noun, spot, sides, roles)
            ]
            there = [uid for uid in there if self._is_counted(noun, uid)]
            found = (
                sum(moment.figures.get((side, role), 0) for side in sides for role in roles if role != "reserve")
                if is_any
                else len(there)
            )
            found -= (
                sum(
                    each in spoken_of and (each == played or moment.spots[each].role in (*FIELD, "hand"))
                    for each in there
                )
                if count == 0
                else sum(each in beside for each in there)
            )
            anywhere = [
                e
                for e, spot in moment.spots.items()
                if e in self.cards and spot.side in sides and e not in spoken_of and self.is_of_kind(noun, e)
            ]
            if (
                not (is_any or noun.card or self.roles(noun))
                and any("=" in e for e in noun.kinds)
                and any(moment.spots[e].role == "graveyard" for e in anywhere)
                and count
            ):
                return False  # it may be those that are counted
            is_played = played in there and moment.spots[played or 0].role == "hand"
            if (
                found == count
                or (is_played and count and found == count + 1 and not noun.is_only)
                or (noun.card and noun.is_only and found <= len(spoken_of) and set(there) <= set(spoken_of))
            ):
                return True
        return False

    def _is_counted(self, noun: Noun, uid: int) -> bool:
        """ "Only X" counts all cards that lie where X would."""
        if noun.card and noun.is_only:
            homes = {each.own_face.type.zone for each in self.cards.values() if each.name == noun.card}
            return self.cards[uid].own_face.type.zone in homes
        return self.is_of_kind(noun, uid)
