"""fourinarow review"""

import json
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice, takewhile
from typing import Annotated

import typer

from ..board import Board
from ..coach.reviews import MoveReview, deciding_in, reports_on, worded
from ..content.colours import SIDE_NAMES
from ..engine.coach import Report
from ..errors import NotationError
from ..notation.columns import Request
from ..notation.json_values import json_rows
from ..notation.lines import Lines, Record
from .failure import CommandError, printable, warn
from .inputs import Column, First, ZeroBased, entry_for, is_file, records_of

MOST_LINES = 100
ONE_MOVE = re.compile(r"\d|[a-gA-G]\d?")
# Its first field is one move or a move's number, and it is neither a whole list nor a grid.
PART_OF_A_GAME = re.compile(r"[^\w\[]*(\w\b|[a-gA-G]\d\b|\d\d[.)]).*(\n\s*\d+[.)].*)*")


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


def print_review(board: Board, is_ordered: bool, as_json: bool) -> None:
    if not is_ordered:
        guess = board.notation
        warn(f"a grid does not give the order of its moves; this reviews one that fits: {guess}")
    reports = reports_on(board)
    records, deciding = worded(board, reports), deciding_in(board, reports)
    if as_json:
        extras = (
            {"label": each.label, "deciding": at == deciding} for at, each in enumerate(reports)
        )
        print(json.dumps([as_fields(record) | next(extras) for record in records]))
    else:
        print_table(records, reports, deciding)


def games_in(file: str, request: Request) -> Iterator[Record]:
    """Text holds one game, over any number of lines. A table's rows are games, or single moves."""
    rest: Iterator[Record] = records_of(file, request)
    records = list(islice(rest, MOST_LINES + 1))
    if not records:
        raise CommandError(f"there is no game in {'the input' if file == '-' else file}")
    part = ONE_MOVE if records[0].is_cell else PART_OF_A_GAME
    others = [each for each in records if not part.fullmatch(each.text)]
    if len(records) == 1 or (records[0].is_cell and 2 * len(others) >= len(records)):
        return chain(records, rest)
    if others or len(records) > MOST_LINES:
        line = next((each.line for each in others if each != records[0]), records[1].line)
        raise CommandError(f"review reads one game, but line {line} begins another or is no move")
    return iter([Record(records[0].line, "\n".join(each.text for each in records))])


def players_in(file: str) -> Iterator[str]:
    """Who had which colour in each game of a saved match. A pipe cannot be read a second time."""
    if file == "-" or not os.path.isfile(file):
        return
    with suppress(OSError, NotationError), open(file, "rb") as stream:
        rows = (row.cells for row in json_rows(Lines(stream)))
        for game in takewhile(lambda cells: cells.get("first") and cells.get("second"), rows):
            yield f"{SIDE_NAMES[0]} is {game['first']}, and {SIDE_NAMES[1]} is {game['second']}."


def numbered(games: Iterator[Record], wanted: int) -> Record:
    number = 0
    for number, record in enumerate(games, 1):
        if number == wanted:
            return record
    raise CommandError(f"there is no game {wanted}; the last is game {number}")


def review(
    game: Annotated[
        str, typer.Argument(metavar="GAME", help="Moves or a link, a file, or -.")
    ] = "-",
    as_json: Annotated[bool, typer.Option("--json", help="A list, one record a move.")] = False,
    zero_based: ZeroBased = False,
    first: First = None,
    column: Column = None,
    only: Annotated[
        int | None, typer.Option("--game", min=1, metavar="N", help="Only a file's Nth game.")
    ] = None,
) -> None:
    """Give each move of a game a verdict, and say why."""
    request = Request(0 if zero_based else 1, first, column, may_be_one_game=True)
    games = games_in(game, request) if is_file(game) else iter([Record(1, game)])
    players = players_in(game) if is_file(game) and not as_json else iter(())
    if only:
        games, players = iter([numbered(games, only)]), islice(players, only - 1, None)
    leading = list(islice(games, 2))
    are_several, failed = len(leading) > 1, False
    for number, record in enumerate(chain(leading, games), 1):
        entry, sides = entry_for(f"line {record.line}", record.text, request), next(players, "")
        if record.problem or entry.board is None:
            place = f"{entry.place}: " if record.is_cell else ""
            warn(place + (record.problem or entry.problem))
            failed = True
            continue
        if are_several and not as_json:
            print(f"Game {number}: {entry.board.notation}")
        if sides:
            print(printable(sides))
        print_review(entry.board, entry.is_ordered, as_json)
    raise typer.Exit(int(failed))
