"""English for moments, conditions, actions and grants. An unknown word is shown as written."""

from __future__ import annotations

from typing import Any

from judge.rulebook.yamlfile import listed
from judge.wording.phrases import series, stat_name
from judge.wording.selectors import Nouns, article, either, phrases, spaced

_AROUND_GRANTS = ("to", "player", "until", "even-face-down", "into-graveyard", "lost-if-negated", "anywhere")
_SECOND_PERSON = {"takes": "take", "pays": "pay", "declares": "declare", "is": "are"}


def _verb(who: str, verb: str) -> str:
    return verb if who == "you" else f"{verb}s"


class Phraser(Nouns):
    def stage(self, name: str) -> str:
        phase = self.game.book.phases.get(name)
        return phase.title[:1].lower() + phase.title[1:] if phase else spaced(name)

    def when(self, value: Any) -> str:
        return series([self._moment(each if isinstance(each, dict) else {each: "any"}) for each in listed(value)], "or")

    def _moment(self, data: dict[str, Any]) -> str:
        moments = self.game.book.moments
        name = next(key for key in data if key in moments)
        moment, who = moments[name], data[name]
        if moment.about == "turn-player":
            return f"when {moment.text}" + {"you": " in your turn", "opponent": " in the opponent's turn"}.get(who, "")
        of_player = moment.about in ("damaged-players", "summoner") or name == "takes-damage"
        text = moment.text
        if isinstance(who, dict):
            subject = self.description(who)
        elif of_player:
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
        details = {
            "from": lambda value: f"from {self.zones(value)}",
            "to": lambda value: f"and sends it to {self.zones(value)}",
            "cause": lambda value: f"by {either(value)}",
            "was": lambda value: f"while {either(value)}",
            "by": lambda value: f"caused by {self.player(value)}",
            "by-card": lambda value: f"through {self.link(value)}",
            "source": lambda value: f"(that of a {either(value)})",
            "player": lambda value: f"on {'your' if value == 'you' else 'that'} side",
        }
        return " ".join([f"when {subject} {text}", *(details[key](data[key]) for key in data if key in details)])

    def link(self, value: Any) -> str:
        return series([self._link(each) for each in listed(value)], "or")

    def _link(self, data: dict[str, Any]) -> str:
        kinds = either(data["kind"]) if "kind" in data else ""
        noun = (
            f"activation of a {kinds or 'spell or trap'} card"
            if data.get("card-activation")
            else f"{kinds} effect".strip()
        )
        parts = [f"another {noun}" if data.get("other") else article(noun)]
        for key, value in data.items():
            match key:
                case "by":
                    parts.append(f"by {self.player(value)}")
                case "from":
                    parts.append(f"activated in {self.zones(value)}".replace("in the field", "on the field"))
                case "card":
                    parts.append(f"of {self.description(value)}")
                case "could":
                    parts.append(f"that could {spaced(either(value))}")
                case "destroys":
                    at_least = {"count": {"min": value["count"]}} if "count" in value else {}
                    parts.append(f"that is certain to destroy {self.cards({**value, **at_least}, 1)}")
                case "targets":
                    parts.append(f"that targets {'just ' * ('only' in value)}{self.cards(value, 1)}")
                case "moves-from":
                    parts.append(f"that would move a card out of {self.zones(value)}")
                case "triggered-by":
                    parts += [f"that triggers on being {either(how)} {moment}" for moment, how in value.items()]
        return " ".join(parts)

    def condition(self, value: Any) -> str:
        return series([self._condition(each) for each in listed(value)])

    def _condition(self, data: Any) -> str:
        if not isinstance(data, dict):
            return str(phrases()["guards"].get(data) or spaced(data).replace("=", " is read as "))
        word, value = next((key, item) for key, item in data.items() if key in self.game.words.conditions)
        match word:
            case "exists" | "none" | "is":
                return self._existence({"of": "self", **value} if word == "is" else value, word != "none")
            case "compare":
                low, high = data.get("min"), data.get("max")
                bound = (
                    f"exactly {low}"
                    if low == high
                    else f"{self.amount(high)} or less"
                    if low is None
                    else self.span(data)
                )
                return f"{self.amount(value)} is {bound}"
            case "not":
                return f"it is not so that {self.condition(value)}"
            case "any":
                return series([self.condition(each) for each in value], "or")
            case "turn":
                return "it is your turn" if value == "you" else "it is the opponent's turn"
            case "during" | "at":
                return f"it is the {series([self.stage(each) for each in listed(value)], 'or')}"
            case "not-done":
                deeds = [phrases()["done"].get(each, spaced(each)) for each in listed(value)]
                return f"you have not {series(deeds, 'or')} in this turn"
            case "attack":
                return series([phrases()["attacks"].get(each, each) for each in listed(value)], "or")
            case "battling-as":
                return f"this card is {self.reference(value)}"
            case "room":
                return f"you have a free slot in {self.zones(value)}"
            case "granted":
                return f"you have been granted {article(spaced(value))}"
            case "may":
                return f"you are able to {spaced(value)} cards"
        return f"{spaced(word)} {either(value)}"

    def _existence(self, value: Any, exists: bool) -> str:
        negation = "" if exists else "not "
        if not isinstance(value, dict):
            return f"{self.reference(value)} is {negation}still there"
        if "of" in value:
            rest = {key: item for key, item in value.items() if key != "of"}
            return f"{self.reference(value['of'])} {self.predicate(rest, negated=not exists)}"
        noun = self.noun(value, place=self.place(value, "field"))
        return f"there is {article(noun) if exists else 'no ' + noun}"

    def actions(self, value: Any) -> str:
        text, joiner = "", ""
        for each in listed(value):
            if each == "then":
                joiner = "; then "
            else:
                text, joiner = text + joiner + self._with_its_words(each), "; also "
        return text

    def _with_its_words(self, data: Any) -> str:
        data = data if isinstance(data, dict) else {data: None}
        text = ("you may " if data.get("optional") else "") + self.action(data)
        text = f"if {self.condition(data['if'])}, {text}" if "if" in data else text
        done = "if you call it right" if "toss" in data else "if you do"
        for key, joiner in (("and", f", and {done}, "), ("then", f"; {done}, then "), ("else", "; otherwise ")):
            text += joiner + self.actions(data[key]) if key in data else ""
        return text

    def action(self, data: Any) -> str:
        """One instruction, without its condition or what follows from it."""
        word, value = next((key, item) for key, item in data.items() if key in self.game.words.actions)
        if word in phrases()["plain-actions"]:
            return str(phrases()["plain-actions"][word])
        if word in phrases()["on-cards"]:
            return self._on_cards(word, value, data)
        who = self.player(data.get("player", "opponent" if word == "damage" else "you"))
        match word:
            case "draw":
                return f"{who} {_verb(who, 'draw')} {self._cards_counted(value)}"
            case "mill":
                self.named[data.get("as", "")] = "the cards sent"
                return (
                    f"{who} {_verb(who, 'send')} {self._cards_counted(value)} from the top of the deck to the graveyard"
                )
            case "damage":
                return f"{who} {_verb(who, 'take')} {self._quantity(value, 'damage')}"
            case "gain-life":
                return f"{who} {_verb(who, 'gain')} {self._quantity(value, 'life')}"
            case "pay-life":
                return "pay half your life" if value == "half" else f"pay {self._quantity(value, 'life')}"
            case "spend" | "receive":
                amounts = series([f"{self.amount(amount)} {name}" for name, amount in value.items()])
                return f"{'pay' if word == 'spend' else 'gain'} {amounts}"
            case "add-counter" | "remove-counter":
                count, cards = data.get("count", 1), self.cards(data.get("on", "self"), 1)
                counters = f"{count} {value} counter{'s' * (count != 1)}"
                return f"put {counters} on {cards}" if word == "add-counter" else f"remove {counters} from {cards}"
            case "apply":
                return self.grants(value)
            case "later":
                times = (
                    f"the {value['count']}{'nd' if value['count'] == 2 else 'th'} time, " if "count" in value else ""
                )
                when = self.when(value["when"]).replace("when", "whenever" if value.get("repeat") else "next time", 1)
                when = when.replace("next time", "when") if times else when
                return f"{times}{when}{self._until(value.get('until'))}, {self.actions(value['do'])}"
            case "declare":
                options = f"a number from {self.span(value)}" if isinstance(value, dict) else f"one of {either(value)}"
                return f"declare {options}"
            case "do":
                return self.actions(value) + (f", {self.amount(data['times'])} times over" if "times" in data else "")
            case "synchro-materials":
                needs = value if isinstance(value, dict) else {}
                tuner = self.description({"kind": "monster", "subtype": "tuner", **needs.get("tuner", {})})
                others = self.noun({"kind": "monster", **needs.get("others", {})}, plural=True)
                others = f"{needs.get('min', 1)} or more other {others}"
                return f"send {tuner} and {others}, whose levels add up to its own, from your field to the graveyard"
            case "contact-materials":
                where = "from either field to the graveyard" if value == "send" else "from your field to the deck"
                return f"{'send' if value == 'send' else 'return'} its materials {where}"
        return spaced(word) if value in (None, True) else f"{spaced(word)} {either(value)}"

    def _on_cards(self, word: str, value: Any, data: dict[str, Any]) -> str:
        phrase, zone = phrases()["on-cards"][word]
        if "tokens" in data:
            cards = article(value) if data["tokens"] == 1 else f"{data['tokens']} {value}s"
        else:
            yours = {"side": "you"} if word == "tribute" and isinstance(value, dict) else {}
            cards = self.cards({**yours, **value} if yours else value, 1, zone)
        text = str(phrase.format(cards))
        if "as" in data:
            several = isinstance(value, dict) and value.get("count", 1) != 1
            whose = "opponent's " if isinstance(value, dict) and "chooser" in value else ""
            itself = "self" in (value, isinstance(value, dict) and value.get("of"))
            done = phrases()["done-to"].get(word, "chosen")
            self.named[data["as"]] = "this card" if itself else f"the {whose}{done} card{'s' * several}"
        if word == "change-position" and "to" in data:
            text = f"turn {cards} face-down" if data["to"] == "set" else f"change {cards} to {data['to']} position"
        elif "to" in data:
            onward = {"destroy": " and banish it", "discard": " to the graveyard"}
            text += onward.get(word) or f" to {self.cards(data['to'])}"
        if "position" in data:
            text += " face-down" if data["position"] == "set" else f" in {data['position']} position"
        text = f"put {cards} on top of the deck" if data.get("place") == "top" else text
        text += ", setting off no flip effect" * bool(data.get("quietly")) + self._until(data.get("until"))
        text += f", using {self.cards(data['materials'], None)}" if "materials" in data else ""
        text += ", destroying any for which there is no room" * ("surplus" in data)
        text += ", which are banished" * bool(data.get("banishing"))
        return text + (f" ({self.grants(data['with'], 'it')})" if "with" in data else "")

    def _cards_counted(self, value: Any) -> str:
        return f"{value} card{'s' * (value != 1)}" if type(value) is int else f"as many cards as {self.amount(value)}"

    def _quantity(self, value: Any, unit: str) -> str:
        return f"{value} {unit}" if type(value) is int else f"{unit} equal to {self.amount(value)}"

    def _until(self, value: Any) -> str:
        if not isinstance(value, dict):
            ends = "" if value == "end-phase" else "end of the "
            return f" until the {ends}{spaced(value)}".replace("the damage calc", "damage calc") if value else ""
        whose = {"you": "your ", "opponent": "the opponent's "}.get(value.get("turn", ""), "")
        count = value.get("count", 1)
        if count == 1:
            return f" until the end of {whose or 'the '}next {spaced(value['end-of'])}"
        return f" until {count} {'of ' * bool(whose)}{whose}{spaced(value['end-of'])}s have ended"

    def grants(self, value: Any, subject: str | None = None) -> str:
        return "; ".join(self._grants(each, subject) for each in listed(value))

    def _grants(self, data: dict[str, Any], subject: str | None) -> str:
        who = self.player(data["player"]) if "player" in data else None
        subject = subject or (self.cards(data["to"]) if "to" in data else None if who else "this card")
        parts = [self._grant(word, data[word], subject, who) for word in data if word not in _AROUND_GRANTS]
        if subject and len(subject) > len("this card"):
            parts[1:] = [part.replace(subject, "it") for part in parts[1:]]
        text = series(parts) + self._until(data.get("until"))
        return text + ", in the graveyard too" * bool(data.get("into-graveyard"))

    def _grant(self, word: str, value: Any, subject: str | None, who: str | None) -> str:
        table = phrases()["grants" if subject else "player-grants"]
        if word in table:
            against = f" with {self.description(value)}" if isinstance(value, dict) else ""
            return str(table[word].format(subject or who)) + against
        match word:
            case "gain":
                changes = [
                    f"loses {-amount} {stat_name(name)}"
                    if type(amount) is int and amount < 0
                    else f"gains {self._quantity(amount, stat_name(name))}"
                    for name, amount in value.items()
                ]
                return f"{subject} {series(changes)}"
            case "fix" | "original":
                kind = "original " * (word == "original")
                return series(
                    [
                        f"the {kind}{stat_name(name)} of {subject} becomes {self.amount(amount)}"
                        for name, amount in value.items()
                    ]
                )
            case "becomes" | "also":
                verb = "becomes" if word == "becomes" else "is also"
                return series([f"the {name} of {subject} {verb} {self._trait(item)}" for name, item in value.items()])
            case "cannot":
                deeds = [phrases()["deeds"][deed][0 if who else 1] for deed in listed(value)]
                if not who:
                    return f"{subject} cannot {series(deeds, 'or')}"
                objectless = {"battle", "draw-for-turn"}.issuperset(listed(value))
                thing = subject.replace("each ", "any ", 1) if subject else "" if objectless else "any card"
                cannot = "neither player can" if who == "each player" else f"{who} cannot"
                return f"{cannot} {series(deeds, 'or')} {thing}".strip()
            case "control":
                return f"{subject} is controlled by {self.player(value)}"
            case "silence":
                return f"{self.link(value)} is negated"
            case "note":
                gone = isinstance(value, dict) and not any(value.values())
                if isinstance(value, dict) and any(isinstance(each, dict) for each in value.values()):
                    return f"{subject} notes any {series([spaced(name) for name in value], 'or')}"
                marks = series([f'"{spaced(name)}"' for name in (value if isinstance(value, dict) else listed(value))])
                return f"{subject} is {'no longer ' * gone}marked {marks}"
            case "attack-cost":
                return f"to attack with {subject}, {self.actions(value)}"
            case "only-one":
                return f"{who} keeps face-up monsters of just one {value}, and sends the others to the graveyard"
            case "substitute":
                cause = f" by {either(value['cause'])}" if "cause" in value else ""
                deed = f"{'you may send' if value.get('optional') else 'destroy'} {self.cards(value['with'], 1)}"
                return f"if {subject} would be destroyed{cause}, {deed} instead"
            case "synchro-only":
                limits = {"for": "for {}", "with": "with others that are each {}"}
                only = series([limits[key].format(self.description(value[key])) for key in value])
                return f"{subject} is a synchro material only {only}"
        return f"{subject or who} has {spaced(word)}" + ("" if value is True else f" {either(value)}")

    def _trait(self, value: Any) -> str:
        if not isinstance(value, dict):
            return either(value)
        return f"that of {self.reference(value['of'])}" if "of" in value else "what was declared"

    def materials(self, value: Any) -> str:
        return series([self.cards({**each, "from": "anywhere"}, 1) for each in listed(value)])
