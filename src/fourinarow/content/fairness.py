"""The steps of "Make it fair", which helps one of two players at one screen.

A loss is a step up and a win a step down, so the help settles where the two are equally likely.
`python -m benchmarks.fairness` measures that. Games store a step's number, so add steps at the top.
"""

from typing import NamedTuple


class HelpStep(NamedTuple):
    rings: bool
    warns: bool  # before a move into one of the kernel's `warned_holes`
    hints: int  # in each game
    after: dict[str, int]  # the next game's step, by the helped player's outcome in this one


_HINTS = (0, 0, 0, 2, 5, 9, 14, 21)  # the last is one for every move on 7x6

STEPS = tuple(
    HelpStep(
        rings=step >= 1,
        warns=step >= 2,
        hints=hints,
        after={"win": max(step - 1, 0), "draw": step, "loss": min(step + 1, len(_HINTS) - 1)},
    )
    for step, hints in enumerate(_HINTS)
)
FIRST_STEP = 3
