"""The one box, under `judge serve` with the whole pool, and on a static site with no engine."""

import re

import pytest
from playwright.sync_api import expect

from .editing import Network

SCREEN = {"width": 390, "height": 720}
SHURA, RYKO = "Blackwing - Shura the Blue Flame", "Ryko, Lightsworn Hunter"


@pytest.fixture
def page(page):
    page.set_viewport_size(SCREEN)
    return page


def box(page):
    return page.get_by_role("searchbox")


def rows(page):
    return page.locator(".suggestions li > :first-child")


def ask(page, site, words):
    page.goto(site)
    box(page).fill(words)
    box(page).press("Enter")
    return page.locator(".found .answer").first


def settled(page):
    page.wait_for_selector(".found .answer")
    expect(page.locator(".found [aria-busy]")).to_have_count(0)


def is_on_the_first_screen(page, part):
    edges = part.bounding_box()
    bar = page.locator("nav.ways").bounding_box()
    return page.evaluate("scrollY") == 0 and edges["y"] >= 0 and edges["y"] + edges["height"] <= bar["y"]


@pytest.mark.parametrize("first, second", [("shura", "ryko"), ("book of moon", "caius"), ("mirror force", "stardust")])
def test_two_cards_are_answered_on_the_first_screen_in_three_taps(page, whole, first, second):
    page.goto(whole)
    box(page).tap()
    page.keyboard.type(first)
    page.get_by_role("button", name="with another card").first.tap()
    page.keyboard.type(second)
    rows(page).filter(has_text="How they meet").first.tap()
    settled(page)
    assert is_on_the_first_screen(page, page.locator(".found .answer").first)


def test_an_exact_name_or_term_comes_first(page, whole):
    page.goto(whole)
    expected = {
        "book of moon": "Book of MoonCard",
        "one for one": "One for OneCard",
        "light and darkness dragon": "Light and Darkness DragonCard",
        "mst": "Mystical Space TyphoonCard",
        "torential tribute": "Torrential TributeCard",
        "priority": "PriorityTerm · Edison",
        "berserk": "BerserkTerm · Starlight",
        "miss the timing": "Missing the timingTerm · Edison",
        "edison damage step chart": "Damage step chartPage · Edison",
        "today damage step chart": "Damage step chartPage · Today",
        "shura ryko": f"{SHURA} + {RYKO}",
        "shura vs ryk": f"{SHURA} + {RYKO}",
        "can i chain torr": "Ask “can i chain torr”",
    }
    for typed, first in expected.items():
        box(page).fill(typed)
        expect(rows(page).first).to_contain_text(first)
    box(page).fill("book of m")
    expect(rows(page)).to_have_text([re.compile("^Book of Moon")])
    box(page).fill("can i chain torr")
    rows(page).filter(has_text="Torrential Tribute").tap()
    expect(box(page)).to_have_value("can i chain Torrential Tribute ")


def test_the_keyboard_reaches_a_suggestion_and_a_name_opens_its_card(page, whole):
    page.goto(whole)
    box(page).fill("sangan")
    expect(rows(page).first).to_contain_text("Sangan")
    page.keyboard.press("ArrowDown")
    expect(rows(page).first).to_be_focused()
    box(page).press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("Sangan")
    page.go_back()
    expect(page.get_by_role("heading", level=1)).to_have_text("What is the ruling?")


def test_a_question_is_answered_under_the_chosen_era_and_back_keeps_the_answer(page, whole):
    answer = ask(page, whole, "can i use honest in damage calc?")
    expect(answer).to_contain_text("Yes. Honest can be activated")
    expect(answer).to_have_attribute("data-verdict", "legal")
    expect(page.locator(".found .differs").filter(has_text="Today")).to_contain_text("No.")
    assert is_on_the_first_screen(page, answer)

    page.get_by_label("Era").select_option("modern")
    expect(answer).to_contain_text("No. Honest cannot be activated")
    page.locator(".found .names").get_by_role("link", name="Honest").tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("Honest")
    page.route("**/api", lambda route: route.abort())
    page.go_back()
    expect(answer).to_contain_text("No. Honest cannot be activated")


def test_what_happens_has_no_colour_and_its_board_opens(page, whole, editor_on):
    answer = ask(page, whole, "what happens when two 0 atk monsters battle?")
    expect(answer).to_contain_text("are destroyed")
    expect(answer).to_have_attribute("data-verdict", "none")
    page.get_by_role("link", name="Open this board").first.tap()
    editor = editor_on(page)
    editor.settle()
    assert "are destroyed" in editor.answer


def test_a_decline_offers_rulings_and_advice_for_this_page(page, served, hostile):
    answer = ask(page, served, "Zanzibar <script>alert(4)</script>")
    expect(answer).to_contain_text("No direct answer.")
    expect(page.locator(".found .offer").first).to_contain_text("<script>alert(3)</script>")
    expect(page.get_by_role("link", name="set up the board")).to_be_visible()
    expect(page.locator(".found")).not_to_contain_text(re.compile(r"judge \w+ |--\w"))


def test_a_slow_request_shows_progress_and_a_later_question_wins(page, whole):
    held = []
    page.route("**/api", lambda route: route.continue_() if held else held.append(route))
    ask(page, whole, "can i use honest in damage calc?")
    expect(page.locator(".found")).to_contain_text("Playing it out")
    expect(page.locator("html")).to_have_class(re.compile("working"))
    box(page).fill("can i use heavy storm in the damage step?")
    box(page).press("Enter")
    expect(page.locator(".found .answer").first).to_contain_text("No. Heavy Storm")
    expect(page.locator(".found")).not_to_contain_text("Yes. Honest")


def test_a_request_that_hangs_ends_in_an_error(own_page, whole):
    page = own_page
    page.clock.install()
    page.route("**/api", lambda route: None)
    page.route("**/api/busy", lambda route: route.fulfill(json={"busy": False}))
    with page.expect_request("**/api"):
        ask(page, whole, "can i use honest in damage calc?")
    page.clock.fast_forward(21_000)
    expect(page.get_by_role("alert").first).to_contain_text("no answer in 20 seconds")


def test_a_page_waits_on_while_the_server_is_loading(own_page, served):
    page = own_page
    page.clock.install()
    network = Network(page)
    network.state = "held"
    page.route("**/api/busy", lambda route: route.fulfill(json={"busy": True}))
    ask(page, served, "can i use honest in damage calc?")
    network.wait_for_a_request()
    for _ in range(2):
        with page.expect_response("**/api/busy"):
            page.clock.fast_forward(21_000)
    network.release()
    expect(page.locator(".found .answer").first).to_contain_text("Yes. Honest")


@pytest.mark.parametrize("broken", ["**/api", "**/names.json"])
def test_a_failed_request_keeps_the_question_and_can_be_tried_again(page, whole, broken):
    page.route(broken, lambda route: route.abort())
    answer = ask(page, whole, "can i use honest in damage calc?")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    expect(box(page)).to_have_value("can i use honest in damage calc?")
    page.unroute(broken)
    page.get_by_role("button", name="Try again").tap()
    expect(answer).to_contain_text("Yes.")


def test_a_busy_server_can_be_tried_again(page, served):
    causes = {429: "Too many are waiting.", 503: "Too much to do."}
    replies = [{"status": status, "json": {"format": 1, "error": cause.lower()}} for status, cause in causes.items()]
    page.route("**/api", lambda route: route.fulfill(**replies.pop(0)) if replies else route.continue_())
    answer = ask(page, served, "can i use honest in damage calc?")
    for cause in causes.values():
        expect(page.get_by_role("alert")).to_contain_text(cause)
        page.get_by_role("button", name="Try again").tap()
    expect(answer).to_contain_text("Yes.")


def test_with_no_engine_stored_rulings_answer_and_the_rest_says_what_it_needs(page, site, hostile):
    for words in ("shura ryko", "does shura trigger if ryko kills it?"):
        expect(ask(page, site, words)).to_contain_text("Shura does not activate")
        expect(page.locator(".found")).to_contain_text("needs the engine")
    ask(page, site, "zanzibar")
    page.locator(".found").get_by_role("link", name=hostile["title"]).tap()
    expect(page.get_by_role("heading", level=1)).to_have_text(hostile["title"])
    expect(page.locator("main")).to_contain_text(hostile["note"])
    expect(page.locator(".stage-view .card .name")).to_have_text(hostile["A"]["monsters"][0]["card"])


def test_a_card_page_tells_what_a_judge_asks_and_takes_a_second_card(page, whole):
    page.goto(f"{whole}cards/yugioh/ryko-lightsworn-hunter.html")
    facts = page.locator("section:visible .effect dl")
    expect(facts).to_contain_text("TargetsYes")
    expect(facts).to_contain_text("Chain linkYes, at spell speed 1")
    expect(page.locator("section:visible .differs").filter(has_text="Today")).to_be_visible()
    expect(page.locator("section:visible")).to_contain_text("Trust: checked")
    expect(page.locator(".rulings li p:visible").first).to_contain_text("Ryko")
    page.get_by_label("Era").select_option("modern")
    expect(facts).to_contain_text("TargetsNo")

    box(page).fill("shur")
    rows(page).filter(has_text=SHURA).tap()
    settled(page)
    expect(page.locator(".found")).to_contain_text("Shura")
    assert is_on_the_first_screen(page, page.locator(".found .answer").first)
    page.go_back()
    expect(facts).to_be_visible()


def test_a_deck_goes_to_its_sheet_which_follows_the_era_and_survives_back(page, served):
    page.goto(served)
    paste = """(input, text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text", text);
        input.dispatchEvent(new ClipboardEvent("paste", {clipboardData, cancelable: true}));
    }"""
    page.wait_for_load_state("networkidle")
    box(page).evaluate(paste, "#main\n58820853\n58820853\n12345\n#extra\n!side\n")
    answer = page.locator("#deck-result .answer")
    expect(answer).to_have_text("2 of 3 cards can be ruled under Edison.")
    page.get_by_label("Era").select_option("modern")
    expect(answer).to_have_text("2 of 3 cards can be ruled under Today.")
    page.get_by_role("link", name=SHURA).first.tap()
    expect(page.get_by_role("heading", level=1)).to_have_text(SHURA)
    page.go_back()
    expect(answer).to_have_text("2 of 3 cards can be ruled under Today.")

    page.get_by_label("Deck list").fill("ydke://abc!")
    page.get_by_role("button", name="Make the sheet").tap()
    expect(page.get_by_role("alert")).to_contain_text(re.compile("^Line 1: the string is cut short.*Copy the whole"))


def test_a_deck_file_is_read_in_any_encoding(page, served):
    page.goto(f"{served}deck-sheet.html")
    for title, encoding in (("José", "utf-16-le"), ("黑羽对光道", "gbk")):
        deck = f"{title}\n#main\n" + "58820853\n" * 3
        file = {"name": "deck.ydk", "mimeType": "text/plain", "buffer": deck.encode(encoding)}
        page.get_by_label("Or open a file").set_input_files(file)
        expect(page.locator("#deck-result")).to_contain_text(f"Title: {title}")
        expect(page.locator("#deck-result .answer")).to_contain_text("3 of 3 cards can be ruled")
        expect(page.get_by_label("Deck list")).to_have_value(deck)
