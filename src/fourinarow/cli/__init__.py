"""The command line. Commands import their heavy parts when they run, so that start-up is quick."""

import sys

import typer

from . import admin
from .export import export
from .failure import CommandError, printable
from .review import review
from .serve import serve
from .solve import solve

app = typer.Typer(
    help="Four in a Row: the game, its server and its engine.",
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (serve, export, solve, review):
    app.command()(command)
app.add_typer(admin.app, name="admin")


def main() -> None:
    try:
        sys.exit(app(sys.argv[1:] or ["--help"], prog_name="fourinarow", standalone_mode=False))
    except CommandError as error:
        message, status = str(error), 1
    except typer.Abort:
        message, status = "stopped; nothing was changed", 1
    except typer.TyperException as error:
        message, status = error.format_message(), error.exit_code
    print(f"fourinarow: {printable(message)}", file=sys.stderr)
    sys.exit(status)
