"""Commands given the wrong folder or file say what it is, and harm nothing."""

import os
from pathlib import Path

import pytest

from airwar import Study, open as opened
from airwar.core.journal import FILE_NAME
from tests.show.air.sample import airwar, lines_of, printed, rewrite, write

DAY = ("--set", "end=1940-08-13")
FEW = ("--runs", 2, "--workers", 1, *DAY)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def refused(*words):
    result = airwar(*words)
    assert result.exit_code == 2, result.output
    return result.stderr


def age(folder):
    for path in Path(folder).iterdir():
        os.utime(path, (1e9, 1e9))


def test_a_comparison_has_a_report_but_no_journal():
    setting = "plan.raids.0.escort={Bf 109: 100}"
    assert printed("compare", *FEW, "--vs", setting, "--out", "c")["scenarios"][1] == setting
    assert airwar("report", "c").stderr == f"The report is in {Path('c/report.html')}\n"
    assert airwar("report", "c", "--out", "copy.html").exit_code == 0
    assert Path("copy.html").read_bytes() == Path("c/report.html").read_bytes()
    assert "'airwar compare' wrote this" in refused("view", "c")


def test_a_lone_setting_is_compared_under_the_label_that_was_typed():
    Path("day.yaml").write_text("extends: battle-of-britain\nend: 1940-08-13\n")
    found = printed("compare", "day.yaml", *FEW[:4], "--set", "plan.raids.0.escort={Bf 109: 9}")
    assert found["scenarios"] == ["day", "plan.raids.0.escort={Bf 109: 9}"]


@pytest.mark.parametrize("command", ["report", "replay", "view"])
def test_an_unfinished_study_asks_to_be_resumed(command):
    Path("progress.jsonl").touch()
    assert "unfinished. Repeat its command with --resume" in refused(command, ".")


def test_a_design_is_not_taken_from_an_unfinished_study():
    Path("fit").mkdir()
    Path("fit/progress.jsonl").touch()
    assert "unfinished. Repeat its command" in refused("calibrate", "--quick", "--design", "fit")


def test_a_result_that_an_unfinished_study_is_replacing_comes_with_one_warning():
    airwar("batch", *FEW, "--out", "b")
    assert "unfinished" not in airwar("report", "b").stderr
    Path("b/progress.jsonl").touch()
    for words in (["report", "b"], ["replay", "b", "--run", 1]):
        result = airwar(*words)
        assert (result.exit_code, result.stderr.count("warning: b: a study here is unfinished")) == (0, 1)


def test_a_run_forced_over_a_batch_opens_as_a_run_and_names_what_is_left():
    airwar("batch", *FEW, "--out", "b")
    Path("b/report.html").touch()
    Path("b/view-1940-08-13.html").touch()
    age("b")
    said = airwar("run", *DAY, "--out", "b", "--force").stderr
    assert "files of the earlier result: batch.json, report.html and view-1940-08-13.html." in said
    assert printed("replay", "b", "--verify")["verified"]
    Path("b/view-1940-08-13.html").unlink()
    age("b")
    assert f"result: {FILE_NAME}." in airwar("batch", *FEW, "--out", "b", "--force").stderr
    assert "--run N" in refused("replay", "b")
    assert isinstance(opened("b"), Study)


def test_forcing_a_run_with_no_pages_warns_of_nothing():
    for _ in range(2):  # with no raids, as those after its end would be warned of
        assert "warning" not in airwar("run", *DAY, "--set", "plan.raids=[]", "--out", "r", "--force").stderr


@pytest.mark.parametrize("command", [["report"], ["view"], ["export", "--format", "csv"]])
def test_no_page_is_forced_over_its_own_journal(command, tmp_path):
    write(tmp_path)
    before = Path(FILE_NAME).read_bytes()
    assert "the file being read" in refused(*command, tmp_path, "--out", FILE_NAME, "--force")
    assert Path(FILE_NAME).read_bytes() == before


def test_no_plan_is_forced_over_its_own_diary():
    Path("d.csv").write_text("date,sorties\n1940-07-10,100\n")
    assert "the file being read" in refused("plan", "d.csv", "--out", "d.csv", "--force")


def test_a_journal_with_only_its_header_is_said_to_be_cut_short(tmp_path):
    write(tmp_path)
    rewrite(tmp_path, lines_of(tmp_path)[:1])
    assert "cut short before its first event" in refused("replay", tmp_path)


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("d.csv", "date,sorties\n1940-07-10,100\n", "Give it with --diary"),
        ("p.yaml", "raids: []\n", "Give it with --plan"),
        ("r.csv", "date,raf_losses,luftwaffe_losses\n1940-08-13,1,2\n", "Give it with --record"),
        ("s.yaml", "extend: battle-of-britain\nplan: {raids: []}\n", "a scenario needs 'extends"),
    ],
)
def test_a_file_given_as_the_scenario_is_pointed_to_its_flag(name, text, words):
    Path(name).write_text(text)
    assert words in refused("validate", name)


def test_check_knows_a_record():
    Path("r.csv").write_text("Date;RAF losses;Luftwaffe losses\n13/08/1940;13;45\n")
    assert airwar("check", "r.csv").stdout == "r.csv is a valid record, with no warnings.\n"
    Path("r.csv").write_text("date,raf_losses,luftwaffe_losses\n1940-08-13,-1,45\n")
    assert "r.csv:2: raf_losses: '-1' is negative" in refused("check", "r.csv")


@pytest.mark.parametrize(
    "words",
    [("compare", "--vs", "guns.scal=2"), ("compare", "--vs", ""), ("batch", "--sweep", "guns.scal=1,2")],
)
def test_a_bad_setting_is_blamed_on_its_own_flag(words):
    assert refused(*words).startswith(f"error: {words[1]}")
