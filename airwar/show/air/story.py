"""Events in plain English. The text holds users' names as they are: escape it where it is shown."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import Any

from msgspec.structs import replace

from airwar.core.words import counted, listed
from airwar.events import air
from airwar.show.air.campaign import count_losses
from airwar.show.air.events import Unknown, kind_of
from airwar.show.air.header import Scenario
from airwar.show.sides import Sides

_COMPASS = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")
_ATTACKS = {
    "level": "A level bombing raid on",
    "dive": "A dive-bombing raid on",
    "low": "A low-level raid on",
    "sweep": "A fighter sweep towards",
    "strafe": "A strafing attack on",
}
_DUTIES = {
    "bombers": "to attack",
    "strafe": "to strafe",
    "escort": "as close escort",
    "free_hunt": "on a free hunt",
    "intercept": "to intercept",
    "patrol": "on patrol",
}
_ENEMIES = {
    "bombers": "the bombers",
    "fighter_bombers": "the fighter-bombers",
    "escort": "the close escort",
    "free_hunt": "the free hunt",
    "strafers": "the strafers",
}
_CAUSES = {
    "fighter": "to fighters",
    "return_fire": "to the bombers' return fire",
    "guns": "to anti-aircraft fire",
    "fuel": "for want of fuel",
    "accident": "by accident",
    "bombing": "to bombing",
    "reconnaissance": "on reconnaissance",
    "night": "by night",
    "off_operations": "in an accident off operations",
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
    "wiped_out": "it was wiped out, losing every bomber before it could bomb",
    "strafed": "it strafed",
    "broke_off": "it turned back without strafing",
    "shot_down": "it was wiped out, losing every fighter before it could strafe",
    "feint": "it was a feint",
    "sweep": "the sweep is done",
    "not_flown": "it never flew",
}


def sentence(e: air.Record, sides: Sides, to_player: bool = False) -> str:
    """One event by itself; empty for those, such as `move`, that are not told."""
    match e:
        case air.RaidOrdered():
            return _raid(e)
        case air.Short():
            why = f": {e.reason}" if e.reason else ""
            return f"Of the {e.asked} {e.wanted} ordered, {e.flying or 'none'} can fly{why}."
        case air.Takeoff():
            return _takeoff(e, _words(e.duty, _DUTIES))
        case air.Plotted():
            who = "We believe" if to_player else f"The {sides.defender.title} believes"
            return f"{who} there {_belief(e)}."
        case air.Unreported():
            source = f"the {e.source}" if e.source == "Observer Corps" else e.source
            return _because(f"No report comes from {source}", e.reason)
        case air.PlotEnded():
            return f"The plot is taken off the {sides.defender.title}'s table."
        case air.Scrambled() if grounded := [order for order in e.orders if not order.from_patrol]:
            units = (f"{o.unit} ({o.aircraft})" if o.aircraft else o.unit for o in grounded)
            return f"The controller scrambles {', '.join(units)}."
        case air.PatrolDiverted():
            return f"{e.unit} ({e.aircraft}), on patrol, is sent after the raid."
        case air.Miss():
            return _because(f"{e.unit} misses the raid {e.place}", e.reason)
        case air.Manoeuvre():
            return _manoeuvre(e)
        case air.Fight():
            return _fight(e, sides)
        case air.GunsFired():
            weights = (e.heavy, "heavy"), (e.light, "light")
            guns = " and ".join(f"{n} {weight}" for n, weight in weights if n)
            return f"The guns at {e.site} ({guns}) fire, and hit {e.hits or 'nothing'}."
        case air.Bombs():
            return f"{e.aircraft} aircraft {_bombing(e)}.{damage_done(e)}"
        case air.SiteChanged():
            return f"{e.site} {_words(e.state, _STATES)}."
        case air.Loss():
            return _losses([e])
        case air.Damaged():
            return _damaged(e)
        case air.Jettison():
            return f"{e.unit} jettisons its bombs."
        case air.Abort(code="stood_down" | "field_wrecked"):
            return _because(f"{e.unit} stays on the ground", e.reason)
        case air.Abort():
            return _because(f"{e.unit} turns back" if e.unit else "The raid is called off", e.reason)
        case air.Divert():
            return _because(f"{e.unit} diverts to {e.field}", e.reason)
        case air.Land():
            return _land(e)
        case air.Refuelled() if e.queued_min >= 1:
            wait = counted(round(e.queued_min), "minute")
            return f"{e.unit} is ready again at {e.field}. It had queued {wait} for fuel."
        case air.Transfer():
            return _transfer(e)
        case air.RaidOver():
            claims = f" {sides.attacker.adjective} crews claim {e.claims} destroyed." if e.claims else ""
            return f"The raid is over: {_words(e.outcome, OUTCOMES)}.{claims}"
        case air.Verdict():
            return e.verdict
    return ""


def force(e: air.RaidOrdered) -> str:
    """Empty if it never flew."""
    kinds = ("bomber", e.bombers - e.fighter_bombers), ("fighter-bomber", e.fighter_bombers)
    return listed(counted(n, noun) for noun, n in (*kinds, ("fighter", e.fighters)) if n)


def damage_done(e: air.Bombs) -> str:
    """A sentence to follow another; empty if the bombs missed, or the share is too small to mean anything."""
    return f" It is now {e.damage:.0%} damaged." if e.tonnes_on_target and e.damage >= 0.01 else ""


def in_proportion(event: air.Record, scenario: Scenario) -> air.Record:
    """A city is so large that the share of it damaged says nothing of an attack, so only tonnes are told."""
    if isinstance(event, air.Bombs) and (site := scenario.places.get(event.site)) and site.kind == "city":
        return replace(event, damage=0)
    return event


def ending(over: air.RaidOver, events: list[air.Record]) -> air.RaidOver:
    """Older journals say of a raid that lost all its bombers that it turned back."""
    if over.outcome != "turned_back":
        return over
    bombers = {e.flight: e.aircraft for e in events if isinstance(e, air.Takeoff) and e.duty == "bombers"}
    lost = sum(isinstance(e, air.Loss) and e.flight in bombers for e in events)
    return replace(over, outcome="wiped_out") if 0 < sum(bombers.values()) <= lost else over


def line(event: air.Record, text: str) -> dict[str, Any]:
    return {"t": event.t, "kind": kind_of(event), "text": text}


def timeline(events: Iterable[air.Record], sides: Sides, to_player: bool = False) -> list[dict[str, Any]]:
    """One raid's events as lines with `t`, `kind` and `text`, in order of time.

    Losses that fall together share a line, and a plot is told only if it is news or brings a scramble.
    Guns on the way are told only if they hit.
    """
    events = [event for event in events if not isinstance(event, Unknown)]
    events = [ending(e, events) if isinstance(e, air.RaidOver) else e for e in events]
    lines: list[dict[str, Any]] = []
    missing = _unaccounted(events)
    introduced = set(missing)
    damaged = {event.flight for event in events if isinstance(event, air.Damaged)}
    limping = {e.flight for e in events if isinstance(e, air.Manoeuvre) and e.what == "straggling"}
    first_flights, met = dict[tuple[type, str | None], int | None](), set[tuple[int, int]]()
    feint = any(isinstance(event, air.RaidOrdered) and event.feint for event in events)
    sizes = {event.flight: event.aircraft for event in events if isinstance(event, air.Takeoff)}
    for _, together in groupby(_newsworthy(events), key=_likeness):
        first, *others = together
        losses = [event for event in (first, *others) if isinstance(event, air.Loss)]
        text = _losses(losses) if losses else sentence(first, sides, to_player)
        if isinstance(first, air.Land) and first.flight in damaged:
            text = _land(first, "undamaged aircraft")
        elif isinstance(first, air.Damaged) and first.flight in limping and first.cause != "fuel":
            text = _damaged(first, "gets home with")
        elif isinstance(first, air.Fight):
            pair, whole = (first.flight, first.enemy_flight), sizes.get(first.enemy_flight, first.attacker)
            text = _fight(first, sides, alone=first.attacker <= whole, again=pair in met)
            met.add(pair)
        elif isinstance(first, air.Takeoff) and feint and first.duty in ("bombers", "strafe"):
            text = _takeoff(first, "to feint, and turn back at the coast")
        if isinstance(first, air.Fight | air.Abort):
            earlier = first_flights.setdefault((type(first), first.unit), first.flight)
            text = text if earlier == first.flight else f"Another flight of {text}"
        if isinstance(first, air.Fight) and first.flight not in introduced:
            text += f" {first.unit} had been sent after another raid."
            introduced.add(first.flight)
        elif isinstance(first, air.Plotted) and all(line["kind"] != "plot" for line in lines):
            text = f"First plot. {text}"
        elif isinstance(first, air.RaidOver) and first.outcome != "not_flown":
            text += f" {toll(count_losses(events, sides), sides)}"
        elif isinstance(first, air.Land) and missing[first.flight] > 0:
            text += f" It had {missing[first.flight]} lost or damaged away from this raid."
        lines.append(line(first, text))
    lines += _departure(events)
    told = (line for line in lines if line["text"])
    return sorted(told, key=lambda line: (line["t"], line["kind"] != "raid"))


def toll(losses: Mapping[str, int], sides: Sides) -> str:
    aloft, grounded, attacker = (losses[column] for column in sides.losses)
    also = f" and {grounded} on the ground" if grounded else ""
    first, second = sides.defender.title, sides.attacker.title
    return f"The {first} lost {aloft} in the air{also}; the {second} lost {attacker}."


def _newsworthy(events: list[air.Record]) -> Iterable[air.Record]:
    sources, target = set(), next((e.target for e in events if isinstance(e, air.RaidOrdered)), None)
    for event, following in zip(events, [*events[1:], None], strict=False):
        if isinstance(event, air.GunsFired) and not event.hits and target not in (None, event.site):
            continue
        if isinstance(event, air.Plotted):
            answered = isinstance(following, air.Scrambled) and following.orders
            if event.source in sources and not answered:
                continue
            sources.add(event.source)
        yield event


def _unaccounted(events: list[air.Record]) -> Counter[int | None]:
    """For each flight of the raid. One may fall in with another raid, which then has those losses."""
    missing = Counter[int | None]()
    for event in events:
        if isinstance(event, air.Takeoff | air.PatrolDiverted):
            missing[event.flight] = event.aircraft
        elif isinstance(event, air.Loss | air.Damaged | air.Land) and event.flight in missing:
            missing[event.flight] -= 1 if isinstance(event, air.Loss) else event.aircraft
    return missing


def _likeness(e: air.Record) -> object:
    return (e.t, e.unit, e.type, e.cause, e.place, e.on_ground) if isinstance(e, air.Loss) else id(e)


def _departure(events: list[air.Record]) -> list[dict[str, Any]]:
    order = next((event for event in events if isinstance(event, air.RaidOrdered)), None)
    if not order or order.departs is None or order.departs > events[-1].t:
        return []
    over = f" over {order.rendezvous}" if order.rendezvous else ""
    speed = f" at {order.speed_mph} mph" if order.speed_mph else ""
    lone = order.bombers + order.fighters == 1
    who = "The lone raider" if lone else f"The raid has formed up{over}, and"
    text = f"{who} sets course for {order.target}{speed}."
    return [{"t": order.departs, "kind": "departure", "text": text}]


def _because(text: str, reason: str) -> str:
    return f"{text}: {reason.rstrip('.')}." if reason else f"{text}."


def _words(code: str, known: dict[str, str]) -> str:
    """A later version may write codes that this one doesn't know."""
    return known.get(code, code.replace("_", " "))


def _raid(e: air.RaidOrdered) -> str:
    what = "A feint towards" if e.feint else _ATTACKS.get(e.attack, "A raid on")
    if e.departs is None:
        return f"{what} {e.target} is ordered."
    return f"{what} {e.target} begins: {force(e)}, to fly at {e.height_ft:,} ft."


def _takeoff(e: air.Takeoff, duty: str) -> str:
    return f"{e.unit} ({counted(e.aircraft, e.type)}) takes off from {e.field} {duty}."


def _belief(e: air.Plotted) -> str:
    age, heading = round(e.t - e.seen), _COMPASS[round(e.heading_deg / 45) % 8]
    old = f", {counted(age, 'minute')} old" if age > 0 else ""
    height = f"{e.height_ft:,} ft" if e.height_ft else "low level"
    strength = "is one" if e.strength == 1 else f"are about {e.strength}"
    return f"{strength} aircraft {e.place} at {height}, heading {heading} ({e.source}{old})"


def _manoeuvre(e: air.Manoeuvre) -> str:
    return {
        "joined": f"{e.unit} ({e.aircraft}) joins the bombers {e.place}.",
        "scattered": f"{e.unit} loses its formation in the cloud.",
        "straggling": f"{e.unit} has {e.aircraft} aircraft hit and falling behind {e.place}.",
        "drawn_off": f"{e.unit} ({e.aircraft}) runs into another raid's free hunt {e.place}.",
        "shadowing": f"{e.unit} ({e.aircraft}) shadows the raid {e.place}, waiting for the escort to leave.",
    }.get(e.what, "")


def _fight(e: air.Fight, sides: Sides, alone: bool = True, again: bool = False) -> str:
    """In the board game a whole raid fights together, so the unit that is named may not be `alone`."""
    enemy = counted(e.attacker, e.enemy_type) if alone else f"{e.attacker} aircraft, with the {e.enemy_type}s"
    rest = f", {e.held_up} still in a dogfight" if e.held_up else ""
    who, whom = f"{e.unit} ({e.defender} engaged{rest})", _words(e.against, _ENEMIES)
    text = f"{who} {'again ' * again}fights {whom}, {enemy} of {e.enemy_unit}, {e.place}."
    advantages = {"height": e.height, "surprise": e.surprise}
    for side, title in sides.titles.items():
        if edges := [edge for edge, whose in advantages.items() if whose == side]:
            text += f" The {title} has {' and '.join(edges)}."
    return text


def _bombing(e: air.Bombs) -> str:
    load = f"{e.tonnes:.1f} tonnes, {e.tonnes_on_target:.1f} on target"
    return f"{'bombs' if e.aircraft == 1 else 'bomb'} {e.site}: {load}" if e.tonnes else f"strafe {e.site}"


def _losses(losses: list[air.Loss]) -> str:
    e, fates = losses[0], Counter(loss.crew for loss in losses if loss.crew)
    where = f"on the ground {e.place}" if e.on_ground else e.place
    text = f"{e.unit} loses {counted(len(losses), e.type)} {_words(e.cause, _CAUSES)} {where}."
    if e.cause == "written_off":
        text = f"{e.unit} has {counted(len(losses), e.type)} damaged beyond repair."
    if len(losses) == 1 and fates:
        return f"{text} Crew {e.crew}."
    return f"{text} Crews: {', '.join(f'{n} {fate}' for fate, n in fates.items())}." if fates else text


def _damaged(e: air.Damaged, has: str = "has") -> str:
    cause = _words(e.cause, _CAUSES).replace("to ", "by ", 1)
    text = f"{e.unit} {has} {counted(e.aircraft, e.type)} damaged {cause}."
    if not e.wounded:
        return text
    return f"{text} Crew wounded." if e.aircraft == 1 else f"{text} Crews: {e.wounded} wounded."


def _transfer(e: air.Transfer) -> str:
    if e.reason == "becomes operational":
        return f"{e.unit} becomes operational at {e.base}."
    # A dated move's reason is its label in the scenario, such as "145 to Drem", which only says it again.
    restates = e.reason.endswith(f" to {e.base}") or re.search(r" to( [A-Z]\S*)+$", e.reason)
    reason = "" if restates else e.reason
    if not e.operational:
        return _because(f"{e.unit} is out of the battle, at {e.base}", reason)
    if e.stages_through:
        return _because(f"{e.unit}, based at {e.base}, now flies from {e.stages_through}", reason)
    if reason == f"{e.base} can take it again":
        return f"{e.unit} returns to {e.base}, which can take it again."
    return _because(f"{e.unit} moves to {e.base}", reason)


def _land(e: air.Land, aircraft: str = "aircraft") -> str:
    if not e.aircraft:
        return f"No {aircraft} of {e.unit} is left to land."
    wait = f", after waiting {counted(round(e.queued_min), 'minute')}" if e.queued_min >= 1 else ""
    fuel = counted(max(0, round(e.fuel)), "minute")
    return f"{e.unit} lands {e.aircraft} {aircraft} at {e.field} with fuel for {fuel}{wait}."
