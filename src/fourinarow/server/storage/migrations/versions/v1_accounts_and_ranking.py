"""Format 1: players, sessions, results, standings and limits."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None

Id = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def required(kind: type[sa.types.TypeEngine[Any]], *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def player_id() -> sa.Column[int]:
    owner = sa.ForeignKey("players.id", ondelete="CASCADE")
    return sa.Column("player_id", Id, owner, nullable=False)


def upgrade() -> None:
    op.create_table(
        "players",
        sa.Column("id", Id, primary_key=True),
        *required(sa.Text, "name", "name_key", "password_hash"),
        *required(sa.BigInteger, "created_at"),
        sa.UniqueConstraint("name_key"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "sessions",
        sa.Column("token_hash", sa.Text, primary_key=True),
        player_id(),
        *required(sa.BigInteger, "expires_at"),
        sa.Index("sessions_by_player", "player_id"),
    )
    op.create_table(
        "results",
        sa.Column("id", Id, primary_key=True),
        player_id(),
        *required(sa.Text, "level", "side", "moves", "outcome"),
        *required(sa.Integer, "revision", "points"),
        *required(sa.BigInteger, "seed", "total", "finished_at", "received_at"),
        sa.UniqueConstraint("player_id", "level", "seed", name="one_result_a_seed"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "standings",
        player_id(),
        *required(sa.Integer, "period"),
        sa.Column("best_result_id", Id, nullable=False),
        *required(sa.BigInteger, "points", "points_key", "best_key"),
        sa.PrimaryKeyConstraint("player_id", "period"),
        sa.Index("standings_by_points", "period", "points_key"),
        sa.Index("standings_by_best", "period", "best_key"),
    )
    op.create_table(
        "rank_counts",
        *required(sa.Text, "ordering"),
        *required(sa.Integer, "period", "shift", "players"),
        *required(sa.BigInteger, "prefix"),
        sa.PrimaryKeyConstraint("period", "ordering", "shift", "prefix"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "counters",
        sa.Column("name", sa.Text, primary_key=True),
        *required(sa.BigInteger, "used", "resets_at"),
    )
