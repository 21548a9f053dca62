"""Show a game and read its commands: key by key on a terminal, line by line through a pipe."""

import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import typer
from rich.console import Console
from rich.live import Live
from rich.text import Text

from ...content.colours import SIDE_NAMES
from .game import TerminalGame

DISCS = ((".", "bright_blue"), ("X", "bold bright_red"), ("O", "bold bright_yellow"))
ARrows = {"\x1b[D": -1, "\x1bOD": -1, "\xe0K": -1, "\x1b[C": 1, "\x1bOC": 1, "\xe0M": 1}
OTHER_KEYS = re.compile(r"\x1b(\[[0-9;]*.|O.)")  # whose digits must not drop discs
QUIT = ("q", "quit", "exit")


def picture(game: TerminalGame, message: str, cursor: int | None = None) -> Text:
    board, text = game.board, Text("\n")
    if cursor is not None:
        text.append(" " * (3 * cursor + 2) + "v\n", DISCS[1 + len(board.moves) % 2][1])
    cells, (columns, rows) = board.to_kaggle(), board.size
    for row in range(rows):
        text.append("|", "bright_blue")
        for column in range(columns):
            symbol, style = DISCS[cells[row * columns + column]]
            wins = (column, rows - 1 - row) in board.winning_cells
            text.append(f"[{symbol}]" if wins else f" {symbol} ", style)
        text.append("|\n", "bright_blue")
    text.append(" " + "".join(f" {column + 1} " for column in range(columns)) + "\n\n", "bold")
    text.append(f"{message}\n" if message else "")
    return text.append(game.status, "bold")


def keys_help(game: TerminalGame) -> str:
    first, second = SIDE_NAMES
    casual_keys = ", u undo, h hint" * game.is_casual
    return f"{first} is X and {second} is O. 1-{game.board.size.columns} drop{casual_keys}, q quit."


def keys_in(typed: str) -> list[str]:
    """Quick typing arrives several keys at a time."""
    for sequence, step in ARrows.items():
        typed = typed.replace(sequence, "<" if step < 0 else ">")
    return list(OTHER_KEYS.sub("", typed).lower())


@contextmanager
def keyboard() -> Iterator[Callable[[], str]]:
    """Keys as they are pressed. The mode holds all game, so none is lost between reads."""
    if sys.platform == "win32":
        yield typer.getchar
        return
    import termios
    import tty

    terminal = sys.stdin.fileno()
    before = termios.tcgetattr(terminal)
    try:
        tty.setcbreak(terminal, termios.TCSANOW)
        yield lambda: os.read(terminal, 256).decode(errors="replace")
    finally:
        termios.tcsetattr(terminal, termios.TCSANOW, before)


def reply_below(game: TerminalGame, live: Live) -> str:
    """A bot may be slow, or print. The board stays above whatever it says."""
    if game.is_against_a_program and game.awaits_reply:
        live.update("", refresh=True)
        live.console.print(picture(game, f"{game.opponent} is thinking."))
    return game.reply()


def run_on_keys(game: TerminalGame, console: Console) -> None:
    console.print(f"{keys_help(game)} Or use the arrows and Enter.")
    columns = game.board.size.columns
    with keyboard() as read_keys, Live(console=console, auto_refresh=False) as live:
        cursor, message = columns // 2, reply_below(game, live)
        while not game.is_over:
            live.update(picture(game, message, cursor), refresh=True)
            for key in keys_in(read_keys() or "q"):
                if key in "q\x04":
                    return
                if key in "<>":
                    cursor = (cursor + (1 if key == ">" else -1)) % columns
                elif not game.is_over:
                    command = str(cursor + 1) if key in "\r\n " else key
                    message = game.run_command(command) or reply_below(game, live)
        live.update(picture(game, message))


def run_on_lines(game: TerminalGame, console: Console) -> None:
    console.print(keys_help(game))
    console.print(picture(game, game.reply()), soft_wrap=True)
    while not game.is_over and (line := sys.stdin.buffer.readline(1000)):
        for command in line.decode("utf-8-sig", "replace").lower().replace(",", " ").split():
            if command in QUIT or game.is_over:
                return
            console.print(picture(game, game.run_command(command) or game.reply()), soft_wrap=True)


def run(game: TerminalGame) -> None:
    console = Console(highlight=False, markup=False)
    is_terminal = sys.stdin.isatty() and sys.stdout.isatty()
    (run_on_keys if is_terminal else run_on_lines)(game, console)
