"""Who learns what: squares before contact (T6), then sight, concealment and firing (T7, T9)."""

from dataclasses import replace

from airwar.core.hexes import hex_name
from airwar.land.tactical.battlefield import Battlefield
from airwar.land.tactical.schema import MAX_REACH_HEXES
from airwar.land.tactical.view import Contact, Unit


def look(field: Battlefield) -> None:
    """Bring both sides' knowledge up to date."""
    for side in field.scenario.sides:
        if field.state.visibility_hexes is not None:
            _spot(field, side)
        elif field.common.approach:
            _announce(field, side)


def in_contact(field: Battlefield) -> bool:
    """T6: the sides share a quarter, or touch across the line between two."""
    first, second = (field.state.on_map(side) for side in field.scenario.sides)
    quarters = {field.common.quarter(unit.at) for unit in first}
    return any(
        field.common.quarter(other.at) in quarters or any(unit.at.distance(other.at) == 1 for unit in first)
        for other in second
    )


def roll_visibility(field: Battlefield) -> None:
    """T7: once, at contact. From then on nothing is announced: each side has only its eyes."""
    table, state = field.common.rules.seeing.visibility_inches, field.state
    roll = field.dice.die(len(table))
    state.visibility_hexes = field.common.hexes(table[roll - 1])
    state.areas = {side: [] for side in state.areas}
    seen = f"{table[roll - 1]:g} inches, or {state.visibility_hexes} hexes"
    field.log("note", text=f"Contact. The die shows {roll}: visibility is {seen}.")
    look(field)


def give_away(field: Battlefield, unit: Unit) -> None:
    """T9: a unit that fires shows to every line of sight, until the enemy has had a turn to reply."""
    field.state.flashes[unit.name] = field.state.half + (1 if unit.side == field.side else 2)
    look(field)


def knowledge(field: Battlefield, side: str) -> dict[str, object]:
    """The fields of a `knows` event."""
    common, told = field.common, field.state.areas[side]
    contacts = [
        {
            "id": contact.name,
            "hex": hex_name(contact.hex),
            **common.counter(contact.type),
            "stale": contact.status == "lost",
            "status": "disrupted" if contact.disrupted else "",
        }
        for contact in field.pictures[side].reports()
        if contact.status != "destroyed"
    ]
    areas: dict[str, list[str]] = {label: [] for label in told}
    for place in common.ground.terrain if told else ():
        for label in common.quarter(place):
            if label in areas:
                areas[label].append(hex_name(place))
    return {"contacts": contacts, "areas": [{"label": label, "hexes": areas[label]} for label in told]}


def _announce(field: Battlefield, side: str) -> None:
    """Called at every step of a move, so that every square on a path counts."""
    state, quarter = field.state, field.common.quarter
    ours = {quarter(unit.at)[0] for unit in state.on_map(side)}
    theirs = [quarter(unit.at) for unit in state.on_map(field.common.opponent(side))]
    told = {*state.areas[side], *(part if square in ours else square for square, part in theirs)}
    state.areas[side] = sorted(told - {label.partition(".")[0] for label in told if "." in label})


def _spot(field: Battlefield, side: str) -> None:
    state, common, picture = field.state, field.common, field.pictures[side]
    eyes = [(unit.at, common.eyesight(unit.type, state.visibility_hexes)) for unit in state.on_map(side)]
    sees = common.ground.sees
    for enemy in state.units.values():
        if enemy.side == side:
            continue
        place, last = enemy.hex, picture.latest(enemy.name)
        if place is None:
            seen = False
        elif state.flashes.get(enemy.name, -1) >= state.half:
            seen = any(sees(eye, place, MAX_REACH_HEXES) for eye, _ in eyes)
        elif common.ground.conceals(place) and enemy.name not in state.revealed:
            seen = any(sees(eye, place, 1) for eye, _ in eyes)
        else:
            seen = any(sees(eye, place, reach or 1) for eye, reach in eyes)
        if seen:
            _report(field, side, enemy, last)
        elif last and last.status == "seen":
            picture.report(enemy.name, replace(last, status="lost", since_turn=state.turn))


def _report(field: Battlefield, side: str, enemy: Unit, last: Contact | None) -> None:
    state, picture = field.state, field.pictures[side]
    if enemy.name not in state.revealed:
        state.revealed.append(enemy.name)
    stayed = last is not None and last.status == "seen" and last.hex == enemy.hex
    if last and stayed and last.disrupted == enemy.disrupted:
        return
    name, since = f"e{picture.number(enemy.name)}", last.since_turn if last and stayed else state.turn
    picture.report(enemy.name, Contact(name, enemy.type, enemy.at, enemy.disrupted, "seen", since))
    if field.common.weapons[enemy.type]:
        objectives = field.common.objectives
        state.claims[side] = [held for held in state.claims[side] if objectives[held].hex != enemy.hex]
