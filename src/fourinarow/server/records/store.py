"""An account's records, as stored.

Each write takes the account's next change number while the account is held, so numbers become
visible in order, and a device that has read up to one has missed nothing below it. No record is
deleted before its account, so the highest number never falls.
"""

import json
import re
from collections.abc import Collection, Iterable
from typing import Annotated, Any, NamedTuple, NotRequired

from pydantic import Field
from sqlalchemy import Connection, Executable, bindparam, delete, func, insert, select
from typing_extensions import TypedDict

from ..accounts.store import Account
from ..points.verification import RankedGame
from ..refusal import Refusal
from ..storage.tables import progress

RANDOM_KEY = re.compile("game:[0-9a-f]{16}")


class Uncounted(TypedDict):
    """Why a ranked game earned nothing."""

    code: str
    values: dict[str, int | str]


class ProgressRecord(TypedDict):
    at: int
    order: int
    data: Annotated[Any, Field(json_schema_extra={"tsType": "unknown"})]  # or it would be an object
    uncounted: NotRequired[Uncounted]


class Stored(NamedTuple):
    key: str
    at: int
    data: str  # compact JSON
    order: int
    ranked: str | None = None  # its `mark_of`
    uncounted: Uncounted | None = None
    change: int = 0


_is_own = progress.c.player_id == bindparam("owner")
_has_key = progress.c.key.in_(bindparam("keys"))
_own = select(*(progress.c[field] for field in Stored._fields)).where(_is_own)
_by_keys = _own.where(_has_key)
_by_marks = _own.where(progress.c.ranked.in_(bindparam("marks")))
_changed = _own.where(progress.c.change > bindparam("since"))
_page_of_changed = _changed.order_by(progress.c.change).limit(bindparam("most"))
_highest = {name: select(func.max(progress.c[name])).where(_is_own) for name in ("change", "order")}
_deleting, _adding = delete(progress).where(_is_own, _has_key), insert(progress)


def as_text(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def mark_of(game: RankedGame) -> str:
    """What two records share if they are the same ranked game."""
    return f"{game.level}:{game.seed}:{game.moves}"


def uncounted_by(refusal: Refusal) -> Uncounted:
    return {"code": refusal.problem["code"], "values": refusal.problem["values"]}


def _read(
    connection: Connection, account: Account, query: Executable, **values: object
) -> list[Stored]:
    return [Stored(*row) for row in connection.execute(query, {"owner": account.id, **values})]


def by_keys(connection: Connection, account: Account, keys: Collection[str]) -> dict[str, Stored]:
    rows = _read(connection, account, _by_keys, keys=list(keys)) if keys else []
    return {row.key: row for row in rows}


def by_marks(
    connection: Connection, account: Account, games: Iterable[RankedGame]
) -> dict[str | None, Stored]:
    marks = [mark_of(game) for game in games]
    rows = _read(connection, account, _by_marks, marks=marks) if marks else []
    return {row.ranked: row for row in rows}


def meets_strangers(connection: Connection, account: Account) -> bool:
    """Unless a parent has turned that off, on any of its devices."""
    choice = by_keys(connection, account, ["choice:strangers"]).values()
    return all(json.loads(row.data) != "off" for row in choice)


def is_counted_for_another(connection: Connection, key: str, game: RankedGame) -> bool:
    """As when one file is restored to two accounts. Only a random id tells a game from its like."""
    same = select(progress.c.uncounted).filter_by(ranked=mark_of(game), key=key)
    return bool(RANDOM_KEY.fullmatch(key)) and None in connection.scalars(same).all()


def changed_since(connection: Connection, account: Account, change: int, most: int) -> list[Stored]:
    return _read(connection, account, _page_of_changed, since=change, most=most)


def highest(connection: Connection, account: Account, column: str) -> int:
    return connection.scalar(_highest[column], {"owner": account.id}) or 0


def write(connection: Connection, account: Account, rows: Collection[Stored]) -> None:
    """In place of any with their keys. The caller holds the account."""
    if not rows:
        return
    numbered = enumerate(rows, highest(connection, account, "change") + 1)
    new = [row._asdict() | {"player_id": account.id, "change": change} for change, row in numbered]
    connection.execute(_deleting, {"owner": account.id, "keys": [row.key for row in rows]})
    connection.execute(_adding, new)


def shown(rows: Iterable[Stored]) -> dict[str, ProgressRecord]:
    records: dict[str, ProgressRecord] = {}
    for row in rows:
        records[row.key] = {"at": row.at, "order": row.order, "data": json.loads(row.data)}
        if row.uncounted:
            records[row.key]["uncounted"] = row.uncounted
    return records


def all_records(connection: Connection, account: Account) -> dict[str, ProgressRecord]:
    return shown(sorted(_read(connection, account, _changed, since=0), key=lambda r: r.order))
