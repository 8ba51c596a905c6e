"""`airwar map`, and what the moving map draws of the file that it writes."""

import shlex

import pytest
import shapely
from click.testing import CliRunner

from airwar import games
from airwar.cli.main import main
from airwar.core.errors import InputError
from airwar.core.files.yamlfile import read_yaml
from airwar.core.loader import BUILT_IN
from airwar.core.outlines import MAX_LETTERS, OutlinedMap, read_lines, write_lines
from airwar.core.schema import validate
from airwar.show.air.header import Scenario
from airwar.show.air.view import coast
from airwar.show.air.view.flat import flat

BOX = "--box 35,12,38.5,16"
SIDES = "--defender malta --attacker ITALY"
LUQA, ETNA, CHANNEL = (35.857, 14.477), (37.75, 15.0), (36.4, 14.5)


def make(words, path):
    return CliRunner().invoke(main, ["map", "--out", str(path), *shlex.split(words)])


def made(words, folder):
    result = make(words, folder / "map.yaml")
    assert result.exit_code == 0, result.output
    return read_yaml(folder / "map.yaml")


def under(data, *places):
    chart = validate(OutlinedMap, data)
    return [chart.terrain[chart.overlay.hex_at(chart.overlay.point(*place))] for place in places]


def drawn_at(data, *places):
    """Whose land the page shows at each place."""
    data = data | {"legend": data["legend"] | {"#": "britain", "x": "foreign"}}  # as the header's sides are
    scenario = Scenario("test", map=data)
    lands = coast.described(scenario)["coast"]

    def inside(role, place):
        point = shapely.Point(flat(*place, scenario.centre))
        return sum(shapely.Polygon(ring).contains(point) for ring in lands[role]) % 2

    roles = ("defender", "attacker", "neutral")
    return [next((role for role in roles if inside(role, place)), "sea") for place in places]


@pytest.fixture(scope="module")
def malta(tmp_path_factory):
    return made(f"{BOX} {SIDES}", tmp_path_factory.mktemp("malta"))


def test_malta_is_land_under_the_names_that_a_scenario_expects(malta):
    assert under(malta, LUQA, ETNA, CHANNEL) == ["home", "foreign", "sea"]


def test_the_page_draws_malta_and_gozo_apart(malta):
    gozo, strait = (36.045, 14.24), (35.985, 14.27)
    assert drawn_at(malta, LUQA, gozo, strait, ETNA) == ["defender", "defender", "sea", "attacker"]


def test_a_map_with_no_outlines_is_drawn_by_its_hexes(malta):
    typed = {key: value for key, value in malta.items() if key != "outlines"}
    assert drawn_at(typed, LUQA, ETNA, CHANNEL) == ["defender", "attacker", "sea"]
    assert coast.described(Scenario("test", map=typed))["regions"] == []


def test_a_lake_is_drawn_the_other_way_round_so_that_the_page_leaves_it_unfilled():
    data = games.load("battle-of-britain").map.model_dump(mode="json") | {"rows": "###\n#.#\n###\n###"}
    lands = coast.described(Scenario("test", map=data))["coast"]
    shore, lake = map(shapely.LinearRing, lands["defender"])
    assert shore.is_ccw != lake.is_ccw and lands["attacker"] == []
    assert shapely.Polygon(shore).area / shapely.Polygon(lake).area == pytest.approx(12, rel=0.02)


def test_britains_map_keeps_its_coast_and_its_dump():
    data = games.load("battle-of-britain").map.model_dump(mode="json")
    assert "outlines" not in data
    assert coast.described(Scenario("test", map=data)) == coast.described(Scenario("test"))
    assert coast.described(Scenario("test", map=data | {"rows": "#.\n.x"}))["regions"] == []


def test_a_neutral_is_sea_to_the_engine_and_land_on_the_page():
    data = read_yaml(BUILT_IN / "eighth-air-force" / "map.yaml")
    berlin, norwich, bern = (52.5, 13.4), (52.6, 1.3), (46.9, 7.4)
    assert under(data, berlin, norwich, bern) == ["europe", "england", "sea"]
    assert drawn_at(data, berlin, norwich, bern) == ["defender", "attacker", "neutral"]
    assert coast.described(Scenario("test", map=data))["coast"]["borders"]


def test_a_map_across_the_date_line(tmp_path):
    words = "--box -22,177,-16,-174 --defender Fiji --attacker Tonga --defender-ground 'no: 1' --hex-miles 12"
    data = made(words, tmp_path)
    assert under(data, (-17.8, 178), (-21.18, -175.2), (-20, 180)) == ["no: 1", "foreign", "sea"]
    overlay = validate(OutlinedMap, data).overlay
    assert overlay.lat_lon(overlay.point(-17.8, 178)) == pytest.approx((-17.8, 178))


def test_the_first_line_makes_the_same_file_again(tmp_path):
    path = tmp_path / "map.yaml"
    made(f"{BOX} {SIDES}", tmp_path)
    text = path.read_text(encoding="utf-8")
    words = text.splitlines()[0].removeprefix("# Made by: airwar map")
    assert "--force" in make(words, path).stderr
    assert make(f"{words} --force", path).exit_code == 0
    assert path.read_text(encoding="utf-8") == text


def test_with_no_sides_it_lists_the_countries(tmp_path):
    assert make(BOX, tmp_path / "map.yaml").stdout.split() == ["Italy", "Malta"]
    assert not any(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--box 35,12,38", "SOUTH,WEST,NORTH,EAST"),
        ("--box 38,12,35,16", "first the southern"),
        ("--box nan,12,38,16", "from -90 to 90"),
        ("--box 35,16,38,12", "second the western"),
        ("--box -60,0,60,90", "too far for a flat map"),
        ("--box 80,-60,90,0 --hex-miles 50", "too near a pole"),
        ("--box -45,-130,-44,-129", "holds no land"),
        (f"{BOX} --hex-miles 0.5", "--hex-miles 1 or more"),
        (f"{BOX} --hex-miles nan", "Give 0.5 to 100"),
        (f"{BOX} --defender Malta", "Add --attacker"),
        (f"{BOX} --defender Matla --attacker Italy", "Did you mean 'Malta'?"),
        (f"{BOX} --defender uk --attacker Italy", "United Kingdom is not in the box"),
        (f"{BOX} {SIDES},Malta", "Malta is given to both sides"),
        (f"{BOX} {SIDES} --hex-miles 100", "too little of Malta"),
        (f"{BOX} {SIDES} --attacker-ground sea", "must differ"),
        (f"{BOX} {SIDES} --attacker-ground ''", "won't do as a ground's name"),
    ],
)
def test_bad_input_is_refused_and_nothing_is_written(words, message, tmp_path):
    result = make(words, tmp_path / "map.yaml")
    assert result.exit_code == 2 and message in result.stderr
    assert not any(tmp_path.iterdir())


def test_lines_are_kept_to_the_nearest_step():
    text = write_lines([[1 + 1j, 1.1 + 1j, 3.1 - 2j], [7j, 7.1j]], 0.5)
    assert text == "2,2 4,-6"
    assert read_lines(text, 0.5) == [[1 + 1j, 3 - 2j]]


@pytest.mark.parametrize(
    ("land", "message"),
    [
        ({"#": "1,2 3"}, "'3' is not a move"),
        ({"?": "1,2"}, "Add it to the legend"),
        ({"#": " " * (MAX_LETTERS + 1)}, "500,000 at most"),
    ],
)
def test_bad_outlines_are_refused(malta, land, message):
    with pytest.raises(InputError, match=message):
        validate(OutlinedMap, malta | {"outlines": {"step_miles": 1, "land": land}})
