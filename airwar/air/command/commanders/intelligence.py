"""What the attacker's staff believes, from its crews' reports alone. It takes their claims at face value."""

from airwar.air.scenario.names import ENGINES
from airwar.air.scenario.rules import BoardGame, Staff
from airwar.air.world.views import AttackerWeek, RaidReport
from airwar.core.errors import InputError


class Intelligence:
    def __init__(self, week: AttackerWeek) -> None:
        self.week, lasting = week, week.terms.lasting_damage
        self.last_week = [report for report in week.reports if report.week == week.week - 1]
        self.damage = {
            report.target: report.damage
            for report in (week.reports if lasting else self.last_week)
            if report.damage is not None
        }
        self.guns = {report.target: report.guns_met for report in week.reports if report.guns_met}
        self.makes = {report.target: report.makes for report in week.reports if report.makes is not None}
        self._kills_per_gun = week.terms.kills_per_gun or 0.0
        own = [site for site in week.map.values() if not week.terms.defends(site)]
        fighter_fields = [site.point for site in own if site.role == "fighter"]
        self.depth = {
            name: min((abs(site.point - field) for field in fighter_fields), default=0.0)
            for name, site in week.map.items()
            if week.terms.defends(site)
        }
        """Miles from the nearest of its own fighter fields."""
        self.cities = self.sites("works")

    @property
    def game(self) -> BoardGame:
        """Asked for late, because a person's briefing needs none."""
        if self.week.board_game is None:
            message = "this commander plans by board_game.staff, which the scenario lacks. Add board_game."
            raise InputError(message)
        return self.week.board_game

    @property
    def staff(self) -> Staff:
        return self.game.staff

    def sites(self, kind: str) -> list[str]:
        return [name for name, site in self.week.map.items() if site.kind == kind and name in self.depth]

    def fighter_bases(self) -> list[str]:
        return [name for name in self.sites("airfield") if self.week.map[name].role in ("sector", "fighter")]

    def northern(self, site: str) -> bool:
        return self.week.map[site].lat >= self.staff.north_from_lat

    def builds_engines(self, city: str) -> bool:
        return ENGINES in self.makes.get(city, ())

    def tonnes_needed(self) -> dict[str, float]:
        """To wreck each city that may still hold a works. One seen just short of wrecked needs a little."""
        return {
            city: (1 - self.damage.get(city, 0.0)) * self.week.works_tonnes
            for city in self.cities
            if self.damage.get(city, 0.0) < 1 and self.makes.get(city) != ()
        }

    def heavy_guns(self, site: str) -> float:
        """As met there or, failing that, an even share of those not yet found."""
        if site in self.guns:
            return self.guns[site][0]
        unknown = sum(city not in self.guns for city in self.cities)
        return max(0, self.week.heavy_guns - sum(heavy for heavy, _ in self.guns.values())) / max(1, unknown)

    def through(self, site: str, bombers: float) -> float:
        """How many of a level raid should live to bomb."""
        bombers *= 1 - self.staff.expected_loss
        firing = min(self.heavy_guns(site), self.game.heavy_guns_per_attacker * bombers)
        return max(0.0, bombers - firing * self._kills_per_gun)

    def is_trap(self, base: str) -> bool:
        """Its guns would take half of an attack, or the last one there cost more than it claimed to gain."""
        if sum(self.guns.get(base, ())) * self._kills_per_gun > self.staff.airfield_attackers / 2:
            return True
        attacks = [r for r in self.last_week if r.target == base and r.bombers >= self.staff.least_bombers]
        return bool(attacks) and self._kills_per_gun > 0 and not self._paid(attacks)

    def sweeps_pay(self) -> bool:
        sweeps = [r for r in self.last_week if r.outcome == "sweep" and r.purpose == "sweep"]
        return not sweeps or self._paid(sweeps)

    def best_hunting(self, sites: list[str]) -> str | None:
        """Where last week's sweeps claimed most beyond their own losses, if any did."""
        sweeps = [r for r in self.last_week if r.purpose == "sweep" and r.target in sites]
        paid = [report for report in sweeps if report.claims > report.lost]
        return max(paid, key=lambda report: report.claims - report.lost).target if paid else None

    def feints_pay(self) -> bool:
        """They do as long as the defender comes up to meet them."""
        feints = [report for report in self.week.reports if report.outcome == "feint"]
        return not feints or feints[-1].claims + feints[-1].lost > 0

    def fighter_bombers_pay(self) -> bool:
        """They do until most of a week's raids come back without having bombed."""
        raids = [report for report in self.last_week if report.purpose == "jabo" and report.bombers]
        return 2 * sum(report.outcome == "bombed" for report in raids) >= len(raids)

    def _paid(self, reports: list[RaidReport]) -> bool:
        claims, lost = sum(report.claims for report in reports), sum(report.lost for report in reports)
        return claims > 0 and lost <= claims * self.staff.acceptable_exchange
