"""Read games from text, one a line, and write each out again with its scores.

The caller keeps a *job*: the words below, and then room for what is written. It says how far the
work has come, so the caller can take the output, or deal with a line itself, and call again.
"""

from ..primitives import Memory, export, kernel, load_byte, popcount, store_byte
from ..rules.bitboard import (
    CELLS,
    COLUMNS,
    column_cells,
    has_four,
    occupied_in,
    playable_cells,
    position_of,
)
from ..rules.moves import ILLEGAL, play
from ..rules.scores import UNKNOWN
from .answers import score_within

# What is asked.
FIRST_DIGIT = 0  # the character for the leftmost column
BY_COLUMN = 1  # whether to score each move, or the position
LIMIT = 2  # scores are clamped to this, either way

# How far it has come.
READ = 3  # bytes of the text, in whole lines
ANSWERED = 4  # lines, in the last call
WRITTEN = 5  # bytes, in the last call
UNSOLVED = 6  # the position that the search gave up on
FOUND = 7  # how many of the next line's SCORES are known
SCORES = 8

# In bytes: the phrases around an answer, each ending in a zero, and then the output.
PHRASE_BYTES = 16
PHRASES = 8 * (SCORES + COLUMNS)
OPENING, AFTER_MOVES, BETWEEN, NO_SCORE, CLOSING, OUTPUT = (
    PHRASES + PHRASE_BYTES * n for n in range(6)
)
LONGEST_ANSWER = CELLS + PHRASE_BYTES * (3 + 2 * COLUMNS)
JOB_BYTES = 1 << 17

# Why a call ends.
PAUSED = 0  # at the end of the text, or of the room for output
REFUSED = 1  # the next line is not an unfinished game
GAVE_UP = 2  # on UNSOLVED: the caller finds its score and adds it to SCORES

NEWLINE, SPACE, MINUS, ZERO, ONE = b"\n -01"
FULL = 1000  # among SCORES, for a column that takes no disc


@kernel
def read_game(text: Memory, at: int, first_digit: int) -> int:
    """The unfinished position that the digits before the next white space reach, or ILLEGAL."""
    mover = occupied = 0
    while load_byte(text, at) > SPACE:
        column = load_byte(text, at) - first_digit
        if not 0 <= column < COLUMNS:
            return ILLEGAL
        cell = playable_cells(occupied) & column_cells(column)
        if not cell:
            return ILLEGAL
        mover, occupied = mover ^ occupied, occupied | cell
        at += 1
    # A four stays on the board, so one look at the end finds a game that went on after it.
    is_over = has_four(mover) | has_four(mover ^ occupied) | (not playable_cells(occupied))
    return ILLEGAL if is_over else position_of(mover, occupied)


@kernel
def find_scores(workspace: Memory, table: Memory, book: Memory, job: Memory, position: int) -> bool:
    """Fill SCORES with those of the position, or of the position after each move."""
    while job[FOUND] < (COLUMNS if job[BY_COLUMN] else 1):
        asked = play(position, job[FOUND]) if job[BY_COLUMN] else position
        score = FULL
        if asked != ILLEGAL:
            score = score_within(workspace, table, book, asked, -job[LIMIT], job[LIMIT])
        if score == UNKNOWN:
            job[UNSOLVED] = asked
            return False
        job[SCORES + job[FOUND]] = score
        job[FOUND] += 1
    return True


@kernel
def write_phrase(job: Memory, to: int, phrase: int) -> int:
    """Like the other writers, it returns where the next byte goes."""
    while load_byte(job, phrase):
        store_byte(job, to, load_byte(job, phrase))
        to, phrase = to + 1, phrase + 1
    return to


@kernel
def write_score(job: Memory, to: int, score: int) -> int:
    # A sign or tens that are not wanted are written over: scores are too varied to branch on.
    store_byte(job, to, MINUS)
    to += score < 0
    store_byte(job, to, ZERO + abs(score) // 10)
    to += abs(score) >= 10
    store_byte(job, to, ZERO + abs(score) % 10)
    return to + 1


@kernel
def write_answer(job: Memory, to: int, text: Memory, at: int, discs: int) -> int:
    to = write_phrase(job, to, OPENING)
    shift = ONE - job[FIRST_DIGIT]
    for move in range(discs):
        store_byte(job, to + move, load_byte(text, at + move) + shift)
    to += discs
    for index in range(job[FOUND]):
        to = write_phrase(job, to, BETWEEN if index else AFTER_MOVES)
        score = job[SCORES + index]
        if score == FULL:
            to = write_phrase(job, to, NO_SCORE)
        else:
            to = write_score(job, to, -score if job[BY_COLUMN] else score)
    return write_phrase(job, to, CLOSING)


@export
def answer_lines(
    workspace: Memory, table: Memory, book: Memory, job: Memory, text: Memory, length: int
) -> int:
    """Go on from READ, in a text that ends with a newline. What follows a game is passed over."""
    job[ANSWERED] = job[WRITTEN] = 0
    while job[READ] < length and OUTPUT + job[WRITTEN] + LONGEST_ANSWER <= JOB_BYTES:
        at = job[READ]
        position = read_game(text, at, job[FIRST_DIGIT])
        if position == ILLEGAL:
            return REFUSED
        if not find_scores(workspace, table, book, job, position):
            return GAVE_UP
        discs = popcount(occupied_in(position))
        job[WRITTEN] = write_answer(job, OUTPUT + job[WRITTEN], text, at, discs) - OUTPUT
        at += discs
        while load_byte(text, at) != NEWLINE:
            at += 1
        job[READ], job[FOUND] = at + 1, 0
        job[ANSWERED] += 1
    return PAUSED
