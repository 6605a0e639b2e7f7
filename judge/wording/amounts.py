"""English for the amounts of the effect language."""

from __future__ import annotations

from typing import Any

from judge.rulebook.yamlfile import listed
from judge.wording.grammar import either, spaced
from judge.wording.phrases import stat_name
from judge.wording.selectors import SIDES, Nouns

_ARITHMETIC = ("times", "plus", "half", "value")


class Amounts(Nouns):
    def amount(self, value: Any) -> str:
        if value == "last-strength":
            stat = stat_name(self.game.book.stats[0])
            return f"the {stat} that {self.reference('victim')} last had on the field"
        if value == "that-much":
            return "that amount"
        if type(value) is str:
            is_word = value in self.game.words.amounts
            return self._measure({value: None}) if is_word else self.named.get("#", "the declared number")
        if not isinstance(value, dict):
            return str(value)
        text = self._measure(value)
        text = f"half {text}" if value.get("half") else text
        text = f"{value['times']} times {text}" if "times" in value else text
        return text + self._plus(value.get("plus"))

    def _plus(self, plus: Any) -> str:
        if plus is None:
            return ""
        return f" minus {-plus}" if type(plus) is int and plus < 0 else f" plus {self.amount(plus)}"

    def quantity(self, value: Any, unit: str) -> str:
        """`500 ATK`, `500 ATK for each spell you control`, `ATK equal to ...`"""
        if type(value) is int:
            return f"{value} {unit}"
        if isinstance(value, dict) and type(value.get("times")) is int:
            bare = {key: item for key, item in value.items() if key not in ("times", "plus")}
            if per := self.each(bare):
                return f"{value['times']} {unit} {per}" + ("," * ("plus" in value) + self._plus(value.get("plus")))
        return f"{unit} equal to {self.amount(value)}"

    def each(self, value: Any) -> str | None:
        """`for each spell you control`, if *value* does nothing but count things."""
        if not isinstance(value, dict) or value.keys() & {*_ARITHMETIC, "distinct"}:
            return None
        if "counters" in value:
            return f"for each {value['counters']} counter on {self.cards(value.get('on', 'self'), None)}"
        if "this-turn" in value:
            return f"for each {self._done_this_turn(value, 'card')}"
        if type(value.get("number")) is str and "#" in self.named:
            return "for each counter removed"
        if "count" not in value:
            return None
        given = value["count"]
        if isinstance(given, dict) and "of" not in given:
            return f"for {self.cards({**given, 'count': 'all'})}"
        rest, name = self.filters(given), given["of"] if isinstance(given, dict) else given
        return f"for each of {self.reference(name)}" + (f" that {self.predicate(rest)}" if rest else "")

    def _done_this_turn(self, value: dict[str, Any], noun: str) -> str:
        return f"{' '.join([*listed(value.get('that-were')), noun])} you {either(value['this-turn'])} this turn"

    def _measure(self, value: dict[str, Any]) -> str:
        word, given = next((key, item) for key, item in value.items() if key not in _ARITHMETIC)
        if word in self.game.book.stats:
            summed = isinstance(given, dict) and ("of" not in given or self.is_several(given))
            words = ("the", "total" * summed, value.get("value"), stat_name(word), "of", self.cards(given, None))
            return " ".join(filter(None, words))
        match word:
            case "count":
                return f"the number of {'different names among ' * ('distinct' in value)}{self.cards(given, None)}"
            case "counters":
                return f"the number of {given} counters on {self.cards(value.get('on', 'self'), None)}"
            case "life":
                return f"{SIDES.get(given, 'that')} life"
            case "that-much":
                return f"that {given} damage" if given else "that amount"
            case "noted":
                notes = [each.grant["note"] for each in self.notes.get(given, ())]
                kept = notes[0][given] if len(notes) == 1 and isinstance(notes[0], dict) else None
                return self.amount(kept) if isinstance(kept, dict) and "that-much" in kept else f"the {spaced(given)}"
            case "setting":
                return str(self.game.value(given))
            case "number":
                return self.amount(given)
            case "this-turn":
                return f"the number of {self._done_this_turn(value, 'cards')}"
            case "own-turns":
                return "the number of your turns begun since this card was activated"
            case "battle-damage":
                return f"the battle damage that {self.player(given)} took"
        return f"{spaced(word)} {either(given)}"
