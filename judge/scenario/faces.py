"""The card that an entry on a scenario's board means: a known one, a stand-in, a new one, or one from a table."""

from __future__ import annotations

from typing import Any

from judge.engine.state.definitions import BLANK, Face
from judge.engine.state.duel import Duel
from judge.rulebook.errors import InputError, Place, unknown
from judge.rulebook.names import fold, rejoined
from judge.rulebook.printed import Printed
from judge.rulebook.yamlfile import Map, mapping, numeric
from judge.scenario import unmodelled
from judge.scenario.values import one_of


class Faces:
    """`ignored` lists the cards that are played without their effects, and `from_facts` those that never had any."""

    def __init__(self, duel: Duel) -> None:
        self.game, self._duel = duel.game, duel
        self.ignored: list[str] = []
        self.from_facts: dict[str, Place] = {}
        self._own: dict[str, Face] = {}

    def listed(self, items: list[tuple[Any, Place]]) -> list[tuple[Any, Place]]:
        """*items*, with each name that YAML cut at a comma as one again."""
        items, familiar = rejoined(items, self.is_one_name), self.game.ruleset.cards.familiar
        is_clear = all(type(item) is not str or item in familiar or self._is_known(item) for item, _ in items)
        return items if is_clear else rejoined(items, self.is_one_name_in_table)

    def is_one_name(self, typed: str) -> bool:
        return self.game.ruleset.is_one_name(typed) or bool(self._own and fold(typed) in self._own)

    def is_one_name_in_table(self, typed: str) -> bool:
        """The table is not asked about a list of names that each mean something without it."""
        pieces = rejoined([(piece, None) for piece in typed.split(", ")], self.is_one_name)
        row = None if all(self._is_known(piece) for piece, _ in pieces) else self.game.ruleset.pool.named(typed)
        return row is not None and "," in row.name

    def _is_known(self, typed: str) -> bool:
        ruleset = self.game.ruleset
        is_plain = fold(typed) in self._own or fold(typed) == fold(BLANK)
        return is_plain or bool(ruleset.card_named(typed) or ruleset.stand_in_named(typed))

    def of(self, entry: Map) -> Face:
        game, typed = self.game, entry.get("card")
        if typed is None or isinstance(typed, (list, dict, bool)):
            raise InputError(entry.place("card"), "a card needs its name, as in {card: NAME}.")
        ignoring = "effects" in entry and bool(one_of(entry, "effects", 'value of "effects":', ("ignored",)))
        face = self._face(str(typed), entry, ignoring=ignoring)
        if ignoring:
            face = game.without_effects(face)
            self.ignored += [face.name] * (face.name not in self.ignored)
        if face.about("unmodelled"):
            raise InputError(entry.place("card"), f'"{face.name}" cannot be ruled: {face.about("unmodelled")}')
        return face

    def _face(self, typed: str, entry: Map, *, ignoring: bool) -> Face:
        game, ruleset = self.game, self.game.ruleset
        given = (
            [key for key in entry if key in game.book.stats or key in game.book.properties] if len(entry) > 1 else []
        )
        if "define" in entry:
            if given:
                raise InputError(entry.place(given[0]), f'"{given[0]}" belongs inside "define".')
            definition = mapping(entry["define"], '"define"', entry.place("define"))
            self._own[fold(typed)] = game.defined(typed, definition, entry.place("define"))
            return self._own[fold(typed)]
        name = ruleset.card_named(typed)
        if given:
            is_new = name in ruleset.cards and name not in ruleset.cards.familiar
            return self._defined(typed, None if is_new else name, entry, given)
        if typed not in ruleset.cards.familiar and fold(typed) in self._own:
            return self._own[fold(typed)]
        if name:
            return game.face(name)
        if not ruleset.database.named(typed):
            if fold(typed) == fold(BLANK):
                return game.blank
            if name := ruleset.stand_in_named(typed):
                return game.face(name)
        if printed := ruleset.printed(typed):
            return self._printed(printed, entry.place("card"), ignoring=ignoring)
        known = [*ruleset.cards, *self._own, *ruleset.stand_ins.examples(), *ruleset.database.names()]
        error = unknown("card", typed, [*known, *ruleset.pool.near(typed)], entry.place("card"))
        if " #" in typed:
            error.cause += " To begin a comment, put a space after the #."
        elif "," in typed and all(map(ruleset.card_named, typed.split(",")[:20])):
            error.cause += " Put a list of cards in [ ]."
        raise InputError(error.place, error.cause)

    def _defined(self, typed: str, name: str | None, entry: Map, given: list[str]) -> Face:
        game, book = self.game, self.game.book
        if name and name not in game.ruleset.cards:
            typed, data = name, game.ruleset.cards[name]
        elif name and game.face(name).type.vanishes:
            return game.face(name)
        elif name and fold(name) == fold(typed):
            raise InputError(entry.place(given[0]), f'"{given[0]}" defines a new card, but "{name}" is a known one.')
        else:
            kind = next((kind for kind, type_ in book.types.items() if type_.zone == game.fighters), None)
            data = Map(entry.file, entry.line)
            data.update({"kind": kind, **{key: 4 if key == "level" else 0 for key in book.stats}})
            data.update({"subtype": "normal"} if "normal" in book.types else {})
        for key in given:
            value = numeric(entry[key]) if key in book.stats else game.ruleset.trait(key, entry[key])
            data.put(key, value, entry.place(key))
        face = game.compile(typed, data, entry.place())
        if typed != name:
            self._own[fold(typed)] = face
        return face

    def _printed(self, printed: Printed, place: Place, *, ignoring: bool) -> Face:
        game, in_print = self.game, self.game.book.in_print
        if in_print and (guard := in_print.disputed.get(printed.name)) and game.guard(guard, place)(self._duel):
            return game.face(printed.name)
        face = unmodelled.printed_face(game, printed, place)
        if not ignoring:
            if not printed.is_effectless:
                raise unmodelled.refusal(self.game, printed, place)
            self.from_facts.setdefault(face.name, place)
        return face
