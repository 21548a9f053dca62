import json

import pytest

from fourinarow import Board, deciding_move
from tests.support.commands import complaint, in_process


def columns_reviewed(*arguments, **options):
    return [
        each["column"]
        for each in json.loads(in_process("review", "--json", *arguments, **options).stdout)
    ]


def test_each_move_gets_a_line():
    lines = in_process("review", "4455").stdout.splitlines()
    assert len(lines) == 4
    assert lines[3].split()[:4] == ["4.", "Amber", "5", "mistake"]
    assert "Now Red can play column 3 and make two threats at once." in lines[3]


@pytest.mark.parametrize(
    ("moves", "marked"),
    [("444414771475236516", [16]), ("3744562", [3]), ("444346354433635552215", []), ("4455", [])],
)
def test_the_table_the_json_and_the_library_agree_on_the_deciding_move(moves, marked):
    lines = in_process("review", moves).stdout.splitlines()
    records = json.loads(in_process("review", "--json", moves).stdout)
    assert [at for at, line in enumerate(lines) if "decided the game" in line] == marked
    assert [at for at, record in enumerate(records) if record["deciding"]] == marked
    assert deciding_move(Board.parse(moves)) == next(iter(marked), None)
    for line, record in zip(lines, records, strict=True):
        assert f"  {record['label']}  " in line
        assert record["text"] in line


def test_a_missed_block_in_a_lost_game_is_not_called_good():
    line = in_process("review", "444414771475236516").stdout.splitlines()[16]
    assert "needed to block column 6" in line
    assert "loses sooner" in line
    assert "good" not in line


def test_columns_may_count_from_zero():
    assert columns_reviewed("--zero-based", "3340") == [3, 3, 4, 0]


def test_a_grid_is_reviewed_with_a_warning_about_its_order():
    run = in_process("review", Board.parse("445"))
    assert "does not give the order" in run.stderr
    assert len(run.stdout.splitlines()) == 3


def test_what_cannot_be_reviewed_gives_one_line():
    assert "cannot read none.txt" in complaint(in_process("review", "none.txt"))


def test_the_story_is_the_pages():
    lines = in_process("review", "--story", "4423655454447533236666533222111527617711").stdout
    assert lines.splitlines()[:2] == [
        "After move 38. Why Red lost: Out of safe moves. "
        "Red had no safe column left. Every move let Amber make four.",
        "After move 3. About Red’s move: It started earlier. "
        "The middle was the place to play. It is part of the most lines.",
    ]


def test_a_practice_game_is_reviewed_from_where_it_began(tmp_path):
    (tmp_path / "games.csv").write_text("moves,start\n4455637,44556\n")
    for game in (tmp_path / "games.csv", "https://example.org/review/?pos=4455637&from=44556"):
        lines = in_process("review", str(game)).stdout.splitlines()
        assert [line.split()[0] for line in lines] == ["6.", "7."]
        assert not any("decided" in line for line in lines)
