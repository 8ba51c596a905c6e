import pytest

from tests.land.tactical.table import ROAD, Table

APPROACH = {"rows": "///", "approach": {"quarter_hexes": 2}}


def march(kind, turns, **ground):
    return Table({"u": f"{kind}@0101", "r": "rifles@0101"}, {}, **ground).columns("u", "0120", turns)


def test_t1_infantry_3_a_tank_8_and_an_armoured_car_by_road_24():
    assert march("rifles", 3) == [2, 3, 4]
    assert march("tank", 6) == [3, 6, 9, 11, 14, 17]  # 48 inches are 16 hexes: nothing is lost
    assert march("armoured car", 2, roads=ROAD) == [9, 17]
    assert march("armoured car", 2) == [4, 7]


def test_t1_movement_is_not_saved_up_by_standing_still():
    table = Table({"u": "tank@0101"}, {}).do("move u 0120").next_turn().next_turn()
    assert table.columns("u", "0120", 1) == [5]
    table = Table({"u": "tank@0101"}, {}).do("move u 0102").next_turn()
    assert table.columns("u", "0120", 1) == [4]


def test_t1_a_unit_moves_once_a_turn():
    assert "has moved" in Table({"u": "tank@0101"}, {}).do("move u 0102").refusal("move u 0103")


def test_t2_a_move_that_climbs_is_halved_on_roads_too():
    hill = "0" + "1" * 29
    assert march("rifles", 3, heights=hill) == [1, 2, 3]
    assert march("tank", 2, heights=hill) == [2, 5]
    assert march("armoured car", 2, heights=hill, roads=ROAD) == [5, 13]
    assert march("armoured car", 1, heights="0001111111", roads=ROAD) == [5]


def test_t2_downhill_is_free():
    assert march("tank", 3, heights="3210") == march("tank", 3)


def test_t4_infantry_move_2_in_woods_and_vehicles_only_on_roads():
    assert march("rifles", 3, rows=".www") == [1, 2, 3]
    assert "T4" in Table({"u": "tank@0101"}, {}, rows=".w").refusal("move u 0102")
    assert march("armoured car", 1, rows=".www", roads=ROAD) == [9]


def test_t4_a_vehicle_leaves_a_wood_only_by_the_road():
    table = Table({"u": "tank@0102"}, {}, rows=".w/", roads=ROAD).do("move u 0202")
    assert table.events("move")[0]["path"] == ["0102", "0103", "0202"]


@pytest.mark.parametrize("kind", ["rifles", "tank"])
def test_t5_rivers_are_crossed_only_at_fords_and_bridges(kind):
    table = Table({"u": f"{kind}@0101"}, {}, rows=".r")
    assert "T5" in table.refusal("move u 0102")
    assert "T5" in table.refusal("move u 0103")
    assert march(kind, 3, rows=".f") == march(kind, 3, rows=".b") == march(kind, 3)


def test_t5_a_stream_takes_infantry_two_whole_moves_and_vehicles_and_guns_four():
    assert march("rifles", 3, rows=".s") == [1, 2, 3]
    assert march("tank", 4, rows=".s") == march("anti-tank gun", 4, rows=".s") == [1, 1, 1, 2]
    assert march("tank", 5, rows="..s") == [2, 2, 2, 2, 3]


def test_t6_only_the_large_square_is_known_until_it_is_shared():
    table = Table({"u": "rifles@0108"}, {"far": "rifles@0412"}, **APPROACH)
    assert (table.match.view("red").areas, table.match.view("blue").areas) == (("A3",), ("A2",))
    table.do("move u 0109")
    assert (table.match.view("red").areas, table.match.view("blue").areas) == (("A3.4",), ("A2", "A3.1"))
    assert table.match.view("red").contacts == ()
    assert table.match.view("red").visibility_hexes is None


def test_t6_every_square_on_a_path_counts():
    table = Table({"u": "armoured car@0104"}, {}, roads=ROAD, **APPROACH).do("move u 0112").do("end")
    assert table.match.view("blue").areas == ("A1", "A2", "A3")
    assert table.do("end").match.view("blue").areas == ("A3",)


def test_t6_passing_through_a_shared_quarter_is_contact_and_ends_the_move():
    table = Table({"u": "armoured car@0101"}, {"b": "observer@0206"}, roads=ROAD, **APPROACH)
    table.do("move u 0109", 3)
    assert (table.at("u"), table.seen(), table.match.view("red").visibility_hexes) == ("0105", ["0206"], 10)


def test_t6_touching_across_a_quarters_edge_is_contact():
    table = Table({"u": "rifles@0103"}, {"b": "observer@0105"}, **APPROACH).do("move u 0104", 1)
    assert table.seen() == ["0105"]


def test_transport_carries_one_unit_which_shares_its_fate():
    red = {"u": "rifles@0101", "v": "rifles@0101", "lorry": "lorry@0101"}
    table = Table(red, {"t": {"type": "tank", "hex": "0115", "watch_hexes": 0}}, roads=ROAD)
    assert "must be empty" in table.do("load u lorry").refusal("load v lorry")
    assert "has moved" in table.do("move lorry 0107").refusal("unload u")
    table.do("end").do("fire t e1", 1)
    assert [event["unit"] for event in table.events("loss")] == ["lorry", "u"]


def test_a_passenger_gets_down_where_the_transport_stops():
    table = Table({"lorry": "lorry@0101", "u": {"type": "rifles", "aboard": "lorry"}}, {}, roads=ROAD)
    assert table.do("move lorry 0120").do("unload u").at("u") == "0107"


def test_a_full_hex_stops_a_move():
    table = Table({"u": "tank@0101"} | dict.fromkeys("abc", "rifles@0103"), {})
    assert table.do("move u 0105").at("u") == "0102"
    assert "is full" in table.next_turn().refusal("move u 0105")


def test_an_objective_goes_to_the_last_armed_unit_in_it():
    objectives = {"farm": {"hex": "0102", "points": 7, "held_by": "blue"}}
    for mover, margin in (("tank", 7), ("lorry", -7)):
        table = Table({"tank": "tank@0101", "lorry": "lorry@0101"}, {}, objectives=objectives, turns=1)
        table.do(f"move {mover} 0103").next_turn()
        assert (table.match.to_move, table.events("verdict")[0]["margin"]) == (None, margin)
