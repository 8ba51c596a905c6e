"""The computer player. It plans a whole phase on a copy of the game, then gives the orders one by one."""

from contextlib import suppress

from airwar.core.streams import Stream
from airwar.land.match import IllegalOrder
from airwar.land.operational.combat import odds_of
from airwar.land.operational.match import View
from airwar.land.operational.pieces import Attack
from airwar.land.operational.players import support
from airwar.land.operational.players.assault import Assault
from airwar.land.operational.players.battles import better_attacks
from airwar.land.operational.players.deployment import Deployment
from airwar.land.operational.players.depots import Depots
from airwar.land.operational.players.draft import Draft
from airwar.land.operational.players.duties import duty
from airwar.land.operational.players.menace import Menace
from airwar.land.operational.players.outlook import Outlook
from airwar.land.operational.players.tasks import tasks


class Computer:
    """It draws no random numbers, so only the dice make one of its games differ from another."""

    def __init__(self, side: str, stream: Stream) -> None:
        self._orders: list[str] = []
        self._expected = -1
        self._attacks: list[Attack] | None = None
        """None unless it made this turn's moves itself."""

    def order(self, view: View) -> str:
        if view.orders_given != self._expected:  # someone else has played since
            self._orders, self._attacks = [], None
        if not self._orders:
            draft = Draft(view.position())
            if view.phase == "move":
                self._move(draft)
            elif view.phase == "attack":
                self._attack(draft)
            elif view.phase == "advance":
                outlook = Outlook(draft.position)
                Deployment(draft, Menace(outlook), tasks(outlook)).follow_up()
            self._orders = ["end", *reversed(draft.orders)]
        self._expected = view.orders_given + 1
        return self._orders.pop()

    def _move(self, draft: Draft) -> None:
        support.rebuild(draft)
        support.leave_by_the_edge(draft)
        outlook = Outlook(draft.position)
        menace, pulls, depots = Menace(outlook), tasks(outlook), Depots(draft, outlook)
        self._attacks = Assault(draft, menace, pulls, depots).launch()
        beaten = [foe for a in self._attacks if odds_of(draft.position, a) > 0 for foe in a.defenders]
        menace.discount([*beaten, *(foe for foe in outlook.foes if foe not in draft.position.at)])
        while draft.free():  # a city takes more replacements as the first march out
            Deployment(draft, menace, pulls).deploy(support.doors(draft.position))
            support.rebuild(draft)
            if draft.free():
                pulls = tasks(Outlook(draft.position))
        depots.relieve()
        while order := duty(draft.position):
            draft.give(order)
        depots.follow(menace, pulls)
        support.post_leaders(draft, outlook)
        support.fly(draft, outlook, self._attacks)

    def _attack(self, draft: Draft) -> None:
        for attack in better_attacks(draft.position) if self._attacks is None else self._attacks:
            with suppress(IllegalOrder):  # a unit had to leave after all
                draft.give(f"attack {attack}")
        if order := duty(draft.position):
            draft.give(order)
