"""How strong the levels are, and whether "Play" finds each player a fair game.

Usage: python -m benchmarks.strength [targets | ratings | careers | memory]
"""

import random
import sys
from collections import Counter
from itertools import combinations, pairwise

from fourinarow import Board, Player, choose_move
from fourinarow.opponents.ladder import LEVELS, POND, needs_solver

from .elo import fit_ratings
from .measure import finish, print_header, print_row
from .next_opponent import CareerGame, next_opponent
from .players import BEGINNERS, match, outcome, play

GAMES = 1000
# A player, its rival, and the least and most that it should score.
TARGETS = (
    ("toddler", "tadpole", 0.40, 0.60),
    ("learner", "duckling", 0.40, 0.60),
    ("heron", "expert", 0.65, 0.85),
    ("owl", "heron", 0.65, 0.85),
    ("expert", "expert@1", 0.45, 0.65),
    *(
        (stronger, weaker, 0.65, 1.0)
        for ladder in (
            ("toddler", "easy", "normal", "expert"),
            ("tadpole", "duckling", "hop-easy", "hop-medium", "hop-hard", "expert"),
        )
        for weaker, stronger in pairwise(ladder)
    ),
)
PERFECT_BEATS_OWL = 1 / 3
OUTER_COLUMNS, OUTER_OPENINGS = (0, 1, 5, 6), 0.02

ROUND_ROBIN_GAMES = 200
ANCHOR, ANCHOR_RATING = "toddler", 400
RATING_STEP = 10  # the records are rounded to this

CAREERS, CAREER_GAMES, SETTLING_GAMES = 200, 40, 10
LEAST_WON, MOST_WON = 0.35, 0.65

LINES, REPLAYS = 20, 100


def targets() -> list[str]:
    misses = []
    print_header("Player", "Against", "Wins", "Draws", "Losses", "Score", "Target")
    for name, rival, least, most in TARGETS:
        tally, target = match(name, rival, GAMES), f"{least * 100:.0f} to {most:.0%}"
        print_row(name, rival, *tally, f"{tally.score:.0%}", target)
        if not least <= tally.score <= most:
            misses.append(f"{name} does not score {target} against {rival}")

    tally = match("perfect", "owl", GAMES, (Player.SECOND,))
    target = f"Wins {PERFECT_BEATS_OWL:.0%} or more"
    print_row("perfect, moving second", "owl", *tally, f"{tally.score:.0%}", target)
    if tally.wins < PERFECT_BEATS_OWL * GAMES:
        misses.append("perfect play beats owl too seldom")

    print_header("Expert's revision", "Opens in column 1, 2, 6 or 7")
    for revision in range(1, len(LEVELS["expert"].strategies) + 1):
        openings = (choose_move(Board(), "expert", seed, revision) for seed in range(GAMES))
        share = sum(column in OUTER_COLUMNS for column in openings) / GAMES
        print_row(revision, f"{share:.1%}")
    if share >= OUTER_OPENINGS:
        misses.append("expert opens in a losing column too often")
    return misses


def ratings() -> list[str]:
    pairs = combinations([*BEGINNERS, *LEVELS], 2)
    fitted = fit_ratings({pair: match(*pair, ROUND_ROBIN_GAMES) for pair in pairs}, ANCHOR)
    misses = []
    print_header("Player", "Rating", "In its record")
    for name in sorted(fitted, key=fitted.__getitem__):
        rating = ANCHOR_RATING + fitted[name]
        print_row(name, round(rating), LEVELS[name].rating if name in LEVELS else "")
        if name in LEVELS and abs(LEVELS[name].rating - rating) > RATING_STEP:
            misses.append(f"the record of {name} does not hold its rating")
    return misses


def career(name: str, seed: int) -> list[CareerGame]:
    """Games against whoever "Play" offers. The player starts, then takes turns with each family."""
    dice, met = random.Random(seed), Counter[str]()
    games: list[CareerGame] = []
    for _ in range(CAREER_GAMES):
        level = next_opponent(games)
        family = LEVELS[level].family
        side = Player.SECOND if met[family] % 2 else Player.FIRST
        met[family] += 1
        games.append(CareerGame(level, outcome(name, level, side, dice.getrandbits(32))))
    return games


def careers() -> list[str]:
    misses = []
    print_header("Player", f"Games {SETTLING_GAMES + 1} to {CAREER_GAMES} won", "Opponents")
    for name in (*BEGINNERS, "hop-hard"):
        games = [game for seed in range(CAREERS) for game in career(name, seed)[SETTLING_GAMES:]]
        won = sum(game.outcome == "win" for game in games) / len(games)
        met = Counter(game.level for game in games)
        shares = (f"{level} {met[level] / len(games):.0%}" for level in POND if met[level])
        print_row(name, f"{won:.0%}", ", ".join(shares))
        if not LEAST_WON <= won <= MOST_WON:
            misses.append(f"{name} wins {won:.0%} of the games that Play offers")
    return misses


def line_wins(line: Board, level: str, seed: int) -> bool:
    """Whether the winner's columns, repeated blindly, beat the level under another seed."""
    board = Board()
    for column in line.moves:
        if board.turn is not line.winner:
            column = choose_move(board, level, seed)
        if column not in board.legal_moves:
            break
        board = board.play(column)
        if board.is_over:
            break
    return board.winner is line.winner


def best_memorised_line(level: str) -> float:
    """The highest share of seeds that any of LINES wins, half from each side, beats again."""
    lines: list[Board] = []
    seed, teacher = 0, "perfect" if needs_solver(LEVELS[level].strategies[-1]) else "expert"
    while len(lines) < LINES:
        side = Player.SECOND if len(lines) % 2 else Player.FIRST
        game = play({side: teacher, side.other: level}, seed := seed + 1)
        if game.winner is side:
            lines.append(game)
    repeats = (sum(line_wins(line, level, seed) for seed in range(REPLAYS)) for line in lines)
    return max(repeats) / REPLAYS


def memory() -> list[str]:
    print_header("Level", "Best memorised line wins again")
    for level in (name for name in LEVELS if name != "perfect"):
        print_row(level, f"{best_memorised_line(level):.0%}")
    return []


if __name__ == "__main__":
    parts = {part.__name__: part for part in (targets, ratings, careers, memory)}
    finish([miss for name in sys.argv[1:] or parts for miss in parts[name]()])
