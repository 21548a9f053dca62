"""Do ratings find players' true order? A simulation, through the server's pairing and rating rules.

python -m benchmarks.ratings
"""

from collections import Counter
from random import Random
from statistics import mean, median
from typing import NamedTuple

import scipy

from fourinarow.server.quick_games.rule import Seeker, choose_opponent, choose_starter
from fourinarow.server.ratings.skill import Skill, after_game

from .measure import finish, print_header, print_row

PLAYERS, GAMES, SEEDS = 200, 30, 20
TARGET = 0.9
FIRST_MOVE_WORTH = 40  # Elo points
DRAWS = 0.05  # between equals
SECONDS_AWAY = (30, 240)  # from one pairing to the player's next search
ASKS_EVERY = 2


class Season(NamedTuple):
    correlation: float
    error: float  # the median, in points, once both scales have the same mean
    uncertain: int
    longest_lead: int
    games: list[int]


def play(strengths: list[float], starter: int, random: Random) -> int | None:
    """The winner's seat. The expected score is Elo's."""
    edge = strengths[starter] - strengths[1 - starter] + FIRST_MOVE_WORTH
    expected = 1 / (1 + 10 ** (-edge / 400))
    half_of_draws, luck = DRAWS * min(expected, 1 - expected), random.random()
    if abs(luck - expected) < half_of_draws:
        return None
    return starter if luck < expected else 1 - starter


def simulate(seed: int, spread: int) -> Season:
    """Everyone starts as a newcomer and stops after GAMES. `spread` is a standard deviation."""
    random, everyone = Random(seed), range(PLAYERS)
    strengths = [random.gauss(1000, spread) for _ in everyone]
    skills, games, leads = [Skill()] * PLAYERS, [0] * PLAYERS, [0] * PLAYERS
    gained: Counter[tuple[int, int]] = Counter()
    asks_at = {player: random.randrange(SECONDS_AWAY[1]) for player in everyone}
    waiting: dict[int, Seeker] = {}
    while len(asks_at) > 1:
        player = min(asks_at, key=asks_at.__getitem__)
        now = asks_at[player]
        since = waiting[player].since if player in waiting else now
        seeker = Seeker(str(player), player, skills[player].rating, leads[player], since, now)
        waiting[player], asks_at[player] = seeker, now + ASKS_EVERY
        other = choose_opponent(seeker, waiting.values(), now)
        if other is None:
            continue
        pair, starter = (player, int(other.secret_hash)), choose_starter((seeker, other), random)
        winner = play([strengths[each] for each in pair], starter, random)
        after = after_game(
            [skills[each] for each in pair], winner, [gained[pair], gained[pair[::-1]]]
        )
        for seat, each in enumerate(pair):
            gained[each, pair[1 - seat]] += after[seat].rating - skills[each].rating
            skills[each] = after[seat]
            games[each] += 1
            leads[each] += 1 if seat == starter else -1
            del waiting[each], asks_at[each]
            if games[each] < GAMES:
                asks_at[each] = now + random.randrange(*SECONDS_AWAY)
    errors = [skill.rating - strength for skill, strength in zip(skills, strengths, strict=True)]
    offset = mean(errors)
    return Season(
        correlation=scipy.stats.spearmanr(strengths, [skill.rating for skill in skills]).statistic,
        error=median(abs(error - offset) for error in errors),
        uncertain=sum(skill.uncertain for skill in skills),
        longest_lead=max(map(abs, leads)),
        games=games,
    )


def main() -> None:
    print_header("Spread", "Rank correlation, median", "Lowest", "Median error", "Still uncertain")
    misses = []
    for spread in (200, 300, 400):
        seasons = [simulate(seed, spread) for seed in range(SEEDS)]
        correlations = [each.correlation for each in seasons]
        print_row(
            spread,
            f"{median(correlations):.3f}",
            f"{min(correlations):.3f}",
            f"{median(each.error for each in seasons):.0f}",
            f"{mean(each.uncertain for each in seasons) / PLAYERS:.1%}",
        )
        if min(correlations) < TARGET:
            misses.append(f"a rank correlation of {TARGET} at a spread of {spread}")
    finish(misses)


if __name__ == "__main__":
    main()
