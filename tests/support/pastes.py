"""Games as people paste them, and as they mangle them."""

import random

from fourinarow import Board, NotationError
from tests.support.grid import quiet_game

GAPS = ["", " ", " ", ", ", ",", ";", "-", " - ", "\n", "\r\n", "\t", "\u200e", "\u00a0"]
NOISE = [*GAPS, *"0123456789adeh.)[]()\"'#?!|", "44", " 30", " -2", " then ", "2. ", "d1", " 1-0"]


def spellings(board):
    """The tokens of a game in each notation: bare, and numbered by ones and by twos."""
    letters = board.notation.translate(str.maketrans("1234567", "abcdefg"))
    for moves in (list(board.notation), list(letters), board.squares.split()):
        yield moves
        for each in (1, 2):
            turns = range(0, len(moves), each)
            yield [t for at in turns for t in (f"{at // each + 1}.", *moves[at : at + each])]


def messy_texts(count):
    dice = random.Random(count)
    games = [list(spellings(Board(quiet_game(seed, 1 + seed % 9)))) for seed in range(40)]
    for _ in range(count):
        text = dice.choice(GAPS).join(dice.choice(dice.choice(games)))
        text = dice.choice(["{}", "{}", "{}", "[{}]", '"{}"', " {}\n"]).format(text)
        for _ in range(dice.choice([0, 1, 1, 2, 3])):
            at = dice.choice([0, len(text), dice.randint(0, len(text))])
            text = text[:at] + dice.choice(NOISE) + text[at + dice.randint(0, 1) :]
        yield text.upper() if dice.random() < 0.1 else text


def reading_of(text):
    """Its moves, or None if it is refused."""
    try:
        return Board.parse(text).notation
    except NotationError:
        return None
