"""`airwar view`, and the data that it puts in the page."""

import gzip
import json
import re
import webbrowser
from pathlib import Path

import pytest
from click.testing import CliRunner

from airwar.cli.commands import view as view_command
from airwar.cli.main import main
from airwar.core.errors import InputError
from airwar.core.journal import read_journal
from airwar.show.air.view import page
from airwar.show.air.view.flat import flat
from tests.show.air import small_war
from tests.show.land import skirmish


def view(*arguments, typed=None):
    return CliRunner().invoke(main, ["view", *map(str, arguments)], input=typed)


def data_of(folder, *options):
    result = view(folder, "--force", *options)
    assert result.exit_code == 0, result.output
    html = Path(result.stdout.strip()).read_text(encoding="utf-8")
    return json.loads(re.search(r'id="campaign">(.*?)</script>', html)[1])


def told(data, side, raid=0):
    return " ".join(data["texts"][number] for _, _, number in data["raids"][raid]["lines"][side])


@pytest.fixture
def folder(tmp_path):
    return small_war.write(tmp_path / "run")


@pytest.fixture
def opened(monkeypatch):
    addresses = []
    monkeypatch.setattr(webbrowser, "open", lambda address: addresses.append(address) or True)
    return addresses


def test_writes_one_file_prints_its_path_and_asks_nothing_in_a_pipe(folder, opened):
    result = view(folder)
    assert (result.exit_code, result.output, opened) == (0, f"{folder / 'view.html'}\n", [])
    assert sorted(path.name for path in folder.iterdir()) == ["journal.jsonl.gz", "view.html"]


@pytest.mark.parametrize(("typed", "opens"), [("\n", True), ("n\n", False), ("", False)])
def test_offers_to_open_the_page_at_a_terminal(folder, opened, monkeypatch, typed, opens):
    monkeypatch.setattr(view_command, "_at_a_terminal", lambda: True)
    assert view(folder, typed=typed).exit_code == 0
    assert opened == [(folder / "view.html").as_uri()] * opens


def test_replaces_a_file_only_when_forced_and_gives_the_same_bytes(folder, tmp_path):
    out = tmp_path / "map.html"
    out.write_text("mine")
    refused = view(folder, "--out", out)
    assert (refused.exit_code, out.read_text()) == (2, "mine")
    assert "--force" in refused.stderr
    view(folder, "--out", out, "--force")
    view(folder)
    assert out.read_bytes() == (folder / "view.html").read_bytes()


def test_a_folder_with_no_journal_is_refused(tmp_path):
    result = view(tmp_path)
    assert (result.exit_code, list(tmp_path.iterdir())) == (2, [])
    assert "no journal here" in result.stderr


@pytest.mark.parametrize(
    "damage",
    [
        {"radar": {"kinds": {"CH": {}}}},
        {"production": {"works": {"x": 1}}},
        {"radar": {"range_scale": "far"}},
    ],
)
def test_a_damaged_header_is_named(tmp_path, damage):
    result = view(small_war.write(tmp_path, small_war.header(**damage)))
    assert result.exit_code == 2
    assert f"scenario.{next(iter(damage))}" in result.stderr


def test_a_journal_cut_after_any_event_is_shown_up_to_it_with_a_warning(folder):
    journal = folder / "journal.jsonl.gz"
    lines = gzip.decompress(journal.read_bytes()).splitlines(keepends=True)
    for kept, last in enumerate(small_war.events(), 2):
        journal.write_bytes(gzip.compress(b"".join(lines[:kept]) + lines[kept][:9]))
        assert data_of(folder)["end"] == last["t"]
        assert "Warning: the journal was cut short" in (folder / "view.html").read_text(encoding="utf-8")


def test_a_move_replaces_the_rest_of_the_path(folder):
    path = data_of(folder)["flights"][1]["path"]
    assert (path[0][0], path[-1][0]) == (610, 650)
    assert list(flat(**small_war.WISSANT)) not in [row[1:3] for row in path]
    assert [row[3:] for row in path if row[0] == 620] == [[10000, 80]] * 2


def test_the_raf_is_told_only_what_was_reported_or_seen(folder):
    data = data_of(folder)
    known = told(data, "raf")
    assert all(fact in known for fact in ("about 33 aircraft", "64 Squadron loses", "40% damaged"))
    assert "64 Squadron fights Do 17s near Ashford." in known
    assert not any(secret in known for secret in ("Wissant", "30 bombers", "tonnes", "fuel off", "claim"))
    assert told(data, "raf", raid=1) == ""


def test_the_germans_are_told_only_of_their_own_forces_and_what_they_met(folder):
    known = told(data_of(folder), "luftwaffe")
    assert all(fact in known for fact in ("meets British fighters", "28.0 tonnes", "I/KG 2 loses", "claim 5"))
    assert not any(secret in known for secret in ("64 Squadron", "RAF", "40%", "Rye", "heavy", "killed"))


def test_the_germans_name_no_headquarters_and_cannot_place_a_lone_loss(tmp_path):
    events = small_war.events()
    for event in events:
        if event.get("place") == "near Ashford":
            event["place"] = "near Uxbridge"
        if event.get("cause") == "fuel":
            event |= {"flight": None, "raid": None, "cause": "night"}
    data = data_of(small_war.write(tmp_path, happenings=events))
    assert "near Uxbridge" in told(data, "raf")
    assert "meets British fighters near Rye" in told(data, "luftwaffe")
    assert not any("Uxbridge" in data["texts"][mark["luftwaffe"]] for mark in data["marks"])
    assert (bool(data["marks"][-1]["truth"]), bool(data["marks"][-1]["luftwaffe"])) == (True, False)


def test_a_raid_or_a_day_has_a_page_of_its_own(folder):
    first, second = data_of(folder, "--raid", "FIRST"), data_of(folder, "--date", "14 Aug 1940")
    assert sorted(path.name for path in folder.glob("*.html")) == ["view-1940-08-14.html", "view-FIRST.html"]
    whole = data_of(folder)
    assert (first["begin"], first["end"], second["begin"], second["end"]) == (600, 680, 1440, 2100)
    assert [[raid["id"] for raid in data["raids"]] for data in (first, second)] == [["first"], ["second"]]
    assert (first["flights"], len(second["flights"])) == (whole["flights"][:2], 1)
    assert told(first, "truth") == told(whole, "truth")
    assert [state["damage"] for state in second["sites"][0]["history"]] == [0.4, 0], "bombed the day before"
    assert first["rolls"] == second["rolls"] == whole["rolls"]


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["--raid", "frist"], "'airwar replay DIR --list' names them all"),
        (["--date", "1940-08-20"], "Give a date from 1940-08-13 to 1940-08-14"),
        (["--raid", "first", "--date", "1940-08-13"], "Give one"),
    ],
)
def test_a_part_that_is_not_there_is_refused(folder, options, said):
    result = view(folder, *options)
    assert (result.exit_code, list(folder.glob("*.html"))) == (2, [])
    assert said in result.stderr


def test_a_land_game_is_only_shown_whole(tmp_path):
    result = view(skirmish.logged(tmp_path, skirmish.events()).path, "--date", "1940-08-13")
    assert result.exit_code == 2
    assert "a land game, which is shown whole. Leave out --date" in result.stderr


def test_python_may_give_a_date_as_text_but_not_with_a_raid(folder):
    logged = read_journal(folder)
    assert '"only":"day"' in page(logged, date="1940-08-14")
    for wrong in ({"date": "soon"}, {"date": "1940-08-13", "raid": "first"}):
        with pytest.raises(InputError):
            page(logged, **wrong)


def test_radar_reaches_as_far_as_the_scenario_says(folder, tmp_path):
    data = data_of(folder)
    assert ([site["reach"] for site in data["sites"] if "reach" in site], data["radar_line"]) == ([45], [])
    game = small_war.header(rules={"a4_radar": "game"}, board_game={"radar_line_miles": 150})
    data = data_of(small_war.write(tmp_path / "game", game))
    assert [site["reach"] for site in data["sites"] if "reach" in site] == [0]
    assert {miles for _, _, miles in data["radar_line"]} == {75}
