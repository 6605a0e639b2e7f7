import pytest
from playwright.sync_api import expect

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


def test_a_board_is_built_and_ruled_by_touch(editor, rule):
    editor.add("shura", "A")
    editor.add("ryko", "B")
    editor.tap(RYKO, "#ed-start")
    editor.choose("Position", "set")
    editor.tap("Done")
    editor.choose("Phase", "battle")
    editor.tap(f"attacks with {SHURA}")
    editor.tap(f"activates {RYKO}, targeting {SHURA}")

    assert "Ryko destroys Shura" in editor.answer and "Shura does not activate" in editor.answer
    expect(editor.page.locator("#ed-now [data-player=A] .piles")).to_contain_text(SHURA)
    with editor.page.expect_download() as download:
        editor.tap("Download the YAML")
    ruled = to_json(rule(download.value.path().read_text("utf-8")))
    assert (ruled["chains"], ruled["final"]["A"]["graveyard"]) == ([[RYKO]], [SHURA])


def test_a_board_is_built_and_ruled_by_keyboard(editor):
    page = editor.page

    def tab_to(text, key="Tab"):
        for _ in range(40):
            page.keyboard.press(key)
            if text in page.evaluate("(document.activeElement.labels?.[0] ?? document.activeElement).textContent"):
                return
        pytest.fail(f"Tab never reaches {text}")

    def press(*keys):
        for key in keys:
            page.keyboard.press(key)
            editor.settle()

    page.get_by_label("Add a card").focus()
    page.keyboard.type("blackwing")
    second = page.get_by_role("listbox").get_by_role("option").nth(1).evaluate("option => option.firstChild.data")
    press("ArrowDown", "Enter")
    expect(page.get_by_label("Add a card")).to_have_value(second)
    page.get_by_label("Add a card").fill("shura")
    press("Enter", "Enter")
    tab_to(SHURA)
    press("Enter", "Escape")
    tab_to("Phase")
    press("ArrowDown")
    tab_to("attacks with")
    press("Enter")
    assert "B takes 1800 battle damage" in editor.answer
    expect(page.locator("#ed-prompt")).to_be_focused()
    tab_to("Undo", "Shift+Tab")
    press("Space")
    assert "play" not in editor.scenario


def test_the_era_is_switched_and_a_move_undone(editor):
    editor.load(TIE)
    editor.tap("attacks with Left")
    assert "are destroyed" in editor.answer
    editor.tap("modern legal, differs")
    assert "neither is destroyed" in editor.answer
    assert (editor.scenario["ruleset"], editor.scenario["play"]) == ("modern", [ATTACK])
    editor.tap("Undo")
    editor.tap("Undo")
    assert (editor.scenario["ruleset"], editor.scenario.get("play")) == ("edison", None)


def test_why_not_gives_the_reason_and_then_the_ruling(editor):
    editor.load(TIE)
    editor.page.get_by_text("Why not the rest?").tap()
    refusal = editor.page.locator("#ed-refused li", has_text="A cannot activate Heavy Storm")
    expect(refusal).to_contain_text("because")
    assert "/rulesets/edison/rules.html#" in refusal.get_by_role("link").first.get_attribute("href")
    refusal.get_by_role("button", name="Rule this play").tap()
    editor.settle()
    assert editor.answer.startswith("Heavy Storm cannot be activated")


def test_a_card_that_cannot_be_added_is_refused_and_nothing_is_lost(editor):
    editor.load(TIE)
    editor.page.get_by_label("Add a card").fill("Shrnk")
    editor.tap("Add to A")
    expect(editor.page.locator("#ed-board-alert")).to_contain_text('Did you mean "Shrink"?')
    expect(editor.page.get_by_label("Add a card")).to_have_value("Shrnk")
    assert editor.scenario == TIE


def test_a_starlight_board_has_its_own_zones_and_cards(editor):
    editor.choose("Ruleset", "starlight")
    editor.add("iron sent", "A")
    editor.choose("Phase", "battle")
    editor.tap("attacks with Iron Sentinel")
    assert editor.scenario["A"] == {"followers": ["Iron Sentinel"]}
    assert "B takes 1500 battle damage" in editor.answer


def test_the_link_holds_the_whole_scenario(editor, phone, served, editor_on):
    editor.load(TIE)
    editor.tap("attacks with Left")
    with phone() as other:
        shared = editor_on(other).open(f"{served}editor.html#{editor.page.url.partition('#')[2]}")
        assert (shared.scenario, shared.answer) == (TIE | {"play": [ATTACK]}, editor.answer)


def test_a_link_that_is_cut_short_says_so(page, served, editor_on):
    editor = editor_on(page).open(f"{served}editor.html#{fragment(TIE)[:40]}")
    expect(page.locator("#ed-alert")).to_contain_text("cut short")
    assert editor.answer == "Nothing happens."


def test_a_ruling_page_opens_its_board_in_the_editor(page, served, editor_on):
    while not page.goto(f"{served}rulings/tie.html").ok:  # its rulings are built after the server has started
        page.wait_for_timeout(250)
    page.get_by_role("tab", name="modern").tap()
    page.get_by_role("tabpanel").get_by_role("link", name="Change this board").tap()
    editor = editor_on(page)
    editor.settle()
    assert (editor.scenario["ruleset"], editor.scenario["title"]) == ("modern", "A tie at 0 ATK")
    editor.tap("Undo")
    assert (editor.scenario.get("play"), editor.scenario["title"]) == (None, "A tie at 0 ATK (changed)")


def test_hostile_text_shows_as_typed(editor, hostile):
    card = hostile["A"]["monsters"][0]["card"]
    editor.load(hostile)
    for where in ("#ed-start", "#ed-now", "#ed-ruling ol >> nth=1"):
        expect(editor.page.locator(where)).to_contain_text(card)
    expect(editor.page.locator("#ed-ruling")).to_contain_text(hostile["title"])
    editor.tap("Clear the plays")
    expect(editor.page.locator("#ed-moves")).to_contain_text(card)
    editor.tap(card, "#ed-start")
    expect(editor.page.get_by_role("dialog").get_by_role("heading")).to_have_text(card)
    assert editor.page.locator("#editor :is(script, img)").count() == 0


def test_a_site_without_the_engine_says_how_to_get_one(page, site):
    page.goto(f"{site}editor.html")
    expect(page.locator("#ed-alert")).to_contain_text("judge serve")


def test_a_pasted_deck_gets_its_sheet(page, served):
    page.goto(f"{served}deck-sheet.html")
    page.get_by_label("Deck list").fill("#main\n58820853\n5882x853\n")
    page.get_by_role("button", name="Make the sheet").tap()
    expect(page.locator("#deck-alert")).to_contain_text("deck:3:")
    page.get_by_label("Deck list").fill("#main\n58820853\n58820853\n12345\n#extra\n!side\n")
    page.get_by_role("button", name="Make the sheet").tap()
    expect(page.locator("#deck-result .answer")).to_have_text("2 of 3 cards can be ruled under edison.")
    expect(page.locator("#deck-result")).to_contain_text(f"{SHURA}, optional")
    expect(page.locator("#deck-alert")).to_be_empty()
