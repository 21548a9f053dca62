"""Show me: the line that bears a card out, and a card for each of its discs."""

from ..primitives import Memory, export, kernel
from ..rules.bitboard import (
    UP,
    has_several,
    mover_in,
    occupied_in,
    playable_cells,
    safe_cells,
    threats,
    wins_now,
)
from .card import (
    CAPTION,
    CARD_LINE,
    HEADING,
    IS_REAL,
    LINE_LENGTH,
    NONE,
    clear,
    say,
    say_with,
    title,
)
from .game import DISCS, KINDS, VIEWER, report_at, winner_of
from .marks import landing, mark_threats, side_to_move
from .phrases import Say
from .report import COLUMN, IDEA_COLUMN, IS_FAULT, IS_OVERSIGHT, LENGTH, LINE, POSITION, has
from .story import EARLIER, KEY, is_forced, last_chance, moment_at


@kernel
def came_true(game: Memory, index: int) -> bool:
    """Whether the game was won by the very tactic that this move allowed."""
    report, winner = report_at(game, index), winner_of(game)
    if winner == NONE or index != last_chance(game, 1 - winner) or has(report, IS_OVERSIGHT):
        return False
    return is_forced(game, index) and report_at(game, index + 1)[COLUMN] == report[IDEA_COLUMN]


@kernel
def write_line(card: Memory, game: Memory, index: int) -> None:
    """The cause of a loss is shown by how the game really went, unless it names another way."""
    report, place = report_at(game, index), moment_at(game, index)
    is_cause = place != NONE and game[KINDS + place] in (KEY, EARLIER) and winner_of(game) != NONE
    follows_game = is_cause and (not has(report, IS_FAULT) or came_true(game, index))
    card[LINE_LENGTH], card[IS_REAL] = game[DISCS] - index if follows_game else report[LENGTH], 1
    for step in range(card[LINE_LENGTH]):
        played = report_at(game, index + step)[COLUMN] if index + step < game[DISCS] else NONE
        card[CARD_LINE + step] = played if follows_game else report[LINE + step]
        if card[CARD_LINE + step] != played:
            card[IS_REAL] = 0


@kernel
def attack_in(mover: int, occupied: int, cell: int, decisive: int) -> int:
    """The phrase for what a disc of the line's winner does, or 0."""
    mine, after = mover | cell, occupied | cell
    holes, playable = threats(mine, after), playable_cells(after)
    if cell & threats(mover, occupied):
        return Say.STEP_WINS.value
    if wins_now(mover ^ occupied, after):
        return 0
    if has_several(holes & playable):
        return Say.STEP_DOUBLE.value
    if holes & playable:
        return (Say.STEP_THREATENS if safe_cells(playable, holes) else Say.STEP_STACKED).value
    if playable and not safe_cells(playable, holes):
        return Say.STEP_CORNERS.value
    return Say.STEP_PREPARES.value if decisive & holes & ~threats(mover, occupied) else 0


@kernel
def defence_in(mover: int, occupied: int, cell: int, is_losers: bool) -> int:
    """The phrase for what any other disc does, or 0."""
    theirs = threats(mover ^ occupied, occupied)
    if cell & theirs:
        return Say.STEP_BLOCKS.value
    if is_losers and theirs & playable_cells(occupied):
        return Say.STEP_LEAVES_IT.value
    return Say.STEP_OPENS.value if is_losers and theirs & cell << UP else 0


@export
def step_card(game: Memory, index: int, steps: int, card: Memory) -> int:
    """The board once so many discs of a move's line are down."""
    clear(card)
    write_line(card, game, index)
    title(card, HEADING, Say.REAL_LINE if card[IS_REAL] else Say.IMAGINED_LINE, 0)
    if not card[IS_REAL]:
        title(card, CAPTION, Say.NOT_REAL, 0)

    position = report_at(game, index)[POSITION]
    mover, occupied = mover_in(position), occupied_in(position)
    winner, decisive, movers, before, played = NONE, 0, 0, 0, 0
    for step in range(card[LINE_LENGTH]):
        cell = landing(occupied, card[CARD_LINE + step])
        if step == steps - 1:
            movers, before, played = mover, occupied, cell
        if cell & threats(mover, occupied):
            winner, decisive = side_to_move(occupied), cell
        mover, occupied = mover ^ occupied, occupied | cell
    if not played:
        return 0

    side, after = side_to_move(before), before | played
    phrase = attack_in(movers, before, played, decisive) if side == winner else 0
    phrase = phrase or defence_in(movers, before, played, winner == 1 - side)
    say_with(card, Say.STEP, side, card[CARD_LINE + steps - 1], 0)
    if phrase:
        say(card, phrase, side)
    if winner != NONE and played != decisive:
        discs = movers | played if side == winner else movers ^ before
        holes, playable = threats(discs, after), playable_cells(after)
        is_cornered = phrase in (Say.STEP_STACKED.value, Say.STEP_CORNERS.value)
        near = playable | playable << UP if is_cornered else playable
        reader = index & 1 if game[VIEWER] == NONE else game[VIEWER]
        mark_threats(card, discs, holes & (near | decisive), reader != winner)
    return 0
