import bz2
import gzip
import io
import json
import os
import random
import tracemalloc

import pytest

from fourinarow import Board, NotationError
from fourinarow.cli.inputs import one_by_one
from fourinarow.notation.files import records_in
from fourinarow.notation.files.records import Request
from tests.support.grid import cases, quiet_game

GAMES = ["4453", "4455", "121"]
BOARDS = [Board.parse(game) for game in GAMES]
KEYS = [board.key for board in BOARDS]
CELLS = [board.to_kaggle() for board in BOARDS]


def records_of(data, form="text", **request):
    file = io.BufferedReader(io.BytesIO(data.encode() if isinstance(data, str) else data))
    return one_by_one(records_in(file, form, Request(**request), print))


def keys_in(data, form="text", **request):
    return [each.read(Request(**request)).position for each in records_of(data, form, **request)]


def outcomes(data, form="text", **request):
    """For each record its moves, or its place if it is refused."""
    for record in records_of(data, form, **request):
        try:
            yield Board(record.read(Request(**request)).columns).notation
        except NotationError:
            yield record.place


def table(*rows):
    return "\n".join(",".join(map(str, row)) for row in rows)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("packed", [bytes, gzip.compress])
def test_any_encoding_and_line_end_is_read(encoding, end, packed):
    assert keys_in(packed(end.join(["# Café games", "", *GAMES]).encode(encoding))) == KEYS


@pytest.mark.parametrize(
    "text",
    [
        "4453 -2  # a comment\n\n4455 18\n121 1",
        "4453\tloss\n4455\twin\n121",
        "4453 -2 0 -1\n4455 3 3 18\n121 1 1 1",
        "4 4 5 3\nd1 d2 e1 e2\nhttps://example.org/?pos=121",
        "1. d1 d2\n2. e1 c1\n1. d1 d2\n\n2. e1 e2\n\n1. 1 2\n2. 1",
        "\n\n".join(f"Puzzle\n\na b c d e f g\n{board}\n1 2 3 4 5 6 7" for board in BOARDS),
        "\n\n".join(str(board.to_numpy()) for board in BOARDS),
        "\n".join(map(str, CELLS)),
    ],
    ids=range(8),
)
def test_text_has_a_position_to_a_line_or_to_a_paragraph(text):
    assert keys_in(text) == KEYS


def test_every_grid_form_is_read_from_a_file():
    for case in cases("notations"):
        if "same_position_as" in case:
            assert keys_in(case["text"]) == [Board.parse(case["same_position_as"]).key], case


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("4 1\n4453 -2\n1541416253 30\n", ["4", "4453", "1541416253"]),
        ("4 4 5\n1 2\n4 8", ["445", "12", "line 3"]),
        ("4453 -2\n4455 1\n4 4 5\nddec 1", ["4453", "4455", "line 3", "line 4"]),
        ("4453\n4453 then 361\n4453 #361\n44\n55", ["4453", "line 2", "line 3", "44", "55"]),
        ("44\n" * 200 + "4453 2", ["44"] * 200 + ["line 201"]),
        ("44\n1111111\n1234567", ["44", "line 2", "1234567"]),
        (" 1\n4 -1\n445", ["line 1", "4", "445"]),
    ],
    ids=range(7),
)
def test_every_line_has_the_shape_of_its_file(text, expected):
    assert list(outcomes(text)) == expected


def test_no_line_of_a_book_is_read_as_other_than_its_first_field():
    dice, read = random.Random(1), 0
    for _ in range(400):
        base, low = dice.randint(0, 1), dice.choice([-42, 0, 1])
        games = [
            quiet_game(dice.randrange(9), dice.randint(2, 12)) for _ in range(dice.randint(1, 4))
        ]
        text = "\n".join(
            f"{''.join(str(c + base) for c in game)} {dice.randint(low, 42)}" for game in games
        )
        try:
            found = list(outcomes(text, base=base))
        except NotationError as error:
            found = str(error)
        read += isinstance(found, list)
        assert found == [Board(game).notation for game in games] or "--column 1" in found, text
    assert 100 < read < 390


@pytest.mark.parametrize(
    "text",
    [
        "moves,score\n4453,-2\n4455,18\n121,1",
        'sep=;\nMy games;;\n;;\nid;"moves";note\n1;"4453";"a; b"\n2;4455;\n3;121;x\n;;',
        "game,board,move\n1,4453,3\n2,4455,3\n3,121,1",
        'By Ann, in March\nmoves,score\n"4,4,5,3",-2\nmoves,score\n4455.0,18\n121',
        "#,moves\n#1,4453\n# a comment\n#2,4455\n#3,121",
        "| id | moves |\n|---|---|\n| 11 | 4453 |\n| 12 | 4455 |\n| 13 | 121 |",
        "score\tposition\n-2\t4453\n18\t4455\n1\t121",
        "4453,-2\n4455,18\n121,1",
        "4453,\n4455,\n121,",
        table([f"c{n}" for n in reversed(range(42))], *(cells[::-1] for cells in CELLS)),
        table(["", *range(42), "move"], *([at, *cells, 3] for at, cells in enumerate(CELLS))),
        table([f"pos_{n}" for n in range(42)], *(map(float, cells) for cells in CELLS)),
        table(*CELLS),
    ],
    ids=lambda text: repr(text[:24]),
)
def test_tables_are_read_as_people_save_them(text):
    assert keys_in(text, "csv") == KEYS


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize(
    "document",
    [
        GAMES,
        [int(game) for game in GAMES],
        [list(map(int, game)) for game in GAMES],
        CELLS,
        [board.to_numpy().tolist() for board in BOARDS],
        [{"Board": cells, "scores": [1, 2, 3, 4, 3, 2, 1]} for cells in CELLS],
        {"name": "Puzzles", "games": [{"moves": game} for game in GAMES]},
    ],
)
def test_json_is_read_however_it_is_laid_out(document, indent):
    assert keys_in(json.dumps(document, indent=indent), "json") == KEYS


@pytest.mark.parametrize(
    "value",
    [
        [4, 4, 5, 3],
        ["d1", "d2", "e1", "c1"],
        CELLS[0],
        BOARDS[0].to_numpy().astype(float).tolist(),
        str(BOARDS[0]).replace(" ", "").splitlines(),
    ],
)
def test_a_json_list_of_moves_cells_or_rows_is_one_position(value):
    assert keys_in(json.dumps(value), "json") == KEYS[:1]
    assert keys_in(json.dumps({"position": value}), "jsonl") == KEYS[:1]


@pytest.mark.parametrize(
    ("form", "text", "cause"),
    [
        ("text", "4453 2\n4455 1\n", "'2' could be more moves or a label.*--column 1"),
        ("text", "4 1\n3 0\n", "'1' could be more moves or a label"),
        ("text", "1. 4453\n2. 4455\n", "--column"),
        ("csv", "0,1,2,3\n3,3,4,2\n", "--column, from: 1, 2, 3, 4"),
        ("json", '[["4", 1], ["44", 1]]', "pairs of a game and a score"),
        ("text", "11 4453 -2\n12 4455 18\n", "line 1.*--column"),
        ("text", "id,moves\n7,4453,-2\n", "line 1.*--format"),
        ("text", "Words\n" * 30 + "4453", "line 1: move 1: 'words' is not a column"),
        ("text", bz2.compress(b"4453\n"), "not text"),
        ("text", b"4" * 10**7, "a line may have 4,000,000 characters"),
        ("csv", b"PK\3\4\x14\0\n4453\n", "not text"),
        ("csv", "game,winner\n111,Red\n112,Amber", "--column, from: game, winner"),
        ("csv", "4453,1234\n4455,4321", "--column 1 or --column 2"),
        ("csv", "1,Red\n2,Amber", "--column"),
        ("csv", "board,moves\n4453,34", "could be in board, moves"),
        ("csv", 'moves,note\n4455,"oops\n121,\n', "line 2: the row's quotes"),
        ("csv", table([*(f"p{n}" for n in range(84)), "move"], [0] * 84 + [4]), "--column"),
        ("json", '{"a": "4453", "b": "4455"}', "--column, from: a, b"),
        ("json", '[\n"4453", "4455', "JSON is faulty in line 2"),
        ("json", '{"moves": 4}\n{"moves": 5}', "--format jsonl"),
        ("jsonl", '[\n"4453",\n"4455"\n]', "--format json$"),
        ("json", "[" * 10**5, "too deep"),
        ("json", " " * 21_000_000, "may have 20,000,000 characters"),
        ("json", '{"configuration": {"inarow": 5}, "steps": []}', "inarow is 5"),
    ],
    ids=lambda value: repr(value[:24]),
)
def test_a_doubtful_file_is_refused_before_any_position(form, text, cause):
    with pytest.raises(NotationError, match=cause):
        next(records_of(text, form))


@pytest.mark.parametrize(
    "line",
    [
        '{"moves": "44',
        '{"moves": ["4453", "4455"]}',
        '{"score": 4}',
        '{"moves": null}',
        "[[4], [4]]",
    ],
)
def test_a_bad_json_line_is_reported_and_the_rest_go_on(line):
    text = f'{{"moves": "4453"}}\n{line}\n{{"moves": "121"}}\n'
    assert list(outcomes(text, "jsonl")) == ["4453", "line 2", "121"]


@pytest.mark.parametrize(
    "row", [",3", "4,4,5,3", "#REF!,1", "4.45336E+11,1", "4453361122667755.0,1"]
)
def test_a_bad_row_is_reported_and_the_rest_go_on(row):
    assert list(outcomes(f"moves,score\n{row}\n121,1", "csv")) == ["line 2", "121"]


def test_a_numbered_column_does_not_cut_a_list_of_moves_short():
    assert list(outcomes("4 4 5 3 draw\n4 1\n", column="1")) == ["line 1", "4"]


def test_a_damaged_first_row_is_not_taken_for_a_header_in_silence(capsys):
    assert keys_in("NaN,-2\n4455,18\n", "csv", column="1") == KEYS[1:2]
    assert "line 1 is skipped" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("form", "sent", "column"),
    [
        ("text", "4\n", None),
        ("text", "1234567\n", None),
        ("text", "1. d1 d2\n", None),
        ("text", "4453 2\n", "1"),
        ("text", "# mine\n4453 2\n", "1"),
        ("csv", "id,moves\n7,4453\n", None),
        ("jsonl", '{"moves": "4453"}\n', None),
    ],
)
@pytest.mark.timeout(10)
def test_a_position_on_a_pipe_is_given_without_waiting_for_more(form, sent, column):
    source, sink = os.pipe()
    with open(source, "rb") as pipe, open(sink, "wb", buffering=0) as sender:
        sender.write(sent.encode())
        record = next(one_by_one(records_in(pipe, form, Request(column=column), print)))
    assert record.text
    assert record.text in sent


@pytest.mark.parametrize(
    ("form", "start", "line"),
    [("text", "", "4453"), ("csv", "id,moves\n", "1,4453"), ("jsonl", "", '{"moves": 4453}')],
)
def test_a_long_file_is_held_a_block_at_a_time(form, start, line):
    data = (start + f"{line:4000}\n" * 1000).encode()
    tracemalloc.start()
    try:
        assert sum(record.text == "4453" for record in records_of(data, form)) == 1000
        assert tracemalloc.get_traced_memory()[1] < len(data) * 0.8
    finally:
        tracemalloc.stop()
