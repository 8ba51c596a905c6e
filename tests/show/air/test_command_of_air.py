"""The verdict's measures, as the report, the viewer and the stories give them."""

import base64
import html
from datetime import date

import msgspec
import pytest

from airwar import games
from airwar.core.loader import BUILT_IN
from airwar.events import air
from airwar.show.air import measures, story, summary
from airwar.show.air.campaign import Campaign
from airwar.show.air.header import Header, Scenario
from airwar.show.sides import Sides
from tests.show.air import sample
from tests.show.air.sample import airwar, printed
from tests.show.air.test_report import Page

RECORD = BUILT_IN / "battle-of-britain" / "record.csv"


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    """Four days of a thinned plan: two raided in force, one lightly, and one not at all."""
    folder = tmp_path_factory.mktemp("run")
    raids = [
        {"date": f"1940-08-{day}", "time": "12:00", "target": "Kenley", "bombers": {"He 111": bombers}}
        for day, bombers in ((13, 200), (14, 20), (15, 120))
    ]
    rule = {"victory.opposition_days": 3, "victory.raiding_days": 2}
    games.run(games.load(games.DEFAULT, {"end": "1940-08-16", "plan.raids": raids} | rule), 1).save(folder)
    return folder


def test_the_report_judges_the_days_as_the_verdict_does(run):
    header, *events, _ = sample.lines_of(run)
    campaign = Campaign(msgspec.convert(header, Header), air.read(events))
    days = measures.opposition(campaign)
    assert [day.in_force for day in days] == [True, False, True, False]
    assert [day.judged and round(day.judged, 3) for day in days] == [
        None,
        None,
        campaign.verdict.lowest_opposition,
        None,
    ]


def test_the_report_and_the_viewer_give_the_measures_and_the_margin(run):
    assert airwar("report", run).exit_code == airwar("view", run).exit_code == 0
    page = Page(run / "report.html")
    drawn = "".join(base64.b64decode(source.partition(",")[2]).decode() for source in page.sources)
    for words in ("judged: the last 3 days", "fighting strength", "record: serviceable", "Luftwaffe crews"):
        assert words in drawn
    for text in (page.text, html.unescape((run / "view.html").read_text(encoding="utf-8"))):
        assert "as a percentage of the threshold" in text


def test_endurance_is_the_attackers():
    verdict = air.Verdict("raf", "", 3.0, decided_by="endurance")
    begin = air.Begin(date(1940, 8, 13), 36, "dowding", "plan", {})
    said = summary.margin(Campaign(Header(Scenario("any")), [begin, verdict]))
    assert said.startswith("Margin: +3.0%. That is the distance of the Luftwaffe's endurance")


@pytest.mark.parametrize(
    ("event", "told"),
    [
        (air.Damaged(None, 1, "raf", "A", "Defiant", "fighter", 1, 1), "by fighters. Crew wounded."),
        (air.Damaged(None, 1, "raf", "A", "Defiant", "fighter", 3, 2), "by fighters. Crews: 2 wounded."),
        (air.Transfer("A", "B", "C", True, "B is too damaged"), "now flies from C: B is too damaged."),
        (air.Transfer("A", "B", None, False, "withdrawn"), "A is out of the battle, at B: withdrawn."),
        (air.Transfer("A", "B", None, True, "becomes operational"), "A becomes operational at B."),
    ],
)
def test_wounds_and_transfers_are_told(event, told):
    assert story.sentence(event, Sides()).endswith(told)


def test_only_a_column_that_is_not_daily_is_a_fault_in_the_record(tmp_path):
    (tmp_path / "r.csv").write_text(RECORD.read_text().replace("raf_losses_min", "balloons"))
    (warning,) = printed("check", tmp_path / "r.csv")["warnings"]
    assert "'balloons' is not read" in warning["message"]
