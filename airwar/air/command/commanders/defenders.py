"""The defender's doctrines. Guns follow the scenario's `guns.policy`, whichever of them commands."""

from collections.abc import Sequence

from airwar.air.command.commanders.dowding import Dowding
from airwar.air.scenario.names import ENGINES
from airwar.air.world.orders import Deployment, Scramble
from airwar.air.world.plots import Plot, PlottingTable
from airwar.air.world.views import DefenderWeek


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
    """Near the enemy's fighter fields, fight only unescorted raids, while there is more to defend behind."""

    def moves(self, week: DefenderWeek) -> dict[str, str]:
        line, share = week.table.doctrine.depth_miles, self.forward_share(week)
        deep = [city for city in _standing(week) if _depth(week, city) >= line]
        exposed = [city for city in _standing(week) if city not in deep]
        moves = cover(week, deep or exposed)
        if deep and exposed and share:
            units = [unit for n, unit in enumerate(week.units) if int(n * share) != int((n + 1) * share)]
            forward = cover(week._replace(units=tuple(units)), exposed)
            moves |= {unit.unit: forward.get(unit.unit, unit.field) for unit in units}
        return moves

    def forward_share(self, week: DefenderWeek) -> float:
        return week.table.doctrine.forward_share

    def respond(self, table: PlottingTable, plot: Plot) -> list[Scramble]:
        doctrine = table.doctrine
        line = doctrine.depth_miles
        if table.deepest_miles < line:
            return super().respond(table, plot)
        ahead = plot.point + plot.heading * doctrine.look_ahead_miles
        if plot.miles_inland < -doctrine.look_ahead_miles or table.miles_from_enemy(ahead) < line:
            return self._if_unescorted(table, plot)
        inland = max(0.0, plot.miles_inland + max(0.0, line - table.miles_from_enemy(plot.point)))
        return [order._replace(inland_miles=round(inland, 1)) for order in super().respond(table, plot)]

    def _if_unescorted(self, table: PlottingTable, plot: Plot) -> list[Scramble]:
        """A plot shows no types (A5), so a few scouts go first."""
        scouts = table.doctrine.scout_aircraft
        if not scouts or (
            _escorted(table, plot) if plot.types_met else plot.fighters_sent > plot.fighters_gone
        ):
            return []
        orders = super().respond(table, plot)
        if plot.types_met:
            return orders
        return [
            order._replace(aircraft=min(order.aircraft, scouts)) for order in orders if not order.from_patrol
        ][:1]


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


def _escorted(table: PlottingTable, plot: Plot) -> bool:
    """Slower fighters on their own are taken for fighter-bombers, which are fair game (A15)."""
    fighters = [name for name in plot.types_met if name in table.enemy_fighters]
    best = max(table.enemy_fighters, key=table.enemy_mph.__getitem__, default=None)
    return best in fighters or 0 < len(fighters) < len(plot.types_met)


def _hunted(table: PlottingTable) -> list[str]:
    return [name for name in table.doctrine.priority if name in table.enemy_fighters]


def _may_hold(table: PlottingTable, plot: Plot, types: Sequence[str]) -> bool:
    """As the pilots found or, until then, as its speed suggests. Plots give speed to the nearest 10 mph."""
    if plot.types_met:
        return any(name in plot.types_met for name in types)
    return any(abs(table.enemy_mph.get(name, 0.0) - plot.speed_mph) <= 5 for name in types)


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
    bases = [
        n for n, site in week.map.items() if week.terms.defends(site) and site.role in ("sector", "fighter")
    ]
    if not cities:
        return {}
    miles = {base: min(abs(week.map[base].point - week.map[city].point) for city in cities) for base in bases}
    near = [base for base in bases if miles[base] <= week.table.doctrine.reach_miles / 2] or bases
    safest = min(week.table.doctrine.depth_miles, *(_depth(week, city) for city in cities))
    near = [base for base in near if _depth(week, base) >= safest] or near
    return _spread(week, sorted(near, key=miles.__getitem__))


def _spread(week: DefenderWeek, bases: list[str]) -> dict[str, str]:
    postings = {u.unit: bases[n % len(bases)] for n, u in enumerate(week.units)}
    return {unit.unit: postings[unit.unit] for unit in week.units if postings[unit.unit] != unit.field}


def _standing(week: DefenderWeek) -> list[str]:
    return sorted({w.place for w in week.works.values() if w.makes != ENGINES and w.damage < 1})


def _depth(week: DefenderWeek, site: str) -> float:
    return week.table.miles_from_enemy(week.map[site].point)
