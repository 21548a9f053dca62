import json

import pytest

from tests.support.commands import complaint, in_process

pytestmark = pytest.mark.integration

BOTS = """
import random

def dice(board): return random.choice(board.legal_moves)
def raises(board): raise RuntimeError("oops")

def never_wins(board):
    def harm(column):
        after = board.play(column)
        return bool(after.winner), -sum(bool(after.play(c).winner) for c in after.legal_moves)
    return min(board.legal_moves, key=harm)
"""


@pytest.fixture
def rate(tmp_path):
    (tmp_path / "bots.py").write_text(BOTS)
    return lambda *words: in_process("rate", "--games", 22, *words, cwd=tmp_path)


def test_random_moves_are_rated_low_and_right_by_chance_whatever_the_jobs(rate):
    card = json.loads(rate("bots:dice", "--json", "--games", 60, "--jobs", 2).stdout)
    assert card == json.loads(rate("bots:dice", "--json", "--games", 60, "--jobs", 1).stdout)
    low, high = card["rating_interval"]
    assert 0 < low < card["rating"] < high < 720
    assert sum(each["wins"] + each["draws"] + each["losses"] for each in card["levels"]) == 60
    for stage in card["stages"].values():
        assert stage["accuracy"] == pytest.approx(stage["by_chance"], abs=0.1)
        assert len(stage["missed"]) == round(200 * (1 - stage["accuracy"]))


def test_the_table_shows_what_a_level_sees_and_what_it_does_not(rate):
    text = rate("hop-easy").stdout
    rows = {words[0]: words[1:] for words in map(str.split, text.splitlines()) if words}
    assert "95% interval" in text
    assert rows["four"][:2] == rows["block"][:2] == ["40", "100%"]
    assert int(rows["quiet"][1].rstrip("%")) < 50


@pytest.mark.slow
def test_a_bot_that_loses_every_game_gets_only_a_bound(rate):
    assert rate("bots:never_wins").stdout.startswith("bots:never_wins: rating below ")


@pytest.mark.parametrize(("bot", "cause"), [("bots:raises", "oops"), ("none:bot", "did not load")])
def test_a_bot_that_cannot_play_is_not_rated(rate, bot, cause):
    assert cause in complaint(rate(bot))


@pytest.mark.slow
def test_a_forfeit_is_a_wrong_answer_and_is_reported(rate, tmp_path):
    flaky = "def flaky(board): return 7 if len(board.moves) > 24 else dice(board)"
    (tmp_path / "bots.py").write_text(BOTS + flaky)
    card = json.loads(rate("bots:flaky", "--json").stdout)
    assert card["stages"]["ending"]["accuracy"] == 0 < card["stages"]["middle"]["accuracy"]
    assert len(card["forfeits"]) >= 200
    assert all("returned 7" in each["reason"] for each in card["forfeits"])
