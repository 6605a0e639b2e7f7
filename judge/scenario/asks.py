"""What a scenario asks, read and checked. `answers` works it out."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from judge.engine.state.game import Game
from judge.rulebook.errors import InputError, Place, unknown
from judge.rulebook.names import spelt
from judge.rulebook.yamlfile import Map, entries, mapping
from judge.scenario.happenings import HAPPENINGS
from judge.scenario.names import Named, Names
from judge.scenario.reader import Scenario
from judge.scenario.values import one_of, whole_number, word_of

BARE_WORDS = ("legal", "outcome", "order")
MODIFIERS = ("of", "by", "to", "at", "from-play", "times", "card", "is")
NOWHERE = "nowhere"
CAUSES = ("battle", "effect", "cost")
_OF_A_CARD = ("where", "position", "counters", "battles-with")
_OF_A_PLAYER = ("life", "damage", "gained")
_AROUND = ("not", "all", "when", "how-many")
_PLAYERS = ("A", "B")
_MAX_DEPTH = 8


@dataclass(slots=True)
class Asked:
    """`word` says what is asked, of the `card`, `player`, `zone` or play or chain `number`, or of the `inner` ones.

    With `equals`, a value is asked about as a yes or no.
    """

    word: str
    card: Named | None = None
    player: str | None = None
    zone: str | None = None
    number: int | None = None
    inner: tuple[Asked, ...] = ()
    by: Named | str | None = None
    to: Named | None = None
    at: str | None = None
    from_play: int = 0
    times: int = 1
    equals: Any = None

    @property
    def kind(self) -> str:
        """`yes-no`, `number`, `order`, `when`, `place` or `outcome`."""
        if self.equals is not None or self.word in ("legal", "not", "all", *HAPPENINGS):
            return "yes-no"
        named = {"outcome": "outcome", "order": "order", "when": "when", "where": "place", "position": "place"}
        return named.get(self.word, "number")


def words(game: Game) -> list[str]:
    """All that can be asked under *game*."""
    book = game.book
    return [*BARE_WORDS, *HAPPENINGS, *_OF_A_CARD, *book.stats, *_OF_A_PLAYER, *book.resources, "count", *_AROUND]


def read_asks(scenario: Scenario, names: Names, plays: int) -> Asked | None:
    given = scenario.data.get("asks")
    if given is None:
        return None
    # Under a ruleset that it was not written for, a timing point that is missing is no slip.
    is_own = names.duel.game.name in scenario.rulesets or not scenario.rulesets
    return _Reader(names, plays, checks_points=is_own).read(given, scenario.data.place("asks"))


def read_value(names: Names, word: str, data: Map, key: str, *, checks_points: bool = True) -> Any:
    """What is written under *key*, as a value of the kind that asking *word* gives."""
    game = names.duel.game
    if word == "order":
        return [names.resolve(*link).name for link in names.listed(entries(data, key))]
    if word == "when":
        return [_point(game, each, place, checks_points) for each, place in entries(data, key)]
    if word == "where":
        return word_of(data[key], "zone", [*game.book.zones, "field", NOWHERE], data.place(key))
    if word == "position":
        positions = dict.fromkeys(each for zone in game.book.zones.values() for each in zone.positions)
        return word_of(data[key], "position", positions, data.place(key))
    return whole_number(data, key, 0)


def _point(game: Game, typed: Any, place: Place, checked: bool) -> str:
    known = [*game.point_names, *sorted(game.spans)]
    return word_of(typed, f"timing point of {game.name}:", known, place) if checked else str(typed)


class _Reader:
    def __init__(self, names: Names, plays: int, *, checks_points: bool) -> None:
        self.names, self.game, self.plays, self.checks_points = names, names.duel.game, plays, checks_points

    def read(self, given: Any, place: Place, depth: int = 0) -> Asked:
        known = words(self.game)
        if depth > _MAX_DEPTH:
            raise InputError(place, f'past the limit of {_MAX_DEPTH} levels in "asks".')
        if not isinstance(given, dict):
            word = spelt(given, known)
            if word is None:
                raise unknown("thing to ask:", given, known, place)
            if word not in BARE_WORDS:
                raise InputError(place, f'"{word}" needs more, as in {{{word}: ...}}.')
            return Asked(word)
        data = mapping(given, '"asks"', place)
        data.allow([*known, *MODIFIERS], "thing to ask:")
        said = [key for key in data if key in known]
        if len(said) != 1:
            both = f'it asks both "{said[0]}" and "{said[1]}". Put them in a list under "all".' if said else ""
            raise InputError(place, both or '"asks" needs one thing to ask, as in {destroyed: CARD}.')
        asked = Asked(said[0])
        data.allow([asked.word, *self._subject(asked, data, depth)], f'key of "{asked.word}":')
        self._modifiers(asked, data)
        return asked

    def _subject(self, asked: Asked, data: Map, depth: int) -> tuple[str, ...]:
        """Read what stands under the word, and give the keys that may stand beside it."""
        word, place = asked.word, data.place(asked.word)
        if word in _AROUND:
            asked.inner = tuple(self.read(each, at, depth + 1) for each, at in entries(data, word))
            if word != "all" and len(asked.inner) != 1 or not asked.inner:
                raise InputError(place, f'"{word}" takes one thing to ask, as in {{{word}: {{destroyed: CARD}}}}.')
            if word in ("not", "all"):
                if stray := next((each for each in asked.inner if each.kind != "yes-no"), None):
                    raise InputError(place, f'"{word}" needs a yes or no. Give "{stray.word}" an "is".')
                return ()
            if asked.inner[0].word not in HAPPENINGS:
                raise unknown(f'happening for "{word}":', asked.inner[0].word, HAPPENINGS, place)
            return ("is",)
        if word == "outcome":
            return ()
        if word in ("legal", "order"):
            if word == "legal" or data[word] not in (None, "longest"):
                asked.number = whole_number(data, word, 0, 1, self.plays if word == "legal" else None) or None
            return ("is",) if word == "order" else ()
        if word == "count":
            asked.zone = word_of(data[word], "zone", self.game.book.zones, place)
            return ("of", "card", "is")
        happening = HAPPENINGS.get(word)
        of_player = happening.of_player if happening else word in (*_OF_A_PLAYER, *self.game.book.resources)
        if happening and data[word] == "any":
            pass
        elif of_player:
            asked.player = word_of(data[word], "player", _PLAYERS, place)
        else:
            asked.card = self._card(data, word)
        own = () if of_player else ("of",)
        if happening:
            return (*own, "by", "at", "from-play", "times", *(("to",) if word == "chained" else ()))
        return (*own, "is", *(("by", "at", "from-play") if word in ("damage", "gained") else ()))

    def _modifiers(self, asked: Asked, data: Map) -> None:
        asked.player = one_of(data, "of", "player", _PLAYERS, asked.player)
        asked.from_play = whole_number(data, "from-play", 0, 1, self.plays)
        asked.times = whole_number(data, "times", 1, 1)
        if "card" in data:
            asked.card = self._card(data, "card")
        if "to" in data:
            asked.to = self._card(data, "to")
        if "by" in data:
            asked.by = data["by"] if data["by"] in CAUSES else self._card(data, "by")
        if "at" in data:
            asked.at = _point(self.game, data["at"], data.place("at"), self.checks_points)
        if "is" in data:
            if data["is"] is None:
                raise InputError(data.place("is"), '"is" needs the value to compare with.')
            asked.equals = read_value(self.names, asked.word, data, "is", checks_points=self.checks_points)

    def _card(self, data: Map, key: str) -> Named:
        items = self.names.listed(entries(data, key))
        return self.names.resolve(items[0][0] if len(items) == 1 else None, data.place(key))
