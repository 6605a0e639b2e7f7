"""Times the site's build, and taps in the board editor on both hosts: python tests/benchmarks/taps.py [SITE]

SITE is a folder that `judge site --engine` has made; without it, one is built and timed. A tap is timed inside the
page, from the click until the answer is drawn and laid out. Nothing is tapped beforehand, so first taps count too.
"""

import functools
import random
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import sync_playwright

from judge.publish import offline
from judge.publish.links import fragment
from judge.scenario.reader import read

BOARDS, TAPS, SEED = 40, 8, 1
PAUSE = 0.2
"""Seconds between taps: quicker than anyone reads a list of moves."""

JUDGE = [sys.executable, "-m", "judge"]
READY = "#editor[aria-busy=false]"
TAP = """(chance) => new Promise((done) => {
    const editor = document.getElementById("editor"), moves = document.querySelectorAll("#ed-moves [data-moves]");
    if (!moves.length) return done(null);
    const start = performance.now();
    new MutationObserver((_, observer) => {
        if (editor.ariaBusy === "true") return;
        observer.disconnect();
        editor.offsetHeight;
        done(performance.now() - start);
    }).observe(editor, {attributeFilter: ["aria-busy"]});
    moves[Math.floor(chance * moves.length)].click();
})"""


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def boards():
    """The boards of built-in rulings, drawn by lot, without their plays."""
    for scenario in random.Random(SEED).sample(list(read()), BOARDS):
        data = {key: value for key, value in scenario.data.items() if key not in ("play", "expect")}
        yield fragment(data, scenario.rulesets[0])


def measure(browser, name, address):
    page = browser.new_page(viewport={"width": 360, "height": 740})
    page.set_default_timeout(300_000)
    start = time.perf_counter()
    page.goto(f"{address}editor.html")
    page.wait_for_selector(READY)
    loaded, chance, times = time.perf_counter() - start, random.Random(SEED), []
    for board in boards():
        page.evaluate("(hash) => { location.hash = hash }", board)
        for _ in range(TAPS):
            time.sleep(PAUSE)
            page.wait_for_selector(READY)
            assert not (fault := page.inner_text("#ed-alert")), fault
            times += filter(None, [page.evaluate(TAP, chance.random())])
    page.close()
    print(
        f"{name}: loaded in {loaded:.1f} s; {len(times)} taps: median {statistics.median(times):.0f} ms,"
        f" 95th percentile {statistics.quantiles(times, n=20)[-1]:.0f} ms, slowest {max(times):.0f} ms,"
        f" {sum(each > 100 for each in times)} over 100 ms",
        flush=True,
    )


def build(out):
    start = time.perf_counter()
    subprocess.run([*JUDGE, "site", "--engine", "--out", out], check=True, stdout=subprocess.DEVNULL)
    print(f"judge site --engine: {len(list(out.rglob('*.html')))} pages in {time.perf_counter() - start:.0f} s")
    return out


def main(folder):
    site = Path(sys.argv[1]) if sys.argv[1:] else build(folder / "site")
    stored = sum(file.stat().st_size for file in (site / offline.FOLDER).iterdir())
    print(f"the download for offline use: {stored / 1e6:.1f} MB")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        with ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Quiet, directory=site)) as host:
            threading.Thread(target=host.serve_forever, daemon=True).start()
            measure(browser, "in the browser", f"http://127.0.0.1:{host.server_port}/")
            host.shutdown()
        with subprocess.Popen([*JUDGE, "serve", "--port", "0"], stdout=subprocess.PIPE, text=True) as server:
            try:
                measure(browser, "judge serve", re.search(r"http://[\d.:]+/", server.stdout.readline())[0])
            finally:
                server.terminate()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
