QUESTION = "can i drop kalut in damage calc?"


def test_it_prints_the_answer_how_it_was_understood_and_the_steps(judge):
    result = judge("ask", QUESTION, "-r", "edison")
    assert result.code == 0 and result.out.startswith("Yes.")
    assert "A activates Kalut during damage calculation. Is that legal?" in " ".join(result.out.split())
    assert "declares an attack" in result.out and "\x1b" not in result.out


def test_a_saved_board_passes_check_and_no_file_is_replaced(judge, tmp_path):
    assert judge("ask", QUESTION, "-r", "modern", "--save", "kept.yaml", "--json").json["answer"] == "no"
    kept = (tmp_path / "kept.yaml").read_text()
    assert "verdict: illegal" in kept and judge("check", "kept.yaml").code == 0
    again = judge("ask", QUESTION, "-r", "edison", "--save", "kept.yaml")
    assert again.code == 2 and "exists already" in again.err and (tmp_path / "kept.yaml").read_text() == kept


def test_a_decline_lists_the_nearest_rulings_and_saves_nothing(judge, tmp_path):
    result = judge("ask", "does spirit reaper destroy itself after i veiler it?", "--json", "--save", "kept.yaml")
    assert result.json["answer"] == "decline" and "Reaper" in result.json["nearest"][0]["summary"]
    assert result.code == 2 and not (tmp_path / "kept.yaml").exists()


def test_a_question_that_is_empty_or_too_long_is_refused(judge):
    assert "empty" in judge("ask", " ").err
    result = judge("ask", "can i " * 400)
    assert result.code == 2 and "limit of 2,000" in result.err
