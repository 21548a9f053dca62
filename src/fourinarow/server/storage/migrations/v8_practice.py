"""The part of format 8 for the practice that teachers set."""

import sqlalchemy as sa
from alembic import op


def add_practice() -> None:
    kind = sa.BigInteger().with_variant(sa.Integer, "sqlite")

    def part_of(table: str) -> sa.ForeignKey:
        return sa.ForeignKey(f"{table}.id", ondelete="CASCADE")

    op.create_table(
        "practice",
        sa.Column("id", kind, primary_key=True),
        sa.Column("public_id", sa.Text, nullable=False),
        sa.Column("class_id", kind, part_of("classes"), nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("subject", sa.Text, nullable=False),
        sa.Column("count", sa.Integer, nullable=False),
        sa.Column("set_at", sa.BigInteger, nullable=False),
        sa.Column("is_open", sa.Boolean, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_index("practice_by_class", "practice", ["class_id", "is_open"])
    counts = ("done", "helped", "misses", "struggle")
    op.create_table(
        "work_summaries",
        sa.Column("practice_id", kind, part_of("practice"), primary_key=True),
        sa.Column("player_id", kind, part_of("players"), primary_key=True, index=True),
        *(sa.Column(name, sa.Integer, nullable=False) for name in counts),
        sa.Column("ends_in_miss", sa.Boolean, nullable=False),
        sa.Column("missed", sa.Text),
        sa.Column("idea", sa.Text),
        sa.Column("heard_at", sa.BigInteger, nullable=False),
    )
