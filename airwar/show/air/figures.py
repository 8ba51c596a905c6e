"""The charts of a campaign's report."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from datetime import date, timedelta
from itertools import accumulate
from typing import Any

from matplotlib.dates import AutoDateLocator, DateFormatter
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from airwar.core.escape import printable
from airwar.core.words import counted
from airwar.events import air
from airwar.show import charts
from airwar.show.air import measures
from airwar.show.air.campaign import Campaign, Day
from airwar.show.charts import BLUE, GREEN, GREY, INK, ORANGE, PALETTE, SKY, VERMILION, Axes, short

MOST_CAUSES = 12
_MOST_BARS = 20
_LONGEST_LABEL = 28


def every(campaign: Campaign) -> dict[str, Figure]:
    if not campaign.days:
        return {}

    def drawn(fill: Callable[[Figure, Campaign], None], height: float = 3.2) -> Figure:
        with charts.figure(height=height) as chart:
            fill(chart, campaign)
        return chart

    judged, targets = campaign.scenario.by_command_of_air, measures.targets(campaign)
    found = {
        "daily": drawn(_daily, height=5),
        "cumulative": drawn(_cumulative),
        "opposition": drawn(_opposition, height=3.4) if judged else None,
        "strength": drawn(_strength),
        "reserves": drawn(_reserves, height=6) if judged else None,
        "industry": drawn(_industry),
        "causes": drawn(_causes) if campaign.of(air.Loss) else None,
        "interception": drawn(_interception, height=2.8),
        "damage": drawn(lambda chart, _: _damage(chart, targets)) if targets else None,
    }
    return {name: chart for name, chart in found.items() if chart}


def _losses(campaign: Campaign) -> list[tuple[str, str, str]]:
    defender, attacker = campaign.sides.defender, campaign.sides.attacker
    column = "lost_bombers" if campaign.by_bombers else f"{attacker.name}_losses"
    what = "bombers" if campaign.by_bombers else "aircraft"
    return [
        (f"{defender.name}_losses", f"{defender.title} fighters lost in the air", BLUE),
        (column, f"{attacker.title} {what} lost", VERMILION),
    ]


def _daily(chart: Figure, campaign: Campaign) -> None:
    days = campaign.days
    for axes, (column, title, colour) in zip(chart.subplots(2), _losses(campaign), strict=True):
        dates, lost = [day.date for day in days], [day.figures[column] for day in days]
        axes.bar(dates, lost, color=colour, alpha=0.75, label="simulated")
        _record(axes, days, column)
        _finish(axes, f"{title}, each day", days)


def _cumulative(chart: Figure, campaign: Campaign) -> None:
    days = campaign.days
    for axes, (column, title, colour) in zip(chart.subplots(1, 2), _losses(campaign), strict=True):
        _running(axes, days, [day.figures[column] for day in days], color=colour, label="simulated")
        known = [day for day in days if column in day.record]
        if 0 < len(known) < len(days):
            lost = [day.figures[column] for day in known]
            _running(axes, known, lost, color=colour, ls=":", label="simulated, on the record's days")
        if known:
            recorded = [day.record[column] for day in known]
            _running(axes, known, recorded, color=INK, ls="--", label="record")
            low, high = (list(accumulate(_bound(known, column, end))) for end in ("min", "max"))
            axes.fill_between([day.date for day in known], low, high, color=GREY, alpha=0.25, lw=0)
        _finish(axes, f"{title}, running total", days, columns=2)


def _opposition(chart: Figure, campaign: Campaign) -> None:
    days, rule = measures.opposition(campaign), campaign.scenario.victory
    axes: Axes = chart.subplots()
    heavy = f"a day of {rule.raiding_bombers:,} bombers or more"
    for in_force, colour, label in ((True, SKY, heavy), (False, "#cccccc", "a lighter day")):
        if raided := [day for day in days if day.share is not None and day.in_force == in_force]:
            when, shares = [day.date for day in raided], [day.share for day in raided]
            axes.bar(when, shares, color=colour, alpha=0.7, label=label)
            # A day on which nobody opposed the bombers must not look like one without them.
            unopposed = [day.date for day in raided if not day.share]
            axes.plot(unopposed, [0] * len(unopposed), "s", color=colour, clip_on=False, zorder=3)
    judged = [math.nan if day.judged is None else day.judged for day in days]
    label = f"judged: the last {counted(rule.opposition_days, 'day')}"
    axes.plot([day.date for day in days], judged, "o-", ms=4, color=BLUE, label=label, clip_on=False)
    if rule.threshold_opposition:
        axes.axhline(rule.threshold_opposition, color=INK, ls=":", label="threshold of defeat")
    axes.set_ylim(0, 1)
    _finish(axes, "Opposition: daylight bombers matched by a fighter", campaign.days, columns=4)
    axes.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(PercentFormatter(1))


def _strength(chart: Figure, campaign: Campaign) -> None:
    sides, days = campaign.sides, campaign.days
    defender, attacker = chart.subplots(1, 2)
    _mornings(defender, campaign, "defender_serviceable", "serviceable fighters", SKY)
    if campaign.scenario.by_command_of_air:
        _mornings(defender, campaign, "defender_ready", "fighting strength", BLUE)
    else:
        _mornings(defender, campaign, "defender_ready", "of those, with pilots", BLUE, ":")
        _mornings(defender, campaign, "defender_pilots", "pilots", GREEN, "--")
    _mornings(attacker, campaign, "attacker_serviceable", "serviceable aircraft", VERMILION)
    if campaign.verdict and campaign.verdict.threshold:
        defender.axhline(campaign.verdict.threshold, color=INK, ls=":", label="threshold of defeat")
    _finish(defender, f"{sides.defender.force} at 09:00", days, columns=2)
    _finish(attacker, f"{sides.attacker.force} at 09:00", days)


def _reserves(chart: Figure, campaign: Campaign) -> None:
    days, defender = campaign.days, campaign.sides.defender
    pilots, casualties, stores, crews = chart.subplots(2, 2).flat
    _mornings(pilots, campaign, "defender_pilots", "all", GREEN)
    _mornings(pilots, campaign, "defender_operational_pilots", "operational", BLUE)
    _finish(pilots, f"{defender.title} pilots at 09:00", days, columns=2)
    hurt = [day.figures[f"{defender.name}_pilot_casualties"] for day in days]
    casualties.bar([day.date for day in days], hurt, color=BLUE, alpha=0.75, label="simulated")
    _record(casualties, days, f"{defender.name}_pilot_casualties")
    _finish(casualties, f"{defender.title} pilot casualties, each day", days)
    _mornings(stores, campaign, "defender_stores", "simulated", BLUE)
    _finish(stores, f"{defender.adjective} fighters in store at 09:00", days)
    _mornings(crews, campaign, "attacker_crews", "simulated", VERMILION)
    _finish(crews, f"{campaign.sides.attacker.title} crews at 09:00", days)


def _mornings(axes: Axes, campaign: Campaign, field: str, label: str, colour: str, style: str = "-") -> None:
    """One figure of the morning returns, and its record in the same colour."""
    column, days = air.keys_of(air.Strength, campaign.sides.names)[field], campaign.days
    dates, values = [day.date for day in days], [day.figures[column] for day in days]
    axes.plot(dates, values, style, marker=".", ms=3, color=colour, label=label)
    _record(axes, days, column, "record" if label == "simulated" else f"record: {label}", colour)


def _record(axes: Axes, days: list[Day], column: str, label: str = "record", colour: str = INK) -> None:
    if known := [day for day in days if column in day.record]:
        when, figures = [day.date for day in known], [day.record[column] for day in known]
        axes.plot(when, figures, "o", ms=3.5 if colour == INK else 5, color=colour, mec=INK, label=label)
        axes.vlines(when, _bound(known, column, "min"), _bound(known, column, "max"), color=INK, lw=1)


def _industry(chart: Figure, campaign: Campaign) -> None:
    evenings = campaign.of(air.Industry)
    dates = [day.date for day in campaign.days][: len(evenings)]
    evenings = evenings[: len(dates)]
    defender, (aloft, grounded, _) = campaign.sides.defender, campaign.sides.losses
    types = [name for name, kind in campaign.begin.types.items() if kind.side == defender.name]
    lost = [day.figures[aloft] + day.figures[grounded] for day in campaign.days]
    stock = [event.engines for event in evenings]
    airframes, *others = chart.subplots(1, 2 if any(stock) else 1, squeeze=False).flat
    for key, colour in (("built", BLUE), ("repaired", GREEN)):
        daily = (sum(getattr(event, key).get(name, 0) for name in types) for event in evenings)
        airframes.plot(dates, list(accumulate(daily)), marker=".", ms=3, color=colour, label=key)
    _running(airframes, campaign.days, lost, color=INK, ls="--", label="destroyed, aloft or not")
    _finish(airframes, f"{defender.adjective} fighter production, running total", campaign.days)
    for engines in others:
        engines.plot(dates, stock, marker=".", ms=3, color=ORANGE, label="in stock at the day's end")
        _finish(engines, "Engines", campaign.days)


def _causes(chart: Figure, campaign: Campaign) -> None:
    losses, sides = campaign.of(air.Loss), campaign.sides
    types = [pair for pair, _ in Counter((e.side, e.type) for e in losses).most_common(_MOST_BARS)]
    types.sort(key=lambda pair: pair[0] != sides.defender.name)
    counts = Counter((e.side, e.type, e.cause) for e in losses)
    chart.set_figheight(1.2 + 0.25 * len(types))
    axes, left = chart.subplots(), [0] * len(types)
    for number, (cause, _) in enumerate(Counter(e.cause for e in losses).most_common(MOST_CAUSES)):
        widths, colour = [counts[*pair, cause] for pair in types], PALETTE[number % len(PALETTE)]
        label, hatch = short(cause.replace("_", " "), _LONGEST_LABEL), "////" * (number // len(PALETTE))
        axes.barh(range(len(types)), widths, left=left, color=colour, hatch=hatch, label=label)
        left = [a + b for a, b in zip(left, widths, strict=True)]
    axes.set_xlim(0, max(left) * 1.05)
    names = [f"{name} ({sides.titles[side]})" for side, name in types]
    _bars(axes, "Aircraft destroyed, by cause", names)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    chart.legend(loc="outside right upper")


def _interception(chart: Figure, campaign: Campaign) -> None:
    met: dict[date, list[bool]] = defaultdict(list)
    for raid in campaign.flown:
        met[raid.order.date].append(bool(raid.of(air.Fight)))
    dates = [day.date for day in campaign.days]
    axes: Axes = chart.subplots()
    axes.bar(dates, [len(met[day]) for day in dates], color="#cccccc", label="flown")
    axes.bar(dates, [sum(met[day]) for day in dates], color=BLUE, label="met by fighters")
    _finish(axes, "Raids each day", campaign.days)


def _damage(chart: Figure, targets: list[measures.Target]) -> None:
    shown = targets[:_MOST_BARS]
    chart.set_figheight(1.2 + 0.22 * len(shown))
    (tonnes, damage), rows = chart.subplots(1, 2, sharey=True), range(len(shown))
    tonnes.barh(rows, [target.tonnes for target in shown], color="#cccccc", label="dropped")
    tonnes.barh(rows, [target.on_target for target in shown], color=VERMILION, label="on target")
    if any(nights := [target.by_night for target in shown]):
        by_day = [target.tonnes for target in shown]
        tonnes.barh(rows, nights, left=by_day, color=BLUE, label="on target by night")
    tonnes.legend(loc="upper center", bbox_to_anchor=(0.5, 0), borderaxespad=2, ncols=3)
    damage.barh(rows, [target.worst_damage for target in shown], color=ORANGE)
    for row, target in enumerate(shown):
        if target.worst_damage < 0.01:  # or a city under hundreds of tonnes would seem untouched
            damage.text(0.015, row, measures.percent(target.worst_damage), va="center", color=GREY)
    damage.set_xlim(0, 1)
    damage.xaxis.set_major_formatter(PercentFormatter(1))
    _bars(tonnes, "Tonnes of bombs", [target.name for target in shown])
    _bars(damage, "Worst damage after a raid", [target.name for target in shown])


def _bound(days: list[Day], column: str, end: str) -> list[float]:
    return [day.record.get(f"{column}_{end}", day.record[column]) for day in days]


def _running(axes: Axes, days: list[Day], values: Sequence[float], **style: Any) -> None:
    axes.plot([day.date for day in days], list(accumulate(values)), marker=".", ms=3, **style)


def _finish(axes: Axes, title: str, days: list[Day], columns: int = 3) -> None:
    axes.set_title(printable(title))
    dates = [day.date for day in days]
    axes.set_xlim(min(dates) - timedelta(days=1), max(dates) + timedelta(days=1))
    axes.set_ylim(0, max(1, axes.get_ylim()[1]) * 1.05)
    axes.xaxis.set_major_locator(AutoDateLocator(minticks=2, maxticks=8, interval_multiples=False))  # type: ignore[no-untyped-call]
    axes.xaxis.set_major_formatter(DateFormatter("%d %b"))  # type: ignore[no-untyped-call]
    axes.yaxis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10], integer=True))
    axes.legend(loc="upper center", bbox_to_anchor=(0.5, 0), borderaxespad=2, ncols=columns)


def _bars(axes: Axes, title: str, names: list[str]) -> None:
    axes.set_title(title)
    axes.set_yticks(range(len(names)), [short(name, _LONGEST_LABEL) for name in names])
    axes.set_ylim(len(names) - 0.4, -0.6)
    axes.grid(visible=False, axis="y")
