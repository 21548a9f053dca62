import pytest

from fourinarow.server import clock
from fourinarow.server.games.actions import Act, End
from fourinarow.server.games.changes import ChangeRequest
from fourinarow.server.realtime.protocol import CLIENT_MESSAGE


def act(event, code, seat, kind, **fields):
    action = CLIENT_MESSAGE.validate_python({"type": kind, "game": 1, **fields})
    change(event, code, Act(seat, action, clock.now_ms()))


def change(event, code, wanted):
    with event.state.database.writing() as connection:
        event.state.games.apply(connection, [ChangeRequest(code, wanted)])
    event.state.tournaments.snapshots.forget(event.code)


def test_an_arenas_boards_and_points_follow_a_swap_and_its_players_take_turns_to_place(event):
    arena = event(players="AB", size="8x8", opening="swap").start()
    [(code, (placer, chooser))] = arena.games().items()
    for shown in (arena.view(), arena.room(code)):
        assert (shown["size"], shown["opening"]) == ("8x8", "swap")
    for number, column in enumerate("818", 1):
        act(arena, code, 0, "move", number=number, column=int(column))
    act(arena, code, 1, "choose", side="first")
    assert arena.games() == {code: [chooser, placer]}
    for number, column in enumerate("1818", 4):
        act(arena, code, number % 2, "move", number=number, column=int(column))
    assert arena.column("points") == {chooser: 2, placer: 0}
    arena.step(2)
    assert list(arena.games().values()) == [[chooser, placer]]


def test_an_undecided_knockout_match_replays_its_opening_once_from_the_other_side(event):
    cup, seen = event("knockout", "AB", size="6x5", opening="dealt").start(), []
    for _ in range(3):
        [(code, (first, _))] = cup.games().items()
        seen.append((cup.room(code)["moves"], first))
        change(cup, code, End())
        cup.step(1)
    openings, firsts = zip(*seen, strict=True)
    assert openings[0] == openings[1] != openings[2]
    assert firsts[0] == firsts[2] != firsts[1]


@pytest.mark.parametrize(
    ("asked", "field", "cause"),
    [
        ({"size": "10x4"}, "size", "each from 4 to 9"),
        ({"size": "big", "opening": "dealt"}, "size", "columns x rows"),
        ({"opening": "pie"}, "opening", "'free', 'swap' or 'dealt'"),
        ({"size": "8x8", "opening": "dealt"}, "opening", "dealt on 6x5 and 7x6, not on 8x8"),
    ],
)
def test_a_board_that_cannot_be_had_is_refused_with_its_cause(connect, asked, field, cause):
    client, plan = connect(), {"secret": "s" * 22, "name": "Cup", "format": "arena"}
    for route in ("/rooms", "/tournaments"):
        problem = client.post(route, json=plan | asked).json()
        assert (problem["code"], problem["values"]) == ("bad_field", {"field": field})
        assert cause in problem["detail"]
