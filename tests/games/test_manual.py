"""The manual's recipes in Python work, and the tables of the author's pages agree with the code."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from dataclasses import fields
from pathlib import Path

import pytest

from judge import games
from judge.engine.state.game import DEFAULTS
from judge.games.plain.words import CHOICES
from judge.language import parser
from judge.language.shapes import NUMBER
from judge.language.words import TABLES
from judge.publish.language_reference import MARK, reference
from judge.rulebook import schema
from judge.rulebook.errors import InputError
from judge.rulebook.files import DERIVED, built_in
from judge.wording.rulings import to_json

BLOCK = re.compile(r'^```(\w+)(?: title="(.+?)")?\n(.*?)^```', re.MULTILINE | re.DOTALL)


def page(name):
    return (built_in("site") / name).read_text("utf-8")


def save_files(name):
    for _, title, text in BLOCK.findall(page(name)):
        if title:
            save(title, text)


def save(title, text):
    Path(title).parent.mkdir(parents=True, exist_ok=True)
    Path(title).write_text(text, "utf-8")


def test_the_recipe_for_a_word(judge, write, tmp_path):
    shutil.copytree(Path(games.__file__).parents[1], tmp_path / "judge", ignore=shutil.ignore_patterns("_data"))
    save_files("contributing.md")
    shutil.rmtree("rules")
    shutil.copytree(built_in("rules") / "starlight", "rules/starlight")
    card = "{kind: spell, subtype: ordinary, effects: {do: {swap-life-with: opponent}}}"
    write("house.yaml", f"extends: starlight\ncards: {{Swap: {card}}}")
    write("duel.yaml", "{ruleset: house.yaml, A: {life: 5, hand: [Swap]}, B: {life: 9}, play: {activate: Swap}}")

    def told(*arguments):
        env = os.environ | {"PYTHONPATH": str(tmp_path)}
        return subprocess.check_output([sys.executable, "-m", "judge", *arguments], env=env, text=True)

    assert "A's life becomes 9." in told("run", "duel.yaml")
    assert "Exchange life with" in told("show", "Swap", "--ruleset", "house.yaml")


@pytest.fixture
def install(judge, tmp_path, monkeypatch, write):
    """Makes the manual's package known as pip would, with its entry point or another."""
    save_files("rules-and-cards.md")

    def installed(target=None):
        ((group, points),) = tomllib.loads(Path("pyproject.toml").read_text())["project"]["entry-points"].items()
        write("judge_mirrors-1.dist-info/METADATA", "Name: judge-mirrors\nVersion: 1\n")
        write("judge_mirrors-1.dist-info/entry_points.txt", f"[{group}]\nmirrors = {target or points['mirrors']}\n")
        monkeypatch.syspath_prepend(tmp_path)

    yield installed
    sys.modules.pop("mirrors", None)


def test_a_package_adds_a_word(install, judge, write, rule):
    install()
    judge("init", "base")
    cards = "{Mirror: {kind: tactic, effects: {do: swap-life}}}"
    write("mine.yaml", f"{{extends: base/rules/base, game: mirrors, cards: {cards}}}")
    ruling = to_json(rule("{ruleset: mine.yaml, A: {life: 3, hand: [Mirror]}, play: [{activate: Mirror}]}"))
    assert (ruling["final"]["A"]["life"], ruling["final"]["B"]["life"]) == (20, 3)
    assert "A swaps life with the opponent, and has 20." in [step["text"] for step in ruling["steps"]]
    assert "swap life" in judge("show", "Mirror", "--ruleset", "mine.yaml").out.lower()
    assert "swap-life" not in games.vocabulary("plain").actions


@pytest.mark.parametrize(
    ("target", "message"), [("mirrors:Action", "is not a Vocabulary"), ("no_such_module:WORDS", "cannot be loaded")]
)
def test_a_broken_package_is_reported(install, target, message):
    install(target)
    with pytest.raises(InputError, match=message):
        games.vocabulary("mirrors")


@pytest.mark.parametrize("name", ["mirrors", "mirrors:WORDS", "plain.battle"])
def test_a_ruleset_cannot_name_a_module(install, monkeypatch, tmp_path, name):
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(InputError, match="no game"):
        games.vocabulary(name)
    assert "mirrors" not in sys.modules


def quoted(text):
    """The words that stand first in a piece of code type."""
    return set(re.findall(r"`\{?([\w-]+)[^`]*`", BLOCK.sub("", text)))


def test_the_ruleset_format_has_every_key_and_setting():
    models = [schema.Book, schema.Zone, schema.Resource, schema.CardType, schema.Phase, schema.Track, schema.Point]
    models += [schema.Moment, schema.Rule, schema.Term, schema.Reading]
    wanted = {key for model in models for key in schema.keys_of(model)} | {
        *parser.CARD_KEYS,
        *parser.OTHER_KEYS,
        *parser.LIMITS,
        *DEFAULTS,
    }
    wanted |= {word for name, answers in CHOICES.items() for word in (name, *answers)}
    assert wanted - quoted(page("rules-and-cards.md")) == {"amended-by", *DERIVED}  # which only judge itself writes


@pytest.mark.parametrize("game", ["plain", "starlight", "yugioh"])
def test_the_effect_language_has_every_word_under_its_heading(game):
    whole = page("effect-language.md").replace(MARK, reference())
    sections = {part.split("\n")[0]: quoted(part) for part in whole.split("\n## ")}
    words = games.vocabulary(game)
    missing = {"Effects": set(parser.EFFECT_KEYS) - sections["Effects"]}
    headings = {"moments": "Events", "logged": "Events"}
    for field in (each.name for each in fields(words) if each.name not in ("sentences", "values", "needs", "fillers")):
        table, heading = getattr(words, field), headings.get(field, field.replace("_", " ").capitalize())
        wanted = {key for word in table for key in (word, *table.options.get(word, ()))}
        wanted |= {key for word in table.declared.values() for key in word.keys}
        missing[field] = (
            wanted - sections.get(heading, set()) - {name for name, word in table.declared.items() if word.family}
        )
    missing["values"] = {value for values in words.values.values() for value in values} - sections["Values"]
    assert {heading: words for heading, words in missing.items() if words} == {}


@pytest.mark.parametrize("game", ["plain", "starlight", "yugioh"])
def test_every_word_of_a_card_is_declared_with_its_meaning(game):
    tables = [getattr(games.vocabulary(game), name) for name in TABLES]
    assert [
        word for table in tables for word in table if not (word in table.declared and table.declared[word].doc)
    ] == []


def test_a_new_word_is_in_the_reference_with_no_edit_to_the_page():
    words = games.vocabulary("plain").copy()
    words.actions.define("juggle", NUMBER, keys={"balls": NUMBER}, doc="Keeps them in the air.")(lambda *_: None)
    text = reference({"plain": games.vocabulary("plain"), "circus": words})
    assert "| `juggle` | a number; `balls`: a number | *circus*: Keeps them in the air. |" in text
