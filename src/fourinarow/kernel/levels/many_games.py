"""A block of games between a learner and an opponent, played a turn at a time.

`games` is a table with a row for each field below and a word in it for each game. The rest is kept
up disc by disc, so that the caller has only to copy it out. For each game:

- `planes` has a byte for each row from the top, column and side;
- `masks` has a byte for each column, which is 1 while it has room;
- `moves` has a byte for each disc: its column.
"""

from ..chance import dice_for, roll
from ..primitives import Memory, export, popcount, store_byte
from ..rules.bitboard import (
    column_cells,
    column_of,
    has_four,
    lowest_cell,
    mover_in,
    occupied_in,
    playable_cells,
    position_of,
)
from ..shape import ALL_CELLS, CELLS, COLUMNS, ROWS
from .choice import level_move

POSITION = 0
SEED = 1  # of the opponent's choices
STATE = 2
FIELDS = 3

# The states: whose turn it is, or how the game ended for the learner.
LEARNER, OPPONENT, WON, LOST, DRAWN = range(5)

RANDOM = -1  # in place of a strategy


@export
def random_move(position: int, seed: int) -> int:
    """Any column with room, each as likely as the others."""
    cells = playable_cells(occupied_in(position))
    skipped = roll(dice_for(position, seed), 0, popcount(cells))
    for index in range(COLUMNS - 1):  # A fixed count, since a branch here could not be predicted.
        cells &= cells - (index < skipped)
    return column_of(lowest_cell(cells))


@export
def play_columns(
    games: Memory,
    planes: Memory,
    masks: Memory,
    moves: Memory,
    count: int,
    side: int,
    columns: Memory,
) -> int:
    """In each game where it is the side's turn, play a column. One that is not open loses."""
    for game in range(count):
        state = STATE * count + game
        if games[state] != side:
            continue
        position, column = games[POSITION * count + game], columns[game]
        mover, occupied = mover_in(position), occupied_in(position)
        cell = playable_cells(occupied) & column_cells(column) if 0 <= column < COLUMNS else 0
        if not cell:
            games[state] = LOST - side
            continue
        games[POSITION * count + game] = position_of(mover ^ occupied, occupied | cell)
        unless_won = DRAWN if occupied | cell == ALL_CELLS else 1 - side
        games[state] = WON + side if has_four(mover | cell) else unless_won
        row = ROWS - 1 - popcount(occupied & column_cells(column))
        store_byte(planes, (game * CELLS + row * COLUMNS + column) * 2 + side, 1)
        store_byte(masks, game * COLUMNS + column, int(row > 0))
        store_byte(moves, game * CELLS + popcount(occupied), column)
    return 0


@export
def choose_replies(games: Memory, count: int, strategy: int, columns: Memory) -> int:
    """Write a strategy's column for each game where it is the opponent's turn."""
    for game in range(count):
        if games[STATE * count + game] == OPPONENT:
            position, seed = games[POSITION * count + game], games[SEED * count + game]
            if strategy == RANDOM:
                columns[game] = random_move(position, seed)
            else:
                columns[game] = level_move(position, strategy, seed)
    return 0
