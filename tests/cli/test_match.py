import json

import pytest

from fourinarow import Board, Solver
from fourinarow.bots.match.summary import elo, wilson_interval
from fourinarow.coach.reviews import accuracy, reports_on
from tests.support.commands import complaint, in_process

BOTS = """
import os, random, time

def dice(board):
    print("thinking aloud")
    return random.choice(board.legal_moves)

def raises(board): raise RuntimeError("oops")
def exits(board): os._exit(3)
def hangs(board): time.sleep(600)
def cheats(board): return 7
def mumbles(board): return "3"
"""
AGENT = """
def helper(): return 0
def agent(observation, configuration):
    assert observation["mark"] == 1 + sum(map(bool, observation.board)) % 2
    return next(c for c in range(configuration.columns) if observation.board[c] == 0)
"""

pytestmark = pytest.mark.integration


@pytest.fixture
def match(tmp_path):
    (tmp_path / "bots.py").write_text(BOTS)
    (tmp_path / "agent.py").write_text(AGENT)
    return lambda *words: json.loads(in_process("match", "--json", *words, cwd=tmp_path).stdout)


@pytest.mark.integration
def test_a_match_is_graded_and_repeats_with_its_seed(match):
    summary = match("bots:dice", "perfect", "--games", 6, "--openings", 2, "--jobs", 2)
    assert summary == match("bots:dice", "perfect", "--games", 6, "--openings", 2, "--jobs", 1)
    dice, perfect = summary["players"]
    assert (summary["losses"], summary["elo"], dice["forfeits"]) == (6, None, [])
    assert (perfect["perfect_share"], perfect["worst_mistakes"]) == (1, [])
    assert 0 < dice["perfect_share"] < 0.8
    worst = dice["worst_mistakes"][0]
    scores = Solver().scores(Board.parse(worst["link"]))
    assert scores[worst["column"]] == worst["score"] < scores[worst["best_column"]]


def test_the_saved_games_are_the_match_and_accuracy_is_the_coachs(match, tmp_path):
    summary = match("hop-easy", "easy", "--games", 4, "--openings", 3, "--save", "games.jsonl")
    games = [json.loads(line) for line in (tmp_path / "games.jsonl").read_text().splitlines()]
    assert [game["first"] for game in games] == ["hop-easy", "easy"] * 2
    assert [game.get(game["winner"]) for game in games].count("hop-easy") == summary["wins"]
    for side in summary["players"]:
        reports = []
        for game in games:
            board = Board.parse(game["moves"])
            assert game["winner"] == (board.winner and board.winner.value)
            reports += reports_on(board)[4 if game["first"] == side["name"] else 3 :: 2]
        right, mattered = accuracy(reports)
        assert (side["accuracy"], side["moves_that_mattered"]) == (right / mattered, mattered)


def test_bots_agents_and_saved_games_follow_the_size(match, tmp_path):
    words = "--size", "5x4", "--games", 6, "--openings", 2, "--jobs", 1, "--save", "games.jsonl"
    summary = match("bots:dice", "agent.py", *words)
    assert (summary["size"], "graded_from_move" in summary) == ("5x4", False)
    games = [json.loads(line) for line in (tmp_path / "games.jsonl").read_text().splitlines()]
    assert all(Board.parse(game["moves"], size=game["size"]).is_over for game in games)
    worst = summary["players"][0]["worst_mistakes"][0]
    scores = Solver().scores(Board.parse(worst["position"], size="5x4"))
    assert scores[worst["column"]] == worst["score"] < scores[worst["best_column"]]
    assert worst["link"] is None


def test_only_late_moves_are_graded_on_a_big_board(match, tmp_path):
    summary = match("normal", "normal", "--size", "8x8", "--games", 6, "--save", "games.jsonl")
    games = [json.loads(line) for line in (tmp_path / "games.jsonl").read_text().splitlines()]
    late = sum(len(game["moves"][32:]) for game in games)
    assert sum(side["moves"] for side in summary["players"]) == late > 0
    report = in_process("match", "random", "expert", "--size", "9x9", "--games", 1).stdout
    assert "graded from move 42 on" in report
    assert "random: no move came late enough" in report


def test_a_level_that_cannot_play_the_size_is_refused():
    assert "up to 42 cells" in complaint(in_process("match", "easy", "owl", "--size", "8x8"))


def test_review_reads_every_saved_game_or_the_one_asked_for(match, tmp_path):
    match("tadpole", "easy", "--games", 3, "--save", saved := tmp_path / "games.jsonl")
    games = [json.loads(line)["moves"] for line in saved.read_text().splitlines()]
    reviews = in_process("review", "--json", saved).stdout.splitlines()
    columns = ([move["column"] for move in json.loads(each)] for each in reviews)
    assert [Board(each).notation for each in columns] == games
    assert in_process("review", "--json", saved, "--game", 2).stdout.splitlines() == reviews[1:2]
    assert "the last is game 3" in complaint(in_process("review", saved, "--game", 4))


def test_review_says_who_had_which_colour_in_a_saved_match(match, tmp_path):
    match("tadpole", "easy", "--games", 2, "--save", saved := tmp_path / "games.jsonl")
    sides = ["Red is tadpole, and Amber is easy.", "Red is easy, and Amber is tadpole."]
    lines = in_process("review", saved).stdout.splitlines()
    assert [lines[at + 1] for at, line in enumerate(lines) if line.startswith("Game ")] == sides
    assert in_process("review", saved, "--game", 2).stdout.splitlines()[0] == sides[1]


def test_a_match_that_fails_keeps_the_games_that_were_saved_before(tmp_path):
    (saved := tmp_path / "games.jsonl").write_text("old")
    assert "is not random" in complaint(in_process("match", "hard", "easy", "--save", saved))
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]


@pytest.mark.integration
def test_a_kaggle_agent_file_plays(match):
    agent = match("agent.py", "random", "--games", 4)["players"][0]
    assert agent["moves"] >= 12
    assert agent["forfeits"] == []


@pytest.mark.parametrize(
    ("bot", "reason"),
    [
        ("raises", "RuntimeError: oops (bots.py, line 8)"),
        ("exits", "its process ended"),
        ("hangs", "ran out of time"),
        ("cheats", "a bot counts columns from 0"),
        ("mumbles", "played illegally: its move must be an integer"),
    ],
)
@pytest.mark.integration
def test_a_faulty_bot_forfeits_and_the_match_goes_on(match, bot, reason):
    seconds = 0.05 if bot == "hangs" else 60
    summary = match("easy", f"bots:{bot}", "--games", 2, "--jobs", 1, "--timeout", seconds)
    assert summary["wins"] == 2
    assert [reason in each["reason"] for each in summary["players"][1]["forfeits"]] == [True] * 2


@pytest.mark.integration
def test_a_bot_that_is_not_there_gives_one_line():
    assert "No module named 'none'" in complaint(in_process("match", "none:bot", "easy"))
    assert "is not random, a level" in complaint(in_process("match", "hard", "easy"))


def test_the_plain_report_has_the_result_and_an_interval():
    report = in_process("match", "normal", "random", "--games", 2).stdout
    assert "95% interval" in report
    assert report.count("Accuracy: ") == 2


def test_elo_and_its_interval_follow_the_textbook():
    assert (elo(0.5), elo(10 / 11)) == (0, 400)
    assert wilson_interval(0.8, 10) == pytest.approx((0.490, 0.943), abs=0.001)
