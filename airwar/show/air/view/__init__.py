"""An air journal as a moving map. These modules gather the data; assets/air/ draws it."""

import datetime
from typing import Any

from airwar.core.errors import InputError, Origin, refusing
from airwar.core.files.dates import parse_date
from airwar.core.journal import Source
from airwar.events import air
from airwar.show.air import summary
from airwar.show.air.campaign import Campaign
from airwar.show.air.header import Header
from airwar.show.air.view import excerpt, ground, raids, sided, tracks
from airwar.show.opening import caveat
from airwar.show.page import render

_MAP = ("sides", "words", "terms", "campaign", "formations", "shapes", "labels", "radar", "ground", "sky")
_SCRIPTS = [
    *(f"common/{name}.js" for name in ("camera", "dom")),
    *(f"air/{name}.js" for name in (*_MAP, "legend", "roving", "card", "panel", "strip", "activity")),
    *(f"air/{name}.js" for name in ("viewer", "link", "controls", "main")),
]
_PLAYING_SCRIPTS = [
    *(f"common/{name}.js" for name in ("camera", "dom", "server", "buttons")),
    *(f"air/{name}.js" for name in (*_MAP, "legend", "card")),
    *(f"air/play/{name}.js" for name in ("parts", "board", "feed", "losses", "plotting", "dispositions")),
    *(f"air/play/{name}.js" for name in ("raid-form", "raids", "main")),
]


def page(
    source: Source,
    *,
    raid: str | None = None,
    date: datetime.date | str | None = None,
    side: str | None = None,
) -> str:
    """The HTML of a whole campaign, or of just one raid or one day. It also works in an <iframe srcdoc>.

    With a side, it holds only what that side knows.
    """
    if raid is not None and date is not None:
        raise InputError("a raid and a date were both given. Give one.")
    with refusing(Origin("date")):
        day = None if date is None else parse_date(str(date))
    shown = excerpt.whole(source) if raid is None and day is None else excerpt.part(source, raid, day)
    campaign = shown.campaign
    verdict = None if shown.only else campaign.verdict
    return render(
        "air-view.html",
        title=campaign.title,
        only=shown.only,
        seed=campaign.header.seed,
        defender=campaign.sides.defender,
        attacker=campaign.sides.attacker,
        caveat=caveat(source),
        verdict=verdict and f"{verdict.verdict} {summary.margin(campaign)}",
        campaign=_data(shown, side) | ground.fixed(campaign.scenario),
        scripts=_SCRIPTS,
    )


def playing_page(header: Header, side: str) -> str:
    """For `airwar play --web`. It holds the land alone, and is sent each `scene`."""
    scenario = header.scenario
    data = {"sides": scenario.sides, "side": side} | ground.fixed(scenario)
    title = scenario.title or scenario.name
    return render("air_play.html", title=title, campaign=data, scripts=_PLAYING_SCRIPTS)


def scene(header: Header, records: list[air.Record], week: int, end: float, side: str) -> dict[str, Any]:
    return _data(excerpt.week(header, records, week, end), side)


def _data(shown: excerpt.Excerpt, side: str | None) -> dict[str, Any]:
    """Times are minutes from the first midnight, and places are miles east and south."""
    campaign, end = shown.campaign, shown.end
    days = _days(campaign, end)
    return {
        "start": campaign.begin.start,
        "sides": campaign.sides,
        "side": side,
        "only": shown.only,
        "begin": shown.begin,
        "end": min(end, (len(days) + 1) * air.DAY),
        "days": days,
        **(sided.scene(shown, side) if side else _everything(shown)),
    }


def _everything(shown: excerpt.Excerpt) -> dict[str, Any]:
    campaign, end = shown.campaign, shown.end
    numbers: dict[str | None, int] = {name: number for number, name in enumerate(campaign.raids)}
    return {
        "flights": tracks.flights(campaign, numbers, end),
        "plots": tracks.plots(campaign, numbers, end),
        **raids.told(campaign, end),
        **ground.changing(shown),
    }


def _days(campaign: Campaign, end: float) -> list[dict[str, Any]]:
    days = [{"weather": e.weather, "dawn": e.dawn, "dusk": e.dusk} for e in campaign.of(air.Day)]
    return days or [{"weather": "unknown", "dawn": 0, "dusk": end}]
