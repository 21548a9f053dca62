"""Every reader of codes and moves takes the digits of other keyboards."""

import pytest

from fourinarow import Board
from fourinarow.bots.client.links import read_link
from fourinarow.codes import plain_code
from tests.support.digits import typings


@pytest.mark.parametrize("typed", typings("ab23-456789"))
def test_a_code_is_read_in_any_digits(typed):
    assert plain_code(typed) == plain_code(f"/tournament/?code={typed}") == "AB23456789"
    assert read_link(f"http://a.example/online/?room={typed}").code == "AB23456789"


@pytest.mark.parametrize("written", ["1234567", "1,2,3,4,5,6,7", "a1,b1,c1,d1,e1,f1,g1"])
def test_a_game_is_read_in_any_digits(written):
    assert [Board.parse(typed).notation for typed in typings(written)] == ["1234567"] * 4
