"""Passwords: Argon2id, on two threads of their own, with a bounded queue."""

import asyncio
import secrets
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import TypeVar

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from zxcvbn.frequency_lists import FREQUENCY_LISTS

from ..refusal import Refusal

SHORTEST_PASSWORD = 8
LONGEST_PASSWORD = 256
COMMON_PASSWORDS = frozenset(FREQUENCY_LISTS["passwords"])

THREADS = 2
LONGEST_QUEUE = 100

# The parameters of OWASP's Password Storage Cheat Sheet: 19 MiB, two passes, one lane.
_argon2 = PasswordHasher(memory_cost=19 * 1024, time_cost=2, parallelism=1)

Answer = TypeVar("Answer")


def check_strength(password: str) -> None:
    if not SHORTEST_PASSWORD <= len(password) <= LONGEST_PASSWORD:
        raise Refusal(422, "password_length", least=SHORTEST_PASSWORD, count=LONGEST_PASSWORD)
    if password.lower() in COMMON_PASSWORDS:
        raise Refusal(422, "password_common")


def hash_password(password: str) -> str:
    return _argon2.hash(password)


@cache
def _decoy() -> str:
    return hash_password(secrets.token_hex())


def _matches(password_hash: str | None, password: str) -> bool:
    try:
        # An unknown name costs as much time as a known one.
        return _argon2.verify(password_hash or _decoy(), password)
    except VerificationError:
        return False


class Hasher:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(THREADS, thread_name_prefix="argon2")
        self._queued = 0

    async def hash(self, password: str) -> str:
        return await self._run(lambda: hash_password(password))

    async def matches(self, password_hash: str | None, password: str) -> bool:
        return await self._run(lambda: _matches(password_hash, password))

    async def _run(self, work: Callable[[], Answer]) -> Answer:
        if self._queued >= LONGEST_QUEUE:
            raise Refusal(503, "sign_in_busy", 5)
        self._queued += 1
        try:
            return await asyncio.wrap_future(self._threads.submit(work))
        finally:
            self._queued -= 1
