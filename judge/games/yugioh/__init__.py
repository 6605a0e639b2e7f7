"""Yu-Gi-Oh!: damage calculation, the ways to summon, and the classes of activation that the damage step admits."""

from judge.games.yugioh import battle, fusion, limits, positions, summons, synchro  # noqa: F401  (they define the words)
from judge.games.yugioh.words import WORDS

__all__ = ["WORDS"]
