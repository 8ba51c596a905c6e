"""Each seed flies with one row of a fit, unless the user states the value."""

import pytest

from airwar import games
from airwar.core.errors import InputError
from tests.air.small import campaign, events, raid

FIT = {"posterior": {"combat.bomber_lethality": [0.05, 0.4], "combat.return_fire": [0.01, 0.3]}}


def test_a_seed_draws_a_whole_row_and_flies_as_if_it_had_been_set():
    fitted = campaign(raid(), settings=FIT)
    results = {tuple(run.header["drawn"].values()): run for run in (games.run(fitted, n) for n in range(10))}
    assert set(results) == {(0.05, 0.01), (0.4, 0.3)}
    for result in results.values():
        stated = campaign(raid(), settings=result.header["drawn"])
        assert games.run(stated, result.summary["seed"]).events == result.events


def test_a_stated_value_wins_over_the_fit():
    scenario = games.load(campaign(raid(), settings=FIT), {"combat.return_fire": 0})
    result = games.run(scenario)
    assert list(result.header["drawn"]) == ["combat.bomber_lethality"]
    assert events(result, "fight") and result.summary["raf_losses"] == 0


@pytest.mark.parametrize(
    ("posterior", "words"),
    [
        ({"combat.retrun_fire": [0.1]}, "Did you mean 'return_fire'"),
        ({"combat.return_fire": [0.1, 7]}, "less than or equal to 1"),
        ({"combat.return_fire": [0.1], "guns.scale": [1, 2]}, "differ in length"),
    ],
)
def test_a_fit_that_could_fail_on_some_seed_is_refused_at_once(posterior, words):
    with pytest.raises(InputError, match=words):
        campaign(settings={"posterior": posterior})
