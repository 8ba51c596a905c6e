"""The list of a campaign's raids, and one raid told in words."""

import datetime
from collections.abc import Iterable
from typing import Any

from airwar.core.errors import InputError, Origin, quote, suggest
from airwar.core.escape import printable
from airwar.core.journal import Logged
from airwar.show import terminal
from airwar.show.air import story
from airwar.show.air.campaign import Campaign, Raid, count_losses

_HEADINGS = ("raid", "take-off", "target", "outcome", "force", "RAF", "Luftwaffe")
_TEXT_COLUMNS = 4
_WIDEST = 40
_KEY = "The force is bombers+fighters. The last two columns are losses; + adds the RAF's on the ground."


def data(
    logged: Logged,
    date: datetime.date | None = None,
    target: str | None = None,
    unit: str | None = None,
    raid: str | None = None,
    listing: bool = False,
) -> dict[str, Any]:
    """One raid's story if `raid` is given; otherwise the raids that pass the filters."""
    campaign = Campaign(logged.header, logged.events)
    if raid is not None:
        return _told(campaign.raid(raid))
    raids = list(campaign.raids.values())
    if date is not None:
        campaign.check_date(date)
        raids = [each for each in raids if each.order["date"] == date.isoformat()]
    if target is not None:
        aimed_at = (each.order["target"] for each in campaign.raids.values())
        targets = _matching(target, [*aimed_at, *campaign.sites], "target")
        raids = [each for each in raids if each.order["target"] in targets]
    if unit is not None:
        named = [event["unit"] for event in campaign.of("takeoff")]
        named += [row[0] for event in campaign.of("units") for row in event["units"]]
        units = _matching(unit, named, "unit")
        raids = [each for each in raids if not units.isdisjoint(each.units())]
    listed: dict[str, Any] = {"raids": [each.row() for each in raids]}
    if target is None and unit is None:
        strays = (e for e in campaign.of("loss") if e["raid"] is None and date in (None, campaign.date_of(e)))
        listed["background"] = count_losses(strays)
    return listed


def show(told: dict[str, Any]) -> None:
    if "raids" in told:
        _show_list(told)
        return
    terminal.say(f"Raid {told['raid']}: {told['target']}, {told['date']}", "bold")
    for line in told["timeline"]:
        terminal.say(f"{line['time']}  {line['text']}", "bold" if line["kind"] in ("loss", "bombs") else "")
    if told["outcome"] == "unfinished":
        terminal.say(f"The journal ends before this raid does. So far: {story.toll(told)}")


def _show_list(listed: dict[str, Any]) -> None:
    raids = listed["raids"]
    if raids:
        _show_rows([_HEADINGS, *map(_cells, raids)])
        terminal.say(_KEY, "dim")
        totals = {column: sum(raid[column] for raid in raids) for column in count_losses([])}
        terminal.say(f"{story.counted(len(raids), 'raid')}. {story.toll(totals)}")
    else:
        terminal.say("No raids.")
    if "background" in listed:
        terminal.say(f"Outside raids (accidents, reconnaissance, night): {story.toll(listed['background'])}")


def _cells(raid: dict[str, Any]) -> tuple[str, ...]:
    grounded = f"+{raid['raf_ground_losses']}" if raid["raf_ground_losses"] else ""
    words = (
        raid["raid"],
        f"{raid['date']} {raid['time']}",
        raid["target"],
        raid["outcome"].replace("_", " "),
    )
    figures = (
        f"{raid['bombers']}+{raid['fighters']}",
        f"{raid['raf_losses']}{grounded}",
        raid["luftwaffe_losses"],
    )
    return tuple(map(printable, (*words, *figures)))


def _show_rows(rows: list[tuple[str, ...]]) -> None:
    """Not `terminal.table`, which is slow for hundreds of rows and would fold an id that is to be copied."""
    widths = [min(max(map(len, column)), _WIDEST) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = enumerate(zip(row, widths, strict=True))
        print(
            "  ".join(
                cell.ljust(width) if n < _TEXT_COLUMNS else cell.rjust(width) for n, (cell, width) in cells
            )
        )


def _told(raid: Raid) -> dict[str, Any]:
    events = [{"time": story.clock(e["t"]), **e, "text": story.sentence(e)} for e in raid.events]
    timeline = [{"time": story.clock(line["t"]), **line} for line in story.timeline(raid.events)]
    return raid.row() | {"units": raid.units(), "timeline": timeline, "events": events}


def _matching(text: str, names: Iterable[str], what: str) -> set[str]:
    """The name itself, in any case; failing that, those that hold it as a word, or else at all."""
    folded, wanted = {name: name.casefold() for name in names}, text.strip().casefold()
    found = {name for name, plain in folded.items() if plain == wanted}
    found = found or {name for name, plain in folded.items() if f" {wanted} " in f" {plain} "}
    found = found or {name for name, plain in folded.items() if wanted and wanted in plain}
    if not found:
        raise InputError(f"there is no {what} {quote(text)}. {suggest(text, folded)}", Origin(f"--{what}"))
    return found
