"""fourinarow review"""

import json
from typing import Annotated

import typer

from ..board import Board
from ..coach import COLOURS, MoveReview
from ..coach import review as review_game
from ..errors import NotationError
from .failure import CommandError


def as_fields(record: MoveReview) -> dict[str, object]:
    """As in the library, with columns and rows from 0."""
    return record._asdict() | {"cells": sorted(record.cells)}


def print_table(records: list[MoveReview]) -> None:
    for index, record in enumerate(records):
        text = record.text
        if record.verdict == "mistake":
            text += f" Line: {''.join(str(column + 1) for column in record.line)}."
        mover = COLOURS[index % 2]
        print(f"{index + 1:2}. {mover:5} {record.column + 1}  {record.verdict:7}  {text}")


def review(
    game: Annotated[str, typer.Argument(metavar="GAME", help="Moves, such as 4453.")],
    as_json: Annotated[bool, typer.Option("--json", help="A list, one record a move.")] = False,
) -> None:
    """Give each move of a game a verdict, and say why."""
    try:
        records = review_game(Board.parse(game))
    except NotationError as error:
        raise CommandError(str(error)) from None
    if as_json:
        print(json.dumps([as_fields(record) for record in records]))
    else:
        print_table(records)
