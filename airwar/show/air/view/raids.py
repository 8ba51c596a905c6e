"""Each raid with its timeline, and the marks that fights, guns, bombs and losses leave on the map."""

from collections import Counter
from typing import Any

from airwar.events import air
from airwar.show.air.campaign import Campaign, Raid, count_losses
from airwar.show.air.events import kind_of
from airwar.show.air.story import OUTCOMES, ending, force
from airwar.show.air.view.flat import flat
from airwar.show.air.view.knowledge import TRUTH, Knowledge


class Texts(dict[str, int]):
    """Numbers each sentence, since the three views share most of theirs. Number 0 is no sentence."""

    def __missing__(self, text: str) -> int:
        return self.setdefault(text, len(self))


def told(campaign: Campaign, end: float) -> dict[str, Any]:
    views = [Knowledge(view, campaign) for view in (TRUTH, *campaign.sides.titles)]
    texts = Texts({"": 0})
    raids = [outline(raid, end) | {"lines": lines(raid, views, texts)} for raid in campaign.raids.values()]
    return {"raids": raids, "marks": marks(campaign, views, texts), "texts": list(texts)}


def outline(raid: Raid, end: float) -> dict[str, Any]:
    plot, over = next(iter(raid.of(air.Plotted)), None), next(iter(raid.of(air.RaidOver)), None)
    outcome = over and ending(over, raid.events).outcome
    aloft, grounded, attacker = count_losses(raid.events, raid.sides).values()
    return {
        "id": raid.order.raid,
        **{key: getattr(raid.order, key) for key in ("t", "departs", "target")},
        "force": force(raid.order),
        "until": max(event.t for event in (over, *raid.of(air.Land))) if over else end,
        "outcome": outcome and OUTCOMES.get(outcome, outcome.replace("_", " ")),
        "losses": {raid.sides.defender.name: aloft + grounded, raid.sides.attacker.name: attacker},
        "plotted": plot and {"t": plot.t, "plot": plot.plot, "place": plot.place, "strength": plot.strength},
    }


def lines(raid: Raid, views: list[Knowledge], texts: Texts) -> dict[str, Any]:
    return {
        known.view: [[line["t"], line["kind"], texts[line["text"]]] for line in known.timeline(raid.events)]
        for known in views
    }


def marks(campaign: Campaign, views: list[Knowledge], texts: Texts) -> list[dict[str, Any]]:
    found = []
    fallen = Counter[object]()
    for event in campaign.events:
        if not isinstance(event, air.Fight | air.GunsFired | air.Bombs | air.Loss):
            continue
        at = flat(event.lat, event.lon, campaign.scenario.centre)
        mark: dict[str, Any] = {"t": event.t, "kind": kind_of(event), "at": at}
        if isinstance(event, air.Loss):
            day = (campaign.date_of(event) - campaign.begin.start).days
            spot = day, event.side, mark["at"]
            mark |= {"side": event.side, "day": day, "nth": fallen[spot]}
            fallen[spot] += 1
        elif isinstance(event, air.Fight):
            mark["size"] = event.defender + event.attacker
        elif isinstance(event, air.Bombs):
            mark["size"] = event.tonnes
        found.append(mark | {known.view: texts[known.sentence(event)] for known in views})
    return found
