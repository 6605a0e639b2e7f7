"""A card that is known by its printed facts alone, from a ruleset's table or a user's database."""

from __future__ import annotations

from typing import Any, NamedTuple

from judge.rulebook.yamlfile import listed

_NORMAL = {"normal", "tuner", "token"}


class Printed(NamedTuple):
    """`facts` are the keys that a rule file would give. `alias` is the passcode of a card that it counts as, or 0."""

    name: str
    passcode: int | None
    facts: dict[str, Any]
    is_effectless: bool
    alias: int = 0
    setcode: int = 0
    """From a database: four archetypes of 16 bits each."""

    def is_in_set(self, wanted: int) -> bool:
        """The low 12 bits are an archetype, and the high 4 a branch of it: an Elemental HERO is a HERO too."""
        codes = (self.setcode >> shift & 0xFFFF for shift in range(0, 64, 16))
        return any(code and code & 0xFFF == wanted & 0xFFF and code & wanted == wanted for code in codes)

    @property
    def types(self) -> list[str]:
        return [self.facts["kind"], *listed(self.facts.get("subtype"))]

    @property
    def is_normal(self) -> bool:
        """It has no effect and no way of its own to be summoned, so that its facts say all there is."""
        return self.is_effectless and set(self.types[1:]) <= _NORMAL

    def definition(self) -> dict[str, Any]:
        """The card as a rule file would give it, without effects."""
        return dict(self.facts)
