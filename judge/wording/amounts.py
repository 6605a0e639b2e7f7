"""English for the amounts of the effect language."""

from __future__ import annotations

from dataclasses import replace

from judge.language.tree import Amount, Formula, Step, Term
from judge.wording.grammar import article, counted, ordinal, spaced
from judge.wording.phrases import stat_name
from judge.wording.selectors import Nouns, is_narrowed


def measured(value: Amount | None) -> Term | None:
    """The word of an amount that has no arithmetic."""
    is_plain = isinstance(value, Formula) and not value.half and value.times == 1 and value.plus == 0
    return value.term if is_plain and isinstance(value, Formula) and not _is_adjusted(value) else None


def tally(note: str) -> str:
    """What a note with an amount is called."""
    return f'"{spaced(note)}" tally'


def _is_adjusted(value: Formula) -> bool:
    return any(each is not None for each in (value.over, value.minus, value.at_least, value.at_most))


class Amounts(Nouns):
    def amount(self, value: Amount) -> str:
        if isinstance(value, str):
            return self._bound(value)
        if not isinstance(value, Formula):
            return str(value)
        text = "half " * value.half + self._measure(value.term)
        text += f" divided by {self.amount(value.over)}, rounded down" if value.over is not None else ""
        if value.times != 1:
            text = f"twice {text}" if value.times == 2 else f"{self.amount(value.times)} times {text}"
        further = ((" minus", value.minus), (", but at least", value.at_least), (", but at most", value.at_most))
        return (
            text
            + self._plus(value.plus)
            + "".join(f"{lead} {self.amount(by)}" for lead, by in further if by is not None)
        )

    def _bound(self, name: str) -> str:
        if name in self.named:
            return self.named[name]
        for effect in self.effects:
            binders = {step.name: step for step in effect.find(Step) if step.name and not step.cards}
            if name in binders:
                word, place = self.word("actions", binders[name].word), list(binders).index(name) + 1
                which = f"{ordinal(place)} " * (len(binders) > 1)
                if (action := binders[name].action) and action.word == "toss":
                    return f"the {which}number of {'right calls' if action['call'] else 'heads'}"
                return f"the {which}{word.done} number" if word and word.done else f"the {which}result"
        return "the number rolled" if name == "rolled" else "that number"

    def _plus(self, plus: Amount) -> str:
        if plus == 0:
            return ""
        return f" minus {-plus}" if type(plus) is int and plus < 0 else f" plus {self.amount(plus)}"

    def quantity(self, value: Amount, unit: str) -> str:
        """`500 ATK`, `500 ATK for each spell you control`, `ATK equal to ...`; with a unit `card(s)`, `two cards`"""
        if unit.endswith("(s)"):
            return self._counted(value, unit.removesuffix("(s)"))
        if type(value) is int:
            return f"{value} {unit}{'s' * (unit == 'level' and value > 1)}"
        is_multiple = isinstance(value, Formula) and type(value.times) is int and value.times != 1
        if is_multiple and isinstance(value, Formula) and (per := self.each(replace(value, times=1, plus=0))):
            return f"{value.times} {unit} {per}" + "," * (value.plus != 0) + self._plus(value.plus)
        return f"{unit} equal to {self.amount(value)}"

    def _counted(self, value: Amount, noun: str) -> str:
        if type(value) is int:
            return counted(value, noun)
        if per := self.each(value):
            return f"{article(noun)} {per}"
        return f"that many {noun}s" if isinstance(value, str) else f"as many {noun}s as {self.amount(value)}"

    def each(self, value: Amount | None) -> str | None:
        """`for each spell you control`, if *value* does nothing but count things."""
        term = measured(value)
        if term is None or term.keys.get("distinct"):
            return None
        if term.word == "count":
            cards = term.value
            if not cards.of:
                return f"for {self.cards(replace(cards, count='all'), 'each')}"
            return f"for each of {self.reference(cards.of)}" + f" that {self.predicate(cards)}" * is_narrowed(cards)
        text = self._measure(term)
        for things in ("counter", "time"):
            if text.startswith("the number of ") and f" {things}s " in text and "turns" not in text:
                text = text.replace(f" {things}s that were ", f" {things}s that was ", 1)
                return text.replace("the number of", "for each", 1).replace(f" {things}s ", f" {things} ", 1)
        return None

    def _measure(self, term: Term) -> str:
        given = term.value
        match term.word:
            case "stat" if term["value"] == "without":
                return f"the {stat_name(term.name)} that {self.cards(given, '')} would have but for this card"
            case "stat":
                total, which = "total" * self.is_several(given), term["value"].replace("current", "")
                is_other = given.of == ("battlers",) and [each.value for each in given.filters.all] == [("it",)]
                total *= which != "highest" and not is_other
                whose = "the other" if is_other else self.cards(given, "")
                return " ".join(filter(None, ("the", total, which, stat_name(term.name), "of", whose))) + self.untold(
                    term, "value"
                )
            case "that-much":
                return f"that {given} damage" if isinstance(given, str) else self.named.get("that-much", "that amount")
            case "noted" if not term["player"]:
                kept = [each.value for each in self.notes.get(given, ())]
                is_echo = len(kept) == 1 and isinstance(kept[0], Formula) and kept[0].term.word == "that-much"
                return self.amount(kept[0] or 0) if is_echo else f"the {tally(given)}"
            case "setting":
                return str(self.game.value(given))
        return self.declared(term, "the ").replace("the number of any of ", "the number of those of ")
