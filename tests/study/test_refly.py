import pytest

from airwar import games
from airwar.study.refly import effect, luck
from tests.show.air.sample import airwar, lines_of, printed, rewrite


@pytest.fixture(scope="module")
def result():
    return games.run(games.load("battle-of-britain", {"end": "1940-08-13"}), seed=3)


@pytest.fixture
def refly(result, tmp_path):
    """The command line that flies the day's first big raid again."""
    result.save(tmp_path / "run")
    raid = next(row["raid"] for row in result.raids if row["bombers"] > 20 and row["raf_losses"])
    return ["replay", tmp_path / "run", "--raid", raid, "--workers", 1, "--refly"]


def test_the_percentile_counts_half_of_the_ties():
    found = luck(2, [0, 1, 1, 2, 2, 2, 2, 2, 3, 9])
    assert found["percentile"] == 55
    assert (found["at_least_logged"]["chance"], found["at_most_logged"]["chance"]) == (0.7, 0.8)
    assert luck(0, [0, 0, 0])["percentile"] == 50


def test_pairing_takes_out_the_luck_that_both_flights_share():
    difference = effect([0, 50, 100], [2, 52, 102])["difference"]
    assert (difference["low"], difference["mean"], difference["high"]) == (2, 2, 2)


def test_flights_differ_but_come_out_the_same_on_any_number_of_workers(refly):
    found = printed(*refly, 8)
    lost = found["figures"]["luftwaffe_losses"]
    assert lost["logged"] == printed(*refly[:4])["luftwaffe_losses"]
    assert lost["reflown"]["sd"] > 0
    assert printed(*refly, 8, "--workers", 2) == found


def test_a_setting_that_changes_nothing_changes_no_flight(refly):
    for figure in printed(*refly, 4, "--set", "title=Another")["figures"].values():
        assert figure["difference"]["mean"] == figure["difference"]["sd"] == 0
        assert figure["changed_with_logged_luck"] == figure["logged"]


def test_deadlier_guns_cost_the_luftwaffe_more(refly):
    flags = [*refly, 8, "--set", "guns.scale=100"]
    assert printed(*flags)["figures"]["luftwaffe_losses"]["difference"]["low"] > 0
    assert "With guns.scale=100" in airwar(*flags).stdout


def test_a_raid_is_flown_again_with_its_own_order_changed(refly, result):
    found = printed(*refly, 1)
    order = result.header["scenario"]["plan"]["raids"][int(found["order"].removeprefix("plan.raids."))]
    assert order["time"][:5] == printed(*refly[:4])["time"]
    feint = printed(*refly, 3, "--set", f"{found['order']}.feint=true")["figures"]["tonnes_on_target"]
    assert feint["changed"]["mean"] == 0 < feint["reflown"]["mean"]


def test_a_raid_whose_target_is_changed_is_flown_at_the_new_one(refly):
    order = printed(*refly, 1)["order"]
    flags = [*refly, 2, "--set", f"{order}.target=Dover"]
    assert any(figure["difference"]["mean"] for figure in printed(*flags)["figures"].values())
    moved = airwar(*flags, "--set", f"{order}.time='05:01'")
    assert moved.exit_code == 2 and "no longer has" in moved.stderr


def test_another_defender_may_be_named_in_any_case(refly):
    usual, other = (printed(*refly, 2, "--set", f"players.raf={name}") for name in ("big-wing", "Big-Wing"))
    assert usual["figures"] == other["figures"]
    assert any(figure["difference"]["mean"] for figure in other["figures"].values())


def test_a_defender_named_by_a_flag_stays_unless_another_is_set(tmp_path):
    scenario = games.load("battle-of-britain", {"end": "1940-08-13"})
    (result := games.run(scenario, 3, {"raf": "big-wing"})).save(tmp_path / "run")
    raid = max(result.raids, key=lambda row: row["raf_losses"])["raid"]
    flags = ["replay", tmp_path / "run", "--raid", raid, "--workers", 1, "--refly", 2, "--set"]
    for figure in printed(*flags, "players.luftwaffe=offensive")["figures"].values():
        assert figure["difference"]["mean"] == figure["difference"]["sd"] == 0
    usual = printed(*flags, f"players.raf={scenario.players['raf']}")["figures"]
    assert any(figure["difference"]["mean"] for figure in usual.values())


def test_a_setting_is_shown_as_it_was_typed(refly):
    flags = [*refly, 1, "--set", "plan.raids.0.escort={Bf 109: 100}"]
    assert "With plan.raids.0.escort={Bf 109: 100} from" in airwar(*flags).stdout
    assert printed(*flags)["settings"] == {"plan.raids.0.escort": "{Bf 109: 100}"}


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ([0], "from 1 to 100,000"),
        ([2, "--set", "guns.scal=2"], "Did you mean 'scale'"),
        ([2, "--set", "players.raf=dowdng"], "Did you mean 'dowding'"),
        ([2, "--set", "units.32 Squadron.aircraft=3"], "its map and units as they were"),
        ([2, "--set", "rules.a2_scale=game"], "the length of a turn (A2) can't change"),
    ],
)
def test_bad_input_is_named(refly, flags, message):
    result = airwar(*refly, *flags)
    assert result.exit_code == 2
    assert message in result.stderr


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda lines, raid: lines[0].update(model="long ago"), "the model differs"),
        (lambda lines, raid: lines.remove(_first(lines, "raid_over", raid)), "ends before this raid"),
        (lambda lines, raid: lines.remove(_first(lines, "loss", raid)), "doesn't fly again as it was logged"),
    ],
)
def test_a_raid_that_cant_be_flown_as_logged_is_refused(refly, edit, message):
    lines = lines_of(refly[1])
    edit(lines, refly[3])
    rewrite(refly[1], lines)
    result = airwar(*refly, 2)
    assert result.exit_code == 2
    assert message in result.stderr


def test_a_flight_that_raises_ends_the_command_with_its_message(refly, monkeypatch):
    monkeypatch.setattr("airwar.air.campaign.replay.Campaign", lambda *given: 1 / 0)
    result = airwar(*refly, 2)
    assert result.exit_code == 1
    assert "error: ZeroDivisionError" in result.stderr


def _first(lines, kind, raid):
    return next(line for line in lines if line["kind"] == kind and line["raid"] == raid)
