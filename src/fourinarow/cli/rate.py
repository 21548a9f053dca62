"""fourinarow rate"""

import json
import os
from typing import Annotated, Any

import typer

from ..opponents.ladder import LEVELS
from .failure import CommandError, printable
from .loading import Timeout
from .match import FORFEITS_SHOWN, KINDS, Jobs
from .progress import with_progress

FIRST_ROUND = 2 * len(LEVELS)
HOPELESS = 6  # forfeits from the start, after which it is not worth waiting for the rest


def headline(card: dict[str, Any]) -> str:
    rating, (low, high) = card["rating"], card["rating_interval"]
    if rating is not None:
        return f"rating {rating} (95% interval {low} to {high}) from {card['games']} games"
    bound, verb = (f"below {high}", "lost") if low is None else (f"above {low}", "won")
    return f"rating {bound}, as it {verb} all {card['games']} games"


def print_card(card: dict[str, Any]) -> None:
    print(f"{printable(card['name'])}: {headline(card)}")
    print(f"\n{'Level':12}{'Rating':>7}{'Wins':>7}{'Draws':>7}{'Losses':>8}")
    for level in card["levels"]:
        print("{name:12}{rating:7}{wins:7}{draws:7}{losses:8}".format_map(level))
    for title, topics in (("Stage", card["stages"]), ("Tactic", card["tactics"])):
        print(f"\n{title:10}{'Positions':>9}{'Accuracy':>10}{'By chance':>12}")
        for name, topic in topics.items():
            print("{:10}{positions:9}{accuracy:10.0%}{by_chance:12.0%}".format(name, **topic))
    if forfeits := card["forfeits"]:
        print(f"\nForfeits, each a lost game or a wrong answer: {len(forfeits)}")
        for forfeit in forfeits[:FORFEITS_SHOWN]:
            print(f"  At {forfeit['position'] or 'the start'} it {printable(forfeit['reason'])}")


def rate(
    bot: Annotated[str, typer.Argument(metavar="BOT", help=KINDS)],
    games: Annotated[
        int, typer.Option(min=FIRST_ROUND, max=10_000, help="More give a narrower interval.")
    ] = 200,
    seed: Annotated[int, typer.Option(help="The same seed gives the same result.")] = 0,
    timeout: Timeout = 2,
    jobs: Jobs = None,
    as_json: Annotated[bool, typer.Option("--json", help="One JSON object.")] = False,
) -> None:
    """Rate a bot against the levels, and test it by stage of the game and kind of tactic."""
    from ..bots.match.lineups import Lineups
    from ..bots.rate.exam import questions, take_exam
    from ..bots.rate.rating import play_ladder
    from ..bots.rate.report_card import report_card

    results, asked = [], questions()
    try:
        with Lineups([bot], timeout, min(jobs or os.cpu_count() or 1, FIRST_ROUND)) as lineups:
            for result in with_progress(play_ladder(lineups, games, seed), "Playing", games):
                results.append(result)
                if len(results) == HOPELESS and all(each.game.forfeit for each in results):
                    raise CommandError(
                        f"{bot} forfeited its first {HOPELESS} games, and cannot be rated;"
                        f" in the last it {result.game.forfeit}"
                    )
            answers = list(with_progress(take_exam(lineups, asked, seed), "Testing", len(asked)))
    except ValueError as error:
        raise CommandError(str(error)) from None
    card = report_card(bot, results, answers)
    if as_json:
        print(json.dumps(card))
    else:
        print_card(card)
