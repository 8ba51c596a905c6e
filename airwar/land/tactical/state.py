"""The true state of a game, and its saved form."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Final, Literal

from airwar.core.errors import InputError, quote
from airwar.core.files.located import Map
from airwar.core.fog import Picture
from airwar.core.loader import check_format
from airwar.core.schema import Count, Finding, Model, explain, validate
from airwar.land.tactical.scenario import TacticalScenario
from airwar.land.tactical.schema import Hexes
from airwar.land.tactical.view import Contact, Phase, Unit

FORMAT: Final = 1


@dataclass
class State:
    units: dict[str, Unit]
    """Those still in the game, in order of name, which is the order in which they react and rally."""
    holders: dict[str, str | None]
    claims: dict[str, list[str]]
    """The objectives that each side believes it holds."""
    areas: dict[str, list[str]]
    """The squares and quarters announced to each side."""
    half: Count = 0
    """Sides' turns gone by."""
    phase: Phase = "fire"
    visibility_hexes: Hexes | None = None
    revealed: list[str] = field(default_factory=list)
    """Units that have given their hiding place away."""
    flashes: dict[str, Count] = field(default_factory=dict)
    """Units that have fired, and the last half turn in which that shows them."""

    @property
    def turn(self) -> int:
        return self.half // 2 + 1

    def on_map(self, side: str | None = None) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.hex is not None and side in (None, unit.side)]

    def change(self, unit: Unit, **changes: Any) -> Unit:
        self.units[unit.name] = changed = replace(self.units[unit.name], **changes)
        return changed


Pictures = dict[str, Picture[Contact]]


class _Saved(Model):
    format: Literal[1]
    state: State
    contacts: dict[str, list[tuple[str, Contact]]]
    """Each side's contacts in the order first seen, with the unit that each really is."""


def opening(scenario: TacticalScenario) -> State:
    units = {
        name: Unit(name, u.side, u.type, u.hex, u.aboard, u.stance, u.from_turn, watch_hexes=u.watch_hexes)
        for name, u in sorted(scenario.units.items())
    }
    holders = {name: objective.held_by for name, objective in scenario.objectives.items()}
    claims = {side: [name for name in holders if holders[name] == side] for side in scenario.sides}
    return State(units, holders, claims, {side: [] for side in scenario.sides})


def save(scenario: TacticalScenario, state: State, pictures: Pictures) -> dict[str, Any]:
    contacts = {}
    for side, picture in pictures.items():
        known = {contact.name: name for name in scenario.units if (contact := picture.latest(name))}
        contacts[side] = [(known[contact.name], contact) for contact in picture.reports()]
    return _Saved.model_construct(format=FORMAT, state=state, contacts=contacts).model_dump(mode="json")


def restore(scenario: TacticalScenario, data: Mapping[str, Any]) -> tuple[State, Pictures]:
    if isinstance(data, Map):
        check_format(data, FORMAT)
    saved = validate(_Saved, data)
    if findings := list(_misfits(scenario, saved)):
        raise InputError(explain(data, [(path, f"{what}. Restore the file.") for path, what in findings]))
    saved.state.units = dict(sorted(saved.state.units.items()))
    pictures: Pictures = {side: Picture() for side in scenario.sides}
    for side, contacts in saved.contacts.items():
        for name, contact in contacts:
            pictures[side].report(name, contact)
    return saved.state, pictures


def _misfits(scenario: TacticalScenario, saved: _Saved) -> Iterator[Finding]:
    state, sides, on_map = saved.state, set(scenario.sides), scenario.map.terrain
    if state.turn > scenario.turns:
        yield ("state", "half"), f"turn {state.turn} is past the last, {scenario.turns}"
    if not set(state.claims) == set(state.areas) == set(saved.contacts) == sides:
        yield ("state",), f"the sides must be {' and '.join(scenario.sides)}"
    if state.visibility_hexes is None and not scenario.approach and state.phase != "begin":
        yield ("state", "visibility_hexes"), "it is missing, though the game has begun"
    claimed = {name for names in state.claims.values() for name in names}
    strangers = {*state.holders.values()} - {None, *sides}
    if strangers or not claimed <= set(state.holders) == set(scenario.objectives):
        yield ("state", "holders"), "these are not the scenario's objectives and sides"
    for name, unit in state.units.items():
        if problem := _misfit(scenario, state, name, unit):
            yield ("state", "units", name), problem
    for side, contacts in saved.contacts.items():
        if len(dict(contacts)) != len(contacts):
            yield ("contacts", side), "a unit is listed twice"
        for number, (name, contact) in enumerate(contacts, 1):
            first, now = scenario.units.get(name), state.units.get(name)
            real = first and first.side != side and first.type == contact.type and contact.hex in on_map
            there = contact.status != "seen" or (now and now.hex == contact.hex)
            if not (real and there and contact.name == f"e{number}"):
                yield ("contacts", side, number - 1), f"{quote(contact.name)} fits no enemy unit"


def _misfit(scenario: TacticalScenario, state: State, name: str, unit: Unit) -> str | None:
    first = scenario.units.get(name)
    if first is None or (unit.name, unit.side, unit.type) != (name, first.side, first.type):
        return "the scenario has no such unit"
    kind = scenario.types[unit.type]
    if (unit.hex is not None) + (unit.aboard is not None) != (kind.role != "air"):
        return "it must be in one place: a hex, a transport or the air"
    if any(place and place not in scenario.map.terrain for place in (unit.hex, unit.plot, unit.wading_into)):
        return "one of its hexes is off the map"
    if unit.aboard is not None:
        carrier = state.units.get(unit.aboard)
        if carrier is None or carrier.hex is None or carrier.side != unit.side:
            return f"its transport {quote(unit.aboard)} is not on the map"
    if unit.plotted and not (unit.hex and any(scenario.weapons[w].indirect for w in kind.weapons)):
        return "it can't fire indirectly"
    if unit.carried_inches >= scenario.rules.inches_per_hex:
        return f"it carries over {unit.carried_inches:g} inches, a whole hex or more"
    return None
