"""The addresses of a project's site, and the routes and jobs of `judge serve`."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

PROJECT = Path(__file__).parent / "files" / "house"
BOARD = {"phase": "battle", "A": {"monsters": ["Shura"], "hand": ["Heavy Storm"]}, "B": {"spells": ["Mirror Force"]}}
JOBS = {
    "rulesets": {"do": "rulesets"},
    "play": {"do": "play", "ruleset": "house", "scenario": BOARD, "moves": [0], "every_window": False},
    "read": {"do": "read", "text": "turn: B"},
    "ask": {"do": "ask", "question": "can I book of moon in dmg step?"},
    "ask-declined": {"do": "ask", "question": "Signal Archer blorp the wibble"},
    "deck": {"do": "deck", "ruleset": "house", "text": "#main\n44095762\n37742478\n11111112\n"},
    "unknown": {"do": "nothing"},
}


def test_the_addresses_of_the_pages(files, judge, pinned, shape, monkeypatch):
    monkeypatch.chdir("game")
    shutil.copy(files / "variant.yaml", "rules")  # for the pages of readings and eras
    result = judge("site", "--out", "out", "--json")
    assert result.code == 0, result.err
    pinned("json-site", shape(result.json))
    pages = [file.relative_to("out").as_posix() for file in Path("out").rglob("*") if file.suffix in (".html", ".svg")]
    pinned("pages", [page for page in pages if not page.startswith("assets/")])


@pytest.fixture(scope="module")
def server():
    command = [sys.executable, "-m", "judge", "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=PROJECT, stdout=subprocess.PIPE, text=True) as process:
        try:
            (address,) = re.findall(r"http://127\.0\.0\.1:\d+", process.stdout.readline())
            with httpx.Client(base_url=address, timeout=120, trust_env=False) as client:
                yield client
        finally:
            process.terminate()


@pytest.mark.parametrize("route", ["/", "/editor.html", "/assets/editor/host.js"])
def test_a_route(server, route):
    assert server.get(route).status_code == 200


@pytest.mark.parametrize("name", JOBS)
def test_the_keys_of_a_job(server, pinned, shape, name):
    answer = server.post("/api", json=JOBS[name]).raise_for_status().json()
    assert ("error" in answer) == (name == "unknown"), answer
    pinned(f"api-{name}", shape(answer))


def test_a_template_can_read_a_card_as_it_was_written(files, judge, write, monkeypatch):
    write("game/rules/game/more.yaml", "cards: {Buoy: {kind: tactic, note: It floats.}}")
    write("game/templates/card.md", '{{ games[0].face(name).data.get("note", "") }}')
    monkeypatch.chdir("game")
    assert judge("site", "--markdown", "--out", "out").code == 0
    assert Path("out/cards/game/buoy.md").read_text("utf-8").endswith("It floats.\n")
