"""The words that only one game has, and `load`, which hands a ruleset the words of its game."""

from __future__ import annotations

from functools import lru_cache
from importlib import import_module
from pathlib import Path

from judge.engine.game import Game
from judge.engine.vocabulary import GENERAL, Vocabulary
from judge.rulebook.errors import InputError, Place, unknown
from judge.rulebook.files import built_in, data_files, find, known_rulesets, read_layer
from judge.rulebook.ruleset import Ruleset

_BUILT_IN = ("starlight", "yugioh")


def vocabulary(name: str, place: Place | None = None) -> Vocabulary:
    if name == "plain":
        return GENERAL
    if name not in _BUILT_IN:
        raise unknown("game", name, ["plain", *_BUILT_IN], place)
    words: Vocabulary = import_module(f"judge.games.{name}").WORDS
    return words


def prepare(ruleset: Ruleset) -> Game:
    """Built-in cards are compiled when first used. A user's are compiled now, so that a fault shows at once."""
    game = Game(ruleset, vocabulary(ruleset.book.game, ruleset.data.place("game")))
    files = {name: ruleset.cards.place(name).file for name in ruleset.cards}
    shipped = {file for file in set(files.values()) if Path(file).resolve().is_relative_to(built_in("rules"))}
    for name, file in files.items():
        if file not in shipped:
            game.face(name)
    return game


def load(name: str, beside: Path | None = None, place: Place | None = None) -> Game:
    """The ruleset with this name or path, ready to run. It is read again only if one of its files has changed."""
    path = find(name, beside, place)
    game, read_as = _load(path, path.resolve())
    if read_as != _signature(game):
        _load.cache_clear()
        game, _ = _load(path, path.resolve())
    if game.book.abstract:
        raise InputError(place, f'"{game.name}" only holds what other rulesets share; name one that extends it.')
    return game


@lru_cache(maxsize=64)
def _load(path: Path, _resolved: Path) -> tuple[Game, object]:
    game = prepare(Ruleset.read(path))
    return game, _signature(game)


def _signature(game: Game) -> object:
    files = (file for path in game.ruleset.paths for file in data_files(path))
    return [(file, status.st_mtime_ns, status.st_size) for file in files if file.exists() and (status := file.stat())]


def playable(rulesets: dict[str, Path] | None = None) -> list[str]:
    """The names of *rulesets*, by default of all that are known, but for those that only exist to be extended."""
    found = known_rulesets() if rulesets is None else rulesets
    return [name for name, path in found.items() if not read_layer(path).get("abstract")]
