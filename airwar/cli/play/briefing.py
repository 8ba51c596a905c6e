"""What a person playing the air game is told: his own side's view, and nothing more (A5)."""

from collections import Counter
from collections.abc import Sequence
from datetime import timedelta

from airwar.air.campaign.command_of_air import left_out
from airwar.air.campaign.played import Played
from airwar.air.campaign.stops import Answer, Stop
from airwar.air.command.commanders.intelligence import Intelligence
from airwar.air.scenario import AirScenario
from airwar.air.scenario.names import ENGINES
from airwar.air.world.views import AttackerWeek, DefenderWeek, RaidReport
from airwar.core.words import listed
from airwar.events.air import Bombs, Loss, RaidOrdered, Record, Takeoff, time_of_day
from airwar.show.air.measures import percent
from airwar.show.card import Card
from airwar.show.terminal import say, table

_PROBE_AIRCRAFT = 2  # a table of every such attack would bury the raids


def verdict(scenario: AirScenario) -> str:
    """The rule, which both sides know."""
    rule, sides = scenario.victory, scenario.sides
    if scenario.rules.a22_victory == "game":
        engines = ", or every engine works" if scenario.game_tables.engine_victory else ""
        return f"The {sides.attacker.title} wins by wrecking every airframe works{engines}."
    if len(scenario.dates) < min(rule.days, rule.opposition_days):
        return "The game is too short for a verdict, so judge it by the losses."
    return (
        f"{sides.defender.force} is beaten if, over {rule.opposition_days} days of heavy raids, it matches "
        f"under {rule.threshold_opposition:.0%} of the daylight bombers with a fighter in action (up to "
        f"{rule.most_bombers} a day need matching{left_out(rule)}); "
        f"or if for {rule.days} days it has fewer than {rule.threshold_fighters} fighters with an "
        f"operational pilot and a field to fly from. Neither counts while the {sides.attacker.title} has "
        f"under {rule.threshold_endurance:.0%} of its fighter or bomber crews left."
    )


def score(game: Played) -> str:
    """How near the board game is to its end, as far as the side can tell."""
    if game.scenario.rules.a22_victory != "game":
        return ""
    if game.defends:
        airframes = [works for works in game.defender_view().works.values() if works.makes != ENGINES]
        return f"{sum(works.damage < 1 for works in airframes)} of {len(airframes)} airframe works stand."
    known = Intelligence(game.attacker_view())
    wrecked = sum(known.damage.get(city, 0) >= 1 for city in known.cities)
    return f"The works are wrecked in {wrecked} of {len(known.cities)} cities."


def last_week(game: Played) -> Card:
    week, scenario = game.last_flown, game.scenario
    name = "The day" if len(scenario.dates) == 1 else f"Week {week}"
    strafed = {e.raid for e in game.records_of(week) if isinstance(e, RaidOrdered) and e.strafes}
    if game.defends:
        debrief = _defenders_week(name, game.records_of(week), scenario, strafed)
    else:
        reports = [r for r in game.attacker_view().reports if r.week == week]
        debrief = _attackers_week(name, [_of_strafers(r) if r.raid in strafed else r for r in reports])
    return debrief._replace(notes=list(filter(None, [score(game), *debrief.notes, _in_history(game)])))


def _in_history(game: Played) -> str:
    """Something to measure a day against. The enemy's accidents are his secret until the game is over."""
    scenario, week = game.scenario, game.last_flown
    ours, theirs = scenario.sides.defender, scenario.sides.attacker
    days = [scenario.record.get(scenario.dates[day]) for day in scenario.days_of(week)]
    lost = [[getattr(day, f"{side.name}_losses", None) for day in days] for side in (ours, theirs)]
    if any(count is None for counts in lost for count in counts) or not (game.defends or game.over):
        return ""
    own, enemy = (sum(count or 0 for count in counts) for counts in lost)
    told = f"In history, the {ours.title} lost {own:.0f} and the {theirs.title} {enemy:.0f}, with accidents."
    losses = (e for e in game.records_of(week) if isinstance(e, Loss))
    here = Counter(e.side for e in losses if (e.side, e.on_ground) != (ours.name, True))
    return told + f" Counted so, this game cost them {here[ours.name]} and {here[theirs.name]}." * game.over


def question(game: Played, answer: Answer) -> None:
    """What a stop asks, with the answer as it stands."""
    assert game.stop
    when, toll = _when(game.scenario, answer.t), game.stop.toll
    if toll:
        whose, fall = "our" if toll.side == game.side else "the enemy's", "fall" if toll.hits > 1 else "falls"
        say(f"{when}: {toll.hits} of {whose} aircraft {fall} in this fight. Which? (A18)", "bold")
        fallen = [[name, n, answer.lose.get(name, 0)] for name, n in toll.among.items()]
        table(["", "in the fight", "lost"], fallen)
        say("Type go to accept, or lose to change them.", "bold")
        return
    say(f"{when}: the plotting table", "bold")
    rows = []
    for plot, place, fresh, may_be in game.stop.hostiles:
        number = f"{plot.number}{' new' * (plot.report == 1 and fresh)}"
        types = ", ".join(plot.types_met) or ", ".join(f"{name}?" for name in may_be)
        sends = [send for send in answer.send if send.plot == plot.number]
        to_send = ", ".join(f"{'patrol' if s.from_patrol else s.aircraft} of {s.unit}" for s in sends)
        to_send = to_send or ("ignored" if plot.number in answer.ignore else "")
        figures = plot.strength, plot.height_ft, plot.speed_mph, plot.fighters_sent
        rows.append([number, place + ", going home" * plot.homebound, types, to_send, *figures])
    table(["plot", "last seen", "types", "to send", "aircraft", "feet", "mph", "sent so far"], rows, left=4)
    say("Type go to accept, send or ignore to change it, or fly to leave the week to the doctrine.", "bold")


def squadrons(stop: Stop) -> None:
    if stop.squadrons:
        headings = ["unit", "type", "base", "aircraft", "ready", "on patrol", "flying or refuelling"]
        table(headings, [squadron[: len(headings)] for squadron in stop.squadrons], left=3)


def attacker(week: AttackerWeek) -> None:
    known = Intelligence(week)
    dates, title = f"{week.dates[0]} to {week.dates[-1]}", week.terms.sides.attacker.title
    say(f"Week {week.week} of {week.weeks}, {dates}: {title} intelligence", "bold")
    rows = [
        [u.unit, u.type, u.field, u.group, u.aircraft, u.ready, int(week.performance[u.type].reach_miles)]
        for u in week.units
    ]
    table(["unit", "type", "field", "fleet", "aircraft", "ready", "reach, miles"], rows, left=3)
    say()
    targets = []
    for site in dict.fromkeys([*known.cities, *known.guns]):
        builds = ", ".join(known.makes.get(site, "?" if site in known.cities else ()))
        heavy = known.guns[site][0] if site in known.guns else "?"
        light = known.guns.get(site, (0, 0))[1] or (0 if week.map[site].kind == "airfield" else "?")
        miles, damage = round(known.depth[site]), _damage(known.damage.get(site))
        targets.append([site, builds, miles, heavy, light, damage])
    if targets:
        table(["target", "builds", "miles", "heavy guns", "light guns", "damage"], targets, left=2)
        to_wreck = f" About {week.works_tonnes:.0f} tonnes wreck a works." if known.cities else ""
        say(f"Miles are from our nearest fighter field.{to_wreck}")
    for kind, names in (("Ports", known.sites("port")), ("Fighter bases", known.fighter_bases())):
        if names:
            say(f"{kind}: {', '.join(names)}.")


def _of_strafers(report: RaidReport) -> RaidReport:
    outcome = "strafed" if report.outcome == "bombed" else report.outcome
    return report._replace(outcome=outcome, bombers=0, fighters=report.bombers + report.fighters)


def _attackers_week(name: str, flown: Sequence[RaidReport]) -> Card:
    headings = ["raid", "target", "outcome", "bombers", "fighters", "lost", "to\nfighters", "to\nflak"]
    rows: list[list[object]] = []
    for r in flown:
        losses = r.lost, r.lost_to_fighters, r.lost_to_guns
        raid = r.raid, r.target, r.outcome.replace("_", " "), r.bombers, r.fighters
        rows.append([*raid, *losses, r.claims, _damage(r.damage)])
    lost, claims = sum(r.lost for r in flown), sum(r.claims for r in flown)
    fighters, flak = sum(r.lost_to_fighters for r in flown), sum(r.lost_to_guns for r in flown)
    rest = lost - fighters - flak
    notes = [
        f"We lost {lost} aircraft: {fighters} to fighters, {flak} to flak, and {rest} in other ways.",
        f"The crews claim {claims}. Crews usually claim too many.",
    ]
    return Card(f"{name} as the crews report it", (), [*headings, "claimed", "damage"], rows, notes, left=3)


def defender(week: DefenderWeek, weeks: int) -> None:
    say(f"Week {week.week} of {weeks}: {week.terms.sides.defender.force}'s state", "bold")
    rows = [
        [u.unit, u.type, u.field, u.aircraft, u.ready, week.guns.get(u.field, (0, 0))[1]] for u in week.units
    ]
    table(["unit", "type", "base", "aircraft", "ready", "light guns"], rows, left=3)
    say()
    works = [
        [name, w.place, w.makes, f"{w.per_week:g}", week.guns.get(w.place, (0, 0))[0], _damage(w.damage)]
        for name, w in week.works.items()
    ]
    table(["works", "city", "builds", "a week", "heavy guns", "damage"], works, left=3)
    say(f"Guns: {week.gun_pools[0]:,} heavy, {week.gun_pools[1]:,} light. Engines in stock: {week.engines}.")
    if week.week == 1:
        say("No guns stand anywhere until the first week's orders place them.")


def _defenders_week(name: str, events: Sequence[Record], scenario: AirScenario, strafed: set[str]) -> Card:
    attacks = [e for e in events if isinstance(e, Bombs)]
    rows: list[list[object]] = []
    for e in attacks:
        if e.aircraft > _PROBE_AIRCRAFT:
            attack, tonnes = ("strafed", 0) if e.raid in strafed else (e.attack, round(e.tonnes))
            rows.append([_when(scenario, e.t), e.site, _damage(e.damage), attack, e.aircraft, tonnes])
    probed = listed(dict.fromkeys(e.site for e in attacks if e.aircraft <= _PROBE_AIRCRAFT), None)
    ours, theirs = scenario.sides.defender.name, scenario.sides.attacker
    losses = (e for e in events if isinstance(e, Loss) and e.cause not in ("accident", "off_operations"))
    lost = Counter((e.side, e.on_ground) for e in losses)
    sorties = sum(e.aircraft for e in events if isinstance(e, Takeoff) and e.side == ours)
    note = (
        f"We flew {sorties:,} sorties, and lost {lost[ours, False]:,} fighters in the air and "
        f"{lost[ours, True]:,} on the ground. "
        f"{lost[theirs.name, False]:,} {theirs.adjective} aircraft came down."
    )
    probed = probed and f"One or two aircraft at a time also attacked {probed}."
    headings = ["when", "bombed", "damage", "attack", "aircraft", "tonnes"]
    return Card(f"{name} as it was seen from the ground", (), headings, rows, [note, probed], left=4)


def _when(scenario: AirScenario, t: float) -> str:
    day = scenario.start + timedelta(minutes=t)
    return f"{day.day} {day:%B}, {time_of_day(t)}"


def _damage(share: float | None) -> str:
    return "" if not share else "wrecked" if share >= 1 else percent(share)
