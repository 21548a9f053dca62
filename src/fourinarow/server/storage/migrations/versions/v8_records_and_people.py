"""Format 8: one record of each game, no copies of names, and seats that accounts hold.

Ranks are counted along the standings' indexes, and the server makes public ids. Games and
tournaments have a size and an opening.
"""

import secrets

import sqlalchemy as sa
from alembic import op

from fourinarow.server.storage.migrations.v8_boards import add_sizes_and_openings
from fourinarow.server.storage.migrations.v8_classes import add_classes
from fourinarow.server.storage.migrations.v8_names import refer_to_accounts
from fourinarow.server.storage.migrations.v8_practice import add_practice
from fourinarow.server.storage.migrations.v8_records import make_records
from fourinarow.server.storage.migrations.v8_rounds import add_rounds
from fourinarow.server.storage.migrations.v8_safety import add_safeguards
from fourinarow.server.storage.migrations.v8_votes import add_votes

revision = "8"
down_revision = "7"


def let_accounts_hold_seats() -> None:
    connection = op.get_bind()
    kind = "BIGINT" if connection.dialect.name == "postgresql" else "INTEGER"
    for table, column in (("tournaments", "organiser_id"), ("entrants", "account_id")):
        # Alembic would add the constraint by itself, which SQLite cannot do.
        op.execute(f"ALTER TABLE {table} ADD COLUMN {column} {kind} REFERENCES players (id)")
    op.create_index("ix_tournaments_organiser_id", "tournaments", ["organiser_id"])
    op.create_index("one_entrant_an_account", "entrants", ["account_id", "tournament"], unique=True)
    for column in ("host_player_id", "guest_player_id"):
        op.create_index(f"ix_rooms_{column}", "rooms", [column])

    op.add_column("rooms", sa.Column("public_id", sa.Text, nullable=False, server_default=""))
    codes = connection.scalars(sa.text("SELECT code FROM rooms")).all()
    if ids := [{"code": code, "id": secrets.token_hex(12)} for code in codes]:
        connection.execute(sa.text("UPDATE rooms SET public_id = :id WHERE code = :code"), ids)
    op.create_index("rooms_by_public_id", "rooms", ["public_id"], unique=True)


def upgrade() -> None:
    let_accounts_hold_seats()
    make_records()
    refer_to_accounts()
    op.drop_table("rank_counts")
    if op.get_bind().dialect.name == "postgresql":
        op.alter_column("players", "public_id", server_default=None)
    else:
        op.execute("DROP TRIGGER give_public_id")
    add_safeguards()
    add_sizes_and_openings()
    add_classes()
    add_rounds()
    add_votes()
    add_practice()
