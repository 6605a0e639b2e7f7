"""An author guesses at a word, or writes an effect that cannot work, and is told what to write."""

import pytest


def edition(write, effect):
    card = f"Probe: {{kind: follower, spirit: 1, effects: [{effect}]}}"
    return write("rules/second.yaml", f"format: 2\nextends: starlight\ncards:\n  {card}\n")


@pytest.mark.parametrize(
    ("effect", "hint"),
    [
        ("{when: {destroyed-by-battle: self}, do: {draw: 1}}", "battle-destruction (is destroyed by battle)"),
        ("{when: {peek: opponent}, do: {draw: 1}}", "summon-payment (pays for a peek)"),
        ("{when: {attack-target: {side: you}}, do: {draw: 1}}", '"yours: true"'),
        ("{do: {negate: activation}}", "negate-activation ("),
        ("{continuous: {set: {spirit: 0}}}", "fix (Sets its current value)"),
        ("{do: {destroy: {this-turn: summoned}}}", "past ("),
        ("{do: {draw: {chain-length: true}}}", "links, "),
        ("{do: {destory: self}}", 'Did you mean "destroy"?'),
        ("{do: {destroy: {other: true}}}", "except ("),
        ("{do: {juggle: self}}", '"judge words actions"'),
    ],
)
def test_a_guess_is_answered_by_its_meaning(judge, write, effect, hint):
    edition(write, effect)
    assert hint in judge("lint").out


def test_words_are_found_while_a_card_is_at_fault(judge, write):
    edition(write, "{do: {juggle: self}}")
    assert "summon-payment\n      pays for a peek" in judge("words", "peek").out
    section = judge("words", "link", "filters", "--json").json["words"]
    assert {each["section"] for each in section} == {"link filters"}
    listed = {each["word"] for each in judge("words", "--json").json["words"]}
    assert {"spirit", "transform", "arrived"} <= listed
    assert "piercing" not in listed
    assert judge("words", "juggle").out.startswith("No word")


def timing(judge, write, effect):
    edition(write, effect)
    ruleset = judge("when", "Probe", "-r", "second", "--json").json["rulesets"]["second"]
    return ruleset["points"], ruleset["effects"][0]["summary"]


@pytest.mark.parametrize(
    ("effect", "why"),
    [
        ("{when: {destroyed: self}, do: {damage: 100}}", 'Write "from: graveyard".'),
        ("{when: {draw-start: self}, do: {damage: 100}}", "is about a player"),
        ("{cost: {spend: {soul: 4}}, do: {damage: 100}}", "nobody can have more than 3"),
    ],
)
def test_when_gives_a_dead_effect_its_reason_and_no_time(judge, write, effect, why):
    points, summary = timing(judge, write, effect)
    assert points == []
    assert summary.startswith("It can never be used: ")
    assert why in summary


@pytest.mark.parametrize(
    "effect",
    [
        "{when: {draw-start: you}, do: [{draw: 0}, {damage: 100}]}",
        "{when: [{draw-start: you}, {main-start: self}], do: {damage: 100}}",
    ],
)
def test_when_keeps_the_time_of_an_effect_that_is_dead_only_in_part(judge, write, effect):
    points, summary = timing(judge, write, effect)
    assert "draw-start" in points
    assert "But it cannot work as written: " in summary
