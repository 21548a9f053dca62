"""fourinarow match"""

import json
import os
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated, Any

import typer

from ..kernel.sizes import CLASSIC
from .failure import CommandError, printable
from .loading import Timeout
from .outputs import replacing
from .progress import with_progress
from .size_option import SizeOption

KINDS = "A level, random, module:function, or a Kaggle agent file."
FORFEITS_SHOWN = 5

Jobs = Annotated[
    int | None, typer.Option(min=1, max=256, help="Games at once.", show_default="every core")
]


def board_of(position: str, size: str) -> str:
    return f"On {size}, after {position}" if position else f"On the empty {size} board"


def print_grades(side: dict[str, Any]) -> None:
    share = f"{side['perfect_share']:.1%}" if side["moves"] else "none"
    print(f"\n{printable(side['name'])}: {share} of {side['moves']} moves were perfect")
    if mattered := side["moves_that_mattered"]:
        print(f"  Accuracy: {side['accuracy']:.1%} of the {mattered} moves that mattered")
    else:
        print("  Accuracy: none, as no move mattered")


def print_summary(summary: dict[str, Any]) -> None:
    one, other = (printable(side["name"]) for side in summary["players"])
    wins, draws, losses = summary["wins"], summary["draws"], summary["losses"]
    elo, low, high = (
        f"{sign}inf" if value is None else f"{value:+}"
        for sign, value in zip(
            ("+" if wins else "-", "-", "+"),
            (summary["elo"], *summary["elo_interval"]),
            strict=True,
        )
    )
    print(f"{one} against {other}: {wins} wins, {draws} draws, {losses} losses")
    print(f"Elo difference: {elo} (95% interval {low} to {high})")
    if start := summary.get("graded_from_move"):
        print(f"Moves are graded from move {start} on, as earlier ones take too long to solve.")
    for side in summary["players"]:
        if start and not side["moves"]:
            print(f"\n{printable(side['name'])}: no move came late enough to be graded")
        else:
            print_grades(side)
        for mistake in side["worst_mistakes"]:
            played, best = mistake["column"] + 1, mistake["best_column"] + 1
            print(f"  Column {played} turned {mistake['change']}; {best} was best.")
            print(f"    {mistake['link'] or board_of(mistake['position'], summary['size'])}")
        for forfeit in side["forfeits"][:FORFEITS_SHOWN]:
            print(f"  Forfeited game {forfeit['game']}, as it {printable(forfeit['reason'])}")
        if (more := len(side["forfeits"]) - FORFEITS_SHOWN) > 0:
            print(f"  Forfeited {more} more; --json lists them all.")


def match(
    one: Annotated[str, typer.Argument(metavar="A", help=KINDS)],
    other: Annotated[str, typer.Argument(metavar="B", help="The same.")],
    games: Annotated[int, typer.Option(min=1, help="Sides swap after each.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed gives the same match.")] = 0,
    openings: Annotated[
        int, typer.Option(min=0, max=12, help="Begin each pair of games with so many random discs.")
    ] = 0,
    size: SizeOption = None,
    timeout: Timeout = 2,
    jobs: Jobs = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the games, as JSON Lines.")
    ] = None,
    site: Annotated[str, typer.Option(help="Where links lead.")] = "http://127.0.0.1:4004",
    as_json: Annotated[bool, typer.Option("--json", help="One JSON object.")] = False,
) -> None:
    """Play a match between two bots, and grade their moves."""
    from ..bots.match.games import play_match
    from ..bots.match.summary import describe_game, summarise

    jobs = min(jobs or os.cpu_count() or 1, games)
    with replacing(save) if save else nullcontext() as file:
        try:
            playing = play_match(
                (one, other), games, seed, openings, timeout, jobs, size or CLASSIC
            )
            played = list(with_progress(playing, "Playing", games))
        except ValueError as error:
            raise CommandError(str(error)) from None
        if file:
            records = (describe_game((one, other), game, openings) for game in played)
            file.writelines(f"{json.dumps(record)}\n".encode() for record in records)
    summary = summarise((one, other), played, site)
    if as_json:
        print(json.dumps(summary))
    else:
        print_summary(summary)
