"""The map for a terminal: the whole of it small, or a part of it large enough to give orders from."""

from collections.abc import Collection
from itertools import chain, compress

from rich.console import Console
from rich.text import Text

from airwar.core.escape import printable
from airwar.core.hexes import Hex, hex_name, parse_hex
from airwar.core.words import capital
from airwar.show import terminal
from airwar.show.land.board import Board
from airwar.show.land.looks import look
from airwar.show.land.position import Counter, Position

_SIGNS, _STYLES = "XO", ("bold white on #0072b2", "bold white on #d55e00")
_CLOSE_ROWS, _MOST_COLUMNS, _CELL = 9, 13, 10


def whole(board: Board, position: Position, marked: Collection[Hex] = ()) -> None:
    """Two characters to a hex. With `marked`, every other hex is left blank."""
    stacks, rivers = position.stacks(), set(chain(*board.rivers))
    ways = dict.fromkeys(chain(*board.railways), "=") | dict.fromkeys(chain(*board.roads), "+")
    areas = {parse_hex(label) for area in position.areas for label in area["hexes"]}
    columns = range(1, board.columns + 1)
    lines = [Text("   " + " ".join(f"{column:02}"[digit] for column in columns), "dim") for digit in (0, 1)]
    for row in range(board.rows):
        line = Text().append(f"{row + 1:02} " + " " * (row % 2), "dim")
        for place in (Hex.at(row, column) for column in range(board.columns)):
            symbol, after = look(board.terrain[place]).symbol, "?" if place in areas else " "
            if symbol == ".":
                symbol = ways.get(place) or str(board.heights.get(place) or ("," if place in rivers else "."))
            if marked and place not in marked:
                line.append("  ")
            elif stack := stacks.get(place):
                side = board.sides.index(stack[0].side)
                line.append(_SIGNS[side], _STYLES[side]).append(str(len(stack))[-1] if stack[1:] else " ")
            else:
                named = _place_sign(board, place)
                line.append(named or symbol, "bold" if named else "dim").append(after)
        lines.append(line)
    _print(lines)
    extras = {", by a river": rivers, "? enemy about": areas}
    _key(board, extras | {"1-9 height": any(board.heights.values())})


def close(board: Board, position: Position, centre: Hex) -> None:
    """Each hex has its label and terrain, its top unit, and a line for the rivers on its southern sides."""
    stacks, rivers = position.stacks(), set(board.rivers)
    rails, roads = set(chain(*board.railways)), set(chain(*board.roads))
    rows = _window(centre.r, _CLOSE_ROWS, board.rows)
    columns = _window(centre.column, min((Console().width - 5) // _CELL, _MOST_COLUMNS), board.columns)
    lines, shown = [], []
    for row in rows:
        top, middle, bottom = (Text(" " * (_CELL // 2 * (row % 2))) for _ in range(3))
        for place in (Hex.at(row, column) for column in columns):
            east, *_, south_west, south_east = ((min(place, n), max(place, n)) for n in place.neighbours())
            way = "=" if place in rails else "+" if place in roads else ""
            named = _place_sign(board, place)
            ground = f" {look(board.terrain[place]).symbol}{board.heights.get(place) or ''}{way}{named}"
            edge = Text("|" if east in rivers else " ", "bold cyan")
            top.append(hex_name(place), "dim").append(f"{ground:5}").append(edge)
            middle.append(_occupant(board, stacks.get(place, []), board.names.get(place, ""))).append(edge)
            southern = "".join(("~" if side in rivers else " ") * 5 for side in (south_west, south_east))
            bottom.append(southern, "cyan")
            shown.append(place)
        lines += [top, middle, bottom]
    _print(lines)
    _key(board, {"| and ~~~~~ river": rivers, "1-9 height": any(board.heights.values())})
    if places := [f"{board.names[place]} {hex_name(place)}" for place in shown if place in board.names]:
        terminal.say("Places: " + ", ".join(places))
    units(board, [counter for place in shown for counter in stacks.get(place, ())])


def units(board: Board, counters: list[Counter]) -> None:
    rows = [
        (c.id, capital(c.side), c.type, c.label, board.where(c.hex), c.status, c.name * (c.name != c.id))
        for c in sorted(counters, key=lambda counter: (counter.side, counter.hex))
    ]
    if rows:
        headings = ("unit", "side", "type", "counter", "hex", "state", "name")
        filled = [any(column) for column in zip(*rows, strict=True)]
        terminal.table([*compress(headings, filled)], ([*compress(row, filled)] for row in rows), left=7)


def _occupant(board: Board, stack: list[Counter], name: str) -> Text:
    width = _CELL - 1
    if not stack:
        return Text(f"{printable(name)[:width]:{width}}", "italic")
    side, more = board.sides.index(stack[0].side), "+" * (len(stack) > 1)
    text = f"{_SIGNS[side]}:{printable(stack[0].id)}"[: width - len(more)] + more
    return Text().append(text, _STYLES[side]).append(" " * (width - len(text)))


def _place_sign(board: Board, place: Hex) -> str:
    return "*" if place in board.objectives else "#" if place in board.names else ""


def _window(middle: int, size: int, limit: int) -> range:
    start = max(0, min(middle - size // 2, limit - size))
    return range(start, min(start + size, limit))


def _key(board: Board, extras: dict[str, object]) -> None:
    keys = [f"{sign} {capital(side)}" for sign, side in zip(_SIGNS, board.sides, strict=True)]
    keys += [f"{look(name).symbol} {name}" for name in dict.fromkeys(board.terrain.values())]
    extras = {"* objective": board.objectives, "# place": len(board.names) > len(board.objectives)} | extras
    extras = {"= railway": board.railways, "+ road": board.roads} | extras
    terminal.say("   ".join(keys + [key for key, present in extras.items() if present]), "dim")


def _print(lines: list[Text]) -> None:
    for line in lines:
        line.rstrip()
    Console().print(Text("\n").join(lines), soft_wrap=True)
