"""Quick games on a server that has no sockets: paired over HTTP, and played by the write path."""

import secrets

from pydantic import TypeAdapter

from fourinarow.server import clock
from fourinarow.server.games.actions import Act, Action
from fourinarow.server.games.changes import ChangeRequest


def new_secret():
    return secrets.token_hex(16)


def seek(client, secret=None, **hints):
    answer = client.post("/pairing", json={"secret": secret or new_secret(), **hints})
    assert answer.status_code == 200, answer.text
    return answer.json()["room"]


def pair(host, guest):
    assert seek(host) is None
    code = seek(guest)
    assert code
    return code


def room_of(client, code):
    return client.get(f"/rooms/{code}").json()


def request(code, seat, kind, game=1, **fields):
    action = TypeAdapter(Action).validate_python({"type": kind, "game": game, **fields})
    return ChangeRequest(code, Act(seat, action, clock.now_ms()))


def apply(client, *requests):
    with client.app.state.database.writing() as connection:
        client.app.state.games.apply(connection, requests)


def open_game(client, code, moves="44"):
    """Play the first moves of the room's current game, and return its number."""
    room = room_of(client, code)
    for index, column in enumerate(moves):
        seat, move = (room["starter"] + index) % 2, {"number": index + 1, "column": int(column)}
        apply(client, request(code, seat, "move", room["game"], **move))
    return room["game"]


def lose(client, code, seat):
    apply(client, request(code, seat, "resign", open_game(client, code)))
    return room_of(client, code)
