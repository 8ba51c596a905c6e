"""The path that each flight really flew, and the clock that it flew by."""

from bisect import bisect_left
from dataclasses import dataclass, field
from datetime import timedelta, timezone
from typing import NamedTuple

from msgspec.structs import astuple

from airwar.events import air
from airwar.show.air.extract import OF_A_FLIGHT, Extract

METRES_PER_FOOT = 0.3048


class Fix(NamedTuple):
    t: float
    lat: float
    lon: float
    height_ft: float
    fuel: float


@dataclass
class Track:
    takeoff: air.Takeoff
    fixes: list[Fix] = field(default_factory=list)
    fallen: list[tuple[float, air.Loss | None]] = field(default_factory=list)
    """When each aircraft dropped out, with its `loss` unless it was only damaged, or fell to another raid."""
    landing: air.Land | None = None

    def at(self, t: float) -> Fix:
        index = bisect_left(self.fixes, t, key=lambda fix: fix.t)
        if index in (0, len(self.fixes)):
            return self.fixes[min(index, len(self.fixes) - 1)]._replace(t=t)
        before, after = self.fixes[index - 1], self.fixes[index]
        share = (t - before.t) / (after.t - before.t)
        return Fix(t, *(a + (b - a) * share for a, b in zip(before[1:], after[1:], strict=True)))

    def stop(self, t: float) -> None:
        """Drop what was planned for after `t`, and end there."""
        if self.fixes:
            last = self.at(t)
            del self.fixes[bisect_left(self.fixes, t, key=lambda fix: fix.t) :]
            self.fixes.append(last)

    def follow(self, move: air.Move) -> None:
        self.stop(move.t)
        for fix in (Fix(*astuple(corner)) for corner in move.path):
            while self.fixes and self.fixes[-1].t >= fix.t:
                self.fixes.pop()
            self.fixes.append(fix)


def zone_of(extract: Extract) -> timezone:
    """That of the scenario's clock, which is also what sets its dawn and dusk."""
    return timezone(timedelta(minutes=round(extract.campaign.scenario.weather.clock_ahead_hours * 60)))


def tracks_of(extract: Extract) -> tuple[list[Track], list[air.Loss]]:
    """The flights that moved, and the losses that befell none of them: on the ground, or by night."""
    tracks: dict[int | None, Track] = {}
    apart = []
    for event in extract.events:
        if isinstance(event, air.Takeoff):
            tracks[event.flight] = Track(event)
        elif isinstance(event, OF_A_FLIGHT):
            track = tracks.get(event.flight)
            if not track or track.landing or not (isinstance(event, air.Move) or track.fixes):
                apart += [event] if isinstance(event, air.Loss) else []
            elif isinstance(event, air.Move):
                track.follow(event)
            elif isinstance(event, air.Land):
                track.landing = event
            elif isinstance(event, air.Loss):
                track.fallen.append((event.t, event if extract.raid in (None, event.raid) else None))
            else:
                left = track.takeoff.aircraft - len(track.fallen)
                track.fallen += [(event.t, None)] * min(left, event.aircraft)
    for track in tracks.values():
        track.stop(track.landing.t if track.landing else extract.end)
    return [track for track in tracks.values() if track.fixes], apart
