"""TEMPORARY until the engine exports these."""

import math


def daylight(scenario, day):
    n = day.timetuple().tm_yday
    dec = math.radians(-23.44) * math.cos(2 * math.pi * (n + 10) / 365)
    half = (
        math.degrees(math.acos(-math.tan(math.radians(51.5)) * math.tan(dec))) * 4
        + scenario.weather.twilight_min
    )
    noon = 720 + 60 * scenario.weather.clock_ahead_hours
    return noon - half, noon + half


def reach(scenario, kind, pace):
    f = scenario.fuel
    left = (
        kind.endurance_min * f.endurance_scale
        - f.reserve_min
        - scenario.flying.form_up_min
        - 3
        - (8 if kind.role == "fighter" else 0)
    )
    out = 60 / pace * f.weave_burn if pace and pace < kind.cruise_mph else 60 / kind.cruise_mph
    return left / (out + 60 / kind.cruise_mph)
