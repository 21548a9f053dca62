"""Whether a dealt start is fair, and how the levels play on Mini, Big and Giant.

Usage: python -m benchmarks.boards [openings | ladders]
"""

import sys
from itertools import pairwise

from fourinarow import Board, Player
from fourinarow.content.boards import DEALT_SIZES
from fourinarow.dealt import dealt_openings

from .measure import finish, print_header, print_row
from .players import Tally, match

OPENING_GAMES = 1000
LEAST_FAIR, MOST_FAIR = 0.45, 0.55

MINI = "6x5"
OTHER_BOARDS = (MINI, "8x8", "9x9")
SOLVING = ("heron", "owl", "perfect")
LADDERS = (
    (("easy", "normal", "expert"), OTHER_BOARDS),
    (("tadpole", "duckling", "hop-easy", "hop-medium", "hop-hard"), OTHER_BOARDS),
    (("hop-hard", *SOLVING), (MINI,)),
)
LADDER_GAMES = 400


def with_margin(tally: Tally) -> str:
    return f"{tally.score:.1%} ± {tally.margin * 100:.1f}"


def openings() -> list[str]:
    misses = []
    print_header("Board", "Start", "First wins", "Draws", "Second wins", "First player's score")
    for size in DEALT_SIZES:
        empty = Board(size=size)
        dealt = [Board.parse(moves, size=size) for moves in dealt_openings(empty.size)]
        for name, starts in (("Empty", [empty]), ("Dealt", dealt)):
            tally = match("expert", "expert", OPENING_GAMES, [Player.FIRST], starts)
            print_row(size, name, *tally, with_margin(tally))
            if starts is dealt and not LEAST_FAIR <= tally.score <= MOST_FAIR:
                misses.append(f"the first player scores {tally.score:.1%} when dealt on {size}")
    return misses


def ladders() -> list[str]:
    misses = []
    print_header("Player", "Against", *OTHER_BOARDS)
    for ladder, sizes in LADDERS:
        for weaker, stronger in pairwise(ladder):
            tallies = {
                size: match(stronger, weaker, LADDER_GAMES, starts=[Board(size=size)])
                for size in sizes
            }
            scores = (with_margin(tallies[size]) if size in sizes else "" for size in OTHER_BOARDS)
            print_row(stronger, weaker, *scores)
            misses += [
                f"{stronger} does not clearly beat {weaker} on {size}"
                for size, tally in tallies.items()
                if tally.score - tally.margin <= 0.5
            ]
    return misses


if __name__ == "__main__":
    parts = {part.__name__: part for part in (openings, ladders)}
    finish([miss for name in sys.argv[1:] or parts for miss in parts[name]()])
