"""fourinarow review"""

import json
from collections.abc import Iterator
from itertools import chain, islice
from typing import Annotated
from urllib.parse import parse_qs

import typer

from ..board import Board
from ..bots.size_field import size_field
from ..coach.reviews import MoveReview, in_words, reports_on, worded
from ..content.colours import SIDE_NAMES
from ..engine.cards import Reviewed
from ..engine.coach import Report
from ..errors import NotationError
from ..notation.files import format_of
from ..notation.files.records import Record
from ..notation.moves import MOVE
from .failure import CommandError, printable, warn
from .inputs import Column, FileFormat, First, ZeroBased, items_in, one_by_one, request_for
from .size_option import SizeOption


def as_fields(record: MoveReview) -> dict[str, object]:
    """As in the library, with columns and rows from 0."""
    return record._asdict() | {"cells": sorted(record.cells)}


def print_table(
    records: list[MoveReview], reports: list[Report], start: int, deciding: int | None
) -> None:
    for index, (record, report) in enumerate(zip(records, reports, strict=True), start):
        text = record.text
        if record.verdict == "mistake":
            text += f" Line: {''.join(str(column + 1) for column in record.line)}."
        if index == deciding:
            text = f"This move decided the game. {text}"
        mover = SIDE_NAMES[index % 2]
        label = "too deep" if record.verdict == "unknown" else report.label
        print(f"{index + 1:2}. {mover:5} {record.column + 1}  {label:12}  {text}")


def print_what_is_unknown(records: list[MoveReview]) -> None:
    if count := sum(record.verdict == "unknown" for record in records):
        print(f"Too deep to know whether there was a better move: {count} of {len(records)} moves.")


def print_story(game: Reviewed) -> None:
    for index in game.tell_story():
        card = game.move_card(index)
        titles = ": ".join(in_words(each) for each in (card.caption, card.heading) if each)
        print(f"After move {index + 1}. {titles}. {in_words(*card.text)}")


def start_of(record: Record, board: Board) -> int:
    """The discs that a practice game began with, from a table's column or from its link."""
    query = parse_qs(record.text.strip().rpartition("?")[2])
    start = str(record.cells.get("start") or query.get("from", [""])[0]).strip("[]")
    return len(start) if board.notation.startswith(start) else 0


def print_review(board: Board, start: int, as_json: bool, tells_story: bool) -> None:
    reports = reports_on(board, start=start)
    records, game = worded(reports, start), Reviewed(reports, start)
    if as_json:
        deciding = game.deciding
        extras = (
            {"label": each.label, "deciding": index == deciding} | size_field(board.size)
            for index, each in enumerate(reports, start)
        )
        print(json.dumps([as_fields(record) | next(extras) for record in records]))
        return
    if tells_story:
        print_story(game)
    else:
        print_table(records, reports, start, game.deciding)
    print_what_is_unknown(records)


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
    tells_story: Annotated[
        bool, typer.Option("--story", help="Only the moments that the page stops at.")
    ] = False,
    size: SizeOption = None,
    zero_based: ZeroBased = False,
    first: First = None,
    column: Column = None,
    form: FileFormat = None,
    only: Annotated[
        int | None, typer.Option("--game", min=1, metavar="N", help="Only a file's Nth game.")
    ] = None,
) -> None:
    """Give each move of a game a verdict, and say why."""
    request = request_for(zero_based, first, column, size)._replace(is_one_game=not only)
    games = one_by_one(items_in([game], form, request))
    leading = [numbered(games, only)] if only else list(islice(games, 2))
    are_several, failed = len(leading) > 1, False
    if are_several and (form or format_of(game)) == "text":
        ways = "choose one with --game N or, if it is one game, write it on one line"
        raise CommandError(f"{leading[1].place} begins another game; {ways}")
    if are_several and all(MOVE.fullmatch(each.text.lower()) for each in leading):
        raise CommandError("each row has one move, and not a game; write the game on one line")
    for number, record in enumerate(chain(leading, games if are_several else ()), 1):
        try:
            reading = record.read(request)
        except NotationError as error:
            warn(f"{record.place}: {error}" if are_several else str(error))
            failed = True
            continue
        board = Board(reading.columns + reading.ahead, reading.size)
        if are_several and not as_json:
            print(f"Game {number}: {board.notation}")
        players = [record.cells.get("first"), record.cells.get("second")]
        if all(players) and not as_json:
            print(
                printable(f"{SIDE_NAMES[0]} is {players[0]}, and {SIDE_NAMES[1]} is {players[1]}.")
            )
        if not reading.is_ordered:
            guess = f"this reviews one that fits: {board.notation}"
            warn(f"a grid does not give the order of its moves; {guess}")
        print_review(board, start_of(record, board), as_json, tells_story)
    raise typer.Exit(int(failed))
