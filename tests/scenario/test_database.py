import sqlite3
from contextlib import closing

import pytest

from judge.games import load
from judge.rulebook.database import CardDatabase
from judge.scenario.library import with_database

ROWS = [
    # id, alias, type, atk, def, level, race, attribute, name
    (500000001, 0, 0x11, 1750, 900, 4, 0x2000, 0x20, "Ash, Quiet Drake"),
    (500000002, 0, 0x21, -2, 500, 0x03030004, 0x1, 0x1, "Loud Knight"),
    (500000003, 0, 0x10002, 0, 0, 0, 0, 0, "Storm"),
    (500000004, 0, 0x4000021, 1000, 5, 2, 0x1, 0x1, "Arrow Knight"),
    (500000005, 0, 0x11, 1000, 1000, 3, 0x200, 0x20, "Blackwing - Plain Bird"),
    (500000006, 0, 0x1000011, 1000, 1000, 3, 0x1, 0x1, "Swinging Knight"),
    (504799999, 26202165, 0x21, 1000, 600, 3, 0x8, 0x20, "Sangan (GOAT)"),
    (500000007, 0, 0x11, 1000, 1000, 3, 0x200, 0x20, "Stray Bird"),
]
SETCODES = {500000001: 0x3008, 500000002: 0xC008 << 48, 500000006: 0x8, 500000007: 0x33 << 16 | 0x999}


@pytest.fixture
def cdb(tmp_path):
    path = tmp_path / "my #1 cards?.cdb"
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("CREATE TABLE datas (id, alias, type, atk, def, level, race, attribute)")
        connection.execute("CREATE TABLE texts (id, name)")
        connection.executemany("INSERT INTO datas VALUES (?, ?, ?, ?, ?, ?, ?, ?)", [row[:-1] for row in ROWS])
        connection.execute("ALTER TABLE datas ADD setcode")
        signed = [((code + 2**63) % 2**64 - 2**63, card) for card, code in SETCODES.items()]
        connection.executemany("UPDATE datas SET setcode = ? WHERE id = ?", signed)
        connection.executemany("INSERT INTO texts VALUES (?, ?)", [(row[0], row[-1]) for row in ROWS])
    return path


@pytest.fixture
def ruled(judge, write, cdb):
    def run(text):
        write("duel.yaml", f"ruleset: edison\n{text}")
        return judge("run", "duel.yaml", "--cards", cdb, "--json").json["rulings"][0]

    return run


@pytest.mark.parametrize("name", ["Ash, Quiet Drake", "ash quiet drake", "500000001"])
def test_a_normal_monster_is_playable_at_once(ruled, name):
    ruling = ruled(f"phase: battle\nA: {{monsters: [{name}]}}\nplay: {{attack: {name}}}")
    assert (ruling["final"]["B"]["life"], ruling["warnings"]) == (6250, [])


@pytest.mark.parametrize(("name", "verdict"), [("Stray Bird", "legal"), ("Blackwing - Plain Bird", "illegal")])
def test_an_archetype_is_read_from_the_setcode_and_not_the_name(ruled, name, verdict):
    assert ruled(f"A: {{monsters: [{name}], hand: [Gale]}}\nplay: {{special_summon: Gale}}")["verdict"] == verdict


def test_a_branch_of_an_archetype_is_of_its_root_too(cdb):
    ruleset = with_database(load("edison"), CardDatabase([cdb])).ruleset
    found = [ruleset.printed(code).facts["archetypes"] for code in ("500000001", "500000002", "500000006")]
    assert found == [["Elemental HERO", "HERO"], ["Destiny HERO", "HERO"], ["HERO"]]


def test_every_archetype_of_the_table_has_a_setcode():
    ruleset = load("edison").ruleset
    assert ruleset.pool.values("archetypes") <= ruleset.book.setcodes.keys()


@pytest.mark.parametrize("name", ["Loud Knight", "Swinging Knight", "Storm"])
def test_an_effect_card_is_refused_by_name(ruled, name):
    reason = ruled(f"A: {{hand: [{name}]}}")["reason"]
    assert f'duel.yaml:2: "{name}" cannot be ruled' in reason
    assert "effects: ignored" in reason


def test_ignored_effects_are_said_in_the_ruling(ruled):
    ruling = ruled("A: {hand: [{card: Loud Knight, effects: ignored}]}\nplay: {summon: Loud}")
    assert ruling["final"]["A"]["monsters"][0]["atk"] == 0
    (warning,) = ruling["warnings"]
    assert "Loud Knight" in warning
    assert "ignored" in warning


def test_a_kind_that_the_ruleset_lacks_is_refused_even_so(ruled):
    assert '"link"' in ruled("A: {monsters: [{card: Arrow Knight, effects: ignored}]}")["reason"]


def test_an_eras_version_leads_to_our_card(ruled):
    assert ruled("A: {hand: [504799999, Sangan (GOAT)]}")["final"]["A"]["hand"] == ["Sangan", "Sangan"]


def test_neither_the_file_nor_the_shared_ruleset_changes(ruled, cdb):
    before = cdb.read_bytes()
    assert ruled("A: {hand: [500000001]}")["verdict"] == "legal"
    assert cdb.read_bytes() == before
    assert {path.name for path in cdb.parent.iterdir()} == {cdb.name, "duel.yaml"}
    assert load("edison").ruleset.card_named("Storm") == "Heavy Storm"


def test_printed_values(cdb):
    card = CardDatabase([cdb]).card(500000001).definition()
    assert (card["race"], card["attribute"], card["level"]) == (["Dragon"], ["DARK"], 4)


@pytest.mark.parametrize(("content", "cause"), [(None, "no such"), (b"", "tables"), (b"text" * 99, "not a database")])
def test_a_bad_file_gets_its_cause(judge, tmp_path, content, cause):
    if content is not None:
        (tmp_path / "bad.cdb").write_bytes(content)
    result = judge("run", "--cards", "bad.cdb")
    assert result.code == 2
    assert result.err.startswith("bad.cdb: ")
    assert cause in result.err
