"""Follows the manual and the README as a reader would: saves each file that a page shows, and runs each command.

A block is a file if it has a `title`, or starts with a comment that names one. In a `console` block a command follows
`$`, what is typed at its prompt follows `>`, and the rest is its output, with `...` for anything. An `sh` block holds
only commands.
"""

import gzip
import io
import os
import re
import runpy
import shlex
import shutil
import socket
import sqlite3
from contextlib import closing
from gzip import compress
from pathlib import Path

import pytest
import typer
import uvicorn
from starlette.testclient import TestClient

from judge.cli.commands import app
from judge.hosts import pyodide
from judge.publish.manual import TOOLS, Document, expanded, leaves, settings
from judge.rulebook.errors import InputError
from judge.rulebook.files import built_in

ROOT = Path(__file__).parents[2]
PAGES = {file.name: file.read_text("utf-8") for file in (ROOT / "README.md", *sorted(ROOT.glob("site/*.md")))}
COMMANDS = typer.main.get_command(app).commands
BLOCK = re.compile(r'^```(\w+)(?: title="(.+?)")?\n(.*?)^```', re.MULTILINE | re.DOTALL)

NOT_RUN = {
    r"py -m venv": "PowerShell",
    r"python3 -m venv |\. \.venv/bin/activate|(\.venv/bin/)?pip install ": "it needs the network; .ci/run makes one",
    r"\.venv/bin/pytest$": "these tests themselves",
}
FEW = shlex.quote((built_in("scenarios") / "eras/attacks.yaml").as_posix())
FEW_OF_STARLIGHT = shlex.quote((built_in("scenarios") / "starlight/readings.yaml").as_posix())
SHORTENED = {
    r"--search \d+": "--search 5",
    r"--jobs 0": "--jobs 1",
    r"^judge diff edison \S+$": rf"\g<0> {FEW}",
    r"^judge site --engine$": rf"\g<0> --ruleset starlight {FEW_OF_STARLIGHT}",
    r"^judge site --ruleset \S+\.yaml .*": rf"\g<0> {FEW}",
    r"^judge mutate \w+": r"\g<0> --kind trigger --proposals 1 --search 5",
}
"""The same commands, with less to do."""
LOWERED = {
    "publish.edition_pages.MOST_PLAYED": 40,
    "publish.project.MOST_INHERITED": 50,
    "regression.overview.BOARDS": 10,
}
"""How many rulings they inherit, and how many boards they stage."""
FEW_RULINGS = ("at-the-table.md", "authoring.md", "editions.md", "events.md", "rules-and-cards.md")
"""Pages whose commands would play every stored ruling, or index them all under rules of the reader's own."""
LONG = ("at-the-table.md", "editions.md", "events.md", "rule-changes.md", "serving.md")
"""The pages that take longest to follow."""
LOOK_UPS = ("show", "when", "graph", "schema", "words")
"""Commands that change nothing, and so can be run where a sentence names them."""


def commands(language, text):
    """Each command of a block, with what is typed at its prompt, the output shown, and its exit code if stated."""
    if language == "console" and text.startswith("$ "):
        for line, shown, code in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)(?:\$ echo \$\?\n(\d))?", text, re.MULTILINE):
            typed = "".join(re.findall(r"^> (.*\n)", shown, re.MULTILINE))
            yield line, typed, re.sub(r"^> .*\n", "> ", shown, flags=re.MULTILINE), [int(code or 0)]
    elif language in ("console", "sh", "shell", "bash", "powershell"):
        for line in text.replace(" && ", "\n").splitlines():
            yield line, "", "", [0, 1] if re.match("judge (diff|mutate) ", line) else [0]


def fits(shown, printed):
    parts = (re.escape(" ".join(part.split())) for part in shown.split("..."))
    return re.fullmatch(".*".join(parts), " ".join(printed.split())) is not None


def python(*arguments):
    """A server would not end, and a benchmark takes minutes: the one has a site to serve, and the other imports."""
    if arguments[:2] == ("-m", "http.server"):
        assert Path(arguments[arguments.index("--directory") + 1], "index.html").is_file()
    else:
        runpy.run_path(str(script := ROOT / arguments[0]))
        assert all(f'"{each}"' in script.read_text("utf-8") for each in arguments if each.startswith("--"))


def has_pyodide():
    """Without npm or a network a site is built with no engine, but never in CI."""
    try:
        return bool(pyodide.runtime())
    except InputError:
        return os.environ.get("CI", "").lower() in ("true", "1")


def in_sentences(page):
    return [" ".join(each.split()) for each in re.findall(r"`(judge\s[^`]+)`", BLOCK.sub("", page))]


@pytest.fixture
def server(monkeypatch):
    """`judge serve` listens on a free port of loopback whatever it is told, answers one request and ends."""
    listen = socket.create_server

    def run(self, _):
        with TestClient(self.config.app, "http://127.0.0.1") as client:  # its end stops the engines
            assert "<html" in client.get("/editor.html").text

    monkeypatch.setattr(socket, "create_server", lambda *_, **__: listen(("127.0.0.1", 0)))
    monkeypatch.setattr(uvicorn.Server, "run", run)


@pytest.fixture
def follow(judge, write, server, monkeypatch, tmp_path):
    """Follows a page, in a folder that holds what a reader is taken to have: a scenario, decks and a database."""
    for limit, value in LOWERED.items():
        monkeypatch.setattr(f"judge.{limit}", value)
    monkeypatch.setattr(gzip, "compress", lambda data, *_, **more: compress(data, 0, **more))  # an engine is large
    for name in ("my-deck.ydk", "blackwing.ydk", "player.ydk"):
        write(name, "#main\n58820853\n")
    with closing(sqlite3.connect(tmp_path / "cards.cdb")) as database:
        database.execute("CREATE TABLE datas (id, alias, type, atk, def, level, race, attribute)")
        database.execute("CREATE TABLE texts (id, name)")

    def run(line, typed="", shown="", codes=(0,)):
        if any(re.match(pattern, line) for pattern in NOT_RUN):
            return
        line = shlex.join(shlex.split(line, comments=True))
        for pattern, shorter in SHORTENED.items():
            line = re.sub(pattern, shorter, line)
        program, *arguments = shlex.split(line)
        if Path(program).name != "judge":
            {"cd": monkeypatch.chdir, "mkdir": os.mkdir, "python": python}[program](*arguments)
            return
        if "--engine" in arguments and not has_pyodide():
            arguments.remove("--engine")
        in_clone = (
            ROOT / each if each.startswith("scenarios/") and not Path(each).exists() else each for each in arguments
        )
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed.encode()), "utf-8"))
        result = judge(*in_clone)
        assert result.code in codes, f"{line}\n{result.out}{result.err}"
        assert not shown or fits(shown, result.out), f"{line}\n{result.out}"

    def page(text):
        for language, title, block in BLOCK.findall(text):
            if name := title or "".join(re.findall(r"\A# (\S+\.yaml)\n", block)):
                write(Path(name).absolute(), block)
            for command in commands(language, block):
                run(*command)
        for line in in_sentences(text):
            if line.split()[1] in LOOK_UPS and line.count(" ") > 1 and not re.search(r"\b[A-Z]{4,}\b|\[", line):
                run(line)

    return page


@pytest.mark.parametrize("name", [name for name in PAGES if name not in ("contributing.md", "tutorial.md")])
def test_the_commands_of_a_page_work(name, follow, request, thorough):
    if name in LONG and not thorough:
        pytest.skip("this page is followed with --thorough")
    if name in FEW_RULINGS:
        request.getfixturevalue("few_rulings")
    follow(PAGES[name])


def test_the_tutorial_ends_with_two_sites(follow, few_rulings, tmp_path):
    follow(PAGES["tutorial.md"])
    for project, card in (("house", "Signal Archer"), ("tides", "Fire Ship")):
        assert any(card in file.read_text("utf-8") for file in (tmp_path / project / "build").rglob("*.html"))


def test_the_recipes_for_a_card_and_an_era_work_in_a_clone(follow, familiar_rules, few_rulings, tmp_path, monkeypatch):
    shutil.copytree(familiar_rules, tmp_path / "rules")
    monkeypatch.setattr("judge.regression.lint.is_examined", lambda *_: False)  # a clone's cards are built in
    follow(PAGES["contributing.md"])


@pytest.mark.parametrize(
    "block", ["console\n$ judge --version\nsomething else\n", "sh\njudge run none.yaml\n", "sh\nunknown command\n"]
)
def test_a_page_that_is_wrong_is_noticed(follow, block):
    with pytest.raises((AssertionError, KeyError)):
        follow(f"```{block}```")


def test_every_exception_is_needed():
    blocks = [block for page in PAGES.values() for block in BLOCK.findall(page)]
    lines = [line.partition("  #")[0].strip() for kind, _, text in blocks for line, *_ in commands(kind, text)]
    assert [each for each in (*NOT_RUN, *SHORTENED) if not any(re.search(each, line) for line in lines)] == []


def test_a_command_in_a_sentence_exists_with_its_options():
    for line in (line for page in PAGES.values() for line in in_sentences(page)):
        name = line.split()[1]
        command = typer.main.get_command(app) if name.startswith("-") else COMMANDS[name]
        assert set(re.findall(r" (--?[a-z][\w-]*)", line)) <= {opt for each in command.params for opt in each.opts}, (
            line
        )


def test_every_page_is_in_the_menu_and_in_the_readme():
    pages = PAGES.keys() - {"README.md", *TOOLS}
    assert leaves(settings()["nav"]).keys() - {"index.md", "judge:pages"} == pages
    assert set(re.findall(r"\(site/([\w-]+\.md)", PAGES["README.md"])) == pages


def test_a_link_between_pages_leads_to_a_heading():
    anchors = {name: set(re.findall(r' id="(.*?)"', Document(page).html())) for name, page in PAGES.items()}
    broken = [
        f"{name}: {target}#{anchor}"
        for name, page in PAGES.items()
        for target, anchor in re.findall(r"\]\((?:site/)?([\w-]+\.md|)#([\w-]+)\)", expanded(page))
        if anchor not in anchors[target or name]
    ]
    assert broken == []
