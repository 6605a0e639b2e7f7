"""A board that has been played: where each card was at each moment, and what was done with which."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from judge.engine.state.acts import Act, Step
from judge.engine.state.board import Card
from judge.engine.state.definitions import Effect, Face
from judge.engine.state.duel import Duel
from judge.engine.state.game import Game
from judge.questions.ask.deeds import is_passive
from judge.questions.staging.sketch import Data
from judge.rulebook.errors import InputError
from judge.rulebook.yamlfile import entries
from judge.scenario.answers import mentioned
from judge.scenario.plays import CHOOSE, PHASE, RESOLVE, Play
from judge.scenario.reader import from_data
from judge.scenario.ruling import play_out


class Spot(NamedTuple):
    """`role` is that of the zone."""

    side: str
    role: str
    position: str
    host: int | None
    counters: int


class Moment(NamedTuple):
    """`figures` are by side and by `life`, a resource or the role of a zone. `turn` counts from 0."""

    spots: dict[int, Spot]
    figures: dict[tuple[str, str], int]
    turn: int
    player: str


@dataclass(eq=False)
class Use:
    """A play, which has a `number`, or an effect that is used without one. It begins at the step with the index `at`.

    Cards are given by their `uid`. `picks` are by the keys of a play, and `occasions` are the uses that it answers.
    """

    verb: str
    card: int
    player: str
    at: int
    number: int = 0
    effects: tuple[Effect, ...] = ()
    link: Act | None = None
    is_refused: bool = False
    picks: dict[str, set[int]] = field(default_factory=dict)
    occasions: list[Use] = field(default_factory=list)
    steps: list[int] = field(default_factory=list)

    @property
    def is_effect(self) -> bool:
        return self.verb == "activate"

    @property
    def is_fast(self) -> bool:
        return self.is_effect and all(each.speed > 1 for each in self.effects)

    @property
    def is_due(self) -> bool:
        """It is set off by what happens."""
        return self.is_effect and all(map(is_passive, self.effects))

    @property
    def targets(self) -> set[int]:
        return self.picks.get("target", set())


class Record:
    """`moments` has one for each step, as things stand once that is taken."""

    def __init__(self, game: Game, data: Data) -> None:
        self.game, self.data, self.moments = game, data, list[Moment]()
        self.ruling = play_out(from_data(data), game, observer=self._observe)
        self.steps, duel = self.ruling.steps, self.ruling.duel
        self.cards = {e.uid: e for e in (duel.cards if duel else ()) if e.face.kind and not e.face.rule}
        self.is_ruled = self.ruling.verdict in ("legal", "illegal")
        del self.moments[len(self.steps) :]

    def _observe(self, duel: Duel) -> None:
        del self.moments[len(duel.steps) - 1 :]  # a step may have been taken back
        role, known = self.game.role, (each for each in duel.cards if each.zone and each.face.kind)
        spots = {
            e.uid: Spot(
                e.controller.label, role[e.zone], e.position, e.host.uid if e.host else None, sum(e.counters.values())
            )
            for e in known
        }
        figures = {(e.label, role[zone]): len(cards) for e in duel.players for zone, cards in e.zones.items()}
        figures |= {(e.label, k): v for e in duel.players for k, v in {"life": e.life, **e.resources}.items()}
        turn = (self.moments[-1].turn if self.moments else 0) + (duel.steps[-1].kind == "turn-begins")
        self.moments.append(Moment(spots, figures, turn, duel.turn.label))

    def before(self, index: int) -> Moment:
        return self.moments[max(0, min(index, len(self.moments)) - 1)]

    def step(self, index: int) -> Step:
        """A play that is refused may have none of its own, and then has the last."""
        return self.steps[min(index, len(self.steps) - 1)]

    def is_negated(self, use: Use) -> bool:
        return bool(use.link and (use.link.effect_negated or use.link.activation_negated))

    def face(self, uid: int) -> Face:
        return self.cards[uid].own_face

    def touched(self, indexes: Iterable[int]) -> set[int]:
        """The cards that those steps name."""
        return {each.uid for index in indexes for each in mentioned(self.steps[index])} & self.cards.keys()

    @cached_property
    def busy(self) -> set[int]:
        """The cards that are played or picked."""
        return {uid for use in self.uses for some in ([use.card], *use.picks.values()) for uid in some}

    def called(self, uid: int) -> str:
        """What a scenario calls that very card."""
        card = self.cards[uid]
        copies = [each for each in self.cards.values() if each.name == card.name]
        return card.label or (card.name if len(copies) == 1 else f"{card.name} ({copies.index(card) + 1})")

    @cached_property
    def uses(self) -> list[Use]:
        """In the order in which they began."""
        found = {use.at: use for play in self.ruling.plays if (use := self._of_play(play))}
        for index, step in enumerate(self.steps):
            link = step.facts["link"] if step.kind == "activated" else step.actor and step.actor.whole
            if link and link.card and link.card.uid in self.cards and link.effect:
                use = next((e for e in found.values() if e.link is link), None) or found.get(index)
                use = use or found.setdefault(index, Use("activate", link.card.uid, link.player.label, index))
                use.link, use.effects = link, use.effects if use.link else (link.effect,)
        uses = sorted(found.values(), key=lambda each: each.at)
        for index, step in enumerate(self.steps):
            if owner := self._owner(uses, index, step):
                owner.steps.append(index)
                owner.picks.setdefault("target", set()).update(e.uid for e in step.facts.get("targets") or ())
        for index, use in enumerate(uses):
            use.occasions = list(self._occasions(use, uses[:index]))
        return uses

    def _of_play(self, play: Play) -> Use | None:
        is_refused = play.number == self.ruling.stopped_at
        at = len(self.steps) - 1 if is_refused else play.taken_at
        if at is None or play.verb in (RESOLVE, PHASE, CHOOSE):
            return None
        act = self.ruling.reason.facts.get("act") if is_refused and self.ruling.reason else None
        seen = [self.cards.get(each.uid) for step in self.steps[at:] for each in mentioned(step)]
        cards: list[Card | None] = [act and act.card, *seen, *self.cards.values()]
        card = next((each for each in cards if each and (not play.card or play.card.fits(each))), None)
        if card is None or card.uid not in self.cards:
            return None
        first = self.steps[at].facts if at < len(self.steps) else {}
        player = act.player.label if act else play.by or first.get("player")
        player = player or self.before(at).spots.get(card.uid, (self.before(at).player,))[0]
        effects = (
            (act.effect,)
            if act and act.effect
            else tuple(e for e in card.face.effects if e.number and play.verb == "activate")
        )
        picks = {key: self._picked(play, key) for key in ("target", "cost", "tribute", "choose")}
        return Use(play.verb, card.uid, player, at, play.number, effects, None, is_refused, picks)

    def _picked(self, play: Play, key: str) -> set[int]:
        """Of several copies, those that a step names are taken first."""
        assert self.ruling.names
        seen = [each.uid for step in self.steps[play.taken_at or 0 :] for each in mentioned(step)]
        found = set[int]()
        for item, place in self.ruling.names.listed(entries(play.data, key)):
            with suppress(InputError):
                named = self.ruling.names.resolve(item, place)
                copies = (e for e in (*seen, *self.cards) if e not in found and named.fits(self.cards.get(e)))
                found |= {each for each in [next(copies, None)] if each is not None}
        return found

    def _owner(self, uses: list[Use], index: int, step: Step) -> Use | None:
        """The use whose doing the step is."""
        link = step.actor.whole if step.actor else step.facts.get("link")
        if link is not None and (own := next((each for each in uses if each.link is link), None)):
            return own
        if step.kind in ("phase", "turn-begins", "illegal") or step.facts.get("cause") == "rule":
            return None
        is_battle = step.point and "battle" in self.game.nodes[step.point].spans and step.kind != "targeted"
        plain = (e for e in uses[::-1] if e.at <= index and (not e.is_effect or step.kind == "targeted"))
        return next((e for e in plain if not e.is_refused and (e.verb == "attack") == bool(is_battle)), None)

    def _occasions(self, use: Use, earlier: list[Use]) -> Iterator[Use]:
        """The link that it was meant to be chained to, the summon just before it, and the attack under way."""
        plays, turn = self.ruling.plays, self.before(use.at).turn
        earlier = [each for each in earlier if self.before(each.at + 1).turn == turn]
        links = [each for each in earlier if self.steps[each.at].kind == "activated"]
        after = self.steps[use.at].facts.get("after") if use.at < len(self.steps) else None
        follows = use.number > 1 and plays[use.number - 2].verb not in (RESOLVE, PHASE)
        if after or (follows and (use.is_refused or plays[use.number - 1].unchained)):
            yield from (each for each in links[-1:] if after or each is earlier[-1])
        for last in earlier[::-1] if use.is_effect else ():
            if any(self.steps[each].kind == "summoning" and each < use.at for each in last.steps):
                yield last
                break
            if not last.is_effect:
                break
        point = self.step(use.at).point
        if use.is_effect and (use.is_refused or (point and "battle" in self.game.nodes[point].spans)):
            yield from [each for each in earlier if each.verb == "attack"][-1:]


def renamed(value: Any, names: dict[str, str]) -> Any:
    """A part of a scenario with other *names* for its cards or players."""
    if isinstance(value, dict):
        return {names.get(key, key): renamed(each, names) for key, each in value.items()}
    if isinstance(value, list):
        return [renamed(each, names) for each in value]
    return names.get(value, value)
