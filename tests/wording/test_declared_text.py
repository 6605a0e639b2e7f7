"""A word's English comes from its declaration, so a new one needs nothing in the wording package."""

import pytest
import yaml

from judge import games
from judge.engine.compile.game import CompiledGame
from judge.engine.state.definitions import Action
from judge.language import grammar as g
from judge.language.shapes import FLAG, NOTHING, Default, Keys
from judge.rulebook.errors import Place
from judge.rulebook.yamlfile import located
from judge.wording.cardtext import effect_text


def action(*_):
    return Action(lambda *_: True)


@pytest.fixture(scope="module")
def game():
    words = games.vocabulary("yugioh").copy()
    keys = {"player": g.YOU, "until": g.DURATION, "twice": FLAG}
    words.actions.define("lend", g.ONE_CARD, "{player:lend} {:from}[ {until}]", keys)(action)
    words.actions.define("juggle", g.AMOUNT, keys={"with": g.CARDS, "speed": Default(g.AMOUNT, 1)})(action)
    words.actions.define("bow", NOTHING, lambda term, say: f"bow to a {say.fighter}")(action)
    words.actions.word("swap-life", "loudly")(action)
    words.conditions.define("raining", NOTHING, "it is raining")(lambda *_: None)
    words.filters.define("asleep", FLAG, "is asleep")(lambda *_: None)
    words.grants.define("glows", Keys({"near": g.FILTERS}), "glows[ near {near}]")(lambda *_: ())
    return CompiledGame(games.load("edison").ruleset, words)


@pytest.mark.parametrize(
    ("effect", "text"),
    [
        ("do: {lend: {from: hand, count: 2}}", "Lend two cards from your hand."),
        ("do: {lend: self, player: opponent, until: turn}", "The opponent lends this card until the end of the turn."),
        ("do: {lend: self, twice: true}", "Lend this card, twice."),
        ("do: {juggle: 3}", "Juggle 3."),
        ("do: {juggle: 3, with: self, speed: 2}", "Juggle 3, with this card, speed 2."),
        ("do: bow", "Bow to a monster."),
        ("do: {swap-life: [now, later], loudly: true}", "Swap life now or later, loudly."),
        ("{if: [raining, {not: raining}], do: bow}", "If it is raining and is not raining, bow to a monster."),
        ("do: {destroy: {asleep: false, count: all}}", "Destroy all cards on the field that are not asleep."),
        ("continuous: {glows: {near: {attribute: DARK}}}", "This card glows near a DARK monster."),
        ("continuous: {glows: {}, player: you}", "You glow."),
        (
            "{if: {happened: {discarded: you, within: last-turn}}, do: bow}",
            "If a card of yours was discarded last turn, bow to a monster.",
        ),
        (
            "do: {draw: {how-often: {takes-damage: you}}}",
            "Draw a card for each time that you have taken damage this turn.",
        ),
    ],
)
def test_a_new_word_is_worded(game, effect, text):
    place = Place("mine.yaml")
    face = game.compile("Mine", located({"kind": "monster", "effects": yaml.safe_load(effect)}, place), place)
    assert effect_text(game, face.effects[0], face) == text
