"""Format 8's records: each game once, with no names, and every record in its person's order."""

import json
import secrets
from collections import defaultdict
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa
from alembic import op

from .v8_old_games import Data, from_played, from_result, without_names

Id = sa.BigInteger().with_variant(sa.Integer, "sqlite")


@dataclass
class MigratedRecord:
    at: int
    data: Data | str  # a game, or else the text that is stored
    ranked: str | None = None

    @property
    def time(self) -> int:
        return self.at if isinstance(self.data, str) else int(self.data["played_at"])


def _run(statement: str, **values: object) -> sa.CursorResult[Any]:
    return op.get_bind().execute(sa.text(statement), values)


def _as_text(data: Data | str) -> str:
    return data if isinstance(data, str) else json.dumps(data, separators=(",", ":"))


def _opponent_id(key: str, played: Data) -> str | None:
    """As games/people.py has it, if the room is still there."""
    if played.get("mode") != "online" or not key.rpartition(":")[2].isdecimal():
        return None
    games = _run(
        "SELECT rooms.*, number, starter FROM rooms JOIN games ON room_code = code "
        "WHERE code = :code AND moves = :moves",
        code=played.get("room", ""),
        moves=played.get("moves", ""),
    )
    for game in games.mappings().all():
        if key == f"played:online:{game['code']}:{game['number']}":
            seat = game["starter"] if played.get("side") == "second" else 1 - game["starter"]
            side = ("host", "guest")[seat]
            is_unnamed = game[f"{side}_name"] is None and game[f"{side}_alias"] is None
            if game[f"{side}_player_id"] and is_unnamed and game["kind"] != "quick":
                query = "SELECT public_id FROM players WHERE id = :id"
                return str(_run(query, id=game[f"{side}_player_id"]).scalar_one())
            return f"{game['public_id']}{seat}"
    return None


def _records_of(player: int) -> dict[str, MigratedRecord]:
    rows = _run("SELECT key, at, data FROM progress WHERE player_id = :id", id=player)
    records = {row.key: MigratedRecord(row.at, row.data) for row in rows}
    unpaired = defaultdict(list)
    for key in [key for key in records if key.startswith("played:")]:
        old = records.pop(key)
        played = without_names(json.loads(_as_text(old.data)))
        game = from_played(played, old.at, _opponent_id(key, played))
        new_key = key.replace("played", "game", 1)
        if game is None or new_key in records:
            records[key] = MigratedRecord(old.at, _as_text(played))
            continue
        records[new_key] = MigratedRecord(old.at, game)
        if game["mode"] == "computer" and "start" not in game:
            look = played["level"], played["side"], played["moves"]
            unpaired[look].append((game["played_at"], new_key, game))

    newest = "SELECT * FROM results WHERE player_id = :id ORDER BY finished_at DESC, id DESC"
    for result in _run(newest, id=player).all():
        game, mark = from_result(result), f"{result.level}:{result.seed}:{result.moves}"
        if alike := unpaired[result.level, result.side, result.moves]:
            alike.sort()
            _, key, paired = alike.pop()
            records[key] = MigratedRecord(
                records[key].at + 1, paired | {"seats": game["seats"]}, mark
            )
            continue
        key = f"game:{result.level}:{result.seed}"
        key = f"game:{secrets.token_hex(8)}" if key in records else key
        records[key] = MigratedRecord(max(game["played_at"], 1), game, mark)
    return records


def _rewrite(player: int) -> None:
    """As new changes, so that a device fetches them whatever its cursor."""
    records = sorted(_records_of(player).items(), key=lambda item: (item[1].time, item[0]))
    last = _run("SELECT max(change) FROM progress WHERE player_id = :id", id=player).scalar() or 0
    rows = [
        {"player": player, "key": key, "at": each.at, "data": _as_text(each.data)}
        | {"change": last + order, "order": order, "ranked": each.ranked}
        for order, (key, each) in enumerate(records, 1)
    ]
    _run("DELETE FROM progress WHERE player_id = :id", id=player)
    adding = (
        'INSERT INTO progress (player_id, key, at, data, change, "order", ranked) '
        "VALUES (:player, :key, :at, :data, :change, :order, :ranked)"
    )
    op.get_bind().execute(sa.text(adding), rows)


def make_records() -> None:
    """Rooms must have their public ids."""
    op.add_column("progress", sa.Column("order", sa.BigInteger, nullable=False, server_default="0"))
    op.add_column("progress", sa.Column("ranked", sa.Text))
    op.add_column("progress", sa.Column("uncounted", sa.JSON))
    owners = _run("SELECT player_id FROM progress UNION SELECT player_id FROM results")
    for player in owners.scalars().all():
        _rewrite(player)
    op.create_index("progress_by_order", "progress", ["player_id", "order"])
    op.create_index("one_record_a_ranked_game", "progress", ["ranked", "player_id"], unique=True)
    op.create_table(
        "device_turns",
        sa.Column(
            "player_id", Id, sa.ForeignKey("players.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("device", sa.Text, primary_key=True),
        sa.Column("turn", sa.BigInteger, nullable=False),
    )
