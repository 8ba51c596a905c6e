import gzip
import json
import shutil

import pytest

from airwar import games
from airwar.core.journal import FILE_NAME, encode
from tests.show.air.sample import airwar, lines_of, printed, rewrite

GAMES = {"battle-of-britain": {"end": "1940-08-13"}, "afrika-korps": {"calendar.turns": 2}}


@pytest.fixture(scope="module", params=GAMES)
def original(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("run")
    games.run(games.load(request.param, GAMES[request.param]), seed=3).save(folder)
    return folder


@pytest.fixture
def run(original, tmp_path):
    return shutil.copytree(original, tmp_path / "run")


def difference(run):
    result = airwar("replay", run, "--verify", "--json")
    assert result.exit_code == 1, result.output
    return json.loads(result.stdout)["difference"]


def first(lines, *kinds):
    return next((number, line) for number, line in enumerate(lines, 1) if line["kind"] in kinds)


def test_a_run_verifies_twice_in_one_process(run):
    found = printed("replay", run, "--verify")
    assert found["verified"]
    assert found["events"] == len(lines_of(run)) - 2
    assert sorted([*found["files"], FILE_NAME]) == sorted(path.name for path in run.iterdir())
    assert printed("replay", run, "--verify") == found


def test_other_spacing_and_line_ends_change_nothing(run):
    rewrite(run, lines_of(run))
    for path in run.glob("*.csv"):
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert printed("replay", run, "--verify")["verified"]


def test_a_journal_by_itself_verifies_and_says_so(original, tmp_path):
    shutil.copy(original / FILE_NAME, tmp_path)
    result = airwar("replay", tmp_path, "--verify")
    assert result.exit_code == 0
    assert "No tables" in result.stdout


def test_an_edited_event_is_shown_with_its_line(run):
    lines = lines_of(run)
    number, event = first(lines, "takeoff", "move")
    unit, event["unit"] = event["unit"], "Nobody"
    rewrite(run, lines)
    result = airwar("replay", run, "--verify")
    assert result.exit_code == 1
    assert f"{FILE_NAME}:{number}: " in result.stdout
    assert f"'unit' is 'Nobody' here, but {unit!r} when played again" in result.stdout


@pytest.mark.parametrize("edit", [lambda lines: lines.pop(-2), lambda lines: lines.insert(-1, lines[-2])])
def test_a_missing_or_extra_event_differs(run, edit):
    lines = lines_of(run)
    edit(lines)
    rewrite(run, lines)
    assert difference(run)["what"] == "event"


@pytest.mark.parametrize("nonsense", ["fly to the moon", None, {"a": [1]}])
def test_an_order_made_illegal_is_a_difference_on_its_line(run, nonsense):
    lines = lines_of(run)
    number, event = first(lines, "scramble", "order")
    event["orders" if "orders" in event else "order"] = nonsense
    rewrite(run, lines)
    found = difference(run)
    assert found["what"] == "event"
    assert int(found["where"].rpartition(":")[2]) <= number


@pytest.mark.parametrize(
    ("edit", "what"),
    [
        (lambda header: header.update(seed=4), "event"),
        (lambda header: header.update(drawn={"a": 1}), "header"),
        (lambda header: header["scenario"].update(title="Another"), "digest"),
        (lambda header: header["scenario"].pop("map"), "header"),
    ],
)
def test_an_edited_header_differs(run, edit, what):
    lines = lines_of(run)
    edit(lines[0])
    rewrite(run, lines)
    assert difference(run)["what"] == what


def test_other_rules_are_called_another_model_and_still_told(run):
    lines = lines_of(run)
    lines[0]["model"] = "long ago"
    lines[0]["scenario"]["forgotten_rule"] = 1
    rewrite(run, lines)
    assert difference(run)["message"].startswith("the model differs")
    assert airwar("replay", run, "--list").exit_code == 0


def test_rules_changed_under_the_same_name_are_not_called_damage(run):
    header, *events, _ = lines_of(run)
    first(events, "takeoff", "move")[1]["unit"] = "Nobody"
    (run / FILE_NAME).write_bytes(encode(header, events)[0])
    assert "matches its digest: either other rules made it" in difference(run)["message"]
    header["scenario"]["forgotten_rule"] = 1
    (run / FILE_NAME).write_bytes(encode(header, events)[0])
    assert difference(run)["what"] == "model"


def test_a_journal_cut_short_matches_as_far_as_it_goes(run):
    text = gzip.decompress((run / FILE_NAME).read_bytes())
    (run / FILE_NAME).write_bytes(gzip.compress(text[:-2000], 1))
    assert difference(run)["what"] == "cut_short"


def test_an_edited_table_is_shown_with_its_line_and_column(run):
    table = next(path for path in (run / "daily.csv", run / "turns.csv") if path.exists())
    head, row, *rest = table.read_text().split("\n")
    table.write_text("\n".join([head, row + "9", *rest]))
    found = difference(run)
    assert found["where"] == f"{table}:2"
    assert repr(head.rpartition(",")[2]) in found["message"]


def test_a_missing_table_or_an_edited_summary_differs(run):
    summary = json.loads((run / "summary.json").read_text())
    (run / "summary.json").write_text(json.dumps(summary | {"winner": "nobody"}))
    assert "'winner' is 'nobody'" in difference(run)["message"]
    (run / "losses.csv").unlink()
    assert difference(run)["what"] == "table"
