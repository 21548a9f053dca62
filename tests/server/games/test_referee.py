"""A swap and a dealt opening, judged with no database."""

import pytest

from fourinarow.dealt import dealt_openings
from fourinarow.kernel.sizes import CLASSIC
from fourinarow.server.games import referee
from fourinarow.server.games.actions import Act, CheckTime, Leave, Meet
from fourinarow.server.games.openings import first_game
from fourinarow.server.games.public import public
from fourinarow.server.games.room import Seated, StoredRoom, TimeControl
from fourinarow.server.realtime.protocol import CLIENT_MESSAGE
from fourinarow.server.refusal import Refusal

FIRST_MOVE_WAIT = 30_000
ABORTED = {"winner": None, "by": "aborted"}


class Match:
    """Seat 0 begins, and each seat has 60 seconds and 2 a move."""

    def __init__(self, opening, size="7x6", kind="friends", **terms):
        self.now, game = 0, first_game(0, size, opening)
        clock = TimeControl(seconds=60, increment=2)
        room = StoredRoom("CODE", Seated("a"), Seated("b"), game, clock, kind, **terms)
        self.room = referee.with_game_begun(room, game, self.timing)
        self.change(Meet())

    @property
    def timing(self):
        return referee.Timing(self.now, self.now, FIRST_MOVE_WAIT, FIRST_MOVE_WAIT)

    def __getitem__(self, field):
        return public(self.room, self.now)[field]

    def change(self, change):
        """The code of its refusal, if any."""
        try:
            self.room = referee.after(self.room, change, self.timing)
        except Refusal as refusal:
            return refusal.problem["code"]
        return None

    def send(self, seat, kind, left_at=None, **fields):
        action = CLIENT_MESSAGE.validate_python({"type": kind, "game": self["game"], **fields})
        return self.change(Act(seat, action, self.now, left_at))

    def drop(self, seat, columns, each_after=0):
        for column in columns:
            self.now += each_after
            number = len(self["moves"]) + 1
            if refusal := self.send(seat, "move", number=number, column=int(column)):
                return refusal
        return None

    def wait(self, ms):
        """The seat that never came, if that ends the game."""
        self.now += ms
        before = self.room
        self.change(CheckTime(self.now))
        return referee.no_show(before, CheckTime(self.now)) if self["result"] else None

    def rematch(self):
        for seat, kind in ((0, "resign"), (0, "rematch"), (1, "rematch")):
            assert self.send(seat, kind) is None


def test_one_seat_places_three_discs_and_the_other_must_then_choose():
    match = Match("swap", "8x8")
    assert match["awaited"] == {"seat": 0, "to": "place"}
    assert match.drop(0, "8") is None
    assert (match.drop(1, "1"), match["opening_discs"]) == ("not_your_turn", 1)
    assert match.send(1, "choose", side="first") == "cannot_choose"
    assert match.drop(0, "9") == "column_unavailable"
    assert match.drop(0, "188") == "not_your_turn"
    assert (match["moves"], match["awaited"]) == ("818", {"seat": 1, "to": "choose"})
    assert match.drop(1, "1") == "must_choose"
    assert match.send(0, "choose", side="first") == "not_your_turn"


@pytest.mark.parametrize(("side", "first"), [("first", 1), ("second", 0)])
def test_turns_and_the_win_follow_the_chosen_sides_and_then_the_other_seat_places(side, first):
    match = Match("swap", "8x8")
    match.drop(0, "818")
    match.send(1, "choose", side=side)
    assert (match["starter"], match["awaited"]) == (first, {"seat": 1 - first, "to": "move"})
    for seat, column in ((1 - first, "1"), (first, "8")) * 2:
        assert match.drop(seat, column) is None
    assert (match["result"], match["awaited"]) == ({"winner": first, "by": "four"}, None)
    assert (match["opening_discs"], match.room.game.have_acted) == (3, [0, 1])
    match.rematch()
    assert (match["size"], match["moves"], match["choice"]) == ("8x8", "", None)
    assert match["awaited"] == {"seat": 1, "to": "place"}


def test_a_repeated_disc_or_choice_changes_nothing_after_the_sides_have_swapped():
    match = Match("swap")
    match.drop(0, "123")
    match.send(1, "choose", side="first")
    match.drop(0, "4")
    before = match.room
    assert [match.send(0, "move", number=each, column=each) for each in (1, 2, 3, 4)] == [None] * 4
    assert match.send(1, "choose", side="first") is None
    assert match.send(1, "choose", side="second") == "cannot_choose"
    assert match.send(0, "choose", side="first") == "cannot_choose"
    assert match.send(1, "move", number=3, column=3) == "wrong_move_number"
    assert match.room == before


@pytest.mark.parametrize(("side", "left", "running"), [("first", 59, 0), ("second", 57, 1)])
def test_the_clock_is_the_acting_seats_and_handing_over_earns_the_increment(side, left, running):
    match = Match("swap")
    match.drop(0, "4", each_after=9100)
    assert (match["clock"]["running"], match["abort_in"]) == (0, None)
    match.drop(0, "44", each_after=5100)
    assert (match["clock"]["running"], match["abort_in"]) == (1, FIRST_MOVE_WAIT)
    match.wait(3100)
    match.send(1, "choose", side=side)
    assert (match["clock"]["left"], match["clock"]["running"]) == ([52_000, 1000 * left], running)
    assert match.wait(60_000) is None
    assert match["result"] == {"winner": 1 - running, "by": "time"}


@pytest.mark.parametrize(
    ("opening", "dropped", "no_show", "result"),
    [
        ("swap", "", 0, ABORTED),
        ("swap", "44", None, {"winner": 1, "by": "time"}),
        ("swap", "444", 1, ABORTED),
        ("dealt", "", 0, ABORTED),
        ("dealt", "1", 1, ABORTED),
    ],
)
def test_only_a_seat_that_has_done_nothing_is_a_no_show(opening, dropped, no_show, result):
    match = Match(opening, kind="tournament")
    match.drop(0, dropped)
    assert (match.wait(61_000), match["result"]) == (no_show, result)


def test_friends_wait_for_a_chooser_who_left_and_carry_on_from_the_choice():
    match = Match("swap")
    match.drop(0, "444")
    match.change(Leave(1))
    assert (match.wait(99_000), match["waiting"]) == (None, True)
    assert match.send(0, "call_off", left_at=0) is None
    assert match.send(1, "carry_on") is None
    assert (match["game"], match["awaited"]) == (2, {"seat": 1, "to": "choose"})


def test_a_dealt_opening_is_played_from_each_side_and_then_another_is_dealt():
    match, seen = Match("dealt"), []
    for _ in range(4):
        assert match["moves"] in dealt_openings(CLASSIC)
        assert match["opening_discs"] == len(match["moves"])
        seen.append((match["moves"], match["awaited"]["seat"]))
        match.rematch()
    (one, _), _, (other, _), _ = seen
    assert one != other
    assert seen == [(one, 0), (one, 1), (other, 0), (other, 1)]


def test_a_dealt_disc_is_nobodys_to_repeat():
    match = Match("dealt")
    assert match.send(0, "move", number=1, column=int(match["moves"][0])) == "wrong_move_number"
