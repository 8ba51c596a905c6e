from .air.command.commanders.dowding import Dowding
from .air.command.commanders.protocols import Attacker, Defender
from .air.scenario.plan import RaidOrder
from .air.world.orders import Deployment, Scramble
from .air.world.plots import Plot, PlottingTable, Squadron
from .air.world.views import AttackerWeek, DefenderWeek, RaidReport
from .core.errors import InputError
from .core.result import Result, Table
from .core.scenario import Scenario
from .core.version import __version__
from .games import check, load, run
from .notebook.saved import open
from .study.batch import batch
from .study.calibrate import calibrate
from .study.claims import claims
from .study.compare import compare
from .study.optimise import optimise
from .study.result import Study
from .study.sensitivity import sensitivity
from .study.tournament import tournament
from .study.validate import validate

__all__ = ["Attacker", "AttackerWeek", "Defender", "DefenderWeek", "Deployment", "Dowding", "InputError"]
__all__ += ["Plot", "PlottingTable", "RaidOrder", "RaidReport", "Result", "Scenario", "Scramble", "Squadron"]
__all__ += ["Study", "Table", "__version__", "batch", "calibrate", "check", "claims", "compare", "load"]
__all__ += ["open", "optimise", "run", "sensitivity", "tournament", "validate"]
