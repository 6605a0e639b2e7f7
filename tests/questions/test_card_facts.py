import pytest

from judge.cli.cards import library
from judge.questions.card_facts import card_facts

KEYS = ("targets", "cost", "chain_link", "speed", "mandatory", "can_miss_timing")


def facts(card, ruleset="edison"):
    return card_facts(library(None).game(ruleset), card)


@pytest.mark.parametrize(
    ("card", "expected"),
    [
        ("Peten the Dark Clown", (False, "banish this card", True, 1, False, True)),
        ("Sangan", (False, None, True, 1, True, False)),
        ("Mystic Tomato", (False, None, True, 1, False, False)),
        ("Treeborn Frog", (False, None, True, 1, False, False)),
        ("Bottomless Trap Hole", (False, None, True, 2, False, True)),
        ("Brain Control", (True, "pay 800 life", True, 1, False, False)),
        ("Solemn Judgment", (False, "pay half your life", True, 3, False, False)),
        ("Cyber Dragon", (False, None, False, None, False, False)),
    ],
)
def test_facts_of_the_first_effect(card, expected):
    effect = facts(card)["effects"][0]
    assert tuple(effect[key] for key in KEYS) == expected


def test_a_summary_says_it_all():
    assert facts("Book of Moon")["effects"][0]["summary"] == (
        "In any phase. Not in the damage step. From the hand, only in your turn; not in the turn it was set. "
        "It takes a chain link at spell speed 2 and targets a face-up monster on the field; it has no cost."
    )


def test_limits_say_what_they_mean_for_revival():
    assert any("even from the graveyard" in line for line in facts("Dark Armed Dragon")["limits"])
    assert any("or no other card can revive it" in line for line in facts("Stardust")["limits"])


def test_every_activated_effect_says_whether_the_damage_step_allows_it():
    game = library(None).game("edison")
    modelled = [name for name in game.ruleset.cards if not game.face(name).about("unmodelled")]
    effects = [effect for name in modelled for effect in card_facts(game, name)["effects"] if effect["chain_link"]]
    assert len(effects) > 200
    assert [effect["text"] for effect in effects if "damage step" not in effect["when"]] == []


def test_an_effect_that_is_used_by_choice_but_starts_no_chain_says_so(write):
    card = "{kind: follower, spirit: 100, effects: [{quick: true, automatic: true, do: {gain-life: 100}}]}"
    house = write("house.yaml", f"format: 2\nextends: starlight\ncards: {{Spring: {card}}}")
    (effect,) = facts("Spring", str(house))["effects"]
    assert not effect["chain_link"] and "It takes no chain link" in effect["summary"]
