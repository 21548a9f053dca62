"""What a pupil's `work:PRACTICE:…` records add up to, so that the grid reads one row a cell.

A summary is a cache. It is made afresh from the records whenever one of them is written.
"""

import json
from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select

from .. import clock
from ..accounts.store import Account
from ..storage.database import upserts
from ..storage.practice_tables import practice, work_summaries
from ..storage.tables import progress
from .kinds import WorkRecord

MOST_READ = 1000  # for one summary, so that no device can make its sync hold the lock for long


class WorkSummary(NamedTuple):
    done: int = 0
    helped: int = 0  # of those done
    misses: int = 0
    struggle: int = 0  # misses since the last answer that was right at the first try
    ends_in_miss: bool = False
    missed: str | None = None  # the moves of the latest miss
    idea: str | None = None  # the latest that a lost game missed


def summary_of(records: Iterable[WorkRecord]) -> WorkSummary:
    """They come oldest first."""
    so_far = WorkSummary()
    for work in records:
        if work["outcome"] == "right":
            helped = work.get("helped", False)
            so_far = so_far._replace(
                done=so_far.done + 1,
                helped=so_far.helped + helped,
                struggle=so_far.struggle if helped else 0,
                ends_in_miss=False,
            )
        elif work["outcome"] == "miss":
            so_far = so_far._replace(
                misses=so_far.misses + 1,
                struggle=so_far.struggle + 1,
                ends_in_miss=True,
                missed=work["moves"],
                idea=work.get("idea", so_far.idea),
            )
    return so_far


_records = (
    select(progress.c.order, progress.c.data)
    .where(progress.c.player_id == bindparam("owner"), progress.c.key.like(bindparam("pattern")))
    .limit(MOST_READ)
)
# The lock keeps a practice from being taken away before its summary is in.
_practice = (
    select(practice.c.id, practice.c.public_id)
    .where(practice.c.class_id == bindparam("class"), practice.c.public_id.in_(bindparam("named")))
    .order_by(practice.c.id)
    .with_for_update(read=True, key_share=True)
)
_writing = {
    dialect: adding.on_conflict_do_update(
        index_elements=["practice_id", "player_id"],
        set_={field: adding.excluded[field] for field in (*WorkSummary._fields, "heard_at")},
    )
    for dialect, adding in upserts(work_summaries).items()
}


def _records_on(connection: Connection, account: Account, public_id: str) -> list[WorkRecord]:
    rows = connection.execute(_records, {"owner": account.id, "pattern": f"work:{public_id}:%"})
    return [json.loads(data) for _, data in sorted(rows)]


def summarise(connection: Connection, account: Account, keys: Iterable[str]) -> None:
    """For each practice that these records are on. The caller holds the account."""
    named = list({key.split(":")[1] for key in keys if key.startswith("work:")})
    if account.class_id is None or not named:
        return
    found = connection.execute(_practice, {"class": account.class_id, "named": named})
    for practice_id, public_id in found.all():
        summary = summary_of(_records_on(connection, account, public_id))
        cell = {"practice_id": practice_id, "player_id": account.id, "heard_at": clock.now()}
        connection.execute(_writing[connection.dialect.name], summary._asdict() | cell)
