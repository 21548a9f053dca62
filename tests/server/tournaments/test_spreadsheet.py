import csv
import io

import pytest

from fourinarow.server.tournaments.spreadsheet import COLUMNS, Sheet, as_csv, as_workbook
from tests.support.workbook import rows_in


def first_cell(nickname, delimiter=","):
    file = as_csv(Sheet(COLUMNS, [(nickname, (1, 2, 1))]))
    assert file.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(file.decode("utf-8-sig")), delimiter=delimiter))[1]


@pytest.mark.parametrize(
    "nickname",
    ["=1+1", "+A1", "-2", "@SUM(A1)", "\uff1d1", "\u200d=1", "007", "1/2", "True", "May 5"],
)
def test_what_a_spreadsheet_would_work_out_is_marked_as_text(nickname):
    assert first_cell(nickname)[0] == f"'{nickname}"


@pytest.mark.parametrize("nickname", ["Zoë", "蛙", "🐸", 'Al "Ace", Jr', "May", "Player 2"])
def test_other_nicknames_are_unchanged(nickname):
    assert first_cell(nickname) == [nickname, "1", "2", "1"]


@pytest.mark.parametrize(
    "nickname", ["Zoë 蛙 🐸 ضفدع", "a;b,c", "=1+1", "{=A1}", "007", "http://a.b", "<r>&</r>"]
)
def test_a_workbook_has_columns_and_each_nickname_as_it_was_typed(nickname):
    file = as_workbook(Sheet(COLUMNS, [(nickname, (1, 2, 3))]))
    assert rows_in(io.BytesIO(file)) == [
        ["nickname", "rank", "points", "games"],
        [nickname, 1, 2, 3],
    ]


def test_a_semicolon_in_a_nickname_does_not_begin_a_cell():
    assert len(first_cell("a;=1+1", delimiter=";")) == 1
