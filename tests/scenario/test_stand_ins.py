import pytest

from judge.games import load


@pytest.mark.parametrize("name", ["starlight", "ygo-2009", "edison", "modern"])
def test_every_stand_in_compiles_and_is_no_real_card(name):
    game = load(name)
    examples = game.ruleset.stand_ins.examples()
    assert [game.face(game.ruleset.card_named(each.upper())).name for each in examples] == examples != []
    assert not set(examples) & set(game.ruleset.cards)


def test_numbers_fill_the_stats(rule):
    ruling = rule("""
        ruleset: edison
        phase: battle
        A: {monsters: [a 1800 attacker]}
        B: {monsters: [{card: "2,000 DEF monster", position: defense}]}
        play: {attack: attacker, target: a 2000 defender}
    """)
    assert ruling.final["A"]["life"] == 7800
    assert ruling.final["A"]["monsters"][0]["card"] == "an 1800 attacker"


@pytest.mark.parametrize(("trap", "verdict"), [("a counter trap", "legal"), ("a normal trap", "illegal")])
def test_the_general_rule_holds(rule, trap, verdict):
    ruling = rule(f"""
        ruleset: modern
        phase: battle
        A: {{monsters: [a 1900 attacker], spells: [{trap}]}}
        B: {{monsters: [{{card: a flip monster, position: set}}]}}
        play:
          - {{attack: a 1900 attacker, target: the flip monster}}
          - activate: a flip monster
          - {{activate: {trap}, at: after-damage-calculation}}
    """)
    assert ruling.verdict == verdict


def test_stats_given_to_one_stand_in_do_not_reach_another(rule):
    ruling = rule("ruleset: starlight\nA: {followers: [{card: a follower, spirit: 50}, a follower]}")
    assert [card["spirit"] for card in ruling.final["A"]["followers"]] == [50, 1000]


def test_a_slip_gets_the_nearest_stand_in(rule):
    assert '"a flip monster"' in rule("ruleset: edison\nA: {hand: [a flp monster]}").error.cause


def test_a_spirit_returns_only_in_the_turn_of_its_summon(rule):
    ruling = rule("""
        ruleset: edison
        A: {monsters: [a spirit monster], hand: [a spirit monster]}
        play: [summon: a spirit, phase: end]
    """)
    assert (ruling.final["A"]["hand"], len(ruling.final["A"]["monsters"])) == (["a spirit monster"], 1)
