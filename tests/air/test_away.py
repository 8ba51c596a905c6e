"""The fitted model on days unlike those that it was fitted to. The bounds are history's, and rough."""

from statistics import fmean

import airwar
from airwar import games

HEADER = "date,weather,activity,targets,sorties,bomber_sorties\n"


def mean_losses(tmp_path, row):
    diary = tmp_path / "diary.csv"
    diary.write_text(HEADER + row)
    scenario = airwar.load(diary=diary)
    runs = [games.outcome(scenario, seed).summary for seed in range(40)]
    return tuple(fmean(run[side] for run in runs) for side in ("raf_losses", "luftwaffe_losses"))


def test_a_hundred_raiders_sent_north_unescorted_lose_about_a_sixth_and_down_almost_nothing(tmp_path):
    raf, luftwaffe = mean_losses(tmp_path, "1940-08-15,fine,one_major_attack,Newcastle,100,100")
    assert 10 < luftwaffe < 24
    assert raf < 4


def test_a_day_of_october_sweeps_costs_each_side_around_ten(tmp_path):
    for lost in mean_losses(tmp_path, "1940-10-20,cloudy,fighter_sweeps,,500,"):
        assert 5 < lost < 20
