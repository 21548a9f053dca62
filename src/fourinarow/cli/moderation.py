"""The commands of `fourinarow admin` that do what the moderator's page does."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import TYPE_CHECKING, Annotated

import typer

from .failure import CommandError, printable, warn
from .server_options import DatabaseOption, read_settings, storage_failures

if TYPE_CHECKING:
    from ..server.accounts.store import Account
    from ..server.storage.database import Database

app = typer.Typer()

Name = Annotated[str, typer.Argument(metavar="NAME", help="The player's name.")]
Yes = Annotated[bool, typer.Option("--yes", help="Do not ask first.")]


@contextmanager
def opened(location: str | None) -> Iterator["Database"]:
    from sqlalchemy.exc import OperationalError

    from ..server.refusal import Refusal
    from ..server.storage.database import Database
    from ..server.storage.schema import check_format

    with storage_failures():
        database = Database(read_settings(database=location).database)
        try:
            check_format(database)
            yield database
        except Refusal as refusal:
            raise CommandError(str(refusal)) from None
        except OperationalError as error:
            cause = str(error.orig).partition("\n")[0]
            raise CommandError(f"cannot use the database at {database}: {cause}") from None
        finally:
            database.engine.dispose()


@contextmanager
def account_in(location: str | None, name: str) -> Iterator[tuple["Database", "Account"]]:
    from ..server.accounts import store

    with opened(location) as database:
        with database.reading() as connection:
            account = store.named(connection, name)
        if account is None:
            raise CommandError(f"there is no player called {name}")
        yield database, account


def say(text: str) -> None:
    print(printable(text))


def ask(question: str, yes: bool) -> None:
    if not yes:
        typer.confirm(printable(question), abort=True)


def print_table(headings: list[str], rows: Iterable[list[object]], if_empty: str) -> None:
    def shown(cell: object) -> str:
        return f"{cell:%Y-%m-%d %H:%M}" if isinstance(cell, datetime) else printable(str(cell))

    lines = [[shown(cell) for cell in row] for row in rows]
    if not lines:
        print(if_empty)
        return
    widths = [max(map(len, column)) for column in zip(headings, *lines, strict=True)]
    for line in (headings, *lines):
        print("  ".join(map(str.ljust, line, widths)).rstrip())


@app.command()
def promote(name: Name, database: DatabaseOption = None) -> None:
    """Make a player a moderator."""
    from ..server.moderation.players import set_moderator

    with account_in(database, name) as (found, account), found.writing() as connection:
        set_moderator(connection, account.public_id, True)
    say(f"{account.name} is a moderator. Their account page links to /moderation/")


@app.command()
def demote(name: Name, database: DatabaseOption = None) -> None:
    """Make a moderator an ordinary player again."""
    from ..server.moderation.players import set_moderator

    with account_in(database, name) as (found, account), found.writing() as connection:
        set_moderator(connection, account.public_id, False)
    say(f"{account.name} is not a moderator")


@app.command()
def players(
    text: Annotated[str, typer.Argument(metavar="[TEXT]", help="Part of a name.")] = "",
    database: DatabaseOption = None,
) -> None:
    """List the players, or find some."""
    from ..server.moderation.finding import find_players

    with opened(database) as found, found.reading() as connection:
        listed = find_players(connection, text, "all", None).entries
    rows: list[list[object]] = [
        [
            each.created_at,
            each.points,
            ", ".join(["moderator"] * each.moderator + ["suspended"] * each.suspended),
            each.name,
        ]
        for each in listed
    ]
    print_table(["Joined (UTC)", "Points", "Status", "Name"], rows, "No players found")


@app.command()
def rename(
    name: Name,
    new_name: Annotated[str, typer.Argument(metavar="NEW_NAME")],
    database: DatabaseOption = None,
) -> None:
    """Change a player's name. They keep everything else."""
    from ..server.moderation import players
    from ..server.storage.key_check import was_served_with_another_key

    settings = read_settings(database=database)
    with account_in(database, name) as (found, account), found.writing() as connection:
        stored = players.rename(connection, None, account.public_id, new_name, settings)
        if was_served_with_another_key(connection):
            warn("FOURINAROW_KEY is not the server's here, so the old name will not sign them in")
    say(f"{account.name} is now {stored}, and signs in with that name")


@app.command()
def suspend(name: Name, database: DatabaseOption = None) -> None:
    """Keep a player from signing in, and off the leaderboards. They lose nothing."""
    from ..server.moderation import players

    with account_in(database, name) as (found, account), found.writing() as connection:
        players.suspend(connection, None, account.public_id)
    say(f"{account.name} is suspended")


@app.command()
def lift_suspension(name: Name, database: DatabaseOption = None) -> None:
    """Let a suspended player back in."""
    from ..server.moderation import players

    with account_in(database, name) as (found, account), found.writing() as connection:
        players.lift_suspension(connection, None, account.public_id)
    say(f"{account.name} can sign in")


@app.command()
def reset_password(name: Name, database: DatabaseOption = None) -> None:
    """Give a player a new random password, and sign them out everywhere."""
    from ..server.accounts.passwords import hash_password
    from ..server.moderation import players

    password = players.new_password()
    password_hash = hash_password(password)
    with account_in(database, name) as (found, account), found.writing() as connection:
        players.reset_password(connection, None, account.public_id, password_hash)
    say(f"New password for {account.name}: {password}")


@app.command()
def remove_player(name: Name, database: DatabaseOption = None, yes: Yes = False) -> None:
    """Remove a player, with their games and their place on the leaderboard."""
    from ..server.classes.store import taught_by
    from ..server.moderation import players

    with account_in(database, name) as (found, account):
        with found.reading() as connection:
            if taught_by(connection, account.id):
                warn("they teach: each class with no other teacher goes too, with its pupils")
        ask(f"Remove {account.name} and all their games?", yes)
        with found.writing() as connection:
            players.remove_player(connection, None, account.public_id)
    say(f"Removed {account.name}")


@app.command()
def results(name: Name, database: DatabaseOption = None) -> None:
    """List a player's ranked games, with the numbers that remove-result takes."""
    from ..server.moderation.finding import read_player

    with account_in(database, name) as (found, account), found.reading() as connection:
        games = read_player(connection, account.public_id, None).entries
    print_table(
        ["Number", "Finished (UTC)", "Level", "Outcome", "Points", "Moves"],
        ([g.id, g.finished_at, g.level, g.outcome, g.points, g.moves] for g in games),
        "No ranked games",
    )


@app.command()
def remove_result(
    name: Name,
    number: Annotated[
        int, typer.Argument(metavar="NUMBER", min=0, max=2**63 - 1, help="From `admin results`.")
    ],
    database: DatabaseOption = None,
    yes: Yes = False,
) -> None:
    """Remove one ranked game, with its points."""
    from ..server.moderation import players

    with account_in(database, name) as (found, account):
        ask(f"Remove game {number} of {account.name} for good?", yes)
        with found.writing() as connection:
            players.remove_result(connection, None, account.public_id, number)
    say(f"Removed game {number} of {account.name}")


@app.command()
def tournaments(database: DatabaseOption = None) -> None:
    """List the tournaments."""
    from ..server.moderation.tournaments import list_tournaments

    with opened(database) as found, found.reading() as connection:
        listed = list_tournaments(connection, None).entries
    print_table(
        ["Code", "Format", "State", "Players", "Name"],
        ([each.code, each.format, each.state, each.players, each.name] for each in listed),
        "No tournaments",
    )


@app.command()
def end_tournament(
    code: Annotated[str, typer.Argument(metavar="CODE", help="From `admin tournaments`.")],
    database: DatabaseOption = None,
    yes: Yes = False,
) -> None:
    """Finish a tournament now. Games in play count for nobody."""
    from ..server.moderation import tournaments

    with opened(database) as found:
        ask(f"End tournament {code} for good?", yes)
        with found.writing() as connection:
            tournaments.end_tournament(connection, None, code)
    say(f"Tournament {code} is over")


@app.command()
def delete_tournament(
    code: Annotated[str, typer.Argument(metavar="CODE", help="From `admin tournaments`.")],
    database: DatabaseOption = None,
    yes: Yes = False,
) -> None:
    """Delete a tournament, with its nicknames and results."""
    from ..server.moderation import tournaments

    with opened(database) as found:
        ask(f"Delete tournament {code} for good?", yes)
        with found.writing() as connection:
            tournaments.delete_tournament(connection, None, code)
    say(f"Deleted tournament {code}")


@app.command()
def log(database: DatabaseOption = None) -> None:
    """Show what moderators and these commands have done, newest first."""
    from ..server.moderation.log import read_log

    with opened(database) as found, found.reading() as connection:
        entries = read_log(connection, None).entries
    rows: list[list[object]] = [
        [
            each.at,
            "(command line)" if each.by_host else each.moderator or "(a deleted player)",
            each.action.replace("_", "-"),
            each.subject or ("(the site)" if each.action == "set_rules" else "(a deleted player)"),
            ", ".join(f"{name}: {value}" for name, value in each.details.items()),
        ]
        for each in entries
    ]
    print_table(["When (UTC)", "Who", "What", "To whom", "Details"], rows, "The log is empty")
