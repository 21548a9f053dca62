"""What `serve` and `admin` share: flags over variables over defaults, and one-line failures."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated, Any

import typer

from .failure import CommandError

if TYPE_CHECKING:
    from ..server.settings import Settings

DatabaseOption = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        help="A SQLite file or a postgresql:// URL.",
        show_default="a file in your data folder",
    ),
]


def read_settings(**flags: Any) -> "Settings":
    from pydantic import ValidationError

    from ..server.settings import Settings

    given = {name: value for name, value in flags.items() if value is not None}
    try:
        return Settings(**given)
    except ValidationError as error:
        first = error.errors()[0]
        name = str(first["loc"][0])
        source = f"--{name}" if name in given else f"FOURINAROW_{name.upper()}"
        raise CommandError(f"{source}: {first['msg'].removeprefix('Value error, ')}") from None


@contextmanager
def storage_failures() -> Iterator[None]:
    from ..server.storage.faults import StorageError

    try:
        yield
    except StorageError as error:
        raise CommandError(str(error)) from None
