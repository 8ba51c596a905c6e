"""A forecast is of the figure in the record, errors and all."""

import numpy as np
import pytest

from airwar.study.fit.scores import forecast

CERTAIN = np.full(200, 100.0)


def test_a_band_is_as_wide_as_the_records_error_even_if_every_run_agrees():
    day = forecast(CERTAIN, truth=115, error=0.15)
    assert (day["p5"], day["p95"]) == pytest.approx(100 * np.exp([-0.15 * 1.645, 0.15 * 1.645]), abs=3)
    assert day["mean"] == 100
    assert day["inside"]
    assert not day["inside_runs"]


def test_with_no_error_the_runs_are_scored_alone():
    day = forecast(CERTAIN, truth=115)
    assert (day["p5"], day["p95"], day["crps"], day["inside"]) == (100, 100, 15, False)
