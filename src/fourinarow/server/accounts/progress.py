"""An account's progress: records that devices write, merged key by key and never interpreted.

Each write takes the account's next change number while the account is locked, so numbers become
visible in order, and a device that has read up to one has missed nothing below it. A record is
dropped only as a newer change is written, so the highest number never falls.
"""

import json
from collections.abc import Iterable
from typing import Annotated, Any, NamedTuple

from pydantic import AfterValidator, BaseModel, Field
from sqlalchemy import Connection, delete, func, insert, select

from .. import clock
from ..guards.limits import Limit
from ..refusal import Refusal
from ..settings import Settings
from ..storage.tables import progress
from .store import Account, hold

LARGEST_DATA = 1024  # bytes
DEEPEST_DATA = 32  # Far deeper data would fit, but could not be written into an answer.
RECORDS_A_REQUEST = 50
RECORDS_A_PAGE = 200
PLAYED = "played:"
MOST_PLAYED = 1000
MOST_OTHERS = 10_000
FURTHEST_AHEAD = clock.DAY  # A device's clock may be set to the wrong zone.


def _as_text(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, allow_nan=False, separators=(",", ":"))


def _nests_within(data: object, levels: int) -> bool:
    if not isinstance(data, dict | list):
        return True
    parts = data.values() if isinstance(data, dict) else data
    return levels > 0 and all(_nests_within(part, levels - 1) for part in parts)


def _storable(data: object) -> object:
    if not _nests_within(data, DEEPEST_DATA):
        raise ValueError(f"a record's data may nest {DEEPEST_DATA} deep")
    if len(_as_text(data).encode()) > LARGEST_DATA:
        raise ValueError(f"a record's data may have {LARGEST_DATA} bytes")
    return data


Key = Annotated[str, Field(pattern=r"^[A-Za-z0-9:_.-]{1,100}$")]


class ProgressRecord(BaseModel):
    at: int = Field(ge=0, strict=True, description="Milliseconds since 1970.")
    data: Annotated[Any, AfterValidator(_storable)] = Field(
        description=f"Any JSON, up to {LARGEST_DATA} bytes when written compactly in UTF-8.",
        json_schema_extra={"tsType": "unknown"},  # or the scripts' type would be an object
    )


class ProgressSent(BaseModel):
    since: int = Field(ge=0, strict=True, description="The last `cursor`, or 0.")
    records: dict[Key, ProgressRecord] = Field(max_length=RECORDS_A_REQUEST)


class ProgressChanges(BaseModel):
    cursor: int = Field(description="The next `since`.")
    more: bool = Field(description="Whether another page is waiting.")
    reset: bool = Field(description="The server has lost changes: send every record again.")
    records: dict[str, ProgressRecord]


class Version(NamedTuple):
    """Of two, the greater wins: the later, or at the same moment the one whose text sorts last."""

    at: int
    text: str


_is_played = func.substr(progress.c.key, 1, len(PLAYED)) == PLAYED  # SQLite's LIKE ignores case


def _records(rows: Iterable[Any]) -> dict[str, ProgressRecord]:
    return {row.key: ProgressRecord(at=row.at, data=json.loads(row.data)) for row in rows}


def _winner(sent: Version, held: Version | None) -> Version:
    if held and held >= sent:
        return held
    cap = 1000 * (clock.now() + FURTHEST_AHEAD)
    if held is None or sent.at <= cap:
        return sent._replace(at=min(sent.at, cap))
    # From a clock that is far ahead, a retry changes nothing and the next edit still counts.
    return held if held.text == sent.text else sent._replace(at=max(cap, held.at + 1))


def _check_room(connection: Connection, account: Account, new_keys: set[str]) -> None:
    if adding := sum(not key.startswith(PLAYED) for key in new_keys):
        others = select(func.count()).where(progress.c.player_id == account.id, ~_is_played)
        if connection.execute(others).scalar_one() + adding > MOST_OTHERS:
            raise Refusal(409, "progress_full", count=MOST_OTHERS)


def _surplus_games(connection: Connection, account: Account, won: dict[str, Version]) -> set[str]:
    """The keys that fall outside the latest games, once these records are in."""
    times = {key: version.at for key, version in won.items() if key.startswith(PLAYED)}
    if times:
        held = select(progress.c.key, progress.c.at).filter_by(player_id=account.id)
        times = {row.key: row.at for row in connection.execute(held.where(_is_played))} | times
    # Sorted here, because the two databases put keys in different orders.
    return set(sorted(times, key=lambda key: (times[key], key))[:-MOST_PLAYED])


def _store(
    connection: Connection, account: Account, sent: dict[str, Version], last_change: int
) -> list[str]:
    """Returns the keys for which what is now held is not what was sent."""
    own = progress.c.player_id == account.id
    rows = connection.execute(select(progress).where(own, progress.c.key.in_(sent)))
    held = {row.key: Version(row.at, row.data) for row in rows}
    _check_room(connection, account, sent.keys() - held.keys())
    winners = {key: _winner(version, held.get(key)) for key, version in sent.items()}
    won = {key: version for key, version in winners.items() if version != held.get(key)}
    surplus = _surplus_games(connection, account, won)
    written = [
        {"player_id": account.id, "key": key, "at": at, "data": text, "change": change}
        for change, (key, (at, text)) in enumerate(won.items(), last_change + 1)
        if key not in surplus
    ]
    if written:
        connection.execute(delete(progress).where(own, progress.c.key.in_(surplus | won.keys())))
        connection.execute(insert(progress), written)
    return [key for key in sent if winners[key] != sent[key]]


def merge(
    connection: Connection, account: Account, body: ProgressSent, settings: Settings
) -> ProgressChanges:
    syncs = Limit(f"syncs {account.id}", settings.syncs_per_hour, clock.HOUR, "too_many_syncs")
    syncs.spend(connection)
    hold(connection, account)
    own = progress.c.player_id == account.id
    last_change = connection.scalar(select(func.max(progress.c.change)).where(own)) or 0
    reset = body.since > last_change
    since = 0 if reset else body.since
    sent = {key: Version(each.at, _as_text(each.data)) for key, each in body.records.items()}
    lost = _store(connection, account, sent, last_change)

    changed = select(progress).where(own, progress.c.change > since).order_by(progress.c.change)
    rows = connection.execute(changed.limit(RECORDS_A_PAGE + 1)).all()
    page = rows[:RECORDS_A_PAGE]
    winners = connection.execute(select(progress).where(own, progress.c.key.in_(lost)))
    return ProgressChanges(
        cursor=page[-1].change if page else since,
        more=len(rows) > len(page),
        reset=reset,
        records=_records([*page, *winners]),
    )


def all_progress(connection: Connection, account: Account) -> dict[str, ProgressRecord]:
    query = select(progress).filter_by(player_id=account.id).order_by(progress.c.change)
    return _records(connection.execute(query))
