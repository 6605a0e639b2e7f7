import pytest

from judge import games
from judge.regression.mutants import mutants
from judge.regression.mutation import Hunter
from judge.regression.suite import Suite
from judge.scenario.reader import read


def measured(judge, *arguments):
    (figures,) = judge("coverage", *arguments, "--json").json["rulesets"].values()
    return figures


def test_only_what_the_scenarios_reach_is_covered(judge, duels):
    figures = measured(judge, "starlight")
    for kind, reached, unreached in (
        ("rules", "combat.attack", "combat.berserk"),
        ("points", "damage-calculation", "battle-destruction"),
        ("edges", "damage-calculation → end if not-battle-lost", "damage-calculation → battle-destruction"),
        ("windows", "main-during", "damage-calculation"),
        ("readings", "equal-spirit: neither-destroyed", "equal-spirit: both-destroyed"),
        ("effects", "Fire Bolt, effect 1 (activation)", "Surge, effect 1 (activation)"),
    ):
        assert reached not in figures[kind]["missing"]
        assert unreached in figures[kind]["missing"]


def test_a_failing_scenario_covers_nothing(judge, duels):
    duels.write_text(duels.read_text().replace("3200", "1"))
    figures = measured(judge, "starlight")
    assert (figures["failed"], figures["effects"]["covered"]) == (1, 0)


def test_it_fails_only_when_asked_to(judge, duels):
    assert judge("coverage", "starlight").code == 0
    assert judge("coverage", "-r", "starlight", duels, "--fail-under", 90).code == 1


def test_the_rulesets_of_the_folder_are_the_default(judge, duels, write):
    write("rules/house.yaml", "ruleset: house\nextends: starlight")
    assert measured(judge)["scenarios"] == 2


def test_a_card_is_shared_only_if_it_is_defined_alike(judge, write):
    flip = "ruleset: edison\nA: {monsters: [{card: X, position: set}]}\n"
    flip += "play: [{flip_summon: X}, {activate: X, target: X}]\n"
    write(
        "scenarios/flips.yaml", "---\n".join(flip.replace("X", name) for name in ("Man-Eater Bug", "Penguin Soldier"))
    )
    assert measured(judge, "modern")["effects"]["shared"] == ["Man-Eater Bug, effect 1 (trigger)"]
    assert measured(judge, "modern", "--strict")["effects"]["covered"] == 0


@pytest.mark.parametrize(
    ("name", "status"),
    [
        ("equal-spirit is both-destroyed", "killed"),
        ("hand-limit is 4", "survived"),
        ("main-during closes", "killed"),
        ("attack-target closes", "survived"),
        ("resolution comes before targeting", "survived"),
        ("Dawn Herald, effect 1 (trigger) is optional", "survived"),
    ],
)
def test_a_mutant_dies_only_where_a_scenario_notices(duels, name, status):
    game = games.load("starlight")
    mutant = next(each for each in mutants(game) if each.name == name)
    assert Hunter(Suite(game, read([duels])))(mutant).status == status


def test_a_proposal_kills_its_survivor(judge, duels):
    options = ("mutate", "starlight", "--kind", "trigger", "--json")
    before = judge(*options, "--proposals", 1, "--search", 20, "--out", "scenarios")
    run = before.json["rulesets"]["starlight"]
    proposed = {each["mutant"] for each in run["mutants"] if each["proposal"]}
    assert (before.code, run["killed"], len(proposed)) == (1, 0, 1)
    after = judge(*options, "--proposals", 0, "--fail-under", 1)
    assert after.code == 0
    assert not proposed & set(after.json["rulesets"]["starlight"]["survivors"])


def test_a_card_that_has_a_file_can_be_mutated(few_cards):
    game = games.load("edison")
    mutant = next(each for each in mutants(game) if each.kind == "trigger" and each.touches == ("Sangan",))
    assert [each.face("Sangan").effects[0].mandatory for each in (game, mutant.applied(game))] == [True, False]
