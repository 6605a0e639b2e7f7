"""What an assistant is told of the tools. The names that it must spell rightly come from the rulesets."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

import yaml
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from judge import games
from judge.engine.state.game import Game
from judge.rulebook.errors import InputError
from judge.rulebook.files import built_in, known_rulesets

TEMPLATES = Path(__file__).parent / "templates"


def _zones(game: Game) -> Iterable[str]:
    yield from ("life", *game.book.resources)
    for name, zone in game.book.zones.items():
        yield name + f" (position: {'|'.join(zone.positions)})" * (len(zone.positions) > 1)


def _plays(game: Game) -> Iterable[str]:
    for name, verb in game.words.verbs.items():
        value = "|".join(verb.modes) or ("[CARD, ...]" if verb.lists else "CARD" if verb.takes_card else "true")
        yield f"{{{', '.join([f'{name}: {value}', *verb.keys])}}}"


def _points(game: Game) -> Iterable[str]:
    """Those where a player may start a chain, or a trigger may start one by itself, track by track."""
    for track in game.book.tracks:
        points = {name: point for name, point in game.book.timing.items() if point.track == track}
        if any(point.chains != "none" for point in points.values()):
            yield f"{track}: {' > '.join('='.join([name, *point.also]) for name, point in points.items())}"


def _stand_ins(game: Game) -> Iterable[str]:
    return (name.replace("{", "<").replace("}", ">") for name in game.ruleset.stand_ins.entries)


def _manual(page: str, heading: str) -> str:
    """A section of the manual, without its examples and the marks of its links."""
    text = (built_in("site") / page).read_text("utf-8")
    sections = dict(part.split("\n", 1) for part in text.split("\n## ")[1:])
    prose = re.sub(r"^```.*?^```\n+", "", sections[heading], flags=re.MULTILINE | re.DOTALL)
    return re.sub(r"\[([^][]+)\]\([^)]+\)", r"\1", prose).strip()


_NAMES: dict[str, Callable[[Game], Iterable[str]]] = {
    "phases": lambda game: game.book.phases,
    "zones": _zones,
    "printed": lambda game: (*game.book.stats, *game.book.properties),
    "plays": _plays,
    "stand-ins": _stand_ins,
}


class Descriptions:
    def __init__(self) -> None:
        self._games: list[Game] = []
        for name in known_rulesets():
            with suppress(InputError):  # a call that names this ruleset is told what is wrong with it
                self._games.append(games.load(name))
        self._arguments: dict[str, str] = yaml.safe_load((TEMPLATES / "arguments.yaml").read_text("utf-8"))
        self._environment = Environment(
            loader=FileSystemLoader(TEMPLATES), trim_blocks=True, lstrip_blocks=True, undefined=StrictUndefined
        )
        self._environment.globals.update(games=self._games, names=self._names, points=self._points, manual=_manual)

    def text(self, name: str) -> str:
        """The template of that name, filled in; nothing if there is none."""
        file = f"{name}.md"
        return self._environment.get_template(file).render().strip() if (TEMPLATES / file).exists() else ""

    def argument(self, name: str) -> str | None:
        text = self._arguments.get(name)
        return text and self._environment.from_string(text).render()

    def _names(self, what: str) -> str:
        return self._by_ruleset(lambda game: [", ".join(_NAMES[what](game))])

    def _points(self) -> str:
        return self._by_ruleset(_points)

    def _by_ruleset(self, lines: Callable[[Game], Iterable[str]]) -> str:
        """Each line once, with the rulesets that share it."""
        sharing = defaultdict(list)
        for game in self._games:
            for line in filter(None, lines(game)):
                sharing[line].append(game.name)
        return "\n".join(f"  [{', '.join(names)}] {line}" for line, names in sharing.items())
