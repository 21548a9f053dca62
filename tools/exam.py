"""Choose the positions on which `fourinarow rate` tests a bot.

Results from different releases compare only while the file stays as it is.
"""

import json
from collections.abc import Iterator
from itertools import islice

from fourinarow import Board
from fourinarow.bots.dataset.examples import split_of
from fourinarow.bots.dataset.sampling import sample
from fourinarow.bots.rate.exam import EXAM_FILE, STAGES, ExamQuestion
from fourinarow.coach.puzzles import IDEAS, puzzles_of
from fourinarow.coach.reviews import outcome_name
from fourinarow.labelling import local_solver

from .puzzles.ideas import solution_of

SEED = 1974
A_STAGE, A_TACTIC = 200, 40


def stage_questions(stage: str) -> Iterator[ExamQuestion]:
    """Where some move is a mistake. All are in the test split, so training has not seen them."""
    for board in sample(10**6, SEED, STAGES[stage][0], STAGES[stage][-1]):
        if split_of(board) == "test":
            scores = local_solver().scores(board)
            best = outcome_name(max(scores.values()))
            right = [column for column, score in scores.items() if outcome_name(score) == best]
            if len(right) < len(scores):
                yield ExamQuestion(stage, board.notation, right)


def tactic_questions(idea: str) -> Iterator[ExamQuestion]:
    """Puzzles in which perfect play is sure to choose one of the solutions."""
    for puzzle in puzzles_of(idea):
        board = Board.parse(puzzle.moves)
        solution, scores = solution_of(board, [idea]), local_solver().scores(board)
        best = {column for column, score in scores.items() if score == max(scores.values())}
        if solution and solution.idea == idea and best <= set(solution.columns):
            yield ExamQuestion(idea, puzzle.moves, solution.columns)


if __name__ == "__main__":
    chosen = [each for stage in STAGES for each in islice(stage_questions(stage), A_STAGE)]
    chosen += [each for idea in IDEAS for each in islice(tactic_questions(idea), A_TACTIC)]
    lines = ",\n".join(json.dumps(each, separators=(",", ":")) for each in chosen)
    EXAM_FILE.write_text(f"[\n{lines}\n]\n")
