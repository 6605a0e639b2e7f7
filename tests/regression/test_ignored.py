"""Nothing that an author writes is ignored in silence."""

import pytest

from judge.regression.lint import lint


def follower(effect):
    return f"cards: {{New: {{kind: follower, spirit: 1, effects: {{{effect}}}}}}}"


def spell(effect, subtype="instant"):
    return f"cards: {{New: {{kind: spell, subtype: {subtype}, effects: {{{effect}}}}}}}"


def rule(effect):
    return f"rules: {{house.new: {{statement: New., effects: {{{effect}}}}}}}"


AIMED, LATER = "target: {kind: follower}, do: ", "{when: {discard-end: any}, do: {bring-back: target}}"
SLIPS = [
    ("settings: {rage-limit: {value: 3, source: Us}}", 'nothing consults the setting "rage-limit"'),
    ("settings: {peek-costs: {value: 2, source: Us}}", 'Did you mean "peek-cost"'),
    ("readings: {equal-spirit: {value: attacker-wins, answers: {attacker-wins: It wins.}}}", "nothing carries out"),
    ("rules: {combat.beserk: {statement: New.}}", 'Did you mean "combat.berserk"'),
    ("rules: {house.new: {statement: New., explains: beserk}}", 'Did you mean "berserk"'),
    ("cards: {Iron Sentinal: {kind: follower, spirit: 1}}", 'Did you mean "Iron Sentinel"'),
    ("zones: {altar: {role: supports}}", "the one zone with the role supports"),
    ("zones: {hand: {size: 7}}", '"hand-limit"'),
    ("zones: {shrine: {role: reserve, holds: folower}}", 'Did you mean "follower"'),
    ("moments: {sunrise: {text: the sun rises}}", "never comes"),
    ("timing: {after-resolution: {admits: fast}}", 'Add "chains'),
    ("timing: {cost: {chains: any}}", '"answerable-if"'),
    ("timing: {battle-start: {admits: [fast, peek]}}", '"peek" is only for a point where play waits'),
    ("timing: {summoning: {pauses: true}}", '"pauses" has no effect'),
    ("timing: {main-start: {do: compare-spirit}}", "needs an attack under way"),
    (follower("when: {destroyed: self}, do: {damage: 1}"), 'Write "from: graveyard"'),
    (follower("when: {after-graveyard: self}, do: {damage: 1}"), 'Write "from: graveyard"'),
    (follower("when: {draw-start: self}, do: {damage: 1}"), 'Write "draw-start: you"'),
    (follower("when: {draw-start: you}, do: {add-counter: star}"), '"counter: star"'),
    (follower("from: hand, do: {special-summon: self}"), 'a follower is never in "hand"'),
    (follower("turn: opponent, do: {damage: 1}"), '"quick: true"'),
    (follower("during: battle, do: {damage: 1}"), '"quick: true"'),
    (follower("continuous: {gain: {spirit: 1}, until: turn}"), '"until" has no effect'),
    (follower("when: {summon-success: self}, continuous: {gain: {spirit: 1}}"), '"when" has no effect'),
    (follower("continuous: {berserk: true}"), 'Add "player: you"'),
    (follower("continuous: {player: you, gain: {spirit: 1}}"), 'write "to: {side: you}"'),
    (follower("cost: {spend: {soul: 4}}, do: {damage: 1}"), "nobody can have more than 3"),
    (follower("continuous: {player: opponent, cannot: battle}"), '"cannot: attack"'),
    (follower("procedure: own"), "no summon without a chain"),
    (spell("do: {destroy: target}"), 'Add "target'),
    (spell(f"{AIMED}[{{banish: target}}, {{later: {LATER}}}]"), 'Write "as: moved" beside "banish"'),
    (spell(f"{AIMED}{{destroy: target, then: {{special-summon: target}}}}"), 'no longer "target"'),
    (follower("from: graveyard, do: [{special-summon: self}, {apply: {gain: {spirit: 1}}}]"), 'no longer "self"'),
    (follower("cost: {release: self}, do: {special-summon: self}"), 'beside "release"'),
    (spell("do: {special-summon: {kind: follower, from: hand}}"), 'no follower is ever in "hand"'),
    (spell("target: {kind: follower}, do: {to-hand: target}"), '"to-deck"'),
    (spell("continuous: {to: {kind: follower}, gain: {spirit: 1}}"), 'Make it "permanent"'),
    (spell("when: {draw-start: you}, do: {draw: 1}", "permanent"), 'add "from: spells"'),
    (spell("when: {targeting: you}, do: {draw: 1}"), "effect-points: answerable"),
    (spell("if: {compare: {life: you}}, do: {draw: 1}"), "nothing to compare with"),
    (rule("continuous: {gain: {spirit: 1}}"), "a rule has no card of its own"),
    (rule("when: {draw-start: self}, do: {draw: 1}"), 'Write "draw-start: you"'),
    (rule("automatic: true, if: {turn: you}, do: {receive: {soul: 1}}"), "again and again"),
]


@pytest.mark.parametrize(("text", "words"), SLIPS)
def test_a_slip_is_a_fault_that_says_what_to_write(amend, tmp_path, text, words):
    faults = lint(tmp_path / amend(text)).faults
    assert any(words in each.message and "house.yaml" in each.place.file for each in faults), faults


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("zones: {shrine: {role: reserve}}", 'uses the zone "shrine"'),
        ("rules: {house.new: {statement: Followers fly.}}", "is only words"),
        (spell("if: [{turn: you}, {turn: opponent}], do: {draw: 1}"), "may never happen"),
    ],
)
def test_what_cannot_be_proved_is_a_note(amend, tmp_path, text, words):
    found = lint(tmp_path / amend(text))
    assert not found.faults and [words in each.message for each in found.doubts] == [True]


@pytest.mark.parametrize(
    "text",
    [
        spell(f"{AIMED}{{destroy: target, else: {{banish: target}}}}"),
        spell(f"{AIMED}[{{destroy: target}}, {{damage: {{spirit: target}}}}]"),
        spell(f"{AIMED}[{{destroy: target, as: moved}}, {{special-summon: moved}}]"),
        follower("cost: {release: self, as: moved}, do: {special-summon: moved, required: false}"),
        follower("cost: {release: self}, do: {special-summon: {from: follower_deck}, with: {cannot: attack}}"),
    ],
)
def test_a_card_may_be_spoken_of_after_it_has_moved(amend, tmp_path, text):
    assert not lint(tmp_path / amend(text)).faults


def test_a_project_does_not_read_the_built_in_cards(amend, tmp_path):
    found = lint(tmp_path / amend("timing: {damage-calculation: {chains: none}}", "edison"))
    assert found.cards == 0
