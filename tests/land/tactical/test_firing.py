from itertools import product

import pytest

from airwar.land.match import Sealed
from tests.land.tactical.table import ROAD, Table, scenario

BATTERY = {"gun": "howitzers@0101", "eye": "observer@0110"}


def quiet(kind, place):
    return {"type": kind, "hex": place, "watch_hexes": 0}


def test_t3_a_reverse_slope_is_neither_seen_nor_fired_on():
    ridge = {"heights": "0" * 11 + "121"}
    table = Table(
        {"gun": "howitzers@0101", "tank": "tank@0108"}, {"a": "rifles@0113", "b": "rifles@0114"}, **ridge
    )
    assert table.seen() == ["0113"]
    assert "no enemy that you can see" in table.refusal("fire tank 0114")
    assert "T3" in table.refusal("plot gun 0114")


def test_t3_artillery_reaches_a_reverse_slope_that_its_observer_sees():
    red = {"gun": "howitzers@0101", "tank": "tank@0108", "eye": "observer@0120"}
    table = Table(red, {"b": "rifles@0114"}, heights="0" * 11 + "121")
    assert "T3" in table.refusal("fire tank 0114")
    assert table.do("plot gun 0114").next_turn(1).unit("b") is None


@pytest.mark.parametrize(
    ("kind", "terrain", "hexes", "needs"),
    [
        *[("rifles", ".", 3, 5), ("rifles", ".", 4, None), ("rifles", "w", 1, 6), ("rifles", "w", 2, None)],
        *[("machine guns", ".", 6, 4), ("machine guns", "w", 3, 5), ("machine guns", "w", 4, None)],
        *[("assault troops", ".", 1, 4), ("assault troops", "w", 1, 4), ("assault troops", "v", 1, 5)],
    ],
)
def test_t4_small_arms_in_woods(kind, terrain, hexes, needs):
    for roll in (needs - 1, needs) if needs else (None,):
        red = {"u": f"{kind}@0101", "eye": f"observer@01{hexes + 2:02d}"}
        world = scenario(red, {}).types
        types = {name: t.model_dump() | {"weapons": t.weapons[:1]} for name, t in world.items()}
        table = Table(red, {"b": f"rifles@01{hexes + 1:02d}"}, rows="." * hexes + terrain, types=types)
        if roll:
            assert table.do("fire u e1", roll).unit("b").disrupted == (roll == needs)
        else:
            assert "T4" in table.refusal("fire u e1")


@pytest.mark.parametrize(("dice", "lost"), [((4, 3), ["b"]), ((3, 4), ["u"]), ((5, 5), [])])
def test_t4_hand_to_hand_the_higher_die_wins(dice, lost):
    table = Table({"u": "rifles@0101"}, {"b": "rifles@0102"}, rows="ww").do("assault u e1", *dice)
    assert [event["unit"] for event in table.events("loss")] == lost


def test_t7_visibility_is_rolled_and_limits_spotting():
    for roll, seen in ((1, []), (2, ["0109"])):
        assert Table({"u": "tank@0101"}, {"b": "tank@0109"}, visibility=roll).seen() == seen


def test_t7_direct_fire_stops_at_the_visibility():
    table = Table({"u": "tank@0101", "eye": "observer@0104"}, {"b": "tank@0109"}, visibility=1)
    assert table.seen() == ["0109"]
    assert "T7" in table.refusal("fire u e1")
    assert table.do("end").do("move b 0108").events("fire") == []


def test_t7_a_concealed_unit_is_revealed_only_when_it_is_touched():
    table = Table({"u": "tank@0101"}, {"b": quiet("rifles", "0104")}, rows="...v")
    assert table.do("move u 0102").seen() == []
    assert table.next_turn().do("move u 0110").seen() == ["0104"]
    assert table.at("u") == "0103"


def test_t7_a_concealed_unit_is_revealed_when_it_fires_and_hides_again_by_moving():
    table = Table({"u": "tank@0101"}, {"b": "anti-tank gun@0106", "c": "tank@0106"}, rows=".....vv/.....v")
    assert table.do("end").do("fire c e1", 6).seen() == ["0106"]
    assert table.next_turn().next_turn().seen() == ["0106"]
    assert table.do("move c 0206").seen() == []


@pytest.mark.parametrize(
    ("kind", "hexes"), [("rifles", 4), ("half-track", 6), ("armoured car", 8), ("anti-tank gun", 10)]
)
def test_t9_spotting_ranges(kind, hexes):
    blue = {"near": f"tank@01{hexes + 2:02d}", "beyond": f"tank@01{hexes + 3:02d}"}
    assert Table({"u": f"{kind}@0102", "r": "rifles@0101"}, blue).seen() == [f"01{hexes + 2:02d}"]


def test_t9_a_unit_that_fires_is_seen_by_any_enemy_with_a_line_of_sight():
    table = Table({"u": "rifles@0101"}, {"b": "tank@0110"})
    assert table.do("end").seen() == []
    assert table.do("fire b e1", 6).do("end").seen() == ["0110"]
    assert table.do("end").seen() == []


def test_t8_indirect_fire_is_written_a_turn_ahead_and_falls_on_the_hex():
    table = Table(BATTERY, {"b": "tank@0122"}).do("plot gun 0122").do("end")
    assert table.events("fire") == []
    table.do("move b 0123").do("end")
    assert [(event["hex"], event["target"]) for event in table.events("fire")] == [("0122", None)]
    assert "has shelled" in table.refusal("fire gun e1")
    assert table.do("plot gun 0123").unit("gun").plotted


def test_t8_needs_a_spotter_and_more_than_a_quarter_of_the_range():
    table = Table(BATTERY, {})
    assert "reaches 9 to 32 (T8)" in table.refusal("plot gun 0109")
    assert "can spot" in table.refusal("plot gun 0127")
    assert table.do("plot gun 0110").unit("gun").plotted


@pytest.mark.parametrize(("die", "falls"), [(1, ["0123"]), (4, ["0121"]), (2, [])])
def test_t8_with_the_spotter_gone_it_scatters(die, falls):
    table = Table(BATTERY, {"b": "machine guns@0113"}).do("plot gun 0122").do("end")
    table.do("fire b 0110", 6).do("end", die)
    assert [event["hex"] for event in table.events("fire") if event["mode"] == "indirect"] == falls


def test_t8_320_points_on_a_fort_and_a_wagon_is_160_each():
    weapons = scenario(BATTERY, {}).model_dump()["weapons"]
    weapons["howitzer"]["attack_points"] = 160
    table = Table(
        BATTERY | {"gun2": "howitzers@0101"}, {"a": "rifles@0120", "b": "lorry@0120"}, weapons=weapons
    )
    table.do("plot gun 0120").do("plot gun2 0120").next_turn(6, 6)
    assert [event["odds"] for event in table.events("fire")] == ["160 to 4", "160 to 2"]


def test_t8_a_sealed_plot_is_not_needed_until_it_falls():
    table, token = Table(BATTERY, {}), "0123456789abcdef"
    stand_in = table.match.cover("PLOT gun 0120", token)
    assert "0120" not in stand_in and table.match.cover("move eye 0111", token) is None
    table.do(stand_in).do("end").do("move far 0129")
    with pytest.raises(Sealed, match=token):
        table.do("end")


def test_t10_opportunity_fire_waits_for_a_quarter_of_the_move_in_sight():
    car = {"u": "armoured car@0101"}
    assert Table(car, {"b": "anti-tank gun@0113"}, roads=ROAD).do("move u 0103").events("fire") == []
    table = Table(car, {"b": "anti-tank gun@0113"}, roads=ROAD).do("move u 0109", 4)
    assert (table.at("u"), table.unit("u").disrupted) == ("0104", True)  # 6 of 24 inches, from 0103 on


def test_t10_the_firer_shoots_once_and_loses_its_next_direct_fire():
    table = Table({"u": "tank@0101", "v": "tank@0101"}, {"b": "anti-tank gun@0109"})
    table.do("move u 0103", 6).do("move v 0103").do("end")
    assert "T10" in table.refusal("fire b e1")
    assert table.next_turn().do("fire b e1", 6).unit("b").done == "fired"


def test_t10_a_standing_order_holds_fire_until_the_range_is_short():
    table = Table({"u": "tank@0101"}, {"b": "anti-tank gun@0108"}).do("end").do("watch b 5").do("end")
    assert table.do("move u 0103", 6).events("fire")[0]["hex"] == "0103"


def test_t10_a_plotted_gun_has_no_opportunity_fire():
    assert Table(BATTERY, {"b": "rifles@0115"}).do("end").do("move b 0114", 6).unit("gun").reacted
    assert (
        Table(BATTERY, {"b": "rifles@0115"}).do("plot gun 0120").do("end").do("move b 0114").events("fire")
        == []
    )


@pytest.mark.parametrize(
    ("kind", "target", "hexes", "odds"),
    [
        ("anti-tank gun", "tank", 5, "20 to 10"),
        ("anti-tank gun", "tank", 6, "10 to 10"),
        ("anti-tank gun", "rifles", 5, "5 to 4"),
        ("howitzers", "tank", 6, "12 to 10"),
        ("howitzers", "tank", 7, "6 to 10"),
        ("howitzers", "rifles", 7, "12 to 4"),
    ],
)
def test_t11_anti_tank_and_high_explosive_fire_on_armour(kind, target, hexes, odds):
    table = Table({"u": f"{kind}@0101"}, {"b": f"{target}@01{hexes + 1:02d}"})
    assert table.do("fire u e1", 6).events("fire")[0]["odds"] == odds


def air_raid():
    red = {"u": "anti-tank gun@0101", "v": "anti-tank gun@0101", "air": "fighter-bomber with rockets"}
    return Table(red, {"b": quiet("tank", "0108")})


def test_t12_aircraft_strike_after_all_other_fire_and_once_only():
    table = air_raid().do("strike air e1", 6)
    assert "T12" in table.refusal("fire u e1")
    assert "spent" in table.next_turn().refusal("strike air e1")
    assert "before moves" in air_raid().do("move u 0102").refusal("strike air e1")


def test_t12_takes_one_off_the_die_against_the_disrupted():
    assert not air_raid().do("strike air e1", 5).unit("b").disrupted
    assert air_raid().do("fire u e1", 2).do("strike air e1", 5).unit("b") is None
    assert air_raid().do("fire u e1", 2).do("fire v e1", 4).unit("b").disrupted


def test_a_disrupted_unit_does_nothing_until_it_rallies():
    table = air_raid().do("fire u e1", 2).do("end")
    assert "disrupted" in table.refusal("move b 0109")
    assert table.do("end", 2).unit("b").disrupted
    assert not table.next_turn(3).unit("b").disrupted


def test_the_forecast_agrees_with_every_roll():
    results = [air_raid().do("strike air e1", roll).events("fire")[0]["result"] for roll in range(1, 7)]
    shares = [results.count(word) / 6 for word in ("destroyed", "disrupted")]
    assert air_raid().odds("strike air e1").endswith("{:.0%} to destroy, {:.0%} to disrupt.".format(*shares))


def test_the_forecast_of_a_plot_agrees_with_every_roll():
    def battery():
        return Table(BATTERY, {"b": "tank@0120"})

    shelled = [battery().do("plot gun 0120").next_turn(roll) for roll in range(1, 7)]
    results = [table.events("fire")[0]["result"] for table in shelled]
    shares = [results.count(word) / 6 for word in ("destroyed", "disrupted")]
    assert 0 < sum(shares) < 1
    assert battery().odds("plot gun 0120").endswith("{:.0%} to destroy, {:.0%} to disrupt.".format(*shares))
    assert battery().odds("plot gun 0118") == "You see nobody in 0118."


def test_the_forecast_of_an_assault_agrees_with_every_roll():
    def woods():
        return Table({"u": "rifles@0101"}, {"b": "rifles@0102"}, rows="ww")

    rolls = product(range(1, 7), repeat=2)
    results = [woods().do("assault u e1", *dice).events("fire")[0]["result"] for dice in rolls]
    shares = [results.count(word) / 36 for word in ("destroyed", "attacker destroyed", "a tie")]
    told = "{:.0%} to destroy it, {:.0%} to be destroyed, {:.0%} a tie.".format(*shares)
    assert woods().odds("assault u e1").endswith(told)
