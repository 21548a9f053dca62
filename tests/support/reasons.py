"""Check the coach's reasons on the plain grid. `scores_of` gives each column's exact score."""

from tests.support.grid import Grid


def landing(grid, column):
    return column, grid.heights[column]


def forced_win(moves, line):
    """Check that a line wins with a threat at every move. Returns its last threats' cells."""
    grid = Grid(moves)
    side = grid.turn
    assert len(line) % 2 == 1
    for attack, block in zip(line[::2], line[1::2], strict=False):
        grid.drop(attack)
        threats = grid.winning_columns(side)
        assert not grid.winning_columns(1 - side)
        assert block in threats
        cells = {landing(grid, column) for column in threats}
        grid.drop(block)
    assert line[-1] in grid.winning_columns(side)
    return cells | {landing(grid, line[-1])}


def has_double_threat(grid, side):
    """Whether `side`, were it to move, could leave a win that no reply stops."""
    for column in grid.open_columns():
        cell = landing(grid, column)
        grid.cells[cell] = side
        grid.heights[column] += 1
        wins = grid.winning_columns(side)
        above = [(each, grid.heights[each] + 1) for each in wins if grid.heights[each] < 5]
        double = len(wins) > 1 or any(grid.completes(each, side) for each in above)
        safe = not grid.winning_columns(1 - side)
        grid.lift(column)
        if double and safe:
            return True
    return False


def check_best_play(moves, line, scores_of):
    for played in range(1, len(line)):
        scores = scores_of((*moves, *line[:played]))
        assert scores[line[played]] == max(scores.values())
    assert not Grid((*moves, *line)).legal_moves()


def check_reason(moves, record, scores_of):
    mood, idea = record.reason.split() if record.reason else (None, None)
    before, after = Grid(moves), Grid((*moves, record.column))
    side, line, cells = before.turn, record.line, record.cells
    played = landing(before, record.column)
    above = (played[0], played[1] + 1)
    if mood and idea not in ("block", "under"):
        assert (line[0] == record.column) == (mood != "missed")

    if idea == "four":
        assert line[0] in before.winning_columns(side)
        assert cells == Grid((*moves, line[0])).winning_cells()
    elif idea == "block":
        ((column, row),) = cells
        assert column in before.winning_columns(1 - side)
        assert row == before.heights[column]
        assert (column == record.column) == (mood == "made")
    elif idea in ("under", "wasted"):
        assert cells == {above}
        assert before.completes(above, side if idea == "wasted" else 1 - side)
    elif idea in ("double", "stacked", "forcing"):
        start = mood == "allowed"
        last_threats = forced_win((*moves, *line[:start]), line[start:])
        assert (len(line) - start > 3) == (idea == "forcing")
        assert last_threats <= cells if idea == "forcing" else last_threats == cells
        if idea != "forcing":
            assert (len({column for column, _ in cells}) == 1) == (idea == "stacked")
    elif idea == "prevent":
        assert has_double_threat(before, 1 - side)
        assert not has_double_threat(after, 1 - side)
        assert after.winning_columns(side) == after.winning_columns(1 - side) == []
    elif idea in ("odd", "even"):
        check_best_play(moves, line, scores_of)
        winner = side if mood != "allowed" else 1 - side
        stuck, last = Grid((*moves, *line[:-2])), Grid((*moves, *line[:-1]))
        assert cells == {landing(last, line[-1])}
        assert last.turn == winner == last.heights[line[-1]] % 2 == (idea == "even")
        assert not stuck.winning_columns(winner)
        for column in stuck.open_columns():
            assert stuck.completes((column, stuck.heights[column] + 1), winner)
    elif idea == "centre":
        assert cells == {landing(before, 3)}
        if mood == "missed":
            outcomes = {c: (s > 0) - (s < 0) for c, s in scores_of(moves).items()}
            assert [c for c in outcomes if outcomes[c] == max(outcomes.values())] == [3]
    else:
        assert idea is None
        if record.verdict == "mistake":
            check_best_play(moves, line, scores_of)


def check_record(moves, record, scores_of):
    scores = scores_of(moves)
    best = max(scores.values())
    same_outcome = (record.score > 0, record.score < 0) == (best > 0, best < 0)
    assert (record.score, record.best_score) == (scores[record.column], best)
    assert set(record.best_columns) == {column for column in scores if scores[column] == best}
    assert record.verdict == (
        "best" if record.score == best else "good" if same_outcome else "mistake"
    )
    check_reason(moves, record, scores_of)
