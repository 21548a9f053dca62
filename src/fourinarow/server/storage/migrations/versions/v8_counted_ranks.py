"""Format 8: ranks are counted along the standings' indexes, and the server makes public ids."""

from alembic import op

revision = "8"
down_revision = "7"


def upgrade() -> None:
    op.drop_table("rank_counts")
    if op.get_bind().dialect.name == "postgresql":
        op.alter_column("players", "public_id", server_default=None)
    else:
        op.execute("DROP TRIGGER give_public_id")
