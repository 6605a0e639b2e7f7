"""Articles, plurals and agreement for generated card text, and the table of its phrases."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from judge.rulebook import yamlfile
from judge.rulebook.yamlfile import listed
from judge.wording.phrases import series

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_ORDINALS = {1: "first", 2: "second", 3: "third", 4: "fourth", 5: "fifth", 6: "sixth"}
_PARTICIPLES = {
    "get": "got",
    "win": "won",
    "leave": "left",
    "take": "taken",
    "pay": "paid",
    "set": "set",
    "begin": "begun",
    "deal": "dealt",
    "draw": "drawn",
}
_STILL_THERE = " is still there"
_THEIRS = {"you": "they", "your": "their", "yours": "theirs", "the opponent": "their opponent"}
_PLURAL = {"is": "are", "has": "have", "was": "were", "does": "do", "counts": "count", "leaves": "leave"}


@cache
def phrases() -> dict[str, dict[str, Any]]:
    path = Path(__file__).parent / "templates" / "language.yaml"
    table: dict[str, dict[str, Any]] = yamlfile.parse(path.read_text("utf-8"), str(path))
    return table


def spaced(word: Any) -> str:
    return str(word).replace("-", " ").replace("_", " ")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    text = re.sub(r",+(?=[,.:;]|$)", "", text)  # an aside that ends its clause
    return text and capital(text) + "." * (not text.endswith("."))


def either(value: Any) -> str:
    return series([str(each) for each in (value if isinstance(value, tuple) else listed(value))], "or")


def article(text: str) -> str:
    if text.startswith("The "):
        return text
    word = text.lower()
    vowel = word.startswith(("a", "e", "i", "o", "u", "x-")) and not word.startswith(
        ("uni", "use", "uri", "ufo", "eu", "one")
    )
    return f"{'an' if vowel else 'a'} {text}"


def number(count: int) -> str:
    return _NUMBERS[count] if 0 <= count < len(_NUMBERS) else str(count)


def ordinal(count: int) -> str:
    return _ORDINALS.get(count, f"{count}th")


def counted(count: int, noun: str) -> str:
    return article(noun) if count == 1 else f"{number(count)} {'dice' if noun == 'die' else noun + 's'}"


def copies(name: str, count: int) -> str:
    """`two Blackwing monsters`, `2 Fluff Tokens`. Any other card's own name takes no plural: `2 × NAME`."""
    if count == 1:
        return name
    if kind := re.fullmatch(r"(?:an?|the) ((?:\S+ )*?[a-z]+)((?: with | that | of ).*)?", name):  # a stand-in
        return f"{number(count)} {kind[1]}s{kind[2] or ''}"
    return f"{count} {name}s" if is_token(name) else f"{count} × {name}"


def is_token(name: str) -> bool:
    return name.endswith(" Token") and not name.startswith(("A's ", "B's "))


def agreeing(predicate: str, *, plural: bool) -> str:
    verb, _, rest = predicate.partition(" ")
    return f"{_PLURAL.get(verb, verb.removesuffix('s'))} {rest}".strip() if plural else predicate


def denied(predicate: str) -> str:
    """The opposite of *predicate*, which starts with its verb."""
    verb, _, rest = predicate.partition(" ")
    if rest.startswith("not "):
        return f"{verb} {rest[4:]}"
    if verb in ("can", "cannot"):
        return f"{'cannot' if verb == 'can' else 'can'} {rest}"
    if verb in ("is", "was", "will", "could", "would") or (
        verb == "has" and re.match(r"(\w+ed|lost|been|begun|dealt|had|left|taken|paid|set|drawn)\b", rest)
    ):
        return f"{verb} not {rest}"
    return f"does not {_PLURAL.get(verb, verb.removesuffix('s'))} {rest}"


def denied_clause(clause: str) -> str:
    """The opposite of a whole clause, by its first auxiliary verb."""
    found = re.search(
        r"\b(is|are|was|were|would|will|may|can|cannot|(has|have)(?= (?:\w+e[dn]|got)\b))\b( not\b)?", clause
    )
    if not found or re.search(r" (or|and) |\b(a|an|no) ", f" {clause[: found.start()]}") or " or " in clause:
        return f"it is false that {clause}"
    verb = {"can": "cannot", "cannot": "can"}.get(found[1]) or found[1] + " not" * (not found[3])
    return clause[: found.start()] + verb + clause[found.end() :]


def in_the_past(predicate: str) -> str:
    """`was destroyed`, `has declared an attack`, from the present tense."""
    verb, _, rest = predicate.partition(" ")
    if verb == "is":
        return f"was {rest}"
    if verb == "has":
        return predicate if re.match(r"(\w+ed|had|lost)\b", rest) else f"has had {rest}"

    def participle(found: re.Match[str]) -> str:
        return found[1] + _PARTICIPLES.get(found[2], found[2].removesuffix("e") + "ed")

    return "has " + re.sub(r"(^|^normal | or )(\w+)s\b", participle, predicate)


def simple_past(clause: str) -> str:
    """`it left the field`, from `it has left the field`."""
    return re.sub(r"\bha(?:s|ve) (\w+ed|left|lost|dealt|had|won|paid|set|got)\b", r"\1", clause)


def joined(clauses: Sequence[str], joiner: str = "and") -> str:
    """A series in which a subject that is one card is said once: `this card is face-up and has battled`."""
    if joiner == "and" and len(clauses) == 2 and all(each.endswith(_STILL_THERE) for each in clauses):
        return series([each.removesuffix(_STILL_THERE) for each in clauses]) + " are both still there"
    subject = next((each for each in ("this card ", "it ") if all(c.startswith(each) for c in clauses)), "")
    if subject and not any(c.startswith(("it is the ", "it is your ")) for c in clauses):
        clauses = [*clauses[:1], *(clause.removeprefix(subject) for clause in clauses[1:])]
    return series(clauses, joiner)


def possessive(text: str) -> str:
    """`its original ATK` for `the original ATK of it`."""
    text = re.sub(r"\bit's\b", "its", text) if "it's" in text else text
    if "of it" not in text:
        return text
    return re.sub(
        r"\bthe (?!number |top |bottom )((?:(?!the |of )\w+,? ){1,4})of it\b", lambda it: f"its {it[1][:-1]}", text
    )


def even_one(deed: str) -> str:
    """A deed as it follows "cannot": "cannot destroy all monsters" would leave open that some could be."""
    return re.sub(r"^(\w+(?: summon| at)?) all ", r"\1 any ", deed)


def as_a_deed(text: str) -> str:
    """`make the ATK of it become 0`: a change that has its own subject, as it follows "could not"."""
    found = re.fullmatch(r"((?:the|its|each|that|this) .+?) (become|gain|lose)s (.+)", text)
    return f"make {found[1]} {found[2]} {found[3]}" if found else text


def of_another(text: str) -> str:
    """What is said to "you", said of the other player who does it."""
    text = re.sub(r"\b(by|to|of|for) you\b(?! control)", r"\1 them", text)
    return re.sub(r"\b(yours?|you|the opponent)\b", lambda found: _THEIRS[found[0]], text)


def once(text: str, name: str, pronoun: str = "it") -> str:
    """*text* with *name* said in full only the first time."""
    head, found, tail = text.partition(name)
    tail = tail.replace(f"{name}'s", "its" if pronoun == "it" else "their")
    return head + found + re.sub(rf"{re.escape(name)}\b", pronoun, tail)
