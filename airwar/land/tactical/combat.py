"""Fire carried out: direct, from the air, hand to hand and indirect (T4, T8, T12), and rallying."""

from dataclasses import replace

from airwar.core.hexes import DIRECTIONS, Hex, hex_name
from airwar.land.tactical import spotting
from airwar.land.tactical.battlefield import Battlefield, plain
from airwar.land.tactical.gunnery import Shot
from airwar.land.tactical.schema import Effect
from airwar.land.tactical.view import Unit, View

_WORDS = {"miss": "no effect", "disrupt": "disrupted", "destroy": "destroyed"}


def shoot(field: Battlefield, firer: Unit, target: Unit, shot: Shot, mode: str) -> Effect:
    if firer.hex is not None:
        spotting.give_away(field, firer)
    roll = field.dice.die(len(shot.faces))
    effect = shot.faces[roll - 1]
    field.log_fire(firer, mode, target.at, target, roll=roll, result=_WORDS[effect], odds=shot.odds)
    for side in field.scenario.sides:
        who = f"{field.called(firer, side)} at {field.called(target, side)}"
        field.tell(side, f"{mode.capitalize()} fire, {who}: {shot.odds}, rolled {roll}, {_WORDS[effect]}.")
    _suffer(field, target, effect, f"{mode} fire")
    return effect


def assault(field: Battlefield, attacker: Unit, defender: Unit) -> None:
    """T4: the higher die wins. On a tie both stand."""
    ours, theirs = field.dice.die(), field.dice.die()
    result = "a tie" if ours == theirs else "destroyed" if ours > theirs else "attacker destroyed"
    odds = f"against a {theirs}"
    field.log_fire(attacker, "assault", defender.at, defender, roll=ours, result=result, odds=odds)
    for side in field.scenario.sides:
        who = f"{field.called(attacker, side)} on {field.called(defender, side)}"
        field.tell(side, f"Hand to hand, {who}: {ours} against {theirs}, {result}.")
    if ours != theirs:
        _suffer(field, defender if ours > theirs else attacker, "destroy", "hand to hand")


def land_shells(field: Battlefield) -> None:
    """T8: what the side to move plotted a turn ago. Guns that fall on one hex add their points."""
    state, view = field.state, field.view(field.side)
    salvos: dict[Hex, list[Unit]] = {}
    for gun in state.on_map(field.side):
        if gun.plot is None:
            continue
        state.change(gun, plot=None, done="shelled")
        spotting.give_away(field, gun)
        place, aimed_at = gun.plot, hex_name(gun.plot)
        if view.observes(place):
            field.tell(gun.side, f"The shells of {gun.name} fall on {aimed_at}.")
        else:
            (dq, dr), far = DIRECTIONS[field.dice.die() - 1], field.common.rules.firing.scatter_hexes
            place = Hex(place.q + dq * far, place.r + dr * far)
            field.tell(gun.side, f"Nobody spots for {gun.name}: its shells scatter from {aimed_at}.")
        if place in field.common.ground.terrain:
            salvos.setdefault(place, []).append(gun)
    for place, guns in salvos.items():
        _shell(field, view, place, guns)


def rally(field: Battlefield) -> None:
    """As its side's turn ends, each unit that sat it out disrupted rolls to recover."""
    for unit in field.state.on_map(field.side):
        sat_out = unit.disrupted and unit.done != "moved"
        if sat_out and field.dice.die() >= field.common.rules.firing.rallies_on:
            field.state.change(unit, disrupted=False)
            field.log("state", side=unit.side, unit=unit.name, status="")


def _shell(field: Battlefield, view: View, place: Hex, guns: list[Unit]) -> None:
    """The shells fall on every unit in the hex, whichever side it is on."""
    targets = [unit for unit in field.state.on_map() if unit.hex == place]
    if not targets:
        field.log_fire(guns[0], "indirect", place, None, roll=None, result="nobody there", odds="")
    for target in targets:
        shot = view.salvo(guns, target.type, place, target.disrupted, len(targets))
        roll, odds = (field.dice.die(len(shot.faces)), shot.odds) if shot else (None, "")
        effect = shot.faces[roll - 1] if shot and roll else "miss"
        field.log_fire(guns[0], "indirect", place, target, roll=roll, result=_WORDS[effect], odds=odds)
        for side in field.scenario.sides:
            if side == target.side or field.sighting(target):  # without the odds, which count hidden units
                field.tell(side, f"Shells on {field.called(target, side)}: {_WORDS[effect]}.")
        _suffer(field, target, effect, "indirect fire")


def _suffer(field: Battlefield, unit: Unit, effect: Effect, cause: str) -> None:
    state = field.state
    if effect == "miss":
        return
    if effect == "disrupt":
        state.change(unit, disrupted=True, plot=None, seal=None)
        field.log("state", side=unit.side, unit=unit.name, status="disrupted")
    else:
        if contact := field.sighting(unit):
            wreck = replace(contact, status="destroyed", since_turn=state.turn)
            field.pictures[field.common.opponent(unit.side)].report(unit.name, wreck)
        for lost in [unit, *(rider for rider in state.units.values() if rider.aboard == unit.name)]:
            del state.units[lost.name]
            place, strength = hex_name(unit.at), plain(field.common.types[lost.type].points)
            field.log("loss", side=lost.side, unit=lost.name, hex=place, strength=strength, cause=cause)
    spotting.look(field)
