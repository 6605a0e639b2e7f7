"""A question always gets something true: its cards, rulings on them, their facts, or the rule."""

import json
from pathlib import Path

import pytest

import judge
from judge.questions.replies import stored
from judge.questions.replies.words import kind_of, not_rules, terms
from judge.rulebook.files import built_in
from judge.scenario.reader import read

CROW = "Book of Life, opp chains Crow on my zombie. What happens?"


def told(result):
    return " ".join(f"{each['situation']} {each['headline']}" for each in result["rulings"])


def test_a_card_that_is_not_modelled_is_named_and_a_ruling_on_its_like_is_offered(few_cards, few_rulings, write):
    on_crow = built_in("scenarios") / "edison/public/caius-to-chimeratech.yaml"
    write("scenarios/calls.yaml", on_crow.read_text("utf-8"))
    result = judge.ask(CROW, "edison")
    assert (result["answer"], result["cards"]) == ("decline", ["Book of Life", "D.D. Crow"])
    assert "Book of Life is not modelled" in result["summary"]
    assert "D.D. Crow banishes" in told(result) and "as a target" in told(result)
    assert result["facts"][0]["address"].startswith("https://")


@pytest.mark.parametrize(
    ("question", "kind"),
    [
        ("can i chain it?", "yes-no"),
        ("How much damage goes through?", "number"),
        ("which one is chain link 1?", "order"),
        ("he attacks. what happens", "outcome"),
        ("when can i use it", "when"),
        ("Why not??", "why"),
        ("explain priority", "rule"),
    ],
)
def test_the_kind(question, kind):
    assert kind_of(question) == kind


@pytest.mark.parametrize(
    "question",
    [
        CROW,
        "Thestalos rips Gorz out of his hand. How much burn?",
        "normal stratos w/ search, he bottomlesses. whats link 1",
        "What exactly causes a replay?",
    ],
)
def test_each_ruling_replays_to_its_headline(question):
    rulings = judge.ask(question, "edison")["rulings"]
    assert 0 < len(rulings) <= 3 and len({each["headline"] for each in rulings}) == len(rulings)
    for each in rulings:
        (again,) = judge.run(each["scenario"])["rulings"]
        assert (again["headline"], again["because"]) == (each["headline"], each["because"])


def test_a_ruling_on_both_cards_comes_first():
    first = judge.ask("Yomi Ship / Dark Ruler Ha Des interaction?", "edison")["rulings"][0]
    assert first["id"] and "Yomi Ship activates but is negated by Dark Ruler Ha Des" in first["headline"]


def test_a_board_is_made_for_cards_that_no_stored_one_has_together():
    result = judge.ask("Thestalos rips Gorz out of his hand, so annoying. How much burn?", "edison")
    assert result["answer"] == "decline" and '"annoying"' in result["unread"]
    assert any(each["id"] is None and "700 damage" in each["headline"] for each in result["rulings"])


def test_cards_that_are_only_named_get_the_ways_in_which_they_meet():
    first = judge.ask("Magic Jammer and Limiter Removal, thoughts?", "edison")["rulings"][0]
    assert first["id"] is None and "Magic Jammer negates and destroys Limiter Removal" in first["headline"]


def test_a_ruleset_in_brackets_is_no_card():
    result = judge.ask("pitched sangan off graceful, do i search (goat)", "goat")
    assert result["cards"] == ["Sangan", "Graceful Charity"]


def test_no_order_is_made_of_other_cards():
    rulings = judge.ask("warrior lady hits facedown dekoichi, both effects used, chain order?", "edison")["rulings"]
    assert rulings and all(each["id"] or "Dekoichi" in each["situation"] for each in rulings)


def test_a_question_on_order_gets_the_order():
    first = judge.ask("normal stratos w/ search, he bottomlesses. whats link 1", "edison")["rulings"][0]
    assert first["value"] == ["Elemental HERO Stratos", "Bottomless Trap Hole"]
    assert first["situation"].endswith("?")


def test_one_card_gets_its_facts_in_the_summary_with_the_fitting_effect_first():
    summary = judge.ask("when exactly is Honest usable in the damage step, roughly speaking", "edison")["summary"]
    assert summary.index("damage calculation") < summary.index("main phase") and "does not target" in summary


@pytest.mark.parametrize(
    ("question", "ruleset", "said"),
    [
        ("what is priority?", None, "right to act next"),
        ("What exactly causes a replay, and do attack traps get another chance?", "edison", "picks a target again"),
        ("In which moment I must discard if I have too many cards in the hand?", "starlight", "down to 5"),
    ],
)
def test_a_question_on_a_rule_gets_the_rule_and_rulings(question, ruleset, said):
    result = judge.ask(question, ruleset)
    assert said in result["summary"] and result["because"][0]["source"] and result["rulings"]


@pytest.mark.parametrize(
    "question",
    ["He showed up 12 minutes late. What penalty?", "where can i buy a cheap brionac", "what shud i side vs frogs"],
)
def test_what_is_no_rules_question_is_told_so(question):
    result = judge.ask(question, "edison")
    assert (result["answer"], result["kind"], result["rulings"]) == ("decline", None, [])
    assert "not a rules question" in result["summary"]


def test_no_stored_question_is_taken_for_one_that_is_not_about_rules():
    questions = [each.text("question") for each in read([str(Path(__file__).parents[2] / "scenarios")])]
    suspects = [each for each in filter(None, questions) if not_rules(each)]  # a card's name may hold such a word
    assert len(questions) > 2000 and [each for each in suspects if judge.ask(each, "edison")["kind"] is None] == []


def test_a_long_paste_is_taken_up_to_the_limit():
    question = ("we were at locals last night and it got loud. " * 50)[:1950] + " Necrovalley vs Debris Dragon?"
    assert "negated by Necrovalley" in told(judge.ask(question, "edison"))
    with pytest.raises(judge.InputError, match="limit of 2,000"):
        judge.ask(question * 2, "edison")


def test_what_a_chat_adds_is_ignored():
    result = judge.ask("@judge Can I chain Book to my opp's Honest??? 😭", "edison")
    assert (result["answer"], result["cards"]) == ("no", ["Book of Moon", "Honest"])


def test_with_no_ruleset_a_game_that_lacks_the_cards_drops_out():
    result = judge.ask("necrovalley + debris dragon interaction?")
    assert "starlight" not in result["rulesets"] and "negated by Necrovalley" in told(result)
    assert all(each["situation"].startswith("Under ") for each in result["rulings"])


def test_no_ruling_is_offered_under_a_reading_that_is_not_in_force():
    question = (
        "I have Red Dragon Archfiend and a monster whose attack got negated by Magic Cylinder. What about my end phase?"
    )
    rulings = judge.ask(question, "edison")["rulings"]
    assert rulings and not any("readings" in each["scenario"] for each in rulings)


def test_a_project_s_own_ruling_is_offered_and_the_built_in_ones_are_not_indexed_again(tmp_path, monkeypatch):
    question = "Yomi Ship / Dark Ruler Ha Des interaction?"
    before = judge.ask(question, "edison")["rulings"][0]
    (tmp_path / "scenarios").mkdir()
    own = before["scenario"] | {"id": "ours", "title": "Yomi Ship fails against Ha Des at our club"}
    (tmp_path / "scenarios" / "club.yaml").write_text(json.dumps(own), encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    indexed, index = [], stored.index
    monkeypatch.setattr(stored, "index", lambda games, read: indexed.extend(read) or index(games, read))
    first = judge.ask("does Yomi Ship fail vs Ha Des at our club, thoughts?", "edison")["rulings"][0]
    assert (first["id"], first["title"]) == ("ours", own["title"])
    assert [each.id for each in indexed] == ["ours"]


def test_a_title_is_not_given_under_an_era_that_it_was_not_written_for():
    rulings = judge.ask("Yomi Ship / Dark Ruler Ha Des interaction?", "modern")["rulings"]
    borrowed = [each for each in rulings if each["id"] and each["id"].startswith("edison-")]
    assert borrowed and all(each["title"] is None for each in borrowed)


def test_a_ruling_on_an_endless_loop_is_offered_for_its_cards():
    rulings = judge.ask("pole position and axe of despair, thoughts?", "goat")["rulings"]
    assert any("loop" in each["headline"] for each in rulings)


def test_the_rulings_that_have_some_cards_come_nearest_first():
    found = stored.Collection.around([]).having({"Sangan"})
    assert len(found) == 10 and all("Sangan" in json.dumps(each) and each["question"] for each in found)
    assert "sangan" in found[0]["question"].lower()
    assert "no target" in stored.Collection.around([]).having({"Sangan"}, terms("no target in deck"))[0]["question"]


def test_the_ruling_whose_board_gave_the_answer_is_offered_first():
    result = judge.ask("Macro is up, does exiled force still pop a monster if i tribute it?", "edison")
    assert (result["answer"], result["rulings"][0]["id"]) == ("yes", "exiled-force-under-macro-cosmos")


@pytest.mark.parametrize("question", ["when do i pay for lily?", "does summoning gale start a chain?"])
def test_what_a_card_s_text_settles_rests_on_that_text(question):
    result = judge.ask(question, "edison")
    assert result["because"][0]["statement"].startswith(f"{result['cards'][0]}: ")


@pytest.mark.parametrize(
    "question",
    [
        "swung my cydra into a facedown and it was marshmallon. how much dmg do i take",
        "Samnite's attack got stopped by Negate Attack. Can he still tag at the end of the battle phase?",
    ],
)
def test_a_way_that_ignores_the_story_is_not_offered(question):
    rulings = judge.ask(question, "edison")["rulings"]
    assert rulings and all(each["id"] for each in rulings)


def test_no_order_is_made_on_a_board_that_lacks_one_of_the_cards():
    question = "Made Black Rose using Dandy, I use the nuke, and he responds with Bottomless. Give me the full chain"
    rulings = judge.ask(f"{question} from link 1", "edison")["rulings"]
    assert rulings and not any(each["headline"].startswith("Black Rose Dragon is link 1") for each in rulings)
