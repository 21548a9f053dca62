import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from types import SimpleNamespace
from urllib.parse import quote

import pytest
import uvicorn
from pydantic import TypeAdapter
from sqlalchemy import text
from websockets.exceptions import ConnectionClosed, InvalidStatus

from fourinarow.cli.serve import listen
from fourinarow.server.app import create_app
from fourinarow.server.realtime.protocol import ServerMessage
from fourinarow.server.settings import Settings
from tests.support.api import client_of
from tests.support.rooms import Visitor, new_room, play, seated
from tests.support.waiting import eventually
from tools.local_server import LocalServer

pytestmark = pytest.mark.integration


@pytest.fixture
def worker(location, database):
    """Start a worker in this process, on a port of its own."""

    def start(**settings):
        app = create_app(Settings(database=location, **settings))
        serving = uvicorn.Server(uvicorn.Config(app, log_config=None))
        listener = stack.enter_context(listen("127.0.0.1", 0))
        port = listener.getsockname()[1]
        thread = threading.Thread(target=serving.run, args=[[listener]])
        thread.start()
        stack.callback(thread.join)
        stack.callback(setattr, serving, "should_exit", True)
        return SimpleNamespace(port=port, url=f"http://127.0.0.1:{port}")

    with ExitStack() as stack:
        yield start


def test_a_game_a_rematch_and_a_resignation(server):
    _, host, guest = seated(server, starter="guest")
    assert play([guest, host], "1212121")["wins"] == [0, 1]
    host.move(8, 3)
    assert host.refusal() == "The game is over."
    host.send("rematch", game=1)
    guest.see(rematch=0, game=1)
    guest.send("rematch", game=1)
    host.see(game=2, starter=0, moves="")
    host.move(1, 4, game=1)
    assert host.refusal() == "That was for another game."
    for _ in range(2):
        guest.send("resign", game=2)
        guest.see(result={"winner": 0, "by": "resignation"}, wins=[1, 1])


def test_an_invitation_with_a_clock_waits_while_either_friend_is_gone_or_looks_away(worker):
    one, other = worker(workers=2), worker(workers=2)
    code, secrets = new_room(one, clock={"seconds": 60})
    guest = Visitor(other, code, secrets[1])
    assert (guest.first["room"]["waiting"], guest.first["room"]["abort_in"]) == (True, None)
    host = Visitor(one, code, secrets[0])
    assert guest.see(waiting=False)["abort_in"]
    host.send("away", away=True)
    guest.see(waiting=True, present=[False, True])
    host.send("away", away=False)
    guest.see(waiting=False)
    host.socket.close()
    guest.see(waiting=True, abort_in=None)


def test_a_rematch_request_is_withdrawn_with_the_askers_last_tab(server):
    code, secrets = new_room(server)
    host, tab, guest = (Visitor(server, code, secrets[seat]) for seat in (0, 0, 1))
    host.send("resign", game=1)
    host.send("rematch", game=1)
    guest.see(rematch=0)
    host.socket.close()
    tab.send("away", away=False)
    tab.see(rematch=0)
    tab.socket.close()
    guest.see(rematch=None, present=[False, True])


def test_the_referee_says_why_and_changes_nothing(server):
    code, host, guest = seated(server)
    watcher = Visitor(server, code, "w" * 22)
    version = play([host, guest], "444444")["version"]
    for visitor, number, column, reason in [
        (guest, 7, 1, "not your turn"),
        (watcher, 7, 1, "watching"),
        (host, 5, 1, "the next move is 7"),
        (host, 9, 1, "the next move is 7"),
        (host, 7, 4, "full"),
        (host, 7, 0, "no such column"),
        (host, 7, "1", "not understood"),
    ]:
        visitor.move(number, column)
        assert reason in visitor.refusal()
    host.send("rematch", game=1)
    assert "Finish this game" in host.refusal()
    host.move(5, 4)  # a repeat is acknowledged again
    host.see(moves="444444", version=version)


def test_reactions_are_presets_only(server):
    _, host, guest = seated(server)
    host.send("react", reaction="free text")
    assert "The reactions are" in host.refusal()
    host.send("react", reaction="nice")
    assert guest.hear("reaction") == {"type": "reaction", "seat": 0, "reaction": "nice"}


def test_another_origin_a_large_message_and_a_flood_are_cut_off(server):
    code, host, guest = seated(server)
    with pytest.raises(InvalidStatus, match="403"):
        Visitor(server, code, origin="http://other.test")
    host.socket.send("x" * 2000)
    with pytest.raises(ConnectionClosed, match="1009"):
        host.hear("never")
    # In one write, since the server may hang up before a second.
    guest.socket.socket.sendall(60 * b'\x81\x8f\0\0\0\0{"type":"ping"}')
    assert "too quickly" in guest.hear("closed")["detail"]


def test_watchers_and_connections_are_limited_but_a_player_always_gets_in(worker):
    server = worker(watchers_per_room=1, connections_per_address=11)
    code, secrets = new_room(server)
    watchers = [Visitor(server, code) for _ in range(2)]
    assert "as many watchers" in watchers[1].first["detail"]
    tabs = [Visitor(server, code, secrets[0]) for _ in range(9)]
    assert tabs[-1].first["seat"] == 0
    assert "too many tabs" in tabs[0].hear("closed")["detail"]
    more = [Visitor(server, code, secrets[1]) for _ in range(4)]
    assert "too many connections" in more[-1].first["detail"]


def test_two_workers_share_a_game_and_a_raced_turn_leaves_one_move(worker):
    one, other = worker(workers=2), worker(workers=2)
    code, secrets = new_room(one, accept=False)
    host = Visitor(one, code, secrets[0])
    client_of(other).post(f"/rooms/{code}/accept", json={"secret": secrets[1]})
    host.see(accepted=True)
    guest = Visitor(other, code, secrets[1])
    host.see(present=[True, True])
    guest.send("react", reaction="hello")
    host.hear("reaction")
    play([host, guest], "44")

    second_tab = Visitor(other, code, secrets[0])
    with ThreadPoolExecutor(2) as threads:
        list(threads.map(Visitor.move, [host, second_tab], [3, 3], [1, 7]))
    moves = guest.see(version=5)["moves"]
    assert moves in ("441", "447")
    assert (second_tab if moves == "441" else host).refusal() == "It is not your turn."
    assert client_of(one).get(f"/rooms/{code}").json()["moves"] == moves
    watcher = Visitor(one, code)
    guest.socket.close()
    watcher.see(present=[True, False])


@pytest.mark.slow
def test_a_worker_that_was_cut_off_catches_up_from_the_stored_game(
    location, database, database_away, capfd
):
    log = []

    def every_worker_has_noticed():
        """The first complaint may be the other worker's. By the third, one has tried twice."""
        log.append(capfd.readouterr().err)
        return "".join(log).count("Listening for moves") >= 3

    with LocalServer(database=location, workers=2) as server:
        _, host, guest = seated(server)
        with database.writing() as connection:  # a move whose news never came
            connection.execute(text("UPDATE games SET moves = '4'"))
            connection.execute(text("UPDATE rooms SET version = version + 1"))
        with database_away():
            host.move(1, 4)
            assert host.hear("closed")["status"] == 503
            eventually(every_worker_has_noticed)
        guest.see(moves="4")


def test_every_message_from_a_socket_fits_the_protocol(server):
    code, seats = new_room(server)
    host = Visitor(server, code, seats[0])
    host.move(1, 8)
    host.send("ping")
    host.send("react", reaction="nice")
    heard = [host.first, *map(host.hear, ("refused", "pong", "reaction"))]
    heard.append(Visitor(server, "0").first)
    assert [TypeAdapter(ServerMessage).validate_python(each) for each in heard] == heard
    assert (heard[1]["code"], heard[1]["values"]) == ("column_unavailable", {"column": 8})
    assert (heard[4]["type"], heard[4]["code"]) == ("closed", "room_not_found")


def test_a_room_is_found_however_its_code_was_typed(server):
    code, _ = new_room(server)
    client = client_of(server)
    typings = [f" {code[:4].lower()}{between}{code[4:]}. " for between in "-–/ \u200b?#%\n"]
    typings.append("".join(chr(ord(letter) + 0xFEE0) for letter in code))  # full width
    typings.append(f"https://example.org/online/?room={code}&lang=es")
    for typed in typings:
        encoded = quote(typed, safe="")
        assert client.get(f"/rooms/{encoded}").json().get("code") == code, typed
        assert Visitor(server, encoded).first["room"]["code"] == code, typed
