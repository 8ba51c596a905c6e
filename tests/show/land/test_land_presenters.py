import pytest

from airwar.core.errors import InputError
from airwar.core.hexes import parse_hex
from airwar.land import tables
from airwar.show.land import replay, report, textmap, view
from airwar.show.land.board import Board
from airwar.show.land.position import Position
from airwar.show.land.territory import territory
from tests.show.land.skirmish import HOSTILE, events, logged


def told(journal, **filters):
    return [event["text"] for event in replay.data(journal, **filters)["events"]]


def test_the_tables_count_each_turn_and_the_summary_the_whole():
    turns, summary = tables.every(events())["turns"], tables.summary(events())
    assert turns.column("blue_strength") == [12, 6]
    assert turns.column("blue_losses") == [0, 6]
    assert turns.column("red_objectives") == [0, 1]
    assert turns.column("red_points") == [None, 3]
    assert summary.items() >= {"winner": "red", "margin": 3, "turns": 2, "blue_losses": 6}.items()


def test_the_replay_gives_each_battle_its_odds_and_roll(tmp_path):
    story = told(logged(tmp_path, events()))
    assert "Red r1 against b1 at Orel (0305): 18 to 6 is 3-1, roll 6, defender eliminated." in story
    assert not any("moves" in line or "starts" in line for line in story)


def test_the_replay_follows_a_turn_or_a_unit(tmp_path):
    journal = logged(tmp_path, events())
    assert "Red r1 moves from 0301 to 0304." in told(journal, turn=1)
    assert [e["kind"] for e in replay.data(journal, unit="B1")["events"]] == ["unit", "battle", "loss"]
    assert [row["battles"] for row in replay.data(journal, listing=True)["turns"]] == [0, 1]


def test_under_fog_a_side_is_told_only_what_it_knew(tmp_path):
    journal = logged(tmp_path, events(fog=True))
    story = " ".join(line for turn in (1, 2) for line in told(journal, side="red", turn=turn))
    assert "e1 (infantry) at 0305" in story
    assert not any(secret in story for secret in ("b1", "b2", "Supply"))
    assert "Supply has failed." in told(journal, side="blue")
    assert [Position(journal.events, side).holders["0305"] for side in ("red", "blue")] == ["red", "blue"]


@pytest.mark.parametrize("filters", [{"turn": 3}, {"unit": "r9"}, {"side": "green"}])
def test_a_filter_that_matches_nothing_is_refused(tmp_path, filters):
    with pytest.raises(InputError, match=f"--{next(iter(filters))}: (there is no|unknown)"):
        replay.data(logged(tmp_path, events()), **filters)


@pytest.mark.parametrize(
    ("number", "change"),
    [
        (0, {"rows": ["..", "."]}),
        (0, {"heights": ["0"]}),
        (0, {"legend": {}}),
        (0, {"sides": ["red", "red"]}),
        (2, {"side": "green"}),
        (8, {"path": []}),
        (8, {"path": ["0301\n"]}),
        (12, {"attack": "many"}),
    ],
)
def test_a_damaged_event_is_named_by_its_line(tmp_path, number, change):
    damaged = events()
    damaged[number] |= change
    for presenter in (replay.data, report.page, view.page):
        with pytest.raises(InputError, match=f":{number + 2}: "):
            presenter(logged(tmp_path, damaged))


@pytest.mark.parametrize("length", [1, 9])
def test_a_game_cut_short_is_still_shown(tmp_path, length):
    journal = logged(tmp_path, events()[:length])
    assert "At the end" in report.page(journal)
    assert "Skirmish" in view.page(journal)


def test_the_reports_charts_can_be_had_as_figures(tmp_path):
    figures = report.figures(logged(tmp_path, events()))
    blue = {name: list(figure.axes[0].lines[1].get_ydata()) for name, figure in figures.items()}
    assert blue == {"strength": [12, 6], "losses": [0, 6]}


@pytest.mark.parametrize(("fog", "far_corner"), [(False, "blue"), (True, "nobody")])
def test_ground_goes_to_the_nearer_side(fog, far_corner):
    start = events(fog)[:6]
    start[0] |= {"rows": [row + "......" for row in start[0]["rows"]], "heights": []}
    owners = territory(Board(start[0]), Position(start))
    found = [owners.get(parse_hex(label), "nobody") for label in ("0302", "0303", "0304", "0401", "0412")]
    assert found == ["red", None, "blue", "nobody", far_corner]  # 0303 is midway, and 0401 is sea


def test_names_stay_text(tmp_path, capsys):
    journal = logged(tmp_path, events(town=HOSTILE))
    replay.show(replay.data(journal))
    textmap.close(Board(journal.events[0]), Position(journal.events), parse_hex("0305"))
    assert "\x1b" not in capsys.readouterr().out
    assert "<img src=x" not in report.page(journal) + view.page(journal)


def test_the_text_map_puts_each_thing_in_its_hex(capsys):
    start = events()[:6]
    textmap.whole(Board(start[0]), Position(start))
    rows = capsys.readouterr().out.splitlines()[2:6]
    assert rows == ["01 = = = 1 . O", "02  . . w 1 . .", "03 X . . 1 O .", "04  ~ . . 1 . ."]
    textmap.close(Board(start[0]), Position(start), parse_hex("0305"))
    assert "|O:b1" in capsys.readouterr().out
