"""The one era, and the pages that are read: rulings, rulebooks, lists and the eras compared."""

import re

from playwright.sync_api import expect

GRAVEYARD = "rulings/eras-ignition-priority-graveyard.html"


def era(page):
    return page.get_by_label("Era", exact=True)


def answer(page):
    return page.locator(".answer:visible")


def test_the_era_is_chosen_once_remembered_and_carried_by_a_shared_link(own_page, phone, site):
    page = own_page
    page.goto(f"{site}rulings/topics/samples.html")
    expect(era(page)).to_have_value("edison")
    page.get_by_role("link", name="A tie at 0 ATK").tap()
    expect(answer(page)).to_contain_text("are destroyed")
    expect(page.locator(".differs:visible")).to_contain_text(re.compile("^Today: .*neither is destroyed"))
    era(page).select_option("modern")
    expect(answer(page)).to_contain_text("neither is destroyed")
    shared = page.url
    page.go_back()
    expect(era(page)).to_have_value("modern")

    later = page.context.new_page()
    later.goto(site)
    expect(era(later)).to_have_value("modern")
    later.get_by_role("link", name="Rules", exact=True).tap()
    expect(later.get_by_role("heading", level=1)).to_have_text("Yu-Gi-Oh! today")

    with phone() as other:
        other.goto(site)
        era(other).select_option("ygo-2009")
        tab = other.context.new_page()
        tab.goto(shared)
        expect(answer(tab)).to_contain_text("neither is destroyed")
        tab = other.context.new_page()
        tab.goto(f"{site}rulings/tie.html")
        expect(era(tab)).to_have_value("ygo-2009")  # a link does not change what its reader has chosen
        expect(tab.locator("#era-notice")).to_contain_text("Shown under Edison, not OCG 2009. Rule this board")
        tab.goto(f"{site}rulings/ryko.html#under-modern")
        expect(tab.locator("section.era:visible")).to_have_id("under-modern")


def test_a_ruling_opens_under_the_chosen_era_and_a_no_is_not_green(page, whole):
    page.goto(whole + GRAVEYARD)
    expect(answer(page)).to_have_attribute("data-verdict", "legal")
    page.goto(f"{whole}rulings/yugioh-speed-two-after-three.html")
    expect(answer(page)).to_contain_text(re.compile(r"^No\."))
    expect(answer(page)).to_have_attribute("data-verdict", "illegal")


def test_a_rulebook_has_its_era_its_contents_and_a_way_to_the_others(page, site):
    page.goto(f"{site}rulesets/edison/rules.html")
    expect(page).to_have_title(re.compile("^Rulebook: Edison"))
    page.locator("summary", has_text="Contents").tap()
    page.get_by_role("link", name="Readings").first.tap()
    expect(page.get_by_role("heading", name="Readings")).to_be_in_viewport()
    era(page).select_option("modern")
    expect(page.get_by_role("heading", level=1)).to_have_text("Rulebook: Today")
    page.goto(f"{site}rulesets/edison/points/flip.html")
    expect(page.locator("#era-notice")).to_contain_text("Shown under Edison, not Today.")
    page.get_by_role("link", name="Go to Today").tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("Timing: Today")


def test_the_topics_of_the_chosen_era_come_first(page, whole):
    for name, title in (("goat", "Goat"), ("starlight", "Starlight")):
        page.goto(f"{whole}rulings/index.html?era={name}")
        expect(page.get_by_role("heading", name=title).first).to_be_in_viewport()


def test_eras_compared_has_the_rules_first_each_with_a_ruling_under_both(page, whole):
    page.goto(f"{whole}eras/yugioh.html")
    page.get_by_role("button", name="With Today").tap()
    priority = page.locator(".difference", has=page.get_by_role("heading", name="Ignition priority", exact=True))
    expect(priority.locator(".example").first).to_contain_text(re.compile("Yes.*No.", re.DOTALL))
    expect(page.locator("main h2")).to_have_text(["Rules that differ", "The damage step, side by side", "Errata"])
    expect(page.locator("main")).not_to_contain_text("admits")
    expect(page.locator(".aligned td:visible", has_text="last chance for any card")).to_have_count(1)
    links = page.locator(".example a").evaluate_all("(links) => links.map((link) => link.href)")
    assert len(links) > 5
    assert all(page.request.get(link).text().count('<section class="era"') > 1 for link in links)
    page.get_by_role("button", name="With OCG 2009").tap()
    expect(page.get_by_role("heading", name="First turn draw")).to_be_hidden()


def test_the_stepper_moves_by_buttons_and_arrow_keys_and_back_finds_its_step(page, site):
    page.goto(f"{site}rulings/ryko.html")
    shown = page.locator("section.era:visible")
    place, steps = shown.locator(".place"), shown.locator(".steps > li")
    expect(place).to_contain_text("Step 1 of")
    shown.get_by_role("button", name="Next step").tap()
    expect(place).to_contain_text("Attack declaration")
    page.keyboard.press("ArrowLeft")
    expect(place).to_contain_text("Step 1 of")

    field, chains = shown.locator(".stage-view [data-player=A] [data-role=fighters] .card"), set()
    expect(field).to_have_count(1)
    for _ in range(steps.count()):
        page.keyboard.press("ArrowRight")
        chains.update(shown.locator(".stage-view .chain li").all_inner_texts())
    expect(place).to_contain_text(f"Step {steps.count()} of {steps.count()}")
    expect(field).to_have_count(0)
    assert any("Ryko" in link for link in chains)
    shown.get_by_text("Place in the diagram").tap()
    expect(shown.locator(".diagram svg .current")).to_have_count(1)

    steps.nth(9).locator(".says").tap()
    expect(shown.locator(".stage-view .now")).to_be_in_viewport()
    steps.nth(9).locator("a.cite").first.tap()
    expect(page.locator(".rule:target")).to_be_in_viewport()
    page.go_back()
    expect(place).to_contain_text("Step 10 of")


def test_a_filter_says_when_nothing_fits_and_back_keeps_it(page, site):
    page.goto(f"{site}cards/index.html")
    page.get_by_role("searchbox").fill("no such name")
    expect(page.locator("main")).to_contain_text("No card here has that name.")
    page.get_by_role("searchbox").fill("mst")
    page.locator(".initial li:visible a").tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("Mystical Space Typhoon")
    page.go_back()
    expect(page.locator(".initial li:visible a")).to_have_text(["Mystical Space Typhoon"])


def test_the_first_diagram_is_printed_on_the_first_sheet(page, site):
    page.set_viewport_size({"width": 700, "height": 950})  # what is left of a letter page within its margins
    page.goto(f"{site}rulesets/edison/timing.html")
    page.emulate_media(media="print")
    expect(page.locator(".diagram").first).to_be_in_viewport(ratio=0.99)


def test_without_javascript_a_page_has_every_era(phone, site):
    with phone(java_script_enabled=False) as page:
        page.goto(f"{site}rulings/tie.html")
        expect(page.locator("ol.steps > li:visible", has_text="declares an attack")).to_have_count(2)
        expect(page.get_by_role("button", name="Next step")).to_have_count(0)
        page.goto(site)
        page.get_by_role("link", name="Cards").tap()
        page.get_by_role("link", name="Sangan").press("Enter")  # the long list is laid out as it scrolls
        expect(page.get_by_role("heading", name="Under Today")).to_be_visible()
        expect(page.get_by_role("heading", name=re.compile("Under .*Edison"))).to_be_visible()
