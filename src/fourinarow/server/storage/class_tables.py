"""The tables of classes. See classes/store.py."""

import secrets

from sqlalchemy import JSON, BigInteger, Column, ForeignKey, Table, Text

from .tables import Id, metadata

classes = Table(
    "classes",
    metadata,
    Column("id", Id, primary_key=True),
    Column("public_id", Text, nullable=False, unique=True, default=lambda: secrets.token_hex(10)),
    Column("code", Text, nullable=False, unique=True),
    Column("name", Text, nullable=False),
    Column("used_at", BigInteger, nullable=False),  # to within a day
    sqlite_autoincrement=True,
)

teachers = Table(
    "teachers",
    metadata,
    Column("class_id", Id, ForeignKey("classes.id", ondelete="CASCADE"), primary_key=True),
    Column(
        "player_id", Id, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True, index=True
    ),
)

# The pictures and the card are kept as they are, since a teacher must be able to print them again.
# The database refuses to delete a class that has pupils, so no account can outlive its class.
pupils = Table(
    "pupils",
    metadata,
    Column("player_id", Id, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("class_id", Id, ForeignKey("classes.id"), nullable=False, index=True),
    Column("pictures", JSON, nullable=False),
    Column("card", Text, nullable=False),
)
