"""The site with its engine, on a static host and then without it."""

import re
from base64 import b64encode

import httpx
from playwright.sync_api import expect

DECK = "黑羽对光道\n#main\n" + "58820853\n" * 3
BATTLE = {"phase": "battle", "A": {"followers": ["Iron Sentinel"]}, "play": [{"attack": "Iron Sentinel"}]}
JOBS = [
    {"do": "play", "ruleset": "starlight", "scenario": BATTLE},
    {"do": "read", "text": "turn: B"},
    {"do": "card", "ruleset": "edison", "name": "Zork"},
    {"do": "ask", "ruleset": "edison", "question": "can i use honest in damage calc?"},
    {"do": "between", "ruleset": "edison", "cards": ["Sangan", "Smashing Ground"]},
    *({"do": "decode", "base64": b64encode(DECK.encode(each)).decode()} for each in ("utf-16-le", "gbk")),
    {"do": "deck", "ruleset": "edison", "text": DECK},
    {"do": "topics", "ruleset": "edison"},
    {"do": "practice", "ruleset": "edison", "topic": "battle", "seed": "one"},
]


def test_once_stored_the_whole_site_works_without_its_host(own_page, passing_host, editor_on, served):
    """To load the engine takes seconds, so it is given every kind of job at once, and held against the server's."""
    page = own_page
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

    page.goto(f"{address}/judge/rulings/topics/samples")  # as the host had redirected it
    page.get_by_role("link", name="A tie at 0 ATK").tap()
    page.get_by_role("link", name="Change this board").tap()
    editor = editor_on(page)
    editor.settle()
    assert "are destroyed" in editor.answer
    editor.tap("Clear the plays")
    editor.add("shura", "A field")
    editor.tap("attacks with Blackwing - Shura")
    assert "B takes 1800 battle damage" in editor.answer
    for job in JOBS:
        answer = page.evaluate("async (job) => (await import('./assets/engine.js')).call(job)", job)
        assert answer == httpx.post(f"{served}api", json=job, timeout=None, trust_env=False).json(), job

    page.goto(f"{address}/judge/cards/yugioh/sangan.html")
    expect(page.get_by_role("heading", level=1)).to_have_text("Sangan")
    page.goto(f"{address}/judge/rulesets/starlight/rules.html")
    expect(page.locator("main")).to_contain_text("soul point")

    page.goto(f"{address}/judge/offline.html")
    page.get_by_role("button", name="Remove it").tap()
    expect(page.locator("#offline-state")).to_contain_text("not stored")


def test_a_served_site_says_that_it_cannot_be_stored(page, served):
    page.goto(f"{served}offline.html")
    expect(page.locator("#offline-state")).to_contain_text("cannot be stored")
