"""Making up the best attack on one hex: who goes where, and who soaks off."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from airwar.land.operational.grid import Area, Cell, area, cells, has, union
from airwar.land.operational.odds import AUTOMATIC, WORST, least_attack, odds
from airwar.land.operational.pieces import Attack, Piece, in_order
from airwar.land.operational.players.appraisal import Appraisal, Posts
from airwar.land.operational.players.menace import Stack

CROWDING = 30
"""The cost of a soak-off that stands where the main attack could."""


class Plan(NamedTuple):
    value: int
    posts: Posts
    attacks: list[Attack]
    """The main attack first, then its soak-offs."""


class Teams:
    def __init__(self, appraisal: Appraisal) -> None:
        self.appraisal, self.strength = appraisal, appraisal.strength
        self.position, self.board = appraisal.position, appraisal.board
        self.reach: dict[Piece, Area] = {}
        """The hexes from which each free unit could attack, the strongest unit first."""
        self.engaged: set[Piece] = set()

    def best(self, target: Cell) -> Plan | None:
        return max(self._plans(target), key=lambda plan: plan.value, default=None)

    def reinforced(self, attack: Attack, fed: Area) -> Plan | None:
        """The attack with more units, if they are worth it and owe no soak-off."""
        at, foes = self.position.at, attack.defenders
        team, target = {piece: at[piece] for piece in attack.attackers}, at[foes[0]]
        ring = self.board.around(1 << target) & self.board.land & fed
        units = [piece for piece, reach in self.reach.items() if reach & ring]
        bases = [post for post in cells(ring) if units and not self._others(post, target)]
        plan = self._main(Plan(0, {}, []), foes, units, bases, team) if bases else None
        return plan if plan and plan.value > self.appraisal.value(team, foes, {}) else None

    def _open(self, cell: Cell) -> Stack:
        """The enemy units in a hex that nobody attacks yet."""
        return tuple(foe for foe in self.position.stacks[cell] if foe not in self.engaged)

    def _others(self, post: Cell, target: Cell) -> Area:
        """The other hexes that must be attacked by whoever stands here."""
        near = self.board.around(1 << post) & self.position.occupied[self.position.enemy] & ~(1 << target)
        return area(cell for cell in cells(near) if self._open(cell))

    def _can_stand(self, piece: Piece, cell: Cell, posts: Posts) -> bool:
        at = self.position.at
        if piece in posts or not self.reach[piece] >> cell & 1:
            return False
        if at[piece] == cell or cell not in posts.values():
            return at[piece] == cell or not self.position.full >> cell & 1
        arriving = [other for other, post in posts.items() if post == cell != at[other]]
        return self.position.room(piece.side, cell) > len(arriving)

    def _plans(self, target: Cell) -> Iterator[Plan]:
        """On the whole stack or its weakest unit, from each choice of hexes that owes different soak-offs."""
        stack, ring = self._open(target), self.board.around(1 << target)
        units = [piece for piece, reach in self.reach.items() if reach & ring] if stack else []
        in_reach = union(self.reach[piece] for piece in units)
        posts = (post for post in self.board.neighbours[target] if has(in_reach, post))
        if not (owed := {post: self._others(post, target) for post in posts}):
            return
        total = sum(self.strength[piece] for piece in units)
        for defenders in dict.fromkeys([stack, (min(stack, key=lambda foe: foe.defence),)]):
            if total < min(sum(self.appraisal.defence(defenders, post)) for post in owed):
                continue
            rest = tuple(foe for foe in stack if foe not in defenders)
            for others in dict.fromkeys([*owed.values(), union(owed.values())]):
                bases = [post for post in owed if not owed[post] & ~others]
                plan: Plan | None = Plan(0, {}, [])
                for group in filter(None, [*map(self._open, cells(others)), rest]):
                    plan = plan and self._soak_off(plan, group, others, target, bases)
                if plan:
                    yield from self._mains(plan, defenders, units, bases)

    def _soak_off(
        self, plan: Plan, foes: Stack, others: Area, target: Cell, bases: list[Cell]
    ) -> Plan | None:
        """Add the unit that expects to lose least by attacking these, or failing that one for each."""
        options = []
        for post in self.board.neighbours[self.position.at[foes[0]]]:
            units = {self.strength[p]: p for p in self.reach if self._can_stand(p, post, plan.posts)}
            if not units or self._others(post, target) & ~others:
                continue
            for attack, piece in units.items():
                if odds(attack, sum(self.appraisal.defence(foes, post))) >= WORST:
                    gain = self.appraisal.soak_off(piece, foes, post) - CROWDING * (post in bases)
                    options.append((gain, piece.number, post, piece))
        if options:
            gain, _, post, piece = max(options)
            attacks = [*plan.attacks, Attack((piece,), foes)]
            return Plan(plan.value + gain, plan.posts | {piece: post}, attacks)
        split = self._soak_off(plan, foes[:1], others, target, bases) if foes[1:] else None
        return split and self._soak_off(split, foes[1:], others, target, bases)

    def _mains(self, plan: Plan, foes: Stack, units: list[Piece], bases: list[Cell]) -> Iterator[Plan]:
        """First with the units that have fewest other uses; then with the strongest, if room may be short."""
        handy = sorted(units, key=lambda piece: self.reach[piece].bit_count())
        if first := self._main(plan, foes, handy, bases, {}):
            yield first
        crowded = handy != units and (not first or len(first.posts) > 3)
        if crowded and (second := self._main(plan, foes, units, bases, {})):
            yield second

    def _main(
        self, plan: Plan, foes: Stack, units: Sequence[Piece], bases: list[Cell], team: Posts
    ) -> Plan | None:
        """Add units to the team in this order, spread round the target, and keep the best odds reached."""
        appraisal, outlook, team = self.appraisal, self.appraisal.outlook, dict(team)
        target, keeps = self.position.at[foes[0]], outlook.keeps
        defences = {post: sum(appraisal.defence(foes, post)) for post in (*bases, *team.values())}
        zones = {post: 1 << post | self.board.around(1 << post) for post in bases}
        rivals = {post: sum(self.reach[piece] >> post & 1 for piece in units) for post in bases}
        attack = sum(self.strength[piece] for piece in team)
        defence = min((defences[post] for post in team.values()), default=max(defences.values()))
        exits = appraisal.exits(target, plan.posts)
        # Only a place is worth a gamble at less than 2-1.
        gamble = target in outlook.values or any(post in keeps for post in bases)
        best, reached = None, (-2 if gamble else 0, True)

        def drawbacks(post: Cell) -> tuple[bool, int, int, int]:
            left_open = (exits & ~zones[post]).bit_count()
            return post not in keeps, min(defences[post], defence), left_open, rivals[post]

        for piece in units:
            posts = plan.posts | team
            if not (free := [post for post in bases if self._can_stand(piece, post, posts)]):
                continue
            post = min(free, key=drawbacks)
            team[piece], defence, exits = post, min(defence, defences[post]), exits & ~zones[post]
            attack += self.strength[piece]
            if (now := (odds(attack, defence), not exits)) <= reached:
                continue
            reached, spare = now, attack - least_attack(now[0], defence)
            lean = self._trimmed(team, spare, units, plan.posts)
            value = plan.value + appraisal.value(lean, foes, plan.posts)
            if not best or value > best.value:
                best = Plan(value, plan.posts | lean, [Attack(in_order(lean), foes), *plan.attacks])
            if now[0] == AUTOMATIC:
                break
        return best

    def _trimmed(self, team: Posts, spare: int, units: Sequence[Piece], soak_offs: Posts) -> Posts:
        """Swap the last unit for the weakest that keeps the odds."""
        team = dict(team)
        last, post = team.popitem()
        least, posts = self.strength[last] - spare, soak_offs | team
        able = [p for p in units if self.strength[p] >= least and self._can_stand(p, post, posts)]
        return team | {min(able, key=self.strength.__getitem__): post}
