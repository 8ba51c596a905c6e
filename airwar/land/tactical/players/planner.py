"""A player that writes its turn as one generator of orders."""

from abc import ABC, abstractmethod
from collections.abc import Iterator

from airwar.core.streams import Stream
from airwar.land.tactical.advice import allowed
from airwar.land.tactical.view import Unit, View


class Planner(ABC):
    """It remembers nothing from turn to turn, so a resumed game loses nothing."""

    view: View
    """Always the latest: each order is chosen knowing what the last one showed."""

    def __init__(self, side: str, stream: Stream) -> None:
        self.stream = stream
        self._turn = 0
        self._orders: Iterator[str] = iter(())

    def order(self, view: View) -> str:
        if view.phase == "begin":
            return "begin"
        self.view = view
        if view.turn != self._turn:
            self._turn, self._orders = view.turn, self.plan()
        order = next((order for order in self._orders if allowed(view, order)), "end")
        if order == "end":
            self._turn = 0
        return order

    @abstractmethod
    def plan(self) -> Iterator[str]:
        """The turn's orders. Any that the rules forbid by the time they come up are passed over."""

    def each(self, units: list[Unit]) -> Iterator[Unit]:
        """Those of `units` that are left, each as it now stands."""
        return (self.view.units[unit.name] for unit in units if unit.name in self.view.units)
