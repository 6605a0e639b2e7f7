"""Effects that cards share."""

import pytest

from judge.engine.compile.game import CompiledGame
from judge.games.yugioh import WORDS
from judge.rulebook.errors import InputError
from judge.rulebook.ruleset import Ruleset

BURN = "{needs: amount, defaults: {also: {}}, effects: {when: {summoned: self, $also: true}, do: {damage: $amount}}}"


def imp(folder, effect, template=BURN):
    (folder / "base.yaml").write_text(f"format: 2\nextends: edison\ntemplates:\n  burn: {template}\n")
    card = f"cards:\n  Ember Imp:\n    kind: monster\n    effects:\n      - {effect}\n"
    (folder / "house.yaml").write_text(f"format: 2\nextends: base.yaml\n{card}")
    return CompiledGame(Ruleset.read(folder / "house.yaml"), WORDS).face("Ember Imp")


def test_parameters_are_filled_in_and_other_keys_laid_over(tmp_path):
    (effect,) = imp(tmp_path, "{use: burn, amount: 300, also: {how: normal}, optional: true}").node.effects
    assert effect.do[0].action.value == 300
    assert effect.when[0].facts == {"how": ("normal",)}
    assert not effect.mandatory


@pytest.mark.parametrize(
    ("effect", "template", "file", "line", "words"),
    [
        ("{use: brun}", BURN, "house.yaml", 7, 'Did you mean "burn"?'),
        ("{use: burn}", BURN, "house.yaml", 7, 'needs "amount"'),
        ("{use: burn, amuont: 1}", BURN, "house.yaml", 7, 'Did you mean "amount"?'),
        ("{use: burn, amount: 1, also: {cause: batle}}", BURN, "house.yaml", 7, 'Did you mean "battle"?'),
        ("{use: burn}", "{effects: {do: {damag: 1}}}", "base.yaml", 4, "house.yaml:7"),
        ("{use: burn}", "{effects: {do: {damage: $n}}}", "base.yaml", 4, 'no parameter "$n"'),
        ("{use: burn}", "{effects: {use: burn}}", "base.yaml", 4, "burn uses burn"),
    ],
)
def test_a_slip_is_reported_where_it_was_made(tmp_path, effect, template, file, line, words):
    with pytest.raises(InputError) as caught:
        imp(tmp_path, effect, template)
    assert (caught.value.place.file.endswith(file), caught.value.place.line) == (True, line)
    assert words in caught.value.cause
