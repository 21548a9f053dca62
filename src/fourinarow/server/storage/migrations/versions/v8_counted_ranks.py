"""Format 8: ranks are counted along the standings' indexes, so their table goes."""

from alembic import op

revision = "8"
down_revision = "7"


def upgrade() -> None:
    op.drop_table("rank_counts")
