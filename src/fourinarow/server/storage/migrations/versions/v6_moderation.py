"""Format 6: moderators, suspensions, removed results and the moderators' log."""

import sqlalchemy as sa
from alembic import op

revision = "6"
down_revision = "5"

Id = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    for name in ("moderator", "suspended"):
        flag = sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false())
        op.add_column("players", flag)
    op.create_table(
        "removed_results",
        sa.Column(
            "player_id", Id, sa.ForeignKey("players.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("level", sa.Text, primary_key=True),
        sa.Column("seed", sa.BigInteger, primary_key=True),
    )
    op.create_table(
        "moderation_log",
        sa.Column("id", Id, primary_key=True),
        sa.Column("at", sa.BigInteger, nullable=False, index=True),
        sa.Column("moderator", sa.Text),
        sa.Column("action", sa.Text, nullable=False),
        sa.Column("subject", sa.Text, nullable=False),
        sa.Column("details", sa.JSON, nullable=False),
        sqlite_autoincrement=True,
    )
