"""fourinarow export"""

from pathlib import Path
from typing import Annotated

import typer

from .failure import CommandError, printable
from .server_options import read_settings


def export(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Created if it is missing.")],
) -> None:
    """Write the game as static files, for any host and any sub-path."""
    from ..server.files import host_of
    from ..web.export import export_site

    try:
        count = export_site(folder, host_of(read_settings()))
    except OSError as error:
        raise CommandError(f"cannot export to {folder}: {error.strerror or error}") from None
    print(f"Wrote {count} files to {printable(str(folder))}")
