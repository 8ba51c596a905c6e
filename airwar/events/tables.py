"""The tables of an air campaign, read off its journal, which may have been cut short or edited."""

import re
from datetime import datetime, time, timedelta
from typing import Any

from msgspec import to_builtins

from airwar.core.result import Table
from airwar.events import air as events

Row = dict[str, Any]
_NEWER = ("decided_by", "decided_on", "lowest_opposition", "lowest_endurance", "headroom")
_ATTRITION = ("interceptions", "lost_escorts", "bombers_written_off", "escorts_written_off")


def lost_column(aircraft_type: str) -> str:
    return "lost_" + re.sub(r"\W+", "_", aircraft_type.lower())


class Tables:
    def __init__(self, records: list[events.Record]) -> None:
        begin = records[0]
        assert isinstance(begin, events.Begin)
        self.records, self.begin, self.sides = records, begin, begin.sides or events.SideNames()
        self.defender, self.attacker = defender, attacker = self.sides.defender, self.sides.attacker
        self.flown = {defender: f"{defender}_sorties", attacker: f"{attacker}_sorties"}
        self.lost = self.sides.losses

    def summary(self, days: Table) -> Row:
        """The newer figures come last, so that the columns of a batch's runs keep their places."""
        last = to_builtins(self.records[-1])
        verdict = {key: value for key, value in last.items() if key not in ("t", "kind")}
        newer = {key: verdict.pop(key, None) for key in _NEWER} if "decided_by" in verdict else {}
        totals = {column: sum(days.column(column)) for column in (*self.flown.values(), *self.lost)}
        casualties, pilots = f"{self.defender}_pilot_casualties", f"{self.defender}_operational_pilots"
        newest = {
            "interceptions": sum(days.column("interceptions")),
            casualties: sum(days.column(casualties)),
            pilots: days[-1][pilots],
            "lost_bombers": sum(days.column("lost_bombers")),
        }
        return verdict | {"days": len(days)} | totals | newer | newest

    def daily(self) -> Table:
        """A raid's sorties and losses belong to the day on which it set out."""
        types, defender, flown = self.begin.types, self.defender, self.flown
        by_type = {name: lost_column(name) for name in types}
        counted = (*flown.values(), *self.lost)
        others = ("night_sorties", f"{defender}_built", *by_type.values(), "lost_bombers")
        names = events.keys_of(events.Strength, self.sides)
        casualties = f"{defender}_pilot_casualties"
        zeroed = (*counted, *others, casualties, "daylight_bombers", "opposed_by", *_ATTRITION)
        rows: list[Row] = []
        row: Row = dict.fromkeys(zeroed, 0)
        raids: dict[str | None, Row] = {}
        for event in self.records:
            if type(event) is events.Takeoff:
                if not event.night:
                    raids.get(event.raid, row)[flown[event.side]] += event.aircraft
                elif event.side != defender:
                    raids.get(event.raid, row)["night_sorties"] += event.aircraft
            elif type(event) is events.Loss:
                day = raids.get(event.raid, row)
                day[self.sides.column_of(event)] += 1
                day[casualties] += event.side == defender and event.crew in ("killed", "wounded", "captured")
                if kind := types.get(event.type):
                    day[by_type[event.type]] += 1
                    if event.side != defender and (column := _by_role(kind.role, event.cause)):
                        day[column] += 1
            elif type(event) is events.Damaged and event.side == defender:
                raids.get(event.raid, row)[casualties] += event.wounded
            elif type(event) is events.RaidOver:
                day = raids.get(event.raid, row)
                day["interceptions"] += event.interceptions
                if event.daylight_bombers:
                    day["daylight_bombers"] += event.daylight_bombers
                    day["opposed_by"] += event.opposed_by
                    day["opposition"] = round(min(1.0, day["opposed_by"] / day["daylight_bombers"]), 3)
            elif type(event) is events.RaidOrdered:
                raids[event.raid] = row
            elif type(event) is events.Day:
                rows.append(row := dict.fromkeys(zeroed, 0) | to_builtins(event))
            elif type(event) is events.Strength:
                row.update({names[field]: value for field, value in to_builtins(event).items()})
            elif type(event) is events.Background:
                row[flown[self.attacker]] += event.reconnaissance_sorties
                row["night_sorties"] += event.night_sorties
            elif type(event) is events.Industry:
                built = [event.built.get(name, 0) for name, kind in types.items() if kind.side == defender]
                row[f"{defender}_built"] = sum(built)
        strength = ("defender_serviceable", "attacker_serviceable", "defender_pilots", "defender_ready")
        morning = (*[names[field] for field in strength], "engines", "works_standing")
        pilots, stores = names["defender_operational_pilots"], names["defender_stores"]
        command = ("opposition", "daylight_bombers", pilots, casualties, stores, names["attacker_crews"])
        planned = ("week", "weather", "planned_sorties")
        return Table(("date", *counted, *morning, *planned, *others, *command, *_ATTRITION), rows)

    def raids(self) -> Table:
        sorties = self.flown[self.defender]
        counted = (sorties, *self.lost, "intercepted", "tonnes")
        rows: dict[str | None, Row] = {}
        for event in self.records:
            if isinstance(event, events.RaidOrdered):
                rows[event.raid] = dict.fromkeys(counted, 0) | to_builtins(event) | {"outcome": "unfinished"}
            elif not (row := rows.get(events.raid_of(event))):
                continue
            elif isinstance(event, events.Loss):
                row[self.sides.column_of(event)] += 1
            elif isinstance(event, events.Takeoff | events.PatrolDiverted):
                if isinstance(event, events.PatrolDiverted) or event.side == self.defender:
                    row[sorties] += event.aircraft
            elif isinstance(event, events.Fight):
                row["intercepted"] = 1
            elif isinstance(event, events.Bombs):
                row["tonnes"] = event.tonnes
            elif isinstance(event, events.RaidOver):
                row["outcome"] = event.outcome
        order = ("raid", "date", "time", "target", "attack", "bombers", "fighters")
        return Table((*order, *counted, "outcome"), rows.values())

    def losses(self) -> Table:
        rows = [self._dated(event) for event in self.records if isinstance(event, events.Loss)]
        what = ("date", "time", "raid", "side", "unit", "type", "cause", "place")
        return Table((*what, "crew", "on_ground", "over", "lat", "lon"), rows)

    def sorties(self) -> Table:
        rows: dict[object, Row] = {}
        for event in self.records:
            if isinstance(event, events.Takeoff):
                rows[event.flight] = self._dated(event) | {"fights": 0, "lost": 0, "damaged": 0}
            elif isinstance(event, events.Background):
                background = {"reconnaissance": event.reconnaissance_sorties, "night": event.night_sorties}
                for duty, aircraft in background.items():
                    if aircraft:
                        flown: Row = {"date": self._when(event)["date"], "side": self.attacker, "duty": duty}
                        rows[duty, event.t] = flown | {"aircraft": aircraft, "night": duty == "night"}
            elif isinstance(event, events.Fight):
                rows[event.flight]["fights"] += 1
                rows[event.enemy_flight]["fights"] += 1
            elif isinstance(event, events.Loss) and event.flight:
                rows[event.flight]["lost"] += 1
            elif isinstance(event, events.Damaged):
                rows[event.flight]["damaged"] += event.aircraft
            elif isinstance(event, events.PatrolDiverted):
                rows[event.flight]["raid"] = event.raid
            elif isinstance(event, events.Abort) and event.flight in rows:
                rows[event.flight]["abort"] = event.code
            elif isinstance(event, events.Land):
                row = rows[event.flight]
                row.update(minutes=round(event.t - row["t"]), landed_at=event.field, fuel_left_min=event.fuel)
        mission = ("date", "time", "raid", "side", "unit", "type", "duty", "field", "aircraft", "night")
        result = ("fights", "lost", "damaged", "abort", "minutes", "landed_at", "fuel_left_min")
        return Table(("flight", *mission, *result), rows.values())

    def units(self) -> Table:
        columns = events.UnitReturn.__struct_fields__
        rows = [
            self._when(event) | dict(zip(columns, to_builtins(unit), strict=True))
            for event in self.records
            if isinstance(event, events.Units)
            for unit in event.units
        ]
        return Table(("date", *columns), rows)

    def _when(self, event: events.Record) -> Row:
        moment = datetime.combine(self.begin.start, time()) + timedelta(minutes=event.t)
        return {"date": moment.date().isoformat(), "time": moment.time().isoformat("minutes")}

    def _dated(self, event: events.Record) -> Row:
        return {**self._when(event), **to_builtins(event)}


def _by_role(role: str, cause: events.Cause) -> str:
    """The daily column that counts an attacker's loss, besides its side's and its type's; empty if none."""
    if role == "dive_bomber" or cause == "reconnaissance":
        return ""
    what = "bombers" if role == "bomber" else "escorts"
    return f"{what}_written_off" if cause == "written_off" else f"lost_{what}"
