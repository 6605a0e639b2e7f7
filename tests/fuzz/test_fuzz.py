"""A short, seeded run of each fuzzing target, which needs no atheris."""

import random
import runpy
from pathlib import Path

import pytest

HARNESS = runpy.run_path(str(Path(__file__).with_name("fuzz.py")))


@pytest.mark.parametrize(
    ("target", "runs"), [("scenario", 60), ("ruleset", 25), ("card", 40), ("deck", 12), ("question", 15)]
)
def test_mutated_input_is_read_or_refused(target, runs):
    rng = random.Random(1)
    inputs = {HARNESS["mutated"](target, rng) for _ in range(runs)}
    assert len(inputs) > runs / 2
    for data in sorted(inputs):
        HARNESS["TARGETS"][target](data)
