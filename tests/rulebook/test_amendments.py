from functools import cache

import pytest

from judge.games import load, prepare
from judge.rulebook.amend import amend
from judge.rulebook.errors import InputError, Place
from judge.rulebook.files import built_in, find, read_layers
from judge.rulebook.graph import ways_on
from judge.rulebook.ruleset import Ruleset
from judge.rulebook.spelling import respelt
from judge.rulebook.yamlfile import Map, located
from judge.scenario.reader import from_text
from judge.scenario.ruling import play_out
from judge.wording.rulings import to_json

RULESETS = ("starlight", "ygo-2009", "edison", "modern")
STARLIGHT = """
phase: battle
A: {followers: [Iron Sentinel], hand: [Surge]}
B: {followers: [Dusk Colossus]}
play:
  - {attack: Sentinel, target: Colossus}
  - {activate: Surge, target: Sentinel, at: %s}
"""
YUGIOH = """
phase: battle
A: {monsters: [Shura], hand: [Kalut], spells: [Book of Moon]}
B: {monsters: [Summoned Skull]}
play:
  - {attack: Shura, target: Skull}
  - {activate: %s}
"""
KALUT = YUGIOH % "Kalut, at: damage-calculation"


@pytest.fixture
def house(write, rule):
    """The ruling of a board under an amendment."""

    def ruled(base, amendment, board=""):
        write("house.yaml", f"ruleset: house\nextends: {base}\n{amendment}")
        return rule(f"ruleset: house.yaml\n{board}")

    return ruled


def cited(ruling):
    rules = ruling.game.ruleset.rules
    return {name: rules[name].statement for step in ruling.steps for name in ruling.rules_of(step)}


def successors(ruling, point):
    return [target for target, _ in ways_on(ruling.game.ruleset.graph, point)]


def test_a_setting(house):
    ruling = house("starlight", "settings: {starting-life: 5000}")
    assert ruling.final["A"]["life"] == 5000
    assert cited(ruling)["house.starting-life"] == "A duelist's starting life is 5000."
    assert "4000" not in str(cited(ruling))


def test_a_setting_amended_twice_drops_the_first_wording(house, write):
    write("club.yaml", "extends: edison\nsettings: {starting-life: {value: 100, statement: You have 100 life.}}")
    assert "100 life" in str(cited(house("club.yaml", "")))
    statements = str(cited(house("club.yaml", "settings: {starting-life: 200}")))
    assert "200" in statements
    assert "100" not in statements


def test_a_reading(house):
    board = "phase: battle\nA: {followers: [Iron Sentinel]}\nB: {followers: [a 1500 follower]}\n"
    ruling = house(
        "starlight", "readings: {equal-spirit: both-destroyed}", board + "play: {attack: Iron, target: 1500}"
    )
    assert ruling.final["A"]["graveyard"] == ["Iron Sentinel"]
    assert "both are destroyed" in cited(ruling)["house.equal-spirit"]
    assert "neither" not in str(cited(ruling))


@pytest.mark.parametrize("base", RULESETS)
def test_closing_a_point(house, base):
    board = STARLIGHT % "damage-calculation" if base == "starlight" else KALUT
    point = "before-damage-calculation" if base == "modern" else "damage-calculation"  # where Kalut is used
    board = board.replace("damage-calculation", point)
    before = house(base, "", board)
    after = house(base, f"timing: {{{point}: {{chains: none}}}}", board)
    assert (before.verdict, after.verdict, after.stopped_at) == ("legal", "illegal", 2)
    old, new = (each.game.ruleset.graph for each in (before, after))
    assert set(old.edges()) - set(new.edges()) == {(point, "effect:start")}
    assert "no chain may be started" in cited(after)[f"house.window.{point}"]
    stale = {f"window.{point}", *before.game.book.timing[point].rules}
    assert not stale & set(after.game.ruleset.rules)


@pytest.mark.parametrize("base", RULESETS[1:])
def test_opening_a_point(house, base):
    board = YUGIOH % "Book of Moon, target: Skull, at: attacker-selection"
    before = house(base, "", board)
    after = house(base, "timing: {attacker-selection: {chains: any}}", board)
    assert (before.verdict, after.verdict, after.chains) == ("illegal", "legal", [["Book of Moon"]])
    old, new = (each.game.ruleset.graph for each in (before, after))
    assert set(new.edges()) - set(old.edges()) == {("attacker-selection", "effect:start")}


def test_opening_a_point_to_more_chains_and_cards(house):
    board = YUGIOH % "Book of Moon, target: Skull, at: damage-calculation"
    assert house("ygo-2009", "", board).verdict == "illegal"
    ruling = house("ygo-2009", "timing: {damage-calculation: {chains: any, admits: fast}}", board)
    assert ruling.verdict == "legal"
    assert "cannot be spread over several chains" not in str(cited(ruling))


@pytest.mark.parametrize(
    ("base", "after", "board"),
    [("starlight", "attack-target", STARLIGHT % "pause")]
    + [(base, "battle-step", YUGIOH % "Book of Moon, target: Skull, at: pause") for base in RULESETS[1:]],
)
def test_inserting_a_point(house, base, after, board):
    assert 'no timing point of house: "pause"' in house(base, "", board).error.cause
    ruling = house(base, f"timing: {{pause: {{after: {after}, title: A pause, chains: any}}}}", board)
    assert ruling.verdict == "legal"
    assert "pause" in [step.point for step in ruling.steps]
    assert successors(ruling, after)[-1] == "pause"
    assert successors(ruling, "pause")[-1] == ("during-combat" if base == "starlight" else "damage-step-start")
    assert not set(load(base).book.timing[after].rules) & set(cited(ruling))


def test_an_inserted_point_admits_only_what_its_neighbour_does(house):
    amendment = "timing: {pause: {after: damage-step-start, chains: any}}"
    assert house("edison", amendment, YUGIOH % "Book of Moon, target: Skull, at: pause").verdict == "illegal"


def test_an_inserted_point_is_reached_whichever_way_play_goes_on(house):
    amendment = "readings: {second-main: after-battle}\ntiming: {two: {after: one}, one: {after: battle-end}}"
    ruling = house("starlight", amendment, "phase: battle\nplay: {phase: main2}")
    assert [node.id for node, *_ in ruling.duel.trail][1:5] == ["battle-end", "one", "two", "main2-start"]


def test_moving_a_point(house):
    board = STARLIGHT % "during-combat"
    assert house("starlight", "", board).final["B"]["graveyard"] == ["Dusk Colossus"]
    ruling = house("starlight", "timing: {during-combat: {after: damage-calculation}}", board)
    assert ruling.final["A"]["graveyard"] == ["Surge", "Iron Sentinel"]
    assert "combat.points" not in cited(ruling)


def test_removing_a_point(house):
    board = "phase: battle\nA: {followers: [Duel Adept]}\nplay: {attack: Adept}"
    before, after = house("starlight", "", board), house("starlight", "timing: {during-combat: null}", board)
    assert after.final["B"]["life"] == before.final["B"]["life"] + 100
    assert "during-combat" not in after.game.ruleset.graph
    assert "the combat itself" not in str(cited(after))


def test_removing_a_phase(house):
    amendment = "phases: {standby: null}\ntiming: {standby-phase: null}"
    ruling = house("edison", amendment, "phase: draw\nplay: {phase: main}")
    assert ruling.verdict == "legal"
    assert "draw, standby" not in str(cited(ruling))


def test_an_amendment_that_rewords_the_rule_is_cited_in_its_own_words(house):
    amendment = "timing: {damage-calculation: {chains: none}}\nrules: {damage-step.calculation: Only count.}"
    assert cited(house("edison", amendment, KALUT))["damage-step.calculation"] == "Only count."


def test_a_change_that_changes_nothing_keeps_the_rules(house):
    ruling = house("starlight", "timing: {during-combat: {chains: any, after: attack-target}}")
    assert ruling.game.ruleset.rules == load("starlight").ruleset.rules


def test_rewording_a_generated_rule(house):
    assert cited(house("edison", "rules: {setting.starting-life: Plenty.}"))["setting.starting-life"] == "Plenty."


@pytest.mark.parametrize("name", ["Ryko, Lightsworn Hunter", "ryko", "21502796"])
def test_an_erratum_changes_only_the_keys_given(house, name):
    face = house("edison", f"cards: {{{name}: {{ATK: 1,500}}}}").game.face("Ryko, Lightsworn Hunter")
    assert (face.stats, len(face.effects)) == ({"atk": 1500, "def": 100, "level": 2}, 1)
    assert load("edison").face("Ryko, Lightsworn Hunter").stats["atk"] == 200


def test_an_erratum_to_a_form_keeps_its_condition(house):
    game = house("starlight", "cards: {Star Squire: {starlight: {spirit: 3000}}}").game
    assert set(game.ruleset.cards["Star Squire"]["starlight"]) == {"spirit", "if"}


AMENDMENT = """\
settings: {starting-life: 5000}
readings: {negated-attack: counts}
timing:
  pause: {after: battle-step, chains: any, admits: [fast]}
cards:
  Summoned Skull: {def: 5, attribute: LIGHT}
  Book of Moon:
    effects:
      - target: {kind: monster, attribute: LIGHT, name: ["Ryko, Lightsworn Hunter", Summoned Skull]}
        do: {change-position: target, to: defense}
"""


@pytest.mark.parametrize(
    "typed",
    [
        AMENDMENT.upper(),
        AMENDMENT.lower(),
        AMENDMENT.title(),
        AMENDMENT.replace('"', "").replace("5000", "5,000").replace("[fast]", "fast"),
        AMENDMENT.replace("defense", "defence").replace("def:", "Defence:").replace("5000", '"5000"'),
        AMENDMENT.replace("starting-life", "Starting Life").replace("battle-step", "battle_step").replace(" ", "\xa0"),
    ],
    ids=["upper", "lower", "title", "commas", "spelling", "spaces"],
)
def test_amendments_as_typed(house, typed):
    board = YUGIOH % "Book of Moon, target: Skull, at: pause"
    clean = to_json(house("edison", AMENDMENT, board))
    assert clean["final"]["B"]["graveyard"] == ["Summoned Skull"]
    assert to_json(house("Edison", typed + "\n", board)) == clean


@pytest.mark.parametrize("name", RULESETS)
def test_respelling_leaves_a_careful_ruleset_alone(name):
    data = Map()
    for _, layer in read_layers(find(name)):
        assert respelt(layer, data) == layer
        data = amend(data, layer)


def test_a_copy_of_a_built_in_ruleset_rules_alike(rule, tmp_path):
    for file in (built_in("rules") / "starlight").rglob("*.yaml"):
        (tmp_path / "copy").mkdir(exist_ok=True)
        (tmp_path / "copy" / file.name).write_text(file.read_text("utf-8"), "utf-16", newline="\r\n")
    ours, theirs = (to_json(rule(f"ruleset: {name}{STARLIGHT % 'during-combat'}")) for name in ("starlight", "./copy"))
    assert ours == theirs


@pytest.mark.parametrize(
    ("amendment", "cause"),
    [
        ("setings: {}", 'Did you mean "settings"?'),
        ("settings: [1]", "must be a mapping"),
        ("settings: {starting-lif: 1}", 'Did you mean "starting-life"?'),
        ("settings: {starting-life: lots}", "whole number"),
        ("settings: {hand-limit: -1}", "whole number"),
        ("readings: {equal-spirit: both}", "both-destroyed"),
        ("timing: {damage-calc: {chains: none}}", 'Did you mean "damage-calculation"?'),
        ("timing: {damage-calculation: {chains: tow}}", "none, one, any"),
        ("timing: {damage-calculation: {chain: none}}", 'Did you mean "chains"?'),
        ("timing: {damage-calculation: closed}", "must be a mapping"),
        ("timing: {damage-calculation: {next: [[1]]}}", "should be a mapping"),
        ("timing: {damage-calculation: {next: main-start}}", "no point of the track"),
        ("timing: {damage-calculation: {do: compare-spirt}}", 'Did you mean "compare-spirit"?'),
        ("timing: {pause: {after: atack-target}}", 'Did you mean "attack-target"?'),
        ("timing: {one: {after: two}, two: {after: one}}", 'no timing point "two"'),
        ("timing: {end: {after: attack-target}}", 'cannot be "end"'),
        ("rules: {combat.points: null}", "still needs"),
        ("rules: {mine: {source: me}}", 'needs the key "statement"'),
        ("cards: {Iron Sentinal: {spirit: 1}}", 'Did you mean "Iron Sentinel"?'),
        ("cards: {Iron Sentinel: {sprit: 1}}", 'Did you mean "spirit"?'),
        ("cards: {Iron Sentinel: {spirit: high}}", "whole number"),
        ("cards: {Fire Bolt: {effects: {do: {damge: 1}}}}", 'Did you mean "damage"?'),
        ("stand-ins: {'a {power} one': {kind: follower}}", "spirit"),
        ("format: 3", "formats 1 and 2"),
        ("timing: {attack-declaration: {do: resolve-link}}", "needs a chain link"),
    ],
)
def test_a_broken_amendment_gets_file_line_and_cause(house, amendment, cause):
    error = house("starlight", amendment, STARLIGHT % "during-combat").error
    assert str(error.place).endswith("house.yaml:3")
    assert cause in error.cause


@cache
def whole_turn(name):
    side = (
        "{followers: [Iron Sentinel], hand: [Fire Bolt]}"
        if name == "starlight"
        else "{monsters: [Kozaky], hand: [a spell]}"
    )
    plays = (
        "[activate: Bolt, phase: battle, attack: Iron"
        if name == "starlight"
        else "[activate: spell, phase: battle, attack: Kozaky"
    )
    return from_text(f"A: {side}\nplay: {plays}, phase: main]")[0]


def changed(name, timing):
    base = load(name).ruleset.data
    layer = located({"ruleset": "house", "timing": timing}, Place("house.yaml", 1))
    return prepare(Ruleset(amend(base, layer)))


@pytest.mark.parametrize("name", RULESETS)
def test_a_closed_point_may_be_inserted_anywhere_and_changes_no_outcome(name):
    game = load(name)
    amended = changed(name, {f"after.{point}": {"after": point, "chains": "none"} for point in game.book.timing})
    before, after = (play_out(whole_turn(name), each) for each in (game, amended))
    assert before.verdict == "legal"
    assert after.outcome() == before.outcome()
    assert set(cited(after)) <= set(amended.ruleset.rules)


@pytest.mark.parametrize("name", RULESETS)
def test_any_point_may_be_removed_or_moved_without_a_crash(name):
    points, ruled = list(load(name).book.timing), 0
    for index, point in enumerate(points):
        for change in (None, {"after": points[index - 2]}):
            try:
                ruling = play_out(whole_turn(name), changed(name, {point: change}))
                error = ruling.error
            except InputError as refusal:
                error = refusal
            assert error is None or error.place.file == "house.yaml"
            ruled += error is None and bool(to_json(ruling)["steps"])
    assert ruled > len(points)


def test_a_name_that_spans_points_spans_one_inserted_between_them(house):
    ruleset = house("ygo-2009", "timing: {one: {after: after-battle-damage}, two: {after: battle-result}}").game.ruleset
    assert [ruleset.book.timing[name].also for name in ("one", "two")] == [["after-damage-calculation"], []]


def test_a_ruleset_that_fails_only_when_it_runs_is_blamed(house):
    error = house("edison", "settings: {monster-zones: {value: x, answers: {x: Many.}}}", KALUT).error
    assert error.place.file.endswith("house.yaml")
    assert "the ruleset house breaks down" in error.cause


def test_a_closed_new_point_leaves_triggers_to_the_next(house):
    board = """
phase: battle
A: {monsters: [Kozaky]}
B: {hand: [Gorz]}
play: [attack: Kozaky, {activate: Gorz, at: after-damage-calculation}]
"""
    assert house("edison", "timing: {pause: {after: damage-calculation, chains: none}}", board).verdict == "legal"
