"""Format 4: games of their own, with clocks; ratings; tournaments."""

from typing import Any

import sqlalchemy as sa
from alembic import op

from fourinarow.board import Board

revision = "4"
down_revision = "3"

Id = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def add_games() -> None:
    op.create_table(
        "games",
        sa.Column("id", Id, primary_key=True),
        sa.Column(
            "room_code", sa.Text, sa.ForeignKey("rooms.code", ondelete="CASCADE"), nullable=False
        ),
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("number", "starter")),
        *(
            sa.Column(name, Id, sa.ForeignKey("players.id", ondelete="SET NULL"), index=True)
            for name in ("host_player_id", "guest_player_id")
        ),
        sa.Column("moves", sa.Text, nullable=False),
        sa.Column("move_times", sa.Text, nullable=False, server_default=""),
        *(
            sa.Column(name, sa.BigInteger, nullable=False, server_default="0")
            for name in ("host_left", "guest_left", "turn_began")
        ),
        sa.Column("deadline", sa.BigInteger, index=True),
        sa.Column("started_at", sa.BigInteger),
        sa.Column("finished_at", sa.BigInteger),
        sa.Column("winner", sa.Integer),
        sa.Column("ended_by", sa.Text),
        sa.Column("ratings", sa.JSON),
        sa.UniqueConstraint("room_code", "number", name="one_game_a_number"),
        sqlite_autoincrement=True,
    )
    added: tuple[sa.Column[Any], ...] = (
        sa.Column("kind", sa.Text, nullable=False, server_default="friends"),
        sa.Column("tournament", sa.Text),
        *(
            sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false())
            for name in ("rated", "no_show_forfeits")
        ),
        *(sa.Column(name, sa.Integer) for name in ("clock_seconds", "clock_increment")),
        *(sa.Column(name, sa.Text) for name in ("host_name", "guest_name")),
        *(sa.Column(name, sa.JSON) for name in ("host_alias", "guest_alias")),
    )
    for column in added:
        op.add_column("rooms", column)
    op.create_index("ix_rooms_tournament", "rooms", ["tournament"])


def move_games_out_of_rooms() -> None:
    connection = op.get_bind()
    op.execute(
        "INSERT INTO games (room_code, number, starter, host_player_id, guest_player_id, moves) "
        "SELECT code, game, starter, host_player_id, guest_player_id, moves FROM rooms"
    )
    finishing = sa.text(
        "UPDATE games SET winner = :winner, ended_by = :by, finished_at = :at "
        "WHERE room_code = :code"
    )
    for room in connection.execute(sa.text("SELECT * FROM rooms")).all():
        board = Board(int(digit) - 1 for digit in room.moves)
        if room.resigned is not None:
            winner, by = 1 - room.resigned, "resignation"
        elif board.winner:
            winner, by = (room.starter + len(room.moves) - 1) % 2, "four"
        elif board.is_over:
            winner, by = None, "full"
        else:
            continue
        ending = {"winner": winner, "by": by, "at": room.changed_at, "code": room.code}
        connection.execute(finishing, ending)
    for name in ("starter", "moves", "resigned"):
        op.drop_column("rooms", name)


def add_heartbeats() -> None:
    op.create_table(
        "heartbeats",
        sa.Column("worker", sa.Text, primary_key=True),
        sa.Column("at", sa.BigInteger, nullable=False),
    )
    downtime = op.create_table(
        "downtime",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("total", sa.BigInteger, nullable=False),
        sa.Column("resumes_at", sa.BigInteger, nullable=False),
    )
    op.bulk_insert(downtime, [{"id": 1, "total": 0, "resumes_at": 0}])


def add_ratings() -> None:
    op.create_table(
        "ratings",
        sa.Column("player_id", Id, primary_key=True, autoincrement=False),
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("rating", "games")),
        sa.Column("deviation", sa.Double, nullable=False),
        sa.Index("ratings_in_order", "rating", "player_id"),
    )
    owner = sa.ForeignKey("ratings.player_id", ondelete="CASCADE")
    op.create_table(
        "rating_changes",
        sa.Column("id", Id, primary_key=True),
        sa.Column("player_id", Id, owner, nullable=False),
        *(sa.Column(name, Id, nullable=False) for name in ("opponent_id", "game_id")),
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("rating", "change")),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Index("one_change_a_game", "game_id", "player_id", unique=True),
        sa.Index("rating_changes_by_pair", "player_id", "opponent_id"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "rating_counts",
        sa.Column("rating", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("players", sa.Integer, nullable=False),
    )
    op.create_table(
        "seekers",
        sa.Column("secret_hash", sa.Text, primary_key=True),
        sa.Column("account_id", Id, sa.ForeignKey("players.id", ondelete="CASCADE"), index=True),
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("rating", "lead")),
        sa.Column("since", sa.BigInteger, nullable=False),
        sa.Column("asked_at", sa.BigInteger, nullable=False, index=True),
        sa.Column("room", sa.Text),
    )


def add_tournaments() -> None:
    def required(kind: type[sa.types.TypeEngine[Any]], *names: str) -> list[sa.Column[Any]]:
        return [sa.Column(name, kind, nullable=False) for name in names]

    op.create_table(
        "tournaments",
        sa.Column("code", sa.Text, primary_key=True),
        *required(sa.Integer, "version", "seconds", "increment"),
        *required(sa.Text, "organiser_hash", "name", "format"),
        sa.Column("state", sa.Text, nullable=False, index=True),
        sa.Column("minutes", sa.Double),
        sa.Column("joining", sa.Boolean, nullable=False),
        sa.Column("ends_at", sa.BigInteger),
        sa.Column("expires_at", sa.BigInteger, nullable=False),
    )
    owner = sa.ForeignKey("tournaments.code", ondelete="CASCADE")
    op.create_table(
        "entrants",
        sa.Column("id", Id, primary_key=True),
        sa.Column("tournament", sa.Text, owner, nullable=False),
        *required(sa.Text, "secret_hash", "nickname"),
        sa.Column("nickname_key", sa.Text),
        *required(sa.Integer, "points", "games", "lead", "round"),
        *required(sa.Boolean, "playing", "paused", "removed", "out"),
        *required(sa.BigInteger, "free_since", "seen_at"),
        sa.Column("opponents", sa.JSON, nullable=False),
        sa.Column("room", sa.Text, index=True),
        *(sa.Column(name, sa.Integer) for name in ("seat", "seed")),
        sa.UniqueConstraint("tournament", "secret_hash", name="one_entrant_a_secret"),
        sa.UniqueConstraint("tournament", "nickname_key", name="one_entrant_a_nickname"),
        sa.Index("entrants_by_freedom", "tournament", "free_since"),
        sqlite_autoincrement=True,
    )


def upgrade() -> None:
    add_games()
    move_games_out_of_rooms()
    add_heartbeats()
    add_ratings()
    add_tournaments()
