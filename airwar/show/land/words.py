"""Each event as a sentence."""

from airwar.core.journal import Event, Logged
from airwar.core.words import capital
from airwar.show.land.board import Board

RESULTS = {
    "AE": "attacker eliminated",
    "AB": "attacker back",
    "EX": "exchange",
    "DB": "defender back",
    "DE": "defender eliminated",
}
_ARRIVALS = {"setup": "starts", "unload": "gets down", "landing": "lands", "replacement": "is rebuilt"}
_MOVES = {
    "rail": "goes by rail",
    "sea": "sails",
    "retreat": "retreats",
    "advance": "advances",
    "set-up": "is redeployed",
}


def heading(logged: Logged) -> str:
    scenario = logged.header["scenario"]
    return str(scenario.get("title") or scenario.get("name", "A land game"))


def dice(seed: int, events: list[Event]) -> str:
    return "dice by post" if any("dice" in event for event in events) else f"seed {seed}"


def sentence(event: Event, board: Board) -> str:
    """Empty for an event that needs no telling."""
    side = capital(str(event.get("side") or ""))
    unit = f"{side} {event.get('unit')}"
    match event["kind"]:
        case "turn":
            label = event.get("label", "")
            return f"Turn {event['turn']}" + (f": {label}" if label else "")
        case "phase":
            return f"{side}: {event['phase']}" if side else capital(event["phase"])
        case "order":
            return f"{side} orders: {event['order']}"
        case "unit":
            how = event.get("how", "setup")
            arrives = _ARRIVALS.get(how, f"arrives ({how})")
            return f"{unit}, {event['type']} {event['label']}, {arrives} at {board.where(event['hex'])}."
        case "move":
            start, end = board.where(event["path"][0]), board.where(event["path"][-1])
            return f"{unit} {_MOVES.get(event.get('how', ''), 'moves')} from {start} to {end}."
        case "state":
            now = [event[key] or "in good order" for key in ("status", "label") if key in event]
            return f"{unit} is now {', '.join(now)}." if now else ""
        case "battle":
            return _battle(event, board)
        case "fire":
            return _fire(event, board)
        case "loss":
            place = f" at {board.where(event['hex'])}" if event["hex"] else ""
            return f"{unit} is lost{place}: {RESULTS.get(event['cause'], event['cause'])}."
        case "leave":
            return f"{unit} leaves the map: {event['cause']}."
        case "control":
            return f"{board.where(event['hex'])} is held by {side or 'neither side'}."
        case "note" | "verdict":
            return str(event["text"])
        case "knows":
            return _knows(event)
    return ""


def _battle(event: Event, board: Board) -> str:
    who = f"{capital(event['side'])} {', '.join(event['attackers'])}"
    whom = f"{', '.join(event['defenders'])} at {', '.join(map(board.where, event['hexes']))}"
    roll = "no roll" if event["roll"] is None else f"roll {event['roll']}"
    odds = f"{event['attack']:g} to {event['defence']:g} is {event['odds']}"
    return f"{who} against {whom}: {odds}, {roll}, {RESULTS.get(event['result'], event['result'])}."


def _fire(event: Event, board: Board) -> str:
    target = f"{event['target']} at " if event["target"] else ""
    figures = [str(event["odds"])] if event.get("odds") else []
    figures += [] if event["roll"] is None else [f"roll {event['roll']}"]
    shot = f"{capital(event['side'])} {event['unit']}, {event['mode']} fire on {target}"
    return f"{shot}{board.where(event['hex'])}: {', '.join([*figures, event['result']])}."


def _knows(event: Event) -> str:
    seen = [
        f"{contact['id']} ({contact['type']}) {'last ' if contact.get('stale') else ''}at {contact['hex']}"
        for contact in event["contacts"]
    ]
    seen += [f"enemy in {area['label']}" for area in event.get("areas", ())]
    return f"{capital(event['side'])} knows of {'; '.join(seen) or 'no enemy'}."
