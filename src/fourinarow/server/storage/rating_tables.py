"""The tables of ratings and of quick games."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    Table,
    Text,
    false,
    true,
)

from .tables import Id, index_of_listed, metadata

# No foreign key: checking one would lock the account after its room, and deleting an account locks
# them the other way round. removal.py deletes the row.
ratings = Table(
    "ratings",
    metadata,
    Column("player_id", Id, primary_key=True, autoincrement=False),
    Column("rating", Integer, nullable=False),
    Column("deviation", Double, nullable=False),
    Column("games", Integer, nullable=False),
    Column("listed", Boolean, nullable=False, server_default=true()),
    index_of_listed("ratings_in_order", "rating", "player_id"),
)

# One row for each player of a rated game. It outlives the game and the opponent's account.
rating_changes = Table(
    "rating_changes",
    metadata,
    Column("id", Id, primary_key=True),
    Column("player_id", Id, ForeignKey("ratings.player_id", ondelete="CASCADE"), nullable=False),
    Column("opponent_id", Id, nullable=False),
    Column("game_id", Id, nullable=False),
    Column("rating", Integer, nullable=False),
    Column("change", Integer, nullable=False),
    Column("at", BigInteger, nullable=False),
    Index("one_change_a_game", "game_id", "player_id", unique=True),
    Index("rating_changes_by_pair", "player_id", "opponent_id"),
    sqlite_autoincrement=True,
)

# See ratings/leaderboard.py.
rating_counts = Table(
    "rating_counts",
    metadata,
    Column("rating", Integer, primary_key=True, autoincrement=False),
    Column("players", Integer, nullable=False),
)

# See quick_games/rule.py. `room` is null until an opponent is found.
seekers = Table(
    "seekers",
    metadata,
    Column("secret_hash", Text, primary_key=True),
    Column("account_id", Id, ForeignKey("players.id", ondelete="CASCADE"), index=True),
    Column("rating", Integer, nullable=False),
    Column("lead", Integer, nullable=False),
    Column("since", BigInteger, nullable=False),
    Column("asked_at", BigInteger, nullable=False, index=True),
    Column("bot", Boolean, nullable=False, server_default=false()),
    Column("room", Text),
)
