"""English for the instructions of the effect language, and for any value that a word's text asks for."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from judge.engine.state.game import Game
from judge.language import grammar as g
from judge.language import tree
from judge.language.shapes import Each, Keys, OneOf, Shape, Value
from judge.language.tree import Cards, Step, Term
from judge.wording.grammar import article, capital, number, of_another, ordinal, spaced
from judge.wording.grants import Grants
from judge.wording.phrases import series, stat_name
from judge.wording.selectors import SIDES, is_narrowed

_EVERY = {"each": "each", "plural": "", "a": "a"}
_IS_NO_COMMAND = re.compile(r"(the|their|they|this|that|each|every|any|its?|if|in|no|neither|for|until|when\w*|once) ")
_HAS_LEAD = re.compile(r"(if|in|whenever|the \w+ time) ")


class Phraser(Grants):
    """`required` is the effect's own condition and `target` its selector: what asks them again says "still"."""

    required: tree.Condition = ()
    target: Cards | None = None
    _provisos: list[tuple[str, str]] | None = None  # what the action being worded asks of cards that are already known
    _by_another = False  # what is being worded is done by another player than "you"

    def __init__(
        self, game: Game, effects: Sequence[tree.Effect] = (), remembers: Mapping[str, str] | None = None
    ) -> None:
        super().__init__(game, effects, remembers)
        self._results: dict[str, list[str]] = {}  # the names from `as` that would all be called the same

    def actions(self, value: Sequence[Step]) -> str:
        """Instructions as one clause."""
        text = ""
        said = self.steps(value)
        verbs = {each.partition(" ")[0] for each in said}
        if len(said) > 2 and len(verbs) == 1 and not _IS_NO_COMMAND.match(said[0]):
            return series(said)
        for each in said:
            follows = each.startswith(("if you ", "if they ", "if the first ", "then", "failing that"))
            is_apart = not follows and _HAS_LEAD.match(each)
            text += ("" if not text else "; and " if is_apart else ", and " if follows else " and ") + each
        return text.replace(", and failing that", "; failing that")

    def sentences(self, value: Sequence[Step]) -> str:
        """Instructions as sentences, of which the first has no capital and the last no full stop."""
        first, *rest = self.steps(value) or [""]
        return ". ".join([first, *map(capital, rest)])

    def steps(self, value: Sequence[Step]) -> list[str]:
        found: list[str] = []
        lead = ""
        for each in value:
            if each.action is None:
                lead = "then "
            elif said := self._step(each, each.action):
                found, lead = [*found, lead + said[0], *said[1:]], ""
        return found

    def _step(self, step: Step, action: Term) -> list[str]:
        """Under `who`, the instruction and all that follows from it are that player's: "you" are they."""
        if not step.who or step.who.word == "you":
            return self._said(step, action)
        outer, self._by_another = self._by_another, True
        said = [of_another(each).replace("\0", self.player(step.who)) for each in self._said(step, action)]
        self._by_another = outer
        return said

    def _said(self, step: Step, action: Term) -> list[str]:
        if exception := self._exception(step):
            *first, last = self.steps(exception[:1])
            return [*first, f"{last}, unless {exception[1]}"]
        condition = self.condition(self.unsettled(step.condition))
        if condition and condition == self.condition(self.required):
            condition = "that condition still holds on resolution"
        if not (text := self.action(step).rstrip(",")):
            said = self.steps((*step.also, *step.then))
            return [f"if {condition}, {said[0]}", *said[1:]] if said and condition else said
        if step.who and step.who.word != "you":
            text = f"\0 {'may' if step.optional else 'must'} {text}"
        elif step.optional and step.word == "apply":
            text = f"if you choose, {text}"
        elif step.optional:
            text = "you may " + text.removeprefix("you ")
        elif self._by_another and not _IS_NO_COMMAND.match(of_another(text)):
            text = f"they {text}"
        joiner = " and " if step.cards and text.startswith("if ") else ", "
        found = [f"if {condition}{joiner}{text.removeprefix('if ' * (joiner != ', '))}" if condition else text]
        arriving = action.keys.get("with")
        if isinstance(arriving, tuple) and all(isinstance(each, tree.Grants) for each in arriving):
            found += _merged(self.grants(arriving, "each" if self._acts_on_several(step) else "it"))
        done = (
            ("if they do" if step.who and step.who.word != "you" else "if you do")
            if step.word != "toss"
            else "if you call it right"
            if action.value is True or action["call"]
            else "on heads"
        )
        found += self._following(step.also, done, then=False)
        found += self._following(step.then, "if the first of these was done" if step.also else done, then=True)
        failing = "if the first of these was not done" if step.also or step.then else "failing that"
        failing = {"on heads": "on tails", "if you call it right": "if you call it wrong"}.get(done, failing)
        return found + self._following(step.otherwise, failing, then=False)

    def _following(self, value: Sequence[Step], lead: str, *, then: bool) -> list[str]:
        """What depends on an instruction. Several things in a list all depend on it, so they share its sentence."""
        said = self.steps(value) if len(value) < 2 else list(filter(None, [self.actions(value)]))
        if not said:
            return []
        if lead.startswith("if ") and said[0].startswith("if ") and not then:
            return [f"{lead} and {said[0][3:]}", *said[1:]]
        return [f"{lead}, {'then ' * then}{said[0]}", *said[1:]]

    def _exception(self, step: Step) -> tuple[Step, str] | None:
        """If `else` does the same to the same card and only one of the two goes on: that one, and when it does not."""
        cards = step.cards
        if not (step.action and cards and is_narrowed(cards) and len(step.otherwise) == 1):
            return None
        other = step.otherwise[0]
        is_same = other.word == step.word and other.cards and other.cards.is_bare and other.cards.of == cards.of
        more = (step.condition, step.optional, step.then, other.condition, other.then, other.otherwise)
        if not is_same or any(more) or len(step.also + other.also) != 1:
            return None
        whole = replace(other, name=step.name, also=step.also) if step.also else other
        return whole, f"{self.reference(cards.of)} {self.predicate(cards, negated=bool(step.also))}"

    def action(self, step: Step) -> str:
        """One instruction, without its condition or what follows from it."""
        if step.action is None:
            return "then"
        outer, provisos = self._provisos, list[tuple[str, str]]()
        self._provisos = provisos if step.cards else None
        text = self.later(step.action) if step.word == "later" else self.declared(step.action)
        self._provisos = outer
        comes_first = " for as long as " in text  # after that, it would be read as part of how long
        alone = len(provisos) == 1 and not comes_first
        if asked := series([f"{'it' if alone else name} {fits}" for name, fits in provisos if fits]):
            text = f"if {asked}, {text}" if comes_first else f"{text} if {asked}"
        if step.name:
            self.name_result(step.name, step)
        return text

    def later(self, term: Term) -> str:
        value = term.value
        when, count, until = self.when(value["when"]), value["count"], value["until"]
        which = "each" if value["repeat"] else "next" if count == 1 else ordinal(count)
        if phase := re.fullmatch(r"in (the opponent's|your|the) (.+)", when):
            when = f"in each of {phase[1]} {phase[2]}s" if which == "each" else f"in {phase[1]} {which} {phase[2]}"
            when = f"in each {phase[2]}" if (which, phase[1]) == ("each", "the") else when
            when += " from now" * (count > 1)
        else:
            when = when.replace("when", "whenever" if which == "each" else f"the {which} time", 1)
        when += ", after this turn" * value["next"] + ", as a chain link" * value["chain"]
        when += ", if you choose" * value["optional"] + (
            f", target {self.cards(value['target'])}" if value["target"] else ""
        )
        lasting, deeds = "," * bool(until) + self.until(until), self.actions(value["do"])
        if not deeds:  # it only makes a note, which is told where it is asked for
            return ""
        deed, _, proviso = deeds.rpartition(" if it ")
        deeds = deed if deed and lasting.endswith(f" {proviso}") else deeds  # it has just been said
        return f"{when}{lasting.replace(', until the end of the turn', ' this turn')}, {deeds}" + self.untold(
            term, "when", "count", "until", "repeat", "do", "next", "chain", "optional", "target"
        )

    def _acts_on_several(self, step: Step) -> bool:
        if step.cards:
            return self.is_several(step.cards)
        count = step.action.keys.get("count", step.action.value) if step.action else 1
        return bool((count.max if isinstance(count, tree.Span) else count) != 1)

    def name_result(self, name: str, step: Step) -> None:
        """Later words call the cards that *step* acted on "the banished card"."""
        word, cards = self.word("actions", step.word), step.cards
        if step.action and step.word == "apply" and (to := step.action.value.to):
            several = self.is_several(to)
            self.call(name, self.reference(to.of) if to.of else f"the affected card{'s' * several}", several=several)
            return
        if step.word == "pick" and cards and cards.of and not cards.picks and (step.also or not is_narrowed(cards)):
            self.call(name, self.reference(cards.of), several=self.is_several(cards))
            return
        if word is None or not (cards or word.done) or step.word == "declare":
            return
        several = self._acts_on_several(step)
        fights = (
            step.word == "tribute" or "summon" in step.word or (cards and cards.filters.get("kind") == (self.fighter,))
        )
        noun = f"{word.done or 'chosen'} {self.fighter if fights else 'card'}{'s' * several}"
        is_controlled = step.word == "pick" and cards and set(cards.zones) <= set(self.game.field_zones)
        side = cards.side.word if cards and cards.side and is_controlled else "both"
        whose = "the" if side == "both" else SIDES.get(side, "the")
        self.call(name, "this card" if cards and cards.is_self else f"{whose} {noun}", several=several)
        if name != step.name or (cards and cards.is_self):
            return
        alike = self._results.setdefault(f"{whose} {noun}", [])
        alike += [name] * (name not in alike)
        for place, each in enumerate(alike, 1):
            self.call(each, f"{whose} {f'{ordinal(place)} ' * (len(alike) > 1)}{noun}", several=several)

    def value(self, value: Any, style: str = "", shape: Shape | None = None) -> str:
        """Any part of a tree, by its node, or else by its *shape*."""
        while hasattr(shape, "item") or hasattr(shape, "shape"):
            shape = getattr(shape, "item", None) or getattr(shape, "shape", None)
        if value is None or isinstance(value, bool):
            return ""
        if isinstance(value, tuple):
            return self._several(value, style, shape)
        if isinstance(value, Mapping):
            return self._mapping(value, shape)
        if isinstance(value, tree.Node) and not isinstance(value, tree.Formula):
            return self._node(value, style)
        is_amount = g.AMOUNT in (shape, getattr(shape, "otherwise", None))
        if isinstance(value, str) and (not is_amount or value in getattr(shape, "words", ())):
            return self._name(value, style, shape)
        if style == "count" and type(value) is int:
            return number(value)
        return self.quantity(value, style) if style not in ("", "count") else self.amount(value)

    def _several(self, values: tuple[Any, ...], style: str, shape: Shape | None) -> str:
        first = values[0] if values else None
        if isinstance(first, Step):
            return series([self.actions([each]) for each in values], "or") if style == "or" else self.actions(values)
        if isinstance(first, tree.When):
            return self.past(values, as_predicate=style == "past") if first.within else self.when(values)
        if isinstance(first, tree.Grants):
            return ", and ".join(self.grants(values))
        if isinstance(first, Term) and first.table == "conditions":
            return self.condition(values)
        if shape is g.LINK or (isinstance(first, tuple) and first and getattr(first[0], "table", "") == "link_filters"):
            return self.link(values)
        if shape is g.ZONES:
            return self.zones(values)
        if shape is g.STAGE:
            return self.stages(values)
        if shape is g.REFERENCE.item:
            return self.reference(values)
        said = [self.value(each, "" if style == "and" else style, shape) for each in values]
        return series(said, "and" if style == "and" else "or")

    def _mapping(self, values: Mapping[str, Any], shape: Shape | None) -> str:
        if isinstance(shape, Each) and shape.value is g.AMOUNT:
            return series([f"{self.amount(amount)} {stat_name(name)}" for name, amount in values.items()])
        given = [each for each in values.values() if each != () or isinstance(shape, Keys)]
        if given and all(isinstance(each, tuple) and each and isinstance(each[0], Step) for each in given):
            if not all(key[:1].isdigit() for key in values):
                return "; or ".join(self.actions(each) if each else key for key, each in values.items())
            return "; ".join(f"on {key.replace('-', ' to ')}, {self.actions(each)}" for key, each in values.items())
        shapes = shape.shapes if isinstance(shape, Keys) else {}
        said = {key: self.value(each, "", shapes.get(key)) for key, each in values.items()}
        return ", ".join(f"{spaced(key)} {text}".strip() for key, text in said.items() if text or values[key] is True)

    def _name(self, name: str, style: str, shape: Shape | None) -> str:
        what = shape.what if isinstance(shape, OneOf) else shape.kind if isinstance(shape, Value) else "name"
        if what == "phase" and name in self.game.book.phases:
            return self.stage(name)
        if what == "zone":
            text = self.zones([name])
            return text.replace("the ", "your ", 1) if style == "your" else text
        if what == "grant" and style == "is" and (word := self.word("grants", name)) and isinstance(word.text, str):
            return word.text if word.text and "{" not in word.text else f"has {spaced(name)}"
        text = stat_name(name) if what == "stat" else spaced(name) if isinstance(shape, OneOf) else name
        text = name if name in self.game.ruleset.cards else text
        return article(text) if style == "a" else text

    def _node(self, node: tree.Node, style: str) -> str:
        match node:
            case Cards():
                return self._cards(node, style)
            case tree.Filters():
                return self.predicate(node) if style == "is" else self.description(node, plural=style == "plural")
            case tree.Span():
                unit = style.replace("(s)", "" if node.max == 1 else "s")
                return self.so_many(node, unit) if unit else self.how_many(node)
            case tree.Duration():
                return self.until(node).strip()
            case Term(table="players"):
                who = self.player(node)
                if style in ("", "'s"):
                    return self.whose(node) if style else who
                verb, _, rest = style.partition(" ")
                return (
                    style if who == "you" else f"{who} {verb}{'e' * verb.endswith(('sh', 'ss', 'ch'))}s {rest}".strip()
                )
            case Term(table="filters"):
                return self.fit(node)
            case Term(table="grants"):
                return self.grant(node, "it")
            case Term():
                return self.declared(node)
            case Step() | tree.When() | tree.Grants():
                return self._several((node,), style, None)
        return ""

    def _cards(self, cards: Cards, style: str) -> str:
        """A style of `own` leaves out where they are if that is your hand or field, as for a tribute."""
        if self._provisos is not None and cards.of and not cards.picks and not self.is_several(cards):
            self._provisos.append((self.reference(cards.of), self._proviso(cards) if is_narrowed(cards) else ""))
            return self.reference(cards.of)
        if self._provisos is not None and not cards.of:
            self._provisos.append(("", ""))
        outer, self._provisos = self._provisos, None
        if style == "at-least" and isinstance(cards.count, tree.Span) and cards.count.min not in (None, 1):
            cards = replace(cards, count=replace(cards.count, max=None))
        usual = (
            ("you", "both") if cards.zones == (self.game.fighters,) else ("you",) * (cards.zones == (self.game.hand,))
        )
        is_own = style == "own" and cards.picks and cards.side and cards.side.word in usual
        text = self.cards(cards, _EVERY.get(style, "all"), taken=style in ("from", "own"), place="" if is_own else None)
        self._provisos = outer
        return text

    def _proviso(self, cards: Cards) -> str:
        fits, asked = self.predicate(cards), {self.fit(each) for each in cards.filters.all}
        target = self.target if cards.of == ("target",) else None
        if not target or not asked <= {self.fit(each) for each in target.filters.all}:
            return fits
        is_elsewhere = cards.zones not in ((), target.zones) or (
            cards.side and target.side and cards.side.word != target.side.word
        )
        verb, _, tail = fits.partition(" ")
        return fits if is_elsewhere else f"is still {tail}" if verb == "is" else f"still {fits}"


def _merged(clauses: list[str]) -> list[str]:
    """`it counts as tagged in and warmed up`: clauses about one card as one."""
    if not clauses:
        return []
    if all(" counts as " in each for each in clauses):
        return [series([clauses[0], *(each.partition(" counts as ")[2] for each in clauses[1:])])]
    return [", and ".join(clauses)]
