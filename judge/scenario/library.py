"""A library whose rulesets also know the cards of a user's database."""

from __future__ import annotations

from copy import copy
from pathlib import Path

from judge.engine.compile.game import CompiledGame
from judge.engine.state.game import Game
from judge.rulebook.database import CardDatabase
from judge.rulebook.errors import Place
from judge.scenario.ruling import Library


def with_database(game: Game, database: CardDatabase) -> Game:
    """A twin of *game*, which is shared and so stays as it is. A game with other kinds of card has no use for one."""
    if not database or not {"monster", "spell", "trap"} <= set(game.book.types):
        return game
    ruleset = copy(game.ruleset)
    ruleset.database = database
    return CompiledGame(ruleset, game.words)


class CardLibrary(Library):
    def __init__(self, database: CardDatabase) -> None:
        super().__init__()
        self.database = database
        self._twins: dict[Game, Game] = {}

    def game(self, name: str, beside: Path | None = None, place: Place | None = None) -> Game:
        game = super().game(name, beside, place)
        if game not in self._twins:
            self._twins[game] = with_database(game, self.database)
        return self._twins[game]
