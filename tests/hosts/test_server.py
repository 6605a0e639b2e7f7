import mimetypes

import pytest
from starlette.testclient import TestClient

from judge import games
from judge.hosts.knowledge import pack
from judge.hosts.live import LiveSite
from judge.hosts.server import create_app
from judge.hosts.service import MAX_REQUEST
from judge.publish.project import Project

HOME = "http://127.0.0.1:8000"


@pytest.fixture(scope="module")
def knowledge():
    return lambda: pack({"edison": games.load("edison")}, [])


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("served")
    (folder / "scenarios").mkdir()
    boards = "id: calm\nruleset: edison\n---\nid: faulty\nruleset: edison\nA: {hand: [Sangen]}\n"
    (folder / "scenarios" / "boards.yaml").write_text(boards, "utf-8")
    return LiveSite(Project.find(folder, ["edison"]))


@pytest.fixture(scope="module")
def client(site, knowledge):
    with TestClient(create_app(site, knowledge, ["Table.test"]), HOME) as client:
        yield client


def test_the_page_is_told_to_ask_the_server(client):
    assert client.get("/assets/editor/host.js").text == 'export default "server";\n'
    assert [each["name"] for each in client.post("/api", json={"do": "rulesets"}).json()["rulesets"]] == ["edison"]


def test_a_page_is_made_when_it_is_asked_for(client):
    assert "It is A&#39;s turn" in client.get("/rulings/calm.html").text.replace("'", "&#39;")
    assert "cannot be ruled under Edison: no card" in client.get("/rulings/faulty.html").text
    assert client.get("/rulings").url.path == "/rulings/"
    again = client.get(
        "/rulings/calm.html", headers={"if-none-match": client.get("/rulings/calm.html").headers["etag"]}
    )
    assert again.status_code == 304


@pytest.mark.parametrize("path", ["/rulings/none.html", "/editor.md", "/assets/", "//other.test", "/%2e%2e/mkdocs.yml"])
def test_any_other_address_gets_the_box(client, path):
    reply = client.get(HOME + path, follow_redirects=False)
    assert (reply.status_code, "No such page" in reply.text) == (404, True)


def test_a_page_that_cannot_wait_for_its_rulings_says_so_and_has_them_later(tmp_path, monkeypatch):
    (tmp_path / "scenarios").mkdir()
    (tmp_path / "scenarios" / "boards.yaml").write_text("title: A calm board\nruleset: starlight\n", "utf-8")
    monkeypatch.setattr("judge.hosts.live._PATIENCE", -1)
    site, page = LiveSite(Project.find(tmp_path, ["starlight"])), "rulesets/starlight/cited/setting-starting-life.html"
    assert b"Reload in a moment" in site.get(page)[1]
    site.player.join()
    assert b"A calm board" in site.get(page)[1]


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


def test_on_every_address_it_admits_addresses_but_not_names(site, knowledge):
    client = TestClient(create_app(site, knowledge, ["0.0.0.0"]), HOME)
    assert client.get("/manifest.json", headers={"host": "192.0.2.1:8000"}).status_code == 200
    assert client.get("/", headers={"host": "other.test"}).status_code == 400


@pytest.mark.parametrize(
    ("name", "kind"), [("judge.js", "text/javascript"), ("judge.css", "text/css"), ("icon.svg", "image/svg")]
)
def test_media_types_are_not_the_systems(client, monkeypatch, name, kind):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, name[name.index(".") :], "text/plain")  # as a Windows registry may have it
    assert client.get(f"/assets/{name}").headers["content-type"].startswith(kind)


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
