"""Choosing the turn's attacks: the most efficient first, and then better odds with whoever is left."""

from airwar.land.operational.grid import Area, area, cells, has
from airwar.land.operational.movement import March
from airwar.land.operational.parts.automatic_victory import AutomaticVictory
from airwar.land.operational.pieces import Attack, Piece
from airwar.land.operational.players.appraisal import Appraisal
from airwar.land.operational.players.depots import Depots
from airwar.land.operational.players.draft import Draft
from airwar.land.operational.players.heatmaps import Heatmap
from airwar.land.operational.players.menace import Menace
from airwar.land.operational.players.teams import Plan, Teams

LEFT_OVER = 2
"""The cost of tying up a factor that no other attack has wanted."""
NEARBY = 3
"""Within so many hexes, one attack may change what another owes."""


class Assault:
    def __init__(self, draft: Draft, menace: Menace, pulls: dict[Piece, Heatmap], depots: Depots) -> None:
        self.draft, self.menace, self.depots = draft, menace, depots
        self.position, self.board = draft.position, draft.position.board
        self.appraisal = Appraisal(menace, pulls, self._marches())
        self.teams = Teams(self.appraisal)
        self._survey(self.appraisal.marches)

    def launch(self) -> list[Attack]:
        """Move units up for every attack that is worth making. Those at 7-1 may be made at once."""
        attacks = self.appraisal.attacks
        for effort in (self.appraisal.doctrine.effort, LEFT_OVER):
            self.appraisal.effort = effort
            self._choose()
            for attack in list(attacks):
                if plan := self.teams.reinforced(attack, self.depots.fed):
                    attacks.remove(attack)
                    self._commit(plan)
        return attacks

    def _marches(self) -> dict[Piece, Area]:
        """A garrison attacks only from where it stands: all of it under siege, or else its weakest unit."""
        position, outlook = self.position, self.menace.outlook
        guards: list[Piece] = []
        for keep in outlook.keeps:
            stack = sorted(position.stacks.get(keep, ()), key=lambda piece: piece.attack)
            guards += stack if has(self.menace.within_reach, keep) and not outlook.attacking else stack[:1]
        return {
            piece: 1 << position.at[piece] | (0 if piece in guards else March(position, piece).reach)
            for piece in self.draft.free()
        }

    def _survey(self, marches: dict[Piece, Area]) -> None:
        posts = self.depots.bases() & self.position.zone(self.position.enemy)
        strength = self.appraisal.strength
        able = [piece for piece in marches if strength[piece] and marches[piece] & posts]
        self.teams.reach = {p: marches[p] & posts for p in sorted(able, key=lambda piece: -strength[piece])}

    def _choose(self) -> None:
        plans = {cell: self.teams.best(cell) for cell in cells(self.position.occupied[self.position.enemy])}
        while rates := {cell: self._rate(plan) for cell, plan in plans.items() if plan}:
            target = max(rates, key=rates.__getitem__)
            if not (chosen := plans.pop(target)) or rates[target] <= 0:
                return
            if not self.depots.feed(list(chosen.posts.values())):
                continue
            overran, posts = self._commit(chosen), chosen.posts
            for cell, plan in plans.items():
                touched = plan and any(p in posts or c in posts.values() for p, c in plan.posts.items())
                if overran or touched or self.board.distance(cell, target) <= NEARBY:
                    plans[cell] = self.teams.best(cell)

    def _rate(self, plan: Plan) -> int:
        """Its gain for each hundred factors that it takes."""
        value = plan.value - self.depots.fee(area(plan.posts.values()))
        return 100 * value // sum(self.appraisal.strength[piece] for piece in plan.posts)

    def _commit(self, plan: Plan) -> bool:
        """Whether the main attack was an overrun, which opens new ways."""
        for piece, cell in plan.posts.items():
            self.draft.send(piece, cell)
            self.appraisal.closed |= self.board.around(1 << cell)
            self.teams.reach.pop(piece, None)
        main, *soak_offs = plan.attacks
        self.teams.engaged.update(foe for attack in plan.attacks for foe in attack.defenders)
        rule = self.position.parts.get(AutomaticVictory)
        if overran := bool(rule and rule.allows(self.position, main)):
            self.draft.give(f"overrun {main}")
            self._survey(self._marches())
        self.appraisal.attacks += soak_offs if overran else plan.attacks
        return overran
