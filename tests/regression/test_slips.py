"""A slip in a card is reported with its file, its line, the word and the nearest valid one."""

import pytest

CLOSED = [
    ("do: {destroy: {attribute: WATTER}}", "WATTER", "WATER"),
    ("when: {destroyed: self, cause: batle}", "batle", "battle"),
    ("do: {destroy: {from: filed}}", "filed", "field"),
    ("do: {apply: {cannot: atack}}", "atack", "attack"),
]
OPEN = [
    ("do: {destroy: {archetype: Blackwnig}}", "Blackwnig", "Blackwing"),
    ("do: {destroy: {name: Sangn}}", "Sangn", "Sangan"),
    ("do: {add-counter: spel}", "spel", "spell"),
    ("do: {destroy: {noted: taged-in}}", "taged-in", "tagged-in"),
    ("when: {summoned: self, how: specail}", "specail", "special"),
]


def house(write, header, *slips):
    lines = [header, "extends: edison", "cards:"]
    for index, slip in enumerate(slips):
        other = "cost: {pay-life: 1}" if slip.startswith("do") else "do: {draw: 1}"
        lines += [f"  Mine {index}:", "    kind: monster", "    effects:", f"      - {other}", f"        {slip}"]
    write("house.yaml", "\n".join(lines))


def assert_reported(result, line, word, nearest):
    assert result.code != 0
    (said,) = [each for each in (result.out + result.err).splitlines() if f'"{word}"' in each]
    assert f"house.yaml:{line}: " in said
    assert f'Did you mean "{nearest}"' in said


@pytest.mark.parametrize(
    ("header", "slip", "word", "nearest"),
    [("format: 2", *each) for each in (*CLOSED, *OPEN)] + [("# format 1", *each) for each in CLOSED],
)
def test_a_slip_is_refused(judge, write, header, slip, word, nearest):
    house(write, header, slip)
    assert_reported(judge("show", "Mine 0", "--ruleset", "house.yaml"), 8, word, nearest)


def test_where_format_1_left_a_value_open_the_file_still_loads_and_lint_finds_the_slip(judge, write):
    house(write, "# format 1", *(slip for slip, _, _ in OPEN))
    assert judge("show", "Mine 0", "--ruleset", "house.yaml").code == 0
    result = judge("lint", "house.yaml")
    for index, (_, word, nearest) in enumerate(OPEN):
        assert_reported(result, 8 + 5 * index, word, nearest)


def test_lint_lists_the_words_that_only_one_card_uses(judge, amend):
    def listed(*cards):
        card = "{kind: follower, effects: {do: {swap-control: self}}}"
        name = amend("cards:" + "".join(f"\n  {each}: {card}" for each in cards))
        result = judge("lint", name, "--json")
        assert result.code == 0
        return result.json["rulesets"][name]["one_card_words"].get("actions", {}).get("swap-control")

    assert listed("One") == "One"
    assert listed("One", "Two") is None
