import bz2
import io
import json
import os
import re
from itertools import islice

import pytest

from fourinarow import Board, NotationError
from fourinarow.notation.columns import Request
from fourinarow.notation.files import records_in
from fourinarow.notation.lines import BLOCK_BYTES, Lines, Record
from tests.support.grid import cases

GAMES = ["4453", "4455", "121"]
KEYS = [Board.parse(game).key for game in GAMES]


CELLS = [Board.parse(game).to_kaggle() for game in GAMES]


def lines_of(data):
    return Lines(io.BufferedReader(io.BytesIO(data.encode() if isinstance(data, str) else data)))


def records_of(data, shortcut=None, **request):
    return list(records_in(lines_of(data), Request(**request), print, shortcut))


def keys_in(data, **request):
    records = records_of(data, **request)
    assert [record.problem for record in records if record.problem] == []
    return [Board.parse(record.text).key for record in records]


def table(*rows):
    return "\n".join(",".join(map(str, row)) for row in rows)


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
        "id,line,rating\n111,4453,1900\n112,4455,1523\n113,121,980",
        "11,4453,-2\n12,4455,18\n13,121,1",
        "Ann,4453\nBo,4455\nCy,121",
        "#,moves\n#1,4453\n# a comment\n#2,4455\n#3,121",
        "By Ann, in March\nmoves,score\n4453,-2\nmoves,score\n4455,18\n121,1",
        "| id | moves |\n|---|---|\n| 11 | 4453 |\n| 12 | 4455 |\n| 13 | 121 |",
        "id moves score\n11 4453 -2\n12 4455 18\n13 121 1",
        "best,nodes,moves\n345,1234,4453\n36,4321,4455\n123,3412,121",
        "1,d1,d2\n2,e1,c1\n1;D1;d2\n2;E1;e2\naba",
        table([f"c{n}" for n in reversed(range(42))], *(cells[::-1] for cells in CELLS)),
        "move_1,move_2,move_3,move_4\n4,4,5,3\n4,4,5,5\n1,2,1,",
        'moves;score\n"4453" ;-2\n"4455" ;18\n"121" ;1',
        "Ann, Bo\n1. d1, d2\n2. e1, c1\n4455\n121",
        "1. 4453\n2. 4455\n11. 121",
        "1. d1 d2\n2. e1 c1\n1 d1 d2\n\n2 e1 e2\n1. 1 2\n2. 1",
        table(["", *range(42), "move"], *([at, *cells, 3] for at, cells in enumerate(CELLS))),
        table([f"pos_{n}" for n in range(42)], *(map(float, cells) for cells in CELLS)),
        "score\tposition\n-2\t4453\n18\t4455\n1\t121",
        '"4,4,5,3",loss\n"4,4,5,5",win\n"1,2,1",win',
        "4453 -2  # a comment\n\nd1 d2 e1 e2\nhttps://example.org/?pos=121",
    ],
)
def test_tables_are_read_as_people_save_them(text):
    assert keys_in(text) == KEYS


def test_grids_and_lines_may_share_a_file():
    first, second = (Board.parse(game) for game in GAMES[:2])
    text = f"a b c d e f g\n{first}\n1 2 3 4 5 6 7\n\n{second.to_numpy()}\n121\n"
    assert keys_in(text) == KEYS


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


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize(
    "document",
    [
        GAMES,
        [int(game) for game in GAMES],
        [list(map(int, game)) for game in GAMES],
        [[game, 1] for game in GAMES],
        CELLS,
        [Board.parse(game).to_numpy().tolist() for game in GAMES],
        [{"id": 111 + at, "line": game, "best": 3} for at, game in enumerate(GAMES)],
        [{"Board": cells, "scores": [1, 2, 3, 4, 3, 2, 1]} for cells in CELLS],
        {"name": "Puzzles", "games": [{"moves": game} for game in GAMES]},
    ],
)
def test_json_is_read_however_it_is_laid_out(document, indent):
    assert keys_in(json.dumps(document, indent=indent)) == KEYS


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize(
    "value",
    [
        [4, 4, 5, 3],
        ["d1", "d2", "e1", "c1"],
        CELLS[0],
        Board.parse("4453").to_numpy().tolist(),
        str(Board.parse("4453")).replace(" ", "").splitlines(),
    ],
)
def test_a_json_list_of_moves_cells_or_rows_is_one_position(value, indent):
    assert keys_in(json.dumps(value, indent=indent)) == KEYS[:1]
    assert keys_in(json.dumps({"position": value}, indent=indent)) == KEYS[:1]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("game,winner\n111,Red\n112,Amber", "no column clearly.*--column"),
        ("position,winner\n1,Red\n2,Amber", "no column clearly.*--column"),
        ("fen,move\n7/7/7/7/7/3x3,4\n7/7/7/7/7/x6,2", "no column clearly.*--column"),
        ('{"a": "4453", "b": "4455"}', "more than one.*--column, from: a, b"),
        ("44,1234", "more than one.*--column, from: 1, 2"),
        ("4453,1234\n4455,4321", "more than one.*--column, from: 1, 2"),
        (table([*(f"p{n}" for n in range(84)), "move"], [0] * 84 + [4]), "--column"),
        ('["4453", "4455', "JSON is faulty in line 1"),
        ("[\n" + "[" * 10**5, "too deep"),
        ('{"configuration": {"rows": 5}, "steps": []}', "7 columns and 6 rows"),
        (bz2.compress(b"4453\n"), "These are read"),
        (b"PK\3\4\x14\0\n4453\n", "compressed or binary. These are read"),
        ("Words\n" * 30 + "4453", "line 1 is in no form that is read"),
    ],
    ids=lambda value: repr(value[:24]),
)
def test_a_doubtful_file_is_refused_before_any_position(text, cause):
    with pytest.raises(NotationError, match=cause):
        next(records_in(lines_of(text), Request(), print))


@pytest.mark.parametrize(
    "text",
    [
        '{"moves": "4453"}\n{"moves": "44\n{"moves": "121"}\n',
        '{"moves": "4453"}\n{"moves": ["4453", "4455"]}\n{"moves": "121"}\n',
        '{"moves": "4453"}\n{"score": 4}\n{"moves": "121"}\n',
    ],
)
def test_a_bad_json_line_is_reported_and_the_rest_go_on(text):
    found = [(line, text, bool(problem)) for line, text, problem, _ in records_of(text)]
    assert found == [(1, "4453", False), (2, "", True), (3, "121", False)]


def test_a_damaged_first_row_is_not_taken_for_a_header_in_silence(capsys):
    assert keys_in("NaN,-2\n4455,18\n") == KEYS[1:2]
    assert "line 1 is skipped" in capsys.readouterr().out


def test_a_score_is_not_a_move():
    assert keys_in("445 362,1") == [Board.parse("445362").key]
    assert records_of("4453,-2\n,3\n")[1].problem == "the cell for the moves is empty"


def test_a_quote_that_is_never_closed_does_not_hide_rows():
    first, second = records_of('moves,note\n4453,\n4455,"oops\n121,\n')
    assert (first.text, second.line) == ("4453", 3)
    assert "quotes" in second.problem


@pytest.mark.parametrize("legend", ["1234567", "0 1 2 3 4 5 6", "|A|B|C|D|E|F|G|"])
def test_a_legend_is_never_a_game(legend):
    grid = Board.parse("4453")
    assert keys_in(f"{legend}\n{grid}\n{legend}\n") == KEYS[:1]


@pytest.mark.parametrize(
    "sent",
    ["4\n", "1234567\n", "1. d1 d2\n", "id,line\n7,4453\n", '{"line": "4453"}\n'],
)
@pytest.mark.timeout(10)
def test_a_position_on_a_pipe_is_given_without_waiting_for_more(sent):
    source, sink = os.pipe()
    with open(source, "rb") as pipe, open(sink, "wb", buffering=0) as sender:
        sender.write(sent.encode())
        record = next(records_in(Lines(pipe), Request(), print))
    assert record.text
    assert record.text in sent


@pytest.mark.parametrize(
    ("start", "item"), [("", "4453\n"), ("id,moves\n", "1,4453\n"), ("[", '{"moves": 4453},')]
)
def test_a_long_file_is_held_a_block_at_a_time(start, item):
    padded = item[:-1] + " " * 500 + item[-1]
    lines = lines_of(start + padded * 2000)
    for record in islice(records_in(lines, Request(), print), 1999):
        assert record.text.strip() == "4453"
        assert len(lines.text) < 2 * BLOCK_BYTES


def test_a_shortcut_takes_whole_lines_and_the_rest_keep_their_numbers():
    def shortcut(block, _number):
        plain = re.match(r"([1-7]{2,}( -?\d+)?\n)+", block)
        return plain and (plain.end(), plain[0])

    assert records_of("Mine\n4453\n4455 18\n1 2\n\n121\nddec\n44", shortcut) == [
        "4453\n4455 18\n",
        Record(4, "1"),
        "121\n",
        Record(7, "ddec"),
        Record(8, "44"),
    ]
