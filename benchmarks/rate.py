"""Whether `fourinarow rate` gives each level the rating that the round robin gave it.

Usage: python -m benchmarks.rate
"""

from statistics import mean

from fourinarow.bots.match.lineups import Lineups
from fourinarow.bots.rate.rating import BY_RATING, estimate_from, play_ladder
from fourinarow.opponents.ladder import LEVELS

from .measure import finish, print_header, print_row

GAMES, SEEDS = 200, 5
FURTHEST, LEAST_COVERED = 50, 0.9


def main() -> list[str]:
    misses, covered = [], 0
    print_header("Level", "In its record", "Mean", "Interval, either way", "Intervals that hold it")
    for level in BY_RATING:
        own, ratings, reaches, held = LEVELS[level].rating, [], [], 0
        with Lineups([level], seconds=2, jobs=1) as bot:
            for seed in range(SEEDS):
                rating, low, high = estimate_from(list(play_ladder(bot, GAMES, seed)))
                if rating is None or low is None or high is None:
                    return [f"{level} won or lost every game"]
                ratings.append(rating)
                reaches.append((high - low) / 2)
                held += low <= own <= high
        print_row(level, own, round(mean(ratings)), round(mean(reaches)), f"{held} of {SEEDS}")
        covered += held
        if abs(mean(ratings) - own) > FURTHEST:
            misses.append(f"{level} is rated more than {FURTHEST} from its record")
    if covered < LEAST_COVERED * SEEDS * len(LEVELS):
        misses.append(f"only {covered} intervals hold the record")
    return misses


if __name__ == "__main__":
    finish(main())
