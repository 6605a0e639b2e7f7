"""A slip in a card is reported with its file, its line, the word and the nearest valid one."""

from dataclasses import replace

import pytest

from judge import games
from judge.language.parser import parse_card

SLIPS = [
    ("do: {destroy: {attribute: WATTER}}", "WATTER", "WATER", True),
    ("when: {destroyed: self, cause: batle}", "batle", "battle", True),
    ("do: {destroy: {from: filed}}", "filed", "field", True),
    ("do: {apply: {cannot: atack}}", "atack", "attack", True),
    ("do: {destroy: {archetype: Blackwnig}}", "Blackwnig", "Blackwing", False),
    ("do: {destroy: {name: Sangn}}", "Sangn", "Sangan", False),
    ("do: {add-counter: spel}", "spel", "spell", False),
    ("do: {destroy: {noted: taged-in}}", "taged-in", "tagged-in", False),
    ("when: {summoned: self, how: specail}", "specail", "special", False),
]


def house(write, header, slip):
    other = "cost: {pay-life: 1}" if slip.startswith("do") else "do: {draw: 1}"
    lines = [header, "extends: edison", "cards:", "  Mine:", "    kind: monster", "    effects:", f"      - {other}"]
    write("house.yaml", "\n".join([*lines, f"        {slip}\n"]))


@pytest.mark.parametrize("header", ["format: 2", "# format 1"])
@pytest.mark.parametrize(("slip", "word", "nearest", "is_closed"), SLIPS)
def test_a_slip_is_refused_unless_format_1_left_that_value_open(judge, write, header, slip, word, nearest, is_closed):
    house(write, header, slip)
    result = judge("show", "Mine", "--ruleset", "house.yaml")
    if header != "format: 2" and not is_closed:  # such a file has always loaded, so it is for lint to find
        assert result.code == 0
        result = judge("lint", "house.yaml")
    assert result.code != 0
    (line,) = [each for each in (result.out + result.err).splitlines() if f'"{word}"' in each]
    assert "house.yaml:8: " in line
    assert f'Did you mean "{nearest}"' in line


@pytest.mark.parametrize("ruleset", ["edison", "modern", "ygo-2009", "starlight"])
def test_no_built_in_card_has_a_slip(ruleset):
    game = games.load(ruleset)
    for name, card in game.ruleset.cards.items():
        place = game.ruleset.cards.place(name)
        scope = replace(game.scope(place), trusted=False)
        parse_card(name, card, place, scope)
        assert (name, scope.undeclared) == (name, [])


def test_lint_lists_the_words_that_only_one_card_uses(judge, amend):
    def listed(*cards):
        name = amend(f"cards: {{{', '.join(f'{each}: {{kind: follower, effects: {{do: win}}}}' for each in cards)}}}")
        result = judge("lint", name, "--json")
        assert result.code == 0
        return result.json["rulesets"][name]["one_card_words"].get("actions", {}).get("win")

    assert listed("One") == "One"
    assert listed("One", "Two") is None
