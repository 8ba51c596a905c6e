"""What a file in inputs/ says of one land map. Positions are latitude, longitude."""

from airwar.core.geo import Bounds
from airwar.core.hexmap import Overlay
from airwar.core.schema import Model

Position = tuple[float, float]
Course = list[Position | str]
"""Each point is a position, or the name of a city or place."""


class Grid(Overlay):
    rows: int
    columns: int


class River(Model):
    traced: tuple[Position, Position] | None = None
    """Source and mouth of a stretch that Natural Earth has."""
    course: list[Position] = []
    """A recalled stretch, after any traced one."""


class Theatre(Model):
    folder: str
    """Under scenarios/."""
    grid: Grid
    bounds: Bounds
    neutral: list[str] = []
    reservoirs: list[Position] = []
    land: list[Position] = []
    """Hexes that must be land, or sea, whatever share of them is: necks and straits narrower than a hex."""
    sea: list[Position] = []
    cities: dict[str, Position]
    places: dict[str, Position] = {}
    terrain: dict[str, list[list[Position]]] = {}
    """Each terrain's areas, as outlines."""
    lines: dict[str, list[Course]] = {}
    """Terrain that is one hex wide."""
    rivers: dict[str, River] = {}
    roads: dict[str, Course] = {}
    railways: dict[str, Course] = {}
