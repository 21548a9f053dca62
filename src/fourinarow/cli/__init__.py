"""The command line. Commands import their heavy parts when they run, so that start-up is quick."""

import io
import os
import sys
from collections.abc import Callable
from typing import Annotated

import typer

from .. import __version__
from ..engine import loader
from ..engine.book import BookError
from ..kernel.digest import source_digest
from . import admin
from .dataset import dataset
from .export import export
from .failure import CommandError, warn
from .join import join
from .match import match
from .play import play
from .rate import rate
from .review import review
from .serve import serve
from .solve import solve

EXAMPLES: dict[Callable[..., None], list[str]] = {
    serve: ["serve", "serve --host 0.0.0.0"],
    play: ["play --opponent expert --side second", "play --opponent human", "play -o mybot:choose"],
    solve: ["solve -a 4453", "solve --threads 2 positions.txt", "solve --size 6x5 34"],
    review: ["review 4455326", "review --json game.txt"],
    match: ["match mybot:choose expert --games 200 --seed 1", "match agent.py random --openings 4"],
    join: ['join "http://127.0.0.1:4004/online/?room=ABCD2345" --bot mybot:choose'],
    rate: ["rate mybot:choose", "rate agent.py --games 1000 --json"],
    dataset: ["dataset 100000 --out positions.npz --mirror", "dataset 500 --out a.csv --seed 7"],
    export: ["export public"],
}


def examples(lines: list[str]) -> str:
    return "\b\nExamples:\n" + "\n".join(f"  fourinarow {line}" for line in lines)


app = typer.Typer(
    help="Four in a Row: the game, its server and its engine.",
    epilog=examples([lines[0] for lines in EXAMPLES.values()]),
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command, lines in EXAMPLES.items():
    app.command(epilog=examples(lines))(command)
app.add_typer(admin.app, name="admin")


def print_version(wanted: bool) -> None:
    if wanted:
        print(f"fourinarow {__version__} ({loader.FORM} kernel {source_digest():08x})")
        raise typer.Exit


@app.callback()
def options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=print_version, help="Say which kernel is loaded."),
    ] = False,
) -> None:
    """Options that come before a command."""


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # for a terminal that lacks some character
    if sys.stdin is None:  # closed: a prompt then meets the end of its input
        sys.stdin = open(os.devnull, encoding="utf-8")  # noqa: SIM115
    if sys.stderr is None:  # or else print() would mix warnings with the results
        sys.stderr = open(os.devnull, "w", encoding="utf-8")  # noqa: SIM115
    try:
        if sys.stdout is None and sys.argv[1:2] != ["serve"]:
            raise CommandError("standard output is closed")
        status = app(sys.argv[1:] or ["--help"], prog_name="fourinarow", standalone_mode=False)
        print(end="", flush=True)
        sys.exit(status)
    except (CommandError, BookError) as error:
        message, status = str(error), 1
    except MemoryError as error:
        message, status = str(error) or "there is too little memory", 1
    except OSError as error:
        # If it was the output that failed, Python's own last flush must not fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        if isinstance(error, BrokenPipeError):
            sys.exit(1)
        message, status = str(error), 1
    except typer.Abort:
        message, status = "stopped; nothing was changed", 1
    except typer.TyperException as error:
        message, status = error.format_message(), error.exit_code
    warn(message)
    sys.exit(status)
