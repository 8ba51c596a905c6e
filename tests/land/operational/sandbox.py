"""Small games on an open map, with dice that roll what a test asks for."""

import pytest

from airwar import games
from airwar.core.errors import InputError, Origin
from airwar.core.journal import Journal
from airwar.land.operational.game import GAME

SIZE = 12
TERRAIN = {
    "clear": {},
    "forest": {"cost": 2},
    "mountain": {"stops": True, "doubles": True},
    "sea": {"passable": False},
}
LEGEND = {".": "clear", "f": "forest", "m": "mountain", "~": "sea"}
WEST = [f"{row:02d}01" for row in range(1, SIZE + 1)]
EAST = [f"{row:02d}{SIZE}" for row in range(1, SIZE + 1)]
RIVER = "0606-0605 0606-0506 0606-0706"
"""Round the three western sides of 0606."""


class Rolls:
    def __init__(self, rolls):
        self.left = list(rolls)

    def die(self, sides=6):
        return self.left.pop(0)


def unit(side, text):
    """`7-10-4 0606`, then perhaps a type and key=value pairs."""
    factors, place, *rest = text.split()
    extras = dict(word.split("=") if "=" in word else ("type", word) for word in rest)
    return {"side": side, "factors": factors, **({} if place == "-" else {"hex": place}), **extras}


def scenario(blue, red, ground=None, chart=None, **sections):
    """Blue moves first, from the west. `ground` maps a terrain's symbol to its hexes."""
    symbols = {label: symbol for symbol, labels in (ground or {}).items() for label in labels.split()}
    numbers = range(1, SIZE + 1)
    rows = "\n".join("".join(symbols.get(f"{r:02d}{c:02d}", ".") for c in numbers) for r in numbers)
    document = {
        "kind": "operational",
        "name": "sandbox",
        "calendar": {"turns": 6, "start": "1941-06-01"},
        "first": "blue",
        "sides": {
            "blue": {"supply": [label for label in WEST if label not in symbols]},
            "red": {"supply": [label for label in EAST if label not in symbols]},
        },
        "map": {"legend": LEGEND, "rows": rows, **(chart or {})},
        "terrain": TERRAIN,
        "units": {name: unit("blue", text) for name, text in blue.items()}
        | {name: unit("red", text) for name, text in red.items()},
        "victory": {},
    }
    return games.restore(document | sections, Origin("sandbox"))


class Sandbox:
    def __init__(self, blue, red, rolls=(), **sections):
        self.scenario = scenario(blue, red, **sections)
        self.dice, self.journal = Rolls(rolls), Journal()
        self.match = GAME.start(self.scenario, self.dice, self.journal)

    def play(self, orders):
        for order in orders.split(";"):
            self.match.apply(order)
        return self

    def skip(self, player_turns):
        return self.play(";".join(["end"] * player_turns))

    def refuses(self, order, words):
        before = self.match.save(), len(self.journal.events), len(self.dice.left)
        with pytest.raises(InputError, match=words):
            self.match.apply(order)
        assert (self.match.save(), len(self.journal.events), len(self.dice.left)) == before

    def where(self, name):
        return next((u.hex for u in self.match.view("blue").units if u.name == name), None)

    def reach(self, name, verb="move"):
        orders = (order.split() for order in self.match.legal(self.match.to_move, name))
        return {words[-1] for words in orders if words[0] == verb}

    def events(self, kind):
        return [event for event in self.journal.events if event["kind"] == kind]

    @property
    def battle(self):
        return self.events("battle")[-1]

    @property
    def losses(self):
        return {event["unit"]: event["cause"] for event in self.events("loss")}
