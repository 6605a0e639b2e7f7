"""The reference of the effect language, as Markdown, from the declarations that the parser itself reads."""

from __future__ import annotations

import inspect
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from judge import games
from judge.language import grammar as g
from judge.language.hints import fitting
from judge.language.parser import EFFECT_KEYS
from judge.language.shapes import Described, Shape
from judge.language.words import Lexicon, Word, Words
from judge.rulebook.schema import Book

MARK = "<!-- judge:effect-language -->"
"""Where a page of a site has this, the reference takes its place."""
GAMES = ("plain", "starlight", "yugioh")

_SECTIONS: dict[str, tuple[Shape | None, Mapping[str, Shape]]] = {
    "actions": (g.STEPS, g.STEPS.around),
    "references": (None, {}),
    "filters": (g.CARDS, g.SELECTOR_KEYS),
    "players": (g.PLAYER, {}),
    "amounts": (g.AMOUNT, g.AMOUNT.around),
    "conditions": (g.CONDITION, {}),
    "link_filters": (g.LINK, {}),
    "grants": (g.GRANTS, g.GRANT_KEYS),
    "card_keys": (None, {}),
}
"""For each table, the shape that its words are written in, and the keys that may stand beside any of them."""
_LISTED = ["effects", *(table.replace("_", " ") for table in _SECTIONS), "moments", "events", "durations", "values"]


def reference(lexicons: Mapping[str, Lexicon] | None = None) -> str:
    """The words of *lexicons*, by default the built-in games'. One that only some of them have is marked so."""
    lexicons = lexicons or {name: games.vocabulary(name) for name in GAMES}
    parts = ["## Effects", _keys({key: Described(shape, doc) for key, (shape, doc) in EFFECT_KEYS.items()})]
    for table, (shape, keys) in _SECTIONS.items():
        parts += [f"## {table.replace('_', ' ').capitalize()}", _about(shape), _keys(keys), _words(table, lexicons)]
    parts += ["## Events", _about(g.EVENT), _keys({**g.EVENT_FACTS, **g.PAST.around})]
    parts += ["Besides a ruleset's `moments`, the engine raises these:", _texts("moments", lexicons)]
    parts += ["It only logs these, so they serve in a PAST alone:", _texts("logged", lexicons)]
    parts += ["## Durations", _about(g.DURATION), _keys(g.DURATION.keys.shapes)]
    parts += ["## Values", "A ruleset adds to these under `values`, all but the deeds.", _values(lexicons)]
    return "\n\n".join(filter(None, parts))


def entries(books: Iterable[Book], typed: str = "") -> list[dict[str, str]]:
    """The words of those rulesets, each with its `section`, `value` and `meaning`.

    *typed* keeps one section, or the words that have it in their name or meaning.
    """
    found = list(dict.fromkeys(row for book in books for row in _rows(book)))
    if section := [row for row in found if typed.lower().replace("-", " ") in (row[0], row[0].removesuffix("s"))]:
        found = section
    elif typed:
        found = [row for row in found if fitting(typed, {row[1]: row[3]})]
    found.sort(key=lambda row: _LISTED.index(row[0]))
    plain = ((" ".join(each.replace("`", "").split()) for each in row) for row in found)
    return [dict(zip(("section", "word", "value", "meaning"), row, strict=True)) for row in plain]


def _rows(book: Book) -> Iterator[tuple[str, str, str, str]]:
    def keys(section: str, shapes: Mapping[str, Shape]) -> Iterator[tuple[str, str, str, str]]:
        return ((section, key, each.label, getattr(each, "doc", "")) for key, each in shapes.items())

    lexicon = games.vocabulary(book.game)
    yield from (("effects", key, shape.label, doc) for key, (shape, doc) in EFFECT_KEYS.items())
    for table, (_, around) in _SECTIONS.items():
        yield from keys(section := table.replace("_", " "), around)
        for name, word in sorted(getattr(lexicon, table).declared.items()):
            for each in word.family(book) if word.family else [name]:
                yield section, each, _written(word), word.doc
    moments = lexicon.moments | {name: moment.text or "" for name, moment in book.moments.items()}
    yield from (("moments", name, "", text) for name, text in moments.items())
    yield from (("moments", name, "", f"{text}, in a PAST alone") for name, text in lexicon.logged.items())
    yield from keys("events", {**g.EVENT_FACTS, **g.PAST.around})
    yield from keys("durations", g.DURATION.keys.shapes)
    for kind, values in lexicon.values.items():
        yield "values", kind.upper(), "", ", ".join(values)


def _flat(text: str) -> str:
    """Markdown reads braces outside code as attributes."""
    pieces = " ".join(text.split()).split("`")
    return "`".join(each if index % 2 else each.replace("{", "&#123;") for index, each in enumerate(pieces))


def _table(heads: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    heads, body = list(heads), [list(map(_flat, row)) for row in rows]
    return "\n".join(f"| {' | '.join(row)} |" for row in (heads, ["---"] * len(heads), *body)) if body else ""


def _about(shape: Shape | None) -> str:
    doc = inspect.cleandoc(type(shape).__doc__ or "").partition("\n\n")[0]
    return _flat(f"**{shape.label}.** {doc}") if shape else ""


def _keys(keys: Mapping[str, Shape]) -> str:
    rows = ((f"`{key}`", shape.label, shape.doc if isinstance(shape, Described) else "") for key, shape in keys.items())
    return _table(("key", "value", "meaning"), rows)


def _shared(table: str, lexicons: Mapping[str, Lexicon]) -> Iterator[tuple[str, Any, str]]:
    """Each word of *table* with its declaration or value, and a mark for the games that have it if some do not."""
    found: list[tuple[str, Any, list[str]]] = []
    for game, lexicon in lexicons.items():
        words: Words[Any] = getattr(lexicon, table)
        for name, meaning in (words.declared or words).items():
            if same := next((each for each in found if each[0] == name and each[1] is meaning), None):
                same[2].append(game)
            else:
                found.append((name, meaning, [game]))
    for name, meaning, among in sorted(found, key=lambda each: (-len(each[2]), each[2], each[0])):
        yield name, meaning, f"*{', '.join(among)}*: " * (len(among) < len(lexicons))


def _written(word: Word) -> str:
    keys = [f"`{key}`: {shape.label}" for key, shape in word.keys.items()]
    return "; ".join(filter(None, [word.value.label, *keys]))


def _words(table: str, lexicons: Mapping[str, Lexicon]) -> str:
    rows = (
        (f"any {name}" if word.family else f"`{name}`", _written(word), mark + word.doc)
        for name, word, mark in _shared(table, lexicons)
    )
    return _table(("word", "value, and keys beside it", "meaning"), rows)


def _texts(table: str, lexicons: Mapping[str, Lexicon]) -> str:
    rows = ((f"`{name}`", mark + text) for name, text, mark in _shared(table, lexicons))
    return _table(("moment", "the card or player"), rows)


def _values(lexicons: Mapping[str, Lexicon]) -> str:
    kinds: dict[str, dict[str, None]] = {}
    for lexicon in lexicons.values():
        for kind, values in lexicon.values.items():
            kinds.setdefault(kind, {}).update(dict.fromkeys(values))
    return _table(("kind", "values"), ((kind.upper(), f"`{'`, `'.join(values)}`") for kind, values in kinds.items()))
