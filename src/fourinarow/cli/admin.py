"""fourinarow admin"""

from pathlib import Path
from typing import Annotated

import typer

from . import moderation
from .failure import printable
from .move import move_to_postgresql
from .restore import restore
from .server_options import DatabaseOption, read_settings, storage_failures

app = typer.Typer(help="Look after the server's database.")
app.add_typer(moderation.app)
app.command()(restore)
app.command()(move_to_postgresql)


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
