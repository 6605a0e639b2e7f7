"""Each word and setting of the plain game, tried as an amendment to the game that `judge init` writes."""

import pytest

from judge.publish.starter import create
from judge.wording.rulings import reason, to_json


@pytest.fixture
def duel(tmp_path, write, rule):
    create(tmp_path, name="base")

    def ruled(amendment, scenario):
        write("house.yaml", f"{{extends: rules/base, {amendment}}}")
        return rule(f"{{ruleset: house.yaml, {scenario}}}")

    return ruled


def choose(name, value):
    return f"{name}: {{value: {value}, answers: {{{value}: It is {value}.}}}}"


def battle(attacker, target):
    return f"""phase: battle, A: {{units: [{{card: Left, {attacker}}}]}}, B: {{units: [{{card: Right, {target}}}]}},
        play: [{{attack: Left, target: Right}}]"""


def fallen(ruling):
    return ruling.final["A"]["graveyard"] + ruling.final["B"]["graveyard"]


def lives(ruling):
    return ruling.final["A"]["life"], ruling.final["B"]["life"]


def cited(ruling):
    return {rule for step in to_json(ruling)["steps"] for rule in step["rules"]}


@pytest.mark.parametrize(
    ("answer", "losers"),
    [
        ("neither-destroyed", []),
        ("both-destroyed", ["Left", "Right"]),
        ("attacker-wins", ["Right"]),
        ("defender-wins", ["Left"]),
    ],
)
def test_a_tie(duel, answer, losers):
    assert fallen(duel(f"settings: {{{choose('tied-battle', answer)}}}", battle("power: 2", "power: 2"))) == losers


@pytest.mark.parametrize(
    ("answer", "won", "lost"),
    [("none", (20, 20), (20, 20)), ("to-defender", (20, 17), (20, 20)), ("to-either", (20, 17), (17, 20))],
)
def test_excess_damage(duel, answer, won, lost):
    amendment = f"settings: {{{choose('excess-damage', answer)}}}"
    assert lives(duel(amendment, battle("power: 5", "power: 2"))) == won
    assert lives(duel(amendment, battle("power: 2", "power: 5"))) == lost


def test_a_reading_of_a_plain_setting_is_reported(duel):
    reading = "readings: {excess-damage: {value: none, answers: {none: No., to-either: Yes.}}}"
    assert duel(reading, battle("power: 5", "power: 2")).depends_on == ["excess-damage"]
    assert duel(reading, battle("power: 2", "power: 2")).depends_on == []


ARMOUR = f"stats: [power, armour, energy], settings: {{{choose('defense-stat', 'armour')}}}"


def test_one_stat_may_be_set_against_another(duel):
    ruling = duel(ARMOUR, battle("power: 3", "power: 9, armour: 2"))
    assert fallen(ruling) == ["Right"]
    assert "Left, with 3 power, meets Right, with 2 armour." in [step["text"] for step in to_json(ruling)["steps"]]


@pytest.mark.parametrize(
    ("left", "right", "losers"),
    [
        ((3, 3), (2, 3), ["Right"]),
        ((3, 2), (2, 3), ["Left", "Right"]),
        ((2, 3), (2, 3), []),
        ((1, 1), (1, 2), ["Left"]),
    ],
)
def test_trading_blows(duel, left, right, losers):
    stats = (f"power: {power}, armour: {armour}" for power, armour in (left, right))
    assert fallen(duel(f"{ARMOUR}, timing: {{clash: {{do: [trade-blows, remove-losers]}}}}", battle(*stats))) == losers


def test_an_attack_ends_if_its_target_has_gone(duel):
    ruling = duel(
        "cards: {Volley: {subtype: swift}}",
        """phase: battle, A: {units: [Giant], hand: [Volley]}, B: {units: [Pikeman]},
        play: [{attack: Giant, target: Pikeman}, {activate: Volley, target: Pikeman}]""",
    )
    assert (ruling.verdict, lives(ruling), fallen(ruling)) == ("legal", (20, 20), ["Volley", "Pikeman"])
    assert ruling.steps[-1].kind == "attack-stops"


def test_direct_attacks_past_defenders(duel):
    scenario = "phase: battle, A: {units: [Giant]}, B: {units: [Pikeman]}, play: [{attack: Giant}]"
    assert duel("", scenario).verdict == "illegal"
    replays = "timing: {attack-declaration: {next: [{to: end, if: defenders-changed}, clash]}}"
    assert lives(duel(f"settings: {{{choose('direct-attacks', 'always')}}}, {replays}", scenario)) == (20, 15)


def test_a_fresh_attacker(duel):
    scenario = "A: {hand: [Pikeman]}, play: [{summon: Pikeman}, {phase: battle}, {attack: Pikeman}]"
    assert lives(duel("", scenario)) == (20, 18)
    ruling = duel(f"settings: {{{choose('fresh-attackers', 'forbidden')}}}", scenario)
    assert ruling.stopped_at == 3 and "setting.fresh-attackers" in cited(ruling)


def test_a_limit_on_summons_is_per_turn(duel):
    board, summon = "A: {hand: [Pikeman, Pikeman]}", "{summon: Pikeman}"
    limit = "settings: {summons-per-turn: {value: 1}}"
    assert duel("", f"{board}, play: [{summon}, {summon}]").verdict == "legal"
    assert duel(limit, f"{board}, play: [{summon}, {summon}]").stopped_at == 2
    assert duel(limit, f"{board}, play: [{summon}, {{phase: main}}, {{phase: main}}, {summon}]").verdict == "legal"


@pytest.mark.parametrize(
    ("board", "play", "why"),
    [
        ("hand: [Giant]", "summon: Giant", "it costs 4 energy, and A has 3"),
        ("hand: [Volley], units: [Scout], energy: 1", "activate: Volley", "it costs 2 energy, and A has 1"),
        ("hand: [Volley]", "summon: Volley", "not a card that can be summoned"),
        ("graveyard: [Scout]", "summon: Scout", "from the graveyard"),
    ],
)
def test_refusals(duel, board, play, why):
    assert why in reason(duel("", f"A: {{{board}}}, play: [{{{play}}}]"))


def test_an_effect_changes_a_price(duel):
    cards = "cards: {Smith: {kind: unit, effects: {continuous: {to: {from: hand}, gain: {energy: -2}}}}}"
    scenario = "A: {units: [Smith], hand: [Giant, Pikeman]}, play: [{summon: Giant}, {summon: Pikeman}]"
    ruling = duel(cards, scenario)
    assert (ruling.verdict, ruling.final["A"]["energy"]) == ("legal", 1)


@pytest.mark.parametrize(("energy", "verdict", "life"), [(2, "illegal", 20), (3, "legal", 20), (7, "legal", 16)])
def test_a_price_and_a_cost_are_both_paid(duel, energy, verdict, life):
    effect = "{cost: {spend: {energy: 1}}, do: {damage: {resource: energy}}}"
    cards = f"cards: {{Flare: {{kind: tactic, energy: 2, effects: {effect}}}}}"
    ruling = duel(cards, f"A: {{hand: [Flare], energy: {energy}}}, play: [{{activate: Flare}}]")
    assert (ruling.verdict, ruling.final["B"]["life"]) == (verdict, life)


def test_a_set_card_is_paid_for_once(duel):
    sets = "classes: {set: setting}, timing: {main-phase: {admits: [slow, set]}}"
    scenario = "A: {hand: [Volley]}, B: {units: [Scout]}, play: [{set: Volley}, {activate: Volley}]"
    assert duel(sets, scenario).stopped_at == 1
    ruling = duel(f"{sets}, zones: {{tactics: {{positions: [set, face-up]}}}}", scenario)
    assert (ruling.verdict, ruling.final["A"]["energy"]) == ("legal", 1)


def test_refilling(duel):
    refills = "resources: {energy: {most: 6}}, timing: {turn-start: {do: [begin-turn, refill-resources]}}"
    final = duel(refills, "A: {energy: 1}, B: {energy: 0}, play: [{phase: main}]").final
    assert (final["A"]["energy"], final["B"]["energy"]) == (1, 6)


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        (choose("tied-battle", "both-destroy"), 'Did you mean "both-destroyed"?'),
        (choose("excess-damge", "to-either"), 'Did you mean "excess-damage"?'),
        (choose("attack-stat", "powr"), 'Did you mean "power"?'),
        (choose("summons-per-turn", "one"), "must be a whole number"),
    ],
)
def test_an_answer_that_means_nothing_is_refused(duel, setting, message):
    error = str(duel(f"settings: {{{setting}}}", "A: {}").error)
    assert "house.yaml:1:" in error and message in error


def test_a_setting_of_ones_own_may_resemble_one_of_ours(duel):
    amendment = "settings: {summon-per-turn: {value: 1}}, zones: {units: {size: summon-per-turn}}"
    assert duel(amendment, "A: {}").verdict == "legal"
