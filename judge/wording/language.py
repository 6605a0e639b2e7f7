"""English for each word of the effect language. A word that has no phrase here is shown as it is written."""

from __future__ import annotations

from typing import Any

from judge.engine.game import Game


class Phraser:
    def __init__(self, game: Game) -> None:
        self.game = game

    def when(self, value: Any) -> str:
        return f"when {value}"

    def link(self, value: Any) -> str:
        return str(value)

    def condition(self, value: Any) -> str:
        return str(value)

    def action(self, value: Any) -> str:
        return str(value)

    def actions(self, value: Any) -> str:
        return str(value)

    def grants(self, value: Any, subject: str | None = None) -> str:
        return str(value)

    def cards(self, value: Any, count: Any = "all") -> str:
        return str(value)

    def zones(self, value: Any) -> str:
        return str(value)

    def span(self, value: Any) -> str:
        return str(value)
