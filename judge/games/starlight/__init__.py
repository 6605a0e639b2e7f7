"""Starlight: soul points, the peek, battles of spirit, and form transformation."""

from judge.games.starlight import battle, effects, forms, souls  # noqa: F401  (they define the words)
from judge.games.starlight.words import WORDS

__all__ = ["WORDS"]
