"""A game as people paste it: in groups, over lines, and with characters that draw nothing."""

import random
import textwrap

from fourinarow import Board
from tests.support.grid import quiet_game

INVISIBLE = "\u00ad\u061c\u200b\u200d\u200e\u200f\u202a\u202c\u2060\u2066\u2069\ufeff"


def ways_to_write(seed):
    """Pairs of a game's digits and a text that means it."""
    dice = random.Random(seed)
    game = Board(quiet_game(seed, dice.randint(13, 30))).notation
    letters = game.translate(str.maketrans("1234567", "abcdefg"))
    cut = dice.randint(2, len(game) - 1)
    texts = [
        dice.choice([" ", ", ", "-", "\n", "\t"]).join(textwrap.wrap(moves, dice.randint(1, 5)))
        for moves in (game, game, letters)
    ]
    texts += [
        f"{game[:cut]}\r\n{game[cut:]}\n",
        f"https://example.org/?pos={game[:cut]}\n{game[cut:]}",
        "".join(move + dice.choice(["", *INVISIBLE]) for move in game),
        " ".join(f"{n}. {pair}" for n, pair in enumerate(textwrap.wrap(game, 2), 1)),
    ]
    return [(game, text) for text in texts]
