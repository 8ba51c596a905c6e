"""What an aircraft type can do under the rules in force (A7, A9). Fuel is counted in minutes of cruise."""

from airwar.air.scenario import AirScenario
from airwar.air.scenario.forces import AircraftType
from airwar.air.scenario.settings import Fuel


class Handling:
    """`speed` is in miles a minute. `climb_min`, unless it is 0, is what any climb takes."""

    def __init__(
        self,
        scenario: AirScenario,
        kind: AircraftType,
        endurance_min: float,
        fuel: Fuel,
        speed: float,
        climb_min: float,
    ) -> None:
        self.fighter, self.night_fighter, self.speed = kind.role == "fighter", kind.night_fighter, speed
        self.attack, self.vulnerability, self.ammunition = kind.attack, kind.vulnerability, kind.ammunition_s
        self.uncovered_vulnerability = kind.uncovered_vulnerability
        self.dives = kind.role != "bomber" if kind.dives is None else kind.dives
        self.climb_rate, self.ceiling = kind.climb_ft_per_min, kind.ceiling_ft
        self.thin_air_ft = min(scenario.flying.thin_air_ft or self.ceiling, self.ceiling)
        self._thin_share = scenario.flying.thin_air_climb_share
        self.chase_speed = kind.max_mph * scenario.control.chase_share / 60
        self.endurance = endurance_min * scenario.fuel.endurance_scale
        bomb = scenario.flying.bomb_endurance_min if self.fighter else 0.0  # A15
        self.laden_endurance = max(0.0, self.endurance - bomb)
        self._climb_min, self._form_up_min = climb_min, scenario.flying.form_up_min
        self._climb_burn, self._reserve_min = fuel.climb_burn, fuel.reserve_min
        self._slow_burn, self._fast_burn = fuel.weave_burn if self.fighter else 1.0, fuel.combat_burn
        self._ferry_share = scenario.flying.ferry_share
        self.reach = self.reach_miles()

    def climb_minutes(self, height: float, start: float = 0.0) -> float:
        if height <= self.thin_air_ft:
            return self._climb_min or (height - start) / self.climb_rate
        return self._climb_min or self.climbing(start, height)

    def approach_minutes(self, miles: float, height: float) -> float:
        """From take-off until it has formed up. The attackers gain their height on the way (A7)."""
        transit, climb = miles / self.speed, self.climb_minutes(height)
        return (transit if transit > climb else climb) + self._form_up_min

    def climbing(self, start: float, height: float) -> float:
        """The minutes that a climb really takes, whatever the rules allow for it."""
        height, thin = height if height < self.ceiling else self.ceiling, self.thin_air_ft
        if height > thin:
            height += (height - (start if start > thin else thin)) * (1 / self._thin_share - 1)
        return (height - start) / self.climb_rate

    def height_after(self, start: float, minutes: float) -> float:
        height = start + minutes * self.climb_rate
        if height > self.thin_air_ft + 1e-6:
            height -= (height - max(start, self.thin_air_ft)) * (1 - self._thin_share)
        return height

    def burn(self, speed: float) -> float:
        """Fuel a minute at a formation's speed: more for a fighter that weaves, and most flat out."""
        return self._slow_burn if speed < self.speed else self._fast_burn if speed > self.speed else 1.0

    def can_ferry(self, miles: float) -> bool:
        """A fighter will spend only so much of its fuel in reaching a rendezvous."""
        return miles <= self._ferry_share * (self.endurance * self.speed)

    def can_return(self, miles_out: float) -> bool:
        """For a bomber, whose way out is by the rendezvous."""
        return 2 * miles_out <= self.speed * (self.endurance - self._form_up_min)

    def reach_miles(
        self, height_ft: float = 15_000.0, speed_mph: float | None = None, laden: bool = False
    ) -> float:
        """How far from its field it can go and still get home, with no fight.

        `speed_mph` is that of the bombers, if it has to keep with them on the way out.
        """
        climb = self.climb_minutes(height_ft) * self._climb_burn
        endurance = self.laden_endurance if laden else self.endurance
        usable = endurance - climb - self._form_up_min - self._reserve_min
        speed = speed_mph / 60 if speed_mph else self.speed
        return max(0.0, usable) / (self.burn(speed) / speed + 1 / self.speed)
