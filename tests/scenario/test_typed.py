"""Scenarios as people save and type them give the same ruling as clean ones."""

import json

import pytest
import yaml

from judge.scenario.expect import compare
from judge.scenario.reader import from_text, read
from judge.scenario.ruling import Library
from judge.wording.rulings import to_json

CLEAN = """\
title: Ryko’s café
ruleset: edison
turn: A
phase: battle
A:
  life: 7500
  monsters: [Blackwing - Shura the Blue Flame]
  hand: ["Ryko, Lightsworn Hunter", D.D. Crow]
  deck: [Blackwing - Gale the Whirlwind, 10]
B:
  monsters:
    - {card: "Ryko, Lightsworn Hunter", position: set, this_turn: false}
    - {card: Gravekeeper's Spy, position: defense}
    - {card: Wall, atk: 100, def: 2500}
play:
  - {attack: Shura, target: "Ryko, Lightsworn Hunter"}
  - {activate: Ryko, by: B, target: [Shura], at: after-damage-calculation}
  - resolve
expect:
  verdict: legal
  winner: null
  chains: [["Ryko, Lightsworn Hunter"]]
  A: {life: 7500, monsters: [], graveyard: [Shura], hand: ["Ryko, Lightsworn Hunter", Crow]}
  B: {monsters: [{card: Spy, position: defense, def: 2000}, Wall]}
"""
RYKO = '"Ryko, Lightsworn Hunter"'


def result(tmp_path, data):
    (tmp_path / "duel.yaml").write_bytes(data)
    (scenario,) = read([tmp_path / "duel.yaml"])
    (ruling,) = Library().rulings(scenario)
    assert compare(ruling) == []
    return to_json(ruling)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(tmp_path, encoding, newline):
    assert result(tmp_path, CLEAN.replace("\n", newline).encode(encoding)) == result(tmp_path, CLEAN.encode())


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        (RYKO, "Ryko, Lightsworn Hunter"),
        (RYKO, "ryko,lightsworn hunter"),
        (RYKO, "“Ryko, Lightsworn Hunter”"),
        (RYKO, "‘Ryko, Lightsworn Hunter’"),
        (RYKO, "Ryko Lightsworn Hunter"),
        (RYKO, "ryko"),
        (RYKO, "21502796"),
        (f"[[{RYKO}]]", "[Ryko, Lightsworn Hunter]"),
        ("Gravekeeper's", "Gravekeeper’s"),
        ("Gravekeeper's", "Grave Keepers"),
        ("D.D. Crow", "dd crow"),
        ("Blackwing - ", "Blackwing — "),
        ("  - ", "  – "),
        (" ", "\xa0"),
        ("edison", "Ｅｄｉｓｏｎ."),
        ("defense", "defence"),
        ("defense", "DEF"),
        ("def:", "DEF:"),
        ("def:", "Defence:"),
        ("position: set", "position: Face-Down"),
        ("phase: battle", "phase: Battle Phase"),
        ("phase: battle", "phase: battle #2"),
        ("this_turn: false", "This Turn: No"),
        ("after-damage-calculation", "After Damage Calculation"),
        ("7500", "7,500"),
        ("7500", '"7500"'),
        ("2500", "2,500"),
        ("[Shura]", "Shura"),
        ("[Blackwing - Shura the Blue Flame]", "Shura"),
        ("title", "---\n# nothing\n---\ntitle"),
        ("title", "```yaml\ntitle"),
    ],
)
def test_typing(tmp_path, clean, typed):
    assert clean in CLEAN
    assert result(tmp_path, CLEAN.replace(clean, typed).encode()) == result(tmp_path, CLEAN.encode())


@pytest.mark.parametrize("case", [str.upper, str.lower, str.title])
def test_letter_case(tmp_path, case):
    typed = case(CLEAN).replace(case("Ryko’s café"), "Ryko’s café").replace(case("Wall"), "Wall")
    assert result(tmp_path, typed.encode()) == result(tmp_path, CLEAN.encode())


@pytest.mark.parametrize("style", [{"indent": "\t"}, {"separators": (",", ":")}])
def test_json(tmp_path, style):
    data = yaml.safe_load(CLEAN) | {"note": "🃏"}
    assert result(tmp_path, json.dumps(data, **style).encode()) == result(tmp_path, CLEAN.encode())


@pytest.mark.parametrize(
    "monsters",
    [
        "[Sasuke Samurai #4]",
        "[{card: Sasuke Samurai #4, position: attack}]",
        "\n    - Sasuke Samurai #4",
        "\n    - card: sasuke samurai #4  # a comment",
    ],
)
def test_a_number_sign_in_a_name(rule, monsters):
    ruling = rule(f"title: Sasuke Samurai #4 waits\nruleset: edison\nA:\n  monsters: {monsters}\n")
    assert [card["card"] for card in ruling.final["A"]["monsters"]] == ["Sasuke Samurai #4"]
    assert ruling.scenario.title == "Sasuke Samurai #4 waits"


def test_the_case_of_a_part_does_not_pick_the_card(rule):
    ruling = rule("""
        ruleset: edison
        phase: battle
        A: {monsters: [{card: Nightingale, atk: 100}, {card: Great Gale, atk: 200}]}
        play: {attack: gale}
    """)
    assert ruling.final["B"]["life"] == 7800


def test_the_nth_copy(rule):
    ruling = rule("""
        ruleset: edison
        A: {monsters: [Kozaky, Kozaky]}
        play: {change_position: Kozaky (2)}
    """)
    assert [card["position"] for card in ruling.final["A"]["monsters"]] == ["attack", "defense"]


@pytest.mark.parametrize(
    ("lines", "line", "cause"),
    [
        ("A:\n  hand: [Shrnk]", 3, 'Did you mean "Shrink"?'),
        ("A:\n  hand:\n  - Jinzo #8", 4, "put a space after the #"),
        ("A:\n  hand: Sangan, Shrink", 3, "Put a list of cards in [ ]"),
        ("A:\n  hand:\n  - {card: Imp, atk: 5, define: {kind: monster}}", 4, 'belongs inside "define"'),
        ("A:\n  life: 8.000", 3, "whole number"),
        ("A:\n  life: 1\n  Life: 2", 4, "given twice"),
        ("A:\n\tlife: 1", 3, "tab"),
        ("A:\n  mosnters: []", 3, 'Did you mean "monsters"?'),
        ("A: {hand: [Shrink}\nB: {}", 2, "Close the bracket"),
        ("title: Ryko: a story", 2, "in quotes"),
        ("title: \x1b[31m", 2, "control character"),
        ("A: {monsters: [Shrink]}", 2, 'cannot be in "monsters"'),
        ("A: {monsters: [Sangan, Sangan, Sangan, Sangan, Sangan, Sangan]}", 2, "5 slots"),
        ("A: {monsters: [Shura, Gale]}\nplay:\n- attack: Blackwing", 4, "fits several cards"),
        ("play:\n- atack: Sangan", 3, 'Did you mean "attack"?'),
    ],
)
def test_bad_input_names_its_line_and_cause(rule, lines, line, cause):
    error = rule(f"ruleset: edison\n{lines}\n").error
    assert error.place.line == line
    assert cause in error.cause


def test_a_broken_scenario_stops_no_other():
    scenarios = from_text("id: one\n---\nid: [two\n---\nid: three\n")
    assert [each.id for each in scenarios] == ["one", None, "three"]
    assert scenarios[1].error.place.line == 3


@pytest.mark.parametrize(
    ("expected", "agrees"),
    [
        ("[{card: Kozaky, atk: 400}, {card: Kozaky, position: attack}]", True),
        ("[{card: Kozaky, position: attack}, {card: Kozaky, position: attack}]", False),
        ("[Kozaky]", False),
    ],
)
def test_each_expectation_needs_a_card_of_its_own(rule, expected, agrees):
    board = "ruleset: edison\nA: {monsters: [Kozaky, {card: Kozaky, position: defense}]}"
    assert (compare(rule(f"{board}\nexpect: {{A: {{monsters: {expected}}}}}")) == []) == agrees


def test_a_property_that_only_a_token_has_may_be_chosen(rule):
    ruling = rule("""
        ruleset: modern
        A: {monsters: [Armageddon Knight], spells: [Scapegoat, Rivalry of Warlords]}
        play: [activate: Scapegoat, resolve, {activate: Rivalry of Warlords, choose: beast}]
    """)
    assert [card["card"] for card in ruling.final["A"]["monsters"]] == ["Sheep Token"] * 4


def test_a_name_with_a_number_sign_is_not_cut_short(rule, few_cards):
    assert '"Jinzo #7" cannot be ruled' in str(rule("ruleset: edison\nA:\n  hand:\n  - Jinzo #7").error)


def test_a_whole_number_may_have_the_point_that_a_spreadsheet_gives_it(rule):
    assert rule("ruleset: edison\nA: {life: 4000.0}").duel.players[0].life == 4000


@pytest.mark.parametrize(
    ("typed", "line", "mark"),
    [
        ('// a tie\n{"turn": "A"}', 1, "//"),
        ('{\n  // whose turn\n  "turn": "A"\n}', 2, "//"),
        ('{\n  "turn": "A", // first\n  "phase": "battle"\n}', 2, "//"),
        ('{"source": "https://example.org/a //b",\n "A": {"life": 100 // low\n}}', 2, "//"),
        ('{"turn": "A"}\n\n/* the end */', 3, "/*"),
    ],
)
def test_a_comment_in_json_is_named_with_its_line(typed, line, mark):
    (scenario,) = from_text(typed, "duel.json")
    assert str(scenario.error).startswith(f'duel.json:{line}: JSON has no "{mark}" comments.')


@pytest.mark.parametrize(
    "typed",
    [
        '{"title": "a // b"} # c // d',
        "title: a // b",
        "{title: a // b}",
        '{"title": a // b}',
        '{"title": "a // b", source: x://y}',
    ],
)
def test_slashes_in_a_text_are_no_comment(typed):
    (scenario,) = from_text(typed, "duel.json")
    assert (scenario.error, scenario.title) == (None, "a // b")
