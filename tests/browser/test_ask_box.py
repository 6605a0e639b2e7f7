from playwright.sync_api import expect


def test_a_question_is_answered_and_its_board_opens(editor):
    editor.page.get_by_label("Ask a question").fill("In Edison, can I use Heavy Storm in the damage step?")
    editor.tap("Ask")
    expect(editor.page.locator("#ed-asked .answer")).to_contain_text("No.")
    expect(editor.page.locator("#ed-asked")).to_contain_text("Because: ")
    editor.page.get_by_text("Under edison: no").tap()
    editor.tap("Change this board")
    assert editor.answer.startswith("No. Heavy Storm cannot be activated")


def test_a_question_that_is_declined_offers_the_nearest_rulings(editor, hostile):
    editor.page.get_by_label("Ask a question").fill("Zanzibar <script>alert(4)</script>")
    editor.tap("Ask")
    expect(editor.page.locator("#ed-asked .answer")).to_contain_text("cannot answer")
    expect(editor.page.locator("#ed-asked .ed-offer").first).to_contain_text("<script>alert(3)</script>")
    editor.tap("Open ruling 1", "#ed-asked")
    assert editor.scenario["title"] == hostile["title"]


def test_the_cards_of_a_question_are_shown_with_their_facts(editor):
    editor.page.get_by_label("Ask a question").fill("D.D. Crow, any thoughts?")
    editor.tap("Ask")
    asked = editor.page.locator("#ed-asked")
    expect(asked).to_contain_text("Cards: D.D. Crow")
    expect(asked).to_contain_text("takes a chain link")
