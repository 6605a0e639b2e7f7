"""A share of the games that tests/benchmarks/random_games.py plays."""

import pytest

from judge import games

from .full_boards import ERAS, fault_of


@pytest.mark.parametrize("era", ERAS)
def test_random_games_on_full_boards_end_and_replay(era):
    game = games.load(era)
    assert {seed: fault for seed in range(15) if (fault := fault_of(game, seed))} == {}
