import json
import random

import pytest

from fourinarow import Board, NotationError
from fourinarow.kernel.sizes import SIZES
from fourinarow.notation import move_order
from fourinarow.notation.files.records import Request
from tests.notation.test_files import records_of, table

BIG = Board.parse("88127", size="8x8")


def long_game(size):
    """It is played to its end, and nobody wins while there is another move."""
    dice, board = random.Random(1), Board(size=size)
    while not board.is_over:
        quiet = [column for column in board.legal_moves if not board.play(column).winner]
        board = board.play(dice.choice(quiet or board.legal_moves))
    return board


def boards_in(data, form="text", **request):
    readings = (each.read(Request(**request)) for each in records_of(data, form, **request))
    return [Board(each.columns, each.size) for each in readings]


def episode(board, **settings):
    boards = (Board(board.moves[:n], board.size) for n in range(len(board.moves) + 1))
    steps = [[{"observation": {"board": each.to_kaggle()}}] for each in boards]
    return json.dumps({"configuration": board.size._asdict() | settings, "steps": steps})


def squares_table(board):
    columns, rows = board.size
    names = [f"{letter}{row}" for row in range(rows, 0, -1) for letter in "abcdefghi"[:columns]]
    return table(names, board.to_kaggle())


@pytest.mark.parametrize("size", SIZES.values(), ids=str)
def test_a_board_of_any_size_comes_back_from_each_of_its_forms(size):
    whole = long_game(size)
    for board in (Board(size=size), Board([size.columns - 1], size), whole):
        rows = [f"{size.rows - n} |{row}|" for n, row in enumerate(str(board).splitlines())]
        legend = " ".join("abcdefghi"[: size.columns])
        framed = "\n".join([legend, *rows, "123456789"[: size.columns]])
        for form in (board, framed, board.to_kaggle(), board.to_numpy(), board.squares):
            assert Board.parse(str(form), size=size).key == board.key
    assert Board.parse(f"x.org/?size={size}&pos={whole.notation}") == whole
    assert boards_in(f"{whole.notation} -12\n", size=size) == [whole]
    assert boards_in(episode(whole), "json") == [whole]
    assert boards_in(squares_table(whole), "csv", size=size)[0].key == whole.key


@pytest.mark.parametrize("size", [size for size in SIZES if size != "7x6"])
def test_a_grid_of_another_shape_says_which_size_would_read_it(size):
    board = Board([0, 1, 1], size)
    texts = [str(board), str(board).replace(" ", ""), str(board.to_numpy())]
    files = [(text, "text") for text in texts] + [(squares_table(board), "csv")]
    files.append((json.dumps(board.to_numpy().tolist()), "json"))
    if board.size.cells != 42:
        files.append((str(board.to_kaggle()), "json"))
        files.append((table([f"c{n}" for n in range(board.size.cells)], board.to_kaggle()), "csv"))
    for data, form in files:
        with pytest.raises(NotationError, match=f"--size {size}"):
            boards_in(data, form)


@pytest.mark.parametrize(
    ("text", "size", "cause"),
    [
        ("448", None, "no column 8 on the 7x6 board; for a wider one, pass --size or size="),
        ("ddi", "8x8", "no column i on the 8x8 board; for a wider one"),
        ("x.org/?pos=44&size=8x8", "7x6", "its size is 8x8, but 7x6 was given"),
        ("x.org/?pos=44&size=10x10", None, "there is no 10x10 board"),
    ],
)
def test_a_game_that_does_not_fit_its_size_is_refused_with_the_cause(text, size, cause):
    with pytest.raises(NotationError, match=cause):
        Board.parse(text, size=size)


@pytest.mark.parametrize(
    ("form", "data"),
    [
        ("csv", "Size,Moves\n8X8,88127"),
        ("csv", table(["size", *(f"c{n}" for n in range(64))], ["8x8", *BIG.to_kaggle()])),
        ("jsonl", '{"moves": "88127", "size": "8x8"}'),
        ("json", '{"size": "8x8", "games": ["88127"]}'),
        ("json", json.dumps({"board": BIG.to_kaggle(), "rows": 8, "columns": 8, "inarow": 4})),
        ("json", json.dumps({"board": BIG.to_numpy().tolist(), "size": "8x8"})),
        ("json", episode(BIG)),
    ],
    ids=range(7),
)
def test_a_record_is_read_at_the_size_that_it_names_and_no_other(form, data):
    assert [board.key for board in boards_in(data, form)] == [BIG.key]
    with pytest.raises(NotationError, match="its size is 8x8, but 9x9 was given"):
        boards_in(data, form, size=SIZES["9x9"])


@pytest.mark.parametrize(
    ("text", "base", "games"),
    [
        ("11 0\n2 -2\n", 1, ["11", "2"]),
        ("1. 1\n2. 2\n", 1, ["12"]),
        ("0 1 2 0 1 2 0 1 2 0 1 2", 0, ["123123123123"]),
    ],
)
def test_a_short_game_is_not_taken_for_a_small_grid(text, base, games):
    assert [each.notation for each in boards_in(text, base=base, size=SIZES["4x4"])] == games


def test_a_four_that_cannot_have_been_made_last_is_refused_with_no_search(monkeypatch):
    monkeypatch.setattr(move_order, "MOST_DEAD_ENDS", 0)
    rows = ["........."] * 7 + ["OOOO.....", "XXXX....."]
    with pytest.raises(NotationError, match="no order of moves gives this grid"):
        Board.parse("\n".join(rows), size="9x9")


def test_the_search_for_an_order_of_moves_has_a_limit(monkeypatch):
    monkeypatch.setattr(move_order, "MOST_DEAD_ENDS", 0)
    rows = ["........."] * 5 + ["O........", "O........", "X........", "X........"]
    with pytest.raises(NotationError, match="give its moves"):
        Board.parse("\n".join(rows), size="9x9")
