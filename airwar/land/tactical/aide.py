"""What the board offers in the tactical game."""

from collections.abc import Iterator, Sequence

from airwar.core.hexes import hex_name
from airwar.land.aide import Agenda, Choice, Offer, Plan, buttons, together
from airwar.land.match import IllegalOrder
from airwar.land.tactical import advice, orders
from airwar.land.tactical.view import Unit, View

_HINTS = {
    "begin": "The visibility comes first.",
    "fire": "Pick a unit, then a hex to move it to.",
    "air": "Fire is over. Strike from the air, or pick a unit and then a hex.",
    "move": "Pick a unit, then a hex to move it to. Fire is over for this turn.",
}
_SHOTS = ("fire", "assault", "strike")


class TacticalAide:
    def __init__(self, view: View) -> None:
        self.view = view

    def agenda(self) -> Agenda:
        view, units = self.view, self.view.units.values()
        firers = [unit.name for unit in units if any(self._orders(unit, *_SHOTS))]
        ready = [unit for unit in units if any(self._orders(unit, "move", "load", "unload", "plot", *_SHOTS))]
        begun = view.phase != "begin"
        return Agenda(
            hint="Pick an enemy to see the shots at it." if firers else _HINTS[view.phase],
            onward=Offer("End turn", ["end"]) if begun else Offer("Roll the visibility", ["begin"]),
            ready={unit.name: view.common.types[unit.type].label for unit in ready if begun},
            notes=advice.notes(view),
            warning=f"The first move ends all fire. Still able to shoot: {', '.join(firers)}." * bool(firers),
            plans=[Plan([unit.name], [hex_name(unit.plot)], "plot") for unit in units if unit.plot],
            delegable=begun,
        )

    def choice(self, picked: Sequence[str], place: str) -> Choice:
        view, choice = self.view, Choice(list(picked))
        ours = [view.units[name] for name in picked if name in view.units]
        foes = [name for name in picked if name not in view.units]
        if view.phase == "begin":
            return choice
        for label, verb in (("Move to", "move"), ("Plot fire on", "plot")):
            ways = {u.name: {order.split()[-1]: order for order in self._orders(u, verb)} for u in ours}
            choice.offers += together(label, ways)
        for unit in ours or (view.units.values() if foes else ()):
            choice.offers += [o for o in self._shots(unit) if not foes or o.orders[0].split()[-1] in foes]
        for unit in [] if foes else ours:
            riders = filter(None, (unit, view.passenger(unit)))
            choice.offers += buttons(o for rider in riders for o in self._orders(rider, "load", "unload"))
            choice.offers += self._watches(unit) if len(ours) == 1 else ()
        reach = view.visibility_hexes or 0
        seen = {near for u in ours if u.hex and reach for near in view.common.ground.seen_from(u.at, reach)}
        choice.seen = sorted(map(hex_name, seen))
        try:
            self._try(choice, ours, foes, place)
        except IllegalOrder as error:
            choice.refusal = str(error)
        return choice

    def _try(self, choice: Choice, ours: list[Unit], foes: list[str], place: str) -> None:
        """Find the rule against what was clicked. A hex beyond one move is no fault, but is asked about."""
        if foes and not any(offer.chances for offer in choice.offers):
            for unit in ours:
                orders.read(self.view, f"{'fire' if unit.hex else 'strike'} {unit.name} {foes[0]}")
            raise IllegalOrder(f"No unit of yours can shoot at {foes[0]} now. Pick one of them to see why.")
        if ours and place and all(offer.hex != place for offer in choice.offers):
            marches = [f"move {unit.name} {place}" for unit in ours]
            for order in marches:
                orders.read(self.view, order)
            choice.offers.insert(0, Offer(f"Head for {place}, as far as one move goes", marches))

    def _orders(self, unit: Unit, *verbs: str) -> Iterator[str]:
        return (order for verb in verbs for order in advice.choices(self.view, unit, verb))

    def _shots(self, unit: Unit) -> Iterator[Offer]:
        for order in self._orders(unit, *_SHOTS):
            verb, _, target = order.split()
            chances = advice.odds(self.view, order)[0].removeprefix(f"{unit.name} at {target}: ")
            yield Offer(f"{verb.capitalize()}: {unit.name} on {target}", [order], chances=[chances])

    def _watches(self, unit: Unit) -> Iterator[Offer]:
        for order in self._orders(unit, "watch"):
            reach = orders.read(self.view, order).reach
            label = {None: "Watch at any range", 0: "Hold fire"}.get(reach, f"Watch within {reach}")
            if reach != unit.watch_hexes:
                yield Offer(label, [order])
