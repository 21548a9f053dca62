"""Limit the rate of one connection's messages, by token bucket."""

import time

from ..refusal import Refusal


class TokenBucket:
    def __init__(self, burst: int, per_second: int) -> None:
        self._burst, self._per_second = burst, per_second
        self._tokens, self._counted_at = float(burst), time.monotonic()

    def spend(self) -> None:
        now = time.monotonic()
        earned = (now - self._counted_at) * self._per_second
        self._tokens, self._counted_at = min(self._burst, self._tokens + earned) - 1, now
        if self._tokens < 0:
            raise Refusal(429, "too_many_messages")
