"""Both sides' units, and what stands behind them."""

import math
from collections import Counter, deque
from heapq import heapify, heapreplace

from airwar.air.scenario import AirScenario
from airwar.air.scenario.names import ENGINES
from airwar.air.world.rulebook import Settings
from airwar.air.world.state import Field, Flight, Raid, Unit
from airwar.core.streams import Stream
from airwar.events.air import Duty


class Forces:
    def __init__(self, settings: Settings, fields: dict[str, Field]) -> None:
        scenario = settings.scenario
        self.units: dict[str, Unit] = {}
        self.by_type: dict[str, list[Unit]] = {name: [] for name in sorted(scenario.types)}
        self._settings, crews, counted = settings, scenario.crews, settings.rules.casualties.counts_crews
        handling = settings.rules.units_on(scenario, scenario.start)
        for name, spec in sorted(scenario.units.items()):
            kind, field = scenario.types[spec.type], fields[spec.stages_through or spec.base]
            defends, flies = scenario.defends(kind), handling[name]
            novices = round(spec.crews * crews.novice_share) if defends and counted else 0
            self.units[name] = unit = Unit(
                *(name, spec.type, kind.side, defends, kind, flies, fields[spec.base], field, field),
                *(spec.aircraft, spec.crews, spec.establishment or spec.aircraft, spec.crews),
                spec.experience,
                not spec.operational_from,
                [crews.novice_days * (n + 1) / novices for n in range(novices)],
                spec.bombs_only,
            )
            field.units.append(unit)
            self.by_type[spec.type].append(unit)
        self.defenders = [unit for unit in self.units.values() if unit.defends]
        self.attackers = [unit for unit in self.units.values() if not unit.defends]
        self.flights = 0
        self.candidates: dict[tuple[str, str, bool, str | None], list[Unit]] = {}
        """Attacking units that could meet each kind of request. It holds until one of them moves."""

    def order_off(self, unit: Unit, aircraft: int, duty: Duty, raid: Raid | None, rng: Stream) -> Flight:
        self.flights += 1
        if raid:
            raid.unfinished += 1
        flight, settings = Flight(self.flights, unit, aircraft, duty, raid, rng), self._settings
        unit.sorties_left -= aircraft
        if unit.novices:  # they fly only when the operational pilots on duty are too few
            novices = len(unit.novices)
            if (short := unit.busy - int((unit.crews - novices) * settings.on_duty_share)) > 0:
                flight.novice_share = min(short, aircraft, novices) / aircraft
        tired = unit.fatigue / settings.tired_hours
        flight.freshness = 1.0 / (1.0 + tired * tired)
        mix = unit.experience + flight.novice_share * (settings.novice_skill - unit.experience)
        flight.skill = mix * flight.freshness
        return flight

    def none_of_each(self) -> dict[str, int]:
        """A count by type, in order. A `Counter` is too slow for what is done daily."""
        return dict.fromkeys(self.by_type, 0)

    def fighting_strength(self, squadrons: list[Unit]) -> int:
        on_duty, total = self._settings.on_duty_share, 0
        for unit in squadrons:
            aircraft, crews = unit.aircraft - unit.held, int((unit.crews - len(unit.novices)) * on_duty)
            total += aircraft if aircraft < crews else crews
        return total

    def endurance(self) -> float:
        """The share left of the attacker's crews with aircraft: of his fighters or his bombers, if less."""
        left, full = [0, 0], [0, 0]
        for unit in [unit for unit in self.attackers if unit.in_theatre]:
            arm = 0 if unit.flies.fighter else 1
            left[arm] += unit.crews if unit.crews < unit.aircraft else unit.aircraft
            full[arm] += unit.full_crews if unit.full_crews < unit.full_aircraft else unit.full_aircraft
        return min([left[arm] / full[arm] for arm in (0, 1) if full[arm]], default=0.0)


class Reserves:
    """Aircraft, crews and engines that are in no unit."""

    def __init__(self, scenario: AirScenario) -> None:
        production, sides = scenario.production, scenario.sides
        output = math.fsum(works.per_week for works in production.works.values() if works.makes == ENGINES)
        self.engines = round(output * production.engine_stock_weeks)
        self.aircraft = Counter(production.stores)
        self.crews: Counter[str] = Counter()
        self.recruits: Counter[str] = Counter()
        self.in_repair: dict[str, deque[tuple[int, str]]] = {
            side.name: deque() for side in (sides.defender, sides.attacker)
        }
        """By side: the day on which each can be ready, and its type."""
        self.in_hospital: deque[tuple[int, str]] = deque()
        self.novices_in_hospital: deque[tuple[int, str]] = deque()
        self.unfinished: dict[str, float] = {}
        """The part of an aircraft, engine or crew that each source has in hand."""

    def finished(self, source: str, amount: float) -> int:
        in_hand = self.unfinished.get(source, 1e-9) + amount
        self.unfinished[source] = in_hand % 1
        return int(in_hand)

    def due(self, queue: deque[tuple[int, str]], day: int, most: int = 10**9) -> list[str]:
        done: list[str] = []
        while queue and queue[0][0] <= day and len(done) < most:
            done.append(queue.popleft()[1])
        return done


def neediest(surplus: list[int], stock: int, no_limit: bool = False) -> list[int]:
    """Hand out a stock one at a time, each to the unit that is then furthest under strength."""
    heap = [(over, index) for index, over in enumerate(surplus) if over < 0 or no_limit]
    heapify(heap)
    given: list[int] = []
    while heap and len(given) < stock and (heap[0][0] < 0 or no_limit):
        over, index = heap[0]
        given.append(index)
        heapreplace(heap, (over + 1, index))
    return given
