"""Find a game that leads to a grid, which is also the proof that the grid is legal."""

from ..engine.rules import ILLEGAL, rules_for
from ..errors import NotationError
from ..kernel.sizes import Size
from .grids import Stacks


def find_order(stacks: Stacks, size: Size) -> list[int]:
    total = sum(map(len, stacks))
    rules, heights = rules_for(size), [0] * len(stacks)
    centre_first = sorted(range(len(stacks)), key=lambda column: abs(2 * column + 1 - len(stacks)))
    moves: list[int] = []
    dead_ends: set[int] = set()

    def extend(position: int) -> bool:
        if len(moves) == total:
            return True
        if position in dead_ends:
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
        return False

    if not extend(rules.empty_position):
        raise NotationError("no order of moves gives this grid")
    return moves
