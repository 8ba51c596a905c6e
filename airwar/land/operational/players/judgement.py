"""The worth of a way of placing our units, once the enemy has made his best of it."""

from airwar.land.operational.grid import Area, Cell, area, cells
from airwar.land.operational.players import heatmaps
from airwar.land.operational.players.heatmaps import STEP
from airwar.land.operational.players.menace import FORCED, Menace, Stack
from airwar.land.operational.players.prizes import DECISIVE
from airwar.land.operational.supply import trace

GARRISON = 2500
"""For having a unit in a place that must have one."""
GROUND = 20
"""For a hex that the enemy can get to, divided by his pace; and again for each of RINGS that it is in."""
RINGS = (4, 8, 14, 22)
"""Hexes from an objective."""
DEPOT = 5
"""The worth, in factors, of capturing a supply unit."""
CUT_OFF = 60
"""The percentage of a unit's worth that is lost by standing out of supply."""


class Judgement:
    def __init__(self, menace: Menace, ours: Area) -> None:
        """`ours` holds every hex where a unit of ours might end up."""
        self.outlook = outlook = menace.outlook
        self.menace, self.board = menace, outlook.board
        board, position, self.doctrine = self.board, outlook.position, outlook.doctrine
        self.places = area(cell for cell in outlook.values if position.owner.get(cell) == outlook.side)
        self.groups = [prize for prize in (*outlook.guarded, *outlook.wanted) if prize.taker]
        self.rings = self._rings()
        self.supplied = self._fed(outlook.home(outlook.side), menace.occupied)
        self.our_rear = self._rear(outlook.side, menace.within_reach)
        self.his_rear = self._rear(outlook.enemy, ours | board.around(ours))
        self.bonus = heatmaps.flat(board)
        """For having any unit in a hex."""
        for prize in outlook.wanted:
            cell = prize.hexes.bit_length() - 1
            if prize.hexes & position.occupied[outlook.enemy] and not prize.taker:
                # A third for each side, since it takes several units to stay there.
                self.bonus[list(board.neighbours[cell])] += prize.value * self.doctrine.place * FORCED // 300
            elif not prize.taker:
                self.bonus[cell] += prize.value * self.doctrine.place
        self.bonus[outlook.keeps] += GARRISON
        for depot in position.present(outlook.enemy, "supply"):
            self.bonus[position.at[depot]] += DEPOT * self.doctrine.place
        self._beside = board.around(1 << board.width)
        """A hex's neighbours, shifted to the map's corner, to make a short key of the enemy's posts."""
        self._posts: dict[tuple[Cell, Stack, Area], int] = {}

    def _rings(self) -> list[Area]:
        """The ground that shields our objectives."""
        outlook, board = self.outlook, self.board
        rings = [0] * (len(RINGS) + 1)
        for prize in [p for p in outlook.guarded if p.objective] or outlook.guarded:
            way, lead = heatmaps.marching_distance(board, prize.hexes), outlook.lead(prize)
            for number, hexes in enumerate((*RINGS, 99)):
                radius = hexes * STEP * min(prize.value, DECISIVE) // DECISIVE
                rings[number] |= heatmaps.where(way <= min(radius, lead + 2 * STEP))
        return list(filter(None, rings))

    def _rear(self, side: str, front: Area) -> Area:
        """The sources, and what is joined to them whatever happens at the front."""
        home = self.outlook.home(side)
        return home | self.board.flood(home & ~front, self.board.land & ~front)

    def _fed(self, rear: Area, foes: Area) -> Area:
        """The hexes that a line from the rear gets to, past enemies in these hexes."""
        return trace(self.board, rear & ~foes, foes | self.board.around(foes))

    def post(self, cell: Cell, stack: Stack, reach: Area) -> int:
        """What one stack gains and risks where it stands."""
        posts = reach >> cell - self.board.width & self._beside
        if (key := (cell, stack, posts)) not in self._posts:
            value = int(self.bonus[cell])
            if posts:
                posts <<= cell - self.board.width
                toll = self.menace.toll(cell, stack, posts, self._stake(cell, posts))
                value -= toll * self.doctrine.peril // 100
            if not self.supplied >> cell & 1:
                dying = tuple(piece for piece in stack if piece in self.outlook.position.isolated)
                value -= self._worth(stack + dying) * CUT_OFF // 100
            self._posts[key] = value
        return self._posts[key]

    def _stake(self, cell: Cell, posts: Area) -> int:
        """A unit beside a garrison lets the enemy fight his way next to that, and so force it out."""
        values = self.outlook.values
        opened = self.board.around(1 << cell | posts)
        near = (values.get(keep, 0) * FORCED // 100 for keep in self.outlook.keeps if opened >> keep & 1)
        return self.doctrine.place * max(values.get(cell, 0), max(near, default=0))

    def _worth(self, stack: Stack) -> int:
        return sum(self.outlook.worth[piece] for piece in stack)

    def __call__(self, stacks: dict[Cell, Stack], ours: Area) -> int:
        outlook, menace = self.outlook, self.menace
        reach, zone = menace.reach(stacks, ours), ours | self.board.around(ours)
        value = sum([self.post(cell, stack, reach) for cell, stack in stacks.items()])
        value -= sum([(reach & ring).bit_count() for ring in self.rings]) * GROUND // (outlook.pace or 1)
        open_places = cells(reach & self.places & ~ours)
        value -= self.doctrine.place * sum(outlook.values[cell] for cell in open_places)
        for prize in self.groups:
            if prize.taker == outlook.side:
                value += self.doctrine.place * prize.value * prize.won(zone & ~menace.occupied)
            else:
                value -= self.doctrine.place * prize.value * prize.won(reach)
        for cell in cells(ours & ~self._fed(self.our_rear, reach)):
            value -= self._worth(stacks[cell]) * self.doctrine.at_risk // 100
        for cell in cells(menace.occupied & ~self._fed(self.his_rear, ours)):
            value += self._worth(outlook.position.stacks[cell]) * self.doctrine.encircled // 100
        return value
