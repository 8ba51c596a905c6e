"""A campaign in which the Luftwaffe defends is shown in its own sides' words."""

import base64
import json
import re

import pytest

from airwar import games
from airwar.core.errors import Origin
from airwar.show.air import summary
from tests.show.air.sample import HOSTILE, airwar, printed
from tests.show.air.test_view_browser import Map
from tests.show.export.test_export import aircraft, export, read_acmi

OF_1940 = re.compile(r"\b(raf|british|fighter command)(\b|_)", re.IGNORECASE)
AMERICAN = f"American{HOSTILE[0]}"


@pytest.fixture(scope="module")
def result():
    text = games.load("battle-of-britain", {"end": "1940-08-13"}).model_dump_json(exclude_none=True)
    text = text.replace("luftwaffe_lethality", "attacker_lethality").replace("luftwaffe", "usaaf")
    data = json.loads(re.sub(r'(?<=[".])raf(?=["_])', "luftwaffe", text))
    data["sides"] = {
        "defender": {"name": "luftwaffe"},
        "attacker": {"name": "usaaf", "title": "8th, USAAF", "adjective": AMERICAN},
    }
    return games.run(games.restore(data, Origin("renamed")), seed=1)


@pytest.fixture(scope="module")
def folder(result, tmp_path_factory):
    result.save(path := tmp_path_factory.mktemp("run"))
    return path


def test_the_terminal(result, folder, capsys):
    summary.card(result).show()
    assert printed("replay", folder)["raids"] == sorted(result.raids, key=lambda raid: raid["time"])
    raid = max(result.raids, key=lambda raid: raid["usaaf_losses"])["raid"]
    shown = [capsys.readouterr().out]
    for flags in ([], ["--raid", raid], ["--raid", raid, "--refly", 1, "--workers", 1]):
        shown.append(airwar("replay", folder, *flags).stdout)
    for text in shown:
        assert "Luftwaffe lost" in text and "8th, USAAF" in text and not OF_1940.search(text)


def test_the_report_and_its_charts(folder):
    assert airwar("report", folder).exit_code == 0
    words, *charts = re.split(r'base64,([^"]*)', (folder / "report.html").read_text(encoding="utf-8"))
    words += "".join(charts[1::2])
    assert "if German fighters fought" in words and "8th, USAAF lost" in words
    assert not OF_1940.search(words + "".join(base64.b64decode(chart).decode() for chart in charts[::2]))


def test_the_exports(folder):
    looks = {(each["Coalition"], each["Color"]) for each in aircraft(read_acmi(export(folder, "acmi")))}
    assert looks == {("Luftwaffe", "Blue"), ("8th, USAAF", "Orange")}
    for form in ("acmi", "geojson", "csv"):
        assert not OF_1940.search(export(folder, form))


def test_the_map(folder, page):
    war = Map(page, folder).at("16:10", "luftwaffe")
    assert not OF_1940.search(war.file.read_text(encoding="utf-8"))
    assert war.text("#views [aria-pressed=true]") == "Luftwaffe plotting table"
    assert war.text("#situation").endswith("hostile reported.")
    assert war.press("3").text("#situation").endswith(f" {AMERICAN}.")
    assert page.locator("img").count() == 0
