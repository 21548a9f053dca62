"""A puzzle's cards: its question, its hints, and the answer to each try."""

from ..primitives import Memory, export, kernel, popcount
from ..rules.bitboard import UP, mover_in, occupied_in, playable_cells, threats, wins_now
from ..rules.scores import DRAW, moves_to_win
from ..shape import ALL_CELLS, EVEN_ROWS, ODD_ROWS
from .card import (
    BAD_NEWS,
    CARD_LINE,
    DANGER,
    GOOD_NEWS,
    HEADING,
    IS_DONE,
    IS_SLIP,
    LINE_LENGTH,
    NONE,
    TONE,
    clear,
    say,
    say_with,
    title,
)
from .hints import hint_card
from .marks import landing, mark_threats, outline, ring, side_to_move
from .phrases import Say
from .puzzle import (
    BLOCK_FOUR,
    GOAL,
    MOVES_LEFT,
    ODD_THREAT,
    ONE_IDEA,
    OWN_GAME,
    PLAN,
    SOURCE,
    STAY_OUT,
    THEME,
    WIN,
)
from .puzzle_phrases import THEME_CLUE, THEME_LESSON, THEME_TASK, Tell
from .report import COLUMN, IDEA_COLUMN, MISTAKE, POSITION, SCORE, VERDICT
from .showing import mover_of


@kernel
def head_with(card: Memory, phrase: int, side: int, count: int) -> None:
    title(card, HEADING, phrase, side)
    card[HEADING + 3] = count


@kernel
def mark_holes_above(card: Memory, position: int) -> None:
    """Those that the side to move must stay out from under."""
    mover, occupied = mover_in(position), occupied_in(position)
    holes = threats(mover ^ occupied, occupied) & playable_cells(occupied) << UP
    mark_threats(card, mover ^ occupied, holes, True)


@export
def puzzle_card(puzzle: Memory, position: int, card: Memory) -> int:
    """The theme is kept back in a mixed set, unless the goal means nothing without it."""
    goal, length, theme = puzzle[GOAL], puzzle[MOVES_LEFT], puzzle[THEME]
    side, is_own = side_to_move(occupied_in(position)), puzzle[SOURCE] == OWN_GAME
    clear(card)
    if goal == WIN:
        head_with(card, Tell.WIN_IN, side, length)
    elif goal == PLAN:
        title(card, HEADING, Tell.FIND_PLAN, side)
    elif theme == STAY_OUT:
        title(card, HEADING, Tell.FIND_SAFE, side)
    else:  # A player's own game may be lost even with the block.
        title(card, HEADING, Tell.STOP_FOUR if is_own else Tell.SAVE_GAME, side)

    if is_own:
        say(card, Tell.OWN_WIN if goal == WIN else Tell.OWN_BLOCK, side)
    elif theme and (puzzle[SOURCE] == ONE_IDEA or goal == PLAN or length == 1):
        say(card, THEME_TASK + theme, side)
    elif goal == WIN:
        say(card, Tell.BE_STRONG, side)
    else:
        say(card, Tell.BE_CAREFUL if theme else Tell.ONE_SAVES, side)
    return 0


@export
def puzzle_hint_card(puzzle: Memory, report: Memory, is_answer: int, card: Memory) -> int:
    """A save or a plan keeps to its theme, where the coach might speak of a later win instead."""
    if puzzle[GOAL] == WIN or not puzzle[THEME]:
        return hint_card(report, is_answer, card)
    mover, occupied = mover_in(report[POSITION]), occupied_in(report[POSITION])
    side, cell = mover_of(report), landing(occupied, report[COLUMN])
    clear(card)
    if puzzle[THEME] == STAY_OUT:
        mark_holes_above(card, report[POSITION])
    elif puzzle[THEME] == BLOCK_FOUR and is_answer:
        outline(card, mover ^ occupied, cell, ALL_CELLS)
    if is_answer:
        say_with(card, Say.PLAY_COLUMN, side, report[COLUMN], 0)
        ring(card, cell)
    else:
        say(card, THEME_CLUE + puzzle[THEME], side)
    return 0


@kernel
def show_answer(card: Memory, tried: Memory, mine: int, occupied: int) -> None:
    """The opponent's reply to a try that does not win. It is a danger only if it wins for them."""
    side, column, other = mover_of(tried), tried[IDEA_COLUMN], mine ^ occupied
    cell = landing(occupied, column)
    if tried[SCORE] == DRAW:
        block = cell & wins_now(mine, occupied)
        say_with(card, Tell.JUST_BLOCKS if block else Tell.WIN_GONE, side, column, 0)
        outline(card, mine, block, ALL_CELLS)
        return
    is_trap = moves_to_win(popcount(occupied) - 1, tried[SCORE]) == 2
    say_with(card, Tell.TRAPPED if is_trap else Tell.GOES_ON_TO_WIN, side, column, 0)
    card[DANGER] = cell
    if is_trap:
        wins = wins_now(other | cell, occupied | cell)
        holes = wins | wins << UP & threats(other | cell, occupied | cell)
        outline(card, other | cell, holes, ALL_CELLS)


@kernel
def refuse(card: Memory, puzzle: Memory, tried: Memory) -> None:
    """What is wrong with a try. It shows the opponent's answer, and not the solution."""
    mover, occupied = mover_in(tried[POSITION]), occupied_in(tried[POSITION])
    side, column, score = mover_of(tried), tried[COLUMN], tried[SCORE]
    other, cell = mover ^ occupied, landing(occupied, column)
    fours = wins_now(other, occupied | cell)
    title(card, HEADING, Tell.NEARLY if score > DRAW else Tell.WRONG, side)
    card[TONE], card[IS_SLIP] = BAD_NEWS, 1
    if puzzle[GOAL] == WIN and puzzle[MOVES_LEFT] == 1:
        say_with(card, Tell.NO_FOUR, side, column, 0)
    elif fours:
        say(card, Tell.WINS_ON_TOP if fours == cell << UP else Tell.MAKES_FOUR, side)
        mark_threats(card, other, fours, True)
    elif score > DRAW:
        say_with(card, Tell.SLOWER, side, column, moves_to_win(popcount(occupied), score))
    else:
        show_answer(card, tried, mover | cell, occupied | cell)


@kernel
def congratulate(card: Memory, puzzle: Memory, tried: Memory) -> None:
    """Marks show why it is solved, where the discs do not."""
    mover, occupied = mover_in(tried[POSITION]), occupied_in(tried[POSITION])
    side, theme, cell = mover_of(tried), puzzle[THEME], landing(occupied, tried[COLUMN])
    title(card, HEADING, Tell.SOLVED, side)
    card[TONE], card[IS_DONE] = GOOD_NEWS, 1
    if theme:
        say(card, THEME_LESSON + theme, side)
    else:
        say(card, Tell.UNSTOPPED if puzzle[GOAL] == WIN else Tell.FOUND_SAVE, side)
    if theme == STAY_OUT:
        mark_holes_above(card, tried[POSITION])
    elif theme == BLOCK_FOUR:
        outline(card, mover ^ occupied, cell, ALL_CELLS)
    elif puzzle[GOAL] == PLAN:
        made = threats(mover | cell, occupied | cell) & ~threats(mover, occupied)
        rows = ODD_ROWS if theme == ODD_THREAT else EVEN_ROWS
        outline(card, mover | cell, made & rows, ALL_CELLS)


@export
def puzzle_try_card(puzzle: Memory, tried: Memory, card: Memory) -> int:
    """`tried` is from `judge_try`. The card is for the board with its line on: the try, and any
    defence. If the try is neither a slip nor the end, the puzzle goes on with a move less."""
    side, defence = mover_of(tried), tried[IDEA_COLUMN]
    clear(card)
    card[CARD_LINE], card[LINE_LENGTH] = tried[COLUMN], 1
    if tried[VERDICT] == MISTAKE:
        refuse(card, puzzle, tried)
    elif puzzle[GOAL] != WIN or defence == NONE:
        congratulate(card, puzzle, tried)
    else:
        head_with(card, Tell.RIGHT, side, puzzle[MOVES_LEFT] - 1)
        say_with(card, Tell.DEFENDED, side, defence, 0)
        card[CARD_LINE + 1], card[LINE_LENGTH] = defence, 2
    return 0
