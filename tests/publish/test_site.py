"""`judge site` on a designer's own small project, whose every text would do harm if it were taken as markup."""

import json
import re
from contextlib import chdir
from html.parser import HTMLParser
from pathlib import Path

import pytest
import yaml
from markdown_it import MarkdownIt

from judge.publish.build import build_site, write_markdown
from judge.publish.linkcheck import broken_links
from judge.publish.markup import slug
from judge.publish.project import Project

ODD = '<script>alert(1)</script> {{ 7*7 }} "q" a|b *x* [l](u) `c` &amp; \\N # _y_'
CARD = f"Knight {ODD}"
HOUSE = {
    "ruleset": "house",
    "extends": "starlight",
    "title": f"House {ODD}",
    "description": f"1. {ODD}",
    "version": "7",
    "date": "May 2031",
    "readings": {"equal-spirit": "both-destroyed"},
    "timing": {"second-thoughts": {"after": "attack-target", "title": f"Pause {ODD}", "chains": "any"}},
    "rules": {
        "house.manners": {"statement": f"A chain {ODD}", "basis": "interpretation", "formerly": "house.courtesy"},
        f"odd {ODD}": {"statement": "Its id is odd.", "source": ODD, "note": ODD},
    },
    "glossary": {"chain": {"meaning": f"Links {ODD}"}},
    "cards": {
        CARD: {"kind": "follower", "spirit": 1500, "nicknames": ["sir odd", "<b>"], "note": ODD},
        "Iron Sentinel": {"erratum": f"Reworded {ODD}"},
    },
}
TIE = {
    "id": "tie",
    "title": f"Tie {ODD}",
    "question": f"Who wins {ODD}",
    "note": f"- Noted\n\n    {ODD}",
    "source": 'javascript:alert(1) https://example.org/a?b=1&c="d"',
    "ruleset": ["starlight", "house"],
    "phase": "battle",
    "A": {"followers": ["Iron Sentinel"]},
    "B": {"followers": [{"card": f"Dummy {ODD}", "spirit": 1500, "id": "foe"}]},
    "play": [{"attack": "Iron Sentinel", "target": "foe"}],
}
QUIET = {"ruleset": "house", "A": {"followers": [CARD]}}
SCENARIOS = {
    "battles.yaml": [TIE, {**QUIET, "id": "index", "title": "Doubtful", "expect": {"A": {"life": 1}}}],
    "twins.yaml": [{**QUIET, "title": "Twin"}, {**QUIET, "title": "twin!"}, {**QUIET, "title": "決闘"}],
    "conformance/made.yaml": [{**QUIET, "id": "made-1", "title": "Machine made"}],
}


class Read(HTMLParser):
    """The text of a page, and its elements."""

    def __init__(self, html):
        super().__init__()
        self.text, self.tags = "", []
        self.feed(html)
        self.text = " ".join(self.text.split())

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))
        self.text += " " * (tag == "text")

    def handle_data(self, data):
        self.text += data

    def values(self, attribute, *tags):
        return [each[attribute] for tag, each in self.tags if attribute in each and (not tags or tag in tags)]


@pytest.fixture(scope="module", autouse=True)
def _few_rulings_are_compared():
    """What's new has tests of its own."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("judge.publish.edition_pages.MOST_PLAYED", 20)
        patch.setattr("judge.regression.overview.BOARDS", 3)
        yield


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("house")
    files = {"rules/house.yaml": [HOUSE], **{f"scenarios/{name}": each for name, each in SCENARIOS.items()}}
    for name, documents in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(yaml.safe_dump_all(documents, sort_keys=False), "utf-8")
    return folder


@pytest.fixture(scope="module")
def out(folder):
    with chdir(folder):
        assert build_site(Path("public")) == []
    return folder / "public"


@pytest.fixture(scope="module")
def pages(out):
    return {file.relative_to(out).as_posix(): Read(file.read_text("utf-8")) for file in out.rglob("*.html")}


@pytest.fixture(scope="module")
def found(out):
    return {name: json.loads((out / f"assets/box/{name}.json").read_text("utf-8")) for name in ("names", "texts")}


def card_page(pages):
    return next(path for path in pages if path.startswith("cards/starlight/knight-script"))


def test_text_shows_as_typed(pages):
    expected = {
        "index.html": [f"House {ODD}"],
        "rulesets/house/index.html": [f"1. {ODD}"],
        "rulings/tie.html": [f"Tie {ODD}", f"Who wins {ODD}", f"- Noted {ODD}", f"Dummy {ODD}"],
        "rulings/topics/battles.html": [f"Tie {ODD}"],
        "rulesets/house/rules.html": [f"A chain {ODD}", f"odd {ODD}", f"Source: {ODD}"],
        "rulesets/house/glossary.html": [f"Links {ODD}"],
        "rulesets/house/chart.html": [f"Pause {ODD}"],
        "rulesets/house/points/second-thoughts.html": [f"Pause {ODD}"],
        "eras/starlight.html": [f"Pause {ODD}", f"Who wins {ODD}", f"Dummy {ODD}"],
        "cards/index.html": [CARD],
        "cards/starlight/iron-sentinel.html": [f"Erratum: Reworded {ODD}"],
        card_page(pages): [CARD, "sir odd or <b>"],
    }
    assert [(path, text) for path, texts in expected.items() for text in texts if text not in pages[path].text] == []


def test_no_text_becomes_markup(out, pages):
    for path, page in pages.items():
        assert "<script>alert" not in (out / path).read_text("utf-8"), path
        assert not [href for href in page.values("href") if href == "u" or href.startswith("javascript:alert")], path


def test_nothing_is_loaded_from_another_host(pages):
    loaded = {each for page in pages.values() for each in (*page.values("src"), *page.values("href", "link"))}
    assert any(each.endswith("judge.js") for each in loaded)
    assert [each for each in loaded if "//" in each] == []


def test_no_page_has_an_id_twice(pages):
    for path, page in pages.items():
        assert len(page.values("id")) == len(set(page.values("id"))), path


def test_a_rulebook_is_numbered_dated_and_marked_and_keeps_old_ids(pages):
    page = pages["rulesets/house/rules.html"]
    assert "version 7 · May 2031" in page.text
    assert re.search(r"\d+\.1 house\.manners interpretation", page.text)
    assert {"house.manners", "house.courtesy"} <= set(page.values("id"))
    assert f"Links {ODD}" in page.values("title", "a")
    assert "cited/setting-starting-life.html" in page.values("href")
    assert "../../../rulings/tie.html" in pages["rulesets/house/cited/setting-starting-life.html"].values("href")


def test_a_new_point_is_a_link_in_the_diagram(pages):
    assert "points/second-thoughts.html" in pages["rulesets/house/timing.html"].values("xlink:href")
    assert "points/second-thoughts.html" not in pages["rulesets/starlight/timing.html"].values("xlink:href")


def test_a_reading_lists_the_rulings_that_depend_on_it(out):
    sections = (out / "rulesets/starlight/readings.html").read_text("utf-8").split('<h2 id="')[1:]
    assert [each.partition('"')[0] for each in sections if "rulings/tie.html" in each] == ["equal-spirit"]


def test_a_ruling_has_each_era_with_the_board_of_each_step(out):
    starlight, house = (out / "rulings/tie.html").read_text("utf-8").split('<section class="era"')[1:]

    def last_side(era):
        sides = era.partition('<template class="sides">')[2].partition("</template>")[0].split("</section>")
        return Read(sides[int(Read(era).values("data-a")[-1])]).text

    assert "Iron Sentinel1500" in last_side(starlight)
    assert "Graveyard Iron Sentinel" in last_side(house)
    assert "Graveyard" not in house.partition('<ol class="steps">')[0]
    assert any(href.startswith("../editor.html#s=") for href in Read(house).values("href"))


def test_a_ruling_that_fails_its_expectation_says_so(pages):
    warned = [page for page in pages.values() if "Do not rely on this ruling" in page.text]
    assert len(warned) == 1
    assert warned[0].text.startswith("Doubtful")


def test_names_that_collide_get_a_page_each(pages):
    assert pages["rulings/index.html"].text.startswith("Rulings")
    assert pages["rulings/twin.html"].text.startswith("Twin")
    assert pages["rulings/twin-2.html"].text.startswith("twin!")
    assert sum(page.text.startswith("決闘") for page in pages.values()) == 1


def test_the_box_knows_nicknames_and_where_each_card_is(pages, found):
    (card,) = (each for each in found["names"]["games"][0]["cards"] if "sir odd" in each[1])
    assert card[0] == CARD
    assert card_page(pages) == f"cards/starlight/{slug(CARD)}.html"


def test_conformance_cases_stay_out_of_search_and_lists(pages, found):
    assert "Machine made" not in json.dumps(found)
    naming = {path for path, page in pages.items() if "Machine made" in page.text}
    assert naming == {"rulings/made-1.html", "rulings/topics/conformance-made.html"}


def test_markdown_is_plain_and_its_links_hold(folder):
    out = folder / "markdown"
    assert write_markdown(out, Project.find(folder)) == []
    render = MarkdownIt("commonmark").enable("table").render
    files = {file.relative_to(out).as_posix(): file for file in out.rglob("*.*")}
    html = {path: render(file.read_text("utf-8")) if path.endswith(".md") else None for path, file in files.items()}
    assert list(broken_links(html)) == []
    tie = Read(html["rulings/tie.md"])
    assert f"Who wins {ODD}" in tie.text
    assert f"Dummy {ODD} (1500 spirit)" in tie.text
    assert not {tag for page in html.values() for tag, _ in Read(page or "").tags} & {"div", "span", "script"}
    assert "rulesets/house/" + Read(html["rulesets/house/timing.md"]).values("src")[0] in files


def test_the_link_check_finds_a_missing_page_and_a_missing_anchor():
    page = '<a href="../b/#here"></a><a href="../b/#gone"></a><a href="../c/"></a><a href="https://example.org/x"></a>'
    assert list(broken_links({"a/": page, "b/": '<p id="here"></p>'})) == [
        "a/: the link ../b/#gone leads to no anchor.",
        "a/: the link ../c/ leads to no page.",
    ]
