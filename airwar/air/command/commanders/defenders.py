"""The defender's doctrines. Guns follow the scenario's `guns.policy`, whichever of them commands."""

from collections.abc import Sequence
from functools import partial
from itertools import cycle

from airwar.air.command.commanders.dowding import Dowding
from airwar.air.scenario.names import ENGINES
from airwar.air.world import in_turn
from airwar.air.world.orders import Deployment, Scramble
from airwar.air.world.plots import Plot, PlottingTable, Squadron
from airwar.air.world.views import DefenderWeek, miles_between


class Forward(Dowding):
    """Meet every raid at full strength, as far out as possible, in single squadrons."""

    def deploy(self, week: DefenderWeek) -> Deployment | None:
        """In the game: hide the engine works, and base the squadrons where they will be wanted."""
        if not week.terms.works_movable:
            return None
        return Deployment(works=hide_engines(week) if week.week == 1 else {}, moves=self.moves(week))

    def moves(self, week: DefenderWeek) -> dict[str, str]:
        """Squadrons stay forward until all the works within the enemy's reach have fallen."""
        exposed = any(_depth(week, city) < week.table.doctrine.depth_miles for city in _standing(week))
        return {} if exposed else cover(week, _standing(week))

    def wanted(self, table: PlottingTable, plot: Plot) -> int:
        return super().wanted(table, plot._replace(miles_inland=0.0))  # nothing is held back for the coast

    def patrol_line(self, table: PlottingTable, plot: Plot, squadron: Squadron) -> float:
        return 0.0


class BigWing(Forward):
    """Gather squadrons over one field, and send them in together."""

    def respond(self, table: PlottingTable, plot: Plot) -> list[Scramble]:
        orders, size = super().respond(table, plot), table.doctrine.wing_squadrons
        grounded = [order for order in orders if not order.from_patrol]
        if len(grounded) < 2:
            return orders
        fields = {squadron.unit: squadron.field for squadron in self.candidates(table, plot)}
        points = {order: table.point_of(fields[order.unit]) for order in grounded}
        answer = [order for order in orders if order.from_patrol]
        while grounded:
            leader = points[grounded[0]]
            wing = sorted(grounded, key=lambda order: abs(points[order] - leader))[:size]
            grounded = [order for order in grounded if order not in wing]
            centre = min(wing, key=lambda order: max(abs(points[order] - points[other]) for other in wing))
            answer += [order._replace(rally=fields[centre.unit]) for order in wing] if len(wing) > 1 else wing
        return answer


class Depth(Forward):
    """Near the enemy's fields, fight only small or unescorted raids, while there is more to defend behind."""

    def moves(self, week: DefenderWeek) -> dict[str, str]:
        line, share = week.table.doctrine.depth_miles, self.forward_share(week)
        deep = [city for city in _standing(week) if _depth(week, city) >= line]
        exposed = [city for city in _standing(week) if city not in deep]
        moves = cover(week, deep or exposed)
        if deep and exposed and share:
            able = [unit for unit in week.units if week.types[unit.type].attack >= 1] or week.units
            units = [unit.unit for n, unit in enumerate(able) if int(n * share) != int((n + 1) * share)]
            nearest = (min(_bases(week), key=partial(miles_between, week, city)) for city in exposed)
            front = sorted(nearest, key=partial(_depth, week))
            moves |= zip(units, cycle(front[: len(units) // 2 or 1]))  # spread thinner, too few come in time
        return moves

    def forward_share(self, week: DefenderWeek) -> float:
        return week.table.doctrine.forward_share

    def respond(self, table: PlottingTable, plot: Plot) -> list[Scramble]:
        doctrine = table.doctrine
        line = doctrine.depth_miles
        if doctrine.scout_aircraft and plot.types_met and not _escorted(table, plot.types_met):
            return super().respond(table, plot._replace(homebound=False))  # wherever it is, going or coming
        if table.deepest_miles < line or table.owed > 0:  # to refuse battle would be to lose it
            return super().respond(table, plot)
        ahead = plot.point + plot.heading * doctrine.look_ahead_miles
        if plot.miles_inland < -doctrine.look_ahead_miles or table.miles_from_enemy(ahead) < line:
            return self._scouts(table, plot)
        inland = max(0.0, plot.miles_inland + max(0.0, line - table.miles_from_enemy(plot.point)))
        return [order._replace(inland_miles=round(inland, 1)) for order in super().respond(table, plot)]

    def patrol_line(self, table: PlottingTable, plot: Plot, squadron: Squadron) -> float:
        """A battle that he would rather refuse is fought inland, where the escort is short of fuel."""
        return Dowding.patrol_line(self, table, plot, squadron) if table.owed > 0 else 0.0

    def _scouts(self, table: PlottingTable, plot: Plot) -> list[Scramble]:
        """A plot shows no types (A5), so a few aircraft meet it at the coast to see if it has an escort.

        On the coast their word comes too late, and there is time for only one attack. So he makes it
        in force if a first wave's share of the fighters that he wants are at hand, or he expects no escort.
        """
        doctrine, looking = table.doctrine, plot.fighters_sent > plot.fighters_gone
        wanted = self.wanted(table, plot)
        if plot.types_met or looking or not doctrine.scout_aircraft or wanted <= 0:
            return []
        coast = plot.point + plot.heading * max(0.0, -plot.miles_inland)
        near = [s for s in table.squadrons(coast, doctrine.reach_miles) if not s.on_patrol]
        force = min(wanted, doctrine.bold_aircraft, sum(squadron.aircraft for squadron in near))
        enough = force >= wanted * doctrine.first_wave_share
        bold = force if enough or (table.last_met and not _escorted(table, table.last_met)) else 0
        sent = in_turn(max(bold, doctrine.scout_aircraft), [squadron.aircraft for squadron in near])
        return [Scramble(squadron.unit, count) for squadron, count in zip(near, sent, strict=True) if count]


class Priority(Depth):
    """Defence in depth that goes for some types first, and hunts the fighters among them anywhere."""

    def forward_share(self, week: DefenderWeek) -> float:
        """If there are fighters to hunt, at least every third squadron covers the exposed cities."""
        return max(super().forward_share(week), 1 / 3 if _hunted(week.table) else 0.0)

    def respond(self, table: PlottingTable, plot: Plot) -> list[Scramble]:
        anywhere = _may_hold(table, plot, _hunted(table))
        orders = Forward.respond(self, table, plot) if anywhere else super().respond(table, plot)
        return [order._replace(prefer=table.doctrine.priority) for order in orders]

    def wanted(self, table: PlottingTable, plot: Plot) -> int:
        """Other raids get less, but only while one of the wanted kind is also coming in."""
        doctrine, whole = table.doctrine, super().wanted(table, plot) + plot.fighters_sent
        if not _may_hold(table, plot, doctrine.priority) and any(
            not other.homebound and _may_hold(table, other, doctrine.priority) for other in table.plots()
        ):
            whole = round(whole * doctrine.other_types_share)
        return whole - plot.fighters_sent


def _escorted(table: PlottingTable, types: Sequence[str]) -> bool:
    """Slower fighters on their own are taken for fighter-bombers, which are fair game (A15)."""
    fighters = [name for name in types if name in table.enemy_fighters]
    best = max(table.enemy_fighters, key=table.enemy_mph.__getitem__, default=None)
    return best in fighters or 0 < len(fighters) < len(types)


def _hunted(table: PlottingTable) -> list[str]:
    return [name for name in table.doctrine.priority if name in table.enemy_fighters]


def _may_hold(table: PlottingTable, plot: Plot, types: Sequence[str]) -> bool:
    """As the pilots found or, until then, as its speed suggests."""
    return any(name in types for name in plot.types_met or table.types_as_fast_as(plot))


def hide_engines(week: DefenderWeek) -> dict[str, str]:
    """Engine works that share a city go to others, drawn from the half furthest from the enemy."""
    cities = sorted(_standing(week), key=lambda city: -_depth(week, city))
    engines = [name for name, works in week.works.items() if works.makes == ENGINES]
    homes = {week.works[name].place for name in engines}
    one_each = len(cities) == len(week.works) - len(engines)
    if not (one_each and len(homes) == len(engines) and homes <= set(cities)):
        return {}  # another layout than the game's, which moving them could break (A19)
    return dict(zip(engines, week.luck.shuffled(cities[: max(len(engines), len(cities) // 2)]), strict=False))


def cover(week: DefenderWeek, cities: list[str]) -> dict[str, str]:
    """Share the squadrons among the bases near some cities, out of the enemy's reach if they are."""
    if not cities:
        return {}
    bases = _bases(week)
    miles = {base: min(miles_between(week, base, city) for city in cities) for base in bases}
    near = [base for base in bases if miles[base] <= week.table.doctrine.reach_miles / 2] or bases
    safest = min(week.table.doctrine.depth_miles, *(_depth(week, city) for city in cities))
    near = [base for base in near if _depth(week, base) >= safest] or near
    postings = zip(week.units, cycle(sorted(near, key=miles.__getitem__)))
    return {unit.unit: base for unit, base in postings if base != unit.field}


def _bases(week: DefenderWeek) -> list[str]:
    own = {name: site for name, site in week.map.items() if week.terms.defends(site)}
    return [name for name, site in own.items() if site.role in ("sector", "fighter")]


def _standing(week: DefenderWeek) -> list[str]:
    return sorted({w.place for w in week.works.values() if w.makes != ENGINES and w.damage < 1})


def _depth(week: DefenderWeek, site: str) -> float:
    return week.table.miles_from_enemy(week.map[site].point)
