"""The card that an entry on a scenario's board means: a known one, one from a database, a stand-in, or a new one."""

from __future__ import annotations

from judge.engine.definitions import BLANK, Face
from judge.engine.game import Game
from judge.engine.language.cards import compile_card
from judge.rulebook.database import Printed
from judge.rulebook.errors import InputError, unknown
from judge.rulebook.names import fold
from judge.rulebook.yamlfile import Map, listed, located, numeric
from judge.scenario.values import one_of


class Faces:
    """`ignored` lists the cards that are played without their effects."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.ignored: list[str] = []
        self._own: dict[str, Face] = {}

    def is_one_name(self, typed: str) -> bool:
        return self.game.ruleset.is_one_name(typed) or fold(typed) in self._own

    def of(self, entry: Map) -> Face:
        game, typed = self.game, entry.get("card")
        if typed is None or isinstance(typed, list | dict | bool):
            raise InputError(entry.place("card"), "a card needs its name, as in {card: NAME}.")
        ignoring = bool(one_of(entry, "effects", 'value of "effects":', ("ignored",)))
        face = self._face(str(typed), entry, ignoring=ignoring)
        if ignoring:
            data = face.data.copy()
            for key in ("effects", "unmodelled", *game.words.card_keys):
                data.pop(key, None)
            face = compile_card(game, face.name, data, entry.place()) if face.kind else face
            self.ignored += [face.name] * (face.name not in self.ignored)
        if face.data.get("unmodelled"):
            raise InputError(entry.place("card"), f'"{face.name}" cannot be ruled: {face.data["unmodelled"]}')
        return face

    def _face(self, typed: str, entry: Map, *, ignoring: bool) -> Face:
        game, ruleset = self.game, self.game.ruleset
        name = ruleset.card_named(typed)
        given = [key for key in entry if key in game.book.stats or key in game.book.properties]
        if given:
            return self._defined(typed, name, entry, given)
        if typed not in ruleset.cards and fold(typed) in self._own:
            return self._own[fold(typed)]
        if name:
            return game.face(name)
        if printed := ruleset.database.named(typed):
            return self._printed(printed, entry, ignoring=ignoring)
        if fold(typed) == fold(BLANK):
            return game.blank
        if name := ruleset.stand_in_named(typed):
            return game.face(name)
        known = [*ruleset.cards, *self._own, *ruleset.stand_ins.examples(), *ruleset.database.names()]
        error = unknown("card", typed, known, entry.place("card"))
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
        face = compile_card(game, typed, data, entry.place())
        if typed != name:
            self._own[fold(typed)] = face
        return face

    def _printed(self, printed: Printed, entry: Map, *, ignoring: bool) -> Face:
        game, place, name = self.game, entry.place("card"), printed.name
        archetypes = {str(each) for card in game.ruleset.cards.values() for each in listed(card.get("archetypes"))}
        data = printed.definition(sorted(archetypes))
        if lacking := [each for each in (data["kind"], *data["subtype"]) if each not in game.book.types]:
            raise InputError(place, f'"{name}" cannot be ruled: {game.name} has no card type "{lacking[0]}".')
        if not printed.is_normal and not ignoring:
            way_out = f'To play it without them, write {{card: "{name}", effects: ignored}}.'
            raise InputError(place, f'"{name}" cannot be ruled: its effects are not modelled. {way_out}')
        return compile_card(game, name, located(data, place), place)
