"""L3 and L4: who must fight whom, and a way of sharing out the attacks that obeys both."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice

from airwar.land.match import IllegalOrder
from airwar.land.operational.combat import attack_of, defence_of, odds_of, strengths
from airwar.land.operational.grid import Area, has
from airwar.land.operational.movement import destinations
from airwar.land.operational.odds import AUTOMATIC, WORST, odds, odds_name
from airwar.land.operational.pieces import Attack, Piece, engaged_in, in_order, names
from airwar.land.operational.position import Position

Contacts = dict[Piece, list[Piece]]
"""Each unit that must attack, with the enemies next to it."""
MOST_TRIES = 300
MOST_TEAMS = 20


def contacts(position: Position) -> Contacts:
    zone = position.zone(position.enemy)
    return {
        piece: position.foes_beside(piece.side, position.at[piece])
        for piece in position.army(position.side)
        if has(zone, position.at[piece]) and piece not in position.fought
    }


def free_contacts(position: Position) -> Contacts:
    """The contacts between units that are in no attack yet."""
    engaged, touching = engaged_in(position.attacks), contacts(position)
    return {p: [foe for foe in touching[p] if foe not in engaged] for p in touching if p not in engaged}


def attack_bases(position: Position) -> Area:
    """The hexes from which the side to move is able to attack."""
    hexes = position.board.land
    for part in position.parts.hooked["attack_bases"]:
        hexes &= part.attack_bases(position)
    return hexes


def check_attack(position: Position, attack: Attack) -> None:
    """One attack by itself. Its units are on the map, and of the right sides."""
    for piece in (*attack.attackers, *attack.defenders):
        if piece.role != "combat":
            raise IllegalOrder(f"L3: {piece.name} is not a combat unit. Leave it out.")
        if piece in position.fought:
            raise IllegalOrder(f"L3: {piece.name} has already fought this turn. Leave it out.")
    bases = attack_bases(position)
    for piece in attack.attackers:
        for foe in attack.defenders:
            if position.board.distance(position.at[piece], position.at[foe]) != 1:
                raise IllegalOrder(f"L3: {piece.name} is not next to {foe.name}, so it can't attack it.")
        if not has(bases, position.at[piece]):
            raise IllegalOrder(f"L8 (supply units): no supply unit is within reach of {piece.name}.")
    attacking, defending = map(sum, strengths(position, attack))
    if (step := odds(attacking, defending)) < WORST:
        raise IllegalOrder(
            f"L4: {attacking} against {defending} is {odds_name(step)}, and worse than 1-6 is not allowed. "
            "Add attackers, or attack fewer units."
        )


def declare(position: Position, attack: Attack) -> None:
    for earlier in position.attacks:
        for piece in (*attack.attackers, *attack.defenders):
            if piece in earlier.attackers or piece in earlier.defenders:
                raise IllegalOrder(f"L3: {piece.name} already fights, in {earlier}. Cancel that first.")
    check_attack(position, attack)
    position.attacks.append(attack)


def engagements(touching: Contacts) -> Iterator[Contacts]:
    """The contacts in groups that have no unit in common."""
    left = dict(touching)
    while left:
        group = [next(iter(left))]
        foes = set(left.pop(group[0]))
        while joining := [piece for piece, others in left.items() if not foes.isdisjoint(others)]:
            group += joining
            foes.update(foe for piece in joining for foe in left.pop(piece))
        yield {piece: touching[piece] for piece in in_order(group)}


def _able(position: Position) -> tuple[Contacts, list[Piece]]:
    """The contacts of the units that are able to attack, and the units that are not."""
    touching = contacts(position)
    bases = attack_bases(position) if touching else 0
    able = {piece: foes for piece, foes in touching.items() if has(bases, position.at[piece])}
    return able, [piece for piece in touching if piece not in able]


def share_out(position: Position) -> tuple[list[Attack], list[Piece]]:
    """Attacks that obey L3 and L4, keeping those declared where it can, and the units left with none."""
    able, doomed = _able(position)
    attacks: list[Attack] = []
    for group in engagements(able):
        declared = [attack for attack in position.attacks if attack.attackers[0] in group]
        found = _Search(position, group).complete(declared) if declared else None
        planned, lost = (found, []) if found else _afresh(position, group)
        attacks += planned
        doomed += lost
    return attacks, doomed


def _afresh(position: Position, touching: Contacts) -> tuple[list[Attack], list[Piece]]:
    attacks: list[Attack] = []
    doomed: list[Piece] = []
    groups = [touching]
    while groups:
        search = _Search(position, group := groups.pop())
        if found := search.complete([]):
            attacks += found
            continue
        doomed += (lost := search.hopeless())
        groups += engagements({piece: foes for piece, foes in group.items() if piece not in lost})
    return attacks, doomed


def must_leave(position: Position) -> list[Piece]:
    """L4: units with no legal attack that can still march out of contact, and so have to."""
    if all(piece in position.moved for piece in contacts(position)):
        return []
    zone = position.zone(position.enemy)
    return [piece for piece in share_out(position)[1] if destinations(position, piece) & ~zone]


def check_complete(position: Position) -> list[Piece]:
    """Refuse declared attacks that fall short of L3. Returns the units that L4 eliminates."""
    able, doomed = _able(position)
    engaged = engaged_in(position.attacks)
    mend = "Declare that attack, or order assign."
    for group in engagements(able):
        idle = [piece for piece in group if piece not in engaged]
        if idle and len(idle) > len(_afresh(position, group)[1]):
            rule = "L3: every unit next to the enemy must attack"
            raise IllegalOrder(f"{rule}, and so must {names(idle)}. {mend}")
        for piece, foes in group.items():
            if piece in engaged and (spared := [foe for foe in foes if foe not in engaged]):
                raise IllegalOrder(f"L3: {names(spared)}, next to {piece.name}, must be attacked. {mend}")
        doomed += idle
    return doomed


class _Search:
    """Backtracks over one engagement, the most awkward defender first, and gives up after MOST_TRIES."""

    def __init__(self, position: Position, touching: Contacts) -> None:
        self.position, self.touching, self.tries = position, touching, 0
        self.strength = {piece: attack_of(position, piece) for piece in touching}
        self.facing: Contacts = {}
        for piece in sorted(touching, key=self.strength.__getitem__):
            for foe in touching[piece]:
                self.facing.setdefault(foe, []).append(piece)

    def complete(self, attacks: list[Attack]) -> list[Attack] | None:
        engaged = engaged_in(attacks)
        free = {
            foe: [piece for piece in pieces if piece not in engaged]
            for foe, pieces in self.facing.items()
            if foe not in engaged
        }
        if not free:
            return self._with_spares(attacks, [piece for piece in self.touching if piece not in engaged])
        for attack in self._options(min(free, key=lambda foe: (len(free[foe]), -foe.defence)), free):
            self.tries += 1
            if self.tries > MOST_TRIES:
                break
            if found := self.complete([*attacks, attack]):
                return found
        return None

    def hopeless(self) -> list[Piece]:
        """Those facing an enemy too strong for them all together; or else the one most outnumbered."""
        for foe, pieces in self.facing.items():
            if not self._legal(pieces, [foe]):
                return pieces
        faced = {piece: 1 + sum(foe.defence for foe in foes) for piece, foes in self.touching.items()}
        return [min(faced, key=lambda piece: self.strength[piece] / faced[piece])]

    def _legal(self, attackers: Sequence[Piece], defenders: Sequence[Piece]) -> bool:
        bases = [self.position.at[piece] for piece in attackers]
        defence = sum(defence_of(self.position, foe, bases) for foe in defenders)
        return odds(sum(self.strength[piece] for piece in attackers), defence) >= WORST

    def _options(self, target: Piece, free: Contacts) -> Iterator[Attack]:
        pieces = free[target]
        for size in range(1, len(pieces) + 1):
            # Past pairs there are too many teams to try, and the strongest are the likeliest to do.
            for team in islice(combinations(pieces if size < 3 else pieces[::-1], size), MOST_TEAMS):
                if not self._legal(team, [target]):
                    continue
                near = [foe for foe in free if foe is not target and any(p in team for p in free[foe])]
                left = [f for f in near if not self._legal([p for p in free[f] if p not in team], [f])]
                shared = [foe for foe in near if all(piece in free[foe] for piece in team)]
                if any(foe not in shared for foe in left):
                    continue
                optional = [foe for foe in shared if foe not in left]
                extras = (extra for n in range(len(optional) + 1) for extra in combinations(optional, n))
                for extra in islice(extras, MOST_TEAMS):
                    if self._legal(team, defenders := [target, *left, *extra]):
                        yield Attack(in_order(team), in_order(defenders))

    def _with_spares(self, attacks: list[Attack], spares: list[Piece]) -> list[Attack] | None:
        """Each spare unit joins the most promising attack that it can."""
        attacks = list(attacks)
        for piece in spares:
            joined = {
                index: Attack(in_order((*attack.attackers, piece)), attack.defenders)
                for index, attack in enumerate(attacks)
                if all(foe in self.touching[piece] for foe in attack.defenders)
            }
            if not joined:
                return None
            needy = [index for index in joined if odds_of(self.position, attacks[index]) < AUTOMATIC]
            best = max(needy or joined, key=lambda index: odds_of(self.position, joined[index]))
            attacks[best] = joined[best]
        return attacks
