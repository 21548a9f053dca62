"""A tournament on a server whose time and director move only when a test says so."""

import secrets
from types import SimpleNamespace

import pytest

from fourinarow.server import clock
from fourinarow.server.games import store
from fourinarow.server.games.actions import Act, CheckTime, MoveAction
from fourinarow.server.games.changes import ChangeRequest
from fourinarow.server.games.holder import Holder
from fourinarow.server.games.room import TABLE
from fourinarow.server.realtime.protocol import CLIENT_MESSAGE
from fourinarow.server.refusal import Refusal


class Event:
    def __init__(
        self, client, monkeypatch, format_, players, route="/tournaments", listed=(), **plan
    ):
        self.client, self.state, self._monkeypatch = client, client.app.state, monkeypatch
        self.secrets = {}
        self.plan = {
            "secret": self.secret("organiser"),
            "name": "Class 4",
            "format": format_,
        } | plan
        self.plan |= {"players": list(listed)} if listed else {}
        self.made = client.post(route, json=self.plan)
        assert self.made.status_code == 201, self.made.text
        self.code = self.made.json()["code"]
        self.path = f"/tournaments/{self.code}"
        self.ids = {name: self.join(name).json()["id"] for name in players}

    def secret(self, who):
        return self.secrets.setdefault(who, secrets.token_hex(16))

    def bearer(self, who):
        return {"Authorization": f"Bearer {self.secret(who)}"} if who else {}

    def post(self, action, who="organiser", **body):
        return self.client.post(f"{self.path}/{action}", json={"secret": self.secret(who), **body})

    def join(self, who, nickname=None):
        return self.post("players", who, nickname=who if nickname is None else nickname)

    def view(self, who=None, **query):
        answer = self.client.get(self.path, headers=self.bearer(who), params=query)
        return answer.raise_for_status().json()

    def column(self, field):
        return {each["nickname"]: each[field] for each in self.view()["standings"]}

    def wait(self, seconds):
        then = clock.time.time() + seconds
        self._monkeypatch.setattr(clock, "time", SimpleNamespace(time=lambda: then))

    def step(self, seconds=0, asking=None):
        """Let time pass, have players ask (all, unless named), and start the games now due."""
        self.wait(seconds)
        for who in self.secrets if asking is None else asking:
            self.view(who)
        self.client.portal.call(self.state.tournaments.store_presence)
        self.client.portal.call(self.state.tournaments.direct)

    def start(self):
        assert self.post("start").status_code == 200
        self.step()
        return self

    def room(self, code):
        return self.client.get(f"/rooms/{code}").json()

    def games(self):
        """The nicknames in each game in play, first mover first."""
        return {each["room"]: each["nicknames"] for each in self.view(boards=12)["boards"]}

    def play(self, code, moves="1212121"):
        """By default the first player wins. Each moves from the seat that their secret holds."""
        names = self.room(code)["names"]
        with self.state.database.writing() as connection:
            room = store.read(connection, [code])[code]
            for at, column in enumerate(moves):
                seat = store.seat_in(room, Holder(self.secrets[names[at % 2]]))
                move = MoveAction(type="move", game=1, number=at + 1, column=int(column))
                self.state.games.apply(
                    connection, [ChangeRequest(code, Act(seat, move, clock.now_ms()))]
                )
        self.wait(0.002)

    def act(self, code, seat, kind, /, left_at=None, **fields):
        """Gives the code of the refusal, if there is one."""
        action = CLIENT_MESSAGE.validate_python({"type": kind, "game": 1, **fields})
        request = ChangeRequest(code, Act(seat, action, clock.now_ms(), left_at))
        with self.state.database.writing() as connection:
            [outcome] = self.state.games.apply(connection, [request])
        self.wait(0.002)
        return outcome.problem["code"] if isinstance(outcome, Refusal) else None

    def pairings(self, **query):
        return self.view(**query)["pairings"]

    def enter(self, pairing, result="first"):
        path = f"{self.path}/pairings/{pairing['id']}/result"
        return self.client.put(path, json={"secret": self.secret("organiser"), "result": result})

    def set_away(self, number, paused=True):
        return self.post(f"players/{number}/pause", paused=paused).raise_for_status().json()

    def sit_down(self, table):
        """The two who are called to a table begin. Gives their room."""
        view = self.view(table)
        [called] = (
            each
            for each in view["pairings"]
            if (each["table"], each["state"]) == (view["your_table"], "called")
        )
        answer = self.post(f"tables/{view['your_table']}/start", table, pairing=called["id"])
        return answer.raise_for_status().json()["room"]

    def play_at_table(self, code, moves="1212121", after=0):
        for number, column in enumerate(moves, after + 1):
            assert self.act(code, TABLE, "move", number=number, column=int(column)) is None

    def check_time(self, code):
        with self.state.database.writing() as connection:
            self.state.games.apply(connection, [ChangeRequest(code, CheckTime(clock.now_ms()))])


@pytest.fixture
def event(connect, monkeypatch):
    def make(format_="arena", players="", settings=None, client=None, **plan):
        return Event(client or connect(**settings or {}), monkeypatch, format_, players, **plan)

    return make
