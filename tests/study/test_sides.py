"""Studies of an air scenario in which the Luftwaffe defends and the USAAF attacks."""

import json
import re
from pathlib import Path

import pytest

from airwar import games
from airwar.core.files.yamlfile import dump_yaml

NAMES = {"raf": "luftwaffe", "luftwaffe": "usaaf"}


@pytest.fixture(scope="module")
def renamed(tmp_path_factory):
    document = games.load(settings={"end": "1940-08-14"}).model_dump(mode="json")
    for side, role in (("raf", "defender"), ("luftwaffe", "attacker")):
        document["combat"][f"{role}_lethality"] = document["combat"].pop(f"{side}_lethality")
    document["sides"]["defender"]["title"], document["sides"]["attacker"]["title"] = "Luftwaffe", "USAAF"
    document |= {"posterior": {}, "parameters": {"guns.scale": {"low": 0.5, "high": 2}}}
    text = re.sub(r"\b(raf|luftwaffe)(?![a-z])", lambda side: NAMES[side[0]], dump_yaml(document))
    path = tmp_path_factory.mktemp("sides") / "renamed.yaml"
    path.write_text(text, encoding="utf-8")
    return str(path)


@pytest.fixture
def study(airwar, renamed):
    def conduct(line):
        name = line.split()[0]
        printed = airwar(f"{line} --workers 1 --out out", renamed).stdout
        summary = json.loads(Path("out", f"{name}.json").read_text(encoding="utf-8"))["summary"]
        assert not summary["failed"] and not re.search(r"\b(RAF|raf_|Fighter Command)", f"{printed}{summary}")
        return summary

    return conduct


def test_a_batch_gives_both_sides_odds(study):
    assert list(study("batch --runs 2 --set victory.days=1")["wins"]) == ["luftwaffe", "usaaf"]


def test_a_tournament_takes_commanders_by_side(study):
    summary = study("tournament --runs 2 --player usaaf=plan --luftwaffe dowding,random")
    assert summary["commanders"] == {"usaaf": ["plan"], "luftwaffe": ["dowding", "random"]}
    assert {"usaaf", "luftwaffe", "luftwaffe_margin"} < set(summary["table"][0])


@pytest.mark.parametrize(
    ("line", "words"), [("tournament --raf dowding", "has no side 'raf'"), ("claims", "the board game")]
)
def test_a_side_that_is_not_there_is_refused(airwar, renamed, line, words):
    assert words in airwar(line, renamed, code=2).stderr


def test_validation_scores_each_sides_losses(study):
    summary = study("validate --runs 2")
    assert list(summary["scores"]) == ["luftwaffe_losses", "usaaf_losses"]
    assert "luftwaffe_serviceable" in summary


def test_a_record_is_read_by_the_sides_names(airwar, renamed):
    Path("record.csv").write_text("date,luftwaffe_losses,usaaf_losses,usaaf_max\n1940-08-13,13,45,50\n")
    said = airwar("check record.csv --scenario", renamed, code=2).stderr
    assert "'usaaf_max'. Name it like luftwaffe_losses_min or usaaf_losses_max." in said
