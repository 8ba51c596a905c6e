"""A page's data for one side alone. The whole viewer hides the other side's secrets, and this has none."""

from typing import Any

from msgspec.structs import replace

from airwar.events import air
from airwar.show.air.campaign import Campaign, Raid
from airwar.show.air.view import ground, raids, tracks
from airwar.show.air.view.excerpt import Excerpt
from airwar.show.air.view.knowledge import HEAVY_TONNES, Knowledge

_ROUTINE = ("takeoff", "land", "refuelled", "plot_ended")


def scene(shown: Excerpt, side: str) -> dict[str, Any]:
    """All that changes, in the viewer's form."""
    campaign, end = shown.campaign, shown.end
    defends = side == campaign.sides.defender.name
    numbers: dict[str | None, int] = {name: n for n, name in enumerate(_known_raids(campaign, side))}
    flights = [flight for flight in tracks.flights(campaign, numbers, end) if flight["side"] == side]
    places = ground.changing(shown, side)
    if not defends:
        places["sites"] = [_outwardly(s, side) for s in places["sites"] if s["kind"] != "headquarters"]
    for state in (state for site in places["sites"] for state in site["history"] if "tonnes" in state):
        state["tonnes"] = _unweighed(state["tonnes"])
    plots = tracks.plots(campaign, numbers, end) if defends else []
    return {"flights": flights, "plots": plots, **_told(campaign, side, end), **places}


def news(campaign: Campaign, side: str, since: float) -> list[tuple[float, str, str]]:
    """What the side has heard after a time: when, of which raid, and the words."""
    told = _told(campaign, side, since)
    lines = [
        (t, raid["id"], told["texts"][number])
        for raid in told["raids"]
        for t, kind, number in raid["lines"][side]
        if t > since and kind not in _ROUTINE
    ]
    return sorted(lines, key=lambda line: line[0])


def _known_raids(campaign: Campaign, side: str) -> list[str]:
    """In the order in which the side learnt of them."""
    if side != campaign.sides.defender.name:
        return list(campaign.raids)
    return list(dict.fromkeys(e.raid for e in campaign.of(air.Plotted) if e.raid in campaign.raids))


def _told(campaign: Campaign, side: str, end: float) -> dict[str, Any]:
    views, texts = [Knowledge(side, campaign, to_player=True)], raids.Texts({"": 0})
    known = [_own_ending(campaign.raids[name], side) for name in _known_raids(campaign, side)]
    marks = raids.marks(campaign, views, texts)
    for mark in marks:
        if mark["kind"] == "fight":
            del mark["size"]
        elif mark["kind"] == "bombs" and views[0].defends:
            mark["size"] = _unweighed(mark["size"])
    lines = [{side: _once(raids.lines(raid, views, texts)[side])} for raid in known]
    return {
        "raids": [_raid(raid, side, end) | {"lines": told} for raid, told in zip(known, lines, strict=True)],
        "marks": _once([mark for mark in marks if mark[side]]),
        "texts": list(texts),
    }


def _once(items: list[Any]) -> list[Any]:
    """The journal has a fight for each squadron in it, which would let the attacker count them."""
    return list({repr(item): item for item in items}.values())


def _unweighed(tonnes: float) -> float:
    """The defender can tell only a heavy attack from a light one."""
    return HEAVY_TONNES if tonnes >= HEAVY_TONNES else tonnes and HEAVY_TONNES / 5


def _own_ending(raid: Raid, side: str) -> Raid:
    """The journal ends a raid when both sides have landed, which would tell one side of the other."""
    events = [e for e in raid.events if not isinstance(e, air.Land) or e.side == side]
    last = max((e.t for e in events if isinstance(e, air.Land | air.Loss) and e.side == side), default=None)
    ended = [replace(e, t=last) if last and isinstance(e, air.RaidOver) else e for e in events]
    return Raid(raid.order, ended, raid.sides)


def _raid(raid: Raid, side: str, end: float) -> dict[str, Any]:
    whole = raids.outline(raid, end)
    losses = dict.fromkeys(raid.sides.titles, 0) | {side: whole["losses"][side]}
    if side != raid.sides.defender.name:
        return whole | {"plotted": None, "losses": losses}
    plotted, ended = whole["plotted"], raid.of(air.PlotEnded)
    return {
        "id": f"Hostile {plotted['plot']}",  # its own id names its target
        "t": plotted["t"],
        "until": ended[-1].t if ended else end,
        "losses": losses,
        "plotted": plotted,
    }


def _outwardly(site: dict[str, Any], side: str) -> dict[str, Any]:
    if site["side"] == side:
        return site
    kind = "airfield" if site["kind"] == "sector" else site["kind"]
    return {key: site[key] for key in ("name", "at", "side")} | {"kind": kind, "about": "", "history": []}
