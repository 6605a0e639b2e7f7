"""Whatever kind of choice the engine yields, a scenario can answer it, and a session writes it so that it replays."""

import pytest

from judge import games
from judge.engine.state.acts import Act
from judge.engine.state.decisions import Choice, ordering, roll
from judge.questions.session import Session
from judge.scenario.reader import from_data
from judge.scenario.ruling import play_out
from judge.wording.rulings import to_json

HAND = ["Sangan", "Jinzo", "Honest", "Giant Rat", "Giant Rat", "Don Zaloog", "Exiled Force", "Cyber Dragon"]
BOARD = {"A": {"hand": ["a normal spell"]}, "B": {"monsters": ["Celtic Guardian"], "hand": HAND}}
SPELL = {"activate": "a normal spell"}
KINDS = {
    "die": lambda player, act, cards: roll(player, act),
    "coin": lambda player, act, cards: Choice("toss", player, act, ("heads", "tails")),
    "order": lambda player, act, cards: ordering(player, act, cards[:6]),
    "agree": lambda player, act, cards: Choice("agree", player, act, (True, False)),
    "word": lambda player, act, cards: Choice("value", player, act, ("left", "right")),
    "name": lambda player, act, cards: Choice("value", player, act, ("Mirror Force", "Sangan")),
    "number": lambda player, act, cards: Choice("value", player, act, range(4)),
    "position": lambda player, act, cards: Choice("position", player, act, ("attack", "defense")),
    "few": lambda player, act, cards: Choice("cards", player, act, cards[:3], 0, 2),
    "many": lambda player, act, cards: Choice("cards", player, act, cards, 1, 6),
    "counters": lambda player, act, cards: Choice("cards", player, act, cards[2:5], 3, 3, repeats=True),
    "random": lambda player, act, cards: Choice("random", player, act, cards),
}


@pytest.fixture
def asking(monkeypatch):
    """A game that asks B these choices once A's spell has resolved: as a part of it, or for B's monster."""

    def make(kinds, *, in_play=False):
        game = games.load("edison")

        def ask(duel):
            player, duel.answers = duel.players[1], []
            own = next(step.actor for step in duel.steps if step.actor)
            act = own if in_play else Act(duel, player, player.zones["monsters"][0])
            for kind in kinds:
                answer = yield KINDS[kind](player, act, list(player.zones["hand"]))
                named = [(each.name, each.uid) if hasattr(each, "uid") else each for each in answer]
                duel.answers.append(named if kind == "order" else sorted(named))
            return False

        def check(duel):
            return duel.players[0].life > 8000 and not hasattr(duel, "answers") and ask(duel)

        monkeypatch.setattr(game, "checks", [*game.checks, check])
        return game

    return make


def run(game, *plays, board=BOARD):
    return play_out(from_data(board | {"play": list(plays)}), game)


def names(ruling):
    return [[each[0] if isinstance(each, tuple) else each for each in answer] for answer in ruling.duel.answers]


@pytest.mark.parametrize("in_play", [True, False])
def test_a_session_writes_every_kind_of_choice_so_that_it_replays(asking, in_play):
    game = asking([*KINDS, *reversed(KINDS)], in_play=in_play)
    for seed in range(25):
        session = Session(game, BOARD)
        session.take(session.moves[0])
        session.play_at_random(seed, 0)
        ruling = session.ruling()
        assert (ruling.verdict, ruling.duel.answers) == ("legal", session.duel.answers), session.plays()
        assert not ruling.warnings, session.plays()


@pytest.mark.parametrize(
    ("kind", "given", "answer"),
    [
        ("die", {"die": 4}, [4]),
        ("die", {"choose": 4}, [4]),
        ("coin", {"toss": "tails"}, ["tails"]),
        ("agree", {"choose": "yes"}, [True]),
        ("word", {"choose": "Right"}, ["right"]),
        ("name", {"choose": "Mirror Force"}, ["Mirror Force"]),
        ("number", {"choose": 0}, [0]),
        ("position", {"position": "defense"}, ["defense"]),
        ("counters", {"choose": ["Honest", "Giant Rat", "Honest"]}, ["Giant Rat", "Honest", "Honest"]),
        ("order", {"order": ["Zaloog", "Jinzo"]}, ["Don Zaloog", "Jinzo", "Sangan", "Honest", *["Giant Rat"] * 2]),
    ],
)
def test_a_choice_is_stated_on_the_play_or_as_one_of_its_own(asking, kind, given, answer):
    game = asking([kind])
    for plays in ([SPELL, given | {"by": "B", "for": "Celtic"}], [SPELL, "resolve", given]):
        assert names(run(game, *plays)) == [answer]
    assert names(run(asking([kind], in_play=True), SPELL, given)) == [answer]


def test_an_inner_list_is_the_whole_answer_to_one_choice(asking):
    game = asking(["few", "few", "random"], in_play=True)
    assert names(run(game, SPELL | {"choose": [["Sangan"], [], "Jinzo"]})) == [["Sangan"], [], ["Jinzo"]]


def test_an_option_that_nothing_states_is_declined_and_the_warning_says_how_to_take_it(asking):
    ruling = run(asking(["agree"]), SPELL)
    assert names(ruling) == [[False]]
    assert '{choose: yes, by: B, for: "Celtic Guardian"} after play 1' in to_json(ruling)["warnings"][0]


def test_an_order_that_nothing_states_is_warned_of(asking):
    assert '"order"' in to_json(run(asking(["order"]), SPELL))["warnings"][0]


def test_a_roll_that_nothing_states_is_incomplete_and_says_how_to_state_it(asking):
    told = to_json(run(asking(["die", "die"]), SPELL, {"die": 2}))
    assert told["verdict"] == "incomplete"
    assert '{die: ..., by: B, for: "Celtic Guardian"}' in told["reason"]


def test_a_choose_for_another_player_or_card_is_not_taken(asking):
    game = asking(["agree"])
    for wrong in ({"by": "A"}, {"for": "Jinzo"}):
        ruling = run(game, SPELL, {"choose": "yes"} | wrong)
        assert names(ruling) == [[False]]
        assert "unused" in [warning.kind for warning in ruling.warnings]


def test_a_wrong_answer_is_illegal_and_a_word_that_nothing_offers_is_an_error(asking):
    game = asking(["word"])
    ruling = run(game, SPELL, {"choose": "Jinzo", "for": "Celtic"})
    assert (ruling.verdict, ruling.stopped_at) == ("illegal", 2)
    assert run(game, SPELL, {"choose": "rihgt"}).verdict == "error"


def test_a_summon_takes_choose():
    board = {
        "A": {"monsters": ["Celtic Guardian", "Gene-Warped Warwolf"], "hand": ["Light and Darkness Dragon"]},
        "B": {"spells": [{"card": "Gozen Match", "position": "face-up"}]},
    }
    summon = {"summon": "Light and Darkness Dragon", "tribute": ["Celtic", "Warwolf"], "choose": "DARK"}
    assert run(games.load("edison"), summon, board=board).verdict == "legal"


def test_window_tells_apart_two_chances_at_one_point():
    board = {"A": {"spells": ["a normal trap"], "hand": ["a normal spell"]}}
    game, trap = games.load("edison"), {"activate": "a normal trap", "at": "main-phase"}
    assert run(game, SPELL, trap | {"window": 1}, board=board).chains == [["a normal spell", "a normal trap"]]
    assert run(game, SPELL, trap | {"window": 2}, board=board).chains == [["a normal spell"], ["a normal trap"]]
    assert run(game, SPELL, trap | {"window": 9}, board=board).verdict == "legal"  # the phase goes on
    assert run(game, SPELL, trap | {"window": 9999}, board=board).verdict == "illegal"


def test_effect_1_is_the_activation_of_a_copy_before_it_is_the_effect_of_a_face_up_one(rule):
    ruling = rule("""
        ruleset: edison
        A:
          spells: [{card: Lighten the Load, position: face-up}]
          hand: [Lighten the Load, Blue-Eyes White Dragon]
        play: {activate: Lighten the Load, effect: 1}
    """)
    assert (ruling.verdict, ruling.final["A"]["hand"]) == ("legal", ["Blue-Eyes White Dragon"])


def test_a_link_that_was_left_for_later_has_no_target_and_takes_its_pick(rule):
    ruling = rule("""
        ruleset: edison
        A: {monsters: [Battle Ox], hand: [The Secret of the Bandit]}
        B: {hand: [Kuriboh, Sangan]}
        play:
          - {activate: The Secret of the Bandit, target: Battle Ox}
          - {phase: battle}
          - {attack: Battle Ox}
          - {activate: The Secret of the Bandit, choose: Kuriboh}
    """)
    assert ruling.final["B"]["graveyard"] == ["Kuriboh"]
    assert [step.kind for step in ruling.steps].count("targeted") == 1


def test_a_number_may_choose_a_card_of_that_name(rule):
    ruling = rule("""
        ruleset: edison
        A: {hand: [Gold Sarcophagus], deck: [{card: '7'}, Sangan]}
        play: {activate: Gold Sarcophagus, choose: '7'}
    """)
    assert ruling.final["A"]["banished"] == ["7"]
