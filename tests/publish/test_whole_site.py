"""The built-in site, without building it: every kind of page is made, and its links are held against the list."""

import gzip
import json
import re
from collections import defaultdict
from html import unescape
from pathlib import Path, PurePosixPath

import pytest

from judge.publish import manual
from judge.publish.layout import Layout
from judge.publish.linkcheck import broken_links
from judge.publish.pages import Site, flat_url
from judge.publish.project import Project

RELEASED = Path(__file__).parents[1] / "released" / "frozen" / "addresses.txt.gz"
OF_A_KIND = 6
"""The pages in one folder come from one template, so this many stand for the rest."""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    site = Site(Project.find(tmp_path_factory.mktemp("empty")), flat_url)
    site.catalogue.deadline = 0  # a rule lists only the rulings that have been played for other pages
    return site


def text_of(site, path):
    return " ".join(unescape(re.sub("<[^>]*>", " ", site.get(path).html)).split())


def test_every_link_leads_to_a_page_and_an_anchor(site):
    layout, folders = Layout(site), defaultdict(list)
    for page in site.pages():
        folders[PurePosixPath(page.path).parent].append(page)
    made = [page for pages in folders.values() for page in pages[:: len(pages) // OF_A_KIND + 1]]
    contents = dict.fromkeys([*manual.assets(), *(flat_url(page.path) for page in site.everything())])
    contents |= {flat_url(page.path): layout.generated(page, page.html) for page in made}
    contents |= {flat_url(path): layout.document(path, each.html()) for path, each in site.manual.documents.items()}
    entries = [
        each for name in ("names", "texts") for each in json.loads(site.get(f"assets/box/{name}.json").text)["entries"]
    ]
    contents["found.html"] = "".join(f'<a href="{address}">' for entry in entries for address in entry[-1].values())
    assert len(made) > 60
    assert list(broken_links(contents)) == []
    assert site.catalogue.faults == []


def test_all_of_the_manual_is_in_its_navigation(site):
    listed = {path for section in site.manual.menu.values() for path in section}
    assert listed == site.manual.documents.keys() - set(manual.TOOLS)


def test_every_address_of_the_release_leads_to_its_page(site):
    addresses = {flat_url(path) for path in (*(page.path for page in site.everything()), *site.manual.documents)}
    released = gzip.decompress(RELEASED.read_bytes()).decode().split()
    assert len(released) > 1000
    assert [each for each in released if each not in addresses] == []


def test_every_card_of_the_pool_has_a_page(site):
    ruleset = site.project.games["edison"].ruleset
    assert all(site.get(site.to.card("yugioh", name)) for name in ruleset.all_names())
    assert "It has no effect." in text_of(site, "cards/yugioh/blue-eyes-white-dragon.md")


def test_so_has_one_that_cannot_be_ruled(rules_with_a_gap):
    site = Site(Project.find(rules_with_a_gap.parent, ["edison"], [], all_cards=True), flat_url)
    assert "This card cannot be ruled." in text_of(site, site.to.card("yugioh", "Dark Hole"))


def test_a_rulebook_numbers_only_the_reading_in_force(site):
    page = text_of(site, "rulesets/edison/rules.md")
    assert re.findall(r"\d+\.\d+ (reading\.trigger-order\S*) disputed in force", page) == [
        "reading.trigger-order.within-groups"
    ]
    assert "Another reading, not in force: It does not matter which trigger was met first" in page
    assert "reading.trigger-order.never" not in page


def test_the_diagrams_have_words_for_every_condition(site):
    page = text_of(site, "rulesets/edison/points/main-phase.md")
    assert "If the turn player moves on to main phase 2 and a battle phase is possible" in page
