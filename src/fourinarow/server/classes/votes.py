"""A class votes for a column. It has one vote at a time, and nobody is told who chose what."""

import secrets
from typing import Any

from pydantic import BaseModel, Field
from sqlalchemy import Connection, Row, bindparam, delete, func, insert, select, update

from ...board import Board
from ...content.lifetimes import VOTE_KEPT_MINUTES, VOTE_OPEN_MINUTES
from .. import clock
from ..refusal import Refusal
from ..storage.database import key_of, upsert
from ..storage.vote_tables import ballots, votes
from . import store

_LATEST = select(votes).filter_by(class_id=bindparam("class_id"))


class OpenVote(BaseModel):
    id: str
    moves: str
    size: str


class TeachersVote(OpenVote):
    is_open: bool
    count: int
    tally: list[int] | None = Field(description="By column, once the votes are revealed.")


def _is_within(vote: Row[Any], minutes: int) -> bool:
    return bool(clock.now() < vote.asked_at + minutes * clock.MINUTE)


def _is_open(vote: Row[Any]) -> bool:
    return not vote.is_revealed and _is_within(vote, VOTE_OPEN_MINUTES)


def _latest(connection: Connection, class_id: int) -> Row[Any] | None:
    return connection.execute(_LATEST, {"class_id": class_id}).first()


def current(connection: Connection, class_id: int) -> OpenVote | None:
    """All that a pupil is told."""
    vote = _latest(connection, class_id)
    if vote is None or not _is_open(vote):
        return None
    return OpenVote(id=vote.public_id, moves=vote.moves, size=vote.size)


def _shown(connection: Connection, vote: Row[Any]) -> TeachersVote:
    counting = select(ballots.c.choice, func.count()).filter_by(class_id=vote.class_id)
    counts = dict(connection.execute(counting.group_by(ballots.c.choice)).all())
    tally = [counts.get(column, 0) for column in range(Board(size=vote.size).size.columns)]
    return TeachersVote(
        id=vote.public_id,
        moves=vote.moves,
        size=vote.size,
        is_open=_is_open(vote),
        count=sum(tally),
        tally=tally if vote.is_revealed else None,
    )


def for_teacher(connection: Connection, class_id: int) -> TeachersVote | None:
    """One that has ended by itself can still be revealed."""
    vote = _latest(connection, class_id)
    return _shown(connection, vote) if vote and _is_within(vote, VOTE_KEPT_MINUTES) else None


def ask(connection: Connection, class_id: int, board: Board) -> TeachersVote:
    """In place of any earlier vote. Asking again what is being voted on changes nothing."""
    store.lock(connection, class_id)
    asked = {"moves": board.notation, "size": str(board.size)}
    vote = _latest(connection, class_id)
    if not (vote and _is_open(vote) and asked == {"moves": vote.moves, "size": vote.size}):
        connection.execute(delete(votes).filter_by(class_id=class_id))
        fresh = {"public_id": secrets.token_hex(12), "asked_at": clock.now(), "is_revealed": False}
        adding = insert(votes).values(class_id=class_id, **asked, **fresh).returning(votes)
        vote = connection.execute(adding).one()
    return _shown(connection, vote)


def cast(
    connection: Connection, class_id: int, vote_id: str, pupil: int, is_partner: bool, column: int
) -> None:
    """The lock keeps a vote from changing once the teacher has seen the tally."""
    named = select(votes).filter_by(class_id=class_id, public_id=vote_id)
    vote = connection.execute(named.with_for_update(read=True)).first()
    if vote is None or not _is_open(vote):
        raise Refusal(409, "vote_closed")
    if column not in Board([int(each) - 1 for each in vote.moves], vote.size).legal_moves:
        raise Refusal(422, "column_unavailable", column=column + 1)
    voter = key_of(connection).digest(f"ballot {vote_id} {pupil} {is_partner}")
    connection.execute(
        upsert(connection, ballots)
        .values(class_id=class_id, voter=voter, choice=column)
        .on_conflict_do_update(index_elements=["class_id", "voter"], set_={"choice": column})
    )


def reveal(connection: Connection, class_id: int, vote_id: str) -> TeachersVote:
    named = update(votes).filter_by(class_id=class_id, public_id=vote_id)
    vote = connection.execute(named.values(is_revealed=True).returning(votes)).first()
    if vote is None:
        raise Refusal(409, "vote_closed")
    return _shown(connection, vote)


def close(connection: Connection, class_id: int, vote_id: str) -> None:
    connection.execute(delete(votes).filter_by(class_id=class_id, public_id=vote_id))
