"""Format 3: a public id for each account, the ids of deleted accounts, and progress."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"

Id = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def add_public_ids() -> None:
    """The database makes them, since a server that knows only format 2 may still be running."""
    if op.get_bind().dialect.name == "postgresql":
        random = sa.text("left(md5(gen_random_uuid()::text), 20)")
        op.add_column(
            "players", sa.Column("public_id", sa.Text, nullable=False, server_default=random)
        )
        return
    # SQLite adds a column only with a constant default, and to rebuild the table would delete
    # every row that refers to it.
    op.add_column("players", sa.Column("public_id", sa.Text, nullable=False, server_default=""))
    fill = "UPDATE players SET public_id = lower(hex(randomblob(10))) WHERE public_id = ''"
    op.execute(fill)
    op.execute(f"CREATE TRIGGER give_public_id AFTER INSERT ON players BEGIN {fill}; END")


def upgrade() -> None:
    add_public_ids()
    op.create_index("players_by_public_id", "players", ["public_id"], unique=True)
    op.create_table("tombstones", sa.Column("public_id", sa.Text, primary_key=True))
    op.create_table(
        "progress",
        sa.Column(
            "player_id", Id, sa.ForeignKey("players.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("data", sa.Text, nullable=False),
        sa.Column("change", sa.BigInteger, nullable=False),
        sa.Index("progress_by_change", "player_id", "change", unique=True),
    )
