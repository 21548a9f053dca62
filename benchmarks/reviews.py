"""How well the coach explains beginners' losses, and whether its accuracy follows strength.

Usage: python -m benchmarks.reviews [losses | accuracy].
"""

import functools
import importlib
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice, pairwise, product

from fourinarow import Board, Player, Solver
from fourinarow.coach.reviews import accuracy, hint, hint_report, reports_on, worded
from fourinarow.engine.coach import Report, moment_in, report_on
from fourinarow.opponents.ladder import POND
from fourinarow.solver import shared_searcher

from .measure import finish, print_header, print_row
from .players import play

LOSSES = 1000
PAIRS = list(product(("learner", "careful"), ("hop-easy", "hop-medium", "hop-hard"), Player))
FIXED_OPPONENT, LADDER_GAMES = "normal", 60

TACTIC = "A tactic, with its holes ringed"
IDEA = "Another idea, with its hole ringed"
LAST_HOLE = "No idea: only the hole that won the real game is ringed"
NOTHING = "No move of the loser's with a better one to find"

checker = importlib.import_module("tests.support.reasons")


def lost_games() -> Iterator[Board]:
    for seed in count():
        child, level, side = PAIRS[seed % len(PAIRS)]
        board = play({side: child, side.other: level}, seed)
        if board.winner is side.other:
            yield board


def is_at_fault(report: Report) -> bool:
    return bool(report.traits & {"fault", "slow"}) or report.verdict == "mistake"


def opening_kind(board: Board, index: int, report: Report) -> str:
    """The checker has confirmed that a fault or a mistake has a better move."""
    is_losers = index % 2 == len(board.moves) % 2
    if not is_losers or not is_at_fault(report):
        return NOTHING
    shown = board.moves[: index + 1]
    is_ringed = any(row >= shown.count(column) for column, row in report.cells)
    if "fault" in report.traits:
        return TACTIC if is_ringed else NOTHING
    return IDEA if is_ringed else LAST_HOLE


def study(board: Board, solver: Solver) -> Counter[str]:
    """Raises if the plain grid contradicts a sentence."""
    scores_of = functools.cache(lambda moves: solver.scores(Board(moves)))
    reports, tally = reports_on(board), Counter[str]()
    for index, record in reversed(list(enumerate(worded(board, reports)))):
        report, before = reports[index], Board(board.moves[:index])
        checker.check_move(before.moves, report, record, scores_of)
        tally["moves"] += 1
        if index % 2 != len(board.moves) % 2:
            continue
        advice = hint_report(before)
        checker.check_hint(before.moves, advice, hint(before), scores_of)
        tally.update(["hints", f"hint {advice.idea}"])
        if is_at_fault(report):
            retry = functools.partial(report_on, shared_searcher(), None, before.key)
            tally["refused"] += len(checker.refused_mends(before.moves, report, retry, scores_of))
            tally["retried"] += 1
    loser = len(board.moves) % 2
    opening = moment_in(reports, "opening", loser, loser)
    tally[NOTHING if opening is None else opening_kind(board, opening, reports[opening])] += 1
    return tally


def losses() -> list[str]:
    solver = Solver()
    tally = sum((study(board, solver) for board in islice(lost_games(), LOSSES)), Counter[str]())
    print(f"All {tally['moves']:,} moves' sentences and {tally['hints']:,} hints are confirmed.")
    print_header("The review opens on", "Losses")
    for kind in (TACTIC, IDEA, LAST_HOLE, NOTHING):
        print_row(kind, tally[kind])
    print(f"\nTry again refuses {tally['refused']} mends of {tally['retried']:,} mistakes.")
    for idea in ("none", "room"):
        print(f'Hints whose idea is "{idea}": {tally[f"hint {idea}"] / tally["hints"]:.1%}')
    return (
        ["too few reviews open on a move to mend"] * (tally[NOTHING] > 0.01 * LOSSES)
        + ["too few reviews name a tactic"] * (tally[TACTIC] < 0.9 * LOSSES)
        + ["Try again refuses a mend"] * (tally["refused"] > 0)
    )


def accuracy_of(level: str) -> tuple[int, int]:
    reports: list[Report] = []
    for seed in range(LADDER_GAMES):
        side = list(Player)[seed % 2]
        reports += reports_on(play({side: level, side.other: FIXED_OPPONENT}, seed))[seed % 2 :: 2]
    return accuracy(reports)


def ladder() -> list[str]:
    print_header("Level", "Moves that mattered", "Accuracy")
    shares = {}
    for level in POND:
        right, mattered = accuracy_of(level)
        shares[level] = right / mattered
        print_row(level, mattered, f"{shares[level]:.1%}")
    return [
        f"{b} is no more accurate than {a}" for a, b in pairwise(POND) if shares[b] <= shares[a]
    ]


if __name__ == "__main__":
    parts = {"losses": losses, "accuracy": ladder}
    finish([miss for name in sys.argv[1:] or parts for miss in parts[name]()])
