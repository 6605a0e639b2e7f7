import re

from playwright.sync_api import expect


def test_once_stored_the_whole_site_works_without_its_host(page, passing_host, editor_on):
    with passing_host() as address:
        page.goto(f"{address}/judge/")
        page.get_by_role("link", name="Offline use").tap()
        button = page.get_by_role("button", name=re.compile(r"Store the site \(\d+\.\d MB\)"))
        whole, parts = button.inner_text(), []
        assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []

        page.route("**/*.bin", lambda route: route.abort() if parts.append(0) or len(parts) == 3 else route.continue_())
        button.tap()
        expect(page.get_by_role("alert")).to_contain_text("The download stopped")
        expect(button).not_to_have_text(whole)  # only the rest is fetched
        button.tap()
        expect(page.locator("#offline-state")).to_contain_text("Every page and the engine are on this device")
        page.unroute("**/*.bin")
    page.context.set_offline(True)

    page.goto(f"{address}/judge/?q=a+tie")
    page.locator(".found").get_by_role("link", name="A tie at 0 ATK").tap()
    page.get_by_role("link", name="Change this board").tap()
    editor = editor_on(page)
    editor.settle()
    assert "are destroyed" in editor.answer

    page.goto(f"{address}/judge/editor")  # as the host had redirected it
    expect(page.get_by_role("heading", level=1)).to_contain_text("Board")
    page.goto(f"{address}/judge/cards/yugioh/sangan.html?q=Smashing+Ground")
    expect(page.locator(".found .answer").first).to_contain_text("Sangan")
    page.goto(f"{address}/judge/rulesets/starlight/rules.html")
    expect(page.locator("main")).to_contain_text("soul point")

    page.goto(f"{address}/judge/offline.html")
    page.get_by_role("button", name="Remove it").tap()
    expect(page.locator("#offline-state")).to_contain_text("not stored")


def test_a_served_site_says_that_it_cannot_be_stored(page, served):
    page.goto(f"{served}offline.html")
    expect(page.locator("#offline-state")).to_contain_text("cannot be stored")
