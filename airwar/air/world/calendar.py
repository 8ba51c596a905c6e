"""The week, and the day with its weather and daylight."""

from datetime import date, timedelta
from functools import lru_cache
from typing import Final

from astral import Observer, sun

from airwar.air.scenario import AirScenario
from airwar.air.scenario.names import Sky
from airwar.core.streams import Streams

DAY: Final = 1440.0
_SKIES: Final[tuple[Sky, ...]] = ("fine", "cloudy", "poor")


def daylight(scenario: AirScenario, when: date) -> tuple[float, float]:
    """First and last light at the map's centre, in minutes from midnight."""
    centre, weather = scenario.map.overlay, scenario.weather
    assert centre is not None
    noon, half = _half_day(centre.lat, centre.lon, when, civil=weather.twilight_min is None)
    noon, half = (noon + weather.clock_ahead_hours * 60) % DAY, half + (weather.twilight_min or 0.0)
    return max(0.0, noon - half), min(DAY - 1, noon + half)


@lru_cache(4096)
def _half_day(lat: float, lon: float, when: date, civil: bool) -> tuple[float, float]:
    """Noon, in minutes UTC, and how long before it the light comes."""
    here = Observer(lat, lon)
    noon = sun.noon(here, when)
    try:
        light = sun.dawn(here, when) if civil else sun.sunrise(here, when)
        half = (noon - light).total_seconds() / 60 % DAY
    except ValueError:  # it is light, or dark, all day
        half = DAY if sun.elevation(here, noon) > -6 * civil else 0.0
    return noon.hour * 60 + noon.minute + noon.second / 60, half


class Calendar:
    """Days are counted from 0, and weeks from 1."""

    def __init__(self, scenario: AirScenario) -> None:
        self.week, self.day, self.today, self.dawn, self.dusk = 1, 0, scenario.start, 0.0, DAY
        self.weather: Sky = "fine"
        self.sky = scenario.weather.kinds[self.weather]

    def begin_day(self, scenario: AirScenario, day: int, streams: Streams) -> None:
        self.day, self.today = day, scenario.start + timedelta(days=day)
        dawn, dusk = daylight(scenario, self.today)
        self.dawn, self.dusk = day * DAY + dawn, day * DAY + dusk
        planned = scenario.plan.day(self.today)
        if not (planned and planned.weather):
            chances = [scenario.weather.kinds[sky].chance for sky in _SKIES]
            self.weather = streams.stream("weather", day).weighted(_SKIES, chances)
        self.follow_plan(scenario)

    def follow_plan(self, scenario: AirScenario) -> None:
        """The plan's weather for the day, if it gives any, stands in place of what was drawn."""
        planned = scenario.plan.day(self.today)
        self.weather = planned.weather if planned and planned.weather else self.weather
        self.sky = scenario.weather.kinds[self.weather]

    def dark(self, time: float) -> bool:
        """A time on another day is taken as that hour of today."""
        if time >= self.dawn and time <= self.dusk:  # a chained comparison is slower
            return False
        return not self.dawn <= time % DAY + self.day * DAY <= self.dusk
