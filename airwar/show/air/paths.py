"""The path that each flight really flew, for the moving map and the exports alike."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, field

from msgspec.structs import replace

from airwar.core.geo import Projection
from airwar.events import air
from airwar.show.air.extract import OF_A_FLIGHT


@dataclass
class Track:
    takeoff: air.Takeoff
    fixes: list[air.Corner] = field(default_factory=list)
    """Two may share a moment: a fight's fuel is burnt all at once."""
    fallen: list[tuple[float, air.Loss | None]] = field(default_factory=list)
    """When each aircraft dropped out, with its `loss` unless it was only damaged, or fell to another raid."""
    landing: air.Land | None = None

    def until(self, t: float) -> list[air.Corner]:
        """Without what was planned for later, and ending where the flight had got to."""
        flown = self.fixes[: bisect_right(self.fixes, t, key=lambda fix: fix.t)]
        if flown and (last := flown[-1]).t < t:
            ahead = next(iter(self.fixes[len(flown) :]), replace(last, t=t))
            share, here = (t - last.t) / (ahead.t - last.t), Projection(lat=last.lat, lon=last.lon)
            place = here.lat_lon(here.point(ahead.lat, ahead.lon) * share)  # straight, which degrees are not
            height = round(last.height_ft + (ahead.height_ft - last.height_ft) * share)
            flown.append(air.Corner(t, *place, height, last.fuel + (ahead.fuel - last.fuel) * share))
        return flown


def follow(events: Iterable[air.Record], end: float, raid: str | None) -> tuple[list[Track], list[air.Loss]]:
    """The flights that moved, and the losses that befell none of them: on the ground, or by night."""
    tracks: dict[int | None, Track] = {}
    apart = []
    for event in events:
        if isinstance(event, air.Takeoff):
            tracks[event.flight] = Track(event)
        elif isinstance(event, OF_A_FLIGHT):
            track = tracks.get(event.flight)
            if not track or track.landing or not (isinstance(event, air.Move) or track.fixes):
                apart += [event] if isinstance(event, air.Loss) else []
            elif isinstance(event, air.Move):
                track.fixes = track.until(min([event.t, *(fix.t for fix in event.path)])) + event.path
            elif isinstance(event, air.Land):
                track.landing = event
            elif isinstance(event, air.Loss):
                track.fallen.append((event.t, event if raid in (None, event.raid) else None))
            else:
                left = track.takeoff.aircraft - len(track.fallen)
                track.fallen += [(event.t, None)] * min(left, event.aircraft)
    for track in tracks.values():  # an interception's course past the end would tell where a raid is going
        track.fixes = track.until(track.landing.t if track.landing else end)
    return [track for track in tracks.values() if track.fixes], apart
