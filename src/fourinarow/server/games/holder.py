"""Who a caller is, as far as seats and tournaments go: a secret, an account, both or neither."""

import secrets
from typing import NamedTuple

from ..accounts.store import hashed


def unknown_hash() -> str:
    """Of a secret that nobody has."""
    return secrets.token_hex(32)


class Holder(NamedTuple):
    """Where the two hold different places, the secret decides: it was shown on purpose."""

    secret: str | None = None
    account_id: int | None = None

    @property
    def secret_hash(self) -> str | None:
        return hashed(self.secret) if self.secret else None

    def hash_to_store(self) -> str:
        return self.secret_hash or unknown_hash()


NOBODY = Holder()
