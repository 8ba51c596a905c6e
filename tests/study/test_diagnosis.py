import numpy as np
import pytest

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
