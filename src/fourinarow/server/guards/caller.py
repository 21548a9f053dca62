"""Somebody who asks for something, as far as limits need to know."""

from ipaddress import IPv6Address, IPv6Network
from typing import NamedTuple

from ..settings import Settings
from ..storage.database import Database


def subscriber_at(host: str) -> str:
    """One IPv6 subscriber has a whole /64."""
    try:
        address = IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))


class Caller(NamedTuple):
    address: str  # what they are counted against: a keyed digest, which may be stored
    database: Database  # where
    settings: Settings  # and up to how much
    device: str = ""  # its cookie: see accounts/devices.py
