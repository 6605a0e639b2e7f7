import subprocess

import pytest

from judge import games
from judge.regression.changes import blend, causes, changes
from judge.rulebook.files import built_in

BOTH = "readings: {equal-spirit: both-destroyed}\n"
REWORDED = (
    "rules: {combat.spirit: The stronger wins.}\ntiming: {cost: {title: Paying}}\ncards: {Surge: {note: Strong.}}"
)


@pytest.fixture(autouse=True)
def few_boards(monkeypatch):
    """Staging a board for a change that no ruling notices is tested with the report."""
    monkeypatch.setattr("judge.regression.overview.BOARDS", 3)


@pytest.mark.parametrize("name", ["starlight", "edison"])
def test_a_ruleset_does_not_differ_from_itself(judge, duels, name):
    result = judge("diff", name, name, "--search", 20, "--json")
    assert (result.code, result.json["changes"], result.json["changed"], result.json["found"]) == (0, [], [], [])


def test_rewording_changes_no_ruling(judge, duels, amend):
    result = judge("diff", "starlight", amend(REWORDED), "scenarios", "--search", 20, "--json")
    assert (result.code, result.json["ruled"], result.json["changed"], result.json["found"]) == (0, 2, [], [])
    assert {(each["name"], each["wording_only"]) for each in result.json["changes"]} == {
        ("combat.spirit", True),
        ("cost", True),
        ("Surge", True),
    }


def test_each_ruling_is_put_down_to_its_own_change(judge, duels, amend):
    house = amend(BOTH + "settings: {hand-limit: 4}\ncards: {Fire Bolt: {effects: {do: {damage: 900}}}}")
    result = judge("diff", "starlight", house, "scenarios", "--json")
    tie, bolt = result.json["changed"]
    assert result.code == 1
    assert tie["causes"] == ["reading equal-spirit: neither-destroyed → both-destroyed"]
    assert [cause.partition(":")[0] for cause in bolt["causes"]] == ["card Fire Bolt"]
    assert (bolt["old"]["final"]["B"]["life"], bolt["new"]["final"]["B"]["life"]) == (3200, 3100)
    assert "800" in bolt["parting"]["old"]["step"]
    assert "900" in bolt["parting"]["new"]["step"]


def test_changes_that_act_only_together_are_named_together(judge, duels, amend):
    house = amend(BOTH + "settings: {starting-life: 5000, hand-limit: 4}")
    assert len(judge("diff", "starlight", house, "scenarios", "--json").json["changed"][0]["causes"]) == 2


def test_a_new_point_comes_with_its_edges(judge, duels, amend):
    house = amend("timing: {second-thoughts: {after: attack-target}}")
    listed = {
        (each["kind"], each["name"], each["action"])
        for each in judge("diff", "starlight", house, "scenarios", "--json").json["changes"]
    }
    assert {
        ("point", "second-thoughts", "added"),
        ("edge", "attack-target → second-thoughts", "added"),
        ("edge", "attack-target → during-combat", "removed"),
    } <= listed


@pytest.mark.parametrize(("old", "new"), [("edison", "modern"), ("modern", "ygo-2009")])
def test_each_cause_applies_alone_and_all_of_them_give_the_new_rules(old, new):
    old, new = games.load(old).ruleset, games.load(new).ruleset
    found = causes(changes(old, new))
    for cause in (cause for cause in found if cause[0].section == "timing"):
        assert causes(changes(old, blend(old, new, [cause])))
    assert causes(changes(blend(old, new, found), new)) == []


def test_named_files_are_ruled_whatever_they_were_written_for(judge, write):
    write("scenarios/first.yaml", "ruleset: ygo-2009\nturn_number: 0\nphase: end\nplay: [{phase: main}]")
    assert judge("diff", "edison", "modern").code == 0
    assert judge("diff", "edison", "modern", "scenarios/first.yaml").code == 1


def test_markdown_keeps_a_title_as_text(judge, duels, amend):
    duels.write_text(duels.read_text().replace("Equal spirit destroys nobody", "a | <script>"))
    text = judge("diff", "starlight", amend(BOTH), "scenarios", "--markdown").out
    assert "**1 of 2 rulings changed.**" in text
    assert "a &#124; &#60;script&#62;" in text


def test_markdown_fits_a_comment(judge, duels, amend):
    duels.write_text("---\n".join([duels.read_text()] * 200))
    text = judge("diff", "starlight", amend(BOTH), "scenarios", "--markdown").out
    assert len(text) < 65_536
    assert "more are left out" in text


def test_a_revision_brings_what_it_extends(judge, duels, write):
    base = write("rules/base.yaml", "ruleset: base\nextends: starlight\n")
    write("rules/house.yaml", "ruleset: house\nextends: base\n")
    for command in ("init -q", "add .", "-c user.name=a -c user.email=a@example.org commit -qm first"):
        subprocess.run(["git", *command.split()], check=True)
    assert judge("diff", "HEAD:rules/house.yaml", "house").code == 0
    base.write_text(base.read_text() + BOTH)
    changed = judge("diff", "HEAD:rules/house.yaml", "house", "--json").json["changed"]
    assert [each["id"] for each in changed if not each["inherited"]] == ["tie"]
    assert changed[1:]
    assert 'has no ruleset file or folder "rules/gone"' in judge("diff", "HEAD:rules/gone", "house").err
    assert "nor a git revision" in judge("diff", "nowhere:rules/house.yaml", "house").err


def test_bad_input_is_exit_2(judge, write):
    assert "different games" in judge("diff", "starlight", "edison").err
    write("broken.yaml", "ruleset: edison\nA: {hand: [Shrnk]}")
    result = judge("diff", "edison", built_in("rules") / "modern", "broken.yaml")
    assert result.code == 2
    assert "broken.yaml:2" in result.err
