"""Plays seeded random games on full boards in each era, and replays them: python tests/benchmarks/random_games.py

It prints each game that breaks, gets stuck or does not replay, and exits 1 if there is one. It also names slow games.
"""

import argparse
import sys
import time
import traceback
from pathlib import Path

import yaml

from judge import games

sys.path.insert(0, str(Path(__file__).parents[1] / "properties"))

from full_boards import ERAS, fault_of, pool

SLOW_SECONDS = 2


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("eras", nargs="*", default=ERAS)
    parser.add_argument("--games", type=int, default=1000, help="in each era")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--keep", type=Path, help="a folder for the scenarios of the games that fail")
    given, failed = parser.parse_args(), 0
    for era in given.eras:
        game, before = games.load(era), failed
        pool(game)  # or reading the cards would count against the first game
        for seed in range(given.first, given.first + given.games):
            start = time.process_time()
            try:
                fault = fault_of(game, seed)
            except Exception:
                fault = f"it breaks: {traceback.format_exc(limit=-4)}", None
            if (spent := time.process_time() - start) > SLOW_SECONDS:
                print(f"{era}, seed {seed}: it takes {spent:.1f} s", flush=True)
            if fault:
                failed += 1
                print(f"{era}, seed {seed}: {fault[0]}", flush=True)
                if given.keep and fault[1]:
                    given.keep.mkdir(parents=True, exist_ok=True)
                    text = yaml.safe_dump(fault[1], default_flow_style=None, sort_keys=False, width=200)
                    (given.keep / f"{era}-{seed}.yaml").write_text(text, encoding="utf-8")
        print(f"{era}: {given.games - failed + before:,} of {given.games:,} games end and replay", flush=True)
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
