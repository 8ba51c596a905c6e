"""Which part carries out each rule that a scenario can name."""

from typing import Any

from airwar.land.operational.board import Board
from airwar.land.operational.hooks import Parts
from airwar.land.operational.parts.air import Air
from airwar.land.operational.parts.automatic_victory import AutomaticVictory
from airwar.land.operational.parts.exit import Exit
from airwar.land.operational.parts.forts import FortifiedLine, Fortresses
from airwar.land.operational.parts.free_set_up import FreeSetUp
from airwar.land.operational.parts.isolation import HalvedOutOfSupply, Isolation
from airwar.land.operational.parts.leaders import Leaders
from airwar.land.operational.parts.part import Part
from airwar.land.operational.parts.replacements import Replacements
from airwar.land.operational.parts.supply_units import SupplyUnits
from airwar.land.operational.parts.transport import Railways, SeaMovement
from airwar.land.operational.parts.weather import Weather
from airwar.land.operational.position import Position

# Hooks run in this order: supply lands before lines are traced, and a leader's bonus is never halved.
# Roads are part of the board, since they change the cost of every step.
CATALOGUE: dict[str, type[Part[Any]]] = {
    "weather": Weather,
    "supply_units": SupplyUnits,
    "halved_out_of_supply": HalvedOutOfSupply,
    "isolation": Isolation,
    "leaders": Leaders,
    "replacements": Replacements,
    "railways": Railways,
    "sea_movement": SeaMovement,
    "automatic_victory": AutomaticVictory,
    "fortresses": Fortresses,
    "fortified_line": FortifiedLine,
    "air": Air,
    "exit": Exit,
    "free_set_up": FreeSetUp,
}


def parts_of(board: Board) -> Parts[Position]:
    rules = dict(board.rules)
    return Parts([part(rules[name], board) for name, part in CATALOGUE.items() if rules[name]])
