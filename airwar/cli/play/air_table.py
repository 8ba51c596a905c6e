"""An air game as the browser meets it: the prompt's orders file and saved game, as one side knows them."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, Literal

import msgspec

from airwar.air.campaign.stops import Answer, Pace, Stop
from airwar.air.campaign.strategy import scrambles
from airwar.air.command.commanders import ATTACKERS, DEFENDERS
from airwar.air.command.commanders.intelligence import Intelligence
from airwar.cli.play import briefing
from airwar.cli.play.air_session import AirSession
from airwar.core.errors import InputError, Origin, Problem
from airwar.core.files.located import located
from airwar.core.schema import validate
from airwar.events.air import Verdict
from airwar.show.air import view


class _Action(msgspec.Struct, forbid_unknown_fields=True):
    do: Literal["write", "draft", "fly", "answer"]
    week: int
    edition: int = 0
    """Of the orders file that the sender was shown."""
    orders: dict[str, Any] = {}
    commander: str | None = None
    pace: Pace = "never"
    answer: dict[str, Any] = {}


class AirTable:
    def __init__(self, session: AirSession, finish: Callable[[], None], keep_orders: bool = True) -> None:
        """`finish` is called once, when the game is over."""
        self.session, self.game, self._finish = session, session.game, finish
        self._as_read: bytes | None = None
        self._desk: dict[str, Any] = {}
        self._edition = 0
        self._settle(keep_orders)

    def page(self) -> str:
        if self._waits_for_orders and self._edited_elsewhere():
            self._read()
        return view.playing_page(self.session.header, self.game.side)

    def state(self) -> dict[str, Any]:
        game, stop = self.game, self.game.stop
        end = stop.suggested.t if stop else game.records[-1].t
        records = [*game.records, *game.this_week] if stop else game.records
        ending = game.records[-1]
        debrief = briefing.last_week(game) if game.last_flown and not stop else None
        return {
            "week": game.week,
            "weeks": game.scenario.weeks,
            "span": "day" if len(game.scenario.dates) == 1 else "week",
            "aim": briefing.verdict(game.scenario),
            "verdict": ending.verdict if isinstance(ending, Verdict) else None,
            "scene": view.scene(self.session.header, records, game.last_flown + bool(stop), end, game.side),
            "stop": stop and _stop(stop),
            "reasons": scrambles(game.written.doctrine, game.scenario) if game.defends else [],
            "losable": game.losable,
            "desk": self._desk | {"edition": self._edition} if self._waits_for_orders else None,
            "debrief": debrief and debrief._asdict(),
        }

    def ask(self, question: dict[str, Any]) -> None:
        raise InputError("the air game answers no questions. Reload the page.")

    def act(self, action: dict[str, Any]) -> None:
        game, asked = self.game, msgspec.convert(action, _Action)
        if game.over:
            raise InputError("the game is over.")
        self.session.file.check_ours()
        if asked.week != game.week or (asked.do == "answer") != bool(game.stop):
            raise InputError("the game had moved on, so nothing was done. Here it is now.")
        if asked.do != "answer" and (self._edited_elsewhere() or asked.edition != self._edition):
            self._read()
            name = self.session.orders.name
            raise InputError(f"{name} had been edited, so nothing was done. Here it is now.")
        match asked.do:
            case "write":
                self._write(asked.orders)
            case "draft":
                self._write(game.draft(asked.commander))
            case "fly":
                self.session.read_orders()
                game.fly(asked.pace)
                self._settle()
            case "answer":
                game.answer(validate(Answer, asked.answer))
                self._settle()

    @property
    def _waits_for_orders(self) -> bool:
        return not (self.game.stop or self.game.over)

    def _settle(self, keep_orders: bool = True) -> None:
        try:
            self.session.save()
        finally:  # a full disk must not leave last week's orders on the page
            if self.game.over:
                self._finish()
            elif self._waits_for_orders:
                try:
                    if not (keep_orders and self.session.orders.exists()):
                        self.session.write_orders(self.game.draft())
                finally:
                    self._read()

    def _write(self, orders: dict[str, Any]) -> None:
        """Only legal orders reach the file."""
        before, origin = self.game.written, Origin("")
        try:
            warnings = self.game.read(located(orders, origin), origin)
            self.session.write_orders(self.game.orders())
        except InputError as error:
            self.game.written = before
            raise InputError(Problem(problem.message) for problem in error.problems) from None
        self._as_read, self._desk = self._on_disk(), self._laid_out(warnings)

    def _read(self) -> None:
        self._as_read, self._edition = self._on_disk(), self._edition + 1
        try:
            self._desk = self._laid_out(self.session.read_orders())
        except InputError as error:
            self._desk = {"errors": list(map(str, error.problems))}

    def _edited_elsewhere(self) -> bool:
        return self._on_disk() != self._as_read

    def _on_disk(self) -> bytes | None:
        with suppress(OSError):
            return self.session.orders.read_bytes()
        return None

    def _laid_out(self, warnings: list[Problem]) -> dict[str, Any]:
        game = self.game
        commanders = [name for name in (DEFENDERS if game.defends else ATTACKERS) if name != "nearest"]
        desk = {"orders": game.orders(), "commanders": commanders, "score": briefing.score(game)}
        return desk | (self._dispositions() if game.defends else self._raids(warnings))

    def _dispositions(self) -> dict[str, Any]:
        week, scenario = self.game.deployed(), self.game.scenario
        moves = self.game.written.deployment.moves
        ours = {name: field for name, field in scenario.airfields.items() if scenario.defends(field)}
        return {
            "units": [unit._asdict() | {"field": moves.get(unit.unit, unit.field)} for unit in week.units],
            "works": {name: works._asdict() for name, works in week.works.items()},
            "guns": {name: {"heavy": heavy, "light": light} for name, (heavy, light) in week.guns.items()},
            "pools": dict(zip(("heavy", "light"), week.gun_pools, strict=True)),
            "engines": week.engines,
            "guns_move": week.may_redeploy,
            "works_move": week.may_redeploy and week.terms.works_movable,
            "bases": [name for name, field in ours.items() if field.role in ("sector", "fighter")],
        }

    def _raids(self, warnings: list[Problem]) -> dict[str, Any]:
        game, week = self.game, self.game.attacker_view()
        known = Intelligence(week)
        return {
            "dates": week.dates,
            "units": [unit._asdict() for unit in week.units],
            "types": {
                name: week.performance[name]._asdict() | {"role": kind.role, "bomb_kg": kind.bomb_load_kg}
                for name, kind in week.types.items()
                if kind.side == game.side
            },
            "known": {"makes": known.makes, "guns": known.guns, "damage": known.damage},
            "works_tonnes": week.works_tonnes,
            "guns_deadly": week.terms.kills_per_gun is not None,
            "sketches": {
                number: sketch._asdict() | {"reaches": [reach._asdict() for reach in sketch.reaches]}
                for number, sketch in game.sketches.items()
            },
            "warnings": [_by_raid(warning.message) for warning in warnings],
        }


def _by_raid(warning: str) -> tuple[int, str]:
    """From 'raids.3.bombers: words'."""
    key, _, words = warning.partition(": ")
    return int(key.split(".")[1]), words


def _stop(stop: Stop) -> dict[str, Any]:
    told = ("number", "strength", "height_ft", "speed_mph", "homebound", "fighters_sent", "types_met")
    return {
        "suggested": stop.suggested.model_dump(mode="json"),
        "hostiles": [
            {key: getattr(hostile.plot, key) for key in told}
            | {"place": hostile.place, "fresh": hostile.fresh, "may_be": hostile.may_be}
            for hostile in stop.hostiles
        ],
        "squadrons": [squadron._asdict() for squadron in stop.squadrons],
        "toll": stop.toll and stop.toll._asdict(),
    }
