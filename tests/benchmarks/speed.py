"""Measures speed and memory as ratios within one run. It is no test: `python tests/benchmarks/speed.py --help`."""

import argparse
import compileall
import os
import re
import shlex
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

from judge import games
from judge.rulebook.files import built_in
from judge.scenario.reader import read
from judge.scenario.ruling import play_out

CASES = [built_in("scenarios") / "conformance" / f"modern-{name}.yaml" for name in ("core", "staples", "tournament")]
JUDGE = [sys.executable, "-m", "judge"]
LAUNCHER = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(time.perf_counter() - start, used.ru_maxrss / 1024, used.ru_utime + used.ru_stime)
"""
"""A child's peak memory is never less than its parent's at the fork, so a small process starts it."""
SHIP = "import judge.rulebook.ruleset as r; r.write_shipped_cache(r.built_in('cache'))"


def engine_time():
    """The median milliseconds for a ruling."""
    scenarios, game, times = list(read(CASES)), games.load("modern"), []
    for scenario in scenarios:
        play_out(scenario, game)  # compiles its cards, as the peer's untimed round compiles its scripts
        start = time.perf_counter()
        play_out(scenario, game)
        times.append(time.perf_counter() - start)
    return statistics.median(times) * 1000


def measure(command, **where):
    """The seconds that a process takes, its peak memory in megabytes, and its CPU seconds."""
    words = list(map(str, command))
    done = subprocess.run([sys.executable, "-c", LAUNCHER, *words], stdout=subprocess.PIPE, text=True, **where)
    if done.returncode:
        sys.exit(f"{shlex.join(words)} failed")
    return tuple(map(float, done.stdout.split()))


def many(folder, count):
    documents = [text for file in CASES for text in file.read_text("utf-8").split("---\n")]
    path = folder / f"{count}.yaml"
    with path.open("w", encoding="utf-8") as file:
        file.writelines(f"{text}---\n" for text in islice(cycle(documents), count))
    return path


def install(folder):
    """Lays the package out in *folder* as its wheel does."""
    package = folder / "judge"
    shutil.copytree(Path(games.__file__).parents[1], package, ignore=shutil.ignore_patterns("_data"))
    shutil.copytree(built_in("rules"), package / "_data" / "rules")
    compileall.compile_dir(package, quiet=1)
    subprocess.run([sys.executable, "-c", SHIP], cwd=folder, check=True)
    return package / "_data"


def start_times(folder, *options, is_first=False):
    """The median CPU seconds of `judge run` and of the imports. With *is_first*, no run finds a user's cache."""
    one = [*JUDGE, "run", shutil.copy(built_in("scenarios") / "ygo-2009" / "ryko-against-shura.yaml", folder), *options]
    imports = [sys.executable, "-c", "import typer, networkx, jinja2, yaml, pydantic"]
    pairs = []
    for run in range(21):
        env = os.environ | {"XDG_CACHE_HOME": str(folder / f"cache-{run if is_first else 'kept'}")}
        pairs.append([measure(command, cwd=folder, env=env)[2] for command in (one, imports)])
    return map(statistics.median, zip(*pairs, strict=True))


def start_up(folder):
    data = install(folder)
    report("judge run, installed, first run, against its imports", *start_times(folder, is_first=True), "s")
    report("judge run, installed, run again", *start_times(folder), "s")
    report("judge run, installed, run again with an option", *start_times(folder, "-r", "ygo-2009"), "s")
    (data / "rules").rename(folder / "rules")
    shutil.rmtree(data)
    report("judge run, in a checkout, run again", *start_times(folder), "s")


def report(what, ours, theirs, unit):
    print(f"{what}: {ours:.2f} / {theirs:.2f} {unit} = {ours / theirs:.2f}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", help="a command that is given the case files and prints its median as 'N ms'")
    parser.add_argument("--scenarios", type=int, default=20_000, help="the size of the large file")
    parser.add_argument("--start-only", action="store_true", help="measure only how long judge run takes")
    arguments = parser.parse_args()
    # pip compiles what it installs, the peer libraries too, but not a checkout that is installed for editing.
    compileall.compile_dir(Path(games.__file__).parents[1], quiet=1)
    with tempfile.TemporaryDirectory() as name:
        folder, count = Path(name), arguments.scenarios
        start_up(folder)
        if arguments.start_only:
            return
        engine = engine_time()
        if arguments.peer:  # straight after the engine, so that both meet the machine in the same state
            printed = subprocess.run([*shlex.split(arguments.peer), *CASES], capture_output=True, text=True, check=True)
            peer = float(re.search(r"([\d.]+) ms", printed.stdout)[1])
        small, large = (measure([*JUDGE, "check", many(folder, size)]) for size in (count // 10, count))
        further = (large[0] - small[0]) / (count - count // 10) * 1000
        if arguments.peer:
            report("the engine, against the peer", engine, peer, "ms")
            report("judge check for each further scenario, against the peer", further, peer, "ms")
        else:
            print(f"the engine: {engine:.2f} ms; judge check for each further scenario: {further:.2f} ms")
        report("ten times the scenarios, time", large[0], small[0], "s")
        report("ten times the scenarios, memory", large[1], small[1], "MB")
        parallel = measure([*JUDGE, "check", "--jobs", 2, folder / f"{count}.yaml"])
        report("one job against two", large[0], parallel[0], "s")


if __name__ == "__main__":
    main()
