"""What a side may do, what its chances are and how it stands: all worked out from its view."""

from collections.abc import Iterator
from dataclasses import replace

from airwar.core.errors import InputError, passes, quote
from airwar.core.hexes import Hex, hex_name
from airwar.land.tactical import gunnery, orders
from airwar.land.tactical.gunnery import Shot
from airwar.land.tactical.view import Unit, View

_NEXT = {
    "begin": "Order 'begin' to roll the visibility.",
    "fire": "Fire first, then strike from the air, then move. Plot at any time. Finish with 'end'.",
    "air": "Fire is over. Strike, move or plot, then 'end'.",
    "move": "Fire and strikes are over. Move or plot, then 'end'.",
}


def allowed(view: View, order: str) -> bool:
    return passes(orders.read, view, order)


def legal(view: View, name: str | None = None) -> list[str]:
    """Moves are listed as far as one turn goes. Any farther hex may be ordered too."""
    units = [orders.own_unit(view, name)] if name else list(view.units.values())
    if not view.ours:
        return []
    if view.phase == "begin":
        return [] if name else ["begin"]
    found: list[str] = []
    for unit in units:
        found += [_shortest_order(view, unit, path) for path in moves(view, unit)]
        found += [order for verb in orders.FORMS if verb != "move" for order in choices(view, unit, verb)]
    return found if name else [*found, "end"]


def choices(view: View, unit: Unit, verb: str) -> Iterator[str]:
    """One unit's legal orders with one verb."""
    start = f"{verb} {unit.name}"
    if verb == "move":
        yield from (move_order(unit, path) for path in moves(view, unit))
    elif verb == "plot":
        yield from (f"{start} {hex_name(place)}" for place in plots(view, unit))
    else:
        enemies = [contact.name for contact in view.in_sight()]
        neighbours = [other.name for other in view.on_map() if other.hex == unit.hex]
        ranges = ["", "0", str(max(1, view.common.reach[unit.type] // 2))]
        endings = {"load": neighbours, "unload": [""], "watch": ranges, "begin": [], "end": []}
        tried = (f"{start} {ending}".strip() for ending in endings.get(verb, enemies))
        yield from (order for order in tried if allowed(view, order))


def moves(view: View, unit: Unit) -> list[list[Hex]]:
    if orders.why_not_move(view, unit):
        return []
    paths = view.common.going[unit.type].options(unit.at, unit.progress).values()
    barred = [place for place in unit.at.neighbours() if orders.why_not_enter(view, place)]
    return [path for path in paths if path[1] not in barred]


def move_order(unit: Unit, path: list[Hex]) -> str:
    return f"move {unit.name} {' '.join(map(hex_name, path[1:]))}"


def _shortest_order(view: View, unit: Unit, path: list[Hex]) -> str:
    """The last hex alone, where the unit would then take this very path."""
    direct = view.common.going[unit.type].route(unit.at, path[-1]) == path[1:]
    return move_order(unit, [unit.at, path[-1]] if direct else path)


def plots(view: View, gun: Unit) -> list[Hex]:
    common, weapon = view.common, view.common.howitzer(gun.type)
    if weapon is None or orders.why_not_plot(view, gun):
        return []
    observed = {
        place
        for unit in view.on_map()
        if not unit.disrupted
        for place in common.ground.seen_from(unit.at, common.eyesight(unit.type, view.visibility_hexes))
    }
    return sorted(p for p in observed if gunnery.reaches_indirectly(common.rules, weapon, gun.at.distance(p)))


def odds(view: View, question: str) -> list[str]:
    verb, words = orders.split(question)
    if not words:
        usage = "odds UNIT ENEMY, or odds and a strike, assault or plot order"
        raise InputError(f"ask for odds like this: {usage}.")
    text = question if verb in orders.FORMS else f"fire {question}"
    order = orders.read(replace(view, phase="fire") if view.phase in ("air", "move") else view, text)
    if order.verb == "assault":
        return ["The higher die wins: 42% to destroy it, 42% to be destroyed, 17% a tie."]
    if order.shot:
        return [f"{order.unit} at {order.other}: {_chances(order.shot)}"]
    if order.verb != "plot" or not order.hexes:
        raise InputError(f"{quote(question)} is no attack. Ask about fire, assault, strike or plot.")
    return _plot_odds(view, view.units[order.unit], order.hexes[0])


def _plot_odds(view: View, gun: Unit, place: Hex) -> list[str]:
    there = [contact for contact in view.in_sight() if contact.hex == place]
    shots = {each.name: view.salvo([gun], each.type, place, each.disrupted, len(there)) for each in there}
    lines = [f"{gun.name} alone at {name}, if it stays: {_chances(shot)}" for name, shot in shots.items()]
    return lines or [f"You see nobody in {hex_name(place)}."]


def _chances(shot: Shot | None) -> str:
    if shot is None:
        return "too weak to harm it."
    return f"{shot.odds}; {shot.chance('destroy'):.0%} to destroy, {shot.chance('disrupt'):.0%} to disrupt."


def aims(view: View) -> list[str]:
    lines = [view.common.tasks[view.side]]
    for name, objective in view.common.objectives.items():
        held = "yours, as far as you know" if name in view.claimed else "not yours"
        lines.append(f"{name} at {hex_name(objective.hex)}, {objective.points:g} points: {held}.")
    return lines


def status(view: View) -> list[str]:
    lines = [f"Turn {view.turn} of {view.common.turns}.", *notes(view)]
    return [*lines, _NEXT[view.phase]] if view.ours else lines


def notes(view: View) -> list[str]:
    lines = []
    if view.visibility_hexes is not None:
        lines.append(f"Visibility is {view.visibility_hexes} hexes.")
    elif view.areas:
        lines.append(f"No contact yet. The enemy is announced in {', '.join(view.areas)}.")
    return lines + [f"{unit.name} {note}." for unit in view.units.values() if (note := _note(unit))]


def _note(unit: Unit) -> str | None:
    if unit.aboard:
        return f"is aboard {unit.aboard}"
    if unit.hex is None:
        return None if unit.done else f"({unit.type}) can strike once, from turn {unit.from_turn}"
    if unit.plotted:
        return f"is plotted on {hex_name(unit.plot) if unit.plot else 'a sealed hex'}"
    if unit.wading_into:
        return f"has waded toward {hex_name(unit.wading_into)}; moves so far: {unit.waded_moves}"
    return "used opportunity fire, and loses its next fire" if unit.reacted else None
