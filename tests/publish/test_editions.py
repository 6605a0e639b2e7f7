"""An edition's rulebook and its What's new page, and an event's sheet."""

import html
import re
from pathlib import Path

import pytest

from judge import games
from judge.publish import edition_pages, tables
from judge.publish.pages import Site, flat_url
from judge.publish.project import Project
from judge.rulebook.files import built_in

SECOND = """
extends: starlight
readings: {berserk-defender: attacker-only}
timing: {last-stand: {after: during-combat, title: Last stand, chains: one}}
cards: {Fire Bolt: {effects: {do: {damage: 900}}}}
"""
TIE = """
phase: battle
A: {followers: [Iron Sentinel]}
B: {followers: [{card: Twin, spirit: 1500}]}
play: [{attack: Iron Sentinel, target: Twin}]
"""
EVENT = """
format: 2
title: Winter <Open>
extends: edison
date: 9 January
event: {head-judge: The head judge, venue: Town hall}
readings: {negated-attack: counts, empty-gain: forbidden}
settings: {hand-limit: 7}
rules: {house.time: A round lasts 40 minutes.}
deck: {forbidden: [Sangan], unlimited: [Cyber Jar]}
"""


def text(path, **options):
    page = Site(Project.find(**options), flat_url).get(path).html
    return html.unescape(re.sub("<[^>]*>", "", page))


@pytest.fixture
def second(judge, write):
    write("rules/v2.yaml", SECOND)
    write("scenarios/any.yaml", "ruleset: v2")


def test_the_rulebook_is_whole_and_has_nothing_repealed(second):
    page = text("rulesets/v2/rules.md")
    assert re.search('A combat passes through .* "Last stand" comes after "During combat"', page)
    assert "only if it attacked" in page
    assert "whether it attacked or was attacked" not in page
    assert "of starlight holds" not in page
    old, new = (tables.rulebook(games.load(name))["Combat"] for name in ("starlight", "v2"))
    assert [each.id for each in old] == [each.id.removeprefix("v2.") for each in new]


def test_a_later_edition_repeals_what_an_earlier_one_added(second, write):
    write("rules/v3.yaml", "extends: v2\ntiming: {last-stand: null}")
    page = text("rulesets/v3/rules.md")
    assert "A combat passes through" in page
    assert '"Last stand" comes after' not in page
    assert Project.find().usual.name == "v3"


def test_a_closed_window_takes_its_old_words_with_it(judge, write):
    write("rules/house.yaml", "extends: edison\ntiming: {damage-calculation: {chains: none}}")
    rule = games.load("house").book.rules["house.damage-step.calculation"]
    assert "only monsters may change" not in rule.statement + rule.note
    assert "damage is dealt" in rule.note


def test_whats_new_has_the_changes_and_the_rulings_overturned(second):
    page = text("rulesets/v2/whats-new.md")
    for part in (
        "3 changes since Starlight",
        "Fire Bolt now reads",
        "By default a defending Siege Ram",
        "Before: Yes.",
    ):
        assert part in page
    assert "not compared" not in page


def test_whats_new_says_what_it_left_out(second, monkeypatch):
    monkeypatch.setattr(edition_pages, "MOST_PLAYED", 5)
    monkeypatch.setattr("judge.regression.overview.BOARDS", 0)
    assert "inherited rulings were not compared" in text("rulesets/v2/whats-new.md")


def test_an_edition_may_replace_one_that_it_does_not_extend(judge, write):
    write("old/first.yaml", "title: First\nextends: starlight\nrules: {house.bow: Bow.}")
    write("rules/v2.yaml", "extends: starlight\nreplaces: ../old/first.yaml")
    write("scenarios/any.yaml", "ruleset: v2")
    assert re.search("since First.*Repealed: Bow", text("rulesets/v2/whats-new.md"), re.DOTALL)


def test_an_event_has_a_sheet_and_its_own_list(judge, write):
    write("open.yaml", EVENT)
    write("scenarios/any.yaml", "ruleset: ../open.yaml")
    assert judge("event", "open.yaml", "--out", "sheet.html").code == 0
    assert "<h1>Winter &lt;Open&gt;</h1>" in Path("sheet.html").read_text("utf-8")
    for sheet in (" ".join(judge("event", "open.yaml").out.split()), text("rulesets/open/sheet.md")):
        for part in ("Town hall", "was negated has attacked", "Can Sirocco", "40 minutes", "Forbidden: Sangan."):
            assert part in sheet
    deck = games.load("open.yaml").book.deck
    assert {"Sangan", "Change of Heart"} <= set(deck.forbidden)
    assert {"Sangan", "Cyber Jar"}.isdisjoint(deck.limited) and "Cyber Jar" not in deck.forbidden


def test_answers_follow_an_event(judge, write):
    write("open.yaml", "extends: starlight\nevent: {}\nreadings: {equal-spirit: both-destroyed}")
    write("tie.yaml", TIE)
    answers = [judge("run", "tie.yaml", "-r", name).out for name in ("starlight", "open.yaml")]
    assert ["open.equal-spirit" in each for each in answers] == [False, True]


def test_the_site_of_an_event_has_the_rulings_that_still_hold(judge, write):
    judge("init", "base")
    every = {each.title for each in Project.find(Path("base")).scenarios}
    write("scenarios/any.yaml", "title: Mine\nruleset: ../open.yaml")
    write("open.yaml", "extends: base/rules/base\nevent: {}\nsettings: {starting-life: 7}")
    overturned = {each["title"] for each in judge("diff", "base/rules/base", "open.yaml", "--json").json["changed"]}
    shown = {each.title for each in Project.find(rulesets=["open.yaml"]).scenarios}
    assert set() < every - shown <= overturned
    assert every & shown


def test_the_examples_of_the_manual_work(judge, write):
    edition, event = (
        re.search(r"```yaml.*?\n(.*?)```", (built_in("site") / name).read_text("utf-8"), re.DOTALL)[1]
        for name in ("editions.md", "events.md")
    )
    assert games.load(str(write("second.yaml", edition))).value("hand-limit") == 6
    assert len(judge("event", write("winter-open.yaml", event), "--json").json["sections"]) == 4


def test_each_line_of_a_first_draft_works(judge):
    assert judge("event", "open.yaml", "--start", "starlight").code == 0
    draft = Path("open.yaml").read_text()
    assert judge("event", "open.yaml", "--json").json["sections"] == {}
    lines = {re.match(r"  # [\w.-]+", line)[0]: line for line in draft.splitlines() if line.startswith("  # ")}
    Path("open.yaml").write_text(
        "\n".join(re.sub("# ", "", line, count=1) if line in lines.values() else line for line in draft.splitlines())
    )
    sheet = judge("event", "open.yaml", "--json").json
    assert (sum(map(len, sheet["sections"].values())), sheet["fits"]) == (len(lines), True)
    assert "exists already" in judge("event", "open.yaml", "--start", "starlight").err


@pytest.mark.parametrize(
    ("content", "arguments", "message"),
    [
        ("deck: {forbidden: [Sangam]}", [], 'Did you mean "Sangan"?'),
        ("", ["--out", "open.yaml"], "ends in .html"),
    ],
)
def test_a_slip_is_refused(judge, write, content, arguments, message):
    write("open.yaml", f"extends: edison\nevent: {{}}\n{content}")
    result = judge("event", "open.yaml", *arguments)
    assert (result.code, message in result.err) == (2, True)
