import compileall
import gc
import math
import shutil
import sys
from contextlib import chdir, nullcontext
from dataclasses import dataclass
from functools import cache
from json import loads
from pathlib import Path
from textwrap import dedent

import pytest
from hypothesis import settings

from judge import games
from judge.cli import main
from judge.questions import references
from judge.rulebook import yamlfile
from judge.rulebook.card_file import file_of
from judge.rulebook.files import built_in
from judge.rulebook.text import _detected
from judge.scenario.reader import from_text
from judge.scenario.ruling import Library

WHOLE_POOL = {
    *("cli/test_show", "engine/test_engine", "games/test_schema", "manual/test_json_keys", "manual/test_pages"),
    *("fuzz/test_fuzz", "manual/test_api_page"),
    *("properties/test_editor_links", "properties/test_full_boards", "properties/test_random_play"),
    *("questions/test_agreement", "questions/test_card_facts", "questions/test_deck", "questions/test_search"),
    *("regression/test_coverage", "regression/test_lint", "regression/test_search", "regression/test_trust"),
    *("released/test_commands", "released/test_python", "rulebook/test_card_files"),
    *("wording/test_card_text", "wording/test_headlines", "wording/test_scenarios"),
}
"""The files that read or compile every card, or nearly."""
SAMPLE = ("eras/damage-step-windows.yaml", "ygo-2009/ryko-against-shura.yaml", "starlight/readings.yaml")

gc.set_threshold(250_000)  # as the command line does: the cards of a whole pool are many, and are no garbage


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers(config):
    """A run of chosen tests stays in one process."""
    return 0 if config.option.file_or_dir or config.option.keyword else None


def pytest_addoption(parser):
    parser.addoption("--thorough", action="store_true", help="take the larger samples, as CI does")


def pytest_configure(config):
    """Dozens of tests start a process. Under PYTHONDONTWRITEBYTECODE each would compile the package anew."""
    if not hasattr(config, "workerinput"):
        compileall.compile_dir(Path(games.__file__).parents[1], quiet=2)
    settings.register_profile("judge", max_examples=30 if config.option.thorough else 10)
    settings.load_profile("judge")


@pytest.fixture(scope="session")
def thorough(pytestconfig):
    return pytestconfig.option.thorough


@pytest.fixture(scope="session")
def sample(thorough):
    """`sample(items)` is every third of many that are alike, or with `--thorough` all of them."""
    return lambda items: items[:: 1 if thorough else 3]


def _group(item):
    name = f"{item.path.parent.name}/{item.path.stem}"
    return "browser" if name.startswith("browser/") else "pool" if name in WHOLE_POOL else name.replace("/", "-")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Tests that share costly fixtures go to one process: those of a file, of the browser, and of the whole pool.

    The last two take longest, so they start first, and the others fill the time that is left. The manual's commands
    lead, since they leave the index of the rulings in the cache before the other process needs it.
    """
    for item in items:
        item.add_marker(pytest.mark.xdist_group(_group(item)))
    items.sort(key=lambda item: ({"browser": 0, "pool": 1}.get(_group(item), 2), item.path.parent.name != "manual"))


def pytest_runtest_logfinish():
    """What outlives a test is mostly compiled cards, which every later collection would walk again."""
    gc.collect()
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def _built_in_files_are_read_once():
    """Dozens of commands read all the scenarios or cards. Tests share the data, and change neither it nor the files."""
    parse, parsed = yamlfile.parse, cache(yamlfile.parse)
    folders = str(built_in("scenarios")), str(built_in("rules") / "yugioh" / "cards")

    def shared(text, file, first_line=1):
        return (parsed if file.startswith(folders) else parse)(text, file, first_line)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(yamlfile, "parse", shared)
        patch.setattr("judge.rulebook.text._detected", cache(_detected))
        patch.setattr("judge.rulebook.card_folder.RECHECK_SECONDS", math.inf)
        yield


@pytest.fixture(scope="module", autouse=True)
def _one_pool(request, tmp_path_factory):
    """In the checkout `edison` is `./rules/edison`, which is compiled apart from the built-in one of other folders."""
    with chdir(tmp_path_factory.mktemp("empty")) if _group(request) == "pool" else nullcontext():
        yield


@dataclass
class Result:
    code: int
    out: str
    err: str

    @property
    def json(self):
        return loads(self.out)


@pytest.fixture
def judge(tmp_path, monkeypatch, capsys):
    """Runs the command line in an empty folder: `judge("run", "duel.yaml")`."""
    monkeypatch.chdir(tmp_path)

    def call(*arguments):
        monkeypatch.setattr(sys, "argv", ["judge", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        return Result(stop.value.code or 0, *capsys.readouterr())

    return call


@pytest.fixture
def write(tmp_path):
    """Writes a file into that folder: `write("duel.yaml", text)`."""

    def put(name, text):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(dedent(text).lstrip("\n"), "utf-8")
        return path

    return put


@pytest.fixture(scope="session")
def familiar_rules(tmp_path_factory):
    """A copy of the built-in rules in which only the familiar cards have files. No new card changes it."""
    kept = {file_of(name) for name in games.load("edison").ruleset.cards.familiar}
    disputed = ("Black Garden", "King Tiger Wanghu", "Vanity's Fiend", "Night Assailant", "Sinister Serpent", "Kelbek")
    kept |= {file_of(name) for name in disputed}  # for their readings and cautions
    cards = built_in("rules") / "yugioh" / "cards"

    def others(folder, names):
        initial = Path(folder).name
        return [name for name in names if Path(folder).parent == cards and f"{initial}/{name}" not in kept]

    return shutil.copytree(built_in("rules"), tmp_path_factory.mktemp("familiar") / "rules", ignore=others)


@pytest.fixture(scope="session")
def rules_with_a_gap(familiar_rules, tmp_path_factory):
    """Another, with one more card, Destiny Draw, and a file that says why Dark Hole is not modelled."""
    folder = shutil.copytree(familiar_rules, tmp_path_factory.mktemp("gap") / "rules")
    more = Path("yugioh/cards", file_of("Destiny Draw"))
    shutil.copy(built_in("rules") / more, folder / more)
    (folder / "yugioh/cards" / file_of("Dark Hole")).write_text("name: Dark Hole\nunmodelled: Its text is lost\n")
    return folder


@pytest.fixture(scope="session")
def sample_rulings(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sample")
    for file in SAMPLE:
        shutil.copy(built_in("scenarios") / file, folder / file.replace("/", "-"))
    return folder


@pytest.fixture
def few_rulings(sample_rulings, monkeypatch):
    """`ask`, `search` and `show` know only a sample of the built-in rulings.

    They index or play all that they know anew for each folder that has rules or scenarios of its own.
    """
    monkeypatch.setattr(references, "built_in", lambda _: sample_rulings)
    monkeypatch.setattr(references, "default_paths", lambda: list(Path().glob("scenarios")))


@pytest.fixture
def few_cards(familiar_rules, tmp_path, monkeypatch):
    """Puts that copy in the place of the built-in rules, so that every other card is known only from the table."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "rules").symlink_to(familiar_rules, target_is_directory=True)


@pytest.fixture
def rule(tmp_path):
    """The ruling of one scenario, given as YAML. It may name a ruleset file made with `write`."""

    def ruled(text):
        (scenario,) = from_text(dedent(text).lstrip("\n"), str(tmp_path / "duel.yaml"))
        return next(Library().rulings(scenario))

    return ruled
