"""Short air games for a person, with a plan for the enemy and tables of their own."""

import json

import yaml

from tests.air.game.board import raid
from tests.air.small import date_of

ONE_IN_TEN = {"columns": [10], "rows": {str(die): [1] for die in range(1, 7)}}
ESCORTED = {"bombers": {"KG 53": 60}, "escort": {"ZG 26": 40}}
TWO_AT_ONCE = [raid("Coventry", **ESCORTED), raid("Derby", bombers={"KG 1": 50}, escort={"ErprGr 210": 20})]


def write_scenario(path, raids=TWO_AT_ONCE, days=1, **more):
    """In a fight, every ten fighters shoot down one aircraft."""
    document = {
        "format": 1,
        "extends": "zocchi-1968",
        "end": date_of(days - 1),
        "players": {"raf": "dowding", "luftwaffe": "plan"},
        "plan": {"raids": raids},
        "types": {name: {"attack": 1} for name in ("Hurricane", "Spitfire", "Bf 110")},
        "guns": {"policy": "listed"},
        "board_game": {"combat_table": ONE_IN_TEN, "bomber_fire": 0} | more.pop("board_game", {}),
    }
    path.write_text(yaml.safe_dump(json.loads(json.dumps(document | more))))
    return str(path)
