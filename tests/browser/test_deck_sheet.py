from playwright.sync_api import expect


def test_a_pasted_deck_gets_its_sheet(page, served):
    page.goto(f"{served}deck-sheet.html")
    page.get_by_label("Deck list").fill("#main\n58820853\n5882x853\n")
    page.get_by_role("button", name="Make the sheet").tap()
    expect(page.locator("#deck-alert")).to_contain_text("is not a passcode")
    page.get_by_label("Deck list").fill("#main\n58820853\n58820853\n12345\n#extra\n!side\n")
    page.get_by_role("button", name="Make the sheet").tap()
    expect(page.locator("#deck-result .answer")).to_contain_text("2 of 3 cards can be ruled")
    expect(page.locator("#deck-result")).to_contain_text("Blackwing - Shura the Blue Flame, optional")
    expect(page.locator("#deck-alert")).to_be_empty()
