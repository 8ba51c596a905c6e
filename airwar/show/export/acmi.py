"""Tacview's ACMI 2.2 (tacview.net/documentation/acmi), with an object for each aircraft."""

import math
from collections import defaultdict
from collections.abc import Iterable
from datetime import UTC
from itertools import count

from airwar.core.errors import InputError
from airwar.core.escape import printable
from airwar.core.version import __version__
from airwar.events import air
from airwar.show.air import story
from airwar.show.air.extract import Extract
from airwar.show.air.header import Site
from airwar.show.air.paths import Track
from airwar.show.export.tracks import METRES_PER_FOOT, tracks_of, zone_of
from airwar.show.sides import COUNTRIES, Sides

MAX_POSITIONS = 10_000_000
_SPACING_DEG = 0.0008  # about 60 to 90 metres
_NOTE = "Simulated. A flight's aircraft are drawn in a grid at its one position."


def text(extract: Extract) -> str:
    tracks, apart = tracks_of(extract)
    if sum(track.takeoff.aircraft * len(track.fixes) for track in tracks) > MAX_POSITIONS:
        message = f"this is over the limit of {MAX_POSITIONS:,} positions. Choose a --date or a --raid."
        raise InputError(message)
    start = min((event.t for event in extract.events), default=0)
    midnight = start // air.DAY * air.DAY
    scenario, zone = extract.campaign.scenario, zone_of(extract)
    recording = _Recording(midnight, scenario.sides)
    named = {event.target for event in extract.events if isinstance(event, air.RaidOrdered)}
    named |= {event.field for event in extract.events if isinstance(event, air.Takeoff | air.Land)}
    named |= {event.site for event in extract.events if isinstance(event, air.Bombs)}
    for name, site in scenario.sites.items():
        if name in named:
            recording.site(start, name, site, name in scenario.airfields)
    for track in tracks:
        recording.flight(track)
    for loss in apart:
        recording.wreck(loss, start)
    for event in extract.events:
        if isinstance(event, air.RaidOrdered | air.Bombs):
            recording.event(event.t, "Bookmark", story.sentence(event, scenario.sides))
        elif isinstance(event, air.Fight | air.Miss | air.Abort):
            recording.event(event.t, "Message", story.sentence(event, scenario.sides))
    reference = extract.campaign.moment(midnight).replace(tzinfo=zone).astimezone(UTC)
    head = [
        "FileType=text/acmi/tacview",
        "FileVersion=2.2",
        f"0,ReferenceTime={reference.replace(tzinfo=None).isoformat()}Z",
        f"0,DataSource=airwar {__version__}",
        f"0,Title={escaped(extract.title)}",
        f"0,Comments={escaped(f'{_NOTE} Local time is {zone}.')}",
    ]
    return "\n".join([*head, *recording.lines()]) + "\n"


def escaped(value: object) -> str:
    """ACMI escapes a comma or a line end with a backslash, and has no way to write a backslash itself."""
    return printable(value).replace("\\", "\N{FULLWIDTH REVERSE SOLIDUS}").replace(",", "\\,")


class _Recording:
    def __init__(self, midnight: float, sides: Sides) -> None:
        self.midnight, self.sides = midnight, sides
        self.frames: dict[float, list[str]] = defaultdict(list)
        self.ids = (f"{number:x}" for number in count(1))

    def lines(self) -> Iterable[str]:
        for t in sorted(self.frames):
            yield f"#{(t - self.midnight) * 60:.1f}"
            yield from self.frames[t]

    def frame(self, t: float) -> list[str]:
        return self.frames[max(round(t, 2), self.midnight)]

    def event(self, t: float, kind: str, words: str, *ids: str) -> None:
        self.frame(t).append("|".join([f"0,Event={kind}", *ids, escaped(words).replace("|", "/")]))

    def remove(self, t: float, ident: str, loss: air.Loss | None = None) -> None:
        """Tacview takes an object that vanishes for destroyed, unless it is told that it left."""
        words = story.sentence(loss, self.sides) if loss else ""
        self.event(t, "Destroyed" if loss else "LeftArea", words, ident)
        self.frame(t).append(f"-{ident}")

    def site(self, t: float, name: str, site: Site, airfield: bool) -> None:
        where = _position(air.Corner(t, site.lat, site.lon, 0, 0))
        kind = "Aerodrome" if airfield else "Building"
        self.frame(t).append(f"{next(self.ids)},{where},Type=Ground+Static+{kind},Name={escaped(name)}")

    def flight(self, track: Track) -> None:
        size, first, end = track.takeoff.aircraft, track.fixes[0].t, track.fixes[-1].t
        # The last aircraft of the flight fall first, so the leader flies on.
        fates = [(end, None)] * (size - len(track.fallen)) + track.fallen[::-1]
        abreast, looks = max(1, math.ceil(math.sqrt(size))), _looks(track.takeoff, self.sides)
        for slot, (t, loss) in enumerate(fates):
            flown = track.until(min(max(t, first), end))
            ident, offset = next(self.ids), divmod(slot, abreast)
            for number, fix in enumerate(flown):
                self.frame(fix.t).append(f"{ident},{_position(fix, *offset)}{'' if number else looks}")
            self.remove(flown[-1].t, ident, loss)

    def wreck(self, loss: air.Loss, start: float) -> None:
        """An aircraft with no track stands where it is lost, for a minute beforehand."""
        ident, fix = next(self.ids), air.Corner(max(start, loss.t - 1), loss.lat, loss.lon, 0, 0)
        self.frame(fix.t).append(f"{ident},{_position(fix)}{_looks(loss, self.sides)}")
        self.remove(loss.t, ident, loss)


def _position(fix: air.Corner, rank: int = 0, file: int = 0) -> str:
    lon, lat = fix.lon + file * _SPACING_DEG, fix.lat - rank * _SPACING_DEG
    return f"T={lon:.4f}|{lat:.4f}|{fix.height_ft * METRES_PER_FOOT:.0f}"


def _looks(event: air.Takeoff | air.Loss, sides: Sides) -> str:
    colour = "Blue" if event.side == sides.defender.name else "Orange"
    country = f",Country={COUNTRIES[event.side]}" if event.side in COUNTRIES else ""
    names = f"Name={escaped(event.type)},Group={escaped(event.unit)}"
    coalition = escaped(sides.titles[event.side])
    return f",Type=Air+FixedWing,{names},Coalition={coalition},Color={colour}{country}"
