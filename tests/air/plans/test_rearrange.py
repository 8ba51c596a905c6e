"""Shifting, repeating and leaving out stretches of a plan."""

import pytest

import airwar
from tests.air.small import UNOPPOSED, campaign, date_of, raid

TARGETS = ["Dover", "Kenley", "London", "Manston", "Portland"]
SKIES = ["fine", "cloudy", "poor", "fine", "cloudy"]
D, K, L, M, P = TARGETS


def rearranged(*changes, days=7, **more):
    """Five days, each with a raid of its own, in a campaign of seven."""
    plan = {
        "plan.days": {date_of(day): {"weather": sky, "sorties": day} for day, sky in enumerate(SKIES)},
        "plan.rearrange": [
            {
                key: value if key in ("shift_days", "leave_out") else date_of(value)
                for key, value in change.items()
            }
            for change in changes
        ],
        "plan.flown": True,
    }
    orders = [raid(target, day=day, id=target) for day, target in enumerate(TARGETS)]
    return campaign(*orders, days=days, settings=UNOPPOSED | plan | more)


@pytest.mark.parametrize(
    ("changes", "flown"),
    [
        ([{"shift_days": 2}], [None, None, D, K, L, M, P]),
        ([{"shift_days": -3}], [M, P, None, None, None, None, None]),
        ([{"start": 3, "end": 3, "shift_days": -2}], [D, M, L, None, P, None, None]),
        ([{"start": 1, "end": 2, "repeat_until": 5}], [D, K, L, K, L, K, None]),
        ([{"start": 1, "end": 3, "leave_out": True}], [D, None, None, None, P, None, None]),
        ([{"shift_days": -2}, {"start": 0, "end": 1, "repeat_until": 6}], [L, M, L, M, L, M, L]),
    ],
)
def test_each_day_goes_whole_with_its_weather(changes, flown):
    result = airwar.run(rearranged(*changes))
    assert [(row["date"], row["target"]) for row in result.raids] == [
        (date_of(day), target) for day, target in enumerate(flown) if target
    ]
    assert len(set(result.raids.column("raid"))) == len(result.raids)
    for day, target in zip(result.daily, flown, strict=True):
        assert day["planned_sorties"] == (target and TARGETS.index(target))
        assert not target or day["weather"] == SKIES[TARGETS.index(target)]


def test_retargeting_sees_the_new_dates():
    retarget = {"plan.retarget": [{"start": date_of(5), "away_from": ["airfield", "port"], "to": ["Rye"]}]}
    assert airwar.run(rearranged({"shift_days": 2}, **retarget)).raids.column("target") == [
        D,
        K,
        L,
        "Rye",
        "Rye",
    ]


def test_a_raid_is_checked_on_the_date_that_it_flies():
    stukas = {
        "plan.raids.0.bombers": {"Ju 87": 30},
        "moves": {"Out": {"date": date_of(3), "withdrawn": True}},
    }
    stukas["moves"]["Out"]["units"] = [
        name for name, unit in airwar.load().units.items() if unit.type == "Ju 87"
    ]
    found = [[str(w) for w in airwar.check(rearranged({"shift_days": days}, **stukas))] for days in (0, 4)]
    assert [any("raids.0.bombers.Ju 87: too few" in text for text in texts) for texts in found] == [
        False,
        True,
    ]


@pytest.mark.parametrize(
    ("change", "mend"),
    [
        ({"start": 1}, "just one of"),
        ({"shift_days": 1, "leave_out": True}, "just one of"),
        ({"start": 3, "end": 1, "leave_out": True}, "Swap them"),
        ({"end": 1, "repeat_until": 5}, "Give both"),
        ({"start": 0, "end": 4, "repeat_until": 2}, "come before it"),
    ],
)
def test_a_change_that_makes_no_sense_is_refused(change, mend):
    with pytest.raises(airwar.InputError, match=mend):
        rearranged(change)
