import pytest

from fourinarow import Board
from fourinarow.engine.book import book_score, opening_book
from fourinarow.engine.memory import WORD_BYTES, Block
from fourinarow.engine.short_book import short_book
from fourinarow.kernel.rules.scores import UNKNOWN
from tests.support.grid import quiet_game
from tools.book.build import layers


@pytest.mark.integration
def test_a_short_book_agrees_with_the_whole_one_as_far_as_it_goes():
    contents = short_book(8)
    short, whole = Block(len(contents) // WORD_BYTES), opening_book()
    short.bytes[:] = contents
    for discs, layer in enumerate(layers(8)):
        for position in layer:
            score = book_score(short.argument, position, discs % 2)
            assert score == book_score(whole.argument, position, discs % 2) != UNKNOWN
    for discs in range(9, 13):
        assert book_score(short.argument, Board(quiet_game(1, discs)).key, discs % 2) == UNKNOWN
