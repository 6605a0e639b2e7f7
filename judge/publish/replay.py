"""A ruling made ready for a page: its account, and the board and the chain after each step."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from judge.engine.state.board import SET, Card, Player
from judge.engine.state.duel import Duel
from judge.engine.state.game import Game
from judge.scenario.board import describe
from judge.scenario.reader import Scenario
from judge.scenario.ruling import play_out, rule
from judge.wording.checks import check_ruling
from judge.wording.phrases import stat_name
from judge.wording.rulings import Account, account
from judge.wording.situation import situation


class Piece(NamedTuple):
    """A card as it is drawn. `marks` say what else a judge must know of it."""

    name: str
    kind: str = ""
    position: str = ""
    stats: str = ""
    marks: tuple[str, ...] = ()


class Side(NamedTuple):
    """`rows` are drawn as cards, by role; `piles` are lists of names with their counts; `counts` are numbers.

    A state that the player is in stands among the `counts`, with no number.
    """

    player: str
    life: int
    has_turn: bool
    rows: tuple[tuple[str, str, tuple[Piece, ...]], ...]
    piles: tuple[tuple[str, tuple[tuple[str, int], ...]], ...]
    counts: tuple[tuple[str, int | str], ...]


class Link(NamedTuple):
    card: str
    player: str
    state: str


class Frame(NamedTuple):
    a: Side
    b: Side
    chain: tuple[Link, ...]


@dataclass
class Replay:
    """`frames` has one entry for each step. It is `disputed` if the scenario expects another result."""

    game: Game
    told: Account
    frames: list[Frame]
    disputed: bool

    @property
    def situation(self) -> str:
        return situation(self.told.ruling)

    @property
    def sides(self) -> dict[Side, int]:
        """Most steps leave a side as it was, so a page holds each distinct one once, under a number."""
        return {side: n for n, side in enumerate(dict.fromkeys(side for each in self.frames for side in each[:2]))}

    @property
    def chains(self) -> dict[tuple[Link, ...], int]:
        return {chain: n for n, chain in enumerate(dict.fromkeys(each.chain for each in self.frames))}


def replay(scenario: Scenario, game: Game) -> Replay:
    """Raises the scenario's fault, if it has one."""
    frames: list[Frame] = []
    sides: dict[Side, Side] = {}

    def record(duel: Duel) -> None:
        a, b, chain = frame(duel)
        # The engine may have taken a step back.
        frames[len(duel.steps) - 1 :] = [Frame(sides.setdefault(a, a), sides.setdefault(b, b), chain)]

    ruling = play_out(scenario, game, observer=record)
    if ruling.error:
        raise ruling.error
    assert ruling.duel
    if ruling.duel.consulted & game.book.readings.keys():
        ruling.depends_on = rule(scenario, game).depends_on
    # What happens after the last step is not noted. Its chain is kept, since the step may be a link's.
    frames[-1] = frame(ruling.duel)._replace(chain=frames[-1].chain)
    disputed = "expect" in scenario.data and check_ruling(ruling).status != "passed"
    return Replay(game, account(ruling), frames, disputed)


def frame(duel: Duel) -> Frame:
    links = []
    for link in duel.chain:
        state = "resolving" if link is duel.link and link.resolved else "resolved" if link.resolved else ""
        links.append(Link(link.source.name, link.player.label, "negated" if link.activation_negated else state))
    a, b = (_side(duel, player) for player in duel.players)
    return Frame(a, b, tuple(links))


def _side(duel: Duel, player: Player) -> Side:
    game, zones = duel.game, player.zones
    drawn = [zone for zone in (game.fighters, game.supports, game.hand) if zone in game.book.zones]
    rows = tuple((game.role[zone], zone, tuple(_piece(duel, card) for card in zones[zone])) for zone in drawn)
    piles = []
    for zone, cards in zones.items():
        if cards and zone in game.book.zones and zone not in drawn and zone not in game.decks:
            names = [card.name for card in cards]
            piles.append((zone, tuple((name, names.count(name)) for name in dict.fromkeys(names))))
    counts: list[tuple[str, int | str]]
    counts = [(name, count) for name, count in player.resources.items() if game.book.resources[name].shown]
    counts += [(zone, len(zones[zone])) for zone in game.decks]
    counts += [(name, "") for name, holds in game.words.states.items() if holds(duel, player)]
    return Side(player.label, player.life, duel.turn is player, rows, tuple(piles), tuple(counts))


def _piece(duel: Duel, card: Card) -> Piece:
    kind = card.face.kind or ""
    if not card.on_field:
        return Piece(card.name, kind)
    shown = describe(duel, card)
    stats = [name for name in duel.game.book.stats if name in shown]
    counters = sum(card.counters.values())
    marks = {
        card.position: card.position in (SET, "defense"),
        f"{card.form} form": card.form != "base",
        f"{counters} counter{'s' * (counters > 1)}": counters,
        f"on {card.host and card.host.name}": card.host,
        "negated": card.negated and card.position != SET,
        "marked as destroyed": card.doomed,
    }
    line = " / ".join(str(shown[name]) for name in stats) + (f" {stat_name(stats[0])}" if len(stats) == 1 else "")
    return Piece(card.name, kind, card.position, line, tuple(mark for mark, holds in marks.items() if holds))
