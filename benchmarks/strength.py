"""Play each level against the one below it, and try memorised wins against other seeds.

Usage: python -m benchmarks.strength
"""

import random
from itertools import pairwise

from fourinarow import Board, Player, choose_move
from fourinarow.ladder import LEVELS

from .measure import finish, print_header, print_row

LADDERS = (("random", "easy", "normal", "expert"), ("hop-easy", "hop-medium", "hop-hard", "expert"))
GAMES = 400
TARGET = 0.65
LINES, REPLAYS = 20, 100


def play(names: dict[Player, str], seed: int) -> Board:
    dice = random.Random(seed)
    seeds = {side: dice.getrandbits(32) for side in Player}
    board = Board()
    while not board.is_over:
        name = names[board.turn]
        if name == "random":
            board = board.play(dice.choice(board.legal_moves))
        else:
            board = board.play(choose_move(board, name, seeds[board.turn]))
    return board


def match(stronger: str, weaker: str) -> tuple[int, int, int]:
    """The stronger level's wins, draws and losses. It starts every other game."""
    wins = draws = 0
    for seed in range(GAMES):
        side = Player.SECOND if seed % 2 else Player.FIRST
        winner = play({side: stronger, side.other: weaker}, seed).winner
        wins += winner is side
        draws += winner is None
    return wins, draws, GAMES - wins - draws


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
    seed = 0
    while len(lines) < LINES:
        side = Player.SECOND if len(lines) % 2 else Player.FIRST
        game = play({side: "expert", side.other: level}, seed := seed + 1)
        if game.winner is side:
            lines.append(game)
    repeats = (sum(line_wins(line, level, seed) for seed in range(REPLAYS)) for line in lines)
    return max(repeats) / REPLAYS


def main() -> None:
    misses = []
    print_header("Level", "Against", "Wins", "Draws", "Losses", "Score")
    for ladder in LADDERS:
        for weaker, stronger in pairwise(ladder):
            wins, draws, losses = match(stronger, weaker)
            score = (wins + draws / 2) / GAMES
            print_row(stronger, weaker, wins, draws, losses, f"{score:.0%}")
            if score < TARGET:
                misses.append(f"{stronger} scores under {TARGET:.0%} against {weaker}")
    print_header("Level", "Best memorised line wins again")
    for level in (name for name in LEVELS if name != "perfect"):
        print_row(level, f"{best_memorised_line(level):.0%}")
    finish(misses)


if __name__ == "__main__":
    main()
