"""An air journal as a moving map. These modules gather the data; assets/air/ draws it."""

from typing import Any

from airwar.core.journal import Logged
from airwar.show.air.campaign import Campaign
from airwar.show.air.events import DAY, checked
from airwar.show.air.view import ground, raids, tracks
from airwar.show.opening import caveat
from airwar.show.page import render

_SCRIPTS = [
    *(f"common/{name}.js" for name in ("camera", "dom")),
    *(f"air/{name}.js" for name in ("words", "campaign", "formations")),
    *(f"air/{name}.js" for name in ("shapes", "labels", "radar", "ground", "sky", "legend")),
    *(f"air/{name}.js" for name in ("card", "panel", "strip", "viewer", "link", "controls", "main")),
]


def page(logged: Logged) -> str:
    campaign = Campaign(logged.header, checked(logged))
    return render(
        "air-view.html",
        title=campaign.title,
        seed=campaign.seed,
        caveat=caveat(logged),
        campaign=_data(campaign),
        scripts=_SCRIPTS,
    )


def _data(campaign: Campaign) -> dict[str, Any]:
    """Times are minutes from the first midnight, and places are miles east and south."""
    end = max(event["t"] for event in campaign.events)
    numbers = {name: number for number, name in enumerate(campaign.raids)}
    days = _days(campaign, end)
    return {
        "start": campaign.start.date().isoformat(),
        "end": min(end, (len(days) + 1) * DAY),
        "days": days,
        "flights": tracks.flights(campaign, numbers, end),
        "plots": tracks.plots(campaign, numbers, end),
        **raids.told(campaign, end),
        **ground.described(campaign),
    }


def _days(campaign: Campaign, end: float) -> list[dict[str, Any]]:
    """The losses are those of daily.csv, with the RAF's on the ground added to those in the air."""
    days = [
        {key: event[key] for key in ("weather", "dawn", "dusk")} | {"losses": raids.by_side(day.losses)}
        for event, day in zip(campaign.of("day"), campaign.days, strict=False)
    ]
    return days or [{"weather": "unknown", "dawn": 0, "dusk": end, "losses": {"raf": 0, "luftwaffe": 0}}]
