"""The part of format 8 that gives games and tournaments a size and an opening."""

import sqlalchemy as sa
from alembic import op


def add_sizes_and_openings() -> None:
    for table in ("games", "tournaments"):
        op.add_column(table, sa.Column("size", sa.Text, nullable=False, server_default="7x6"))
        op.add_column(table, sa.Column("opening", sa.Text, nullable=False, server_default="free"))
    for column in (
        sa.Column("dealt", sa.Text, nullable=False, server_default=""),
        sa.Column("is_return", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("choice", sa.Text),
    ):
        op.add_column("games", column)
