"""All that a lesson can show, worked out beforehand so that the page only looks it up."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from ...board import Board
from ...engine.rules import Cell
from ...kernel.shape import COLUMNS
from ...locales import N_
from .steps import IN_THE_RING, Lesson, Step

YOUR_TURN = N_("Your turn, {name}")


class Mark(NamedTuple):
    kind: str  # play, danger or line
    cell: Cell
    to: Cell | None = None  # the other end of a line


class View(NamedTuple):
    status: str
    text: str
    tone: str
    marks: tuple[Mark, ...]


def cell_named(name: str) -> Cell:
    return ord(name[0]) - ord("a"), int(name[1:]) - 1


def marks_in(words: str) -> Iterator[Mark]:
    for word in words.split():
        first, *last = map(cell_named, word.removeprefix("!").split("-"))
        yield Mark("line" if last else "danger" if word[0] == "!" else "play", first, *last)


def landing(board: Board, column: int) -> Cell:
    return column, board.moves.count(column)


def fours(board: Board) -> dict[Cell, Mark]:
    """The holes in which the side to move wins, each with the outline of its four."""
    made = {landing(board, each): board.play(each).winning_cells for each in board.legal_moves}
    return {hole: Mark("line", min(cells), max(cells)) for hole, cells in made.items() if cells}


def without(kind: str, marks: Iterable[Mark]) -> tuple[Mark, ...]:
    return tuple(mark for mark in marks if mark.kind != kind)


def asks(step: Step) -> tuple[View, ...]:
    """By the number of misses: the task, the clue and the answer."""
    board = Board.parse(step.moves)
    column = min((int(key) - 1 for key in step.answers), key=lambda at: abs(at - COLUMNS // 2))
    ring = Mark("play", landing(board, column))
    clues = (*marks_in(step.proof or step.marks), *fours(board).values())
    others = [mark for mark in without("play", clues) if mark != Mark("danger", ring.cell)]
    # A board has room for two kinds of mark, and outlines matter least.
    dangers = [mark for mark in others if mark.kind == "danger"]
    return (
        View(YOUR_TURN, step.task, "", tuple(marks_in(step.marks))),
        View(YOUR_TURN, step.clue or step.task, "", clues),
        View(YOUR_TURN, IN_THE_RING, "", (*(dangers or others), ring)),
    )


def after_try(step: Step, column: int, is_last: bool) -> View:
    """It is the other side's turn by now, so there is no ring."""
    before = Board.parse(step.moves)
    board, filled = before.play(column), Mark("danger", landing(before, column))
    if str(column + 1) in step.answers:
        kept = without("play", marks_in("" if board.is_over else step.proof or step.marks))
        status = N_("Lesson complete!") if is_last else N_("Right!")
        return View(status, step.right, "good", tuple(mark for mark in kept if mark != filled))
    theirs = fours(board)
    marks = (
        *without("play", marks_in(step.marks)),
        *(fours(before) or theirs).values(),
        *(Mark("danger", hole) for hole in theirs),
    )
    return View(N_("Not that one."), step.wrong, "bad", tuple(dict.fromkeys(marks)))


def drawn(marks: Iterable[Mark]) -> list[dict[str, Any]]:
    """As js/screen/board.js takes them."""

    def place(cell: Cell) -> dict[str, Any]:
        return {"column": cell[0], "row": cell[1]}

    return [
        {"kind": kind, **place(cell), **({"to": place(to)} if to else {})}
        for kind, cell, to in marks
    ]


def for_the_page(lesson: Lesson) -> dict[str, Any]:
    """See js/generated/lessons.d.ts."""

    def shown(view: View) -> dict[str, Any]:
        return view._asdict() | {"marks": drawn(view.marks)}

    steps = []
    for step in lesson.steps:
        tries = defaultdict(list)
        for column in Board.parse(step.moves).legal_moves:
            tries[after_try(step, column, step is lesson.steps[-1])].append(column)
        steps.append(
            {
                "moves": step.moves,
                "goal": step.goal,
                "hasReply": bool(step.reply),
                "asks": [shown(view) for view in asks(step)],
                "tries": [{"columns": each, "view": shown(view)} for view, each in tries.items()],
            }
        )
    return {"title": lesson.title, "wordless": lesson.wordless, "steps": steps}


def cover(lesson: Lesson) -> tuple[str, tuple[Mark, ...]]:
    """The moves and marks of its picture in the guide: the first task, or else its answer."""
    step = lesson.steps[0]
    if step.moves and (step.marks or not step.proof):
        return step.moves, asks(step)[0].marks
    return step.moves + step.answers[0], after_try(step, int(step.answers[0]) - 1, False).marks
