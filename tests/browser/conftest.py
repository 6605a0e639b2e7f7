"""A small site, its two hosts, and Chromium at the size of a phone."""

import functools
import os
import re
import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect, sync_playwright

from judge.hosts import pyodide
from judge.hosts.bundle import add_engine
from judge.publish import offline
from judge.publish.build import build_site
from judge.publish.project import Project
from judge.rulebook.errors import InputError

from .editing import Editor

AXE_VERSION = "4.14.1"
PATIENCE = 300_000
"""Only a test that fails waits so long."""
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True, "reduced_motion": "reduce"}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
NO_GPU = ["--disable-gpu", "--disable-software-rasterizer"]
UNSEEN = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess,RenderDocument"
"""Chromium would start processes that no page uses for each window, and a new frame for each address."""
UNHURRIED = (
    "import runpy, judge.hosts.workers as workers; workers.MAX_SECONDS = 3600; workers.MAX_ENGINES = 1;"
    "runpy.run_module('judge', run_name='__main__')"
)
"""`judge` without its spare engine or its limit on a request, which is by the clock. Both have tests of their own."""
FORGET = """() => {
    Storage.prototype.setItem = () => {};
    localStorage.clear();
    sessionStorage.clear();
    history.replaceState(null, "", "/forgotten");
}"""
"""The page can store nothing as it leaves, and the next address is loaded anew even if it is the same."""
NO_ICON = 'addEventListener("DOMContentLoaded", () => document.querySelector("link[rel=icon]")?.remove())'
"""Chromium would fetch and draw it again each time that the editor changes its address."""
ELSEWHERE = re.compile(r"https?://(?!127\.0\.0\.1:)")
RULINGS = Path(__file__).parent / "rulings.yaml"

expect.set_options(timeout=PATIENCE)
_skipped = {}


def unavailable(reason):
    if os.environ.get("CI", "").lower() in ("true", "1"):
        pytest.fail(reason, pytrace=False)
    _skipped[reason] = None
    pytest.skip(reason)


def pytest_terminal_summary(terminalreporter):
    for reason in _skipped:
        terminalreporter.write_line(f"Skipped browser tests: {reason}", yellow=True)


@pytest.fixture(scope="package")
def browser():
    found = os.environ.get("JUDGE_CHROMIUM") or next(
        filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
    )
    if not found:
        unavailable("no Chromium on PATH. Install it (apt install chromium), or give its path in JUDGE_CHROMIUM.")
    with sync_playwright() as playwright:
        launch = functools.partial(playwright.chromium.launch, executable_path=found)
        with launch(args=QUIET) as first:  # only the last such option counts, so Playwright's own list must be in it
            command = first.new_browser_cdp_session().send("SystemInfo.getInfo")["commandLine"]
        disabled = [f"{each},{UNSEEN}" for each in re.findall(r"--disable-features=[\w,]+", command)]
        yield launch(args=[*QUIET, *NO_GPU, *disabled[-1:]])


@pytest.fixture(scope="package")
def webkit_driver():
    if not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        unavailable("no WebKit. Install it with: apt install webkit2gtk-driver xvfb")
    return "WebKitWebDriver"


@pytest.fixture(scope="package")
def axe(browser):
    try:
        return (pyodide.from_npm("axe-core", AXE_VERSION, ["axe.min.js"]) / "axe.min.js").read_text("utf-8")
    except InputError as error:
        unavailable(str(error))


@pytest.fixture(scope="package")
def hostile():
    """The scenario whose every text would do harm if it were taken as markup."""
    return next(each for each in yaml.safe_load_all(RULINGS.read_text("utf-8")) if each["id"] == "hostile")


@pytest.fixture(scope="package")
def folder(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    (folder / "scenarios").mkdir()
    shutil.copy(RULINGS, folder / "scenarios" / "samples.yaml")
    return folder


@pytest.fixture(scope="package")
def built(folder):
    assert build_site(folder / "public" / "plain", Project.find(folder)) == []
    return folder / "public"


@pytest.fixture(scope="package")
def bundled(folder, built):
    project = Project.find(folder)
    shutil.copytree(built / "plain", built / "judge")
    try:
        add_engine(built / "judge", project.games, project.scenarios)
    except InputError as error:
        unavailable(str(error))
    script = built / "judge" / "assets" / "engine.js"
    unhurried, limits = re.subn(r"(const MAX_SECONDS\w* = )\d+", r"\g<1>3600", script.read_text("utf-8"))
    assert limits == 2, "the page's limits are by the clock, so they are lifted where the engine runs in the browser"
    script.write_text(unhurried, "utf-8")
    offline.add_files(built / "judge", ["assets/engine.js"])
    return built


class Handler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class Uncached(Handler):
    def end_headers(self):
        self.send_header("Cache-Control", "no-store")  # so that only the service worker can keep anything
        super().end_headers()


class Redirecting(Uncached):
    """Takes ".html" off an address, as Cloudflare Pages does."""

    def do_GET(self):
        path, mark, query = self.path.partition("?")
        if path.endswith(".html"):
            self.send_response(308)
            self.send_header("Location", re.sub(r"(index)?\.html$", "", path) + mark + query)
            return self.end_headers()
        if Path(self.translate_path(f"{path}.html")).is_file():
            self.path = f"{path}.html"
        return super().do_GET()


@contextmanager
def static_host(directory, handler=Handler):
    with ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(handler, directory=directory)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture(scope="package")
def site(built):
    """The address of the site without the engine. Like the one with it, it is not at the root of its host."""
    with static_host(built) as address:
        yield f"{address}/plain/"


@pytest.fixture
def passing_host(bundled):
    """`with passing_host() as address`: a host that redirects, and is gone after the block."""
    return functools.partial(static_host, bundled, Redirecting)


@contextmanager
def serving(folder):
    command = [sys.executable, "-c", UNHURRIED, "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())
            assert address, "judge serve did not start on loopback"
            yield address[0]
        finally:
            server.terminate()


@pytest.fixture(scope="package")
def served(folder):
    with serving(folder) as address:
        yield address


@pytest.fixture(scope="package")
def whole(browser, tmp_path_factory):
    """The built-in site, of which only the pages that a test opens are made."""
    with serving(tmp_path_factory.mktemp("empty")) as address:
        yield address


@pytest.fixture(scope="package")
def _faults():
    """The scripts that have failed, the dialogs, and the calls on another host."""
    return []


@pytest.fixture(autouse=True)
def _no_fault(_faults):
    yield
    found, _faults[:] = list(_faults), []
    assert found == []


@pytest.fixture(scope="package")
def phone(browser, _faults):
    """`with phone() as page`: a page in a browser of its own."""

    @contextmanager
    def open_page(**options):
        with browser.new_context(**PHONE | options) as context:
            context.set_default_timeout(PATIENCE)
            context.on("weberror", lambda error: _faults.append(str(error.error)))
            context.on("dialog", lambda dialog: (_faults.append(dialog.message), dialog.dismiss()))
            context.on("request", lambda sent: ELSEWHERE.match(sent.url) and _faults.append(sent.url))
            context.add_init_script(NO_ICON)
            yield context.new_page()

    return open_page


@pytest.fixture(scope="package")
def _tab(phone):
    with phone() as page:
        yield page


@pytest.fixture
def page(_tab):
    """One tab serves most tests, and forgets each. One that sets its clock or cuts it off takes `own_page`."""
    _tab.set_viewport_size(PHONE["viewport"])
    yield _tab
    _tab.unroute_all()
    _tab.emulate_media(media="null")
    if _tab.url.startswith("http"):
        _tab.evaluate(FORGET)


@pytest.fixture
def own_page(phone):
    with phone() as page:
        yield page


@pytest.fixture(scope="package")
def editor_on():
    return Editor
