"""The smallest land game: a gun a side. It tests what the games share without leaning on either's rules."""

import copy

from airwar.core.errors import InputError
from airwar.core.hexes import hex_name, parse_hex
from airwar.core.scenario import Scenario
from airwar.core.schema import Model, validate
from airwar.land.game import LandGame
from airwar.land.match import IllegalOrder, Match, Sealed

SIDES = ("red", "blue")


class DuelScenario(Scenario):
    turns: int = 3
    fog: bool = False


class State(Model):
    ends: int
    at: dict[str, str]
    hits: dict[str, int]
    plots: dict[str, str]


class Duel(Match):
    def __init__(self, scenario, state, dice, journal):
        self.scenario, self.state, self.dice, self.journal = scenario, state, dice, journal

    @property
    def turn(self):
        return min(self.state["ends"] // 2 + 1, self.scenario.turns)

    @property
    def to_move(self):
        return SIDES[self.state["ends"] % 2] if self.state["ends"] < 2 * self.scenario.turns else None

    def log(self, kind, **fields):
        self.journal.log(self.turn, kind, **fields)

    def apply(self, order):
        side, (verb, *words) = self.to_move, order.split()
        if verb == "move":
            if order not in self.legal(side):
                raise IllegalOrder("D1: a gun moves one hex.")
            self.log("move", side=side, unit=side[0], path=[self.state["at"][side], words[0]])
            self.state["at"][side] = words[0]
        elif verb == "fire":
            self.shoot(side, "0101")
        elif verb == "plot" and (words[0] == "sealed" or words[0].isdigit()):
            self.state["plots"][side] = " ".join(words)
        elif verb == "end":
            self.end()
        else:
            raise InputError(f"{verb!r} is not an order.")

    def shoot(self, side, place):
        roll = self.dice.die()
        self.state["hits"][side] += roll
        shot = {"mode": "direct", "from": None, "hex": place, "target": None, "roll": roll, "result": "hit"}
        self.log("fire", side=side, unit=side[0], **shot)

    def end(self):
        self.state["ends"] += 1
        if (side := self.to_move) is None:
            margin = self.state["hits"]["red"] - self.state["hits"]["blue"]
            winner = "draw" if margin == 0 else SIDES[margin < 0]
            self.log("verdict", winner=winner, text=f"The duel goes to {winner}.", margin=margin)
            return
        if side == "red":
            self.log("turn", turn=self.turn)
        self.log("phase", side=side, phase="move")
        if plot := self.state["plots"].pop(side, None):
            if plot.startswith("sealed"):
                raise Sealed(plot.split()[1])
            self.shoot(side, plot)

    def legal(self, side, unit=None):
        near = parse_hex(self.state["at"][side]).neighbours()
        return ["end", "fire", *(f"move {hex_name(h)}" for h in near if 0 <= h.r < 3 and 0 <= h.column < 6)]

    view = legal

    def status(self, side):
        return [f"Turn {self.turn}, {self.to_move} to move."]

    def odds(self, side, question):
        return ["It always hits."]

    def save(self):
        return copy.deepcopy(self.state)

    def probes(self, order):
        return self.scenario.fog and order.startswith("move")

    def cover(self, order, token):
        return f"plot sealed {token}" if order.startswith("plot") else None


class RandomPlayer:
    def __init__(self, side, stream):
        self.stream = stream

    def order(self, view):
        return self.stream.pick(view)


class DuelGame(LandGame):
    scenario_type = DuelScenario
    model = "duel-1"
    players = {"random": RandomPlayer}
    orders_help = "move HEX\nfire\nplot HEX\nend"

    def sides(self, scenario):
        return SIDES

    def start(self, scenario, dice, journal):
        state = {"ends": 0, "at": {"red": "0101", "blue": "0306"}, "hits": {"red": 0, "blue": 0}, "plots": {}}
        board = {"rows": ["......"] * 3, "legend": {".": "clear"}, "fog": scenario.fog}
        journal.log(1, "board", sides=list(SIDES), **board)
        for side, place in state["at"].items():
            journal.log(1, "unit", side=side, unit=side[0], hex=place, type="gun", label="1-1", strength=1)
        journal.log(1, "turn", turn=1)
        return Duel(scenario, state, dice, journal)

    def restore(self, scenario, state, dice, journal):
        return Duel(scenario, validate(State, state).model_dump(), dice, journal)


GAME = DuelGame()
SCENARIO = DuelScenario(kind="duel", name="duel")
