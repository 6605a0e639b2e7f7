import base64
import io
import sqlite3
import struct
import sys
from contextlib import closing
from urllib.parse import quote

import pytest

from judge import games
from judge.questions.deck import deck_sheet
from judge.questions.decklist import parse
from judge.rulebook.errors import InputError

RYKO, SANGAN, HONEST, GORZ, SHRINK, MOON = 21502796, 26202165, 37742478, 44330098, 55713623, 14087893
STARDUST, GALE, RAIGEKI, MIRROR_FORCE = 44508094, 2009101, 12580477, 44095762
RYKO_PRE_ERRATA, SANGAN_GOAT, STARDUST_ART = 511003007, 504700178, 44508095
SECTIONS = {"main": [GALE, RYKO, RYKO], "extra": [STARDUST], "side": [HONEST]}
PLAIN = f"#created by Player 1\n#main\n{GALE}\n{RYKO}\n{RYKO}\n#extra\n{STARDUST}\n!side\n{HONEST}\n"


def ydk(main=(), extra=(), side=()):
    return "\n".join(map(str, ["#main", *main, "#extra", *extra, "!side", *side]))


def ydke(*parts):
    return "ydke://" + "".join(base64.b64encode(struct.pack(f"<{len(each)}I", *each)).decode() + "!" for each in parts)


def sheet(text, ruleset="edison"):
    return deck_sheet(text, games.load(ruleset), others=[games.load("modern"), games.load("starlight")])


def filled(*cards):
    """A main deck of 40, made up with unknown cards."""
    return [*cards, *range(1, 41 - len(cards))]


LINK = ydke(*SECTIONS.values())


@pytest.mark.parametrize(
    "raw",
    [
        PLAIN.encode(),
        PLAIN.replace("\n", "\r\n").encode("utf-8-sig"),
        PLAIN.replace("\n", "\r").encode(),
        PLAIN.encode("utf-16"),
        PLAIN.encode("utf-16-le"),
        PLAIN.replace("Player", "José").encode("latin-1"),
        PLAIN.replace("\n", " \n\n").strip().encode(),
        PLAIN.partition("#main\n")[2].encode(),
        PLAIN.replace(f"{GALE}", f"0{GALE} # Gale").replace("!side", "#Side").encode(),
        PLAIN.replace("!side", "!\nnone").encode(),
        LINK.encode(),
        f"# my deck\n'{LINK}'\n".encode(),
        f"{LINK[:20]}\n{LINK[20:]}My deck".encode(),
        LINK.replace("=", "").removesuffix("!").encode(),
        f"ydke://{quote(LINK[7:], safe='')}".encode(),
    ],
)
def test_lists_as_programs_write_them(judge, tmp_path, raw):
    (tmp_path / "deck.ydk").write_bytes(raw)
    result = judge("deck", "deck.ydk", "--json").json
    found = {name: [card["passcode"] for card in result[name] for _ in range(card["count"])] for name in SECTIONS}
    assert found == SECTIONS


def test_a_string_or_standard_input(judge, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(PLAIN.encode())))
    result = judge("deck", LINK, "--json").json
    assert result == judge("deck", "-", "--json").json
    assert result["main"][1] == {"passcode": RYKO, "name": "Ryko, Lightsworn Hunter", "count": 2, "ruled": True}


def test_each_string_of_a_file_is_a_deck(judge, write):
    write("decks.txt", f"{LINK}\n{ydke([SANGAN], [], [])}\n")
    (second,) = judge("deck", "decks.txt", "--json").json["more"]
    assert ([card["name"] for card in second["main"]], second["side"]) == (["Sangan"], [])
    assert judge("deck", "decks.txt").out.count("can be ruled") == 2


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("Dear judge,\nthank you", "deck: there is no deck in it"),
        ("<deck>\n\n<main></deck>", "deck:3: not valid XML: mismatched tag."),
        pytest.param("what\n" * 200, "deck:102: past the deck limit", id="prose"),
        ("#main\r\n\r\n2150x796", 'deck:3: "2150x796" is not a passcode'),
        ("#main\n-5", 'deck:2: "-5" is not a passcode'),
        ("#main\n4294967296", 'deck:2: "4294967296" is not a passcode'),
        ("#created by nobody\n", "deck: there is no deck in it"),
        ("ydke://o6lXBQ==!", "deck:1: the string is cut short"),
        ("\nydke://!o6l*BQ==!!", "deck:2: the extra part of the ydke:// string is not base64"),
        ("ydke://!!o6lX!", "deck:1: the side part of the ydke:// string ends in the middle"),
        (f"{LINK}\n{RYKO}", f'deck:2: "{RYKO}" is not a ydke:// string'),
        pytest.param("1\n" * 200_000, "deck: past the size limit", id="large"),
    ],
)
def test_a_broken_list_gets_its_line_and_cause(text, error):
    with pytest.raises(InputError) as caught:
        parse(text, "deck")
    assert str(caught.value).startswith(error)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["absent.ydk"], "absent.ydk: cannot be read"), ([LINK, "-r", "starlight"], "no passcodes")],
)
def test_a_wrong_call_exits_2(judge, arguments, cause):
    result = judge("deck", *arguments)
    assert (result.code, result.out) == (2, "")
    assert cause in result.err


def test_other_printings_lead_to_the_card_and_nothing_is_guessed(few_cards):
    report = sheet(ydk([RYKO_PRE_ERRATA, SANGAN_GOAT, RAIGEKI, SANGAN + 1], [STARDUST_ART]))
    assert [(card["name"], card["ruled"]) for card in report["main"] + report["extra"]] == [
        ("Ryko, Lightsworn Hunter", True),
        ("Sangan", True),
        ("Raigeki", False),
        (None, False),
        ("Stardust Dragon", True),
    ]
    assert (report["ruled"], report["slots"]) == (3, 5)


@pytest.mark.parametrize(
    ("deck", "warning"),
    [
        (ydk(filled()[1:]), "The main deck has 39 cards, and needs at least 40."),
        (ydk(range(1, 62)), "The main deck has 61 cards, and may have at most 60."),
        (ydk(filled(), range(50, 66)), "The extra deck has 16 cards, and may have at most 15."),
        (ydk(filled(), side=range(50, 66)), "The side deck has 16 cards, and may have at most 15."),
        (ydk(filled(RAIGEKI)), "Raigeki is forbidden by the March 2010 TCG list, and the deck has 1."),
        (
            ydk(filled(SANGAN), side=[SANGAN_GOAT]),
            "Sangan is limited to 1 by the March 2010 TCG list, and the deck has 2.",
        ),
        (ydk(filled(*[HONEST] * 3)), "Honest is semi-limited to 2 by the March 2010 TCG list, and the deck has 3."),
        (ydk(filled(*[MOON] * 4)), "The deck has 4 copies of Book of Moon, and may have at most 3."),
        (ydk(filled(*[99] * 4)), "The deck has 4 copies of the card 99, and may have at most 3."),
        (ydk(filled(STARDUST)), "Stardust Dragon is in the main deck, and belongs in the extra deck."),
        (ydk(filled(), [MOON]), "Book of Moon is in the extra deck, and belongs in the main deck."),
        (ydk(filled(), side=["none"]), "Line 44 names no card."),
    ],
    ids=lambda value: value[:20],
)
def test_each_fault_is_one_warning(deck, warning):
    assert sheet(deck)["warnings"] == [warning]


def test_a_deck_at_every_limit_has_no_warning():
    main = [SANGAN, HONEST, HONEST, MOON, MOON, MOON, *range(1, 55)]
    assert sheet(ydk(main, range(100, 115), [STARDUST, *range(200, 214)]))["warnings"] == []


def test_a_ruleset_without_a_list_says_that_it_checks_nothing(judge):
    result = judge("deck", ydke([RAIGEKI], [], []), "-r", "modern")
    assert "not checked under modern" in result.out
    assert "Warning" not in result.out


def test_an_amendment_may_bring_its_own_list(judge, write):
    write("house.yaml", "extends: edison\ndeck: {title: the house list, forbidden: [book of moon]}")
    result = judge("deck", ydke([MOON, RAIGEKI], [], []), "-r", "house.yaml", "--json")
    assert result.json["warnings"] == ["Book of Moon is forbidden by the house list, and the deck has 1."]


def test_a_card_that_is_not_modelled_is_not_ruled(judge, write):
    write("house.yaml", "extends: edison\ncards: {Sangan: {unmodelled: Its search is in dispute.}}")
    result = judge("deck", ydke([SANGAN], [], []), "-r", "house.yaml", "--json").json
    assert (result["main"][0]["ruled"], result["timing"]) == (False, [])
    assert "Sangan: Its search is in dispute." in judge("deck", ydke([SANGAN], [], []), "-r", "house.yaml").out


def test_every_restricted_card_has_a_passcode_and_no_passcode_two_cards():
    game = games.load("edison")
    rules, cards, printings = game.book.deck, game.ruleset.cards, game.book.printings
    assert {*rules.forbidden, *rules.limited, *rules.semi_limited} <= set(game.ruleset.pool.names())
    codes = [card["passcode"] for card in cards.values() if "passcode" in card]
    codes += [code for each in printings.values() for code in each]
    assert len(codes) == len(set(codes))


@pytest.mark.parametrize(
    ("ruleset", "passcode", "how", "points"),
    [
        ("edison", RYKO, "must", ["resolve-effects"]),
        ("ygo-2009", RYKO, "must", ["battle-result"]),
        ("modern", RYKO, "must", ["after-damage-calculation"]),
        ("edison", SANGAN, "must", ["damage-step-end"]),
        ("edison", GORZ, "may", ["after-battle-damage"]),
        ("edison", MIRROR_FORCE, "may", ["attack-declaration"]),
        ("edison", MOON, "choice", ["battle-phase", "attack-declaration", "battle-step", "end-step"]),
        ("modern", HONEST, "choice", ["damage-step-start", "before-damage-calculation"]),
        ("edison", HONEST, "choice", ["damage-step-start", "flip", "before-damage-calculation", "damage-calculation"]),
    ],
)
def test_the_timing_sheet_puts_a_card_where_its_era_does(ruleset, passcode, how, points):
    rows = sheet(ydk([passcode]), ruleset)["timing"]
    assert [row["point"] for row in rows if any(card["how"] == how for card in row["cards"])] == points


def test_no_effect_that_waits_for_a_moment_is_left_off_the_sheet():
    game = games.load("edison")
    cards = {name: card["passcode"] for name, card in game.ruleset.cards.items() if "passcode" in card}
    listed = {card["name"] for row in sheet(ydk(cards.values()))["timing"] for card in row["cards"]}
    assert {name for name in cards if any(effect.when for effect in game.face(name).effects)} <= listed


@pytest.mark.parametrize("ruleset", ["edison", "modern"])
def test_errata_are_listed_under_either_era(ruleset):
    errata = sheet(ydk([RYKO, RYKO_PRE_ERRATA, MOON]), ruleset)["errata"]
    assert [(each["name"], each["ruleset"]) for each in errata] == [("Ryko, Lightsworn Hunter", "modern")]


def test_the_text_has_each_part_and_a_warning_is_no_failure(judge, few_cards):
    result = judge("deck", ydke([RYKO, RYKO, RAIGEKI, 99, SHRINK], [], []))
    assert result.code == 0
    for part in (
        "Under edison, 3 of the 5 cards can be ruled.",
        "Warning: Raigeki is forbidden",
        "  2 Ryko, Lightsworn Hunter\n",
        "1 unknown card 99  (cannot be ruled)",
        "(resolve-effects)\n  Ryko, Lightsworn Hunter, mandatory.",
        "(flip)\n  By choice: Shrink.",
        "Errata\n  Ryko, Lightsworn Hunter, under modern:",
    ):
        assert part in result.out


def test_a_database_names_cards_and_its_normal_monsters_can_be_ruled(judge, tmp_path):
    rows = [(1, "Plain Ogre", 0, 0x11), (2, "Sly Ogre", 0, 0x21), (3, "Sly Twin", 2, 0x21), (4, "Sangan", SANGAN, 0x21)]
    with closing(sqlite3.connect(tmp_path / "my.cdb")) as database, database:
        database.execute("CREATE TABLE datas (id, alias, type, atk, def, level, race, attribute)")
        database.execute("CREATE TABLE texts (id, name)")
        database.executemany("INSERT INTO texts VALUES (?, ?)", [row[:2] for row in rows])
        database.executemany("INSERT INTO datas VALUES (?, ?, ?, 0, 0, 4, 1, 1)", [(row[0], *row[2:]) for row in rows])
    result = judge("deck", ydke([1, 2, 2, 3, 3, 4], [], []), "--cards", "my.cdb", "--json").json
    found = [(card["name"], card["ruled"]) for card in result["main"]]
    assert found == [("Plain Ogre", True), ("Sly Ogre", False), ("Sly Twin", False), ("Sangan", True)]
    assert "The deck has 4 copies of Sly Ogre, and may have at most 3." in result["warnings"]
    assert "--cards" in judge("deck", "my.cdb").err


def test_a_link_may_keep_the_quotes_that_cmd_exe_passes_on(judge):
    link = "ydke://" + base64.b64encode(struct.pack("<I", 21502796)).decode() + "!!!"
    assert judge("deck", f"'{link}'", "--json").json == judge("deck", link, "--json").json
