import re
from pathlib import Path
from typing import Any

import click

from airwar.cli import options
from airwar.core.errors import InputError, Origin, quote
from airwar.core.escape import printable
from airwar.land.post.rolls import knox_rolls, knox_tables, public_number, stock_roll

Answer = tuple[dict[str, Any], list[str]]
"""What --json prints, and the lines that are printed without it."""


@click.command("dice")
@click.option("--stock", metavar="NUMBER", help="The roll that a public number gives: its remainder by 6.")
@click.option("--knox", metavar="NUMBER", help="The rolls that a public number picks from Knox's tables.")
@click.option("--tables", is_flag=True, help="Print the ten Knox tables of the agreed --seed.")
@options.seed
@click.option("--attacks", type=click.IntRange(1, 1000), default=10, metavar="N", help="How many rolls (10).")
@click.option("--row", is_flag=True, help="With --knox, read along a row and not down a column.")
@click.option("--seal", type=options.PATH, metavar="FILE", help="Seal the orders in a text file.")
@click.option("--out", type=options.PATH, metavar="FILE", help="Where --seal writes the envelope.")
@click.option("--check", type=options.PATH, metavar="FILE", help="Check an envelope against its --hash.")
@click.option(
    "--hash", "promised", metavar="HASH", help="The hash that was sent when the orders were sealed."
)
@options.force
@options.as_json
def command(
    stock: str | None,
    knox: str | None,
    tables: bool,
    seed: int,
    attacks: int,
    row: bool,
    seal: Path | None,
    out: Path | None,
    check: Path | None,
    promised: str | None,
    force: bool,
    as_json: bool,
) -> None:
    """Rolls and sealed orders for play by post.

    Give one of --stock, --knox, --tables, --seal and --check. For a whole game by post, see play --post.
    """
    if sum(job is not None for job in (stock, knox, tables or None, seal, check)) != 1:
        raise click.UsageError("Give one of --stock, --knox, --tables, --seal and --check.")
    if stock is not None:
        data, lines = _stock(stock)
    elif knox is not None:
        data, lines = _knox(knox, seed, attacks, row)
    elif seal:
        data, lines = _seal(seal, out or seal.parent / f"{seal.stem}.envelope.json", force)
    elif check:
        data, lines = _check(check, promised or "")
    else:
        data, lines = _tables(seed)
    options.answer(data, as_json, lambda: click.echo("\n".join(map(printable, lines))))
    if data.get("matches") is False:
        raise SystemExit(1)


def _stock(text: str) -> Answer:
    number = public_number(text, "--stock")
    roll = stock_roll(number)
    return {"number": number, "roll": roll}, [f"{number} gives a roll of {roll}."]


def _knox(text: str, seed: int, attacks: int, by_row: bool) -> Answer:
    number, way = public_number(text, "--knox"), "row" if by_row else "column"
    table, line, rolls = knox_rolls(number, seed, attacks, by_row)
    lines = [f"{number} picks table {table}, {way} {line}, of the tables of seed {seed}."]
    lines += [f"Attack {attack}: {roll}" for attack, roll in enumerate(rolls, 1)]
    return {"number": number, "seed": seed, "table": table, way: line, "rolls": rolls}, lines


def _tables(seed: int) -> Answer:
    tables, lines = knox_tables(seed), [f"Knox's tables of seed {seed}"]
    for number, rows in enumerate(tables, 1):
        lines += ["", f"Table {number}", "    " + "".join(f"{column:3}" for column in range(1, 11))]
        lines += [f"{n:2} |" + "".join(f"{roll:3}" for roll in row) for n, row in enumerate(rows, 1)]
    return {"seed": seed, "tables": tables}, lines


def _seal(orders: Path, out: Path, force: bool) -> Answer:
    from airwar.core.files.jsonfile import json_text
    from airwar.core.files.output import write_file
    from airwar.core.files.text import read_text
    from airwar.land.post.seals import Envelope, new_secret

    envelope = Envelope(salt=new_secret(), orders=read_text(orders, limit=1_000_000))
    write_file(out, json_text(envelope.model_dump()), force)
    options.note(f"Send the hash now. Keep {out} until the orders are due, and send it then.")
    return {"hash": envelope.seal, "envelope": str(out)}, [envelope.seal]


def _check(path: Path, promised: str) -> Answer:
    from airwar.core.files.jsonfile import read_json
    from airwar.land.post.seals import check_envelope

    wanted = "".join(promised.split()).lower()
    if not re.fullmatch("[0-9a-f]{64}", wanted):
        message = f"{quote(promised)} is not a hash. Give the 64 characters that your opponent sent."
        raise InputError(message, Origin("--hash"))
    envelope = check_envelope(read_json(path))
    if envelope.seal != wanted:
        return {"matches": False}, ["These are NOT the orders that were sealed with that hash."]
    lines = ["These are the orders that were sealed:", *envelope.orders.expandtabs().splitlines()]
    return {"matches": True, "orders": envelope.orders}, lines
