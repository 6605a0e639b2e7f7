"""English for continuous and lingering effects."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from judge.language import tree
from judge.wording import notes
from judge.wording.amounts import measured, tally
from judge.wording.conditions import UNDER_EFFECT, Conditions
from judge.wording.grammar import agreeing, article, either, number, of_another, once, phrases, spaced
from judge.wording.phrases import series, stat_name
from judge.wording.selectors import is_narrowed


class Grants(Conditions):
    def until(self, node: tree.Duration | None) -> str:
        if node is None:
            return ""
        condition = f" for as long as {self.condition(node.no_longer)}" if node.no_longer else ""
        if node.label == "duel":
            return condition or " for the rest of the duel"
        span = self._span(node)
        if node.only_then:
            span = re.sub(r"^ until (the end of )?", " during ", span).removesuffix(" have ended")
        return span + "," * bool(condition) + condition

    def _span(self, node: tree.Duration) -> str:
        whose, count, period = self.whose(node.turn) if node.turn else None, node.count, node.label
        period = period.removesuffix("-ends")
        if name := phrases()["periods"].get(period):
            return f" for {whose or 'the'} next " + (name if count == 1 else f"{number(count)} {name}s")
        if not whose and count == 1 and not node.next:
            ends = "" if period == "end-phase" or period.endswith("-ends") else "end of the "
            return f" until the {ends}{spaced(period)}".replace("the damage calc", "damage calc")
        if count == 1:
            return f" until the end of {whose or 'the'} next {spaced(period)}"
        if (whose, count, period) == (None, 2, "turn") and not node.next:
            return " until the end of the next turn"
        return (
            f" until {number(count)} {f'of {whose} ' * bool(whose)}{'further ' * node.next}{spaced(period)}s have ended"
        )

    def grants(self, nodes: Sequence[tree.Grants], subject: str | None = None) -> list[str]:
        """A clause for each node. A note is left out if it is told where it is asked for, by what made it."""
        found = [self._grants(each, subject) for each in nodes]
        return [each for each in found if each]

    def _is_told_elsewhere(self, name: str) -> bool:
        if not self.effects:  # the card is not known, so neither is what its note means
            return True
        return not self.noted(name).startswith("counts as ") or any(
            (each.grant.to and each.grant.to.of == ("target",)) or each.value for each in self.notes.get(name, ())
        )

    def _is_tally(self, name: str, amount: Any) -> bool:
        """Whether a reader needs the amount of a note: it is neither a declaration nor an event's own amount."""
        is_echo = isinstance(amount, tree.Formula) and amount.term.word == "that-much"
        return not (amount is None or isinstance(amount, str) or is_echo) and self._is_told_elsewhere(name)

    def _grants(self, node: tree.Grants, subject: str | None) -> str:
        who, to, proviso = self.player(node.player) if node.player else None, node.to, ""
        if not subject and to and is_narrowed(to) and not self.is_several(to):
            subject, proviso = self.reference(to.of), f" if it {self.predicate(to)}"
        elif not subject and to:
            subject = "each of " * (not who and to.is_bare and len(to.of) == 1 and self.is_several(to)) + self.cards(
                to, "each"
            )
        parts = [self.grant(term, subject, who) for term in node.all]
        if not (parts := list(filter(None, parts))):
            return ""
        shared = [part.startswith(f"{subject} ") for part in parts]
        if subject and (all(shared) or not who):
            parts[1:] = [
                part.removeprefix(f"{subject} ")
                if all(shared)
                else part.replace(f"{subject}'s", "its").replace(subject, "it")
                for part in parts[1:]
            ]
        if len(parts) == 1 and parts[0].startswith(f"{subject} cannot ") and not who and " and is " not in parts[0]:
            parts = [re.sub(r"^each (?!of |cannot )(.+?) cannot ", r"no \1 can ", parts[0])]
            parts = [re.sub(r"^each cannot ", "they cannot ", parts[0])]
        text = series(parts) if len(parts) != 2 or not re.search(", | and ", parts[0]) else ", and ".join(parts)
        until, rest = self.until(node.until), ", in the graveyard too" * node.into_graveyard + proviso
        if until and re.search(r"(^|, | and )if .* would ", text):  # "that does not happen until ..." would be a delay
            return f"{until.strip()}, {text}{rest}"
        return text + until + rest

    def grant(self, term: tree.Term, subject: str | None, who: str | None = None) -> str:
        value = term.value
        match term.word:
            case "gain":
                changes = {stat_name(name): self._change(name, amount) for name, amount in value.items()}
                return f"{subject} {_alike(changes) or series(list(changes.values()))}"
            case "halves":
                halved = [f"{'original ' * (which == 'original')}{stat_name(name)}" for name, which in value.items()]
                return f"the {series(halved)} of {subject} is halved"
            case "resets":
                return self._fixed(value, str(subject), "") + ", before continuous and later changes"
            case "last":
                return self._fixed(value, str(subject), "") + ", after all other changes"
            case "fix" | "original" | "base":
                return self._fixed(value, str(subject), "original " * (term.word == "original"))
            case "becomes":
                sources = {each.get("of") if isinstance(each, Mapping) else None for each in value.values()}
                if len(sources) == 1 and (source := sources.pop()):
                    return f"{subject} takes the {series(list(value))} of {self.reference(source)}"
                return series([f"the {name} of {subject} becomes {self._trait(item)}" for name, item in value.items()])
            case "also":
                traits = [self._trait(item) + f" {self.fighter}" * (key == "subtype") for key, item in value.items()]
                return f"{subject} also counts as {'a ' * ('subtype' in value)}{series(traits)}"
            case "loses":
                lost = series([self._trait(item) for item in value.values()], "or")
                return (
                    f"{subject} does not count as {article(f'{lost} {self.fighter}') if 'subtype' in value else lost}"
                )
            case "attack-cost" if subject and subject != "this card":
                attacker = re.sub(r"^each (of )?", "any ", subject)
                return f"to attack with {attacker}, its controller must {of_another(self.value(value))}"
            case "cannot-activate" if who:
                link = self.link(value).removeprefix("the activation of ")
                return f"{'neither player can' if who == 'each player' else f'{who} cannot'} activate {link}"
            case "cannot":
                return self._forbidden(value, subject, who)
            case "silence":
                link = re.sub(r"^an? ", "every ", re.sub(r"^another ", "every other ", self.link(value)))
                return f"{link} is negated"
            case "note":
                made = notes.made_by(term)
                if made.keys() <= self.remembers.keys():
                    asked = notes.asked_for(self.effects)
                    unasked = [self.remembers[name] for name in made if name not in asked]
                    unasked = [
                        each for each in unasked if each.startswith("is ")
                    ]  # what is past cannot be brought about
                    return f"{subject or who} {series(unasked)}" if unasked else ""
                if list(made) == [self.reach] and self.noted(self.reach or "", here=True) == UNDER_EFFECT:
                    ways = [each for each in self.notes[self.reach or ""] if any(it is term for it in each.grant.all)]
                    is_alone = any(len(each.grant.all) == 1 and not each.arriving for each in ways)
                    is_alone = is_alone and self.noted(self.reach or "") == UNDER_EFFECT
                    return f"{subject} comes under this effect" * is_alone
                marks = [spaced(name) for name in made if not self._is_told_elsewhere(name)]
                kept = {name: each for name, each in made.items() if each is not None and self._is_tally(name, each)}
                if kept and not marks:
                    return series([self._tallied(name, each, subject or who) for name, each in kept.items()])
                gone = all(each == 0 for each in made.values())
                counts = "count" if (subject or who) == "you" else "counts"
                return f"{subject or who} {'no longer ' * gone}{counts} as {series(marks)}" if marks else ""
        return self._said_of(term, subject or who or "", is_player=not subject)

    def _tallied(self, name: str, amount: tree.Amount, owner: str | None) -> str:
        whose = {"you": "your", "it": "its", "this card": "this card's"}.get(owner or "")
        kept = f"{whose} {tally(name)}" if whose else f"the {tally(name)} of {owner}"
        if isinstance(amount, tree.Formula) and amount.plus != 0:
            term = measured(replace(amount, plus=0))
            if (
                term
                and (term.word, term.value) == ("noted", name)
                and not (type(amount.plus) is int and amount.plus < 0)
            ):
                return f"{kept} goes up by {self.amount(amount.plus)}"
        return f"{kept} becomes {self.amount(amount)}"

    def _said_of(self, term: tree.Term, subject: str, *, is_player: bool) -> str:
        """A text that does not place its subject is a predicate of it."""
        outer, self.subject, self.is_for_player = (self.subject, self.is_for_player), "\0", is_player
        text = self.declared(term, "has ")
        self.subject, self.is_for_player = outer
        if "\0" in text:
            text = text.replace("if \0", "if " + re.sub(r"^each (of )?", r"any \1", subject))
            return text.replace("\0", subject).replace("you's", "your")
        return f"{subject} {agreeing(text, plural=subject == 'you')}".strip()

    def _change(self, name: str, amount: Any) -> str:
        if type(amount) is int and amount < 0:
            return f"loses {-amount} {stat_name(name)}{'s' * (name == 'level' and amount < -1)}"
        if isinstance(amount, tree.Formula) and type(amount.times) is int and amount.times < 0:
            opposite = replace(amount, times=-amount.times)
            if measured(replace(amount, times=1)):
                return f"loses {self.quantity(opposite, stat_name(name))}"
        return f"gains {self.quantity(amount, stat_name(name))}"

    def _fixed(self, value: Mapping[str, Any], subject: str, kind: str) -> str:
        def result(name: str, amount: Any) -> str:
            text = self.amount(amount)
            if text in (f"half the {kind}{stat_name(name)} of {each}" for each in (subject, "it")):
                return "is halved"
            return "becomes " + text.replace(
                f"the printed {stat_name(name)} of {subject}", f"its printed {stat_name(name)}"
            )

        def clause(stats: str, becomes: str) -> str:
            return f"its {kind}{stats} {becomes}" if subject == "it" else f"the {kind}{stats} of {subject} {becomes}"

        results = {stat_name(name): result(name, amount) for name, amount in value.items()}
        if len(results) > 1 and (both := _alike(results)):
            return clause(
                series(list(results)), both.replace("is halved", "are halved").replace("becomes", "become", 1)
            )
        return once(series([clause(*each) for each in results.items()]), subject)

    def _forbidden(self, deeds: Sequence[str], subject: str | None, who: str | None) -> str:
        table = {deed: phrases()["deeds"].get(deed) or (spaced(deed), spaced(deed), "") for deed in deeds}
        if not who:
            return f"{subject} cannot {series(list(dict.fromkeys(table[deed][1] for deed in deeds)), 'or')}"
        things = {table[deed][2].replace("{}", self.fighter) for deed in deeds}
        thing = subject.replace("each ", "any ", 1) if subject else things.pop() if len(things) == 1 else "cards"
        verbs = list(dict.fromkeys(table[deed][0] for deed in deeds))
        if any("{}" in verb for verb in verbs):
            said = [verb if "{}" in verb else verb + " {}" for verb in verbs]
            text = ", or ".join(
                [said[0].format(thing), *(verb.format("it" if subject else "them") for verb in said[1:])]
            )
        else:
            text = f"{series(verbs, 'or')} {thing}".strip()
        return f"{'neither player can' if who == 'each player' else f'{who} cannot'} {text}"

    def _trait(self, value: Any) -> str:
        if not isinstance(value, Mapping):
            return either(value)
        return f"that of {self.reference(value['of'])}" if value["of"] else "the one declared"


def _alike(by_stat: dict[str, str]) -> str | None:
    """One phrase for all the stats, if theirs differ only in the stat's name."""
    shapes = {text.replace(stat, "\0") for stat, text in by_stat.items()}
    return shapes.pop().replace("\0", series(list(by_stat))) if len(shapes) == 1 else None
