"""The part of format 8 that adds tournaments in rounds, their tables, and classes' tournaments."""

import sqlalchemy as sa
from alembic import op


def _add_columns() -> None:
    kind = "BIGINT" if op.get_bind().dialect.name == "postgresql" else "INTEGER"
    # Alembic would add the constraint by itself, which SQLite cannot do.
    op.execute(f"ALTER TABLE tournaments ADD COLUMN class_id {kind} REFERENCES classes (id)")
    for column in (
        sa.Column("rounds", sa.Integer),
        sa.Column("round", sa.Integer, nullable=False, server_default="0"),
        sa.Column("played_on", sa.Text, nullable=False, server_default="devices"),
        sa.Column("all_have_met", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("created_at", sa.BigInteger, nullable=False, server_default="0"),
        sa.Column("changed_at", sa.BigInteger, nullable=False, server_default="0"),
    ):
        op.add_column("tournaments", column)
    op.create_index("tournaments_by_class", "tournaments", ["class_id", "created_at"])
    op.add_column("entrants", sa.Column("draws", sa.Integer, nullable=False, server_default="0"))
    op.add_column("rooms", sa.Column("table_hash", sa.Text))


def add_rounds() -> None:
    def part_of(table: str) -> sa.ForeignKey:
        return sa.ForeignKey(f"{table}.code", ondelete="CASCADE")

    _add_columns()
    kind = sa.BigInteger().with_variant(sa.Integer, "sqlite")
    op.create_table(
        "pairings",
        sa.Column("id", kind, primary_key=True),
        sa.Column("tournament", sa.Text, part_of("tournaments"), nullable=False),
        sa.Column("round", sa.Integer, nullable=False),
        sa.Column("first", kind, nullable=False),
        sa.Column("second", kind),
        sa.Column("result", sa.Text),
        sa.Column("table", sa.Integer),
        sa.Column("room", sa.Text, index=True),
        sa.Column("stopped_room", sa.Text),
        sa.Column("by_hand", sa.Boolean, nullable=False),
        sa.Column("forfeit", sa.Boolean, nullable=False),
        sa.Index("pairings_by_round", "tournament", "round"),
        sa.Index("pairings_by_result", "result", "tournament"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "game_tables",
        sa.Column("tournament", sa.Text, part_of("tournaments"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("secret_hash", sa.Text, nullable=False, index=True),
        sa.Column("seen_at", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "unrecorded_rooms", sa.Column("code", sa.Text, part_of("rooms"), primary_key=True)
    )
