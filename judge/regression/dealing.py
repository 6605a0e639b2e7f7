"""Picks by chance the cards that a change is most likely to touch, and one of the boards on which they meet."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from random import Random

from judge.engine.state.definitions import Face
from judge.engine.state.game import Game
from judge.language import tree
from judge.questions.between import starts
from judge.questions.staging import meetings
from judge.questions.staging.filler_cards import fill
from judge.questions.staging.playing import Staged, play
from judge.questions.staging.sketch import Data, Sketch
from judge.questions.staging.trigger_setups import attack, summons
from judge.questions.staging.uses import place
from judge.regression.changes import Cause
from judge.rulebook.yamlfile import listed

_MOST_LEADS = 6
"""How many cards are tried for one whose board passes a point that has changed."""
_MOST_PARTNERS = 5
"""How many cards are tried for one that, in meeting the others, brings a board to what has changed."""
_MOST_CORNERS = 10
"""How many variations of a board are tried for one that reaches what has changed."""
_UPSETS = ("fast destroy", "fast to-hand", "fast banish", "fast summon-token")
"""Cards that change the board under a play, which is how most of the rarer rules come to matter."""
_SETTING_HINTS = {
    "paying-last-life": ("pay-life",),
    "moved-trigger": ("sent-to-graveyard", "banish", "flipped", "battle-revealed"),
    "trigger-order": ("sent-to-graveyard", "summoned"),
    "negated-attack": ("negate-attack", "attacked"),
    "negated-phase-trigger": ("end-phase", "negate-activation"),
    "control-without-room": ("take-control",),
    "short-draw": ("draw",),
    "ignition-priority": ("monster-ignition",),
    "empty-search": ("to-hand",),
    "equip-without-host": ("monster-ignition equip", "monster-ignition equip opponent"),
    "unturned-effects": ("activation quick",),
    "new-fighter-position": ("take-control",),
}
"""For settings of the engine, the words of the effect language that bring them into play; several, if a card
must have them all."""


@lru_cache(maxsize=4096)
def _words(face: Face) -> set[str]:
    """The words and moments of a card's definition, its types, and the kinds and classes of its effects."""
    nodes = face.node.nodes if face.node else ()
    words = {
        each.word if isinstance(each, tree.Term) else each.moment
        for each in nodes
        if isinstance(each, tree.Term | tree.When)
    }
    words |= {"fast" if effect.speed > 1 else "slow" for effect in face.effects}
    return words.union(face.types, *({effect.kind, *effect.classes} for effect in face.effects))


def _hints(cause: Cause, sides: tuple[Game, Game]) -> Iterator[str]:
    for change in cause:
        yield from _SETTING_HINTS.get(change.name, ())
        if change.key in ("admits", "answers", "announces") and change.section == "timing":
            yield from set(listed(change.old)) ^ set(listed(change.new))
        for point in (game.book.timing.get(change.name) for game in sides if change.section == "timing"):
            yield from (
                (*point.announces, *point.releases, *(point.admits if change.key == "chains" else ())) if point else ()
            )
        yield from [change.name] if change.section in ("types", "classes", "moments") else ()


def _is_choice(game: Game, name: str) -> bool:
    return name in game.ruleset.options and bool(game.ruleset.options[name].answers)


def _nearby_moments(names: set[str], game: Game) -> list[str]:
    """Those of a point's track and stage. A card that waits for one shows if it comes again, or not at all."""
    timing = game.book.timing
    places = [(timing[name].track, timing[name].within) for name in names if name in timing]
    return sorted({moment for at in timing.values() if (at.track, at.within) in places for moment in at.announces})


class Dealer:
    """Deals scenarios for one cause. One may be illegal, or have a board that cannot exist."""

    def __init__(self, old: Game, new: Game, cause: Cause, *, familiar: bool = False) -> None:
        self.sides, self.cause = (old, new), cause
        self.odds = 0.3 if cause[0].section in ("settings", "readings") else 0.04
        cards = old.ruleset.cards
        self.names = [name for name in (familiar and cards.familiar) or cards if name in new.ruleset.cards]
        self.stars = [change.name for change in cause if change.section == "cards" and self._is_usable(change.name)]
        self.groups = self._groups(sorted(set(_hints(cause, self.sides))))
        points = [game.nodes[change.name] for change in cause for game in self.sides if change.name in game.nodes]
        self.points = {node.id for node in points}
        self.choices = {change.name for change in cause for game in self.sides if _is_choice(game, change.name)}
        upsets, plain = self._groups(_UPSETS) if self.points or self.choices else [], set(cards.familiar)
        self.upsets = [[name for name in group if name in plain] or group for group in upsets]
        self.watchers = self._groups(_nearby_moments(self.points, old))
        self.leads: list[Staged] = []
        """The boards that took a further card to reach what has changed. Later ones vary them."""
        self.phases = [phase for node in points for phase in old.book.phases if phase in node.spans]
        values = (each for change in cause if change.section == "settings" for each in (change.old, change.new))
        self.levels = [each for each in values if type(each) is int and 0 < each < 13 and "level" in old.book.stats]
        self.crowded = [name for name, zone in old.book.zones.items() if any(each.name == zone.size for each in cause)]

    def deal(self, chance: Random) -> Data:
        """A card that the change touches at work, and mostly one or two others that meet it."""
        is_lead = bool(self.leads) and chance.random() < 0.5
        staged = chance.choice(self.leads) if is_lead else self._start(chance, chance.choice(self.sides))
        if not self._reaches(staged) and (lead := self._brought_there(chance, staged)):
            self.leads.append(staged := lead)
        is_timely = self._is_timely(staged)
        for _ in range(chance.choice((0, 1, 1, 1, 2))):
            name = self._any(chance, 0.75, self.groups or self.watchers)
            if found := list(meetings.meetings(staged, name)) if name else []:
                staged = play(
                    chance.choices(found, [3 if each.way == meetings.ANSWER else 1 for each in found])[0].sketch
                )
        sketch = staged.sketch if is_timely or not self.phases else self._in_phase(chance, staged.sketch)
        data = self._cornered(chance, sketch).data()
        return {key: value for key, value in data.items() if key != "ruleset"}

    def _start(self, chance: Random, game: Game) -> Staged:
        ways: list[Staged] = []
        for _ in range(_MOST_LEADS):
            lead = chance.choice(self.stars) if self.stars else self._any(chance, 0.85, self.groups)
            ways = [way.staged for _, way in starts(game, lead)] if lead else []
            if self.choices and self.groups and chance.random() < 0.7:  # the card was picked for its effects
                ways = [each for each in ways if each.ruling.chains] or ways
            if timely := [each for each in ways if self._is_timely(each)]:
                return chance.choice(list(filter(self._reaches, timely)) or timely)
        alone = place(Sketch(game), self.stars[0], None, "A")[0] if self.stars else Sketch(game)
        return chance.choice(ways) if ways else play(alone)

    def _brought_there(self, chance: Random, staged: Staged) -> Staged | None:
        """The board with one more card, if any of those tried makes it consult or pass what has changed."""
        for _ in range(_MOST_PARTNERS):
            name = self._any(chance, 1, chance.choice((self.groups or self.upsets, self.upsets)))
            found = list(meetings.meetings(staged, name)) if name else []
            for meeting in chance.sample(found, min(len(found), 4)):
                if (met := play(meeting.sketch)).ruling.verdict == "legal" and self._reaches(met):
                    return met
        return None

    def _cornered(self, chance: Random, sketch: Sketch) -> Sketch:
        """A variation of the board: if possible, one whose full hand or short deck reaches what has changed."""
        tried = [self._varied(chance, sketch)]
        if not (self.points or self.choices) or self._reaches(play(sketch)):
            return tried[0]
        tried += (self._varied(chance, sketch) for _ in range(_MOST_CORNERS - 1))
        return next((each for each in tried if each != sketch and self._reaches(play(each))), tried[0])

    def _reaches(self, staged: Staged) -> bool:
        consulted = staged.ruling.duel.consulted if staged.ruling.duel else set()
        return self._is_timely(staged) and (not self.choices or bool(self.choices & consulted))

    def _is_timely(self, staged: Staged) -> bool:
        trail = staged.ruling.duel.trail if staged.ruling.duel else ()
        return not self.points or any(node.id in self.points for node, *_ in trail)

    def _is_usable(self, name: str) -> bool:
        return all(name in game.ruleset.cards and not game.face(name).about("unmodelled") for game in self.sides)

    def _groups(self, hints: Sequence[str]) -> list[list[str]]:
        wanted, game = (set(hint.split()) for hint in hints), self.sides[0]
        groups = ([name for name in self.names if words <= _words(game.face(name))] for words in wanted)
        return [group for group in groups if group]

    def _any(self, chance: Random, focus: float, groups: list[list[str]]) -> str | None:
        group = chance.choice(groups) if groups and chance.random() < focus else self.names
        return next(filter(self._is_usable, chance.sample(group, min(len(group), 5))), None)

    def _in_phase(self, chance: Random, sketch: Sketch) -> Sketch:
        """The cards without their plays, in the phase that has changed or just before it."""
        order = list(sketch.game.book.phases)
        return replace(sketch, plays=(), phase=order[order.index(chance.choice(self.phases)) - chance.randint(0, 1)])

    def _varied(self, chance: Random, sketch: Sketch) -> Sketch:
        """The corners that settings decide: the first turn, ties, the last life, a full hand or zone, an empty deck."""
        game, odds = sketch.game, self.odds
        for side in "AB":
            faces = [game.face(each.name).node for each in sketch.named() if each.side == side]
            costs = [term.value for node in faces if node for term in node.terms("actions", "pay-life")]
            if chance.random() < odds * (2 if costs else 0.5):
                sketch = sketch.with_side(
                    side, life=chance.choice([each for each in costs if type(each) is int] or [500, 1000])
                )
            for deck in (each for each in game.decks if chance.random() < odds / 2):
                sketch = sketch.with_side(side, **{deck: chance.randint(0, 1)})
            for name, resource in game.book.resources.items():
                most = resource.most if isinstance(resource.most, int) else 3
                sketch = (
                    sketch.with_side(side, **{name: chance.randint(resource.least, most)})
                    if chance.random() < odds
                    else sketch
                )
            for zone in self.crowded:
                size = min(20, *(each.value(str(each.book.zones[zone].size)) for each in self.sides)) - chance.randint(
                    0, 1
                )
                for _ in range(size - sum((each.side, each.zone) == (side, zone) for each in sketch.pieces)):
                    sketch = fill(sketch, {}, side, zone, "crowd")[0]
        for piece in (each for each in sketch.pieces if each.zone in game.field_zones and chance.random() < odds / 2):
            sketch = sketch.stated(piece, this_turn=True)
        if self.levels and chance.random() < odds:
            sketch, card = fill(Sketch(game), {"level": chance.choice(self.levels)}, "A", game.fighters, "subject")
            sketch = next(summons(sketch, card), sketch)
        last = list(game.book.phases)[-1]
        if chance.random() < max(odds / 2, 0.4 * (last in self.phases)):
            for _ in range(min(20, game.value("hand-limit")) + chance.randint(-1, 1)):
                sketch = fill(sketch, {}, sketch.turn, game.hand, "crowd")[0]
            sketch = replace(sketch, plays=({"phase": next(iter(game.book.phases))},))
        if chance.random() < odds / 2:
            first = chance.choice((0, 1))
            sketch = replace(sketch, more={"turn_number": first}, phase=sketch.phase if first else last)
        return self._a_tie(chance, game) or sketch if chance.random() < odds / 2 else sketch

    def _a_tie(self, chance: Random, game: Game) -> Sketch | None:
        wanted = dict.fromkeys(game.book.stats[:1], chance.choice((0, 0, 1000)))
        sketch, attacker = fill(Sketch(game), wanted | {"called": "Left Dummy"}, "A", game.fighters, "foe")
        sketch, target = fill(sketch, wanted | {"called": "Right Dummy"}, "B", game.fighters, "foe")
        return attack(sketch, attacker, target)
