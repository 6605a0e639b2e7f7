"""English for continuous and lingering effects."""

from __future__ import annotations

import re
from typing import Any

from judge.rulebook.yamlfile import listed
from judge.wording import notes
from judge.wording.conditions import Conditions
from judge.wording.grammar import either, number, once, phrases, spaced
from judge.wording.phrases import series, stat_name
from judge.wording.selectors import SIDES

_AROUND = ("to", "player", "until", "even-face-down", "into-graveyard", "lost-if-negated", "anywhere")


class Grants(Conditions):
    def actions(self, value: Any) -> str:
        raise NotImplementedError

    def until(self, value: Any) -> str:
        if not isinstance(value, dict):
            ends = "" if value == "end-phase" else "end of the "
            return f" until the {ends}{spaced(value)}".replace("the damage calc", "damage calc") if value else ""
        whose, count, period = SIDES.get(value.get("turn", "")), value.get("count", 1), value["end-of"]
        if name := phrases()["periods"].get(period):
            return f" for {whose or 'the'} next " + (name if count == 1 else f"{number(count)} {name}s")
        if count == 1:
            return f" until the end of {whose or 'the'} next {spaced(period)}"
        if (whose, count, period) == (None, 2, "turn"):
            return " until the end of the next turn"
        return f" until {number(count)} {f'of {whose} ' * bool(whose)}{spaced(period)}s have ended"

    def grants(self, value: Any, subject: str | None = None) -> list[str]:
        """A clause for each mapping. A note is left out if it is told where it is asked for, by what made it."""
        found = [self._grants(each, subject) for each in listed(value)]
        return [each for each in found if each]

    def _is_told_elsewhere(self, name: str) -> bool:
        return not self.noted(name).startswith("counts as ") or any(
            each.grant.get("to") == "target" or isinstance(each.grant["note"], dict) and each.grant["note"][name] != 0
            for each in self.notes.get(name, ())
        )

    def _grants(self, data: dict[str, Any], subject: str | None) -> str:
        who, to = self.player(data["player"]) if "player" in data else None, data.get("to")
        proviso, several = "", not who and isinstance(to, str) and self.is_several(to)
        if not subject and to and (rest := self.filters(to)) and not self.is_several(to):
            subject, proviso = self.reference(to["of"]), f" if it {self.predicate(rest)}"
        subject = subject or ("each of " * several + self.cards(to) if to else None if who else "this card")
        parts = [self._grant(word, data[word], subject, who) for word in data if word not in _AROUND]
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
        if len(parts) == 1 and parts[0].startswith(f"{subject} cannot ") and not who:
            parts = [re.sub(r"^each (?!of |cannot )(.+?) cannot ", r"no \1 can ", parts[0])]
            parts = [re.sub(r"^each cannot ", "they cannot ", parts[0])]
        text = series(parts) if len(parts) != 2 or " and " not in parts[0] else ", and ".join(parts)
        text += self.until(data.get("until")) + ", in the graveyard too" * bool(data.get("into-graveyard"))
        return text + proviso

    def _grant(self, word: str, value: Any, subject: str | None, who: str | None) -> str:
        table = phrases()["grants" if subject else "player-grants"]
        if word in table:
            against = f" with {self.description(value)}" if isinstance(value, dict) else ""
            return str(table[word].format(subject or who, fighter=self.fighter)) + against
        match word:
            case "gain":
                changes = {stat_name(name): self._change(name, amount) for name, amount in value.items()}
                return f"{subject} {_alike(changes) or series(list(changes.values()))}"
            case "fix" | "original":
                return self._fixed(value, str(subject), "original " * (word == "original"))
            case "becomes":
                if all(isinstance(each, dict) and "of" in each for each in value.values()):
                    sources = {self.reference(each["of"]) for each in value.values()}
                    if len(sources) == 1:
                        return f"{subject} takes the {series(list(value))} of {sources.pop()}"
                return series([f"the {name} of {subject} becomes {self._trait(item)}" for name, item in value.items()])
            case "also":
                traits = [self._trait(item) + f" {self.fighter}" * (key == "subtype") for key, item in value.items()]
                return f"{subject} also counts as {'a ' * ('subtype' in value)}{series(traits)}"
            case "cannot":
                return self._forbidden(listed(value), subject, who)
            case "control":
                return f"{subject} is under {SIDES.get(value, 'their')} control"
            case "silence":
                return (
                    re.sub(r"^an? ", "every ", re.sub(r"^another ", "every other ", self.link(value))) + " is negated"
                )
            case "note":
                marks = [spaced(name) for name in notes.names(value) if not self._is_told_elsewhere(name)]
                gone = isinstance(value, dict) and not any(value.values())
                return f"{subject} {'no longer ' * gone}counts as {series(marks)}" if marks else ""
            case "attack-cost":
                return f"to attack with {subject}, {self.actions(value)}"
            case "only-one":
                return f"{who} keeps face-up {self.fighter}s of just one {value}, and sends the others to the graveyard"
            case "substitute":
                cause = f" by {either(value['cause'])}" if "cause" in value else ""
                deed = "you may send {} to the graveyard" if value.get("optional") else "destroy {}"
                return f"if {subject} would be destroyed{cause}, {deed.format(self.cards(value['with'], 1))} instead"
            case "synchro-only":
                only = [f"for {self.description(value['for'])}"] if "for" in value else []
                only += [f"if every other material {self.predicate(value['with'])}"] if "with" in value else []
                return f"{subject} can be a synchro material only {', and only '.join(only)}"
        return f"{subject or who} has {spaced(word)}" + ("" if value is True else f" {either(value)}")

    def _change(self, name: str, amount: Any) -> str:
        if type(amount) is int and amount < 0:
            return f"loses {-amount} {stat_name(name)}"
        return f"gains {self.quantity(amount, stat_name(name))}"

    def _fixed(self, value: dict[str, Any], subject: str, kind: str) -> str:
        def result(name: str, amount: Any) -> str:
            text = self.amount(amount)
            if text == f"half the {kind}{stat_name(name)} of {subject}":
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

    def _forbidden(self, deeds: list[str], subject: str | None, who: str | None) -> str:
        table = phrases()["deeds"]
        if not who:
            return f"{subject} cannot {series([table[deed][1] for deed in deeds], 'or')}"
        things = {table[deed][2].replace("{}", self.fighter) for deed in deeds}
        thing = subject.replace("each ", "any ", 1) if subject else things.pop() if len(things) == 1 else "cards"
        verbs = [table[deed][0] for deed in deeds]
        if any("{}" in verb for verb in verbs):
            said = [verb if "{}" in verb else verb + " {}" for verb in verbs]
            text = ", or ".join(
                [said[0].format(thing), *(verb.format("it" if subject else "them") for verb in said[1:])]
            )
        else:
            text = f"{series(verbs, 'or')} {thing}".strip()
        return f"{'neither player can' if who == 'each player' else f'{who} cannot'} {text}"

    def _trait(self, value: Any) -> str:
        if not isinstance(value, dict):
            return either(value)
        return f"that of {self.reference(value['of'])}" if "of" in value else "the one declared"


def _alike(by_stat: dict[str, str]) -> str | None:
    """One phrase for all the stats, if theirs differ only in the stat's name."""
    shapes = {text.replace(stat, "\0") for stat, text in by_stat.items()}
    return shapes.pop().replace("\0", series(list(by_stat))) if len(shapes) == 1 else None
