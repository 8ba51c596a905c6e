"""A campaign's report: one offline page of charts and tables, from the journal alone."""

from collections import Counter, defaultdict
from typing import Any, get_args

from matplotlib.figure import Figure

from airwar.core.escape import printable
from airwar.core.journal import Source
from airwar.events import air
from airwar.events.tables import Tables
from airwar.show import page as pages
from airwar.show.air import figures as charts, measures, summary
from airwar.show.air.campaign import Campaign, Raid, read_campaign
from airwar.show.charts import image
from airwar.show.opening import caveat

_MOST_LISTED = 10


def page(source: Source) -> str:
    campaign = read_campaign(source)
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
        charts={name: image(chart) for name, chart in charts.every(campaign).items()},
        losses=_losses(campaign),
        crews=_crews(campaign),
        interception=_interception(campaign.flown),
        misses=Counter(event.reason for event in campaign.of(air.Miss)).most_common(_MOST_LISTED),
        targets=measures.targets(campaign),
        costliest=_costliest(campaign),
        drawn=[(key, f"{value:.4g}") for key, value in campaign.header.drawn.items()],
    )


def figures(source: Source) -> dict[str, Figure]:
    return charts.every(read_campaign(source))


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


def _costliest(campaign: Campaign) -> list[list[Any]]:
    flown = (row for row in Tables(campaign.events).raids() if row["outcome"] != "not_flown")
    losses = campaign.sides.losses
    rows = sorted(flown, key=lambda row: -sum(row[column] for column in losses))
    columns = ("raid", "date", "bombers", "fighters", *losses)
    return [[row[column] for column in columns] for row in rows[:_MOST_LISTED]]
