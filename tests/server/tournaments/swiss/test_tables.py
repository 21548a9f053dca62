import pytest

from fourinarow.server.games.room import TABLE
from tests.support.api import client_of, refused
from tests.support.rooms import Visitor
from tests.support.waiting import eventually
from tools.local_server import LocalServer


def at_tables(event, names="ABCDEF", tables=("one", "two"), **plan):
    club = event("swiss", listed=names, played_on="tables", **plan)
    for number, table in enumerate(tables, 1):
        assert club.post("tables", table).json() == {"number": number}
    return club.start()


def places(club):
    club.state.tournaments.snapshots.forget(club.code)
    return [(each["state"], each["table"]) for each in club.pairings()]


def test_games_queue_and_a_table_that_comes_free_is_given_the_next(event):
    club = at_tables(event)
    assert club.post("tables", "two").json() == {"number": 2}
    assert places(club) == [("called", 1), ("called", 2), ("queued", None)]
    room = club.sit_down("two")
    assert [club.view(who)["room"] for who in ("one", "two", "organiser")] == [None, room, None]
    club.play_at_table(room)
    club.step()
    assert places(club) == [("called", 1), ("done", 2), ("called", 2)]
    assert (club.pairings()[1]["result"], club.view("two")["room"]) == ("first", None)


def test_a_silent_table_swallows_no_game(event):
    club = at_tables(event, "ABCD")
    room = club.sit_down("one")
    club.play_at_table(room, "1212")
    club.step(25, asking=["one"])
    assert places(club) == [("playing", 1), ("queued", None)]
    assert club.view()["silent_tables"] == [2]
    club.step(125, asking=["two"])
    assert places(club) == [("called", 2), ("queued", None)]
    moved = club.sit_down("two")
    assert (club.room(room)["result"]["by"], club.room(moved)["moves"]) == ("aborted", "1212")
    club.play_at_table(moved, "121", after=4)
    assert club.pairings()[0]["result"] == "first"


def test_a_table_that_is_connected_to_its_game_is_not_silent(event, monkeypatch):
    club = at_tables(event, "AB")
    room = club.sit_down("one")
    monkeypatch.setattr(club.state.broadcaster, "tournament_seats", lambda: [(room, TABLE)])
    club.step(200, asking=["two"])
    assert places(club) == [("playing", 1)]


def test_a_table_can_only_play_its_own_game_and_leave(event):
    club = at_tables(event)
    first, second, _ = club.pairings()
    for action, body, code in (
        ("tables/2/start", {"pairing": second["id"]}, "not_this_table"),
        ("tables/1/start", {"pairing": second["id"]}, "not_called_here"),
        ("tables/2/remove", {}, "not_the_organiser"),
        ("rounds/2", {}, "not_the_organiser"),
        ("pause", {"paused": True}, "not_a_player"),
    ):
        assert club.post(action, "one", **body).json()["code"] == code
    room = club.sit_down("one")
    assert club.post("tables/1/start", "one", pairing=first["id"]).json()["room"] == room
    assert club.post("tables/1/remove", "one").json()["tables"] == [2]
    assert club.act(room, TABLE, "move", number=1, column=4) == "game_over"
    club.post("joining", open=False)
    assert refused(club.post("tables", "one")) == (409, "joining_closed")


def test_a_swap_and_a_clock_work_at_a_table_where_nobody_is_absent(event):
    club = at_tables(event, "AB", opening="swap", clock={"seconds": 100})
    room = club.sit_down("one")
    club.step(300)
    club.check_time(room)
    club.play_at_table(room, "443")
    assert club.act(room, 0, "claim", left_at=0) == "cannot_claim"
    for _ in range(2):
        assert club.act(room, TABLE, "choose", side="first") is None
    club.play_at_table(room, "35", after=2)
    assert (club.room(room)["moves"], club.room(room)["clock"]["running"]) == ("4435", 1)
    club.step(101)
    assert club.act(room, 0, "out_of_time", seat=1) == "cannot_claim"
    assert club.act(room, TABLE, "out_of_time", seat=0) == "cannot_claim"
    assert club.act(room, TABLE, "out_of_time", seat=1) is None
    assert (club.room(room)["result"], club.pairings()[0]["result"]) == (
        {"winner": 0, "by": "time"},
        "first",
    )


def test_a_tables_silence_is_charged_to_nobody(event):
    club = at_tables(event, "AB", tables=["one"], clock={"seconds": 60})
    room = club.sit_down("one")
    club.play_at_table(room, "12")
    club.step(300, asking=[])
    club.check_time(room)
    assert club.act(room, TABLE, "move", number=3, column=1, took=2100) is None
    assert (club.room(room)["result"], club.room(room)["clock"]["left"][0]) == (None, 58_000)


def test_the_bye_spares_a_late_player_who_is_not_placed_until_they_have_played(event):
    club = event("swiss", listed=["Name", *"ABCDEFA"], played_on="boards", rounds=3).start()
    assert (club.made.json()["left_out"], club.made.json()["players"][-1]) == (["Name"], "A 2")
    club.post("entrants", players=["Lucy", "Max"])
    for number in (2, 3):
        for each in club.pairings()[:-1]:
            club.enter(each, "second" if each["nicknames"][0] in ("Lucy", "Max") else "first")
        assert (club.view()["players"], club.view()["placed"]) == (9, 7 if number == 2 else 9)
        bye = club.post(f"rounds/{number}").json()["pairings"][-1]
        assert bye["result"] == "bye"
        assert bye["nicknames"][0] not in ("Lucy", "Max")


class Club:
    """On a real server, with a dealt opening."""

    def __init__(self, server, names):
        self.server, self.client, self.secret = server, client_of(server), "o" * 22
        plan = {"name": names, "format": "swiss", "played_on": "tables", "opening": "dealt"}
        plan |= {"secret": self.secret, "players": list(names), "rounds": 2}
        self.path = f"/tournaments/{self.client.post('/tournaments', json=plan).json()['code']}"
        self.post("tables", names * 11)
        self.table = names * 11

    def post(self, action, secret=None, **body):
        body["secret"] = secret or self.secret
        return self.client.post(f"{self.path}/{action}", json=body).raise_for_status().json()

    def view(self):
        return self.client.get(self.path, headers={"Authorization": f"Bearer {self.table}"}).json()

    def sit_down(self):
        [called] = eventually(
            lambda: [p for p in self.view()["pairings"] if p["state"] == "called"]
        )
        room = self.post("tables/1/start", self.table, pairing=called["id"])["room"]
        return Visitor(self.server, room, self.table)


@pytest.mark.integration
def test_one_socket_plays_for_both_seats(server):
    club = Club(server, "AB")
    club.post("start")
    table = club.sit_down()
    state, dealt = table.first, table.first["room"]["moves"]
    assert (state["at_table"], state["present"], state["claim_in"]) == (True, [True, True], None)
    assert not Visitor(server, state["room"]["code"]).first["at_table"]
    for number, column in enumerate("17", len(dealt) + 1):
        table.move(number, int(column))
    table.see(moves=dealt + "17", seat=0)
    table.send("resign", game=1, seat=1)
    table.see(result={"winner": 0, "by": "resignation"})


@pytest.mark.slow
def test_a_round_survives_a_killed_server(location):
    with LocalServer(database=location, reconnect_seconds=1) as server:
        club = Club(server, "ABCDEF")
        club.post("start")
        club.sit_down().send("resign", game=1, seat=1)
        table = club.sit_down()
        moves = table.first["room"]["moves"] + "1"
        table.move(len(moves), 1)
        table.see(moves=moves)
        before = club.view()["pairings"]
        server.kill()
        server.start()
        assert club.post("rounds/1")["pairings"] == before
        table = Visitor(server, club.view()["room"], club.table)
        assert table.first["room"]["moves"] == moves
        table.send("resign", game=1, seat=0)
        club.sit_down().send("resign", game=1, seat=0)
        eventually(lambda: all(each["result"] for each in club.view()["pairings"]))
        assert [each["points"] for each in club.post("rounds/2")["standings"]] == [2, 2, 2, 0, 0, 0]
