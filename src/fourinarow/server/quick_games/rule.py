"""Who plays whom, and who moves first. Times are in seconds."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

FIRST_REACH = 100  # rating points
REACH_PER_SECOND = 30
GONE_AFTER = 5  # A page asks every 2 seconds, so one request may be lost.


class Seeker(NamedTuple):
    secret_hash: str
    account_id: int | None
    rating: int
    lead: int  # games in which they moved first, less those in which they moved second
    since: int
    asked_at: int
    bot: bool = False


def is_same_person(one: Seeker, other: Seeker) -> bool:
    same_account = one.account_id is not None and one.account_id == other.account_id
    return same_account or one.secret_hash == other.secret_hash


def choose_opponent(seeker: Seeker, waiting: Iterable[Seeker], now: int) -> Seeker | None:
    """The nearest in rating within reach, which grows with the longer of the two waits."""

    def gap(other: Seeker) -> int:
        return abs(other.rating - seeker.rating)

    suitable = (
        other
        for other in waiting
        if now - other.asked_at <= GONE_AFTER
        and not is_same_person(seeker, other)
        and gap(other) <= FIRST_REACH + REACH_PER_SECOND * (now - min(seeker.since, other.since))
    )
    return min(suitable, key=lambda other: (gap(other), other.since), default=None)


def choose_starter(pair: tuple[Seeker, Seeker], random: Random) -> int:
    """The seat of whoever has had the first move less."""
    return min((0, 1), key=lambda seat: (pair[seat].lead, random.random()))
