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
