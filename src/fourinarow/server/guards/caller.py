"""Somebody who asks for something, as far as limits need to know."""

from typing import NamedTuple

from ..settings import Settings
from ..storage.database import Database


class Caller(NamedTuple):
    address: str  # what they are counted against
    database: Database  # where
    settings: Settings  # and up to how much
