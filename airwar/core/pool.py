"""Places that are queued for, such as a runway or a field's fuel bowsers."""

from heapq import heappop, heappush


class Pool:
    """Serves in turn. Each stay's length is known when it is booked, so a queue costs no events."""

    def __init__(self, places: int) -> None:
        self.places = places
        self._free: list[tuple[float, int]] = []
        """When each lot of places comes free, as a heap. It is made only once two stays overlap."""
        self._idle_from, self._taken, self._began = 0.0, 0, 0.0

    def book(self, earliest: float, places: int, minutes: float) -> float:
        """When a stay can begin."""
        if earliest >= self._idle_from:  # the usual case, which needs no heap
            self._idle_from, self._taken, self._began = earliest + minutes, places, earliest
            return earliest
        if self._taken:
            self._free = [(self._began, self.places - self._taken), (self._idle_from, self._taken)]
            self._taken = 0
        free, found = earliest, 0
        while found < places:
            free, lot = heappop(self._free)
            found += lot
        if found > places:
            heappush(self._free, (free, found - places))
        begins = free if free > earliest else earliest
        heappush(self._free, (ends := begins + minutes, places))
        self._idle_from = ends if ends > self._idle_from else self._idle_from
        return begins
