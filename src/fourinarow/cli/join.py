"""fourinarow join"""

import re
import secrets
import signal
from contextlib import closing
from pathlib import PurePath
from typing import Annotated

import typer

from .failure import CommandError, printable
from .loading import MOVE_SECONDS, Timeout, loaded_bot

LONGEST_OWN_NAME = 26  # which leaves room for a number
NAME_REFUSALS = ("name_taken", "name_refused", "nickname_refused", "name_invisible", "name_length")


def say(line: str) -> None:
    print(printable(line), flush=True)


def name_of(bot: str) -> str:
    """Its module's or its file's. Nobody else is shown the folder."""
    where = re.sub(r":[\w.]+$", "", bot)
    return PurePath(where).name.removesuffix(".py")[:LONGEST_OWN_NAME]


def check_playable(bot: str, size: str) -> None:
    from ..kernel.sizes import SIZES
    from ..opponents.choice import require_playable
    from ..opponents.ladder import LEVELS

    try:
        if bot in LEVELS:
            require_playable(bot, SIZES[size])
    except ValueError as error:
        raise CommandError(str(error)) from None


def join(
    link: Annotated[str, typer.Argument(help="To a room or a tournament, in quotes.")],
    bot: Annotated[
        str, typer.Option(help="A level, random, module:function, or a Kaggle agent file.")
    ],
    name: Annotated[
        str | None, typer.Option(help="What others see.", show_default="the bot's")
    ] = None,
    timeout: Timeout = MOVE_SECONDS,
    secret: Annotated[
        str | None, typer.Option(help="Take back the place that an earlier run left.")
    ] = None,
) -> None:
    """Seat a bot in a room or a tournament. Ctrl-C resigns and leaves."""
    from ..bots.client.api import ServerApi
    from ..bots.client.errors import JoinError, Unavailable
    from ..bots.client.links import read_link
    from ..bots.client.room import play_room, resign
    from ..bots.client.tournament import play_tournament, withdraw

    if secret is not None and not re.fullmatch(r"[A-Za-z0-9_-]{22,128}", secret):
        raise CommandError("--secret is not whole: copy it from the earlier run")
    shown = name or name_of(bot)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        place = read_link(link)
        with (
            loaded_bot(bot, timeout, secrets.randbits(32)) as player,
            closing(ServerApi(secret or secrets.token_hex(16), say)) as api,
        ):
            check_playable(bot, api.find(place).size)
            try:
                if place.is_tournament:
                    play_tournament(api, place, player, shown, may_number=not name)
                else:
                    play_room(api, place, player, shown)
            except KeyboardInterrupt:
                say(f"Leaving. To come back, run the same command with --secret {api.secret}")
                (withdraw if place.is_tournament else resign)(api, place)
    except Unavailable as error:
        raise CommandError(f"the server was not told that the bot has left. {error}") from None
    except JoinError as error:
        if error.code not in NAME_REFUSALS:
            raise CommandError(str(error)) from None
        # The server's further advice is for a person at a page.
        cause = str(error).partition(". ")[0].rstrip(".")
        raise CommandError(f"{shown}: {cause}. Choose another with --name.") from None
