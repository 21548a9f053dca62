"""Format 8 holds no names in its log, its former names or its games with strangers."""

from typing import Any

import sqlalchemy as sa
from alembic import op

from fourinarow.server.accounts.aliases import new_aliases
from fourinarow.server.accounts.names import name_key
from fourinarow.server.storage.database import key_of

Id = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def _account(column: str) -> sa.Column[int]:
    return sa.Column(column, Id, sa.ForeignKey("players.id", ondelete="SET NULL"), index=True)


def _entries_and_former_names() -> tuple[list[dict[str, Any]], dict[str, int]]:
    """Undo the renamings one by one, newest first, to learn who had each name at the time."""
    connection = op.get_bind()
    accounts = connection.execute(sa.text("SELECT id, name, created_at FROM players"))
    holders = {row.name: row for row in accounts}
    taken = {name_key(name) for name in holders}
    newest = sa.text("SELECT * FROM moderation_log ORDER BY id DESC").columns(details=sa.JSON)
    entries, former = [], {}

    def holder_at(moment: int, name: str | None) -> int | None:
        found = holders.get(name)
        return found.id if found and found.created_at <= moment else None

    for old in connection.execute(newest).all():
        details, is_tournament = dict(old.details), old.action == "end_tournament"
        if old.action in ("rename", "remove_player"):
            renamed = holders.pop(details.pop("name", None), None)
            holders.pop(old.subject, None)
            if renamed:
                holders[old.subject] = renamed
            key = name_key(old.subject)
            if key not in taken and (owner := holder_at(old.at, old.subject)):
                former[key] = owner
            taken.add(key)
        entries.append(
            {
                "at": old.at,
                "by_host": old.moderator is None,
                "moderator_id": holder_at(old.at, old.moderator),
                "action": old.action,
                "player_id": None if is_tournament else holder_at(old.at, old.subject),
                "tournament": old.subject if is_tournament else None,
                "details": details,
            }
        )
    return entries[::-1], former


def refer_to_accounts() -> None:
    entries, former = _entries_and_former_names()
    op.drop_table("moderation_log")
    log = op.create_table(
        "moderation_log",
        sa.Column("id", Id, primary_key=True),
        sa.Column("at", sa.BigInteger, nullable=False, index=True),
        sa.Column("by_host", sa.Boolean, nullable=False),
        _account("moderator_id"),
        sa.Column("action", sa.Text, nullable=False),
        _account("player_id"),
        sa.Column("tournament", sa.Text),
        sa.Column("details", sa.JSON, nullable=False),
        sqlite_autoincrement=True,
    )
    op.bulk_insert(log, entries)
    former_names = op.create_table(
        "former_names",
        sa.Column("name_hash", sa.Text, primary_key=True),
        sa.Column("player_id", Id, sa.ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
        sa.Index("former_names_by_player", "player_id"),
    )
    hashes = {key_of(op.get_bind()).digest(name): owner for name, owner in former.items()}
    op.bulk_insert(former_names, [{"name_hash": h, "player_id": p} for h, p in hashes.items()])
    op.execute("DELETE FROM room_news")


def let_players_hide() -> None:
    op.add_column(
        "players", sa.Column("hidden", sa.Boolean, nullable=False, server_default=sa.false())
    )
    for table in ("standings", "ratings"):
        op.add_column(
            table, sa.Column("listed", sa.Boolean, nullable=False, server_default=sa.true())
        )
    suspended = "SELECT id FROM players WHERE suspended"
    op.execute(f"UPDATE ratings SET listed = FALSE WHERE player_id IN ({suspended})")
    listed = sa.column("listed", sa.Boolean) == sa.true()
    for name, table, *columns in (
        ("standings_by_points", "standings", "period", "points_key"),
        ("standings_by_best", "standings", "period", "best_key"),
        ("ratings_in_order", "ratings", "rating", "player_id"),
    ):
        op.drop_index(name)
        columns.append("listed")
        op.create_index(name, table, columns, sqlite_where=listed, postgresql_where=listed)


def give_strangers_aliases() -> None:
    connection = op.get_bind()
    for side in ("host", "guest"):
        named = f"kind = 'quick' AND {side}_player_id IS NOT NULL AND {side}_alias IS NULL"
        codes = connection.scalars(sa.text(f"SELECT code FROM rooms WHERE {named}")).all()
        giving = sa.text(f"UPDATE rooms SET {side}_alias = :alias WHERE code = :code")
        if rows := [{"code": code, "alias": new_aliases(1)[0]} for code in codes]:
            connection.execute(giving.bindparams(sa.bindparam("alias", type_=sa.JSON)), rows)
