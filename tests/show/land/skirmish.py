"""A journal written out by hand, with one of every event, so that no test here depends on a game's dice."""

from airwar.core.journal import FILE_NAME, encode, read_journal

HOSTILE = "</script><img src=x onerror=alert(1)>\x1b[31m"


def event(t, kind, **fields):
    return {"t": t, "kind": kind, **fields}


def events(fog=False, town="Orel"):
    def unit(side, name, place):
        return event(1, "unit", side=side, unit=name, hex=place, type="infantry", label="4-6-4", strength=6)

    board = {
        "sides": ["red", "blue"],
        "rows": ["......", "..w...", "......", "~....."],
        "legend": {".": "clear", "w": "woods", "~": "sea"},
        "heights": ["000100"] * 4,
        "obstacles": {"woods": 0.5},
        "eye": 0.1,
        "places": [{"hex": "0305", "name": town, "objective": True}],
        "rivers": [["0304", "0305"]],
        "railways": [["0101", "0102", "0103"]],
        "fog": fog,
    }
    battle = {"attackers": ["r1"], "defenders": ["b1"], "hexes": ["0305"], "attack": 18, "defence": 6}
    return [
        event(1, "board", **board),
        event(1, "turn", turn=1, label="June 1941"),
        unit("red", "r1", "0301"),
        unit("blue", "b1", "0305"),
        unit("blue", "b2", "0106"),
        event(1, "control", hex="0305", side="blue"),
        event(1, "phase", side="red", phase="move"),
        event(1, "order", side="red", order="move r1 0304"),
        event(1, "move", side="red", unit="r1", path=["0301", "0302", "0303", "0304"]),
        event(
            1, "knows", side="red", contacts=[{"id": "e1", "hex": "0305", "type": "infantry", "label": "?"}]
        ),
        event(2, "turn", turn=2, label="July 1941"),
        event(2, "phase", side="red", phase="attack"),
        event(2, "battle", side="red", **battle, odds="3-1", roll=6, result="DE"),
        event(2, "loss", side="blue", unit="b1", hex="0305", strength=6, cause="combat"),
        event(2, "state", side="blue", unit="b2", status="isolated"),
        event(2, "note", side="blue", text="Supply has failed."),
        event(2, "control", hex="0305", side="red", secret=True),
        event(2, "of a later release"),
        event(2, "score", figures={"red_points": 3}),
        event(2, "verdict", winner="red", text=f"Red takes {town}.", margin=3),
    ]


def logged(folder, told):
    scenario = {"name": "skirmish", "title": told[-1].get("text", "Skirmish")}
    header = event(0, "header", format=1, game="operational", model="1", seed=1, scenario=scenario)
    (folder / FILE_NAME).write_bytes(encode(header, told)[0])
    return read_journal(folder)
