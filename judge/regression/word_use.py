"""Which cards use each word of the effect language. A word that serves one card may be a general one in disguise."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from judge.language import tree
from judge.language.grammar import REFERENCE
from judge.language.words import TABLES, Lexicon

OneCardWords = dict[str, dict[str, str]]
"""For each table, its words with the one card that uses each."""


def _words(card: tree.Card, words: Lexicon) -> Iterator[tuple[str, str]]:
    references = [name for cards in card.find(tree.Cards) for name in cards.of]
    references += [when.who for when in card.find(tree.When) if isinstance(when.who, str)]
    for term in card.find(tree.Term):
        yield term.table, term.word
        declared = getattr(words, term.table).declared.get(term.word)
        references += term.value if declared and declared.value is REFERENCE else ()
    yield from (("references", name) for name in references if name in words.references)


def one_card_words(cards: Iterable[tree.Card], words: Lexicon) -> OneCardWords:
    users: dict[tuple[str, str], set[str]] = {}
    for card in cards:
        for word in _words(card, words):
            users.setdefault(word, set()).add(card.name)
    alone = sorted((*word, *names) for word, names in users.items() if len(names) == 1)
    found = {table: {word: name for each, word, name in alone if each == table} for table in TABLES}
    return {table: each for table, each in found.items() if each}
