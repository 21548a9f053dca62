"""The write path on a real database, with the time in the test's hands."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import select, text

from fourinarow.server import clock
from fourinarow.server.games import changes, store, uptime
from fourinarow.server.games.actions import Act, CheckTime, Leave, Meet
from fourinarow.server.games.changes import ChangeRequest, Games
from fourinarow.server.games.public import public, snapshot
from fourinarow.server.games.room import RoomGame, Seated, TimeControl
from fourinarow.server.guards.limits import Limit
from fourinarow.server.realtime.protocol import CLIENT_MESSAGE
from fourinarow.server.realtime.viewers import RoomViewers, Viewer
from fourinarow.server.refusal import Refusal
from fourinarow.server.settings import Settings
from fourinarow.server.storage.housekeeping import sweep
from fourinarow.server.storage.schema import open_database
from fourinarow.server.storage.tables import games

DRAW = "455714637617614767242476316455122212535333"
CLOCK = TimeControl(seconds=5, increment=2)
RECONNECT = 10_000


class Table:
    """One game, and a stopped clock."""

    def __init__(self, database):
        self.database, self.now, self.finished = database, clock.now_ms(), []
        self.games = Games(Settings())
        self.games.on_finish.append(lambda _, game: self.finished.append(game))

    def write(self, job, *extra, **named):
        with self.database.writing() as connection:
            return job(connection, *extra, **named)

    def start(self, moves="", **terms):
        terms = {"seats": (Seated("a"), Seated("b")), "clock": CLOCK, "kind": "quick"} | terms
        self.code = self.write(self.games.start_paired_game, game=RoomGame(1, 0), **terms)
        self.apply(*(self.move(number, int(column)) for number, column in enumerate(moves, 1)))

    def act(self, seat, kind, left_at=None, **fields):
        action = CLIENT_MESSAGE.validate_python({"type": kind, "game": 1, **fields})
        return Act(seat, action, self.now, left_at)

    def move(self, number, column):
        return self.act(1 - number % 2, "move", number=number, column=column)

    def apply(self, *asked):
        """The codes of the refusals."""
        outcomes = self.write(self.games.apply, [ChangeRequest(self.code, each) for each in asked])
        return [each.problem["code"] for each in outcomes if isinstance(each, Refusal)]

    def after(self, ms=0, beating=()):
        """The room once this time has passed, and the timekeeper has looked."""
        for step in [500] * (ms // 500) + [ms % 500] if beating else [ms]:
            self.now += step
            for worker in beating:
                self.write(uptime.beat, worker, RECONNECT)
        self.apply(CheckTime(self.now))
        return public(self.write(store.read, [self.code])[self.code], self.write(uptime.play_time))


@pytest.fixture
def table(database, monkeypatch):
    made = Table(database)
    monkeypatch.setattr(clock, "now_ms", lambda: made.now)
    monkeypatch.setattr(changes, "now_ms", lambda: made.now)
    return made


def test_a_game_and_its_rematch_in_one_batch_are_both_stored(table):
    table.start(clock=None)
    moves = [table.move(number, int(column)) for number, column in enumerate(DRAW, 1)]
    again = [table.act(seat, "rematch") for seat in (0, 1)]
    assert table.apply(*moves, *again, table.act(1, "move", game=2, number=1, column=4)) == []
    rows = table.write(lambda db: db.execute(select(games).order_by(games.c.number)).all())
    stored = [(row.moves, row.starter, row.ended_by, bool(row.finished_at)) for row in rows]
    assert stored == [(DRAW, 0, "full", True), ("4", 1, None, False)]
    assert [(game.id, game.winner) for game in table.finished] == [(rows[0].id, None)]


def test_clocks_start_after_both_first_moves_and_allow_for_the_network(table):
    table.start()
    for number in (1, 2):
        room = table.after(20_000)
        assert (room["abort_in"], room["clock"]["running"]) == (10_000, None)
        table.apply(table.move(number, 4))
    assert table.after(1000)["clock"]["left"] == [4000, 5000]
    table.apply(table.move(3, 4))
    assert table.after()["clock"]["left"] == [6100, 5000]
    assert table.after(5099)["result"] is None
    room = table.after(1)
    assert room["result"] == {"winner": 0, "by": "time"}
    assert (room["clock"]["left"], room["clock"]["running"]) == ([6100, 0], None)
    assert table.write(lambda db: db.scalar(select(games.c.move_times))) == "20000 20000 1000"


def test_a_move_is_timed_as_it_arrives_and_a_late_one_loses(table):
    table.start("44")
    in_time = table.move(3, 4)
    table.now += 6000
    assert table.apply(in_time) == []
    table.now += 6000
    assert table.apply(table.move(4, 4)) == ["game_over"]
    assert [(game.winner, game.by) for game in table.finished] == [(0, "time")]


@pytest.mark.parametrize(
    ("terms", "result"),
    [
        ({"kind": "friends", "clock": None}, None),
        ({"kind": "friends"}, {"winner": None, "by": "aborted"}),
        ({"kind": "tournament", "clock": None}, None),
        ({"kind": "tournament", "table_hash": "table"}, None),
        ({"kind": "tournament", "no_show_forfeits": True}, {"winner": 0, "by": "absence"}),
    ],
)
def test_a_missing_first_move_ends_a_game_with_a_clock_unless_it_is_at_a_table(
    table, terms, result
):
    table.start("4", rated=True, **terms)
    table.apply(Meet())
    assert table.after(29_999)["result"] is None
    assert table.after(1)["result"] == result
    assert [game.rated for game in table.finished] == [False] * bool(result)


def test_friends_are_not_timed_until_both_are_there(table):
    table.start(kind="friends")
    for number in (1, 2, 3):
        room = table.after(3_600_000)
        assert (room["waiting"], room["abort_in"], room["result"]) == (True, None, None)
        table.apply(table.move(number, 4))
    assert table.after(3_600_000)["clock"]["left"] == [5000, 5000]
    table.apply(Meet())
    assert table.after(1000)["clock"]["left"] == [5000, 4000]


@pytest.mark.parametrize(
    ("kind", "moves", "waits"),
    [("friends", "4", True), ("friends", "44", False), ("quick", "4", False)],
)
def test_leaving_stops_the_time_only_between_friends_who_have_not_begun(table, kind, moves, waits):
    table.start(moves, kind=kind)
    table.apply(Meet(), Leave(0))
    assert (table.after(30_000)["result"] is None) == waits


def test_a_rematch_request_goes_with_whoever_made_it(table):
    table.start("1212121")
    table.apply(table.act(0, "rematch"), Leave(1))
    assert table.after()["rematch"] == 0
    table.apply(Leave(0), table.act(1, "rematch"))
    assert (table.after()["game"], table.after()["rematch"]) == (1, 1)


def test_a_rematch_never_begins_against_a_stranger_who_is_not_there(table):
    table.start("1212121")
    table.apply(table.act(0, "rematch"), table.act(1, "rematch", left_at=table.now))
    assert (table.after()["game"], table.after()["rematch"]) == (1, 1)


def test_a_game_that_is_put_away_has_no_loser_and_either_friend_can_carry_on(table):
    table.start("445", kind="friends", clock=None)
    assert table.apply(table.act(1, "call_off", left_at=table.now)) == []
    room = table.after()
    assert room["result"] == {"winner": None, "by": "aborted"}
    assert (room["called_off_by"], room["wins"]) == (1, [0, 0])
    both = [table.act(seat, "carry_on") for seat in (0, 1)]
    assert table.apply(*both, table.act(1, "move", game=2, number=4, column=1)) == []
    room = table.after()
    assert (room["game"], room["moves"], room["called_off_by"]) == (2, "4451", None)


@pytest.mark.parametrize(
    ("terms", "has_left"),
    [
        ({"kind": "friends", "clock": None}, False),
        ({"kind": "friends"}, True),
        ({"kind": "quick", "rated": True}, True),
        ({"kind": "tournament", "clock": None}, True),
    ],
)
def test_calling_off_is_no_way_out_of_a_loss(table, terms, has_left):
    table.start("44", **terms)
    table.apply(Meet())
    asking = table.act(0, "call_off", table.now if has_left else None)
    assert table.apply(asking) == ["cannot_call_off"]
    table.apply(table.act(0, "resign"))
    assert table.apply(table.act(0, "carry_on")) == ["game_over"]


def test_of_many_who_end_a_game_at_once_one_does(table):
    table.start("44", rated=True)
    table.now += 6000
    with ThreadPoolExecutor(8) as threads:
        list(threads.map(table.apply, [CheckTime(table.now), table.act(1, "resign")] * 4))
    assert [(game.winner, game.rated) for game in table.finished] == [(1, True)]
    assert table.after()["wins"] == [0, 1]


def test_a_listener_that_fails_undoes_the_ending(table):
    table.start("44")
    table.games.on_finish.append(lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        table.apply(table.act(0, "resign"))
    assert table.after()["result"] is None


@pytest.mark.parametrize(("loser", "winner", "by"), [(None, None, "aborted"), (0, 1, "removal")])
def test_a_tournament_can_end_its_game_once_and_there_is_no_rematch(table, loser, winner, by):
    table.start("44", kind="tournament", tournament="T")
    table.write(table.games.end, table.code, loser)
    table.write(table.games.end, table.code, 1)
    assert [(game.tournament, game.winner, game.by) for game in table.finished] == [
        ("T", winner, by)
    ]
    assert table.apply(table.act(0, "rematch")) == ["no_rematch"]


@pytest.mark.parametrize("survivors", [(), ("other",)])
def test_an_outage_of_one_worker_or_of_all_is_charged_to_nobody(table, survivors):
    table.start("44")
    assert table.after(4000, beating=("one", "other"))["clock"]["left"] == [1000, 5000]
    for gap in (1500, 1000) if survivors else (1500, 3_600_000):
        assert table.after(gap, survivors)["result"] is None
    live = ("new", *survivors)
    table.after(0, live)
    assert table.after(RECONNECT, live)["clock"]["left"] == [1000, 5000]
    assert table.after(1100, live)["result"] == {"winner": 1, "by": "time"}


@pytest.mark.parametrize("kind", ["friends", "quick", "tournament"])
def test_only_a_stranger_who_has_been_gone_long_enough_can_be_claimed_against(table, kind):
    table.start("44", kind=kind, clock=None)
    early = [table.act(1, "claim", left_at) for left_at in (None, table.now - 29_999)]
    assert table.apply(*early) == ["cannot_claim"] * 2
    table.apply(table.act(1, "claim", table.now - 30_000))
    assert table.after()["result"] == (
        None if kind == "friends" else {"winner": 1, "by": "absence"}
    )


def test_the_wait_for_a_claim_starts_again_after_an_outage_or_a_return(table):
    table.start("44", clock=None)
    room = table.write(store.read, [table.code])[table.code]
    viewers = RoomViewers(snapshot(room), clock.now_ms, 30_000)
    viewers.all.append(Viewer(0))
    viewers.refresh()
    table.now += 20_000
    assert [viewers.state_for(seat)["claim_in"] for seat in (0, None)] == [10_000, None]
    viewers.note_outage()
    assert viewers.state_for(0)["claim_in"] == 30_000
    viewers.note_presence("another worker", [1])
    assert viewers.state_for(0)["claim_in"] is None


@pytest.mark.parametrize("workers", [["one"], ["one", "other"]])
@pytest.mark.parametrize("restarted", [False, True])
def test_clocks_go_on_after_the_servers_clock_is_put_back(table, workers, restarted):
    table.start("44")
    left = table.after(1000, workers)["clock"]["left"]
    table.now -= 3_600_000
    workers = [f"new {each}" for each in workers] if restarted else workers
    assert table.after()["clock"]["left"] == left
    assert table.after(500 + RECONNECT + left[0] - 100, workers)["result"] is None
    assert table.after(500, workers)["result"] == {"winner": 1, "by": "time"}


def test_a_move_made_before_a_put_back_clock_is_noted_costs_neither_player(table):
    table.start("44")
    left = table.after(1000, ["one"])["clock"]["left"]
    table.now -= 3_600_000
    table.apply(table.move(3, 1))
    after = table.after(500, ["one"])["clock"]["left"]
    assert after == pytest.approx([left[0] + 2000, left[1]], abs=100)


def test_a_limit_lasts_no_longer_for_a_clock_that_is_put_back(table, wait):
    limit = Limit("tries", 1, 600, "too_many_rooms")
    wait(0)
    table.write(limit.spend)
    table.write(uptime.beat, "one", RECONNECT)
    table.now -= 3_600_000
    wait(-3600)
    table.write(uptime.beat, "one", RECONNECT)
    assert table.write(limit.refusal_of).retry_after == 600


def test_a_stranger_sees_a_guests_alias_and_never_their_name(table):
    fox = {"picture": "fox", "number": 12}
    table.start(seats=(Seated("a", name="Mia", alias=fox), Seated("b", name="Sam")))
    room = table.after()
    assert (room["names"], room["aliases"]) == (["Fox 12", None], [fox, None])


def test_an_expired_room_takes_its_games_with_it(table, database, wait):
    table.start("1212121")
    wait(31 * clock.DAY)
    sweep(database)
    assert table.write(lambda db: db.execute(select(games)).all()) == []


def test_rooms_of_format_3_keep_their_results_and_carry_on(location, at_format):
    old = at_format("3")
    kept = {
        "PLAY": ("445", None),
        "FOUR": ("1212121", None),
        "FULL": (DRAW, None),
        "GONE": ("4", 1),
    }
    adding = text(
        "INSERT INTO rooms (code, host_hash, guest_hash, version, game, starter, host_wins, "
        "guest_wins, moves, resigned, changed_at) VALUES (:c, 'a', 'b', 9, 2, 1, 1, 0, :m, :r, :t)"
    )
    with old.writing() as connection:
        for code, (moves, resigned) in kept.items():
            connection.execute(adding, {"c": code, "m": moves, "r": resigned, "t": clock.now()})
    table = Table(open_database(location))
    table.code = "PLAY"
    assert table.apply(table.act(0, "move", game=2, number=4, column=1)) == []
    rooms = {code: public(room, 0) for code, room in table.write(store.read, kept).items()}
    table.database.engine.dispose()
    assert {code: (r["moves"], r["result"]) for code, r in rooms.items()} == {
        "PLAY": ("4451", None),
        "FOUR": ("1212121", {"winner": 1, "by": "four"}),
        "FULL": (DRAW, {"winner": None, "by": "full"}),
        "GONE": ("4", {"winner": 0, "by": "resignation"}),
    }
