"""English for the selectors of the effect language."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from judge.engine.state.game import Game
from judge.language.tree import Amount, Cards, Effect, Filters, Formula, Span, Step, Term
from judge.wording.grammar import agreeing, article, denied, either, number, phrases, spaced
from judge.wording.notes import Origin, origins
from judge.wording.patterns import Patterns
from judge.wording.phrases import series, stat_name, zone_name

__all__ = ["SIDES", "Nouns", "spaced"]

SIDES = {"you": "your", "opponent": "the opponent's", "both": "either"}
_HEAD = ("face", "position", "form", "archetype", "subtype", "kind", "name")


def _is_plain(span: Span) -> bool:
    """Whether each end of a range is written out."""
    return all(each is None or type(each) is int for each in (span.min, span.max))


def _by_name(value: Filters | Cards) -> dict[str, Term]:
    return {each.name: each for each in (value.filters if isinstance(value, Cards) else value).all}


def is_narrowed(cards: Cards) -> bool:
    """Whether a selector with `of` asks anything of the cards that it names."""
    return bool(cards.of and (cards.filters.all or cards.zones or cards.side or cards.highest or cards.lowest))


class Nouns(Patterns):
    """*effects* are all those of the card being worded, if they are known: they say what its notes mean."""

    def __init__(self, game: Game, effects: Sequence[Effect] = (), remembers: Mapping[str, str] | None = None) -> None:
        super().__init__(game)
        self.named = {"it": "it"}  # what to call that which is known by a name: `target`, or one from `as`
        self.several: set[str] = {"battlers", "materials"}  # the names that stand for more than one card
        self.effects, self._remembers = effects, remembers or {}

    @cached_property
    def notes(self) -> dict[str, list[Origin]]:
        return origins(self.effects, self.game.words)

    @cached_property
    def remembers(self) -> dict[str, str]:
        """The words that the author gives for notes."""
        shared = {name: text for each in self.game.book.templates.values() for name, text in each.remembers.items()}
        return {**shared, **self._remembers}

    def amount(self, value: Amount) -> str:
        raise NotImplementedError

    def quantity(self, value: Amount, unit: str) -> str:
        raise NotImplementedError

    def each(self, value: Amount | None) -> str | None:
        raise NotImplementedError

    def noted(self, name: str, *, here: bool = False) -> str:
        raise NotImplementedError

    def call(self, name: str, text: str, *, several: bool = False) -> None:
        self.named[name] = text
        self.several = self.several | {name} if several else self.several - {name}

    def player(self, term: Term) -> str:
        return self.named.get(term.word) or self.declared(term)

    def whose(self, term: Term) -> str:
        return SIDES.get(term.word) or re.sub(r"^the (\w+) of (.+)", r"\2's \1", self.player(term)) + "'s"

    def reference(self, names: Sequence[str]) -> str:
        def one(name: str) -> str:
            word = self.word("references", name)
            if word is None:
                return spaced(name) if name in self.game.words.references else "that card"
            return str(word.text or f"the {spaced(name)}").replace("{fighter}", self.fighter)

        return series([self.named.get(each) or one(each) for each in names])

    def are_several(self, names: Sequence[str]) -> bool:
        return len(names) > 1 or not self.several.isdisjoint(names)

    def is_several(self, cards: Cards) -> bool:
        if isinstance(cards.count, Span):
            return cards.count.max != 1
        return self.are_several(cards.of) if cards.of and cards.count == "all" else True

    def _in_order(self, zones: Sequence[str]) -> list[str]:
        """As a player would list them: the hand, the field, and then the others."""
        return sorted(zones, key=lambda zone: (zone != self.game.hand, zone not in self.game.field_zones))

    def _grouped(self, zones: Sequence[str]) -> list[str]:
        """With `anywhere` for all of them, and `field` for all of the field's."""
        field, zones = self.game.field_zones, self._in_order(zones)
        if set(zones) >= set(self.game.book.zones):
            return ["anywhere"]
        return list(dict.fromkeys("field" if each in field and set(zones) >= set(field) else each for each in zones))

    def zones(self, zones: Sequence[str]) -> str:
        return series([each if each == "anywhere" else zone_name(each) for each in self._grouped(zones)], "or")

    def lying(self, zones: Sequence[str]) -> str:
        """`on the field, in the graveyard or banished`"""
        words = {"banished": "banished", "anywhere": "anywhere", "field": "on the field"}
        words[self.game.fighters] = "on the field"
        return series([words.get(each) or f"in {zone_name(each)}" for each in self._grouped(zones)], "or")

    def cards(self, cards: Cards, every: str = "all", *, taken: bool = False, place: str | None = None) -> str:
        """A selector. If nobody picks, *every* is `all`, `each`, `a`, or "" for a bare plural.

        The cards are *taken* from their zone, rather than in it.
        """
        if cards.of:
            return self._of_reference(cards)
        count = every if cards.count == "all" else cards.count
        place = self.place(cards, taken=taken) if place is None else place
        if isinstance(count, str):
            if count == "all":
                where, down, last = place.partition(", down to ")
                place = where.replace("either ", "each player's ").replace(" or ", " and ") + down + last
            noun = self.noun(cards, plural=count not in ("each", "a"), place=place)
            if count == "all" and noun.startswith("cards among the top "):
                return noun.removeprefix("cards among ")
            if count == "as-many":
                return f"as many {noun.replace('cards among ', 'of ')} as possible"
            if count == "all" and len(kinds := list(cards.filters.get("kind") or ())) > 1:
                noun = noun.replace(f"s or {kinds[-1]}s", f"s and {kinds[-1]}s", 1)
            return article(noun) if count == "a" else f"{count} {noun}".strip()
        per = self.each(count.max) if count.is_exact or count.min is None else None
        noun = self.noun(cards, plural=count.max != 1 and not per, place=place)
        if per:
            return f"{'up to ' * (not count.is_exact)}one {noun} {per}"
        noun = f"random {noun}" if cards.random else noun
        if count.is_exact and count.max == 1:
            return article(noun)
        return self.so_many(count, noun)

    def so_many(self, count: Span, noun: str) -> str:
        """`up to two cards`, `a number of cards equal to its level`"""
        if _is_plain(count):
            return f"{self.how_many(count)} {noun}"
        lead = "equal to " if count.is_exact or count.max is None else "from " * bool(count.min)
        return f"a number of {noun} {lead}{self.how_many(count)}"

    def _of_reference(self, cards: Cards) -> str:
        named = self.reference(cards.of)
        if is_narrowed(cards) and self.are_several(cards.of):
            named = f"any of {named} that {self.predicate(cards, plural=True)}"
        elif is_narrowed(cards):
            named = f"{named}, if it {self.predicate(cards)},"
        if cards.count == "all":
            return named
        count = self.how_many(cards.count) if isinstance(cards.count, Span) else "as many as possible"
        return f"{count} of {named.removeprefix('any of ')}{' at random' * cards.random}"

    def how_many(self, count: Span) -> str:
        def say(value: Any) -> str:
            return number(value) if type(value) is int else self.amount(value)

        if count.is_exact:
            return say(count.min)
        if count.max is None:
            return f"{say(count.min)} or more"
        if (count.min, count.max) == (1, 2):
            return "one or two"
        return f"{say(count.min)} to {say(count.max)}" if count.min else f"up to {say(count.max)}"

    def description(self, value: Filters, *, plural: bool = False) -> str:
        unlike = value.get("not") if len(value.all) == 1 else None
        if unlike and len(unlike) == 1 and _by_name(unlike[0]).keys() == {"except"}:
            return self.reference(unlike[0].get("except"))
        noun = self.noun(value, plural=plural)
        return noun if plural else article(noun)

    def predicate(self, value: Filters | Cards, *, negated: bool = False, plural: bool = False) -> str:
        """That a card fits *value*: `is face-up and has 1500 or more ATK`."""
        book, terms = self.game.book, _by_name(value)
        filters = value.filters if isinstance(value, Cards) else value
        head = {key: term for key, term in terms.items() if key in (*_HEAD, *book.properties)}
        parts = []
        if head.keys() - {"face", "position"}:
            parts.append(f"is {self.description(replace(filters, all=tuple(head.values())), plural=plural)}")
        elif head:
            face, position = filters.get("face"), filters.get("position")
            parts.append("is" + f" face-{face}" * bool(face) + f" in {either(position)} position" * bool(position))
        parts += self._whereabouts(value) if isinstance(value, Cards) else []
        stats = [self._stat(key, term.value) for key, term in terms.items() if key in book.stats] + _extremes(value)
        parts += [f"has {series(stats)}"] if stats else []
        parts += [self.fit(term) for key, term in terms.items() if key not in (*head, *book.stats)]
        parts = [agreeing(denied(each) if negated else each, plural=plural) for each in parts or ["is still there"]]
        text = series(parts, "or" if negated else "and").replace("not still", "no longer")
        return text.replace(" and is ", " and ") if parts[0].startswith("is ") and len(parts) == 2 else text

    def _whereabouts(self, cards: Cards) -> list[str]:
        place = self.place(cards) if cards.side else self.lying(cards.zones)
        if cards.zones and not place.endswith(("control", "controls")):
            return [f"is {place}"]
        return [f"is under {self.whose(cards.side)} control"] if cards.side and cards.side.word != "both" else []

    def _deck(self, cards: Cards) -> str:
        return cards.zones[0].replace("_", " ") if len(self.game.decks) > 1 else "deck"

    def place(self, cards: Cards, *, taken: bool = False) -> str:
        zones, field = self._in_order(cards.zones), self.game.field_zones
        side, whose = (cards.side.word, self.whose(cards.side)) if cards.side else ("both", SIDES["both"])
        if cards.is_anywhere:
            return "" if side == "both" else f"of {whose} side"
        if all(each in field for each in zones):
            if side == "both" or not cards.side:
                return "" if cards.filters.get("attached-to") else "on the field"
            return "you control" if side == "you" else f"{self.player(cards.side)} controls"
        if cards.pile:
            return f"nearest the {cards.pile} of {whose} {zones[0]}"
        if cards.top is not None and cards.until:
            found = self.description(cards.until, plural=True)
            is_plain = type(cards.top) is int
            found = f"{cards.top} {found}" if is_plain else f"as many {found} as {self.amount(cards.top)}"
            return f"among the top cards of {whose} {self._deck(cards)}, down to {found}"
        if cards.top is not None or cards.until:
            top = f"top {self.quantity(cards.top, 'card(s)').replace('a card', 'card')}" if cards.top else "top cards"
            until = f", down to the first that {self.predicate(cards.until)}" if cards.until else ""
            return f"among the {top} of {whose} {self._deck(cards)}{until}"
        if zones == ["banished"]:
            return "among the banished cards" if side == "both" else f"among {whose} banished cards"
        names = dict.fromkeys("field" if each in field else zone_name(each).removeprefix("the ") for each in zones)
        return f"{'from' if taken else 'in'} {whose} {series(list(names), 'or')}"

    def noun(self, value: Filters | Cards, *, plural: bool = False, place: str = "") -> str:
        """`level 4 or lower Warrior monster with 1500 or less ATK in your deck, other than this card`"""
        book, terms = self.game.book, _by_name(value)
        rest = {key: term for key, term in terms.items() if key not in (*_HEAD, *book.properties)}
        ranked = "level" in rest and "level" in book.stats and _is_plain(rest["level"].value)
        before = [self._adjective(key, terms[key].value) for key in _HEAD[:3] if key in terms]
        before += [self._stat("level", rest.pop("level").value)] if ranked else []
        declared = [key for key in (*book.properties, "name") if key in terms and self._is_declared(terms[key].value)]
        traits = [key for key in (*book.properties, "archetype", "subtype") if key in terms and key not in declared]
        before += [either(terms[key].value) for key in traits]
        having = [self._stat(key, rest.pop(key).value) for key in list(rest) if key in book.stats] + _extremes(value)
        having += ["the declared name"] * ("name" in declared)
        others = [self.reference(rest.pop("except").value)] if "except" in rest else []
        if "not" in rest and all(_by_name(each).keys() == {"name"} for each in rest["not"].value):
            others += [either(each.get("name")) for each in rest.pop("not").value]
        after = [f"with {series(having)}"] if having else []
        after = [place, *after] if place.endswith(("control", "controls")) else [*after, place]
        if sorts := [key for key in declared if key != "name"]:
            after.insert(0, f"of the declared {series(sorts)}")
        after += ["of yours" if rest.pop("yours").value else "of the opponent's"] if "yours" in rest else []
        fits = [self.fit(term) for term in rest.values()]
        if fits == ["is attached to this card", "was equipped by this card's effect"]:
            fits = ["is equipped to this card by its effect"]
        short = [each for each in fits if each.startswith(("has the same ", "has a ", "is attached ", "is equipped "))]
        after += [each.replace("has ", "with ", 1).removeprefix("is ") for each in short]
        fits = [_all_agreeing(each, plural=plural) for each in fits if each not in short]
        after += [f"other than {series(others, 'or')}"] if others else []
        fitting = re.sub(r"^that (is|are) one for which", "for which", f"that {series(fits)}")
        after += [re.sub(r" and (is|are) one for which", ", and for which", fitting)] if fits else []
        text = " ".join(filter(None, [*before, self._head(value, plural=plural), *after]))
        if text.startswith(("card that is a ", "card that is an ")):
            text = re.sub(r" or (?=(counts|has|is|was) )", " or a card that ", text.split(" ", 4)[4], count=1)
        text = re.sub(r"^card (.*?) ?that is a (named material of .+?)( and | ?$)", _as_head, text)
        text = text.replace("for which there is a named material of it ", "with a named material ")
        if isinstance(value, Filters):
            return text
        text += f", each with a different {stat_name(value.distinct)}" if value.distinct else ""
        if total := value.total:
            text += f", whose {stat_name(total['stat'])}s add up to {self.amount(total['amount'])}"
            text += " or more" * total["at-least"]
        return text + (f", chosen by {self.player(value.chooser)}" if value.chooser else "")

    def _head(self, value: Filters | Cards, *, plural: bool) -> str:
        book, terms = self.game.book, _by_name(value)
        if "name" in terms and not self._is_declared(terms["name"].value):
            return "copies of " * plural + either(terms["name"].value)
        of_fighters = bool(terms.keys() & {"position", "form", *book.stats, *book.properties})
        zones = value.zones if isinstance(value, Cards) else ()
        usual = [self.fighter if of_fighters or zones == (self.game.fighters,) else "card"]
        if zones == (self.game.supports,):
            usual = [name for name, kind in book.types.items() if kind.zone == self.game.supports]
        elif "subtype" in terms and all(each in phrases()["of-fighters"] for each in terms["subtype"].value):
            usual = [self.fighter]
        kinds: Collection[str] = terms["kind"].value if "kind" in terms else usual
        return series([kind + "s" * plural for kind in kinds], "or")

    def _is_declared(self, values: Sequence[str]) -> bool:
        """A name that was bound by a declaration stands for what was declared."""
        declared = {step.name for effect in self.effects for step in effect.find(Step) if step.word == "declare"}
        return declared.issuperset(values)

    def _adjective(self, key: str, value: Any) -> str:
        text = either(value)
        return {"face": f"face-{text}", "position": f"{text} position"}.get(key, f"{text.capitalize()}-form")

    def _stat(self, name: str, span: Span) -> str:
        """`1500 or less ATK`, `level 4 or lower`, `less ATK than this card`"""
        stat, low, high = stat_name(name), span.min, span.max
        if low is None and isinstance(high, Formula) and (high.plus, high.minus) in ((-1, None), (0, 1)):
            other = self.amount(replace(high, plus=0, minus=None)).removeprefix(f"the {stat} of ")
            return f"{'a lower' if name == 'level' else 'less'} {stat} than {other}"
        if not _is_plain(span):
            ends = [
                f"at {word} {self.amount(end)}" for word, end in (("least", low), ("most", high)) if end is not None
            ]
            bound = f"equal to {self.amount(low or 0)}" if span.is_exact else f"of {series(ends)}"
            return f"{'a ' * (name == 'level')}{stat} {bound}"
        more, less = ("higher", "lower") if name == "level" else ("more", "less")
        figure = f"{low} or {more}" if high is None else f"{high} or {less}" if low is None else f"{low} to {high}"
        figure = str(low) if span.is_exact else figure
        return f"level {figure}" if name == "level" else f"{figure} {stat}"

    def fit(self, term: Term) -> str:
        """One filter as a predicate, verb first."""
        value = term.value
        match term.word:
            case "not":
                return series([self._unlike(each) for each in value])
            case "any":
                options = [self.predicate(each) for each in value]
                if all(each.startswith(("is a ", "is an ")) for each in options):
                    return "is " + series(list(dict.fromkeys(map(self.description, value))), "or")
                return series(options, "or")
            case "same":
                return "has " + series(
                    [f"the same {stat_name(name)} as {self.cards(to, 'a')}" for name, to in value.items()]
                )
            case "noted":
                return self.noted(value)
            case "noted-here":
                return self.noted(value, here=True)
        return self._opposite(term) if value is False else self.declared(term, "has ")

    def _opposite(self, term: Term) -> str:
        word = self.word(term.table, term.word)
        return self.fill(word.opposite, term) if word and word.opposite else denied(self.declared(term, "has "))

    def _unlike(self, value: Filters) -> str:
        names = _by_name(value).keys()
        if names == {"same"} and len(value.get("same")) == 1:
            ((name, other),) = value.get("same").items()
            return f"has a different {name} from {self.cards(other, 'each')}"
        if names == {"level"} and _is_plain(value.get("level")):
            return f"is not {self._stat('level', value.get('level'))}"
        return self.predicate(value, negated=True)


def _as_head(found: re.Match[str]) -> str:
    """`named material of it in your deck that ...`, from `card in your deck that is a named material of it and ...`"""
    return f"{found[2]} {found[1]}".strip() + " that " * (found[3] == " and ")


def _all_agreeing(predicate: str, *, plural: bool) -> str:
    """Each of its alternatives, unless a clause about another card may have begun."""
    parts = [predicate] if re.search(r" (that|which) ", predicate) else re.split(r" or (?=is |has |was )", predicate)
    text = " or ".join(agreeing(each, plural=plural) for each in parts)
    return text.replace(" had its ", " had their ") if plural else text


def _extremes(value: Filters | Cards) -> list[str]:
    ends = (("highest", value.highest), ("lowest", value.lowest)) if isinstance(value, Cards) else ()
    return [f"the {end} {stat_name(stat)}" for end, stat in ends if stat]
