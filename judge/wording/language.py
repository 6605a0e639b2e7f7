"""English for the actions of the effect language. An unknown word is shown as written."""

from __future__ import annotations

import re
from typing import Any

from judge.rulebook.yamlfile import listed
from judge.wording.grammar import capital, counted, either, number, ordinal, phrases, spaced
from judge.wording.grants import Grants
from judge.wording.phrases import series
from judge.wording.selectors import SIDES


class Phraser(Grants):
    """`required` is the effect's own condition and `target` its selector: what asks them again says "still"."""

    required: Any = None
    target: Any = None

    def actions(self, value: Any) -> str:
        """Instructions as one clause."""
        text = ""
        for each in self.steps(value):
            follows = each.startswith(("if you ", "if the first ", "then", "failing that"))
            text += ("" if not text else ", and " if follows else " and ") + each
        return text.replace(", and failing that", "; failing that")

    def sentences(self, value: Any) -> str:
        """Instructions as sentences, of which the first has no capital and the last no full stop."""
        first, *rest = self.steps(value) or [""]
        return ". ".join([first, *map(capital, rest)])

    def steps(self, value: Any) -> list[str]:
        found: list[str] = []
        lead = ""
        for each in listed(value):
            if each == "then":
                lead = "then "
            elif said := self._step(each if isinstance(each, dict) else {each: None}):
                found, lead = [*found, lead + said[0], *said[1:]], ""
        return found

    def _step(self, data: dict[str, Any]) -> list[str]:
        if exception := self._exception(data):
            first, *rest = self._step(data["else"])
            return [first, *rest[:-1], f"{rest[-1]}, unless {exception}"]
        condition = ""
        if "if" in data:
            condition = "that is still so" if data["if"] == self.required else self.condition(data["if"])
        if not (text := self.action(data).rstrip(",")):
            return []
        text = "you may " + text.removeprefix("you ") if data.get("optional") else text
        found = [f"if {condition}, {text}" if condition else text]
        if "with" in data:
            several = data.get("tokens", 1) != 1 or self.is_several(self._word(data)[1])
            found += _merged(self.grants(data["with"], "each" if several else "it"))
        done = "if you call it right" if "toss" in data else "if you do"
        for key, lead in (("and", done), ("then", done), ("else", "failing that")):
            if key != "and" and any(data.get(each) for each in ("and", "then")[: 1 + (key == "else")]):
                lead = f"if the first of these was{' not' * (key == 'else')} done"
            found += self._following(data.get(key), lead, then=key == "then")
        return found

    def _following(self, value: Any, lead: str, *, then: bool) -> list[str]:
        """What depends on an instruction. Several things in a list all depend on it, so they share its sentence."""
        said = self.steps(value) if len(listed(value)) < 2 else list(filter(None, [self.actions(value)]))
        if not said:
            return []
        if lead.startswith("if ") and said[0].startswith("if ") and not then:
            return [f"{lead} and {said[0][3:]}", *said[1:]]
        return [f"{lead}, {'then ' * then}{said[0]}", *said[1:]]

    def _exception(self, data: dict[str, Any]) -> str | None:
        """The case in which nothing follows, if `else` does the same to the same card and only adds to it."""
        word, value = self._word(data)
        other, rest = data.get("else"), self.filters(value)
        if not (rest and set(data) == {word, "else"} and isinstance(other, dict) and other.get(word) == value["of"]):
            return None
        is_same = other.keys() <= {word, "as", "and"} and isinstance(other.get("and"), dict)
        return f"{self.reference(value['of'])} {self.predicate(rest)}" if is_same else None

    def _word(self, data: dict[str, Any]) -> tuple[str, Any]:
        return next((key, item) for key, item in data.items() if key in self.game.words.actions)

    def action(self, data: Any) -> str:
        """One instruction, without its condition or what follows from it."""
        word, value = self._word(data)
        if word in phrases()["plain-actions"]:
            return str(phrases()["plain-actions"][word])
        if word in phrases()["on-cards"]:
            return self._on_cards(word, value, data)
        who = self.player(data.get("player", "opponent" if word == "damage" else "you"))

        def does(verb: str) -> str:
            return verb if who == "you" else f"{who} {verb}s"

        match word:
            case "draw":
                return f"{does('draw')} {self._cards_counted(value)}"
            case "mill":
                self._name(data.get("as"), "the sent cards", several=True)
                deck = "your deck" if who == "you" else "their deck"
                if type(value) is int:
                    top = "the top card" if value == 1 else f"the top {number(value)} cards"
                    return f"{does('send')} {top} of {deck} to the graveyard"
                return f"{does('send')} {self._cards_counted(value)} from the top of {deck} to the graveyard"
            case "damage":
                return f"{does('take')} {self.quantity(value, 'damage')}"
            case "gain-life":
                return f"{does('gain')} {self.quantity(value, 'life')}"
            case "pay-life":
                return "pay half your life" if value == "half" else f"pay {self.quantity(value, 'life')}"
            case "spend" | "receive":
                amounts = series([f"{self.amount(amount)} {name}" for name, amount in value.items()])
                return f"{'pay' if word == 'spend' else 'gain'} {amounts}"
            case "add-counter" | "remove-counter":
                return self._counters(word, value, data)
            case "apply":
                return ", and ".join(self.grants(value))
            case "later":
                return f"{self._later(value)}, {self.actions(value['do'])}"
            case "declare":
                return f"declare {self._declarable(value)}"
            case "do":
                times = data.get("times")
                often = "" if times is None else f", once {per}" if (per := self.each(times)) else None
                return self.actions(value) + (f", {self.how_many(times)} times" if often is None else often)
            case "synchro-materials":
                needs = value if isinstance(value, dict) else {}
                tuner = needs.get("tuner", {})
                tuner = self.description(tuner if "name" in tuner else {"kind": "monster", "subtype": "tuner", **tuner})
                others = self.noun({"kind": "monster", **needs.get("others", {})}, plural=True)
                others = f"{number(needs.get('min', 1))} or more other {others}"
                return f"send {tuner} and {others}, whose levels add up to its own, from your field to the graveyard"
            case "contact-materials":
                where = "from either field to the graveyard" if value == "send" else "from your field to the deck"
                return f"{'send' if value == 'send' else 'return'} its materials {where}"
        return spaced(word) if value in (None, True) else f"{spaced(word)} {either(value)}"

    def _counters(self, word: str, kind: str, data: dict[str, Any]) -> str:
        count, on = data.get("count", 1), data.get("on", "self")
        self._name("paid", "the cards that lost a counter", several=True)
        if count == "all":
            self.named["#"] = "the number of counters removed"
            on = (
                {key: item for key, item in on.items() if (key, item) != ("counters", kind)}
                if type(on) is not str
                else on
            )
        counters = counted(count, f"{kind} counter") if type(count) is int else f"{count} {kind} counters"
        cards = self.cards(on, 1)
        return f"put {counters} on {cards}" if word == "add-counter" else f"remove {counters} from {cards}"

    def _declarable(self, value: Any) -> str:
        if isinstance(value, dict):
            return f"a number from {value.get('min', 0)} to {self.amount(value.get('max'))}"
        return either(value)

    def _later(self, value: dict[str, Any]) -> str:
        when, count, until = self.when(value["when"]), value.get("count", 1), value.get("until")
        which = "each" if value.get("repeat") else "next" if count == 1 else ordinal(count)
        if phase := re.fullmatch(r"in (the opponent's|your|the) (.+)", when):
            when = f"in each of {phase[1]} {phase[2]}s" if which == "each" else f"in {phase[1]} {which} {phase[2]}"
            when += " from now" * (count > 1)
        else:
            when = when.replace("when", "whenever" if which == "each" else f"the {which} time", 1)
        return when + (" this turn" if until == "turn" else "," * bool(until) + self.until(until))

    def _name(self, name: Any, text: str, *, several: bool) -> None:
        self.named[name or ""] = text
        self.several = self.several | {name} if several else self.several - {name}

    def name_result(self, name: str, data: dict[str, Any]) -> None:
        """Later words call the cards that *data* acted on "the banished card"."""
        word, value = self._word(data)
        if word.endswith("-materials") and word not in phrases()["on-cards"]:
            self._name(name, "its materials", several=True)
        if word not in phrases()["on-cards"]:
            return
        given = value if isinstance(value, dict) else {"of": value}
        several = self.is_several(value) or data.get("tokens", 1) != 1
        fights = word.endswith("summon") or word == "tribute" or given.get("kind") == self.fighter
        noun = f"{phrases()['done-to'].get(word, 'chosen')} {self.fighter if fights else 'card'}{'s' * several}"
        whose = SIDES.get(given.get("side", ""), "the") if word == "pick" else "the"
        self._name(name, "this card" if given.get("of") == "self" else f"{whose} {noun}", several=several)

    def _picked(self, word: str, value: Any, zone: str) -> tuple[str, str]:
        """The cards that an action takes, and what it asks of them if they are already known."""
        if (rest := self.filters(value)) and not self.is_several(value) and "count" not in value:
            still = value["of"] == "target" and isinstance(self.target, dict) and rest.items() <= self.target.items()
            fits = self.predicate(rest)
            verb, _, tail = fits.partition(" ")
            fits = fits if not still else f"is still {tail}" if verb == "is" else f"still {fits}"
            return self.reference(value["of"]), fits
        if not isinstance(value, dict) or "of" in value:
            return self.cards(value), ""
        if word in ("tribute", "discard") and value.get("side", "you") == "you" and "from" not in value:
            kind = {"kind": self.fighter} if word == "tribute" else {}
            return self.cards({**kind, **_without(value, "side"), "from": "anywhere"}, 1), ""
        return self.cards(value, 1, zone, taken=word not in ("destroy", "pick", "change-position")), ""

    def _on_cards(self, word: str, value: Any, data: dict[str, Any]) -> str:
        phrase, zone = phrases()["on-cards"][word]
        cards, fits = (counted(data["tokens"], value), "") if "tokens" in data else self._picked(word, value, zone)
        provisos = [(cards, fits)]
        if word == "to-hand":
            phrase = self._to_hand(value)
        elif word == "change-position" and "to" in data:
            phrase = "turn {} face-down" if data["to"] == "set" else f"change {{}} to {data['to']} position"
        elif data.get("place") == "top":
            phrase = "put {} on top of the deck"
        elif word == "destroy" and "to" in data:
            phrase = "destroy and banish {}"
        text = str(phrase.format(cards))
        if "to" in data and word not in ("change-position", "destroy"):
            provisos += [] if word == "discard" else [self._picked(word, data["to"], "field")]
            text += " to the graveyard" if word == "discard" else f" to {provisos[-1][0]}"
        if "position" in data:
            text += ", face-down" if data["position"] == "set" else f" in {data['position']} position"
        text += ", setting off no flip effect" * bool(data.get("quietly")) + self.until(data.get("until"))
        if "materials" in data:
            place = self.place({"side": "you", **data["materials"]}, "field", taken=True)
            if word == "send-materials":
                text = text.replace("its materials", f"its materials {place}")
            else:
                text += f", {'banishing' if data.get('banishing') else 'using'} materials {place}"
        text += ", destroying any for which there is no room" * ("surplus" in data)
        if asked := [f"{'it' if len(provisos) == 1 else name} {fits}" for name, fits in provisos if fits]:
            text += f" if {series(asked)}"
        if "as" in data:
            self.name_result(data["as"], data)
        return text

    def _to_hand(self, value: Any) -> str:
        name = value.get("of") if isinstance(value, dict) else value
        source = self.target if name == "target" else value
        zones = listed(source.get("from")) if isinstance(source, dict) else []
        off_field = any(each not in ("field", *self.game.field_zones) for each in zones)
        is_held = name is not None and name != "target" and type(name) is str and name in self.named
        return "add {} to the hand" if off_field or is_held else "return {} to the hand"

    def _cards_counted(self, value: Any) -> str:
        if type(value) is int:
            return counted(value, "card")
        if per := self.each(value):
            return f"a card {per}"
        return (
            "that many cards"
            if self.amount(value) == "the declared number"
            else f"as many cards as {self.amount(value)}"
        )

    def materials(self, value: Any) -> str:
        return series([self.cards({**each, "from": "anywhere"}, 1) for each in listed(value)])


def _without(value: dict[str, Any], key: str) -> dict[str, Any]:
    return {name: item for name, item in value.items() if name != key}


def _merged(clauses: list[str]) -> list[str]:
    """`it counts as tagged in and warmed up`: clauses about one card as one."""
    if not clauses:
        return []
    if all(" counts as " in each for each in clauses):
        return [series([clauses[0], *(each.partition(" counts as ")[2] for each in clauses[1:])])]
    return [", and ".join(clauses)]
