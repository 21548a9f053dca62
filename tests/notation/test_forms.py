import pickle
import random
import re
from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from fourinarow import Board, NotationError
from tests.support.grid import cases, quiet_game
from tests.support.pastes import messy_texts, reading_of, spellings

POSITION = Board.parse("4453361")


@pytest.mark.parametrize("case", cases("notations") + cases("move-lists"), ids=lambda c: c["why"])
def test_each_form_is_read_or_refused_with_its_cause(case):
    if "error" in case:
        with pytest.raises(NotationError, match=re.escape(case["error"].split(",")[0])):
            Board.parse(case["text"])
    elif "moves" in case:
        assert Board.parse(case["text"]).notation == case["moves"]
    else:
        assert Board.parse(case["text"]).key == Board.parse(case["same_position_as"]).key


def test_an_ambiguous_form_names_the_option_that_settles_it():
    with pytest.raises(NotationError, match="base=0 or --zero-based"):
        Board.parse("3342250")
    assert Board.parse("3342250", base=0) == Board.parse("x.org/?pos=4453361", base=0) == POSITION

    grid = str(POSITION.undo()).replace("X", "🟠").replace("O", "🔵")
    with pytest.raises(NotationError, match="--first"):
        Board.parse(grid)
    assert Board.parse(grid, first="🟠").key == POSITION.undo().key


@given(st.integers(0, 10**6), st.integers(0, 41))
def test_a_board_comes_back_from_each_of_its_forms(seed, discs):
    board = Board(quiet_game(seed, discs))
    assert Board.parse(board.squares) == Board.parse(board.notation) == board
    assert pickle.loads(pickle.dumps(board)) == board
    for picture in (board, board.to_kaggle(), board.to_numpy(), board.to_numpy().astype(float)):
        assert Board.parse(str(picture)).key == board.key
    signed = np.where(board.to_numpy() == 2, -1, board.to_numpy())
    assert Board.from_numpy(signed).key == board.key


@pytest.mark.parametrize("case", cases("rules"), ids=lambda case: case["why"])
def test_a_finished_grid_has_the_same_winner(case):
    board = Board.parse(case["moves"])
    assert Board.parse(str(board)).winning_cells == board.winning_cells


def test_no_text_is_read_as_a_game_other_than_the_one_that_it_spells():
    read = [(text, moves) for text in messy_texts(10_000) if (moves := reading_of(text))]
    assert len(read) > 1500
    for text, moves in read:
        spelt = {re.sub(r"\W", "", " ".join(each)) for each in spellings(Board.parse(moves))}
        assert re.sub(r"\W", "", text).lower() in spelt, text


@pytest.mark.integration
def test_no_damaged_grid_is_read_as_a_position_other_than_the_one_that_it_draws():
    dice, read = random.Random(1), 0
    for _ in range(1000):
        text = list(str(Board(quiet_game(dice.randrange(20), dice.randrange(30)))))
        for _ in range(dice.randint(1, 2)):
            at = dice.randrange(len(text))
            text[at : at + dice.randint(0, 1)] = dice.choice(["", *"XO. \n|4", "\n.......\n"])
        if (moves := reading_of(text := "".join(text))) is not None:
            read += 1
            cells = re.sub(r"\s", "", str(Board.parse(moves)))
            swapped = cells.translate(str.maketrans("XO", "OX"))
            assert re.sub(r"[\s|]", "", text) in (cells, swapped), text
    assert read > 100


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"4453\n{POSITION}", "'4453' is not a row"),
        (f"{POSITION}\nthen 4", "'THEN 4' is not a row"),
        (f"{POSITION}\n{POSITION}", "12 rows where 6"),
        ("".join(map(str, POSITION.to_kaggle())), "row order or in column order"),
        (str([*POSITION.to_kaggle(), 1]), "43 cells"),
    ],
    ids=range(5),
)
def test_nothing_beside_a_grid_is_left_out(text, cause):
    with pytest.raises(NotationError, match=cause):
        Board.parse(text)


def test_a_grid_with_borders_and_row_numbers_is_read():
    rows = [f"{6 - n} |{row}|" for n, row in enumerate(str(POSITION).splitlines())]
    text = "\n".join(["  +-------------+", *rows, "-------", "   a b c d e f g"])
    assert Board.parse(text).key == POSITION.key


def test_a_board_the_wrong_way_round_is_refused():
    with pytest.raises(NotationError, match="6 rows of 7"):
        Board.parse(str(POSITION.to_numpy().T.tolist()))
    with pytest.raises(NotationError, match="shape"):
        Board.from_numpy(POSITION.to_numpy().T)
    with pytest.raises(NotationError, match="nothing under it"):
        Board.from_numpy(POSITION.to_numpy()[::-1])


def test_huge_input_is_refused_by_its_length():
    with pytest.raises(NotationError, match="over 10000 characters"):
        Board.parse("4" * 10**7)


@given(st.text("01234567abdxXO.|,[] \n-#=?²٣", max_size=90))
def test_any_text_is_a_board_or_a_notation_error(text):
    try:
        board = Board.parse(text)
    except NotationError:
        return
    assert Board.parse(board.notation) == board


def test_a_board_draws_itself_as_svg():
    picture = ElementTree.fromstring(Board.parse("1212121")._repr_svg_())
    assert [shape.get("fill") for shape in picture].count("#ee3b3b") == 4
    assert [shape.get("stroke") for shape in picture].count("#fff") == 4
