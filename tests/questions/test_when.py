import pytest

from judge import InputError, when
from judge.cli.completion import complete_card


def points(card, ruleset):
    return next(iter(when(card, ruleset)["rulesets"].values()))["points"]


def cells(card, ruleset):
    (effect,) = when(card, ruleset)["rulesets"][ruleset]["effects"]
    return {row["point"]: row["only"] or ("yes" if row["can"] else row["kind"]) for row in effect["timing"]}


@pytest.mark.parametrize(
    ("card", "ruleset", "expected"),
    [
        ("Mirror Force", "edison", ["attack-declaration"]),
        ("D.D. Warrior Lady", "ygo-2009", ["battle-result"]),
        ("D.D. Warrior Lady", "modern", ["after-damage-calculation"]),
        ("Don Zaloog", "ygo-2009", ["after-battle-damage"]),
        ("Heavy Storm", "modern", ["main-phase", "main-phase-2"]),
        ("Black Rose Dragon", "modern", ["main-phase", "main-phase-2", "summon-response"]),
        ("Shield Maiden", "starlight", ["attack-target"]),
        ("Lantern Page", "starlight", []),
    ],
)
def test_points(card, ruleset, expected):
    assert points(card, ruleset) == expected


def test_an_ignition_effect_answers_its_own_summon_only_in_the_older_eras():
    assert ["summon-response" in points("Exiled Force", era) for era in ("edison", "modern")] == [True, False]


def test_a_flip_waits_through_the_battle_and_needs_a_cause_elsewhere():
    table = cells("Ryko", "ygo-2009")
    assert [point for point, cell in table.items() if cell == "yes"] == ["battle-result", "summon-response"]
    assert (table["damage-calculation"], table["end-phase"]) == ("trigger-waits", "caused")
    assert table["attack-declaration"] == "moment-not-now"


def test_a_summon_trigger_follows_the_effects_that_can_make_that_summon():
    table = cells("Caius", "edison")
    assert (table["summon-response"], table["battle-step"]) == ("yes", "caused")
    assert table["damage-calculation"] == table["draw-phase"] == "moment-not-now"
    assert cells("Bottomless Trap Hole", "edison")["summon-negation"] == "moment-not-now"
    assert cells("Dawn Herald", "starlight")["battle-during"] == "caused"


def test_a_phase_that_a_condition_asks_for_is_timing_too():
    effects = when("Ultimate Offering", "edison")["rulesets"]["edison"]["effects"]
    assert ["draw-phase" in effect["points"] for effect in effects] == [True, False, False]


def test_provisos():
    assert cells("Book of Moon", "modern")["summon-negation"] == "chained"
    assert cells("Mirror Sprite", "starlight")["targeting"] == "raised"
    assert cells("Star Squire", "starlight")["main-during"] == "caused"
    assert cells("Fire Bolt", "starlight")["attack-target"] == "set"


def test_an_amendment_moves_the_answer(write):
    house = write("house.yaml", "{ruleset: house, extends: starlight, readings: {second-main: after-battle}}")
    assert "main2-during" not in points("Surge", "starlight")
    assert "main2-during" in points("Surge", house)


def test_json_has_each_ruleset_with_the_card_and_a_rule_for_each_point(judge):
    result = judge("when", "book", "of", "moon", "--json").json
    assert (result["format"], result["card"]) == (1, "Book of Moon")
    assert set(result["rulesets"]) == {"edison", "goat", "modern", "ygo-2009"}
    rows = [row for each in result["rulesets"].values() for row in each["effects"][0]["timing"]]
    assert all(row["rules"] and (row["can"] or row["reason"]) for row in rows)


def test_a_card_with_nothing_to_activate_says_so(judge):
    assert "no effect that is activated" in judge("when", "Jinzo").out


@pytest.mark.parametrize(("typed", "message"), [("Shrnk", 'Did you mean "Shrink"'), ("wing", "fits several cards")])
def test_unknown_cards(typed, message):
    with pytest.raises(InputError, match=message):
        when(typed)


def test_card_names_complete():
    assert complete_card("mirror f") == ["Mirror Force"]


@pytest.mark.parametrize(
    ("card", "ruleset", "summary"),
    [
        ("Heavy Storm", "modern", "In your main phase 1 or 2. Not in the damage step."),
        (
            "Exiled Force",
            "edison",
            "In your main phase 1 or 2, or right after a summon in your turn. Not in the damage step.",
        ),
        ("D.D. Crow", "edison", "In any phase. Not in the damage step. From the hand."),
        (
            "Shrink",
            "modern",
            "In any phase. In the damage step too, but only from its start until just before damage calculation. "
            "From the hand, only in your turn; not in the turn it was set.",
        ),
        (
            "Mystic Tomato",
            "edison",
            "When this card is destroyed by battle: at the end of the damage step. From the graveyard.",
        ),
        ("Fire Bolt", "starlight", "In your main phase; if it was set, in any phase. Not in the turn it was set."),
        ("Ambush", "starlight", "When an opposing follower declares an attack. Not in the turn it was set."),
    ],
)
def test_summary(card, ruleset, summary):
    assert when(card, ruleset)["rulesets"][ruleset]["effects"][0]["summary"] == summary


def test_a_window_that_an_amendment_closes_is_named(write):
    house = write("house.yaml", "{ruleset: house, extends: modern, timing: {battle-step: {admits: counter-trap}}}")
    (effect,) = when("D.D. Crow", house)["rulesets"]["house"]["effects"]
    assert effect["summary"].startswith("In any phase, but not in the battle step.")


def test_the_answer_is_short_and_names_eras_only_where_they_differ(judge):
    lines = judge("when", "Honest").out.splitlines()
    assert len(lines) <= 16
    assert "  edison, ygo-2009: Only in the damage step, from its start through damage calculation." in lines
    assert "  From the hand." in lines
    assert "window.damage-calculation" in judge("when", "Honest", "--verbose").out
