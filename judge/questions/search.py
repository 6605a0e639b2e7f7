"""Ranked search of the knowledge base. It uses SQLite's FTS5, and compares words itself where Python lacks that."""

from __future__ import annotations

import difflib
import math
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, takewhile
from pathlib import PurePath
from typing import Any, NamedTuple

from judge.engine.state.game import Game
from judge.questions.cache import remembered
from judge.questions.entries import KINDS, RULING, Facts, unmodelled_card
from judge.questions.references import GENERATED, cards_in, name_of, scenario_files, stored, written_for
from judge.rulebook.names import fold
from judge.scenario.reader import Scenario
from judge.wording.phrases import series

MAX_WORDS = 40
_ALL = (*KINDS, RULING)
_FILLER = re.compile(
    r"an?|the|i|my|me|you|your|it|its|their|they|is|are|be|do|does|can|may|use"
    r"|to|of|in|on|at|with|and|or|if|what|how|this|that"
)
_SUMMARY = ("statement", "meaning", "question", "type", "title")
_BODY = ("statement", "meaning", "question", "type", "description", "note", "reason", "erratum", "text", "unknowns")
_NAME_WEIGHT = 4.0
_RULING_WEIGHT = 0.7
"""Rulings are many and share their words, so a rule or a card that fits as well comes first."""

Group = tuple[str, ...]
"""One thing asked for, as the phrases that may stand for it: `bom` and `book of moon`."""


@dataclass
class Hit:
    """`name` is what `show` takes. `names` and `body` are what is searched, as bare words."""

    kind: str
    name: str
    summary: str
    rulesets: list[str] = field(default_factory=list)
    names: list[str] = field(default_factory=list)
    body: list[str] = field(default_factory=list)

    def to_json(self) -> dict[str, Any]:
        return {"kind": self.kind, "name": self.name, "summary": self.summary, "rulesets": self.rulesets}


class Found(NamedTuple):
    """If not `complete`, no entry had every word, and the hits have some. `corrected` maps slips to what was sought."""

    hits: list[Hit]
    complete: bool
    corrected: dict[str, str]


def _words(text: str) -> list[str]:
    """The dot in `chain.cost` parts two words, and those in `D.D.` do not."""
    return re.findall(r"[^\W_]+", fold(re.sub(r"(?<=\w\w)\.(?=\w\w)", " ", text)))


def _phrase(text: str) -> str:
    return " ".join(_words(text))


def _prose(facts: Facts) -> Iterator[str]:
    for key in _BODY:
        yield from map(str, facts[key]) if isinstance(facts.get(key), list) else [facts.get(key, "")]
    yield from (rule["statement"] for rule in facts.get("rules", ()) if "meaning" not in facts)


def _entries(games: Sequence[Game], kind: str) -> Iterator[Hit]:
    hits: dict[str, Hit] = {}
    worded: dict[object, Facts] = {}
    sayings: dict[str, dict[str, list[str]]] = {}
    for game in games:
        for name, others in KINDS[kind].names(game):
            hit = hits.setdefault(name, Hit(kind, name, "", names=[name]))
            version = name, game.ruleset.cards.place(name) if kind == "card" else game.name
            if version not in worded:  # a card that the eras share is worded once
                worded[version] = KINDS[kind].facts(game, name)
            facts = worded[version]
            hit.rulesets.append(game.name)
            hit.names += others
            hit.body += _prose(facts)
            summary = next(filter(None, (*map(facts.get, _SUMMARY), *_prose(facts))), "")
            summary = f"{summary} {facts.get('caveat', '')}".strip()
            sayings.setdefault(name, {}).setdefault(summary, []).append(game.name)
    for name, hit in hits.items():
        (summary, rulesets), *rivals = sayings[name].items()
        hit.summary = f"Under {series(rulesets)}: {summary}" if rivals else summary
        yield hit


def _rulings(games: Sequence[Game], scenarios: Iterable[Scenario]) -> Iterator[Hit]:
    for scenario in scenarios:
        ruled = [game for game in games if written_for(scenario, game)]
        if ruled and not scenario.error and GENERATED not in PurePath(scenario.place.file).parts[-2:]:
            texts = [scenario.text(key) or "" for key in ("id", "question", "note")]
            body = [*texts, *scenario.tags, *cards_in(scenario, ruled[0])]
            yield Hit(RULING, name_of(scenario), scenario.title, [game.name for game in ruled], [scenario.title], body)


def _hits(games: Sequence[Game], scenarios: Iterable[Scenario], kinds: Collection[str]) -> list[Hit]:
    hits = [hit for kind in KINDS if kind in kinds for hit in _entries(games, kind)]
    hits += _rulings(games, scenarios) if RULING in kinds else ()
    for hit in hits:
        hit.names, hit.body = ([_phrase(text) for text in dict.fromkeys(texts)] for texts in (hit.names, hit.body))
    return hits


class _Fts:
    """Raises ImportError without sqlite3 or FTS5."""

    def __init__(self, rows: Sequence[tuple[str, str]]) -> None:
        import sqlite3

        self.database = sqlite3.connect(":memory:", check_same_thread=False)
        try:
            self.database.execute("CREATE VIRTUAL TABLE entries USING fts5(names, body, tokenize='porter unicode61')")
        except sqlite3.OperationalError as error:
            raise ImportError("this SQLite has no FTS5") from error
        self.database.executemany("INSERT INTO entries VALUES (?, ?)", rows)

    def __del__(self) -> None:
        if hasattr(self, "database"):
            self.database.close()

    def scores(self, phrase: str) -> dict[int, float]:
        # A phrase is only letters, digits and spaces, so between quotes none of it is query syntax.
        query = "SELECT rowid - 1, -bm25(entries, ?, 1) FROM entries WHERE entries MATCH ?"
        return dict(self.database.execute(query, (_NAME_WEIGHT, f'"{phrase}"')))


class _Scan:
    """Weighs a phrase by its rarity. It knows no word endings but those that follow the phrase as typed."""

    def __init__(self, rows: Sequence[tuple[str, str]]) -> None:
        self.rows = rows

    def scores(self, phrase: str) -> dict[int, float]:
        pattern = re.compile(rf"\b{phrase}(s|d|ed|ing)?\b")
        weights = {
            number: weight
            for number, (names, body) in enumerate(self.rows)
            if (weight := 2 * bool(pattern.search(names)) or bool(pattern.search(body)))
        }
        rarity = math.log(1 + len(self.rows) / (1 + len(weights)))
        return {number: weight * rarity for number, weight in weights.items()}


class Index:
    """The entries of *games*, and those of *scenarios* that are written for them, but for generated ones.

    Without *scenarios* it has those of `./scenarios` and the built-in ones, and is cached.
    """

    def __init__(
        self, games: Iterable[Game], scenarios: Iterable[Scenario] | None = None, kinds: Collection[str] = _ALL
    ) -> None:
        known = list(games)
        self._tabled = [game for game in known if game.book.pool and "card" in kinds]
        if scenarios is None:
            files = scenario_files()
            kept = remembered("search", known, files, lambda: list(map(vars, _hits(known, stored(files), _ALL))))
            self.hits = [Hit(**each) for each in kept if each["kind"] in kinds]
        else:
            self.hits = _hits(known, scenarios, kinds)
        rows = [(" ".join(hit.names), " ".join(hit.body)) for hit in self.hits]
        self.vocabulary = Counter(word for row in rows for column in row for word in column.split())
        self.synonyms: dict[str, set[str]] = {}
        for game in known:
            for kind in ("card", "term"):
                for name, others in KINDS[kind].names(game):
                    phrases = [_phrase(each) for each in (name, *others)]
                    for phrase in phrases:
                        self.synonyms.setdefault(phrase, set()).update(phrases if kind == "term" else phrases[:1])
        self.engine: _Fts | _Scan
        try:
            self.engine = _Fts(rows)
        except ImportError:
            self.engine = _Scan(rows)

    def search(self, query: str, limit: int = 10) -> Found:
        """The entry that *query* names, then those with all its words, then those with some.

        A part of only one card's name names that card. A card that is only in a table comes after the entries that fit
        as well as it does.
        """
        rows = ((game.ruleset, game.ruleset.pool.named(query)) for game in self._tabled)
        exact = [row.name for ruleset, row in rows if row and row.name not in ruleset.cards]
        groups, corrected = self._groups(query, mend=not exact)
        total: dict[int, float] = {}
        matched = Counter[int]()
        for group in groups:
            best: dict[int, float] = {}
            for phrase in group:
                for number, score in self.engine.scores(phrase).items():
                    best[number] = max(score, best.get(number, 0))
            matched.update(best.keys())
            total |= {number: total.get(number, 0) + score for number, score in best.items()}
        asked = {_phrase(query), *(groups[0] if len(groups) == 1 else ())}
        named = {number for number in total if not asked.isdisjoint(self.hits[number].names)}

        def rank(number: int) -> tuple[bool, bool, float, int]:
            hit = self.hits[number]
            score = total[number] * matched[number] * (_RULING_WEIGHT if hit.kind == RULING else 1)
            return number not in named, matched[number] < len(groups), -score, number

        holding = dict.fromkeys(name for game in self._tabled for name in game.ruleset.pool.containing(query))
        sole = list(holding) if len(holding) == 1 else []
        ranked = sorted(total, key=rank)
        tiers: tuple[Iterable[Hit], ...] = (
            (self.hits[number] for number in ranked if number in named),
            self._from_table(exact),
            (self.hits[number] for number in ranked if self.hits[number].name in sole),
            self._from_table(sole),
            (self.hits[number] for number in ranked if matched[number] == len(groups)),
            self._from_table(holding),
            (self.hits[number] for number in ranked),
        )
        distinct: dict[object, Hit] = {}  # a setting and its rule say the same
        for hit in takewhile(lambda _: len(distinct) < limit, chain(*tiers)):
            key = ("rule", f"setting.{hit.name}") if hit.kind == "setting" else (hit.kind, hit.name)
            distinct.setdefault(key, hit)
        return Found(list(distinct.values()), bool(exact or holding) or len(groups) in matched.values(), corrected)

    def _from_table(self, names: Iterable[str]) -> Iterator[Hit]:
        for name in dict.fromkeys(names):
            games = [each for each in self._tabled if name not in each.ruleset.cards and each.ruleset.pool.named(name)]
            if games:
                card = unmodelled_card(games[0], name)
                nearest = f" Nearest stand-in: {card['stand_in']}." if card["stand_in"] else ""
                summary = card["type"] if card["playable"] else f"{card['type']}. Not modelled.{nearest}"
                yield Hit("card", name, summary, [game.name for game in games])

    def _groups(self, query: str, *, mend: bool) -> tuple[list[Group], dict[str, str]]:
        words, groups, corrected = _words(query)[:MAX_WORDS], list[Group](), {}
        while words:
            size = next((size for size in range(len(words), 1, -1) if " ".join(words[:size]) in self.synonyms), 1)
            phrase, words = " ".join(words[:size]), words[size:]
            if (
                mend
                and phrase not in self.synonyms
                and not self.engine.scores(phrase)
                and (meant := self._meant(phrase))
            ):
                corrected[phrase], phrase = meant, meant
            groups.append((phrase, *sorted(self.synonyms.get(phrase, set()) - {phrase})))
        telling = [group for group in groups if not _FILLER.fullmatch(group[0])]
        return list(dict.fromkeys(telling or groups)), corrected

    def _meant(self, word: str) -> str | None:
        """The commonest word that begins with *word*, or else the nearest in spelling, if no table has *word*."""
        if len(word) < 4 or word.isdigit():
            return None
        longer = [each for each, _ in self.vocabulary.most_common() if each.startswith(word)]
        if not longer and any(game.ruleset.pool.containing(word) for game in self._tabled):
            return None
        return next(iter(longer or difflib.get_close_matches(word[:60], self.vocabulary, 1, 0.8)), None)
