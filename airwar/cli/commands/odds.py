import re
from typing import TYPE_CHECKING, Any

import click

from airwar.cli import options
from airwar.core.errors import InputError, quote, refusing

if TYPE_CHECKING:
    from airwar.land.operational.calculator import Appraisal
    from airwar.land.operational.odds import ResultsTable

MOST_UNITS = 18
MOST_STACKED = 6


@click.command("odds")
@click.argument("forces", nargs=-1, metavar="ATTACK DEFENCE")
@click.option("--doubled", is_flag=True, help="The defence is doubled: a city, mountains or a river.")
@click.option(
    "--cheapest", is_flag=True, help="Find the cheapest sure attacks on a stack; give only DEFENCE."
)
@click.option("--scenario", metavar="SCENARIO", help="Use this game's results table, not the classic one.")
@options.as_json
def command(
    forces: options.Texts, doubled: bool, cheapest: bool, scenario: str | None, as_json: bool
) -> None:
    """Give the odds of a land battle, the chance of each result and the expected losses.

    \b
    Each force is a number of factors, or units joined by +:
      airwar odds 60 10 --doubled
      airwar odds 8-8-6+7-7-6+4-4 2-3-6
      airwar odds 3:1
      airwar odds --cheapest 7-10-4+2-3-6 --doubled
    """
    from airwar.land.operational.calculator import appraise

    table, times = _table(scenario), 2 if doubled else 1
    if cheapest and (not forces or (len(forces) == 2 and "".join(forces).isdecimal())):
        raise InputError("give only the stack to attack, like: airwar odds --cheapest 7-10-4+2-3-6")
    if cheapest:
        _sure_attacks(table, "+".join(forces), times, as_json)
        return
    if len(forces) == 1 and (ratio := re.fullmatch(r"([0-9]+)[:-]([0-9]+)", forces[0])):
        forces = ratio.groups()
    if len(forces) != 2:
        raise InputError("give the attack and the defence, like: airwar odds 21 7")
    attack, defence = _factors(forces[0], "attack"), _factors(forces[1], "defence")
    battle = appraise(table, attack[0] if forces[0].isdecimal() else attack, [times * f for f in defence])
    options.answer(_plain(battle), as_json, lambda: click.echo("\n".join(battle.lines())))


def _table(source: str | None) -> "ResultsTable":
    from airwar.land.operational.odds import classic_table

    if source is None:
        return classic_table()
    from airwar.land.operational.scenario import OperationalScenario

    scenario = options.load(source)
    if not isinstance(scenario, OperationalScenario):
        raise InputError(f"{scenario.name} is not an operational game. Name one, such as stalingrad-1941.")
    return scenario.results


def _units(force: str) -> list[str]:
    return [unit.strip() for unit in re.split(r"[+,]", force)]


def _factors(force: str, which: str) -> list[int]:
    from airwar.land.operational.values import parse_factors

    if len(units := _units(force)) > MOST_UNITS:
        raise InputError(f"the {which} has more than {MOST_UNITS} units. Give its total factors.")
    mend = "Give a whole number of factors below a million, or units like 7-10-4+2-3-6."
    with refusing(None, f"the {which} {quote(force)} won't do. {mend}"):
        return [int(u) if re.fullmatch(r"[0-9]{1,6}", u) else getattr(parse_factors(u), which) for u in units]


def _plain(battle: "Appraisal") -> dict[str, Any]:
    return {
        "attack": battle.attack,
        "defence": battle.defence,
        "odds": battle.odds,
        "results": {result: float(chance) for result, chance in battle.results.items()},
        "fractions": {result: str(chance) for result, chance in battle.results.items()},
        "expected_losses": {"attacker": float(battle.attacker_loss), "defender": float(battle.defender_loss)},
        "risk": battle.risk,
    }


def _sure_attacks(table: "ResultsTable", force: str, times: int, as_json: bool) -> None:
    from airwar.land.operational.calculator import sure_attacks

    units, stack = _units(force), [times * factor for factor in _factors(force, "defence")]
    if len(stack) > MOST_STACKED:
        raise InputError(f"a stack has at most {MOST_STACKED} units, and this has {len(stack)}. Remove some.")
    plans, lines = [], [f"Sure attacks on {' + '.join(units)}, defending at {sum(stack)}, cheapest first:"]
    for plan in sure_attacks(table, stack):
        targets = [units[index] for index in plan.targets]
        rest = [unit for index, unit in enumerate(units) if index not in plan.targets]
        main = _plain(plan.main) | {"on": targets}
        soak_off = _plain(plan.soak_off) | {"on": rest} if plan.soak_off else None
        plans.append({"factors": plan.factors, "risk": plan.risk, "main": main, "soak_off": soak_off})
        battles = (f"{b['attack']} at {b['odds']} on {' + '.join(b['on'])}" for b in (main, soak_off) if b)
        lines.append(f"  {plan.factors} factors, risking {plan.risk}: {', soaking off with '.join(battles)}")
    found = {"defence": sum(stack), "cheapest": plans[0], "attacks": plans}
    options.answer(found, as_json, lambda: click.echo("\n".join(lines)))
