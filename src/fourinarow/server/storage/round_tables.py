"""The tables of tournaments in rounds."""

from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Index, Integer, Table, Text

from .tables import Id, metadata

# See tournaments/swiss/store.py.
pairings = Table(
    "pairings",
    metadata,
    Column("id", Id, primary_key=True),
    Column("tournament", Text, ForeignKey("tournaments.code", ondelete="CASCADE"), nullable=False),
    Column("round", Integer, nullable=False),
    Column("first", Id, nullable=False),
    Column("second", Id),
    Column("result", Text),
    Column("table", Integer),
    Column("room", Text, index=True),
    Column("stopped_room", Text),
    Column("by_hand", Boolean, nullable=False),
    Column("forfeit", Boolean, nullable=False),
    Index("pairings_by_round", "tournament", "round"),
    Index("pairings_by_result", "result", "tournament"),
    sqlite_autoincrement=True,
)

# See tournaments/swiss/tables.py.
game_tables = Table(
    "game_tables",
    metadata,
    Column(
        "tournament", Text, ForeignKey("tournaments.code", ondelete="CASCADE"), primary_key=True
    ),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("secret_hash", Text, nullable=False, index=True),
    Column("seen_at", BigInteger, nullable=False),
)

# See tournaments/histories.py.
unrecorded_rooms = Table(
    "unrecorded_rooms",
    metadata,
    Column("code", Text, ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True),
)
