"""The part of format 8 that adds classes, their teachers and their pupils."""

import sqlalchemy as sa
from alembic import op


def add_classes() -> None:
    kind = sa.BigInteger().with_variant(sa.Integer, "sqlite")

    def key_to(table: str, name: str, index: bool = False) -> sa.Column[int]:
        owner = sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
        return sa.Column(name, kind, owner, primary_key=True, index=index)

    op.create_table(
        "classes",
        sa.Column("id", kind, primary_key=True),
        sa.Column("public_id", sa.Text, nullable=False, unique=True),
        sa.Column("code", sa.Text, nullable=False, unique=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("used_at", sa.BigInteger, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "teachers", key_to("classes", "class_id"), key_to("players", "player_id", index=True)
    )
    op.create_table(
        "pupils",
        key_to("players", "player_id"),
        sa.Column("class_id", kind, sa.ForeignKey("classes.id"), nullable=False, index=True),
        sa.Column("pictures", sa.JSON, nullable=False),
        sa.Column("card", sa.Text, nullable=False),
    )
