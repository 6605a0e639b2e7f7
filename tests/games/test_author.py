"""An author's ideas, as rules and cards of their own."""

from pathlib import Path

from judge.wording.headline import headline
from judge.wording.rulings import to_json

FOLDER = Path(__file__).parent / "author"


def test_they_work(judge):
    result = judge("check", str(FOLDER / "scenarios.yaml"), str(FOLDER / "keywords.yaml"))
    assert result.code == 0, result.out


def test_lint_stages_them_all(judge):
    result = judge("lint", *map(str, (FOLDER / "rules").iterdir()))
    assert [line.rpartition(": ")[2] for line in result.out.splitlines()] == ["clean"] * 5


def test_the_steps_cite_the_rule_whose_effect_decides(rule):
    board = "phase: battle, A: {followers: [Dusk Colossus], follower_deck: 3}, B: {followers: [Lantern Page]}"
    play = "{attack: Dusk Colossus, target: Lantern Page}"
    steps = to_json(rule(f"{{ruleset: '{FOLDER / 'rules/house.yaml'}', {board}, play: [{play}]}}"))["steps"]
    assert [step["kind"] for step in steps if "house.desperate" in step["rules"]] == ["berserk"]
    assert [step["kind"] for step in steps if "house.mourning" in step["rules"]] == ["applies", "damage"]


def test_the_starter_with_blockers_and_a_stack(judge, monkeypatch):
    assert judge("init", "raids", "--starter", "stack", "--extends", "edison").code == 2
    assert judge("init", "raids", "--starter", "stack").code == 0
    monkeypatch.chdir("raids")
    checked = judge("check", "--json").json
    assert (checked["passed"], checked["failed"], checked["errors"]) == (8, 0, 0)
    assert judge("lint").out == "raids: clean\n"


def test_the_headline_tells_the_soul_that_an_effect_moves_but_not_its_price(judge, write):
    effect = "{cost: {spend: {soul: 2}}, do: [{who: opponent, spend: {soul: 1}}, {receive: {soul: 1}}]}"
    card = f"{{card: Toll, define: {{kind: spell, subtype: ordinary, effects: {effect}}}}}"
    board = write("toll.yaml", f"ruleset: starlight\nA: {{hand: [{card}]}}\nplay: [{{activate: Toll}}]")
    said = judge("run", board).out.partition("Because")[0]
    assert "B loses 1 soul to Toll" in said
    assert "A gains 1 soul from Toll" in said
    assert "2 soul" not in said


def test_a_rule_names_cards_and_values_as_a_card_does(judge, write):
    effect = "{when: {summon-success: {name: Iron Sentinel}}, do: {summon-token: Grey Wolf}}"
    boost = "{continuous: {to: {tribe: wild beast}, gain: {spirit: 1}}}"
    write(
        "rules/pack.yaml",
        "format: 2\nextends: starlight\nproperties: [tribe]\nvalues: {tribe: [Wild Beast]}\n"
        f"rules: {{house.pack: {{statement: A wolf follows., effects: [{effect}, {boost}]}}}}\n"
        "cards: {Grey Wolf: {kind: follower, subtype: token, spirit: 500, tribe: WILD BEAST}}",
    )
    expect = "{A: {followers: [Iron Sentinel, {card: Grey Wolf, spirit: 501}]}}"
    board = f"{{ruleset: pack, A: {{follower_deck: [Iron Sentinel]}}, play: [{{peek: summon}}], expect: {expect}}}"
    assert judge("check", write("wolf.yaml", board)).out == "1 passed, 0 failed\n"


def test_an_attack_that_a_rule_bars_cites_that_rule(rule):
    board = "phase: battle, A: {followers: [Dusk Colossus]}, B: {followers: [Bastion Golem, Iron Sentinel]}"
    play = "{attack: Dusk Colossus, target: Iron Sentinel}"
    ruling = rule(f"{{ruleset: '{FOLDER / 'rules/keywords.yaml'}', {board}, play: [{play}]}}")
    assert "because of the rule combat.guard" in headline(ruling).text
    assert "combat.guard" in to_json(ruling)["steps"][-1]["rules"]


def test_a_rule_is_blamed_before_the_card_that_it_turns_on(rule, write):
    effect = "{if: {exists: {name: Silence Field}}, continuous: {to: {kind: follower}, gain: {spirit: 900}}}"
    write("rules/calm.yaml", f"extends: starlight\nrules: {{house.calm: {{statement: Calm., effects: {effect}}}}}")
    effects = "{target: {spirit: {max: 1000}}, do: {destroy: target}}"
    hand = f"[{{card: Snare, define: {{kind: spell, subtype: ordinary, effects: {effects}}}}}]"
    sides = (
        f"A: {{hand: {hand}, spells: [{{card: Silence Field, position: face-up}}]}}, B: {{followers: [Lantern Page]}}"
    )
    ruling = rule(f"{{ruleset: rules/calm.yaml, {sides}, play: [{{activate: Snare, target: Lantern Page}}]}}")
    assert "since the rule house.calm applies" in headline(ruling).text


def test_a_third_attack_is_refused_for_the_two_before(rule):
    sides = "A: {followers: [Comet Rider]}, B: {followers: [Lantern Page]}"
    plays = "[{attack: Comet Rider, target: Lantern Page}, {attack: Comet Rider}, {attack: Comet Rider}]"
    ruling = rule(f"{{ruleset: '{FOLDER / 'rules/keywords.yaml'}', phase: battle, {sides}, play: {plays}}}")
    assert "already attacked twice in this turn" in headline(ruling).text


def test_an_edition_blames_no_ruling_on_a_new_property(judge):
    files = [str(FOLDER / each) for each in ("rules/keywords.yaml", "keywords.yaml")]
    result = judge("diff", "starlight", *files, "--json").json
    causes = {each["title"]: each["causes"] for each in result["changed"]}
    assert causes["There is no fourth link"] == ["rule effects.chain-limit added"]
    assert causes["Bastion Golem cannot attack"] == ["card Bastion Golem added"]
    texts = " ".join(each["now"] for each in result["summary"])
    assert "properties" not in texts
    assert "Choose one: Draw a card. Or: Gain 1 soul. Or: Target" in texts
    assert "becomes the spirit of the other until" in texts


def test_a_ruling_that_needs_a_new_card_is_not_called_overturned(judge, write, monkeypatch):
    monkeypatch.setattr("judge.regression.overview.BOARDS", 3)  # for each of the other changes
    board = f"title: A leech\nruleset: '{FOLDER / 'rules/keywords.yaml'}'\nA: {{followers: [Soul Leech]}}"
    out = judge("diff", "starlight", str(FOLDER / "rules/keywords.yaml"), write("leech.yaml", board)).out
    assert "New, because of card Soul Leech added\n    A leech\n" in out
    assert "Overturned" not in out


def test_a_fault_in_a_ruleset_is_told_once(judge, write):
    write("rules/slip.yaml", "extends: starlight\nsettings: {hand-limt: 4}")
    out = judge("check", write("two.yaml", "ruleset: slip\n---\nruleset: slip")).out
    assert out.count("hand-limt") == 1
    assert "2 could not be read" in out
