"""Format 2: rooms, for games between two devices."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"

Id = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    counts = ("version", "game", "starter", "host_wins", "guest_wins")
    op.create_table(
        "rooms",
        sa.Column("code", sa.Text, primary_key=True),
        sa.Column("host_hash", sa.Text, nullable=False),
        sa.Column("guest_hash", sa.Text),
        *(
            sa.Column(name, Id, sa.ForeignKey("players.id", ondelete="SET NULL"))
            for name in ("host_player_id", "guest_player_id")
        ),
        *(sa.Column(name, sa.Integer, nullable=False) for name in counts),
        sa.Column("moves", sa.Text, nullable=False),
        sa.Column("resigned", sa.Integer),
        sa.Column("rematch", sa.Integer),
        sa.Column("changed_at", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "room_news",
        sa.Column("id", Id, primary_key=True),
        sa.Column("news", sa.Text, nullable=False),
        sa.Column("sent_at", sa.BigInteger, nullable=False, index=True),
        sqlite_autoincrement=True,
    )
