"""A side's strategy in words, and as files to edit, from its settings and one run under them."""

from collections import Counter
from itertools import pairwise

from msgspec.structs import asdict

from airwar.air.command.plans import as_text
from airwar.air.scenario import AirScenario
from airwar.air.scenario.offensive import Mix
from airwar.air.scenario.plan import FORMAT
from airwar.air.scenario.settings import Doctrine, Guns
from airwar.air.world.rulebook import Rulebook
from airwar.core.files.output import csv_text
from airwar.core.files.yamlfile import dump_yaml
from airwar.core.game import Strategy
from airwar.core.words import listed
from airwar.events import air as events

_EDITED = "# The scenario with {file} in force, as you edit it.\nextends: scenario.yaml\n"
_PLAN = "# The raids that the commander ordered in one run. In another, he would answer other losses.\n"
_MOVES = "# From each week under `moves`, its sites have those guns, whatever guns.csv says.\n"
_TO_EDIT = "{file} holds {holds}. To try changes of your own, edit it and run edited.yaml."
_SCOUTS = (
    "Nearer than that, it sends {} scouts to any raid in their reach, and attacks one that has no escort. It "
    "attacks blind, with up to {}, if most of the fighters wanted are at hand, or it expects no escort."
)
_LAST_STAND = "Once no works stand further inland, it fights anywhere."
_FIRST = (
    "It goes first for the {}, meets any fighters among those wherever they are, and gives other raids less "
    "while they are coming."
)
_WANTS = (
    "It wants {:g} fighters for each raider plotted, up to {:,}, and sends those ready within {:g} miles."
)
_CATCHES_UP = "It sends more after a day on which it matched under {:.0%} of the bombers."
_OF_ANY_PLAN = {"weather", "reconnaissance_sorties", "night_sorties"}  # the rest tell of the diary's raids
_MOST_NAMED = 5


def of_attacker(scenario: AirScenario, records: list[events.Record]) -> Strategy:
    rules, side = scenario.offensive, scenario.sides.attacker.name
    raids = [
        raid for e in records if isinstance(e, events.Orders) and e.side == side for raid in e.raids or ()
    ]
    bombers, sizes = Counter[str](), [sum(raid.get("bombers", {}).values()) for raid in raids]
    for raid, size in zip(raids, sizes, strict=True):
        bombers[raid["target"]] += size
    largest = max(sizes, default=0) or rules.raid_bombers  # the escort, and not the setting, may limit it
    aims = (
        f"It sends its raids to {_shares(rules.later_targets if rules.switch_week == 1 else rules.targets)}."
    )
    if 1 < rules.switch_week <= scenario.weeks:
        aims += f" From week {rules.switch_week} it sends them to {_shares(rules.later_targets)}."
    words = [
        f"It attacks on {rules.days_per_week} days a week, {_times(rules.attacks_per_day)} a day, each time "
        f"with {rules.effort:.0%} of its ready fighters.",
        f"A raid has up to {largest} bombers, with {rules.fighters_per_bomber:.1f} fighters "
        f"for each. Of those, {rules.close_escort_share:.0%} fly close escort and the rest hunt "
        f"freely. {rules.sweep_share:.0%} of an attack's fighters, and any left over, sweep ahead of it.",
        aims,
        f"In one run, most bombers were ordered to {_named(bombers)}.",
        _TO_EDIT.format(file="plan.yaml", holds="that run's raids"),
    ]
    if not scenario.victory.threshold_opposition:
        words.append("victory.threshold_opposition is 0 here, so a defender who never flies is not beaten.")
    days = {
        when: day.model_dump(include=_OF_ANY_PLAN, exclude_defaults=True)
        for when in scenario.dates
        if (day := scenario.plan.day(when))
    }
    plan = {"format": FORMAT, "start": scenario.start, "end": scenario.end, "flown": False, "days": days}
    edited = f"replace: [plan, offensive]\nplan: {{file: plan.yaml}}\nplayers: {{{side}: plan}}\n"
    files = {
        "plan.yaml": as_text(plan | {"raids": [raid | {"time": raid["time"][:5]} for raid in raids]}, _PLAN),
        "edited.yaml": _EDITED.format(file="plan.yaml") + edited,
    }
    return Strategy(words, files)


def of_defender(scenario: AirScenario, records: list[events.Record]) -> Strategy:
    rest = scenario.maintenance
    weeks = {e.week: e.sites for e in records if isinstance(e, events.GunsPlaced)}
    placed = next(iter(weeks.values()), {})
    words = [
        *scrambles(scenario.players.get(scenario.sides.defender.name), scenario),
        f"It relieves a squadron that has lost {rest.rotate_after_crews_lost} pilots, and rests it for at "
        f"least {rest.rest_days} days.",
        _where_the_guns_go(scenario.guns, placed),
        _TO_EDIT.format(file="guns.csv", holds="the guns at each site"),
    ]
    rows = [{"name": name, **asdict(battery)} for name, battery in placed.items()]
    guns = {"policy": "listed", "sites": {"file": "guns.csv"}, "moves": _later_moves(weeks)}
    edited = _MOVES + dump_yaml({"replace": ["guns.sites", "guns.moves", "guns.shift"], "guns": guns})
    files = {
        "guns.csv": csv_text(["name", "heavy", "light"], rows),
        "edited.yaml": _EDITED.format(file="guns.csv") + edited,
    }
    return Strategy(words, files)


def scrambles(commander: str | None, scenario: AirScenario) -> list[str]:
    """How a built-in commander answers a plot."""
    if commander == "random":
        return ["It sends squadrons at random."]
    rules = scenario.control.doctrine
    most, in_depth = rules.most_squadrons * rules.squadron_aircraft, commander in ("depth", "priority")
    fast = f"gets {rules.sweep_share:.0%} of that answer" if rules.sweep_share else "is ignored"
    told = [
        (True, _where_it_fights(commander, rules)),
        (in_depth and rules.scout_aircraft, _SCOUTS.format(rules.scout_aircraft, rules.bold_aircraft)),
        (in_depth and Rulebook(scenario).works_decide, _LAST_STAND),
        (commander == "priority" and rules.priority, _FIRST.format(listed(rules.priority, None))),
        (True, _WANTS.format(round(rules.fighters_per_raider, 2), most, rules.reach_miles)),
        (rules.replace_share, f"It replaces {rules.replace_share:.0%} of those that have fought."),
        (True, f"A plot of {rules.sweep_mph:g} mph or more is taken for fighters, and {fast}."),
        (True, f"By day, no answer to a formation calls for fewer than {rules.least_aircraft} fighters."),
        (rules.least_opposition, _CATCHES_UP.format(rules.least_opposition)),
    ]
    return [words for applies, words in told if applies]


def _where_the_guns_go(guns: Guns, placed: dict[str, events.Battery]) -> str:
    standing = Counter({name: battery.heavy + battery.light for name, battery in placed.items()})
    if guns.policy != "listed":
        return f"The most guns stand at {_named(standing)}."
    gained = standing - Counter({name: battery.heavy + battery.light for name, battery in guns.sites.items()})
    if not (guns.shift.share and gained):
        return "It leaves the guns where they stood."
    return f"It moves {guns.shift.share:.0%} of the guns. The most are gained by {_named(gained)}."


def _later_moves(weeks: dict[int, dict[str, events.Battery]]) -> dict[int, dict[str, dict[str, int]]]:
    """For each week in which guns were moved, the sites that changed."""
    return {
        week: {
            name: asdict(after.get(name, events.Battery(0, 0)))
            for name in after | before
            if after.get(name) != before.get(name)
        }
        for (_, before), (week, after) in pairwise(weeks.items())
        if after != before
    }


def _where_it_fights(commander: str | None, doctrine: Doctrine) -> str:
    if commander in ("depth", "priority"):
        text = f"It refuses battle within {doctrine.depth_miles:g} miles of the enemy's fighter fields"
        if aim := doctrine.least_opposition:
            text += f", but only once it has matched {aim:.0%} of the bombers that it expects that day"
        return f"{text}."
    if commander == "big-wing":
        return f"It gathers wings of up to {doctrine.wing_squadrons} squadrons, and sends them in together."
    if commander == "forward":
        return "It sends single squadrons at the first plot, as far forward as they can get."
    return (
        f"It sends single squadrons, {doctrine.first_wave_share:.0%} of them before a raid reaches the coast."
    )


def _shares(mix: Mix) -> str:
    weights = +Counter(vars(mix))
    shares = [
        (kind.replace("_", " ").replace("city", "cities"), n / weights.total())
        for kind, n in weights.most_common()
    ]
    return _listed([f"{kind} ({share:.0%})" for kind, share in shares if share >= 0.005])


def _named(counts: Counter[str]) -> str:
    return _listed([f"{name} ({count:,})" for name, count in (+counts).most_common(_MOST_NAMED)])


def _listed(parts: list[str]) -> str:
    return listed(parts, None) or "no place"


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")
