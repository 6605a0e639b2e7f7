"""Setting up a board and ruling it."""

import json
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from judge import games
from judge.hosts.knowledge import pack
from judge.hosts.service import Service
from judge.publish.links import fragment
from judge.wording.rulings import to_json

SHURA, RYKO = "Blackwing - Shura the Blue Flame", "Ryko, Lightsworn Hunter"
TIE = {
    "ruleset": "edison",
    "phase": "battle",
    "A": {"monsters": [{"card": "Left", "atk": 0}], "hand": ["Heavy Storm"]},
    "B": {"monsters": [{"card": "Right", "atk": 0}]},
}
ATTACK = {"attack": "Left", "target": "Right"}


@pytest.fixture
def opened(page, served, editor_on):
    """The editor of `judge serve`, at a scenario or at a fragment."""
    return lambda at="": editor_on(page).open(f"{served}editor.html#{at if isinstance(at, str) else fragment(at)}")


def test_a_dispute_over_four_cards_is_set_up_and_ruled_in_at_most_14_taps(opened, record_property):
    editor = opened()
    for typed, place in [("shura", "A field"), ("kalut", "A hand"), ("lyla", "B field"), ("honest", "B hand")]:
        editor.add(typed, place)
    editor.tap("Battle", "#ed-phase")
    for move in ("A attacks with", "A activates Blackwing - Kalut", "B activates Honest"):
        editor.tap(move, "#ed-moves")
    assert "A takes 300 battle damage" in editor.answer
    expect(editor.page.locator("#ed-ruling .answer")).to_be_in_viewport(ratio=1)
    record_property("taps", editor.taps)
    assert editor.taps <= 14


def test_so_is_one_with_a_set_monster_and_a_play_that_is_refused(opened, record_property):
    editor = opened()
    for typed, place in [("shura", "A field"), ("book of moon", "A hand"), ("ryko", "B field"), ("waboku", "B field")]:
        editor.add(typed, place)
    editor.tap(RYKO, "#ed-start")
    editor.tap("Set", "dialog")
    editor.tap("Battle", "#ed-phase")
    editor.tap("A attacks with", "#ed-moves")
    editor.tap(f"B activates {RYKO}, targeting {SHURA}", "#ed-moves")
    editor.unfold("Why not")
    editor.tap("A cannot activate Book of Moon", "#ed-refused")
    assert editor.answer.startswith("No. Book of Moon cannot be activated")
    record_property("taps", editor.taps)
    assert editor.taps <= 14


def test_a_board_is_played_by_touch_and_its_file_is_ruled_alike(opened, rule):
    sides = {"A": {"monsters": [SHURA]}, "B": {"monsters": [{"card": RYKO, "position": "set"}]}}
    editor = opened({"ruleset": "edison", "phase": "battle", **sides})
    editor.tap(f"attacks with {SHURA}")
    editor.tap(f"activates {RYKO}, targeting {SHURA}")

    assert "Ryko destroys Shura" in editor.answer and "Shura does not activate" in editor.answer
    expect(editor.page.locator("#ed-ruling .answer")).to_have_attribute("data-verdict", "none")
    expect(editor.page.locator("#ed-now [data-player=A] .piles")).to_contain_text(SHURA)
    editor.unfold("As a file")
    with editor.page.expect_download() as download:
        editor.tap("Download the YAML")
    ruled = to_json(rule(download.value.path().read_text("utf-8")))
    assert (ruled["chains"], ruled["final"]["A"]["graveyard"]) == ([[RYKO]], [SHURA])


def test_a_board_is_built_and_ruled_by_keyboard(opened):
    editor = opened()
    page = editor.page

    def press_on(text, key="Enter"):
        for _ in range(40):
            if text in page.evaluate(
                "document.activeElement.matches('button') && document.activeElement.textContent || ''"
            ):
                page.keyboard.press(key)
                return editor.settle()
            page.keyboard.press("Tab")
        pytest.fail(f"Tab never reaches {text}")

    page.get_by_label("Add a card").focus()
    page.keyboard.type("shura")
    page.keyboard.press("Enter")
    press_on("A field")
    expect(page.get_by_label("Add a card")).to_be_focused()
    press_on(SHURA)
    page.keyboard.press("Escape")
    press_on("Battle")
    press_on("attacks with")
    assert "B takes 1800 battle damage" in editor.answer
    expect(page.locator("#ed-prompt")).to_be_focused()
    press_on("Undo", "Space")
    assert "play" not in editor.scenario


def test_another_era_is_told_in_a_sentence_and_can_be_gone_to(opened):
    editor = opened()
    editor.load(TIE)
    editor.tap("attacks with Left")
    assert "are destroyed" in editor.answer
    expect(editor.page.locator("#ed-ruling .differs").first).to_contain_text("neither is destroyed")
    editor.tap("Go to " + editor.page.evaluate("judgeEra.label('modern')"), "#ed-ruling")
    assert "neither is destroyed" in editor.answer
    assert (editor.scenario["ruleset"], editor.scenario["play"]) == ("modern", [ATTACK])
    editor.tap("Undo")
    editor.tap("Undo")
    assert (editor.scenario["ruleset"], editor.scenario.get("play")) == ("edison", None)
    expect(editor.page.get_by_label("Era", exact=True)).to_have_value("edison")


@pytest.mark.parametrize("hand", [["Heavy Storm", "Mystical Space Typhoon"], ["Heavy Storm"]], ids=["shown", "skipped"])
def test_why_not_rules_the_very_moment_that_was_refused(opened, hand):
    editor = opened({"ruleset": "edison", "A": {"hand": hand}, "B": {"spells": ["Waboku", "Mirror Force"]}})
    editor.tap("A passes")
    editor.tap("B activates Waboku")
    before = editor.shown
    editor.unfold("Why not")
    refusal = editor.page.locator("#ed-refused > div", has_text="A cannot activate Heavy Storm, because it has speed 1")
    assert "/rulesets/edison/rules.html#" in refusal.get_by_role("link").first.get_attribute("href")
    refusal.get_by_role("button").tap()
    editor.settle().reload()
    assert editor.answer.startswith("No. Heavy Storm cannot be") and "speed 1" in editor.answer
    expect(editor.page.locator("#ed-ruling .answer")).to_have_attribute("data-verdict", "illegal")
    editor.tap("Take back the last play")
    assert editor.shown == before


def test_each_card_goes_where_it_was_put_and_can_be_moved(opened):
    editor = opened()
    editor.add("kalut", "A hand")
    editor.add("honest", "A hand")
    editor.add("stardust dragon", "B extra")
    assert editor.scenario["A"] == {"hand": ["Blackwing - Kalut the Moon Shadow", "Honest"]}
    for button in ("B monsters", "Defense", "B graveyard"):
        editor.tap("Honest", "#ed-start")
        editor.tap(button, "dialog")
    assert editor.scenario["B"] == {"extra": ["Stardust Dragon"], "graveyard": ["Honest"]}
    editor.tap("Kalut", "#ed-start")
    editor.tap("Remove", "dialog")
    assert editor.scenario["A"] == {}


def test_a_real_card_is_never_a_monster_of_ones_own(page, opened, rules_with_a_gap):
    service = Service(pack({"edison": games.load(str(rules_with_a_gap / "edison"))}, []))
    page.route("**/api", lambda route: route.fulfill(json=json.loads(service.answer(route.request.post_data))))
    editor = opened()
    editor.add("Destiny Draw", "A hand")
    editor.type("Add a card", "Dark Hole")
    expect(editor.page.locator("#ed-cards")).to_contain_text("is not modelled")
    editor.tap("B field: Dark Hole")
    expect(editor.page.locator("#ed-note")).to_contain_text("stands in for it")
    editor.type("Add a card", "Zork")
    editor.tap("A field: Zork")
    assert editor.scenario["A"] == {"hand": ["Destiny Draw"], "monsters": [{"card": "Zork", "atk": 0}]}
    ((stand_in,),) = editor.scenario["B"].values()
    assert stand_in in games.load("edison").ruleset.stand_ins.examples()
    assert "summons Destiny Draw" not in editor.page.inner_text("#ed-moves")


def test_a_card_that_does_not_fit_is_refused_and_its_name_stays(opened):
    full = {"ruleset": "edison", "A": {"monsters": ["Sangan"] * 5}}
    editor = opened(full)
    editor.add("shura", "A field")
    assert "5 slots" in editor.alert
    expect(editor.page.get_by_label("Add a card")).to_have_value("shura")
    assert editor.scenario == full


def test_a_starlight_board_has_its_own_zones_and_cards(opened):
    editor = opened()
    editor.era("starlight")
    editor.add("iron sent", "A field")
    editor.tap("Battle", "#ed-phase")
    editor.tap("attacks with Iron Sentinel")
    assert editor.scenario["A"] == {"followers": ["Iron Sentinel"]}
    assert "B takes 1500 battle damage" in editor.answer


def test_a_board_starts_from_a_question(opened):
    editor = opened(f"q={quote('Can I use Heavy Storm in the damage step?')}&r=modern")
    assert editor.answer.startswith("No. Heavy Storm cannot be activated")
    assert editor.scenario["ruleset"] == "modern" and "#s=" in editor.page.url


def test_the_board_of_another_ruling_says_so_beside_its_answer(opened):
    editor = opened(f"q={quote('Ryko blorps the wibble of Shura?')}&r=edison")
    expect(editor.page.get_by_text("not of your question")).to_be_in_viewport()


def test_a_board_starts_from_two_cards(opened):
    editor = opened()
    editor.type("Or start from a question, two cards or a deck", "ryko vs shura")
    editor.tap("Make the board")
    assert "Shura does not activate" in editor.answer
    expect(editor.page.locator("#ed-ruling .answer")).to_be_in_viewport(ratio=1)
    assert opened("c=Ryko&c=Shura&r=edison").reload().answer == editor.answer


def test_a_board_starts_from_a_deck_and_its_cards_come_out_of_it(opened):
    editor = opened(f"d={quote('3 Shura' + chr(10) + '17 Kalut' + chr(10) + '1 Stardust Dragon')}&r=edison")
    editor.add("shura", "A field")
    editor.tap("Kalut", "#ed-start")
    editor.tap("A hand", "dialog")
    side = editor.scenario["A"]
    assert (side["deck"].count(SHURA), len(side["deck"]), side["extra"]) == (2, 18, ["Stardust Dragon"])


def test_a_ruling_page_opens_its_board_in_the_editor(page, served, editor_on):
    page.goto(f"{served}rulings/tie.html?era=modern")
    page.get_by_role("link", name="Change this board").tap()
    editor = editor_on(page).settle()
    assert (editor.scenario["ruleset"], editor.scenario["title"]) == ("modern", "A tie at 0 ATK")
    editor.tap("Undo")
    assert (editor.scenario.get("play"), editor.scenario["title"]) == (None, "A tie at 0 ATK (changed)")


def test_hostile_text_shows_as_typed(opened, hostile):
    card = hostile["A"]["monsters"][0]["card"]
    editor = opened(hostile)
    for where in ("#ed-start", "#ed-now", "#ed-steps"):
        expect(editor.page.locator(where)).to_contain_text(card)
    expect(editor.page.locator("#ed-ruling")).to_contain_text(hostile["title"])
    editor.tap("Clear the plays")
    expect(editor.page.locator("#ed-moves")).to_contain_text(card)
    editor.type("Add a card", "<img src=x>")
    expect(editor.page.locator("#ed-cards")).to_contain_text("<img src=x>")
    editor.tap(card, "#ed-start")
    expect(editor.page.locator("dialog h2")).to_have_text(card)
    assert editor.page.locator("#editor :is(script, img)").count() == 0


def test_a_site_without_the_engine_says_so(page, site):
    page.goto(f"{site}editor.html")
    expect(page.locator("#ed-alert")).to_contain_text("built without it")
