"""A bot's rating on the ladder's scale, from games against the levels."""

import math
import random
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from ...board import Board
from ...opponents.ladder import LEVELS
from ..match.contestants import BuiltIn, Contestant
from ..match.games import MatchGame, play_game
from ..match.lineups import Lineups
from ..match.summary import Z_95

BY_RATING = sorted(LEVELS, key=lambda name: LEVELS[name].rating)
NEAREST = 6  # how many levels play in each round after the first
LOWEST, HIGHEST = -2000.0, 5000.0  # far beyond what any number of games can show


class LadderGame(NamedTuple):
    level: str
    game: MatchGame
    """The bot is contestant 0."""

    @property
    def points(self) -> float:
        return {0: 1, None: 0.5, 1: 0}[self.game.winner]


class Estimate(NamedTuple):
    """None is without bound: losing every game, say, shows only what the rating is below."""

    rating: int | None
    low: int | None
    high: int | None


def expected(rating: float, rival: float) -> float:
    return 1 / (1 + math.pow(10, (rival - rating) / 400))


def crossing(rising: Callable[[float], float], low: float, high: float) -> float:
    """Where a rising function passes 0, or the end that is nearest to that."""
    while high - low > 0.01:
        middle = (low + high) / 2
        low, high = (middle, high) if rising(middle) < 0 else (low, middle)
    return low


def estimate(scores: Sequence[tuple[int, float]]) -> Estimate:
    """The most likely rating and its 95% likelihood interval, from rivals' ratings and points."""

    def log_likelihood(rating: float) -> float:
        return sum(
            points * math.log(expected(rating, rival))
            + (1 - points) * math.log(expected(rival, rating))
            for rival, points in scores
        )

    total = sum(points for _, points in scores)
    best = crossing(
        lambda at: sum(expected(at, rival) for rival, _ in scores) - total, LOWEST, HIGHEST
    )
    least = log_likelihood(best) - Z_95**2 / 2
    low = crossing(lambda at: log_likelihood(at) - least, LOWEST, best)
    high = crossing(lambda at: least - log_likelihood(at), best, HIGHEST)
    has_floor, has_ceiling = total > 0, total < len(scores)
    return Estimate(
        round(best) if has_floor and has_ceiling else None,
        round(low) if has_floor else None,
        round(high) if has_ceiling else None,
    )


def estimate_from(results: Sequence[LadderGame]) -> Estimate:
    return estimate([(LEVELS[each.level].rating, each.points) for each in results])


def next_rivals(results: Sequence[LadderGame]) -> list[str]:
    """Every level at first. Then the nearest, as a game whose result is sure tells nothing."""
    if not results:
        return BY_RATING
    guess = next(each for each in estimate_from(results) if each is not None)
    return sorted(BY_RATING, key=lambda name: abs(LEVELS[name].rating - guess))[:NEAREST]


def play_level(seed: int, lineup: list[Contestant], pairing: tuple[int, str]) -> LadderGame:
    number, level = pairing
    dice = random.Random(f"{seed} game {number}")
    pair = [*lineup, BuiltIn(level)]
    return LadderGame(level, play_game(pair, number, Board(), [dice.getrandbits(32) for _ in pair]))


def play_ladder(bot: Lineups, games: int, seed: int) -> Iterator[LadderGame]:
    """From the empty board and once from each side, which is how the levels were rated.

    A round's rivals depend only on earlier rounds, so the number of jobs changes nothing.
    """
    results: list[LadderGame] = []
    while len(results) < games:
        rivals = [level for level in next_rivals(results) for _ in range(2)]
        pairings = list(zip(range(len(results), games), rivals, strict=False))
        for result in bot.map(partial(play_level, seed), pairings):
            results.append(result)
            yield result
