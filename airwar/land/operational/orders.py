"""The orders of every operational game, and which of them are legal now."""

from collections.abc import Iterator

from airwar.core.errors import InputError, passes, quote, suggest
from airwar.land.match import Dice, IllegalOrder, order_words
from airwar.land.operational import choices, engagements
from airwar.land.operational.combat import advances, odds_of, settle
from airwar.land.operational.grid import has
from airwar.land.operational.movement import check_stop, destinations, march
from airwar.land.operational.odds import odds_name
from airwar.land.operational.parts.part import Verb
from airwar.land.operational.pieces import Attack, Piece, in_order, names
from airwar.land.operational.position import Position
from airwar.land.operational.sequence import check_moves, check_set_up, end_phase, fight_on
from airwar.land.operational.words import Malformed, Words, attack_in, one_unit, to_each, unit_and_hex

PHASES = ("set-up", "weather", "move", "attack", "choice", "advance")
HELP = """\
move UNITS HEX            march one unit, several, or a hex's stack; a HEX is a label like 0816, or a place
attack UNITS on UNITS     declare an attack; a hex stands for the units in it
assign                    declare the attacks that are still owed
cancel [UNIT]             take back that unit's attack, or all attacks
lose UNITS                choose your losses in an exchange
retreat UNITS HEX         choose where beaten units fall back to
accept                    take the suggested losses or retreats
choose on|off             be asked for those choices, or leave them to airwar
advance UNITS HEX         follow up into a hex that the unit's attack emptied
end                       end the phase; in the attack phase this rolls every battle
place UNITS HEX           before the first turn, put units in a sector of yours
rail UNITS HEX            ride a railway
sail UNITS PORT           go by sea
rebuild UNIT CITY         spend replacements on a lost unit
overrun UNITS on UNITS    automatic victory at 7-1, during movement
destroy UNIT              destroy your own supply unit
support HEX with UNITS    add bombers, and any escort, to an attack
interdict HEX with UNITS  slow the enemy's next move
rebase UNIT PLACE         move an air unit
exit UNIT                 leave by the exit edge"""


def _cancel(position: Position, words: Words) -> None:
    piece = one_unit(position, words) if words else None
    kept = [attack for attack in position.attacks if piece and piece not in attack.attackers]
    if piece and kept == position.attacks:
        raise IllegalOrder(f"L3: {piece.name} is in no declared attack, so there is nothing to cancel.")
    position.attacks = kept


def _assign(position: Position, words: Words) -> None:
    position.attacks, doomed = engagements.share_out(position)
    for attack in position.attacks:
        position.note(f"Declared: {attack} at {odds_name(odds_of(position, attack))}.")
    if doomed:
        position.note(f"No legal attack is open to {names(doomed)}, to be eliminated (L4).")


def _advance(position: Position, words: Words) -> None:
    piece, cell = unit_and_hex(position, words)
    if not has(position.advances.get(piece, 0), cell):
        raise IllegalOrder(f"L7: {piece.name} may advance only once, into a hex that its own attack emptied.")
    check_stop(position, piece, cell)
    del position.advances[piece]
    position.move(piece, [position.at[piece], cell], "advance")


_COMMON: dict[str, Verb] = {
    "move": Verb("move UNIT HEX", ("move",), lambda p, words: march(p, *unit_and_hex(p, words))),
    "attack": Verb(
        "attack UNITS on UNITS", ("attack",), lambda p, w: engagements.declare(p, attack_in(p, w))
    ),
    "assign": Verb("assign", ("attack",), _assign),
    "cancel": Verb("cancel [UNIT]", ("attack",), _cancel),
    "advance": Verb("advance UNIT HEX", ("advance",), _advance),
    "lose": Verb("lose UNITS", ("choice",), choices.lose),
    "retreat": Verb("retreat UNIT HEX", ("choice",), choices.fall_back),
    "accept": Verb("accept", ("choice",), lambda position, words: settle(position)),
    "choose": Verb("choose on, or choose off", PHASES, choices.switch),
}


def verbs(position: Position) -> dict[str, Verb]:
    return _COMMON | {name: verb for part in position.parts.all for name, verb in part.verbs().items()}


def obey(position: Position, known: dict[str, Verb], order: str, dice: Dice) -> None:
    if position.phase == "over":
        raise IllegalOrder("L8 (victory): the game is over, and takes no more orders.")
    name, words = order_words(order)
    choosing = position.phase == "choice"
    if choosing and (name == "end" or (name in known and "choice" not in known[name].phases)):
        raise IllegalOrder(f"L{5 if position.exchange else 7}: {' '.join(choices.advice(position))}")
    if name == "end":
        if words:
            raise InputError(f"{quote(order)} has words to spare. Write: end")
        end_phase(position, dice)
    elif not (verb := known.get(name)):
        raise InputError(f"{quote(name)} is not an order in this game. {suggest(name, [*known, 'end'])}")
    elif verb.phases == ("choice",) and not choosing:
        raise IllegalOrder(f"L5, L7: no battle has left you a choice, so it is not the time to {name}.")
    elif position.phase not in verb.phases:
        raise IllegalOrder(
            f"L1: a side moves, then attacks, then advances. This is the {position.phase} phase, and "
            f"'{name}' belongs to the {verb.phases[0]} phase. A phase is closed with: end"
        )
    else:
        try:
            if words and verb.usage == name:  # it is written alone
                raise Malformed
            verb.obey(position, words)
        except Malformed:
            raise InputError(f"{quote(order)} has words missing or to spare. Write: {verb.usage}") from None
        if choosing:
            fight_on(position, dice)
    position.orders_given += 1


def for_piece(position: Position, piece: Piece) -> Iterator[str]:
    if position.phase == "move":
        yield from to_each(position, "move", piece, destinations(position, piece))
    elif position.phase == "advance":
        yield from to_each(position, "advance", piece, advances(position, piece))
    elif position.phase == "choice":
        yield from choices.legal(position, piece)
    elif any(piece in attack.attackers for attack in position.attacks):
        yield f"cancel {piece.name}"
    elif position.phase == "attack" and piece in position.at:
        yield from (f"attack {attack}" for attack in _attacks(position, piece))
    for part in position.parts.hooked["legal"]:
        yield from part.legal(position, piece)


def for_side(position: Position) -> Iterator[str]:
    """The orders that name no unit."""
    if position.phase == "attack":
        yield from ("assign", "cancel") if position.attacks else ("assign",)
    checks = {"set-up": check_set_up, "move": check_moves, "attack": engagements.check_complete}
    if position.phase not in checks or passes(checks[position.phase], position):
        yield "accept" if position.phase == "choice" else "end"


def _attacks(position: Position, piece: Piece) -> Iterator[Attack]:
    """Of all the ways to team up: alone or with everyone able, on one unit, one stack or all neighbours."""
    free = engagements.free_contacts(position)
    foes = in_order(free.get(piece, ()))
    groups: list[tuple[Piece, ...]] = [(foe,) for foe in foes]
    groups += [tuple(other for other in foes if position.at[other] == position.at[foe]) for foe in foes]
    for defenders in dict.fromkeys([*groups, foes] if foes else []):
        everyone = tuple(other for other, near in free.items() if all(foe in near for foe in defenders))
        for attackers in dict.fromkeys([(piece,), everyone]):
            if passes(engagements.check_attack, position, attack := Attack(attackers, defenders)):
                yield attack
