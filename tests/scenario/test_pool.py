"""Cards that are known only from the table of printed facts."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from judge.games import load
from judge.hosts.knowledge import pack
from judge.hosts.service import Service
from judge.questions.entries import unmodelled_card
from judge.questions.when import find_card
from judge.rulebook.files import built_in
from judge.rulebook.names import fold
from judge.rulebook.yamlfile import listed
from judge.scenario.unmodelled import printed_face

ROOT = Path(__file__).parents[2]
ELF, KREBONS, RAIGEKI, SWORDSMAN = 69140098, 59575539, 12580477, 45231177

pytestmark = pytest.mark.usefixtures("few_cards")


@pytest.fixture
def edison(few_cards):
    return load("edison")


@pytest.fixture
def ruled(judge, write):
    def run(text, *more, ruleset="edison"):
        write("duel.yaml", f"ruleset: {ruleset}\n{text}")
        return judge("run", "duel.yaml", "--json", *more).json["rulings"][0]

    return run


def attack(card, by=None):
    return f"phase: battle\nA: {{monsters: [{card}]}}\nplay: {{attack: {by or card}}}"


def test_every_row_makes_a_card_and_agrees_with_its_definition():
    edison = load(str(built_in("rules") / "edison"))
    rows = list(edison.ruleset.pool.cards())
    assert len(rows) > len(edison.ruleset.cards.familiar)
    for row in rows:
        if row.name not in edison.ruleset.cards:
            assert printed_face(edison, row).kind == row.facts["kind"]
            continue
        card = edison.ruleset.cards[row.name]
        for key in ("kind", "subtype", "level", "attribute", "race", "atk", "def"):
            assert set(listed(card.get(key))) == set(listed(row.facts.get(key))), (row.name, key)
        assert edison.ruleset.card_named(str(row.passcode)) == row.name


@pytest.mark.parametrize(
    ("typed", "name"),
    [("GEMINI-ELF", "Gemini Elf"), ("069140098", "Gemini Elf"), ("511000823", "Crush Card Virus"), ("7", "7")]
    + [("Raimei", "Raimei"), ("rai mei", "Rai-Mei"), ("machine lord ur", "Machine Lord Ür")],
)
def test_a_row_is_found_by_name_or_passcode(edison, typed, name):
    assert edison.ruleset.pool.named(typed).name == name


@pytest.mark.parametrize(
    ("name", "page"),
    [
        ("Koa'ki Meiru Drago", "k/koaki-meiru-drago"),
        ("3-Hump Lacooda", "0-9/3-hump-lacooda"),
        ("Stardust Dragon/Assault Mode", "s/stardust-dragonassault-mode"),
        ("Cú Chulainn the Awakened", "c/cu-chulainn-the-awakened"),
        ("Falchionβ", "f/falchion-beta"),
        ("Pot of Greed", None),
        ("No Such Card", None),
    ],
)
def test_the_address_of_the_rulings(edison, name, page):
    assert edison.ruleset.pool.rulings_address(name) == (f"https://edisonrul.ing/cards/{page}.html" if page else "")


def test_a_ruleset_with_no_table_knows_nothing_more():
    pool = load("starlight").ruleset.pool
    assert (pool.names(), pool.named("Gemini Elf"), pool.rulings_address("Gemini Elf")) == ([], None, "")


@pytest.mark.parametrize(
    ("card", "by", "atk"),
    [
        ("Gemini Elf", "elf", 1900),
        (ELF, ELF, 1900),
        ("Flame Swordsman", None, 1800),
        ("Hungry Burger", None, 2000),
        ("Gogiga Gagagigo, Sangan", "Gogiga", 2950),
    ],
)
def test_a_monster_with_no_effect_is_playable(ruled, card, by, atk):
    ruling = ruled(attack(card, by))
    assert (ruling["final"]["B"]["life"], ruling["warnings"]) == (8000 - atk, [])


def test_a_name_with_a_comma_is_one_card(ruled):
    assert '"Enishi, Shien\'s Chancellor" cannot' in ruled("A: {hand: [Sangan, Enishi, Shien's Chancellor]}")["reason"]


def test_a_normal_tuner_tunes(ruled):
    board = "A: {monsters: [Tune Warrior, Sangan], extra: [Goyo Guardian]}\nplay: {special_summon: Goyo}"
    assert ruled(board)["verdict"] == "legal"


@pytest.mark.parametrize(("card", "verdict"), [("Elemental HERO Sparkman", "legal"), ("Gemini Elf", "illegal")])
def test_a_search_finds_an_archetype_from_the_table(ruled, card, verdict):
    board = f"A: {{hand: [E - Emergency Call], deck: [{card}]}}\nplay: {{activate: Emergency Call}}"
    assert ruled(board)["verdict"] == verdict


@pytest.mark.parametrize("reader", ["Polymerization", "Future Fusion", "Elemental HERO Prisma"])
def test_materials_are_never_guessed(ruled, reader):
    reason = ruled(f"A: {{hand: [{reader}, Gemini Elf, Sangan], extra: [Flame Swordsman]}}")["reason"]
    assert f'"Flame Swordsman" cannot be ruled with "{reader}": its materials are not known' in reason


def test_unknown_materials_are_a_warning_where_nothing_asks_for_them(ruled):
    ruling = ruled("A: {hand: [Sangan], spells: [Royal Oppression], extra: [Flame Swordsman]}\nplay: {summon: Sangan}")
    assert ruling["verdict"] == "legal"
    assert "materials of Flame Swordsman are not known" in ruling["warnings"][0]


@pytest.mark.parametrize(
    ("name", "stand_in"),
    [
        ("Krebons", "an effect monster"),
        ("Cyber Jar", "a flip monster"),
        ("Asura Priest", "a spirit monster"),
        ("Toon Mermaid", "an effect monster"),
        ("Barrel Behind the Door", "a counter trap"),
        ("Hamburger Recipe", "a normal spell"),
        ("Mountain", "a field spell"),
        ("Gemini Elf", ""),
    ],
)
def test_the_nearest_stand_in(edison, name, stand_in):
    assert unmodelled_card(edison, name)["stand_in"] == stand_in


def test_both_ways_out_of_a_refusal_work(ruled):
    reason = ruled("A: {hand: [krebons]}")["reason"]
    stand_in, ignored = (
        "{card: an effect monster, atk: 1200, def: 400, level: 2}",
        '{card: "Krebons", effects: ignored}',
    )
    for part in ('duel.yaml:2: "Krebons" cannot be ruled', stand_in, ignored, "/k/krebons.html"):
        assert part in reason
    assert ruled(attack(stand_in, "an effect monster"))["final"]["B"]["life"] == 6800
    ruling = ruled(attack(ignored, "Krebons"))
    assert ruling["final"]["B"]["life"] == 6800
    assert "ignored" in ruling["warnings"][0]


def test_the_commands_know_it_by_name(judge, write, few_rulings):
    write("duel.yaml", "ruleset: edison\nA: {hand: [Krebons]}")
    for arguments in (["when", "Krebons"], ["options", "duel.yaml"]):
        result = judge(*arguments)
        assert result.code == 2
        assert '"Krebons" cannot be ruled' in result.err
    shown = " ".join(judge("show", "krebons").out.split())
    for part in ("Psychic tuner effect monster, ATK 1200", "Not modelled", "an effect monster", "/k/krebons.html"):
        assert part in shown
    assert judge("search", "Faultroll").out.startswith("XX-Saber Faultroll")
    assert judge("show", "Faultroll").out.startswith("XX-Saber Faultroll")
    assert judge("when", "Gemini Elf").code == 0


def test_did_you_mean(judge, ruled):
    for text in (
        judge("when", "Krebbons").err,
        judge("show", "Krebbons").err,
        ruled("A: {hand: [Krebbons]}")["reason"],
    ):
        assert 'Did you mean "Krebons"?' in text
    assert 'Did you mean "Blackwing - Shura' in ruled("A: {hand: [Shuraa]}")["reason"]


def test_cards_that_always_bear_one_name_count_together_with_or_without_files(judge, write):
    write("my.ydk", "#main\n76812113\n91932350\n27927359\n54415063")
    for ruleset in ("edison", built_in("rules") / "edison"):
        warnings = judge("deck", "my.ydk", "-r", ruleset, "--json").json["warnings"]
        assert "The deck has 4 copies of Harpie Lady, and may have at most 3." in warnings


def test_a_deck_is_named_without_a_database(judge, write):
    write("my.ydk", "\n".join(map(str, ["#main", ELF, KREBONS, SWORDSMAN, 7])))
    report = judge("deck", "my.ydk", "--json").json
    assert [(card["name"], card["ruled"], card.get("stand_in")) for card in report["main"][:4]] == [
        ("Gemini Elf", True, None),
        ("Krebons", False, "an effect monster"),
        ("Flame Swordsman", True, None),
        (None, False, None),
    ]
    assert "Flame Swordsman is in the main deck, and belongs in the extra deck." in report["warnings"]
    assert "Krebons (cannot be ruled) Nearest: an effect monster" in " ".join(judge("deck", "my.ydk").out.split())


def test_no_nickname_or_part_of_a_name_is_lost_to_the_table(edison):
    ruleset, taken = edison.ruleset, {}
    nicknames = {
        fold(str(each)): name for name, card in ruleset.cards.items() for each in listed(card.get("nicknames"))
    }
    for typed in set(ruleset.pool.names()) - set(ruleset.cards):
        assert not ruleset.stand_in_named(typed)
        fitting = [name for name in ruleset.cards.familiar if fold(typed) in fold(name)]
        if meant := nicknames.get(fold(typed)) or (len(fitting) == 1 and fitting[0]):
            assert find_card(typed, [edison])[edison].name == meant
            taken[typed] = meant
    assert taken["Raigeki"] == "Raigeki Break"


def test_a_card_whose_name_is_taken_is_reached_by_its_passcode(judge, ruled, write, few_rulings):
    shown = " ".join(judge("show", "Raigeki").out.split())
    assert shown.startswith("Raigeki Break")
    assert f"Raigeki. To show that one, give its passcode, {RAIGEKI}" in shown
    assert judge("show", RAIGEKI).out.startswith("Raigeki (card)")
    write("house.yaml", "extends: edison\ncards: {Man-Eater Bug: {nicknames: man eater}}")
    ruling = ruled("A: {hand: [Man Eater, 93553943]}", ruleset="house.yaml")
    assert ruling["final"]["A"]["hand"] == ["Man-Eater Bug", "Man Eater"]


def test_a_part_of_a_name_in_a_play_means_the_card_on_the_board(ruled):
    assert ruled(attack("Dunames Dark Witch", "Dark Witch"))["final"]["B"]["life"] == 6200


@pytest.mark.parametrize("name", ["Gemini Elf", "Krebons"])
def test_a_card_defined_on_the_spot_wins_also_when_named_again(ruled, name):
    ruling = ruled(f"A: {{monsters: [{{card: {name}, atk: 50}}, {name.lower()}]}}")
    assert [card["atk"] for card in ruling["final"]["A"]["monsters"]] == [50, 50]


def test_a_users_own_card_wins_also_by_passcode(ruled, write):
    write(
        "house.yaml", "extends: edison\ncards:\n  Krebons: {kind: monster, subtype: normal, level: 2, atk: 50, def: 0}"
    )
    assert ruled(attack(KREBONS, "Krebons"), ruleset="house.yaml")["final"]["B"]["life"] == 7950
    assert ruled(attack("Gemini Elf"), ruleset="house.yaml")["final"]["B"]["life"] == 6100


def test_a_users_database_wins(ruled, tmp_path):
    with closing(sqlite3.connect(tmp_path / "my.cdb")) as database, database:
        database.execute("CREATE TABLE datas (id, alias, type, atk, def, level, race, attribute)")
        database.execute("CREATE TABLE texts (id, name)")
        rows = [(KREBONS, 0x11, "Krebons"), (SWORDSMAN, 0x41, "Flame Swordsman")]
        database.executemany("INSERT INTO datas VALUES (?, 0, ?, 50, 0, 4, 1, 1)", [row[:2] for row in rows])
        database.executemany("INSERT INTO texts VALUES (?, ?)", [row[::2] for row in rows])
    for name in ("Krebons", "Flame Swordsman"):
        assert ruled(attack(name), "--cards", "my.cdb")["final"]["B"]["life"] == 7950


def test_an_engine_with_no_files_has_the_table(monkeypatch):
    packed = pack({name: load(name) for name in ("edison", "modern", "starlight")}, [])
    assert packed.count("Krebons,") == 1
    monkeypatch.delattr("judge.rulebook.pool._read")

    def view(card):
        request = {"do": "play", "ruleset": "modern", "scenario": {"A": {"monsters": [card]}}, "moves": []}
        return json.loads(Service(packed).answer(json.dumps(request)))["ruling"]

    assert view("Gemini Elf")["verdict"] == "legal"
    assert '"Krebons" cannot be ruled' in view("Krebons")["answer"]


OWN = "extends: edison\npool: {table: own.csv}"
HEADER = "name,kind,subtype,effects,level,atk,def,passcode\n"


@pytest.mark.parametrize(
    "table",
    [
        HEADER + "Moth,monster,normal,none,4,1500,0,\n",
        "\ufeff\r\nName;Kind;Effects;ATK;\r\n;;;;\r\n Moth ;Monster;None;1,500;\r\n",
        "sep=;\nOur cards, by name\n\nname;kind;effects;atk\nMoth;monster;none;1500.0",
        "atk\tname\teffects\tkind\n1500\tMoth\tnone\tmonster",
    ],
)
def test_a_users_own_table(ruled, write, table):
    write("house/house.yaml", OWN)
    write("house/own.csv", table)
    assert ruled(attack("Moth"), ruleset="./house")["final"]["B"]["life"] == 6500


def test_a_change_to_the_table_is_noticed(ruled, write):
    write("house.yaml", OWN)
    for atk in (900, 1500):
        write("own.csv", HEADER + f"Moth,monster,normal,none,4,{atk},0,\n")
        assert ruled(attack("Moth"), ruleset="house.yaml")["final"]["B"]["life"] == 8000 - atk


@pytest.mark.parametrize(
    ("table", "fault"),
    [
        (None, "house.yaml:2: no table of cards"),
        ("", "own.csv:1: the first row must name the columns"),
        ("name,kind,atc\n", 'own.csv:1: no column "atc". Did you mean "atk"?'),
        ("name,kind,Kind\n", 'own.csv:1: the column "kind" is given twice'),
        (HEADER + "\nMoth, the Pale,monster,normal,none,4,0,0,\n", "own.csv:3: the cells of this row do not match"),
        (HEADER + '"Moth,monster,normal,none,4,0,0,\n', "own.csv:2: not valid CSV"),
        (HEADER + "Moth,monstre,normal,none,4,0,0,\n", 'own.csv:2: no kind "monstre"'),
        (HEADER + "Moth,monster,normal,none,4,1.500,0,\n", 'own.csv:2: "atk" must be a whole number'),
        (HEADER + "Moth,monster,normal,none,4,-5,0,\n", 'own.csv:2: "atk" must be a whole number'),
        (HEADER + "Moth,monster,normal,none,4,0,0,1E+07\n", "own.csv:2: a passcode is a whole number"),
        (HEADER + "Mo\x1bth,monster,normal,none,4,0,0,\n", "own.csv:2: a card needs a name"),
        (HEADER + "Moth,monster,,,,,,\nMOTH,spell,,,,,,\n", 'own.csv:3: "MOTH" is already at line 2'),
    ],
)
def test_a_bad_table_gets_its_file_line_and_cause(judge, ruled, write, monkeypatch, table, fault):
    monkeypatch.setattr("judge.regression.lint._cards_at_stake", lambda *_: [])  # the files of cards have no part in it
    write("house.yaml", OWN)
    if table is not None:
        write("own.csv", table)
    assert fault in ruled(attack("Moth"), ruleset="house.yaml")["reason"]
    linted = judge("lint", "house.yaml")
    assert linted.code != 0
    assert fault.partition(": ")[2] in " ".join(linted.out.split())
