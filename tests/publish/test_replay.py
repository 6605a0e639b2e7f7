from judge import games
from judge.publish.replay import Link, replay
from judge.rulebook.files import built_in
from judge.scenario.reader import from_data, read


def replayed(name):
    scenario = next(each for each in read([built_in("scenarios") / "ygo-2009"]) if each.id == name)
    found = replay(scenario, games.load("ygo-2009"))
    return list(zip((step.kind for step in found.told.ruling.steps), found.frames, strict=True))


def test_a_frame_has_the_chain_and_the_marks_of_its_step():
    steps = replayed("ryko-against-shura")
    activated = next(frame for kind, frame in steps if kind == "activated")
    assert activated.chain == (Link("Ryko, Lightsworn Hunter", "B", ""),)
    (ryko,) = activated.b.rows[0][2]
    assert ryko.marks == ("defense", "marked as destroyed")
    assert steps[-1][1].chain == ()


def test_a_last_step_that_resolves_a_link_has_it_on_the_chain():
    board = {"ruleset": "edison", "A": {"hand": ["Necrovalley"]}, "play": [{"activate": "Necrovalley"}]}
    assert replay(from_data(board), games.load("edison")).frames[-1].chain == (Link("Necrovalley", "A", "resolving"),)


def test_a_berserk_player_is_shown_so():
    board = {"ruleset": "starlight", "A": {"follower_deck": 0}, "B": {"follower_deck": 3}}
    first = replay(from_data(board), games.load("starlight")).frames[0]
    assert [("berserk", "") in side.counts for side in first[:2]] == [True, False]


def test_frames_stay_in_step_when_the_engine_takes_a_step_back():
    lives = {kind: frame.a.life + frame.b.life for kind, frame in replayed("ygo-2009-swordsman-no-successor")}
    assert lives["compared"] == lives["start"] > lives["damage"]
