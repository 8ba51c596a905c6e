import numpy as np
import pytest

from airwar.show.study.validate import answer
from airwar.study.fit.diagnosis import describe
from airwar.study.space import Space
from tests.study.toy import toy

EVEN = (np.arange(200) + 0.5) / 200


@pytest.mark.parametrize(
    ("samples", "edge"), [(EVEN, None), (0.4 + EVEN / 5, None), (EVEN / 4, "low"), (1 - EVEN / 4, "high")]
)
def test_a_posterior_piled_against_an_end_of_its_range_is_flagged(samples, edge):
    rows = describe(toy(), Space(toy()), np.tile(samples[:, None], 4))
    assert rows[0]["edge"] == edge


@pytest.mark.parametrize(("low", "doubted"), [(-1.2, True), (0.2, False)])
def test_a_lead_whose_interval_holds_zero_is_doubted(low, doubted):
    rival = {"crps": 5.5, "lead": {"mean": 0.5, "low": low, "high": 2.3}}
    scores = {"raf_losses": {"simulator": {"days": 14, "crps": 5}, "regression": rival}}
    summary = {"scenario": "toy", "runs": 9, "totals": [], "cross_validated": True, "fitted": True}
    sure = answer(summary | {"scores": scores})[-1]
    assert ("luck could explain" in sure, "clearly does better" in sure) == (doubted, not doubted)
