"""English for the selectors and amounts of the effect language."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import Any

from judge.engine.game import Game
from judge.rulebook import yamlfile
from judge.rulebook.yamlfile import listed
from judge.wording.phrases import series, stat_name, zone_name

_ADJECTIVES = ("face", "position", "form", "subtype", "archetype")
_STRUCTURE = ("of", "from", "side", "count", "hidden", "kind", "name", "random", "chooser", "only")
_SIDES = {"you": "your", "opponent": "the opponent's", "both": "either"}


@cache
def phrases() -> dict[str, dict[str, Any]]:
    path = Path(__file__).parent / "templates" / "language.yaml"
    table: dict[str, dict[str, Any]] = yamlfile.parse(path.read_text("utf-8"), str(path))
    return table


def spaced(word: Any) -> str:
    return str(word).replace("-", " ").replace("_", " ")


def sentence(text: str) -> str:
    return text and f"{text[:1].upper()}{text[1:]}{'.' * (not text.endswith('.'))}"


def either(value: Any) -> str:
    return series([str(each) for each in listed(value)], "or")


def article(text: str) -> str:
    word = text.lower()
    return f"{'an' if word[:1] in 'aeiou' and not word.startswith(('uni', 'use', 'eu', 'one')) else 'a'} {text}"


class Nouns:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.named: dict[str, str] = {}  # what to call the cards that an earlier instruction gave a name with `as`
        self.fighter = next(name for name, kind in game.book.types.items() if kind.zone == game.fighters)

    def player(self, word: Any) -> str:
        return str(phrases()["players"].get(word or "you", word))

    def reference(self, value: Any) -> str:
        known = phrases()["references"] | self.named
        return series([known.get(each, "the card concerned") for each in listed(value)])

    def zones(self, value: Any) -> str:
        return series([each if each == "anywhere" else zone_name(each) for each in listed(value)], "or")

    def cards(self, value: Any, count: Any = "all", zone: str = "field") -> str:
        """A selector. *count* and *zone* are what holds where it does not say; a count of None gives a bare plural."""
        if not isinstance(value, dict):
            return self.reference(value)
        count = value.get("count", "all" if "of" in value else count)
        if "of" in value:
            rest = {key: item for key, item in value.items() if key not in ("of", "count", "hidden", "random")}
            named = self.reference(value["of"])
            named = named if count == "all" else f"{self.span(count)} of {named}{' at random' * ('random' in value)}"
            which = "each that" if "cards" in named.split() else "if it"
            return f"{named} ({which} {self.predicate(rest)})" if rest else named
        many = count not in (1, "all") and not (isinstance(count, dict) and count.get("max") == 1)
        noun = self.noun(value, plural=many, place=self.place(value, zone))
        if count == 1:
            return article(f"random {noun}" if value.get("random") else noun)
        number = (
            {"all": "each", "as-many": "as many as possible of the", None: ""}.get(count)
            if not isinstance(count, dict)
            else None
        )
        return f"{self.span(count) if number is None else number} {noun}".strip()

    def description(self, value: dict[str, Any]) -> str:
        """What fits the filters of *value*, wherever it is unless they say."""
        return article(self.noun(value, place=self.place(value, "field") if value.keys() & {"from", "side"} else ""))

    def predicate(self, value: dict[str, Any], *, negated: bool = False) -> str:
        """That a card fits *value*: `is face-up`, `has ATK 1500 or more`, `is a Fiend monster`."""
        if set(value) == {"not"} and isinstance(value["not"], dict):
            return self.predicate(value["not"], negated=not negated)
        text = self.description(value)
        for start, verb in (("a card that is ", "is "), ("a card that has ", "has "), ("a card marked ", "is marked ")):
            if text.startswith(start):
                text = verb + text.removeprefix(start)
                break
        else:
            text = f"is face-{value['face']}" if set(value) == {"face"} else f"is {text}"
        return text.replace(" ", " not ", 1) if negated else text

    def place(self, value: dict[str, Any], zone: str) -> str:
        zones, field = listed(value.get("from", zone)), ("field", *self.game.field_zones)
        side = value.get("side") or ("both" if any(each in field for each in zones) else "you")
        if zones == ["anywhere"]:
            return "" if "side" not in value else f"of {_SIDES.get(side, side)} side"
        if all(each in field for each in zones):
            return {"you": "that you control", "opponent": "that the opponent controls"}.get(side, "on the field")
        names = [
            "banished cards" if each == "banished" else "field" if each in field else spaced(each) for each in zones
        ]
        return f"in {_SIDES.get(side, side)} {series(names, 'or')}".replace(" extra", " extra deck")

    def noun(self, value: dict[str, Any], *, plural: bool = False, place: str = "") -> str:
        book = self.game.book
        before = [
            self._adjective(key, value[key])
            for key in (*_ADJECTIVES[:3], *book.properties, *_ADJECTIVES[3:])
            if key in value
        ]
        of_fighters = value.keys() & {"position", "form", *book.stats, *book.properties}
        kinds = listed(value.get("kind", self.fighter if of_fighters else "card"))
        words = [*before, series([kind + "s" * plural for kind in kinds], "or")]
        words += [f"named {either(value['name'])}"] if "name" in value else []
        skipped = (*_STRUCTURE, *_ADJECTIVES, *book.properties)
        after = [self._clause(key, item) for key, item in value.items() if key not in skipped]
        chosen = [f"chosen by {self.player(value['chooser'])}"] if "chooser" in value else []
        return " ".join(filter(None, [*words, place, ", ".join([*after, *chosen])]))

    def _adjective(self, key: str, value: Any) -> str:
        text = either(value)
        return {"face": f"face-{text}", "position": f"{text} position", "form": f"{text.capitalize()}-form"}.get(
            key, text
        )

    def _clause(self, key: str, value: Any) -> str:
        if key in self.game.book.stats:
            return f"with {stat_name(key)} {self.span(value)}"
        if key in phrases()["flags"]:
            return str(phrases()["flags"][key][value not in (True, "yes")])
        match key:
            case "except":
                return f"other than {self.reference(value)}"
            case "not":
                if isinstance(value, dict) and set(value) == {"name"}:
                    return f"other than {either(value['name'])}"
                return f"that {series([self.predicate(each, negated=True) for each in listed(value)])}"
            case "any":
                return f"that is {series([self.description(each) for each in listed(value)], 'or')}"
            case "same":
                return series([f"with the {name} of {self.reference(other)}" for name, other in value.items()])
            case "highest" | "lowest":
                return f"with the {key} {stat_name(value)}"
            case "noted" | "noted-here":
                return f'marked "{spaced(value)}"'
            case "counters":
                return f"with a {value} counter"
            case "summoned":
                return f"that was {either(value)} summoned"
            case "attached-to":
                return f"attached to {self.reference(value)}"
            case "material-of":
                return f"that {self.reference(value)} names as a material"
            case "names-a-material-in":
                return f"that names as a material a card in your {value}"
            case "equipped-with":
                return f"equipped with {self.description(value)}"
            case "declared-kind":
                return "of the declared kind"
            case "unlike-field" | "unlike-field-after-tributes":
                return f"whose {value} differs from that of their face-up monsters{' that remain' * ('after' in key)}"
            case "total":
                name = next(each for each in value if each != "at-least")
                return f"whose {stat_name(name)}s add up to {self.amount(value[name])}" + " or more" * (
                    "at-least" in value
                )
        return f"with {spaced(key)} {either(value)}"

    def span(self, value: Any) -> str:
        if not isinstance(value, dict) or not value.keys() & {"min", "max"}:
            return self.amount(value)
        low, high = (self.amount(value[key]) if key in value else None for key in ("min", "max"))
        return f"{low} or more" if high is None else f"up to {high}" if low in (None, "0") else f"{low} to {high}"

    def amount(self, value: Any) -> str:
        if value == "last-strength":
            return f"the {stat_name(self.game.book.stats[0])} that the beaten card last had on the field"
        if type(value) is str and value != "that-much" and value in self.game.words.amounts:
            return self._measure({value: None})
        if not isinstance(value, dict):
            return (
                "that amount" if value == "that-much" else "the declared number" if type(value) is str else str(value)
            )
        text = self._measure(value)
        text = f"half of {text}" if value.get("half") else text
        text = f"{value['times']} × {text}" if "times" in value else text
        plus = value.get("plus")
        return (
            text
            if plus is None
            else f"{text} minus {-plus}"
            if type(plus) is int and plus < 0
            else f"{text} plus {self.amount(plus)}"
        )

    def _measure(self, value: dict[str, Any]) -> str:
        word, given = next((key, item) for key, item in value.items() if key not in ("times", "plus", "half", "value"))
        if word in self.game.book.stats:
            kind = "total" if isinstance(given, dict) and "value" not in value else value.get("value", "")
            return " ".join(filter(None, ("the", kind, stat_name(word), "of", self.cards(given, None))))
        match word:
            case "count":
                counted = self.cards(given, None)
                counted = counted if isinstance(given, dict) or "cards" in counted else f"cards in {counted}"
                return f"the number of {'differently named ' * ('distinct' in value)}{counted}"
            case "counters":
                return f"the number of {given} counters on {self.cards(value.get('on', 'self'), None)}"
            case "life":
                return f"{_SIDES.get(given, 'that')} life"
            case "that-much":
                return f"that {given} damage"
            case "noted":
                return f"the noted {spaced(given)}"
            case "setting":
                return str(self.game.value(given))
            case "number":
                return self.amount(given)
            case "this-turn":
                cards = " ".join([*listed(value.get("that-were")), "cards"])
                return f"the number of {cards} that you {either(given)} in this turn"
            case "own-turns":
                return "the number of your turns begun since this card was activated"
            case "battle-damage":
                return f"the battle damage that {self.player(given)} took"
        return f"{spaced(word)} {either(given)}"
