"""Yu-Gi-Oh!: damage calculation, the ways to summon, and the classes of activation that the damage step admits."""

from judge.games.yugioh import (  # noqa: F401  (they define the words)
    battle,
    fusion,
    limits,
    materials,  # noqa: F401
    positions,
    summons,
    synchro,
)
from judge.games.yugioh.words import WORDS

__all__ = ["WORDS"]
