"""Talk to a room as a program would."""

import json
import secrets
from contextlib import suppress

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.api import client_of
from tests.support.waiting import eventually


def new_room(server, accept=True, **options):
    """A code, and the two seats' secrets."""
    client, seats = client_of(server), [secrets.token_hex(16) for _ in range(2)]
    code = client.post("/rooms", json={"secret": seats[0], **options}).json()["code"]
    if accept:
        client.post(f"/rooms/{code}/accept", json={"secret": seats[1]}).raise_for_status()
    return code, seats


class Visitor:
    def __init__(self, server, code, secret=None, account=None, **options):
        url = f"ws://127.0.0.1:{server.port}/api/v1/rooms/{code}/live"
        self.socket = connect(url, proxy=None, close_timeout=0.1, **options).__enter__()
        with suppress(ConnectionClosed):  # a refusal may come first
            self.send("hello", secret=secret, account=account)
        self.first = self.hear("state", "closed")

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def move(self, number, column, game=1):
        self.send("move", game=game, number=number, column=column)

    def hear(self, *kinds):
        while (message := json.loads(self.socket.recv(20)))["type"] not in kinds:
            assert message["type"] not in ("refused", "closed"), message
        return message

    def see(self, **wanted):
        """Wait for a state with these fields, of its own or of its room."""
        while not wanted.items() <= ((state := self.hear("state")) | state["room"]).items():
            pass
        return state["room"]

    def refusal(self):
        return self.hear("refused")["detail"]


def seated(server, **options):
    code, secrets = new_room(server, **options)
    return code, *(Visitor(server, code, secret) for secret in secrets)


def play(players, moves, game=1):
    for number, column in enumerate(moves, 1):
        players[1 - number % 2].move(number, int(column), game)
        rooms = [player.see(moves=moves[:number]) for player in players]
    # Moves can outrun the news between two workers that both friends are there.
    return players[0].see(waiting=False) if rooms[0]["waiting"] else rooms[0]


def play_quick_game(server, winner, loser):
    """Pair two clients, who make a move each before the loser resigns."""
    seats = [secrets.token_hex(16) for _ in range(2)]

    def seek():
        winner.post("/pairing", json={"secret": seats[0]}).raise_for_status()
        return loser.post("/pairing", json={"secret": seats[1]}).json()["room"]

    code = eventually(seek)
    winning, losing = visitors = [Visitor(server, code, secret) for secret in seats]
    starts = winning.first["seat"] == winning.first["room"]["starter"]
    play(visitors if starts else visitors[::-1], "44")
    losing.send("resign", game=1)
    winning.see(result={"winner": winning.first["seat"], "by": "resignation"})
    for visitor in visitors:
        visitor.socket.close()
