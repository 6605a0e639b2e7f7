"""Every kind of page at the width of a phone, in light, and with `--thorough` in dark too."""

import pytest

from judge.publish.links import fragment

PAGES = [
    "index.html",
    "index.html?q=shura+ryko",
    "index.html?q=priority",
    "contents.html",
    "offline.html",
    "rulesets/edison/index.html",
    "rulesets/edison/glossary.html",
    "rulesets/edison/timing.html",
    "rulesets/edison/chart.html",
    "rulesets/edison/points/damage-calculation.html",
    "rulesets/edison/cited/chain-activation.html",
    "rulesets/starlight/rules.html",
    "rulesets/starlight/readings.html",
    "cards/index.html?era=starlight",
    "cards/yugioh/ryko-lightsworn-hunter.html?era=edison",
    "eras/yugioh.html",
    "rulings/index.html",
    "rulings/topics/samples.html",
    "rulings/ryko.html",
    "rulings/hostile.html",
]
BOARD = {
    "phase": "battle",
    "A": {"monsters": ["Shura", "Gale", "Sangan"], "hand": ["Shrink", "Heavy Storm"], "graveyard": ["Kalut"]},
    "B": {"monsters": [{"card": "Ryko", "position": "set"}], "spells": ["Mirror Force", "Book of Moon"]},
    "play": [{"attack": "Shura", "target": "Ryko"}, {"activate": "Mirror Force"}],
}
VIOLATIONS = """async (options) => (await axe.run({...options, resultTypes: ["violations"]})).violations
    .map((each) => `${each.id}: ${each.nodes.slice(0, 3).map((node) => node.target)}`)"""
# The dark scheme changes nothing but colours, so axe's other rules run once.
SCHEMES = {"dark": {"runOnly": ["color-contrast", "link-in-text-block"]}, "light": {}}
# Each part is measured, unless it scrolls.
STICKING_OUT = """() => {
    const isInScroller = (part) => part.tagName !== "BODY" &&
        (["auto", "scroll"].includes(getComputedStyle(part).overflowX) || isInScroller(part.parentElement));
    return [...document.querySelectorAll("body *")]
        .filter((part) => part.checkVisibility())
        .filter((part) => {
            const box = part.getBoundingClientRect();
            const edge = document.documentElement.clientWidth + 1;
            return box.width && (box.left < -1 || box.right > edge) && !isInScroller(part.parentElement);
        })
        .slice(0, 3).map((part) => `overflows: ${part.outerHTML.slice(0, 100)}`);
}"""


@pytest.fixture(scope="module")
def screen(phone, axe):
    with phone(viewport={"width": 320, "height": 640}) as page:
        page.add_init_script(axe)
        yield page


@pytest.fixture
def faults(screen, thorough):
    def find(schemes=SCHEMES if thorough else ["light"]):
        screen.wait_for_selector("[aria-busy=true]", state="detached")
        found = []
        for scheme in schemes:
            screen.emulate_media(color_scheme=scheme)
            seen = screen.evaluate(STICKING_OUT) + screen.evaluate(VIOLATIONS, SCHEMES[scheme])
            found += [f"{each} ({scheme})" for each in seen]
        return found

    return find


def test_a_page_fits_and_passes_axe(screen, site, faults, sample):
    found = []
    for path in sample(PAGES):
        assert screen.goto(site + path).ok, path
        found += [f"{path}: {each}" for each in faults()]
    assert found == []


def test_the_editor_fits_and_passes_axe(screen, served, editor_on, faults):
    editor = editor_on(screen).open(f"{served}editor.html#{fragment(BOARD, 'edison')}")
    editor.unfold("Why not")
    editor.tap("Change the start")
    screen.evaluate("document.querySelectorAll('#editor details').forEach((fold) => fold.open = true)")
    screen.get_by_label("Add a card").fill("b")
    assert faults() == []
    editor.tap("Ryko", "#ed-start")
    assert faults() == []


def test_practice_fits_and_passes_axe(screen, served, faults):
    screen.goto(f"{served}practice.html#topic=eras&r=edison")
    screen.wait_for_selector("#practice[aria-busy=false]")
    screen.evaluate("document.querySelectorAll('#practice details').forEach((fold) => fold.open = true)")
    assert faults() == []
    screen.evaluate("document.querySelector('#pr-actions input')?.setAttribute('value', 0)")
    screen.locator("#pr-actions button").first.tap()
    screen.wait_for_selector("#pr-result")
    assert faults() == []
    screen.goto(f"{served}practice.html#test=one&n=2&r=edison")
    screen.wait_for_selector("#pr-key")
    assert faults() == []


@pytest.mark.parametrize("path", ["?q=can+i+use+honest+in+damage+calc", "serving.html", "no/such/page"])
def test_an_answer_the_manual_and_a_wrong_address_fit_and_pass_axe(screen, whole, faults, path):
    screen.goto(whole + path)
    screen.wait_for_load_state("networkidle")
    assert faults() == []


def test_the_suggestions_fit_and_pass_axe(screen, site, faults):
    screen.goto(site)
    screen.get_by_role("searchbox").fill("bla")
    screen.wait_for_selector(".suggestions li")
    assert faults() == []


def test_the_deck_sheet_fits_and_passes_axe(screen, served, faults):
    screen.goto(f"{served}deck-sheet.html")
    screen.get_by_label("Deck list").fill("#main\n58820853\n21502796\n55713623\n12345\n")
    screen.get_by_role("button", name="Make the sheet").tap()
    screen.wait_for_selector("#deck-result .answer")
    assert faults() == []


def test_the_checks_notice_what_they_look_for(screen, site, faults):
    screen.goto(f"{site}rulings/index.html")
    screen.evaluate("document.querySelector('main').innerHTML += '<button style=\"width: 400px\"></button>'")
    assert {fault.partition(":")[0] for fault in faults()} == {"overflows", "button-name"}


@pytest.mark.parametrize(("colour", "scheme"), [("#222", "(dark)"), ("#eee", "(light)")])
def test_they_look_in_light_and_in_dark(screen, site, faults, colour, scheme):
    screen.goto(f"{site}offline.html")
    screen.locator("h1").evaluate("(heading, colour) => heading.style.color = colour", colour)
    assert [(fault.split()[0], fault.split()[-1]) for fault in faults(SCHEMES)] == [("color-contrast:", scheme)]
