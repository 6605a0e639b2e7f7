"""English for the conditions of the effect language."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property

from judge.language.tree import Amount, Cards, Condition, Term
from judge.wording import notes
from judge.wording.amounts import measured, tally
from judge.wording.grammar import article, denied_clause, joined, number, ordinal, phrases, simple_past, spaced
from judge.wording.moments import Moments
from judge.wording.phrases import series
from judge.wording.selectors import is_narrowed

UNDER_EFFECT = "is under this effect"
_SPENT_ASIDE = " except a used spell or trap"
_OF_ONE_CARD = re.compile(r"this card .* or (counts|does|has|was|is) ")


class Conditions(Moments):
    readings: Mapping[str, str] | None = None
    """If given, a condition on a setting or reading is told as the ruleset, or else this, has settled it."""

    def noted(self, name: str, *, here: bool = False) -> str:
        ways = self.notes.get(name, [])
        if name in self.remembers:
            return self.remembers[name]
        if here and {each.grant.to and each.grant.to.of for each in ways} == {("target",)}:
            return "was targeted by this card"
        if told := None if here else self._deed_noted(name):
            return told
        if name == self.reach:
            return "has stayed face-up on the field" if all(map(notes.is_while_face_up, ways)) else UNDER_EFFECT
        if not here and any(each.value not in (None, 0, 1) for each in ways):
            return f"has a {tally(name)}"
        return f"counts as {spaced(name)}{' by this effect' * here}"

    def _deed_noted(self, name: str) -> str | None:
        ways = self.notes.get(name, [])
        if len(ways) != 1 or not (effect := ways[0].when) or (lasts := notes.period(ways)) is None:
            return notes.meaning(ways)
        if not effect.when[0].is_about_self:
            return f"was present when {simple_past(self.past(effect.when))}{lasts}"
        text = self.past(effect.when, as_predicate=True).replace(" or was ", " or ")
        when = f" when {self.condition(effect.condition)}".replace(" is ", " was ") if effect.condition else ""
        return f"{text}{lasts}{when}"

    @cached_property
    def reach(self) -> str | None:
        """The note by which the card knows the other cards that it has affected, if it keeps just one such."""
        asked = notes.asked_for(self.effects) - self.remembers.keys()
        names = [name for name, ways in self.notes.items() if name in asked and notes.is_on_others(ways)]
        return (
            names[0]
            if len(names) == 1 and not any(each.grant.lost_if_negated for each in self.notes[names[0]])
            else None
        )

    def holds(self, parts: Condition) -> bool | None:
        """Whether the settings and readings alone make *parts* true or false."""
        found = [self._holds(each) for each in parts]
        return False if False in found else None if None in found else True

    def _holds(self, term: Term) -> bool | None:
        if term.word == "any":
            found = [self.holds(each) for each in term.value]
            return True if True in found else None if None in found else False
        if term.word != "guard" or "=" not in term.value or self.readings is None:
            return None
        name, _, answer = term.value.removeprefix("not-").partition("=")
        return bool((str(self.readings.get(name) or self.game.value(name)) == answer) != term.value.startswith("not-"))

    def unsettled(self, parts: Condition) -> Condition:
        """*parts* without what the settings and readings have settled, unless they rule it out altogether."""
        if self.holds(parts) is False:
            return parts
        left: list[Term] = []
        for term in (each for each in parts if not self._holds(each)):
            if term.word != "any":
                left.append(term)
                continue
            options = tuple(self.unsettled(each) for each in term.value if self.holds(each) is None)
            left += options[0] if len(options) == 1 else [replace(term, value=options)]
        return tuple(left)

    def condition(self, parts: Condition, *, negated: bool = False) -> str:
        attacked = [each for each in parts if (each.word, each.value) == ("battling-as", "attack-target")]
        clauses = []
        for each in parts:
            if not negated and _goes_without_saying(each, parts):
                continue
            if attacked and (state := _attacked_while(each)):
                clauses.append(f"this card was{' not' * negated} attacked while {state}")
            elif not (each in attacked and any(map(_attacked_while, parts))):
                clause = self._condition(each, negated)
                branches = (
                    (each.word == "any" or (each.word == "not" and len(each.value) > 1))
                    and " or " in clause
                    and not _OF_ONE_CARD.match(clause)
                )
                clauses.append(f"either {clause}" if branches and len(parts) > 1 and not negated else clause)
        if not negated and len(clauses) == 2 and _OF_ONE_CARD.match(clauses[0]):
            return ", and ".join(clauses)
        return joined(clauses, "or" if negated else "and")

    def _condition(self, term: Term, negated: bool) -> str:
        no, value = " not" * negated, term.value
        match term.word:
            case "guard":
                return self._guard(value, negated)
            case "exists" | "none" | "is":
                return self._existence(value, (term.word != "none") != negated)
            case "compare":
                return self._comparison(term, negated) + self.untold(term, "min", "max", "above", "below", "equals")
            case "not":
                return self.condition(value, negated=not negated)
            case "any":
                options = [self._turn_and_stage(each, negated) for each in value]
                long = not negated and any(" or " in each or " and " in each for each in options)
                return ", or ".join(options) if long else joined(options, "and" if negated else "or")
            case "during":
                return f"it is{no} {self.stages(value)}"
            case "not-done":
                deeds = [phrases()["done"].get(each, spaced(each)) for each in value]
                return f"you have{' not' * (not negated)} {series(deeds, 'or')} this turn"
            case "attack":
                if state := _attacked_while(term):
                    return f"{self.reference(['attack-target'])} was{no} {state} when the battle began"
                kinds = [phrases()["attacks"].get(each, f"on a card in {each} position") for each in value]
                return f"the attack is{no} {series(kinds, 'or')}".replace("{}", self.fighter)
            case "battling-as":
                return f"this card is{no} {self.reference([value])}"
        word = self.word(term.table, term.word)
        if negated and word and word.opposite:
            return self.fill(word.opposite, term)
        return denied_clause(self.declared(term)) if negated else self.declared(term)

    def _turn_and_stage(self, value: Condition, negated: bool) -> str:
        """Whose turn it is and which phase, as one clause."""
        given = {each.word: each.value for each in value}
        if len(value) == 2 and given.keys() == {"turn", "during"} and given["turn"].word in ("you", "opponent"):
            return f"it is{' not' * negated} {self.stages(given['during'], given['turn'].word)}"
        return self.condition(value, negated=negated)

    def _guard(self, text: str, negated: bool) -> str:
        guards = phrases()["guards"]
        if text.startswith("not-"):
            return self._guard(text.removeprefix("not-"), not negated)
        name, is_reading, answer = text.partition("=")
        if is_reading:
            return f'the rule on {spaced(name)} is{" not" * negated} "{spaced(answer)}"'
        if text in guards:
            return str(guards[text][negated]).replace("{}", self.fighter)
        return "it is false that " * negated + spaced(text)

    def _existence(self, cards: Cards, exists: bool) -> str:
        others = tuple(each for each in cards.filters.all if (each.word, each.value) != ("spent", False))
        if not (cards.of or exists) and len(others) < len(cards.filters.all):
            return self._having(replace(cards, filters=replace(cards.filters, all=others)), "no") + _SPENT_ASIDE
        if not cards.of:
            return self._having(cards, "a" if exists else "no")
        if len(cards.of) == 2 and not exists and not self.are_several(cards.of[:1]) | self.are_several(cards.of[1:]):
            return f"neither {self.reference(cards.of[:1])} nor {self.reference(cards.of[1:])} {self.predicate(cards)}"
        if self.are_several(cards.of):
            return f"{'one' if exists else 'none'} of {self.reference(cards.of)} {self.predicate(cards)}"
        return f"{self.reference(cards.of)} {self.predicate(cards, negated=not exists)}"

    def _having(self, cards: Cards, how_many: str, *, plural: bool = False) -> str:
        """`you control no monster`, `there are at least four cards in your deck`"""
        place = self.place(cards)
        controlled = place.endswith(("control", "controls"))
        noun = self.noun(cards, plural=plural, place="" if controlled else place)
        noun = noun if how_many == "a" else re.sub(r"^((?:(?! that | with ).)*) or an? ", r"\1 or ", noun)
        noun = article(noun) if how_many == "a" else f"{how_many} {noun}"
        return f"{place if controlled else 'there are' if plural else 'there is'} {noun}"

    def _comparison(self, term: Term, negated: bool) -> str:
        if term["equals"] is not None and (term["min"] is not None or term["max"] is not None):
            halves = ({"equals": None}, {"min": None, "max": None, "above": None, "below": None})
            said = [self._comparison(replace(term, keys={**term.keys, **half}), negated) for half in halves]
            return joined(said, "or" if negated else "and")
        low, high = (term[key] if term["equals"] is None else term["equals"] for key in ("min", "max"))
        measure = measured(term.value)
        counts = measure is not None and measure.word == "count"

        def say(end: Amount) -> str:
            return number(end) if counts and type(end) is int and end else self.amount(end)

        limits = (("at least", low), ("at most", high), ("more than", term["above"]), ("less than", term["below"]))
        ends = {word: say(end) for word, end in limits if end is not None}
        is_exact = low is not None and ends["at least"] == ends.get("at most")
        bound = f"exactly {say(low)}" if is_exact else series([f"{word} {end}" for word, end in ends.items()])
        if measure and measure.word == "own-turns" and is_exact and type(low) is int and not negated:
            return f"this is your {ordinal(low)} turn since this card was activated"
        is_plain = all(end is None or type(end) is int for _, end in limits)
        if not (measure and counts and bound and is_plain) or negated:
            return f"{self.amount(term.value)} is{' not' * negated} {bound or 'any number'}"
        cards, plural = replace(measure.value, count="all"), bound.split()[-1] != "one"
        distinct = f", counting each {measure['distinct']} once" * bool(measure["distinct"])
        if not cards.of:
            return self._having(cards, bound, plural=plural) + distinct
        named = self.reference(cards.of)
        if not is_narrowed(cards) and re.match("(the|that) ", named):
            things = re.sub(r"\b(card|target|" + self.fighter + r")s?\b", r"\1" + "s" * plural, named, count=1)
            things = things.replace("that ", "such ", 1).removeprefix("the ")
            return f"there {'are' if plural else 'is'} {bound} {things}{distinct}"
        return f"{bound} of {named} {self.predicate(cards, plural=plural)}{distinct}"


def _goes_without_saying(term: Term, parts: Condition) -> bool:
    """That a card is still there, if something else is asked of it too."""
    if term.word != "exists" or not term.value.of or is_narrowed(term.value):
        return False
    others = (each.value for each in parts if each.word in ("exists", "none"))
    return any(each.of == term.value.of and is_narrowed(each) for each in others)


def _attacked_while(term: Term) -> str:
    """The positions that an `attack` condition asks about, if it asks about nothing else."""
    states = phrases()["attacked-while"]
    is_asked = term.word == "attack" and all(each in states for each in term.value)
    return series([states[each] for each in term.value], "or") if is_asked else ""
