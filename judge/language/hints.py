"""What to tell an author who has guessed at a word: a guess is seldom a slip, so meanings count before spelling."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from difflib import get_close_matches

from judge.rulebook.errors import InputError, Place, unknown
from judge.rulebook.names import spelt
from judge.rulebook.yamlfile import Map

_OFFERED = 4
_FEW = 20
_SLIP = 0.75


def _parts(text: str) -> list[str]:
    return [part.removesuffix("s") for part in re.findall(r"[a-z]+", text.lower())]


def fitting(typed: str, meanings: Mapping[str, str]) -> list[str]:
    """The words whose name or meaning has all of *typed* as a phrase: first by name, then the briefest meaning."""
    phrase = f" {' '.join(_parts(typed))} "
    named = [name for name in meanings if phrase in f" {' '.join(_parts(name))} "]
    meant = [name for name, text in meanings.items() if phrase in f" {' '.join(_parts(text))} " and name not in named]
    return named + sorted(meant, key=lambda name: len(meanings[name])) if phrase.strip() else []


def _gist(meaning: str) -> str:
    return re.split(r"[.;:]\s", " ".join(meaning.split()))[0].rstrip(".").replace("`", "")


def unknown_word(
    what: str, typed: object, meanings: Mapping[str, str], keys: Collection[str], place: Place | None
) -> InputError:
    """The error for a word that is none of *meanings*, nor of the *keys* that may stand beside one."""
    word, known = str(typed)[:200], [*meanings, *keys]
    offered = fitting(word, meanings)[:_OFFERED]
    if not offered and get_close_matches(word.lower(), known, 1, _SLIP):
        return unknown(what, word, known, place)
    hint = f" Near in meaning: {', '.join(f'{name} ({_gist(meanings[name])})' for name in offered)}." * bool(offered)
    hint = hint or f" Use one of: {', '.join(meanings)}." * (len(meanings) <= _FEW)
    return InputError(place, f'no {what} "{word}".{hint} "judge words {what}s" explains them all.')


def allow_words(data: Map, what: str, meanings: Mapping[str, str], keys: Collection[str]) -> None:
    """`Map.allow`, with these hints."""
    known = [*meanings, *keys]
    for key in (key for key in data if key not in known and not spelt(key, known)):
        raise unknown_word(what, key, meanings, keys, data.place(key))
    data.allow(known)
