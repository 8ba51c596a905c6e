"""Runs and scenarios, as a notebook's user meets them."""

import gzip
import html
import re
from pathlib import Path

import pytest
from click.testing import CliRunner
from matplotlib.figure import Figure

import airwar
from airwar.cli.main import main
from tests.air.small import campaign, raid

RAID, HOSTILE = "0813-1200-london", "<script>alert(1)</script>"


@pytest.fixture(scope="module")
def result():
    return airwar.run(campaign(raid(), raid("Kenley", "15:00"), settings={"title": HOSTILE}))


@pytest.fixture(scope="module")
def land():
    return airwar.run("grant-crossroads")


@pytest.mark.parametrize("which", ["result", "land"])
def test_a_saved_run_comes_back_the_same(which, request, tmp_path):
    run = request.getfixturevalue(which)
    run.save(tmp_path / "run")
    back = airwar.open(tmp_path / "run")
    assert (back.summary, back.tables, back.journal) == (run.summary, run.tables, run.journal)
    assert back._repr_html_() == run._repr_html_()


def test_a_batch_opens_as_a_study_and_gives_up_its_runs(tmp_path):
    made = airwar.batch(campaign(raid()), 2, out=tmp_path / "batch", workers=1)
    assert airwar.open(tmp_path / "batch").runs == made.runs
    second = airwar.open(tmp_path / "batch", run=2).summary
    assert (second["seed"], second["interceptions"]) == (made.runs[1]["seed"], made.runs[1]["interceptions"])


def test_what_holds_no_result_is_refused_with_its_cause(result, tmp_path):
    with pytest.raises(airwar.InputError, match="no such folder"):
        airwar.open(tmp_path / "gone")
    with pytest.raises(airwar.InputError, match="holds no run or study"):
        airwar.open(tmp_path)
    result.save(tmp_path / "run")
    lines = gzip.decompress(result.journal).splitlines(keepends=True)
    (tmp_path / "run" / "journal.jsonl.gz").write_bytes(gzip.compress(b"".join(lines[:-20])))
    with pytest.raises(airwar.InputError, match="cut short"):
        airwar.open(tmp_path / "run")


def test_an_edited_journal_opens_with_a_warning(result, tmp_path):
    result.save(tmp_path / "run")
    edited = gzip.decompress(result.journal).replace(b'"weather":"fine"', b'"weather":"poor"')
    (tmp_path / "run" / "journal.jsonl.gz").write_bytes(gzip.compress(edited))
    with pytest.warns(UserWarning, match="changed after it was written"):
        assert airwar.open(tmp_path / "run").daily[0]["weather"] == "poor"


def test_a_loss_of_an_unknown_type_still_counts_for_its_side(result, tmp_path):
    result.save(tmp_path / "run")
    lines = gzip.decompress(result.journal).splitlines(keepends=True)
    edited = [line.replace(b'"type":"', b'"type":"New ') if b'"loss"' in line else line for line in lines]
    (tmp_path / "run" / "journal.jsonl.gz").write_bytes(gzip.compress(b"".join(edited)))
    with pytest.warns(UserWarning, match="changed after it was written"):
        daily = airwar.open(tmp_path / "run").daily
    assert sum(daily.column("luftwaffe_losses")) == result.summary["luftwaffe_losses"] > 0
    assert sum(daily.column("lost_bombers")) == 0 < result.summary["lost_bombers"]


def test_a_run_with_a_code_from_later_rules_opens_and_keeps_it(result, tmp_path):
    result.save(tmp_path / "run")
    edited = gzip.decompress(result.journal).replace(b'"cause":"fighter"', b'"cause":"ramming"')
    (tmp_path / "run" / "journal.jsonl.gz").write_bytes(gzip.compress(edited))
    with pytest.warns(UserWarning, match="changed after it was written"):
        causes = airwar.open(tmp_path / "run").losses.column("cause")
    assert causes.count("ramming") == result.losses.column("cause").count("fighter") > 0


def test_a_commander_is_journalled_under_his_own_spelling():
    assert airwar.run(campaign(raid()), players={"Luftwaffe": " PLAN"}).events[0]["luftwaffe"] == "plan"


def test_reprs_are_short_and_dir_lists_the_tables(result):
    assert repr(result).startswith("<Result: battle-of-britain, seed 1; winner: raf; tables: daily, raids")
    assert repr(airwar.load()) == "<Scenario 'battle-of-britain': The Battle of Britain>"
    assert {"daily", "raids", "story", "figures"} <= set(dir(result))


def test_a_card_gives_the_verdict_and_keeps_names_as_text(result):
    assert result.summary["verdict"] in html.unescape(result._repr_html_())
    for card in (result._repr_html_(), campaign(settings={"title": HOSTILE})._repr_html_()):
        assert HOSTILE not in card and HOSTILE in html.unescape(card) and len(card) < 10_000


def test_a_story_is_what_the_command_prints(result, tmp_path):
    result.save(tmp_path / "run")
    printed = CliRunner().invoke(main, ["replay", str(tmp_path / "run"), "--raid", RAID]).stdout
    assert result.story(RAID) + "\n" == printed and "Do 17" in printed
    with pytest.raises(airwar.InputError, match=RAID):
        result.story("0813-1200-lundon")


def test_a_wrong_raid_or_column_is_told_the_mend(result):
    with pytest.raises(airwar.InputError, match="by its id"):
        result.story(result.raids[0])
    with pytest.raises(KeyError, match="Did you mean 'raf_losses'"):
        result.daily.column("raf_loss")


def test_the_charts_are_figures_of_the_runs_own_losses(result):
    charts = result.figures()
    assert all(isinstance(chart, Figure) for chart in charts.values())
    assert [bar.get_height() for bar in charts["daily"].axes[1].patches] == [
        result.summary["luftwaffe_losses"]
    ]
    assert charts["daily"]._repr_png_().startswith(b"\x89PNG")


def test_the_map_stands_in_a_sandbox_and_can_be_of_one_raid(result):
    whole, one = result.map(), result.map(raid=RAID)
    assert "0813-1500-kenley" in whole.html and "0813-1500-kenley" not in one.html and RAID in one.html
    framed = re.fullmatch(
        r'<iframe .* sandbox="allow-scripts" .* srcdoc="([^"]*)"></iframe>', one._repr_html_()
    )
    assert html.unescape(framed[1]) == one.html and len(repr(one)) < 50


def test_a_land_game_has_a_map_and_charts_but_no_raids(land):
    assert land.figures() and "<svg" in land.map().html
    with pytest.raises(airwar.InputError, match="land game"):
        land.story(RAID)


def test_type_checkers_are_told_the_same_public_names():
    stub = Path(airwar.__file__).with_suffix(".pyi").read_text(encoding="utf-8")
    assert sorted(re.findall(r'"(\w+)"', stub)) == sorted(airwar.__all__)


def test_every_public_name_can_be_had_and_is_in_the_reference():
    reference = (Path(__file__).parents[2] / "docs" / "reference" / "python.md").read_text(encoding="utf-8")
    for name in airwar.__all__:
        assert getattr(airwar, name) and re.search(rf"[`.]{name}[`(]", reference), name
