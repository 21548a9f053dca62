"""Load the bot that a command is to play with."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from .failure import CommandError

if TYPE_CHECKING:
    from ..bots.match.contestants import Contestant

MOVE_SECONDS = 10

Timeout = Annotated[float, typer.Option(min=0.01, max=86400, help="Seconds for a bot's move.")]


@contextmanager
def loaded_bot(name: str, seconds: float, seed: int) -> Iterator["Contestant"]:
    """Ready for its first game, so that one that cannot load keeps nobody waiting."""
    from ..bots.match.contestants import Forfeit, contestant

    try:
        bot = contestant(name, seconds)
    except ValueError as error:
        raise CommandError(str(error)) from None
    with closing(bot):
        try:
            bot.begin(seed)
        except Forfeit as reason:
            raise CommandError(f"{name} could not be loaded, as it {reason}") from None
        yield bot
