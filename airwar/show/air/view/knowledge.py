"""What each side could know of an event, and the words in which it would know it."""

from collections.abc import Callable, Mapping
from typing import Any

from airwar.core.journal import Event
from airwar.show.air import story

VIEWS = ("truth", "raf", "luftwaffe")

_WHOLLY_KNOWN = {
    "raf": ("plot", "plot_ended", "scramble", "diverted_patrol", "site"),
    "luftwaffe": ("raid", "short", "jettison"),
}
_OWN_AFFAIRS = ("takeoff", "loss", "damaged", "abort", "divert", "land", "refuelled")

# These events hold both sides' secrets, so each side has its own account.
_ACCOUNTS: dict[tuple[str, str], Callable[[Event], str]] = {
    ("raf", "fight"): lambda e: f"{e['unit']} fights {e['luftwaffe']:.0f} {e['enemy_type']} {e['place']}.",
    ("raf", "miss"): lambda e: f"{e['unit']} makes no contact {e['place']}.",
    ("raf", "guns"): lambda e: f"The guns at {e['site']} open fire.",
    ("raf", "bombs"): lambda e: f"{e['site']} is attacked. It is now {e['damage']:.0%} damaged.",
    ("luftwaffe", "fight"): lambda e: (
        f"{e['enemy_unit']} meets {story.counted(e['raf'], 'British fighter')} {e['place']}."
    ),
    ("luftwaffe", "guns"): lambda e: f"The raid comes under fire from the ground {e['place']}.",
    ("luftwaffe", "bombs"): lambda e: f"{e['site']} is attacked by {e['aircraft']} aircraft.",
    ("luftwaffe", "raid_over"): story.sentence,
}


class Knowledge:
    """One view of the events. Whatever is not listed above is kept from both sides."""

    def __init__(self, view: str, sides_of_flights: Mapping[int, str]) -> None:
        self.view = view
        self.sides_of_flights = sides_of_flights

    def sentence(self, event: Event) -> str:
        """Empty if this view never learns of it."""
        known = self._known(event)
        return story.sentence(known) if known else self._account(event)

    def timeline(self, events: list[Event]) -> list[dict[str, Any]]:
        accounts = [
            {"t": e["t"], "kind": e["kind"], "text": text} for e in events if (text := self._account(e))
        ]
        lines = accounts + story.timeline(filter(None, map(self._known, events)))
        return sorted(lines, key=lambda line: (line["t"], line["kind"] == "raid_over"))

    def _account(self, event: Event) -> str:
        account = _ACCOUNTS.get((self.view, event["kind"]))
        return account(event) if account else ""

    def _known(self, event: Event) -> Event | None:
        kind = event["kind"]
        if self.view == "truth" or kind in _WHOLLY_KNOWN[self.view]:
            return event
        if kind not in _OWN_AFFAIRS:
            return None
        side = event["side"] if "side" in event else self.sides_of_flights.get(event["flight"])
        if kind == "loss" and side == "luftwaffe":
            if self.view == "raf":  # it finds the wrecks on its own soil
                return event if event["over"] == "britain" else None
            return event if event["over"] == "foreign" else event | {"crew": None}
        return event if side == self.view else None
