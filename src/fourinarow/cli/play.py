"""fourinarow play"""

import contextlib
import os
from typing import Annotated

import typer

from ..board import Player
from ..opponents.ladder import LEVELS
from .loading import MOVE_SECONDS, Timeout, loaded_bot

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
) -> None:
    """Play in the terminal, unranked. Keys: 1 to 7, arrows and Enter, u(ndo), h(int), q(uit)."""
    from .terminal.game import TerminalGame
    from .terminal.screen import run

    seed = int.from_bytes(os.urandom(4)) if seed is None else seed
    computer = (
        contextlib.nullcontext() if opponent == "human" else loaded_bot(opponent, timeout, seed)
    )
    with computer as bot:
        game = TerminalGame(bot, side)
        with contextlib.suppress(KeyboardInterrupt, EOFError):
            run(game)
    if game.board.moves:
        print(f"\nTo see what decided it: fourinarow review {game.board.notation}")
