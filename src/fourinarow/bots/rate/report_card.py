"""What a bot's games against the ladder and its answers to the exam add up to."""

from typing import Any

from ...board import Board
from ...opponents.ladder import LEVELS
from .exam import STAGES, ExamAnswer
from .rating import BY_RATING, LadderGame, estimate_from


def describe_level(level: str, results: list[LadderGame]) -> dict[str, Any]:
    points = [each.points for each in results if each.level == level]
    tally = {"wins": points.count(1), "draws": points.count(0.5), "losses": points.count(0)}
    return {"name": level, "rating": LEVELS[level].rating} | tally


def describe_topic(topic: str, answers: list[ExamAnswer]) -> dict[str, Any]:
    own = [each for each in answers if each.question.topic == topic]
    odds = (len(q.right) / len(Board.parse(q.moves).legal_moves) for q, *_ in own)
    return {
        "positions": len(own),
        "accuracy": sum(each.is_right for each in own) / len(own),
        "by_chance": sum(odds) / len(own),
        "missed": [each.question.moves for each in own if not each.is_right],
    }


def report_card(name: str, results: list[LadderGame], answers: list[ExamAnswer]) -> dict[str, Any]:
    rating, low, high = estimate_from(results)
    topics = dict.fromkeys(each.question.topic for each in answers)
    forfeits = [
        {"game": game.number + 1, "position": game.board.notation, "reason": game.forfeit}
        for _, game in results
        if game.forfeit
    ] + [
        {"game": None, "position": each.question.moves, "reason": each.forfeit}
        for each in answers
        if each.forfeit
    ]
    return {
        "name": name,
        "rating": rating,
        "rating_interval": [low, high],
        "games": len(results),
        "levels": [describe_level(level, results) for level in BY_RATING],
        "stages": {topic: describe_topic(topic, answers) for topic in STAGES},
        "tactics": {each: describe_topic(each, answers) for each in topics if each not in STAGES},
        "forfeits": forfeits,
    }
