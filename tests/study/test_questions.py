import json
import math
from pathlib import Path

import pytest

from airwar.study.batch import batch
from airwar.study.compare import compare
from airwar.study.sensitivity import sensitivity
from tests.study.toy import SORTIES, toy

CUBE = {f"x.{n}": (-math.pi, math.pi) for n in range(3)}
ISHIGAMI = {"x.0": (0.3139, 0.5576), "x.1": (0.4424, 0.4424), "x.2": (0.0, 0.2437)}
VARIANCE = 13.845


def test_a_scenario_compared_with_itself_differs_by_exactly_zero():
    fitted = toy(posterior={"attack": [0.01, 0.02, 0.04]})
    study = compare([fitted, fitted], 10, workers=2)
    assert study.summary["scenarios"] == ["toy", "toy (2)"]
    assert {(row["difference"], row["low"], row["high"]) for row in study.differences} == {(0, 0, 0)}


def test_pairing_finds_the_true_difference_and_its_narrowing_is_as_measured():
    base, other = toy(), toy(attack=0.021)
    row = next(r for r in compare([base, other], 100, workers=1).differences if r["figure"] == "raf_losses")
    assert row["difference"] == pytest.approx(3 * sum(SORTIES) * 0.6 * 0.001, abs=0.5)
    apart = [batch(each, 100, workers=1).summary["figures"]["raf_losses"] for each in (base, other)]
    assert row["baseline"] == apart[0]["mean"]
    unpaired = math.hypot(*(figure["high"] - figure["low"] for figure in apart))
    assert row["narrowing"] == pytest.approx(unpaired / (row["high"] - row["low"]), rel=1e-3)
    assert row["narrowing"] > 3


def test_no_changed_winner_is_not_proof_of_no_difference():
    wins = compare([toy(threshold=0), toy(threshold=0, attack=0.03)], 20, workers=1).differences[0]
    assert wins["low"] < wins["difference"] == 0 < wins["high"]


@pytest.mark.parametrize("flag", ["--vs", "--set"])
def test_compare_takes_sets_of_values(airwar, flag):
    result = airwar(f"compare toy.yaml {flag} attack=0.04 --runs 5 --workers 1 --out c")
    assert "attack=0.04" in result.stdout
    assert {"chart.png", "report.html", "differences.csv"} < {path.name for path in Path("c").iterdir()}


def test_compare_needs_two(airwar):
    assert "add --vs" in airwar("compare toy.yaml", code=2).stderr


@pytest.mark.parametrize("noise", [0, 2.5])
def test_the_ishigami_function_has_its_known_indices_whatever_the_noise(noise):
    study = sensitivity(toy(days=0, noise=noise), 1024, ranges=CUBE, figures=["ishigami"], workers=1)
    found = study.summary["figures"]["ishigami"]
    assert found["noise_share"] == pytest.approx(noise**2 / (noise**2 + VARIANCE), abs=0.04)
    assert [row["parameter"] for row in found["parameters"]] == ["x.0", "x.1", "x.2"]
    for row in found["parameters"]:
        for name, truth in zip(("first", "total"), ISHIGAMI[row["parameter"]], strict=True):
            assert row[name] == pytest.approx(truth, abs=0.08)
            assert row[f"{name}_low"] - 0.01 <= truth <= row[f"{name}_high"] + 0.01


def test_noise_is_not_mistaken_for_an_effect(airwar):
    line = "sensitivity toy.yaml --samples 32 --workers 1 --json"
    losses = json.loads(airwar(line).stdout)["figures"]["raf_losses"]
    assert [row["parameter"] for row in losses["parameters"][:2]] == ["attack", "contact"]
    assert losses["parameters"][2]["total"] < 0.03
    assert not losses["lost_in_noise"]
    idle = sensitivity(toy(days=7), 32, ranges={"idle": (0, 1)}, workers=1)
    assert idle.summary["figures"]["raf_losses"]["lost_in_noise"]


def test_a_parameter_that_is_set_is_held_fixed(airwar):
    found = json.loads(airwar("sensitivity toy.yaml --set attack=0.03 --samples 8 --workers 1 --json").stdout)
    assert list(found["ranges"]) == ["defence", "contact", "idle"]


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--range attack", "KEY=LOW,HIGH"),
        ("--range attack=2,1", "lower number first"),
        ("--range name=1,2", "not a number"),
        ("--figure raf_loses", "Did you mean 'raf_losses'"),
    ],
)
def test_bad_sensitivity_input(airwar, flags, words):
    assert words in airwar(f"sensitivity toy.yaml --workers 1 --out s {flags}", code=2).stderr
    assert not Path("s").exists()
