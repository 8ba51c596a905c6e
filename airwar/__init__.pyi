from .air.command.commanders.dowding import Dowding as Dowding
from .air.command.commanders.protocols import Attacker as Attacker, Defender as Defender
from .air.scenario.plan import RaidOrder as RaidOrder
from .air.world.orders import Deployment as Deployment, Scramble as Scramble
from .air.world.plots import Plot as Plot, PlottingTable as PlottingTable, Squadron as Squadron
from .air.world.views import (
    AttackerWeek as AttackerWeek,
    DefenderWeek as DefenderWeek,
    RaidReport as RaidReport,
)
from .core.errors import InputError as InputError
from .core.result import Result as Result, Table as Table
from .core.scenario import Scenario as Scenario
from .core.version import __version__ as __version__
from .games import check as check, load as load, run as run
from .notebook.saved import open as open
from .study.batch import batch as batch
from .study.calibrate import calibrate as calibrate
from .study.claims import claims as claims
from .study.compare import compare as compare
from .study.optimise import optimise as optimise
from .study.result import Study as Study
from .study.sensitivity import sensitivity as sensitivity
from .study.tournament import tournament as tournament
from .study.validate import validate as validate
