"""The same site in WebKit, which every browser on an iPhone is made of. Debian's build is driven over WebDriver."""

import os
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress

import httpx
import pytest

PATIENCE = 600
TEXT = (
    "return [...document.querySelectorAll(arguments[0])].filter((e) => e.offsetParent).map((e) => e.innerText).join()"
)


class WebKit:
    def __init__(self, client):
        self.client = client
        self.session = ""
        wanted = {"capabilities": {"alwaysMatch": {"webkitgtk:browserOptions": {"args": ["--automation"]}}}}
        self.session = f"/{self.send('', wanted)['sessionId']}"
        self.send("/window/rect", {"width": 390, "height": 760})

    def send(self, path, body):
        reply = self.client.post(f"/session{self.session}{path}", json=body)
        assert reply.is_success, reply.text
        return reply.json()["value"]

    def open(self, address):
        self.send("/url", {"url": address})

    def run(self, script, *values):
        return self.send("/execute/sync", {"script": script, "args": values})

    def shows(self, selector, text):
        end = time.monotonic() + PATIENCE
        while text not in (seen := self.run(TEXT, selector)):
            assert time.monotonic() < end, f"{selector} has {seen!r} in {self.run(TEXT, 'main')!r}"
            time.sleep(0.2)

    def _element(self, selector):
        (element,) = self.send("/element", {"using": "css selector", "value": selector}).values()
        return f"/element/{element}"

    def tap(self, selector):
        self.send(f"{self._element(selector)}/click", {})

    def type(self, selector, text):
        self.send(f"{self._element(selector)}/value", {"text": text})


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@pytest.fixture(scope="module")
def webkit(webkit_driver):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    address = f"http://127.0.0.1:{port}"
    with ExitStack() as stack:
        screen = stack.enter_context(running("Xvfb", "-displayfd", "1", "-nolisten", "tcp", stdout=subprocess.PIPE))
        settings = {
            "DISPLAY": f":{int(screen.stdout.readline())}",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            "JSC_useOMGJIT": "0",  # optimizing Pyodide takes longer than one question runs
            "no_proxy": "*",
        }
        stack.enter_context(running(webkit_driver, f"--port={port}", env=os.environ | settings))
        client = stack.enter_context(httpx.Client(base_url=address, timeout=PATIENCE, trust_env=False))
        for _ in range(PATIENCE * 10):
            with suppress(httpx.ConnectError):
                client.get("/status")
                break
            time.sleep(0.1)
        driven = WebKit(client)
        stack.callback(client.delete, f"/session{driven.session}")
        yield driven


def test_the_box_the_era_and_the_stepper(webkit, served):
    webkit.open(served)
    webkit.type(".box input", "shura ryk")
    webkit.shows(".suggestions", "How they meet")
    webkit.tap(".suggestions button")
    webkit.shows(".found .answer", "Shura does not activate")

    webkit.open(f"{served}rulings/tie.html")
    webkit.shows(".answer", "are destroyed")
    webkit.tap("#under-edison [aria-label='Next step']")
    webkit.shows(".place", "Step 2 of")
    webkit.tap("#era [value=modern]")
    webkit.shows(".answer", "neither is destroyed")
    webkit.open(f"{served}?q=can+i+use+honest+in+damage+calc")
    webkit.shows(".found .answer", "No. Honest cannot")


def test_a_slow_request_and_a_failed_one(webkit, served):
    webkit.open(f"{served}?era=edison")
    hold = """window.real = fetch;
        window.fetch = (url, options) =>
            String(url).endsWith("/api") ? new Promise((_, reject) => (window.cut = reject)) : real(url, options)"""
    webkit.run(hold)
    webkit.type(".box input", "can i use heavy storm in the damage step?\ue007")
    webkit.shows(".found", "Playing it out")
    webkit.run("cut(new TypeError()); window.fetch = real")
    webkit.shows(".found .alert", "cannot be reached")
    webkit.tap(".found .alert button")
    webkit.shows(".found .answer", "No. Heavy Storm")


def test_the_stored_site_and_its_engine_work_without_their_host(webkit, passing_host, thorough):
    """Only with `--thorough` is the engine started here, as well as in Chromium."""
    with passing_host() as address:
        webkit.open(f"{address}/judge/offline.html")
        webkit.shows("#offline-keep", "Store the site")
        webkit.tap("#offline-keep")
        webkit.shows("#offline-state", "are on this device")
    webkit.open(f"{address}/judge/rulings/tie.html?era=edison")
    webkit.shows(".answer", "are destroyed")
    if thorough:
        webkit.open(f"{address}/judge/?era=edison&q=can+i+use+honest+in+damage+calc")
        webkit.shows(".found .answer", "Yes. Honest can be activated")
