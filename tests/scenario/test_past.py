import pytest

from judge import games
from judge.scenario.reader import from_data
from judge.scenario.ruling import play_out


def run(side, *plays, **more):
    return play_out(from_data({"A": side, "play": list(plays), **more}), games.load("edison"))


@pytest.mark.parametrize(("proper", "verdict"), [(True, "legal"), (False, "illegal")])
def test_a_monster_that_was_not_properly_summoned_cannot_be_revived(proper, verdict):
    side = {"graveyard": [{"card": "Stardust Dragon", "proper": proper}], "spells": ["Call of the Haunted"]}
    assert run(side, {"activate": "Call of the Haunted", "target": "Stardust"}).verdict == verdict


@pytest.mark.parametrize(("attacked", "verdict"), [(False, "legal"), (True, "illegal")])
def test_a_monster_that_has_attacked_cannot_attack_again(attacked, verdict):
    side = {"monsters": [{"card": "Sangan", "attacked": attacked}]}
    assert run(side, {"attack": "Sangan"}, phase="battle").verdict == verdict


@pytest.mark.parametrize(("how", "left"), [("synchro", 0), ("special", 0), ("tribute", 1)])
def test_cards_see_how_a_starting_monster_was_summoned(how, left):
    side = {"monsters": [{"card": "Fossil Dyna Pachycephalo", "position": "set"}]}
    other = {"monsters": [{"card": "Cyber Dragon", "summoned": how}]}
    assert len(run(side, {"flip_summon": "Fossil Dyna"}, B=other).final["B"]["monsters"]) == left


@pytest.mark.parametrize(("this_turn", "verdict"), [(False, "legal"), (True, "illegal")])
def test_a_normal_summon_in_this_turn_was_the_turns_own(this_turn, verdict):
    side = {"monsters": [{"card": "Sangan", "summoned": "normal", "this_turn": this_turn}], "hand": ["Giant Rat"]}
    assert run(side, {"summon": "Giant Rat"}).verdict == verdict


def test_past_is_logged_for_a_card_in_any_zone_and_for_a_player():
    past = ["tributed", {"destroyed": True, "cause": "battle", "from": "monsters", "this_turn": True}]
    duel = run({"graveyard": [{"card": "Sangan", "past": past}], "past": {"takes-damage": 500, "last_turn": True}}).duel
    (card,), log = duel.players[0].zones["graveyard"], duel.log
    (destroyed,) = log.of_card(card, "destroyed", "turn")
    assert destroyed.has("cause", "battle") and destroyed.has("from", "field")
    assert (log.count(card, "tributed", "turn"), log.count(card, "tributed", "duel")) == (0, 1)
    assert [each.amount for each in log.of_player(duel.players[0], "takes-damage", "last-turn")] == [500]


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"past": "destroied"}, "destroyed"),
        ({"past": {"destroyed": True, "cause": "batle"}}, "battle"),
        ({"past": {"cause": "battle"}}, "moment"),
        ({"summoned": "syncro"}, "synchro"),
        ({"attacked": 3}, "true or false"),
    ],
)
def test_a_slip_in_the_past_is_an_error(given, cause):
    assert cause in str(run({"monsters": [{"card": "Sangan", **given}]}).error)


def test_counters_on_a_spell_are_in_the_final_board():
    spell = {"card": "a continuous spell", "position": "face-up", "counters": 2}
    assert run({"spells": [spell]}).final["A"]["spells"] == [spell]
