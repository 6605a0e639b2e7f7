from playwright.sync_api import expect


def test_a_question_is_answered_and_its_board_opens(editor):
    editor.page.get_by_label("Ask a question").fill("In Edison, can I use Heavy Storm in the damage step?")
    editor.tap("Ask")
    expect(editor.page.locator("#ed-asked .answer")).to_contain_text("No.")
    editor.page.get_by_text("Under edison: no").tap()
    editor.tap("Change this board")
    assert editor.answer.startswith("Illegal") and "Heavy Storm" in editor.answer


def test_a_question_that_is_declined_offers_the_nearest_rulings(editor, hostile):
    editor.page.get_by_label("Ask a question").fill("Zanzibar <script>alert(4)</script>")
    editor.tap("Ask")
    expect(editor.page.locator("#ed-asked .answer")).to_contain_text("cannot answer")
    editor.tap(hostile["title"], "#ed-asked")
    assert editor.scenario["title"] == hostile["title"]
