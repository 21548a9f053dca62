"""fourinarow play"""

import contextlib
import os
from typing import Annotated

import typer

from ..board import Player
from ..kernel.sizes import CLASSIC
from ..opponents.choice import require_playable
from ..opponents.ladder import LEVELS
from .failure import CommandError
from .loading import MOVE_SECONDS, Timeout, loaded_bot
from .size_option import SizeOption

OPPONENTS = f"{', '.join(LEVELS)}, human, random, module:function or a Kaggle agent file."


def play(
    opponent: Annotated[
        str, typer.Option("--opponent", "--level", "-o", help=f"One of {OPPONENTS}")
    ] = "hop-easy",
    side: Annotated[Player, typer.Option(help="Whether you move first or second.")] = Player.FIRST,
    seed: Annotated[
        int | None, typer.Option(min=0, max=2**32 - 1, help="Fix the computer's choices.")
    ] = None,
    timeout: Timeout = MOVE_SECONDS,
    size: SizeOption = None,
) -> None:
    """Play in the terminal, unranked. Keys: a digit, arrows and Enter, u(ndo), h(int), q(uit)."""
    from .terminal.game import TerminalGame
    from .terminal.screen import run

    seed = int.from_bytes(os.urandom(4)) if seed is None else seed
    size = size or CLASSIC
    if opponent in LEVELS:
        try:
            require_playable(opponent, size)
        except ValueError as error:
            raise CommandError(str(error)) from None
    computer = (
        contextlib.nullcontext() if opponent == "human" else loaded_bot(opponent, timeout, seed)
    )
    with computer as bot:
        game = TerminalGame(bot, side, size)
        with contextlib.suppress(KeyboardInterrupt, EOFError):
            run(game)
    if game.board.moves:
        option = "" if size == CLASSIC else f"--size {size} "
        print(f"\nTo see what decided it: fourinarow review {option}{game.board.notation}")
