"""What a scenario cannot say of the engine. Rulings themselves are tested by the scenarios."""

import pytest

from judge import games
from judge.engine.flow import legality
from judge.engine.flow.play import play as play_duel
from judge.engine.state.decisions import Rest, distinct_groups
from judge.engine.state.key import key
from judge.scenario.board import Setup, snapshot
from judge.scenario.reader import from_text
from judge.wording.cardtext import card_text
from judge.wording.rulings import reason, to_json

RULESETS = ["starlight", "ygo-2009", "edison", "modern"]


@pytest.mark.parametrize("name", [*RULESETS, "goat"])
def test_every_card_compiles_and_is_worded_in_english(name):
    """A card that another era has just as Edison does is worded once. `judge lint` compiles it under each."""
    game, edison = games.load(name), games.load("edison").ruleset.cards
    cards = game.ruleset.cards
    own = [each for each in cards if name == "edison" or each not in edison or cards[each] != edison[each]]
    assert own
    for card in own:
        face = game.face(card)
        text = " ".join(card_text(game, face))
        assert bool(text) >= bool(face.effects), card
        assert not any(raw in text for raw in ("{", "None", "True")), (card, text)


def test_the_eras_share_every_card_that_says_nothing_of_its_own():
    old, edison, modern = (games.load(name).ruleset.cards for name in RULESETS[1:])
    assert list(old) == list(edison) == list(modern)
    for name in old:
        unsaid = dict.fromkeys(("known-wrong", "amended-by"))
        assert {**modern[name], **unsaid} == {**old[name], **unsaid} or modern[name]["erratum"], name
        assert edison[name] == old[name] or edison[name]["note"], name


def test_asking_what_is_legal_changes_nothing():
    (scenario,) = from_text("""
        ruleset: edison
        A:
          hand: ["Jain, Lightsworn Paladin", Caius the Shadow Monarch, Raigeki Break]
          monsters: ["Lumina, Lightsworn Summoner"]
          graveyard: ["Ehren, Lightsworn Monk"]
    """)
    duel = Setup(games.load("edison"), scenario.data).duel
    window = next(play_duel(duel))
    before = key(duel), snapshot(duel), len(duel.steps)
    plans = [plan for act in legality.every_offer(window) for plan, _ in legality.plans(window, act)]
    assert {plan.verb for plan in plans} == {"activate", "summon", "set", "change_position"}
    assert (key(duel), snapshot(duel), len(duel.steps)) == before


def test_passing_brings_the_game_to_rest():
    (scenario,) = from_text("{ruleset: starlight}")
    flow = play_duel(Setup(games.load("starlight"), scenario.data).duel)
    first, second, third = next(flow), flow.send(None), flow.send(None)
    assert (first.player.label, second.player.label, type(third)) == ("A", "B", Rest)


def test_like_copies_off_the_field_make_one_answer():
    (scenario,) = from_text("{ruleset: starlight, A: {hand: [Surge, Surge, Surge, Exile]}}")
    hand = Setup(games.load("starlight"), scenario.data).duel.players[0].zones["hand"]
    groups = [[card.name for card in group] for group in distinct_groups(hand, 2, 2)]
    assert groups == [["Surge", "Surge"], ["Surge", "Exile"]]


def test_a_new_card_takes_a_few_lines_and_no_python(write, rule):
    write(
        "house.yaml",
        """
        extends: edison
        cards:
          Pitfall:
            kind: trap
            effects:
              - when: {attack-declared: opponent}
                target: attacker
                do: {destroy: target}
        """,
    )
    ruling = rule("""
        ruleset: house.yaml
        phase: battle
        A: {monsters: [Luster Dragon]}
        B: {spells: [Pitfall]}
        play: [{attack: Luster Dragon}, {activate: Pitfall}]
    """)
    assert (ruling.final["A"]["graveyard"], ruling.final["B"]["life"]) == (["Luster Dragon"], 8000)


def test_revising_an_effect_that_a_card_lacks_is_an_error(write, rule):
    write("house.yaml", "extends: edison\ncards:\n  Shrink:\n    revise: {2: {limit: turn}}\n")
    assert reason(rule("{ruleset: house.yaml}")).endswith('house.yaml:4: there is no effect "2" to revise.')


def test_a_card_whose_past_is_unknown_says_so(rule):
    ruling = rule("{ruleset: edison, A: {spells: [{card: DNA Surgery, position: face-up}]}}")
    assert "does not know which type was declared" in to_json(ruling)["warnings"][0]


def test_a_board_that_a_card_on_it_forbids_is_an_error(rule):
    ruling = rule("""
        ruleset: modern
        A: {spells: [{card: Gozen Match, position: face-up}], monsters: [Luster Dragon, Celtic Guardian]}
    """)
    assert ruling.verdict == "error"
    assert "more than one attribute" in reason(ruling)


def test_a_procedure_on_the_wrong_track_is_an_error_with_its_place(write, rule):
    write("house.yaml", "extends: starlight\ntiming:\n  battle-start: {do: declare-attack}\n")
    assert 'the point "battle-start" needs an attack' in reason(rule("{ruleset: house.yaml, play: [{phase: battle}]}"))


def test_an_answer_that_the_engine_does_not_know_is_refused(judge, write):
    write("odd.yaml", "extends: edison\nsettings:\n  chain-order: {value: lastfirst, answers: {lastfirst: Back.}}\n")
    write("duel.yaml", "ruleset: odd.yaml\nA: {hand: [Sangan]}\n")
    result = judge("run", "duel.yaml")
    assert result.code == 2
    assert 'odd.yaml:3: no answer to "chain-order": "lastfirst". Did you mean "last-first"?' in result.err


def test_a_promise_of_nothing_is_refused(judge, write):
    card = "{kind: spell, subtype: normal, effects: [{do: {later: {when: {end-phase: any}}}}]}"
    write("odd.yaml", f"extends: edison\ncards:\n  Delayed: {card}\n")
    write("duel.yaml", "ruleset: odd.yaml\nA: {hand: [Delayed]}\nplay: [{activate: Delayed}]\n")
    result = judge("run", "duel.yaml")
    assert result.code == 2
    assert 'odd.yaml:3: this needs "do"' in result.err


@pytest.mark.parametrize(
    "effect",
    [
        "{do: {do: {gain-life: 0}, times: 100000000000000000}}",
        "{cost: {declare: {min: 1, max: 100000000000000000}, as: some}, do: {gain-life: some}}",
    ],
)
def test_an_effect_of_absurd_size_is_stopped_at_the_bound(rule, write, effect):
    write("odd.yaml", f"extends: edison\ncards: {{Hoard: {{kind: spell, subtype: normal, effects: [{effect}]}}}}\n")
    ruling = rule("ruleset: odd.yaml\nA: {hand: [Hoard]}\nplay: [{activate: Hoard}]\n")
    assert ruling.verdict == "incomplete"
    assert "loop" in reason(ruling)


@pytest.mark.parametrize("name", ["goat", *RULESETS])
def test_no_built_in_rule_is_reworded_by_machine(name):
    assert [rule for rule in games.load(name).ruleset.rules if rule.startswith(f"{name}.")] == []
