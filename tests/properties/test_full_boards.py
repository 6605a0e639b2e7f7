"""A share of the games that tests/benchmarks/random_games.py plays."""

import runpy
from pathlib import Path

import pytest

from judge import games

GAMES = runpy.run_path(str(Path(__file__).with_name("full_boards.py")))


@pytest.mark.parametrize("era", GAMES["ERAS"])
def test_random_games_on_full_boards_end_and_replay(era, sample):
    game = games.load(era)
    assert {seed: fault for seed in sample(range(15)) if (fault := GAMES["fault_of"](game, seed))} == {}
