"""Format 7: which seats and entrants are bots."""

import sqlalchemy as sa
from alembic import op

revision = "7"
down_revision = "6"


def upgrade() -> None:
    for table, name in (("rooms", "host_bot"), ("rooms", "guest_bot"), ("entrants", "bot")):
        op.add_column(table, sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false()))
