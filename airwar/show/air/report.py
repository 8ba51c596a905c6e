"""A campaign's report: one offline page of charts and tables, from the journal alone."""

import math
from collections import Counter, defaultdict
from typing import Any, get_args

from matplotlib.figure import Figure

from airwar.core.escape import printable
from airwar.core.journal import Source
from airwar.events import air
from airwar.show import page as pages
from airwar.show.air import figures as charts
from airwar.show.air import measures, summary
from airwar.show.air.campaign import Campaign, Raid, read_campaign
from airwar.show.charts import image
from airwar.show.opening import caveat

_MOST_LISTED = 10


def page(source: Source) -> str:
    campaign = read_campaign(source)
    flown, targets = _flown(campaign), _targets(campaign)
    aloft, _, attacker = campaign.sides.losses
    loss_columns = {aloft, attacker, "lost_bombers"}
    return pages.render(
        "air_report.html",
        title=printable(campaign.title),
        campaign=campaign,
        defender=campaign.sides.defender,
        attacker=campaign.sides.attacker,
        caveat=caveat(source),
        rule=campaign.scenario.victory if campaign.scenario.by_command_of_air else None,
        margin=summary.margin(campaign),
        weeks=summary.weeks(campaign),
        percent=measures.percent,
        recorded=sum(not loss_columns.isdisjoint(day.record) for day in campaign.days),
        charts={name: image(chart) for name, chart in charts.every(campaign, flown, targets).items()},
        losses=_losses(campaign),
        crews=_crews(campaign),
        interception=_interception(flown),
        misses=Counter(event.reason for event in campaign.of(air.Miss)).most_common(_MOST_LISTED),
        targets=targets,
        costliest=_costliest(flown, campaign.sides.losses),
        drawn=[(key, f"{value:.4g}") for key, value in campaign.header.drawn.items()],
    )


def figures(source: Source) -> dict[str, Figure]:
    campaign = read_campaign(source)
    return charts.every(campaign, _flown(campaign), _targets(campaign))


def _flown(campaign: Campaign) -> list[Raid]:
    return [raid for raid in campaign.raids.values() if raid.order.departs is not None]


def _losses(campaign: Campaign) -> dict[str, Any]:
    """A row for each type, and a column for each cause."""
    losses, sides = campaign.of(air.Loss), campaign.sides
    causes = [cause for cause, _ in Counter(loss.cause for loss in losses).most_common(charts.MOST_CAUSES)]
    by_type: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for loss in losses:
        by_type[loss.side, loss.type][loss.cause] += 1
    ranked = sorted(by_type.items(), key=lambda item: (item[0][0] != sides.defender.name, -item[1].total()))
    rows = [
        [sides.titles[side], name, counts.total(), *(counts[cause] or "" for cause in causes)]
        for (side, name), counts in ranked
    ]
    return {"headings": ["side", "type", "all", *(cause.replace("_", " ") for cause in causes)], "rows": rows}


def _crews(campaign: Campaign) -> dict[str, Any]:
    counts = Counter((loss.side, loss.crew) for loss in campaign.of(air.Loss))
    fates = get_args(air.Fate)
    headings = ["crews of aircraft destroyed", *fates]
    rows = [[name, *(counts[side, fate] for fate in fates)] for side, name in campaign.sides.titles.items()]
    if hurt := [event for event in campaign.of(air.Damaged) if event.wounded]:
        headings.append("also wounded, in damaged aircraft")
        for row, side in zip(rows, campaign.sides.titles, strict=True):
            row.append(sum(event.wounded for event in hurt if event.side == side))
    return {"headings": headings, "rows": rows}


def _interception(flown: list[Raid]) -> list[list[Any]]:
    bombing = [raid for raid in flown if raid.order.bombers]
    alone = [raid for raid in flown if not raid.order.bombers]
    groups = {"all raids flown": flown, "with bombers": bombing, "fighters alone": alone}
    rows = []
    for name, raids in groups.items():
        if raids:
            met = [sum(bool(raid.of(kind)) for raid in raids) for kind in (air.Plotted, air.Fight)]
            rows.append([name, len(raids), *(f"{n} ({n / len(raids):.0%})" for n in met)])
    return rows


def _targets(campaign: Campaign) -> list[charts.Target]:
    """Those that were bombed, the hardest hit first."""
    bombs, grounded = defaultdict(list), Counter[str]()
    for event in campaign.of(air.Bombs):
        bombs[event.site].append(event)
    by_night: dict[str, float] = defaultdict(float)
    for night in campaign.of(air.Background):
        for site, tonnes in night.night_tonnes.items():
            by_night[site] += tonnes
            bombs.setdefault(site, [])
    for raid in campaign.raids.values():
        grounded[raid.order.target] += sum(loss.on_ground for loss in raid.of(air.Loss))
    knocked_out = Counter(e.site for e in campaign.of(air.SiteChanged) if e.state in ("out", "wrecked"))
    targets = [
        charts.Target(
            name=site,
            raids=len({event.raid for event in events}),
            tonnes=math.fsum(event.tonnes for event in events),
            on_target=math.fsum(event.tonnes_on_target for event in events),
            by_night=by_night[site],
            worst_damage=max((event.damage for event in events), default=0.0),
            knocked_out=knocked_out[site],
            grounded=grounded[site],
        )
        for site, events in bombs.items()
    ]
    return sorted(targets, key=lambda target: (-target.on_target - target.by_night, target.name))


def _costliest(flown: list[Raid], losses: tuple[str, ...]) -> list[list[Any]]:
    rows = sorted((raid.row() for raid in flown), key=lambda row: -sum(row[column] for column in losses))
    columns = ("raid", "date", "bombers", "fighters", *losses)
    return [[row[column] for column in columns] for row in rows[:_MOST_LISTED]]
