"""A bot in a room's seat. Each action follows from the latest state, so any connection will do."""

import secrets
from contextlib import suppress

from ..match.contestants import Contestant, Forfeit
from .api import ANSWER_SECONDS, RoomSocket, ServerApi
from .commentary import Commentary
from .errors import JoinError
from .links import Link
from .messages import SeenRoom, SeenState
from .sides import better_side

CLAIM_MARGIN = 0.25  # seconds, so that a claim is never early


class SeatedBot:
    def __init__(self, api: ServerApi, link: Link, bot: Contestant, is_begun: bool) -> None:
        """`is_begun` says that the bot is ready for a game, and need not be loaded again."""
        self._api, self._link, self._bot, self._is_begun = api, link, bot, is_begun
        self._commentary = Commentary(api.say)
        self._position: tuple[int, str] | None = None  # the game and moves last thought about
        self._column: int | None = None  # the answer to them: None is to resign

    def play(self) -> None:
        """Until a tournament's game ends. Between friends there may always be a rematch."""
        self._api.patiently(self._play_while_connected)

    def _play_while_connected(self) -> None:
        with self._api.room(self._link) as (socket, state):
            while True:
                self._commentary.follow(state.room)
                if state.room.result and state.room.tournament:
                    return
                self._act(socket, state)
                state = self._next_state(socket, state)

    def _act(self, socket: RoomSocket, state: SeenState) -> None:
        room, seat = state.room, state.seat
        if seat is None:
            raise JoinError("the bot no longer has a seat in this room")
        if room.result:
            self._is_begun = False
            if room.rematch == 1 - seat:
                socket.send("rematch", game=room.game)
        elif room.awaited is None or room.awaited.seat != seat:
            return
        elif room.awaited.to == "choose":
            socket.send("choose", game=room.game, side=better_side(room.board).value)
        else:
            if self._position != (room.game, room.moves):
                self._position, self._column = (room.game, room.moves), self._think(room)
            if self._column is None:
                socket.send("resign", game=room.game)
            else:
                number = len(room.moves) + 1
                socket.send("move", game=room.game, number=number, column=self._column + 1)

    def _think(self, room: SeenRoom) -> int | None:
        try:
            if not self._is_begun:
                self._bot.begin(secrets.randbits(32))
                self._is_begun = True
            return self._bot.move(room.board)
        except Forfeit as reason:
            self._api.say(f"{self._bot.name} forfeits, as it {reason}")
            return None

    def _next_state(self, socket: RoomSocket, state: SeenState) -> SeenState:
        """Meanwhile, claim the win from an opponent who has gone."""
        wait = None if state.claim_in is None else state.claim_in / 1000 + CLAIM_MARGIN
        while True:
            with suppress(TimeoutError):
                return socket.next_state(wait)
            socket.send("claim", game=state.room.game)
            wait = 1


def resign(api: ServerApi, link: Link) -> None:
    """Give up a room's game, if one is in play, so that nobody waits for a bot that has gone."""
    with api.room(link) as (socket, state):
        if state.seat is None or state.room.result or not state.room.accepted:
            return
        socket.send("resign", game=state.room.game)
        while not socket.next_state(ANSWER_SECONDS).room.result:
            pass
    api.say("Resigned the game in play.")


def tell_secret(api: ServerApi) -> None:
    """On joining, since a run that is killed can say nothing more."""
    api.say(f"To come back if this run ends, run the same command with --secret {api.secret}")


def play_room(api: ServerApi, link: Link, bot: Contestant, name: str) -> None:
    api.patiently(api.post, SeenRoom, f"{link.route}/accept", name=name, bot=True)
    api.say(f"{name} has a seat. Play or watch at {link}")
    tell_secret(api)
    SeatedBot(api, link, bot, is_begun=True).play()
