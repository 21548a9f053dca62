"""fourinarow play"""

import contextlib
import os
from typing import Annotated

import typer

from ..board import Player
from ..ladder import LEVELS
from .failure import CommandError

OPPONENTS = (*LEVELS, "human")


def play(
    opponent: Annotated[
        str, typer.Option("--opponent", "--level", "-o", help=f"One of {', '.join(OPPONENTS)}.")
    ] = "hop-easy",
    side: Annotated[Player, typer.Option(help="Whether you move first or second.")] = Player.FIRST,
    seed: Annotated[
        int | None, typer.Option(min=0, max=2**32 - 1, help="Fix the computer's choices.")
    ] = None,
) -> None:
    """Play in the terminal, unranked. Keys: 1 to 7, arrows and Enter, u(ndo), h(int), q(uit)."""
    from .terminal.game import Game
    from .terminal.screen import run

    if opponent not in OPPONENTS:
        raise CommandError(f"there is no opponent {opponent!r}; choose from {', '.join(OPPONENTS)}")
    game = Game(opponent, side, int.from_bytes(os.urandom(4)) if seed is None else seed)
    with contextlib.suppress(KeyboardInterrupt, EOFError):
        run(game)
    if game.board.moves:
        print(f"\nTo see what decided it: fourinarow review {game.board.notation}")
