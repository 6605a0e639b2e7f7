"""English for the selectors of the effect language."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from judge.engine.state.definitions import Effect
from judge.engine.state.game import Game
from judge.rulebook.yamlfile import listed
from judge.wording import notes
from judge.wording.grammar import agreeing, article, denied, either, number, phrases, spaced
from judge.wording.phrases import series, stat_name, zone_name

__all__ = ["SIDES", "Nouns", "spaced"]

SIDES = {"you": "your", "opponent": "the opponent's", "both": "either"}
_STRUCTURE = ("of", "from", "side", "count", "hidden", "random", "chooser", "only", "total")
_HEAD = ("face", "position", "form", "archetype", "subtype", "kind", "name")


def _is_plain(span: Any) -> bool:
    """Whether a number, or each end of a range, is written out."""
    ends = span.values() if isinstance(span, dict) and span.keys() <= {"min", "max"} else [span]
    return all(type(each) is int for each in ends)


def _is_one(count: Any) -> bool:
    return bool(count == 1 or (isinstance(count, dict) and count.get("max") == 1))


class Nouns:
    """*effects* are all those of the card being worded, if they are known: they say what its notes mean."""

    def __init__(self, game: Game, effects: Sequence[Effect] = ()) -> None:
        self.game = game
        self.named: dict[str, str] = {}  # what to call the cards that are known by a name: `target`, or one from `as`
        self.several: set[str] = {"battlers", "materials"}  # the names that stand for more than one card
        self.fighter = next(name for name, kind in game.book.types.items() if kind.zone == game.fighters)
        self.notes = notes.origins(effects)

    def amount(self, value: Any) -> str:
        raise NotImplementedError

    def each(self, value: Any) -> str | None:
        raise NotImplementedError

    def noted(self, name: str) -> str:
        raise NotImplementedError

    def player(self, word: Any) -> str:
        return str(self.named.get(word) or phrases()["players"].get(word or "you", word))

    def reference(self, value: Any) -> str:
        known = phrases()["references"] | self.named
        return series([known.get(each, "that card").replace("{}", self.fighter) for each in listed(value)])

    def is_several(self, value: Any) -> bool:
        if isinstance(value, dict):
            count = value.get("count", "all" if "of" in value else 1)
            return self.is_several(value["of"]) if "of" in value and count == "all" else not _is_one(count)
        return len(listed(value)) > 1 or not self.several.isdisjoint(listed(value))

    def zones(self, value: Any) -> str:
        return series([each if each == "anywhere" else zone_name(each) for each in listed(value)], "or")

    def lying(self, value: Any) -> str:
        """`on the field, in the graveyard or banished`"""
        words = {"banished": "banished", "anywhere": "anywhere", "field": "on the field"}
        words[self.game.fighters] = "on the field"
        return series([words.get(each) or f"in {zone_name(each)}" for each in listed(value)], "or")

    def filters(self, value: Any) -> dict[str, Any]:
        """What a selector with `of` asks of the cards that it names."""
        skipped = ("of", "count", "hidden", "random")
        is_reference = isinstance(value, dict) and "of" in value
        return {key: item for key, item in value.items() if key not in skipped} if is_reference else {}

    def cards(self, value: Any, count: Any = "each", zone: str = "field", *, taken: bool = False) -> str:
        """A selector. *count* and *zone* hold where it does not say; a count of None gives a bare plural.

        The cards are *taken* from their zone, rather than in it.
        """
        if not isinstance(value, dict):
            return self.reference(value)
        if "of" in value:
            return self._of_reference(value)
        given = value.get("count", count)
        count = "each" if given == "all" and count == "each" else given
        bounds = count if isinstance(count, dict) and count.keys() <= {"min", "max"} else {}
        per = self.each(bounds["max"]) if set(bounds) == {"max"} else self.each(count)
        plural = count != "each" and not _is_one(count) and not per
        place = self.place(value, zone, taken=taken)
        place = place.replace("either ", "each player's ").replace(" or ", " and ") if count == "all" else place
        noun = self.noun(value, plural=plural, place=place)
        if per:
            return f"{'up to ' * bool(bounds)}one {noun} {per}"
        if count == 1:
            return article(f"random {noun}" if value.get("random") else noun)
        if count == "as-many":
            return f"as many {noun.replace('cards among ', 'of ')} as possible"
        if count == "all" and len(kinds := listed(value.get("kind"))) > 1:
            noun = noun.replace(f"s or {kinds[-1]}s", f"s and {kinds[-1]}s", 1)
        if count in ("each", "all", None):
            return f"{count or ''} {noun}".strip()
        return f"{self.how_many(count)} {noun}" if _is_plain(count) else f"{noun}, {self.how_many(count)} in number"

    def _of_reference(self, value: dict[str, Any]) -> str:
        named, rest = self.reference(value["of"]), self.filters(value)
        if rest and self.is_several(value["of"]):
            named = f"any of {named} that {self.predicate(rest, plural=True)}"
        elif rest:
            named = f"{named}, if it {self.predicate(rest)},"
        count = value.get("count", "all")
        return named if count == "all" else f"{self.how_many(count)} of {named}{' at random' * ('random' in value)}"

    def how_many(self, count: Any) -> str:
        def say(value: Any) -> str:
            return number(value) if type(value) is int else self.amount(value)

        if not isinstance(count, dict) or not count.keys() & {"min", "max"}:
            return say(count)
        if "max" not in count:
            return f"{say(count['min'])} or more"
        return f"{say(count['min'])} to {say(count['max'])}" if count.get("min") else f"up to {say(count['max'])}"

    def description(self, value: dict[str, Any], *, plural: bool = False) -> str:
        """What fits the filters of *value*, wherever it is unless they say."""
        placed = "from" in value or value.get("side", "both") != "both"
        noun = self.noun(value, plural=plural, place=self.place(value, "field") if placed else "")
        return noun if plural else article(noun)

    def predicate(self, value: dict[str, Any], *, negated: bool = False, plural: bool = False) -> str:
        """That a card fits *value*: `is face-up and has 1500 or more ATK`."""
        book = self.game.book
        head = {key: item for key, item in value.items() if key in (*_HEAD, *book.properties)}
        parts = []
        if head.keys() - {"face", "position"}:
            parts.append(f"is {self.description(head, plural=plural)}")
        elif head:
            face, position = head.get("face"), head.get("position")
            parts.append("is" + f" face-{face}" * bool(face) + f" in {either(position)} position" * bool(position))
        parts += self._whereabouts(value)
        stats = [self._stat(key, value[key]) for key in value if key in book.stats]
        parts += [f"has {series(stats)}"] if stats else []
        parts += [self._fit(key, item) for key, item in value.items() if key not in (*_STRUCTURE, *head, *book.stats)]
        parts = [agreeing(denied(each) if negated else each, plural=plural) for each in parts or ["is still there"]]
        text = series(parts, "or" if negated else "and").replace("not still", "no longer")
        return text.replace(" and is ", " and ") if parts[0].startswith("is ") and len(parts) == 2 else text

    def _whereabouts(self, value: dict[str, Any]) -> list[str]:
        if "from" in value:
            return [f"is {self.place(value, 'field') if 'side' in value else self.lying(value['from'])}"]
        if value.get("side", "both") == "both":
            return []
        return [f"is under {SIDES.get(value['side'], 'their')} control"]

    def place(self, value: dict[str, Any], zone: str, *, taken: bool = False) -> str:
        zones, field = listed(value.get("from", zone)), ("field", *self.game.field_zones)
        side = value.get("side") or ("both" if any(each in field for each in zones) else "you")
        whose = SIDES.get(side, side)
        if zones == ["anywhere"]:
            return "" if "side" not in value else f"of {whose} side"
        if all(each in field for each in zones):
            if side == "both" and "attached-to" in value:
                return ""
            return {"you": "you control", "opponent": "the opponent controls"}.get(side, "on the field")
        if zones == ["banished"]:
            return "among the banished cards" if side == "both" else f"among {whose} banished cards"
        names = ["field" if each in field else zone_name(each).removeprefix("the ") for each in zones]
        return f"{'from' if taken else 'in'} {whose} {series(names, 'or')}"

    def noun(self, value: dict[str, Any], *, plural: bool = False, place: str = "") -> str:
        """`level 4 or lower Warrior monster with 1500 or less ATK in your deck, other than this card`"""
        book = self.game.book
        rest = {key: item for key, item in value.items() if key not in (*_STRUCTURE, *_HEAD, *book.properties)}
        ranked = "level" in rest and _is_plain(rest["level"])
        before = [self._adjective(key, value[key]) for key in _HEAD[:3] if key in value]
        before += [self._stat("level", rest.pop("level"))] if ranked else []
        before += [either(value[key]) for key in (*book.properties, "archetype", "subtype") if key in value]
        having = [self._stat(key, rest.pop(key)) for key in list(rest) if key in book.stats]
        having += [f"the {key} {stat_name(rest.pop(key))}" for key in ("highest", "lowest") if key in rest]
        others = [self.reference(rest.pop("except"))] if "except" in rest else []
        others += [either(rest.pop("not")["name"])] if _keys(rest.get("not")) == {"name"} else []
        after = [f"with {series(having)}"] if having else []
        after = [place, *after] if place.endswith(("control", "controls")) else [*after, place]
        after += ["of yours" if rest.pop("yours") in (True, "yes") else "of the opponent's"] if "yours" in rest else []
        fits = [self._fit(key, item) for key, item in rest.items()]
        if fits == ["is attached to this card", "was equipped by this card's effect"]:
            fits = ["is equipped to this card by its effect"]
        short = [each for each in fits if each.startswith(("has the same ", "has a ", "is attached ", "is equipped "))]
        after += [each.replace("has ", "with ", 1).removeprefix("is ") for each in short]
        fits = [agreeing(each, plural=plural) for each in fits if each not in short]
        after += [f"other than {series(others, 'or')}"] if others else []
        after += [f"that {series(fits)}"] if fits else []
        text = " ".join(filter(None, [*before, self._head(value, plural=plural), *after]))
        if total := value.get("total"):
            name = next(each for each in total if each != "at-least")
            text += (
                f", whose {stat_name(name)}s add up to {self.amount(total[name])}{' or more' * ('at-least' in total)}"
            )
        return text + (f", chosen by {self.player(value['chooser'])}" if "chooser" in value else "")

    def _head(self, value: dict[str, Any], *, plural: bool) -> str:
        if "name" in value:
            return "copies of " * plural + either(value["name"])
        book = self.game.book
        of_fighters = value.keys() & {"position", "form", *book.stats, *book.properties}
        kinds = listed(value.get("kind", self.fighter if of_fighters else "card"))
        return series([kind + "s" * plural for kind in kinds], "or")

    def _adjective(self, key: str, value: Any) -> str:
        text = either(value)
        return {"face": f"face-{text}", "position": f"{text} position"}.get(key, f"{text.capitalize()}-form")

    def _stat(self, name: str, span: Any) -> str:
        """`1500 or less ATK`, `level 4 or lower`, `less ATK than this card`"""
        stat, is_range = stat_name(name), bool(_keys(span) & {"min", "max"})
        low, high = (span.get("min"), span.get("max")) if is_range else (None, None)
        if low is None and isinstance(high, dict) and high.get("plus") == -1:
            bound = self.amount({key: item for key, item in high.items() if key != "plus"})
            return f"less {stat} than {bound.removeprefix(f'the {stat} of ')}"
        if not _is_plain(span):
            ends = [
                f"at {word} {self.amount(end)}" for word, end in (("least", low), ("most", high)) if end is not None
            ]
            return f"{'a ' * (name == 'level')}{stat} " + (
                f"of {series(ends)}" if ends else f"equal to {self.amount(span)}"
            )
        more, less = ("higher", "lower") if name == "level" else ("more", "less")
        figure = f"{low} or {more}" if high is None else f"{high} or {less}" if low is None else f"{low} to {high}"
        figure = figure if is_range else span
        return f"level {figure}" if name == "level" else f"{figure} {stat}"

    def _fit(self, key: str, value: Any) -> str:
        """One filter as a predicate, verb first."""
        if key in phrases()["flags"]:
            text = str(phrases()["flags"][key])
            return text if value in (True, "yes") else str(phrases()["opposites"].get(key) or denied(text))
        match key:
            case "except":
                return f"is not {self.reference(value)}"
            case "not":
                return series([self._unlike(each) for each in listed(value)])
            case "any":
                options = [self.predicate(each) for each in listed(value)]
                alike = all(each.startswith("is a") for each in options)
                return series([options[0], *(each[3:] if alike else each for each in options[1:])], "or")
            case "same":
                return "has " + series([f"the same {name} as {self.reference(to)}" for name, to in value.items()])
            case "highest" | "lowest":
                return f"has the {key} {stat_name(value)}"
            case "noted":
                return self.noted(value)
            case "noted-here":
                marked = {str(each.grant.get("to")) for each in self.notes.get(value, ())}
                return "is the target" if marked == {"target"} else f"counts as {spaced(value)} by this effect"
            case "counters":
                return f"has {article(f'{value} counter')}"
            case "summoned":
                return f"was {either(value)} summoned"
            case "attached-to":
                return f"is attached to {self.reference(value)}"
            case "material-of":
                return f"is named as a material by {self.reference(value)}"
            case "names-a-material-in":
                return f"has one of its named materials in your {value}"
            case "equipped-with":
                return f"is equipped with {self.description(value)}"
            case "declared-kind":
                return "is of the declared kind"
            case "unlike-field" | "unlike-field-after-tributes":
                return f"has a different {value} from their {'remaining ' * ('after' in key)}face-up {self.fighter}s"
        return f"has {spaced(key)} {either(value)}"

    def _unlike(self, value: dict[str, Any]) -> str:
        if set(value) == {"same"} and len(value["same"]) == 1:
            ((name, other),) = value["same"].items()
            return f"has a different {name} from {self.reference(other)}"
        if set(value) == {"level"} and _is_plain(value["level"]):
            return f"is not {self._stat('level', value['level'])}"
        return self.predicate(value, negated=True)


def _keys(value: Any) -> set[str]:
    return set(value) if isinstance(value, dict) else set()
