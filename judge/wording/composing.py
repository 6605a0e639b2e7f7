"""Clauses put together as sentences, each after the clause that explains it."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from itertools import chain

from judge.wording.clauses import DETAIL, Clause
from judge.wording.phrases import full_stop
from judge.wording.short_names import shortened

_MOST_WORDS = 60
_ACTIVATIONS = ("activates", "can be activated", "can be chained", "is chained")
_DEED = re.compile(r"(destroys|banishes|negates|mills|sends|returns|adds|special summons) (.+?)( to the [a-z ]+)?")


@dataclass
class Composer:
    """`told` are those of `clauses` picked so far. `lead` is the answer, and `ending` a sentence of its own."""

    clauses: list[Clause]
    short: dict[str, str]
    told: list[Clause] = field(default_factory=list)
    lead: str = ""
    ending: str = ""

    def tell(self, clause: Clause) -> None:
        self.told += [each for each in (clause, self._cause(clause)) if each and each not in self.told]

    def tell_within(self, clause: Clause, words: int) -> None:
        before = list(self.told)
        self.tell(clause)
        if self.length() > words and before:
            self.told = before

    def untold(self) -> list[Clause]:
        said = {index for clause in self.told for index in clause.indexes}
        return [each for each in self.clauses if each not in self.told and said.isdisjoint(each.indexes)]

    def length(self) -> int:
        return len(self._text().split())

    def text(self) -> str:
        """Users' cards may have long names and conditions. The steps still have all that is dropped here."""
        while self.length() > _MOST_WORDS and len(self.told) > 1:
            self.told.pop()
        return self._text()

    def _cause(self, clause: Clause) -> Clause | None:
        between = [each for each in self.clauses if clause.since <= each.position < clause.position]
        causes = [each for each in between if each.weight > DETAIL and each.displaces & clause.hinges]
        return next((each for each in reversed(causes) if not clause.actor or each.actor is not clause.actor), None)

    def _text(self) -> str:
        """At most two sentences after the answer. The clauses of one subject share it."""
        groups: list[list[Clause]] = []
        for clause in sorted(self.told, key=lambda clause: clause.position):
            last = groups[-1][-1] if groups else None
            is_same = last and clause.subject and last.subject == clause.subject
            if last and is_same and not last.why and self._cause(clause) is not last:
                groups[-1].append(clause)
            else:
                groups.append([clause])
        parts = [
            (", so " if before and self._cause(group[0]) in before else "; ", _joined(group))
            for before, group in zip([None, *groups], groups, strict=False)
        ]
        breaks = [index for index, (joiner, _) in enumerate(parts) if joiner == "; " and index]
        middle = breaks[(len(breaks) - 1) // 2] if breaks and not self.ending else len(parts)
        sentences = ["".join(chain(*half))[2:] for half in (parts[:middle], parts[middle:])]
        if not groups and not self.ending and not self.lead:
            sentences = ["nothing happens"]
        text = " ".join([self.lead, *map(full_stop, filter(None, (*sentences, self.ending)))]).strip()
        return shortened(text, self.short)


def _joined(group: list[Clause]) -> str:
    predicates: list[str] = []
    for clause in group:
        if predicates and (both := _as_one(predicates[-1], clause.predicate)):
            predicates[-1] = both
        else:
            predicates.append(clause.predicate)
    listed = ", ".join(predicates[:-1]) + ("," * (len(predicates) > 2 or " and " in "".join(predicates)) + " and ") * (
        len(predicates) > 1
    )
    return f"{group[0].subject} {listed}{predicates[-1]}".strip()


def _as_one(first: str, second: str) -> str | None:
    """`negates and destroys Y`, `destroys Y and Z`: what neighbouring predicates share is said once."""
    if second.startswith("activates but ") and first.startswith(second):
        return first
    if second.startswith("activates but ") and first.startswith(_ACTIVATIONS):
        return f"{first} {second.removeprefix('activates ')}"
    one, other = _DEED.fullmatch(first), _DEED.fullmatch(second)
    if not (one and other):
        return None
    if one[1] == "negates" and one.groups()[1:] == other.groups()[1:]:
        return f"{one[1]} and {second}"
    if one[2].endswith(f" of {other[2]}"):
        return f"{first} and {other[1]} it{other[3] or ''}"
    if (one[1], one[3]) == (other[1], other[3]):
        joiner = ", and also " if " and " in first + second else " and "
        return f"{one[1]} {one[2]}{joiner}{other[2]}{one[3] or ''}"
    return None
