"""Measures speed and memory as ratios within one run. It is no test: `python tests/benchmarks/speed.py --help`."""

import argparse
import compileall
import re
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

import yaml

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
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)
"""
"""A child's peak memory is never less than its parent's at the fork, so a small process starts it."""


def engine_times(*rulesets):
    """The median milliseconds for a ruling under each ruleset. They take turns, so that both meet the same noise."""
    scenarios, loaded = list(read(CASES)), [games.load(name) for name in rulesets]
    times = [[] for _ in loaded]
    for scenario in scenarios:
        for game, found in zip(loaded, times, strict=True):
            play_out(scenario, game)  # compiles its cards, as the peer's untimed round compiles its scripts
            start = time.perf_counter()
            play_out(scenario, game)
            found.append(time.perf_counter() - start)
    return [statistics.median(found) * 1000 for found in times]


def measure(command):
    """The seconds that a process takes, and its peak memory in megabytes."""
    words = list(map(str, command))
    done = subprocess.run([sys.executable, "-c", LAUNCHER, *words], stdout=subprocess.PIPE, text=True)
    if done.returncode:
        sys.exit(f"{shlex.join(words)} failed")
    return tuple(map(float, done.stdout.split()))


def many(folder, count):
    documents = [text for file in CASES for text in file.read_text("utf-8").split("---\n")]
    path = folder / f"{count}.yaml"
    with path.open("w", encoding="utf-8") as file:
        file.writelines(f"{text}---\n" for text in islice(cycle(documents), count))
    return path


def larger_pool(folder):
    """`modern` with nine more copies of each card, under other names."""
    from judge.questions.session import plain

    own = ("passcode", "nicknames", "amended-by")
    cards = {
        f"{name} copy {copy}": {key: plain(value) for key, value in card.items() if key not in own}
        for name, card in games.load("modern").ruleset.cards.items()
        for copy in range(9)
    }
    (folder / "larger").mkdir()
    (folder / "larger" / "ruleset.yaml").write_text("extends: modern\n")
    for index, (name, card) in enumerate(cards.items()):
        with (folder / "larger" / f"cards-{index // 200}.yaml").open("a", encoding="utf-8") as file:
            file.write("---\n" + yaml.safe_dump({"cards": {name: card}}, sort_keys=False))
    return str(folder / "larger")


def report(what, ours, theirs, unit, bar):
    ratio = ours / theirs
    met = ratio >= -bar if bar < 0 else ratio <= bar
    wanted = f"at least {-bar}" if bar < 0 else f"at most {bar}"
    print(
        f"{what}: {ours:.2f} / {theirs:.2f} {unit} = {ratio:.2f} ({wanted}: {'met' if met else 'MISSED'})", flush=True
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", help="a command that is given the case files and prints its median as 'N ms'")
    parser.add_argument("--scenarios", type=int, default=50_000, help="the size of the large file")
    arguments = parser.parse_args()
    # pip compiles what it installs, the peer libraries too, but not a checkout that is installed for editing.
    compileall.compile_dir(Path(games.__file__).parents[1], quiet=1)
    with tempfile.TemporaryDirectory() as name:
        folder, count = Path(name), arguments.scenarios
        usual, larger = engine_times("modern", larger_pool(folder))
        small, large = (measure([*JUDGE, "check", many(folder, size)]) for size in (count // 10, count))
        further = (large[0] - small[0]) / (count - count // 10) * 1000
        if arguments.peer:
            printed = subprocess.run([*shlex.split(arguments.peer), *CASES], capture_output=True, text=True, check=True)
            peer = float(re.search(r"([\d.]+) ms", printed.stdout)[1])
            report("the engine, against the peer", usual, peer, "ms", 0.5)
            report("judge check for each further scenario, against the peer", further, peer, "ms", 1)
        else:
            print(f"the engine: {usual:.2f} ms; judge check for each further scenario: {further:.2f} ms")
        one = [*JUDGE, "run", built_in("scenarios") / "ygo-2009" / "ryko-against-shura.yaml"]
        imports = [sys.executable, "-c", "import typer, networkx, jinja2, yaml, pydantic"]
        pairs = [(measure(one)[0], measure(imports)[0]) for _ in range(41)]
        report(
            "judge run, against importing its libraries", *map(statistics.median, zip(*pairs, strict=True)), "s", 1.5
        )
        report("ten times the scenarios, time", large[0], small[0], "s", 11)
        report("ten times the scenarios, memory", large[1], small[1], "MB", 1.5)
        parallel = measure([*JUDGE, "check", "--jobs", 2, folder / f"{count}.yaml"])
        report("one job against two", large[0], parallel[0], "s", -1.6)
        report("ten times the cards", larger, usual, "ms", 1.1)


if __name__ == "__main__":
    main()
