"""fourinarow review"""

import json
from itertools import islice
from typing import Annotated

import typer

from ..coach import MoveReview, deciding_in, reports_on, worded
from ..colours import SIDE_NAMES
from ..engine.coach import Report
from ..notation.records import one_game
from .failure import CommandError, warn
from .inputs import First, ZeroBased, entry_for, is_file, records_of

MOST_LINES = 100


def as_fields(record: MoveReview) -> dict[str, object]:
    """As in the library, with columns and rows from 0."""
    return record._asdict() | {"cells": sorted(record.cells)}


def print_table(records: list[MoveReview], reports: list[Report], deciding: int | None) -> None:
    for index, (record, report) in enumerate(zip(records, reports, strict=True)):
        text = record.text
        if record.verdict == "mistake":
            text += f" Line: {''.join(str(column + 1) for column in record.line)}."
        if index == deciding:
            text = f"This move decided the game. {text}"
        mover = SIDE_NAMES[index % 2]
        print(f"{index + 1:2}. {mover:5} {record.column + 1}  {report.label:12}  {text}")


def text_of(file: str, base: int) -> str:
    records = list(islice(records_of(file, base), MOST_LINES + 1))
    if not records:
        raise CommandError(f"there is no game in {'the input' if file == '-' else file}")
    if len(records) > MOST_LINES or not one_game(records):
        raise CommandError(f"review reads one game, but line {records[1].line} begins another")
    return "\n".join(record.text for record in records)


def review(
    game: Annotated[
        str, typer.Argument(metavar="GAME", help="Moves or a link, a file of one game, or -.")
    ] = "-",
    as_json: Annotated[bool, typer.Option("--json", help="A list, one record a move.")] = False,
    zero_based: ZeroBased = False,
    first: First = None,
) -> None:
    """Give each move of a game a verdict, and say why."""
    base = 0 if zero_based else 1
    entry = entry_for(game, text_of(game, base) if is_file(game) else game, base, first)
    if entry.board is None:
        raise CommandError(entry.problem)
    if not entry.is_ordered:
        guess = entry.board.notation
        warn(f"a grid does not give the order of its moves; this reviews one that fits: {guess}")
    reports = reports_on(entry.board)
    records, deciding = worded(entry.board, reports), deciding_in(entry.board, reports)
    if as_json:
        extras = (
            {"label": each.label, "deciding": at == deciding} for at, each in enumerate(reports)
        )
        print(json.dumps([as_fields(record) | next(extras) for record in records]))
    else:
        print_table(records, reports, deciding)
