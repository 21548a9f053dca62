"""The tables as they stand after the last migration. Times are seconds since 1970."""

import secrets

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    column,
    false,
    true,
)

metadata = MetaData()

# SQLite numbers rows by itself only in a column of type INTEGER, which there has 64 bits.
Id = BigInteger().with_variant(Integer, "sqlite")


def _player_id(primary_key: bool = False) -> Column[int]:
    owner = ForeignKey("players.id", ondelete="CASCADE")
    return Column("player_id", Id, owner, nullable=False, primary_key=primary_key)


def index_of_listed(name: str, *columns: str) -> Index:
    """See listing.py. Without the last column, SQLite takes twice as long to count along it."""
    listed = column("listed", Boolean) == true()
    return Index(name, *columns, "listed", sqlite_where=listed, postgresql_where=listed)


players = Table(
    "players",
    metadata,
    Column("id", Id, primary_key=True),
    Column("name", Text, nullable=False),
    Column("name_key", Text, nullable=False, unique=True),
    Column("password_hash", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    # What devices know an account by. Unlike `id`, it is not given out again after a restore.
    Column("public_id", Text, nullable=False, default=lambda: secrets.token_hex(10)),
    Column("moderator", Boolean, nullable=False, server_default=false()),
    Column("suspended", Boolean, nullable=False, server_default=false()),
    Column("hidden", Boolean, nullable=False, server_default=false()),  # by their own choice
    Index("players_by_public_id", "public_id", unique=True),
    sqlite_autoincrement=True,
)

# See accounts/looks.py.
name_looks = Table(
    "name_looks",
    metadata,
    _player_id(primary_key=True),
    Column("look", Text, primary_key=True, index=True),
)

# All that is left of a deleted account, so that its other devices can learn that it has gone.
tombstones = Table("tombstones", metadata, Column("public_id", Text, primary_key=True))

# A keyed digest of each name that a moderator took from an account, until somebody has it again.
former_names = Table(
    "former_names",
    metadata,
    Column("name_hash", Text, primary_key=True),
    _player_id(),
    Index("former_names_by_player", "player_id"),
)

# See records/store.py.
progress = Table(
    "progress",
    metadata,
    _player_id(primary_key=True),
    Column("key", Text, primary_key=True),
    Column("at", BigInteger, nullable=False),  # a version, not a time
    Column("data", Text, nullable=False),
    Column("change", BigInteger, nullable=False),
    Column("order", BigInteger, nullable=False, server_default="0"),
    Column("ranked", Text),
    Column("uncounted", JSON(none_as_null=True)),
    Index("progress_by_change", "player_id", "change", unique=True),
    Index("progress_by_order", "player_id", "order"),
    Index("one_record_a_ranked_game", "ranked", "player_id", unique=True),
)

# See records/turns.py.
device_turns = Table(
    "device_turns",
    metadata,
    _player_id(primary_key=True),
    Column("device", Text, primary_key=True),
    Column("turn", BigInteger, nullable=False),
)

sessions = Table(
    "sessions",
    metadata,
    Column("token_hash", Text, primary_key=True),
    _player_id(),
    Column("expires_at", BigInteger, nullable=False),
    Index("sessions_by_player", "player_id"),
)

# See accounts/devices.py.
known_devices = Table(
    "known_devices",
    metadata,
    _player_id(primary_key=True),
    Column("device_hash", Text, primary_key=True),
    Column("expires_at", BigInteger, nullable=False),
)

# See accounts/recovery.py.
recovery_codes = Table(
    "recovery_codes",
    metadata,
    _player_id(primary_key=True),
    Column("code_hash", Text, nullable=False),
)

results = Table(
    "results",
    metadata,
    Column("id", Id, primary_key=True),
    _player_id(),
    Column("level", Text, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("seed", BigInteger, nullable=False),
    Column("side", Text, nullable=False),
    Column("moves", Text, nullable=False),
    Column("outcome", Text, nullable=False),
    Column("points", Integer, nullable=False),
    Column("total", BigInteger, nullable=False),  # as first answered, for a retry
    Column("finished_at", BigInteger, nullable=False),
    Column("received_at", BigInteger, nullable=False),
    UniqueConstraint("player_id", "level", "seed", name="one_result_a_seed"),
    Index("results_by_time", "player_id", "finished_at", "id"),
    sqlite_autoincrement=True,
)

# All that is left of a result that a moderator removed, so that it cannot be sent again.
removed_results = Table(
    "removed_results",
    metadata,
    _player_id(primary_key=True),
    Column("level", Text, primary_key=True),
    Column("seed", BigInteger, primary_key=True),
)

# How many rows of `results` a player has, so that a page of history need not count them.
tallies = Table(
    "tallies",
    metadata,
    _player_id(primary_key=True),
    Column("level", Text, primary_key=True),
    Column("outcome", Text, primary_key=True),
    Column("games", BigInteger, nullable=False),
)

# One row for each player with a win, for all time (period 0) and for a week (its number).
standings = Table(
    "standings",
    metadata,
    _player_id(primary_key=True),
    Column("period", Integer, primary_key=True),
    Column("points", BigInteger, nullable=False),
    Column("best_result_id", Id, nullable=False),
    Column("points_key", BigInteger, nullable=False),
    Column("best_key", BigInteger, nullable=False),
    Column("listed", Boolean, nullable=False, server_default=true()),
    index_of_listed("standings_by_points", "period", "points_key"),
    index_of_listed("standings_by_best", "period", "best_key"),
)

# See key_check.py. It has one row.
key_mark = Table(
    "key_mark",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("mark", Text, nullable=False),
)

# See guards/limits.py.
counters = Table(
    "counters",
    metadata,
    Column("name", Text, primary_key=True),
    Column("used", BigInteger, nullable=False),
    Column("resets_at", BigInteger, nullable=False),
)

# See games/room.py. An account's name or an entrant's is never copied here, so it goes with them.
rooms = Table(
    "rooms",
    metadata,
    Column("code", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("host_hash", Text, nullable=False),
    Column("guest_hash", Text),
    Column("host_player_id", Id, ForeignKey("players.id", ondelete="SET NULL"), index=True),
    Column("guest_player_id", Id, ForeignKey("players.id", ondelete="SET NULL"), index=True),
    Column("game", Integer, nullable=False),
    Column("rematch", Integer),
    Column("host_wins", Integer, nullable=False),
    Column("guest_wins", Integer, nullable=False),
    Column("changed_at", BigInteger, nullable=False),
    Column("kind", Text, nullable=False),
    Column("tournament", Text, index=True),
    Column("rated", Boolean, nullable=False),
    Column("no_show_forfeits", Boolean, nullable=False),
    Column("clock_seconds", Integer),
    Column("clock_increment", Integer),
    Column("host_name", Text),
    Column("guest_name", Text),
    Column("host_alias", JSON(none_as_null=True)),
    Column("guest_alias", JSON(none_as_null=True)),
    Column("host_bot", Boolean, nullable=False, server_default=false()),
    Column("guest_bot", Boolean, nullable=False, server_default=false()),
    # See games/people.py. Unlike the code, it lets nobody in.
    Column("public_id", Text, nullable=False, default=lambda: secrets.token_hex(12)),
    Index("rooms_by_public_id", "public_id", unique=True),
    Column("address", Text, index=True),  # whose share it is in; a tournament's game has none
    Column("table_hash", Text),
)

# See RoomGame in games/room.py. Only a game that nobody has accepted, or one that began before
# format 4, has no `started_at`.
games = Table(
    "games",
    metadata,
    Column("id", Id, primary_key=True),
    Column("room_code", Text, ForeignKey("rooms.code", ondelete="CASCADE"), nullable=False),
    Column("number", Integer, nullable=False),
    Column("starter", Integer, nullable=False),
    Column("host_player_id", Id, ForeignKey("players.id", ondelete="SET NULL"), index=True),
    Column("guest_player_id", Id, ForeignKey("players.id", ondelete="SET NULL"), index=True),
    Column("moves", Text, nullable=False),
    Column("move_times", Text, nullable=False),
    Column("host_left", BigInteger, nullable=False),
    Column("guest_left", BigInteger, nullable=False),
    Column("turn_began", BigInteger, nullable=False),
    Column("deadline", BigInteger, index=True),
    Column("started_at", BigInteger),
    Column("finished_at", BigInteger),
    Column("winner", Integer),
    Column("ended_by", Text),
    Column("ratings", JSON(none_as_null=True)),
    Column("called_off_by", Integer),
    Column("size", Text, nullable=False, server_default="7x6"),
    Column("opening", Text, nullable=False, server_default="free"),
    Column("dealt", Text, nullable=False, server_default=""),
    Column("is_return", Boolean, nullable=False, server_default=false()),
    Column("choice", Text),
    UniqueConstraint("room_code", "number", name="one_game_a_number"),
    sqlite_autoincrement=True,
)

# See games/uptime.py. These two are in milliseconds, and `downtime` has one row.
heartbeats = Table(
    "heartbeats",
    metadata,
    Column("worker", Text, primary_key=True),
    Column("at", BigInteger, nullable=False),
)
downtime = Table(
    "downtime",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("total", BigInteger, nullable=False),
    Column("resumes_at", BigInteger, nullable=False),
)

# See StoredTournament in tournaments/store.py.
tournaments = Table(
    "tournaments",
    metadata,
    Column("code", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("organiser_hash", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("format", Text, nullable=False),
    Column("state", Text, nullable=False, index=True),
    Column("minutes", Double),
    Column("seconds", Integer, nullable=False),
    Column("increment", Integer, nullable=False),
    Column("joining", Boolean, nullable=False),
    Column("ends_at", BigInteger),
    Column("organiser_id", Id, ForeignKey("players.id"), index=True),
    Column("address", Text, index=True),  # whose share it is in
    Column("expires_at", BigInteger, nullable=False),
    Column("size", Text, nullable=False, server_default="7x6"),
    Column("opening", Text, nullable=False, server_default="free"),
    Column("class_id", Id, ForeignKey("classes.id")),  # See classes/tournaments.py.
    Column("rounds", Integer),
    Column("round", Integer, nullable=False, server_default="0"),
    Column("played_on", Text, nullable=False, server_default="devices"),
    Column("all_have_met", Boolean, nullable=False, server_default=false()),
    Column("created_at", BigInteger, nullable=False, server_default="0"),
    Column("changed_at", BigInteger, nullable=False, server_default="0"),
    Index("tournaments_by_class", "class_id", "created_at"),
)

# See tournaments/entrant.py.
entrants = Table(
    "entrants",
    metadata,
    Column("id", Id, primary_key=True),
    Column("tournament", Text, ForeignKey("tournaments.code", ondelete="CASCADE"), nullable=False),
    Column("secret_hash", Text, nullable=False),
    Column("nickname", Text, nullable=False),
    Column("nickname_key", Text),
    *(Column(name, Integer, nullable=False) for name in ("points", "games", "lead", "round")),
    *(Column(name, Boolean, nullable=False) for name in ("playing", "paused", "removed", "out")),
    *(Column(name, BigInteger, nullable=False) for name in ("free_since", "seen_at")),
    Column("opponents", JSON, nullable=False),
    Column("room", Text, index=True),
    Column("seat", Integer),
    Column("seed", Integer),
    Column("bot", Boolean, nullable=False, server_default=false()),
    Column("account_id", Id, ForeignKey("players.id")),  # See tournaments/owners.py.
    Column("removed_at", BigInteger),  # See tournaments/nicknames.py.
    Column("paused_by", Text),
    *(
        Column(name, Boolean, nullable=False, server_default=false())
        for name in ("moved", "no_show")
    ),
    Column("address", Text),  # whose share of the places it is in, until the tournament is over
    Column("draws", Integer, nullable=False, server_default="0"),
    Index("one_entrant_an_account", "account_id", "tournament", unique=True),
    UniqueConstraint("tournament", "secret_hash", name="one_entrant_a_secret"),
    UniqueConstraint("tournament", "nickname_key", name="one_entrant_a_nickname"),
    Index("entrants_by_freedom", "tournament", "free_since"),
    sqlite_autoincrement=True,
)

# See moderation/log.py. An entry outlives the accounts that it refers to, but not their names.
# One row, once a moderator has set any. See accounts/rules.py.
site_rules = Table(
    "site_rules",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("sign_up", Text, nullable=False),
    Column("join_code", Text, nullable=False),
    Column("in_place_of", Text, nullable=False),  # the host's rule at the time
    Column("refused_words", Text, nullable=False),
)

moderation_log = Table(
    "moderation_log",
    metadata,
    Column("id", Id, primary_key=True),
    Column("at", BigInteger, nullable=False, index=True),
    Column("by_host", Boolean, nullable=False),
    Column("moderator_id", Id, ForeignKey("players.id", ondelete="SET NULL"), index=True),
    Column("action", Text, nullable=False),
    Column("player_id", Id, ForeignKey("players.id", ondelete="SET NULL"), index=True),
    Column("tournament", Text),  # its name
    Column("details", JSON, nullable=False),
    sqlite_autoincrement=True,
)

# See realtime/bus.py.
room_news = Table(
    "room_news",
    metadata,
    Column("id", Id, primary_key=True),
    Column("news", Text, nullable=False),
    Column("sent_at", BigInteger, nullable=False, index=True),
    sqlite_autoincrement=True,
)
