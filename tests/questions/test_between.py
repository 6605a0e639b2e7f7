import random

import pytest

from judge import games
from judge.questions.between import Search, between
from judge.questions.staging.sketch import face_named
from judge.questions.staging.uses import own_effects, uses
from judge.rulebook.errors import InputError
from judge.scenario.reader import from_data
from judge.scenario.ruling import play_out
from judge.wording.headline import headline

HOUSE = """
extends: edison
cards:
  Tide Caller:
    {kind: monster, subtype: effect, level: 4, atk: 1200, def: 800, attribute: WATER, race: Aqua, effects: [
      {when: {summoned: self}, optional: true, target: {from: graveyard, race: Fish}, do: {special-summon: target}}]}
  Dry Spell:
    {kind: trap, subtype: counter, effects: [{answers: {could: special-summon}, do: {negate-activation: true}}]}
  Mystery: {kind: spell, subtype: normal, unmodelled: Its text is lost.}
"""


def ways(*cards, rulesets=("edison",), **more):
    return between(cards, map(games.load, rulesets), **more)["rulings"]


def replayed(entry):
    return play_out(from_data(entry["scenario"]), games.load(entry["scenario"]["ruleset"]))


@pytest.mark.parametrize(
    ("cards", "words"),
    [
        (("Ryko", "Shura"), "Shura does not activate"),
        (("Book of Life", "D.D. Crow"), "Book of Life loses the Zombie monster as a target"),
        (("Stardust Dragon", "Bottomless Trap Hole"), "Stardust Dragon negates and destroys Bottomless"),
        (("Gladiator Beast Samnite", "Royal Oppression"), "Royal Oppression negates the effect of Samnite"),
        (("Royal Oppression", "Giant Rat"), "No. Royal Oppression cannot be"),
        (("Honest", "Kalut"), "by battle"),
        (("Jinzo", "Royal Decree"), "since Jinzo forbids it"),
        (("Dimensional Fissure", "Sangan"), "never reached the graveyard"),
        (("Skill Drain", "Exiled Force"), "Yes. Exiled Force destroys"),
        (("Dandylion", "Caius the Shadow Monarch"), "Dandylion is link 1"),
        (("Brain Control", "Book of Moon"), "cannot take control"),
        (("Cold Wave", "Book of Moon"), "since Cold Wave forbids it"),
    ],
)
def test_the_well_known_ruling_comes_first_in_whichever_order_the_cards_are_named(cards, words):
    assert words in ways(*cards, limit=1)[0]["headline"]
    assert words in ways(*cards[::-1], limit=1)[0]["headline"]


def test_fillers_are_made_to_suit_both_cards_and_either_may_be_chained_to_the_other():
    honest, kalut = "Honest", "Blackwing - Kalut the Moon Shadow"
    assert sorted(replayed(each).chains for each in ways(honest, kalut)[:2]) == [[[kalut, honest]], [[honest, kalut]]]


def test_two_copies_of_one_card_meet():
    assert replayed(ways("Honest", "Honest")[0]).chains == [["Honest", "Honest"]]


def test_eras_stand_apart_only_where_they_differ():
    eras = "edison", "ygo-2009", "modern"
    first = ways("Stardust Dragon", "Ryko", rulesets=eras)[0]
    assert (first["rulesets"], [each["rulesets"] for each in first["eras"]]) == (["edison", "ygo-2009"], [["modern"]])
    assert ways("Heavy Storm", "Solemn Judgment", rulesets=eras)[0]["eras"] == []


def test_every_way_of_three_cards_has_them_all():
    cards = "Mirror Force", "Stardust Dragon", "Solemn Judgment"
    found = ways(*cards)
    assert found
    assert all(card in each["situation"] for each in found for card in cards)


@pytest.mark.parametrize("ruleset", ["edison", "starlight"])
def test_all_that_is_listed_replays_to_its_headline_and_nothing_is_listed_twice(ruleset):
    game, chance, count = games.load(ruleset), random.Random(0), 0
    names = [name for name in sorted(game.ruleset.cards) if not game.ruleset.cards[name].get("unmodelled")]
    for _ in range(12):
        found = ways(*chance.sample(names, 2), rulesets=[ruleset])
        count += len(found)
        assert [headline(replayed(each)).text for each in found] == [each["headline"] for each in found]
        assert {replayed(each).verdict for each in found} <= {"legal", "illegal"}
        assert len({(each["situation"], each["headline"]) for each in found}) == len(found)
    assert count >= 12


def test_the_search_keeps_its_bound_says_so_and_plays_no_more_than_it_is_asked_for():
    game, names = games.load("edison"), ["Stardust Dragon", "Bottomless Trap Hole"]
    whole, bounded, lazy = Search(game), Search(game, boards=5), Search(game)
    ranks = [whole.rank for _ in whole.ways(names)]
    list(bounded.ways(names))
    next(lazy.ways(names))
    assert ranks == sorted(ranks)
    assert (whole.complete, bounded.complete, bounded.tried) == (True, False, 5)
    assert lazy.tried < whole.tried


def test_a_designers_cards_meet_and_one_that_is_not_modelled_is_refused_by_name(write):
    house = [str(write("house.yaml", HOUSE))]
    assert "Dry Spell negates Tide Caller" in ways("Tide Caller", "Dry Spell", rulesets=house)[0]["headline"]
    with pytest.raises(InputError, match="Mystery"):
        ways("Tide Caller", "Mystery", rulesets=house)


@pytest.mark.parametrize(
    ("cards", "words"),
    [
        ((), "from one to 4"),
        (("Sangan",) * 5, "from one to 4"),
        (("Sangan", "Zzyzx Qwerty"), "Zzyzx Qwerty"),
        (("Sangan", "Iron Sentinel"), "no one ruleset"),
    ],
)
def test_what_cannot_be_staged_is_refused(cards, words):
    with pytest.raises(InputError, match=words):
        ways(*cards, rulesets=["edison", "starlight"])


@pytest.mark.parametrize(
    "name",
    [
        "Book of Life",  # two kinds of target
        "Judgment Dragon",  # different names
        "Stardust Dragon",  # an effect that needs an earlier one
        "Twin-Headed Behemoth",  # an event in the past
        "Gladiator Beast Bestiari",  # a summon by a certain kind of card
        "Skilled Dark Magician",  # counters
        "Lonefire Blossom",  # a cost with several answers
        "Thunder King Rai-Oh",  # a summon without a chain
        "Royal Surrender",  # a certain kind of link
    ],
)
def test_each_effect_is_staged(name):
    game = games.load("edison")
    effects = own_effects(face_named(game, name))
    assert effects
    assert [each.index for each in effects if not uses(game, name, each)] == []
