"""The built-in campaign's data agrees with the totals that it was scaled to."""

import math
import re
from collections import Counter

import pytest

from airwar import games
from airwar.core.errors import InputError
from airwar.core.loader import BUILT_IN


@pytest.fixture(scope="module")
def britain():
    return games.load()


def test_serviceable_strength_matches_the_returns(britain):
    serviceable = Counter()
    for unit in britain.units.values():
        if unit.operational_from is None:
            name = "bombers" if britain.types[unit.type].role == "bomber" else unit.type
            serviceable[name] += unit.aircraft * (1 - britain.maintenance.share)
    returns = {"Spitfire": 247, "Hurricane": 373, "Blenheim": 60, "Defiant": 24, "Gladiator": 2}
    returns |= {"Bf 109": 878, "Bf 110": 320, "Ju 87": 261, "bombers": 949}
    assert serviceable == pytest.approx(returns, abs=0.5)


def test_the_forces_are_of_their_real_size(britain):
    raf = [unit for unit in britain.units.values() if britain.types[unit.type].side == "raf"]
    assert (len(britain.types), len(raf), len(britain.units) - len(raf)) == (11, 62, 83)
    assert sum(unit.crews for unit in raf) == 1400


def test_the_works_make_144_engines_a_week_and_476_fighters_a_month(britain):
    weekly = Counter()
    for works in britain.production.works.values():
        weekly[works.makes] += works.per_week
    assert weekly["engines"] == 144
    assert math.fsum(weekly[n] for n in ("Hurricane", "Spitfire", "Defiant")) * 31 / 7 == pytest.approx(
        476, abs=5
    )


def test_every_row_says_where_it_comes_from(britain):
    tables = (britain.airfields, britain.places, britain.radar.stations, britain.units, britain.moves)
    for table in (*tables, britain.guns.sites, britain.production.works):
        for name, row in table.items():
            assert row.basis in ("retrieved", "recalled", "recalled+checked", "assumed"), name
            assert row.source or row.basis != "retrieved", name


def test_every_figure_of_a_type_is_marked():
    for line in (BUILT_IN / "battle-of-britain/types.yaml").read_text().splitlines():
        if re.match(r"  (?!engines)\w+: \d", line):
            assert re.search("# (sourced|recalled|assumed|the unit)", line), line


def test_airfields_lie_on_their_own_sides_land(britain):
    overlay = britain.map.overlay
    for name, field in britain.airfields.items():
        place = overlay.hex_at(overlay.point(field.lat, field.lon))
        near = {britain.map.terrain.get(other) for other in place.within(1)}
        assert ("britain" if field.side == "raf" else "foreign") in near or name == "Guernsey", name


def test_the_diary_rules_name_only_places_on_the_map(britain):
    rules = britain.diary_rules
    names = [*rules.aliases.values(), *rules.sweep_places]
    names += [name for rule in rules.targets.values() for name in rule.usual]
    assert set(names) <= {*britain.airfields, *britain.places, *britain.radar.stations}


def test_a_stations_kind_is_one_of_the_radars_in_any_letter_case(tmp_path):
    text = "extends: battle-of-britain\nradar:\n  stations:\n    Drytree: {kind: %s}\n"
    (path := tmp_path / "mine.yaml").write_text(text % "chl")
    assert games.load(path).radar.stations["Drytree"].kind == "CHL"
    path.write_text(text % "CHLL")
    with pytest.raises(InputError, match=r"mine\.yaml:4: .*unknown kind 'CHLL'. Did you mean 'CHL'"):
        games.load(path)


@pytest.mark.parametrize("section", ["radar.kinds", "control", "control.groups", "airfields", "types"])
def test_a_broken_section_is_one_error_and_not_one_for_each_name_in_it(section):
    with pytest.raises(InputError) as caught:
        games.load("battle-of-britain", {section: 3})
    assert [problem.message.partition(":")[0] for problem in caught.value.problems] == [section]
