import mimetypes

import pytest
from starlette.testclient import TestClient

from judge import games
from judge.hosts.knowledge import pack
from judge.hosts.server import create_app
from judge.hosts.service import MAX_REQUEST

HOME = "http://127.0.0.1:8000"


@pytest.fixture(scope="module")
def knowledge():
    return pack({"edison": games.load("edison")}, [])


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("served")
    (folder / "first").mkdir()
    (folder / "first" / "index.html").write_text("first")
    (folder / "private.txt").write_text("private")
    return folder


@pytest.fixture(scope="module")
def client(folder, knowledge):
    with TestClient(create_app([folder / "whole", folder / "first"], knowledge, ["Table.test"]), HOME) as client:
        yield client


def test_the_page_is_told_to_ask_the_server(client):
    assert client.get("/assets/editor/host.js").text == 'export default "server";\n'
    assert [each["name"] for each in client.post("/api", json={"do": "rulesets"}).json()["rulesets"]] == ["edison"]


def test_the_whole_site_takes_over_once_it_is_built(client, folder):
    assert client.get("/").text == "first"
    (folder / "whole").mkdir()
    (folder / "whole" / "index.html").write_text("whole")
    assert client.get("/").text == "whole"


@pytest.mark.parametrize(
    ("host", "status"),
    [
        *((host, 200) for host in ("localhost:8000", "[::1]:8000", "table.test")),
        *((host, 400) for host in ("other.test", "localhost.other.test", "192.0.2.1", "[", "")),
    ],
)
def test_it_answers_to_its_own_names_only(client, host, status):
    assert client.get("/", headers={"host": host}).status_code == status
    assert client.post("/api", json={"do": "rulesets"}, headers={"host": host}).status_code == status


def test_on_every_address_it_admits_addresses_but_not_names(folder, knowledge):
    client = TestClient(create_app([folder / "first"], knowledge, ["0.0.0.0"]), HOME)
    assert client.get("/", headers={"host": "192.0.2.1:8000"}).status_code == 200
    assert client.get("/", headers={"host": "other.test"}).status_code == 400


@pytest.mark.parametrize(("name", "kind"), [("a.js", "text/javascript"), ("a.css", "text/css"), ("a.svg", "image/svg")])
def test_media_types_are_not_the_systems(client, folder, monkeypatch, name, kind):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, name[1:], "text/plain")  # as a Windows registry may have it
    (folder / "first" / name).write_text("")
    assert client.get(f"/{name}").headers["content-type"].startswith(kind)


def test_nothing_outside_the_site_is_served(client):
    assert client.get("/%2e%2e/private.txt").status_code == 404


def test_a_request_is_bounded_in_size_and_must_be_json(client):
    chunks = (b" " * 1000 for _ in range(MAX_REQUEST // 1000 + 1))
    assert client.post("/api", content=chunks, headers={"content-type": "application/json"}).status_code == 413
    assert client.post("/api", content='{"do": "rulesets"}', headers={"content-type": "text/plain"}).status_code == 415


def test_a_request_that_works_too_long_is_ended_and_the_next_is_answered(client, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("judge.hosts.workers.MAX_SECONDS", 0)
        ended = client.post("/api", json={"do": "play", "ruleset": "edison", "moves": ["pass-on", 5] * 500})
    assert (ended.status_code, "work limit" in ended.json()["error"]) == (503, True)
    assert client.post("/api", json={"do": "read", "text": "turn: B"}).json()["scenario"] == {"turn": "B"}
