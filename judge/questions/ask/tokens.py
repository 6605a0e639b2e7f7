"""Cuts a question into known phrases, allowing for endings and slips."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import permutations, takewhile
from typing import NamedTuple

from judge.questions.ask.lexicon import INFLECTED, SKIPPED, Branch, Lexicon, Sense, english
from judge.questions.ask.rewording import reworded
from judge.questions.ask.story import Unread
from judge.rulebook.names import fold

_PIECE = re.compile(r"[^\W_]+(?:(?:['’]|(?<=\b\w)\.(?=\w)|(?<=\d),(?=\d{3}\b))[^\W_]+)*|[^\w\s]")
_INITIALS = re.compile(r"\b((?:\w\.){2,})")
_INSEPARABLE = ("battle phase", "battle step", "battle damage", "battle position", "effect damage")
_ANYONE = ("a player", "the player", "a duelist", "someone", "the turn player", "turn player")
_THEIRS = ("they", "their", "their own", "his", "his own", "he")
"""After a word for any player, these mean that player and not the opponent."""
_AT_PLAYERS = ("attack", "hit", "deal", "burn", "let", "stop", "pierce", "get")
_CARDS_OWN = (["effect"], ["flip"], ["boost"], ["summon"], ["search"], ["graveyard"], ["counter"])
_CONTRACTIONS = {"it's": "it is", "that's": "that is", "she's": "it is", "we're": "we are", "we've": "we have"}
_CONTRACTIONS |= {"weve": "we have"}
_HARMLESS = frozenset("\"'’‘“”`-–—_*#()/")
_STOPS = {",": "and", ";": "and", ":": "and", "&": "and", "+": "and", ".": "stop", "!": "stop", "?": "query"}
_ENDINGS = (("ies", "y", "s"), ("es", "", "s"), ("s", "", "s"), ("ed", "", "ed"), ("ed", "e", "ed"), ("d", "", "ed"))
_NEGATED = frozenset(("cant", "can not", "cannot", "couldnt", "doesnt", "dont", "wont", "didnt", "shouldnt", "wouldnt"))
_NEGATED |= {"isnt", "wasnt", "arent"}


class Token(NamedTuple):
    """`form` is the ending that it had: `s`, `ed`, `ing`, or `not` for "n't"."""

    kind: str
    value: str
    text: str
    form: str = ""


def _stems(word: str) -> Iterator[tuple[str, str]]:
    """What *word* may be a form of, itself first."""
    yield word, ""
    if stem := english()["irregular"].get(word):
        yield stem, "s" if word.endswith("s") else "ing" if word.endswith("ing") else "ed"
    for ending, restored, form in (*_ENDINGS, ("ing", "", "ing"), ("ing", "e", "ing")):
        stem = word.removesuffix(ending)
        if stem != word and len(stem) > 1:
            yield stem + restored, form
            if stem[-1] == stem[-2] and form != "s":
                yield stem[:-1], form


def _matches(branch: Branch, words: Sequence[str], at: int, form: str = "") -> Iterator[tuple[int, str, Sense]]:
    if branch.sense and (not form or branch.sense.kind in INFLECTED):
        yield at, form, branch.sense
    for stem, ending in _stems(words[at]) if at < len(words) else ():
        if stem in branch.onward and not (form and ending):
            yield from _matches(branch.onward[stem], words, at + 1, form or ending)
            if at + 2 < len(words) and words[at + 1] in SKIPPED and not (form and ending):
                onward = Branch(onward=branch.onward[stem].onward)
                found = _matches(onward, words, at + 2, form or ending)
                kinds = ("time", "verb", "card") if words[at + 1] == "the" else ("time", "verb")
                yield from (each for each in found if each[2].kind in kinds)


def _is_slip(typed: str, word: str, *, loosely: bool) -> bool:
    """Two letters swapped, or one left out or doubled. *loosely*, also one put in or mistyped."""
    start = next((i for i, (a, b) in enumerate(zip(typed, word, strict=False)) if a != b), min(len(typed), len(word)))
    ours, theirs = typed[start:], word[start:]
    if len(ours) > 1 and ours[1] + ours[0] + ours[2:] == theirs:
        return len(word) > 3 or word == "the"
    if start == 0 or len(word) < 6 or any(map(str.isdigit, ours[:1] + theirs[:1])):
        return False
    doubled = ours[1:] == theirs and ours[:1] == typed[start - 1]
    return ours == theirs[1:] or doubled or (loosely and ours[1:] in (theirs, theirs[1:]))


def _mended(word: str, known: Collection[str], loose: Collection[str]) -> str | None:
    """The one known word that *word* is a slip for, with its ending."""
    for stem, form in _stems(word):
        if found := [each for each in known if _is_slip(stem, each, loosely=each in loose)]:
            return found[0] + form if len(found) == 1 else None
    return None


def _misspelt_card(lexicon: Lexicon, words: Sequence[str], at: int) -> tuple[int, str, Sense] | None:
    for end in range(min(len(words), at + 5), at + 1, -1):
        typed = "".join(words[at:end])
        if len(typed) > 7 and not all(map(lexicon.words.__contains__, words[at:end])):
            names = {name for each, name in lexicon.cards.items() if _is_slip(typed, each, loosely=True)}
            if len(names) == 1 and len(words[end - 1]) > 1:
                return end, "", Sense("card", names.pop())
    return None


def _longest(lexicon: Lexicon, words: Sequence[str], at: int) -> tuple[int, str, Sense] | None:
    found = _matches(lexicon.root, words, at)
    found = (
        each for each in found if " ".join(words[each[0] - 1 : each[0] + 1]) not in _INSEPARABLE or each[0] == at + 1
    )
    return max(found, key=lambda found: (found[0], not found[1]), default=None)


def _words(question: str) -> list[str]:
    pieces = _PIECE.findall(_INITIALS.sub(lambda found: found[1].replace(".", "") + " ", question))
    words = []
    for piece in pieces:
        if whole := _CONTRACTIONS.get(piece.casefold().replace("’", "'")):
            words += whole.split()
        elif amount := re.fullmatch(r"(\d[\d,]*)(atk|def|lp)?", piece.casefold()):
            words += [amount[1].replace(",", ""), *filter(None, [amount[2]])]
        elif piece not in _HARMLESS:
            words.append(fold(piece))
    return words


def tokenize(question: str, lexicon: Lexicon) -> list[Token]:
    """Raises `Unread`, naming every word that is not known."""
    typed = reworded(_words(question), lexicon)
    words = [
        word
        if word in _STOPS or any(stem in lexicon.words for stem, _ in _stems(word))
        else _mended(word, lexicon.words, lexicon.card_words) or word
        for word in typed
    ]
    tokens: list[Token] = []
    unknown: list[tuple[int, str]] = []
    at = 0
    while at < len(words):
        word, found = words[at], _longest(lexicon, words, at)
        slip = _misspelt_card(lexicon, words, at)
        end, form, sense = (slip if slip and (not found or slip[0] > found[0]) else found) or (at + 1, "", None)
        text = " ".join(typed[at:end])
        if word in _STOPS:
            tokens.append(Token("link", _STOPS[word], word))
        elif word.isascii() and word.isdigit() and len(word) < 7 and (sense is None or end == at + 1):
            is_era = sense and sense.kind == "era" and tokens and tokens[-1].value in ("in", "under")
            tokens.append(Token(*sense, text) if sense and is_era else Token("number", word, text))
        elif sense is None and (name := _named_before(word, tokens)):
            tokens.append(Token("card", name, text, "" if word in fold(name).split() else "s"))
        elif sense is None or sense.kind == "unread":
            unknown.append((at, text))
        elif sense.kind != "filler":
            tokens.append(Token(*sense, text, "not" if text in _NEGATED else form))
        at = end
    if unknown:
        raise Unread.words(_runs(unknown))
    _check_nicknames(tokens)
    tokens = _he_as_it(tokens)
    if any(token.kind == "player" and token.text in _ANYONE for token in tokens):
        return [token._replace(value="A") if token.text in _THEIRS else token for token in tokens]
    return tokens


def _check_nicknames(tokens: list[Token]) -> None:
    """One card's nickname may be meant as short for another that the question names."""
    cards = [token for token in tokens if token.kind == "card"]
    for token, other in permutations(cards, 2):
        is_short = token.text != fold(token.value) and token.value != other.value
        if is_short and token.text in other.text and " " not in token.text and len(token.text) > 3:
            raise Unread(f'I could not tell whether "{token.text}" is {token.value} or {other.value}')


def _he_as_it(tokens: list[Token]) -> list[Token]:
    """Players call a card "he". That is so before "himself", and before a card's verb if no opponent was spoken of."""
    for at, token in enumerate(tokens):
        if token.text not in ("he", "hes", "him", "his") or all(each.kind != "card" for each in tokens[:at]):
            continue
        clause = list(takewhile(lambda each: each.kind != "link", tokens[at + 1 :]))
        is_first = all(each.value != "B" for each in tokens[:at])
        before, verb = tokens[at - 1], next((each for each in clause if each.kind == "verb"), None)
        if token.text == "his":
            is_card = is_first and [each.value for each in clause[:1]] in _CARDS_OWN
        elif token.text == "him":
            is_card = before.kind in ("verb", "card") and before.value not in _AT_PLAYERS
        else:
            is_card = any(each.text == "himself" for each in clause) or bool(
                verb and _is_cards_verb(verb, clause, is_first and before.text in ("when", "if", "does", "even if"))
            )
        if is_card:
            it = token._replace(kind="owner" if token.text == "his" else "pronoun", value="it", text="it")
            tokens[at : at + 1] = [it, Token("be", "", "is")] if token.text == "hes" else [it]
            return _he_as_it(tokens)
    return tokens


def _is_cards_verb(verb: Token, clause: list[Token], is_about_card: bool) -> bool:
    if verb.text.startswith(("come ", "comes ")) or verb.value in ("die", "survive", "trigger", "miss"):
        return True
    if [each.text for each in clause[-2:]] == ["his", "effect"] and verb.value == "get":
        return is_about_card
    is_tooled = any(each.kind == "card" or each.value == "with" for each in clause)
    is_fight = verb.value in ("destroy", "deal", "burn", "beat", "pierce") or (verb.value, verb.form) == (
        "attack",
        "ed",
    )
    return is_about_card and is_fight and not is_tooled


def _named_before(word: str, tokens: list[Token]) -> str | None:
    """Once a card has been named, any word of its name will do."""
    stems = {word, word.removesuffix("s")}
    names = {token.value for token in tokens if token.kind == "card" and stems & {*fold(token.value).split()}}
    return names.pop() if len(names) == 1 and tokens[-1].kind != "card" else None


def _runs(unknown: list[tuple[int, str]]) -> list[str]:
    """Unknown words that stand together are most likely one name."""
    runs: list[str] = []
    last = -2
    for at, text in unknown:
        runs += [f"{runs.pop()} {text}"] if at == last + 1 else [text]
        last = at
    return list(dict.fromkeys(runs))
