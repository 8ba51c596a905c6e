"""What a study says of its figures, in the terminal and on its page."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from airwar import games
from airwar.core.limits import possible
from airwar.core.scenario import draw
from airwar.show import terminal
from airwar.show.study import batch as batch_report, compare
from airwar.show.study.blocks import Glossary, Grid
from airwar.show.study.terms import Terms
from airwar.study import described
from airwar.study.batch import batch
from airwar.study.running.trials import Arm, Played
from airwar.study.tally import Tally
from tests.study.toy import toy

WITHOUT_RADAR = {
    "raf_wins": (1, 0.2, 0.2),
    "luftwaffe_wins": (0, 0.8, 0.2),
    "margin": (26, -10, 8),
    "lowest_opposition": (0.8, 0.45, 0.05),
    "lowest_endurance": (0.85, 0.92, 0.04),
    "interceptions": (579, 312, 25),
    "exchange_rate": (1.62, 1.38, 0.1),
    "raf_losses": (523, 419, 36),
    "luftwaffe_losses": (840, 574, 48),
    "raf_pilot_casualties": (413, 321, 30),
    "days": (36, 36, 0),
}
"""Each figure's mean with radar and without, and the half-width of the difference."""


def comparison(figures):
    rows = [
        {"scenario": "no-radar", "figure": name, "pairs": 10, "baseline": before, "mean": after}
        | {"difference": after - before, "low": after - before - half, "high": after - before + half}
        | {"narrowing": None}
        for name, (before, after, half) in figures.items()
    ]
    changes = {"no-radar": [{"key": "radar.range_scale", "before": 1.0, "after": 0.0}]}
    return {"scenarios": ["history", "no-radar"], "runs": 10, "differences": rows, "changes": changes}


def test_a_side_with_a_plural_title_is_named_so_that_it_takes_a_singular_verb():
    terms = Terms({"sides": {"german": "Germany", "allied": "Allies"}}, ["turns"])
    assert [terms.side(side) for side in terms.titles] == ["Germany", "the Allied side"]


def test_a_side_that_loses_less_by_fighting_less_is_not_said_to_do_better():
    what, fighting, sure = compare.answer(comparison(WITHOUT_RADAR))
    assert "radar.range_scale changed from 1 to 0, the RAF does worse than in history" in what
    assert "its opposition to the bombers in the worst spell falls from 80% to 45%" in what
    assert fighting.startswith("Interceptions fall from 579 to 312, and both sides lose less")
    assert "in favour of the Luftwaffe" in fighting and "more than luck" in sure


def test_a_what_if_opens_with_its_own_words_and_lists_its_keys_below():
    summary = comparison(WITHOUT_RADAR) | {"descriptions": {"history": "1940.", "no-radar": "It is blind."}}
    assert compare.answer(summary)[0].startswith("In no-radar (It is blind), the RAF does worse")
    assert "no-radar has radar.range_scale changed from 1 to 0." in str(list(compare.blocks(summary, None)))


def test_a_margin_that_leaves_out_opposition_says_so():
    short = WITHOUT_RADAR | {"raf_wins": (1, 1, 0.2), "margin": (38, 44, 2)}
    assert "avoiding battle" not in compare.answer(comparison(short))[0]
    del short["lowest_opposition"]
    assert "rewards avoiding battle" in compare.answer(comparison(short))[0]


def test_columns_are_named_for_scenarios_and_every_figure_is_shown_and_defined():
    blocks = list(compare.blocks(comparison(WITHOUT_RADAR), None))
    (table,) = (block for block in blocks if isinstance(block, Grid))
    defined = ", ".join(next(block for block in blocks if isinstance(block, Glossary)).meanings)
    assert table.headings[1:3] == ["history", "no-radar"] and len(table.rows) == len(WITHOUT_RADAR)
    assert ["Length (days)", "36", "36", "0", "0 to 0"] in table.rows
    assert all(row[0].endswith(")") and row[0].split(" (")[0] in defined for row in table.rows)


def test_a_narrow_terminal_breaks_a_table_between_words(monkeypatch, capsys):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("COLUMNS", "50")
    terminal.table(
        ["Mean of the runs", "battle-of-britain", "95% interval"], [["A label " * 4, 1, "1 to 2 " * 4]]
    )
    assert "battle-of-britain" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("figure", "difference", "ends"),
    [
        ("raf_losses", False, (0, 3)),
        ("lowest_opposition", False, (0, 1)),
        ("raf_wins", True, (-1, 1)),
        ("raf_losses", True, (-2, 3)),
        ("margin", False, (-2, 3)),
    ],
)
def test_no_interval_runs_past_what_is_possible(figure, difference, ends):
    cut = possible(figure, {"mean": 0.5, "low": -2, "high": 3}, difference)
    assert (cut["low"], cut["high"]) == ends


def test_an_interval_stops_at_a_scenarios_last_turn_and_its_objectives():
    scenario = games.load("grant-crossroads")
    tally, most = Tally(scenario, keep_series=False), (scenario.turns, len(scenario.objectives))
    for short in (0, 0, 0, 1):
        figures = {"turns": most[0] - short, "east_objectives": most[1] - short}
        tally.add(Played({"winner": "east", **figures}, {}))
    assert tuple(tally.summary()["figures"][name]["high"] for name in figures) == most


def test_only_what_is_played_counts_as_a_change():
    history = games.load()
    renamed = history.model_copy(update={"name": "other", "usual": None})
    assert described.changes(Arm(history), Arm(renamed)) == []


def test_a_batch_counts_a_single_loss_in_the_singular():
    wins = {side: {"chance": 0.5, "low": 0.1, "high": 0.9} for side in ("raf", "luftwaffe")}
    figures = {name: {"mean": 1.0} for name in ("raf_losses", "luftwaffe_losses", "exchange_rate")}
    told = batch_report.answer({"scenario": "brief", "runs": 2, "wins": wins, "figures": figures})
    assert told[1] == (
        "On average the RAF loses 1 fighter and the Luftwaffe 1 aircraft; "
        "the exchange rate averages 1 Luftwaffe loss per RAF loss."
    )


def test_a_studys_answer_loads_no_drawing(tmp_path):
    batch(games.load(games.DEFAULT, {"end": "1940-08-13"}), 2, workers=1, out=tmp_path / "two")
    code = "import airwar, sys; print(airwar.open(sys.argv[1]).answer, 'matplotlib' in sys.modules)"
    command = [sys.executable, "-c", code, tmp_path / "two"]
    done = subprocess.run(command, check=True, capture_output=True, text=True)
    assert done.stdout.startswith("In 2 runs") and done.stdout.endswith(" False\n")


def test_a_batch_keeps_each_runs_drawn_parameters():
    scenario = toy(days=1, posterior={"attack": [0.01, 0.02, 0.03]})
    study = batch(scenario, 6, workers=1)
    assert study.drawn.column("seed") == study.runs.column("seed")
    assert study.drawn.column("attack") == [draw(scenario, row["seed"])["attack"] for row in study.runs]


def test_a_batch_opens_with_the_same_answer_in_the_terminal_and_on_its_page(airwar):
    printed = airwar("batch toy.yaml --set days=1 --runs 2 --workers 1 --out b").stdout.splitlines()
    assert printed[2].startswith("In 2 runs of toy, the RAF wins 100%")
    assert f'<p class="verdict">{printed[2]}</p>' in Path("b/report.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("values", "words"), [("0.02,0.0201", "RAF losses overlap"), ("0.01,0.08", "is wider than the 95%")]
)
def test_a_sweep_says_whether_its_intervals_overlap(airwar, monkeypatch, values, words):
    monkeypatch.setattr("airwar.show.study.files", lambda *_: {})
    line = f"batch toy.yaml --set days=1 --set defence=0 --runs 8 --workers 1 --sweep attack={values}"
    assert words in " ".join(airwar(line).stdout.split())


def test_the_points_of_a_sweep_get_the_warnings_of_check(airwar, monkeypatch):
    monkeypatch.setattr("airwar.show.study.files", lambda *_: {})  # drawing is most of the time
    line = "batch --set end=1940-08-13 --runs 1 --workers 1 --json --sweep combat.escort_hurry=0.5"
    done = airwar(line)
    assert "warning: --sweep at combat.escort_hurry=0.5: " in done.stderr
    assert "no longer has an effect" in done.stderr and json.loads(done.stdout)["runs"] == 1
