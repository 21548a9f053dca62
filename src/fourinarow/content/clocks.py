"""The clocks that pages offer: seconds for each player, and those added by each move."""

from typing import NamedTuple

from ..locales import N_


class ClockChoice(NamedTuple):
    label: str
    seconds: int
    increment: int


CLOCKS = {
    "fast": ClockChoice(N_("1 minute"), 60, 2),
    "steady": ClockChoice(N_("3 minutes"), 180, 2),
    "slow": ClockChoice(N_("10 minutes"), 600, 5),
}
