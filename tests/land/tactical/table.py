"""A small war-games table with loaded dice."""

from functools import cache

import pytest

from airwar import games
from airwar.core.errors import InputError, Origin
from airwar.core.hexes import hex_name
from airwar.core.journal import Journal
from airwar.land.tactical.game import GAME

LEGEND = {".": "clear", "w": "woods", "v": "village", "s": "stream", "r": "river", "f": "ford", "b": "bridge"}
ROAD = [["0101", "0130"]]


class Loaded:
    """Gives the rolls asked for, and fails on any other."""

    def __init__(self):
        self.rolls = []

    def die(self, sides=6):
        assert self.rolls, "a die was rolled that the test did not expect"
        return self.rolls.pop(0)


@cache
def _base():
    return games.load("reverse-slope").model_dump(mode="json")


def scenario(red, blue, rows="", heights="", roads=(), **sections):
    """A unit is "type@hex", or a mapping. Rows are filled out to 30 hexes. Blue has a man far away."""

    def unit(side, spec):
        if isinstance(spec, str):
            spec = dict(zip(("type", "hex"), spec.split("@"), strict=False))
        return {"side": side, **spec}

    def grid(text, fill):
        return "\n".join(row.ljust(30, fill) for row in text.split("/"))

    units = {name: unit("red", spec) for name, spec in red.items()}
    units |= {name: unit("blue", spec) for name, spec in {"far": "rifles@0130", **blue}.items()}
    layout = {
        "legend": LEGEND,
        "rows": grid(rows, "."),
        "heights": heights and grid(heights, "0"),
        "roads": roads,
    }
    own = {"sides": {"red": "Win.", "blue": "Win."}, "units": units, "map": layout, "objectives": {}}
    return games.restore(_base() | own | sections, Origin("test"))


class Table:
    def __init__(self, *arguments, visibility=6, **sections):
        self.scenario, self.dice, self.journal = scenario(*arguments, **sections), Loaded(), Journal()
        self.match = GAME.start(self.scenario, self.dice, self.journal)
        if self.match.legal("red") == ["begin"]:
            self.do("begin", visibility)

    def do(self, order, *rolls):
        self.dice.rolls = list(rolls)
        self.match.apply(order)
        assert not self.dice.rolls, "a die that the test expected was not rolled"
        return self

    def next_turn(self, *rolls):
        return self.do("end").do("end", *rolls)

    def refusal(self, order):
        before = self.match.save(), len(self.journal.events)
        with pytest.raises(InputError) as refused:
            self.match.apply(order)
        assert (self.match.save(), len(self.journal.events)) == before
        return str(refused.value)

    def unit(self, name):
        return self.match.state.units.get(name)

    def at(self, name):
        return hex_name(self.unit(name).hex)

    def seen(self, side="red"):
        return [hex_name(contact.hex) for contact in self.match.view(side).in_sight()]

    def odds(self, question):
        return self.match.odds(self.match.to_move, question)[0]

    def events(self, kind):
        return [event for event in self.journal.events if event["kind"] == kind]

    def columns(self, name, goal, turns):
        """The column that a unit has reached after each turn of marching."""
        found = []
        for _ in range(turns):
            found.append(int(self.do(f"move {name} {goal}").at(name)[2:]))
            self.next_turn()
        return found
