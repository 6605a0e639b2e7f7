"""Every way to write each card of some games: whole names, nicknames, and the parts derived from names."""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from typing import Any

from judge.engine.state.game import Game
from judge.questions.cache import remembered
from judge.questions.card_names import english
from judge.rulebook.files import is_built_in
from judge.rulebook.yamlfile import listed

_LONGEST_PART = 5


class Form(IntEnum):
    """Where one spelling has several forms, the earliest counts. A `SENSE` holds only beside one of its clues."""

    SENSE = -1
    NAME = 0
    NICKNAME = 1
    IDIOM = 2
    PART = 3
    INITIALS = 4


@dataclass(frozen=True, eq=False)
class Card:
    """*rank* is 0 for a familiar card, then counts down the much-played ones, and is None for the rest.

    *family* is the ruleset from which its own descends. A card that is not *known* is never reported.
    """

    name: str
    family: str
    rank: int | None
    known: bool = True

    @property
    def played(self) -> bool:
        return self.rank is not None


class Index:
    """A spelling is kept without its spaces, so that it is found however it is spaced or hyphenated.

    *listing* is from `_Lister.listing`.
    """

    def __init__(self, listing: list[Any]) -> None:
        self._rows, self._spellings, self._sorted, self._sorted_words, self.abbreviations, self._clues = listing
        self._cards: dict[int, Card] = {}
        self.words: set[str] = set(self._sorted_words)
        self.look_up = lru_cache(maxsize=16384)(self._look_up)
        self.begins_a_spelling = lru_cache(maxsize=65536)(self._begins_a_spelling)

    def _look_up(self, key: str) -> list[tuple[Form, tuple[Card, ...]]]:
        tables = zip(Form, self._spellings, strict=True)
        return [(form, tuple(map(self._card, spellings[key]))) for form, spellings in tables if key in spellings]

    def _card(self, row: int) -> Card:
        return self._cards.setdefault(row, Card(*self._rows[row]))

    def clues(self, key: str, card: Card) -> list[str]:
        """The phrases beside which the spelling *key* means *card*."""
        return list(self._clues[card.name][key])

    def _begins_a_spelling(self, key: str) -> bool:
        at = bisect_left(self._sorted, key)
        return at < len(self._sorted) and self._sorted[at].startswith(key)

    def words_from(self, start: str) -> list[str]:
        """The words of names that begin with *start*."""
        words: list[str] = self._sorted_words
        return words[bisect_left(words, start) : bisect_left(words, start + "\U0010ffff")]


class _Lister:
    def __init__(self, games: Sequence[Game]) -> None:
        self._spellings: dict[Form, dict[str, list[Card]]] = {form: defaultdict(list) for form in Form}
        self._small = english.word_list("small")
        self._cards: dict[str, Card] = {}
        self.words: set[str] = set()
        self.abbreviations: dict[str, str] = {}
        self.clues: dict[str, dict[str, list[str]]] = defaultdict(dict)
        for game in games:
            self._add_defined(game)
        for game in games:
            self._add_others(game)
        for idiom in english.phrases("idioms"):
            self._spellings[Form.IDIOM]["".join(english.name_words(idiom))] = []

    def listing(self) -> list[Any]:
        """As JSON can hold it: the cards, their rows by form and spelling, all spellings, and the other tables."""
        rows = {card: row for row, card in enumerate(self._cards.values())}
        forms = [{key: [rows[e] for e in cards] for key, cards in each.items()} for each in self._spellings.values()]
        cards = [(card.name, card.family, card.rank, card.known) for card in rows]
        return [cards, forms, sorted(set().union(*forms)), sorted(self.words), self.abbreviations, self.clues]

    def _add_defined(self, game: Game) -> None:
        tokens = {name for name, kind in game.book.types.items() if kind.vanishes}
        cards = game.ruleset.cards
        for name in cards.familiar:
            is_token = not tokens.isdisjoint(map(str, listed(cards.facts(name).get("subtype"))))
            card = self._card(Card(name, game.ruleset.lineage[0], 0), parts=not is_token)
            for nickname in cards.nicknames(name):
                self._add(Form.NICKNAME, english.name_words(nickname), card)

    def _add_others(self, game: Game) -> None:
        spoken, family = game.book.spoken, game.ruleset.lineage[0]
        ranks = {name: rank for rank, name in enumerate((*spoken.much_played, *spoken.nicknames), 1)}
        ranks |= {name: rank for rank, name in enumerate(spoken.much_played, 1)}
        for name in game.ruleset.pool.names():
            if name not in self._cards:
                self._card(Card(name, family, ranks.get(name)))
        for name in game.ruleset.cards:
            card = self._card(Card(name, family, ranks.get(name)), parts=False)
            for words in map(english.name_words, game.ruleset.cards.nicknames(name)):
                rivals = (each for form, each in self._spellings.items() if form is not Form.SENSE)
                if all(card in each.get("".join(words), [card]) for each in rivals):
                    self._add(Form.NICKNAME, words, card)
        for name in spoken.unknown_cards:
            self._card(Card(name, family, len(ranks) + 1, known=False), parts=False)
        for name, nicknames in spoken.nicknames.items():
            for nickname in nicknames if name in self._cards else ():
                self._add(Form.NICKNAME, english.name_words(nickname), self._cards[name])
        for name, senses in spoken.senses.items():
            for short, clues in senses.items() if name in self._cards else ():
                self._add(Form.SENSE, words := english.name_words(short), self._cards[name])
                self.clues[name]["".join(words)] = [" ".join(english.name_words(each)) for each in clues]
        self.abbreviations |= {short: "".join(english.name_words(long)) for short, long in spoken.abbreviations.items()}

    def _card(self, card: Card, *, parts: bool = True) -> Card:
        if card.name in self._cards:
            return self._cards[card.name]
        self._cards[card.name] = card
        words = english.name_words(card.name)
        self._add(Form.NAME, words, card)
        chief = [word for word in words if word not in self._small]
        if len(chief) > 1 and len(chief) < len(words):
            self._add(Form.PART, chief, card)
        if parts and len(words) > 1:
            self._add_parts(words, card)
        if parts and card.played and len(words) > 1 and words[0][0] not in english.word_list("letters"):
            self._add(Form.PART if len(words) == 2 else Form.NICKNAME, [words[0][0], *words[1:]], card)
        if parts and card.played and len(words) > 2:
            self._add(Form.INITIALS, ["".join(word[0] for word in words)], card)
        return card

    def _add(self, form: Form, words: list[str], card: Card) -> None:
        if form is not Form.INITIALS:
            self.words.update(words)
        if words and card not in (cards := self._spellings[form]["".join(words)]):
            cards.append(card)

    def _add_parts(self, words: list[str], card: Card) -> None:
        """Each run of words, with and without its small words."""
        keys: set[str] = set()
        for start, first in enumerate(words):
            whole = chief = ""
            for word in () if first in self._small else words[start : start + _LONGEST_PART]:
                whole += word
                if word not in self._small:
                    chief += word
                    keys.update((whole, chief))
        for key in keys:
            if card not in (cards := self._spellings[Form.PART][key])[-1:]:
                cards.append(card)


@lru_cache(maxsize=8)
def index_of(games: tuple[Game, ...]) -> Index:
    """That of built-in rulesets is kept between runs."""
    if games and all(game.ruleset.paths and all(map(is_built_in, game.ruleset.paths)) for game in games):
        return Index(remembered("names", games, [], lambda: _Lister(games).listing()))
    return Index(_Lister(games).listing())
