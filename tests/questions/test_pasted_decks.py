"""Deck lists as people type and paste them."""

import pytest

from judge import games
from judge.questions.deck import deck_sheet

RYKO = "Ryko, Lightsworn Hunter"


def sheet(text):
    return deck_sheet(text, games.load("edison"))


def cards(report, section="main"):
    return {card["name"] or card["typed"]: card["count"] for card in report[section]}


@pytest.mark.parametrize(
    "text",
    [
        *("3 Ryko", "3x Ryko", "3 x ryko", "x3 Ryko", "Ryko x3", "Ryko ×3", "Ryko 3x", "Ryko (3)", "RYKO [x3]"),
        *("3xRyko", "Ryko - 3", "Ryko\t3", "3,Ryko", "- **3x** Ryko", "\x1b[1m3 Ryko\x1b[0m", "Ryko\nryko x2"),
        *(f"3 {RYKO.upper()}", f"3 {RYKO} (Pre-Errata)", "3 511003007", "21502796\n2 Ryko"),
        *("```\n3 Ryko\n```", "```text\n#main\n21502796\n21502796\n21502796\n```"),
        "My deck\n`ydke://TBtIAUwbSAFMG0gB!!!`",
        '<deck><main><card passcode="21502796"/><card passcode="21502796"/><card>Ryko</card></main></deck>',
    ],
)
def test_ways_to_write_three_copies(text):
    report = sheet(text)
    assert (cards(report), len(report["warnings"])) == ({RYKO: 3}, 1)


@pytest.mark.parametrize(
    ("line", "name", "count"),
    [
        ("7 Colored Fish", "7 Colored Fish", 1),
        ("2 7 Colored Fish", "7 Colored Fish", 2),
        ("3-Hump Lacooda x2", "3-Hump Lacooda", 2),
        ("Harpie Lady 2", "Harpie Lady 2", 1),
        ("Harpie Lady x2", "Harpie Lady", 2),
        ("Sasuke Samurai #4", "Sasuke Samurai #4", 1),
        ("2 X-Head Cannon", "X-Head Cannon", 2),
        ("2 X-Saber Airbellum", "X-Saber Airbellum", 2),
    ],
)
def test_a_number_in_a_name_is_no_count(line, name, count):
    assert cards(sheet(line)) == {name: count}


def test_headings_divide_the_list():
    report = sheet("Monsters (2):\n2 Ryko\n---\n## Extra Deck\nStardust Dragon\n**Side: 3**\nTraps\n3 Dust Tornado")
    found = [cards(report, section) for section in ("main", "extra", "side")]
    assert (found, report["title"]) == ([{RYKO: 2}, {"Stardust Dragon": 1}, {"Dust Tornado": 3}], None)


def test_with_no_extra_deck_heading_a_synchro_monster_goes_there():
    assert cards(sheet("2 Ryko\n1 Stardust Dragon"), "extra") == {"Stardust Dragon": 1}
    assert "belongs in the extra deck" in sheet("1 Stardust Dragon\nExtra\n1 Goyo Guardian")["warnings"][-1]


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("Lightsworn 2010\n2 Ryko", "Lightsworn 2010"),
        ("Skill Drain\nMonsters\n2 Ryko", "Skill Drain"),
        ("Skill Drain\n2 Ryko", None),
    ],
)
def test_a_title_is_not_a_card(text, title):
    report = sheet(text)
    assert (report["title"], report["slots"]) == (title, 2 if title else 3)


def test_a_line_that_is_not_understood_is_named_and_nothing_is_corrected(judge, write):
    write("deck.txt", "1 Sangan\n2 Shrnk\n3 Blackwing\ngood luck\n2 Colored Fish")
    report = judge("deck", "deck.txt", "--json").json
    assert cards(report) == {"Sangan": 1, "Shrnk": 2, "Blackwing": 3, "7 Colored Fish": 2}
    slip, several, stray, _ = report["warnings"]
    assert slip == 'Line 2: no card "Shrnk" is known. Did you mean "Shrink"?'
    assert several.startswith('Line 3: no card "Blackwing" is known. It fits several: Blackwing - ')
    assert stray == 'Line 4: "good luck" is not understood, and is left out.'
    text = judge("deck", "deck.txt").out
    assert '2 unknown card "Shrnk"' in text
    assert 'Line 5: "Colored Fish" is taken as 7 Colored Fish.' in text
