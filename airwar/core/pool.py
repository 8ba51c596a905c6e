"""Places that are queued for, such as a runway or a field's fuel bowsers."""

from heapq import heappop, heappush


class Pool:
    """Serves in turn. Each stay's length is known when it is booked, so a queue costs no events."""

    def __init__(self, places: int) -> None:
        self.places = places
        self._free: list[tuple[float, int]] = [(0.0, places)]
        """When each lot of places comes free, as a heap."""

    def book(self, earliest: float, places: int, minutes: float) -> float:
        """When a stay can begin."""
        free, found = earliest, 0
        while found < places:
            free, lot = heappop(self._free)
            found += lot
        if found > places:
            heappush(self._free, (free, found - places))
        begins = free if free > earliest else earliest
        heappush(self._free, (begins + minutes, places))
        return begins
