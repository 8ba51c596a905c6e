"""An escort in relays: each group flies straight to its own stretch of the route, and straight home."""

from typing import Final

from airwar.air.attack.muster import Share
from airwar.air.world import Job, Track, Unit

Stretch = tuple[float, float]
"""When a group joins the bombers, and when it is due to leave them."""

_STEP_MIN: Final = 5.0
_NEAR_LAND_STEPS: Final = 3
_SEA_WORTH: Final = 0.25  # few defenders go far out to sea


class Relays(Job):
    def stretches(self, track: Track, height: float, escort: list[Share]) -> list[Stretch | None]:
        """Each group in turn, the shortest in range first, takes the stretch where it is most wanted.

        So those with the range are left the far end of the route. None is for one that can reach no part.
        """
        offshore = self.settings.offshore_miles
        first = track.outbound(max(0.0, track.route.coast - offshore)) - 1  # on station before any fight
        last = track.homebound(max(0.0, track.back.coast - offshore))
        times = [first + step * _STEP_MIN for step in range(int((last - first) / _STEP_MIN) + 2)]
        points = [track.point(time) for time in times]
        land, near = [self.theatre.terrain(point) == "home" for point in points], _NEAR_LAND_STEPS
        worth = [1.0 if any(land[max(0, n - near) : n + near + 1]) else _SEA_WORTH for n in range(len(land))]
        cover = [0] * len(times)
        found: list[Stretch | None] = [None] * len(escort)
        for _, number in sorted([(share[0].flies.reach, number) for number, share in enumerate(escort)]):
            unit, aircraft, _duty = escort[number]
            best, begins, ends = 0.0, 0, 0
            for start, end in self._within_range(unit, height, track, times, points):
                wanted = 0.0
                for step in range(start, end):
                    wanted += worth[step] / (cover[step] + aircraft)
                if wanted > best + 1e-9:  # of equal stretches, the earliest
                    best, begins, ends = wanted, start, end
            for step in range(begins, ends):
                cover[step] += aircraft
            found[number] = (times[begins], times[ends]) if best else None
        return found

    def _within_range(
        self, unit: Unit, height: float, track: Track, times: list[float], points: list[complex]
    ) -> list[tuple[int, int]]:
        """From each step that it can reach in time, how far it can stay and keep fuel for a fight."""
        flies, fuel, flying = unit.flies, self.settings.fuel, self.settings.flying
        kept = fuel.reserve_min + flying.relay_fight_min * fuel.combat_burn
        usable = flies.endurance - kept - flies.climb_minutes(height) * (fuel.climb_burn - 1)
        burn = flies.burn(track.speed) * _STEP_MIN
        longest = max(1, round(flying.relay_miles / track.speed / _STEP_MIN))
        home = [abs(point - unit.field.point) / flies.speed for point in points]
        spans: list[tuple[int, int]] = []
        for start, point in enumerate(points):
            approach = flies.approach_minutes(abs(point - unit.field.point), height)
            end, latest = start, min(start + longest, len(points) - 1)
            while end < latest and approach + (end + 1 - start) * burn + home[end + 1] <= usable:
                end += 1
            if end > start and times[start] - approach >= self.clock.now:
                spans.append((start, end))
        return spans
