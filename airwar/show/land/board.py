"""The map, as the journal's first event gives it."""

from itertools import pairwise

from airwar.core.hexes import Hex, parse_hex
from airwar.core.hexmap import find_hex, read_grid
from airwar.core.journal import Event
from airwar.core.sight import Relief

USUAL_EYE = 0.1


class Board:
    def __init__(self, event: Event) -> None:
        self.sides: list[str] = list(event["sides"])
        self.fog = bool(event.get("fog"))
        grid = read_grid("\n".join(event["rows"]))
        self.terrain: dict[Hex, str] = {place: event["legend"][symbol] for place, symbol in grid.items()}
        self.rows, self.columns = len(event["rows"]), len(grid) // len(event["rows"])
        levels = read_grid("\n".join(event["heights"])) if event.get("heights") else {}
        self.heights = {place: int(level) for place, level in levels.items()}
        places = event.get("places", ())
        self.names: dict[Hex, str] = {parse_hex(place["hex"]): place["name"] for place in places}
        self.objectives = [parse_hex(place["hex"]) for place in places if place.get("objective")]
        self.rivers, self.borders = _steps(event, "rivers"), _steps(event, "borders")
        self.roads, self.railways = _steps(event, "roads"), _steps(event, "railways")
        self.quarter_hexes: int | None = event.get("quarter_hexes")
        self._event = event

    def relief(self) -> Relief | None:
        """None in a game without height and sight."""
        if not self.heights:
            return None
        rises = self._event.get("obstacles", {})
        obstacles = {place: rises[name] for place, name in self.terrain.items() if name in rises}
        return Relief(self.heights, obstacles, self._event.get("eye", USUAL_EYE))

    def visibility(self, events: list[Event]) -> int:
        """How far anything can be seen: as rolled, or across the whole map until it has been."""
        rolled = [e["figures"].get("visibility_hexes") for e in events if e["kind"] == "score"]
        farthest = max((hexes for hexes in rolled if isinstance(hexes, int)), default=0)
        return min(farthest, self.rows + self.columns) if farthest > 0 else self.rows + self.columns

    def where(self, label: str) -> str:
        name = self.names.get(parse_hex(label))
        return f"{name} ({label})" if name else label

    def find(self, text: str) -> Hex:
        """A hex of the map, by its label or its name."""
        return find_hex(text, self.terrain, {name: place for place, name in reversed(self.names.items())})


def _steps(event: Event, key: str) -> list[tuple[Hex, Hex]]:
    """Each pair of neighbours along the lines, once."""
    pairs = (pair for line in event.get(key, ()) for pair in pairwise(map(parse_hex, line)))
    return list(dict.fromkeys((min(pair), max(pair)) for pair in pairs))
