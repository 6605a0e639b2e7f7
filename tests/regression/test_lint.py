import pytest


def faults(judge, name):
    return [(each["kind"], each["message"]) for each in judge("lint", name, "--json").json["rulesets"][name]["faults"]]


def test_a_built_in_ruleset_is_clean(judge):
    """`.ci/run` lints them all."""
    result = judge("lint", "starlight")
    assert (result.code, result.out.count(": clean")) == (0, 1)


def test_a_sound_amendment_is_clean(judge, amend):
    timing = "timing: {damage-calculation: {chains: none}, second-thoughts: {after: attack-target, chains: any}}"
    assert faults(judge, amend(f"settings: {{starting-life: 5000, hand-limit: 7}}\n{timing}")) == []


@pytest.mark.parametrize(
    ("text", "kind", "words"),
    [
        ("timing: {attack-target: {next: damage-calculation}}", "unreachable", '"during-combat"'),
        ("timing: {summoning: {next: [summon-success, end]}}", "unreachable", "never taken"),
        ("timing: {during-combat: {next: []}}", "dead-end", '"during-combat" has no way on'),
        ("timing: {during-combat: {holds: destroyed}}", "dead-end", "before it is released"),
        ("timing: {after-graveyard: {next: battle-destruction}}", "loop", "battle-destruction → entering-graveyard"),
        ("timing: {battle-end: {next: main-start}}", "loop", "main-start → main-during"),
        ("timing: {summoning: {until: sumon-failed}}", "undefined", 'Did you mean "summon-failed"'),
        ("timing: {summoning: {announces: [summoning, sunrise]}}", "undefined", 'no moment "sunrise"'),
        ("timing: {summoning: {rules: summon.pints}}", "citation", 'no rule "summon.pints"'),
        ("timing: {summon-success: {announces: []}}", "never-activated", "Dawn Herald"),
        ("timing: {attack-declaration: {chains: none, triggers: wait}}", "never-activated", "Deck Warden"),
        ("timing: {cost: {do: []}}", "incomplete", "pay-costs"),
        ("timing: {draw-during: {rests: false}}", "incomplete", 'the phase "draw"'),
        ("classes: {launch: a launch}\ntiming: {summoning: {admits: launch}}", "undefined", '"launch"'),
        ("rules: {combat.spirit: {source: null}}", "no-source", '"combat.spirit"'),
        ("cards: {Surge: {effects: {do: {explode: 1}}}}", "card", "explode"),
    ],
)
def test_each_fault_is_found(judge, amend, text, kind, words):
    assert any(kind == found and words in message for found, message in faults(judge, amend(text)))


def test_all_faults_are_listed_with_their_lines(judge, amend):
    result = judge("lint", amend("timing:\n  summoning: {until: never}\n  cost: {rules: nothing}"))
    assert result.code == 1
    assert sorted(line.split()[0] for line in result.out.splitlines()[:-1]) == ["house.yaml:4:", "house.yaml:5:"]


def test_a_statement_is_stale_until_it_is_reworded(judge, amend):
    base = amend("rules: {hand: The hand limit is five cards.}", name="base")
    assert [kind for kind, _ in faults(judge, amend("settings: {hand-limit: 7}", base))] == ["stale"]
    assert faults(judge, amend("settings: {hand-limit: 7}\nrules: {hand: The hand limit is seven.}", base)) == []


def test_a_rule_on_chains_goes_stale_with_its_window(judge, amend):
    ((kind, message),) = faults(
        judge, amend("timing: {battle-step: {chains: one, rules: attack.battle-step}}", "edison")
    )
    assert kind == "stale"
    assert "attack.battle-step" in message


def test_a_ruleset_that_cannot_be_read_is_exit_2(judge, write):
    write("rules/house.yaml", "ruleset: [")
    assert judge("lint").code == judge("lint", "edsion").code == 2
