import io

import pytest

from fourinarow import Board, NotationError
from fourinarow.notation.columns import Request
from fourinarow.notation.files import records_in
from fourinarow.notation.lines import Lines
from tests.support.grid import cases

GAMES = ["4453", "4455", "121"]
KEYS = [Board.parse(game).key for game in GAMES]


def keys_in(data):
    records = records_in(Lines(io.BufferedReader(io.BytesIO(data))), Request(), print)
    return [Board.parse(record.text).key for record in records]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_any_encoding_and_line_end_is_read(encoding, end):
    assert keys_in(end.join(["Café games", "", "# mine", *GAMES]).encode(encoding)) == KEYS


@pytest.mark.parametrize(
    "text",
    [
        "moves,score\n4453,-2\n4455,18\n121,1",
        'sep=;\nMy games;;\n;;\nid;"moves";note\n1;"4453";"a; b"\n2;4455;\n3;121;x\n;;',
        "Bad games\nddec loss\nddee win\naba win",
        "game,board,move\n1,4453,3\n2,4455,3\n3,121,1",
        "12 games for Monday\nmoves,result\n4,4,5,3,loss\n4455,win\n121,win",
        "[4453\n4455\n121",
        "score\tposition\n-2\t4453\n18\t4455\n1\t121",
        '"4,4,5,3",loss\n"4,4,5,5",win\n"1,2,1",win',
        "4453 -2  # a comment\n\nd1 d2 e1 e2\nhttps://example.org/?pos=121",
    ],
)
def test_tables_are_read_as_people_save_them(text):
    assert keys_in(text.encode()) == KEYS


def test_grids_and_lines_may_share_a_file():
    first, second = (Board.parse(game) for game in GAMES[:2])
    text = f"a b c d e f g\n{first}\n1 2 3 4 5 6 7\n\n{second.to_numpy()}\n121\n"
    assert keys_in(text.encode()) == KEYS


def test_every_grid_form_is_read_from_a_file():
    for case in cases("notations"):
        if "same_position_as" in case:
            assert keys_in(case["text"].encode()) == [Board.parse(case["same_position_as"]).key]


def test_one_move_and_a_score_is_told_from_two_moves_by_its_neighbours():
    assert keys_in(b"4453 -2\n1 2\n")[1] == Board.parse("1").key
    assert keys_in(b"4 4 5\n1 2\n")[1] == Board.parse("12").key


def test_an_endless_line_is_never_held_whole():
    with pytest.raises(NotationError, match="may have 4,000,000 characters"):
        keys_in(b"4" * 10**7)
