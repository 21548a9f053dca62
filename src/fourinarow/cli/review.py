"""fourinarow review"""

import json
import re
from itertools import islice
from typing import Annotated

import typer

from ..coach import MoveReview, deciding_in, reports_on, worded
from ..colours import SIDE_NAMES
from ..engine.coach import Report
from ..notation.columns import Request
from ..notation.lines import Record
from .failure import CommandError, warn
from .inputs import Column, First, ZeroBased, entry_for, is_file, records_of

MOST_LINES = 100
PART_OF_A_GAME = re.compile(r"\W*(\w|[a-gA-G]\d)\b.*")  # one line, and not a run of moves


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


def text_of(file: str, request: Request) -> str:
    """The one game in a file, which may be written over several lines."""
    records: list[Record] = list(islice(records_of(file, request), MOST_LINES + 1))
    if not records:
        raise CommandError(f"there is no game in {'the input' if file == '-' else file}")
    for record in records:
        if record.problem:
            raise CommandError(f"line {record.line}: {record.problem}")
    are_parts = all(PART_OF_A_GAME.fullmatch(record.text) for record in records)
    if len(records) > (MOST_LINES if are_parts else 1):
        raise CommandError(f"review reads one game, but line {records[1].line} begins another")
    return "\n".join(record.text for record in records)


def review(
    game: Annotated[
        str, typer.Argument(metavar="GAME", help="Moves or a link, a file of one game, or -.")
    ] = "-",
    as_json: Annotated[bool, typer.Option("--json", help="A list, one record a move.")] = False,
    zero_based: ZeroBased = False,
    first: First = None,
    column: Column = None,
) -> None:
    """Give each move of a game a verdict, and say why."""
    request = Request(0 if zero_based else 1, first, column, is_one_game=True)
    entry = entry_for(game, text_of(game, request) if is_file(game) else game, request)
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
