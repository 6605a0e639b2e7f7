"""Finds plain cards for what a question leaves out: a cost to pay, a target, something to search for."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, islice
from typing import Any, NamedTuple

from judge.engine.compile.source import Source
from judge.engine.compile.unshaped import card_test, selector
from judge.engine.flow.instructions import every
from judge.engine.state.acts import Act
from judge.engine.state.board import Card, seen
from judge.engine.state.definitions import Effect, Face, Instruction, Selector
from judge.engine.state.duel import Duel
from judge.engine.state.game import Game
from judge.engine.state.log import Event
from judge.questions.ask.abilities import activated, is_standing, mappings, targets
from judge.questions.ask.story import FIGHTER, SUPPORT
from judge.rulebook.errors import InputError
from judge.rulebook.yamlfile import listed

_MOST_GROUPS = 6000


class Prop(NamedTuple):
    """`side` is A for the player whose effect needs it."""

    name: str
    side: str
    zone: str
    position: str | None = None


Need = tuple[tuple[Prop, ...], ...]
"""The groups of cards, any one of which would do."""


class Cupboard:
    """Tries cards against the selectors of an effect, the plainest first, without a board."""

    def __init__(self, game: Game) -> None:
        self.game, self.duel = game, Duel(game)
        entries = game.ruleset.stand_ins.entries
        plain = [name for name in entries if "{" not in name]
        levels = [name.replace("{level}", str(n)) for n in range(1, 9) for name in entries if "{level}" in name]
        self.stand_ins = [game.face(str(game.ruleset.stand_in_named(name))) for name in (*plain, *levels)]
        self.stand_ins.sort(key=lambda face: face.type.zone == game.fighters and bool(face.effects))
        self._pool: list[Face] = []

    @property
    def pool(self) -> list[Face]:
        if not self._pool:
            cards = self.game.ruleset.cards
            faces = (self.game.face(name) for name in cards if not cards[name].get("unmodelled"))
            self._pool = sorted((face for face in faces if not face.type.vanishes), key=_fuss)
        return self._pool

    def faces(self) -> Iterator[Face]:
        yield from self.stand_ins
        yield from self.pool

    def act(self, effect: Effect | None, strength: int = 3000) -> Act:
        """A use of *effect* by A. What it paid, and what it is about, is a plain fighter of that *strength*."""
        game, player = self.game, self.duel.players[0]
        plain = next((face for face in self.faces() if face.type.zone == game.fighters), game.blank)
        source = game.face(effect.card) if effect and effect.card else plain
        act = Act(self.duel, player, self.card(source, "A", source.type.zone or game.hand), effect)
        sample = self.card(plain, "A", game.fighters)
        sample.printed = {name: value if name == "level" else strength for name, value in sample.printed.items()}
        act.bound = defaultdict(str)  # nothing has been declared
        act.events, act.bound["paid"] = [Event("", seen(sample), player)], [seen(sample)]
        return act

    def card(self, face: Face, side: str, zone: str, position: str | None = None) -> Card:
        player = self.duel.players[side == "B"]
        card = Card(-1, face, player, player, zone)
        card.on_field, card.proper = zone in self.game.field_zones, True
        card.position = position or self.game.book.zones[zone].positions[0]
        return card

    def belongs(self, face: Face, zone: str) -> bool:
        game, holds = self.game, self.game.book.zones[zone].holds
        home = face.type.deck or game.draw_deck
        if zone in game.field_zones:
            return face.type.zone == zone
        if game.role[zone] in ("deck", "reserve"):
            return zone == home
        return (not holds or face.kind in holds) and not (zone == game.hand and game.role[home] == "reserve")

    def spots(self) -> Iterator[tuple[str, str, str | None]]:
        """The opponent's field first, and then one's own cards."""
        game = self.game
        zones = sorted(
            game.book.zones, key=lambda zone: (zone != game.fighters, zone not in game.field_zones, zone != game.hand)
        )
        for zone in zones:
            for side in "BA" if zone in game.field_zones else "AB":
                positions = game.book.zones[zone].positions if zone in game.field_zones else [None]
                yield from ((side, zone, position) for position in positions)

    def fitting(self, chosen: Selector, act: Act, faces: Callable[[], Iterator[Face]]) -> Iterator[Iterator[Prop]]:
        """For each side and zone, the cards that *chosen* takes there."""
        done = set()
        for side, zone, position in self.spots():
            found = (
                Prop(face.name, side, zone, position)
                for face in faces()
                if self.belongs(face, zone)
                and (position != "face-up" or zone == self.game.fighters or face.type.stays and not face.type.attaches)
                and chosen.matches(act, self.card(face, side, zone, position))
            )
            if (side, zone) not in done and (first := next(found, None)):
                done.add((side, zone))
                yield iter([first, *(found if chosen.accepts else ())])

    def groups(self, chosen: Selector, act: Act, count: int, given: Sequence[Face] = ()) -> Need:
        """*count* cards that *chosen* takes, or as many as make a group that it accepts beside those *given*."""
        found: list[tuple[Prop, ...]] = []
        for props in self.fitting(chosen, act, self.faces):
            options = list(props)
            if chosen.accepts is None:
                found.append((options[0],) * max(count - len(given), 0))
                continue
            cards = {prop: self.card(self.game.face(prop.name), *prop[1:]) for prop in options}
            fixed = [self.card(face, *options[0][1:]) for face in given]
            sizes = range(max(count - len(given), 0), count + 2 - len(given))
            groups = (group for size in sizes for group in islice(combinations(options, size), _MOST_GROUPS))
            accepts = chosen.accepts
            found += islice((each for each in groups if accepts(act, [*fixed, *map(cards.__getitem__, each)])), 1)
        return tuple(found)

    def compiled(self, effect: Effect, value: Any, count: int = 1) -> Selector | None:
        try:
            return selector(Source(self.game, value, effect.data.place(), effect.data, set()), count=count)
        except InputError:  # it speaks of something that only the effect itself has bound
            return None


def _fuss(face: Face) -> tuple[bool, int, int]:
    """How likely a card is to get in the way."""
    acts_alone = is_standing(face) or any(effect.mandatory for effect in face.effects)
    return acts_alone, len(face.effects) + len(face.limits), len(str(face.data.get("effects")))


@lru_cache(maxsize=16)
def cupboard(game: Game) -> Cupboard:
    return Cupboard(game)


def least(chosen: Selector, act: Act) -> int:
    return max(chosen.bounds(act)[0], 1)


def selectors_of(steps: Sequence[Instruction]) -> Iterator[Selector]:
    actions = (step.action for step in every(steps) if step.action)
    return (each.selector for each in actions if each.selector and not each.selector.is_reference)


@lru_cache(maxsize=4096)
def target_selector(game: Game, effect: Effect) -> Selector | None:
    return (
        cupboard(game).compiled(effect, effect.data["target"])
        if targets(effect) and effect.data.get("target")
        else None
    )


@lru_cache(maxsize=4096)
def reach(game: Game, effect: Effect) -> tuple[Prop, ...]:
    """A card for each place from which *effect* takes its target, or else the cards of its steps."""
    box = cupboard(game)
    target = target_selector(game, effect)
    chosen = [target] if target and not target.is_reference else list(selectors_of(effect.steps))
    return tuple(next(props) for each in chosen for props in box.fitting(each, box.act(effect), box.faces))


def takes(game: Game, effect: Effect, face: Face) -> bool:
    """Whether the target or the steps of *effect* could be about such a card, somewhere."""
    box = cupboard(game)
    chosen = [*filter(None, [target_selector(game, effect)]), *selectors_of(effect.steps)]
    return any(next(box.fitting(each, box.act(effect), lambda: iter([face])), None) for each in chosen)


def target_kinds(game: Game, effects: Sequence[Effect]) -> set[str]:
    """Whether the targets of these effects are fighters or other cards."""
    props = [prop for effect in effects if targets(effect) for prop in reach(game, effect)]
    return {FIGHTER if game.face(prop.name).type.zone == game.fighters else SUPPORT for prop in props}


def target_sides(game: Game, effects: Sequence[Effect]) -> set[str]:
    return {prop.side for effect in effects if targets(effect) for prop in reach(game, effect)}


def payments(game: Game, effect: Effect, given: Sequence[Face]) -> tuple[Prop | None, tuple[Prop, ...] | None]:
    """Where the cost of *effect* is taken from, and what makes it up beside the *given* cards, if anything can."""
    box = cupboard(game)
    act = box.act(effect)
    for chosen in selectors_of(effect.costs):
        first = next((next(props) for props in box.fitting(chosen, act, box.faces)), None)
        groups = box.groups(chosen, act, least(chosen, act), given)
        return first, groups[0] if groups else None
    return None, None


@lru_cache(maxsize=4096)
def understudies(game: Game, effect: Effect, *, on_field: bool = False) -> tuple[str, ...]:
    """For each thing that *effect* asks of a fighter, such as an attribute, the plainest that is so."""
    box, book = cupboard(game), game.book
    traits = {*book.properties, *book.stats, "archetype", "subtype", "name"}
    found: list[str] = []
    for _, value in mappings(effect.data):
        if on_field and isinstance(value, dict) and game.fighters not in listed(value.get("from", game.fighters)):
            continue
        if isinstance(value, dict) and (wanted := {key: value[key] for key in value if key in traits}):
            try:
                test = card_test(Source(game, wanted, effect.data.place(), effect.data, set()))
            except InputError:
                continue
            act = box.act(effect)
            fighters = (face for face in box.faces() if face.type.zone == game.fighters)
            found += islice((face.name for face in fighters if test(act, box.card(face, "A", game.fighters))), 1)
    return tuple(dict.fromkeys(found))


def plainest(game: Game, fits: Callable[[Face, Effect], object]) -> tuple[Face, Effect] | None:
    """The simplest card of the ruleset that has such an effect."""
    pairs = ((face, effect) for face in cupboard(game).pool for effect in face.effects if fits(face, effect))
    return min(pairs, key=lambda pair: (len(activated(pair[0])), len(str(pair[1].data))), default=None)
