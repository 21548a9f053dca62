from pathlib import Path

from tests.support.commands import in_process, python

MANUAL = Path(__file__).parents[2] / "docs/program/commands.md"


def test_the_manuals_recipe_keeps_a_tables_other_columns(tmp_path):
    section = MANUAL.read_text(encoding="utf-8").partition("### Keep a table's other columns")[2]
    recipe = section.partition("```python")[2].partition("```")[0]
    (tmp_path / "games.csv").write_text('id,moves,note\n007,121212,"a, b"\n\n003,44,\n')
    answers = in_process("solve", "games.csv", cwd=tmp_path).stdout
    (tmp_path / "answers.txt").write_text(answers)
    result = python("-c", f"{recipe}print([list(row.values()) for row in scored])", cwd=tmp_path)
    assert result.stdout == "[['007', '121212', 'a, b', 18], ['003', '44', '', 1]]\n"
