"""Choosing attacks: the best first, each with the units that it is worth, and cheap soak-offs."""

from collections.abc import Iterator
from typing import NamedTuple

from airwar.land.operational.combat import attack_of, defence_of, odds_of
from airwar.land.operational.grid import Area, Cell, area, cells, has
from airwar.land.operational.movement import March
from airwar.land.operational.odds import AUTOMATIC, WORST, least_attack, odds
from airwar.land.operational.parts.automatic_victory import AutomaticVictory
from airwar.land.operational.pieces import Attack, Piece, in_order
from airwar.land.operational.players import heatmaps
from airwar.land.operational.players.chances import Force, chances_of
from airwar.land.operational.players.depots import Depots
from airwar.land.operational.players.draft import Draft
from airwar.land.operational.players.heatmaps import STEP, Heatmap
from airwar.land.operational.players.menace import FORCED, Menace, Stack
from airwar.land.operational.players.outlook import Outlook

EFFORTS = (28, 2)
"""The cost of tying up a factor: at first, while other attacks may need it, and then for those left over."""
PATIENCE = 30
DREAD = 2
"""Losing a share of the army at one blow costs more than its units, by this many times that share."""

Posts = dict[Piece, Cell]


class Plan(NamedTuple):
    value: int
    posts: Posts
    attacks: list[Attack]
    """The main attack first, then its soak-offs."""


class Assault:
    def __init__(
        self, draft: Draft, outlook: Outlook, menace: Menace, pulls: dict[Piece, Heatmap], depots: Depots
    ) -> None:
        self.draft, self.outlook, self.menace, self.pulls, self.depots = draft, outlook, menace, pulls, depots
        self.position, self.board = position, board = draft.position, outlook.board
        self.chances = chances_of(board)
        self.attacks: list[Attack] = []
        self.engaged: set[Piece] = set()
        self.closed: Area = 0
        """The zones of the units that are committed."""
        self.strength = {piece: attack_of(position, piece) for piece in draft.free()}
        self.effort = 0
        self.reach: dict[Piece, Area] = {}
        self.best_pull: dict[Piece, int] = {}
        self.defences: dict[tuple[Stack, Cell], tuple[int, ...]] = {}

    def launch(self) -> None:
        """Move units up for every attack that is worth making."""
        self._survey()
        self.first_reach = dict(self.reach)
        for self.effort in EFFORTS:
            self._choose()
            for attack in list(self.attacks):
                self._reinforce(attack)

    def _survey(self) -> None:
        position, outlook, board = self.position, self.outlook, self.board
        bases, zone = self.depots.bases(), position.zone(outlook.enemy)
        guards = self._guards()
        self.reach = {}
        for piece in sorted(self.draft.free(), key=lambda piece: -self.strength[piece]):
            hexes = 1 << position.at[piece] | (0 if piece in guards else March(position, piece).reach)
            if self.strength[piece] and (posts := hexes & zone & bases):
                self.reach[piece] = posts
                self.best_pull[piece] = self.pulls[piece][heatmaps.listed(board, hexes)].min()

    def _guards(self) -> list[Piece]:
        """Those who attack only from where they stand: a whole garrison under siege, or else its weakest."""
        found: list[Piece] = []
        for keep in self.outlook.keeps:
            stack = sorted(self.position.stacks.get(keep, ()), key=lambda piece: piece.attack)
            besieged = has(self.menace.within_reach, keep) and not self.outlook.attacking
            found += stack if besieged else stack[:1]
        return found

    def _choose(self) -> None:
        plans = {cell: self._best(cell) for cell in cells(self.position.occupied[self.outlook.enemy])}
        while values := {cell: self._rate(plan) for cell, plan in plans.items() if plan}:
            target = max(values, key=values.__getitem__)
            if not (chosen := plans.pop(target)) or values[target] <= 0:
                return
            if not self.depots.feed(list(chosen.posts.values())):
                continue
            overran, posts = self._commit(chosen), chosen.posts
            for cell, plan in plans.items():
                touched = plan and any(p in posts or c in posts.values() for p, c in plan.posts.items())
                if overran or touched or self.board.distance(cell, target) <= 3:
                    plans[cell] = self._best(cell)

    def _rate(self, plan: Plan) -> int:
        """Its gain for each hundred factors that it takes."""
        value = plan.value - self.depots.fee(area(plan.posts.values()))
        return 100 * value // sum(self.strength[piece] for piece in plan.posts)

    def _commit(self, plan: Plan) -> bool:
        for piece, cell in plan.posts.items():
            self.draft.send(piece, cell)
            self.closed |= self.board.around(1 << cell)
            self.reach.pop(piece, None)
        main, *soak_offs = plan.attacks
        self.engaged.update(foe for attack in plan.attacks for foe in attack.defenders)
        rule = self.position.parts.get(AutomaticVictory)
        if overran := bool(rule and rule.allows(self.position, main)):
            self.draft.give(f"overrun {main}")
            self._survey()
        self.attacks += soak_offs if overran else plan.attacks
        return overran

    def _reinforce(self, attack: Attack) -> None:
        """Raise the odds with units that found no attack of their own."""
        foes, team = attack.defenders, {piece: self.position.at[piece] for piece in attack.attackers}
        target = self.position.at[foes[0]]
        ring = self.board.around(1 << target) & self.board.land & self.depots.fed
        bases = [p for p in cells(ring & ~self.position.occupied[self.outlook.enemy]) if not self._others(p, target)]
        units = [piece for piece, reach in self.reach.items() if reach & ring]
        plan = self._main(Plan(0, {}, []), foes, units, bases, team) if units and bases else None
        if plan and plan.value > self._value(team, foes, {}):
            self.attacks.remove(attack)
            self._commit(plan)

    def _open(self, cell: Cell) -> Stack:
        """The enemy units in a hex that nobody attacks yet."""
        stack = self.position.stacks.get(cell, ())
        return tuple(p for p in stack if p.side != self.position.side and p not in self.engaged)

    def _others(self, post: Cell, target: Cell) -> Area:
        """The other hexes that must be attacked by whoever stands here."""
        near = self.board.around(1 << post) & self.position.occupied[self.position.enemy] & ~(1 << target)
        return area(cell for cell in cells(near) if self._open(cell))

    def _defence(self, foes: Stack, post: Cell) -> tuple[int, ...]:
        if (foes, post) not in self.defences:
            self.defences[foes, post] = tuple(defence_of(self.position, foe, [post]) for foe in foes)
        return self.defences[foes, post]

    def _best(self, target: Cell) -> Plan | None:
        return max(self._plans(target), key=lambda plan: plan.value, default=None)

    def _plans(self, target: Cell) -> Iterator[Plan]:
        stack, ring = self._open(target), self.board.around(1 << target)
        units = [piece for piece, reach in self.reach.items() if reach & ring] if stack else []
        owed = {
            post: self._others(post, target)
            for post in self.board.neighbours[target]
            if any(self.reach[piece] >> post & 1 for piece in units)
        }
        if not owed:
            return
        weakest = min(stack, key=lambda foe: foe.defence)
        total = sum(self.strength[piece] for piece in units)
        everyone = area(cell for others in owed.values() for cell in cells(others))
        # First those with the fewest other uses; but only the strong may fit into the hexes that there are.
        orders = dict.fromkeys([tuple(sorted(units, key=lambda piece: self.reach[piece].bit_count())), tuple(units)])
        for defenders in dict.fromkeys([stack, (weakest,)]):
            if total < min(sum(self._defence(defenders, post)) for post in owed):
                continue
            rest = tuple(foe for foe in stack if foe not in defenders)
            for others in dict.fromkeys([*owed.values(), everyone]):
                bases = [post for post in owed if not owed[post] & ~others]
                plan: Plan | None = Plan(0, {}, [])
                for group in filter(None, [*map(self._open, cells(others)), rest]):
                    plan = plan and self._soak_off(plan, group, others, target, bases)
                for order in orders if plan else ():
                    if plan and (whole := self._main(plan, defenders, list(order), bases, {})):
                        yield whole
                        if len(whole.posts) < 4:  # few enough for any hexes
                            break

    def _has_room(self, piece: Piece, cell: Cell, posts: Posts) -> bool:
        at = self.position.at
        if at[piece] == cell or cell not in posts.values():
            return at[piece] == cell or not self.position.full >> cell & 1
        arriving = [other for other, post in posts.items() if post == cell != at[other]]
        return self.position.room(piece.side, cell) > len(arriving)

    def _force(self, pieces: Stack, factors: tuple[int, ...], trapped: bool = False) -> Force:
        return Force(factors, tuple(self.outlook.worth[piece] for piece in pieces), trapped)

    def _soak_off(self, plan: Plan, foes: Stack, others: Area, target: Cell, bases: list[Cell]) -> Plan | None:
        """Add the unit that expects to lose least by attacking these, or failing that one for each."""
        options = []
        for post in self.board.neighbours[self.position.at[foes[0]]]:
            units = [p for p, reach in self.reach.items() if reach >> post & 1 and p not in plan.posts]
            if not units or self._others(post, target) & ~others:
                continue
            defence = self._force(foes, self._defence(foes, post))
            for piece in {self.strength[p]: p for p in units if self._has_room(p, post, plan.posts)}.values():
                if odds(attack := self.strength[piece], sum(defence.factors)) >= WORST:
                    gain = self.chances.gain(self._force((piece,), (attack,)), defence) - self.effort * attack
                    options.append((min(gain, 0) - 3 * attack - 30 * (post in bases), piece.number, post, piece))
        if options:
            gain, _, post, piece = max(options)
            return Plan(plan.value + gain, plan.posts | {piece: post}, [*plan.attacks, Attack((piece,), foes)])
        split = self._soak_off(plan, foes[:1], others, target, bases) if foes[1:] else None
        return split and self._soak_off(split, foes[1:], others, target, bases)

    def _main(self, plan: Plan, foes: Stack, units: list[Piece], bases: list[Cell], team: Posts) -> Plan | None:
        """Add units in this order, spread round the target, and keep the best of the odds reached."""
        board, team = self.board, dict(team)
        defences = {post: sum(self._defence(foes, post)) for post in (*bases, *team.values())}
        attack = sum(self.strength[piece] for piece in team)
        defence = min((defences[post] for post in team.values()), default=max(defences.values()))
        exits, keeps = self._exits(foes, plan.posts), self.outlook.keeps
        # Only a place is worth a gamble.
        place = self.position.at[foes[0]] in self.outlook.values or any(post in keeps for post in bases)
        best, reached = None, (-2 if place else 0, True)
        for piece in units:
            posts = plan.posts | team
            free = [p for p in bases if self.reach[piece] >> p & 1 and self._has_room(piece, p, posts)]
            if piece in posts or not free:
                continue
            post = min(
                free,
                key=lambda post: (
                    post not in keeps,
                    min(defences[post], defence),
                    (exits & ~(1 << post | board.around(1 << post))).bit_count(),
                    sum(self.reach[other] >> post & 1 for other in units),
                ),
            )
            team[piece], defence = post, min(defence, defences[post])
            attack += self.strength[piece]
            exits &= ~(1 << post | board.around(1 << post))
            if (now := (odds(attack, defence), not exits)) <= reached:
                continue
            reached, lean = now, self._trimmed(team, attack - least_attack(now[0], defence), units, plan.posts)
            value = plan.value + self._value(lean, foes, plan.posts)
            if not best or value > best.value:
                best = Plan(value, plan.posts | lean, [Attack(in_order(lean), foes), *plan.attacks])
            if now[0] == AUTOMATIC:
                break
        return best

    def _trimmed(self, team: Posts, spare: int, units: list[Piece], others: Posts) -> Posts:
        """Swap the last unit for the weakest that keeps the odds."""
        team = dict(team)
        last, post = team.popitem()
        posts = others | team
        able = [p for p in units if p not in posts and self.strength[p] >= self.strength[last] - spare]
        able = [p for p in able if self.reach[p] >> post & 1 and self._has_room(p, post, posts)]
        return team | {min(able, key=self.strength.__getitem__): post}

    def _exits(self, foes: Stack, posts: Posts) -> Area:
        """Where a retreat could begin."""
        target, ours = 1 << self.position.at[foes[0]], area(posts.values())
        barred = self.closed | ours | self.board.around(ours)
        return 0 if target & self.menace.fortresses else self.board.around(target) & self.board.land & ~barred

    def _value(self, team: Posts, foes: Stack, others: Posts) -> int:
        """What the battle promises, less what it costs to stand there."""
        outlook, board, posts = self.outlook, self.board, area(team.values())
        ours = self._force(tuple(team), tuple(self.strength[p] for p in team), bool(posts & self.menace.fortresses))
        defence = min((self._defence(foes, post) for post in team.values()), key=sum)
        theirs = self._force(foes, defence, not self._exits(foes, others | team))
        attack = sum(ours.factors)
        absent = 100 - self._present(foes) if outlook.attacking else 0
        dread = DREAD + PATIENCE * absent * min(outlook.turns_left - 1, 8) // 800
        dread = sum(ours.worths) * dread * attack // max(outlook.strength, 1)
        rest = [foe for foe in self.position.stacks[self.position.at[foes[0]]] if foe not in foes]
        pinned = sum(outlook.worth[foe] for foe in rest) * FORCED // 100 if theirs.trapped else 0
        value = self.chances.gain(ours, theirs, self._ground(foes, posts) + pinned, dread) - self.effort * attack
        beaten = sum(self.menace.attack[foe] for foe in foes)
        for post in cells(posts):
            stack = tuple(piece for piece in team if team[piece] == post)
            sides = area(c for c in board.neighbours[post] if outlook.distance[c] <= 1) & ~posts
            value -= self.menace.toll(post, stack, sides, without=beaten) * outlook.doctrine.exposure // 100
        lost = sum(int(self.pulls[p][post] - self.best_pull[p]) * outlook.worth[p] for p, post in team.items())
        return value - lost * outlook.doctrine.detour // (100 * 100 * STEP)

    def _present(self, foes: Stack) -> int:
        """The percentage of our strength that could join in an attack on these."""
        ring = self.board.around(1 << self.position.at[foes[0]])
        there = sum(self.strength[piece] for piece, reach in self.first_reach.items() if reach & ring)
        return 100 * there // max(self.outlook.strength, 1)

    def _ground(self, foes: Stack, posts: Area) -> int:
        """Winning may take a place, force a garrison out of one, or relieve one of ours."""
        outlook, board, position = self.outlook, self.board, self.position
        target = position.at[foes[0]]
        cleared, values = len(foes) == len(position.stacks[target]), outlook.values
        percent = 100 * values.get(target, 0) * cleared
        if not percent:
            stay = posts | cleared << target
            others = {position.at[p] for a in self.attacks if a.defenders != foes and odds_of(position, a) > 1 for p in a.attackers}
            beside = board.around(stay) & ~board.around(area(others)) & position.occupied[outlook.enemy]
            percent = max((values.get(cell, 0) for cell in cells(beside)), default=0) * outlook.doctrine.forcing
        factors = percent + 100 * sum(values.get(keep, 0) for keep in outlook.keeps if has(posts, keep))
        gain = outlook.doctrine.gain if cleared else outlook.doctrine.dent
        if not factors:
            return gain
        rate = outlook.doctrine.sooner + outlook.doctrine.all_in * self._present(foes) ** 2 // 100**2
        rate += outlook.doctrine.last // outlook.turns_left
        return factors * rate // 100 + gain
