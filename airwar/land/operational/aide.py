"""What the board offers in an operational game."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from airwar.land.aide import Agenda, Choice, Offer, Plan, buttons, together
from airwar.land.match import IllegalOrder
from airwar.land.operational import choices, engagements, orders, victory
from airwar.land.operational.calculator import appraise
from airwar.land.operational.combat import advances, cheapest_losses, odds_of, strengths
from airwar.land.operational.grid import has
from airwar.land.operational.match import View
from airwar.land.operational.movement import March, can_move
from airwar.land.operational.odds import MEANINGS, odds_name
from airwar.land.operational.parts.free_set_up import FreeSetUp
from airwar.land.operational.pieces import Attack, Piece, engaged_in, in_order, names
from airwar.land.operational.players.battles import better_attacks
from airwar.land.operational.words import escorts_first, to_each

_HINTS = {
    "set-up": "Pick a stack, then a hex to start it in. A unit joins the army whose sector that is.",
    "weather": "The weather comes first.",
    "move": "Pick a stack, then a hex to move it to. Pick an enemy to see the odds.",
    "attack": "Pick an enemy to attack. Every unit in contact must fight.",
    "advance": "Winners may advance: pick them, then the hex that they emptied.",
}
_STEPS = {"set-up": "place", "move": "move", "choice": "retreat", "advance": "advance"}
_TO_A_HEX = {
    "Move to": ("rail", "sail", "move"),  # where there is a choice, the last is taken
    "Place at": ("place",),
    "Retreat to": ("retreat",),
    "Advance to": ("advance",),
    "Rebuild at": ("rebuild",),
    "Support": ("support",),
    "Interdict": ("interdict",),
    "Rebase to": ("rebase",),
}
_MISSIONS = {
    "Support": ["Bombers add their factors to your attack on this hex, up to doubling it."],
    "Interdict": ["Bombers slow the enemy's next move into this hex, and close its road and railway."],
}


class OperationalAide:
    def __init__(self, view: View) -> None:
        self.position = position = view.position()
        self.board, self.free = position.board, engagements.free_contacts(position)

    def agenda(self) -> Agenda:
        position, attacking = self.position, self.position.phase == "attack"
        if position.phase == "choice":
            return self._choosing()
        ready = [p for p in self.board.pieces if p.side == position.side and self._is_ready(p)]
        doomed = engagements.share_out(position)[1] if position.phase in ("move", "attack") else []
        touched = {foe for foes in engagements.contacts(position).values() for foe in foes if attacking}
        notes = (line for part in position.parts.all for line in part.status(position, position.side))
        agenda = Agenda(
            hint=_HINTS[position.phase],
            onward=self._onward(),
            ready={piece.name: piece.label for piece in ready},
            notes=[*victory.score(position), *notes],
            warning=self._doom(doomed) if doomed else "",
            plans=list(self._plans()),
            owed=[foe.name for foe in in_order(touched - engaged_in(position.attacks))],
            delegable=position.phase in ("move", "advance"),
            extras=[self._switch()],
        )
        part = position.parts.get(FreeSetUp)
        return self._setting_up(agenda, part) if part and position.phase == "set-up" else agenda

    def _doom(self, doomed: list[Piece]) -> str:
        bases = engagements.attack_bases(self.position)
        fed = all(has(bases, self.position.at[piece]) for piece in doomed)
        why = "the odds are worse than 1-6" if fed else "no supply unit is within reach"
        return f"L4: as things stand, {names(doomed)} can't attack and will be eliminated: {why}."

    def _setting_up(self, agenda: Agenda, part: FreeSetUp) -> Agenda:
        position, sectors = self.position, part.sectors[self.position.side].values()
        lines = list(part.status(position, position.side))
        zones = dict(zip(lines, map(self.board.labels_of, sectors), strict=True))
        warning = " ".join(part.faults(position, position.side))
        return replace(agenda, notes=lines, warning=warning, zones=zones)

    def _choosing(self) -> Agenda:
        position, pieces = self.position, self.position.undecided
        if position.exchange:
            pick, how = cheapest_losses(position), "Click the names of the units to lose."
        else:
            pick = tuple(piece for piece in pieces if position.at[piece] == position.at[pieces[0]])
            how = "Click a lit hex."
        return Agenda(
            hint=f"{choices.question(position)} {how}",
            onward=Offer("Lose the cheapest" if position.exchange else "Retreat to supply", ["accept"]),
            ready={piece.name: piece.label for piece in pieces},
            notes=(),
            delegable=False,
            pick=[piece.name for piece in pick],
            extras=[self._switch()],
        )

    def _switch(self) -> Offer:
        if self.position.to_move in self.position.choosers:
            return Offer("Stop asking about losses and retreats", ["choose off"])
        return Offer("Ask me about losses and retreats", ["choose on"])

    def choice(self, picked: Sequence[str], place: str) -> Choice:
        position, pieces = self.position, [self.board.piece(name) for name in picked]
        ours = escorts_first([piece for piece in pieces if piece.side == position.to_move])
        foes = [p for p in pieces if p not in ours and p in position.at and p.role == "combat"]
        legal = {piece.name: list(orders.for_piece(position, piece)) for piece in ours}
        if position.phase == "move" and any(piece.role == "combat" and legal[piece.name] for piece in ours):
            for piece in [piece for piece in ours if piece.role != "combat" and can_move(position, piece)]:
                escorted = March(position, piece).reach & position.zone(position.enemy)
                legal[piece.name] += to_each(position, "move", piece, escorted)
        choice = Choice(list(picked))
        for label, verbs in _TO_A_HEX.items():
            ways = {name: _by_hex(given, verbs) for name, given in legal.items()}
            offers = filter(self._fits, together(label, ways, self._describe))
            choice.offers += (replace(offer, chances=_MISSIONS.get(label, ())) for offer in offers)
        every = (order for given in legal.values() for order in given)
        choice.offers += buttons(order for order in every if order.startswith(("destroy ", "exit ")))
        try:
            if position.exchange:
                self._exchange(choice, [piece for piece in pieces if piece in ours])
            elif foes and position.phase in ("move", "attack"):
                self._fight(choice, ours, foes)
            elif place and position.phase in _STEPS and all(offer.hex != place for offer in choice.offers):
                self._try(_STEPS[position.phase], [piece for piece in ours if piece in position.at], place)
        except IllegalOrder as error:
            choice.refusal = str(error)
        return choice

    def _describe(self, label: str) -> str:
        return self.board.describe(self.board.cell(label))

    def _fits(self, offer: Offer) -> bool:
        """Each unit could go there alone, but there may be no room for them all."""
        if offer.orders[0].split()[0] in ("support", "interdict", "rebase"):
            return True
        fighters = sum(self.board.piece(order.split()[1]).role == "combat" for order in offer.orders)
        room = self.position.room(self.position.to_move, self.board.cell(offer.hex))
        return not fighters or fighters <= room

    def _try(self, verb: str, pieces: list[Piece], place: str) -> None:
        """Raises the rule that keeps the units from a hex."""
        trial, obey = self.position.copy(), orders.verbs(self.position)[verb].obey
        for piece in [piece for piece in pieces if self._is_ready(piece) and not piece.flies] or pieces:
            obey(trial, [piece.name, place])

    def _exchange(self, choice: Choice, ours: list[Piece]) -> None:
        """A unit picked earlier is let go once it isn't needed, since a loss can't be taken back."""
        position = self.position
        choice.others = [piece.name for piece in position.undecided]
        for piece in ours[:-1]:
            if sum(position.exchange.get(other, 0) for other in ours if other != piece) >= position.owed:
                ours.remove(piece)
        choice.picked = [piece.name for piece in ours]
        if ours:
            choices.lose(position.copy(), choice.picked)
            choice.offers.append(Offer(f"Lose {', '.join(choice.picked)}", [f"lose {names(ours)}"]))

    def _fight(self, choice: Choice, ours: list[Piece], foes: list[Piece]) -> None:
        """With no attacker picked, all who touch the defenders are suggested."""
        position, free = self.position, self.free
        if not ours:
            foes = [foe for foe in foes if foe not in engaged_in(position.attacks)] or foes
            ours = [piece for piece, near in free.items() if set(foes) <= set(near)]
            choice.picked = [piece.name for piece in (*ours, *foes)]
        team = [piece for piece in ours if piece.role == "combat" and piece in position.at]
        helpers = [piece for piece, near in free.items() if not set(foes).isdisjoint(near)]
        choice.others = [p.name for p in (*helpers, *(foe for piece in team for foe in free.get(piece, ())))]
        if not team:
            return
        attack = Attack(in_order(team), in_order(foes))
        choice.chances = self._chances(attack)
        if position.phase == "attack":
            engagements.declare(position.copy(), attack)
            choice.offers.append(Offer("Declare this attack", [f"attack {attack}"]))
        else:
            overruns = (o for p in team for o in orders.for_piece(position, p) if o.startswith("overrun "))
            choice.offers += buttons(dict.fromkeys(overruns))

    def _chances(self, attack: Attack) -> list[str]:
        found = appraise(self.board.scenario.results, *strengths(self.position, attack))
        targets = [self.position.at[foe] for foe in attack.defenders]
        bombed = any(raid.mission == "support" and raid.target in targets for raid in self.position.raids)
        heading = f"{found.attack} against {found.defence} is {found.odds}{' before air support' * bombed}"
        return [heading, *(f"{float(p):.0%} {MEANINGS[result]}" for result, p in found.results.items() if p)]

    def _is_ready(self, piece: Piece) -> bool:
        verbs = (order.split()[0] for order in orders.for_piece(self.position, piece))
        owes = self.position.phase == "attack" and piece in self.free
        return owes or any(verb not in ("destroy", "cancel") for verb in verbs)

    def _onward(self) -> Offer:
        position = self.position
        if "end" not in orders.for_side(position) and position.phase == "attack":
            return Offer("Declare the rest", [*(f"attack {a}" for a in better_attacks(position)), "assign"])
        winners = any(advances(position, piece) for piece in position.advances)  # of an overrun
        last = "Go on to advances" if winners else "End turn"
        labels = {
            "set-up": "End set-up",
            "weather": "Roll the weather",
            "move": "Go on to attacks" if self.free else last,
            "attack": "Roll the dice" if position.attacks else last,
        }
        return Offer(labels.get(position.phase, "End turn"), ["end"])

    def _plans(self) -> Iterator[Plan]:
        position, labels = self.position, self.board.labels
        for attack in position.attacks:
            cancel = Offer(str(attack), [f"cancel {attack.attackers[0].name}"], chances=self._chances(attack))
            hexes = list(dict.fromkeys(labels[position.at[foe]] for foe in attack.defenders))
            yield Plan(names(attack.attackers).split(), hexes, odds_name(odds_of(position, attack)), cancel)
        for raid in position.raids:
            yield Plan(names(raid.wings).split(), [labels[raid.target]], raid.mission)


def _by_hex(legal: list[str], verbs: Sequence[str]) -> dict[str, str]:
    """These orders read `VERB UNIT HEX`, or `VERB HEX with UNIT`."""
    chosen = [(order.split(), order) for verb in verbs for order in legal if order.startswith(f"{verb} ")]
    return {words[2] if len(words) == 3 else words[1]: order for words, order in chosen}
