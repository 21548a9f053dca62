"""What the Python library answers, for the scripts' tests to compare with."""

import random

from benchmarks.next_opponent import OUTCOMES, CareerGame, next_opponent
from fourinarow import Board, Solver, choose_move, deciding_move, review
from fourinarow.coach.puzzles import IDEAS, puzzles_of
from fourinarow.coach.reviews import accuracy, reports_on
from fourinarow.opponents.ladder import LEVELS
from tests.support.games import game_against, lost_game, result, won_game
from tests.support.grid import quiet_game
from tests.support.pastes import messy_texts, reading_of
from tests.support.puzzles import prove
from tests.support.screen import SEED


def positions(solver):
    """On both sides of the end of the browser's book, and a late one."""
    for discs in (*range(14), 24):
        board = Board(quiet_game(discs, discs))
        move = choose_move(board, "perfect", 5)
        yield {"moves": board.notation, "score": solver.score(board), "seed": 5, "move": move}


def games_against_itself():
    for level in ("heron", "owl"):
        seed = 2**32 - 1
        moves = game_against(level, seed, "first", level, seed).notation
        yield {"level": level, "seed": seed, "moves": moves}


def careers():
    dice, names = random.Random(1), [*LEVELS]
    for length in range(100):
        games = [
            CareerGame(dice.choice(names), dice.choice([*OUTCOMES]), dice.random() < 0.3)
            for _ in range(length % 20)
        ]
        yield {"games": [game._asdict() for game in games], "next": next_opponent(games)}


def puzzles(solver):
    for name, idea in IDEAS.items():
        puzzle = puzzles_of(name)[0]
        words = {"title": idea.title, "lesson": idea.lesson, "clue": idea.clue}
        yield {"idea": name, "moves": puzzle.moves, "right": prove(name, puzzle, solver), **words}


def reviewed():
    game = lost_game("hop-easy", 3)
    return {
        "moves": game.notation,
        "texts": [record.text for record in review(game)],
        "deciding": deciding_move(game),
        "accuracy": accuracy(reports_on(game)[::2]),
    }


def answers():
    solver = Solver()
    hops = ("hop-medium", "hop-hard")
    wins = [(level, side) for level in ("easy", "tadpole") for side in ("first", "second")]
    return {
        "seed": SEED,
        "wins": {f"{level} {side}": won_game(level, SEED, side).notation for level, side in wins},
        "lossToHop": lost_game("hop-hard", SEED).notation,
        "openings": {level: str(choose_move(Board(), level, SEED) + 1) for level in hops},
        "results": {
            level: [result(level, seed) for seed in range(count)]
            for level, count in {"easy": 40, "normal": 3}.items()
        },
        "positions": list(positions(solver)),
        "gamesAgainstItself": list(games_against_itself()),
        "careers": list(careers()),
        "puzzles": list(puzzles(solver)),
        "reviewed": reviewed(),
        "pastes": [[text, reading_of(text)] for text in messy_texts(4000)],
    }
