"""A strategy in words."""

import pytest

from airwar import games
from airwar.air.campaign.strategy import of_defender, scrambles


@pytest.mark.parametrize(
    ("commander", "told"),
    [
        ("dowding", "single squadrons, 70% of them before a raid reaches the coast"),
        ("forward", "as far forward as they can get"),
        ("big-wing", "wings of up to 5 squadrons"),
        ("depth", "refuses battle within 60 miles of the enemy's fighter fields, but only once it has"),
    ],
)
def test_a_defence_is_told_first_by_where_its_commander_fights(historical, commander, told):
    scenario = games.load(historical, {"players.raf": commander, "control.doctrine.least_opposition": 0.6})
    first, *others = of_defender(scenario, []).words
    assert told in first and "coast" not in " ".join(others)


def test_a_doctrines_words_give_its_own_rules_and_none_that_is_switched_off():
    game = games.load("zocchi-1968")
    told = {name: " ".join(scrambles(name, game)) for name in ("dowding", "depth", "priority")}
    assert all("up to 600" in words and "350 mph or more" in words for words in told.values())
    assert not any(" 0%" in words for words in told.values())
    assert ["attacks blind" in words for words in told.values()] == [False, True, True]
    assert ["goes first for the Bf 110" in words for words in told.values()] == [False, False, True]
