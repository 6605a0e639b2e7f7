import io

import pytest

import judge as api

MOON = {
    "ruleset": "modern",
    "phase": "battle",
    "A": {"monsters": ["a 1900 attacker"]},
    "B": {"life": 1500, "spells": ["Book of Moon"]},
    "play": [{"attack": "a 1900 attacker"}],
}


def take(session, words):
    session.take(next(move for move in session.moves if words in move.text))


def replayed(session):
    (ruling,) = api.run(session.scenario())["rulings"]
    assert ruling["verdict"] == "legal"
    return ruling["final"]


def test_a_play_that_was_passed_up_is_written_with_its_point():
    session = api.play(MOON)
    take(session, "passes")
    take(session, "Book of Moon")
    assert session.plays()[1:] == [{"activate": "Book of Moon", "target": "a 1900 attacker", "at": "battle-step"}]
    assert replayed(session) == session.board()


def test_a_new_chain_is_written_after_resolve():
    session = api.play({"ruleset": "starlight", "A": {"hand": ["Fire Bolt"]}, "B": {"spells": ["Fire Bolt"]}})
    for words in ("A activates", "B passes", "B activates"):
        take(session, words)
    assert session.plays() == [{"activate": "Fire Bolt"}, "resolve", {"activate": "Fire Bolt"}]
    assert replayed(session) == session.board()


def test_a_second_copy_is_named_by_its_number():
    rats = {"monsters": ["Giant Rat"]}
    session = api.play({"ruleset": "modern", "A": rats | {"hand": ["Book of Moon"]}, "B": rats})
    take(session, "targeting B's Giant Rat")
    assert session.plays() == [{"activate": "Book of Moon", "target": "Giant Rat (2)"}]
    assert replayed(session)["B"]["monsters"][0]["position"] == "set"


def test_undo_restores_the_decision_and_a_stale_move_is_refused():
    session = api.play(MOON)
    before, stale = (session.board(), [move.text for move in session.moves]), session.moves[0]
    session.take(stale)
    assert session.board() != before[0]
    with pytest.raises(ValueError, match="not a move of this decision"):
        session.take(stale)
    assert session.undo()
    assert (session.board(), [move.text for move in session.moves]) == before
    assert not session.undo()


def test_what_a_given_play_leaves_unsaid_is_a_decision():
    side = {"hand": ["Reinforcement of the Army"], "deck": ["Don Zaloog", "Exiled Force"]}
    session = api.play({"ruleset": "modern", "A": side, "play": [{"activate": "Reinforcement"}]})
    take(session, "Exiled Force")
    assert session.plays() == [{"activate": "Reinforcement", "choose": "Exiled Force"}]


def test_an_illegal_given_play_leaves_no_moves():
    session = api.play(MOON | {"phase": "main"})
    assert (session.over, session.moves, session.stop.verdict) == (True, [], "illegal")


class TestPlay:
    @pytest.fixture
    def play(self, judge, write, monkeypatch):
        def call(typed, *arguments):
            write("duel.yaml", repr(MOON))
            monkeypatch.setattr("sys.stdin", io.StringIO(typed))
            return judge("play", "duel.yaml", *arguments)

        return call

    def test_saves_what_check_passes_and_what_a_changed_play_fails(self, play, judge, tmp_path):
        assert play("2\nu\nnonsense\n1\ns kept.yaml\nq\n").code == 0
        assert judge("check", "kept.yaml").code == 0
        kept = tmp_path / "kept.yaml"
        kept.write_text("".join(line for line in kept.read_text().splitlines(True) if "activate:" not in line))
        assert judge("check", "kept.yaml").code == 1

    def test_never_replaces_a_file_and_prints_an_unsaved_line(self, play, tmp_path):
        result = play("1\ns duel.yaml\n")
        assert "exists already" in result.err
        assert (tmp_path / "duel.yaml").read_text() == repr(MOON)
        assert "{activate: Book of Moon, target: a 1900 attacker}" in result.out
        assert play("", "--save", "duel.yaml").code == 2

    def test_names_a_ruleset_file_from_where_it_saves(self, play, judge, write):
        write("house.yaml", "{ruleset: house, extends: modern, settings: {starting-life: 5000}}")
        play("1\n", "--ruleset", "house.yaml", "--save", "out/kept.yaml")
        assert judge("run", "out/kept.yaml", "--json").json["rulings"][0]["final"]["A"]["life"] == 5000


def test_each_monster_of_one_summon_has_its_own_position():
    side = {"spells": ["Return from the Different Dimension"], "banished": ["Giant Rat", "Don Zaloog"]}
    session = api.play({"ruleset": "edison", "A": side})
    for words in ("A activates", "defense", "attack"):
        take(session, words)
    assert session.plays()[0]["position"] == ["defense", "attack"]
    assert replayed(session) == session.board()


def test_going_on_to_the_phase_that_an_effect_has_brought_play_to_means_the_next_turns():
    session = api.play(MOON | {"B": {"spells": ["Negate Attack"], "deck": 5}})
    take(session, "Negate Attack")
    session.finish()
    assert session.duel.phase == "main2"
    session.take(next(move for move in session.moves if move.play == {"phase": "main2"}))
    session.finish()
    assert session.duel.turn.label == "B"
    assert replayed(session) == session.board()


@pytest.mark.parametrize("which", [0, 1])
def test_a_pick_among_copies_that_belongs_to_no_play_is_replayed(which):
    monsters = ["The Unfriendly Amazon", "Giant Rat", {"card": "Giant Rat", "position": "defense"}]
    session = api.play({"ruleset": "modern", "phase": "standby", "A": {"monsters": monsters}})
    session.take(next(move for move in session.moves if move.names == ("yes",)))
    session.take([move for move in session.moves if "Giant Rat" in move.text][which])
    session.finish()
    assert replayed(session) == session.board()


def test_a_play_in_a_later_window_is_not_taken_for_the_other_players_copy():
    board = {"ruleset": "modern", "turn": "B", "A": {"spells": ["Jar of Greed"]}, "B": {"hand": ["Jar of Greed"]}}
    session = api.play(board)
    for _ in range(20):
        if late := next((move for move in session.moves if move.late and move.player == "A"), None):
            session.take(late)
            break
        session.take(next(move for move in session.moves if move.kind == "pass"))
    assert session.plays()[-1]["window"] > 1
    assert replayed(session)["A"]["graveyard"] == ["Jar of Greed"]
