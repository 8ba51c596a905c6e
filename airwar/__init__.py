"""A discrete-event simulator of the Battle of Britain, on a core that also runs land wargames.

The names in `__all__` are the public interface, and will keep working. Each is imported when first used,
so that the command line starts quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from airwar.core.version import __version__

if TYPE_CHECKING:
    from airwar.air.command.commanders.dowding import Dowding
    from airwar.air.command.commanders.protocols import Attacker, Defender
    from airwar.air.scenario.plan import RaidOrder
    from airwar.air.world.orders import Deployment, Scramble
    from airwar.air.world.plots import Plot, PlottingTable, Squadron
    from airwar.air.world.views import AttackerWeek, DefenderWeek, RaidReport
    from airwar.core.errors import InputError
    from airwar.core.result import Result, Table
    from airwar.core.scenario import Scenario
    from airwar.games import check, load, run
    from airwar.notebook.saved import open
    from airwar.study.batch import batch
    from airwar.study.calibrate import calibrate
    from airwar.study.claims import claims
    from airwar.study.compare import compare
    from airwar.study.optimise import optimise
    from airwar.study.result import Study
    from airwar.study.sensitivity import sensitivity
    from airwar.study.tournament import tournament
    from airwar.study.validate import validate

__all__ = [
    "Attacker",
    "AttackerWeek",
    "Defender",
    "DefenderWeek",
    "Deployment",
    "Dowding",
    "InputError",
    "Plot",
    "PlottingTable",
    "RaidOrder",
    "RaidReport",
    "Result",
    "Scenario",
    "Scramble",
    "Squadron",
    "Study",
    "Table",
    "__version__",
    "batch",
    "calibrate",
    "check",
    "claims",
    "compare",
    "load",
    "open",
    "optimise",
    "run",
    "sensitivity",
    "tournament",
    "validate",
]

_HOMES = {
    "air.command.commanders.dowding": ("Dowding",),
    "air.command.commanders.protocols": ("Attacker", "Defender"),
    "air.scenario.plan": ("RaidOrder",),
    "air.world.orders": ("Deployment", "Scramble"),
    "air.world.plots": ("Plot", "PlottingTable", "Squadron"),
    "air.world.views": ("AttackerWeek", "DefenderWeek", "RaidReport"),
    "core.errors": ("InputError",),
    "core.result": ("Result", "Table"),
    "core.scenario": ("Scenario",),
    "games": ("check", "load", "run"),
    "notebook.saved": ("open",),
    "study.result": ("Study",),
    "study.batch": ("batch",),
    "study.calibrate": ("calibrate",),
    "study.claims": ("claims",),
    "study.compare": ("compare",),
    "study.optimise": ("optimise",),
    "study.sensitivity": ("sensitivity",),
    "study.tournament": ("tournament",),
    "study.validate": ("validate",),
}


def __getattr__(name: str) -> Any:
    for home, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"airwar.{home}"), name)
    raise AttributeError(f"module 'airwar' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
