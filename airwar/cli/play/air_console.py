"""The air game at the prompt: edit the orders file, have it checked, fly the week, and answer its stops."""

import re
from collections.abc import Callable, Collection
from typing import Any, get_args

from airwar.air.campaign.stops import Answer, Pace, Stop
from airwar.cli import options
from airwar.cli.play import briefing
from airwar.cli.play.air_session import AirSession
from airwar.cli.play.prompt import Prompt, forgiving
from airwar.core.errors import InputError, check_known, one_of, quote, suggest
from airwar.core.schema import validate
from airwar.events.air import DAY, time_of_day
from airwar.show.air import retelling
from airwar.show.air.campaign import Campaign
from airwar.show.air.view import sided
from airwar.show.terminal import say, table

# The first that begins with what was typed is meant.
_COMMANDS = {
    "check": "Read the orders file, and list what is wrong with it.",
    "fly": "Check the orders, fly the week, and save the game. In mid-week, fly the rest unasked.",
    "draft": "Write the file afresh; 'draft NAME' as that built-in commander would.",
    "intelligence": "Show this week's intelligence again. In mid-week, show the squadrons and the question.",
    "save": "Save the game, as is done after every week and every answer.",
    "quit": "Stop. The game and the orders file are kept.",
    "help": "Show this list.",
    "watch": "As the defender, check the orders and fly the week from the plotting table.",
    "go": "Give the answer shown. 'go report', 'go advice' or 'go raid' sets the pace; 'go day' skips today.",
    "send": "Change who goes after a plot: 'send 3 UNIT, 12 of UNIT, patrol of UNIT', or just 'send 3'.",
    "ignore": "Let a plot go, and hear no more of it: 'ignore 3'.",
    "lose": "Change a fight's losses: 'lose 4 of NAME, 2 of NAME'.",
}
_TAKE_WORDS = ("draft", "go", "send", "ignore", "lose")
_BEFORE_FLYING, _AT_A_STOP = ("check", "draft", "watch"), ("go", "send", "ignore", "lose")


class AirConsole(Prompt):
    def __init__(self, session: AirSession) -> None:
        super().__init__(session.file)
        self.session, self.game = session, session.game
        self._next: Callable[[], None] | None = None
        self._answer = Answer(t=0)
        self._told: float | None = None

    @property
    def asking(self) -> str | None:
        when = f", {time_of_day(self._answer.t)}" if self.game.stop else ""
        return None if self.game.over else f"week {self.game.week}{when}"

    @property
    def _stop(self) -> Stop:
        assert self.game.stop
        return self.game.stop

    def obey(self, line: str) -> None:
        word, _, rest = line.lower().partition(" ")
        name = next((name for name in (*_COMMANDS, "exit") if name.startswith(word)), None)
        if name is None:
            raise InputError(f"unknown command {quote(word)}. {suggest(word, _COMMANDS)}")
        if name in ("quit", "exit"):
            self.has_quit = True
        elif name in (_BEFORE_FLYING if self.game.stop else _AT_A_STOP):
            mend = "has begun. Type go" if self.game.stop else "has not begun. Type fly"
            raise InputError(f"{name} does not apply, as the week {mend}, or help.")
        elif rest and name not in _TAKE_WORDS:
            raise InputError(f"{name} takes nothing after it. Orders are read from {self.session.orders}.")
        else:
            getattr(self, name)(*([rest.strip()] if rest else []))

    def settle(self) -> None:
        fly, self._next = self._next, None
        if not fly:
            return
        fly()
        with forgiving():  # the player can make room, and type save
            if self.game.stop or self.game.over:
                self.session.save()
            else:
                self.save()
        say()
        if not self.game.stop:
            briefing.last_week(self.game).show()
            say()
        with forgiving():
            self.open()

    def open(self, keep_orders: bool = True) -> None:
        """Show whatever now waits for the player."""
        game, orders = self.game, self.session.orders
        if game.stop:
            self._answer = game.stop.suggested
            since = self._answer.t // DAY * DAY - 1 if self._told is None else self._told
            week = Campaign(self.session.header, [game.records[0], *game.this_week])
            for t, raid, text in sided.news(retelling.retold(week), game.side, since):
                say(f"{time_of_day(t)} {raid}: {text}")
            self._told = self._answer.t - 1e-6 * bool(game.stop.toll)  # its losses have yet to fall
            briefing.question(game, self._answer)
        elif not game.over:
            self.intelligence()
            if keep_orders and orders.exists():
                options.note(f"{orders} is there already, and is kept. Type draft for a fresh one.")
            else:
                self.draft()
            ways = "check, watch or fly" if game.defends else "check or fly"
            say(f"Edit {orders}, then type {ways}. Type help for more.", "bold")

    def check(self) -> None:
        for warning in self.session.read_orders():
            options.note(f"warning: {warning}")
        say(f"The orders for week {self.game.week} are legal.")

    def fly(self) -> None:
        if self.game.stop:
            self._give(pace="never", ask_losses=False)
        else:
            self.check()
            self._next = self.game.fly

    def watch(self) -> None:
        if not self.game.defends:
            raise InputError("only the defender has a plotting table. Type fly.")
        self.check()
        self._next = lambda: self.game.fly("advice")

    def go(self, pace: str = "") -> None:
        if pace:
            check_known("pace", pace, [*get_args(Pace), "day"])
        self._give(**{"": {}, "day": {"leave_day": True}}.get(pace, {"pace": pace}))

    def send(self, words: str = "") -> None:
        first, _, rest = words.partition(" ")
        plot, squadrons = self._plot(first), {squadron.unit: squadron for squadron in self._stop.squadrons}
        sends: list[Any] = [send for send in self._answer.send if send.plot != plot]
        given = [(send.unit, send.aircraft) for send in sends if not send.from_patrol]
        for unit, how_many in _listed(rest, squadrons):
            left = squadrons[unit].ready - sum(aircraft for name, aircraft in given if name == unit)
            count = {"": left, "patrol": squadrons[unit].on_patrol}.get(how_many)
            aircraft = int(how_many) if count is None else max(1, count)  # with none, `check` says so
            from_patrol = how_many == "patrol"
            sends.append({"plot": plot, "unit": unit, "aircraft": aircraft, "from_patrol": from_patrol})
        self._change(send=sends, ignore=[other for other in self._answer.ignore if other != plot])

    def ignore(self, words: str = "") -> None:
        plot = self._plot(words)
        sends = [send for send in self._answer.send if send.plot != plot]
        self._change(send=sends, ignore=[*self._answer.ignore, plot])

    def lose(self, words: str = "") -> None:
        if not (toll := self._stop.toll):
            raise InputError("there are no losses to choose now. Type go.")
        listed = _listed(words, toll.among)
        self._change(lose={name: count or toll.hits for name, count in listed})

    def draft(self, commander: str | None = None) -> None:
        self.session.write_orders(self.game.draft(commander))
        options.note(f"Wrote {self.session.orders}")

    def intelligence(self) -> None:
        game = self.game
        if game.stop:
            briefing.squadrons(game.stop)
            briefing.question(game, self._answer)
            return
        if game.defends:
            briefing.defender(game.defender_view(), game.scenario.weeks)
        else:
            briefing.attacker(game.attacker_view())
        if game.scenario.rules.a22_victory != "game":
            say(briefing.verdict(game.scenario))

    def save(self) -> None:
        self.session.save()
        options.note(f"Saved {self.path}")

    def help(self) -> None:
        table(["command", ""], _COMMANDS.items(), left=2)

    def _plot(self, word: str) -> int:
        numbers = [str(hostile.plot.number) for hostile in self._stop.hostiles]
        if self._stop.toll:
            raise InputError("a fight's losses come first. Type lose or go.")
        if word not in numbers:
            raise InputError(f"begin with a plot's number. {suggest('', numbers)}")
        return int(word)

    def _change(self, **changes: Any) -> None:
        self._stop.check(answer := validate(Answer, dict(self._answer) | changes))
        self._answer = answer
        briefing.question(self.game, answer)

    def _give(self, **changes: Any) -> None:
        self._next = lambda: self.game.answer(self._answer.model_copy(update=changes))


def _listed(words: str, names: Collection[str]) -> list[tuple[str, str]]:
    """'12 of NAME, NAME'. A name may itself begin or end with a number."""
    found = []
    for part in filter(None, map(str.strip, words.split(","))):
        counted = re.fullmatch(r"(\d{1,6}|patrol) of (.+)", part)
        count, name = (counted[1], counted[2]) if counted else ("", part)
        found.append((one_of("name", name, names), count))
    return found
