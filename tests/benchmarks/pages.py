"""How soon `judge serve` has a ruling's page, against one `judge run`; and how fast the box suggests on a slow phone.

Run it as `python tests/benchmarks/pages.py`, on Linux. It needs Chromium on PATH.
"""

import re
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.request
from pathlib import Path

from playwright.sync_api import sync_playwright

JUDGE = [sys.executable, "-m", "judge"]
BOARD = """ruleset: edison
phase: battle
A: {monsters: [Shura]}
B: {monsters: [Sangan]}
play: [{attack: Shura, target: Sangan}]
"""
TYPED = [
    "book of moon",
    "light and darkness dragon",
    "shura ryko",
    "miss the timing",
    "can i chain torrential to caius?",
]
SLOWDOWN = 4
TIMED_KEY = """async (text) => {
    const [input, began] = [document.querySelector(".box input"), performance.now()];
    const list = document.querySelector(".suggestions");
    const drawn = new Promise((done) => new MutationObserver(done).observe(list, {childList: true}));
    input.value = text;
    input.dispatchEvent(new Event("input"));
    await drawn;
    document.body.offsetHeight;
    return performance.now() - began;
}"""


def one_run(folder):
    """Seconds of the processor, and of the clock."""
    before, began = resource.getrusage(resource.RUSAGE_CHILDREN), time.monotonic()
    subprocess.run([*JUDGE, "run", "duel.yaml"], cwd=folder, check=True, capture_output=True)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - sum(before[:2]), time.monotonic() - began


def key_times(address):
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto(address, wait_until="networkidle")
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        return sorted(page.evaluate(TIMED_KEY, text[:end]) for text in TYPED for end in range(1, len(text) + 1))


def main():
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "duel.yaml").write_text(BOARD, "utf-8")
        run, run_clock = map(statistics.median, zip(*(one_run(folder) for _ in range(5)), strict=True))
        began = time.monotonic()
        with subprocess.Popen(
            [*JUDGE, "serve", "--port", "0"], cwd=folder, stdout=subprocess.PIPE, text=True
        ) as server:
            try:
                address = re.search(r"http://\S+/", server.stdout.readline())[0]
                assert b'class="answer"' in urllib.request.urlopen(f"{address}rulings/ryko-against-shura.html").read()
                clock = time.monotonic() - began
                used = sum(map(int, Path(f"/proc/{server.pid}/stat").read_text("utf-8").split()[13:15])) / 100
                print(f"A ruling's page: {used:.2f} s of the processor, {used / run:.1f} times judge run's {run:.2f} s")
                print(f"By the clock: {clock:.2f} s, {clock / run_clock:.1f} times judge run's {run_clock:.2f} s")
                keys = key_times(address)
                print(f"A key, slowed {SLOWDOWN}x: median {statistics.median(keys):.0f} ms, slowest {keys[-1]:.0f} ms")
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
