"""The attacker's fuel, bombs and spares."""

from collections import Counter

import airwar
from tests.air.small import UNOPPOSED, campaign, events, fly, raid

SCARCE = UNOPPOSED | {"production.attacker_sorties_per_week": 70}
RAIDS = [raid(day=day) for day in (0, 1, 2, 7)]


def test_raids_past_the_weeks_supplies_are_not_flown_and_the_next_week_has_its_own():
    result = fly(*RAIDS, days=9, settings=SCARCE)
    assert result.raids.column("outcome") == ["bombed", "bombed", "not_flown", "bombed"]
    assert [event["raid"] for event in events(result, "abort", code="no_supply")] == ["0815-1200-london"]


def test_check_warns_of_them():
    warnings = [str(warning) for warning in airwar.check(campaign(*RAIDS, days=9, settings=SCARCE))]
    assert len([warning for warning in warnings if "attacker_sorties_per_week" in warning]) == 1


def test_raids_that_really_flew_are_not_held_to_them():
    result = fly(*RAIDS[:3], days=3, settings=SCARCE | {"plan.flown": True})
    assert result.raids.column("outcome") == ["bombed"] * 3


def test_the_offensive_spreads_scarce_supplies_over_its_week():
    settings = UNOPPOSED | {"production.attacker_sorties_per_week": 2500}
    result = fly(days=7, settings=settings, players={"luftwaffe": "offensive"})
    flown = Counter()
    for row in result.raids:
        flown[row["date"]] += row["bombers"] + row["fighters"]
    assert 1700 < flown.total() <= 2500 and len(flown) == 6 and min(flown.values()) > 200
