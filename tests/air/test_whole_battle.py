"""10 July to 31 October, on the five weeks' fit."""

import csv
from datetime import date
from statistics import fmean

import pytest

from airwar import games
from airwar.core.loader import BUILT_IN


@pytest.fixture(scope="module")
def whole():
    return games.load("whole-battle")


def test_it_has_the_five_weeks_fit_days_and_raids(whole, historical):
    assert (whole.days, whole.posterior, whole.fitted_on) == (
        114,
        historical.posterior,
        (historical.start, historical.end),
    )
    assert [raid for raid in whole.plan.raids if historical.start <= raid.date <= historical.end] == list(
        historical.plan.raids
    )
    assert all(whole.plan.days[day] == planned for day, planned in historical.plan.days.items())


@pytest.mark.parametrize(("day", "counted"), [(10, 201), (28, 100), (29, 130)])
def test_julys_attacks_are_as_large_as_they_were_counted(whole, day, counted):
    attacks = [raid for raid in whole.plan.raids if raid.date == date(1940, 7, day) and raid.laden]
    assert sum(raid.aircraft for raid in attacks) == pytest.approx(counted, rel=0.05)


def test_the_withheld_days_are_blank(whole):
    known = [day for day, row in whole.record.items() if "raf_losses" in row.model_extra]
    outside = [day for day in known if not whole.fitted_on[0] <= day <= whole.fitted_on[1]]
    diary = list(csv.DictReader((BUILT_IN / "whole-battle/diary.csv").read_text().splitlines()))
    assert (len(diary), len(outside)) == (114, 78 - 34)


def test_pilot_strength_follows_the_weekly_returns(whole):
    runs = [games.outcome(whole, seed).series for seed in range(4)]
    returns = {
        day: row.model_extra["raf_pilots"]
        for day, row in whole.record.items()
        if "raf_pilots" in row.model_extra
    }
    assert len(returns) == 16 and returns[date(1940, 10, 26)] == 1735
    for day, pilots in returns.items():
        assert fmean(run[(day - whole.start).days]["raf_pilots"] for run in runs) == pytest.approx(
            pilots, rel=0.08
        ), day
