"""A raid's path and its timing. Crossings and meetings are solved for, never stepped towards."""

import math
from bisect import bisect_right
from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise
from typing import Final, Literal

_SAMPLE_MILES: Final = 2.0
_SIGHT_MILES: Final = 10.0  # the radius of an observer post's map

Under = Literal["home", "hostile", "sea"]
"""The ground below, as the defender sees it."""


class Route:
    """From the rendezvous to the target. Distances are miles along it."""

    def __init__(self, points: Sequence[complex], terrain: Callable[[complex], Under]) -> None:
        self.points = [points[0], *(b for a, b in pairwise(points) if b != a)]
        self.marks = [0.0, *accumulate(abs(b - a) for a, b in pairwise(self.points))]
        self.headings = [(b - a) / abs(b - a) for a, b in pairwise(self.points)] or [1j]
        self.length = self.marks[-1]
        self.legs = list(zip(self.points, self.headings, self.marks, self.marks[1:] or [0.0], strict=False))
        samples = [n * _SAMPLE_MILES for n in range(int(self.length / _SAMPLE_MILES) + 1)]
        ground = [(miles, terrain(self.point(miles))) for miles in samples]
        self.coast = next((miles for miles, under in ground if under == "home"), self.length)
        shore = (terrain(self.points[-1] + _SIGHT_MILES * 1j ** (n / 2)) for n in range(8))
        self.seen_from_land = self.coast < self.length or "home" in shore
        hostile = [miles for miles, under in ground if under == "hostile" and miles <= self.coast]
        self.clear = _SAMPLE_MILES + max(hostile, default=-_SAMPLE_MILES)
        """Where it leaves hostile hexes behind."""

    def leg(self, miles: float) -> int:
        return bisect_right(self.marks, miles, 1, len(self.headings)) - 1

    def point(self, miles: float) -> complex:
        leg = self.leg(miles)
        return self.points[leg] + self.headings[leg] * (miles - self.marks[leg])

    def entry(self, centre: complex, radius: float) -> float | None:
        """Where it first comes within a radius of a point."""
        for start, heading, begins, ends in self.legs:
            offset = (centre - start) / heading
            if abs(offset.imag) < radius:
                half = math.sqrt(radius**2 - offset.imag**2)
                if offset.real + half >= 0 and offset.real - half <= ends - begins:
                    return begins + max(0.0, offset.real - half)
        return None


class Track:
    """A route flown out to `furthest` miles and back again at a steady speed, in miles a minute.

    A raid that reaches its target may come back along `home`, which is measured from the rendezvous too.
    """

    def __init__(
        self, route: Route, departs: float, speed: float, furthest: float, home: Route | None = None
    ) -> None:
        self.route, self.departs, self.speed, self._home = route, departs, speed, home
        self.turn_at(furthest)

    def turn_at(self, miles: float) -> None:
        route, self.furthest = self.route, miles
        self.back = self._home if self._home and miles == route.length else route
        self.miles_back = miles if self.back is route else self.back.length
        self.turns_back = self.outbound(miles)
        self.disperses = self.homebound(min(self.back.clear, self.miles_back))
        """When it is back over its own coast, and each flight makes for its own field."""
        out = self._timed(route, miles)
        back = out if self.back is route else self._timed(self.back, self.miles_back)
        mirror = self.turns_back + self.outbound(self.miles_back)
        flown_back = [(mirror - t1, mirror - t0, at + v * (t1 - t0), -v) for t0, t1, at, v in back[::-1]]
        self._legs = out + flown_back

    def _timed(self, route: Route, miles: float) -> list[tuple[float, float, complex, complex]]:
        """When each leg would begin and end on the way out, with its start and velocity."""
        return [
            (self.outbound(begins), self.outbound(min(ends, miles)), start, heading * self.speed)
            for start, heading, begins, ends in route.legs
            if begins <= miles
        ]

    def outbound(self, miles: float) -> float:
        """When it passes a point on the way out."""
        return self.departs + miles / self.speed

    def homebound(self, miles: float) -> float:
        return self.departs + (self.furthest + self.miles_back - miles) / self.speed

    def miles(self, time: float) -> float:
        flown = (time - self.departs) * self.speed
        miles = flown if flown < self.furthest else self.furthest + self.miles_back - flown
        return miles if miles > 0.0 else 0.0

    def route_at(self, time: float) -> Route:
        """The one along which `miles` is then measured."""
        return self.route if time < self.turns_back else self.back

    def point(self, time: float) -> complex:
        for begins, ends, start, velocity in self._legs:
            if time <= ends:
                return start + velocity * (time - begins) if time > begins else start
        return self.route.points[0]

    def corners(self) -> list[float]:
        """The time of each change of course."""
        return [leg[0] for leg in self._legs]

    def meeting(
        self, start: complex, leaves: float, speed: float, earliest: float, beyond: float, back_to: float
    ) -> float | None:
        """The first time from `earliest` on that a pursuer can be at the raid.

        That is after it has passed `beyond` miles on its way out, and before `back_to` on its way home.
        """
        opens, closes = self.outbound(beyond), self.homebound(back_to)
        opens = earliest if earliest > opens else opens
        for begins, ends, corner, velocity in self._legs:
            first, last = begins if begins > opens else opens, ends if ends < closes else closes
            if first > last:
                continue
            gap, reach = corner + velocity * (first - begins) - start, speed * (first - leaves)
            east, north = gap.real, gap.imag
            short = east * east + north * north - reach * reach
            if short <= 0.0:
                return first
            # |gap + velocity * wait| = reach + speed * wait, in the form that is sound at equal speeds
            closing = speed * reach - east * velocity.real - north * velocity.imag
            square = closing * closing + short * (speed * speed - self.speed * self.speed)
            if square >= 0.0 and (rate := closing + math.sqrt(square)) > 0.0 and first + short / rate <= last:
                return first + short / rate
        return None
