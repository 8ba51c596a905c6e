"""A raid's path and its timing. Crossings and meetings are solved for, never stepped towards."""

import math
from bisect import bisect_right
from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise

_SAMPLE_MILES = 2.0


class Route:
    """From the rendezvous to the target. Distances are miles along it."""

    def __init__(self, points: Sequence[complex], terrain: Callable[[complex], str]) -> None:
        self.points = [points[0], *(b for a, b in pairwise(points) if b != a)]
        self.marks = [0.0, *accumulate(abs(b - a) for a, b in pairwise(self.points))]
        self.headings = [(b - a) / abs(b - a) for a, b in pairwise(self.points)] or [1j]
        self.length = self.marks[-1]
        samples = [n * _SAMPLE_MILES for n in range(int(self.length / _SAMPLE_MILES) + 1)]
        ground = [(miles, terrain(self.point(miles))) for miles in samples]
        self.coast = next((miles for miles, under in ground if under == "britain"), self.length)
        self.clear = _SAMPLE_MILES + max(
            (miles for miles, under in ground if under == "foreign" and miles <= self.coast),
            default=-_SAMPLE_MILES,
        )
        """Where it leaves foreign hexes behind."""

    def leg(self, miles: float) -> int:
        return bisect_right(self.marks, miles, 1, len(self.headings)) - 1

    def point(self, miles: float) -> complex:
        leg = self.leg(miles)
        return self.points[leg] + self.headings[leg] * (miles - self.marks[leg])

    def entry(self, centre: complex, radius: float) -> float | None:
        """Where it first comes within a radius of a point."""
        for start, heading, (begins, ends) in zip(
            self.points, self.headings, pairwise(self.marks), strict=False
        ):
            offset = (centre - start) / heading
            if abs(offset.imag) < radius:
                half = math.sqrt(radius**2 - offset.imag**2)
                if offset.real + half >= 0 and offset.real - half <= ends - begins:
                    return begins + max(0.0, offset.real - half)
        return None


class Track:
    """A route flown out to `turn` miles and back again at a steady speed, in miles a minute."""

    __slots__ = ("departs", "route", "speed", "turn")

    def __init__(self, route: Route, departs: float, speed: float, turn: float) -> None:
        self.route, self.departs, self.speed, self.turn = route, departs, speed, turn

    def outbound(self, miles: float) -> float:
        """When it passes a point on the way out."""
        return self.departs + miles / self.speed

    def homebound(self, miles: float) -> float:
        return self.departs + (2 * self.turn - miles) / self.speed

    def miles(self, time: float) -> float:
        flown = (time - self.departs) * self.speed
        miles = flown if flown < self.turn else 2 * self.turn - flown
        return miles if miles > 0.0 else 0.0

    def point(self, time: float) -> complex:
        return self.route.point(self.miles(time))

    def corners(self, beyond: float = 0.0) -> list[tuple[float, float]]:
        """Time and distance at each change of course, for the part past `beyond` miles."""
        marks = [beyond, *(mark for mark in self.route.marks if beyond < mark < self.turn)]
        out = [(self.outbound(mark), mark) for mark in marks]
        return [*out, (self.outbound(self.turn), self.turn), *((self.homebound(m), m) for m in marks[::-1])]

    def meeting(
        self, start: complex, leaves: float, speed: float, earliest: float, beyond: float
    ) -> float | None:
        """The first time, from `earliest` on and past `beyond` miles, that a pursuer can be at the raid."""
        if beyond > self.turn:
            return None
        for (begins, _), (ends, miles) in pairwise(self.corners(beyond)):
            if ends < earliest:
                continue
            begins = max(begins, earliest)
            here = self.point(begins)
            gap, reach = here - start, speed * (begins - leaves)
            short = abs(gap) ** 2 - reach**2
            if short <= 0:
                return begins
            if ends > begins:
                # |gap + velocity * wait| = reach + speed * wait, in the form that is sound at equal speeds
                velocity = (self.route.point(miles) - here) / (ends - begins)
                closing = speed * reach - (gap * velocity.conjugate()).real
                square = closing**2 + short * (speed**2 - self.speed**2)
                if (
                    square >= 0
                    and (rate := closing + math.sqrt(square)) > 0
                    and begins + short / rate <= ends
                ):
                    return begins + short / rate
        return None
