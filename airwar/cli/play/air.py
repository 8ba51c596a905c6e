"""A person plays the air game: read the intelligence, edit the orders file, have it checked, fly the week."""

from pathlib import Path
from typing import Any

import yaml

from airwar import games
from airwar.air.campaign import saved
from airwar.air.campaign.played import Played
from airwar.air.command.commanders import ATTACKERS, DEFENDERS
from airwar.air.scenario import AirScenario
from airwar.cli import options
from airwar.cli.play import briefing
from airwar.cli.play.keeping import Paths, reopen
from airwar.cli.play.loop import Prompt, forgiving
from airwar.core.errors import InputError, Origin, quote, suggest
from airwar.core.files.jsonfile import json_text
from airwar.core.files.located import Map, located
from airwar.core.files.output import check_free, write_file
from airwar.core.files.yamlfile import dump_yaml, read_yaml
from airwar.core.saved import read_as
from airwar.core.scenario import Scenario
from airwar.core.schema import explain
from airwar.show.terminal import say, table

_COMMANDS = {
    "check": "Read the orders file, and list what is wrong with it.",
    "fly": "Check the orders, fly the week, and save the game.",
    "draft": "Write the file afresh; 'draft NAME' as that built-in commander would.",
    "intelligence": "Show this week's intelligence again.",
    "save": "Save the game, as is done after every week.",
    "quit": "Stop. The game and the orders file are kept.",
    "help": "Show this list.",
}
_RAIDS = """\
# The week's raids. Edit this file, then type check or fly.
# bombers, escort and free_hunt give numbers by unit or by type, like {KG 53: 40} or {Bf 109: 60}.
# A raid may also have attack (level, dive or low), route, feint: true, speed_mph and press_on: true.
"""
_DISPOSITIONS = """\
# The week's dispositions. Edit this file, then type check or fly. What you delete stays as it is.
# doctrine decides what is scrambled: DOCTRINES.
# In place of guns, you may give gun_policy: even, by-value, pivot or decoys.
""".replace("DOCTRINES", ", ".join(DEFENDERS))


def begin(given: Scenario, side: str | None, opponent: str | None, seed: int, paths: Paths) -> None:
    scenario, side = _air(given), (side or "").strip().lower()
    defender, attacker = scenario.sides.defender, scenario.sides.attacker
    usual = {defender.name: "dowding", attacker.name: "works"}
    side = {each.adjective.lower(): each.name for each in (defender, attacker)}.get(side, side)
    if side not in usual:
        wrong = f"there is no side {quote(side)}" if side else "say which side you play"
        raise InputError(f"{wrong}. Add --side {attacker.name} or --side {defender.name}.")
    # A week must end with nothing in the air, to be saved; and the defender needs something to decide.
    settings: dict[str, Any] = {"rules.a1_length": "game"}
    tables = scenario.board_game
    if side == defender.name and tables and "redeploy_weekly" not in tables.model_fields_set:
        settings["board_game.redeploy_weekly"] = True
    scenario = _air(games.load(given, settings))
    other = next(name for name in usual if name != side)
    record = saved.SavedGame.model_validate(
        {
            "game": "air",
            "model": games.game_of("air").model,
            "seed": seed,
            "side": side,
            "opponent": opponent or scenario.players.get(other, usual[other]),
            "doctrine": scenario.players.get(side, usual[side]).lower(),
            "scenario": scenario.model_dump(mode="json"),
            "state": {},
            "events": [],
        }
    )
    _play(record, scenario, paths)


def resume(path: Path, document: Map, side: str | None, opponent: str | None, paths: Paths) -> None:
    record = read_as(saved.SavedGame, document)
    if side and side.strip().lower() != record.side:
        raise InputError(f"in this game you play {record.side}. Leave --side out.", Origin(str(path)))
    if ":" in record.opponent and not opponent:
        message = f"a file can't name code. If you trust it, add --opponent {record.opponent}."
        raise InputError(message, document.origins["opponent"])
    scenario = _air(reopen(path, document, record))
    state = saved.read_state(located(record.state, document.origins["state"]), scenario)
    findings = list(saved.contradictions(state, scenario))
    built_in = {scenario.sides.defender.name: [*DEFENDERS], scenario.sides.attacker.name: [*ATTACKERS]}
    if record.side not in built_in:
        findings.append((("side",), f"unknown side. {suggest(record.side, built_in)}"))
    elif record.doctrine not in built_in[record.side]:
        findings.append(
            (("doctrine",), f"unknown commander. {suggest(record.doctrine, built_in[record.side])}")
        )
    if scenario.rules.a1_length != "game":
        findings.append((("scenario",), "this is not a game that airwar saved. Use the original."))
    if findings:
        raise InputError(explain(document, findings))
    _play(record.model_copy(update={"opponent": opponent or record.opponent}), scenario, paths, path, state)


def _play(
    record: saved.SavedGame,
    scenario: AirScenario,
    paths: Paths,
    resumed: Path | None = None,
    state: saved.State | None = None,
) -> None:
    if record.opponent.lower() == "human":
        raise InputError("the air game is played against a commander. Name one, or leave --opponent out.")
    drawn, so_far = _air(games.as_drawn(scenario, record.seed)), (state, record.events) if state else None
    game = Played(drawn, record.seed, record.side, record.opponent, record.doctrine, so_far)
    desk = _Desk(record, game, scenario.weeks, paths.for_game(f"{scenario.name}-{record.side}", resumed))
    elsewhere = not (resumed and desk.path.resolve() == resumed.resolve())
    if elsewhere:
        check_free(desk.orders, paths.force)
    desk.save()
    desk.open_week(keep_orders=not elsewhere)
    desk.listen()
    if game.over:
        say()
        paths.finish(scenario, record.seed, game.events)
    else:
        options.note(f"Saved. To go on: {desk.command}")


def _air(scenario: object) -> AirScenario:
    if not isinstance(scenario, AirScenario):
        raise InputError("this is not an air scenario. Use the saved game as airwar wrote it.")
    return scenario


class _Desk(Prompt):
    def __init__(self, record: saved.SavedGame, game: Played, weeks: int, path: Path) -> None:
        super().__init__(path)
        self.record, self.game, self.weeks = record, game, weeks
        self._ordered = False

    @property
    def orders(self) -> Path:
        return self.path.with_name(f"{self.path.stem}-week-{self.game.week}.yaml")

    @property
    def asking(self) -> str | None:
        return None if self.game.over else f"week {self.game.week}"

    def obey(self, line: str) -> None:
        word, _, rest = line.lower().partition(" ")
        matches = [name for name in (*_COMMANDS, "exit") if name.startswith(word)]
        if len(matches) != 1:
            raise InputError(f"unknown command {quote(word)}. {suggest(word, _COMMANDS)}")
        if matches[0] in ("quit", "exit"):
            self.quit()
        elif rest and matches != ["draft"]:
            raise InputError(f"{matches[0]} takes nothing after it. Orders are read from {self.orders}.")
        else:
            getattr(self, matches[0])(*([rest.strip()] if rest else []))

    def settle(self) -> None:
        if not self._ordered:
            return
        game, week, self._ordered = self.game, self.game.week, False
        events = game.fly()
        if not game.over:
            with forgiving():  # the player can make room, and type save
                self.save()
        say()
        if game.defends:
            briefing.defenders_week(week, events, game.scenario.sides)
        else:
            briefing.attackers_week(week, game.attacker_view().reports)
        if not game.over:
            say()
            with forgiving():
                self.open_week()

    def open_week(self, keep_orders: bool = True) -> None:
        self.intelligence()
        if keep_orders and self.orders.exists():
            options.note(f"{self.orders} is there already, and is kept. Type draft for a fresh one.")
        else:
            self.draft()
        say(f"Edit {self.orders}, then type check or fly. Type help for more.", "bold")

    def check(self) -> None:
        for warning in self.game.read(read_yaml(self.orders), Origin(str(self.orders), 1)):
            options.note(f"warning: {warning}")
        say(f"The orders for week {self.game.week} are legal.")

    def fly(self) -> None:
        self.check()
        self._ordered = True

    def draft(self, commander: str | None = None) -> None:
        text = (_DISPOSITIONS if self.game.defends else _RAIDS) + _readable(self.game.draft(commander))
        write_file(self.orders, text, force=True)
        options.note(f"Wrote {self.orders}")

    def intelligence(self) -> None:
        if self.game.defends:
            briefing.defender(self.game.defender_view(), self.weeks)
        else:
            briefing.attacker(self.game.attacker_view())
        if (scenario := self.game.scenario).rules.a22_victory != "game":
            briefing.verdict(scenario.victory, scenario.sides)

    def save(self) -> None:
        game = self.game
        now = {
            "doctrine": game.person.doctrine,
            "state": game.state.model_dump(mode="json"),
            "events": game.events,
        }
        write_file(self.path, json_text(self.record.document() | now), force=True)
        options.note(f"Saved {self.path}")

    def help(self) -> None:
        table(["command", ""], _COMMANDS.items(), left=2)


def _readable(orders: dict[str, Any]) -> str:
    """One works, move or battery to a line. The dumper would run the first two together."""
    return "".join(
        yaml.safe_dump({key: value}, sort_keys=False, allow_unicode=True)
        if key not in ("raids", "guns")
        else dump_yaml({key: value})
        for key, value in orders.items()
    )
