"""What a package's word is given if it declares no shape: what was written under it, and the ways to read that."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, TypeVar

from judge.engine.state.definitions import FIELD, NO_ZONE, Players
from judge.language.shapes import NOTHING
from judge.rulebook.errors import InputError, Place, unknown
from judge.rulebook.yamlfile import Map, Seq, mapping

if TYPE_CHECKING:
    from judge.engine.state.game import Game
    from judge.language.words import Words

_T = TypeVar("_T")


@dataclass(frozen=True, slots=True)
class Source:
    """`value` is what was written. `parent` is the mapping that holds it; `names` what the effect has bound so far."""

    game: Game
    value: Any
    place: Place
    parent: Map
    names: set[str]

    def error(self, cause: str) -> InputError:
        return InputError(self.place, cause)

    def of(self, value: Any) -> Source:
        return replace(self, value=value)

    @property
    def map(self) -> Map:
        return mapping(self.value, "this", self.place)

    def __getitem__(self, key: str) -> Source:
        """What stands under *key* of this mapping; its value is None if nothing does."""
        data = self.map
        return Source(self.game, data.get(key), data.place(key), data, self.names)

    def beside(self, key: str) -> Source:
        """What stands under another key of the mapping that holds this."""
        return Source(self.game, self.parent.get(key), self.parent.place(key), self.parent, self.names)

    def __bool__(self) -> bool:
        return self.value is not None

    def __iter__(self) -> Iterator[Source]:
        """The items of a list. One thing is a list of one, and nothing a list of none."""
        if isinstance(self.value, list):
            for index, item in enumerate(self.value):
                place = self.value.place(index) if isinstance(self.value, Seq) else self.place
                yield Source(self.game, item, place, self.parent, self.names)
        elif self:
            yield self

    def choice(self, what: str, known: Collection[str]) -> str:
        if not isinstance(self.value, str) or self.value not in known:
            raise unknown(what, self.value, known, self.place)
        return self.value

    def choices(self, what: str, known: Collection[str]) -> frozenset[str]:
        return frozenset(item.choice(what, known) for item in self)

    def text(self) -> str:
        if isinstance(self.value, list | dict | bool) or self.value is None:
            raise self.error("a word or a name is needed here.")
        return str(self.value)

    def texts(self) -> frozenset[str]:
        return frozenset(item.text() for item in self)

    def flag(self) -> bool:
        if self.value not in (True, False, None, "yes", "no"):
            raise self.error("true or false is needed here.")
        return self.value in (True, "yes")

    def number(self, default: int | None = None) -> int:
        if self.value is None and default is not None:
            return default
        if type(self.value) is not int:
            raise self.error(f'a whole number is needed here, not "{self.value}".')
        return self.value

    def zones(self) -> frozenset[str]:
        game = self.game
        given = self.choices("zone", [*game.book.zones, FIELD, "anywhere"])
        if "anywhere" in given:
            return frozenset(game.book.zones)
        return frozenset(game.field_zones if FIELD in given else ()) | (given - {FIELD})

    def needs(self, zone: str, role: str) -> str:
        if zone == NO_ZONE:
            raise self.error(f'this needs a zone with the role "{role}", and the ruleset has none.')
        return zone

    def players(self, default: str = "you") -> Players:
        plain = {name: word for name, word in self.game.words.players.declared.items() if word.value is NOTHING}
        players: Players = self.game.words.players[self.choice("player", plain) if self else default](None, None)
        return players

    def word(self, what: str, table: Words[_T], shared: Collection[str] = ()) -> tuple[str, _T, Source]:
        """The one key of this mapping that *table* defines, its meaning and its value. A bare word counts as one."""
        source = self.of({self.value: None}) if isinstance(self.value, str) else self
        data = source.map
        word = next((key for key in data if key in table), None)
        if word is None:
            stray = next((key for key in data if key not in shared), "")
            raise unknown(what, stray, table, data.place(stray))
        data.allow([word, *shared, *table.options.get(word, ())])
        return word, table[word], source.of(data)[word]
