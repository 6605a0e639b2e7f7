import subprocess
import sys

import pytest

import judge as api

SUMMON = {
    "ruleset": "edison",
    "A": {"hand": ["a 1900 attacker"]},
    "B": {"spells": ["Bottomless Trap Hole", "Solemn Judgment"]},
    "play": [{"summon": "a 1900 attacker"}],
}
ATTACK = {
    "ruleset": "modern",
    "phase": "battle",
    "A": {"monsters": ["a 1900 attacker", "a 1500 attacker"]},
    "B": {"life": 1500, "spells": ["Book of Moon"]},
    "play": [{"attack": "a 1900 attacker"}],
}


def cards(rows):
    return [row["card"] for row in rows]


def test_options_gives_the_next_window_and_where_the_rest_becomes_possible():
    side = api.options(SUMMON)["players"]["B"]
    assert (side["point"], cards(side["can"])) == ("summon-negation", ["Solemn Judgment"])
    row = side["cannot"][0]
    assert (row["card"], row["later"]["point"]) == ("Bottomless Trap Hole", "summon-response")
    assert row["reason"] and row["rules"]


def test_options_at_passes_on_to_the_point_even_in_a_later_phase():
    assert cards(api.options(SUMMON, at="summon-response")["players"]["B"]["can"]) == ["Bottomless Trap Hole"]
    assert api.options(SUMMON, at="end-phase")["players"]["B"]["point"] == "end-phase"


def test_options_after_a_chain_includes_the_open_game():
    board = {"ruleset": "modern", "A": {"hand": ["Heavy Storm", "Giant Rat"]}, "B": {"spells": ["Mirror Force"]}}
    side = api.options(board | {"play": [{"activate": "Heavy Storm"}, "resolve"]})["players"]["A"]
    assert {row["verb"] for row in side["can"]} == {"summon", "set"}


@pytest.mark.parametrize(("at", "message"), [("damage-calculation", "never reaches"), ("end-fase", '"end-phase"')])
def test_options_refuses_a_point_that_does_not_come(at, message):
    with pytest.raises(api.InputError, match=message):
        api.options(SUMMON, at=at)


@pytest.mark.parametrize("question", [api.options, api.explore])
def test_an_illegal_play_is_reported(question):
    result = question(ATTACK | {"phase": "main"})
    assert result["verdict"] == "illegal"
    assert "cannot attack" in result["reason"]


def test_explore_lists_each_final_board_once():
    found = api.explore(SUMMON, pending=True)
    ends = [(each["final"]["A"]["graveyard"], each["final"]["A"]["banished"]) for each in found["outcomes"]]
    assert found["complete"]
    assert {(len(sent), len(banished)) for sent, banished in ends} == {(0, 0), (1, 0), (0, 1)}
    assert all(each["play"][0] == SUMMON["play"][0] for each in found["outcomes"])


def test_the_windows_on_the_way_to_a_last_phase_count():
    side = {"monsters": ["Gladiator Beast Laquari"], "deck": ["Gladiator Beast Hoplomus"]}
    board = {"ruleset": "edison", "phase": "battle", "A": side, "play": [{"attack": "Laquari"}, {"phase": "main2"}]}
    assert cards(api.options(board, at="end-step")["players"]["A"]["can"]) == ["Gladiator Beast Laquari"]
    assert api.options(board)["players"]["A"]["point"] == "main-phase-2"
    fields = [each["final"]["A"]["monsters"] for each in api.explore(board)["outcomes"]]
    assert {card for field in fields for card in cards(field)} == {*side["monsters"], *side["deck"]}


def test_b_survives_this_attack_but_not_the_next():
    assert api.explore(ATTACK, pending=True)["survives"] == {"A": True, "B": True}
    assert api.explore(ATTACK)["survives"] == {"A": True, "B": False}


def test_a_search_that_is_cut_short_says_so_and_claims_nothing():
    found = api.explore(ATTACK, limit=1)
    assert (found["complete"], found["lines"], found["survives"]["B"]) == (False, 1, None)
    assert "limit of 1" in found["reason"]


def test_the_commands_print_what_the_api_returns(judge, write, few_rulings):
    file = write("duel.yaml", repr(ATTACK | {"ruleset": ["edison", "modern"]}))
    for name, argument in [("run", file), ("options", file), ("explore", file), ("when", "Shrink"), ("show", "Shrink")]:
        assert judge(name, argument, "--json").json == getattr(api, name)(argument)
    for name, words, era in [("ask", "can I book of moon in dmg step?", "edison"), ("search", "berserk", "starlight")]:
        assert judge(name, words, "-r", era, "--json").json == getattr(api, name)(words, era)
    assert [each["ruleset"] for each in api.explore(file)["others"]] == ["modern"]


def test_a_file_of_several_scenarios_needs_an_id(judge, write):
    write("two.yaml", f"{SUMMON | {'id': 'first'}}\n---\n{ATTACK}")
    result = judge("explore", "two.yaml")
    assert (result.code, result.out) == (2, "")
    assert "--id" in result.err
    assert [judge("options", "two.yaml", "--id", id, "--json").json["ruleset"] for id in ("first", 2)] == [
        "edison",
        "modern",
    ]


@pytest.mark.parametrize("command", ["options", "explore"])
def test_a_name_cannot_drive_the_terminal(command, judge, write):
    write("duel.yaml", 'ruleset: modern\nA: {monsters: [{card: "X\\e[2J", atk: 1, def: 1, level: 1}]}')
    out = judge(command, "duel.yaml").out
    assert "X\\x1b[2J" in out
    assert "\x1b" not in out


def test_importing_judge_loads_no_engine():
    code = (
        "import judge, sys; assert 'judge.engine' not in sys.modules; judge.run; assert 'judge.engine' in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_search_that_meets_its_limit_gives_the_first_outcomes_of_the_whole_one():
    board = ATTACK | {"B": {"spells": ["Book of Moon", "Raigeki Break"], "hand": ["Sangan", "Kuriboh"]}}
    whole = api.explore(board)
    assert whole["complete"]
    for limit in (1, 3, 8):
        part = api.explore(board, limit=limit)
        assert not part["complete"]
        assert part["outcomes"] == whole["outcomes"][: len(part["outcomes"])] != []
