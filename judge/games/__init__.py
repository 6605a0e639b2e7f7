"""The words that only one game has, and `load`, which hands a ruleset the words of its game."""

from __future__ import annotations

import time
from functools import lru_cache
from importlib import import_module
from pathlib import Path

from judge.engine.compile.game import CompiledGame
from judge.engine.state.game import Game
from judge.engine.state.vocabulary import Vocabulary
from judge.language.upgrade import upgraded_layer
from judge.rulebook import cache, card_folder
from judge.rulebook.errors import InputError, Place, unknown
from judge.rulebook.files import built_in, find, is_built_in, known_rulesets, read_layer, rule_files
from judge.rulebook.ruleset import Ruleset

_BUILT_IN = ("plain", "starlight", "yugioh")
_ENTRY_POINTS = "judge.games"


def vocabulary(name: str, place: Place | None = None) -> Vocabulary:
    """The words of a built-in game, or of an installed package. A ruleset can name no other code."""
    if name in _BUILT_IN:
        words: Vocabulary = import_module(f"judge.games.{name}").WORDS
        return words
    from importlib.metadata import entry_points

    offered = entry_points(group=_ENTRY_POINTS)
    if name not in offered.names:
        error = unknown("game", name, [*_BUILT_IN, *sorted(offered.names)], place)
        raise InputError(place, f"{error.cause} If a package adds its words, install that.")
    try:
        found = offered[name].load()
    except Exception as error:  # it is another package's code
        raise InputError(place, f'the words of the game "{name}" cannot be loaded: {error!r}.') from error
    if not isinstance(found, Vocabulary):
        raise InputError(place, f'the entry point of the game "{name}", {offered[name].value}, is not a Vocabulary.')
    return found


def check_settings(game: Game) -> None:
    if "compare-stats" in game.words.procedures:  # the plain words, or a package's copy of them
        from judge.games.plain import words

        words.check_settings(game)


def prepare(ruleset: Ruleset) -> Game:
    """A card is compiled when first used, but those in a user's `cards` now, so that a fault shows at once."""
    game = CompiledGame(ruleset, vocabulary(ruleset.book.game, ruleset.data.place("game")))
    check_settings(game)
    game.rule_faces  # noqa: B018  (so that a fault in a rule's effects shows at once)
    cards = ruleset.cards
    files = {name: cards.place(name).file for name in cards.written}
    shipped = {file for file in set(files.values()) if is_built_in(Path(file))}
    for name, file in files.items():
        if file not in shipped:
            game.face(name)
    return game


def load(name: str, beside: Path | None = None, place: Place | None = None) -> Game:
    """The ruleset with this name or path, ready to run. It is read again only if one of its files has changed."""
    path = find(name, beside, place)
    is_shipped = path.parent == built_in("rules")
    kept = _SHIPPED.setdefault(path, _Kept()) if is_shipped else _kept(path, path.resolve())
    game = kept.game
    if game is None or not (is_shipped and time.monotonic() < kept.checked + card_folder.RECHECK_SECONDS):
        if game is None or kept.signature != _signature(game) or not _has_current_cards(game):
            kept.game = game = prepare(Ruleset.read(path, upgraded_layer))
            kept.signature = _signature(game)
        kept.checked = time.monotonic()
    if game.book.abstract:
        raise InputError(place, f'"{game.name}" only holds what other rulesets share; name one that extends it.')
    return game


class _Kept:
    game: Game | None = None
    signature: object = None
    checked = 0.0


_SHIPPED: dict[Path, _Kept] = {}
"""The built-in ones stay however many others are loaded, since a whole pool takes seconds to compile."""


@lru_cache(maxsize=64)
def _kept(_path: Path, _resolved: Path) -> _Kept:
    """Each ruleset has its own, so that a change to one leaves the compiled cards of the others."""
    return _Kept()


def _has_current_cards(game: Game) -> bool:
    folder = game.ruleset.cards.folder
    return folder is None or folder.is_current()


def _signature(game: Game) -> object:
    files = game.ruleset.files()
    return [(file, status.st_mtime_ns, status.st_size) for file in files if file.exists() and (status := file.stat())]


def playable(rulesets: dict[str, Path] | None = None) -> list[str]:
    """The names of *rulesets*, by default of all that are known, but for those that only exist to be extended.

    The `secondary` ones come last, so that whatever answers under the first that fits passes them over.
    """
    found = known_rulesets() if rulesets is None else rulesets
    marks = {name: _marks(path) for name, path in found.items()}
    names = (name for name in marks if not marks[name]["abstract"])
    return sorted(names, key=lambda name: marks[name]["secondary"])


def _marks(path: Path) -> dict[str, bool]:
    """Whether a ruleset calls itself `abstract` or `secondary`. Of a built-in one that is kept, to spare reading it."""
    key = is_built_in(path) and list(map(cache.content, rule_files(path)))
    marks: dict[str, bool] | None = cache.recall("marks", path, key) if key else None
    if marks is None:
        layer = read_layer(path)
        marks = {each: bool(layer.get(each)) for each in ("abstract", "secondary")}
        if key:
            cache.keep("marks", path, key, marks)
    return marks
