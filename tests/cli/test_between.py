import base64
import json
import webbrowser
import zlib

import judge as api


def test_the_ways_are_numbered_and_an_era_that_differs_has_its_own_line(judge):
    out = " ".join(judge("between", "Stardust Dragon", "Ryko").out.split())
    assert " 1. In " in out
    assert "→ edison, ygo-2009: Stardust Dragon negates" in out
    assert "→ modern: Stardust Dragon cannot be activated" in out


def test_the_json_is_what_the_function_returns(judge):
    assert judge("between", "Honest", "Kalut", "-r", "edison", "--json").json == api.between(
        ["Honest", "Kalut"], "edison"
    )


def test_a_list_that_was_cut_says_so(judge):
    assert "raise --limit" in judge("between", "Honest", "Kalut", "--limit", 1).out
    assert "raise --limit" not in judge("between", "Honest", "Kalut").out


def test_one_way_is_saved_as_a_passing_scenario_and_overwrites_nothing(judge):
    words = "between", "Honest", "Kalut", "-r", "edison"
    second = judge(*words, "--json").json["rulings"][1]
    assert "Because: " in judge(*words, "--way", 2, "--save", "way.yaml").out
    assert judge("check", "way.yaml", "--json").json["passed"] == 1
    assert judge("run", "way.yaml", "--json").json["rulings"][0]["headline"] == second["headline"]
    assert "exists already" in judge(*words, "--save", "way.yaml").err
    missing = judge(*words, "--way", 99)
    assert (missing.code, "there is no way 99" in missing.err) == (2, True)


def test_the_editor_is_opened_at_a_link_that_holds_the_scenario(judge, monkeypatch):
    opened = []
    monkeypatch.setattr(webbrowser, "open", opened.append)
    result = judge("between", "Honest", "Kalut", "--open", "--site", "file:///manual/", "--json")
    page, _, packed = opened[0].partition("#s=")
    assert page == "file:///manual/editor.html"
    assert (
        json.loads(zlib.decompress(base64.urlsafe_b64decode(packed + "=="), -15))
        == result.json["rulings"][0]["scenario"]
    )
