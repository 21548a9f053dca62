"""Files that commands write."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from .failure import CommandError


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A new file that takes the path's place only once it is whole.

    Enter this before the work, so that a path that cannot be written is refused at once.
    """
    try:
        target = Path(os.path.realpath(path.expanduser()))
        if target.exists() and not target.is_file():
            raise CommandError(f"cannot write {path}: it is not a plain file")
        if target.exists() and not os.access(target, os.W_OK):
            raise CommandError(f"cannot write {path}: it is read-only")
        draft = target.with_name(f"fourinarow-{secrets.token_hex(4)}.part")
        file = draft.open("xb")
    except OSError as error:
        raise CommandError(f"cannot write {path}: {error.strerror}") from None
    try:
        with file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
