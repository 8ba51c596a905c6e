"""The sequence of play. In its turn a side's shells fall; then it fires, strikes from the air and moves."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from airwar.core.hexes import hex_name
from airwar.land.match import Match, Sealed
from airwar.land.tactical import advance, advice, combat, orders, spotting, state
from airwar.land.tactical.battlefield import Battlefield
from airwar.land.tactical.movement import Progress
from airwar.land.tactical.orders import Order
from airwar.land.tactical.view import Unit, View


class TacticalMatch(Match):
    def __init__(self, field: Battlefield) -> None:
        self.field, self.state = field, field.state

    @property
    def turn(self) -> int:
        return self.state.turn

    @property
    def to_move(self) -> str | None:
        return None if self.state.phase == "over" else self.field.side

    def view(self, side: str) -> View:
        return self.field.view(side)

    def legal(self, side: str, unit: str | None = None) -> Sequence[str]:
        return advice.legal(self.view(side), unit)

    def status(self, side: str) -> Sequence[str]:
        return advice.status(self.view(side))

    def aims(self, side: str) -> Sequence[str]:
        return advice.aims(self.view(side))

    def singly(self, order: str) -> Sequence[str]:
        return orders.singly(self.view(self.field.side), order)

    def named(self, words: Sequence[str]) -> list[str]:
        view = self.view(self.field.side)
        return [u.name for word in words for u in orders.troops(view, word) or [orders.own_unit(view, word)]]

    def lend(self, side: str, units: Sequence[str]) -> View:
        view = self.view(side)
        held = {name: replace(unit, done="moved") for name, unit in view.units.items() if name not in units}
        return replace(view, units=view.units | held)

    def odds(self, side: str, question: str) -> Sequence[str]:
        return advice.odds(self.view(side), question)

    def save(self) -> dict[str, Any]:
        return state.save(self.field.scenario, self.state, self.field.pictures)

    def probes(self, order: str) -> bool:
        return orders.split(order)[0] not in ("plot", "watch")

    def cover(self, order: str, token: str) -> str | None:
        verb, words = orders.split(order)
        return f"plot {words[0]} sealed:{token}" if verb == "plot" and len(words) == 2 else None

    def open(self) -> None:
        """Journal the forces as they stand, and begin the first turn."""
        field = self.field
        field.log("turn", turn=1)
        for name, holder in self.state.holders.items():
            field.log("control", hex=hex_name(field.common.objectives[name].hex), side=holder)
        for unit in self.state.units.values():
            if unit.hex or unit.aboard:
                field.log_unit(unit, "setup")
            if unit.hex:
                advance.occupy(field, unit)
            elif unit.aboard:
                field.log("leave", side=unit.side, unit=unit.name, cause="embarked")
        if field.common.approach is None or spotting.in_contact(field):
            self.state.phase = "begin"
        field.log("phase", side=field.side, phase="orders")
        spotting.look(field)
        self._log_knowledge({})

    def apply(self, order: str) -> None:
        judged, known = orders.read(self.view(self.field.side), order), self._knowledge()
        if judged.verb == "begin":
            self.state.phase = "fire"
            spotting.roll_visibility(self.field)
        elif judged.verb == "end":
            self._end_turn()
        else:
            self._carry_out(judged, self.state.units[judged.unit])
        self._log_knowledge(known)
        if self.state.phase == "over" or len(self._standing()) < 2:
            self._finish()

    def _carry_out(self, order: Order, unit: Unit) -> None:
        field, change = self.field, self.state.change
        if order.verb == "watch":
            change(unit, watch_hexes=order.reach)
        elif order.verb == "plot":
            change(unit, plot=order.hexes[0] if order.hexes else None, seal=order.other or None)
        elif order.verb == "assault":
            combat.assault(field, change(unit, done="fired"), field.behind(order.other))
        elif order.shot:
            self.state.phase = "air" if order.verb == "strike" else "fire"
            mode = "air" if order.verb == "strike" else "direct"
            combat.shoot(field, change(unit, done="fired"), field.behind(order.other), order.shot, mode)
        else:
            self.state.phase = "move"
            self._shift(order, unit)

    def _shift(self, order: Order, unit: Unit) -> None:
        field = self.field
        if order.verb == "move":
            advance.move(field, unit, order.hexes)
            return
        advance.settle(field, unit, Progress())
        if order.verb == "load":
            self.state.change(unit, hex=None, aboard=order.other)
            field.log("leave", side=unit.side, unit=unit.name, cause="embarked")
        else:
            unit = advance.arrive(field, unit, order.hexes[0])
            field.log_unit(unit, "unload")
            advance.occupy(field, unit)
        spotting.look(field)

    def _end_turn(self) -> None:
        field, state = self.field, self.state
        last = state.half + 1 == 2 * field.common.turns
        for gun in () if last else state.on_map(field.common.opponent(field.side)):
            if gun.seal:
                raise Sealed(gun.seal)
        combat.rally(field)
        for unit in state.units.values():
            if unit.side == field.side and (unit.hex or unit.aboard):  # an aircraft stays spent
                carried = unit.carried_inches if unit.done == "moved" else 0.0
                state.change(unit, done="", reacted=False, carried_inches=carried)
        if last:
            state.phase = "over"
            return
        self._log_score()
        state.areas[field.side] = []  # the enemy is about to announce his squares afresh
        state.half, state.phase = state.half + 1, "fire"
        if state.half % 2 == 0:
            field.log("turn", turn=state.turn)
        field.log("phase", side=field.side, phase="orders")
        spotting.look(field)
        combat.land_shells(field)

    def _standing(self) -> list[str]:
        """The sides that still have an armed unit on the ground."""
        weapons = self.field.common.weapons
        armed = {u.side for u in self.state.units.values() if weapons[u.type] and (u.hex or u.aboard)}
        return [side for side in self.field.scenario.sides if side in armed]

    def _finish(self) -> None:
        field, state, standing = self.field, self.state, self._standing()
        state.phase = "over"
        if len(standing) == 1:
            state.holders = dict.fromkeys(state.holders, standing[0])
        for name, holder in state.holders.items():
            field.log("control", hex=hex_name(field.common.objectives[name].hex), side=holder)
        self._log_score()
        (first, ours), (second, theirs) = ((side, field.points(side)) for side in field.scenario.sides)
        winner = "draw" if ours == theirs else first if ours > theirs else second
        text = f"A draw at {ours:g} points each"
        if winner != "draw":
            held = [name for name, holder in state.holders.items() if holder == winner]
            text = f"{winner.capitalize()} wins by {max(ours, theirs):g} points to {min(ours, theirs):g}"
            text += f", holding {' and '.join(held)}" if held else ""
        if len(standing) == 1:
            text += f"; {field.common.opponent(standing[0])} has no armed unit left"
        field.log("verdict", winner=winner, text=f"{text}.", margin=ours - theirs)

    def _log_score(self) -> None:
        figures = {f"{side}_points": self.field.points(side) for side in self.field.scenario.sides}
        self.field.log("score", figures={**figures, "visibility_hexes": self.state.visibility_hexes or 0})

    def _knowledge(self) -> dict[str, object]:
        return {side: (p.reports(), tuple(self.state.areas[side])) for side, p in self.field.pictures.items()}

    def _log_knowledge(self, before: dict[str, object]) -> None:
        for side, now in self._knowledge().items() if self.field.journal.detail else ():
            if now != before.get(side):
                self.field.log("knows", side=side, **spotting.knowledge(self.field, side))
