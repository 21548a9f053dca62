"""The part of format 8 that keeps accounts, names and games safe."""

import sqlalchemy as sa
from alembic import op

from fourinarow.server.storage.migrations.v8_names import give_strangers_aliases, let_players_hide


def for_signing_in() -> None:
    def owner() -> sa.Column[int]:
        kind = sa.BigInteger().with_variant(sa.Integer, "sqlite")
        player = sa.ForeignKey("players.id", ondelete="CASCADE")
        return sa.Column("player_id", kind, player, primary_key=True)

    op.execute("DELETE FROM counters")  # Their names are hashes of addresses, with no key.
    op.create_table(
        "key_mark",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("mark", sa.Text, nullable=False),
    )
    op.create_table(
        "known_devices",
        owner(),
        sa.Column("device_hash", sa.Text, primary_key=True),
        sa.Column("expires_at", sa.BigInteger, nullable=False),
    )
    op.create_table("recovery_codes", owner(), sa.Column("code_hash", sa.Text, nullable=False))


def for_names() -> None:
    give_strangers_aliases()
    let_players_hide()
    op.add_column("entrants", sa.Column("removed_at", sa.BigInteger))


def for_tournaments() -> None:
    for table in ("rooms", "tournaments", "entrants"):
        op.add_column(table, sa.Column("address", sa.Text))
    for table in ("rooms", "tournaments"):
        op.create_index(f"ix_{table}_address", table, ["address"])
    op.add_column("entrants", sa.Column("paused_by", sa.Text))
    for name in ("moved", "no_show"):
        flag = sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false())
        op.add_column("entrants", flag)
    op.execute("UPDATE entrants SET moved = games > 0")
    op.execute("UPDATE entrants SET paused_by = 'player' WHERE paused")
    op.execute("UPDATE rooms SET host_name = '', guest_name = '' WHERE tournament IS NOT NULL")


def for_games() -> None:
    op.add_column("games", sa.Column("called_off_by", sa.Integer))
    op.add_column(
        "seekers", sa.Column("bot", sa.Boolean, nullable=False, server_default=sa.false())
    )


def for_moderators() -> None:
    texts = ("sign_up", "join_code", "in_place_of", "refused_words")
    op.create_table(
        "site_rules",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        *(sa.Column(name, sa.Text, nullable=False) for name in texts),
    )


def add_safeguards() -> None:
    for_signing_in()
    for_names()
    for_tournaments()
    for_games()
    for_moderators()
