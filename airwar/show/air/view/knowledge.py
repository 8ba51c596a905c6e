"""What each side could know of an event, and the words in which it would know it."""

import math
from typing import Any

from msgspec.structs import replace

from airwar.events import air
from airwar.show.air import story
from airwar.show.air.campaign import Campaign
from airwar.show.air.view.flat import flat

TRUTH = "truth"
HEAVY_TONNES = 50
_PLACED = (air.Fight, air.GunsFired, air.Loss)
_DEFENDER_KNOWS = (air.Plotted, air.PlotEnded, air.Scrambled, air.PatrolDiverted, air.SiteChanged)
_ATTACKER_KNOWS = (air.RaidOrdered, air.Short, air.Jettison)


class Knowledge:
    """The truth, or one side's view of it. Whatever is not named here is kept from both sides."""

    def __init__(self, view: str, campaign: Campaign, to_player: bool = False) -> None:
        self.view, self.to_player = view, to_player
        self.scenario, self.sides = campaign.scenario, campaign.sides
        self.sides_of_flights = {event.flight: event.side for event in campaign.of(air.Takeoff)}
        self.defends = view == self.sides.defender.name
        headquarters = [name for name, site in self.scenario.places.items() if site.kind == "headquarters"]
        self.secret_places = tuple(headquarters) if view == self.sides.attacker.name else ()

    def sentence(self, event: air.Record) -> str:
        """Empty if this view never learns of it."""
        event = self._as_seen(event)
        known = self._known(event)
        return story.sentence(known, self.sides, self.to_player) if known else self._account(event)

    def timeline(self, events: list[air.Record]) -> list[dict[str, Any]]:
        seen = [story.ending(e, events) if isinstance(e, air.RaidOver) else self._as_seen(e) for e in events]
        accounts = [story.line(event, text) for event in seen if (text := self._account(event))]
        lines = accounts + story.timeline(filter(None, map(self._known, seen)), self.sides, self.to_player)
        return sorted(lines, key=lambda line: (line["t"], line["kind"] == "raid_over"))

    def _as_seen(self, event: air.Record) -> air.Record:
        """What happens near a headquarters is placed by the nearest site that is on this side's map."""
        if isinstance(event, _PLACED) and event.place.endswith(self.secret_places):
            centre, sites = self.scenario.centre, self.scenario.sites
            here = flat(event.lat, event.lon, centre)
            mapped = {name: site for name, site in sites.items() if name not in self.secret_places}
            miles = {name: math.dist(here, flat(site.lat, site.lon, centre)) for name, site in mapped.items()}
            return replace(event, place=f"near {min(miles, key=miles.__getitem__, default='the target')}")
        return story.in_proportion(event, self.scenario)

    def _account(self, e: air.Record) -> str:
        """These events hold both sides' secrets, so each has its own account. Neither can count the other."""
        if self.view == TRUTH:
            return ""
        match e:
            case air.Fight() if self.defends:
                return f"{e.unit} fights {e.enemy_type}s {e.place}."
            case air.Fight():
                return f"{e.enemy_unit} meets {self.sides.defender.adjective} fighters {e.place}."
            case air.Miss() if self.defends:
                return f"{e.unit} makes no contact {e.place}."
            case air.GunsFired() if self.defends:
                return f"The guns at {e.site} open fire."
            case air.GunsFired():
                return f"The raid comes under fire from the ground {e.place}."
            case air.Bombs() if self.defends:
                how = "heavily bombed" if e.tonnes >= HEAVY_TONNES else "attacked"
                return f"{e.site} is {how}.{story.damage_done(e)}"
            case air.Bombs():
                load = f", with {e.tonnes:.1f} tonnes of bombs" if e.tonnes else ""
                return f"{e.site} is attacked by {e.aircraft} aircraft{load}."
            case air.RaidOver() if not self.defends:
                return story.sentence(e, self.sides)
        return ""

    def _known(self, event: air.Record) -> air.Record | None:
        if self.view == TRUTH or isinstance(event, _DEFENDER_KNOWS if self.defends else _ATTACKER_KNOWS):
            return event
        if isinstance(event, air.Loss) and event.side == self.sides.attacker.name:
            if self.defends:  # it finds the wrecks on its own soil, but never learns which units flew
                wreck = replace(event, unit=f"The {self.sides.attacker.title}")
                return wreck if event.over == self.sides.defender.ground else None
            if event.over == self.sides.attacker.ground:
                return event
            # One that flew alone just fails to come back.
            return None if event.flight is None else replace(event, crew=None)
        if isinstance(event, air.Takeoff | air.Loss | air.Damaged | air.Abort | air.Land):
            return event if event.side == self.view else None
        if isinstance(event, air.Divert | air.Refuelled):
            return event if self.sides_of_flights.get(event.flight) == self.view else None
        return None
