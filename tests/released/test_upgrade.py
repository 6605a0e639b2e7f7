"""Rule files of format 1 keep their meaning, as they are and after `judge upgrade`."""

import re
import shutil

import pytest
import yaml

from judge import games
from judge.scenario.reader import read
from judge.scenario.ruling import Library
from judge.wording.checks import check_ruling


def rulings(judge, *arguments):
    ruled = judge("run", *arguments, "--json")
    assert ruled.code == 0, ruled.err
    keys = ("title", "ruleset", "verdict", "stopped_at", "chains", "final")
    return [{key: ruling[key] for key in keys} for ruling in ruled.json["rulings"]]


def texts(folder):
    return {file: file.read_text("utf-8") for file in sorted(folder.rglob("*.yaml"))}


def comments(text):
    return sorted(re.findall(r"(?m)(?:^| )(# .*)", text))


def upgrade(judge, folder):
    before = texts(folder)
    done = judge("upgrade")
    assert done.code == 0, done.err
    after = texts(folder)
    for file, text in before.items():
        assert yaml.load(after[file], getattr(yaml, "CSafeLoader", yaml.SafeLoader))["format"] == 2
        assert file.with_name(f"{file.name}.format-1").read_text("utf-8") == text
        assert comments(after[file]) == comments(text)
    return after


def test_all_the_rules_of_the_release_rule_alike_before_and_after(release, judge, sample, monkeypatch):
    def ruled():
        library = Library()
        return [ruling for scenario in scenarios for ruling in library.rulings(scenario)]

    def outcomes(found):
        return [(each.ruleset, each.verdict, each.stopped_at, each.chains, each.final) for each in found]

    monkeypatch.chdir(release)
    assert games.load("modern").ruleset.cards.folder is None
    scenarios = sample(list(read()))
    before = ruled()
    assert len(before) > 500
    assert "unlike-field" not in "".join(upgrade(judge, release / "rules").values())
    after = ruled()
    assert after[0].game is not before[0].game
    assert outcomes(after) == outcomes(before)
    assert [str(checked) for checked in map(check_ruling, after) if checked.status != "passed"] == []


@pytest.mark.parametrize(
    ("project", "scenarios"), [(".", "scenarios/own-rules.yaml"), ("game", "scenarios"), ("house", "scenarios")]
)
def test_the_frozen_files_rule_alike_after(files, judge, monkeypatch, project, scenarios):
    monkeypatch.chdir(files / project)
    before = rulings(judge, scenarios)
    upgraded = upgrade(judge, files / project / "rules")
    assert judge("upgrade").out.startswith("Nothing to upgrade")
    assert texts(files / project / "rules") == upgraded
    assert rulings(judge, scenarios) == before


def test_the_releases_errata_keep_their_meaning_over_the_built_in_cards(release, judge, monkeypatch):
    monkeypatch.chdir(release)
    for name in ("yugioh", "starlight"):
        shutil.rmtree(f"rules/{name}")
    checked = judge("check", "scenarios/eras", "scenarios/conformance")
    assert checked.code == 0, checked.out + checked.err


def test_an_effect_keeps_the_name_and_place_by_which_an_amendment_may_revise_it(release):
    def places(game, card):
        return {effect.index for effect in game.face(card).effects}

    def named(game, card):
        return {(effect.index, effect.word) for effect in game.face(card).effects if effect.word}

    for era in ("edison", "modern"):
        old, new = games.load(str(release / "rules" / era)), games.load(era)
        for name in old.ruleset.cards:
            assert places(old, name) <= places(new, name), name
            assert named(old, name) <= named(new, name), name


OLD = """
# My cards.
extends: edison
cards:
  Herder:  # it makes sheep
    kind: spell
    effects:
      - do:
          special-summon: Sheep Token  # which is built in
          # two of them
          Tokens: 2
          position: defense
      - {name: again, from: graveyard, do: &two {special-summon: Sheep Token, tokens: 2}}
  Drover: {kind: spell, effects: {if: {exists: {noted: zzyzx}}, do: *two}}
"""
NEW = """
# My cards.
format: 2
values: {note: [zzyzx]}
extends: edison
cards:
  Herder:  # it makes sheep
    kind: spell
    effects:
      - do:
          # which is built in
          # two of them
          summon-token: Sheep Token
          count: 2
          position: defense
      - {name: again, from: graveyard, do: &two {summon-token: Sheep Token, count: 2}}
  Drover: {kind: spell, effects: {if: {exists: {noted: zzyzx}}, do: *two}}
"""


def test_only_what_must_change_is_rewritten(judge, write):
    file = write("mine.yaml", OLD)
    assert judge("upgrade", "mine.yaml", "--json").json["upgraded"] == [
        {"file": "mine.yaml", "copy": "mine.yaml.format-1", "declared": {"note": ["zzyzx"]}}
    ]
    assert file.read_text("utf-8") == NEW.lstrip()
    assert games.load("mine.yaml").ruleset.book.values["note"][-1] == "zzyzx"


CARD = "cards: {Herder: {kind: spell, effects: {do: {special-summon: Sheep Token, tokens: 2}}}}"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.yaml", f"---\nextends: edison\n--- # more\n{CARD}\n...\n"),
        ("a.yaml", f"Format: '1'\r\nextends: edison\r\n{CARD}"),
        ("a.yaml", f"\ufeff--- {{extends: edison, {CARD}}}"),
        ("a.yaml", f"# mine\nextends:\xa0edison\n{CARD}"),
        ("a.yaml", "extends: edison\n" + CARD.replace("tokens: 2", "<<: {tokens: 2}")),
        ("a.json", '{"extends": "edison",\n"cards": {"Herder": {"kind": "spell", "effects": {"do":\n'
         '{"special-summon": "Sheep Token", "tokens": 2}}}}}'),
    ],
)  # fmt: skip
def test_any_way_of_writing_a_file_survives(judge, tmp_path, name, text):
    (tmp_path / name).write_bytes(text.encode())
    before = games.load(name).ruleset.cards["Herder"]
    assert judge("upgrade", name).code == 0
    after = games.load(name).ruleset
    assert (after.cards["Herder"], after.book.format_2_files[0]) == (before, name)
    assert comments((tmp_path / name).read_text("utf-8")) == comments(text)


@pytest.mark.parametrize("word", ["tokens", "zzyzx"])
def test_format_2_refuses_what_format_1_lets_pass(judge, write, word):
    write(
        "mine.yaml",
        (OLD if word == "tokens" else NEW.replace("values: {note: [zzyzx]}\n", "")).replace(
            "# My cards.\nextends", "format: 2\nextends"
        ),
    )
    refused = judge("show", "Herder", "--ruleset", "mine.yaml")
    assert refused.code == 2
    assert re.match(r"mine.yaml:\d+: ", refused.err)


def test_a_fault_in_one_ruleset_leaves_every_file_alone(judge, write, tmp_path):
    write("rules/a.yaml", OLD)
    write("rules/b.yaml", "extends: edison\ncards: {Odd: {kind: spell, effects: {do: drow}}}")
    before = texts(tmp_path)
    done = judge("upgrade")
    assert (done.code, texts(tmp_path), len(list((tmp_path / "rules").iterdir()))) == (2, before, 2)
    assert done.err.startswith("rules/b.yaml:2: ")
