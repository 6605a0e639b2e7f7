"""The words of a game that is written in YAML alone: the engine's general ones, summons, prices and simple battles."""

from judge.games.plain import battle, blocking, plays, resources  # noqa: F401  (they define the words)
from judge.games.plain.words import WORDS

__all__ = ["WORDS"]
