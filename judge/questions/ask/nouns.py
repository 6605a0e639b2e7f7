"""Noun phrases: "my set trap", "two 0 atk monsters", "the attacker's effect"."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from judge.questions.ask.story import Thing, Unread
from judge.questions.ask.tokens import Token

SUMMONS = ("summon", "normal-summon", "special-summon", "flip-summon", "tribute-summon", "synchro-summon")
_DEEDS: tuple[str, ...] = (
    *SUMMONS,
    "attack",
    "search",
    "draw",
    "mill",
    "negate",
    "bounce",
    "destroy",
    "banish",
    "flip",
    "trigger",
)
_DEEDS += ("replay", "float", "revive", "discard", "tribute", "deal", "burn", "chain", "pierce", "spin", "steal")
"""The verbs that are nouns too."""
HEADS = ("card", "noun", "kind")
_OPENERS = (*HEADS, "article", "owner", "number", "mark", "pronoun", "aspect", "player", "stat", "resource")
END = Token("end", "", "")


@dataclass(eq=False)
class Phrase:
    """A noun phrase. `head` is a kind of token, or empty for a bare aspect or number.

    `aspect` is the part of the head that is meant ("X's effect"). `side` is `it` after "its". `at` is its place.
    """

    at: int
    head: str = ""
    value: str = ""
    article: str = ""
    side: str | None = None
    count: int | None = None
    plural: bool = False
    own: bool = False
    only: bool = False
    marks: dict[str, Any] = field(default_factory=dict)
    aspect: str | None = None
    zone: str | None = None
    text: str = ""
    thing: Thing | None = None
    aimer: Phrase | None = None
    """The card in "X's target"."""


def mark_of(token: Token) -> dict[str, str]:
    key, _, value = token.value.partition("=")
    return {key: value}


class NounParser:
    def __init__(self, tokens: Sequence[Token]) -> None:
        self.tokens, self.at = list(tokens), 0

    def peek(self, ahead: int = 0) -> Token:
        return self.tokens[self.at + ahead] if self.at + ahead < len(self.tokens) else END

    def take(self, kind: str, *values: str) -> Token | None:
        token = self.peek()
        if token.kind != kind or (values and token.value not in values):
            return None
        self.at += 1
        return token

    def since(self, start: int) -> str:
        return " ".join(token.text for token in self.tokens[start : self.at])

    def leads_to_head(self, ahead: int) -> bool:
        while self.peek(ahead).kind in ("mark", "number", "stat"):
            ahead += 1
        return self.peek(ahead).kind in HEADS

    def phrase(self, *, is_subject: bool = False) -> Phrase | None:
        start, token = self.at, self.peek()
        is_marked = token.kind == "verb" and token.value in ("set", "flip") and self.leads_to_head(1)
        is_deed = token.kind == "verb" and token.value in (*SUMMONS, "replay") and not is_subject and token.form != "ed"
        if token.kind not in (*_OPENERS, "that") and not is_marked and not is_deed:
            return None
        phrase = Phrase(start)
        if (
            token.kind == "that"
            and not self.leads_to_head(1)
            and self.peek(1).kind != "aspect"
            and not (self.peek(1).value in (*SUMMONS, "attack") and not self.peek(1).form and not is_subject)
        ):
            token = token._replace(kind="pronoun", value="it")
        if token.text == "her" and (
            self.peek(1).kind == "aspect"
            or self.peek(1).value in _DEEDS
            and (not is_subject or self.peek(2).kind == "be")
        ):
            token = self.tokens[self.at] = token._replace(kind="owner", value="it")
        if token.kind in ("player", "pronoun"):
            self.at += 1
            phrase.head, phrase.value = token.kind, token.value
        else:
            self.determiners(phrase)
            self.head(phrase, is_subject)
        phrase.text = self.since(start)
        if not (phrase.head or phrase.aspect or phrase.count is not None):
            self.at = start
            return None
        return phrase

    def determiners(self, phrase: Phrase) -> None:
        while True:
            token, after = self.peek(), self.peek(1)
            if (token.kind, token.value) == ("article", "non"):
                if after.kind != "mark" or after.value.startswith(("position", "size", "subtype")):
                    raise Unread.part(f"non {after.text}")
                phrase.marks["non"] = mark_of(after)
                self.at += 1
            elif token.kind in ("article", "that"):
                phrase.only |= token.value == "only"
                phrase.article = phrase.article if phrase.article == "no" else token.value or "the"
            elif token.kind == "owner":
                phrase.side, phrase.own = token.value, token.text.endswith(" own")
            elif token.kind == "mark":
                phrase.marks.update(mark_of(token))
            elif token.kind == "number" and (
                after.kind == "stat" or (after.text == "attack" and int(token.value) % 50 == 0)
            ):
                phrase.marks[after.value if after.kind == "stat" else "atk"] = int(token.value)
                self.at += 1
            elif token.kind == "stat" and after.kind == "number":
                phrase.marks[token.value] = int(after.value)
                self.at += 1
            elif token.kind == "number" and phrase.count is None:
                phrase.count = int(token.value)
            elif (
                token.kind == "verb" and self.leads_to_head(1) and (token.value == "set" or token.form in ("ed", "ing"))
            ):
                phrase.marks.update({"position": "set"} if token.value == "set" else {"was": token.value + token.form})
            elif token.kind == "card" and token.form == "ed" and self.at > phrase.at and self.leads_to_head(1):
                phrase.marks["by"] = token.value
            elif token.value == "synchro-summon" and after.kind == "noun":
                phrase.marks["subtype"] = "synchro"
            else:
                return
            self.at += 1

    def is_bare_mark(self, phrase: Phrase) -> bool:
        """ "A facedown" is a card, but "while facedown" says something of another."""
        return all(token.kind == "mark" and not token.form for token in self.tokens[phrase.at : self.at])

    def needs_no_noun(self, phrase: Phrase) -> bool:
        """ "A facedown" and "my 1900" are fighters."""
        is_stat = (phrase.count or 0) >= 100 and (phrase.side or phrase.article in ("a", "another"))
        return bool(is_stat or (phrase.marks and not self.is_bare_mark(phrase)))

    def head(self, phrase: Phrase, is_subject: bool) -> None:
        token = self.peek()
        is_determined = self.at > phrase.at
        if token.kind in HEADS and token.form in ("", "s"):
            self.at += 1
            phrase.head, phrase.value, phrase.plural = token.kind, token.value, token.form == "s"
            if size := self.peek().value.partition("size=")[2]:
                phrase.marks["size"] = size
                self.at += 1
            is_determined = token.form == "s" and phrase.count is None
        elif token.kind != "aspect" and self.needs_no_noun(phrase):
            phrase.head, phrase.value = "noun", "fighter"
            return
        token, after = self.peek(), self.peek(1)
        is_aim = phrase.head == "card" and phrase.plural and token.text == "target" and phrase.count is None
        if is_aim and after.kind not in ("article", "owner", "pronoun", "end") and not self.leads_to_head(1):
            self.at += 1
            phrase.aimer, phrase.head, phrase.value, phrase.plural = replace(phrase), "noun", "aim", False
            phrase.side = None
            return
        is_deed = token.kind == "verb" and token.value in _DEEDS and token.form in ("", "s")
        if is_deed and not phrase.head and not phrase.article and phrase.count is not None:
            is_deed = False
        elif is_deed and phrase.head and is_subject:
            is_determined |= token.value in SUMMONS and not token.form and after.text in ("gets", "got", "is", "was")
            is_deed = is_determined and phrase.head == "card" and (after.kind in ("verb", "be", "aspect"))
        elif is_deed and phrase.head:
            is_last = phrase.article == "the" and not token.form and after.kind in ("end", "link")
            is_named = bool(phrase.side) and token.text in ("flip", "search", "draw", "mill")
            is_last |= is_named and after.kind in ("end", "link", "preposition")
            is_deed = is_determined or is_last or (token.value in SUMMONS and not token.form) or after.value == "effect"
        if token.kind in ("aspect", "resource") or is_deed:
            self.at += 1
            phrase.aspect, phrase.plural = token.value, False
            if token.value in ("effect", "activation") or is_deed:
                while self.take("aspect", "effect", "activation"):
                    pass
            if token.text == "synchro" and not phrase.head:
                phrase.aspect = "synchro-summon"
        elif token.kind == "noun" and token.value == "token" and phrase.head == "card":
            self.at += 1
            phrase.aspect = "token"
        if phrase.aspect and not phrase.head and self.peek().value == "of" and self.peek().kind == "preposition":
            self.at += 1
            owner = self.phrase(is_subject=is_subject)
            if owner is None or owner.aspect:
                raise Unread.part(self.since(phrase.at))
            vars(phrase).update(vars(owner), aspect=phrase.aspect)
