from playwright.sync_api import expect


def search(page, site, words):
    page.goto(f"{site}index.html")
    page.locator("label.md-header__button[for=__search]").tap()
    page.get_by_role("textbox", name="Search").press_sequentially(words)
    return page.locator(".md-search-result__link")


def test_search_finds_a_card_by_its_nickname(page, site):
    found = search(page, site, "mst").first
    expect(found).to_contain_text("Mystical Space Typhoon")
    found.tap()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Mystical Space Typhoon")


def test_hostile_text_shows_as_typed_in_search_and_on_the_page(page, site, hostile):
    found = search(page, site, "zanzibar").first
    expect(found).to_contain_text(hostile["title"])
    found.tap()
    expect(page.get_by_role("heading", level=1)).to_contain_text(hostile["title"])
    expect(page.locator("article")).to_contain_text(hostile["note"])
    expect(page.locator(".stage-view .card .name")).to_have_text(hostile["A"]["monsters"][0]["card"])


def test_the_stepper_moves_by_buttons_and_arrow_keys(page, site):
    page.goto(f"{site}rulings/ryko.html")
    era = page.get_by_role("tabpanel")
    place, steps = era.locator(".place"), era.locator(".steps > li")
    expect(place).to_contain_text("Step 1 of")
    era.get_by_role("button", name="Next step").tap()
    expect(place).to_contain_text("Attack declaration")
    page.keyboard.press("ArrowLeft")
    expect(place).to_contain_text("Step 1 of")

    field, chains = era.locator(".stage-view [data-player=A] [data-role=fighters] .card"), set()
    expect(field).to_have_count(1)
    for _ in range(steps.count()):
        page.keyboard.press("ArrowRight")
        chains.update(era.locator(".stage-view .chain li").all_inner_texts())
    expect(place).to_contain_text(f"Step {steps.count()} of {steps.count()}")
    expect(field).to_have_count(0)
    assert any("Ryko" in link for link in chains)

    era.get_by_text("Place in the diagram").tap()
    expect(era.locator(".diagram svg .current")).to_have_count(1)


def test_eras_are_tabs(page, site):
    page.goto(f"{site}rulings/tie.html")
    expect(page.get_by_role("tabpanel").locator(".answer")).to_contain_text("are destroyed")
    expect(page.get_by_role("tabpanel").locator(".because").first).to_contain_text("Because: Two attack position")
    page.get_by_role("tab", name="modern").tap()
    expect(page.get_by_role("tabpanel").locator(".answer")).to_contain_text("neither is destroyed")


def test_without_javascript_the_steps_are_a_numbered_list(phone, site):
    with phone(java_script_enabled=False) as page:
        page.goto(f"{site}rulings/tie.html")
        expect(page.locator("ol.steps > li:visible", has_text="declares an attack")).to_have_count(2)
        expect(page.get_by_role("button", name="Next step")).to_have_count(0)
