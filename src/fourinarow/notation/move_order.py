"""Find a game that leads to a grid, which is also the proof that the grid is legal."""

from ..engine.rules import ILLEGAL, rules_for
from ..errors import NotationError
from ..kernel.sizes import CLASSIC, Size
from .grids import Stacks

MOST_DEAD_ENDS = 50_000
"""Off 7x6, where a grid that no game reaches could take hours to rule out."""


def last_columns(stacks: Stacks) -> list[int]:
    """Those that can have been played last: the top disc is the last mover's, and in every four."""
    discs = {(c, r): side for c, stack in enumerate(stacks) for r, side in enumerate(stack)}
    tops = {(c, len(stack) - 1) for c, stack in enumerate(stacks) if stack}
    for (column, row), side in discs.items():
        for across, up in ((1, 0), (0, 1), (1, 1), (1, -1)):
            line = {(column + across * step, row + up * step) for step in range(4)}
            if all(discs.get(cell) == side for cell in line):
                tops &= line
    return [column for column, row in tops if discs[column, row] != len(discs) % 2]


def find_order(stacks: Stacks, size: Size) -> list[int]:
    total = sum(map(len, stacks))
    rules, heights = rules_for(size), [0] * len(stacks)
    centre_first = sorted(range(len(stacks)), key=lambda column: abs(2 * column + 1 - len(stacks)))
    moves: list[int] = []
    dead_ends: set[int] = set()
    lasts = last_columns(stacks)

    def extend(position: int) -> bool:
        if len(moves) == total:
            return True
        if position in dead_ends or all(heights[each] == len(stacks[each]) for each in lasts):
            return False
        # Tall stacks first: left for last, they run out of other columns to wait in.
        for column in sorted(centre_first, key=lambda each: heights[each] - len(stacks[each])):
            if stacks[column][heights[column] : heights[column] + 1] != [len(moves) % 2]:
                continue
            after = rules.play(position, column)
            moves.append(column)
            heights[column] += 1
            if after != ILLEGAL and extend(after):
                return True
            moves.pop()
            heights[column] -= 1
        dead_ends.add(position)
        if len(dead_ends) > MOST_DEAD_ENDS and size != CLASSIC:
            raise NotationError(
                f"no order of moves was found for this grid in {MOST_DEAD_ENDS:,} tries; "
                "check its discs, or give its moves"
            )
        return False

    if not extend(rules.empty_position):
        raise NotationError("no order of moves gives this grid")
    return moves
