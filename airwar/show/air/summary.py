"""How a campaign ended, and its losses week by week."""

import math
from collections.abc import Collection, Sequence
from datetime import date
from itertools import groupby

import msgspec

from airwar.core.result import Result
from airwar.events import air
from airwar.show.air.campaign import Campaign, Day
from airwar.show.air.header import Header
from airwar.show.card import Card

_READ = ("begin", "day", "raid", "loss", "verdict")


def card(result: Result) -> Card:
    events = air.read([event for event in result.events if event["kind"] in _READ])
    campaign = Campaign(msgspec.convert(result.header, Header), events)
    return weeks(campaign)._replace(sentences=[result.summary["verdict"], margin(campaign)])


def margin(campaign: Campaign) -> str:
    verdict = campaign.verdict
    if not verdict:
        return ""
    lowest, title = verdict.lowest_strength, campaign.sides.defender.title
    if verdict.decided_by and campaign.begin.days < campaign.scenario.victory.days:
        return ""  # the verdict says that nothing could be decided
    if measure := verdict.decided_by:
        whose = campaign.sides.attacker.title if measure == "endurance" else title
        what = "fighting strength" if measure == "strength" else measure
        return (
            f"Margin: {verdict.margin:+.1f}%. That is the distance of the {whose}'s {what} from its "
            f"threshold, as a percentage of the threshold. Below zero, the {title} is beaten."
        )
    weakest = "" if lowest is None else f" At its weakest the {title} had {lowest:,} fighters with pilots."
    return f"Margin: {verdict.margin:+,g}.{weakest}"


def weeks(campaign: Campaign) -> Card:
    """A row for each week and for the whole. Beside a column stand its usual range and its record, if any."""
    days, usual = campaign.days, campaign.scenario.usual
    spans = {str(week): list(span) for week, span in groupby(days, key=lambda day: day.figures["week"])}
    spans |= {"all": days} if len(spans) > 1 else {}
    known = {(span.start, span.end): span.ranges for span in usual.spans}
    ranges = [known.get((span[0].date, span[-1].date), {}) for span in spans.values()]
    defender, attacker = campaign.sides.defender.title, campaign.sides.attacker.title
    lost = f"{defender} lost\nin the air", "on the\nground", f"{attacker}\nlost"
    table, notes = [("week", list(spans)), ("dates", list(map(_dates, spans.values())))], []
    columns = dict(zip(campaign.sides.losses, lost, strict=True))
    if campaign.by_bombers:
        columns["lost_bombers"] = "bombers that\ndid not return"
    like_for_like = []
    raided = {raid.order.date for raid in campaign.raids.values()}
    for column, heading in columns.items():
        table.append((heading, [f"{sum(day.figures[column] for day in span):,}" for span in spans.values()]))
        has_range = heading != lost[1] and not (campaign.by_bombers and heading == lost[2])
        if has_range and any(column in found for found in ranges):
            table.append(("usual\nrange", [_range(found.get(column)) for found in ranges]))
            notes = [
                f"One run is one draw. The usual range held nine in ten of {usual.runs:,} runs of "
                f"{usual.scenario}, with its own plan and settings."
            ]
        if any(column in day.record for day in days) and campaign.by_bombers == (column == "lost_bombers"):
            table.append(("the\nrecord", [_recorded(span, column, raided) for span in spans.values()]))
            ours = sum(day.figures[column] for day in days if column in day.record)
            like_for_like.append(f"{ours:,} against its {table[-1][1][-1].rstrip('*')}")
    if any(cell.endswith("*") for _, cells in table for cell in cells):
        notes.append(
            "* The record covers only some of these days. "
            f"On all that it covers, this run lost {', and '.join(like_for_like)}."
        )
    rows = zip(*(cells for _, cells in table), strict=True)
    title = f"{campaign.title}, seed {campaign.header.seed}"
    return Card(title, [], [heading for heading, _ in table], list(map(list, rows)), notes, left=2)


def _dates(days: Sequence[Day]) -> str:
    first, last = days[0].date, days[-1].date
    if first == last:
        return f"{first.day} {first:%b}"
    return f"{first.day}{f' {first:%b}' * (first.month != last.month)}-{last.day} {last:%b}"


def _range(ends: tuple[float, float] | None) -> str:
    return f"{ends[0]:,.0f}-{ends[1]:,.0f}" if ends else ""


def _recorded(days: Sequence[Day], column: str, raided: Collection[date]) -> str:
    known = [day.record[column] for day in days if column in day.record]
    partial = any(column not in day.record and (day.date in raided or day.figures[column]) for day in days)
    return f"{math.fsum(known):,.0f}{'*' * partial}" if known else ""
