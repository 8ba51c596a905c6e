"""Reading an order and judging it, from the side's own view alone."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from airwar.core.errors import InputError, quote, spelt, suggest
from airwar.core.hexes import Hex, hex_name
from airwar.core.hexmap import find_hex
from airwar.land.match import IllegalOrder, order_words
from airwar.land.tactical.gunnery import Shot, reaches_indirectly
from airwar.land.tactical.scenario import MAX_MOVE_HEXES
from airwar.land.tactical.schema import MAX_REACH_HEXES
from airwar.land.tactical.view import TOKEN, Contact, Unit, View

_FILLERS = ("to", "at", "on")


class Order(NamedTuple):
    """A legal order. Each verb fills the fields that it needs."""

    verb: str
    unit: str = ""
    other: str = ""
    """A contact, a transport or a seal."""
    hexes: Sequence[Hex] = ()
    shot: Shot | None = None
    reach: int | None = None


def split(text: str) -> tuple[str, list[str]]:
    """In lower case, and without the `to` of `move tank to 0810` or the `at` of `fire tank at e1`."""
    verb, words = order_words(text.lower())
    if len(words) > 2 and words[1] in _FILLERS:
        del words[1]
    return verb, words


def read(view: View, text: str) -> Order:
    """Malformed text raises `InputError`; what a rule forbids raises `IllegalOrder`."""
    verb, words = split(text)
    if verb not in FORMS:
        raise InputError(f"{quote(verb)} is not an order. {suggest(verb, FORMS)}")
    form = FORMS[verb]
    if not form.least <= len(words) <= form.most:
        raise InputError(f"{quote(text)} won't do. Write it as: {form.usage}")
    if not view.ours:
        raise IllegalOrder("the game is over." if view.phase == "over" else "it is not your turn.")
    if (verb == "begin") != (view.phase == "begin"):
        reason = "the game has begun." if verb == "begin" else "order 'begin' to roll the visibility (T7)."
        raise IllegalOrder(reason)
    if form.judge is None:
        return Order(verb)
    return form.judge(view, own_unit(view, words[0]), words[1:])


def own_unit(view: View, name: str) -> Unit:
    if unit := view.units.get(spelt(name, view.units)):
        return unit
    raise InputError(f"you have no unit {quote(name)}. {suggest(name, view.units)}")


def troops(view: View, word: str) -> list[Unit]:
    """The unit of this name, or else the stack in this hex."""
    named = view.units.get(spelt(word, view.units))
    return [named] if named else [unit for unit in view.on_map() if hex_name(unit.at) == word]


def singly(view: View, text: str) -> list[str]:
    """`move UNITS HEX` as an order to each unit. Of a stack, those that can't go now are left out."""
    verb, words = order_words(text)
    names = [name.lower() for name in view.units]
    cut = next((n for n, word in enumerate(words) if word.lower() not in names), len(words) - 1)
    if verb != "move" or len(words) < 2 or cut == 1:
        return [text]
    stack = [] if cut else troops(view, words[0])
    free = [u for u in stack if not why_not_move(view, u) and view.common.types[u.type].move_inches]
    going = words[:cut] or [unit.name for unit in free or stack]
    return [f"move {name} {' '.join(words[cut or 1 :])}" for name in going] or [text]


def why_not_move(view: View, unit: Unit) -> str | None:
    return _unready(unit) or _busy(unit)


def why_not_plot(view: View, unit: Unit) -> str | None:
    if view.common.howitzer(unit.type) is None:
        return f"{unit.name} has no weapon for indirect fire (T8)."
    if view.visibility_hexes is None:
        return "nothing can be spotted before contact (T6)."
    return _unready(unit) or (_busy(unit) if unit.plotted or unit.done != "shelled" else None)


def _unready(unit: Unit) -> str | None:
    if unit.aboard:
        return f"{unit.name} is aboard {unit.aboard}. Unload it first."
    if unit.hex is None:
        return f"{unit.name} is an aircraft, which can only strike (T12)."
    return f"{unit.name} is disrupted, and can do nothing until it rallies." if unit.disrupted else None


def _busy(unit: Unit) -> str | None:
    if unit.plotted:
        return f"{unit.name} is plotted for indirect fire (T8)."
    return f"{unit.name} has {unit.done} this turn. A unit fires or moves, once." if unit.done else None


def _refuse(reason: str | None) -> None:
    if reason:
        raise IllegalOrder(reason)


def _hex(view: View, label: str) -> Hex:
    objectives = {name: objective.hex for name, objective in view.common.objectives.items()}
    return find_hex(label, view.common.ground.terrain, objectives)


def _target(view: View, name: str) -> Contact:
    """A contact in sight, by its name or by its hex."""
    seen = view.in_sight()
    for contact in seen:
        if name in (contact.name, hex_name(contact.hex)):
            return contact
    mend = f"In sight: {', '.join(contact.name for contact in seen)}." if seen else "None is in sight."
    raise IllegalOrder(f"{quote(name)} is no enemy that you can see now (T7, T9). {mend}")


def _firer(view: View, unit: Unit) -> None:
    _refuse(_unready(unit) or _busy(unit))
    if view.phase != "fire":
        raise IllegalOrder("fire comes before air strikes (T12) and moves. Wait for your next turn.")
    if unit.reacted:
        raise IllegalOrder(f"{unit.name} used opportunity fire, and loses this turn's fire (T10).")


def _fire(view: View, unit: Unit, words: list[str]) -> Order:
    _firer(view, unit)
    target = _target(view, words[0])
    if not view.common.ground.sees(unit.at, target.hex, view.visibility_hexes or 0):
        reason = f"{unit.name} has no line of sight to {target.name} within the visibility (T3, T7)."
        raise IllegalOrder(reason)
    shot = view.shot(unit.type, unit.at, target.type, target.hex, target.disrupted)
    if shot is None:
        hexes = unit.at.distance(target.hex)
        raise IllegalOrder(f"no weapon of {unit.name} can harm {target.name} at {hexes} hexes (T4, T11).")
    return Order("fire", unit.name, target.name, shot=shot)


def _assault(view: View, unit: Unit, words: list[str]) -> Order:
    _firer(view, unit)
    target, types = _target(view, words[0]), view.common.types
    if types[unit.type].role != "infantry" or types[target.type].armoured:
        raise IllegalOrder("only infantry fight hand to hand, and not against armour (T4).")
    if unit.at.distance(target.hex) != 1:
        raise IllegalOrder(f"{unit.name} is not next to {target.name} (T4).")
    return Order("assault", unit.name, target.name)


def _strike(view: View, unit: Unit, words: list[str]) -> Order:
    if view.common.types[unit.type].role != "air":
        raise IllegalOrder(f"{unit.name} is not an aircraft (T12). Order it to fire.")
    if unit.done:
        raise IllegalOrder(f"{unit.name} has spent its bombs or rockets (T12).")
    if view.turn < unit.from_turn:
        raise IllegalOrder(f"{unit.name} arrives in turn {unit.from_turn}.")
    if view.phase == "move":
        raise IllegalOrder("aircraft strike after fire and before moves (T12). Wait for your next turn.")
    target = _target(view, words[0])
    shot = view.common.strike(unit.type, target.type, target.hex, target.disrupted)
    if shot is None:
        raise IllegalOrder(f"the load of {unit.name} can't harm {target.name} (T11).")
    return Order("strike", unit.name, target.name, shot=shot)


def _plot(view: View, unit: Unit, words: list[str]) -> Order:
    _refuse(why_not_plot(view, unit))
    if sealed := re.fullmatch(f"sealed:({TOKEN})", words[0]):
        return Order("plot", unit.name, sealed[1])
    place, weapon, rules = _hex(view, words[0]), view.common.howitzer(unit.type), view.common.rules
    assert weapon is not None
    if not reaches_indirectly(rules, weapon, hexes := unit.at.distance(place)):
        least = view.common.hexes(weapon.range_inches * rules.firing.indirect_beyond_share) + 1
        band = f"{least} to {view.common.hexes(weapon.range_inches)}"
        raise IllegalOrder(f"{hex_name(place)} is {hexes} hexes off, and {unit.name} reaches {band} (T8).")
    if not view.observes(place):
        raise IllegalOrder(f"no unit of yours can spot for fire on {hex_name(place)} (T3, T8).")
    return Order("plot", unit.name, hexes=[place])


def _move(view: View, unit: Unit, words: list[str]) -> Order:
    _refuse(why_not_move(view, unit))
    going, path = view.common.going[unit.type], [unit.at]
    named = " ".join(words) in map(str.lower, view.common.objectives)
    for place in [_hex(view, goal) for goal in ([" ".join(words)] if named else words)]:
        way = going.route(path[-1], place)
        if way is None:
            raise IllegalOrder(f"{unit.name} has no way to {hex_name(place)}: {_bar(view, unit, place)}.")
        path += way
    if len(path) == 1:
        raise IllegalOrder(f"{unit.name} is in {hex_name(unit.at)} already.")
    _refuse(why_not_enter(view, path[1]))
    return Order("move", unit.name, hexes=path)


def _bar(view: View, unit: Unit, place: Hex) -> str:
    kind, terrain = view.common.types[unit.type], view.common.ground.terrain[place]
    if not kind.move_inches and not kind.road_move_inches:
        return "it has no move of its own (T1), and must be loaded on a transport"
    if terrain == "woods" and not kind.on_foot:
        return "in woods, vehicles and guns keep to roads (T4)"
    river = "a river is crossed only at a ford or a bridge (T5)"
    both = f"vehicles keep to roads in woods (T4), and {river}"
    return river if terrain == "river" or kind.on_foot else both


def why_not_enter(view: View, place: Hex) -> str | None:
    if any(contact.hex == place for contact in view.in_sight()):
        return f"the enemy holds {hex_name(place)}. Fire, assault or go round."
    if view.has_room(place):
        return None
    limit = view.common.rules.moving.stack_units
    return f"{hex_name(place)} is full: the stacking limit is {limit}. Move another unit out first."


def _load(view: View, unit: Unit, words: list[str]) -> Order:
    _refuse(why_not_move(view, unit))
    carrier, types = own_unit(view, words[0]), view.common.types
    if not types[unit.type].can_ride or types[carrier.type].role != "transport":
        raise IllegalOrder("only men and towed guns ride, and only in a transport.")
    if carrier.hex != unit.hex or view.passenger(carrier):
        raise IllegalOrder(f"{carrier.name} must be empty and in the same hex as {unit.name}.")
    return Order("load", unit.name, carrier.name)


def _unload(view: View, unit: Unit, words: list[str]) -> Order:
    if unit.aboard is None:
        raise IllegalOrder(f"{unit.name} is not aboard anything. Name the passenger.")
    _refuse(_busy(unit))
    place = view.units[unit.aboard].at
    _refuse(why_not_enter(view, place))
    return Order("unload", unit.name, hexes=[place])


def _watch(view: View, unit: Unit, words: list[str]) -> Order:
    if view.common.types[unit.type].role == "air" or not view.common.weapons[unit.type]:
        raise IllegalOrder(f"{unit.name} has no opportunity fire (T10).")
    if words and not (re.fullmatch("[0-9]{1,3}", words[0]) and int(words[0]) <= MAX_REACH_HEXES):
        raise InputError(f"{quote(words[0])} won't do. Give a range of 0 to {MAX_REACH_HEXES} hexes.")
    return Order("watch", unit.name, reach=int(words[0]) if words else None)


class Form(NamedTuple):
    usage: str
    meaning: str
    least: int = 0
    most: int = 0
    judge: Callable[[View, Unit, list[str]], Order] | None = None


_MOVING = "a unit, several or a hex's stack go toward each hex in turn; ends fire and strikes"
FORMS = {
    "begin": Form("begin", "roll the visibility, in a game that starts in contact"),
    "fire": Form("fire UNIT ENEMY", "direct fire at a contact (e1) or its hex", 2, 2, _fire),
    "assault": Form("assault UNIT ENEMY", "infantry fight a neighbour hand to hand", 2, 2, _assault),
    "strike": Form("strike AIRCRAFT ENEMY", "bombs or rockets, once only; ends your fire", 2, 2, _strike),
    "move": Form("move UNITS HEX [HEX ...]", _MOVING, 2, 1 + MAX_MOVE_HEXES, _move),
    "load": Form("load UNIT TRANSPORT", "board a transport in the same hex", 2, 2, _load),
    "unload": Form("unload UNIT", "get down, before or after the transport moves", 1, 1, _unload),
    "plot": Form("plot GUN HEX", "indirect fire, which falls as your next turn opens", 2, 2, _plot),
    "watch": Form("watch UNIT [HEXES]", "opportunity fire only this close; 0 holds fire", 1, 2, _watch),
    "end": Form("end", "end your turn"),
}
HELP = "\n".join(f"{form.usage:<25}{form.meaning}" for form in FORMS.values())
