"""What the games of a match add up to."""

import math
from typing import Any

from ...coach.reviews import accuracy, outcome_name
from ...kernel.sizes import CLASSIC
from ...labelling import local_solver
from ..reach import fewest_discs_solved
from ..size_field import size_field
from .games import GradedMove, MatchGame

Z_95 = 1.96
WORST_MISTAKES = 3


def elo(share: float) -> int | None:
    """None for a clean sweep, which no finite difference explains."""
    return round(400 * math.log10(share / (1 - share))) if 1e-9 < share < 1 - 1e-9 else None


def wilson_interval(share: float, games: int) -> tuple[float, float]:
    """Counting a draw as half a win makes this a little wider than it need be."""
    pull = Z_95**2 / games
    spread = Z_95 * math.sqrt(share * (1 - share) / games + pull / (4 * games))
    return (share + pull / 2 - spread) / (1 + pull), (share + pull / 2 + spread) / (1 + pull)


def severity(move: GradedMove) -> tuple[int, int]:
    scores = move.report.best_score, move.report.score
    outcomes = [(score > 0) - (score < 0) for score in scores]
    return outcomes[0] - outcomes[1], scores[0] - scores[1]


def describe_mistake(move: GradedMove, site: str) -> dict[str, Any]:
    """The analysis board is 7x6, so a mistake on any other has no link."""
    report, link = move.report, f"{site.rstrip('/')}/analysis/?pos={move.before.notation}"
    return {
        "position": move.before.notation,
        "column": report.column,
        "best_column": local_solver().best_move(move.before),
        "score": report.score,
        "best_score": report.best_score,
        "change": f"a {outcome_name(report.best_score)} into a {outcome_name(report.score)}",
        "link": link if move.before.size == CLASSIC else None,
    }


def describe_side(name: str, index: int, games: list[MatchGame], site: str) -> dict[str, Any]:
    moves = [move for game in games for move in game.moves[index]]
    perfect = sum(move.report.verdict == "best" for move in moves)
    right, mattered = accuracy(move.report for move in moves)
    mistakes = {(move.before.key, move.report.column): move for move in moves if severity(move)[0]}
    worst = sorted(mistakes.values(), key=severity, reverse=True)[:WORST_MISTAKES]
    return {
        "name": name,
        "moves": len(moves),
        "perfect_share": perfect / len(moves) if moves else None,
        "moves_that_mattered": mattered,
        "accuracy": right / mattered if mattered else None,
        "worst_mistakes": [describe_mistake(move, site) for move in worst],
        "forfeits": [
            {"game": game.number + 1, "position": game.board.notation, "reason": game.forfeit}
            for game in games
            if game.forfeit and game.winner != index
        ],
    }


def describe_game(names: tuple[str, str], game: MatchGame, opening_discs: int) -> dict[str, Any]:
    """A line of `match --save`. docs/develop/formats.md fixes these keys."""
    sides = {game.starter: "first", 1 - game.starter: "second", None: None}
    return {
        "moves": game.board.notation,
        "first": names[game.starter],
        "second": names[1 - game.starter],
        "winner": sides[game.winner],
        "forfeit": game.forfeit,
        "opening_discs": opening_discs,
        **size_field(game.board.size),
    }


def summarise(names: tuple[str, str], games: list[MatchGame], site: str) -> dict[str, Any]:
    """Results are those of the first contestant."""
    wins, draws, losses = (sum(game.winner == each for game in games) for each in (0, None, 1))
    share, size = (wins + draws / 2) / len(games), games[0].board.size
    ungraded = fewest_discs_solved(size)
    return {
        "games": len(games),
        "wins": wins,
        "draws": draws,
        "losses": losses,
        "elo": elo(share),
        "elo_interval": [elo(end) for end in wilson_interval(share, len(games))],
        "players": [describe_side(name, index, games, site) for index, name in enumerate(names)],
        **size_field(size),
        **({"graded_from_move": ungraded + 1} if ungraded else {}),
    }
