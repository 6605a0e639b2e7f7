"""English for what an effect waits for: moments, links and conditions. An unknown word is shown as written."""

from __future__ import annotations

import re
from typing import Any

from judge.rulebook.yamlfile import listed
from judge.wording import notes
from judge.wording.amounts import Amounts
from judge.wording.grammar import agreeing, article, either, joined, number, ordinal, phrases, spaced
from judge.wording.phrases import series
from judge.wording.selectors import SIDES

_SECOND_PERSON = {"takes": "take", "pays": "pay", "declares": "declare", "is": "are"}


class Conditions(Amounts):
    def stage(self, name: str) -> str:
        phase = self.game.book.phases.get(name)
        return phase.title[:1].lower() + phase.title[1:] if phase else spaced(name)

    def stages(self, value: Any, whose: str | None = None) -> str:
        """`your main phase 1 or 2`, `the damage step`"""
        names = series([self.stage(each) for each in listed(value)], "or")
        names = re.sub(r"\b(\w+ phase) 1 or \1 2", r"\1 1 or 2", names)
        return f"{SIDES[whose]} {names}" if whose else "the " * (not re.match(r"\w+ phase \d", names)) + names

    def when(self, value: Any) -> str:
        moments = [self._moment(each if isinstance(each, dict) else {each: "any"}) for each in listed(value)]
        own = bool(moments) and all(each.startswith("when this card ") for each in moments)
        return f"when {joined([each[5:] for each in moments], 'or')}" if own else series(moments, "or")

    def _moment(self, data: dict[str, Any]) -> str:
        moments = self.game.book.moments
        name = next(key for key in data if key in moments)
        moment, who = moments[name], data[name]
        text = str(phrases()["moments"].get(moment.text, moment.text))
        if moment.about == "turn-player":
            whose = SIDES[who] if who in ("you", "opponent") else "the"
            if found := re.fullmatch(r"it is the (.+)|the (.+) is under way", text):
                return f"in {whose} {found[1] or found[2]}"
            turn = f" in {whose} turn" * (whose != "the")
            return f"when {whose} {text[4:]}" if text.startswith("the ") else f"when {text}{turn}"
        if isinstance(who, dict):
            subject = self.description(who)
        elif moment.about in ("damaged-players", "summoner") or name == "takes-damage":
            subject, (first, _, rest) = self.player(who), text.partition(" ")
            text = f"{_SECOND_PERSON.get(first, first)} {rest}" if who == "you" else text
        else:
            fights = moment.about not in (None, "link", "resolved-link", "link-targets", "cleared-cards")
            noun = self.fighter if fights else "card"
            sided = {"you": f"a {noun} of yours", "opponent": f"an opposing {noun}", "any": article(noun)}
            subject = sided.get(who) or self.reference(who)
        if "how" in data:
            how = either(data["how"])
            text = text.replace("summoned", f"{how} summoned") if "summoned" in text else f"is {how} and {text[3:]}"
        if moment.about == "link-targets" and "by-card" in data and "an effect" in text:
            text, data = text.replace("an effect", self._culprit(data)), {}
        return " ".join([f"when {subject} {text}", *self._circumstances(data)]).replace(" ,", ",")

    def _culprit(self, data: dict[str, Any]) -> str:
        by = {"by": data["by"]} if "by" in data else {}
        return self.link([{**by, **each} for each in listed(data["by-card"])])

    def _circumstances(self, data: dict[str, Any]) -> list[str]:
        parts = [f"from {self.zones(data['from'])}"] if "from" in data else []
        parts += [f"and sends it to {self.zones(data['to'])}"] if "to" in data else []
        parts += [f"on {'your' if data['player'] == 'you' else 'that'} side"] if "player" in data else []
        parts += [f"while {either(data['was'])}"] if "was" in data else []
        causes = [phrases()["causes"].get(each, f"by {each}") for each in listed(data.get("cause"))]
        if "by-card" in data:
            plain = data.get("cause") == "effect"
            parts += ["" if plain else series(causes, "or"), f"by {self._culprit(data)}", ", not as a cost" * plain]
        else:
            parts += [series(causes, "or"), f"caused by {self.player(data['by'])}" if "by" in data else ""]
        parts += [f"from {article(either(data['source']))}"] if "source" in data else []
        return list(filter(None, parts))

    def link(self, value: Any) -> str:
        parts = [self._link(each) for each in listed(value)]
        if len({tail for _, tail in parts}) == 1:
            tail = re.sub("^ that ", ", if it ", parts[0][1]) if len(parts) > 1 else parts[0][1]
            return series([head for head, _ in parts], "or") + tail
        return series([head + tail for head, tail in parts], "or")

    def _link(self, data: dict[str, Any]) -> tuple[str, str]:
        """What kind of link it is, and what else is asked of it."""
        kinds = either(data["kind"]) if "kind" in data else ""
        whose = {"you": "your", "opponent": "an opposing"}.get(data.get("by", ""))
        if data.get("card-activation"):
            card = f"{kinds or 'spell or trap'} card"
            card = f"{whose} {card}" if whose else f"another {card}" if data.get("other") else article(card)
            head = f"the activation of {card}"
        else:
            noun = f"{'other ' * bool(whose and data.get('other'))}{kinds} effect".strip()
            head = f"{whose} {noun}" if whose else f"another {noun}" if data.get("other") else article(noun)
        parts = [f"activated {self.lying(data['from'])}"] if "from" in data else []
        parts += [f"{'by' if parts else 'of'} {self.description(data['card'])}"] if "card" in data else []
        parts += [f"used by {self.player(data['by'])}"] if "by" in data and not whose else []
        for key, value in data.items():
            match key:
                case "could":
                    parts.append(f"that could {spaced(either(value))}")
                case "destroys":
                    at_least = {"count": {"min": value["count"]}} if "count" in value else {}
                    parts.append(f"that is certain to destroy {self.cards({**value, **at_least}, 1)}")
                case "targets":
                    parts.append(f"that targets {'only ' * ('only' in value)}{self.cards(value, 1)}")
                case "moves-from":
                    parts.append(f"that would move a card out of {self.zones(value)}")
                case "triggered-by":
                    parts += [f"that triggers on being {either(how)} {moment}" for moment, how in value.items()]
        return head, "".join(f" {part}" for part in parts)

    def noted(self, name: str) -> str:
        ways = self.notes.get(name, [])
        if len(ways) == 1 and ways[0].when and (lasts := notes.period(ways)) is not None:
            effect = ways[0].when
            text = self.when(effect.get("when") or effect["whenever"]).removeprefix("when this card ")
            text = re.sub(r"(^|or )is\b", r"\1was", text).replace(" or was ", " or ")
            text = re.sub(r"^(destroy|battle|declare)s", lambda found: f"has {found[1].removesuffix('e')}ed", text)
            when = f" when {self.condition(effect['if'])}".replace(" is ", " was ") if "if" in effect else ""
            return f"{text}{lasts}{when}"
        return notes.meaning(name, ways) or f"counts as {spaced(name)}"

    def condition(self, value: Any, *, negated: bool = False) -> str:
        parts = listed(value)
        clauses, attacked = [], {"battling-as": "attack-target"} in parts
        for each in parts:
            if attacked and (positions := _positions(each)):
                state = series([phrases()["attacked-while"][position] for position in positions], "or")
                clauses.append(f"this card was{' not' * negated} attacked while {state}")
            elif not (each == {"battling-as": "attack-target"} and any(map(_positions, parts))):
                clause = self._condition(each, negated)
                branches = isinstance(each, dict) and each.keys() & {"any", "not"} and " or " in clause
                branches = branches and not clause.startswith("this card ")
                clauses.append(f"either {clause}" if branches and len(parts) > 1 and not negated else clause)
        return joined(clauses, "or" if negated else "and")

    def _condition(self, data: Any, negated: bool) -> str:
        no = " not" * negated
        if not isinstance(data, dict):
            return self._guard(data, negated)
        word, value = next((key, item) for key, item in data.items() if key in self.game.words.conditions)
        match word:
            case "exists" | "none" | "is":
                return self._existence({"of": "self", **value} if word == "is" else value, (word != "none") != negated)
            case "compare":
                return self._comparison(data, negated)
            case "not":
                return self.condition(value, negated=not negated)
            case "any":
                options = [self._turn_and_stage(each, negated) for each in value]
                long = not negated and any(" or " in each or " and " in each for each in options)
                return ", or ".join(options) if long else joined(options, "and" if negated else "or")
            case "turn":
                return f"it is{no} {SIDES.get(value, 'that')} turn"
            case "during" | "at":
                return f"it is{no} {self.stages(value)}"
            case "not-done":
                deeds = [phrases()["done"].get(each, spaced(each)) for each in listed(value)]
                return f"you have{' not' * (not negated)} {series(deeds, 'or')} this turn"
            case "attack":
                if positions := _positions(data):
                    state = series([phrases()["attacked-while"][each] for each in positions], "or")
                    return f"{self.reference('attack-target')} was{no} {state} when the battle began"
                kinds = [phrases()["attacks"].get(each, f"on a card in {each} position") for each in listed(value)]
                return f"the attack is{no} {series(kinds, 'or')}".replace("{}", self.fighter)
            case "battling-as":
                return f"this card is{no} {self.reference(value)}"
            case "room":
                return f"you have {'no' if negated else 'a'} free slot in {self.zones(value)}"
            case "granted":
                return f"you have{no} been granted {article(spaced(value))}"
            case "may":
                return f"you are{no} allowed to {spaced(value)}" + " cards" * (not value.endswith("summon"))
        return "it is false that " * negated + f"{spaced(word)} {either(value)}"

    def _turn_and_stage(self, value: Any, negated: bool) -> str:
        """Whose turn it is and which phase, as one clause."""
        merged = {key: item for each in listed(value) if isinstance(each, dict) for key, item in each.items()}
        if len(listed(value)) == 2 and set(merged) == {"turn", "during"} and merged["turn"] in ("you", "opponent"):
            return f"it is{' not' * negated} {self.stages(merged['during'], merged['turn'])}"
        return self.condition(value, negated=negated)

    def _guard(self, text: str, negated: bool) -> str:
        guards = phrases()["guards"]
        if text.startswith("not-"):
            return self._guard(text.removeprefix("not-"), not negated)
        name, is_reading, answer = text.partition("=")
        if is_reading:
            return f'the ruleset{" does not answer" if negated else " answers"} "{spaced(answer)}" on {spaced(name)}'
        if text in guards:
            return str(guards[text][negated]).replace("{}", self.fighter)
        return "it is false that " * negated + spaced(text)

    def _existence(self, value: Any, exists: bool) -> str:
        if not isinstance(value, dict) or "of" in value:
            name = value["of"] if isinstance(value, dict) else value
            if self.is_several(name):
                return f"{'one' if exists else 'none'} of {self.reference(name)} {self.predicate(self.filters(value))}"
            return f"{self.reference(name)} {self.predicate(self.filters(value), negated=not exists)}"
        return self._having(value, "a" if exists else "no")

    def _having(self, value: dict[str, Any], how_many: str, *, plural: bool = False, distinct: bool = False) -> str:
        """`you control no monster`, `there are at least four cards in your deck`"""
        place = self.place(value, "field")
        controlled = place.endswith(("control", "controls"))
        noun = self.noun(value, plural=plural, place="" if controlled else place)
        noun = article(noun) if how_many == "a" else f"{how_many} {noun}"
        return (
            f"{place if controlled else 'there are' if plural else 'there is'} {noun}"
            + distinct * ", counting each name once"
        )

    def _comparison(self, data: dict[str, Any], negated: bool) -> str:
        value, low, high = data["compare"], data.get("min"), data.get("max")
        counts = isinstance(value, dict) and value.keys() <= {"count", "distinct"}

        def say(end: Any) -> str:
            return number(end) if counts and type(end) is int and end else self.amount(end)

        if low == high:
            bound = f"exactly {say(low)}"
        else:
            bound = series(
                [f"at {word} {say(end)}" for word, end in (("least", low), ("most", high)) if end is not None]
            )
        if value in ("own-turns", {"own-turns": True}) and low == high and type(low) is int and not negated:
            return f"this is your {'first' if low == 1 else ordinal(low)} turn since this card was activated"
        if not counts or negated:
            return f"{self.amount(value)} is{' not' * negated} {bound}"
        given, plural, distinct = value["count"], bound.split()[-1] != "one", "distinct" in value
        if isinstance(given, dict) and "of" not in given:
            return self._having(given, bound, plural=plural, distinct=distinct)
        named = self.reference(given["of"] if isinstance(given, dict) else given)
        fits = self.predicate(self.filters(given), plural=plural) if isinstance(given, dict) else None
        fits = fits or agreeing("is counted", plural=plural)
        return f"{bound} of {named} {fits}" + distinct * ", counting each name once"


def _positions(data: Any) -> list[str]:
    """The positions that an `attack` condition asks about, if it asks about nothing else."""
    wanted = listed(data.get("attack")) if isinstance(data, dict) else []
    return list(wanted) if all(each in phrases()["attacked-while"] for each in wanted) else []
