"""`judge mcp`, as the mcp package's own client sees it over standard input and output."""

import inspect
import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
import yaml
from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters

import judge as api
from judge import games
from judge.rulebook.files import built_in
from judge.scenario import asks
from judge.scenario.board import CARD_KEYS

DUEL = {
    "ruleset": "modern",
    "phase": "battle",
    "A": {"monsters": ["a 1900 attacker"]},
    "B": {"spells": ["Mirror Force"]},
    "play": [{"attack": "a 1900 attacker"}],
}
CALLS = {
    "ask": {"question": "can I book of moon in dmg step?", "ruleset": "edison"},
    "run": {"scenario": DUEL, "ruleset": ["edison", "modern"]},
    "when": {"card": "Mirror Force", "ruleset": "modern"},
    "between": {"cards": ["Honest", "Kalut"], "ruleset": "edison", "limit": 2},
    "options": {"scenario": DUEL, "at": "attack-declaration"},
    "search": {"words": "damage calculation", "ruleset": "starlight", "limit": 2},
    "show": {"name": "Honest", "ruleset": "edison"},
}


class Assistant:
    def __init__(self, portal, client):
        self.portal, self.client = portal, client
        self.tools = {tool.name: tool for tool in portal.call(client.list_tools).tools}

    def result(self, tool, /, **arguments):
        reply = self.portal.call(self.client.call_tool, tool, arguments)
        assert not reply.is_error, reply.content
        assert json.loads(reply.content[0].text) == reply.structured_content
        return reply.structured_content

    def error(self, tool, /, **arguments):
        reply = self.portal.call(self.client.call_tool, tool, arguments)
        assert reply.is_error
        return reply.content[0].text


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    (folder / "rules").mkdir()
    (folder / "rules" / "house.yaml").write_text(
        "{extends: starlight, timing: {second-thoughts: {after: attack-target, title: Second thoughts, chains: any}}}"
    )
    (folder / "duels").mkdir()
    (folder / "duels" / "two.yaml").write_text(yaml.safe_dump_all([{"id": "empty", "ruleset": "edison"}, DUEL]))
    return folder


@pytest.fixture(scope="module")
def assistant(folder):
    """Connected as the manual's configuration says."""
    (block,) = re.findall(r"```json\n(.*?)```", (built_in("site") / "assistants.md").read_text("utf-8"), re.DOTALL)
    entry = json.loads(block)["mcpServers"]["judge"]
    arguments = ["-m", entry["command"], *entry["args"]]
    server = StdioServerParameters(command=sys.executable, args=arguments, env=dict(os.environ), cwd=folder)
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(Client(server)) as client:
        yield Assistant(portal, client)


def test_the_tools_have_the_arguments_of_the_functions_and_describe_each(assistant):
    assert set(assistant.tools) == set(CALLS)
    for name, tool in assistant.tools.items():
        parameters, schema = inspect.signature(getattr(api, name)).parameters, tool.input_schema
        assert list(schema["properties"]) == list(parameters)
        assert schema["required"] == [key for key, each in parameters.items() if each.default is each.empty]
        assert all(each["description"] for each in schema["properties"].values())
        assert tool.description and tool.annotations.read_only_hint


def test_calls_made_at_once_give_what_the_functions_give(assistant, folder, monkeypatch):
    monkeypatch.chdir(folder)
    with ThreadPoolExecutor(len(CALLS)) as pool:
        results = dict(zip(CALLS, pool.map(lambda name: assistant.result(name, **CALLS[name]), CALLS), strict=True))
    assert results == {name: getattr(api, name)(**arguments) for name, arguments in CALLS.items()}


@pytest.mark.parametrize(
    "given",
    [
        {"scenario": yaml.safe_dump(DUEL)},
        {"scenario": yaml.safe_dump(DUEL, default_flow_style=True, width=1000).strip()},
        {"scenario": json.dumps(DUEL, separators=(",", ":"))},
        {"scenario": "duels/two.yaml", "id": 2},
    ],
)
def test_a_scenario_may_be_text_or_a_path(assistant, given):
    assert assistant.result("options", **given)["players"] == api.options(DUEL)["players"]


@pytest.mark.parametrize(
    ("tool", "arguments", "message"),
    [
        ("when", {"card": "Honest", "ruleset": "edisn"}, 'no ruleset "edisn". Did you mean "edison"?'),
        ("run", {"scenario": DUEL | {"phase": "batle"}}, 'no phase "batle". Did you mean "battle"?'),
        ("run", {"scenario": "ruleset: edison\nA:\n  hand: [MST"}, "scenario:3: not valid YAML"),
        ("run", {"scenario": "ruleset: edison\n---\nruleset: modern"}, "this text has 2"),
        ("run", {"scenario": "missing.yaml"}, "missing.yaml: cannot be read"),
        ("run", {"scenario": "-"}, "there is no scenario"),
        ("run", {"scenario": DUEL, "play": []}, '"play" belongs inside "scenario"'),
        ("options", {"scenario": "duels/two.yaml"}, "Name one with `id`"),
        ("show", {"name": "Honest", "rulset": "edison"}, 'no argument "rulset". Did you mean "ruleset"?'),
        ("search", {"words": "chain", "limit": 0}, "greater than or equal to 1"),
    ],
)
def test_bad_input_is_a_tool_error_with_its_cause(assistant, tool, arguments, message):
    assert message in assistant.error(tool, **arguments)


@pytest.mark.parametrize("blank", [{}, "", " \n"])
def test_an_empty_scenario_gets_the_format(assistant, blank):
    text = assistant.error("run", scenario=blank)
    assert text.startswith("# A scenario") and assistant.tools["run"].description.endswith(text)


def test_the_example_in_the_description_is_answered(assistant):
    (example,) = re.findall(r"```yaml\n(.*?)```", assistant.tools["run"].description, re.DOTALL)
    (ruling,) = assistant.result("run", scenario=example)["rulings"]
    assert (ruling["answer"], ruling["chains"], ruling["warnings"]) == ("no", [["Ryko, Lightsworn Hunter"]], [])
    assert ruling["headline"].startswith("No.")
    assert all(ruling["because"][0][key] for key in ("statement", "source", "basis"))


def test_the_description_has_every_name_that_a_scenario_needs(assistant):
    words = set(re.findall(r"[\w-]+", assistant.tools["run"].description))
    wanted = {*CARD_KEYS, *asks.MODIFIERS, "second-thoughts", "house"}
    for game in map(games.load, games.playable()):
        wanted |= {game.name, *game.book.phases, *game.book.zones, *game.book.stats, *game.words.verbs}
        wanted |= set(asks.words(game))
        wanted |= {name for name, point in game.book.timing.items() if point.chains != "none"}
    assert wanted - words == set()


def test_only_the_protocol_is_written_and_a_broken_ruleset_stops_nothing(tmp_path, write):
    write("rules/broken.yaml", "extends: nothing-at-all")
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
    call = {"name": "when", "arguments": {"card": "Honest", "ruleset": "broken"}}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "cwd": tmp_path}
    with subprocess.Popen([sys.executable, "-m", "judge", "mcp"], **pipes) as server:

        def send(**message):
            print(json.dumps({"jsonrpc": "2.0", **message}), file=server.stdin, flush=True)
            return json.loads(server.stdout.readline())["result"] if "id" in message else None

        assert send(id=1, method="initialize", params=hello)["serverInfo"]["version"] == api.__version__
        send(method="notifications/initialized")
        assert 'no ruleset "nothing-at-all"' in send(id=2, method="tools/call", params=call)["content"][0]["text"]
        server.stdin.close()
        assert (server.stdout.read(), server.wait()) == ("", 0)


def test_without_the_package_the_command_says_how_to_install_it(judge, monkeypatch):
    for name in [name for name in sys.modules if name.partition(".")[0] == "mcp"]:
        monkeypatch.setitem(sys.modules, name, None)
    monkeypatch.delitem(sys.modules, "judge.hosts.mcp", raising=False)
    result = judge("mcp")
    assert (result.code, result.out, result.err.count("\n")) == (2, "", 1)
    assert "pip install" in result.err
