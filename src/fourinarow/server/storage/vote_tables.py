"""The tables of a class's vote. See classes/votes.py."""

from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Integer, Table, Text

from .tables import Id, metadata

votes = Table(
    "votes",
    metadata,
    Column(
        "class_id",
        Id,
        ForeignKey("classes.id", ondelete="CASCADE"),
        primary_key=True,
        autoincrement=False,
    ),
    Column("public_id", Text, nullable=False),
    Column("moves", Text, nullable=False),
    Column("size", Text, nullable=False),
    Column("asked_at", BigInteger, nullable=False),
    Column("is_revealed", Boolean, nullable=False),
)

# `voter` is a keyed digest, so a copy of the database does not say who voted for what.
ballots = Table(
    "ballots",
    metadata,
    Column("class_id", Id, ForeignKey("votes.class_id", ondelete="CASCADE"), primary_key=True),
    Column("voter", Text, primary_key=True),
    Column("choice", Integer, nullable=False),
)
