"""What a puzzle says. It is always to the player, whose {colour} it may name."""

from typing import NamedTuple

from ...kernel.coach.puzzle import THEMES
from ...kernel.coach.puzzle_phrases import THEME_CLUE, THEME_LESSON, THEME_TASK, Tell
from ...locales import N_, Message, Plural
from .voices import Voices, numbered


class ThemeWords(NamedTuple):
    task: str  # what to look for, when the player has asked for this idea
    lesson: str  # why it was solved
    clue: str = ""  # the first hint of a save or a plan


_WAIT = N_("Make three in a line, with the fourth hole too high to reach yet. Then wait.")

THEME_WORDS = {
    "four": ThemeWords(
        N_("You have three in a line. Where does the fourth go?"),
        N_("You spotted the hole that made four."),
    ),
    "block": ThemeWords(
        N_("{other} is about to make four. Where?"),
        N_("{other} needed that hole, and you got there first."),
        N_("Find the line where {other} has three discs, and fill its empty hole."),
    ),
    "under": ThemeWords(
        N_("In some columns, {other} would win right on top of your disc."),
        N_("You stayed out from under the triangles, so {other} cannot reach them."),
        N_("{other} would make four at a triangle. Do not play right under one."),
    ),
    "double": ThemeWords(
        N_("Find a move that gives you two ways to make four."),
        N_("A double threat! You had two ways to win, and {other} could block only one."),
    ),
    "stacked": ThemeWords(
        N_("Get two winning holes, one on top of the other."),
        N_("Stacked threats! You had two winning holes, one on top of the other."),
    ),
    "prevent": ThemeWords(
        N_("{other} is one move from having two ways to win."),
        N_("{other} was about to get two ways to win, and you spoiled it."),
        N_("Pretend that {other} moves next. Find the scariest move, and spoil it."),
    ),
    "forcing": ThemeWords(
        N_("Make {other} block, again and again, until one block is not enough."),
        N_("You made {other} block, and kept going until it was too late."),
    ),
    "quiet": ThemeWords(
        N_("Do not attack yet. First get your trap ready."),
        N_("Your first move looked harmless, but it set a trap that {other} could not escape."),
    ),
    "odd": ThemeWords(
        N_("You went first, so make a winning hole in row 3 or 5. Count from the bottom."),
        N_("An odd threat! Now you can wait until {other} runs out of safe moves."),
        _WAIT,
    ),
    "even": ThemeWords(
        N_("You went second, so make a winning hole in row 2, 4 or 6. Count from the bottom."),
        N_("An even threat! Now you can wait until {other} runs out of safe moves."),
        _WAIT,
    ),
}

TOLD: dict[int, Message] = {
    Tell.WIN_IN: Plural(
        "You are {colour}. Win in {count} move.", "You are {colour}. Win in {count} moves."
    ),
    Tell.FIND_PLAN: N_("You are {colour}. Find the winning plan."),
    Tell.FIND_SAFE: N_("You are {colour}. Find a safe column."),
    Tell.SAVE_GAME: N_("You are {colour}. Save the game!"),
    Tell.STOP_FOUR: N_("You are {colour}. Block the four!"),
    Tell.OWN_WIN: N_("This is from one of your games. You could have won right here!"),
    Tell.OWN_BLOCK: N_("This is from one of your games. Can you stop {other} this time?"),
    Tell.BE_STRONG: N_("{other} will try to stop you. Find a move that is too strong."),
    Tell.BE_CAREFUL: N_("{other} is up to something. Look before you drop!"),
    Tell.ONE_SAVES: N_("Only one column does not lose. Which is it?"),
    Tell.WRONG: N_("Not that one"),
    Tell.NEARLY: N_("Nearly!"),
    Tell.NO_FOUR: N_("Column {column} does not make four. Look across, up and slantwise."),
    Tell.WINS_ON_TOP: N_("Now {other} can make four right on top of your disc."),
    Tell.MAKES_FOUR: N_("Now {other} can make four at a triangle."),
    Tell.SLOWER: Plural(
        "Column {column} wins too, but it takes {count} move. There is a quicker way!",
        "Column {column} wins too, but it takes {count} moves. There is a quicker way!",
    ),
    Tell.TRAPPED: N_("Now {other} can play at the triangle, and you are trapped."),
    Tell.GOES_ON_TO_WIN: N_("Now {other} can play at the triangle, and go on to win."),
    Tell.JUST_BLOCKS: N_("Now {other} just blocks column {column}, and your win is gone."),
    Tell.WIN_GONE: N_("Now {other} can play column {column}, and your win is gone."),
    Tell.RIGHT: Plural("Right! Now win in {count} move.", "Right! Now win in {count} moves."),
    Tell.DEFENDED: N_("{other} played column {column}."),
    Tell.SOLVED: N_("Solved!"),
    Tell.UNSTOPPED: N_("{other} tried everything, but could not stop you."),
    Tell.FOUND_SAVE: N_("You found the only column that does not lose."),
}

_TASKS = {name: Voices(each.task) for name, each in THEME_WORDS.items()}
_LESSONS = {name: Voices(each.lesson) for name, each in THEME_WORDS.items()}
_CLUES = {name: Voices(each.clue) for name, each in THEME_WORDS.items() if each.clue}

PHRASES = {
    **{number: Voices(message) for number, message in TOLD.items()},
    **numbered(_TASKS, THEME_TASK, THEMES),
    **numbered(_LESSONS, THEME_LESSON, THEMES),
    **numbered(_CLUES, THEME_CLUE, THEMES),
}
