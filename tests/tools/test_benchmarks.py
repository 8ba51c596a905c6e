"""The benchmarks' own arithmetic. Nothing here is timed."""

from pathlib import Path

import pytest

from airwar import games
from airwar.land.operational.board import Board
from benchmarks import land


@pytest.mark.parametrize("name", ["afrika-korps", "reverse-slope"])
def test_a_computer_ties_with_its_own_checkout(name, capsys, monkeypatch):
    monkeypatch.setattr(Board, "graph", None, raising=False)  # so that the benchmark's patch is undone
    scenario, seeds = games.load(name), [1]
    same = land.earlier_computer(Path(__file__).parents[2], scenario.kind)
    land.paired(scenario, seeds, same, land.play(scenario, seeds, {}))
    assert capsys.readouterr().out.count("computer: better in 0, tied in 1, worse in 0") == 4
