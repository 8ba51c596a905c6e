"""Each raid with its timeline, and the marks that fights, guns, bombs and losses leave on the map."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from airwar.core.journal import Event
from airwar.show.air.campaign import Campaign, Raid, count_losses
from airwar.show.air.story import OUTCOMES
from airwar.show.air.view.flat import at
from airwar.show.air.view.knowledge import VIEWS, Knowledge


class _Texts(dict[str, int]):
    """Numbers each sentence, since the three views share most of theirs. Number 0 is no sentence."""

    def __missing__(self, text: str) -> int:
        return self.setdefault(text, len(self))


def told(campaign: Campaign, end: float) -> dict[str, Any]:
    sides = {event["flight"]: event["side"] for event in campaign.of("takeoff")}
    views, texts = [Knowledge(view, sides) for view in VIEWS], _Texts({"": 0})
    return {
        "raids": [
            _raid(raid, end) | {"lines": _lines(raid, views, texts)} for raid in campaign.raids.values()
        ],
        "marks": _marks(campaign.events, views, texts),
        "texts": list(texts),
    }


def by_side(losses: Mapping[str, int]) -> dict[str, int]:
    return {
        "raf": losses["raf_losses"] + losses["raf_ground_losses"],
        "luftwaffe": losses["luftwaffe_losses"],
    }


def _raid(raid: Raid, end: float) -> dict[str, Any]:
    plot, over = (next(iter(raid.of(kind)), None) for kind in ("plot", "raid_over"))
    return {
        "id": raid.order["raid"],
        **{key: raid.order[key] for key in ("t", "departs", "target", "bombers", "fighters")},
        "until": raid.of("land", "raid_over")[-1]["t"] if over else end,
        "outcome": over and OUTCOMES.get(over["outcome"], over["outcome"]),
        "losses": by_side(count_losses(raid.events)),
        "plotted": plot and {key: plot[key] for key in ("t", "plot", "place", "strength")},
    }


def _lines(raid: Raid, views: list[Knowledge], texts: _Texts) -> dict[str, Any]:
    return {
        known.view: [[line["t"], line["kind"], texts[line["text"]]] for line in known.timeline(raid.events)]
        for known in views
    }


def _marks(events: list[Event], views: list[Knowledge], texts: _Texts) -> list[dict[str, Any]]:
    marks = []
    fallen: Counter[tuple[float, float]] = Counter()
    for event in events:
        if event["kind"] == "day":
            fallen.clear()
        if event["kind"] not in ("fight", "guns", "bombs", "loss"):
            continue
        mark = {"t": event["t"], "kind": event["kind"], "at": at(event)}
        if event["kind"] == "loss":
            mark |= {"side": event["side"], "nth": fallen[mark["at"]]}
            fallen[mark["at"]] += 1
        elif event["kind"] == "fight":
            mark["size"] = event["raf"] + event["luftwaffe"]
        elif event["kind"] == "bombs":
            mark["size"] = event["tonnes"]
        marks.append(mark | {known.view: texts[known.sentence(event)] for known in views})
    return marks
