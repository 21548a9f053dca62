"""What the games of a match add up to."""

import math
from typing import Any

from ..coach import outcome_name
from ..labelling import local_solver
from .games import Game, Move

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


def severity(move: Move) -> tuple[int, int]:
    outcomes = [(score > 0) - (score < 0) for score in (move.best_score, move.score)]
    return outcomes[0] - outcomes[1], move.best_score - move.score


def describe_mistake(move: Move, site: str) -> dict[str, Any]:
    return {
        "position": move.before.notation,
        "column": move.column,
        "best_column": local_solver().best_move(move.before),
        "score": move.score,
        "best_score": move.best_score,
        "change": f"a {outcome_name(move.best_score)} into a {outcome_name(move.score)}",
        "link": f"{site.rstrip('/')}/analysis/?pos={move.before.notation}",
    }


def describe_side(name: str, index: int, games: list[Game], site: str) -> dict[str, Any]:
    moves = [move for game in games for move in game.moves[index]]
    perfect = sum(move.score == move.best_score for move in moves)
    mistakes = {(move.before.key, move.column): move for move in moves if severity(move)[0]}
    worst = sorted(mistakes.values(), key=severity, reverse=True)[:WORST_MISTAKES]
    return {
        "name": name,
        "moves": len(moves),
        "perfect_share": perfect / len(moves) if moves else None,
        "worst_mistakes": [describe_mistake(move, site) for move in worst],
        "forfeits": [
            {"game": game.number + 1, "position": game.board.notation, "reason": game.forfeit}
            for game in games
            if game.forfeit and game.winner != index
        ],
    }


def summarise(names: tuple[str, str], games: list[Game], site: str) -> dict[str, Any]:
    """Results are those of the first contestant."""
    wins, draws, losses = (sum(game.winner == each for game in games) for each in (0, None, 1))
    share = (wins + draws / 2) / len(games)
    return {
        "games": len(games),
        "wins": wins,
        "draws": draws,
        "losses": losses,
        "elo": elo(share),
        "elo_interval": [elo(end) for end in wilson_interval(share, len(games))],
        "players": [describe_side(name, index, games, site) for index, name in enumerate(names)],
    }
