"""Begin or resume an air game, and put away what comes of it."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from airwar import games
from airwar.air.campaign import saved
from airwar.air.campaign.played import Played
from airwar.air.command.commanders import ATTACKERS, DEFENDERS
from airwar.air.scenario import AirScenario
from airwar.cli import options
from airwar.cli.play.air_console import AirConsole
from airwar.cli.play.air_session import AirSession
from airwar.cli.play.keeping import Request, reopen
from airwar.cli.play.prompt import resuming
from airwar.core.errors import InputError, Origin, quote, suggest
from airwar.core.files.located import Map, located
from airwar.core.files.output import check_free
from airwar.core.journal import Logged
from airwar.core.saved import read_as
from airwar.core.scenario import Scenario
from airwar.core.schema import explain, validate
from airwar.events.air import written


def begin(scenario: Scenario, request: Request) -> None:
    scenario, side = _air(scenario), (request.side or "").strip().lower()
    defender, attacker = scenario.sides.defender, scenario.sides.attacker
    tables = scenario.board_game
    usual = {defender.name: "dowding" if tables else "nearest", attacker.name: "works" if tables else "plan"}
    side = {each.adjective.lower(): each.name for each in (defender, attacker)}.get(side, side)
    if side not in usual:
        wrong = f"there is no side {quote(side)}" if side else "say which side you play"
        raise InputError(f"{wrong}. Add --side {attacker.name} or --side {defender.name}.")
    # A week must end with nothing in the air, to be saved; and the defender needs something to decide.
    settings: dict[str, Any] = {"rules.a1_length": "game"}
    if side == defender.name and tables and "redeploy_weekly" not in tables.model_fields_set:
        settings["board_game.redeploy_weekly"] = True
    scenario = _air(games.load(scenario, settings))
    other = next(name for name in usual if name != side)
    record = saved.SavedGame(
        game="air",
        model=games.game_of("air").model,
        seed=request.seed,
        side=side,
        opponent=request.opponent or scenario.players.get(other, usual[other]),
        doctrine=scenario.players.get(side, usual[side]),
        scenario=scenario.model_dump(mode="json"),
        state={},
        events=[],
    )
    _play(record, scenario, _game(record, scenario), request, None)


def resume(path: Path, document: Map, request: Request) -> None:
    record = read_as(saved.SavedGame, document, saved.FORMAT)
    if request.side and request.side.strip().lower() != record.side:
        raise InputError(f"in this game you play {record.side}. Leave --side out.", Origin(str(path)))
    if ":" in record.opponent and not request.opponent:
        message = f"a file can't name code. If you trust it, add --opponent {record.opponent}."
        raise InputError(message, document.origins["opponent"])
    record = record.model_copy(update={"opponent": request.opponent or record.opponent})
    _play(record, *_reopened(path, document, record), request, path)


def seen_by_player(path: Path, document: Map) -> tuple[Logged, str]:
    """A saved game's journal so far, and the side whose game it is."""
    record = read_as(saved.SavedGame, document, saved.FORMAT)
    if ":" in record.opponent:  # no file may name code, and a week that was begun can't be flown without it
        record = record.model_copy(update={"opponent": "random", "week": None})
    scenario, game = _reopened(path, document, record)
    events = [*game.events, *written(game.this_week, scenario.sides.names)]
    header = {"game": "air", "seed": record.seed, "scenario": record.scenario}
    return Logged(path, header, events, {"digest": ""}, ""), record.side


def _reopened(path: Path, document: Map, record: saved.SavedGame) -> tuple[AirScenario, Played]:
    scenario = _air(reopen(path, document, record))
    state = validate(saved.State, located(record.state, document.origins["state"]), scenario.sections)
    findings = list(saved.contradictions(state, scenario))
    built_in = {scenario.sides.defender.name: [*DEFENDERS], scenario.sides.attacker.name: [*ATTACKERS]}
    if record.side not in built_in:
        findings.append((("side",), f"unknown side. {suggest(record.side, built_in)}"))
    elif record.doctrine not in built_in[record.side]:
        mend = suggest(record.doctrine, built_in[record.side])
        findings.append((("doctrine",), f"unknown commander. {mend}"))
    if scenario.rules.a1_length != "game":
        findings.append((("scenario",), "this is not a game that airwar saved. Use the original."))
    if findings:
        raise InputError(explain(document, findings))
    game = _game(record, scenario, state)
    if record.week and (lapsed := game.take_up(record.week, document.origins["week"] or Origin(str(path)))):
        warning = f"this week goes otherwise now, so answers that came after are dropped: {lapsed}."
        options.note(f"warning: {warning}")
    return scenario, game


def _game(record: saved.SavedGame, scenario: AirScenario, state: saved.State | None = None) -> Played:
    if record.opponent.lower() == "human":
        raise InputError("the air game is played against a commander. Name one, or leave --opponent out.")
    drawn, so_far = _air(games.as_drawn(scenario, record.seed)), (state, record.events) if state else None
    game = Played(drawn, record.seed, record.side, record.opponent, record.doctrine, so_far)
    game.written = replace(game.written, losses=record.losses, ask_losses=record.ask_losses)
    return game


def _play(
    record: saved.SavedGame, scenario: AirScenario, game: Played, request: Request, resumed: Path | None
) -> None:
    path = request.game_path(f"{scenario.name}-{record.side}", resumed)
    session, in_place = AirSession(record, game, path), bool(resumed and path.resolve() == resumed.resolve())
    if not in_place:
        check_free(session.orders, request.force)

    def finish() -> None:
        request.finish(scenario, record.seed, game.events)

    if request.web:
        from airwar.cli.play.air_table import AirTable
        from airwar.cli.play.server import serve

        serve(AirTable(session, finish, keep_orders=in_place))
    else:
        console = AirConsole(session)
        console.save()
        console.open(keep_orders=in_place)
        console.listen()
        if game.over:
            finish()
    if not game.over:
        options.note(f"Saved. To go on: {resuming(path)}{' --web' if request.web else ''}")


def _air(scenario: object) -> AirScenario:
    if not isinstance(scenario, AirScenario):
        raise InputError("this is not an air scenario. Use the saved game as airwar wrote it.")
    return scenario
