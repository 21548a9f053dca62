"""The key that scrambles addresses and names, so that a copy of the database does not give them up.

Without it only the limits' counts and the sign-ins by former names are lost.
"""

import hmac
import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

from .faults import StorageError

VARIABLE = "FOURINAROW_KEY"
SHORTEST_KEY = 32


class Key:
    def __init__(self, secret: bytes) -> None:
        self.secret = secret

    def digest(self, text: str) -> str:
        return hmac.digest(self.secret, text.encode(errors="surrogatepass"), "sha256")[:16].hex()


def key_file(sqlite_file: Path | None) -> Path:
    if sqlite_file:
        return sqlite_file.with_name(f"{sqlite_file.name}.key")
    return user_data_path("fourinarow", appauthor=False) / "postgresql.key"


def _make(file: Path, secret: bytes) -> None:
    """Whole or not at all, and of two processes that make one at once, the first wins."""
    file.parent.mkdir(parents=True, exist_ok=True)
    descriptor, draft = tempfile.mkstemp(dir=file.parent, prefix=file.name)  # for its owner alone
    try:
        with open(descriptor, "wb") as writing:
            writing.write(secret + b"\n")
            writing.flush()
            os.fsync(descriptor)
        try:
            os.link(draft, file)
        except OSError:
            if not file.exists():  # Some file systems, such as FAT, have no links.
                os.replace(draft, file)
    finally:
        with suppress(FileNotFoundError):
            os.unlink(draft)


def load_key(file: Path, if_new: Key | None = None) -> Key:
    """From the variable, or else from the file, which is made if it is not there."""
    if given := os.environ.get(VARIABLE, "").strip():
        if len(given) < SHORTEST_KEY:
            raise StorageError(f"{VARIABLE} needs at least {SHORTEST_KEY} random characters")
        return Key(os.fsencode(given))
    try:
        if not file.exists():
            _make(file, if_new.secret if if_new else secrets.token_hex(32).encode())
        secret = file.read_bytes().strip()
    except OSError as error:
        cause = f"cannot keep the key in {file}: {error.strerror}"
        raise StorageError(f"{cause}; put that right, or set {VARIABLE}") from None
    if len(secret) < SHORTEST_KEY:
        raise StorageError(f"the key in {file} is damaged; delete the file to get a new one")
    return Key(secret)
