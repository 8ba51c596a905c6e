"""Events in plain English. The text holds users' names as they are: escape it where it is shown."""

from collections import Counter
from collections.abc import Callable, Iterable
from itertools import groupby
from typing import Any

from airwar.core.journal import Event
from airwar.show.air.campaign import SIDES, count_losses
from airwar.show.air.events import DAY

_COMPASS = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")
_ATTACKS = {
    "level": "A level bombing raid on",
    "dive": "A dive-bombing raid on",
    "low": "A low-level raid on",
    "sweep": "A fighter sweep towards",
}
_DUTIES = {
    "bombers": "to attack",
    "escort": "as close escort",
    "free_hunt": "on a free hunt",
    "intercept": "to intercept",
    "patrol": "on patrol",
}
_ENEMIES = {"bombers": "the bombers", "escort": "the close escort", "free_hunt": "the free hunt"}
_CAUSES = {
    "fighter": "to fighters",
    "return_fire": "to the bombers' return fire",
    "guns": "to anti-aircraft fire",
    "fuel": "for want of fuel",
    "accident": "by accident",
    "bombing": "to bombing",
    "reconnaissance": "on reconnaissance",
    "night": "by night",
}
_STATES = {
    "out": "is out of action",
    "working": "is working again",
    "repaired": "is repaired",
    "wrecked": "is wrecked",
}
OUTCOMES = {
    "bombed": "it bombed",
    "turned_back": "it turned back without bombing",
    "feint": "it was a feint",
    "sweep": "the sweep is done",
    "not_flown": "it never flew",
}


def clock(t: float) -> str:
    hours, minutes = divmod(int(t % DAY), 60)
    return f"{hours:02}:{minutes:02}"


def counted(number: float, noun: str) -> str:
    return f"{number:,.0f} {noun}{'' if number == 1 else 's'}"


def sentence(event: Event) -> str:
    """One event by itself; empty for those, such as `move`, that are not told."""
    return _SENTENCES[event["kind"]](event) if event["kind"] in _SENTENCES else ""


def timeline(events: Iterable[Event]) -> list[dict[str, Any]]:
    """One raid's events as lines with `t`, `kind` and `text`, in order of time.

    Losses that fall together share a line, and a plot is told only if it is news or brings a scramble.
    """
    events = [event for event in events if event["kind"] in _SENTENCES]
    lines: list[dict[str, Any]] = []
    missing = _unaccounted(events)
    for _, together in groupby(_newsworthy(events), key=_likeness):
        first, *others = together
        text = _losses([first, *others]) if first["kind"] == "loss" else sentence(first)
        if first["kind"] == "plot" and all(line["kind"] != "plot" for line in lines):
            text = f"First plot. {text}"
        if first["kind"] == "raid_over" and first["outcome"] != "not_flown":
            text += f" {toll(count_losses(events))}"
        if first["kind"] == "land" and missing[first["flight"]] > 0:
            text += f" It had {missing[first['flight']]} lost or damaged away from this raid."
        lines.append({"t": first["t"], "kind": first["kind"], "text": text})
    lines += _departure(events)
    return sorted(
        (line for line in lines if line["text"]), key=lambda line: (line["t"], line["kind"] != "raid")
    )


def toll(losses: dict[str, Any]) -> str:
    grounded = f" and {losses['raf_ground_losses']} on the ground" if losses["raf_ground_losses"] else ""
    return (
        f"The RAF lost {losses['raf_losses']} in the air{grounded}; "
        f"the Luftwaffe lost {losses['luftwaffe_losses']}."
    )


def _newsworthy(events: list[Event]) -> Iterable[Event]:
    sources = set()
    for event, following in zip(events, [*events[1:], None], strict=False):
        if event["kind"] == "plot":
            answered = following and following["kind"] == "scramble" and following["orders"]
            if event["source"] in sources and not answered:
                continue
            sources.add(event["source"])
        yield event


def _unaccounted(events: list[Event]) -> Counter[int]:
    """By flight. A squadron sent after one raid may fall in with another, which then has those losses."""
    missing = Counter[int]()
    for event in events:
        if event["kind"] in ("takeoff", "diverted_patrol"):
            missing[event["flight"]] = event["aircraft"]
        elif event["kind"] in ("loss", "damaged", "land"):
            missing[event["flight"]] -= 1 if event["kind"] == "loss" else event["aircraft"]
    return missing


def _likeness(event: Event) -> object:
    if event["kind"] != "loss":
        return id(event)
    return tuple(event[key] for key in ("t", "unit", "type", "cause", "place", "on_ground"))


def _departure(events: list[Event]) -> list[dict[str, Any]]:
    order = next((event for event in events if event["kind"] == "raid"), None)
    if not order or order["departs"] is None or order["departs"] > events[-1]["t"]:
        return []
    over = f" over {order['rendezvous']}" if order["rendezvous"] else ""
    speed = f" at {order['speed_mph']:.0f} mph" if order["speed_mph"] else ""
    text = f"The raid has formed up{over}, and sets course for {order['target']}{speed}."
    return [{"t": order["departs"], "kind": "departure", "text": text}]


def _because(text: str, reason: str | None) -> str:
    return f"{text}: {reason.rstrip('.')}." if reason else f"{text}."


def _words(code: str, known: dict[str, str]) -> str:
    """A later version may write codes that this one doesn't know."""
    return known.get(code, code.replace("_", " "))


def _raid(e: Event) -> str:
    force = " and ".join(counted(e[key], key[:-1]) for key in ("bombers", "fighters") if e[key])
    what = "A feint towards" if e["feint"] else _ATTACKS.get(e["attack"], "A raid on")
    if e["departs"] is None:
        return f"{what} {e['target']} is ordered."
    return f"{what} {e['target']} begins: {force}, to fly at {e['height_ft']:,.0f} ft."


def _takeoff(e: Event) -> str:
    duty = _words(e["duty"], _DUTIES)
    return f"{e['unit']} ({counted(e['aircraft'], e['type'])}) takes off from {e['field']} {duty}."


def _plot(e: Event) -> str:
    belief = f"about {e['strength']:.0f} aircraft {e['place']}"
    if e["height_ft"] is not None:
        belief += f" at {e['height_ft']:,.0f} ft"
    if e["heading_deg"] is not None:
        belief += f", heading {_COMPASS[round(e['heading_deg'] / 45) % 8]}"
    age = round(e["t"] - e["seen"])
    old = f", {counted(age, 'minute')} old" if age > 0 else ""
    return f"The RAF believes there are {belief} ({e['source']}{old})."


def _scramble(e: Event) -> str:
    units = [f"{o['unit']} ({o['aircraft']})" if o["aircraft"] else o["unit"] for o in e["orders"]]
    return f"The controller scrambles {', '.join(units)}." if units else ""


def _fight(e: Event) -> str:
    text = (
        f"{e['unit']} ({e['raf']:.0f} engaged) fights {_words(e['against'], _ENEMIES)}, "
        f"{counted(e['luftwaffe'], e['enemy_type'])} of {e['enemy_unit']}, {e['place']}."
    )
    for side, name in SIDES.items():
        if edges := [edge for edge in ("height", "surprise") if e[edge] == side]:
            text += f" The {name} has {' and '.join(edges)}."
    return text


def _guns(e: Event) -> str:
    guns = " and ".join(f"{e[weight]:.0f} {weight}" for weight in ("heavy", "light") if e[weight])
    return f"The guns at {e['site']} ({guns}) fire, and hit {e['hits'] or 'nothing'}."


def _bombs(e: Event) -> str:
    damage = f"It is now {e['damage']:.0%} damaged."
    if not e["tonnes"]:
        return f"{e['aircraft']} aircraft strafe {e['site']}. {damage}"
    load = f"{e['tonnes']:.1f} tonnes, {e['tonnes_on_target']:.1f} on target"
    return (
        f"{e['aircraft']} aircraft {'bombs' if e['aircraft'] == 1 else 'bomb'} {e['site']}: {load}. {damage}"
    )


def _losses(losses: list[Event]) -> str:
    e, fates = losses[0], Counter(loss["crew"] for loss in losses if loss["crew"])
    where = f"on the ground {e['place']}" if e["on_ground"] else e["place"]
    who = e["unit"] or f"The {SIDES[e['side']]}"
    text = f"{who} loses {counted(len(losses), e['type'])} {_words(e['cause'], _CAUSES)} {where}."
    if len(losses) == 1 and fates:
        return f"{text} Crew {e['crew']}."
    return f"{text} Crews: {', '.join(f'{n} {fate}' for fate, n in fates.items())}." if fates else text


def _damaged(e: Event) -> str:
    cause = _words(e["cause"], _CAUSES).replace("to ", "by ", 1)
    return f"{e['unit']} has {counted(e['aircraft'], e['type'])} damaged {cause}."


def _abort(e: Event) -> str:
    if e["unit"]:
        return _because(f"{e['unit']} turns back", e["reason"])
    return _because("The raid is called off", e["reason"])


def _land(e: Event) -> str:
    if not e["aircraft"]:
        return f"No aircraft of {e['unit']} is left to land."
    wait = f", after waiting {counted(round(e['queued_min']), 'minute')}" if e["queued_min"] >= 1 else ""
    fuel = counted(max(0, round(e["fuel"])), "minute")
    return f"{e['unit']} lands {e['aircraft']} aircraft at {e['field']} with fuel for {fuel}{wait}."


def _refuelled(e: Event) -> str:
    wait = counted(round(e["queued_min"]), "minute")
    return (
        f"{e['unit']} is refuelled at {e['field']}, after {wait} in the queue."
        if e["queued_min"] >= 1
        else ""
    )


def _over(e: Event) -> str:
    claims = f" German crews claim {e['claims']:.0f} shot down." if e["claims"] else ""
    return f"The raid is over: {_words(e['outcome'], OUTCOMES)}.{claims}"


_SENTENCES: dict[str, Callable[[Event], str]] = {
    "raid": _raid,
    "short": lambda e: f"Of the {e['asked']} {e['wanted']} ordered, {e['flying'] or 'none'} can fly.",
    "takeoff": _takeoff,
    "plot": _plot,
    "unreported": lambda e: _because(f"No report comes from {e['source']}", e["reason"]),
    "plot_ended": lambda e: "The plot is taken off the RAF's table.",
    "scramble": _scramble,
    "diverted_patrol": lambda e: f"{e['unit']} ({e['aircraft']}), on patrol, is sent after the raid.",
    "miss": lambda e: _because(f"{e['unit']} misses the raid {e['place']}", e["reason"]),
    "fight": _fight,
    "guns": _guns,
    "bombs": _bombs,
    "site": lambda e: f"{e['site']} {_words(e['state'], _STATES)}.",
    "loss": lambda e: _losses([e]),
    "damaged": _damaged,
    "jettison": lambda e: f"{e['unit']} jettisons its bombs.",
    "abort": _abort,
    "divert": lambda e: _because(f"{e['unit']} diverts to {e['field']}", e["reason"]),
    "land": _land,
    "refuelled": _refuelled,
    "transfer": lambda e: _because(f"{e['unit']} moves to {e['base']}", e["reason"]),
    "raid_over": _over,
    "verdict": lambda e: e["verdict"],
}
