"""Parses a stretch of words into clauses, by the grammar in `question.lark`."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from lark import Lark, Token, Tree, UnexpectedInput
from lark.lexer import Lexer

from judge.questions.asking.tokens import UNKNOWN, Word

_MOST_WORDS = 32
"""A longer stretch is parsed in parts, since the time to parse one grows with the cube of its length."""


class Unread(Exception):  # noqa: N818
    """Its text completes "I cannot answer that:"."""


@dataclass
class Noun:
    """`part` is what of the card is meant, such as its `effect` or its `attack`. `figures` are by stat, or under ""."""

    card: str | None = None
    pronoun: str | None = None
    player: str | None = None
    owner: str | None = None
    article: str | None = None
    part: str | None = None
    kinds: list[str] = field(default_factory=list)
    traits: dict[str, str] = field(default_factory=dict)
    figures: dict[str, int] = field(default_factory=dict)
    done: str | None = None
    zone: str | None = None
    is_standing: bool = False


@dataclass
class Clause:
    """`mode` is None for what is told, and else a meaning of ASKS, TAG or OPEN. `link` joins it to the one before.

    `phrases` are by preposition, and `purposes` are clauses of their own, as in "by tributing Sangan".
    """

    form: str
    link: str | None = None
    mode: str | None = None
    subjects: list[Noun] = field(default_factory=list)
    verb: str | None = None
    card_verb: str | None = None
    is_passive: bool = False
    objects: list[Noun] = field(default_factory=list)
    topics: list[Noun] = field(default_factory=list)
    phrases: dict[str, list[Noun]] = field(default_factory=dict)
    flags: set[str] = field(default_factory=set)
    times: list[str] = field(default_factory=list)
    turn: str | None = None
    destination: str | None = None
    purposes: list[Clause] = field(default_factory=list)


class _Words(Lexer):
    def __init__(self, _: object) -> None:
        pass

    def lex(self, words: Any) -> Iterator[Token]:  # type: ignore[override]
        return (Token(each.terminal, each.meaning) for each in words)


@cache
def _parser() -> Lark:
    return Lark(Path(__file__).with_name("question.lark").read_text("utf-8"), lexer=_Words)


def parse(words: list[Word]) -> list[Clause]:
    if unknown := next((each for each in words if each.terminal == UNKNOWN), None):
        raise Unread(f'I do not know the word "{unknown.typed}"')
    try:
        tree = _parser().parse(words) if len(words) <= _MOST_WORDS else None  # type: ignore[arg-type]
    except UnexpectedInput:
        tree = None
    if tree is None:
        raise Unread(f'I could not follow "{" ".join(each.typed for each in words)}"')
    found, link = [], None
    for child in tree.children:
        if isinstance(child, Token):
            link = link if child.value in ("and", "so") and link else child.value
        else:
            found.append(_clause(child, link))
            link = None
    return found


def _clause(tree: Tree[Token], link: str | None) -> Clause:
    clause, last = Clause(str(tree.data), link), Noun()
    for child in tree.children:
        if isinstance(child, Token):
            _take_word(clause, last, child)
            continue
        words = [each for each in child.children if isinstance(each, Token)]
        nouns = [_noun(each) for each in child.find_data("noun")] + [
            Noun(player=str(each.children[0])) for each in child.find_data("player")
        ]
        match str(child.data):
            case "subject" | "player":
                clause.subjects = nouns
            case "object" if clause.form == "open" and not clause.verb and not clause.subjects:
                clause.topics = nouns
            case "object":
                clause.objects = nouns
            case "verb":
                clause.verb, clause.is_passive = words[0].value, clause.is_passive and words[0].type == "DONE"
            case "card_verb":
                clause.card_verb = words[0].value
            case "passive":
                clause.is_passive = True
            case "phrase":
                if clause.phrases.setdefault(words[0].value, nouns) is not nouns:
                    raise Unread(f'I could not tell what each "{words[0].value}" belongs to')
            case "place":
                _take_place(clause, last, {each.type: each.value for each in words})
            case "time":
                owners = [each.value for each in words if each.type == "OWNER"]
                clause.turn = owners[0] if owners else clause.turn
                clause.times += [words[-1].value] * (words[-1].value != "turn")
            case "purpose":
                clause.purposes.append(_clause(child, words[0].value))
        last = nouns[-1] if nouns and not nouns[-1].player else last
    return clause


def _take_word(clause: Clause, last: Noun, word: Token) -> None:
    if word.type in ("ASKS", "TAG", "OPEN"):
        clause.mode = clause.mode or word.value
    elif word.type == "IS":
        clause.mode, clause.is_passive = clause.mode or "does", True
    elif word.value == "standing":
        last.is_standing = True
    elif word.type == "FLAG":
        clause.flags.add(word.value)
    elif word.type == "TRAIT" or (word.type == "DONE" and word.value == "set"):
        last.traits.update([(word.value if word.type == "TRAIT" else "position=set").split("=")])
    elif word.type == "DONE":
        raise Unread("I could not tell what was done to which card")


def _take_place(clause: Clause, last: Noun, said: dict[str, str]) -> None:
    if "TO" in said:
        clause.destination = said["ZONE"]
    elif said["ZONE"] == "empty":
        clause.flags.add("empty")
    else:
        last.zone, last.owner = said["ZONE"], last.owner or said.get("OWNER")
        clause.flags |= {f"zone={said['ZONE']}"} if last == Noun(zone=last.zone, owner=last.owner) else set()


def _noun(tree: Tree[Token]) -> Noun:
    noun = Noun()
    for child in tree.children:
        if isinstance(child, Tree):
            said = {each.type: each.value for each in child.children if isinstance(each, Token)}
            if child.data == "figure":
                noun.figures[said.get("STAT", "")] = int(said["NUMBER"])
            else:
                noun.part = next(iter(said.values()))
        elif child.type == "KIND":
            noun.kinds.append(child.value)
        elif child.type == "TRAIT" or (child.type, child.value) == ("DONE", "set"):
            noun.traits.update([(child.value if child.type == "TRAIT" else "position=set").split("=")])
        else:
            setattr(noun, child.type.lower(), child.value)
    return noun
