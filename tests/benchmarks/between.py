"""How often `between` lists a chain that was played. It is no test: `python tests/benchmarks/between.py --help`."""

import argparse
import random
import statistics
import time
from itertools import combinations

from judge import games
from judge.questions.between import between
from judge.rulebook.files import built_in
from judge.scenario.reader import from_data, read
from judge.scenario.ruling import play_out

FIRST, BAR = 8, 0.7


def pairs(ruling):
    """Each two links of one chain that are different cards', the earlier first, as (card, index of its effect)."""
    links = (step.facts for step in ruling.steps if step.kind == "activated")
    for chain in ruling.chains:
        made = [(name, next(links)["effect"]) for name in chain]
        yield from ((low, high) for low, high in combinations(made, 2) if low[0] != high[0])


def played(game):
    """For each two cards that share a chain in the conformance cases, in that order, the effects with which they do."""
    found = {}
    for scenario in read([built_in("scenarios") / "conformance"]):
        for low, high in pairs(play_out(scenario, game)) if game.name in scenario.rulesets else ():
            found.setdefault((low[0], high[0]), set()).add((low[1], high[1]))
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--pairs", type=int, default=200)
    parser.add_argument("--misses", action="store_true", help="list the pairs whose chain was not found")
    options, game = parser.parse_args(), games.load("modern")
    known, chance = played(game), random.Random(options.seed)
    chosen = chance.sample(sorted(known), min(options.pairs, len(known)))
    by_cards = by_effects = listed = replayed = complete = 0
    times = []
    for pair in chosen:
        start = time.process_time()
        found = between(chance.sample(pair, 2), [game], FIRST)
        times.append(time.process_time() - start)
        rulings = [play_out(from_data(each["scenario"]), game) for each in found["rulings"]]
        effects = {(low[1], high[1]) for each in rulings for low, high in pairs(each) if (low[0], high[0]) == pair}
        by_cards, by_effects = by_cards + bool(effects), by_effects + bool(effects & known[pair])
        listed += len(rulings)
        replayed += sum(each.verdict in ("legal", "illegal") for each in rulings)
        complete += found["complete"]
        if options.misses and not effects:
            print(f"missed: {pair[0]}, then {pair[1]} ({len(rulings)} listed)")
    count = len(chosen)
    print(f"{count} of {len(known)} pairs, seed {options.seed}; among the first {FIRST} ways:")
    print(f"  the two cards in a chain, in that order: {by_cards / count:.1%} (the bar is {BAR:.0%})")
    print(f"  and with the same two effects: {by_effects / count:.1%}")
    print(f"  {replayed} of {listed} ways replay; {complete} lists are complete")
    print(f"  processor seconds for a pair: median {statistics.median(times):.2f}, most {max(times):.2f}")


if __name__ == "__main__":
    main()
