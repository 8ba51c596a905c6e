"""Small campaigns on the real map, in which nothing happens but the raids that a test orders."""

from collections import Counter
from datetime import date, timedelta
from functools import cache
from types import SimpleNamespace

from airwar import games
from airwar.air.campaign.weeks import Campaign
from airwar.air.world.orders import Scramble
from airwar.events.air import written

START = date(1940, 8, 13)
DAY = 1440

# Tests rest on these values, whatever a later fit makes of the scenario's own.
STEADY = {
    "posterior": {},
    "parameters": {},
    "record": {},
    "plan": {},
    "moves": {},
    "guns.sites": {},
    "guns.moves": {},
    "guns.heavy_hits_per_gun": 0.015,
    "guns.light_hits_per_gun": 0.08,
    "guns.route_share": 0,
    "maintenance.share": 0,
    "background.accidents_per_sortie": 0,
    "background.reconnaissance_sorties": 0,
    "background.night_sorties": 0,
    "background.night_spread": 0,
    "background.off_operations_per_aircraft": 0,
    "control.patrol_sorties_per_day": 0,
    "control.readiness_share": 1,
    "control.contact_chance": 1,
    "control.half_seen_aircraft": 3,
    "control.doctrine.fighters_per_raider": 0.7,
    "control.doctrine.replace_share": 0.6,
    "crews.wounded_when_damaged": 0.25,
    "crews.training_by_date": {},
    "production.output_by_date": {},
    "weather.kinds.fine.observers": 1,
    "combat.raf_lethality": 0.1,
    "combat.luftwaffe_lethality": 0.1,
    "combat.bomber_lethality": 0.15,
    "combat.return_fire": 0.02,
    "combat.destroyed_share": 0.65,
    "combat.limp_miles": 1_000_000,
    "combat.escort_cover": 1,
    "combat.tie_down": 0.6,
    "combat.harried_exposure": 1,
    "combat.straggler_exposure": None,
    "combat.scatter_chance": 0,
    "combat.dive_exposure": 3,
    "combat.disorder_spread": 0,
    "combat.hunters_per_bounce": 50,
    "combat.decline_sweep_chance": 0,
    "combat.fight_min": 5,
    "combat.break_up": 0,
}
UNOPPOSED = {"control.doctrine.reach_miles": 0}
BLOODLESS = {
    f"combat.{key}": 0 for key in ("raf_lethality", "luftwaffe_lethality", "bomber_lethality", "return_fire")
}
NO_REPLACEMENTS = {
    "production.scale": 0,
    "production.stores": {},
    "production.german_per_week": {},
    "crews.trained_per_week": {},
}
PERFECT_AIM = {f"bombing.{attack}_accuracy": 1 for attack in ("level", "dive", "low")}


class AllFrom:
    """A British commander who answers each raid once, with everything at one field, over its target."""

    def __init__(self, field):
        self.field = field

    def respond(self, table, plot):
        there = [s for s in table.squadrons(table.point_of(self.field), 20) if s.field == self.field]
        return [
            Scramble(s.unit, s.aircraft, s.on_patrol, inland_miles=1000) for s in there if plot.report == 1
        ]


@cache
def steady():
    return games.load("battle-of-britain", STEADY)


def raid(target="London", time="12:00", day=0, **order):
    """An order as a plan holds it: thirty Do 17s, unless it names its own aircraft."""
    force = {} if {"bombers", "free_hunt"} & set(order) else {"bombers": {"Do 17": 30}}
    return {"date": date_of(day), "time": time, "target": target, **force, **order}


def date_of(day):
    return (START + timedelta(days=day)).isoformat()


def campaign(*raids, days=1, weather="fine", settings=None):
    plan = {"raids": raids, "days": {date_of(day): {"weather": weather} for day in range(days)}}
    return games.load(steady(), {"end": date_of(days - 1), "plan": plan, **(settings or {})})


def fly(*raids, players=None, **how):
    """One seed's result."""
    return games.run(campaign(*raids, **how), 1, players)


def fly_many(*raids, seeds=10, **how):
    scenario = campaign(*raids, **how)
    return [games.run(scenario, seed) for seed in range(seeds)]


def unit(kind, base, aircraft=12, crews=20, **more):
    return {"type": kind, "base": base, "aircraft": aircraft, "crews": crews, **more}


def only(**units):
    """Settings that leave these units alone in the world, with no novices among them and nothing to come."""
    return NO_REPLACEMENTS | {"units": units, "crews.novice_share": 0}


def begun(*raids, players=None, **how):
    """A campaign not yet flown, whose true state a test may set and read."""
    return Campaign(campaign(*raids, **how), 1, True, players or {})


def finish(under_way):
    """Fly it, and give its journal as a result does."""
    under_way.fly()
    return SimpleNamespace(events=list(written(under_way.log.records, under_way.settings.sides.names)))


def flow(result, name, kind):
    return [event[name].get(kind, 0) for event in events(result, "industry")]


def hits(results, side, **fields):
    return lost(results, side, **fields) + total(results, "damaged", side=side, **fields)


def events(results, kind, **fields):
    """The events of one kind, with these fields, in a result or a list of results."""
    return [
        event
        for result in (results if isinstance(results, list) else [results])
        for event in result.events
        if event["kind"] == kind and all(event[key] == value for key, value in fields.items())
    ]


def first(result, kind, **fields):
    found = events(result, kind, **fields)
    assert found, f"no {kind} event with {fields}"
    return found[0]


def total(results, kind, field="aircraft", **fields):
    return sum(event[field] for event in events(results, kind, **fields))


def lost(results, side, **fields):
    return len(events(results, "loss", side=side, **fields))


def point_of(lat, lon):
    return steady().map.overlay.point(lat, lon)


def site(name):
    scenario = steady()
    place = {**scenario.airfields, **scenario.radar.stations, **scenario.places}[name]
    return point_of(place.lat, place.lon)


def where(event):
    return point_of(event["lat"], event["lon"])


def state_at(result, flight, t):
    """A flight's point, height and fuel at a moment, read off the path that it was then following."""
    path = [move for move in events(result, "move", flight=flight) if move["t"] <= t][-1]["path"]
    before = [row for row in path if row[0] <= t][-1]
    after = next((row for row in path if row[0] > t), None)
    share = (t - before[0]) / (after[0] - before[0]) if after else 0
    _, lat, lon, height, fuel = (a + (b - a) * share for a, b in zip(before, after or before, strict=True))
    return point_of(lat, lon), height, fuel


def assert_conserved(result):
    """Each day's count of each type is the last one, plus what was made, less what was lost."""
    aircraft, crews = (Counter(events(result, "ledger")[0][key]) for key in ("aircraft", "crews"))
    for event in result.events:
        if event["kind"] == "loss":
            aircraft[event["type"]] -= 1
            crews[event["type"]] -= event["crew"] in ("killed", "captured")
        elif event["kind"] == "industry":
            aircraft.update(event["built"])
            crews.update(event["trained"])
        elif event["kind"] == "ledger":
            assert (Counter(event["aircraft"]), Counter(event["crews"])) == (aircraft, crews), event["t"]
    assert len(events(result, "ledger")) == len(result.daily) + 1
    assert all(0 <= row["serviceable"] <= row["aircraft"] and row["crews"] >= 0 for row in result.units)
