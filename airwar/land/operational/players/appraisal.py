"""The worth of one attack: its exact chances, the ground at stake, and what it costs to stand there."""

from airwar.land.operational.combat import attack_of, defence_of, odds_of
from airwar.land.operational.grid import Area, Cell, area, cells, has
from airwar.land.operational.pieces import Attack, Piece
from airwar.land.operational.players import heatmaps
from airwar.land.operational.players.chances import Force
from airwar.land.operational.players.heatmaps import STEP, Heatmap
from airwar.land.operational.players.menace import FORCED, Menace, Stack

DREAD = 2
"""Losing a share of the army at one blow costs more than its units, by this many times that share."""
WAIT = 8
"""With fewer turns left than this, patience wears thin."""

Posts = dict[Piece, Cell]


class Appraisal:
    def __init__(self, menace: Menace, pulls: dict[Piece, Heatmap], marches: dict[Piece, Area]) -> None:
        """`marches` holds where each free unit could go as the turn began."""
        self.menace, self.pulls, self.marches = menace, pulls, marches
        self.outlook = outlook = menace.outlook
        self.position, self.board, self.doctrine = outlook.position, outlook.board, outlook.doctrine
        self.strength = {piece: attack_of(self.position, piece) for piece in marches}
        self.effort = 0
        """The cost of tying up a factor."""
        self.attacks: list[Attack] = []
        """Those chosen so far."""
        self.closed: Area = 0
        """The zones of the units that make them."""
        self._best_pull = {p: pulls[p][heatmaps.listed(self.board, marches[p])].min() for p in marches}
        self._defences: dict[tuple[Stack, Cell], tuple[int, ...]] = {}
        self._shares: dict[Cell, int] = {}

    def defence(self, foes: Stack, post: Cell) -> tuple[int, ...]:
        if (foes, post) not in self._defences:
            self._defences[foes, post] = tuple(defence_of(self.position, foe, [post]) for foe in foes)
        return self._defences[foes, post]

    def exits(self, target: Cell, posts: Posts) -> Area:
        """Where a retreat could begin."""
        board, ours = self.board, area(posts.values())
        barred = self.closed | ours | board.around(ours)
        return 0 if has(self.menace.fortresses, target) else board.around(1 << target) & board.land & ~barred

    def soak_off(self, piece: Piece, foes: Stack, post: Cell) -> int:
        """A soak-off is only ever a cost."""
        attack = self.strength[piece]
        ours, theirs = self._force((piece,), (attack,)), self._force(foes, self.defence(foes, post))
        return min(0, self.menace.chances.gain(ours, theirs) - self.effort * attack) - 3 * attack

    def value(self, team: Posts, foes: Stack, soak_offs: Posts) -> int:
        target, posts = self.position.at[foes[0]], area(team.values())
        factors = tuple(self.strength[piece] for piece in team)
        defence = min((self.defence(foes, post) for post in team.values()), key=sum)
        ours = self._force(tuple(team), factors, trapped=bool(posts & self.menace.fortresses))
        theirs = self._force(foes, defence, trapped=not self.exits(target, soak_offs | team))
        ground = self._ground(foes, posts)
        if theirs.trapped:  # the rest of the stack can't get away from the winners
            rest = (foe for foe in self.position.stacks[target] if foe not in foes)
            ground += sum(self.outlook.worth[foe] for foe in rest) * FORCED // 100
        gain = self.menace.chances.gain(ours, theirs, ground, self._dread(ours, target))
        return gain - self.effort * sum(factors) - self._exposure(team, foes) - self._detour(team)

    def _force(self, pieces: Stack, factors: tuple[int, ...], trapped: bool = False) -> Force:
        return Force(factors, tuple(self.outlook.worth[piece] for piece in pieces), trapped)

    def _present(self, target: Cell) -> int:
        """The percentage of our strength that could join in an attack on the hex."""
        if target not in self._shares:
            ring = self.board.around(1 << target)
            there = sum(self.strength[piece] for piece, hexes in self.marches.items() if hexes & ring)
            self._shares[target] = 100 * there // max(self.outlook.strength, 1)
        return self._shares[target]

    def _dread(self, ours: Force, target: Cell) -> int:
        absent, time = 100 - self._present(target), min(self.outlook.turns_left - 1, WAIT)
        times = DREAD + self.doctrine.patience * absent * time // (100 * WAIT)
        return times * sum(ours.worths) * sum(ours.factors) // max(self.outlook.strength, 1)

    def _ground(self, foes: Stack, posts: Area) -> int:
        """Winning may take a place, force a garrison out of one, or relieve one of ours."""
        outlook, doctrine, target = self.outlook, self.doctrine, self.position.at[foes[0]]
        cleared = len(foes) == len(self.position.stacks[target])
        stake = 100 * outlook.values.get(target, 0) * cleared
        stake = stake or doctrine.forcing * self._forced(foes, posts | cleared << target)
        stake += 100 * sum(outlook.values.get(keep, 0) for keep in outlook.keeps if has(posts, keep))
        rate = doctrine.sooner + doctrine.all_in * self._present(target) ** 2 // 100**2
        rate += doctrine.last_chance // outlook.turns_left
        return stake * rate // 100 + (doctrine.gain if cleared else doctrine.dent)

    def _forced(self, foes: Stack, stay: Area) -> int:
        """The best garrisoned place beside these hexes that no other attack is sure to end next to."""
        position, around, values = self.position, self.board.around, self.outlook.values
        places = [cell for cell in cells(around(stay) & position.occupied[position.enemy]) if cell in values]
        if not places:
            return 0
        sure = (other for other in self.attacks if other.defenders != foes and odds_of(position, other) > 1)
        done = around(area(position.at[piece] for attack in sure for piece in attack.attackers))
        return max((values[cell] for cell in places if not has(done, cell)), default=0)

    def _exposure(self, team: Posts, foes: Stack) -> int:
        posts, toll = area(team.values()), 0
        beaten = sum(self.menace.attack[foe] for foe in foes)
        for post in cells(posts):
            stack = tuple(piece for piece in team if team[piece] == post)
            sides = area(cell for cell in self.board.neighbours[post] if self.outlook.distance[cell] <= 1)
            reply = self.menace.toll(post, stack, sides & ~posts, without=beaten)
            toll += reply * self.doctrine.exposure // 100
        return toll

    def _detour(self, team: Posts) -> int:
        worth = self.outlook.worth
        lost = sum(int(self.pulls[p][post] - self._best_pull[p]) * worth[p] for p, post in team.items())
        return lost * self.doctrine.detour // (100 * 100 * STEP)
