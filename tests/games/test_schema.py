import pytest
import yaml
from jsonschema_rs import Draft7Validator, meta

from judge import games
from judge.publish import schemas
from judge.rulebook import yamlfile
from judge.rulebook.files import built_in, data_files


@pytest.fixture(scope="module")
def validators():
    known = [games.load(name) for name in ("starlight", "goat", "ygo-2009", "edison", "modern")]
    return {kind: Draft7Validator(make(known)) for kind, make in schemas.BY_KIND.items()}


def documents(folder):
    for file in data_files(folder):
        for text, line in yamlfile.read(file):
            yield f"{file}:{line}", yamlfile.parse(text, str(file), line)


def as_rule_file(data):
    """A card's file as the `cards` of a rule file, with an entry for each of its versions."""
    if "name" not in data:
        return data
    versions = enumerate([data, *data.get("errata", ())])
    own = ("name", "errata", "from", "until")
    return {"cards": {str(number): {key: each[key] for key in each if key not in own} for number, each in versions}}


def test_every_shipped_rule_file_fits(validators):
    files = [(place, as_rule_file(data)) for place, data in documents(built_in("rules"))]
    assert len(files) > 3000
    assert [place for place, data in files if not validators["ruleset"].is_valid(data)] == []


def test_every_shipped_scenario_fits(validators):
    scenarios = list(documents(built_in("scenarios")))
    assert len(scenarios) > 3000
    assert [place for place, data in scenarios if not validators["scenario"].is_valid(data)] == []


def test_an_amendment_fits(validators):
    amendment = """
        extends: starlight
        settings: {starting-life: 5000}
        readings: {equal-spirit: both-destroyed}
        timing:
          damage-calculation: {chains: none}
          second-thoughts: {after: attack-target, title: Second thoughts, chains: any}
          after-summon: null
        cards: {Iron Sentinel: {spirit: 1600}}
    """
    validators["ruleset"].validate(yaml.safe_load(amendment))


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("scenario", "plays: []"),
        ("scenario", "A: {monster: [Sangan]}"),
        ("scenario", "A: {life: lots}"),
        ("scenario", "A: {monsters: [{card: Sangan, position: sideways}]}"),
        ("scenario", "play: [{atack: Sangan}]"),
        ("scenario", "play: [{activate: Shrink, at: teatime}]"),
        ("scenario", "expect: {verdict: fine}"),
        ("scenario", "readings: {equal-spirit: coin}"),
        ("ruleset", "timings: {}"),
        ("ruleset", "timing: {battle-step: {chains: two}}"),
        ("ruleset", "zones: {pit: {role: hole}}"),
        ("ruleset", "cards: {X: {atk: strong}}"),
        ("ruleset", "cards: {X: {effects: [{do: {explode: self}}]}}"),
        ("ruleset", "cards: {X: {effects: [{wen: summoned}]}}"),
        ("ruleset", "cards: {X: {effects: [{do: {destroy: {kidn: monster}}}]}}"),
        ("ruleset", "cards: {X: {effects: [{do: {destroy: {face: sideways}}}]}}"),
        ("ruleset", "cards: {X: {effects: [{do: {draw: 1, optinal: true}}]}}"),
        ("ruleset", "cards: {X: {effects: [{do: {draw: 1}, limit: fortnight}]}}"),
        ("ruleset", "cards: {X: {effects: [{continuous: {gain: {atk: 1}, untill: turn}}]}}"),
    ],
)
def test_a_slip_does_not_fit(validators, kind, text):
    assert not validators[kind].is_valid(yaml.safe_load(text))


def test_the_schema_knows_a_game_of_ones_own(judge, tmp_path):
    scenario = {"ruleset": "duel", "A": {"units": ["Giant"], "energy": 2}}
    assert not Draft7Validator(judge("schema", "scenario").json).is_valid(scenario)
    judge("init", ".", "--name", "duel")
    either = judge("schema").json
    meta.validate(either)
    for _, data in (*documents(tmp_path / "rules"), *documents(tmp_path / "scenarios"), ("", scenario)):
        Draft7Validator(either).validate(data)
    assert not Draft7Validator(either).is_valid({"zones": {}, "play": []})


def test_ruleset_narrows_it_and_json_gives_both(judge):
    both = judge("schema", "--json", "--ruleset", "starlight").json
    assert list(both) == ["format", "scenario", "ruleset"]
    assert "Iron Sentinel" in both["scenario"]["definitions"]["card-name"]["examples"]
    assert not Draft7Validator(both["scenario"]).is_valid({"A": {"monsters": []}})
