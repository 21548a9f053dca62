"""Format 5: tallies of results, how names look, and only move lists in results."""

from typing import Any

import sqlalchemy as sa
from alembic import op

from fourinarow.board import Board
from fourinarow.errors import NotationError
from fourinarow.server.accounts.looks import looks_of
from fourinarow.server.clock import week_of

revision = "5"
down_revision = "4"

Id = sa.BigInteger().with_variant(sa.Integer, "sqlite")

# The keys of points/standings.py, as this format holds them.
TIERS = {"easy": 0, "normal": 1, "expert": 2}
ID_BITS, MOST_MERIT, SHIFTS = 36, 2**26 - 1, (46, 36, 27, 18, 9)


def run(statement: str, **values: object) -> sa.CursorResult[Any]:
    return op.get_bind().execute(sa.text(statement), values)


def owner() -> sa.Column[int]:
    player = sa.ForeignKey("players.id", ondelete="CASCADE")
    return sa.Column("player_id", Id, player, primary_key=True)


def add_tallies() -> None:
    op.create_index("results_by_time", "results", ["player_id", "finished_at", "id"])
    op.create_table(
        "tallies",
        owner(),
        *(sa.Column(name, sa.Text, primary_key=True) for name in ("level", "outcome")),
        sa.Column("games", sa.BigInteger, nullable=False),
    )
    op.execute(
        "INSERT INTO tallies (player_id, level, outcome, games) "
        "SELECT player_id, level, outcome, count(*) FROM results GROUP BY player_id, level, outcome"
    )


def add_name_looks() -> None:
    look = sa.Column("look", sa.Text, primary_key=True, index=True)
    table = op.create_table("name_looks", owner(), look)
    players = run("SELECT id, name FROM players").all()
    rows = [
        {"player_id": each.id, "look": look} for each in players for look in looks_of(each.name)
    ]
    op.bulk_insert(table, rows)


def count_key(period: int, key: int, change: int) -> None:
    for shift in SHIFTS:
        run(
            "INSERT INTO rank_counts (period, ordering, shift, prefix, players) "
            "VALUES (:period, 'best', :shift, :prefix, :change) "
            "ON CONFLICT (period, ordering, shift, prefix) "
            "DO UPDATE SET players = rank_counts.players + excluded.players",
            period=period,
            shift=shift,
            prefix=key >> shift,
            change=change,
        )


def rank_again(win: sa.Row[Any], moves: str) -> None:
    """A grid was ranked as the longest of games, so its moves can only rank better."""
    merit = (TIERS[win.level] * 42 + 42 - (len(moves) + 1) // 2) * 2 + (win.side == "second")
    key, week = (MOST_MERIT - merit) << ID_BITS | win.id, week_of(win.finished_at)
    for period in [0, week] if week == week_of(win.received_at) else [0]:
        own = "player_id = :player AND period = :period"
        place = {"player": win.player_id, "period": period}
        old = run(f"SELECT best_key FROM standings WHERE {own}", **place).scalar()
        if old is not None and key < old:
            best = "best_key = :key, best_result_id = :id"
            run(f"UPDATE standings SET {best} WHERE {own}", key=key, id=win.id, **place)
            count_key(period, old, -1)
            count_key(period, key, 1)


def turn_grids_into_moves() -> None:
    """A grid was accepted only if the order of moves found for it passed as a real game."""
    for row in run("SELECT * FROM results WHERE length(moves) >= 42").all():
        cells = row.moves[:42]  # A label may follow them.
        try:
            moves = Board.parse(" ".join(cells) if set(cells) <= set("012") else row.moves).notation
        except NotationError:  # No server wrote this row, and it must not stop one from starting.
            continue
        if moves != row.moves:
            run("UPDATE results SET moves = :moves WHERE id = :id", moves=moves, id=row.id)
            if row.points:
                rank_again(row, moves)


def upgrade() -> None:
    add_tallies()
    add_name_looks()
    turn_grids_into_moves()
