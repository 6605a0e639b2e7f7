"""Makes small boards by chance, from the cards that a change is most likely to touch."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate
from random import Random
from typing import Any

from judge.engine.state.definitions import Effect, Face
from judge.engine.state.game import Game
from judge.regression.changes import Cause
from judge.rulebook.yamlfile import listed

MOST_CARDS = 5
_LEAVING = ("sent-to-graveyard", "discarded")
_COMBINATIONS = {
    "banish-from-graveyard": {"banish", "graveyard", "target", "quick"},
    "tribute-trigger": {"summoned", "how", "tribute"},
    "answers-any-monster": {"negate-activation", "mandatory"},
}
_SETTING_HINTS = {
    "paying-last-life": ("pay-life",),
    "moved-trigger": ("sent-to-graveyard", "banish-from-graveyard", "flipped", "battle-revealed"),
    "trigger-order": ("sent-to-graveyard", "tribute-trigger"),
    "negated-attack": ("negate-attack", "attacked"),
    "negated-phase-trigger": ("end-phase", "answers-any-monster"),
    "control-without-room": ("take-control",),
    "short-draw": ("draw",),
}
"""For settings of the engine, the words of the effect language that bring them into play."""
_SETTING_PHASES = {"negated-attack": ("battle",), "negated-phase-trigger": ("end", "standby")}


@lru_cache(maxsize=4096)
def _words(face: Face) -> set[str]:
    """The words of a card's definition, and the classes of its effects."""
    found = {word for effect in face.effects for word in (*effect.classes, *re.findall(r"[\w-]+", str(effect.data)))}
    return found | {name for name, words in _COMBINATIONS.items() if words <= found}


def _hints(cause: Cause, sides: tuple[Game, Game]) -> Iterator[str]:
    for change in cause:
        yield from (change.name, *_SETTING_HINTS.get(change.name, ()))
        if change.key in ("admits", "answers", "announces") and change.section == "timing":
            yield from set(listed(change.old)) ^ set(listed(change.new))
        for game in sides:
            if change.section == "timing" and (point := game.book.timing.get(change.name)):
                yield from (*point.announces, *point.releases)
                yield from _LEAVING if "discard-to-limit" in point.do else ()
                yield from point.admits if change.key == "chains" else ()
            if change.section == "cards" and change.name in game.ruleset.cards:
                effects = game.face(change.name).effects
                yield from ("destroy" for effect in effects if effect.answers or "destroyed" in str(effect.data))
                yield from ("tuner" for effect in effects if effect.kind == "procedure")


class Dealer:
    """Deals boards for one cause. A board is a scenario without plays, and may be one that cannot exist."""

    def __init__(self, old: Game, new: Game, cause: Cause) -> None:
        self.game, self.cause = old, cause
        self._known_partners: dict[Face, list[Face]] = {}
        self.odds = 0.3 if cause[0].section in ("settings", "readings") else 0.04
        shared = [name for name, card in old.ruleset.cards.items() if name in new.ruleset.cards]
        faces = [old.face(name) for name in shared if not old.ruleset.cards[name].get("unmodelled")]
        self.faces = [face for face in faces if not face.type.vanishes]
        self.fighters = [face for face in self.faces if face.type.zone == old.fighters]
        self.plain = [face for face in self.fighters if not face.effects] or self.fighters
        self.stars = [face for face in self.faces if any(change.name == face.name for change in cause)]
        words = {face: _words(face) | face.types for face in self.faces}
        groups = (
            [face for face in self.faces if hint in words[face]] for hint in sorted(set(_hints(cause, (old, new))))
        )
        self.groups = [group for group in groups if group]
        points = [game.nodes[change.name] for change in cause for game in (old, new) if change.name in game.nodes]
        self.phases = [phase for node in points for phase in old.book.phases if phase in node.spans]
        tracks = (old.book.tracks.get(node.point.track) for node in points)
        self.summons = any(track and "summon" in track.called_by for track in tracks)
        self.crowded = any(change.name == zone.size for change in cause for zone in old.book.zones.values())
        self.phases += [phase for phase in _SETTING_PHASES.get(cause[0].name, ()) if phase in old.book.phases]
        values = (each for change in cause if change.section == "settings" for each in (change.old, change.new))
        self.numbers = [value for value in values if type(value) is int]
        self._weights = list(
            accumulate(3 if any(each.speed > 1 for each in face.effects) else 1 for face in self.faces)
        )

    def deal(self, chance: Random) -> dict[str, Any]:
        """A card that the change touches, perhaps a partner for it, whoever a battle needs, and then any others."""
        game = self.game
        leads = self.stars[:2] * chance.choice((1, 1, 1, 2)) or [self._any(chance, 0.95) for _ in self.faces[:1]]
        board: dict[str, Any] = {"phase": self._phase(chance, leads), "A": {}, "B": {}}
        battle = board["phase"] == "battle"
        faces: list[Face] = []

        def put(face: Face, label: str, zone: str | None = None) -> None:
            where, card = (zone, face.name) if zone else self._place(chance, face, battle)
            if battle and where == game.fighters and isinstance(card, dict) and chance.random() < 0.9:
                label = "B"
            if where in game.field_zones and chance.random() < self.odds:
                card = {**(card if isinstance(card, dict) else {"card": card}), "this_turn": True}
            if len(faces) < MOST_CARDS:
                faces.append(face)
                board[label].setdefault(where, []).append(card)

        own = chance.choice("AAB" if battle else "AAAAB")
        for lead in leads:
            put(lead, own)
        if self.summons and self.fighters:
            put(chance.choice(self.plain), "A", None if game.book.zones[game.hand].holds else game.hand)
        for lead in leads:
            if lead not in self._known_partners:
                self._known_partners[lead] = self._partners(lead)
            for zone in self._looks_in(lead) or [None] * (chance.random() < 0.8):
                if partners := self._known_partners[lead] or (self.fighters if zone else []):
                    partner = chance.choice(partners)
                    put(partner, own, partner.type.deck or zone if zone in game.decks else zone)
        for label in "AB" if battle and self.fighters else ():
            standing = board[label].get(game.fighters, ())
            if not any(isinstance(card, str) or label == "B" for card in standing) and chance.random() < 0.95:
                face = self._any(chance, 0.8)
                face = face if face in self.fighters else chance.choice(chance.choice((self.plain, self.fighters)))
                put(face, label, game.fighters if label == "A" or not self._flips(face) else None)
        for _ in range(chance.randint(3, MOST_CARDS) - len(faces) if self.faces else 0):
            put(self._any(chance, 0.55), chance.choice("AB"))
        self._vary(chance, board, faces)
        return board

    def _any(self, chance: Random, focus: float) -> Face:
        if self.groups and chance.random() < focus:
            return chance.choice(chance.choice(self.groups))
        if self.fighters and chance.random() < 0.45:
            return chance.choice(chance.choice((self.plain, self.fighters)))
        return chance.choices(self.faces, cum_weights=self._weights)[0]

    def _looks_in(self, face: Face) -> list[str | None]:
        """The decks and graveyard from which the card takes others."""
        text = " ".join(str(effect.data.get(key)) for effect in face.effects for key in ("do", "target", "cost"))
        return [zone for zone in (*self.game.decks, self.game.graveyard) if f"'from': '{zone}'" in text]

    def _partners(self, face: Face) -> list[Face]:
        """The cards with a name, archetype or property that its effects mention."""
        text = str([effect.data for effect in face.effects])
        keys = ("name", "archetype", *self.game.book.properties)
        return [
            other
            for other in self.faces
            if other is not face and any(repr(word) in text for key in keys for word in other.traits.get(key, ()))
        ]

    @staticmethod
    def _flips(face: Face) -> bool:
        return any(when.moment == "flipped" for effect in face.effects for when in effect.when)

    def _phase(self, chance: Random, faces: list[Face]) -> str:
        phases = list(self.game.book.phases)
        if self.phases and chance.random() < 0.85:
            phase = chance.choice(self.phases)
            rests = self.game.nodes[self.game.book.phases[phase].begins].admits - {"fast"}
            return phase if rests or chance.random() < 0.5 else phases[phases.index(phase) - 1]
        named = [phase for face in faces[:1] for effect in face.effects for phase in self._phases_of(effect)]
        usual = [phase for phase in ("main", "battle") if phase in phases]
        return chance.choice([*named * 20, *usual * 6, *phases])

    def _phases_of(self, effect: Effect) -> list[str]:
        moments = {when.moment for when in effect.when}
        nodes = [node for node in self.game.nodes.values() if moments & {*node.point.announces, *node.point.holds}]
        found = [phase for node in nodes for phase in self.game.book.phases if phase in node.spans]
        return found or ["main"] * (
            "main" in self.game.book.phases and effect.kind != "continuous" and effect.speed < 2
        )

    def _place(self, chance: Random, face: Face, battle: bool) -> tuple[str, Any]:
        """Mostly somewhere from which one of the card's effects can come into play."""
        game, home = self.game, face.type.deck or self.game.draw_deck
        holds = game.book.zones[game.hand].holds
        unplayed = game.hand if game.role[home] == "deck" and (not holds or face.kind in holds) else home
        if face.type.zone != game.fighters:
            if face.type.stays and not face.type.attaches and chance.random() < 0.5:
                return game.supports, {"card": face.name, "position": "face-up"}
            return game.supports if face.type.from_hand == "never" or chance.random() < 0.5 else unplayed, face.name
        zones = [*[game.fighters] * 6, unplayed, unplayed, game.graveyard, home]
        for effect in face.effects:
            own = {when.moment for when in effect.when if when.about_self}
            arrives = not battle and (any("summon" in moment for moment in own) or effect.kind == "procedure")
            zones += [unplayed] * 12 if arrives else [game.fighters] * 4 if own else sorted(effect.zones or ()) * 20
        zone, positions = chance.choice(zones), game.book.zones[game.fighters].positions
        position = chance.choice([*positions, *[positions[-1 if self._flips(face) else 0]] * 9])
        return zone, face.name if zone != game.fighters or position == positions[0] else {
            "card": face.name,
            "position": position,
        }

    def _vary(self, chance: Random, board: dict[str, Any], faces: list[Face]) -> None:
        """The corners that settings decide: the first turn, ties, the last life, a full hand or zone, an empty deck."""
        game, odds = self.game, self.odds
        for side in (board["A"], board["B"]):
            for deck in game.decks:
                if deck in side:
                    side[deck].append(10)
                elif chance.random() < odds / 2:
                    side[deck] = [1] * chance.randint(0, 1)
            for name, resource in game.book.resources.items():
                if chance.random() < odds:
                    side[name] = chance.randint(resource.least, resource.most if isinstance(resource.most, int) else 3)
            amounts = [int(number) for face in faces for number in re.findall(r"'pay-life': (\d+)", str(face.data))]
            if chance.random() < odds * (2 if amounts else 0.5):
                side["life"] = chance.choice(amounts or [500, 1000, 2000])
            if self.crowded and self.plain:
                size = chance.choice([number for number in self.numbers if number <= 20] or [5]) - chance.randint(0, 1)
                supports = [face for face in self.faces if face.type.zone == game.supports] or self.plain
                filler = chance.choice(chance.choice((self.plain, supports)))
                zone = side.setdefault(filler.type.zone, [])
                zone += [filler.name] * (size - len(zone))
        if board["phase"] not in ("main", "battle") and chance.random() < 0.5:
            self._fill_hand(chance, board["A"], faces)
        if chance.random() < odds / 2:
            board["turn_number"] = chance.choice((0, 1))
            board["phase"] = list(game.book.phases)[-1] if board["turn_number"] == 0 else board["phase"]
        if chance.random() < odds / 2 and "battle" in game.book.phases:
            self._stage_a_tie(chance, board)

    def _fill_hand(self, chance: Random, side: dict[str, Any], faces: list[Face]) -> None:
        game = self.game
        hand = side.setdefault(game.hand, [])
        if not game.book.zones[game.hand].holds:
            hand += [card for card in side.pop(game.fighters, ()) if isinstance(card, str)]
        hand.append(max(1, game.value("hand-limit") - len(hand) + chance.randint(0, 1)))

    def _stage_a_tie(self, chance: Random, board: dict[str, Any]) -> None:
        value = chance.choice((0, 0, 1000))
        stats = {stat: value for stat in self.game.book.stats if stat in self.game.book.shown}
        for label, name in (("A", "Left Dummy"), ("B", "Right Dummy")) if stats else ():
            board[label] = {self.game.fighters: [{"card": name, **stats}]}
        board["phase"] = "battle"
