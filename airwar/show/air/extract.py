"""A raid's or a day's events, sifted from a journal that is never held whole."""

from collections import defaultdict
from datetime import date
from typing import NamedTuple

from airwar.core.journal import Event, Source
from airwar.events import air
from airwar.show.air.campaign import OUTLINE, Campaign
from airwar.show.air.events import Line, header, lines
from airwar.show.air.story import in_proportion

_JOINING = (air.Takeoff, air.PatrolDiverted, air.Fight)
OF_A_FLIGHT = (air.Takeoff, air.Move, air.Loss, air.Damaged, air.Land)

Kinds = tuple[type[air.Record], ...]


class Extract(NamedTuple):
    campaign: Campaign
    """Only its outline, and any kinds of event that were asked for as background."""
    title: str
    raid: str | None
    events: list[air.Record]
    written: list[Event]
    """The same events as the file has them, if they were asked for."""
    end: float
    """The time of the journal's last event."""


def extract(
    source: Source, raid: str | None, day: date | None, written: bool = False, background: Kinds = ()
) -> Extract:
    """A raid's events, a day's or all of them, with the whole of each flight that took part."""
    campaign, outline = Campaign(header(source)), OUTLINE + background

    def is_chosen(event: air.Record) -> bool:
        if raid is not None:
            return (air.raid_of(event) or "").casefold() == raid.casefold()
        return day is None or (not isinstance(event, air.Move) and campaign.date_of(event) == day)

    kept: dict[int, Line] = {}
    joined: set[int] = set()
    aloft: dict[int, dict[int, Line]] = defaultdict(dict)  # until it lands, any flight may yet join in
    for number, (event, fields) in enumerate(lines(source, campaign.header)):
        line = in_proportion(event, campaign.scenario), fields if written else {}
        if isinstance(event, outline):
            campaign.add(event)
        if is_chosen(event):
            kept[number] = line
            if isinstance(event, _JOINING):
                joined.add(event.flight)
                kept |= aloft.pop(event.flight, {})
        elif isinstance(event, OF_A_FLIGHT) and event.flight is not None:
            (kept if event.flight in joined else aloft[event.flight])[number] = line
            if isinstance(event, air.Land):
                aloft.pop(event.flight, None)
    title = campaign.title
    if raid is not None:
        raid = campaign.raid(raid).order.raid
        title += f": raid {raid}"
    elif day is not None:
        campaign.check_date(day)
        title += f": {day}"
    ordered = [kept[number] for number in sorted(kept)]
    return Extract(campaign, title, raid, [e for e, _ in ordered], [e for _, e in ordered], event.t)
