"""fourinarow admin move-to-postgresql"""

from typing import Annotated

import typer

from .server_options import DatabaseOption, read_settings, storage_failures


def move_to_postgresql(
    url: Annotated[str, typer.Argument(metavar="URL", help="An empty PostgreSQL database.")],
    database: DatabaseOption = None,
) -> None:
    """Copy a SQLite database into PostgreSQL. Stop the server first."""
    from ..server.storage.move import move_database

    with storage_failures():
        counts = move_database(read_settings(database=database).database, url)
    print(f"Rows moved: {sum(counts.values()):,}. Players: {counts['players']:,}.")
    print("The SQLite file is as it was. Set FOURINAROW_DATABASE to the URL, and start the server.")
