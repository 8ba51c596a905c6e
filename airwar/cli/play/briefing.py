"""What a person playing the air game is told: his own side's view, and nothing more (A5)."""

from collections import Counter
from collections.abc import Sequence

from airwar.air.command.commanders.intelligence import Intelligence
from airwar.air.scenario.settings import Victory
from airwar.air.scenario.sides import Sides
from airwar.air.world.views import AttackerWeek, DefenderWeek, RaidReport
from airwar.events.air import Bombs, Loss, Record, Takeoff
from airwar.show.air.measures import percent
from airwar.show.terminal import say, table


def verdict(rule: Victory, sides: Sides) -> None:
    """History's rule, which both sides know."""
    say(
        f"{sides.defender.force} is beaten if, over {rule.opposition_days} days of heavy raids, it matches "
        f"under {rule.threshold_opposition:.0%} of the daylight bombers with a fighter in action (up to "
        f"{rule.most_bombers} a day need matching); "
        f"or if for {rule.days} days it has fewer than {rule.threshold_fighters} fighters with an "
        f"operational pilot and a field to fly from. Neither counts while the {sides.attacker.title} has "
        f"under {rule.threshold_endurance:.0%} of its fighter or bomber crews left."
    )


def attacker(week: AttackerWeek) -> None:
    known = Intelligence(week)
    dates, title = f"{week.dates[0]} to {week.dates[-1]}", week.terms.sides.attacker.title
    say(f"Week {week.week} of {week.weeks}, {dates}: {title} intelligence", "bold")
    rows = [
        [u.unit, u.type, u.field, u.group, u.aircraft, u.ready, round(week.performance[u.type].reach_miles)]
        for u in week.units
    ]
    table(["unit", "type", "field", "fleet", "aircraft", "ready", "reach, miles"], rows, left=3)
    say()
    sites = dict.fromkeys([*known.cities, *known.guns])
    table(
        ["target", "builds", "miles", "heavy guns", "light guns", "damage"],
        [
            [
                site,
                ", ".join(known.makes.get(site, "?" if site in known.cities else ())),
                round(known.depth[site]),
                known.guns[site][0] if site in known.guns else "?",
                known.guns.get(site, (0, 0))[1] or (0 if week.map[site].kind == "airfield" else "?"),
                _damage(known.damage.get(site)),
            ]
            for site in sites
        ],
        left=2,
    )
    say(f"Miles are from our nearest fighter field. About {week.works_tonnes:.0f} tonnes wreck a works.")
    for kind, names in (("Ports", known.sites("port")), ("Fighter bases", known.fighter_bases())):
        if names:
            say(f"{kind}: {', '.join(names)}.")


def attackers_week(number: int, reports: Sequence[RaidReport]) -> None:
    flown = [report for report in reports if report.week == number]
    say(f"Week {number} as the crews report it", "bold")
    table(
        [
            "raid",
            "target",
            "outcome",
            "bombers",
            "fighters",
            "lost",
            "to\nfighters",
            "to\nflak",
            "claimed",
            "damage",
        ],
        [
            [
                r.raid,
                r.target,
                r.outcome.replace("_", " "),
                r.bombers,
                r.fighters,
                r.lost,
                r.lost_to_fighters,
                r.lost_to_guns,
                r.claims,
                _damage(r.damage),
            ]
            for r in flown
        ],
        left=3,
    )
    lost, claims = sum(r.lost for r in flown), sum(r.claims for r in flown)
    fighters, flak = sum(r.lost_to_fighters for r in flown), sum(r.lost_to_guns for r in flown)
    say(f"We lost {lost} aircraft: {fighters} to fighters, {flak} to flak, and the rest in other ways.")
    say(f"The crews claim {claims}. They overclaim.")


def defender(week: DefenderWeek, weeks: int) -> None:
    say(f"Week {week.week} of {weeks}: {week.terms.sides.defender.force}'s state", "bold")
    rows = [
        [u.unit, u.type, u.field, u.aircraft, u.ready, week.guns.get(u.field, (0, 0))[1]] for u in week.units
    ]
    table(["unit", "type", "base", "aircraft", "ready", "light guns"], rows, left=3)
    say()
    table(
        ["works", "city", "builds", "a week", "heavy guns", "damage"],
        [
            [name, w.place, w.makes, f"{w.per_week:g}", week.guns.get(w.place, (0, 0))[0], _damage(w.damage)]
            for name, w in week.works.items()
        ],
        left=3,
    )
    say(f"Guns: {week.gun_pools[0]:,} heavy, {week.gun_pools[1]:,} light. Engines in stock: {week.engines}.")
    if week.week == 1:
        say("No guns stand anywhere until the first week's orders place them.")


def defenders_week(number: int, events: Sequence[Record], sides: Sides) -> None:
    say(f"Week {number} as it was seen from the ground", "bold")
    table(
        ["bombed", "attack", "aircraft", "tonnes", "damage"],
        [
            [e.site, e.attack, e.aircraft, round(e.tonnes), _damage(e.damage)]
            for e in events
            if isinstance(e, Bombs)
        ],
        left=2,
    )
    ours, theirs = sides.defender.name, sides.attacker
    lost = Counter(
        (e.side, e.on_ground)
        for e in events
        if isinstance(e, Loss) and e.cause not in ("accident", "off_operations")
    )
    sorties = sum(e.aircraft for e in events if isinstance(e, Takeoff) and e.side == ours)
    say(
        f"We flew {sorties:,} sorties, and lost {lost[ours, False]} fighters in the air and "
        f"{lost[ours, True]} on the ground. {lost[theirs.name, False]} {theirs.adjective} aircraft came down."
    )


def _damage(share: float | None) -> str:
    return "" if not share else "wrecked" if share >= 1 else percent(share)
