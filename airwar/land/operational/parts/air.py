"""Air support, interdiction and interception."""

from collections.abc import Iterator, Sequence
from functools import partial

from airwar.land.match import Dice, IllegalOrder
from airwar.land.operational import special
from airwar.land.operational.grid import Area, Cell, area, cells, has
from airwar.land.operational.parts.part import Part, Verb
from airwar.land.operational.pieces import Attack, Piece, in_order, names
from airwar.land.operational.position import Position, Raid
from airwar.land.operational.words import Words, hex_in, own, split, to_each, unit_and_hex

_PHASES = ("move", "attack")


def interception(interceptors: int, escort: int, bombers: int) -> tuple[int, int]:
    """The fighter factors that each side loses, and the bomber factors destroyed before they bomb."""
    return min(interceptors, escort, 1), min(bombers, max(0, interceptors - escort) // 2)


def strength(position: Position, wings: Sequence[Piece], role: str) -> int:
    return sum(wing.attack - position.worn.get(wing, 0) for wing in wings if wing.role == role)


class Air(Part[special.Air]):
    def verbs(self) -> dict[str, Verb]:
        return {
            "support": Verb("support HEX with AIR-UNITS", _PHASES, partial(self._send, "support")),
            "interdict": Verb("interdict HEX with AIR-UNITS", _PHASES, partial(self._send, "interdict")),
            "rebase": Verb("rebase AIR-UNIT PLACE", _PHASES, self._rebase),
        }

    def ready(self, position: Position, side: str, *roles: str) -> list[Piece]:
        return [wing for wing in position.present(side, *roles) if wing not in position.flown]

    def in_range(self, position: Position, wing: Piece, cell: Cell) -> bool:
        return self.board.distance(position.at[wing], cell) <= wing.movement

    def airfields(self, position: Position, side: str) -> Area:
        return position.held(side) & ~position.zone(self.board.enemy[side])

    def start_side(self, position: Position, dice: Dice) -> None:
        position.flown = {wing for wing in position.flown if wing.side != position.side}

    def end_side(self, position: Position) -> None:
        missions = [raid for raid in position.raids if raid.mission == "interdict"]
        position.interdicted = area(r.target for r in missions if strength(position, r.wings, "bomber"))
        position.raids = []

    def before_battles(self, position: Position, attacks: Sequence[Attack]) -> None:
        """Each enemy fighter that stayed at home goes for the heaviest, least opposed raid in reach."""
        if position.phase == "move":  # an automatic victory
            return
        met: dict[Raid, list[Piece]] = {raid: [] for raid in position.raids}

        def need(raid: Raid) -> int:
            return 2 * strength(position, raid.wings, "bomber") - strength(position, met[raid], "fighter")

        for wing in self.ready(position, position.enemy, "fighter"):
            base = position.at[wing]
            near = [r for r in met if self.board.distance(base, r.target) <= self.rule.interception_hexes]
            if near:
                met[max(near, key=need)].append(wing)
        for raid, interceptors in met.items():
            self._fly(position, raid, interceptors)

    def _fly(self, position: Position, raid: Raid, interceptors: list[Piece]) -> None:
        bombers, escort = (strength(position, raid.wings, role) for role in ("bomber", "fighter"))
        against = strength(position, interceptors, "fighter")
        fighters, downed = interception(against, escort, bombers)
        position.note(
            f"Air, {position.side}, {raid.mission} at {self.board.describe(raid.target)}: {bombers} bomber "
            f"and {escort} fighter factors meet {against} intercepting; {bombers - downed} bomb."
        )
        self._wear(position, interceptors, "fighter", fighters)
        self._wear(position, raid.wings, "fighter", fighters)
        self._wear(position, raid.wings, "bomber", downed)

    def _wear(self, position: Position, wings: Sequence[Piece], role: str, factors: int) -> None:
        for wing in wings:
            left = strength(position, [wing], role)
            if not (hit := min(left, factors)):
                continue
            factors -= hit
            if hit == left:
                position.eliminate(wing, "air combat")
            else:
                position.mark(wing, label=f"{wing.label[0]}{left - hit}", strength=left - hit)
            position.worn[wing] = position.worn.get(wing, 0) + hit

    def support(self, position: Position, attack: Attack, factors: int) -> int:
        """The bombers join the first attack on their hex, and at most double it."""
        targets = [position.at[piece] for piece in attack.defenders] if position.phase != "move" else []
        joining = [raid for raid in position.raids if raid.mission == "support" and raid.target in targets]
        position.raids = [raid for raid in position.raids if raid not in joining]
        return min(factors, sum(strength(position, raid.wings, "bomber") for raid in joining))

    def occupied(self, position: Position, side: str, cell: Cell) -> None:
        """An air unit whose base is overrun flies to the nearest safe place."""
        for wing in position.present(self.board.enemy[side], "fighter", "bomber"):
            if position.at[wing] == cell:
                position.flee(wing, list(cells(self.airfields(position, wing.side))), "air", "base overrun")

    def legal(self, position: Position, piece: Piece) -> Iterator[str]:
        """Any hex in range may be interdicted; only those near the enemy are listed."""
        ready = piece.flies and piece in position.at and piece not in position.flown
        if position.phase not in _PHASES or not ready:
            return
        bases = self.airfields(position, piece.side) & ~(1 << position.at[piece])
        yield from to_each(position, "rebase", piece, bases)
        targets = [(raid.mission, raid.target) for raid in position.raids]
        if piece.role == "bomber":
            targets = [("support", cell) for cell in cells(position.occupied[position.enemy])]
            near_enemy = position.zone(position.enemy) & self.board.land
            targets += [("interdict", cell) for cell in cells(near_enemy)]
        for mission, cell in targets:
            if self.in_range(position, piece, cell):
                yield f"{mission} {self.board.labels[cell]} with {piece.name}"

    def _check_ready(self, position: Position, wing: Piece) -> None:
        if not wing.flies:
            raise IllegalOrder(f"L8 (air): {wing.name} is not an air unit. Name a bomber or a fighter.")
        if wing in position.flown:
            raise IllegalOrder(f"L8 (air): {wing.name} has already flown this turn. Name another.")

    def _send(self, mission: str, position: Position, words: Words) -> None:
        where, who = split(words, "with")
        cell, wings = hex_in(position, where), in_order({own(position, word) for word in who})
        there = self.board.describe(cell)
        for wing in wings:
            self._check_ready(position, wing)
            if not self.in_range(position, wing, cell):
                limit = f"{wing.name}'s range of {wing.movement} hexes"
                raise IllegalOrder(f"L8 (air): {there} is beyond {limit}.")
        if mission == "support" and not has(position.occupied[position.enemy], cell):
            raise IllegalOrder(f"L8 (air): no enemy unit is in {there}. Name the hex that you will attack.")
        same = [raid for raid in position.raids if (raid.mission, raid.target) == (mission, cell)]
        raid = Raid(mission, cell, in_order((*wings, *(same[0].wings if same else ()))))
        if not strength(position, raid.wings, "bomber"):
            raise IllegalOrder("L8 (air): fighters only escort a raid. Send a bomber too.")
        position.raids = [*(other for other in position.raids if other not in same), raid]
        position.flown.update(wings)

    def _rebase(self, position: Position, words: Words) -> None:
        wing, cell = unit_and_hex(position, words)
        self._check_ready(position, wing)
        if not has(self.airfields(position, wing.side), cell) or cell == position.at[wing]:
            raise IllegalOrder("L8 (air): a new base is another place that you hold, outside enemy zones.")
        position.flown.add(wing)
        position.move(wing, [position.at[wing], cell], "air")

    def status(self, position: Position, side: str) -> Iterator[str]:
        ready = names(self.ready(position, side, "bomber", "fighter")) or "none"
        yield f"Air units ready: {ready}. Fighters that stay at home intercept."
        for raid in position.raids:
            yield f"Ordered: {raid.mission} {self.board.labels[raid.target]} with {names(raid.wings)}."
        if position.interdicted:
            yield f"Interdicted: {' '.join(self.board.labels_of(position.interdicted))}."
