"""The practice page, on the few rulings of the sample project and on staged boards."""

import pytest
from playwright.sync_api import expect

from .editing import Network


def settle(page):
    page.wait_for_selector("#practice[aria-busy=false]")
    return page


def tap(page, name):
    page.locator("#practice").get_by_role("button", name=name, exact=True).tap()
    settle(page)


def give(page, right):
    """Answer the question that is shown, rightly or wrongly."""
    asked = page.evaluate("history.state.asked")
    if asked["choices"]:
        tap(page, next(each for each in asked["choices"] if (each == asked["answer"]) == right))
    else:
        page.get_by_label("Your answer").fill(str(int(asked["answer"]) + (not right)))
        tap(page, "Answer")
    expect(page.locator(".pr-mark")).to_contain_text("You were right" if right else "You said")
    return asked


@pytest.fixture
def opened(page, served):
    def open_at(fragment="r=edison"):
        page.goto(f"{served}practice.html#{fragment}")
        return settle(page)

    return open_at


def test_a_question_takes_an_answer_shows_its_ruling_and_opens_its_board(opened, editor_on):
    page = opened("topic=battle&r=edison")
    assert page.locator(".answer").count() == 0
    asked = give(page, right=True)
    expect(page.locator(".answer")).to_be_in_viewport()
    assert page.inner_text(".answer").startswith(asked["answer"]) and page.locator(".because").count() > 0
    page.get_by_text("Every step").tap()
    expect(page.locator(".ed-steps").first).to_be_visible()
    expect(page.locator("#pr-score")).to_contain_text("1 right of 1")

    said = page.inner_text(".answer")
    page.get_by_role("link", name="Change this board").tap()
    assert editor_on(page).settle().answer == said
    page.go_back()
    assert settle(page).inner_text(".answer") == said
    expect(page.locator("#pr-score")).to_contain_text("1 right of 1")


def test_a_missed_topic_comes_more_often_until_it_is_got_right(opened):
    page = opened("topic=battle&r=edison")
    share = """async () => {
        const progress = new (await import("./assets/practice/progress.js")).Progress("edison");
        const picks = Array.from({length: 120}, (_, n) => progress.pick(["battle", "costs", "chains"], n / 120));
        return picks.filter((topic) => topic === "battle").length;
    }"""
    assert page.evaluate(share) == 40
    first = give(page, right=False)
    page.reload()
    assert settle(page).evaluate(share) > 90
    for _ in range(2):
        tap(page, "Next question")
        assert give(page, right=True)["id"] != first["id"]
    assert page.evaluate(share) == 40
    expect(page.locator("#pr-score")).to_contain_text("2 right of 3")


def test_a_failed_request_keeps_the_question_and_the_era(opened):
    page = opened()
    network, asked = Network(page), page.inner_text("#pr-question")
    network.state = "cut"
    page.get_by_label("Era", exact=True).select_option("modern")
    expect(page.locator("#pr-alert")).to_contain_text("cannot be reached")
    assert (page.inner_text("#pr-question"), page.get_by_label("Era", exact=True).input_value()) == (asked, "edison")
    give(page, right=True)
    network.release()
    tap(page, "Try again")
    assert page.url.endswith("r=modern") and page.locator(".answer").count() == 0


def test_a_deck_narrows_the_questions_and_a_bad_one_keeps_its_text(opened):
    page = opened()
    page.locator("#pr-chosen").tap()
    page.get_by_label("Deck: a list").fill("<b>no deck</b>")
    tap(page, "Use these")
    expect(page.locator("#pr-alert")).to_contain_text("<b>no deck</b>")
    page.reload()
    expect(settle(page).get_by_label("Deck: a list")).to_have_value("<b>no deck</b>")
    page.get_by_label("Deck: a list").fill("3 Book of Moon")
    tap(page, "Use these")
    expect(page.locator(".pr-situation")).to_contain_text("Book of Moon")


def test_a_test_is_the_same_for_the_same_seed_and_prints_its_key_apart(opened, phone):
    page = opened()
    give(page, right=False)
    page.get_by_text("Print a test").tap()
    page.get_by_label("Seed").fill("<i>spring</i>")
    page.get_by_label("Questions").fill("3")
    tap(page, "Make the test")
    expect(page.locator("#pr-test")).to_contain_text("Seed “<i>spring</i>”")
    assert [page.locator(f"#pr-{part} > li").count() for part in ("questions", "key")] == [3, 3]
    with phone() as other:
        other.goto(page.url)
        assert settle(other).inner_text("#pr-test") == page.inner_text("#pr-test")
    page.emulate_media(media="print")
    expect(page.get_by_role("heading", name="Key")).to_have_css("break-before", "page")
    assert page.locator("main :is(button, summary):visible").count() == 0
