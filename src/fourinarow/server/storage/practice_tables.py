"""The tables of the practice that teachers set."""

from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Index, Integer, Table, Text

from .class_tables import classes
from .tables import Id, metadata

practice = Table(
    "practice",
    metadata,
    Column("id", Id, primary_key=True),
    Column("public_id", Text, nullable=False),
    Column("class_id", Id, ForeignKey(classes.c.id, ondelete="CASCADE"), nullable=False),
    Column("kind", Text, nullable=False),
    Column("subject", Text, nullable=False),
    Column("count", Integer, nullable=False),
    Column("set_at", BigInteger, nullable=False),
    Column("is_open", Boolean, nullable=False),
    Index("practice_by_class", "class_id", "is_open"),
    sqlite_autoincrement=True,
)

# A cache of the `work:` records. See records/work.py.
work_summaries = Table(
    "work_summaries",
    metadata,
    Column("practice_id", Id, ForeignKey("practice.id", ondelete="CASCADE"), primary_key=True),
    Column(
        "player_id", Id, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True, index=True
    ),
    Column("done", Integer, nullable=False),
    Column("helped", Integer, nullable=False),
    Column("misses", Integer, nullable=False),
    Column("struggle", Integer, nullable=False),
    Column("ends_in_miss", Boolean, nullable=False),
    Column("missed", Text),
    Column("idea", Text),
    Column("heard_at", BigInteger, nullable=False),
)
