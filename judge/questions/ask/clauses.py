"""Parses a stretch of words into clauses, by the grammar in `question.lark`."""

from __future__ import annotations

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any

from lark import Lark, Token, Tree, UnexpectedInput
from lark.lexer import Lexer

from judge.questions.ask.phrasings import Word

_MOST_WORDS = 32
MOST_COUNTED = 40
_IN_A_MANNER = {
    "drop": ("use", "from-hand"),
    "tag": ("revive", "tagged"),
    "tribute-summon": ("normal-summon", "material"),
}
_PLAYERS = ("player", "victim")
_PLACING = ("summon", "normal-summon", "special-summon", "revive", "turn", "flip", "put")
"""After one of these, a position is that in which the card ends."""


class Unread(Exception):  # noqa: N818
    """Its text completes "I cannot answer that:"."""


@dataclass(eq=False)
class Noun:
    """`part` is what of the card is meant, such as its `effect` or its `attack`. `figures` are by stat, or under "".

    `maker` is the card whose effect brought it. A subject that was not said `is_guess`.
    A card that is "active", but does not stay on the field, `is_over`.
    """

    card: str | None = None
    maker: str | None = None
    pronoun: str | None = None
    player: str | None = None
    owner: str | None = None
    article: str | None = None
    part: str | None = None
    kinds: list[str] = field(default_factory=list)
    traits: dict[str, str] = field(default_factory=dict)
    figures: dict[str, int] = field(default_factory=dict)
    done: str | None = None
    doing: str | None = None
    zone: str | None = None
    typed_part: str | None = None
    is_standing: bool = False
    is_guess: bool = False
    is_over: bool = False
    is_only: bool = False

    @property
    def count(self) -> int | None:
        """A larger number is a strength, an amount or a life total."""
        number = self.figures.get("")
        return 0 if self.article == "no" else number if number is None or number <= MOST_COUNTED else None

    @property
    def is_amount(self) -> bool:
        """It is no card, but how much is drawn, paid or dealt."""
        is_plain = not (self.card or self.player or self.traits or self.owner) and self.kinds in ([], ["card"])
        return is_plain and bool(self.figures or self.kinds or self.pronoun == "any" or self.part in ("burn", "life"))

    @property
    def is_placed(self) -> bool:
        """It says where or how a card lies, or how many there are."""
        return bool(self.zone or self.is_standing or self.traits or self.count is not None or self.is_only)

    @property
    def is_person(self) -> bool:
        return bool(self.player) and not self.is_guess


@dataclass(eq=False)
class Clause:
    """`mode` is None for what is told, and else a meaning of ASKS, TAG or OPEN. `link` joins it to the one before.

    `phrases` are by preposition, and `purposes` are clauses of their own, as in "by tributing X". So is the
    `origin` of its subject, as in "made with a tuner". `position` is one that is said of no card.

    The `head` of a purpose is the clause that it belongs to. One that `is_loose` says nothing of when it happened, and
    one that `is_implied` was not said outright. A `hinderer` is the card that is said to keep it from happening.
    """

    form: str
    link: str | None = None
    mode: str | None = None
    subjects: list[Noun] = field(default_factory=list)
    verb: str | None = None
    card_verb: str | None = None
    is_passive: bool = False
    is_past: bool = False
    objects: list[Noun] = field(default_factory=list)
    topics: list[Noun] = field(default_factory=list)
    phrases: dict[str, list[Noun]] = field(default_factory=dict)
    flags: set[str] = field(default_factory=set)
    times: list[str] = field(default_factory=list)
    turn: str | None = None
    destination: str | None = None
    position: str | None = None
    purposes: list[Clause] = field(default_factory=list)
    origin: Clause | None = None
    head: Clause | None = None
    hinderer: Noun | None = None
    is_loose: bool = False
    is_implied: bool = False

    @property
    def nouns(self) -> list[Noun]:
        return [*self.topics, *self.subjects, *self.objects, *(each for some in self.phrases.values() for each in some)]

    @property
    def is_state(self) -> bool:
        return self.verb in (None, "is", "have", "hold") and not self.card_verb


class _Words(Lexer):
    def __init__(self, _: object) -> None:
        pass

    def lex(self, words: Any) -> Iterator[Token]:  # type: ignore[override]
        return (Token(each.terminal, each.meaning) for each in words)


@cache
def _parser() -> Lark:
    return Lark(Path(__file__).with_name("question.lark").read_text("utf-8"), lexer=_Words)


@cache
def _rules() -> list[tuple[int, str, frozenset[str]]]:
    return [(id(e), str(e.origin.name), frozenset(str(part.name) for part in e.expansion)) for e in _parser().rules]


@lru_cache(maxsize=512)
def _parser_for(terminals: frozenset[str]) -> Any:
    """It predicts only the rules that can be made of those *terminals*, which gives the same trees in less time."""
    known = set(terminals)
    while more := {name for _, name, parts in _rules() if parts <= known} - known:
        known |= more
    usable = {rule for rule, _, parts in _rules() if parts <= known}
    front: Any = copy(_parser().parser)
    front.parser = copy(front.parser)
    front.parser.predictions = {k: [e for e in v if id(e) in usable] for k, v in front.parser.predictions.items()}
    return front


@lru_cache(maxsize=256)
def _tree(words: tuple[Word, ...]) -> Tree[Token] | None:
    """The eras of a game have the same words, so a question is parsed once for all of them."""
    try:
        return _parser_for(frozenset(e.terminal for e in words)).parse(words) if len(words) <= _MOST_WORDS else None
    except UnexpectedInput:
        return None


def _joints(words: list[Word]) -> Iterator[int]:
    """Where a clause is sure to begin. The time to parse grows with the cube of the length, so each part goes alone."""
    terminals = [each.terminal for each in words]
    for index, (last, own, then) in enumerate(zip(terminals, terminals[1:], terminals[2:], strict=False), 1):
        is_led = own in ("AND", "ASKS") and then == "PLAYER" and "OPEN" not in terminals[:index]
        if last not in ("LINK", "AND") and (own == "LINK" or is_led) and set(terminals[index:]) - {"LINK", "AND"}:
            yield index


def parse(words: list[Word]) -> list[Clause]:
    trees = [_tree(tuple(words[start:end])) for start, end in pairwise([0, *_joints(words), len(words)]) if words]
    if None in trees:
        raise Unread(f'I could not follow "{" ".join(each.typed for each in words if each.typed)}"')
    found, link = [], None
    for child in (child for tree in trees if tree for child in tree.children):
        if isinstance(child, Token):
            link = link if child.value in ("and", "so") and link else child.value
        else:
            found.append(_clause(child, "then" if link == "later" else link))
            found[-1].flags |= {"apart"} if link == "later" else set()
            link = None
    return found


def _clause(tree: Tree[Token], link: str | None, about: Noun | None = None) -> Clause:
    clause, last = Clause(str(tree.data), link), about
    for child in tree.children:
        if isinstance(child, Token):
            _take_word(clause, last, child)
            continue
        words = [each for each in child.children if isinstance(each, Token)]
        nouns = [_noun(each) for each in child.find_data("noun")]
        nouns += [Noun(player=str(each.children[0])) for each in child.find_pred(lambda e: e.data in _PLAYERS)]
        match str(child.data):
            case "subject" | "player":
                clause.subjects = nouns
            case "object" if clause.form == "open" and not clause.verb and not clause.subjects:
                clause.topics = nouns
            case "victim" if any(isinstance(each, Tree) and each.data == "object" for each in tree.children):
                clause.flags.add("given")
            case "object" | "victim" | "late":
                clause.objects += nouns
            case "aside":
                aside = _clause(child, None, last)
                aside.form, aside.subjects, nouns = "origin", [last or Noun(pronoun="it")], []
                clause.purposes.append(aside)
            case "verb" | "doing":
                clause.verb = words[0].value
                if clause.verb in _IN_A_MANNER:
                    clause.verb, manner = _IN_A_MANNER[clause.verb]
                    clause.flags.add(manner)
                clause.is_past = words[0].type == "DONE"
                clause.is_passive &= clause.is_past
                last = None if words[0].type != "IS" else last
            case "card_verb" | "carded":
                clause.card_verb = words[0].value
            case "passive":
                clause.is_passive = True
            case "origin":
                clause.origin, nouns = _clause(child, None, last), []
            case "phrase":
                clause.phrases.setdefault(words[0].value, []).extend(nouns)
            case "place":
                _take_place(clause, last, {each.type: each.value for each in words})
            case "time":
                owners = [each.value for each in words if each.type == "OWNER"]
                clause.turn = {"mine": "A", "he": "B"}.get(owners[0], owners[0]) if owners else clause.turn
                clause.times += [words[-1].value] * (words[-1].value != "turn")
            case "purpose":
                clause.purposes.append(_clause(child, words[0].value if words else "doing"))
                nouns = clause.purposes[-1].objects
        last = nouns[-1] if nouns and not nouns[-1].player else last
    return clause


def _take_word(clause: Clause, last: Noun | None, word: Token) -> None:
    trait = word.value if word.type == "TRAIT" else None
    if word.type in ("ASKS", "TAG", "OPEN", "THERE"):
        clause.mode = clause.mode or word.value
    elif word.type in ("IS", "ASKS_IS"):
        clause.mode, clause.is_passive = clause.mode or "does", True
    elif word.type == "DONE" and clause.form in ("origin", "aside"):
        clause.verb, clause.is_passive = _plainly(word.value), True
    elif word.value == "standing" and last:
        last.is_standing = True
    elif word.type == "FLAG":
        clause.flags |= {word.value, *(["twice"] if word.value == "once-more" else [])}
    elif word.type == "TO":
        clause.flags.add("into")
    elif trait and last and clause.verb not in (*_PLACING, "survive") and "into" not in clause.flags:
        last.traits |= {trait.partition("=")[0]: trait.partition("=")[2]}
    elif trait:
        clause.verb = "turn" if clause.verb == "send" and not clause.objects else clause.verb
        clause.position = trait.partition("=")[2]


def _take_place(clause: Clause, last: Noun | None, said: dict[str, str]) -> None:
    verbs = {clause.verb, *(each.verb for each in clause.purposes)}
    is_put = (
        said.get("PREP") == "on"
        and "direct" not in clause.flags
        and (verbs & {"send", "spin"} or ("put" in verbs and said["ZONE"] == "deck"))
    )
    if said.get("ARTICLE") in ("only", "another"):
        raise Unread("I could not tell what is where")
    if said.get("ARTICLE") == "no":
        clause.phrases.setdefault("with", []).append(Noun(article="no", kinds=["card"], zone=said["ZONE"]))
    elif (
        "TO" in said
        or said.get("PREP") == "into"
        or is_put
        or (clause.verb == "send" and said.get("PREP") == "in" and not last)
    ):
        moving = next(
            (
                each
                for each in clause.purposes[::-1]
                if each.form != "origin" and clause.verb in ("use", "activate", "chain")
            ),
            clause,
        )
        moving.destination = said["ZONE"]
        clause.flags |= {f"whose={said['OWNER']}"} if said.get("OWNER") in ("A", "B", "he") else set()
    elif said["ZONE"] == "empty":
        clause.phrases.setdefault("with", []).append(
            Noun(article="no", kinds=["card"], zone="field", owner=said.get("OWNER"), is_guess=True)
        )
    elif clause.is_passive and not last and said.get("PREP") == "in" and clause.subjects:
        clause.subjects[-1].zone = said["ZONE"]
    elif last:  # in "2 darks and a light in my grave" it is said of both
        some = next((each for each in (clause.objects, clause.subjects) if last in each), [last])
        for noun in (
            each
            for each in some
            if each is last or not (each.zone or each.traits or each.is_standing or bool(each.card) != bool(last.card))
        ):
            noun.zone, noun.owner = said["ZONE"], noun.owner or said.get("OWNER")
    else:
        clause.flags.add(f"from={said['ZONE']}")


def _noun(tree: Tree[Token]) -> Noun:
    noun = Noun()
    for child in tree.children:
        if isinstance(child, Tree):
            said = {each.type: each.value for each in child.scan_values(bool)}
            if child.data == "figure":
                noun.figures[said.get("STAT", "")] = int(said["NUMBER"])
            elif child.data == "size":
                noun.part = "boost"
            elif child.data == "topic" and "VERB" in said:
                noun.part = said["VERB"]
            elif child.data == "part" and not (noun.part and "effect" in said.values()):
                noun.part = noun.typed_part = next(iter(said.values()))
        elif child.type == "KIND":
            noun.kinds.append(child.value)
        elif child.type == "TRAIT" or (child.type, child.value) == ("DONE", "set"):
            key, _, value = (child.value if child.type == "TRAIT" else "position=set").partition("=")
            noun.traits[key] = value
        elif child.type == "PART":
            noun.part = (
                "revive"
                if (noun.part or "").endswith("summon") and child.value == "effect"
                else noun.part or child.value
            )
        elif (child.type, child.value) == ("ARTICLE", "only"):
            noun.is_only = True
        else:
            setattr(noun, child.type.lower(), _plainly(child.value))
    noun.part = noun.part and _plainly(noun.part)
    return noun


def _plainly(verb: str) -> str:
    return "normal-summon" if verb == "tribute-summon" else verb
