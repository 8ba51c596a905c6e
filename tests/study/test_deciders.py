"""A batch whose runs can be decided by more than one measure."""

from airwar import games
from airwar.show.study import batch
from airwar.show.study.blocks import Grid, Heading, Text
from airwar.study.running.trials import Played
from airwar.study.tally import Tally

DATES = ["1940-08-13", "1940-08-14", "1940-08-15"]


def tally(*runs):
    found = Tally(games.load(), keep_series=True)
    for winner, measure, low, opposition in runs:
        summary = {"winner": winner, "decided_by": measure, "sustained_low": low, "threshold": 468}
        found.add(Played(summary, {"date": DATES, "opposition": opposition}))
    return found


def shown(summary):
    blocks = list(batch.blocks(summary | {"scenario": "any", "headline": []}, None))
    rows = [row for block in blocks if isinstance(block, Grid) for row in block.rows]
    return rows, " ".join(block.text for block in blocks if isinstance(block, Heading | Text))


def test_a_batch_says_how_often_each_measure_decided():
    runs = [
        ("luftwaffe", "opposition"),
        ("luftwaffe", "opposition"),
        ("raf", "opposition"),
        ("raf", "strength"),
    ]
    summary = tally(*((*run, 600, [1, 1, 1]) for run in runs)).summary()
    assert summary["decided_by"] == {
        "opposition": {"raf": 1, "luftwaffe": 2},
        "strength": {"raf": 1, "luftwaffe": 0},
    }
    rows, text = shown(summary)
    assert ["Opposition", "75%", 1, 2] in rows
    assert "defeat by strength alone" in text and "It is not the chance of losing" in text
    assert ["0.5", "Strength", "25%", 1, 0] in shown({"sweep": [summary | {"set": {"guns.scale": "0.5"}}]})[0]


def test_a_weak_defender_saved_by_a_spent_attacker_is_not_taken_for_a_short_campaign():
    _, text = shown(tally(("raf", "endurance", 400, [1, 1, 1])).summary())
    assert "defeat by strength alone" in text and "shorter" not in text


def test_days_that_are_blank_in_some_runs_stay_in_order():
    fans = tally(
        ("raf", "strength", 600, [None, None, 0.5]), ("raf", "strength", 600, [0.2, None, 0.5])
    ).fans()
    assert (fans["opposition"]["steps"], fans["opposition"]["p50"]) == ([DATES[0], DATES[2]], [0.2, 0.5])
