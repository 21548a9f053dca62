"""fourinarow admin restore"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from .failure import CommandError
from .moderation import opened, print_table, say
from .server_options import DatabaseOption, read_settings, storage_failures

if TYPE_CHECKING:
    from ..server.storage.backup import Backups


def list_backups(backups: "Backups") -> None:
    from ..server.clock import as_datetime

    rows: list[list[object]] = [
        [b.number, as_datetime(b.made_at), b.kind, f"{b.file.stat().st_size / 1e6:,.1f}"]
        for b in reversed(backups.listed())
    ]
    print_table(["Number", "Made (UTC)", "Kind", "MB"], rows, f"No backups in {backups.folder}")
    if rows:
        say(f"They are in {backups.folder}")
        say("To restore one, stop the server and run this command again with its number")


def chosen(backups: "Backups", choice: str) -> Path:
    numbered = {str(each.number): each.file for each in backups.listed()}
    file = numbered.get(choice.lstrip("0")) or Path(choice).expanduser()
    if not file.is_file():
        raise CommandError(f"there is no backup {choice}; `fourinarow admin restore` lists them")
    return file


def restore(
    backup: Annotated[
        str | None, typer.Argument(metavar="[BACKUP]", help="A number from the list, or a file.")
    ] = None,
    database: DatabaseOption = None,
    with_removed: Annotated[
        bool, typer.Option("--with-removed", help="Bring back accounts removed since the backup.")
    ] = False,
) -> None:
    """List a SQLite database's backups, or restore one."""
    from ..server.removal import finish_removals
    from ..server.storage import restoring
    from ..server.storage.backup import Backups
    from ..server.storage.database import Database
    from ..server.storage.schema import formats

    with storage_failures():
        file = Database(read_settings(database=database).database).file
        if file is None:
            raise CommandError("restore PostgreSQL with pg_restore: see docs/host/hosting.md")
        if backup is None:
            list_backups(Backups(file))
            return
        source = chosen(Backups(file), backup)
        done = restoring.restore(file, source, keep_removals=not with_removed)
    say(f"Restored {source}")
    if done.replaced:
        say(f"What it replaced is kept for a week, as {done.replaced}")
    if done.format == formats()[0]:
        with opened(database) as restored:
            if removed := finish_removals(restored):
                say(f"Accounts that were removed since, and stay removed: {removed}")
    else:
        say(f"It has the older format {done.format}, which `fourinarow serve` will upgrade")
