"""A teacher's grid. It reads one summary a cell, so its cost does not grow with the work done."""

from collections import defaultdict
from typing import Literal

from pydantic import BaseModel, Field
from sqlalchemy import Connection, select

from ...coach.puzzles import IDEAS
from .. import clock
from ..records.work import WorkSummary
from ..storage.practice_tables import work_summaries
from . import store
from .practice import MOST_OPEN, Kind, PracticeColumn, StoredPractice, in_order, newest_first

State = Literal["not_started", "working", "stuck", "done"]

STUCK_AFTER = {"lesson": 3, "puzzles": 3, "opponent": 2}  # misses
SILENT_SECONDS = 5 * clock.MINUTE  # after a miss, by when a child has probably given up
WEEK_SECONDS = 5 * clock.DAY  # short, so that a weekly club's last meeting is outside it


class PracticeCell(BaseModel):
    state: State
    done: int
    helped: int = Field(description="Of those done: after a miss, or with a hint, Undo or Rings.")
    misses: int
    missed: str | None = Field(description="The latest: moves to the wrong disc, or a lost game.")


class PupilProgress(BaseModel):
    id: str
    name: str
    cells: list[PracticeCell] = Field(description="One for each practice.")


class MostMissed(BaseModel):
    kind: Kind
    subject: str
    pupils: int


class PracticeResults(BaseModel):
    practice: list[PracticeColumn]
    pupils: list[PupilProgress]
    most_missed: MostMissed | None


class ClassProgress(PracticeResults):
    has_earlier: bool = Field(description="Whether the next page has any practice.")
    next_to_close: PracticeColumn | None = Field(description="What setting one more would end.")


Summaries = dict[tuple[int, int], tuple[WorkSummary, int]]
"""By practice and pupil, each with when it was last written."""

NOT_STARTED = PracticeCell(state="not_started", done=0, helped=0, misses=0, missed=None)


def _summaries(connection: Connection, some: list[StoredPractice]) -> Summaries:
    columns = work_summaries.c["practice_id", "player_id", "heard_at", *WorkSummary._fields]
    query = select(*columns).where(work_summaries.c.practice_id.in_([each.id for each in some]))
    return {
        (practice_id, player_id): (WorkSummary(*rest), heard_at)
        for practice_id, player_id, heard_at, *rest in connection.execute(query)
    }


def _state(practice: StoredPractice, work: WorkSummary, heard_at: int) -> State:
    if work.done >= practice.goal:
        return "done"
    has_stopped = work.ends_in_miss and clock.now() - heard_at >= SILENT_SECONDS
    return "stuck" if has_stopped or work.struggle >= STUCK_AFTER[practice.kind] else "working"


def _cell(practice: StoredPractice, summary: tuple[WorkSummary, int] | None) -> PracticeCell:
    if summary is None:
        return NOT_STARTED
    work, heard_at = summary
    done = min(work.done, practice.goal)  # Two tablets that were apart may add up to more.
    return PracticeCell(
        state=_state(practice, work, heard_at),
        done=done,
        helped=min(work.helped, done),
        misses=work.misses,
        missed=work.missed,
    )


def _most_missed(some: list[StoredPractice], summaries: Summaries) -> MostMissed | None:
    """By how many pupils, within the latest week's practice that anybody has missed."""
    by_id = {each.id: each for each in some}
    misses: list[tuple[int, tuple[Kind, str], int]] = []
    for (practice_id, player_id), (work, _) in summaries.items():
        practice = by_id[practice_id]
        if work.misses and practice.kind != "opponent":
            misses.append((practice.set_at, (practice.kind, practice.subject), player_id))
        elif work.idea in IDEAS:
            misses.append((practice.set_at, ("puzzles", work.idea), player_id))
    if not misses:
        return None
    misses.sort(reverse=True)  # A tie goes to the later practice.
    pupils = defaultdict(set)
    for set_at, topic, player_id in misses:
        if misses[0][0] - set_at < WEEK_SECONDS:
            pupils[topic].add(player_id)
    kind, subject = max(pupils, key=lambda topic: len(pupils[topic]))
    return MostMissed(kind=kind, subject=subject, pupils=len(pupils[kind, subject]))


def _results(connection: Connection, class_id: int, some: list[StoredPractice]) -> PracticeResults:
    summaries = _summaries(connection, some)
    rows = [
        PupilProgress(
            id=public_id,
            name=name,
            cells=[_cell(each, summaries.get((each.id, account_id))) for each in some],
        )
        for account_id, public_id, name in store.names_in(connection, class_id)
    ]
    shown = [each.shown() for each in some]
    return PracticeResults(practice=shown, pupils=rows, most_missed=_most_missed(some, summaries))


def page_of(connection: Connection, class_id: int, page: int) -> ClassProgress:
    """The first has the open practice, and the others that which has ended."""
    now, ended = (newest_first(connection, class_id, is_open=each) for each in (True, False))
    end = (page - 1) * MOST_OPEN
    some = now if page == 1 else ended[end - MOST_OPEN : end]
    return ClassProgress(
        **dict(_results(connection, class_id, in_order(some))),
        has_earlier=len(ended) > end,
        next_to_close=now[-1].shown() if len(now) == MOST_OPEN else None,
    )


def everything(connection: Connection, class_id: int) -> PracticeResults:
    now, ended = (newest_first(connection, class_id, is_open=each) for each in (True, False))
    return _results(connection, class_id, now + ended)
