"""Places that are queued for, such as a runway or a field's fuel bowsers."""

from heapq import heappop, heappush


class Pool:
    """Serves in turn. Each stay's length is known when it is booked, so a queue costs no events."""

    def __init__(self, places: int) -> None:
        self.places = places
        self._free: list[tuple[float, int]] = [(0.0, places)]
        """When each lot of places comes free, as a heap."""
        self._idle_from = 0.0

    def book(self, earliest: float, places: int, minutes: float) -> float:
        """When a stay can begin."""
        if earliest >= self._idle_from:  # the usual case, which needs no heap
            self._idle_from = ends = earliest + minutes
            self._free = [(earliest, self.places - places), (ends, places)]
            return earliest
        free, found = earliest, 0
        while found < places:
            free, lot = heappop(self._free)
            found += lot
        if found > places:
            heappush(self._free, (free, found - places))
        begins = free if free > earliest else earliest
        heappush(self._free, (begins + minutes, places))
        self._idle_from = max(self._idle_from, begins + minutes)
        return begins
