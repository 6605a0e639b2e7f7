"""One file for each card: what it may say, which version an era gets, and that new files change no old name."""

import json
import re
import shutil

import pytest

from judge import games
from judge.hosts.knowledge import Knowledge, pack
from judge.questions.card_names import find_cards
from judge.questions.show import Reference
from judge.questions.when import find_card
from judge.rulebook import card_folder
from judge.rulebook.card_file import file_of
from judge.rulebook.errors import InputError
from judge.rulebook.names import fold

TABLE = "name,kind,effects,level,atk,def\nLookout,monster,,3,1200,800\nOld Keeper,monster,none,4,0,0\n"
LOOKOUT = "name: Lookout\nnicknames: lookie\neffects: {do: {draw: 1}}\n"


@pytest.fixture
def club(write, tmp_path):
    """`club(FILES, day)` loads a ruleset with those card files."""

    def load(files, day="2010-04-24"):
        spec = "{folder: cards, tables: cards/facts.csv, familiar: [Old Keeper], rulings: 'https://example.org/{page}'}"
        write("club/ruleset.yaml", f"format: 2\nextends: edison\ncards-as-of: {day}\ncard-files: {spec}\n")
        write("club/cards/facts.csv", TABLE)
        for name, text in files.items():
            write(f"club/cards/{name}", text)
        return games.load(str(tmp_path / "club")).ruleset

    return load


def test_a_card_has_its_printed_facts_and_its_source_from_the_table(club):
    ruleset = club({"l/lookout.yaml": LOOKOUT})
    card = ruleset.cards[ruleset.card_named("Lookie")]
    assert (card["kind"], card["atk"], card["source"]) == ("monster", 1200, "https://example.org/lookout")
    assert list(ruleset.cards) == ["Old Keeper", "Lookout"]


@pytest.mark.parametrize(
    ("day", "atk"), [("2004-12-31", 1), ("2005-01-01", 1200), ("2010-03-01", 2), ("2017-03-30", 3), ("today", 4)]
)
def test_an_era_has_the_version_of_its_date(club, day, atk):
    errata = [
        "{until: 2004-12-31, atk: 1}",
        "{from: 2010-03-01, until: 2010-08-31, atk: 2}",
        "{from: 2017-03-30, atk: 3}",
        "{from: unknown, atk: 4}",
    ]
    assert club({"l/lookout.yaml": f"{LOOKOUT}errata: [{', '.join(errata)}]"}, day).cards["Lookout"]["atk"] == atk


@pytest.mark.parametrize(
    ("file", "text", "fault"),
    [
        ("s/scout.yaml", "name: Scout\nkind: monster\nnicknames: Lookie", r"scout.yaml:3: .*Lookout.*lookout.yaml:2"),
        ("s/scout.yaml", "name: Scout\nkind: monster\nnicknames: keeper", r'scout.yaml:3: .*means "Old Keeper"'),
        ("s/scout.yaml", "\nname: 7 Scouts\nkind: monster", r"scout.yaml:1: .*must be cards/0-9/7-scouts.yaml"),
        ("l/lokout.yaml", "name: Lokout", r'lokout.yaml:1: .*Did you mean "Lookout"'),
        ("s/scout.yaml", "kind: monster", r'scout.yaml:1: .*"name"'),
        ("s/scout.yaml", "name: Scout\nerrata:\n- from: 2017", r"scout.yaml:3: .*a date"),
        ("s/scout.yaml", "name: Scout\nerrata:\n- atk: 0", r'scout.yaml:3: .*"from" or "until"'),
    ],
)
def test_a_fault_has_its_file_and_line(club, file, text, fault):
    with pytest.raises(InputError) as error:
        club({"l/lookout.yaml": LOOKOUT, file: text})
    assert re.search(fault, str(error.value)), str(error.value)


def test_an_edit_to_a_card_is_noticed(club):
    assert club({"l/lookout.yaml": LOOKOUT}).card_named("lookie") == "Lookout"
    assert club({"l/lookout.yaml": LOOKOUT.replace("lookie", "loopie")}).card_named("lookie") is None


def test_a_token_needs_no_file():
    assert games.load("edison").face("Ojama Token").stats["def"] == 1000


def test_packed_rulesets_have_the_same_cards():
    loaded = {name: games.load(name) for name in ("edison", "modern", "starlight")}
    packed = Knowledge(pack(loaded, []))
    for name, game in loaded.items():
        assert dict(packed[name].ruleset.cards) == dict(game.ruleset.cards)


@pytest.fixture(scope="module")
def padded(familiar_rules, tmp_path_factory):
    """Edison with only the files of the familiar cards, and Edison with a file for every card of its table."""
    ruleset, found = games.load("edison").ruleset, []
    for names in ([], ruleset.pool.names()):
        rules = shutil.copytree(familiar_rules, tmp_path_factory.mktemp("pool") / "rules")
        cards = rules / "yugioh" / "cards"
        for name in set(ruleset.cards) - set(ruleset.cards.familiar):
            (cards / file_of(name)).unlink(missing_ok=True)
        for name in (name for name in names if name not in ruleset.cards.familiar):
            (cards / file_of(name)).parent.mkdir(exist_ok=True)
            (cards / file_of(name)).write_text(json.dumps({"name": name}, ensure_ascii=False), "utf-8")
        found.append(games.load(str(rules / "edison")))
    return found


def meanings(game, typed):
    def attempt(find):
        try:
            return find()
        except InputError:
            return None

    return (
        game.ruleset.card_named(typed) or game.ruleset.stand_in_named(typed),
        attempt(lambda: find_card(typed, [game])[game].name),
        attempt(lambda: Reference([game]).look_up(typed, ["card"])[0].name),
    )


def test_no_short_name_changes_its_meaning_when_every_card_has_a_file(padded, few_rulings):
    few, every = padded
    cards = few.ruleset.cards
    assert len(every.ruleset.cards) > 3600
    words = {word for name in cards.familiar for word in (*fold(name).split(), *cards.nicknames(name))}
    parts = {word for word in words if not few.ruleset.pool.named(word) or few.ruleset.card_named(word)}
    unique = [word for word in sorted(parts) if sum(word in fold(name) for name in cards.familiar) == 1]
    for typed in ["Stardust", "Shura", "Crow", "a tuner", "trap", "Yata", *unique]:
        before = meanings(few, typed)
        assert [now for now, was in zip(meanings(every, typed), before, strict=True) if was] == [*filter(None, before)]
    for word in sorted(words):
        question = f"can I chain {word} to stardust?"
        assert [each.name for each in find_cards(question, [few])] == [
            each.name for each in find_cards(question, [every])
        ]


def test_a_ruling_reads_only_the_cards_that_it_names(padded, monkeypatch, rule):
    read, real = [], card_folder.read_card
    monkeypatch.setattr(card_folder, "read_card", lambda path: read.append(path.name) or real(path))
    ruleset = padded[1].ruleset.paths[-1]
    rule(f"{{ruleset: '{ruleset}', A: {{hand: [Hinotama, Ookazi]}}, B: {{monsters: [Wattkid]}}}}")
    assert sorted(read) == ["hinotama.yaml", "ookazi.yaml", "wattkid.yaml"]


def test_a_users_card_keeps_its_name_and_nickname_when_a_card_of_that_name_gains_a_file(padded, write):
    own = "{hinotama: {kind: trap, nicknames: Ookazi}}"
    ruleset = games.load(str(write("own.yaml", f"{{extends: '{padded[1].ruleset.paths[-1]}', cards: {own}}}"))).ruleset
    assert [dict(ruleset.cards[ruleset.card_named(typed)]) for typed in ("Hinotama", "Ookazi")] == [
        {"kind": "trap", "nicknames": "Ookazi"}
    ] * 2


def test_a_table_may_be_as_a_spreadsheet_saves_it(club, write):
    path = club({"o/old-lookout.yaml": "name: Old Lookout\nkind: trap"}).paths[-1]
    write("club/cards/o/old-lookout.yaml", "name: Old Lookout")
    write("club/cards/facts.csv", "Name,Kind,Effects,ATK\nOld\xa0Lookout,monster,,1200.0\nOld Keeper,monster,none,0\n")
    assert games.load(str(path)).face("Old Lookout").stats["atk"] == 1200


@pytest.mark.parametrize(
    ("text", "cause"),
    [("card-files: {folder: 1}", "no folder of cards"), ("pool: {table: 7}", "the table of cards must be a .csv file")],
)
def test_cards_that_are_not_there_are_a_fault_of_the_line_that_names_them(write, text, cause):
    with pytest.raises(InputError, match=f"house.yaml:2: {cause}"):
        games.load(str(write("house.yaml", f"extends: starlight\n{text}")))


def test_a_packed_ruleset_needs_no_file_for_its_table(write):
    table = write("cards.csv", "name,kind,effects\nLookout,follower,none\n")
    packed = pack({"house": games.load(str(write("house.yaml", "extends: starlight\npool: {table: cards.csv}")))}, [])
    table.unlink()
    assert Knowledge(packed)["house"].ruleset.pool.names() == ["Lookout"]


def test_a_number_in_an_effect_may_be_written_as_text(rule, write):
    card = '{kind: spell, subtype: normal, effects: {limit: {per: turn, times: "2"}, do: {damage: "1,000"}}}'
    write("house.yaml", f"format: 2\nextends: edison\ncards: {{Spark: {card}}}")
    assert rule("ruleset: house.yaml\nA: {hand: Spark}\nplay: {activate: Spark}").final["B"]["life"] == 7000


def test_a_fault_beside_card_files_is_not_blamed_on_a_card(club):
    file = club({"l/lookout.yaml": LOOKOUT}).paths[-1] / "ruleset.yaml"
    file.write_text(file.read_text("utf-8") + "settings:\n\thand-limit: 5\n", "utf-8")
    with pytest.raises(InputError, match=r"ruleset\.yaml:6: .* tab"):
        games.load(str(file.parent))
