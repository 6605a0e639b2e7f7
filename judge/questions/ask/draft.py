"""A board and its plays while they are being put together, and the scenario that they make."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from judge.engine.state.definitions import Effect, Face
from judge.engine.state.game import Game
from judge.questions.ask.props import Prop
from judge.questions.ask.story import ANY, OTHER, Event, Story, Thing
from judge.rulebook.yamlfile import listed

_BLANKS_ON_TOP = 10
WAIT = "wait"


def phases_for(game: Game, play: str) -> list[str]:
    """The phases in which the turn player may make a class of play, such as `attack`, under the usual readings."""
    admitting = {node.point.phase for node in game.nodes.values() if node.point.rests and play in node.admits}
    is_usual = {name: not any("=" in text for text, _ in guards) for name, guards in game.phase_guards.items()}
    return [name for name in game.book.phases if name in admitting and is_usual[name]] or list(game.book.phases)[:1]


class Spot(NamedTuple):
    """Where a card starts. A deck's cards lie under blank ones, unless `on_top`."""

    name: str
    side: str
    zone: str
    position: str | None = None
    traits: tuple[tuple[str, Any], ...] = ()
    on_top: bool = False


@dataclass(frozen=True, eq=False)
class Move:
    """One play. It needs `turn` and `phase` if they are given; play goes on to another turn only if it `may_wait`.

    One that `settles` waits for the chain before it to resolve. `keys` are those of a play, with things for names.
    A move that the search adds for a mandatory effect may be `only` for the run with (True) or without the asked plays.
    """

    verb: str
    thing: Thing
    effect: Effect | None = None
    keys: dict[str, Any] = field(default_factory=dict)
    turn: str | None = None
    phase: str | None = None
    asked: bool = False
    settles: bool = False
    may_wait: bool = True
    only: bool | None = None


class Check(NamedTuple):
    """`event` must be seen in the ruling, and later than `after`."""

    event: Event
    asked: bool
    after: Event | None = None


@dataclass(frozen=True)
class Draft:
    """`cases` name what was left unsaid and taken one way here; the answer must hold in every case."""

    game: Game
    story: Story
    spots: dict[Thing, Spot] = field(default_factory=dict)
    moves: tuple[Move, ...] = ()
    checks: tuple[Check, ...] = ()
    cases: tuple[str, ...] = ()
    supplied: tuple[object, ...] = ()
    is_padded: bool = False
    """A condition is met only by a card that was added beside those that the question lists."""

    def face(self, thing: Thing | None) -> Face | None:
        name = thing and (self.spots[thing].name if thing in self.spots else thing.name)
        return self.game.face(name) if name else None

    def at(self, thing: Thing, spot: Spot) -> Draft:
        return replace(self, spots={**self.spots, thing: spot})

    def play(self, move: Move, index: int | None = None) -> Draft:
        index = len(self.moves) if index is None else index
        return replace(self, moves=(*self.moves[:index], move, *self.moves[index:]))

    def wait(self) -> Draft:
        """With the turn played to its end."""
        return self.play(Move(WAIT, self.moves[-1].thing)) if self.moves else self

    @property
    def has_waited(self) -> bool:
        return bool(self.moves) and self.moves[-1].verb == WAIT

    def amend(self, move: Move, **keys: Any) -> Draft:
        changed = replace(move, keys={**move.keys, **keys})
        return replace(self, moves=tuple(changed if each is move else each for each in self.moves))

    def check(self, event: Event, asked: bool, after: Event | None = None) -> Draft:
        return replace(self, checks=(*self.checks, Check(event, asked, after)))

    def case(self, text: str) -> Draft:
        return replace(self, cases=(*self.cases, text))

    def supply(self, props: tuple[Prop, ...], side: str) -> tuple[Draft, list[Thing]]:
        """With *props* added for the player *side*, and the things that they are."""
        draft, things = self, []
        for prop in props:
            things.append(Thing(ANY, prop.name, side=side if prop.side == "A" else OTHER[side]))
            draft = draft.at(things[-1], Spot(prop.name, str(things[-1].side), prop.zone, prop.position))
        return draft, things

    def made(self, *verbs: str, by: Thing | None = None) -> list[Move]:
        return [move for move in self.moves if move.verb in verbs and by in (None, move.thing)]

    @property
    def battlers(self) -> list[Thing]:
        """The attackers, and the cards that they attack."""
        return [thing for move in self.made("attack") for thing in (move.thing, move.keys.get("target")) if thing]

    def controller(self, thing: Thing) -> str | None:
        """Its side, or that of the last effect that takes control of it."""
        takers = (
            move.thing.side
            for move in reversed(self.moves)
            if move.effect and "take-control" in move.effect.words and thing in move.keys.get("target", ())
        )
        return next(takers, thing.side)

    def is_allowed(self) -> bool:
        """Whether nothing was added to a zone that the question described in full."""
        closed, role = self.story.closed, self.game.role
        arrivals = {check.event.patient for check in self.checks if check.event.verb == "summon"}
        gone = [each for move in self.moves if not move.asked for each in move.keys.get("tribute", ())]
        return not any(
            (spot.side, role[spot.zone]) in closed
            or self._is_barred(spot)
            or (thing in arrivals and (spot.side, "fighters") in closed)
            for thing, spot in self.spots.items()
            if (thing not in self.story.things or thing.tacit) and thing not in gone
        )

    def _is_barred(self, spot: Spot) -> bool:
        return any(
            (side, role) == (spot.side, self.game.role[spot.zone])
            and all(
                value in (spot.name, *listed(self.game.face(spot.name).data.get(key))) for key, value in traits.items()
            )
            for side, role, traits in self.story.barred
        )

    def labels(self, *, brief: bool = False) -> dict[Thing, str]:
        """What plays call each card. If *brief*, that is its name wherever no other card has it."""
        names = Counter(spot.name for spot in self.spots.values())
        return {
            thing: spot.name if brief and names[spot.name] == 1 else f"{spot.side}{number}"
            for number, (thing, spot) in enumerate(self.spots.items(), 1)
        }

    def scenario(self, *, asked: bool = True, brief: bool = False) -> tuple[dict[str, Any], list[Move | None]]:
        """The scenario, with or without the plays that are asked about, and the move behind each of its plays."""
        story, labels = self.story, self.labels(brief=brief)
        turn = story.turn or next((move.turn for move in self.moves if move.turn), "A")
        order = list(self.game.book.phases)
        mains = phases_for(self.game, "slow")
        phase = next((move.phase for move in self.moves if move.phase), mains[0])
        data: dict[str, Any] = {"ruleset": self.game.name, "turn": turn}
        if story.first_turn:
            data["turn_number"], phase = 1, min(phase, mains[0], key=order.index)
        data |= {"phase": phase, **{side: self._side(side, labels) for side in OTHER}, "play": []}
        behind: list[Move | None] = []
        for move in (move for move in self.moves if (asked or not move.asked) and move.only in (None, asked)):
            steps: list[Any] = ["resolve"] if move.settles and behind else []
            if move.verb == WAIT or (move.turn not in (None, turn) and move.may_wait):
                turn, passed, phase = OTHER[turn], phase, min(move.phase or mains[0], mains[0], key=order.index)
                steps += [{"phase": phase}] * (1 + (order.index(passed) < order.index(phase)))
            later = (each for each in mains if order.index(each) >= order.index(phase))
            wanted = next(later, None) if move.phase == mains[0] and move.phase != phase else move.phase
            if wanted and order.index(wanted) > order.index(phase):
                steps.append({"phase": wanted})
                phase = wanted
            steps += [_play(move, labels)] if move.verb != WAIT else []
            data["play"] += steps
            behind += [move] * len(steps)
        return data, behind

    def _side(self, side: str, labels: dict[Thing, str]) -> dict[str, Any]:
        game, story = self.game, self.story
        data: dict[str, Any] = {"life": story.life[side]} if side in story.life else {}
        data |= {name: count for (whose, name), count in story.resources.items() if whose == side}
        for zone in game.book.zones:
            here = [(thing, spot) for thing, spot in self.spots.items() if (spot.side, spot.zone) == (side, zone)]
            top, rest = (
                [self._entry(spot, labels[thing]) for thing, spot in here if spot.on_top == wanted]
                for wanted in (True, False)
            )
            role = "fighter-deck" if zone in game.decks and zone != game.draw_deck else game.role[zone]
            if (side, role) in story.closed and zone in game.decks:
                data[zone] = top + rest
            elif here:
                data[zone] = top + [_BLANKS_ON_TOP] * (zone in game.decks) + rest
        return data

    def _entry(self, spot: Spot, label: str) -> Any:
        entry = {"card": spot.name, **({"id": label} if label != spot.name else {}), **dict(spot.traits)}
        if spot.position not in (None, self.game.book.zones[spot.zone].positions[0]):
            entry["position"] = spot.position
        return entry if len(entry) > 1 else spot.name


def _play(move: Move, labels: dict[Thing, str]) -> dict[str, Any]:
    def written(value: Any) -> Any:
        if isinstance(value, list):
            return [*map(written, value)] if len(value) > 1 else written(value[0])
        return labels[value] if isinstance(value, Thing) else value

    keys = {key: written(value) for key, value in move.keys.items() if value not in (None, [])}
    return {move.verb: keys.pop(move.verb, None) or labels[move.thing], **keys}
