from playwright.sync_api import expect


def test_after_one_visit_the_whole_site_works_without_its_host(page, passing_host, editor_on):
    with passing_host() as address:
        page.goto(f"{address}/judge/rulings/ryko.html")
        page.wait_for_function("navigator.serviceWorker.controller")
    page.context.set_offline(True)

    page.goto(f"{address}/judge/")
    page.locator("label.md-header__button[for=__search]").tap()
    page.get_by_role("textbox", name="Search").press_sequentially("tie")
    page.locator(".md-search-result__link", has_text="A tie at 0 ATK").tap()
    page.get_by_role("tabpanel").get_by_role("link", name="Change this board").tap()
    editor = editor_on(page)
    editor.settle()
    assert "are destroyed" in editor.answer
    editor.tap("modern")
    assert "neither is destroyed" in editor.answer

    page.goto(f"{address}/judge/rulesets/starlight/rules.html")
    expect(page.locator("article")).to_contain_text("soul point")
