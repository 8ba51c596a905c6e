"""The list of a campaign's raids, and one raid told in words."""

import datetime
from collections.abc import Iterable, Iterator
from typing import Any

from airwar.core.errors import InputError, Origin, quote, suggest
from airwar.core.escape import printable
from airwar.core.journal import Source
from airwar.core.words import counted
from airwar.events import air
from airwar.events.tables import Tables
from airwar.show import terminal
from airwar.show.air import retelling, story
from airwar.show.air.campaign import OUTLINE, Campaign, Raid, count_losses, read_campaign
from airwar.show.air.extract import extract
from airwar.show.sides import Sides

_LISTED = (*OUTLINE, air.Takeoff, air.PatrolDiverted, air.Fight, air.Loss, air.Bombs, air.RaidOver)
_HEADINGS = ("raid", "take-off", "target", "outcome", "force")
_TEXT_COLUMNS = 4
_WIDEST = 40
_KEY = "The force is bombers+fighters. The last two columns are losses; + adds the {}'s on the ground."


class Told(dict[str, Any]):
    """What --json prints. To put it in words takes the sides' titles too."""

    def __init__(self, sides: Sides, facts: dict[str, Any]) -> None:
        super().__init__(facts)
        self.sides = sides


def data(
    source: Source,
    date: datetime.date | None = None,
    target: str | None = None,
    unit: str | None = None,
    raid: str | None = None,
    listing: bool = False,
) -> Told:
    """One raid's story if `raid` is given; otherwise the raids that pass the filters."""
    if raid is not None:
        return _told(source, raid)
    campaign = read_campaign(source, _LISTED if unit is None else (*_LISTED, air.Units))
    raids = list(campaign.raids.values())
    if date is not None:
        campaign.check_date(date)
        raids = [each for each in raids if each.order.date == date]
    if target is not None:
        aimed_at = (each.order.target for each in campaign.raids.values())
        targets = _matching(target, [*aimed_at, *campaign.scenario.sites], "target")
        raids = [each for each in raids if each.order.target in targets]
    if unit is not None:
        named = [event.unit for event in campaign.of(air.Takeoff)]
        named += [row.unit for event in campaign.of(air.Units) for row in event.units]
        units = _matching(unit, named, "unit")
        raids = [each for each in raids if not units.isdisjoint(each.units())]
    listed = Told(campaign.sides, {"raids": [_row(campaign, each) for each in raids]})
    if target is None and unit is None:
        strays = (e for e in campaign.of(air.Loss) if e.raid is None and date in (None, campaign.date_of(e)))
        listed["background"] = count_losses(strays, campaign.sides)
    return listed


def show(told: Told) -> None:
    if "raids" in told:
        _show_list(told)
        return
    for line, stressed in lines(told):
        terminal.say(line, "bold" if stressed else "")


def lines(told: Told) -> Iterator[tuple[str, bool]]:
    """A raid's story, and whether each line stands out."""
    yield printable(f"Raid {told['raid']}: {told['target']}, {told['date']}"), True
    for line in told["timeline"]:
        yield printable(f"{line['time']}  {line['text']}"), line["kind"] in ("loss", "bombs")
    if told["outcome"] == "unfinished":
        yield f"The journal ends before this raid does. So far: {story.toll(told, told.sides)}", False


def _show_list(listed: Told) -> None:
    raids, sides = listed["raids"], listed.sides
    if raids:
        _show_rows([(*_HEADINGS, *sides.titles.values()), *(_cells(raid, sides) for raid in raids)])
        terminal.say(_KEY.format(sides.defender.title), "dim")
        totals = {column: sum(raid[column] for raid in raids) for column in sides.losses}
        terminal.say(f"{counted(len(raids), 'raid')}. {story.toll(totals, sides)}")
    else:
        terminal.say("No raids.")
    if "background" in listed:
        toll = story.toll(listed["background"], sides)
        terminal.say(f"Outside raids (accidents, reconnaissance, night). {toll}")


def _cells(raid: dict[str, Any], sides: Sides) -> tuple[str, ...]:
    aloft, grounded, attacker = (str(raid[column]) for column in sides.losses)
    words = raid["raid"], f"{raid['date']} {raid['time']}", raid["target"], raid["outcome"].replace("_", " ")
    return *words, f"{raid['bombers']}+{raid['fighters']}", f"{aloft}+{grounded}".removesuffix("+0"), attacker


def _show_rows(rows: list[tuple[str, ...]]) -> None:
    """Not `terminal.table`, which is slow for hundreds of rows and would fold an id that is to be copied."""
    rows = [tuple(map(printable, row)) for row in rows]
    widths = [min(max(map(len, column)), _WIDEST) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = enumerate(zip(row, widths, strict=True))
        padded = (cell.ljust(width) if n < _TEXT_COLUMNS else cell.rjust(width) for n, (cell, width) in cells)
        print("  ".join(padded))


def _row(campaign: Campaign, raid: Raid) -> dict[str, Any]:
    return Tables([campaign.begin, *raid.events]).raids()[-1]


def _told(source: Source, name: str) -> Told:
    part = extract(source, name, None, written=True)
    pairs = zip(part.events, part.written, strict=True)
    own = [(event, fields) for event, fields in pairs if air.raid_of(event) == part.raid]
    sides = part.campaign.sides
    raid = Raid(part.campaign.raid(name).order, [event for event, _ in own], sides)
    retold = retelling.retold(Campaign(part.campaign.header, raid.events)).events
    events = [
        {"time": air.time_of_day(e.t), **fields, "text": story.sentence(e, sides)}
        for e, (_, fields) in zip(retold, own, strict=True)
    ]
    timeline = [{"time": air.time_of_day(line["t"]), **line} for line in story.timeline(retold, sides)]
    return Told(
        sides, _row(part.campaign, raid) | {"units": raid.units(), "timeline": timeline, "events": events}
    )


def _matching(text: str, names: Iterable[str], what: str) -> set[str]:
    """The name itself, in any case; failing that, those that hold it as a word, or else at all."""
    folded, wanted = {name: name.casefold() for name in names}, text.strip().casefold()
    found = {name for name, plain in folded.items() if plain == wanted}
    found = found or {name for name, plain in folded.items() if f" {wanted} " in f" {plain} "}
    found = found or {name for name, plain in folded.items() if wanted and wanted in plain}
    if not found:
        raise InputError(f"there is no {what} {quote(text)}. {suggest(text, folded)}", Origin(f"--{what}"))
    return found
