"""A person plays the air game: read the intelligence, edit the orders file, have it checked, fly the week."""

from pathlib import Path
from typing import Any

import click
import yaml

from airwar import games
from airwar.air import saved
from airwar.air.commanders import BRITISH, GERMAN
from airwar.air.played import Played
from airwar.air.scenario import AirScenario
from airwar.cli import options
from airwar.cli.play import briefing, prompt
from airwar.cli.play.keeping import Paths
from airwar.core.errors import InputError, Origin, quote, suggest
from airwar.core.files.jsonfile import check_kind, check_unchanged, json_text, read_json
from airwar.core.files.located import Map, located
from airwar.core.files.output import check_free, write_file
from airwar.core.files.yamlfile import dump_yaml, read_yaml
from airwar.core.schema import explain, validate
from airwar.show.terminal import say, table

_SIDES = {"raf": BRITISH, "luftwaffe": GERMAN}
_USUAL = {"raf": "dowding", "luftwaffe": "works"}
_COMMANDS = {
    "check": "Read the orders file, and list what is wrong with it.",
    "fly": "Check the orders, fly the week, and save the game.",
    "draft": "Write the file afresh; 'draft NAME' as that built-in commander would.",
    "intelligence": "Show this week's intelligence again.",
    "save": "Save the game, as is done after every week.",
    "quit": "Stop. The game and the orders file are kept.",
    "help": "Show this list.",
}
_HEADINGS = {
    "luftwaffe": """\
# The week's raids. Edit this file, then type check or fly.
# bombers, escort and free_hunt give numbers by unit or by type, like {KG 53: 40} or {Bf 109: 60}.
# A raid may also have attack (level, dive or low), route, feint: true, speed_mph and press_on: true.
""",
    "raf": """\
# The week's dispositions. Edit this file, then type check or fly. What you delete stays as it is.
# doctrine decides what is scrambled: DOCTRINES.
# In place of guns, you may give gun_policy: even, by-value, pivot or decoys.
""".replace("DOCTRINES", ", ".join(BRITISH)),
}


def play(
    scenario: AirScenario | None,
    resume: Path | None,
    side: str | None,
    opponent: str | None,
    seed: int,
    save: Path | None,
    out: Path | None,
    force: bool,
) -> None:
    if opponent and opponent.lower() == "human":
        raise InputError("the air game is played against a commander. Name one, or leave --opponent out.")
    if resume:
        record, scenario, game = _resume(resume, side, opponent)
    else:
        assert scenario is not None
        record, scenario, game = _begin(scenario, side, opponent, seed)
    path = save or resume or prompt.fresh_file(f"{scenario.name}-{record.side}")
    sitting = _Sitting(record, scenario, game, path)
    if path != resume:
        check_free(path, force)
        check_free(sitting.orders, force)
    if out:
        check_free(out, force)
    sitting.save()
    sitting.open_week(keep_orders=path == resume)
    if sitting.listen():
        say()
        Paths(save, out, force).finish(scenario, record.seed, game.world.events)
    else:
        options.note(f"The game is saved. Go on with: airwar play {path}")


def _begin(
    given: AirScenario, side: str | None, opponent: str | None, seed: int
) -> tuple[saved.SavedGame, AirScenario, Played]:
    side = (side or "").strip().lower()
    side = {"british": "raf", "german": "luftwaffe"}.get(side, side)
    if side not in _SIDES:
        wrong = f"there is no side {quote(side)}" if side else "say which side you play"
        raise InputError(f"{wrong}. Add --side luftwaffe or --side raf.")
    # A week must end with nothing in the air, to be saved; and the RAF's player needs something to decide.
    settings: dict[str, Any] = {"rules.a1_length": "game"}
    if side == "raf" and "redeploy_weekly" not in given.board_game.model_fields_set:
        settings["board_game.redeploy_weekly"] = True
    scenario = _air(games.load(given, settings))
    other = next(name for name in _SIDES if name != side)
    record = saved.SavedGame.model_validate(
        {
            "model": games.game_of("air").model,
            "seed": seed,
            "side": side,
            "opponent": opponent or scenario.players.get(other, _USUAL[other]),
            "doctrine": scenario.players.get(side, _USUAL[side]).lower(),
            "scenario": scenario.model_dump(mode="json"),
            "state": {},
            "events": [],
        }
    )
    drawn = _air(games.as_drawn(scenario, seed))
    return record, scenario, Played(drawn, seed, side, record.opponent, record.doctrine)


def _resume(
    path: Path, side: str | None, opponent: str | None
) -> tuple[saved.SavedGame, AirScenario, Played]:
    document = read_json(path)
    check_kind(document, saved.KIND, saved.FORMAT)
    check_unchanged(document)
    body = Map(document.origin)
    for key in document.keys() - {"checksum"}:
        body.put(key, document[key], document.origins[key])
    record = validate(saved.SavedGame, body)
    if side and side.strip().lower() != record.side:
        raise InputError(f"in this game you play {record.side}. Leave --side out.", Origin(str(path)))
    if ":" in record.opponent and not opponent:
        message = f"a file can't name code. If you trust it, add --opponent {record.opponent}."
        raise InputError(message, document.origins["opponent"])
    if record.model != games.game_of("air").model:
        options.note("warning: the rules have changed since this was saved. It plays on, but won't verify.")
    scenario = _air(games.restore(record.scenario, document.origins["scenario"] or Origin(str(path))))
    state = saved.read_state(located(record.state, document.origins["state"]), scenario)
    findings = list(saved.contradictions(state, scenario))
    if record.doctrine not in _SIDES[record.side]:
        findings.append(
            (("doctrine",), f"unknown commander. {suggest(record.doctrine, _SIDES[record.side])}")
        )
    if scenario.rules.a1_length != "game" or not record.events or record.events[0].get("kind") != "begin":
        findings.append((("events",), "this is not a game that airwar saved. Use the original."))
    if findings:
        raise InputError(explain(document, findings))
    record = record.model_copy(update={"opponent": opponent or record.opponent})
    drawn, resumed = _air(games.as_drawn(scenario, record.seed)), (state, record.events)
    return (
        record,
        scenario,
        Played(drawn, record.seed, record.side, record.opponent, record.doctrine, resumed),
    )


def _air(scenario: object) -> AirScenario:
    if not isinstance(scenario, AirScenario):
        raise InputError("this is not an air scenario. Use the saved game as airwar wrote it.")
    return scenario


class _Sitting:
    def __init__(self, record: saved.SavedGame, scenario: AirScenario, game: Played, path: Path) -> None:
        self.record, self.scenario, self.game, self.path = record, scenario, game, path
        self.flying = False
        """An error in the middle of a week, from the other side's commander, leaves nothing to go on from."""

    @property
    def orders(self) -> Path:
        return self.path.with_name(f"{self.path.stem}-week-{self.game.world.week}.yaml")

    def listen(self) -> bool:
        """Obey until the game is over, which returns True, or the player stops."""
        for line in prompt.lines(lambda: f"week {self.game.world.week}> "):
            word, _, rest = line.lower().partition(" ")
            matches = [name for name in (*_COMMANDS, "exit") if name.startswith(word)]
            if matches in (["quit"], ["exit"]):
                break
            try:
                if len(matches) != 1:
                    raise InputError(f"unknown command {quote(word)}. {suggest(word, _COMMANDS)}")
                if rest and matches != ["draft"]:
                    raise InputError(
                        f"{matches[0]} takes nothing after it. Orders are read from {self.orders}."
                    )
                getattr(self, matches[0])(*([rest.strip()] if rest else []))
            except InputError as error:
                for problem in error.problems:
                    options.note(f"error: {problem}")
                if self.flying:
                    raise click.exceptions.Exit(2) from None
            if self.game.over:
                return True
        return False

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
        say(f"The orders for week {self.game.world.week} are legal.")

    def fly(self) -> None:
        game, week = self.game, self.game.world.week
        self.check()
        self.flying = True
        events = game.fly()
        self.flying = False
        say()
        if game.side == "raf":
            briefing.british_week(week, events)
        else:
            briefing.german_week(week, game.world.reports)
        if not game.over:
            self.save()
            say()
            self.open_week()

    def draft(self, commander: str | None = None) -> None:
        text = _HEADINGS[self.game.side] + _readable(self.game.draft(commander))
        write_file(self.orders, text, force=True)
        options.note(f"Wrote {self.orders}")

    def intelligence(self) -> None:
        if self.game.side == "raf":
            briefing.british(self.game.british_view(), self.scenario.weeks)
        else:
            briefing.german(self.game.german_view())

    def save(self) -> None:
        game = self.game
        now = {
            "doctrine": game.person.doctrine,
            "state": game.state.model_dump(mode="json"),
            "events": game.events,
        }
        write_file(self.path, json_text(dict(self.record) | now), force=True)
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
