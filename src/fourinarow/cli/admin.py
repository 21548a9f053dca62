"""fourinarow admin"""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from .failure import CommandError, printable
from .server_options import DatabaseOption, read_settings, storage_failures

if TYPE_CHECKING:
    from ..server.accounts.store import Account
    from ..server.storage.database import Database

app = typer.Typer(help="Look after the server's database. The server may be running.")

Name = Annotated[str, typer.Argument(metavar="NAME", help="The player's name.")]


@contextmanager
def account_in(location: str | None, name: str) -> Iterator[tuple["Database", "Account"]]:
    from ..server.accounts import store
    from ..server.storage.schema import open_database

    with storage_failures():
        database = open_database(read_settings(database=location).database, create=False)
    with database.reading() as connection:
        account = store.named(connection, name)
    if account is None:
        raise CommandError(f"there is no player called {name}")
    yield database, account
    database.engine.dispose()


@app.command()
def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="It must not exist yet.")],
    database: DatabaseOption = None,
) -> None:
    """Copy a SQLite database, whole and consistent."""
    from ..server.storage.backup import back_up
    from ..server.storage.database import Database

    with storage_failures():
        back_up(Database(read_settings(database=database).database), file)
    print(f"Backed up to {printable(str(file))}")


@app.command()
def reset_password(name: Name, database: DatabaseOption = None) -> None:
    """Give a player a new random password, and sign them out everywhere."""
    from ..server.accounts.passwords import hash_password
    from ..server.accounts.store import set_password

    password = "-".join(secrets.token_hex(2) for _ in range(4))
    with account_in(database, name) as (opened, account), opened.writing() as connection:
        set_password(connection, account, hash_password(password))
    print(f"New password for {printable(account.name)}: {password}")


@app.command()
def remove_player(
    name: Name,
    database: DatabaseOption = None,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
) -> None:
    """Remove a player, with their games and their place on the leaderboard."""
    from ..server.removal import remove_account

    with account_in(database, name) as (opened, account):
        shown = printable(account.name)
        if not yes:
            typer.confirm(f"Remove {shown} and all their games?", abort=True)
        with opened.writing() as connection:
            remove_account(connection, account)
    print(f"Removed {shown}")
